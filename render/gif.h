#pragma once

#include <QByteArray>
#include <QImage>

#include <memory>
#include <vector>

struct GifFileType;

namespace diorama {

/// The finest rate that GIF players keep to.
inline constexpr double fastestGifRate = 50;

/// An animated GIF of frames of one size, with one palette. Pixels under half opaque become clear.
/// Throws std::runtime_error.
QByteArray gifOf(const std::vector<QImage>& frames, double framesPerSecond, bool loops);

/// A looping GIF that is made a frame at a time, each with a palette of its own, so that no frame need be kept.
/// Everything throws std::runtime_error.
class GifStream {
public:
    GifStream(QSize size, double framesPerSecond);
    GifStream(const GifStream&) = delete;
    GifStream& operator=(const GifStream&) = delete;

    void add(const QImage& frame);
    QByteArray finish();

private:
    QByteArray bytes_;
    std::unique_ptr<GifFileType, void (*)(GifFileType*)> gif_;
    double framesPerSecond_;
    std::size_t frames_ = 0;
};

} // namespace diorama
