#include "model/exchange/dragonbones/frame_writer.h"

#include "model/exchange/dragonbones/baking.h"
#include "model/project/input.h"

#include <algorithm>

namespace diorama {

namespace {

/// DragonBones rotates in the shorter direction, so two keys must be less than half a turn apart.
constexpr double halfTurn = 180;

/// Appends the numbers that make up a value. Their unit is the error that nobody would notice.
void appendScaledNumbers(std::vector<double>& numbers, const Track& track, const KeyValue& value) {
    if (const Color* color = std::get_if<Color>(&value)) {
        for (const std::uint32_t channel :
             {color->rgb >> 16U, color->rgb >> 8U, color->rgb, std::uint32_t{color->alpha}})
            numbers.push_back(channel & 0xffU);
    } else if (const MeshOffsets* offsets = std::get_if<MeshOffsets>(&value)) {
        for (const Vec2 offset : *offsets)
            numbers.insert(numbers.end(), {offset.x / 0.01, offset.y / 0.01});
    } else {
        const bool isScale =
            track.property == AnimatedProperty::ScaleX || track.property == AnimatedProperty::ScaleY;
        numbers.push_back(numberOf(value) / (isScale ? 0.00005 : 0.001));
    }
}

/// The runtime only samples a `curve`, but computes straight lines and parabolas exactly, so those are preferred.
void writeEasing(Element& frame, const Key& key) {
    if (key.easing == Easing::Step)
        return;
    const Bezier curve = handlesOf(key);
    for (const auto& [easing, number] : {std::pair(Easing::Linear, 0), {Easing::In, -1}, {Easing::Out, 1}})
        if (const Bezier exact = handlesOf(Key{0, 0.0, easing});
            distance(curve.first, exact.first) + distance(curve.second, exact.second) < 1e-6) {
            frame.setNumber("tweenEasing", number);
            return;
        }
    frame.setNumbers("curve", {curve.first.x, curve.first.y, curve.second.x, curve.second.y});
}

/// The slopes of the straight lines that start at one key, and pass close to all the samples after it.
class SlopeRanges {
public:
    explicit SlopeRanges(std::vector<double> start) : start_(std::move(start)) {}

