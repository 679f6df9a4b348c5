#include "model/geometry/wearing.h"
#include "model/project/object_parts.h"
#include "model/sim/world.h"

namespace diorama {

// The part of the world's step that moves rigs.

namespace {

Conduct conductOf(Vec2 foothold, Vec2 velocity) {
    constexpr double slowest = 0.05;
    if (length(velocity) < slowest)
        return {foothold, Activity::Idle, std::nullopt};
    return {foothold, Activity::Run, angleOf(velocity)};
}

Conduct conductOf(const AgentState& agent, const AgentType& type) {
    const Vec2 velocity = agent.motion.velocity;
    Conduct conduct = conductOf(agent.motion.position, walks(type) ? Vec2{velocity.x, 0} : velocity);
    if (walks(type) && velocity.y != 0)
        conduct.activity = velocity.y < 0 ? Activity::Jump : Activity::Fall;
    if (!conduct.heading && agent.facing != Vec2{1, 0})
        conduct.heading = angleOf(agent.facing);
    return conduct;
}

} // namespace

std::optional<double> World::groundBelow(Vec2 from, double depth) const {
    constexpr Vec2 probe{0.001, 0.001};
    std::optional<double> ground;
    if (!scene_->tiles.overlaps(Box::at(from, probe), Collision::Solid))
        if (const Sweep fall = scene_->tiles.sweep(from, probe, Axis::Y, depth); fall.cutShort)
            ground = fall.position + probe.y;
    for (std::size_t platform = 0; platform < scene_->platforms.size(); ++platform) {
        const Box box = boxOfPlatform(platform, levelTick_);
        if (from.x >= box.min.x && from.x < box.max.x && box.min.y >= from.y &&
            box.min.y <= ground.value_or(from.y + depth))
            ground = box.min.y;
    }
    return ground;
}

std::optional<Vec2> World::nearestPlayer(Vec2 to, std::size_t otherThan) const {
    std::optional<Vec2> nearest;
    for (const std::vector<std::size_t>* players : {&scene_->bodies, &scene_->cars})
        for (const std::size_t player : *players)
            if (const Vec2 at = motionOf(player).position;
                player != otherThan && (!nearest || distance(at, to) < distance(*nearest, to)))
                nearest = at;
    return nearest;
}

Conduct World::conductOfObject(std::size_t index) const {
    const SceneObject& entry = scene_->objects[index];
    const Object& object = *entry.object;
    if (!entry.state)
        return {object.at, Activity::Idle, headingOf(object)};
    if (object.as<Car>()) {
        const CarState& car = cars_[*entry.state];
        return {car.position, car.speed > 0 ? Activity::Run : Activity::Idle, car.angle};
    }
    const BodyState& body = bodies_[*entry.state];
    const Vec2 feet = body.position + footholdOf(object);
    if (!object.as<Platformer>())
        return conductOf(feet, body.velocity);
    Conduct conduct = conductOf(feet, {body.velocity.x, 0});
    // On a slope the box rests on a corner, with its middle in the air.
    if (body.onGround)
        conduct.foothold.y = groundBelow(feet - Vec2{0, 0.5}, footholdOf(object).x + 1).value_or(feet.y);
    if (!body.onGround && levelTick_ > 0)
        conduct.activity = body.velocity.y < 0 ? Activity::Jump : Activity::Fall;
    return conduct;
}

void World::moveActors(Actors which) {
    const auto move = [&](Actor& actor, const Costume& costume, const Conduct& conduct, std::size_t object,
                          Vec2 velocity) {
        actor.step(costume, conduct,
                   {.player = nearestPlayer(conduct.foothold, object),
                    .velocity = velocity,
                    .ground = [this](Vec2 from, double depth) { return groundBelow(from, depth); }});
    };
    for (const auto& [object, costume] : scene_->costumes)
        if (which == Actors::All || !actors_.contains(object))
            move(actors_[object], costume, conductOfObject(object), object, motionOf(object).velocity);
    if (std::ranges::none_of(scene_->species, [](const Species& species) { return species.costume.has_value(); }))
        return;
    for (AgentState& agent : agents_)
        if (const Species& species = scene_->species[agent.species];
            species.costume && (which == Actors::All || agent.actor.isBlank()))
            move(agent.actor.edit(), *species.costume, conductOf(agent, *species.type), agent.origin,
                 agent.motion.velocity);
}

std::optional<WornRig> World::rigOf(const AgentState& agent) const {
    const std::optional<Costume>& costume = scene_->species[agent.species].costume;
    return costume ? std::optional(WornRig{*costume, *agent.actor}) : std::nullopt;
}

std::optional<WornRig> World::rigOf(std::size_t object) const {
    if (const AgentState* agent = agentOf(object))
        return rigOf(*agent);
    const auto found = actors_.find(object);
    return found == actors_.end() ? std::nullopt
                                  : std::optional(WornRig{scene_->costumes.at(object), found->second});
}

std::string World::nameOf(const AgentState& agent) const {
    return objectAt(agent.origin).id.text() +
           (agent.spawnNumber > 0 ? '#' + std::to_string(agent.spawnNumber) : "");
}

std::vector<RigEvent> World::events() const {
    std::vector<RigEvent> all;
    for (const auto& [object, actor] : actors_)
        for (const std::string& name : actor.events(scene_->costumes.at(object)))
            all.push_back({objectAt(object).id.text(), name});
    for (const AgentState& agent : agents_)
        if (const std::optional<WornRig> worn = rigOf(agent))
            for (const std::string& name : worn->actor.events(worn->costume))
                all.push_back({nameOf(agent), name});
    return all;
}

} // namespace diorama
