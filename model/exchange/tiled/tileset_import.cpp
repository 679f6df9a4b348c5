#include "model/exchange/tiled/tileset_import.h"

#include "model/core/text.h"
#include "model/edit/tiles/tilesets.h"
#include "model/exchange/tiled/collision_shapes.h"
#include "model/exchange/tiled/dialects.h"
#include "model/exchange/tiled/tiled_properties.h"
#include "model/exchange/tiled/tiled_rules.h"
#include "model/exchange/tiled/wang_sets.h"
#include "model/project/input.h"
#include "model/project/schema/walk.h"

#include <QFileInfo>

namespace diorama {

namespace {

Vec2 anchorOfObjects(const Element& tileset) {
    const std::string word = tileset.text("objectalignment", "unspecified");
    if (word == "unspecified")
        return {0, 1};
    return {word.ends_with("left")    ? 0
            : word.ends_with("right") ? 1
                                      : 0.5,
            word.starts_with("top")      ? 0
            : word.starts_with("bottom") ? 1
                                         : 0.5};
}

ImagePath imageOfTiles(const Element& owner) {
    const Element& image = owner.childOrEmpty("image");
    if (image.child("data"))
        image.fail("an embedded image cannot be imported; save the image as a separate file");
    return image.path("source");
}

/// Returns whether a boolean property named `collides` or `solid` is on. Many engines use those names to mark
/// solid tiles.
bool isMarkedSolid(const Properties& properties) {
    return std::ranges::any_of(properties, [](const Property& property) {
        const std::string name = lowerCase(property.id.text());
        return (name == "collides" || name == "solid") && property.as<TypedValue<Flag>>() &&
               property.as<TypedValue<Flag>>()->value.on;
    });
}

} // namespace

std::optional<ResolvedGid> GidTable::find(Gid gid) const {
    const auto after = byFirst.upper_bound(gid.number());
    if (after == byFirst.begin())
        return std::nullopt;
    const auto& [first, tileset] = *std::prev(after);
    const auto tile = static_cast<int>(gid.number() - first);
    return tileset->holds(tile) ? std::optional(ResolvedGid{tileset, tile}) : std::nullopt;
}

std::string GidTable::describeMissing(Gid gid) const {
    const auto after = byFirst.upper_bound(gid.number());
    const std::string head = "tile number " + std::to_string(gid.number());
    if (after == byFirst.begin())
        return head + " is not in any tileset";
    const auto& [first, read] = *std::prev(after);
    return head + " would be tile " + std::to_string(gid.number() - first) + " of tileset " +
           inQuotes(read->tileset.id.text()) + ", which has no such tile";
}

const Element& TiledFiles::open(const Element& owner, std::string_view attribute, std::string_view tag) {
    const std::string path = owner.path(attribute).text;
    if (!QFileInfo(QString::fromStdString(path)).isFile())
        owner.fail("the " + std::string(tag) + ' ' + inQuotes(owner.text(attribute)) +
                   " is missing; it should be at " + path);
    if (!files_.contains(path))
        files_.emplace(path, readTiledFile(QString::fromStdString(path)));
    if (files_.at(path).tag != tag)
        owner.fail(inQuotes(owner.text(attribute)) + " is not a " + std::string(tag));
    return files_.at(path);
}

GidTable TiledFiles::gidTableOf(const Element& mapOrTemplate) {
    GidTable numbers;
    for (const Element& entry : mapOrTemplate.all("tileset"))
        numbers.byFirst[static_cast<std::uint32_t>(entry.integer("firstgid", 1, {1, Gid::largestNumber}))] =
            &readTileset(entry.has("source") ? open(entry, "source", "tileset") : entry);
    return numbers;
}

const ImportedTileset& TiledFiles::readTileset(const Element& source) {
    const auto [found, isNew] = tilesets_.try_emplace(&source);
    ImportedTileset& read = found->second;
    if (!isNew)
        return read;
    Tileset& tileset = read.tileset;
    names_.assignId(tileset, source.text("name"), "tiles");
    source.require({"tilewidth", "tileheight"});
    tileset.image = imageOfTiles(source);
    const Bounds side = hasImage(tileset) ? Bounds{1, limits::tileSide} : Bounds{0, limits::imageSide};
    const Vec2i tileSize{source.integer("tilewidth", 0, side), source.integer("tileheight", 0, side)};
    tileset.tileSize = {std::clamp(tileSize.x, 1, limits::tileSide), std::clamp(tileSize.y, 1, limits::tileSide)};
    tileset.margin = source.integer("margin", 0, {0, limits::tileSide});
    tileset.spacing = source.integer("spacing", 0, {0, limits::tileSide});
    tileset.transparent = source.childOrEmpty("image").color("trans");
    const Bounds shift{-limits::tileSide, limits::tileSide};
    tileset.offset = {source.childOrEmpty("tileoffset").integer("x", 0, shift),
                      source.childOrEmpty("tileoffset").integer("y", 0, shift)};
    read.anchor = anchorOfObjects(source);
    const ImportedProperties properties = readPropertiesAndClass(source, result_.losses);
    tileset.properties = properties.own;
    if (properties.extras.find("colors"))
        tileset.image = {};
    if (hasImage(tileset)) {
        // Tiled takes the number of columns from the image, whatever the file says.
        const Vec2i grid = atlasGrid(tileset, probedSize(probe_, tileset.image));
        tileset.columns = grid.x > 0 ? grid.x : source.integer("columns", 0, {0, limits::imageSide});
        const int declared = source.integer("tilecount", 0, {0, limits::lastTile + 1});
        read.count = grid.x * grid.y > 0 || declared > 0 ? std::max(declared, grid.x * grid.y) : read.count;
    }
    for (const Element& tile : source.all("tile"))
        readTile(read, tile);
    tileset.terrainSets = readWangSets(source, result_.losses);
    result_.project.tilesets.append(tileset);
    return read;
}

void TiledFiles::readTile(ImportedTileset& read, const Element& source) {
    source.require({"id"});
    Tile tile;
    tile.id = source.integer("id", 0, {0, limits::lastTile});
    read.tileSources[tile.id] = &source;
    const ImportedProperties properties = readPropertiesAndClass(source, result_.losses);
    tile.properties = properties.own;
    tile.rules = readRulesExtra(properties.extras);
    if (const Element* color = properties.extras.find("color")) {
        tile.color = color->color("value").value_or(tile.color);
        source.childOrEmpty("image").markRead();
        read.sizes[tile.id] = toVec2(read.tileset.tileSize);
    } else if (!hasImage(read.tileset)) {
        const Bounds inImage{0, limits::imageSide};
        tile.image = imageOfTiles(source);
        tile.regionAt = {source.integer("x", 0, inImage), source.integer("y", 0, inImage)};
        tile.regionSize = {source.integer("width", 0, inImage), source.integer("height", 0, inImage)};
        if (const std::optional<Color> transparent = source.childOrEmpty("image").color("trans"))
            read.tileset.transparent = transparent;
        const Vec2i size = regionOf(tile, probedSize(probe_, tile.image)).size();
        read.sizes[tile.id] =
            size == Vec2i{} ? source.childOrEmpty("image").pair("width", "height", toVec2(read.tileset.tileSize),
                                                                {1, limits::imageSide})
                            : toVec2(size);
    }
    tile.weight = source.number("probability", 1, {0, 1e6});
    for (const Element& frame : source.all("frame"))
        tile.frames.append(
            {frame.integer("tileid", 0, {0, limits::lastTile}),
             std::max(0.01, roundedTo(frame.number("duration", 100, {0, 1e8}) * ticksPerSecond / 1000, 2)),
             {}});
    tile.collision = readCollisionShapes(source, read.sizeOfTile(tile.id), result_.losses);
    if (tile.collision == Collision::None && isMarkedSolid(tile.properties))
        tile.collision = Collision::Solid;
    setTileEntry(read.tileset, tile);
}

void TiledFiles::finish(const Element& root) {
    // These keys cause no warning, because only the Tiled editor uses them, or because they follow from the other
    // data.
    static constexpr std::array<std::string_view, 21> ignoredNames{
        "version",       "tiledversion", "nextlayerid", "nextobjectid", "compressionlevel", "editorsettings",
        "grid",          "tilecount",    "columns",     "width",        "height",           "imagewidth",
        "imageheight",   "id",           "tile",        "startx",       "starty",           "propertytypes",
        "hexsidelength", "staggeraxis",  "staggerindex"};
    static constexpr std::array<UnsupportedEntry, 2> unsupported{
        {{"image", "trans", "an image's transparent colour was not imported"},
         {"property", "item", "the items of a list property were not imported"}}};
    result_.losses.addUnread(root, ignoredNames, unsupported);
    for (const auto& [path, file] : files_)
        result_.losses.addUnread(file, ignoredNames, unsupported);
}

} // namespace diorama
