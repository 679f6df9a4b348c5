#pragma once

#include "model/geometry/collision_map.h"
#include "model/io/problem_list.h"

namespace diorama {

void findAgentTypeProblems(ProblemList& list, const Subject& subject, const AgentType& type,
                           const Project& project);

/// For an area or a placed agent of the level, which is resolved.
void findEncounterProblems(ProblemList& list, const Subject& subject, const Object& object, const Level& level,
                           const Project& project, const CollisionMap& tiles);

/// The most that an object brings into its level.
std::int64_t agentCountOf(const Object& object);

} // namespace diorama
