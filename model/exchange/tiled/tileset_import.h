#pragma once

#include "model/exchange/import.h"
#include "model/exchange/name_giver.h"
#include "model/exchange/tiled/cell_data.h"

#include <deque>

namespace diorama {

/// A tileset, with what its tile objects need of the file that it came from.
struct ReadTileset {
    Tileset tileset;
    /// The point of a tile object that its position names, from [0, 0] at its top left to [1, 1].
    Vec2 anchor{0, 1};
    /// Of an image's tiles.
    int count = limits::lastTile + 1;
    /// Of a collection's tiles.
    std::map<int, Vec2> sizes{};
    std::map<int, const Element*> tileSources{};

    bool holds(int tile) const { return hasImage(tileset) ? tile < count : sizes.contains(tile); }
    Vec2 sizeOfTile(int tile) const { return sizes.contains(tile) ? sizes.at(tile) : toVec2(tileset.tileSize); }
};

struct NumberedTile {
    const ReadTileset* tileset = nullptr;
    int tile = 0;
};

/// The tilesets of a map or template, by their first numbers.
struct TileNumbers {
    std::map<std::uint32_t, const ReadTileset*> byFirst;

    /// Empty if no tileset has it.
    std::optional<NumberedTile> find(Gid gid) const;
    /// Why `find` gives nothing.
    std::string describeMissing(Gid gid) const;
};

/// Reads the files that a map names, each once, and adds their tilesets to the project. Everything throws
/// FileError.
class TiledFiles {
public:
    TiledFiles(Import& result, const ImageProbe& probe) : result_(result), probe_(probe) {}

    TileNumbers numbersOf(const Element& mapOrTemplate);
    const ReadTileset& readTileset(const Element& source);
    /// The file that an attribute names, whose root must have that tag.
    const Element& open(const Element& owner, std::string_view attribute, std::string_view tag);
    /// Warns of all that was not read, in `root` and in those files.
    void finish(const Element& root);

private:
    void readTile(ReadTileset& read, const Element& source);

    Import& result_;
    const ImageProbe& probe_;
    std::map<std::string, Element> files_;
    std::map<const Element*, ReadTileset> tilesets_;
    NameGiver names_;
};

} // namespace diorama
