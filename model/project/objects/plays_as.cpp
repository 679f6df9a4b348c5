#include "model/project/objects/plays_as.h"

#include "model/project/objects/object_parts.h"
#include "model/project/resolve.h"

namespace diorama {
namespace {

/// Returns the type that says what kind of object an entity becomes, or null if the entity stays a shape.
const EntityType* convertingTypeOf(const Project& project, const Object& object) {
    if (object.entity.empty() || traitsOf(object).role != ObjectRole::Shape)
        return nullptr;
    const std::vector<const EntityType*> chain = entityTypeChain(project, object.entity);
    const bool converts = !chain.empty() && chain.back()->playsAs != PlaysAs::Nothing &&
                          chain.back()->playsAs != PlaysAs::EntityType;
    return converts ? chain.back() : nullptr;
}

/// The player stands on the bottom edge of the entity's box.
void convertToPlayer(const Project& project, Object& object, const EntityType& type, const Box& box) {
    if (const Player* shared = project.players.find(type.player)) {
        std::visit([&](const auto& kind) { object.body = kind; }, shared->body);
        object.picture = shared->picture ? shared->picture : object.picture;
    } else {
        object.body = Platformer{.size = box.size()};
    }
    const Vec2* size = sizeOf(object);
    object.at = size ? Vec2{box.centre().x - size->x / 2, box.max.y - size->y} : box.centre();
}

void convert(const Project& project, Object& object, const EntityType& type) {
    const Box box = sizeOf(object) ? Box::at(object.at, *sizeOf(object)) : Box::centred(object.at, type.size);
    object.at = box.min;
    switch (type.playsAs) {
    case PlaysAs::Player:
        return convertToPlayer(project, object, type, box);
    case PlaysAs::Agent:
        object.body = Agent{.type = type.agentType, .velocity = {}};
        object.at = box.centre();
        return;
    case PlaysAs::Goal:
        object.body = Goal{.size = box.size()};
        return;
    case PlaysAs::Checkpoint:
        object.body = Checkpoint{.size = box.size()};
        return;
    case PlaysAs::Collectable:
        object.body = Collectable{.size = box.size()};
        return;
    case PlaysAs::Nothing:
    case PlaysAs::EntityType:
        return;
    }
}

} // namespace

std::vector<const EntityType*> entityTypeChain(const Project& project, const EntityTypeId& id) {
    std::vector<const EntityType*> chain;
    for (const EntityType* type = project.entityTypes.find(id); type && std::ranges::count(chain, type) == 0;
         type = type->playsAs == PlaysAs::EntityType ? project.entityTypes.find(type->like) : nullptr)
        chain.push_back(type);
    return chain;
}

const Picture* ownPictureOrIcon(const Project& project, const Object& object) {
    if (object.picture)
        return &*object.picture;
    const EntityType* own = object.entity.empty() ? nullptr : project.entityTypes.find(object.entity);
    if (own && own->icon)
        return &*own->icon;
    if (own && own->playsAs == PlaysAs::EntityType)
        for (const EntityType* type : entityTypeChain(project, object.entity))
            if (type->icon)
                return &*type->icon;
    return nullptr;
}

Object asPlayed(const Project& project, Object object) {
    object = resolved(project, std::move(object));
    if (const EntityType* type = convertingTypeOf(project, object))
        convert(project, object, *type);
    return object;
}

Level asPlayed(const Project& project, const Level& level) {
    Level played = resolved(project, level);
    if (std::ranges::all_of(project.entityTypes, isPlayedAs<PlaysAs::Nothing>))
        return played;
    for (std::size_t layer = 0; layer < played.layers.size(); ++layer) {
        if (!played.layers[layer].as<ObjectLayer>())
            continue;
        SharedList<Object>& objects = played.layers.editAt(layer).as<ObjectLayer>()->objects;
        for (std::size_t index = 0; index < objects.size(); ++index)
            if (const EntityType* type = convertingTypeOf(project, objects[index]))
                convert(project, objects.editAt(index), *type);
    }
    return played;
}

} // namespace diorama
