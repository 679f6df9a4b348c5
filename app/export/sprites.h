#pragma once

#include "model/exchange/export.h"
#include "model/project/rigs/rig.h"
#include "render/images/image_store.h"

#include <stop_token>

namespace diorama {

enum class SpriteFormat {
    /// One PNG sprite sheet, with a JSON file in Aseprite's format beside it.
    Sheet,
    /// A numbered PNG for each frame.
    Frames,
    Gif
};

inline constexpr int maxSpritePadding = 256;

struct SpriteOptions {
    /// The clip to export. An empty id means all clips, which a GIF cannot hold.
    ClipId clip;
    SkinId skin{};
    double framesPerSecond = 30;
    double scale = 1;
    SpriteFormat format = SpriteFormat::Sheet;
    /// Whether a sheet leaves out each frame's transparent border, and stores equal frames only once.
    bool trims = false;
    /// The transparent pixels between a sheet's frames, and along its edges.
    int padding = 0;
};

/// The frames of one or all clips, which all have the same size and the same origin.
struct Sprites {
    struct Frame {
        QImage image;
        int milliseconds = 0;
        /// The events that happen while the frame is shown.
        std::vector<ClipEvent> events{};
        /// Where the image lies in the whole frame. Only an image for a trimmed sheet is smaller than the frame.
        QPoint corner{};
    };
    struct ClipFrames {
        ClipId id;
        bool loops = false;
        std::vector<Frame> frames{};
    };

    std::vector<ClipFrames> clips;
    QSize frameSize;
    /// The position of the rig's origin in each frame.
    Vec2i origin;
    double framesPerSecond = 30;

    int frameCount() const;
};

/// Draws the frames of the clips. The rig must have the chosen clip, or at least one. A looping clip omits its
/// last frame, because that is the same as the first. Throws std::length_error if the frames would be too many or
/// too large. The result is incomplete if `stop` was requested.
Sprites drawSprites(ImageStore& images, const Rig& rig, const SpriteOptions& options,
                    const std::stop_token& stop = {});

/// Returns the files to write. `path` is the name of the sheet or the GIF, or the name of the frames without their
/// numbers.
Export spriteFiles(const Sprites& sprites, const SpriteOptions& options, const QString& path);

} // namespace diorama
