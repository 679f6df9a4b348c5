#pragma once

#include "model/geometry/collider.h"
#include "model/sim/state/agent_components.h"

namespace diorama {

// These functions move agents that collide with tiles. For collisions, an agent is the square around its circle.

Box collisionBoxOf(const AgentType& type, Vec2 centre);

/// Returns the box's top-left corner. If the box overlaps a solid tile, it returns the corner of the nearest free
/// position within a few tiles instead.
Vec2 nearestClearCorner(const CollisionMap& tiles, const Box& box);
/// Works like `nearestClearCorner`, but takes and returns an agent's centre.
Vec2 nearestClearCentre(const CollisionMap& tiles, const AgentType& type, Vec2 centre);

// The next three functions return, for each axis, the direction in which something stopped the agent.

/// Moves the agent by its velocity. It slides along walls, and around corners that it only just touches.
Vec2i slide(AgentState& agent, const AgentType& type, const Collider& collider);

/// Moves the agent by its velocity, and stops it at the first thing in its way.
Vec2i flyStraight(AgentState& agent, const AgentType& type, const Collider& collider);

/// Moves a walking agent for one tick, with gravity. If `acceleration` is empty, the agent patrols back and forth
/// at its max speed.
Vec2i stepWalkingAgent(AgentState& agent, const AgentType& type, const Collider& collider,
                       std::optional<Vec2> acceleration);

} // namespace diorama
