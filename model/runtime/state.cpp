#include "model/core/overloaded.h"
#include "model/project/objects/object_parts.h"
#include "model/runtime/internals.h"

namespace diorama {

namespace {

runtime::Value publicValue(double value) {
    return value;
}
runtime::Value publicValue(const std::string& value) {
    return value;
}
runtime::Value publicValue(Flag value) {
    return value.on;
}
runtime::Value publicValue(Color value) {
    return toPublic(value);
}
runtime::Value publicValue(Vec2 value) {
    return toPublic(value);
}
runtime::Value publicValue(const ImagePath& value) {
    return value.text;
}
runtime::Value publicValue(const ObjectId& value) {
    return value.text();
}

std::vector<runtime::Property> publicProperties(const Properties& properties) {
    std::vector<runtime::Property> all;
    for (const Property& property : properties) {
        all.push_back({property.id.text(), {}, property.isList});
        std::visit(
            [&]<class Content>(const Content& content) {
                using Item = decltype(Content::value);
                for (const Item& item : property.isList ? content.values : std::vector{content.value})
                    all.back().values.push_back(publicValue(item));
            },
            property.content);
    }
    return all;
}

void setAgentState(runtime::Object& result, const World& world, const AgentState& agent) {
    const AgentType& type = *world.scene().species[agent.species].type;
    result.type = Schema<Agent>::key;
    result.agentType = type.id.text();
    result.at = toPublic(agent.motion.position);
    result.size = {2 * type.radius, 2 * type.radius};
    result.velocity = toPublic(agent.motion.velocity);
    result.angle = angleOf(agent.facing);
}

runtime::Object publicObject(const World& world, EntityId entity) {
    runtime::Object result;
    result.id = world.nameOf(entity);
    const AgentState* agent = world.agentOf(entity);
    // An agent that an area has spawned has no object of its own.
    if (agent && world.scene().entry(agent->origin).area) {
        setAgentState(result, world, *agent);
        return result;
    }
    const Object object = currentObjectOf(world.state(), entity);
    result.name = object.name;
    result.type = kindKey(object.body);
    result.entity = object.entity.text();
    result.at = toPublic(object.at);
    result.size = toPublic(drawnSizeOf(object));
    result.velocity = toPublic(world.motionOf(entity).velocity);
    const CarState* car = findComponent(world.cars(), entity);
    result.angle = car ? car->angle : angleOfObject(object) ? *angleOfObject(object) : 0;
    result.properties =
        publicProperties(withDefaults(object.properties, world.scene().project.entityTypes.find(object.entity)));
    if (pointsOf(object) && traitsOf(object).path != PathKind::Route)
        for (const Vec2 point : *pointsOf(object))
            result.points.push_back(toPublic(frameOf(object).map(point)));
    if (agent)
        setAgentState(result, world, *agent);
    return result;
}

std::optional<AnimatedRig> rigNamed(const World& world, const std::string& name) {
    for (const AnimationState& animation : world.state().active.animations)
        if (world.nameOf(animation.entity) == name)
            return world.rigOf(animation.entity);
    return std::nullopt;
}

/// Returns nothing for the events that only the simulation's own rules read.
std::optional<runtime::Event::Kind> publicKind(Event::Kind kind) {
    using Public = runtime::Event::Kind;
    switch (kind) {
    case Event::Kind::Spawned:
        return Public::Spawned;
    case Event::Kind::Caught:
        return Public::Caught;
    case Event::Kind::Arrived:
        return Public::Arrived;
    case Event::Kind::Jumped:
        return Public::Jumped;
    case Event::Kind::Died:
        return Public::Died;
    case Event::Kind::Collected:
        return Public::Collected;
    case Event::Kind::Checkpoint:
        return Public::Checkpoint;
    case Event::Kind::Lap:
        return Public::Lap;
    case Event::Kind::Finished:
        return Public::Finished;
    case Event::Kind::Clip:
        return Public::Clip;
    case Event::Kind::Touch:
    case Event::Kind::Contact:
    case Event::Kind::Cleared:
    case Event::Kind::Respawned:
    case Event::Kind::Hurt:
    case Event::Kind::Defeated:
    case Event::Kind::Teleported:
    case Event::Kind::Lost:
    case Event::Kind::WaveCleared:
    case Event::Kind::RuleRan:
        break;
    }
    return std::nullopt;
}

runtime::Collision publicCollision(Collision collision) {
    switch (collision) {
    case Collision::Solid:
        return runtime::Collision::Solid;
    case Collision::OneWay:
        return runtime::Collision::OneWay;
    case Collision::Hazard:
        return runtime::Collision::Hazard;
    case Collision::SlopeUp:
        return runtime::Collision::SlopeUp;
    case Collision::SlopeDown:
        return runtime::Collision::SlopeDown;
    case Collision::LowUp:
        return runtime::Collision::LowUp;
    case Collision::HighUp:
        return runtime::Collision::HighUp;
    case Collision::HighDown:
        return runtime::Collision::HighDown;
    case Collision::LowDown:
        return runtime::Collision::LowDown;
    case Collision::None:
    case Collision::Ladder:
        break;
    }
    return runtime::Collision::None;
}

runtime::Layer::Kind publicKind(const LayerContent& content) {
    using Public = runtime::Layer::Kind;
    return std::visit(Overloaded{[](const TileLayer&) { return Public::Tiles; },
                                 [](const ObjectLayer&) { return Public::Objects; },
                                 [](const ImageLayer&) { return Public::Image; },
                                 [](const GroupLayer&) { return Public::Group; }},
                      content);
}

} // namespace

std::vector<runtime::Event> runtime::Game::events() const {
    const World& world = run_->world();
    std::vector<Event> all;
    for (const diorama::Event& event : world.events()) {
        const std::optional<Event::Kind> kind = publicKind(event.kind);
        const std::optional<EntityId> named = kind == Event::Kind::Clip ? event.subject : reachedTrigger(event);
        // A spawned collectable is gone once it has been collected, and so has no name any more.
        const bool hasName = named && (isPlaced(*named) || exists(world.state(), *named));
        if (kind)
            all.push_back(
                {*kind, toPublic(event.at), hasName ? world.nameOf(*named) : "", std::string(event.name)});
    }
    return all;
}

runtime::Level runtime::Game::level() const {
    const diorama::Level& level = *run_->world().scene().level;
    Level result{level.id.text(),
                 toPublic(level.size),
                 toPublic(level.tileSize),
                 toPublic(level.background),
                 {},
                 publicProperties(level.properties)};
    for (const diorama::Layer& layer : level.layers)
        result.layers.push_back({layer.id.text(), publicKind(layer.content), layer.visible, layer.opacity,
                                 toPublic(layer.offset), toPublic(layer.parallax),
                                 publicProperties(layer.properties)});
    return result;
}

std::optional<runtime::Tile> runtime::Game::tileAt(const std::string& layer, int column, int row) const {
    const Scene& scene = run_->world().scene();
    const diorama::Layer* found = run_->world().level().layers.find(LayerId(layer));
    const TileLayer* tiles = found ? found->as<TileLayer>() : nullptr;
    const Cell cell = tiles ? tiles->cells.at({column, row}) : Cell();
    if (cell.empty())
        return std::nullopt;
    const TilesetId& id = tiles->tilesets.at(cell.slot());
    const Tileset* tileset = scene.project.tilesets.find(id);
    const diorama::Tile* entry = tileset ? tileset->tiles.find(cell.tile()) : nullptr;
    const Flips flips = cell.flips();
    return Tile{id.text(),
                cell.tile(),
                flips.horizontal,
                flips.vertical,
                flips.diagonal,
                entry ? publicCollision(entry->collision) : Collision::None,
                publicProperties(entry ? entry->properties : Properties())};
}

std::vector<runtime::Object> runtime::Game::objects() const {
    const World& world = run_->world();
    std::vector<Object> all;
    for (const EntityId entity : presentEntities(world.state()))
        all.push_back(publicObject(world, entity));
    return all;
}

std::vector<runtime::Bone> runtime::Game::bones(const std::string& object) const {
    const std::optional<AnimatedRig> animatedRig = rigNamed(run_->world(), object);
    std::vector<Bone> all;
    for (const BonePose& pose : animatedRig ? animatedRig->pose().bones : std::vector<BonePose>())
        all.push_back({animatedRig->rig().bones[all.size()].id.text(), toPublic(pose.frame.origin), pose.angle(),
                       toPublic(pose.frame.xAxis), toPublic(pose.frame.yAxis)});
    return all;
}

} // namespace diorama
