#pragma once

#include "model/project/ids.h"
#include "model/project/schema/schema.h"
#include "model/project/schema/source.h"
#include "model/project/tiles/tile_grid.h"

#include <vector>

namespace diorama {

/// Says which layer of a level holds one layer of a prefab.
struct PrefabLayerLink {
    PrefabPartId id{};
    LayerId layer{};
    std::vector<TilesetId> tilesets{};
    /// The level's own tiles under the copy, counted from the copy's top-left cell.
    TileGrid cells{};
    Source source{};

    bool operator==(const PrefabLayerLink&) const = default;
};

template <>
struct Schema<PrefabLayerLink> {
    static constexpr std::string_view title = "Layer link";
    static constexpr Layout layout = Layout::Block;
    static constexpr FieldList fields{
        idField<PrefabLayerLink>("The layer's name in the prefab."),
        field(&PrefabLayerLink::layer, "layer", "Layer", "The layer of the level that holds it."),
        field(&PrefabLayerLink::tilesets, "tilesets", "Tilesets", "The tilesets that the covered tiles use."),
        field(&PrefabLayerLink::cells, "rows", "Covered tiles",
              "The tiles that were there before the copy. They come back when the copy is moved or deleted."),
    };
};

/// Says which object of a level is one object of a prefab. The link stays if the object is deleted.
struct PrefabObjectLink {
    PrefabPartId id{};
    ObjectId object{};
    Source source{};

    bool operator==(const PrefabObjectLink&) const = default;
};

template <>
struct Schema<PrefabObjectLink> {
    static constexpr std::string_view title = "Object link";
    static constexpr Layout layout = Layout::OneLine;
    static constexpr FieldList fields{
        idField<PrefabObjectLink>("The object's name in the prefab."),
        field(&PrefabObjectLink::object, "object", "Object",
              "The object's name in the level. If the level has no such object, it was deleted from this copy."),
    };
};

/// Links some of a level's tiles and objects to a prefab. The level holds them as it holds any others, so only the
/// editor needs the link. Whatever differs from the prefab is an *override*.
struct PrefabCopy {
    PrefabCopyId id{};
    PrefabId prefab{};
    Vec2i cell{};
    Vec2i size{1, 1};
    bool flipX = false;
    bool flipY = false;
    bool isRotated = false;
    bool isOriginal = false;
    SharedList<PrefabLayerLink> layers{};
    SharedList<PrefabObjectLink> objects{};
    Source source{};

    CellRange cells() const { return {cell, cell + size}; }
    bool operator==(const PrefabCopy&) const = default;
};

template <>
struct Schema<PrefabCopy> {
    static constexpr std::string_view title = "Prefab copy";
    static constexpr Layout layout = Layout::Block;
    static constexpr FieldList fields{
        idField<PrefabCopy>("The copy's name. It must be unique in its level."),
        field(&PrefabCopy::prefab, "prefab", "Prefab", "The prefab that the copy follows."),
        field(&PrefabCopy::cell, "cell", "Cell", "The column and row of the copy's top-left corner.")
            .in(Unit::Tiles)
            .range(-limits::levelSide, limits::levelSide),
        field(&PrefabCopy::size, "size", "Size", "The copy's width and height in the level.")
            .in(Unit::Tiles)
            .range(1, limits::levelSide)
            .presence(Presence::AlwaysWritten),
        field(&PrefabCopy::flipX, "flip_x", "Flip X", "Whether left and right are swapped."),
        field(&PrefabCopy::flipY, "flip_y", "Flip Y", "Whether top and bottom are swapped."),
        field(&PrefabCopy::isRotated, "rotated", "Rotated",
              "Whether the copy is rotated a quarter turn to the right, after the flips."),
        field(&PrefabCopy::isOriginal, "original", "Original",
              "If on, editing this copy in the editor changes the prefab and all its other copies."),
        field(&PrefabCopy::layers, "layers", "Layers", "Where the prefab's layers are in the level."),
        field(&PrefabCopy::objects, "objects", "Objects", "Which objects of the level are the prefab's."),
    };
};

} // namespace diorama
