#pragma once

#include "model/exchange/tiled/cell_data.h"
#include "model/exchange/tiled/tileset_export.h"

namespace diorama {

/// One map's tilesets, with their first numbers.
class MapTilesets {
public:
    /// Throws std::length_error if Tiled has no numbers left.
    void add(Element& map, const TilesetId& id, const WrittenTileset& written);
    /// 0 if there is no such tile.
    Gid gidOf(const TilesetId& tileset, int tile, Flips flips) const;
    const WrittenTileset& at(const TilesetId& tileset) const { return *entries_.at(tileset).second; }

private:
    std::map<TilesetId, std::pair<std::uint32_t, const WrittenTileset*>> entries_;
    std::uint32_t next_ = 1;
};

/// Writes one level's objects, which it must be given from back to front.
class TiledObjectWriter {
public:
    /// It numbers the objects in `properties`.
    TiledObjectWriter(const Project& project, const Level& level, const MapTilesets& tilesets,
                      PropertyWriter& properties);

    void write(Element& group, const Object& object);
    int nextNumber() const { return nextNumber_; }

private:
    /// Gives the keys that the shape stands for. The last is `type` if importing the shape alone gives this type
    /// of object.
    std::vector<std::string_view> writeShape(Element& out, const Object& object) const;

    const Project& project_;
    const MapTilesets& tilesets_;
    PropertyWriter& properties_;
    /// Names objects as an import would.
    NameGiver names_;
    int nextNumber_ = 1;
};

} // namespace diorama
