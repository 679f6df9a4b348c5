#pragma once

#include "model/project/project.h"

#include <set>

namespace diorama {

/// A project without the parts that cannot influence winning, losing or how a player moves. A search of the whole
/// project would take a death counter or a blinking picture for an endless supply of new states.
struct RelevantProject {
    /// Rules that do not matter are disabled, and actions that do not matter are removed. If no agent matters,
    /// there are no agent types. Rigs have only the attachments that matter.
    Project project{};
    bool hasAgents = false;
    /// Whether it matters which clips a rig plays.
    bool hasActors = false;
    /// Whether the hit box of a player, or that of anything else, has something to hit.
    bool playersStrike = false;
    bool othersStrike = false;
    /// The collectables whose presence matters, as results of `collectedKey`.
    std::set<std::uint64_t> collectables{};
    /// What the remaining expressions do, and the names of the fields that they read.
    std::set<ExpressionStep::Operation> operations{};
    std::set<std::string> fields{};
};

/// Finds what matters in the level `start` and in the levels that can be entered from there.
RelevantProject relevantPartOf(const Project& project, const LevelId& start);

} // namespace diorama
