#pragma once

#include "model/geometry/collision_map.h"
#include "model/geometry/shape_index.h"
#include "model/geometry/spawn_field.h"
#include "model/sim/actor.h"
#include "model/sim/platforms.h"

#include <map>

namespace diorama {

/// One of a level's objects, with its references resolved.
struct SceneObject {
    const Object* object = nullptr;
    /// Stands for the id in hashes and ties, so that the order of objects does not matter.
    std::uint64_t key = 0;
    /// Its place among the world's bodies, cars or agents, or the scene's platforms. Empty for what has no state.
    std::optional<std::size_t> state;
    /// The type of an agent, or of an area's spawns.
    std::optional<std::size_t> species;
};

struct SceneBehavior {
    const Behavior* behavior = nullptr;
    /// Among the scene's objects.
    std::optional<std::size_t> target;
    /// Among the scene's species.
    std::optional<std::size_t> nearest;
};

struct Species {
    const AgentType* type = nullptr;
    std::vector<SceneBehavior> behaviors;
    std::optional<Costume> costume{};
};

struct Spawner {
    std::size_t object = 0;
    std::size_t species = 0;
    const Spawn* spawn = nullptr;
    SpawnField field;
};

struct ScenePlatform {
    std::size_t object = 0;
    PlatformRoute route;
};

/// What never changes during a run in one level. Dangling references are left out, so any project that loads can
/// be played.
struct Scene {
    /// Keeps alive all that the pointers here point to.
    Project project;
    Seed seed{};
    /// With its groups and shared settings resolved.
    Shared<Level> level;
    CollisionMap tiles;
    /// From back to front.
    std::vector<SceneObject> objects;
    std::vector<Species> species;
    std::vector<Spawner> spawners;
    /// These hold indices of `objects`.
    std::vector<std::size_t> bodies;
    std::vector<std::size_t> cars;
    std::vector<ScenePlatform> platforms;
    /// Of props and players, by object.
    std::map<std::size_t, Costume> costumes;
    /// Goals, checkpoints, collectables and doors.
    ShapeIndex triggers;
};

/// `visitor` is a player that comes in by a door; it is added if the level has no player of its own.
std::shared_ptr<const Scene> compile(const Project& project, const Level& level, Seed seed,
                                     const Object* visitor = nullptr);

} // namespace diorama
