#include "editor/inspector/tile_action_rows.h"

#include "editor/document/target_layer.h"
#include "editor/inspector/cards.h"
#include "editor/inspector/picture_editor.h"
#include "editor/inspector/rule_pickers.h"
#include "editor/inspector/rule_scope.h"
#include "model/project/tiles/layer_cells.h"

#include <QToolButton>

namespace diorama {

namespace {

/// An action stores its tile as a cell, which means something only with a layer's list of tilesets. Returns that
/// layer: the one that the action names, or else one that uses the selected tile's tileset. The current level is
/// searched first.
std::optional<LayerPlace> layerOfTileAction(const Workspace& workspace, const LayerId& named) {
    const auto* tile = workspace.selection().as<TilePlace>();
    std::optional<LayerPlace> found;
    const auto search = [&](const Level& level) {
        for (const Layer& layer : level.layers)
            if (const TileLayer* tiles = layer.as<TileLayer>(); tiles && !found)
                if (named.empty() ? tile && std::ranges::count(tiles->tilesets, tile->tileset) > 0
                                  : layer.id == named)
                    found = {level.id, layer.id};
    };
    if (workspace.tabs().level())
        search(*workspace.tabs().level());
    for (const Level& level : workspace.project().levels)
        search(level);
    return found;
}

std::optional<Picture> pictureOfTileAction(const Workspace& workspace, const RuleAction& action) {
    if (action.tile.empty())
        return std::nullopt;
    Picture picture{{}, action.tile.tile(), false, false, {}};
    if (const std::optional<LayerPlace> at = layerOfTileAction(workspace, action.layer)) {
        const TileLayer& tiles = *findTiles(*workspace.project().levels.find(at->level), at->layer);
        if (action.tile.slot() < tiles.tilesets.size())
            picture.tileset = tiles.tilesets[action.tile.slot()];
    } else if (const auto* tile = workspace.selection().as<TilePlace>()) {
        picture.tileset = tile->tileset;
    }
    return picture;
}

/// Sets the layer and the tile of an action. The tile's tileset is added to the layer if the layer lacks it.
void setTileOfAction(Workspace& workspace, Project& project, const Lens<RuleAction>& action, const LayerId& layer,
                     const std::optional<Picture>& picture) {
    const std::optional<LayerPlace> at = layerOfTileAction(workspace, layer);
    const auto* ownTile = workspace.selection().as<TilePlace>();
    std::optional<Cell> cell;
    if (!picture) {
        cell = Cell();
    } else if (picture->tileset.empty() || (!at && ownTile && ownTile->tileset == picture->tileset)) {
        cell = Cell(0, picture->tile);
    } else if (at &&
               !takesTilesOf(project, *project.levels.find(at->level)->layers.find(at->layer), picture->tileset)) {
        workspace.notices().show(
            Form::tr("A value layer takes only its own values, and no other layer takes those."));
        cell = Cell();
    } else if (at) {
        cell = cellFor(*editTiles(*project.levels.edit(at->level), at->layer), picture->tileset, picture->tile);
    }
    if (!cell)
        return workspace.notices().show(at ? Form::tr("This layer cannot use any more tilesets.")
                                           : Form::tr("Choose a layer first."));
    action.change(project, [&](RuleAction& edited) {
        edited.layer = layer;
        edited.tile = *cell;
        edited.cell = layer.empty() ? Vec2i{} : edited.cell;
    });
}

QWidget* makeActionLayerPicker(Form& form, const Lens<RuleAction>& action) {
    Workspace& workspace = form.workspace();
    const Lens<LayerId> layer{[stored = memberOf(action, &RuleAction::layer)] { return stored.read(); },
                              [&workspace, action](Project& project, const Lens<LayerId>::Change& change) {
                                  const RuleAction before = action.common().value_or(RuleAction());
                                  LayerId chosen = before.layer;
                                  change(chosen);
                                  if (chosen != before.layer)
                                      setTileOfAction(workspace, project, action, chosen,
                                                      pictureOfTileAction(workspace, before));
                              }};
    return makeIdPicker<Layer>(form, Form::tr("Layer"), layer,
                               RuleScope(workspace).isTile() ? Form::tr("Its own cell") : QString(), [&workspace] {
                                   const bool isInOneLevel = workspace.selection().as<LevelId>() ||
                                                             workspace.selection().as<ObjectsPlace>();
                                   std::set<LayerId> ids;
                                   for (const Level& level : workspace.project().levels)
                                       for (const Layer& candidate : level.layers)
                                           if (holdsTiles(candidate) &&
                                               (!isInOneLevel || &level == workspace.tabs().level()))
                                               ids.insert(candidate.id);
                                   return std::vector<LayerId>(ids.begin(), ids.end());
                               });
}

QWidget* makeActionCellEditor(Form& form, const Lens<Vec2i>& cell) {
    Workspace& workspace = form.workspace();
    FieldInfo info = fieldOf(&RuleAction::cell).info;
    info.unit = Unit::None;
    const auto onPicked = [&workspace, cell](const Vec2& point) {
        const Level& level = *workspace.tabs().level();
        const auto indexOf = [](double pixels, int side, int count) {
            return static_cast<int>(std::clamp(std::floor(pixels / side), 0.0, count - 1.0));
        };
        const Vec2i picked{indexOf(point.x, level.tileSize.x, level.size.x),
                           indexOf(point.y, level.tileSize.y, level.size.y)};
        changeThrough(workspace.document(), Form::tr("Change cell"), cell, [&](Vec2i& old) { old = picked; });
    };
    return sideBySide({makeEditor(form, info, cell),
                       makeIconButton("target", Form::tr("Pick the cell on the canvas"), [&workspace, onPicked] {
                           pickForSelection(workspace, {Form::tr("Click the cell"), {}, onPicked});
                       })});
}

} // namespace

void addTileActionRows(Form& form, const Lens<RuleAction>& action) {
    Workspace& workspace = form.workspace();
    const auto shown = [action] { return action.common().value_or(RuleAction()); };
    form.addPhrase(Form::tr("in layer"), translated(fieldOf(&RuleAction::layer).info.help),
                   makeActionLayerPicker(form, action));
    form.addPhrase(Form::tr("at cell"), translated(fieldOf(&RuleAction::cell).info.help),
                   makeActionCellEditor(form, memberOf(action, &RuleAction::cell)),
                   [shown] { return !shown().layer.empty(); });
    const Lens<std::optional<Picture>> tile{
        [&workspace, shown] {
            return std::vector<std::optional<Picture>>{pictureOfTileAction(workspace, shown())};
        },
        [&workspace, action, shown](Project& project, const Lens<std::optional<Picture>>::Change& change) {
            std::optional<Picture> picture;
            change(picture);
            setTileOfAction(workspace, project, action, shown().layer, picture);
        }};
    form.addPhrase(Form::tr("to"), Form::tr("The new tile."),
                   makePictureEditor(form, fieldOf(&RuleAction::tile).info, tile, PictureKinds::OneTile));
    form.addNote(
        [shown] { return shown().tile.empty() ? Form::tr("With no tile, the cell is erased.") : QString(); });
}

} // namespace diorama
