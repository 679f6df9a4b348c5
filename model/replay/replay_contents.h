#pragma once

#include "model/project/project.h"

#include <set>

// A replay file is a project with a recorded run (one play of a level). It holds only the part of the original
// project that the run used.
namespace diorama {

using LevelIds = std::set<LevelId>;

/// Returns a project with these levels, and the tilesets, rule sets, types, players and rigs that they use. It
/// also has the variables, the project's rules, the HUD, and the levels across their room edges. Other levels that
/// they refer to become stubs, which are empty placeholders. A run that stays within `levels` plays exactly as it
/// does in the whole project.
Project partUsedBy(const Project& project, const LevelIds& levels);

/// Returns the contents of a replay file: `replay`, and the part of the project that the `entered` levels use.
/// Changes outside that part are removed from the replay's live edits.
Project replayOf(const Project& project, Replay replay, const LevelIds& entered);

/// Returns the replay with the levels and assets that it left out filled in from the project `current`. The user
/// can then take over the run, and continue into other levels. A replay that has live edits is returned unchanged.
Project withMissingRecordsFrom(const Project& current, Project replay);

} // namespace diorama
