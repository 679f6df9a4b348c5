#pragma once

#include "model/exchange/element.h"
#include "model/project/rigs/clip.h"

#include <map>
#include <set>

namespace diorama {

/// Writes the keys of one clip as the frames of DragonBones timelines.
class FrameWriter {
public:
    /// Writes the values of one frame. It receives one value for each channel.
    using Filler = std::function<void(Element&, const std::vector<KeyValue>&)>;

    /// The clip must outlive the writer. The `baked` channels have a key on every frame, not all of which are
    /// needed.
    FrameWriter(const Clip& clip, int frameRate, std::set<Channel> baked);

    int frameCount() const { return frames_; }
    int frameOf(double tick) const;
    /// Returns the time at which to sample a frame. It is never before a key that lies on the frame.
    double tickOf(int frame) const;
    const Track* trackOf(const Channel& channel) const;
    /// Returns the channels whose keys DragonBones could not store as they are, and which were sampled instead.
    const std::set<Channel>& resampled() const { return resampled_; }

    /// Writes a group of channels that share their keys in DragonBones, such as x and y.
    void writeCurves(Element& timeline, const std::string& tag, const std::vector<Channel>& channels,
                     const Filler& fill);

    /// Writes a frame wherever the result of `valueAt` changes.
    template <class Value>
    void writeSteps(Element& timeline, const std::string& tag, const std::function<Value(double)>& valueAt,
                    const std::function<void(Element&, const Value&)>& fill) const {
        for (int start = 0, end = 0; start <= frames_; start = end) {
            const Value value = valueAt(tickOf(start));
            while (end <= frames_ && valueAt(tickOf(end)) == value)
                ++end;
            fill(timeline.addItem(tag).setNumber("duration", std::min(end, frames_) - start), value);
        }
    }

private:
    std::optional<std::vector<Key>> sharedKeys(const std::vector<const Track*>& tracks) const;
    std::vector<Key> sampledKeys(const std::vector<const Track*>& tracks) const;

    int rate_;
    int frames_;
    std::map<Channel, const Track*> tracks_;
    std::set<Channel> baked_;
    std::set<Channel> resampled_;
};

} // namespace diorama
