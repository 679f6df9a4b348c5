#pragma once

#include "model/project/rigs/rig.h"

namespace diorama {

/// One picture of a sprite. All frames are placed on one canvas.
struct SpriteFrame {
    ImagePath image{};
    /// The frame's pixels in the image. An empty region makes a frame that shows nothing.
    CellRange region{};
    /// The position of the region's top-left corner on the canvas. It is not 0 for a trimmed frame.
    Vec2 offset{};
    /// How long the frame is shown. 60 ticks are one second.
    double ticks = 6;
};

struct SpriteClip {
    std::string name{};
    /// Indices into `SpriteDescription::frames`, in the order in which they play. A frame may repeat.
    std::vector<std::size_t> frames{};
    /// If this is not set, `usuallyLoops` decides.
    std::optional<bool> loops{};
    /// If this is set, it replaces the durations of the frames.
    std::optional<double> ticksPerFrame{};
};

/// A hit box, hurt box or point of a sprite.
struct SpriteBox {
    std::string name{};
    AttachmentKind kind = AttachmentKind::HitBox;
    /// The box on the canvas, for each frame. It is off in a frame that has no entry.
    std::vector<std::optional<Box>> byFrame{};
};

struct SpriteDescription {
    /// The size of the canvas.
    Vec2i size{};
    /// The point of the canvas that stands on the ground. If it is not set, it is the middle of the bottom edge.
    std::optional<Vec2> pivot{};
    std::vector<SpriteFrame> frames{};
    /// If there are none, all frames become one clip that is named "idle".
    std::vector<SpriteClip> clips{};
    std::vector<SpriteBox> boxes{};
};

/// Returns false for the name of something that happens once, such as "jump", "die" or "attack2".
bool usuallyLoops(std::string_view clipName);

/// Returns a sprite: a rig with one part and no bones, whose origin is the pivot. Frame 0 becomes the image swap
/// named "1", and so on. Clips and boxes whose names clash get a number.
Rig buildSprite(RigId id, const SpriteDescription& description);

/// Gives a sprite new frames, clips and boxes after its source file has changed. What the description does not
/// name is kept, such as states, other clips and boxes, and a pivot. Events and other keys stay on their frames.
void updateSprite(Rig& sprite, const SpriteDescription& description);

/// Returns the name of the image swap that shows this frame, and adds the swap if the sprite has none like it.
std::string addSpriteFrame(Rig& sprite, const SpriteFrame& frame);
/// Adds more frames and clips to a sprite. The two canvases share the middle of their bottom edges. Returns the
/// last of the new clips, or an empty id if the description has none.
ClipId addToSprite(Rig& sprite, const SpriteDescription& description);

/// Returns the sprite's pivot on its canvas.
Vec2 pivotOf(const Rig& sprite);
/// Moves the pivot to a point of the canvas. Boxes and points stay where they are on the picture.
void setPivot(Rig& sprite, Vec2 pivot);

} // namespace diorama
