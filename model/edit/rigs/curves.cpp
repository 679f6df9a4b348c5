#include "model/edit/rigs/curves.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace diorama {

namespace {

/// How far a handle may be from its key, as a multiple of the change to the next key.
constexpr double maxHandleRise = 100;

std::size_t keyIndexFrom(const Track& track, double tick) {
    return static_cast<std::size_t>(std::ranges::lower_bound(track.keys, tick, {}, &Key::tick) -
                                    track.keys.begin());
}

Vec2 keyPosition(const Key& key) {
    return {key.tick, numberOf(key.value)};
}

Vec2 pointAlong(Vec2 from, Vec2 to, double part) {
    return from + (to - from) * part;
}

/// Returns where `point` lies in the box from `from` to `to`. A side of the box that has no length gives the
/// coordinate of `fallback`.
Vec2 handleWithin(Vec2 from, Vec2 to, Vec2 point, Vec2 fallback) {
    const Vec2 size = to - from;
    return {size.x > 0 ? std::clamp((point.x - from.x) / size.x, 0.0, 1.0) : fallback.x,
            std::abs(size.y) > 1e-12 ? std::clamp((point.y - from.y) / size.y, -maxHandleRise, maxHandleRise)
                                     : fallback.y};
}

void makeCustomCurve(Track& track, std::size_t key) {
    track.keys[key].curve = handlesOf(track, key);
    track.keys[key].easing = Easing::Curve;
}

void placeHandle(Track& track, std::size_t key, Vec2 Bezier::*handle, Vec2 to) {
    makeCustomCurve(track, key);
    Vec2& placed = track.keys[key].curve.*handle;
    placed =
        roundedTo(handleWithin(keyPosition(track.keys[key]), keyPosition(track.keys[key + 1]), to, placed), 4);
}

/// Returns the key whose curve touches the same key as this handle, from the other side.
std::optional<std::size_t> curveAcrossKey(const Clip& clip, const Track& track, std::size_t key, bool isFirst) {
    const TickRange loop = loopRange(clip);
    const double tick = track.keys[isFirst ? key : key + 1].tick;
    const double across = !clip.loop                      ? tick
                          : isFirst && tick == loop.start ? loop.end
                          : !isFirst && tick == loop.end  ? loop.start
                                                          : tick;
    const std::size_t joint = keyIndexFrom(track, across);
    if (joint == track.keys.size() || track.keys[joint].tick != across ||
        joint == (isFirst ? 0 : track.keys.size() - 1))
        return std::nullopt;
    return isFirst ? joint - 1 : joint;
}

/// The four control points of a part of a key's curve, in the coordinates of the whole curve.
using CurvePiece = std::array<Vec2, 4>;

/// Cuts a piece at a value of its parameter, with de Casteljau's construction.
std::pair<CurvePiece, CurvePiece> cutPiece(const CurvePiece& piece, double along) {
    const Vec2 first = pointAlong(piece[0], piece[1], along);
    const Vec2 middle = pointAlong(piece[1], piece[2], along);
    const Vec2 last = pointAlong(piece[2], piece[3], along);
    const Vec2 before = pointAlong(first, middle, along);
    const Vec2 after = pointAlong(middle, last, along);
    const Vec2 cut = pointAlong(before, after, along);
    return {{piece[0], first, before, cut}, {cut, after, last, piece[3]}};
}

/// Returns whether a key can store the piece. Its handles must lie between its ends in time, and not be too far
/// away.
bool fitsOneKey(const CurvePiece& piece) {
    return std::ranges::all_of(std::array{piece[1], piece[2]}, [&](Vec2 handle) {
        return handle.x >= piece[0].x - 1e-9 && handle.x <= piece[3].x + 1e-9 &&
               std::abs(handle.y - piece[0].y) <= maxHandleRise * std::abs(piece[3].y - piece[0].y) + 1e-9;
    });
}

/// Cuts a curve where it reaches `x`. A side that one key cannot store is cut into more pieces.
std::vector<CurvePiece> cutCurve(const Bezier& curve, double x) {
    const CurvePiece whole{Vec2{}, curve.first, curve.second, Vec2{1, 1}};
    double low = 0;
    double high = 1;
    for (int round = 0; round < 48; ++round)
        (cutPiece(whole, (low + high) / 2).second[0].x < x ? low : high) = (low + high) / 2;
    const auto [before, after] = cutPiece(whole, low);
    std::vector<CurvePiece> pieces{before, after};
    for (int round = 0; round < 4; ++round)
        for (const CurvePiece& piece : std::exchange(pieces, {})) {
            if (fitsOneKey(piece) || piece[3].x - piece[0].x < 1e-3) {
                pieces.push_back(piece);
                continue;
            }
            const auto [first, second] = cutPiece(piece, 0.5);
            pieces.insert(pieces.end(), {first, second});
        }
    return pieces;
}

/// Returns the curve that `cutCurve` would have cut into the curves before and after `key`.
Bezier joinedCurve(const Track& track, std::size_t key) {
    const Vec2 from = keyPosition(track.keys[key - 1]);
    const Vec2 to = keyPosition(track.keys[key + 1]);
    const double before = handlePosition(track, key - 1, &Bezier::second).x;
    const double after = handlePosition(track, key, &Bezier::first).x;
    const double along =
        after > before ? std::clamp((track.keys[key].tick - before) / (after - before), 1e-6, 1 - 1e-6) : 0.5;
    const Vec2 first = pointAlong(from, handlePosition(track, key - 1, &Bezier::first), 1 / along);
    const Vec2 second = pointAlong(to, handlePosition(track, key, &Bezier::second), 1 / (1 - along));
    return {roundedTo(handleWithin(from, to, first, Bezier().first), 6),
            roundedTo(handleWithin(from, to, second, Bezier().second), 6)};
}

bool areNearlyEqual(const KeyValue& one, const KeyValue& other) {
    constexpr double tolerance = 1e-3;
    if (const auto* offsets = std::get_if<MeshOffsets>(&one))
        return std::ranges::equal(*offsets, std::get<MeshOffsets>(other),
                                  [](Vec2 first, Vec2 second) { return distance(first, second) < tolerance; });
    return one == other ||
           (std::holds_alternative<double>(one) && std::abs(numberOf(one) - numberOf(other)) < tolerance);
}

} // namespace

