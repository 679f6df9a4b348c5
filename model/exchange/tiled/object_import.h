#pragma once

#include "model/exchange/tiled/tileset_import.h"

namespace diorama {

/// Reads one map's objects, and adds their classes to the project as entity types. Everything throws FileError.
class TiledObjectReader {
public:
    TiledObjectReader(Import& result, TiledFiles& files, const TileNumbers& numbers)
        : result_(result), files_(files), numbers_(numbers) {}

    /// From back to front, each moved by `shift`.
    SharedList<Object> readGroup(const Element& group, Vec2 shift);
    Object read(const Element& source, Vec2 shift);
    /// By Tiled's numbers.
    const std::map<int, ObjectId>& ids() const { return ids_; }

private:
    void adoptEntityType(Object& object, const std::string& name);

    Import& result_;
    TiledFiles& files_;
    const TileNumbers& numbers_;
    NameGiver names_;
    std::map<int, ObjectId> ids_;
};

/// The id of an object that has no name.
inline std::string idOfUnnamed(int number) {
    return "object" + std::to_string(number);
}

/// How far a tile object's picture is shifted by its tileset's offset.
inline Vec2 shiftOfPicture(const Tileset& tileset, Vec2 tileSize, Vec2 objectSize) {
    return {tileset.offset.x * objectSize.x / tileSize.x, tileset.offset.y * objectSize.y / tileSize.y};
}

/// Places that went through a turn or a scale are rounded to this many decimals, which gives back what was typed.
inline constexpr int exchangedDecimals = 9;

} // namespace diorama
