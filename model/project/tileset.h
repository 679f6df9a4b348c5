#pragma once

#include "model/core/box.h"
#include "model/core/color.h"
#include "model/project/ids.h"
#include "model/project/schema.h"
#include "model/project/source.h"

namespace diorama {

enum class Collision : std::uint8_t { None, Solid, OneWay, Hazard };

template <>
struct Choices<Collision> {
    static constexpr std::array all{Choice<Collision>{Collision::None, "none", "None"},
                                    Choice<Collision>{Collision::Solid, "solid", "Solid"},
                                    Choice<Collision>{Collision::OneWay, "one_way", "One-way"},
                                    Choice<Collision>{Collision::Hazard, "hazard", "Hazard"}};
};

/// An image's tiles need an entry only where they differ from the defaults.
struct Tile {
    int id = 0;
    Color color{0x8a93a5};
    Collision collision = Collision::None;
    Source source;

    bool operator==(const Tile&) const = default;
};

template <>
struct Schema<Tile> {
    static constexpr std::string_view title = "Tile";
    static constexpr Layout layout = Layout::OneLine;
    static constexpr std::tuple fields{
        idField<Tile>("Its number. An image's tiles count from 0, row by row.")
            .range(0, limits::lastTile)
            .notInInspector(),
        field(&Tile::color, "color", "Colour", "Fills the cell when the tileset has no image."),
        field(&Tile::collision, "collision", "Collision", "What it does to a platformer."),
    };
};

struct Tileset {
    TilesetId id;
    Vec2i tileSize{32, 32};
    ImagePath image;
    int margin = 0;
    int spacing = 0;
    int columns = 0;
    SharedList<Tile> tiles;
    Source source;

    bool operator==(const Tileset&) const = default;
};

inline bool hasImage(const Tileset& tileset) {
    return !tileset.image.empty();
}

template <>
struct Schema<Tileset> {
    static constexpr std::string_view title = "Tileset";
    static constexpr Layout layout = Layout::Block;
    static constexpr std::tuple fields{
        idField<Tileset>(),
        field(&Tileset::tileSize, "tile_size", "Tile size", "One tile's width and height in the image.")
            .in(Unit::Pixels)
            .range(1, limits::tileSide)
            .presence(Presence::AlwaysWritten)
            .onlyIf(hasImage),
        field(&Tileset::image, "image", "Image", "The picture to cut tiles from. Without one, tiles are colours.")
            .onlyIf(hasImage),
        field(&Tileset::margin, "margin", "Margin", "The border round the image's tiles.")
            .in(Unit::Pixels)
            .range(0, limits::tileSide)
            .onlyIf(hasImage),
        field(&Tileset::spacing, "spacing", "Spacing", "The gap between two tiles.")
            .in(Unit::Pixels)
            .range(0, limits::tileSide)
            .onlyIf(hasImage),
        field(&Tileset::columns, "columns", "Columns", "Tiles to a row; 0 is as many as fit the image.")
            .range(0, limits::imageSide)
            .onlyIf(hasImage),
        field(&Tileset::tiles, "tiles", "Tiles", "Colours and collision."),
    };
};

/// How many whole tiles fit across and down an image of this size.
Vec2i tilesThatFit(const Tileset& tileset, Vec2i imageSize);

/// The columns and rows that the tiles are numbered by.
Vec2i atlasGrid(const Tileset& tileset, Vec2i imageSize);

/// A tile's pixels in the image; empty if the image does not hold it.
CellRange atlasRegion(const Tileset& tileset, Vec2i imageSize, int tile);

} // namespace diorama
