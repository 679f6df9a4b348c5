#pragma once

#include "model/io/problems.h"

#include <QImage>

#include <map>
#include <memory>

namespace diorama {

struct AsepriteFile;
struct AsepritePath;

/// A cache that loads each image only once.
class ImageStore {
public:
    /// Returns an image, or a null image if it cannot be read.
    const QImage& image(const ImagePath& path) { return entry(path).image; }
    /// Returns an image. Throws FileError if the image cannot be read.
    const QImage& required(const ImagePath& path);

    /// Returns a region of an image. If `transparent` is set, the pixels of that colour are made transparent.
    const QImage& cutOut(const ImagePath& path, const CellRange& region, const std::optional<Color>& transparent);

    /// Returns a region of an image, scaled down by halving its sides `halvings` times. An empty region means the
    /// whole image.
    const QImage& downscaled(const ImagePath& path, const CellRange& region, int halvings);
    /// Returns an image probe for `findProblems`. The probe must not outlive the store.
    ImageProbe probe();

    void clear() { *this = ImageStore(); }
    /// Frees the images. Unlike `clear`, this assumes that no file has changed.
    void forgetPixels() { entries_.clear(); }

private:
    struct Entry {
        QImage image;
        std::string error;
        /// The results of `cutOut`, keyed by region and transparent colour.
        std::map<std::array<int, 5>, QImage> parts;
        /// The results of `downscaled`, keyed by region and number of halvings.
        std::map<std::array<int, 5>, QImage> downscaledParts;
    };

    Entry& entry(const ImagePath& path);
    QImage drawAseprite(const AsepritePath& path);

    std::map<std::string, Entry> entries_;
    /// The Aseprite files that were read, so that each is read once for all its frames.
    std::map<std::string, std::shared_ptr<const AsepriteFile>> asepriteFiles_;
};

/// Returns the image that a rig's part shows. It is null if the file cannot be read.
const QImage& pictureOf(ImageStore& images, const ImageSwap& shown);

/// Returns an image's size, or the reason why it cannot be read. Only the file's header is read. This function is
/// safe to call on any thread.
std::variant<Vec2i, std::string> probeImageFile(const ImagePath& path);

/// Returns whether the file is in one of the formats that images can have.
bool isImageFile(const QString& path);

/// Returns a probe that decodes each image completely, once, so that it also detects truncated files. The probe
/// keeps no pixels. Copies of the probe share their results, so only one thread at a time may use them.
ImageProbe decodingProbe();

/// Returns the checkerboard that is drawn in place of a missing image.
QImage placeholderImage();

/// Multiplies every pixel of a premultiplied image by the tint.
void applyTint(QImage& image, Color tint);

QByteArray pngOf(const QImage& image);
/// Writes an image as a PNG, atomically. Throws FileError.
void savePng(const QImage& image, const QString& path);

} // namespace diorama
