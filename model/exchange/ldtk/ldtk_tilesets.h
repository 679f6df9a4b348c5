#pragma once

#include "model/exchange/import.h"
#include "model/exchange/name_giver.h"

namespace diorama {

/// An LDtk project's tilesets, added to the import. Everything throws FileError.
class LdtkTilesets {
public:
    LdtkTilesets(const Element& definitions, Import& result);

    /// A tile that shows a piece of a tileset's image. Empty if there is no image.
    std::optional<Picture> pictureOf(int uid, const CellRange& pixels);
    /// The same for an element with `tilesetUid`, `x`, `y`, `w` and `h`, which may be null.
    std::optional<Picture> pictureOf(const Element* rectangle);
    /// A layer's tile. Without an image, it is a grey one.
    Picture tileAt(int uid, Vec2i corner, const Element& where);
    int sideOf(int uid, const Element& where) const { return entryOf(uid, where).tileset.tileSize.x; }
    /// A tile of the collection that holds all that is no whole tile of an image.
    Picture pieceOf(const ImagePath& image, const CellRange& pixels);
    /// Colour tiles for an IntGrid layer's values, numbered as those are.
    TilesetId valuesOf(const Element& layerDefinition);

private:
    struct Entry {
        Tileset tileset;
        Vec2i imageSize;
    };

    const Entry& entryOf(int uid, const Element& where) const;
    /// Adds it to the project if need be.
    Tileset& editTileset(const Tileset& blank);

    Import& result_;
    NameGiver names_;
    std::map<int, Entry> byUid_;
    std::map<int, TilesetId> valueSets_;
    Tileset pieces_;
};

} // namespace diorama
