#pragma once

#include "model/project/ids.h"
#include "model/project/level.h"
#include "model/project/schema/schema.h"
#include "model/project/schema/source.h"
#include "model/project/tiles/tile_grid.h"

namespace diorama {

/// A block of cells that the brush paints. Its empty cells leave the level unchanged. A stamp that was taken
/// from several layers has `layers` instead of cells of its own.
struct Stamp {
    /// The keyboard's number key, from 1 to 9, that the stamp is saved under.
    int id = 1;
    Vec2i size{1, 1};
    std::vector<TilesetId> tilesets;
    TileGrid cells;
    Source source;
    Vec2i tileSize{32, 32};
    SharedList<Layer> layers{};

    bool operator==(const Stamp&) const = default;
};

template <>
struct Schema<Stamp> {
    static constexpr std::string_view title = "Stamp";
    static constexpr Layout layout = Layout::Block;
    static constexpr FieldList fields{
        idField<Stamp>("The number key that selects the stamp.").range(1, 9),
        field(&Stamp::size, "size", "Size", "The stamp's width and height.")
            .in(Unit::Tiles)
            .range(1, limits::levelSide)
            .presence(Presence::AlwaysWritten),
        field(&Stamp::tilesets, "tilesets", "Tilesets", "The tilesets that the stamp's cells use."),
        field(&Stamp::cells, "rows", "Rows", "The stamp's cells, written as in a tile layer."),
        field(&Stamp::tileSize, "tile_size", "Tile size",
              "The size of a cell in the level that the stamp's `layers` came from.")
            .in(Unit::Pixels)
            .range(1, limits::tileSide),
        field(&Stamp::layers, "layers", "Layers",
              "The tiles and objects of a stamp of several layers, measured from its top-left corner."),
    };
};

} // namespace diorama
