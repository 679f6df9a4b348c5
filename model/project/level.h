#pragma once

#include "model/project/autotile/auto_tiling.h"
#include "model/project/autotile/drawn_tiles.h"
#include "model/project/objects/object.h"
#include "model/project/prefab_copy.h"
#include "model/project/tiles/tile_grid.h"

namespace diorama {

enum class TileOrder { RightDown, RightUp, LeftDown, LeftUp };

template <>
struct Choices<TileOrder> {
    static constexpr std::array all{Choice<TileOrder>{TileOrder::RightDown, "right_down", "Right, then down"},
                                    Choice<TileOrder>{TileOrder::RightUp, "right_up", "Right, then up"},
                                    Choice<TileOrder>{TileOrder::LeftDown, "left_down", "Left, then down"},
                                    Choice<TileOrder>{TileOrder::LeftUp, "left_up", "Left, then up"}};
};

/// Calls `visit(Vec2i)` for each cell in draw order, from back to front.
template <class Visitor>
void forEachInOrder(const CellRange& cells, TileOrder order, Visitor&& visit) {
    const bool goesLeft = order == TileOrder::LeftDown || order == TileOrder::LeftUp;
    const bool goesUp = order == TileOrder::RightUp || order == TileOrder::LeftUp;
    const Vec2i far = cells.min + cells.max - Vec2i{1, 1};
    cells.forEach([&](Vec2i cell) {
        visit(Vec2i{goesLeft ? far.x - cell.x : cell.x, goesUp ? far.y - cell.y : cell.y});
    });
}

/// A grid of tiles. If `tiling` names a rule set, it is an *auto-layer*: `drawn` holds what the rules drew, which
/// never collides, and `cells` holds only the tiles that were painted over that by hand.
struct TileLayer {
    bool collides = true;
    std::vector<TilesetId> tilesets;
    TileGrid cells;
    TileOrder order = TileOrder::RightDown;
    AutoTiling tiling{};
    DrawnTiles drawn{};
    LastAutoLayout lastLayout{};

    bool operator==(const TileLayer&) const = default;
};

inline bool isAutoLayer(const TileLayer& layer) {
    return !layer.tiling.rules.empty();
}

template <>
struct Schema<TileLayer> {
    static constexpr std::string_view key = "tiles";
    static constexpr std::string_view title = "Tile layer";
    static constexpr FieldList fields{
        field(&TileLayer::collides, "collides", "Collides",
              "Whether the layer's tiles collide. This also applies while the layer is hidden."),
        field(&TileLayer::order, "draw_order", "Draw order",
              "The order in which tiles are drawn. It decides which tile is in front when tiles are larger than "
              "their cells."),
        field(&TileLayer::tiling, "auto", "Auto-layer",
              "If set, rules draw the layer's tiles, and `rows` holds only those that were painted by hand.")
            .notInInspector(),
        field(&TileLayer::tilesets, "tilesets", "Tilesets", "The tilesets that the layer's cells use."),
        field(&TileLayer::cells, "rows", "Rows", "The layer's cells, with one line of text for each row."),
        field(&TileLayer::drawn, "drawn", "Drawn tiles",
              "What an auto-layer's rules drew. If it is left out, the rules run when the file is opened.")
            .notInInspector(),
    };
};

struct ObjectLayer {
    SharedList<Object> objects;

