#pragma once

#include "model/edit/piece.h"

namespace diorama {

/// A tile with the name of its tileset, which means the same on every layer. The default is no tile.
struct NamedTile {
    TilesetId tileset{};
    int tile = -1;
    Flips flips{};

    bool empty() const { return tile < 0; }
    bool operator==(const NamedTile&) const = default;
};

/// `holder` is a `TileLayer` or a `PrefabLayerLink`.
template <class Holder>
NamedTile namedTileAt(const Holder& holder, Vec2i cell) {
    const Cell own = holder.cells.at(cell);
    return own.empty() ? NamedTile() : NamedTile{holder.tilesets[own.slot()], own.tile(), own.flips()};
}

/// Does nothing if the holder can take no more tilesets.
template <class Holder>
void putNamedTile(Holder& holder, Vec2i cell, const NamedTile& tile) {
    const auto slot =
        static_cast<std::size_t>(std::ranges::find(holder.tilesets, tile.tileset) - holder.tilesets.begin());
    if (namedTileAt(holder, cell) == tile || (!tile.empty() && slot >= limits::tilesetsPerLayer))
        return;
    if (!tile.empty() && slot == holder.tilesets.size())
        holder.tilesets.push_back(tile.tileset);
    holder.cells.set(cell, tile.empty() ? Cell() : Cell(slot, tile.tile, tile.flips));
}

/// Returns the tiles of one layer of a piece. The result is empty if the piece has no such tile layer.
TileLayer tilesOfPart(const Piece& piece, const PrefabPartId& part);

/// Reads and writes the tiles of one copy on one layer. Where a later copy lies on top, those tiles are not in the
/// layer, but among the tiles that the later copy covers. Cells are counted from the copy's top-left corner.
class CopyTiles {
public:
    /// `copy` is an index into `Level::prefabCopies`. The link's layer does not have to exist.
    CopyTiles(const Project& project, const Level& level, std::size_t copy, PrefabLayerLink link);

    /// Returns the copy's cells that lie in the level. There are none unless the link leads to a tile layer.
    const CellRange& cells() const { return cells_; }
    NamedTile at(const Level& level, Vec2i cell) const { return shownUnder(level, 0, cell + corner_); }
    void set(Level& level, Vec2i cell, const NamedTile& tile) const;

    /// Returns what a cell holds if it has no override: the prefab's tile, or else the one that the copy covers.
    NamedTile expected(const TileLayer& prefab, Vec2i cell) const;
    /// Returns the copy's own tiles: the prefab's with the overrides, but none of those that only show through.
    TileLayer own(const Level& level, const TileLayer& prefab) const;

private:
    struct CopyAbove {
        std::size_t copy = 0;
        std::size_t link = 0;
        CellRange cells;
        TileLayer prefab;
    };

    /// Returns the tile in a cell of the level, as it would be without the copies from `above_[first]` on.
    NamedTile shownUnder(const Level& level, std::size_t first, Vec2i cell) const;

    PrefabLayerLink link_;
    Vec2i corner_;
    CellRange cells_;
    std::size_t layer_ = 0;
    std::vector<CopyAbove> above_;
};

/// Returns a link to a layer, which remembers the tiles that the copy is about to cover there.
PrefabLayerLink coveringLink(const Project& project, const Level& level, std::size_t copy,
                             const PrefabPartId& part, const LayerId& layer);

/// Takes a copy's tiles out of the level, and puts back those that it covered.
void liftCopyTiles(const Project& project, Level& level, std::size_t copy);

} // namespace diorama
