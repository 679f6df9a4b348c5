#pragma once

#include "model/core/box.h"

#include <optional>
#include <string>
#include <vector>

namespace diorama {

/// A named range of frames.
struct AsepriteTag {
    std::string name{};
    std::size_t first = 0;
    std::size_t last = 0;
    bool isReversed = false;
    bool isPingPong = false;
    /// How often the range plays, where each way of a ping-pong counts as once. 0 means that it is not set.
    int repeats = 0;
    /// Whether a tag without repeats loops. Only the sheets that Diorama exports say so.
    std::optional<bool> loops{};

    bool operator==(const AsepriteTag&) const = default;
};

/// A named rectangle of the canvas.
struct AsepriteSlice {
    /// The slice from one frame on, until the next key.
    struct Key {
        std::size_t frame = 0;
        /// An empty box hides the slice.
        Box bounds{};
        /// The pivot, relative to the top-left corner of `bounds`.
        std::optional<Vec2> pivot{};

        bool operator==(const Key&) const = default;
    };

    std::string name{};
    std::vector<Key> keys{};

    bool operator==(const AsepriteSlice&) const = default;
};

/// What an Aseprite file and the JSON of a sheet both say about an animation: everything except its pixels.
struct AsepriteAnimation {
    Vec2i size{};
    /// The duration of each frame.
    std::vector<int> milliseconds{};
    std::vector<AsepriteTag> tags{};
    std::vector<AsepriteSlice> slices{};

    bool operator==(const AsepriteAnimation&) const = default;
};

} // namespace diorama
