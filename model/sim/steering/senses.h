#pragma once

#include "model/core/lazy.h"
#include "model/geometry/point_grid.h"
#include "model/sim/state/queries.h"

namespace diorama {

/// A target, as an agent sees or remembers it.
struct Sighting {
    Motion motion;
    std::uint64_t key = 0;
    bool isRemembered = false;
    EntityId entity = noEntity;
};

/// Returns whether the behaviour can fail to see something in its range, because of its field of view or line of
/// sight.
inline bool hasLimitedSight(const Behavior& behavior) {
    return behavior.needsSight || behavior.fieldOfView < 360;
}

/// Answers what agents can see and which path they should take, in one `State` of the simulation. Data that
/// several agents need is computed only once. The functions may be called from any thread.
class Senses {
public:
    /// The state must not change while this object is in use.
    explicit Senses(const State& state);

    const State& state() const { return state_; }
    const std::vector<EntityId>& players() const { return players_; }
    const PointGrid& gridOf(std::size_t species) const;

    /// Returns whether a point is in the behaviour's field of view and line of sight. The caller must check the
    /// range.
    bool canSee(const AgentState& agent, const Behavior& behavior, Vec2 point) const;

    /// Returns the nearest target that the behaviour notices, other than the agent itself.
    std::optional<Sighting> find(std::size_t agent, const Behavior& behavior, const SceneTarget& target) const;

    // Each of these functions returns the next waypoint on the path around walls, or nothing if the agent can head
    // straight for the goal.
    std::optional<Vec2> waypointToPoint(const AgentState& agent, Vec2 goal) const;
    /// `species` is an agent type, as an index into `Scene::species`, and `goal` is the position of one agent of
    /// that type. The path leads to whichever agent of the type is the shortest walk away.
    std::optional<Vec2> waypointToSpecies(const AgentState& agent, std::size_t species, Vec2 goal) const;
    std::optional<Vec2> waypointToArea(const AgentState& agent, EntityId area, Vec2 goal) const;

private:
    enum class Destination { Cell, Species, Area };
    /// The kind of destination, its index, the x and y of its cell, and the width and height of the agent's body
    /// in cells.
    using FieldKey = std::tuple<Destination, std::size_t, int, int, int, int>;

    template <class Fetch>
    std::optional<Vec2> waypointFromField(const AgentState& agent, Destination destination, std::size_t index,
                                          Vec2 goal, Fetch fetch) const;

    const State& state_;
    std::vector<EntityId> players_;
    /// One entry for each of `players_`.
    std::vector<Sighting> playerSightings_;
    /// For each agent type in `Scene::species`, a grid of its agents' positions.
    std::vector<Lazy<PointGrid>> grids_;
    mutable std::mutex fieldsMutex_;
    mutable std::map<FieldKey, std::shared_ptr<const FlowField>> fields_;
};

} // namespace diorama
