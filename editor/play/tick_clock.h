#pragma once

#include "model/project/input.h"

#include <algorithm>
#include <chrono>

namespace diorama {

/// Deals out 60 ticks for each second, however often it is asked.
class TickClock {
public:
    /// After a stall the game slows down, rather than race through what the player could not see.
    static constexpr int mostAtOnce = 10;

    /// `elapsed` counts from the making of the clock.
    int ticksDue(std::chrono::nanoseconds elapsed) {
        const std::int64_t total = elapsed * ticksPerSecond / std::chrono::seconds(1);
        const std::int64_t due = total - dealt_;
        dealt_ = total;
        return static_cast<int>(std::min<std::int64_t>(due, mostAtOnce));
    }

private:
    std::int64_t dealt_ = 0;
};

} // namespace diorama
