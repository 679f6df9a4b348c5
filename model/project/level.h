#pragma once

#include "model/project/object.h"
#include "model/project/tile_grid.h"

namespace diorama {

struct TileLayer {
    bool collides = true;
    std::vector<TilesetId> tilesets;
    TileGrid cells;

    bool operator==(const TileLayer&) const = default;
};

template <>
struct Schema<TileLayer> {
    static constexpr std::string_view key = "tiles";
    static constexpr std::string_view title = "Tile layer";
    static constexpr std::tuple fields{
        field(&TileLayer::collides, "collides", "Collides",
              "Whether its tiles' collision counts, even while it is hidden."),
        field(&TileLayer::tilesets, "tilesets", "Tilesets", "The tilesets that its cells come from."),
        field(&TileLayer::cells, "rows", "Rows", "The cells, one line for each row."),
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
    static constexpr std::tuple fields{
        field(&ObjectLayer::objects, "objects", "Objects", "From back to front."),
    };
};

struct Layer {
    LayerId id;
    std::string name;
    std::variant<TileLayer, ObjectLayer> content;
    bool visible = true;
    bool locked = false;
    double opacity = 1;
    Vec2 offset;
    Vec2 parallax{1, 1};
    Source source;

    template <class Kind>
    const Kind* as() const {
        return std::get_if<Kind>(&content);
    }

    template <class Kind>
    Kind* as() {
        return std::get_if<Kind>(&content);
    }

    bool operator==(const Layer&) const = default;
};

inline bool holdsTiles(const Layer& layer) {
    return layer.as<TileLayer>() != nullptr;
}

template <>
struct Schema<Layer> {
    static constexpr std::string_view title = "Layer";
    static constexpr Layout layout = Layout::Block;
    static constexpr std::tuple fields{
        idField<Layer>("Its name; unique in its level."),
        field(&Layer::name, "name", "Label", "Free text for your own game; need not be unique."),
        field(&Layer::content, "type", "Type", "What it holds; each type adds its own keys.")
            .presence(Presence::Required),
        field(&Layer::visible, "visible", "Visible", "Hiding a layer changes nothing in the simulation."),
        field(&Layer::locked, "locked", "Locked", "Tools leave a locked layer alone."),
        field(&Layer::opacity, "opacity", "Opacity", "From 0, unseen, to 1.").range(0, 1),
        field(&Layer::offset, "offset", "Offset", "Shifts a tile layer's picture. A shifted layer never collides.")
            .in(Unit::Pixels)
            .range(-1e6, 1e6)
            .onlyIf(holdsTiles),
        field(&Layer::parallax, "parallax", "Parallax",
              "How far a tile layer moves with the camera in play. Unless both are 1, it never collides.")
            .range(-100, 100)
            .onlyIf(holdsTiles),
    };
};

enum class Edges { Solid, Wrap, Open };

template <>
struct Choices<Edges> {
    static constexpr std::array all{Choice<Edges>{Edges::Solid, "solid", "Solid"},
                                    Choice<Edges>{Edges::Wrap, "wrap", "Wrap round"},
                                    Choice<Edges>{Edges::Open, "open", "Open"}};
};

struct Level {
    LevelId id;
    Vec2i size{20, 15};
    Vec2i tileSize{32, 32};
    Edges edges = Edges::Solid;
    Color background{0x2b3345};
    SharedList<Layer> layers;
    Source source;

    CellRange cells() const { return {{}, size}; }
    Box bounds() const { return boxOf(cells(), tileSize); }

    /// Calls `visit(const Object&)` for each object, from back to front.
    template <class Visitor>
    void forEachObject(Visitor&& visit) const {
        for (const Layer& layer : layers)
            if (const ObjectLayer* content = layer.as<ObjectLayer>())
                for (const Object& object : content->objects)
                    visit(object);
    }

    /// Null if there is no such object.
    const Layer* layerOf(const ObjectId& object) const;
    const Object* findObject(const ObjectId& object) const;
    Object* editObject(const ObjectId& object);

    bool operator==(const Level&) const = default;
};

template <>
struct Schema<Level> {
    static constexpr std::string_view title = "Level";
    static constexpr Layout layout = Layout::Block;
    static constexpr std::tuple fields{
        idField<Level>(),
        field(&Level::size, "size", "Size", "Its width and height.")
            .in(Unit::Tiles)
            .range(1, limits::levelSide)
            .presence(Presence::AlwaysWritten),
        field(&Level::tileSize, "tile_size", "Tile size", "One cell's width and height.")
            .in(Unit::Pixels)
            .range(1, limits::tileSide)
            .presence(Presence::AlwaysWritten),
        field(&Level::edges, "edges", "Edges", "What lies outside the level."),
        field(&Level::background, "background", "Background", "The colour behind all layers."),
        field(&Level::layers, "layers", "Layers", "From back to front."),
    };
};

} // namespace diorama
