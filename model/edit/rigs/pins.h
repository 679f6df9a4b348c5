#pragma once

#include "model/edit/rigs/limbs.h"

namespace diorama {

// A pin holds a joint while the user poses. A clip then interpolates the bones' angles, so a joint that is in the
// same position at two keys can still leave that position between them.

struct PinDrift {
    Joint joint;
    /// The two keys between which the joint drifts.
    TickRange ticks;
    double distance = 0;
};

/// Returns the furthest drift of any pinned joint in the clip, or nothing if all stay within a pixel.
std::optional<PinDrift> furthestPinDrift(const Rig& rig, const Clip& clip);

/// Holds the pinned joints that drift in the clip with IK constraints. The constraints have a mix of 0 at rest,
/// and keys turn them on only while their joints should stay still. Other clips therefore do not change.
void holdPinsWithIk(Rig& rig, const ClipId& clip);

} // namespace diorama
