#include "app/export/sprite_sheet.h"

#include "render/qt_types.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMultiHash>
#include <QPainter>

#include <numeric>

namespace diorama {

namespace {

/// Returns the smallest rectangle that holds all visible pixels. An empty frame keeps one pixel, because engines
/// reject a frame without a size.
QRect visibleRectOf(const QImage& image) {
    CellRange visible;
    for (int y = 0; y < image.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        int left = 0;
        int right = image.width();
        while (left < right && qAlpha(row[left]) == 0)
            ++left;
        while (left < right && qAlpha(row[right - 1]) == 0)
            --right;
        visible = visible.joinedWith({{left, y}, {right, y + 1}});
    }
    return visible.empty() ? QRect(0, 0, 1, 1) : toQt(visible);
}

/// The images to place in a sheet, and which of them each frame shows.
struct SheetPieces {
    std::vector<QImage> images;
    std::vector<std::pair<std::size_t, QRect>> ofFrames;
};

SheetPieces piecesOfFrames(const Sprites& sprites, bool trims) {
    SheetPieces pieces;
    QMultiHash<std::size_t, std::size_t> byHash;
    for (const Sprites::ClipFrames& clip : sprites.clips)
        for (const Sprites::Frame& frame : clip.frames) {
            const QRect kept = trims ? visibleRectOf(frame.image) : frame.image.rect();
            const QImage image = trims ? frame.image.copy(kept) : frame.image;
            std::size_t index = pieces.images.size();
            if (trims) {
                const std::size_t hash =
                    qHashBits(image.constBits(), static_cast<std::size_t>(image.sizeInBytes()));
                for (const std::size_t earlier : byHash.values(hash))
                    index = pieces.images[earlier] == image ? earlier : index;
                if (index == pieces.images.size())
                    byHash.insert(hash, index);
            }
            if (index == pieces.images.size())
                pieces.images.push_back(image);
            pieces.ofFrames.emplace_back(index, kept.translated(frame.corner));
        }
    return pieces;
}

/// Returns the place of each image. Taller images come first, so images of one size keep their order and form a
/// grid. The sheet is about as wide as it is high.
std::vector<QRect> placesInRows(const std::vector<QImage>& images, int padding) {
    std::vector<std::size_t> order(images.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t index) { return images[index].height(); });
    double area = 0;
    for (const QImage& image : images)
        area += 1.0 * (image.width() + padding) * (image.height() + padding);
    std::vector<QRect> places(images.size());
    QPoint next(padding, padding);
    int nextRow = padding;
    for (const std::size_t index : order) {
        if (next.x() > padding && (next.x() - padding >= std::sqrt(area) ||
                                   next.x() + images[index].width() + padding > limits::imageSide))
            next = {padding, nextRow};
        places[index] = {next, images[index].size()};
        next.rx() += images[index].width() + padding;
        nextRow = std::max(nextRow, next.y() + images[index].height() + padding);
    }
    return places;
}

QJsonObject jsonOf(QSize size) {
    return {{"w", size.width()}, {"h", size.height()}};
}

QJsonObject jsonOf(const QRect& rect) {
    return {{"x", rect.x()}, {"y", rect.y()}, {"w", rect.width()}, {"h", rect.height()}};
}

QJsonArray jsonOf(const std::vector<ClipEvent>& events) {
    QJsonArray list;
    for (const ClipEvent& event : events) {
        QJsonObject entry{{"name", toQt(event.name)}, {"value", event.value}};
        if (event.isSound)
            entry["sound"] = true;
        list.append(entry);
    }
    return list;
}

} // namespace

PackedSheet packSheet(const Sprites& sprites, const SpriteOptions& options) {
    const SheetPieces pieces = piecesOfFrames(sprites, options.trims);
    const std::vector<QRect> places = placesInRows(pieces.images, options.padding);
    QSize size(1, 1);
    for (const QRect& place : places)
        size = size.expandedTo({place.right() + 1 + options.padding, place.bottom() + 1 + options.padding});
    if (std::max(size.width(), size.height()) > limits::imageSide)
        throw std::length_error(
            "a sheet of " + std::to_string(size.width()) + " × " + std::to_string(size.height()) +
            " pixels is over the limit of 16384 per side; choose a smaller scale or less padding");
    PackedSheet sheet{QImage(size, QImage::Format_ARGB32_Premultiplied), {}};
    sheet.image.fill(Qt::transparent);
    QPainter painter(&sheet.image);
    for (std::size_t index = 0; index < places.size(); ++index)
        painter.drawImage(places[index], pieces.images[index]);
    painter.end();
    for (const auto& [index, kept] : pieces.ofFrames)
        sheet.cells.push_back({places[index], kept});
    return sheet;
}

QByteArray sheetJson(const Sprites& sprites, const PackedSheet& sheet, const SpriteOptions& options,
                     const QString& imageName) {
    const QRect whole({}, sprites.frameSize);
    QJsonArray frames;
    QJsonArray tags;
    for (const Sprites::ClipFrames& clip : sprites.clips) {
        QJsonObject tag{{"name", toQt(clip.id)}, {"from", frames.size()}, {"direction", "forward"}};
        for (const Sprites::Frame& frame : clip.frames) {
            const PackedSheet::Cell& cell = sheet.cells[static_cast<std::size_t>(frames.size())];
            // Phaser finds a tag's frames only if they are named by their numbers. A sheet of one clip keeps the
            // names that games already use.
            const QString prefix = options.clip.empty() ? QString() : toQt(clip.id) + ' ';
            QJsonObject entry{{"filename", prefix + QString::number(frames.size())},
                              {"frame", jsonOf(cell.inSheet)},
                              {"rotated", false},
                              {"trimmed", cell.inFrame != whole},
                              {"spriteSourceSize", jsonOf(cell.inFrame)},
                              {"sourceSize", jsonOf(sprites.frameSize)},
                              {"duration", frame.milliseconds}};
            if (!frame.events.empty())
                entry["events"] = jsonOf(frame.events);
            frames.append(entry);
        }
        tag["to"] = frames.size() - 1;
        if (!clip.loops)
            tag["repeat"] = "1";
        tags.append(tag);
    }
    const QJsonObject origin{{"frame", 0},
                             {"bounds", jsonOf(whole)},
                             {"pivot", QJsonObject{{"x", sprites.origin.x}, {"y", sprites.origin.y}}}};
    const QJsonObject meta{
        {"app", "Diorama"},
        {"version", QCoreApplication::applicationVersion()},
        {"image", imageName},
        {"format", "RGBA8888"},
        {"size", jsonOf(sheet.image.size())},
        {"scale", "1"},
        {"frameTags", tags},
        {"layers", QJsonArray()},
        {"slices",
         QJsonArray{QJsonObject{{"name", "origin"}, {"color", "#0000ffff"}, {"keys", QJsonArray{origin}}}}}};
    return QJsonDocument(QJsonObject{{"frames", frames}, {"meta", meta}}).toJson();
}

} // namespace diorama
