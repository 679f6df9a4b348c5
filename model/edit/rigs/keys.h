#pragma once

#include "model/rig/armature.h"

#include <functional>
#include <set>

namespace diorama {

/// Identifies an animation key in a clip, by its channel (the property that it animates) and its tick.
struct KeyRef {
    Channel channel;
    double tick = 0;
    auto operator<=>(const KeyRef&) const = default;
};
using KeySet = std::set<KeyRef>;

/// Returns null if the clip has no track for the channel.
const Track* findTrack(const Clip& clip, const Channel& channel);
const Key* findKey(const Clip& clip, const KeyRef& key);
KeySet allKeys(const Clip& clip);
/// Returns the ticks of the first and the last of the keys, or zeros if there are none.
TickRange spanOf(const KeySet& keys);
/// Returns the channel's track, and adds an empty one if there is none.
Track& editTrack(Clip& clip, const Channel& channel);
/// Returns the value of a key that leaves the channel as it is in the rest pose.
KeyValue restKeyValue(const Armature& armature, const Channel& channel);

/// Changes a key's value, or adds the key. If this creates a track, the track also gets a key at tick 0 with the
/// value of the rest pose. If the keys at both ends of a loop had the same value, they are kept equal, so that the
/// loop closes without a jump. A new key in a smooth stretch of a track is smooth too.
void setKey(const Armature& armature, Clip& clip, const KeyRef& key, KeyValue value);
/// Adds a key at `tick` for every value in which `localPose` differs from the clip.
void keyChanges(const Armature& armature, Clip& clip, double tick, const LocalPose& localPose);
/// Works like `keyChanges`, but also keys every bone's angle and every existing track.
void keyPose(const Armature& armature, Clip& clip, double tick, const LocalPose& localPose);
/// Makes `localPose` the rig's rest pose.
void setRestPose(Rig& rig, const LocalPose& localPose);

/// Moves each key to `newTick(tick)`, and returns the keys at their new ticks. A moved key replaces any key that
/// it lands on. The clip keeps its length.
KeySet retimeKeys(Clip& clip, const KeySet& keys, const std::function<double(double)>& newTick);
void removeKeys(Clip& clip, const KeySet& keys);
/// Calls `change` on each of the keys. `change` must not modify the key's tick.
void changeKeys(Clip& clip, const KeySet& keys, const std::function<void(Key&)>& change);
/// Gives each of the keys the value that `valueOf` returns for its channel and old value. If the key at the start
/// of a loop had the same value as the key at its end, that key changes too.
void changeKeyValues(Clip& clip, const KeySet& keys,
                     const std::function<KeyValue(const Channel&, const KeyValue&)>& valueOf);

/// Returns a clip that holds only these keys, shifted so that the first is at tick 0.
Clip copyKeys(const Clip& clip, const KeySet& keys);
/// Returns a clip that holds all of `localPose` as keys at tick 0.
Clip copyPose(const Armature& armature, const LocalPose& localPose);
/// Pastes the keys of `copied`, starting at `tick`, and lengthens the clip if needed. A track is skipped if the
/// rig lacks its bone, part or constraint, or if it is a new track that would change nothing. Returns the pasted
/// keys.
KeySet pasteKeys(const Armature& armature, Clip& clip, const Clip& copied, double tick);

} // namespace diorama
