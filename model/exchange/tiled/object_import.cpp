#include "model/exchange/tiled/object_import.h"

#include "model/core/error.h"
#include "model/edit/objects/entities.h"
#include "model/exchange/tiled/collision_shapes.h"
#include "model/exchange/tiled/tiled_properties.h"
#include "model/io/project_reader.h"
#include "model/io/yaml_text.h"
#include "model/project/objects/object_parts.h"
#include "model/project/resolve.h"
#include "model/project/schema/walk.h"

#include <algorithm>

namespace diorama {

namespace {

/// An object together with its template. The object's own values override the template's. `base` is an empty
/// element if there is no template.
struct TemplatedObject {
    const Element& own;
    const Element& base;

    const Element& holderOf(std::string_view attribute) const {
        return base.has(attribute) && !own.has(attribute) ? base : own;
    }
    double number(std::string_view attribute, double fallback = 0) const {
        return holderOf(attribute).number(attribute, fallback);
    }
    /// Returns the shape element with this tag from the object or else from its template. Returns null if neither
    /// has one.
    const Element* shape(std::string_view tag) const {
        base.childOrEmpty(tag).markRead();
        return own.child(tag) ? own.child(tag) : base.child(tag);
    }
};

ObjectBody textShapeOf(const Element& source, Vec2 size, double angle) {
    const std::string align = source.text("halign");
    source.has("wrap");
    return TextShape{source.body,
                     size,
                     angle,
                     source.number("pixelsize", 16),
                     align == "center"  ? TextAlign::Centre
                     : align == "right" ? TextAlign::Right
                                        : TextAlign::Left,
                     source.color("color").value_or(Color())};
}

ObjectBody plainShapeOf(const TemplatedObject& source, Vec2 size, double angle) {
    if (const Element* polygon = source.shape("polygon"))
        return PolygonShape{angle, pointsOfShape(*polygon)};
    if (const Element* line = source.shape("polyline"))
        return LineShape{angle, pointsOfShape(*line)};
    if (const Element* text = source.shape("text"))
        return textShapeOf(*text, size, angle);
    const bool isEllipse = source.shape("ellipse") != nullptr;
    if (source.shape("point") || size == Vec2{})
        return PointShape();
    return isEllipse ? ObjectBody(EllipseShape{size, angle}) : ObjectBody(RectangleShape{size, angle});
}

/// Restores the type and settings that an object had before Diorama exported it, from its `diorama.` properties.
/// The object keeps the size, angle and points that it now has in Tiled.
void restoreBody(Object& object, double angle, const Extras& extras) {
    std::string yaml = "id: " + yamlString(object.id.text()) + '\n';
    for (const auto& [key, source] : extras.byKey)
        if (key != idKey)
            yaml.append(yamlString(key)).append(": ").append(extras.text(key)).append("\n");
    const Element& where = *extras.find("type");
    Object restored;
    try {
        restored = parseRecord<Object>(yaml, realFolderOf(QString::fromStdString(*where.file)));
    } catch (const ParseError& error) {
        where.fail(std::string("in the `diorama.` properties, ") + error.what());
    }

    // A player that uses shared player settings is exported with their size instead of its own, so that size is
    // not copied back.
    if (sizeOf(restored) && sizeOf(object) && restored.player.empty())
        *sizeOf(restored) = *sizeOf(object);
    if (angleOfObject(restored))
        *angleOfObject(restored) = angle;
    if (pointsOf(restored) && pointsOf(object) && !restored.as<Platform>())
        *pointsOf(restored) = *pointsOf(object);
    if (Area* area = restored.as<Area>(); area && area->scale != Vec2{1, 1} && area->scale.x * area->scale.y != 0)
        for (Vec2& point : area->points)
            point = roundedTo({point.x / area->scale.x, point.y / area->scale.y}, exchangedDecimals);
    if (const TextShape* text = object.as<TextShape>(); text && restored.as<TextShape>())
        restored.body = *text;
    object.body = restored.body;
    object.player = restored.player;
    object.iid = restored.iid;
    object.solid = restored.solid;
    object.rules = restored.rules;
    object.source.unknown = restored.source.unknown;
    if (restored.picture)
        object.picture = restored.picture;
}

} // namespace

SharedList<Object> TiledObjectReader::readGroup(const Element& group, Vec2 shift) {
    Element::List sources = group.all("object");
    if (group.text("draworder", "topdown") == "topdown")
        std::ranges::stable_sort(sources, {}, [](const Element& source) { return source.number("y"); });
    SharedList<Object> objects;
    for (const Element& source : sources)
        objects.append(read(source, shift));
    return objects;
}

Object TiledObjectReader::read(const Element& source, Vec2 shift) {
    const Element* templateRoot = source.has("template") ? &files_.open(source, "template", "template") : nullptr;
    const GidTable templateNumbers = templateRoot ? files_.gidTableOf(*templateRoot) : GidTable();
    const TemplatedObject templated{source,
                                    templateRoot ? templateRoot->childOrEmpty("object") : source.childOrEmpty({})};
    Object object;
    object.source.line = source.line;
    object.at = source.pair("x", "y");
    object.visible = templated.holderOf("visible").flag("visible", true);
    Vec2 size{templated.number("width"), templated.number("height")};
    const double angle = templated.number("rotation");
    const Element* tileSource = nullptr;
    if (const Gid gid = gidOf(templated.holderOf("gid")); gid.number() > 0) {
        const GidTable& numbers = source.has("gid") ? numbers_ : templateNumbers;
        const std::optional<ResolvedGid> found = numbers.find(gid);
        if (!found)
            templated.holderOf("gid").fail(numbers.describeMissing(gid));
        const ImportedTileset& read = *found->tileset;
        const Vec2 tileSize = read.sizeOfTile(found->tile);
        size = {size.x == 0 ? tileSize.x : size.x, size.y == 0 ? tileSize.y : size.y};
        object.at = Transform::place(object.at, angle)
                        .map(shiftOfPicture(read.tileset, tileSize, size) - scaled(read.anchor, size));
        object.body = TileShape{size, angle};
        object.picture = {read.tileset.id, found->tile, gid.flips().horizontal, gid.flips().vertical, {}};
        if (gid.flips().diagonal)
            result_.losses.add("a tile object's diagonal flip was not imported", source);
        tileSource = read.tileSources.contains(found->tile) ? read.tileSources.at(found->tile) : nullptr;
    } else {
        object.body = plainShapeOf(templated, size, angle);
    }
    if (object.picture || shift != Vec2{})
        object.at = roundedTo(object.at + shift, exchangedDecimals);

    const ImportedProperties properties = readProperties({&templated.base, &source}, result_.losses);
    object.properties = properties.own;
    const std::string name = templated.holderOf("name").text("name");
    const std::string id = properties.extras.text("id");
    names_.assignId(object, id.empty() ? name : id, idOfUnnamed(source.integer("id")));
    object.name = id.empty() || id == name ? object.name : name;
    ids_.try_emplace(source.integer("id"), object.id);
    std::string className = classOf(templated.base);
    for (const std::string& overriding :
         {className.empty() && tileSource ? classOf(*tileSource) : "", classOf(source)})
        className = overriding.empty() ? className : overriding;
    if (properties.extras.find("type"))
        restoreBody(object, angle, properties.extras);
    else if (object.as<PointShape>() && angle != 0)
        result_.losses.add("a point's rotation was not imported", source);
    if (const Object shown = resolved(result_.project, object);
        !object.player.empty() && sizeOf(shown) && *sizeOf(shown) != size)
        result_.losses.add(
            "a player's new size was not imported, because the player takes its size from shared player settings",
            source);
    if (!className.empty() && (className != properties.extras.text("type") || properties.extras.find("entity")))
        adoptEntityType(object, className);
    if (templateRoot)
        result_.losses.add(
            "objects were given the values of their templates, and are no longer linked to the templates", source);
    clampToRanges(object);
    return object;
}

void TiledObjectReader::adoptEntityType(Object& object, const std::string& name) {
    SharedList<EntityType>& types = result_.project.entityTypes;
    object.entity = EntityTypeId(name);
    if (!types.find(object.entity)) {
        EntityType type;
        type.id = object.entity;
        types.append(type);
    }
    const EntityType& type = *types.find(object.entity);
    object.properties = overridesAmong(object.properties, {}, &type);
    if (object.picture == type.icon && !object.as<TileShape>())
        object.picture.reset();
}

} // namespace diorama
