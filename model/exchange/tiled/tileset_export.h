#pragma once

#include "model/exchange/export.h"
#include "model/exchange/tiled/tiled_properties.h"

namespace diorama {

/// A tileset as Tiled will see it.
struct WrittenTileset {
    Element element;
    /// How many tile numbers it takes up.
    int span = 0;
    /// Ours and Tiled's, which always has as many as fit the image; 0 for a collection.
    int columns = 0;
    int fittingColumns = 0;
    /// Of the tiles of a collection, or of colour tiles.
    std::map<int, Vec2> sizes{};
    Vec2 tileSize{};

    /// Empty if the tileset has no such tile.
    std::optional<int> numberOf(int tile) const;
    Vec2 sizeOfTile(int tile) const { return sizes.contains(tile) ? sizes.at(tile) : tileSize; }
};

/// Writes tilesets and image paths for the files of one export, and adds the pictures that they need to it.
class TiledArtWriter {
public:
    TiledArtWriter(Export& result, const ExportSettings& settings, const ImageProbe& probe);

    /// Colour tiles become pictures of `cellSize`.
    const WrittenTileset& write(const Tileset& tileset, Vec2i cellSize);
    void addImage(Element& owner, const ImagePath& image, std::optional<Color> transparent = {});
    const std::filesystem::path& folder() const { return properties_.folder(); }

private:
    void addSheet(Element& owner, const std::string& name, Sheet sheet, std::optional<Color> transparent = {});
    void addImageElement(Element& owner, const ImagePath& image, Vec2i size,
                         std::optional<Color> transparent) const;
    void writeAtlas(WrittenTileset& written, const Tileset& tileset);
    void writeColorAtlas(WrittenTileset& written, const Tileset& tileset, Vec2i cellSize);
    Vec2i addOwnPicture(Element& owner, const Tileset& tileset, const Tile& tile, Vec2i cellSize);
    void writeTile(WrittenTileset& written, const Tileset& tileset, const Tile& tile, Vec2i cellSize);

    Export& result_;
    bool copiesImages_;
    const ImageProbe& probe_;
    FolderNames art_;
    PropertyWriter properties_;
    std::map<std::tuple<TilesetId, int, int>, WrittenTileset> written_;
};

} // namespace diorama
