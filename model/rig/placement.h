#pragma once

#include "model/project/project.h"
#include "model/rig/pose.h"

namespace diorama {

/// Returns the settings of the rig that an object is drawn as. The fields of a prop or a picture are converted to
/// the same form. Returns nothing if the object has no rig.
std::optional<RigSettings> rigSettingsOf(const Project& project, const Object& object);

/// Returns the settings of the rig that the agents of a type are drawn as, or nothing if they have no rig.
std::optional<RigSettings> rigSettingsOf(const Project& project, const AgentType& type);

/// Returns the settings of the rig that a picture shows, or nothing if it shows none.
std::optional<RigSettings> rigSettingsOf(const Project& project, const Picture& picture);

/// Returns whether a rig that has no clips for directions is mirrored, given the way that its object faces.
bool isMirrored(const Rig& rig, const RigSettings& rigSettings, bool facesLeft);

/// Returns the offset from an object's `at` to the origin of its rig, before `RigSettings::offset` is added.
Vec2 rigAnchorOf(const Object& object);

/// Returns the angle that an object faces before play starts.
double headingOf(const Project& project, const Object& object);

/// Returns the root transform of a rig, which maps the rig's coordinates to the level's. `rigAnchor` is the point
/// at which the rig is attached, such as a player's feet. `mirrors` flips the rig before it is rotated.
BonePose rootOf(const RigSettings& rigSettings, Vec2 rigAnchor, double angle, bool mirrors);

/// Returns the pose of an object's rig before play starts, after its idle clip has played for `ticks`.
Pose idlePose(const Project& project, const Rig& rig, const RigSettings& rigSettings, const Object& object,
              double ticks);

} // namespace diorama
