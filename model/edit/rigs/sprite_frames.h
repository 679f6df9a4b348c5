#pragma once

#include "model/project/rigs/rig.h"

namespace diorama {

// These functions treat a sprite's clip as a strip of frames. Each image key of the sprite's first part starts a
// frame, which lasts until the next key or the clip's end.

struct ClipFrame {
    /// The name of the image swap that the frame shows.
    std::string swap{};
    double ticks = 6;
    /// The tick at which the frame starts. `setFrames` ignores it.
    double start = 0;
    /// The frame's index before an edit. A new frame has none.
    std::optional<std::size_t> former{};
};

/// The shortest time for which a frame can be shown.
inline constexpr double shortestFrameTicks = 0.06;

std::vector<ClipFrame> framesOf(const Rig& sprite, const Clip& clip);

/// Returns the index of the frame that is shown at `tick`, or 0 if there are no frames.
std::size_t frameAt(const std::vector<ClipFrame>& frames, double tick);

/// Replaces the clip's frames. To add, remove, copy, reorder or retime frames, change the result of `framesOf` and
/// pass it here. Events and the keys of boxes go wherever their frame goes.
void setFrames(const Rig& sprite, Clip& clip, const std::vector<ClipFrame>& frames);

/// Gives a property one value for the whole of one frame, and leaves it as it was in all other frames. `rest` is
/// the value that the property has without keys.
void setValueInFrame(const Rig& sprite, Clip& clip, std::size_t frame, const Channel& channel,
                     const KeyValue& value, const KeyValue& rest);

bool isOnInFrame(const Clip& clip, const ClipFrame& frame, const Attachment& attachment);

std::vector<ClipEvent> eventsInFrame(const Rig& sprite, const Clip& clip, std::size_t frame);
/// Replaces the events of one frame. They fire when the frame starts.
void setEventsInFrame(const Rig& sprite, Clip& clip, std::size_t frame, const std::vector<ClipEvent>& events);

} // namespace diorama
