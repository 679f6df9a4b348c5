#include "model/edit/rigs/onion_skin.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace diorama {

namespace {

/// Returns the ticks from `range.start` to `range.end` that have a key which changes the pose.
std::set<double> posedTicks(const Clip& clip, const TickRange& range) {
    std::set<double> ticks;
    for (const Track& track : clip.tracks)
        for (const Key& key : track.keys)
            if (track.property != AnimatedProperty::Event && key.tick >= range.start && key.tick <= range.end)
                ticks.insert(key.tick);
    return ticks;
}

std::optional<double> nextPosedTick(const std::set<double>& ticks, double from, int direction, bool wraps) {
    const auto next = direction > 0 ? ticks.upper_bound(from) : ticks.lower_bound(from);
    if (next != (direction > 0 ? ticks.end() : ticks.begin()))
        return direction > 0 ? *next : *std::prev(next);
    if (!wraps || ticks.empty())
        return std::nullopt;
    return direction > 0 ? *ticks.begin() : *ticks.rbegin();
}

} // namespace

std::vector<OnionPose> onionPoses(const Clip& clip, double playhead, const OnionSkin& settings) {
    const TickRange loop = loopRange(clip);
    const double period = loop.end - loop.start;
    const bool wraps = clip.loop && period > 0 && playhead >= loop.start && playhead <= loop.end;
    const auto wrapped = [&](double tick) {
        return wraps ? tick - std::floor((tick - loop.start) / period) * period : tick;
    };
    std::set<double> keyed;
    if (settings.showsKeysOnly)
        for (const double tick : posedTicks(clip, wraps ? loop : TickRange{0, clip.length}))
            keyed.insert(wrapped(tick));

    std::vector<OnionPose> poses;
    std::set<double> shown{wrapped(playhead)};
    std::optional<double> earlier = wrapped(playhead);
    std::optional<double> later = earlier;
    const auto add = [&](std::optional<double>& tick, int direction, int index, int count) {
        if (!tick || index >= count)
            return;
        tick = settings.showsKeysOnly ? nextPosedTick(keyed, *tick, direction, wraps)
                                      : wrapped(*tick + direction * settings.spacing);
        if (tick && *tick >= 0 && *tick <= clip.length && shown.insert(*tick).second)
            poses.push_back({*tick, direction < 0, 0.36 - 0.26 * index / std::max(2, count - 1)});
    };
    for (int index = 0; index < std::max(settings.before, settings.after); ++index) {
        add(earlier, -1, index, settings.before);
        add(later, 1, index, settings.after);
    }
    std::ranges::reverse(poses);
    return poses;
}

} // namespace diorama