    bool operator==(const ObjectLayer&) const = default;
};

template <>
struct Schema<ObjectLayer> {
    static constexpr std::string_view key = "objects";
    static constexpr std::string_view title = "Object layer";
    static constexpr FieldList fields{
        field(&ObjectLayer::objects, "objects", "Objects", "The layer's objects, from back to front."),
    };
};

struct ImageLayer {
    ImagePath image;
    bool repeatsX = false;
    bool repeatsY = false;
    bool operator==(const ImageLayer&) const = default;
};

template <>
struct Schema<ImageLayer> {
    static constexpr std::string_view key = "image";
    static constexpr std::string_view title = "Image layer";
    static constexpr FieldList fields{
        field(&ImageLayer::image, "image", "Image",
              "The image to show. Its top-left corner is at the layer's offset."),
        field(&ImageLayer::repeatsX, "repeat_x", "Repeat X", "Repeats the image horizontally across the level."),
        field(&ImageLayer::repeatsY, "repeat_y", "Repeat Y", "Repeats the image vertically across the level."),
    };
};

/// A layer that groups other layers. It has no list of them: each member names the group in its `group` field.
struct GroupLayer {
    bool operator==(const GroupLayer&) const = default;
};

template <>
struct Schema<GroupLayer> {
    static constexpr std::string_view key = "group";
    static constexpr std::string_view title = "Group";
    static constexpr FieldList<> fields{};
};

using LayerContent = std::variant<TileLayer, ObjectLayer, ImageLayer, GroupLayer>;

struct Layer {
    LayerId id;
    std::string name;
    LayerContent content;
    LayerId group;
    bool visible = true;
    bool locked = false;
    double opacity = 1;
    Color tint{0xffffff};
    Vec2 offset;
    Vec2 parallax{1, 1};
    Properties properties;
    Source source;

    template <class Kind>
    const Kind* as() const {
        return std::get_if<Kind>(&content);
    }

    template <class Kind>
    Kind* as() {
        return std::get_if<Kind>(&content);
    }

    bool operator==(const Layer&) const;
};

inline bool holdsTiles(const Layer& layer) {
    return layer.as<TileLayer>() != nullptr;
}

inline bool isAutoLayer(const Layer& layer) {
    return holdsTiles(layer) && isAutoLayer(*layer.as<TileLayer>());
}

template <>
struct Schema<Layer> {
    static constexpr std::string_view title = "Layer";
    static constexpr Layout layout = Layout::Block;
    static constexpr FieldList fields{
        idField<Layer>("The layer's name. It must be unique in its level."),
        field(&Layer::name, "name", "Label", "Any text, for use in your own game. It does not have to be unique."),
        field(&Layer::content, "type", "Type", "The kind of layer. Each type has additional keys.")
            .presence(Presence::Required),
        field(&Layer::group, "group", "Group",
              "The group layer that contains this layer. The group's settings are combined with the layer's own.")
            .notInInspector(),
        field(&Layer::visible, "visible", "Visible",
              "Whether the layer is drawn. Hiding a layer does not affect the simulation."),
        field(&Layer::locked, "locked", "Locked", "Tools cannot change a locked layer."),
        field(&Layer::opacity, "opacity", "Opacity", "The layer's opacity, from 0 (invisible) to 1 (opaque).")
            .range(0, 1),
        field(&Layer::tint, "tint", "Tint", "The layer's colours are multiplied by this colour."),
        field(&Layer::offset, "offset", "Offset",
              "Moves everything on the layer. Tiles on a layer with an offset never collide.")
            .in(Unit::Pixels)
            .range(-1e6, 1e6),
        field(&Layer::parallax, "parallax", "Parallax",
              "How fast the layer scrolls with the camera, where 1 is normal. Its tiles collide only if both "
              "values are 1.")
            .range(-100, 100),
        propertiesField<Layer>(),
    };
};

enum class Edges { Solid, Wrap, Open };

template <>
struct Choices<Edges> {
    static constexpr std::array all{Choice<Edges>{Edges::Solid, "solid", "Solid"},
                                    Choice<Edges>{Edges::Wrap, "wrap", "Wrap around"},
                                    Choice<Edges>{Edges::Open, "open", "Open"}};
};

struct Level {
    LevelId id;
    Vec2i size{20, 15};
    Vec2i tileSize{32, 32};
    Edges edges = Edges::Solid;
    bool respawnOnFall = false;
    Color background{0x2b3345};
    Vec2 parallaxCentre{};
    std::optional<Vec2> worldAt;
    Properties properties;
    SharedList<Layer> layers;
    Source source;
    bool isMarkedAsStub = false;
    bool hasRoomEdges = false;
    bool resets = false;
    Rules rules{};
    std::string label{};
    std::string world{};
    std::string iid{};
    SharedList<PrefabCopy> prefabCopies{};