bool isEased(AnimatedProperty property) {
    return hasCurve(property) || property == AnimatedProperty::Color || property == AnimatedProperty::MeshPoints;
}

void setEasing(Clip& clip, const KeySet& keys, Easing easing) {
    for (const KeyRef& ref : keys) {
        if (!isEased(ref.channel.property) || !findKey(clip, ref))
            continue;
        Track& track = editTrack(clip, ref.channel);
        const std::size_t key = keyIndexFrom(track, ref.tick);
        track.keys[key].curve = easing == Easing::Curve ? handlesOf(track, key) : Bezier();
        track.keys[key].easing = easing;
    }
}

Vec2 handlePosition(const Track& track, std::size_t key, Vec2 Bezier::*handle) {
    const Vec2 from = keyPosition(track.keys[key]);
    return from + scaled(keyPosition(track.keys[key + 1]) - from, handlesOf(track, key).*handle);
}

void moveHandle(Clip& clip, const HandleRef& handle, Vec2 to, HandleLink link) {
    if (!findKey(clip, handle.key))
        return;
    Track& track = editTrack(clip, handle.key.channel);
    const std::size_t key = keyIndexFrom(track, handle.key.tick);
    if (key + 1 == track.keys.size())
        return;
    placeHandle(track, key, handle.handle, to);

    const bool isFirst = handle.handle == &Bezier::first;
    const std::optional<std::size_t> other = curveAcrossKey(clip, track, key, isFirst);
    const Vec2 arm = handlePosition(track, key, handle.handle) - keyPosition(track.keys[isFirst ? key : key + 1]);
    if (link == HandleLink::Separate || !other || track.keys[*other].easing == Easing::Step || arm.x == 0)
        return;
    Vec2 Bezier::*const opposite = isFirst ? &Bezier::second : &Bezier::first;
    const Vec2 joint = keyPosition(track.keys[isFirst ? *other + 1 : *other]);
    const double reach = handlePosition(track, *other, opposite).x - joint.x;
    placeHandle(track, *other, opposite, joint + arm * (reach / arm.x));
}

