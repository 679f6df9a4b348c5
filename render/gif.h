#pragma once

#include <QByteArray>
#include <QImage>

#include <vector>

namespace diorama {

/// The finest rate that GIF players keep to.
inline constexpr double fastestGifRate = 50;

/// An animated GIF of frames of one size, with one palette. Pixels under half opaque become clear.
/// Throws std::runtime_error.
QByteArray gifOf(const std::vector<QImage>& frames, double framesPerSecond, bool loops);

} // namespace diorama