    CellRange cells() const { return {{}, size}; }
    Box bounds() const { return boxOf(cells(), tileSize); }
    /// Returns how far parallax shifts a layer from its normal position when the camera is centred on `camera`.
    Vec2 parallaxLag(const Layer& layer, Vec2 camera) const {
        return scaled(camera - bounds().centre() - parallaxCentre, Vec2{1, 1} - layer.parallax);
    }

    /// Calls `visit(const Object&)` for each object, from back to front.
    template <class Visitor>
    void forEachObject(Visitor&& visit) const {
        for (const Layer& layer : layers)
            if (const ObjectLayer* content = layer.as<ObjectLayer>())
                for (const Object& object : content->objects)
                    visit(object);
    }

    /// Returns the layer that contains the object. This function and the next two return null if the level has no
    /// such object.
    const Layer* layerOf(const ObjectId& object) const;
    const Object* findObject(const ObjectId& object) const;
    Object* editObject(const ObjectId& object);

    bool operator==(const Level&) const;
};

/// Returns whether the level is a stub. A replay file holds only the levels that its run entered, and a stub is an
/// empty placeholder for another level. Once a stub has been given layers, it is a normal level.
inline bool isStub(const Level& level) {
    return level.isMarkedAsStub && level.layers.empty();
}

inline bool hasOpenEdges(const Level& level) {
    return level.edges == Edges::Open;
}

inline bool respawnsOnFall(const Level& level) {
    return level.respawnOnFall && hasOpenEdges(level);
}

template <>
struct Schema<Level> {
    static constexpr std::string_view title = "Level";
    static constexpr Layout layout = Layout::Block;
    static constexpr FieldList fields{
        idField<Level>(),
        field(&Level::label, "name", "Label",
              "Any text, for use in your own game. It does not have to be unique."),
        field(&Level::size, "size", "Size", "The level's width and height.")
            .in(Unit::Tiles)
            .range(1, limits::levelSide)
            .presence(Presence::AlwaysWritten),
        field(&Level::tileSize, "tile_size", "Tile size", "The width and height of one cell.")
            .in(Unit::Pixels)
            .range(1, limits::tileSide)
            .presence(Presence::AlwaysWritten),
        field(&Level::edges, "edges", "Edges",
              "What happens at the level's edges: they are solid, wrap around to the opposite side, or are open."),
        field(
            &Level::respawnOnFall, "respawn_on_fall", "Respawn on fall",
            "If the edges are open, a player that falls out of the bottom of the level returns to its checkpoint.")
            .onlyIf(hasOpenEdges),
        field(&Level::hasRoomEdges, "room_edges", "Room edges",
              "If on, a player who walks off an edge enters the level that lies there in the world view. Both "
              "levels need a world position."),
        field(&Level::resets, "reset", "Reset on return",
              "If on, the level starts afresh each time it is entered. If off, it keeps what rules have changed "
              "in it."),
        field(&Level::background, "background", "Background", "The colour behind all layers."),
        field(&Level::parallaxCentre, "parallax_center", "Parallax origin",
              "Parallax layers are at their normal position when the camera is at this offset from the level's "
              "centre.")
            .in(Unit::Pixels),
        field(&Level::worldAt, "world_at", "World position",
              "The position of the level's top-left corner in the world view.")
            .in(Unit::Pixels)
            .notInInspector(),
        field(&Level::isMarkedAsStub, "stub", "Stub",
              "Marks an empty placeholder in a replay, for a level that the run did not enter.")
            .notInInspector(),
        field(&Level::world, "world", "World",
              "The name of the world that the level belongs to, for use in your own game."),
        iidField<Level>(),
        propertiesField<Level>(),
        rulesField<Level>("The rules that run while this level is played."),
        field(&Level::layers, "layers", "Layers", "The level's layers, from back to front."),
        field(&Level::prefabCopies, "prefab_copies", "Prefab copies",
              "The tiles and objects that are linked to prefabs. A later copy lies on top of an earlier one.")
            .notInInspector(),
    };
};

} // namespace diorama
