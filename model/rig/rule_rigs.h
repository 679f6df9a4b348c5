#pragma once

#include "model/project/place.h"
#include "model/project/project.h"

// Rules name clips, events and points, but not the rig that has them. That is the rig of whatever the rule acts
// on.
namespace diorama {

enum class RigName { Clip, Event, Point };

/// One place in which a rule names a clip, an event or a point.
struct RigNameUse {
    RigName kind = RigName::Clip;
    std::string text{};
    /// The index of the action that has the name, or nothing if the name is in the rule's event.
    std::optional<std::size_t> action{};
    /// The entity whose rig must have the name.
    RuleTarget target{};
};

/// Returns the names that a rule uses, and that are not empty.
std::vector<RigNameUse> rigNamesIn(const Rule& rule);

/// Returns the names of one kind that a rig has, in the rig's order.
std::vector<std::string> namesIn(const Rig& rig, RigName kind);
bool hasName(const Rig& rig, RigName kind, const std::string& name);

/// Returns the rigs that a target of a rule can be drawn as. `owner` is what the rule stands on. If the target can
/// be anything, the result has every rig. The pointers are valid until the project changes.
std::vector<const Rig*> rigsOfTarget(const Project& project, const Place& owner, const Rule& rule,
                                     const RuleTarget& target = {});

} // namespace diorama
