#pragma once

#include "model/edit/rigs/frame_rate.h"
#include "model/edit/rigs/keys.h"

// Edits of the timing of whole clips and tracks.
namespace diorama {

/// Returns the tick of the clip's last key, or 0 if it has no keys.
double lastKeyTick(const Clip& clip);

/// Returns the keys that lie after the clip's end, and so are never reached.
KeySet keysAfterEnd(const Clip& clip);

/// Removes the keys after the clip's end. A track that was still changing gets a key at the end, so the clip plays
/// as before.
void trimClip(Clip& clip);

/// Gives the clip a new length, and scales its keys and its loop to match. With `snapTo`, keys move to the nearest
/// frames. Keys that would then share a frame stay between frames, so no key is lost.
void retimeClip(Clip& clip, double length, std::optional<FrameRate> snapTo);

std::set<Channel> channelsOf(const KeySet& keys);

/// Returns whether `keys` are whole tracks of a looping clip, at least one of which has a key at the loop's end.
/// Such tracks can move in time only by going round the loop.
bool fillLoop(const Clip& clip, const KeySet& keys);

/// Delays tracks by `ticks`, which may be negative. What passes one end of the loop comes back in at the other,
/// and the motion keeps its shape. Returns the tracks' keys.
KeySet offsetTracks(Clip& clip, const std::set<Channel>& channels, double ticks);

} // namespace diorama
