#pragma once

#include "model/sim/senses.h"

namespace diorama {

/// One of an agent's contact rules, and someone who is within its reach.
struct Meeting {
    std::size_t agent = 0;
    const SceneRule* rule = nullptr;
    /// The other is among the world's agents, or else among the scene's objects.
    std::optional<std::size_t> otherAgent;
    std::size_t otherObject = 0;
    std::uint64_t otherKey = 0;
    Vec2 otherAt;
    /// Whether the other has just come down on the agent's upper half.
    bool isFromAbove = false;
};

/// By agent's key, then by rule, then the nearest first. `before` is where each of the scene's players was a tick
/// ago.
std::vector<Meeting> findMeetings(const World& world, std::span<const Vec2> before);

} // namespace diorama
