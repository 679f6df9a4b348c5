#include "model/sim/world.h"

#include "model/geometry/outline.h"
#include "model/project/object_parts.h"
#include "model/sim/steering.h"

namespace diorama {
namespace {

/// A point that has left `room` on one side comes in on the other.
Vec2 wrappedInto(const Box& room, Vec2 point) {
    const auto wrap = [](double value, double low, double high) {
        return value > high ? low : value < low ? high : value;
    };
    return {wrap(point.x, room.min.x, room.max.x), wrap(point.y, room.min.y, room.max.y)};
}

} // namespace

World::World(std::shared_ptr<const Scene> scene) {
    enter(std::move(scene));
    meetTriggers({});
    moveActors();
}

void World::enter(std::shared_ptr<const Scene> scene) {
    scene_ = std::move(scene);
    levelTick_ = 0;
    bodies_.clear();
    cars_.clear();
    agents_.clear();
    actors_.clear();
    for (std::size_t index = 0; index < scene_->objects.size(); ++index) {
        const SceneObject& entry = scene_->objects[index];
        const Object& object = *entry.object;
        if (object.as<Platformer>() || object.as<TopDown>())
            bodies_.push_back({object.at, {}});
        else if (const Car* car = object.as<Car>())
            cars_.push_back({object.at, car->angle});
        else if (const Agent* agent = object.as<Agent>(); agent && entry.species)
            agents_.push_back({{object.at, agent->velocity}, entry.key, *entry.species, index});
    }
    spawnAgents();
}

void World::step(Input input) {
    if (finished_)
        return;
    ++tick_;
    ++levelTick_;
    // Agents go first, so that they see the players as they were the tick before.
    moveAgents();
    moveBodies(input);
    moveCars(input);
    spawnAgents();
    meetTriggers(input);
    moveActors();
}

void World::moveAgents() {
    const std::vector<Vec2> forces = steeringForces(*this);
    const Box bounds = scene_->level->bounds();
    const bool wraps = scene_->level->edges == Edges::Wrap;
    for (std::size_t index = 0; index < agents_.size(); ++index) {
        Motion& motion = agents_[index].motion;
        const AgentType& type = *scene_->species[agents_[index].species].type;
        motion.velocity = limited(motion.velocity + forces[index], type.maxSpeed);
        if (wraps)
            motion.position = wrappedInto(bounds.grown(type.radius), motion.position);
        motion.position = motion.position + motion.velocity;
    }
}

void World::moveCars(Input input) {
    const Box bounds = scene_->level->bounds();
    const Edges edges = scene_->level->edges;

    for (std::size_t index = 0; index < cars_.size(); ++index) {
        CarState& state = cars_[index];
        stepCar(state, *scene_->objects[scene_->cars[index]].object->as<Car>(), input);
        if (edges == Edges::Solid)
            state.position = bounds.clamp(state.position);
        else if (edges == Edges::Wrap)
            state.position = wrappedInto(bounds, state.position);
    }
}

void World::spawnAgents() {
    for (const Spawner& spawner : scene_->spawners) {
        const Spawn& spawn = *spawner.spawn;
        if (spawn.every == 0 ? levelTick_ != 0 : levelTick_ % spawn.every != 0)
            continue;
        const int first = spawn.every == 0 ? 1 : levelTick_ / spawn.every + 1;
        const int last = spawn.every == 0 ? spawn.count : std::min(first, spawn.count);
        for (int number = first; number <= last && agents_.size() < limits::agents; ++number) {
            const std::uint64_t key = Hasher()
                                          .word(scene_->objects[spawner.object].key)
                                          .word(static_cast<std::uint64_t>(number))
                                          .value();
            agents_.push_back({{spawner.field.point(number), {}}, key, spawner.species, spawner.object, number});
        }
    }
}

Motion World::motionOf(std::size_t object) const {
    const SceneObject& entry = scene_->objects[object];
    if (!entry.state)
        return {aimPoint(*entry.object), {}};
    if (entry.object->as<Platform>()) {
        const Vec2 now = boxOfPlatform(*entry.state, levelTick_).centre();
        return {now, now - boxOfPlatform(*entry.state, std::max(0, levelTick_ - 1)).centre()};
    }
    if (const Vec2* size = sizeOf(*entry.object))
        return {bodies_[*entry.state].position + *size / 2, bodies_[*entry.state].velocity};
    if (entry.object->as<Car>())
        return {cars_[*entry.state].position, cars_[*entry.state].velocity()};
    return agents_[*entry.state].motion;
}

std::uint64_t World::hashOfBody(std::size_t body) const {
    const BodyState& state = bodies_[body];
    Hasher hasher;
    hasher.word(scene_->objects[scene_->bodies[body]].key)
        .number(state.position.x)
        .number(state.position.y)
        .number(state.velocity.x)
        .number(state.velocity.y)
        .word(state.onGround ? 1 : 0)
        .word(state.jumpWasDown ? 1 : 0);
    if (state.coyoteLeft > 0 || state.bufferLeft > 0 || state.extraJumpsUsed > 0 || state.mayCutJump)
        hasher.number(state.coyoteLeft)
            .number(state.bufferLeft)
            .number(state.extraJumpsUsed)
            .word(state.mayCutJump ? 1 : 0);
    if (state.platform)
        hasher.word(scene_->objects[scene_->platforms[*state.platform].object].key);
    if (state.respawn)
        hasher.number(state.respawn->x).number(state.respawn->y);
    return hasher.value();
}

StateHash World::hash() const {
    const auto start = [](std::uint64_t key, Vec2 position) {
        return Hasher().word(key).number(position.x).number(position.y);
    };
    // A sum, so that the order of objects does not matter.
    std::uint64_t bodies = 0;
    for (std::size_t index = 0; index < bodies_.size(); ++index)
        bodies += hashOfBody(index);
    for (std::size_t index = 0; index < cars_.size(); ++index) {
        const CarState& state = cars_[index];
        bodies += start(scene_->objects[scene_->cars[index]].key, state.position)
                      .number(state.angle)
                      .number(state.speed)
                      .value();
    }
    for (const AgentState& agent : agents_)
        bodies += start(agent.key, agent.motion.position)
                      .number(agent.motion.velocity.x)
                      .number(agent.motion.velocity.y)
                      .value();
    Hasher hasher;
    hasher.word(static_cast<std::uint64_t>(tick_)).word(finished_ ? 1 : 0).word(bodies);
    for (const std::uint64_t key : collected_)
        hasher.word(key);
    if (score_ != 0)
        hasher.word(static_cast<std::uint64_t>(score_));
    if (hasLeftFirstLevel_)
        hasher.text(scene_->level->id.text()).number(levelTick_);
    if (atDoor_)
        hasher.word(1);
    return StateHash{hasher.value()};
}

} // namespace diorama
