#include "model/exchange/tiled/tileset_export.h"

#include "model/core/text.h"
#include "model/exchange/import.h"
#include "model/exchange/tiled/collision_shapes.h"
#include "model/exchange/tiled/tiled_rules.h"
#include "model/exchange/tiled/wang_sets.h"
#include "model/io/image_paths.h"
#include "model/project/aseprite_path.h"
#include "model/project/tiles/tile_properties.h"

#include <QDir>

namespace diorama {

namespace {

/// Returns whether a tileset of colour tiles can be exported as one atlas image. More engines support an atlas
/// than a collection.
bool fitsColorAtlas(const Tileset& tileset, Vec2i cellSize) {
    constexpr int maxTiles = 256;
    return !hasImage(tileset) && !tileset.tiles.empty() && std::max(cellSize.x, cellSize.y) <= maxTiles &&
           std::ranges::all_of(tileset.tiles,
                               [](const Tile& tile) { return tile.image.empty() && tile.id < maxTiles; });
}

} // namespace

std::optional<int> WrittenTileset::numberOf(int tile) const {
    // Tiles that have their own sizes are listed one by one, and the numbers between them are not tiles.
    if (columns == 0 || !sizes.empty())
        return sizes.contains(tile) ? std::optional(tile) : std::nullopt;
    const std::int64_t number = std::int64_t{tile / columns} * tiledColumns + tile % columns;
    return tile % columns < tiledColumns && number < span ? std::optional(static_cast<int>(number)) : std::nullopt;
}

TiledArtWriter::TiledArtWriter(Export& result, const ExportSettings& settings, const ImageProbe& probe)
    : result_(result),
      copiesImages_(settings.copiesImages),
      probe_(probe),
      art_(QFileInfo(settings.path).dir().filePath(QFileInfo(settings.path).completeBaseName() + ".images")),
      properties_(realFolderOf(settings.path), result.losses) {}

void TiledArtWriter::addImageElement(Element& owner, const ImagePath& image, Vec2i size,
                                     std::optional<Color> transparent) const {
    Element& out = owner.add("image")
                       .set("source", writtenImagePath(image, folder()))
                       .setNumber("width", size.x, 0)
                       .setNumber("height", size.y, 0);
    if (transparent)
        out.set("trans", hexText(transparent->rgb, 6));
}

void TiledArtWriter::addImage(Element& owner, const ImagePath& image, std::optional<Color> transparent) {
    const Vec2i size = probedSize(probe_, image);
    if (!AsepritePath::of(image) || size == Vec2i{})
        return addImageElement(owner, copiesImages_ || image.isBuiltIn() ? art_.copyInto(result_, image) : image,
                               size, transparent);
    // Few programs that read Tiled's maps can read Aseprite's files.
    const std::vector<Sheet::Piece> whole{{{{}, size}, image}};
    if (const auto made = std::ranges::find(result_.sheets, whole, &Sheet::pieces); made != result_.sheets.end())
        addImageElement(owner, imagePathOf(made->path), size, transparent);
    else
        addSheet(owner, imageStemOf(image), {{}, size, whole}, transparent);
}

void TiledArtWriter::addSheet(Element& owner, const std::string& name, Sheet sheet,
                              std::optional<Color> transparent) {
    sheet.path = art_.take(name, ".png");
    addImageElement(owner, imagePathOf(sheet.path), sheet.size, transparent);
    result_.sheets.push_back(std::move(sheet));
}

void TiledArtWriter::writeAtlas(WrittenTileset& written, const Tileset& tileset) {
    Vec2i grid = tilesThatFit(tileset, probedSize(probe_, tileset.image));
    if (grid.x * grid.y == 0) {
        result_.losses.add("the image of tileset " + inQuotes(tileset.id.text()) +
                           " cannot be read, so the number of tiles was guessed");
        const int columns = std::max(1, tileset.columns);
        grid = {columns, (limits::lastTile + 1) / columns};
    }
    written.columns = tileset.columns > 0 ? tileset.columns : grid.x;
    written.tiledColumns = grid.x;
    written.span = grid.x * grid.y;
    written.tileSize = toVec2(tileset.tileSize);
    addImage(written.element, tileset.image, tileset.transparent);
}

void TiledArtWriter::writeColorAtlas(WrittenTileset& written, const Tileset& tileset, Vec2i cellSize) {
    constexpr int maxColumns = 16;
    const int count = std::ranges::max(tileset.tiles, {}, &Tile::id).id + 1;
    const Vec2i grid{std::min(count, maxColumns), (count + maxColumns - 1) / maxColumns};
    written.columns = written.tiledColumns = grid.x;
    written.span = grid.x * grid.y;
    written.tileSize = toVec2(cellSize);
    Sheet sheet{{}, {grid.x * cellSize.x, grid.y * cellSize.y}};
    for (const Tile& tile : tileset.tiles) {
        const Vec2i corner{tile.id % grid.x * cellSize.x, tile.id / grid.x * cellSize.y};
        sheet.pieces.push_back({.rect = {corner, corner + cellSize}, .color = tile.color});
        written.sizes[tile.id] = toVec2(cellSize);
    }
    addSheet(written.element, tileset.id.text(), sheet);
    PropertyWriter::writeExtra(written.element, {"colors", "true"});
}

Vec2i TiledArtWriter::addTileImage(Element& owner, const Tileset& tileset, const Tile& tile, Vec2i cellSize) {
    const std::string name = tileset.id.text() + '-' + std::to_string(tile.id);
    if (tile.image.empty()) {
        addSheet(owner, name, {{}, cellSize, {{.rect = {{}, cellSize}, .color = tile.color}}});
        return cellSize;
    }
    const Vec2i whole = probedSize(probe_, tile.image);
    const CellRange region = regionOf(tile, whole);
    // A region of an image is exported as an image of its own, because most engines and Tiled before 1.9 do not
    // support such tiles.
    if (region == CellRange{{}, whole})
        addImage(owner, tile.image, tileset.transparent);
    else
        addSheet(owner, name, {{}, region.size(), {{{{}, region.size()}, tile.image, region.min}}},
                 tileset.transparent);
    return region.empty() ? cellSize : region.size();
}

void TiledArtWriter::writeTile(WrittenTileset& written, const Tileset& tileset, const Tile& tile, Vec2i cellSize) {
    const std::optional<int> number = written.numberOf(tile.id);
    if (!number)
        return;
    Element& out = written.element.add("tile").setNumber("id", *number).setNumber("probability", tile.weight, 1);
    properties_.writeWithClass(out, exportedPropertiesOf(tile), "type");
    writeRulesExtra(out, tile.rules);
    if (!hasImage(tileset) && tile.image.empty())
        PropertyWriter::writeExtraText(out, "color", argbText(tile.color));
    if (written.columns == 0)
        written.sizes[tile.id] = toVec2(addTileImage(out, tileset, tile, cellSize));
    writeCollisionShape(out, tile.collision, written.sizeOfTile(tile.id));
    for (const TileFrame& frame : tile.frames)
        out.add("frame")
            .setNumber("tileid", written.numberOf(frame.tile).value_or(*number))
            .setNumber("duration", std::max(1.0, std::round(frame.ticks * 1000 / ticksPerSecond)));
}

const WrittenTileset& TiledArtWriter::write(const Tileset& tileset, Vec2i cellSize) {
    const auto [found, isNew] = written_.try_emplace({tileset.id, cellSize.x, cellSize.y});
    WrittenTileset& written = found->second;
    if (!isNew)
        return written;
    Element& out = written.element;
    out.tag = "tileset";
    out.set("name", tileset.id.text());
    if (tileset.offset != Vec2i{})
        out.add("tileoffset").setNumber("x", tileset.offset.x).setNumber("y", tileset.offset.y);
    if (hasImage(tileset))
        writeAtlas(written, tileset);
    else if (fitsColorAtlas(tileset, cellSize))
        writeColorAtlas(written, tileset, cellSize);
    else
        for (const Tile& tile : tileset.tiles) {
            written.sizes[tile.id] = {};
            written.span = std::max(written.span, tile.id + 1);
        }
    properties_.writeWithClass(out, tileset.properties, "class");
    for (const Tile& tile : tileset.tiles)
        writeTile(written, tileset, tile, cellSize);
    writeWangSets(
        out, tileset.terrainSets, [&](int tile) { return written.numberOf(tile); }, result_.losses);
    written.tileSize = {std::max(1.0, written.tileSize.x), std::max(1.0, written.tileSize.y)};
    for (const auto& [tile, size] : written.sizes)
        written.tileSize = {std::max(written.tileSize.x, size.x), std::max(written.tileSize.y, size.y)};
    out.setNumber("tilewidth", written.tileSize.x).setNumber("tileheight", written.tileSize.y);
    out.setNumber("spacing", hasImage(tileset) ? tileset.spacing : 0)
        .setNumber("margin", hasImage(tileset) ? tileset.margin : 0);
    out.setNumber("tilecount", written.columns > 0 ? written.span : static_cast<int>(written.sizes.size()))
        .setNumber("columns", written.tiledColumns);
    return written;
}

} // namespace diorama
