#include "model/exchange/ldtk/ldtk_tilesets.h"

#include "model/core/text.h"
#include "model/edit/tiles/tilesets.h"
#include "model/exchange/ldtk/ldtk_json.h"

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

/// In files before version 1.0, a value's number is its place in the list, counted from 1.
int valueNumberOf(const Element& value, int place) {
    return value.integer("value", place, {0, limits::lastTile});
}

std::vector<int> valuesInGroup(const Element& layerDefinition, int group) {
    std::vector<int> members;
    int count = 0;
    for (const Element& value : layerDefinition.all("intGridValues"))
        if (const int number = valueNumberOf(value, ++count); value.integer("groupUid") == group)
            members.push_back(number);
    return members;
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

std::optional<int> LdtkTilesets::Entry::tileAt(Vec2i place) const {
    return CellRange{{}, atlasGrid(tileset, imageSize)}.contains(place)
               ? std::optional(place.y * tileset.columns + place.x)
               : std::nullopt;
}

void LdtkTilesets::addTileMetadata(Entry& entry, const Element& source) {
    const auto change = [&](int ldtkTile, const std::function<void(Properties&)>& edit) {
        const std::optional<int> number = entry.tileAt(entry.placeOf(ldtkTile));
        if (!number || !hasImage(entry.tileset))
            return;
        Tile tile = tileEntry(entry.tileset, *number);
        edit(tile.properties);
        setTileEntry(entry.tileset, tile);
    };
    for (const Element& note : source.all("customData")) {
        const Property data{PropertyId("data"), TypedValue<std::string>{note.text("data"), {}}, false, {}};
        change(note.integer("tileId"), [&](Properties& properties) { properties.append(data); });
    }
    for (const Element& tag : source.all("enumTags")) {
        const std::string name = tag.text("enumValueId");
        for (const int tile : integersUnder(tag, "tileIds"))
            change(tile, [&](Properties& properties) {
                const PropertyId tags("tags");
                if (!properties.find(tags))
                    properties.append({tags, TypedValue<std::string>(), true, {}});
                properties.edit(tags)->as<TypedValue<std::string>>()->values.push_back(name);
            });
    }
    int ldtkTile = 0;
    for (const char digit : source.childOrEmpty("cachedPixelData").text("opaqueTiles"))
        if (const std::optional<int> tile = entry.tileAt(entry.placeOf(ldtkTile++)); tile && digit == '1')
            entry.opaqueTiles.push_back(*tile);
}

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
        const int stride = side + tileset.spacing;
        const int columns = (entry.imageSize.x - 2 * tileset.margin + stride - 1) / stride;
        entry.ldtkColumns =
            std::max(1, source.integer("__cWid", columns, {-limits::imageSide, limits::imageSide}));
        addTileMetadata(entry, source);
        const std::string name = "tileset " + inQuotes(tileset.id.text());
        if (hasImage(tileset)) {
            result.project.tilesets.append(tileset);
        } else {
            result.losses.add(name + " has no image file, so its tiles and icons were imported as plain colours",
                              source);
        }
        byUid_[source.integer("uid")] = entry;
    }
}

Vec2i LdtkTilesets::placeOf(int uid, int ldtkTile) const {
    return byUid_.at(uid).placeOf(ldtkTile);
}

std::optional<int> LdtkTilesets::useTileAt(int uid, Vec2i place) {
    const Entry& entry = byUid_.at(uid);
    const std::optional<int> tile = entry.tileAt(place);
    if (tile && !hasImage(entry.tileset))
        setTileEntry(editTileset(entry.tileset), tileEntry({}, *tile));
    return tile;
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
    const Tileset& tileset = found->second.tileset;
    const std::optional<int> tile = wholeTileAt(tileset, found->second.imageSize, pixels);
    return tile ? Picture{tileset.id, *tile, false, false, {}} : regionTileOf(tileset.image, pixels);
}

std::optional<Picture> LdtkTilesets::pictureOf(const Element* rectangle) {
    if (!rectangle)
        return std::nullopt;
    const Bounds inImage{0, limits::imageSide};
    const Vec2i corner{rectangle->integer("x", 0, inImage), rectangle->integer("y", 0, inImage)};
    const Vec2i size{rectangle->integer("w", 0, inImage), rectangle->integer("h", 0, inImage)};
    const int uid = rectangle->integer("tilesetUid");
    return has(uid) && showsPixel(uid, corner, *rectangle) ? pictureOf(uid, {corner, corner + size})
                                                           : std::nullopt;
}

bool LdtkTilesets::showsPixel(int uid, Vec2i pixel, const Element& where) {
    const Entry& entry = byUid_.at(uid);
    const bool isInside = CellRange{{}, entry.imageSize}.contains(pixel);
    if (!isInside)
        result_.losses.add("a tile was left out, because it lies outside the image of tileset " +
                               inQuotes(entry.tileset.id.text()),
                           where);
    return isInside;
}

std::optional<Picture> LdtkTilesets::tileAt(int uid, Vec2i corner, const Element& where) {
    if (!has(uid))
        result_.losses.add("a tile was left out, because its layer has no tileset", where);
    if (!has(uid) || !showsPixel(uid, corner, where))
        return std::nullopt;
    const Tileset& tileset = byUid_.at(uid).tileset;
    const CellRange pixels{corner, corner + tileset.tileSize};
    if (hasImage(tileset))
        return pictureOf(uid, pixels);
    const int tile = wholeTileAt(tileset, byUid_.at(uid).imageSize, pixels).value_or(0);
    setTileEntry(editTileset(tileset), tileEntry({}, tile));
    return Picture{tileset.id, tile, false, false, {}};
}

TilesetId LdtkTilesets::valuesOf(const Element& layerDefinition) {
    const auto [found, isNew] = intGridTilesets_.try_emplace(layerDefinition.integer("uid"));
    if (!isNew)
        return found->second;
    Tileset values;
    names_.assignId(values, layerDefinition.text("identifier") + " values", {});
    values.holdsValues = true;
    int count = 0;
    for (const Element& value : layerDefinition.all("intGridValues")) {
        Tile tile;
        tile.id = valueNumberOf(value, ++count);
        tile.name = value.text("identifier");
        tile.color = value.color("color").value_or(tile.color);
        tile.collision = collisionByName(tile.name.empty() ? layerDefinition.text("identifier") : tile.name);
        setTileEntry(values, tile);
    }
    for (const Element& group : layerDefinition.all("intGridValuesGroups"))
        if (const int id = group.integer("uid", 0, {0, limits::lastTile}); !values.groups.find(id))
            values.groups.append({id, group.text("identifier"), valuesInGroup(layerDefinition, id)});
    result_.project.tilesets.append(values);
    result_.intGridTilesets.push_back(values.id);
    return found->second = values.id;
}

void LdtkTilesets::addValueGroup(const Element& layerDefinition, int group) {
    const TilesetId id = valuesOf(layerDefinition);
    if (SharedList<TileGroup>& groups = result_.project.tilesets.edit(id)->groups; !groups.find(group))
        groups.append({group, group == 0 ? "ungrouped" : "", valuesInGroup(layerDefinition, group)});
}

} // namespace diorama
