#pragma once

#include "model/rig/attachments.h"
#include "model/sim/state/state.h"

namespace diorama {

/// Returns whether an entity with this rig and profile is an actor (see actor_state.h). The rig may be null.
inline bool isActor(const BoundRig* boundRig, const Profile& profile) {
    return boundRig && (boundRig->affectsPlay || profile.events.hasClipEvents());
}

/// Returns the y of the first tile or platform below a point, if there is one within `depth`.
std::optional<double> groundBelow(const State& state, Vec2 from, double depth);

/// Returns the point in the level at which a present entity's rig is attached.
Vec2 rigAnchorIn(const State& state, EntityId entity);

/// Returns an actor's attachments, on or off, as the simulation sees them. They follow keys, layers, IK, paths and
/// transform constraints, but nothing that an `Animator` adds. They are valid as long as the `Scene` is.
std::vector<PosedAttachment> attachmentsOf(const State& state, const ActorState& actor);

} // namespace diorama
