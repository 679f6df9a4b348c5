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

    /// A part of an image, with the pixels of one colour made transparent.
    const QImage& cutOut(const ImagePath& path, const CellRange& region, const std::optional<Color>& transparent);

    /// For `findProblems`; it must not outlive the store.
    ImageProbe probe();

    void clear() { entries_.clear(); }

private:
    struct Entry {
        QImage image;
        std::string error;
        /// By region and colour.
        std::map<std::array<int, 5>, QImage> parts;
    };

    Entry& entry(const ImagePath& path);

    std::map<std::string, Entry> entries_;
};

/// An image's size from its header alone; safe on any thread.
std::variant<Vec2i, std::string> probeImageFile(const ImagePath& path);

/// What stands in for a picture that is missing.
QImage placeholderImage();

/// Writes atomically. Throws FileError.
void savePng(const QImage& image, const QString& path);

} // namespace diorama