void splitTrack(Track& track, double tick) {
    const std::size_t next = keyIndexFrom(track, tick);
    if (track.keys.empty())
        return;
    for (std::size_t key = 0; key + 1 < track.keys.size(); ++key)
        if (track.keys[key].easing == Easing::Smooth)
            makeCustomCurve(track, key);
    if (next < track.keys.size() && track.keys[next].tick == tick)
        return;
    const auto sampledKey = [&](double time, Easing easing) {
        Key key{time, sampleValue(track, time), easing};
        if (double* number = std::get_if<double>(&key.value))
            *number = roundedTo(*number, 6) + 0.0;
        return key;
    };
    const auto place = track.keys.begin() + static_cast<std::ptrdiff_t>(next);
    const Easing easing = next > 0 && next < track.keys.size() ? track.keys[next - 1].easing : Easing::Linear;
    if (easing == Easing::Linear || easing == Easing::Step || !isEased(track.property)) {
        track.keys.insert(place, sampledKey(tick, easing));
        return;
    }
    const Key before = track.keys[next - 1];
    const double duration = track.keys[next].tick - before.tick;
    std::vector<Key> pieces;
    for (const auto& [from, first, second, to] : cutCurve(handlesOf(before), (tick - before.tick) / duration)) {
        const double time = before.tick + from.x * duration;
        Key key =
            pieces.empty()
                ? before
                : sampledKey(std::abs(time - tick) < 1e-9 * duration + 1e-6 ? tick : roundedTo(time, 6), easing);
        key.easing = Easing::Curve;
        key.curve = {roundedTo(handleWithin(from, to, first, Bezier().first), 6),
                     roundedTo(handleWithin(from, to, second, Bezier().second), 6)};
        pieces.push_back(key);
    }
    track.keys.insert(track.keys.erase(std::prev(place)), pieces.begin(), pieces.end());
}

void joinTrack(Track& track, double tick) {
    const std::size_t key = keyIndexFrom(track, tick);
    if (key == 0 || key + 1 >= track.keys.size() || track.keys[key].tick != tick)
        return;
    Track joined = track;
    if (Key& before = joined.keys[key - 1]; before.easing == Easing::Curve && hasCurve(track.property))
        before.curve = joinedCurve(track, key);
    joined.keys.erase(joined.keys.begin() + static_cast<std::ptrdiff_t>(key));
    constexpr int samples = 16;
    for (const std::size_t from : {key - 1, key})
        for (int sample = 0; sample < samples; ++sample) {
            const double time =
                std::lerp(track.keys[from].tick, track.keys[from + 1].tick, 1.0 * sample / samples);
            if (!areNearlyEqual(sampleValue(track, time), sampleValue(joined, time)))
                return;
        }
    track = std::move(joined);
}

void nameEasings(Track& track, bool prefersSmooth) {
    for (std::size_t index = 0; index < track.keys.size(); ++index) {
        Key& key = track.keys[index];
        if (key.easing != Easing::Curve)
            continue;
        const Bezier curve = key.curve;
        for (const Easing easing :
             {prefersSmooth ? Easing::Smooth : Easing::Linear, Easing::Linear, Easing::In, Easing::Out,
              Easing::InOut, Easing::Anticipate, Easing::Overshoot, Easing::Curve}) {
            key.easing = easing;
            const Bezier named = handlesOf(track, index);
            if (distance(named.first, curve.first) + distance(named.second, curve.second) < 1e-4)
                break;
        }
        key.curve = key.easing == Easing::Curve ? curve : Bezier();
    }
}

} // namespace diorama
