#pragma once

#include "model/core/lazy.h"
#include "model/geometry/point_grid.h"
#include "model/sim/world.h"

namespace diorama {

/// A target, as an agent knows it.
struct Sighting {
    Motion motion;
    std::uint64_t key = 0;
    bool isRemembered = false;
};

/// Whether something in its range may still go unseen.
inline bool mayMiss(const Behavior& behavior) {
    return behavior.needsSight || behavior.fieldOfView < 360;
}

/// What agents can find out in one state of a world. It works out what they share only once, on
/// any thread.
class Senses {
public:
    explicit Senses(const World& world) : world_(world), grids_(world.scene().species.size()) {}

    const World& world() const { return world_; }
    const PointGrid& gridOf(std::size_t species) const;

    /// Whether a point that is in range is also in the behaviour's field of view and line of sight.
    bool canSee(const AgentState& agent, const Behavior& behavior, Vec2 point) const;

    /// The nearest that the behaviour notices, other than the agent itself.
    std::optional<Sighting> find(std::size_t agent, const Behavior& behavior, const SceneTarget& target) const;

    // Each gives where to head for next on the way round walls, or nothing if the way is straight.
    std::optional<Vec2> wayToPoint(const AgentState& agent, Vec2 goal) const;
    /// `goal` is one of that type; the way leads to whichever is the shortest walk away.
    std::optional<Vec2> wayToSpecies(const AgentState& agent, std::size_t species, Vec2 goal) const;
    std::optional<Vec2> wayToArea(const AgentState& agent, std::size_t area, Vec2 goal) const;

private:
    enum class Destination { Cell, Species, Area };
    /// The destination, its index, its cell and the body's block.
    using FieldKey = std::tuple<Destination, std::size_t, int, int, int, int>;

    template <class Fetch>
    std::optional<Vec2> wayBy(const AgentState& agent, Destination destination, std::size_t index, Vec2 goal,
                              Fetch fetch) const;

    const World& world_;
    /// By species.
    std::vector<Lazy<PointGrid>> grids_;
    mutable std::mutex fieldsMutex_;
    mutable std::map<FieldKey, std::shared_ptr<const FlowField>> fields_;
};

} // namespace diorama
