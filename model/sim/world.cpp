#include "model/sim/world.h"

#include "model/geometry/outline.h"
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

World::World(std::shared_ptr<const Scene> scene) : scene_(std::move(scene)) {
    for (std::size_t index = 0; index < scene_->objects.size(); ++index) {
        const SceneObject& entry = scene_->objects[index];
        const Object& object = *entry.object;
        if (object.as<Platformer>())
            platformers_.push_back({object.at, {}});
        else if (const Car* car = object.as<Car>())
            cars_.push_back({object.at, car->angle});
        else if (const Agent* agent = object.as<Agent>(); agent && entry.species)
            agents_.push_back({{object.at, agent->velocity}, entry.key, *entry.species, index});
    }
    spawnAgents();
    finished_ = reachesGoal();
}

void World::step(Input input) {
    if (finished_)
        return;
    ++tick_;
    // Agents go first, so that they see the players as they were the tick before.
    moveAgents();
    movePlayers(input);
    spawnAgents();
    finished_ = reachesGoal();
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

void World::movePlayers(Input input) {
    const Box bounds = scene_->level->bounds();
    const Edges edges = scene_->level->edges;
    for (std::size_t index = 0; index < platformers_.size(); ++index) {
        PlatformerState& state = platformers_[index];
        const Object& object = *scene_->objects[scene_->platformers[index]].object;
        const Platformer& rules = *object.as<Platformer>();
        stepPlatformer(state, rules, input, scene_->tiles);
        if (scene_->tiles.overlaps(Box::at(state.position, rules.size), Collision::Hazard))
            state = {object.at, {}, false, state.jumpWasDown};
    }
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
        if (spawn.every == 0 ? tick_ != 0 : tick_ % spawn.every != 0)
            continue;
        const int first = spawn.every == 0 ? 1 : tick_ / spawn.every + 1;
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

bool World::reachesGoal() const {
    const auto anyGoal = [&](const Box& near, const auto& isReached) {
        return std::ranges::any_of(scene_->goals.candidates(near), [&](std::size_t index) {
            const Object& goal = *scene_->objects[index].object;
            return isReached(Box::at(goal.at, goal.as<Goal>()->size));
        });
    };
    for (std::size_t index = 0; index < platformers_.size(); ++index) {
        const Vec2 size = scene_->objects[scene_->platformers[index]].object->as<Platformer>()->size;
        const Box body = Box::at(platformers_[index].position, size);
        if (anyGoal(body, [&](const Box& goal) { return goal.overlaps(body); }))
            return true;
    }
    return std::ranges::any_of(cars_, [&](const CarState& car) {
        return anyGoal({car.position, car.position}, [&](const Box& goal) { return goal.contains(car.position); });
    });
}

Motion World::motionOf(std::size_t object) const {
    const SceneObject& entry = scene_->objects[object];
    if (!entry.state)
        return {aimPoint(*entry.object), {}};
    if (const Platformer* rules = entry.object->as<Platformer>())
        return {platformers_[*entry.state].position + rules->size / 2, platformers_[*entry.state].velocity};
    if (entry.object->as<Car>())
        return {cars_[*entry.state].position, cars_[*entry.state].velocity()};
    return agents_[*entry.state].motion;
}

StateHash World::hash() const {
    const auto start = [](std::uint64_t key, Vec2 position) {
        return Hasher().word(key).number(position.x).number(position.y);
    };
    // A sum, so that the order of objects does not matter.
    std::uint64_t bodies = 0;
    for (std::size_t index = 0; index < platformers_.size(); ++index) {
        const PlatformerState& state = platformers_[index];
        bodies += start(scene_->objects[scene_->platformers[index]].key, state.position)
                      .number(state.velocity.x)
                      .number(state.velocity.y)
                      .word(state.onGround ? 1 : 0)
                      .word(state.jumpWasDown ? 1 : 0)
                      .value();
    }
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
    return StateHash{
        Hasher().word(static_cast<std::uint64_t>(tick_)).word(finished_ ? 1 : 0).word(bodies).value()};
}

} // namespace diorama
