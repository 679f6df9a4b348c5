#pragma once

#include "model/core/box.h"
#include "model/core/color.h"
#include "model/project/ids.h"
#include "model/project/property.h"
#include "model/project/rigs/region.h"
#include "model/project/rules/rule.h"
#include "model/project/schema/schema.h"
#include "model/project/schema/source.h"
#include "model/project/tiles/terrain.h"

#include <optional>

namespace diorama {

enum class Collision : std::uint8_t {
    None,
    Solid,
    OneWay,
    Hazard,
    SlopeUp,
    SlopeDown,
    LowUp,
    HighUp,
    HighDown,
    LowDown,
    Ladder
};

constexpr bool isSlope(Collision collision) {
    switch (collision) {
    case Collision::SlopeUp:
    case Collision::SlopeDown:
    case Collision::LowUp:
    case Collision::HighUp:
    case Collision::HighDown:
    case Collision::LowDown:
        return true;
    case Collision::None:
    case Collision::Solid:
    case Collision::OneWay:
    case Collision::Hazard:
    case Collision::Ladder:
        break;
    }
    return false;
}

template <>
struct Choices<Collision> {
    static constexpr std::array all{Choice<Collision>{Collision::None, "none", "None"},
                                    Choice<Collision>{Collision::Solid, "solid", "Solid"},
                                    Choice<Collision>{Collision::OneWay, "one_way", "One-way"},
                                    Choice<Collision>{Collision::Hazard, "hazard", "Hazard"},
                                    Choice<Collision>{Collision::Ladder, "ladder", "Ladder"},
                                    Choice<Collision>{Collision::SlopeUp, "slope_up", "45° up"},
                                    Choice<Collision>{Collision::SlopeDown, "slope_down", "45° down"},
                                    Choice<Collision>{Collision::LowUp, "low_up", "22.5° up, low half"},
                                    Choice<Collision>{Collision::HighUp, "high_up", "22.5° up, high half"},
                                    Choice<Collision>{Collision::HighDown, "high_down", "22.5° down, high half"},
                                    Choice<Collision>{Collision::LowDown, "low_down", "22.5° down, low half"}};
};

/// One frame of an animated tile.
struct TileFrame {
    int tile = 0;
    double ticks = 8;
    Source source;
    bool operator==(const TileFrame&) const = default;
};

template <>
struct Schema<TileFrame> {
    static constexpr std::string_view title = "Frame";
    static constexpr Layout layout = Layout::OneLine;
    static constexpr FieldList fields{
        field(&TileFrame::tile, "tile", "Tile", "The tile that this frame shows, from the same tileset.")
            .range(0, limits::lastTile)
            .presence(Presence::AlwaysWritten),
        field(&TileFrame::ticks, "ticks", "Duration", "How long the frame is shown.")
            .in(Unit::Ticks)
            .range(0.01, limits::ticks),
    };
};

/// The settings of one tile. In a tileset that has an image, only tiles that differ from the defaults need an
/// entry.
struct Tile {
    int id = 0;
    Color color{0x8a93a5};
    ImagePath image;
    Vec2i regionAt{};
    Vec2i regionSize{};
    Collision collision = Collision::None;
    double weight = 1;
    SharedList<TileFrame> frames;
    Properties properties;
    Source source;
    Rules rules{};
    std::string name{};

    bool operator==(const Tile&) const;
};

template <>
struct Schema<Tile> {
    static constexpr std::string_view title = "Tile";
    static constexpr Layout layout = Layout::OneLine;
    static constexpr FieldList fields{
        idField<Tile>("The tile's number. The tiles of an image are numbered from 0, row by row.")
            .range(0, limits::lastTile)
            .notInInspector(),
        field(&Tile::name, "name", "Name", "What the tile is called in a set of values, such as wall or ladder."),
        field(&Tile::color, "color", "Colour", "The colour that fills the cell if the tile has no image."),
        field(&Tile::image, "image", "Image", "The tile's own image, for a tileset that has no image."),
        regionAtField<Tile>(),
        regionSizeField<Tile>(),
        field(&Tile::collision, "collision", "Collision",
              "How the tile collides with a player. Slopes are named by their direction from left to right."),
        field(&Tile::weight, "weight", "Weight",
              "How often random mode and terrains choose this tile, relative to other tiles. With 0, they never "
              "choose it.")
            .range(0, 1e6),
        field(&Tile::frames, "frames", "Frames", "The frames of the tile's animation."),
        propertiesField<Tile>(),
        rulesField<Tile>("The rules that run for each cell that shows this tile."),
    };
};

/// Values or tiles that an auto-layer's patterns can ask for together, such as all kinds of wall.
struct TileGroup {
    int id = 1;
    std::string name{};
    std::vector<int> tiles{};
    Source source{};

