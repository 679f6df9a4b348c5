#include "render/images/image_store.h"

#include "model/core/error.h"
#include "model/exchange/aseprite/compositing.h"
#include "model/exchange/files.h"
#include "model/exchange/read_log.h"
#include "model/project/aseprite_path.h"
#include "render/qt_types.h"
#include "render/raster/pixels.h"

#include <QImageReader>
#include <QPainter>

#include <png.h>

namespace diorama {

namespace {

/// Returns the error's message without the name of the file, which the caller's own message gives.
std::string causeOfImageError(const FileError& error, const ImagePath& file) {
    std::string cause = error.what();
    for (const std::string& prefix : {locatedMessage(file.text, 0, ""), std::string("cannot be read: ")})
        cause.erase(0, cause.starts_with(prefix) ? prefix.size() : 0);
    return cause;
}

} // namespace

bool isImageFile(const QString& path) {
    return hasAsepriteSuffix(path.toStdString()) || !QImageReader::imageFormat(path).isEmpty();
}

std::variant<Vec2i, std::string> probeImageFile(const ImagePath& path) {
    if (path.empty())
        return "no image is chosen";
    if (const std::optional<AsepritePath> aseprite = AsepritePath::of(path)) {
        try {
            return readAsepriteSize(aseprite->file);
        } catch (const FileError& error) {
            return causeOfImageError(error, aseprite->file);
        }
    }
    ReadLog::note(toQt(path.text));
    QImageReader reader(toQt(path.text));
    if (!reader.canRead()) {
        // Many art programs compress TGA files by default, and Qt's plugin does not say why it rejects a file.
        if (reader.error() == QImageReader::UnsupportedFormatError &&
            reader.fileName().endsWith(".tga", Qt::CaseInsensitive))
            return "only uncompressed true-colour TGA 2.0 can be read; save it without RLE, or as PNG";
        return reader.errorString().toLower().toStdString();
    }
    const QSize size = reader.size();
    if (size.isEmpty())
        return "the file is damaged";
    if (std::max(size.width(), size.height()) > limits::imageSide)
        return "it is larger than the limit of " + std::to_string(limits::imageSide) + " pixels per side";
    return fromQt(size);
}

QImage ImageStore::drawAseprite(const AsepritePath& path) {
    std::shared_ptr<const AsepriteFile>& file = asepriteFiles_[path.file.text];
    if (!file)
        file = std::make_shared<const AsepriteFile>(readAsepriteFile(path.file));
    const std::vector<AsepritePixel> pixels = drawAsepriteFrame(*file, path.frame, path.layer);
    const Vec2i size = file->animation.size;
    return QImage(&pixels[0].red, size.x, size.y, QImage::Format_RGBA8888)
        .convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

ImageStore::Entry& ImageStore::entry(const ImagePath& path) {
    const auto [found, isNew] = entries_.try_emplace(path.text);
    Entry& entry = found->second;
    if (!isNew)
        return entry;
    if (const std::optional<AsepritePath> aseprite = AsepritePath::of(path)) {
        try {
            entry.image = drawAseprite(*aseprite);
        } catch (const FileError& error) {
            entry.error = causeOfImageError(error, aseprite->file);
        } catch (const std::bad_alloc&) {
            entry.error = outOfMemory;
        }
        return entry;
    }
    const std::variant<Vec2i, std::string> header = probeImageFile(path);
    if (const std::string* error = std::get_if<std::string>(&header)) {
        entry.error = *error;
        return entry;
    }
    // Qt's default allocation limit is lower than Diorama's image size limit. Qt's limit is in megabytes, and a
    // pixel takes up to eight bytes.
    QImageReader::setAllocationLimit(limits::imageSide / 1024 * limits::imageSide / 1024 * 8);
    QImageReader reader(toQt(path.text));
    entry.image = reader.read().convertToFormat(QImage::Format_ARGB32_Premultiplied);
    // Qt treats a file with @2x in its name as a high-DPI image, but a tileset must use the image's real pixels.
    entry.image.setDevicePixelRatio(1);
    if (entry.image.isNull())
        entry.error = reader.error() == QImageReader::InvalidDataError
                          ? "the file is damaged or incomplete"
                          : reader.errorString().toLower().toStdString();
    return entry;
}

const QImage& ImageStore::cutOut(const ImagePath& path, const CellRange& region,
                                 const std::optional<Color>& transparent) {
    Entry& whole = entry(path);
    const auto [found, isNew] = whole.parts.try_emplace({region.min.x, region.min.y, region.max.x, region.max.y,
                                                         transparent ? static_cast<int>(transparent->rgb) : -1});
    QImage& part = found->second;
    if (isNew)
        part = whole.image.copy(toQt(region));
    for (int y = 0; isNew && transparent && y < part.height(); ++y) {
        auto* const row = reinterpret_cast<QRgb*>(part.scanLine(y));
        std::replace(row, row + part.width(), transparent->rgb | 0xff000000U, 0U);
    }
    return part;
}

const QImage& ImageStore::downscaled(const ImagePath& path, const CellRange& region, int halvings) {
    const QImage& full = region.empty() ? image(path) : cutOut(path, region, {});
    if (halvings == 0 || full.isNull())
        return full;
    QImage& small =
        entry(path).downscaledParts[{region.min.x, region.min.y, region.max.x, region.max.y, halvings}];
    if (small.isNull())
        small = full.scaled((full.size() / (1 << halvings)).expandedTo({1, 1}), Qt::IgnoreAspectRatio,
                            Qt::SmoothTransformation);
    return small;
}

ImageProbe ImageStore::probe() {
    return [this](const ImagePath& path) -> std::variant<Vec2i, std::string> {
        const Entry& loaded = entry(path);
        if (loaded.image.isNull())
            return loaded.error;
        return fromQt(loaded.image.size());
    };
}

const QImage& ImageStore::required(const ImagePath& path) {
    const Entry& loaded = entry(path);
    if (loaded.image.isNull())
        throw FileError(path.text, 0, "the image cannot be read: " + loaded.error);
    return loaded.image;
}

const QImage& pictureOf(ImageStore& images, const ImageSwap& shown) {
    return images.downscaled(shown.image, {shown.regionAt, shown.regionAt + shown.regionSize}, 0);
}

ImageProbe decodingProbe() {
    return [answers = std::make_shared<std::map<std::string, std::variant<Vec2i, std::string>>>(),
            images = std::make_shared<ImageStore>()](const ImagePath& path) {
        const auto [found, isNew] = answers->try_emplace(path.text);
        if (isNew)
            found->second = images->probe()(path);
        images->forgetPixels();
        return found->second;
    };
}

QImage placeholderImage() {
    static const QImage image = [] {
        QImage checks(4, 4, QImage::Format_ARGB32_Premultiplied);
        for (int y = 0; y < checks.height(); ++y)
            for (int x = 0; x < checks.width(); ++x)
                checks.setPixel(x, y, (x + y) % 2 == 0 ? 0xffd946ef : 0xff3b2145);
        return checks;
    }();
    return image;
}

void applyTint(QImage& image, Color tint) {
    const QRgb factors = qPremultiply(toQt(tint).rgba());
    for (QRgb& pixel : pixelsOf(image))
        if (pixel != 0)
            pixel = qRgba(qRed(pixel) * qRed(factors) / 255, qGreen(pixel) * qGreen(factors) / 255,
                          qBlue(pixel) * qBlue(factors) / 255, qAlpha(pixel) * qAlpha(factors) / 255);
}

QByteArray pngOf(const QImage& image) {
    // libpng is used directly, because Qt always tries every filter on every row. Tiles repeat, so a file without
    // filters is both quicker to write and smaller.
    const QImage wide = image.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    const bool isOpaque = std::ranges::all_of(
        std::span(sourcePixelsOf(wide).first, static_cast<std::size_t>(wide.sizeInBytes()) / sizeof(QRgb)),
        [](QRgb pixel) { return qAlpha(pixel) == 255; });
    const QImage pixels = image.convertToFormat(isOpaque ? QImage::Format_RGB888 : QImage::Format_RGBA8888);
    if (pixels.isNull() && !image.isNull())
        throw std::bad_alloc();
    png_image header{};
    header.version = PNG_IMAGE_VERSION;
    header.width = static_cast<png_uint_32>(pixels.width());
    header.height = static_cast<png_uint_32>(pixels.height());
    header.format = isOpaque ? PNG_FORMAT_RGB : PNG_FORMAT_RGBA;
    header.flags = PNG_IMAGE_FLAG_FAST;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(header);
    QByteArray png(static_cast<qsizetype>(size), Qt::Uninitialized);
    if (png_image_write_to_memory(&header, png.data(), &size, 0, pixels.constBits(),
                                  static_cast<png_int_32>(pixels.bytesPerLine()), nullptr) == 0)
        throw std::runtime_error(std::string("the image cannot be encoded as a PNG: ") + header.message);
    return png.first(static_cast<qsizetype>(size));
}

void savePng(const QImage& image, const QString& path) {
    writeFiles({{path, pngOf(image)}});
}

} // namespace diorama
