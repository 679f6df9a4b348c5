#pragma once

#include "editor/document/workspace.h"

class QMenu;

// The entries of the timeline's right-click menus. They need a current clip.
namespace diorama {

/// Adds what can be done to the selected keys, and what can be done at `tick`.
void addKeyCommands(QMenu& menu, Workspace& workspace, double tick);
/// Adds an entry for each property of `owner` that can be keyed, which keys it at `tick`.
void addPropertyCommands(QMenu& menu, Workspace& workspace, const TrackOwner& owner, double tick);
void addRetimeCommand(QMenu& menu, Workspace& workspace);

/// Returns the properties that can be keyed on an owner. The most usual one is first.
std::vector<AnimatedProperty> keyablePropertiesOf(const Rig& rig, const TrackOwner& owner);

/// Returns the easing that all of the keys have which easing affects, or nothing if they differ or there are none.
std::optional<Easing> commonEasing(const Clip& clip, const KeySet& keys);

} // namespace diorama