    /// Adds the sample that is `frames` after the key. Returns whether a straight line can end at it.
    bool add(std::vector<double> sample, int frames) {
        constexpr double any = std::numeric_limits<double>::infinity();
        start_.resize(std::max(start_.size(), sample.size()));
        sample.resize(start_.size());
        // A number that is new was 0 in all earlier samples.
        const double before = frames > 1 ? 1.0 / (frames - 1) : any;
        ranges_.resize(start_.size(), {-before, before});
        bool fits = true;
        for (std::size_t index = 0; index < sample.size(); ++index) {
            const double slope = (sample[index] - start_[index]) / frames;
            Bounds& range = ranges_[index];
            fits = fits && slope >= range.min && slope <= range.max;
            range = {std::max(range.min, slope - 1.0 / frames), std::min(range.max, slope + 1.0 / frames)};
        }
        return fits;
    }

private:
    std::vector<double> start_;
    std::vector<Bounds> ranges_;
};

} // namespace

FrameWriter::FrameWriter(const Clip& clip, int frameRate, std::set<Channel> baked)
    : rate_(frameRate), frames_(frameCountOf(clip, frameRate)), baked_(std::move(baked)) {
    for (const Track& track : clip.tracks)
        if (!track.keys.empty())
            tracks_[track.channel()] = &track;
}

int FrameWriter::frameOf(double tick) const {
    return static_cast<int>(std::lround(tick * rate_ / ticksPerSecond));
}

double FrameWriter::tickOf(int frame) const {
    return frame * 1.0 * ticksPerSecond / rate_ + 1e-9;
}

const Track* FrameWriter::trackOf(const Channel& channel) const {
    return tracks_.contains(channel) ? tracks_.at(channel) : nullptr;
}

/// Returns the times and easings that all the tracks have in common, if DragonBones can store them. A track that
/// stays at one value between two keys fits any easing.
std::optional<std::vector<Key>> FrameWriter::sharedKeys(const std::vector<const Track*>& tracks) const {
    // The runtime stores a curve's samples in 16 bits, which end at 3.27.
    constexpr double maxOvershoot = 3;
    std::vector<Key> shared;
    for (const Key& key : tracks.front()->keys) {
        if (key.tick < 0 || key.tick > tickOf(frames_) || !isOnFrame(key.tick, rate_) ||
            (!shared.empty() && frameOf(shared.back().tick) == frameOf(key.tick)))
            return std::nullopt;
        shared.push_back({key.tick, 0.0});
    }
    std::vector<bool> isTaken(shared.size());
    for (const Track* track : tracks) {
        if (baked_.contains(track->channel()) ||
            !std::ranges::equal(shared, track->keys, {}, &Key::tick, &Key::tick))
            return std::nullopt;
        for (std::size_t index = 0; index + 1 < shared.size(); ++index) {
            const Key& key = track->keys[index];
            const KeyValue& next = track->keys[index + 1].value;
            if (key.value == next)
                continue;
            const bool isCurved = key.easing != Easing::Linear && key.easing != Easing::Step;
            const Key own{key.tick, 0.0, isCurved ? Easing::Curve : key.easing, handlesOf(*track, index)};
            if ((isTaken[index] && own != shared[index]) ||
                std::max(std::abs(own.curve.first.y), std::abs(own.curve.second.y)) > maxOvershoot ||
                (track->property == AnimatedProperty::Angle && key.easing != Easing::Step &&
                 std::abs(numberOf(next) - numberOf(key.value)) >= halfTurn))
                return std::nullopt;
            shared[index] = own;
            isTaken[index] = true;
        }
    }
    return shared;
}

/// Samples the tracks on every frame, and returns linear keys for the frames that a straight line cannot skip.
std::vector<Key> FrameWriter::sampledKeys(const std::vector<const Track*>& tracks) const {
    const auto sampleAt = [&](int frame) {
        std::vector<double> numbers;
        for (const Track* track : tracks)
            appendScaledNumbers(numbers, *track, sampleValue(*track, tickOf(frame)));
        return numbers;
    };
    const auto turnsTooFar = [&](int from, int to) {
        return std::ranges::any_of(tracks, [&](const Track* track) {
            return track->property == AnimatedProperty::Angle &&
                   std::abs(sampleTrack(*track, tickOf(to)) - sampleTrack(*track, tickOf(from))) > halfTurn - 1;
        });
    };
    std::vector<Key> keys{{tickOf(0), 0.0}};
    for (int start = 0, end = 0; start < frames_; start = end) {
        SlopeRanges ranges(sampleAt(start));
        ranges.add(sampleAt(++end), 1);
        while (end < frames_ && ranges.add(sampleAt(end + 1), end + 1 - start) && !turnsTooFar(start, end + 1))
            ++end;
        if (end < frames_ || sampleAt(start) != sampleAt(end))
            keys.push_back({tickOf(end), 0.0});
    }
    return keys;
}

void FrameWriter::writeCurves(Element& timeline, const std::string& tag, const std::vector<Channel>& channels,
                              const Filler& fill) {
    std::vector<const Track*> tracks;
    for (const Channel& channel : channels)
        if (trackOf(channel))
            tracks.push_back(trackOf(channel));
    if (tracks.empty())
        return;
    // A track that never changes fits the keys of any other.
    std::vector<const Track*> changing = tracks;
    std::erase_if(changing, [](const Track* track) {
        return std::ranges::all_of(track->keys, [&](const Key& key) { return key.value == track->keys[0].value; });
    });
    std::vector<Key> keys =
        changing.empty() ? std::vector<Key>{{0, 0.0}} : sharedKeys(changing).value_or(std::vector<Key>());
    if (keys.empty()) {
        keys = sampledKeys(changing);
        for (const Track* track : changing)
            if (!baked_.contains(track->channel()))
                resampled_.insert(track->channel());
    } else if (frameOf(keys.front().tick) > 0) {
        keys.insert(keys.begin(), {0, 0.0, Easing::Step});
    }
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const Key& key = keys[index];
        const bool isLast = index + 1 == keys.size();
        Element& frame = timeline.addItem(tag).setNumber(
            "duration", (isLast ? frames_ : frameOf(keys[index + 1].tick)) - frameOf(key.tick));
        if (!isLast)
            writeEasing(frame, key);
        std::vector<KeyValue> values;
        values.reserve(channels.size());
        for (const Channel& channel : channels)
            values.push_back(trackOf(channel) ? sampleValue(*trackOf(channel), key.tick) : KeyValue(0.0));
        fill(frame, values);
    }
}

} // namespace diorama
