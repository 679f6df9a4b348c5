#pragma once

#include <cstddef>
#include <cstdint>

// These are the limits that docs/aseprite.md states. A side of the canvas is limited by `limits::imageSide`.
namespace diorama::limits {

inline constexpr std::size_t asepriteFrames = 4096;
inline constexpr std::size_t asepriteLayers = 1024;
inline constexpr int asepriteGroupDepth = 16;
inline constexpr std::size_t asepriteTags = 1024;
inline constexpr std::size_t asepriteSlices = 256;
inline constexpr int asepriteSliceCoordinate = 100'000;
/// The number of frames in all clips together, after tags have been repeated.
inline constexpr std::size_t asepriteClipFrames = 20'000;
/// The number of pixels in the canvas, in one cel or in one tileset.
inline constexpr std::int64_t asepriteImagePixels = 1 << 26;
/// The number of pixels in the canvases of all frames together.
inline constexpr std::int64_t asepriteFramePixels = 1 << 28;
/// The number of pixels that are unpacked and blended to draw every frame once.
inline constexpr std::int64_t asepriteDrawnPixels = 1 << 30;

} // namespace diorama::limits
