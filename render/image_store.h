#pragma once

#include "model/io/problems.h"

#include <QImage>

#include <map>

namespace diorama {

/// Loads each image once.
class ImageStore {
public:
    /// A null image if it cannot be read.
    const QImage& image(const ImagePath& path) { return entry(path).image; }
    /// Throws FileError if it cannot be read.
    const QImage& required(const ImagePath& path);

    /// A part of an image, with the pixels of one colour made transparent.
    const QImage& cutOut(const ImagePath& path, const CellRange& region, const std::optional<Color>& transparent);

    /// A part of an image, or all of it if the region is empty, with its sides halved that many times.
    const QImage& reduced(const ImagePath& path, const CellRange& region, int halvings);
    /// For `findProblems`; it must not outlive the store.
    ImageProbe probe();

    void clear() { entries_.clear(); }

private:
    struct Entry {
        QImage image;
        std::string error;
        /// By region and colour.
        std::map<std::array<int, 5>, QImage> parts;
        /// By region and halvings.
        std::map<std::array<int, 5>, QImage> reductions;
    };

    Entry& entry(const ImagePath& path);

    std::map<std::string, Entry> entries_;
};

/// An image's size from its header alone; safe on any thread.
std::variant<Vec2i, std::string> probeImageFile(const ImagePath& path);

/// A probe that reads all of each image once, and so finds a file that is cut short. It keeps no pixels. Its
/// copies share their answers, so only one thread at a time may use them.
ImageProbe decodingProbe();

/// What stands in for a picture that is missing.
QImage placeholderImage();

/// Multiplies every pixel of a premultiplied image.
void applyTint(QImage& image, Color tint);

QByteArray pngOf(const QImage& image);
/// Writes atomically. Throws FileError.
void savePng(const QImage& image, const QString& path);

} // namespace diorama
