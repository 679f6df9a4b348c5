#pragma once

#include "model/core/thread_pool.h"
#include "model/sim/scene/geometry.h"
#include "model/sim/scene/platforms.h"
#include "model/sim/scene/scene_agents.h"

#include <deque>

namespace diorama {

/// One of a level's objects, with the ids that it refers to replaced by indices and pointers. During play, each
/// object is a "placed" entity (see `EntityId`).
struct SceneObject {
    const Object* object = nullptr;
    /// The hash of the object's id. It identifies the object in state hashes, and breaks ties (see `keyOf`).
    std::uint64_t key = 0;
    /// The object's size if it is anchored at its top-left corner, and zero otherwise.
    Vec2 size{};
    /// The point that agents steer towards or away from, while the object is at its original position.
    Vec2 centre{};
    /// For an agent whose type exists: the index of that type in `Scene::species`.
    std::optional<std::size_t> species{};
    /// For an area whose polygon is valid: its index in `Scene::areas`.
    std::optional<std::size_t> area{};
    /// For a moving platform: its index in `Scene::platformRoutes`.
    std::optional<std::size_t> platformRoute{};
    /// The area that the behaviour "Stay in area" uses for this object. For an area, it is the area itself. For an
    /// agent, it is the smallest area around the agent's start.
    std::optional<EntityId> home{};
    /// For an agent: the first area of its route, if `Agent::route` names one.
    std::optional<EntityId> firstArea{};
    /// The rig that the object shows. The agents that an area spawns have that of their `Species`.
    std::shared_ptr<const BoundRig> boundRig{};
    /// A prototype is not in the level, and is never present. It is the origin of the entities that rules spawn of
    /// one type.
    bool isPrototype = false;
    const Profile* profile = &blankProfile();
    /// The upright box around the object at its original position. It is set only if `SceneRules::isUsed` is.
    Box bounds{};
};

/// The options that stay the same through a whole run (one play, from start to end), even when a door leads to
/// another level or the user edits the project.
struct RunOptions {
    /// The version of the simulation's rules. A replay keeps the version that it was recorded with, so code that
    /// corrects a rule must keep the old rule for lower versions.
    int simulation = simulationVersion;
    /// Whether rigs are posed for drawing. That never affects the simulation, so a run that is not shown can turn
    /// this off.
    bool posesRigs = true;
    /// The threads that steer large crowds. The number of threads never changes the result. The pool must outlive
    /// the run.
    ThreadPool* threads = &ThreadPool::serial();
};

/// A level as the designer made it, prepared for play. A scene never changes. Everything that changes during play
/// is in the `State`. References to missing things are left out, so any project that loads can be played.
struct Scene {
    /// Keeps alive everything that the pointers in the scene point to.
    Project project;
    Seed seed{};
    RunOptions options;
    /// The level, with its layer groups, shared player settings and layer offsets applied (see `asPlayed`).
    Shared<Level> level;
    /// The geometry at the start of the level. The simulation must use `State::geometry` instead, which includes
    /// later changes.
    Geometry geometry;

    GeometryCache changedGeometries;
    /// The levels that a player can walk into from this one.
    std::vector<Neighbour> neighbours;
    /// The objects for `SceneObject::isPrototype`.
    SharedList<Object> prototypes;
    /// The level's objects, from back to front, and then the prototypes. An object's index is its `EntityId`.
    std::vector<SceneObject> objects;
    /// The project's agent types, prepared for play.
    std::vector<Species> species;
    /// The areas whose polygons are valid.
    std::vector<SceneArea> areas;
    std::vector<PlatformRoute> platformRoutes;
    std::vector<EntityId> obstacles;
    /// Finds the triggers (goals, checkpoints, collectables and doors) at their original positions. Their owners
    /// are indices into `objects`.
    BoxList triggers;
    SceneRules rules;
    /// Holds the profiles that objects and species point to.
    std::deque<Profile> profiles;
    /// The gates that a lap must pass, in order. Each gate is one `Checkpoint::order` value above 0, so
    /// checkpoints with the same order form one gate.
    std::vector<int> gates;
    /// The y coordinate of the level's lowest content. There is no tile, trigger or platform below it.
    double lowest = 0;
    bool hasContactRules = false;

    /// The hash of the level's id. Copy it and add more values to make a hash that is specific to this level.
    Hasher levelHasher;
    /// The player that came in through a door. It is used only if the level has no player of its own.
    std::optional<Object> enteringPlayer;
    /// A hash of the settings of `enteringPlayer`, or 0 if that player is not used.
    std::uint64_t enteringPlayerKey = 0;

    const SceneObject& entry(EntityId placed) const {
        DIORAMA_ASSERT(objectIndexOf(placed) < objects.size());
        return objects[objectIndexOf(placed)];
    }

    /// Returns the entity whose `SceneObject::key` this is.
    std::optional<EntityId> placedWithKey(std::uint64_t key) const;

    bool isEnteringPlayer(EntityId placed) const {
        return enteringPlayerKey != 0 && objectIndexOf(placed) + 1 + prototypes.size() == objects.size();
    }

    /// Returns the neighbouring level that a point outside this level lies in, or null if there is none.
    const Neighbour* neighbourAt(Vec2 point) const {
        for (const Neighbour& neighbour : neighbours)
            if (neighbour.bounds.contains(point) && !level->bounds().contains(point))
                return &neighbour;
        return nullptr;
    }

    /// Returns an area's entry in `areas`. The entity must be one of the level's own areas, not a spawned copy,
    /// and its polygon must be valid.
    const SceneArea& areaOf(EntityId placed) const { return areas[entry(placed).area.value()]; }
};

/// Prepares a level for play. If the level has no player of its own, `enteringPlayer` is added to it.
std::shared_ptr<const Scene> compile(const Project& project, const Level& level, Seed seed,
                                     const RunOptions& options = {},
                                     const std::optional<Object>& enteringPlayer = {});

} // namespace diorama
