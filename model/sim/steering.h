#pragma once

#include "model/sim/senses.h"

namespace diorama {

/// What one behaviour does to an agent in a tick.
struct Reason {
    /// Among its type's behaviours.
    std::size_t slot = 0;
    /// After weight and mass.
    Vec2 acceleration;
    /// The point that it steers to or from, if it has one.
    std::optional<Vec2> aim;
    bool isRemembered = false;
};

/// What all its behaviours add to an agent's velocity; empty if none has anything to do. `mind` is its own, or
/// null if its type has none.
std::optional<Vec2> steer(const Senses& senses, std::size_t agent, Mind* mind);

/// The behaviours that will act on an agent in the world's next step.
std::vector<Reason> reasonsOf(const World& world, std::size_t agent);

} // namespace diorama
