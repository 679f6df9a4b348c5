#include "model/autotile/plain_layers.h"

#include "model/autotile/auto_layers.h"
#include "model/autotile/auto_layout.h"
#include "model/project/schema/walk.h"
#include "model/project/tiles/layer_cells.h"

#include <set>

namespace diorama {

namespace {

/// Hands out the ids "stem 1", "stem 2" and so on, and skips those that are in use.
template <class Kind>
class NumberedIds {
public:
    explicit NumberedIds(std::string stem) : stem_(std::move(stem)) {}

    void reserve(const Id<Kind>& id) { taken_.insert(id); }

    Id<Kind> take() {
        Id<Kind> id;
        while (id.empty() || taken_.contains(id))
            id = Id<Kind>(stem_ + std::to_string(++last_));
        return id;
    }

private:
    std::string stem_;
    std::set<Id<Kind>> taken_;
    int last_ = 0;
};

Object tileObjectOf(const LooseTile& loose, const TilesetId& tileset, const ObjectId& id) {
    const Flips flips = loose.tile.flips();
    Object object{id, {}, TileShape{loose.box.size()}, loose.box.min};
    object.picture = Picture{tileset, loose.tile.tile(), flips.horizontal, flips.vertical, {}};
    if (flips.diagonal) {
        // A picture has no diagonal flip, but a quarter turn and a flip give the same result.
        object.as<TileShape>()->angle = 90;
        object.at.x += loose.box.size().y;
        object.picture->flipX = flips.vertical;
        object.picture->flipY = !flips.horizontal;
    }
    return object;
}

/// Returns the drawn tiles as layers from back to front, which have no ids yet.
std::vector<Layer> drawnPieces(const Project& project, const Level& level, const TileLayer& tiles) {
    const std::shared_ptr<const AutoLayout> layout = layoutOf(project, level, tiles);
    if (layout->tileset.empty())
        return {};
    const std::vector<LooseTile> loose = looseTilesIn(*layout, Box().grown(limits::coordinate));
    NumberedIds<Object> ids("tile");
    level.forEachObject([&](const Object& object) { ids.reserve(object.id); });
    std::vector<Layer> pieces;
    auto next = loose.begin();
    for (std::size_t band = 0; band < layout->bands.size(); ++band) {
        const auto add = [&](LayerContent content) {
            pieces.emplace_back().content = std::move(content);
            pieces.back().opacity = layout->bands[band].opacity;
        };
        for (const TileGrid& grid : layout->bands[band].grids)
            if (grid != TileGrid())
                add(TileLayer{false, {layout->tileset}, grid, tiles.order});
        ObjectLayer objects;
        for (; next != loose.end() && next->band == band; ++next)
            objects.objects.append(tileObjectOf(*next, layout->tileset, ids.take()));
        if (!objects.objects.empty())
            add(objects);
    }
    return pieces;
}

bool isChangedByRules(const Project& project, const LayerId& layer) {
    bool isChanged = false;
    forEachValue<RuleAction>(project, [&](const RuleAction& action) { isChanged |= action.layer == layer; });
    return isChanged;
}

} // namespace

void bakeAutoLayer(const Project& project, Level& level, const LayerId& layer) {
    const std::optional<std::size_t> found = level.layers.indexOf(layer);
    if (!found || !isAutoLayer(level.layers[*found]))
        return;
    Layer outer = level.layers[*found];
    const TileLayer tiles = *outer.as<TileLayer>();
    std::vector<Layer> pieces = drawnPieces(project, level, tiles);
    // The game's rules must still find the painted cells under the layer's own id.
    const bool keepsId = isChangedByRules(project, layer);
    const bool isOneGrid = pieces.size() == 1 && holdsTiles(pieces[0]) && pieces[0].opacity == 1;
    if (isOneGrid && !keepsId && !tiles.collides)
        tiles.cells.forEachFilled(
            [&](Vec2i cell, Cell) { copyCell(tiles, cell, *pieces[0].as<TileLayer>(), cell); });
    else if (pieces.empty() || keepsId || tiles.cells != TileGrid())
        pieces.emplace_back().content = TileLayer{tiles.collides, tiles.tilesets, tiles.cells, tiles.order};

    std::size_t index = *found;
    if (pieces.size() == 1) {
        outer.content = pieces[0].content;
        outer.opacity *= pieces[0].opacity;
    } else {
        NumberedIds<Layer> ids(layer.text() + ' ');
        for (const Layer& other : level.layers)
            ids.reserve(other.id);
        for (Layer& piece : pieces)
            piece.id = ids.take();
        if (keepsId)
            std::swap(outer.id, pieces.back().id);
        outer.content = GroupLayer();
        for (Layer& piece : pieces) {
            piece.group = outer.id;
            level.layers.insert(index++, std::move(piece));
        }
    }
    level.layers.editAt(index) = std::move(outer);
}

Level withPlainLayers(const Project& project, Level level) {
    for (const Layer& layer : SharedList<Layer>(level.layers))
        bakeAutoLayer(project, level, layer.id);
    return level;
}

Project withPlainLayers(Project project) {
    for (std::size_t index = 0; index < project.levels.size(); ++index)
        if (hasAutoLayers(project.levels[index])) {
            Level plain = withPlainLayers(project, project.levels[index]);
            project.levels.editAt(index) = std::move(plain);
        }
    project.autoRules = {};
    return project;
}

} // namespace diorama
