#pragma once

#include "model/geometry/collision_map.h"
#include "model/sim/agent_state.h"

namespace diorama {

// How agents that collide move. To tiles, an agent is the square round its circle.

Box squareOf(const AgentType& type, Vec2 centre);

/// The box's corner, or if a solid tile is in it, that of the nearest place within a few tiles that has none.
Vec2 nearestClearCorner(const CollisionMap& tiles, const Box& box);
/// The same for an agent, by its centre.
Vec2 nearestClearPlace(const CollisionMap& tiles, const AgentType& type, Vec2 centre);

/// Moves it by its velocity, along any wall in its way and round corners that it only clips.
void slide(AgentState& agent, const AgentType& type, const CollisionMap& tiles);

/// With no `acceleration`, it paces to and fro at its top speed.
void walkOn(AgentState& agent, const AgentType& type, const CollisionMap& tiles, std::optional<Vec2> acceleration);

} // namespace diorama
