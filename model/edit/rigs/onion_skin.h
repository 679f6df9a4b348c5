#pragma once

#include "model/project/rigs/clip.h"

namespace diorama {

/// Which poses the onion skin shows.
struct OnionSkin {
    static constexpr int maxCount = 10;
    static constexpr int maxSpacing = 600;

    int before = 2;
    int after = 2;
    /// The ticks from one pose to the next.
    int spacing = 4;
    /// If true, the poses are those of the nearest keys, and `spacing` is not used.
    bool showsKeysOnly = false;

    bool operator==(const OnionSkin&) const = default;
};

struct OnionPose {
    double tick = 0;
    bool isBefore = false;
    double opacity = 1;
};

/// Returns the poses to draw around the playhead, with the faintest first. In a loop they continue round its ends.
/// No tick is listed twice, and the playhead's own tick is never listed.
std::vector<OnionPose> onionPoses(const Clip& clip, double playhead, const OnionSkin& settings);

} // namespace diorama
