#pragma once

#include "model/project/input.h"

#include <array>
#include <cmath>

namespace diorama {

/// The frames that the timeline's ruler shows and that keys snap to. Clips always store ticks, so a frame can lie
/// between two ticks: at 24 frames a second, frame 1 is at tick 2.5.
struct FrameRate {
    int perSecond = ticksPerSecond;

    double ticksPerFrame() const { return 1.0 * ticksPerSecond / perSecond; }
    double frameAt(double tick) const { return tick / ticksPerFrame(); }
    /// Returns the tick of the nearest frame.
    double snapped(double tick) const { return std::round(frameAt(tick)) * ticksPerFrame() + 0.0; }
    /// Returns the tick of the next frame after `tick` if `step` is +1, or of the last frame before it if it is
    /// -1.
    double stepped(double tick, int step) const {
        return ((step > 0 ? std::floor(frameAt(tick)) : std::ceil(frameAt(tick))) + step) * ticksPerFrame();
    }

    bool operator==(const FrameRate&) const = default;
};

inline constexpr std::array frameRates{FrameRate{12}, FrameRate{24}, FrameRate{30}, FrameRate{60}};

} // namespace diorama
