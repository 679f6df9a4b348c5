#pragma once

#include "model/project/rig.h"

namespace diorama {

/// What the clip adds to a bone's property at a time.
double keyedValue(const Clip& clip, const BoneId& bone, BoneProperty property, double time);

/// Sets or adds a key. A new track also gets a key of the rest pose at tick 0, and a loop's two ends are keyed
/// alike as long as they were alike, so that it closes without a jump.
void setKey(Clip& clip, const BoneId& bone, BoneProperty property, double tick, double value);

/// Keys every bone's angle, and every other track, with the value that it has at `tick`.
void keyPose(const Rig& rig, Clip& clip, double tick);

/// The keys at one tick, of one bone or, if `bone` is empty, of all.
struct KeyColumn {
    BoneId bone;
    double tick = 0;

    bool operator==(const KeyColumn&) const = default;
};

/// The ticks that have keys, in order.
std::vector<double> keyTicks(const Clip& clip, const BoneId& bone);

/// Replaces keys that are at `tick` already.
void moveKeys(Clip& clip, const KeyColumn& column, double tick);
void removeKeys(Clip& clip, const KeyColumn& column);

/// Empty if the column has no keys.
std::optional<Easing> easingOf(const Clip& clip, const KeyColumn& column);
void setEasing(Clip& clip, const KeyColumn& column, Easing easing);

} // namespace diorama
