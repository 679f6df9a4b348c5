#pragma once

#include "model/project/project.h"

#include <optional>
#include <vector>

namespace diorama {

/// A reference from one object to another: in a field, or in an action of one of its rules.
struct Wire {
    ObjectId from;
    ObjectId to;
    /// Whether a rule of the object's entity type names the target. Such a wire can be removed only in that rule.
    bool belongsToType = false;

    bool operator==(const Wire&) const = default;
};

/// Returns each wire of a level once. The target of a wire may be missing from the level.
std::vector<Wire> wiresOf(const Project& project, const Level& level);

/// Returns whether the object has a field that refers to other objects, such as a switch's `targets`.
bool hasLinkField(const Project& project, const Object& object);

/// Wires one object to another. The target goes into the source's link field. If there is no such field, or the
/// target would ignore the signals that are sent through it, the source gets a rule that suits the target instead.
/// Returns that rule.
std::optional<Rule> addWire(Project& project, const LevelId& level, const ObjectId& from, const ObjectId& to);

/// Takes the target out of the source's fields, and removes the source's own actions that name it. A rule is
/// removed with its last action.
void removeWire(Project& project, const LevelId& level, const ObjectId& from, const ObjectId& to);

} // namespace diorama
