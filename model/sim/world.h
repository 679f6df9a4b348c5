#pragma once

#include "model/sim/state/rule_queries.h"

namespace diorama {

/// An entity's rig together with its current animation. It is valid until the world changes.
struct AnimatedRig {
    const BoundRig& boundRig;
    const Animator& animator;

    const Rig& rig() const { return boundRig.armature->rig(); }
    Pose pose() const { return animator.pose(boundRig); }
};

/// One run of the simulation, from tick 0 until it is won or lost. Play mode, ghosts, the command-line tools,
/// exported games and the solver (which searches for a way to finish a level) all use this class. A copy is a
/// snapshot that can be stepped on its own.
///
/// An *object* is what the designer placed in the level. An *entity* is one thing in a run: either a placed
/// object, or something that was spawned. The `Scene` holds the level as it was designed, and the `State` holds
/// all that the run has changed.
///
/// This class only holds the `State` and keeps it valid. Free functions in the folders `systems` and `rules` do
/// the work, in the order that `systems/step.cpp` shows.
class World {
public:
    /// Starts a run at tick 0. If `playersAt` is given, each player starts with its centre at that point.
    /// A platformer or top-down player that would be inside a wall is moved to a free position nearby.
    explicit World(std::shared_ptr<const Scene> scene, std::optional<Vec2> playersAt = {});

    /// Advances by one tick. Does nothing once the run is over.
    void step(Input input);
    /// Continues the run in an edited project. If the user dragged an object, its entity moves by the same offset.
    /// Does nothing if the project no longer has the current level.
    void applyLiveEdit(const Project& project);

    // The next five functions change the run between two steps. Replays do not record these changes.

    /// Spawns a copy of a placed object. Returns nothing if the object is an agent, and the run already has the
    /// maximum number of agents (`limits::agents`).
    std::optional<EntityId> spawnCopy(EntityId placed, Vec2 at);
    void move(EntityId entity, Vec2 at);
    /// An entity that is switched off keeps its state, but is not drawn and takes no part in the run.
    void setSwitchedOn(EntityId entity, bool isOn);
    void remove(EntityId entity);
    /// Returns false, and changes nothing, if the level has no such layer, cell or tileset.
    bool changeTile(const TileChange& change);

    const State& state() const { return state_; }
    const Scene& scene() const { return *state_.scene; }
    /// Returns the current level, with any tiles that have changed during the run.
    const Level& level() const { return *geometry().level; }
    /// Works like `level`, but the auto-layers follow the tiles that rules have changed.
    const Level& shownLevel() const;
    /// Works like `shownLevel`, but has plain layers in place of the auto-layers.
    const Level& plainLevel() const;
    const Geometry& geometry() const { return state_.geometry(); }
    int simulationVersion() const { return scene().options.simulation; }

    // The struct `Progress` describes the values below.
    int tick() const { return state_.progress.tick; }
    int levelTick() const { return state_.progress.levelTick; }
    std::int64_t score() const { return state_.progress.score; }
    /// Returns the number of agents that contact rules have removed.
    std::int64_t caught() const { return state_.progress.caught; }
    /// Returns the number of agents that were counted at the end of a route.
    std::int64_t arrived() const { return state_.progress.arrived; }
    int respawns() const { return state_.progress.respawns; }
    int lap() const { return state_.progress.lap; }
    /// Returns how many gates (checkpoints that must be passed in order) have been passed in this lap.
    std::size_t gatesPassed() const { return state_.progress.gatesPassed; }
    /// Returns true if the run has been won.
    bool finished() const { return state_.progress.finished; }
    /// A run that is both won and lost in the same tick counts as won.
    bool lost() const { return state_.progress.lost && !finished(); }
    /// Returns the rule that has stopped the run by calling others without end, if one has.
    const std::optional<RuleFault>& fault() const { return state_.progress.fault; }
    bool isOver() const { return state_.progress.isOver(); }

    /// Returns the events of the last step. The next step clears them.
    const std::vector<Event>& events() const { return state_.events; }

    // The next four lists hold only entities that are present, which means not removed, collected or switched off.
    // Placed entities come first, in the order of their objects, and spawned entities follow.

    /// Returns the platformers and top-down players.
    const std::vector<BodyState>& bodies() const { return state_.active.bodies; }
    const std::vector<CarState>& cars() const { return state_.active.cars; }
    const std::vector<AgentState>& agents() const { return state_.active.agents; }
    std::vector<EntityId> players() const { return playersOf(state_); }

    // `state/queries.h` describes the next four functions, and has further queries.
    bool isPresent(EntityId entity) const { return diorama::isPresent(state_, entity); }
    const Object& objectOf(EntityId entity) const { return diorama::objectOf(state_, entity); }
    std::string nameOf(EntityId entity) const { return diorama::nameOf(state_, entity); }
    Motion motionOf(EntityId entity) const { return diorama::motionOf(state_, entity); }

    /// Returns null unless the entity is an agent that is present.
    const AgentState* agentOf(EntityId entity) const { return findComponent(agents(), entity); }
    /// Returns nothing if the entity shows no rig.
    std::optional<AnimatedRig> rigOf(EntityId entity) const;

    StateHash hash() const { return hashOf(state_); }
    /// Estimates the memory that a copy of this world takes.
    std::size_t roughBytes() const { return roughBytesOf(state_); }

private:
    /// Drops removed entities and poses new rigs, so that the state is valid again after a change.
    void finishChange();

    State state_;
};

} // namespace diorama
