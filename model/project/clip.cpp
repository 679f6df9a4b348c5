#include "model/project/clip.h"

#include <cmath>

namespace diorama {
namespace {

double ease(Easing easing, double part) {
    switch (easing) {
    case Easing::Step:
        return 0;
    case Easing::In:
        return part * part;
    case Easing::Out:
        return part * (2 - part);
    case Easing::InOut:
        return part * part * (3 - 2 * part);
    case Easing::Linear:
        break;
    }
    return part;
}

} // namespace

double sampleTrack(const Track& track, double time) {
    if (track.keys.empty())
        return 0;
    const auto next = std::ranges::upper_bound(track.keys, time, {}, &Key::tick);
    if (next == track.keys.begin())
        return next->value;
    const Key& from = *std::prev(next);
    if (next == track.keys.end())
        return from.value;
    return from.value +
           (next->value - from.value) * ease(from.easing, (time - from.tick) / (next->tick - from.tick));
}

double clipTime(const Clip& clip, double ticks) {
    return clip.loop && clip.length > 0 ? std::fmod(ticks, clip.length) : std::min(ticks, clip.length);
}

} // namespace diorama
