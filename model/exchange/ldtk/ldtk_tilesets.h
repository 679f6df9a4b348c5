#pragma once

#include "model/exchange/import.h"
#include "model/exchange/unique_names.h"

namespace diorama {

/// Reads an LDtk project's tilesets and adds them to the import. Any function may throw FileError.
class LdtkTilesets {
public:
    LdtkTilesets(const Element& definitions, Import& result);

    /// Returns a tile that shows a region of a tileset's image, or nothing if the tileset has no image.
    std::optional<Picture> pictureOf(int uid, const CellRange& pixels);
    /// Returns a tile that shows the region in an element with the attributes `tilesetUid`, `x`, `y`, `w` and `h`.
    /// Returns nothing if `rectangle` is null.
    std::optional<Picture> pictureOf(const Element* rectangle);
    /// Returns the tile that an LDtk layer refers to by `corner`, which is the tile's top-left pixel in the
    /// tileset's image. If the tileset has no image, the result is a grey colour tile. If there is no such tile,
    /// it adds a warning and returns nothing.
    std::optional<Picture> tileAt(int uid, Vec2i corner, const Element& where);
    /// Returns a tile that shows any region of an image. A region that is not exactly one tile of a tileset
    /// becomes a tile of one extra tileset, which collects all such regions.
    Picture regionTileOf(const ImagePath& image, const CellRange& pixels);
    /// Returns a tileset with a colour tile for each value of an IntGrid layer. Each tile's number is its value.
    TilesetId valuesOf(const Element& layerDefinition);
    /// Makes sure that the values of an IntGrid layer have a group. LDtk's group 0 holds the ungrouped values.
    void addValueGroup(const Element& layerDefinition, int group);

    bool has(int uid) const { return byUid_.contains(uid); }
    // The following functions need the uid of a tileset that exists.
    int sideOf(int uid) const { return byUid_.at(uid).tileset.tileSize.x; }
    /// Returns the tileset's id, and makes sure that the project has the tileset.
    TilesetId idOf(int uid) { return editTileset(byUid_.at(uid).tileset).id; }
    const std::vector<int>& opaqueTilesOf(int uid) const { return byUid_.at(uid).opaqueTiles; }
    /// Returns the column and row of the tile that has this number in LDtk.
    Vec2i placeOf(int uid, int ldtkTile) const;
    /// Returns Diorama's number for the tile in a column and row, or nothing if the image lacks any of that tile.
    std::optional<int> useTileAt(int uid, Vec2i place);

private:
    struct Entry {
        Tileset tileset;
        Vec2i imageSize;
        /// LDtk counts a partial column at the edge of the image, but Diorama does not, so the tile numbers can
        /// differ.
        int ldtkColumns = 1;
        std::vector<int> opaqueTiles{};

        Vec2i placeOf(int ldtkTile) const { return {ldtkTile % ldtkColumns, ldtkTile / ldtkColumns}; }
        std::optional<int> tileAt(Vec2i place) const;
    };

    static void addTileMetadata(Entry& entry, const Element& source);
    /// Returns whether a tileset's image has a pixel, and adds a warning if it does not.
    bool showsPixel(int uid, Vec2i pixel, const Element& where);
    /// Returns the project's tileset that has the id of `blank`. Adds `blank` to the project first if there is no
    /// such tileset.
    Tileset& editTileset(const Tileset& blank);

    Import& result_;
    UniqueNames names_;
    std::map<int, Entry> byUid_;
    std::map<int, TilesetId> intGridTilesets_;
    Tileset pieces_;
};

} // namespace diorama
