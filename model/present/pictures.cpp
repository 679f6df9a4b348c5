#include "model/present/pictures.h"

#include "model/project/objects/object_parts.h"
#include "model/project/objects/plays_as.h"

namespace diorama {

namespace {

/// Returns the object's entity type if that type plays as `kind`, directly or through others. Otherwise it returns
/// null.
const EntityType* entityTypePlayingAs(const Project& project, const Object& object, PlaysAs kind) {
    if (object.entity.empty())
        return nullptr;
    const std::vector<const EntityType*> chain = entityTypeChain(project, object.entity);
    return !chain.empty() && chain.back()->playsAs == kind ? chain.front() : nullptr;
}

/// Returns the size of a picture that has this width and its tile's proportions.
Vec2 pictureSizeForWidth(const Project& project, const Picture& picture, double width) {
    const Tileset* tileset = project.tilesets.find(picture.tileset);
    if (!showsTiles(picture) || !tileset || !hasImage(*tileset))
        return {width, width};
    return {width, width * tileset->tileSize.y * picture.block.y / (tileset->tileSize.x * picture.block.x)};
}

} // namespace

const Picture* pictureOf(const Project& project, const Object& object) {
    return sizeOf(object) ? ownPictureOrIcon(project, object) : nullptr;
}

int shownTile(const Project& project, const Picture& picture, double ticks) {
    const Tileset* tileset = project.tilesets.find(picture.tileset);
    const Tile* entry = tileset ? tileset->tiles.find(picture.tile) : nullptr;
    return entry ? frameAt(*entry, ticks) : picture.tile;
}

std::optional<CentredPicture> pictureOfAgent(const Project& project, const AgentType& type, const Object* object,
                                             const Picture* replacement) {
    const EntityType* entity = object ? entityTypePlayingAs(project, *object, PlaysAs::Agent) : nullptr;
    const Picture* icon = entity ? ownPictureOrIcon(project, *object) : nullptr;
    const Picture* picture = replacement ? replacement : icon ? icon : type.picture ? &*type.picture : nullptr;
    if (!picture)
        return std::nullopt;
    const Vec2 size = icon ? entity->size : pictureSizeForWidth(project, *picture, 2 * type.radius);
    if (size.x <= 0)
        return std::nullopt;
    // A walker's picture stands on the ground, however tall it is.
    const bool stands = walks(type) && !type.isProjectile;
    return CentredPicture{picture, Box::centred({0, stands ? type.radius - size.y / 2 : 0}, size),
                          type.isProjectile};
}

std::optional<CentredPicture> pictureOfCar(const Project& project, const Object& car, const Picture* replacement) {
    const bool hasOwn = car.picture || entityTypePlayingAs(project, car, PlaysAs::Player);
    const Picture* picture = replacement ? replacement : hasOwn ? ownPictureOrIcon(project, car) : nullptr;
    return picture ? std::optional(CentredPicture{picture, Box::centred({}, drawnSizeOf(car)), true})
                   : std::nullopt;
}

std::optional<CentredPicture> pictureOfPoint(const Project& project, const Object& object) {
    if (!object.picture || !object.as<PointShape>())
        return std::nullopt;
    const Picture& picture = *object.picture;
    const Tileset* tileset = showsTiles(picture) ? project.tilesets.find(picture.tileset) : nullptr;
    const Vec2 size = tileset && hasImage(*tileset) ? scaled(toVec2(tileset->tileSize), toVec2(picture.block))
                                                    : toVec2(Tileset().tileSize);
    return CentredPicture{&picture, Box::at({-size.x / 2, -size.y}, size)};
}

} // namespace diorama
