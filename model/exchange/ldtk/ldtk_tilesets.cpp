#include "model/exchange/ldtk/ldtk_tilesets.h"

#include "model/core/text.h"
#include "model/edit/tiles/tilesets.h"

namespace diorama {

namespace {

/// Returns the number of the tile that covers exactly these pixels, or nothing if no tile does.
std::optional<int> wholeTileAt(const Tileset& tileset, Vec2i imageSize, const CellRange& pixels) {
    const int stride = tileset.tileSize.x + tileset.spacing;
    const int tile = (pixels.min.y - tileset.margin) / stride * atlasGrid(tileset, imageSize).x +
                     (pixels.min.x - tileset.margin) / stride;
    return tile >= 0 && tile <= limits::lastTile && atlasRegion(tileset, imageSize, tile) == pixels
               ? std::optional(tile)
               : std::nullopt;
}

void addTileMetadata(Tileset& tileset, Vec2i imageSize, const Element& source) {
    // LDtk counts a partial column at the edge of the image, but Diorama does not, so the tile numbers can differ.
    const int ldtkColumns = source.integer("__cWid", 1, {0, limits::imageSide});
    const auto change = [&](double ldtkTile, const std::function<void(Properties&)>& edit) {
        const int number = static_cast<int>(std::clamp(ldtkTile, 0.0, 1.0 * limits::lastTile));
        const Vec2i cell{number % std::max(1, ldtkColumns), number / std::max(1, ldtkColumns)};
        if (!CellRange{{}, atlasGrid(tileset, imageSize)}.contains(cell))
            return;
        Tile tile = tileEntry(tileset, cell.y * tileset.columns + cell.x);
        edit(tile.properties);
        setTileEntry(tileset, tile);
    };
    for (const Element& note : source.all("customData"))
        change(note.number("tileId"), [&](Properties& properties) {
            properties.append({PropertyId("data"), TypedValue<std::string>{note.text("data"), {}}, false, {}});
        });
    for (const Element& tag : source.all("enumTags"))
        for (const double tile : tag.numbers("tileIds"))
            change(tile, [&](Properties& properties) {
                const PropertyId tags("tags");
                if (!properties.find(tags))
                    properties.append({tags, TypedValue<std::string>(), true, {}});
                properties.edit(tags)->as<TypedValue<std::string>>()->values.push_back(tag.text("enumValueId"));
            });
}

Collision collisionByName(const std::string& name) {
    const auto containsAny = [word = lowerCase(name)](std::initializer_list<std::string_view> parts) {
        return std::ranges::any_of(parts,
                                   [&](std::string_view part) { return word.find(part) != std::string::npos; });
    };
    if (containsAny({"background", "bg"}))
        return Collision::None;
    if (containsAny({"ladder", "climb"}))
        return Collision::Ladder;
    if (containsAny({"spike", "lava", "hazard"}))
        return Collision::Hazard;
    if (containsAny({"oneway", "one_way", "platform"}))
        return Collision::OneWay;
    return containsAny({"wall", "solid", "collision", "ground", "dirt", "stone", "rock", "block"})
               ? Collision::Solid
               : Collision::None;
}

} // namespace

LdtkTilesets::LdtkTilesets(const Element& definitions, Import& result) : result_(result) {
    for (const Element& source : definitions.all("tilesets")) {
        const int side = source.integer("tileGridSize", 16, {1, limits::tileSide});
        Entry entry{{},
                    {source.integer("pxWid", 0, {0, limits::imageSide}),
                     source.integer("pxHei", 0, {0, limits::imageSide})}};
        Tileset& tileset = entry.tileset;
        names_.assignId(tileset, source.text("identifier"), "tiles");
        tileset.image = source.path("relPath");
        tileset.tileSize = {side, side};
        tileset.margin = source.integer("padding", 0, {0, limits::tileSide});
        tileset.spacing = source.integer("spacing", 0, {0, limits::tileSide});
        tileset.columns = tilesThatFit(tileset, entry.imageSize).x;
        const std::string name = "tileset " + inQuotes(tileset.id.text());
        if (hasImage(tileset)) {
            addTileMetadata(tileset, entry.imageSize, source);
            result.project.tilesets.append(tileset);
        } else {
            result.losses.add(name + " has no image file, so its tiles and icons were imported as plain colours",
                              source);
        }
        byUid_[source.integer("uid")] = entry;
    }
}

const LdtkTilesets::Entry& LdtkTilesets::entryOf(int uid, const Element& where) const {
    if (!byUid_.contains(uid))
        where.fail("there is no tileset with the uid " + std::to_string(uid));
    return byUid_.at(uid);
}

Tileset& LdtkTilesets::editTileset(const Tileset& blank) {
    if (!result_.project.tilesets.find(blank.id))
        result_.project.tilesets.append(blank);
    return *result_.project.tilesets.edit(blank.id);
}

Picture LdtkTilesets::regionTileOf(const ImagePath& image, const CellRange& pixels) {
    if (pieces_.id.empty())
        names_.assignId(pieces_, "pieces", {});
    Tileset& pieces = editTileset(pieces_);
    Tile piece;
    piece.image = image;
    piece.regionAt = pixels.min;
    piece.regionSize = pixels.size();
    for (; piece.id < static_cast<int>(pieces.tiles.size()); ++piece.id)
        if (pieces.tiles[static_cast<std::size_t>(piece.id)] == piece)
            return {pieces.id, piece.id, false, false, {}};
    pieces.tiles.append(piece);
    return {pieces.id, piece.id, false, false, {}};
}

std::optional<Picture> LdtkTilesets::pictureOf(int uid, const CellRange& pixels) {
    const auto found = byUid_.find(uid);
    if (found == byUid_.end() || !hasImage(found->second.tileset))
        return std::nullopt;
    const auto& [tileset, imageSize] = found->second;
    const std::optional<int> tile = wholeTileAt(tileset, imageSize, pixels);
    return tile ? Picture{tileset.id, *tile, false, false, {}} : regionTileOf(tileset.image, pixels);
}

std::optional<Picture> LdtkTilesets::pictureOf(const Element* rectangle) {
    if (!rectangle)
        return std::nullopt;
    const Bounds inImage{0, limits::imageSide};
    const Vec2i corner{rectangle->integer("x", 0, inImage), rectangle->integer("y", 0, inImage)};
    return pictureOf(
        rectangle->integer("tilesetUid"),
        {corner, corner + Vec2i{rectangle->integer("w", 0, inImage), rectangle->integer("h", 0, inImage)}});
}

Picture LdtkTilesets::tileAt(int uid, Vec2i corner, const Element& where) {
    const auto& [tileset, imageSize] = entryOf(uid, where);
    if (!CellRange{{}, imageSize}.contains(corner))
        where.fail("the tile at " + std::to_string(corner.x) + ", " + std::to_string(corner.y) +
                   " lies outside the image of tileset " + inQuotes(tileset.id.text()));
    const CellRange pixels{corner, corner + tileset.tileSize};
    if (const std::optional<Picture> picture = pictureOf(uid, pixels))
        return *picture;
    const int tile = wholeTileAt(tileset, imageSize, pixels).value_or(0);
    setTileEntry(editTileset(tileset), tileEntry({}, tile));
    return {tileset.id, tile, false, false, {}};
}

TilesetId LdtkTilesets::valuesOf(const Element& layerDefinition) {
    const auto [found, isNew] = intGridTilesets_.try_emplace(layerDefinition.integer("uid"));
    if (!isNew)
        return found->second;
    Tileset values;
    names_.assignId(values, layerDefinition.text("identifier") + " values", {});
    for (const Element& value : layerDefinition.all("intGridValues")) {
        const std::string name = value.text("identifier");
        Tile tile;
        tile.id = value.integer("value", 1, {0, limits::lastTile});
        tile.color = value.color("color").value_or(tile.color);
        tile.collision = collisionByName(name.empty() ? layerDefinition.text("identifier") : name);
        if (!name.empty())
            tile.properties.append({PropertyId("name"), TypedValue<std::string>{name, {}}, false, {}});
        setTileEntry(values, tile);
    }
    result_.project.tilesets.append(values);
    result_.intGridTilesets.push_back(values.id);
    return found->second = values.id;
}

} // namespace diorama
