#pragma once

#include "model/project/level.h"

namespace diorama {

/// Tiles and objects that are saved as one piece. Levels hold real copies of them, and a `PrefabCopy` links each
/// copy to its prefab.
struct Prefab {
    PrefabId id{};
    Vec2i size{1, 1};
    Vec2i tileSize{32, 32};
    SharedList<Layer> layers{};
    Source source{};

    bool operator==(const Prefab&) const;
};

template <>
struct Schema<Prefab> {
    static constexpr std::string_view title = "Prefab";
    static constexpr Layout layout = Layout::Block;
    static constexpr FieldList fields{
        idField<Prefab>(),
        field(&Prefab::size, "size", "Size", "The prefab's width and height.")
            .in(Unit::Tiles)
            .range(1, limits::levelSide)
            .presence(Presence::AlwaysWritten),
        field(&Prefab::tileSize, "tile_size", "Tile size", "The size of a cell in the level that it came from.")
            .in(Unit::Pixels)
            .range(1, limits::tileSide)
            .presence(Presence::AlwaysWritten),
        field(&Prefab::layers, "layers", "Layers",
              "The tiles and objects, measured from the prefab's top-left corner."),
    };
};

} // namespace diorama
