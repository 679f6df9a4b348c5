#pragma once

#include "model/sim/world.h"

namespace diorama::test {

// Short ways to run agents.

World startOf(const Project& project);

/// Throws if there is no such agent.
const AgentState& agentNamed(const World& world, const std::string& name);
Vec2 placeOf(const World& world, const std::string& name);

/// Steps until `isDone` holds, and gives that tick; -1 if it does not within `ticks` more.
int stepUntil(World& world, int ticks, const std::function<bool()>& isDone, Input input = {});
void stepFor(World& world, int ticks, Input input = {});

/// Rows for a sketch: one way between any two places, with passages `width` cells wide, from top left to bottom
/// right.
std::vector<std::string> mazeRows(Vec2i rooms, int width, std::uint64_t seed);

/// The YAML of an area that covers the box.
std::string areaYaml(const std::string& id, const Box& box, const std::string& fields = {});

} // namespace diorama::test
