#include "app/export/text_export.h"

#include "model/core/text.h"
#include "model/present/session/hud.h"
#include "model/project/schema/walk.h"
#include "render/images/image_store.h"
#include "render/painter/text_painter.h"
#include "render/qt_types.h"

#include <QFontMetricsF>
#include <QtMath>

#include <algorithm>
#include <map>

namespace diorama {

namespace {

constexpr char firstGlyph = ' ';
constexpr char lastGlyph = '~';

QImage transparentImage(QSize size) {
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

void addTableLine(std::string& table, std::string_view keyword, std::initializer_list<double> numbers) {
    table += keyword;
    for (const double number : numbers)
        table += ' ' + numberText(number);
    table += '\n';
}

/// Draws the sheet of glyphs, and describes it in the table.
QImage drawGlyphSheet(std::string& table) {
    constexpr int padding = 8;
    constexpr int columns = 12;
    constexpr int rows = (lastGlyph - firstGlyph + columns) / columns;
    constexpr int cellWidth = 2 * layoutFontSize;
    const QFontMetricsF metrics(gameFont());
    const int cellHeight = qCeil(metrics.height());
    const auto heightOfLines = [](const char* text) {
        return boundsOfLines({text, {}, cellWidth, layoutFontSize}).size().y;
    };
    addTableLine(table, "font", {layoutFontSize, heightOfLines("A\nA") - heightOfLines("A"), padding});

    QImage sheet = transparentImage({columns * cellWidth, rows * cellHeight});
    QPainter painter(&sheet);
    for (char glyph = firstGlyph; glyph <= lastGlyph; ++glyph) {
        const int index = glyph - firstGlyph;
        const Vec2 corner = toVec2({index % columns * cellWidth, index / columns * cellHeight});
        const double advance = metrics.horizontalAdvance(QString(QChar(glyph)));
        paintText(painter, {std::string(1, glyph), corner + Vec2{padding, 0}, cellWidth, layoutFontSize});
        addTableLine(
            table, "glyph",
            {1.0 * glyph, corner.x, corner.y, std::ceil(advance) + 2 * padding, 1.0 * cellHeight, advance});
    }
    return sheet;
}

void addKerning(std::string& table) {
    const QFontMetricsF metrics(gameFont());
    const auto advanceOf = [&](const std::string& text) { return metrics.horizontalAdvance(toQt(text)); };
    std::vector<double> advances;
    for (char glyph = firstGlyph; glyph <= lastGlyph; ++glyph)
        advances.push_back(advanceOf({glyph}));
    const auto alone = [&](char glyph) { return advances[static_cast<std::size_t>(glyph - firstGlyph)]; };
    for (char left = firstGlyph; left <= lastGlyph; ++left)
        for (char right = firstGlyph; right <= lastGlyph; ++right)
            if (const double kerning = advanceOf({left, right}) - alone(left) - alone(right); kerning != 0)
                addTableLine(table, "kerning", {1.0 * left, 1.0 * right, kerning});
}

std::string_view alignKeyOf(TextAlign align) {
    return std::ranges::find(Choices<TextAlign>::all, align, &Choice<TextAlign>::value)->key;
}

/// Draws one whole text, and describes it in the table. `largestFontSize` is the largest at which a level shows
/// it.
QImage drawWholeText(std::string& table, const TextGraphic& text, double largestFontSize) {
    // Accents and the tails of some scripts reach out of their lines.
    const Box box = boxOf(cellsUnder(boundsOfLines(text).grown(layoutFontSize / 2.0), {1, 1}), {1, 1});
    // A full screen may show the game's view at several times its size, and the text should stay sharp there.
    constexpr double expectedZoom = 3;
    constexpr double longestSide = 4096;
    const double scale = std::min(std::max(1.0, largestFontSize * expectedZoom / layoutFontSize),
                                  longestSide / std::max(box.size().x, box.size().y));
    QImage image = transparentImage({qCeil(box.size().x * scale), qCeil(box.size().y * scale)});
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale, scale);
    painter.translate(toQt(-box.min));
    paintText(painter, text);
    addTableLine(table, "text " + std::string(alignKeyOf(text.align)),
                 {text.width, box.min.x, box.min.y, image.width() / scale, image.height() / scale,
                  static_cast<double>(text.text.size())});
    table += text.text + '\n';
    return image;
}

} // namespace

void addTextImages(Export& result, const Project& project, const QDir& folder) {
    std::string table;
    result.files.push_back({folder.filePath(fontFileStem + ".png"), pngOf(drawGlyphSheet(table))});
    addKerning(table);

    // Texts share an image if they have the same words, alignment and line breaks.
    std::map<std::tuple<std::string, double, TextAlign>, double> largestFontSizes;
    forEachValue<TextShape>(project, [&](const TextShape& text) {
        double& largest =
            largestFontSizes[{text.text, text.size.x / (text.fontSize / layoutFontSize), text.align}];
        largest = std::max(largest, text.fontSize);
    });
    for (const TextGraphic& text : designerTextsOf(project)) {
        if (std::ranges::all_of(text.text, [](char byte) { return byte >= firstGlyph && byte <= lastGlyph; }))
            continue;
        double& largest = largestFontSizes[{text.text, text.width / (text.fontSize / layoutFontSize), text.align}];
        largest = std::max(largest, text.fontSize);
    }
    int number = 0;
    for (const auto& [layout, largestFontSize] : largestFontSizes) {
        const auto& [words, width, align] = layout;
        const QImage image = drawWholeText(table, {words, {}, width, layoutFontSize, align}, largestFontSize);
        result.files.push_back(
            {folder.filePath(QString("%1/%2.png").arg(fontFileStem).arg(++number)), pngOf(image)});
    }
    result.files.push_back({folder.filePath(fontFileStem + ".txt"), QByteArray::fromStdString(table)});
}

} // namespace diorama