    bool operator==(const TileGroup&) const = default;
};

template <>
struct Schema<TileGroup> {
    static constexpr std::string_view title = "Value group";
    static constexpr Layout layout = Layout::OneLine;
    static constexpr FieldList fields{
        idField<TileGroup>("The number by which patterns name the group.").range(0, limits::lastTile),
        field(&TileGroup::name, "name", "Name", "What the group is called."),
        field(&TileGroup::tiles, "tiles", "Tiles", "The numbers of the group's values or tiles.")
            .range(0, limits::lastTile),
    };
};

struct Tileset {
    TilesetId id;
    Vec2i tileSize{32, 32};
    ImagePath image;
    int margin = 0;
    int spacing = 0;
    int columns = 0;
    Vec2i offset;
    std::optional<Color> transparent;
    SharedList<Tile> tiles;
    SharedList<TerrainSet> terrainSets;
    Properties properties;
    Source source;
    bool holdsValues = false;
    SharedList<TileGroup> groups{};

    bool operator==(const Tileset&) const;
};

inline bool hasImage(const Tileset& tileset) {
    return !tileset.image.empty();
}

template <>
struct Schema<Tileset> {
    static constexpr std::string_view title = "Tileset";
    static constexpr Layout layout = Layout::Block;
    static constexpr FieldList fields{
        idField<Tileset>(),
        field(&Tileset::holdsValues, "values", "Values",
              "If on, the tiles are the named, coloured values of value layers.")
            .notInInspector(),
        field(&Tileset::tileSize, "tile_size", "Tile size", "The width and height of one tile in the image.")
            .in(Unit::Pixels)
            .range(1, limits::tileSide)
            .presence(Presence::AlwaysWritten)
            .onlyIf(hasImage),
        field(&Tileset::image, "image", "Image",
              "The image that the tiles are cut from. If not set, each tile has its own image or colour.")
            .onlyIf(hasImage),
        field(&Tileset::margin, "margin", "Margin", "The width of the border around the tiles in the image.")
            .in(Unit::Pixels)
            .range(0, limits::tileSide)
            .onlyIf(hasImage),
        field(&Tileset::spacing, "spacing", "Spacing", "The gap between neighbouring tiles in the image.")
            .in(Unit::Pixels)
            .range(0, limits::tileSide)
            .onlyIf(hasImage),
        field(&Tileset::columns, "columns", "Columns",
              "The number of tiles in each row. With 0, it is as many as fit in the image.")
            .range(0, limits::imageSide)
            .onlyIf(hasImage),
        field(&Tileset::offset, "offset", "Offset",
              "Shifts every tile of this tileset when it is drawn in a level.")
            .in(Unit::Pixels)
            .range(-limits::tileSide, limits::tileSide),
        field(&Tileset::transparent, "transparent", "Transparent colour", "Pixels of this colour are not drawn."),
        field(&Tileset::tiles, "tiles", "Tiles", "The settings of individual tiles."),
        field(&Tileset::groups, "groups", "Groups", "The groups of values or tiles that patterns can ask for.")
            .notInInspector(),
        field(&Tileset::terrainSets, "terrain_sets", "Terrain sets",
              "Sets of tiles that connect to each other automatically when you paint them."),
        propertiesField<Tileset>(),
    };
};

/// Returns how many columns and rows of whole tiles fit in an image of this size.
Vec2i tilesThatFit(const Tileset& tileset, Vec2i imageSize);

/// Returns the number of columns and rows that the tile numbers are based on.
Vec2i atlasGrid(const Tileset& tileset, Vec2i imageSize);

/// Returns a tile's rectangle of pixels in the image. The rectangle is empty if the image does not contain that
/// tile.
CellRange atlasRegion(const Tileset& tileset, Vec2i imageSize, int tile);

/// Returns the number of the tile that an animated tile shows after `ticks`.
int frameAt(const Tile& tile, double ticks);

} // namespace diorama
