#include "model/exchange/tiled/object_export.h"

#include "model/core/text.h"
#include "model/exchange/tiled/collision_shapes.h"
#include "model/exchange/tiled/object_import.h"
#include "model/project/objects/object_parts.h"
#include "model/project/resolve.h"

#include <stdexcept>

namespace diorama {

namespace {

/// Returns the object's original Tiled id if it was imported from Tiled with no name. Otherwise returns nothing.
std::optional<int> numberOfUnnamed(const Object& object) {
    const std::string& id = object.id.text();
    const std::optional<int> number = parseNumber<int>(id.substr(id.find_last_not_of("0123456789") + 1));
    constexpr int highest = 100'000'000;
    return number && *number > 0 && *number < highest && object.name.empty() && id == idOfUnnamed(*number)
               ? number
               : std::nullopt;
}

void addTextShape(Element& out, const TextShape& text) {
    Element& shape = out.add("text")
                         .setFlag("wrap", true)
                         .setNumber("pixelsize", std::round(text.fontSize))
                         .set("color", argbText(text.color))
                         .set("halign", std::string(choiceOf(text.align).key));
    shape.body = text.text;
}

} // namespace

void MapTilesets::add(Element& map, const TilesetId& id, const WrittenTileset& written) {
    Element& out = map.children.emplace_back(written.element);
    out.attributes.insert(out.attributes.begin(), {"firstgid", std::to_string(next_), Attribute::Kind::Number});
    entries_[id] = {next_, &written};
    next_ += static_cast<std::uint32_t>(std::max(1, written.span));
    if (next_ > Gid::largestNumber)
        throw std::length_error("the tilesets have more tiles than a Tiled map can hold");
}

Gid MapTilesets::gidOf(const TilesetId& tileset, int tile, Flips flips) const {
    const auto found = entries_.find(tileset);
    const std::optional<int> number =
        found == entries_.end() ? std::nullopt : found->second.second->numberOf(tile);
    return number ? Gid::of(found->second.first + static_cast<std::uint32_t>(*number), flips) : Gid();
}

TiledObjectWriter::TiledObjectWriter(const Project& project, const Level& level, const MapTilesets& tilesets,
                                     PropertyWriter& properties)
    : project_(project), tilesets_(tilesets), properties_(properties) {
    level.forEachObject([&](const Object& object) {
        nextNumber_ = std::max(nextNumber_, numberOfUnnamed(object).value_or(0) + 1);
    });
    level.forEachObject([&](const Object& object) {
        properties.numbers()[object.id] = numberOfUnnamed(object) ? *numberOfUnnamed(object) : nextNumber_++;
    });
}

std::vector<std::string_view> TiledObjectWriter::writeShape(Element& out, const Object& object) const {
    // A player that uses shared player settings gets its size from those settings.
    const Object shown = resolved(project_, object);
    const EntityType* type = project_.entityTypes.find(object.entity);
    const std::optional<Picture> picture = !sizeOf(shown) || shown.as<TextShape>() ? std::nullopt
                                           : object.picture                        ? object.picture
                                           : type                                  ? type->icon
                                                                                   : std::nullopt;
    // Tiled can show one tile. Any other picture is kept in a custom property.
    const Gid gid = picture && showsTiles(*picture) && picture->block == Vec2i{1, 1}
                        ? tilesets_.gidOf(picture->tileset, picture->tile, {picture->flipX, picture->flipY})
                        : Gid();
    std::vector<std::string_view> keys{"angle"};
    Vec2 at = object.at;
    if (gid.bits != 0) {
        const Vec2 size = *sizeOf(shown);
        const Vec2 shift = shiftOfPicture(*project_.tilesets.find(picture->tileset),
                                          tilesets_.at(picture->tileset).sizeOfTile(picture->tile), size);
        at = roundedTo(frameOf(shown).map(Vec2{0, size.y} - shift), exchangedDecimals + 2);
        out.setNumber("gid", gid.bits);
        keys.emplace_back("picture");
    }
    out.setNumber("x", at.x).setNumber("y", at.y).setNumber("rotation",
                                                            angleOfObject(shown) ? *angleOfObject(shown) : 0, 0);
    if (const Vec2* size = sizeOf(shown)) {
        out.setNumber("width", size->x).setNumber("height", size->y);
        if (object.player.empty())
            keys.emplace_back("size");
        keys.insert(keys.end(), {"text", "font_size", "align"});
        if (shown.as<EllipseShape>() && gid.bits == 0)
            out.add("ellipse");
        if (const TextShape* text = shown.as<TextShape>()) {
            addTextShape(out, *text);
            keys.emplace_back("color");
        }
    } else if (const Area* area = shown.as<Area>();
               pointsOf(shown) && !pointsOf(shown)->empty() && (!area || area->scale.x * area->scale.y != 0)) {
        std::vector<Vec2> points = *pointsOf(shown);
        for (Vec2& point : points)
            point = area ? scaled(point, area->scale) : point;
        out.add(isClosed(shown) ? "polygon" : "polyline").set("points", pointsText(points));
        keys.emplace_back("points");
    } else {
        out.add("point");
    }
    const bool isPlain = gid.bits != 0
                             ? shown.as<TileShape>() != nullptr
                             : shown.as<PointShape>() || shown.as<RectangleShape>() || shown.as<EllipseShape>() ||
                                   shown.as<TextShape>() || (!shown.as<Area>() && keys.back() == "points");
    if (isPlain)
        keys.emplace_back("type");
    return keys;
}

void TiledObjectWriter::write(Element& group, const Object& object) {
    Element& out = group.add("object").setNumber("id", properties_.numbers().at(object.id));
    const std::string name = !object.name.empty() ? object.name : object.id.text();
    if (!numberOfUnnamed(object))
        out.set("name", name);
    if (!object.visible)
        out.setFlag("visible", false);
    std::vector<std::string_view> writtenKeys = writeShape(out, object);
    const bool isPlain = writtenKeys.back() == "type";
    const std::string kind(kindKey(object.body));
    if (!object.entity.empty() || !isPlain)
        out.set("type", object.entity.empty() ? kind : object.entity.text());
    writtenKeys.insert(writtenKeys.end(), {idKey, "name", "type", "at", "visible", "properties"});
    if (isPlain || object.entity.text() != kind)
        writtenKeys.emplace_back("entity");

    std::vector<Element> shape = std::exchange(out.children, {});
    properties_.write(out, withDefaults(object.properties, project_.entityTypes.find(object.entity)));
    if (names_.peek(name) != object.id.text())
        PropertyWriter::writeExtraText(out, "id", object.id.text());
    names_.take(object.id.text());
    std::vector<WrittenField> rest = writtenFields(object, properties_.folder());
    std::erase_if(rest, [&](const WrittenField& field) { return std::ranges::count(writtenKeys, field.key) > 0; });
    if (!isPlain || !rest.empty())
        PropertyWriter::writeExtraText(out, "type", kind);
    for (const WrittenField& field : rest)
        PropertyWriter::writeExtra(out, field);
    std::ranges::move(shape, std::back_inserter(out.children));
}

} // namespace diorama
