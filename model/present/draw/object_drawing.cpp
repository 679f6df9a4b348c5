#include "model/present/draw/object_drawing.h"

#include "model/present/draw/picture_drawing.h"
#include "model/present/draw/rig_drawing.h"
#include "model/present/scene_visitor.h"
#include "model/project/objects/object_parts.h"
#include "model/project/objects/plays_as.h"
#include "model/rig/placement.h"

namespace diorama {

namespace {

/// Returns the longer side of a picture. An image's size is known only when it is drawn, so it gets a generous
/// one.
int longerSideOf(const Project& project, const Picture& picture) {
    constexpr int assumedImageSide = 512;
    const Tileset* tileset = showsTiles(picture) ? project.tilesets.find(picture.tileset) : nullptr;
    if (tileset && hasImage(*tileset))
        return std::max(tileset->tileSize.x * picture.block.x, tileset->tileSize.y * picture.block.y);
    const Tile* tile = tileset ? tileset->tiles.find(picture.tile) : nullptr;
    return tile && tile->regionSize != Vec2i{} ? std::max(tile->regionSize.x, tile->regionSize.y)
                                               : assumedImageSide;
}

void applyRenderMode(TileGraphic& graphic, const Project& project, const Object& object, const Picture& picture) {
    for (const EntityType* type : entityTypeChain(project, object.entity)) {
        if (type->renderMode == RenderMode::Automatic)
            continue;
        PictureFit& fit = graphic.fit = {type->renderMode, type->pivot.value_or(Vec2{0.5, 1}),
                                         type->leadingBorders, type->trailingBorders};
        if (picture.flipX)
            std::swap(fit.leadingBorders.x, fit.trailingBorders.x);
        if (picture.flipY)
            std::swap(fit.leadingBorders.y, fit.trailingBorders.y);
        graphic.overhang = fit.mode == RenderMode::FullSize ? longerSideOf(project, picture) : 0;
        return;
    }
}

Graphic pictureGraphic(const Project& project, const Object& object, const Picture& picture, double ticks) {
    // A sprite gets here only if it is missing.
    if (showsRig(picture))
        return PlaceholderGraphic{Box::at(object.at, *sizeOf(object))};
    TileGraphic graphic = stillPictureGraphic(project, picture, frameOf(object), *sizeOf(object), ticks);
    graphic.repeats = traitsOf(object).role == ObjectRole::Platform;
    graphic.smoothsToFit = !object.as<TileShape>() || showsImage(picture);
    if (graphic.repeats || object.as<TileShape>())
        graphic.maxWidth = 0;
    if (!object.entity.empty())
        applyRenderMode(graphic, project, object, picture);
    return graphic;
}

ShapeGraphic areaGraphic(const Project& project, const Object& object, const Area& area) {
    const std::uint32_t rgb = areaColor(project, area).rgb;
    return {frameOf(object), ShapeGraphic::Polygon{area.points, area.holes}, Color{rgb, 30}, {{{rgb, 150}, 1}}};
}

ShapeGraphic markerGraphic(const Project& project, const Object& object) {
    const Color color = markerColor(project, object);
    // A dark edge keeps a marker in sight on a level of its own colour.
    ShapeGraphic marker{frameOf(object),
                        ShapeGraphic::Dot{5},
                        Color{color.rgb, static_cast<std::uint8_t>(isObstacle(object) ? 190 : 60)},
                        {{{0x000000, 110}, 3.5}, {color, 1.5}}};
    const std::vector<Vec2>* points = pointsOf(object);
    if (points && isClosed(object)) {
        marker.shape = ShapeGraphic::Polygon{*points};
    } else if (points) {
        marker.shape = ShapeGraphic::Line{*points};
        marker.fill.reset();
    } else if (const EllipseShape* ellipse = object.as<EllipseShape>()) {
        marker.shape = ShapeGraphic::Ellipse{{{}, ellipse->size}};
    } else if (const Vec2* size = sizeOf(object)) {
        marker.shape = ShapeGraphic::Rectangle{{{}, *size}};
    } else {
        marker.fill = Color{color.rgb};
    }
    return marker;
}

std::optional<CentredPicture> pictureWithoutBox(const Project& project, const Object& object) {
    if (object.as<Car>())
        return pictureOfCar(project, object, nullptr);
    const AgentType* type = object.as<Agent>() ? project.agentTypes.find(object.as<Agent>()->type) : nullptr;
    return type ? pictureOfAgent(project, *type, &object) : pictureOfPoint(project, object);
}

/// Returns the graphic for an object that has no rig, no picture and no figure.
Graphic plainGraphic(const Project& project, const Object& object) {
    if (const TextShape* text = object.as<TextShape>())
        return TextGraphic{text->text,  object.at,   text->size.x, text->fontSize,
                           text->align, text->color, text->angle};
    if (const Area* area = object.as<Area>())
        return areaGraphic(project, object, *area);
    // An agent or a prop gets here only if its type or its rig is missing.
    if (const ObjectRole role = traitsOf(object).role; role == ObjectRole::Agent || role == ObjectRole::Prop)
        return PlaceholderGraphic{Box{object.at, object.at}.grown(AgentType().radius)};
    return markerGraphic(project, object);
}

} // namespace

void addObject(Graphics& graphics, const Project& project, const Object& object, double ticks) {
    if (const std::optional<RigSettings> settings = rigSettingsOf(project, object)) {
        const Rig& rig = *project.rigs.find(settings->rig);
        addRig(graphics, rig, idlePose(project, rig, *settings, object, 0), {settings->skin});
    } else if (const Picture* picture = pictureOf(project, object)) {
        graphics.push_back(pictureGraphic(project, object, *picture, ticks));
    } else if (const std::optional<CentredPicture> centred = pictureWithoutBox(project, object)) {
        const Vec2 facing = object.as<Agent>() ? object.as<Agent>()->facing()
                                               : direction(object.as<Car>() ? object.as<Car>()->angle : 0);
        addCentredPicture(graphics, project, *centred, object.at, facing, ticks);
    } else if (std::optional<Figure> figure = figureOf(project, object)) {
        graphics.emplace_back(std::move(*figure));
    } else {
        graphics.push_back(plainGraphic(project, object));
    }
}

void addPlayer(Graphics& graphics, const World& world, EntityId player, std::optional<Color> color) {
    if (const std::optional<AnimatedRig> animated = world.rigOf(player))
        addRig(graphics, animated->rig(), animated->pose(), {animated->boundRig.rigSettings.skin, color});
    else if (std::optional<Figure> figure = figureInPlay(world, player, color))
        graphics.emplace_back(std::move(*figure));
}

ShapeGraphic blockGraphic(const Project& project, const Object& object) {
    ShapeGraphic block = markerGraphic(project, object);
    // A line has no inside, so it keeps the strokes of a marker.
    if (block.fill) {
        const Color color = project.entityTypes.find(object.entity) ? markerColor(project, object) : obstacleColor;
        block.fill = color;
        block.strokes = {{multiplied(color, {0x8c8c8c}), 2}};
    }
    return block;
}

GlowGraphic glowAround(const Box& box) {
    return {box.centre(), length(box.size()) * 0.7, {0xfff096, 220}};
}

Color markerColor(const Project& project, const Object& object) {
    const EntityType* type = project.entityTypes.find(object.entity);
    return type ? type->color : isObstacle(object) ? obstacleColor : Color{0xdfe4ee};
}

Color areaColor(const Project& project, const Area& area) {
    const AgentType* type = project.agentTypes.find(area.spawn.type);
    return type ? type->color : Color{0x8a93a5};
}

} // namespace diorama
