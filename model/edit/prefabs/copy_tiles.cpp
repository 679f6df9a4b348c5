#include "model/edit/prefabs/copy_tiles.h"

#include "model/edit/prefabs/copy_orientation.h"
#include "model/project/tiles/layer_cells.h"

namespace diorama {

TileLayer tilesOfPart(const Piece& piece, const PrefabPartId& part) {
    const Layer* layer = piece.layers.find(LayerId(part.text()));
    return layer && holdsTiles(*layer) ? *layer->as<TileLayer>() : TileLayer();
}

CopyTiles::CopyTiles(const Project& project, const Level& level, std::size_t copy, PrefabLayerLink link)
    : link_(std::move(link)), corner_(level.prefabCopies[copy].cell) {
    if (!findTiles(level, link_.layer))
        return;
    const CellRange inLevel = level.prefabCopies[copy].cells().clippedTo(level.cells());
    cells_ = inLevel.movedBy(Vec2i{} - corner_);
    layer_ = level.layers.indexOf(link_.layer).value();
    for (std::size_t index = copy + 1; index < level.prefabCopies.size(); ++index) {
        const PrefabCopy& other = level.prefabCopies[index];
        if (other.cells().clippedTo(inLevel).empty())
            continue;
        const Prefab* prefab = project.prefabs.find(other.prefab);
        for (std::size_t number = 0; number < other.layers.size(); ++number)
            if (other.layers[number].layer == link_.layer)
                above_.push_back(
                    {index, number, other.cells(),
                     prefab ? tilesOfPart(orientedPiece(project, *prefab, other), other.layers[number].id)
                            : TileLayer()});
    }
}

NamedTile CopyTiles::shownUnder(const Level& level, std::size_t first, Vec2i cell) const {
    for (const CopyAbove& above : std::span(above_).subspan(first))
        if (above.cells.contains(cell))
            return namedTileAt(level.prefabCopies[above.copy].layers[above.link], cell - above.cells.min);
    return namedTileAt(*level.layers[layer_].as<TileLayer>(), cell);
}

void CopyTiles::set(Level& level, Vec2i cell, const NamedTile& tile) const {
    if (at(level, cell) == tile)
        return;
    const Vec2i inLevel = cell + corner_;
    for (std::size_t index = 0; index < above_.size(); ++index) {
        const CopyAbove& above = above_[index];
        if (!above.cells.contains(inLevel))
            continue;
        const bool showsThrough = above.prefab.cells.at(inLevel - above.cells.min).empty() &&
                                  shownUnder(level, index, inLevel) == shownUnder(level, index + 1, inLevel);
        putNamedTile(level.prefabCopies.editAt(above.copy).layers.editAt(above.link), inLevel - above.cells.min,
                     tile);
        if (!showsThrough)
            return;
    }
    putNamedTile(*level.layers.editAt(layer_).as<TileLayer>(), inLevel, tile);
}

NamedTile CopyTiles::expected(const TileLayer& prefab, Vec2i cell) const {
    return prefab.cells.at(cell).empty() ? namedTileAt(link_, cell) : namedTileAt(prefab, cell);
}

TileLayer CopyTiles::own(const Level& level, const TileLayer& prefab) const {
    TileLayer tiles = prefab;
    cells_.forEach([&](Vec2i cell) {
        if (const NamedTile tile = at(level, cell); tile != expected(prefab, cell))
            putNamedTile(tiles, cell, tile == namedTileAt(link_, cell) ? NamedTile() : tile);
    });
    return tiles;
}

PrefabLayerLink coveringLink(const Project& project, const Level& level, std::size_t copy,
                             const PrefabPartId& part, const LayerId& layer) {
    PrefabLayerLink link{part, layer};
    const CopyTiles tiles(project, level, copy, link);
    tiles.cells().forEach([&](Vec2i cell) { putNamedTile(link, cell, tiles.at(level, cell)); });
    return link;
}

void liftCopyTiles(const Project& project, Level& level, std::size_t copy) {
    for (const PrefabLayerLink& link : SharedList<PrefabLayerLink>(level.prefabCopies[copy].layers)) {
        const CopyTiles tiles(project, level, copy, link);
        tiles.cells().forEach([&](Vec2i cell) { tiles.set(level, cell, namedTileAt(link, cell)); });
    }
}

} // namespace diorama
