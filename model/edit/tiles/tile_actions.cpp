#include "model/edit/tiles/tile_actions.h"

#include "model/edit/prefabs/copy_orientation.h"
#include "model/project/rules/rule_names.h"
#include "model/project/schema/walk.h"
#include "model/project/tiles/layer_cells.h"

namespace diorama {

namespace {

/// An action that names no layer changes the cell of the tile that owns it.
bool canChangeLayer(const RuleAction& action, const Place& owner, const Layer& layer) {
    const TilePlace* tile = std::get_if<TilePlace>(&owner);
    if (!holdsTiles(layer) || !action.layer.empty())
        return holdsTiles(layer) && layer.id == action.layer;
    return tile && std::ranges::count(layer.as<TileLayer>()->tilesets, tile->tileset) > 0;
}

} // namespace

void changeOwnTileActions(Level& level, const TileActionChange& change) {
    const Level before = level;
    changeValuesIf<RuleAction>(level, isAction<ActionKind::SetTile>, [&](RuleAction& action) {
        if (const TileLayer* tiles = findTiles(before, action.layer))
            change(action, before, *tiles);
    });
}

std::vector<LayerPlace> layersChangedBy(const Project& project, const RuleAction& action, const Place& owner) {
    std::vector<LayerPlace> layers;
    for (const Level& level : project.levels)
        for (const Layer& layer : level.layers)
            if (canChangeLayer(action, owner, layer) && runsIn(project, owner, level))
                layers.push_back({level.id, layer.id});
    return layers;
}

void changeSharedTileActions(Project& project, const TileActionChange& change) {
    const Project before = project;
    const auto changeIfAgreed = [&](RuleAction& action, const Place& owner) {
        std::vector<RuleAction> results;
        for (const LayerPlace& at : layersChangedBy(before, action, owner)) {
            const Level& level = *before.levels.find(at.level);
            if (const TileLayer* layer = findTiles(level, at.layer))
                change(results.emplace_back(action), level, *layer);
        }
        if (!results.empty() && std::ranges::count(results, results.front()) == std::ssize(results))
            action = results.front();
    };
    changeRuleLists(project, [&](const Place& owner, const Rules& rules) {
        Rules changed = rules;
        if (levelOfOwner(owner).empty())
            changeValuesIf<RuleAction>(changed, isAction<ActionKind::SetTile>,
                                       [&](RuleAction& action) { changeIfAgreed(action, owner); });
        return changed;
    });
}

void changeTileActions(Project& project, const TileActionChange& change) {
    changeSharedTileActions(project, change);
    for (std::size_t index = 0; index < project.levels.size(); ++index)
        changeOwnTileActions(project.levels.editAt(index), change);
    const auto changeInPieces = [&](auto& holders) {
        for (std::size_t index = 0; index < holders.size(); ++index) {
            Level alone = levelOf(pieceOf(holders[index]));
            changeOwnTileActions(alone, change);
            holders.editAt(index).layers = alone.layers;
        }
    };
    changeInPieces(project.prefabs);
    changeInPieces(project.stamps);
}

Cell respelt(Cell tile, const TileLayer& layer, const std::vector<TilesetId>& tilesets) {
    if (tile.empty() || tile.slot() >= layer.tilesets.size())
        return tile;
    const auto found = std::ranges::find(tilesets, layer.tilesets[tile.slot()]);
    return found == tilesets.end()
               ? Cell()
               : Cell(static_cast<std::size_t>(found - tilesets.begin()), tile.tile(), tile.flips());
}

} // namespace diorama
