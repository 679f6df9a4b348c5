#pragma once

#include "model/present/draw/graphics.h"

#include <array>
#include <map>
#include <tuple>
#include <unordered_map>

namespace diorama {

/// Keeps one sprite for each different appearance among a project's objects, from frame to frame. Objects that
/// differ only in their names, positions and properties share a sprite.
class SpriteCache {
public:
    /// Call this before each layer. It starts a new table if anything outside the project's levels has changed, or
    /// if the table has grown too large.
    void prepare(const Project& project);

    /// Returns the index of the object's sprite in `table()`. The object's position is the sprite's origin.
    std::size_t indexOf(const Object& object, double ticks);
    /// Returns the index of a sprite that shows just this tile.
    std::size_t indexOf(const TileGraphic& tile);
    std::shared_ptr<const SpriteTable> table() const { return table_; }

private:
    /// The parts of an object that affect its graphics, and the index of its sprite.
    struct Appearance {
        ObjectBody body;
        std::optional<Picture> picture;
        EntityTypeId entity;
        /// The frame that an animated picture shows.
        int frame = 0;
        std::size_t sprite = 0;
    };

    /// The project that the sprites were made for, without its levels.
    Project project_;
    bool hasAnimatedTiles_ = false;
    std::unordered_multimap<std::uint64_t, Appearance> appearances_;
    /// The sprites of pictures, by their image, tileset, tile, two flips, and frame, size and block.
    std::map<std::tuple<std::string, TilesetId, int, bool, bool, std::array<double, 8>>, std::size_t> tiles_;
    std::shared_ptr<SpriteTable> table_ = std::make_shared<SpriteTable>();
};

} // namespace diorama
