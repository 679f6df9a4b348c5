#include "model/core/overloaded.h"
#include "model/project/objects/object_parts.h"
#include "model/project/objects/plays_as.h"
#include "model/project/tiles/tile_properties.h"
#include "model/runtime/internals.h"
#include "model/sim/state/rule_queries.h"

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

/// Returns an entity's fields with the values that rules have given them.
std::vector<runtime::Property> currentProperties(const World& world, EntityId entity, const Object& object) {
    Properties fields = object.properties;
    for (const EntityType* type : entityTypeChain(world.scene().project, object.entity))
        fields = withDefaults(fields, type);
    std::vector<runtime::Property> all = publicProperties(fields);
    for (runtime::Property& property : all) {
        const std::optional<double> value =
            property.isList ? std::nullopt : fieldValue(world.state(), entity, nameKeyOf(property.name));
        if (value && std::holds_alternative<double>(property.values.at(0)))
            property.values[0] = *value;
        if (value && std::holds_alternative<bool>(property.values.at(0)))
            property.values[0] = *value != 0;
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
    result.properties = currentProperties(world, entity, object);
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
    case Event::Kind::Hurt:
        return Public::Hurt;
    case Event::Kind::Defeated:
        return Public::Defeated;
    case Event::Kind::Teleported:
        return Public::Teleported;
    case Event::Kind::Lost:
        return Public::Lost;
    case Event::Kind::WaveCleared:
        return Public::WaveCleared;
    case Event::Kind::Touch:
    case Event::Kind::Contact:
    case Event::Kind::Cleared:
    case Event::Kind::Respawned:
    case Event::Kind::ClipEnded:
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
    case Collision::Ladder:
        return runtime::Collision::Ladder;
    case Collision::None:
        break;
    }
    return runtime::Collision::None;
}

/// Something spawned has no name any more once it is gone, such as a collectable that has been collected.
std::string nameIfKnown(const World& world, std::optional<EntityId> entity) {
    return entity && (isPlaced(*entity) || exists(world.state(), *entity)) ? world.nameOf(*entity) : "";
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
        if (kind == Event::Kind::WaveCleared && !world.scene().rules.events.has(When::WaveCleared))
            continue;
        const bool namesSubject = kind == Event::Kind::Clip || kind == Event::Kind::Hurt ||
                                  kind == Event::Kind::Defeated || kind == Event::Kind::Teleported ||
                                  kind == Event::Kind::WaveCleared;
        const std::optional<EntityId> named =
            namesSubject && event.subject != noEntity ? event.subject : reachedTrigger(event);
        if (kind)
            all.push_back({*kind, toPublic(event.at), nameIfKnown(world, named), std::string(event.name)});
    }
    return all;
}

std::vector<runtime::ClipEvent> runtime::Game::clipEvents() const {
    const World& world = run_->world();
    std::vector<ClipEvent> all;
    for (const diorama::Event& event : world.events())
        if (event.kind == diorama::Event::Kind::Clip)
            all.push_back({nameIfKnown(world, event.subject), std::string(event.name), event.value});
    return all;
}

runtime::Level runtime::Game::level() const {
    const diorama::Level& level = run_->world().plainLevel();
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
    const diorama::Layer* found = run_->world().plainLevel().layers.find(LayerId(layer));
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
                publicProperties(entry ? exportedPropertiesOf(*entry) : Properties())};
}

std::vector<runtime::Object> runtime::Game::objects() const {
    const World& world = run_->world();
    std::vector<Object> all;
    for (const EntityId entity : presentEntities(world.state()))
        all.push_back(publicObject(world, entity));
    return all;
}

std::vector<runtime::Variable> runtime::Game::variables() const {
    const World& world = run_->world();
    std::vector<Variable> all;
    for (const diorama::Variable& variable : world.scene().project.variables)
        all.push_back({variable.id.text(), variableValue(world.state(), variable)});
    return all;
}

std::optional<runtime::Health> runtime::Game::health(const std::string& object) const {
    const World& world = run_->world();
    for (const EntityId entity : presentEntities(world.state()))
        if (const int full = profileOf(world.state(), entity).health.points;
            full > 0 && world.nameOf(entity) == object)
            return Health{healthOf(world.state(), entity), static_cast<double>(full)};
    return std::nullopt;
}

std::string runtime::Game::message() const {
    const ScreenEffects& effects = *run_->world().state().screenEffects;
    return tick() < effects.messageEnd ? effects.message : std::string();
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
