#pragma once

#include "model/geometry/point_grid.h"
#include "model/sim/world.h"

namespace diorama {

/// Finds whom agents steer by, in one state of a world.
class TargetFinder {
public:
    explicit TargetFinder(const World& world);

    /// Empty if the behaviour has no target in range, other than the agent itself.
    std::optional<Motion> find(std::size_t agent, const SceneBehavior& behavior) const;

private:
    const World& world_;
    /// By species; only for those that some behaviour looks for.
    std::vector<std::optional<PointGrid>> grids_;
};

/// The summed force on each of the world's agents.
std::vector<Vec2> steeringForces(const World& world);

} // namespace diorama
