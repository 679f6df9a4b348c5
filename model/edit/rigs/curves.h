#pragma once

#include "model/edit/rigs/keys.h"

// Edits of the curves between a track's keys.
namespace diorama {

/// Returns whether the property changes gradually from key to key, so that easing has an effect on it.
bool isEased(AnimatedProperty property);

/// Returns whether the property's keys switch something on and off.
inline bool isSwitch(AnimatedProperty property) {
    return std::holds_alternative<bool>(blankValue(property));
}

/// Gives the keys an easing. Keys of properties that are not eased are skipped. `Easing::Curve` starts with the
/// shape that each key already has.
void setEasing(Clip& clip, const KeySet& keys, Easing easing);

/// One of the two Bézier handles of the curve from `key` to the next key.
struct HandleRef {
    KeyRef key;
    Vec2 Bezier::*handle = &Bezier::first;
};

/// Returns a handle's tick as x, and its value as y. The track must have a key after `key`.
Vec2 handlePosition(const Track& track, std::size_t key, Vec2 Bezier::*handle);

enum class HandleLink { Linked, Separate };

/// Moves a handle as near to a tick (x) and value (y) as it can go. If it is linked, the handle on the other side
/// of its key takes the same slope, so that the curve has no corner. The two ends of a loop count as one key.
void moveHandle(Clip& clip, const HandleRef& handle, Vec2 to, HandleLink link);

/// Adds a key without changing the track's motion, unless there is a key at that tick already. Smooth keys become
/// custom curves, because their shapes would otherwise follow the new key.
void splitTrack(Track& track, double tick);

/// Removes the key at `tick` if the track moves the same without it. This is the opposite of `splitTrack`.
void joinTrack(Track& track, double tick);

/// Turns custom curves back into the named easings that have the same shapes. `prefersSmooth` allows
/// `Easing::Smooth`.
void nameEasings(Track& track, bool prefersSmooth);

} // namespace diorama
