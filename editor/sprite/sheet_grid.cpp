#include "editor/sprite/sheet_grid.h"

#include "editor/rig/image_regions.h"
#include "model/project/tiles/tileset.h"
#include "render/qt_types.h"

#include <QRegularExpression>

#include <numeric>

namespace diorama {

namespace {

constexpr int smallestGuessedFrame = 6;
constexpr int largestUsualFrame = 400;

/// What an image has in each of its columns, or in each of its rows.
struct SheetProfile {
    /// The number of drawn pixels in each line.
    std::vector<int> drawn;
    /// The number of drawn pixels in each line whose neighbour in the line before is drawn too.
    std::vector<int> joined;

    explicit SheetProfile(int length) : drawn(static_cast<std::size_t>(length)), joined(drawn) {}
    int length() const { return static_cast<int>(drawn.size()); }
    bool isBlank(int from, int to) const {
        return std::all_of(drawn.begin() + from, drawn.begin() + to, [](int count) { return count == 0; });
    }
};

/// One way to cut a sheet along one axis.
struct SheetCut {
    int count = 1;
    int size = 0;
    bool isClean = true;
};

std::pair<SheetProfile, SheetProfile> sheetProfilesOf(const QImage& image) {
    SheetProfile columns(image.width());
    SheetProfile rows(image.height());
    const QRgb* above = nullptr;
    for (std::size_t y = 0; y < rows.drawn.size(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(image.constScanLine(static_cast<int>(y)));
        for (std::size_t x = 0; x < columns.drawn.size(); ++x) {
            if (qAlpha(row[x]) == 0)
                continue;
            ++columns.drawn[x];
            ++rows.drawn[y];
            columns.joined[x] += x > 0 && qAlpha(row[x - 1]) > 0 ? 1 : 0;
            rows.joined[y] += above && qAlpha(above[x]) > 0 ? 1 : 0;
        }
        above = row;
    }
    return {columns, rows};
}

/// Returns nothing if the cut runs through the drawings, or leaves an empty frame between two others.
std::optional<SheetCut> trySheetCut(const SheetProfile& profile, const SheetGrid& gaps, int size) {
    const int pitch = size + gaps.spacing;
    const int count = (profile.length() - 2 * gaps.margin + gaps.spacing) / pitch;
    double severed = 0;
    int used = 0;
    for (int index = 0; index < count; ++index) {
        const int start = gaps.margin + index * pitch;
        if (!profile.isBlank(start - (index == 0 ? gaps.margin : gaps.spacing), start))
            return std::nullopt;
        severed += profile.joined[static_cast<std::size_t>(start)];
        if (!profile.isBlank(start, start + size) && used++ != index)
            return std::nullopt;
    }
    const double usual = std::accumulate(profile.joined.begin(), profile.joined.end(), 0.0) / profile.length();
    constexpr double toleratedShare = 0.12;
    if (used < 2 || severed > toleratedShare * usual * (used - 1))
        return std::nullopt;
    return SheetCut{used, size, severed == 0};
}

/// Returns the cut that gives the most frames.
std::optional<SheetCut> finestSheetCut(const SheetProfile& profile, const SheetGrid& gaps) {
    const int inner = profile.length() - 2 * gaps.margin;
    if (inner <= 0 || !profile.isBlank(0, gaps.margin) ||
        !profile.isBlank(profile.length() - gaps.margin, profile.length()))
        return std::nullopt;
    SheetCut best{1, inner};
    for (int size = inner - 1; size >= smallestGuessedFrame; --size)
        if ((inner + gaps.spacing) % (size + gaps.spacing) == 0)
            if (const std::optional<SheetCut> cut = trySheetCut(profile, gaps, size);
                cut && cut->count > best.count)
                best = *cut;
    return best;
}

std::optional<SheetGrid> sheetGridFromName(const QString& fileName, Vec2i imageSize) {
    static const QRegularExpression stripPattern(R"(strip_?(\d{1,3}))", QRegularExpression::CaseInsensitiveOption);
    Vec2i size;
    if (const std::optional<Vec2i> named = sizeInFileName(fileName))
        size = *named;
    else if (const int count = stripPattern.match(fileName).captured(1).toInt(); count > 0)
        size = {imageSize.x / count, imageSize.y};
    const bool fits = std::min(size.x, size.y) >= smallestGuessedFrame && imageSize.x % size.x == 0 &&
                      imageSize.y % size.y == 0 && size != imageSize;
    return fits ? std::optional(SheetGrid{size}) : std::nullopt;
}

/// Returns square frames, for an image that has no gaps.
SheetGrid squareSheetGrid(Vec2i imageSize) {
    const int shorter = std::min(imageSize.x, imageSize.y);
    const int common = std::gcd(imageSize.x, imageSize.y);
    if (common == shorter && imageSize.x != imageSize.y)
        return {{shorter, shorter}};
    for (const int side : {32, 48, 16, 24})
        if (common % side == 0)
            return {{side, side}};
    return {imageSize};
}

/// The frames of one character cover much the same part of their cells, and tiles reach their cells' edges.
bool holdsSimilarDrawings(const QImage& image, const SheetGrid& grid) {
    std::vector<double> areas;
    std::size_t full = 0;
    CellRange{{}, grid.countIn(fromQt(image.size()))}.forEach([&](Vec2i cell) {
        const Vec2i size = visibleBounds(image.copy(toQt(grid.regionOf(cell)))).size();
        full += size == grid.frameSize ? 1U : 0U;
        if (size != Vec2i{})
            areas.push_back(1.0 * size.x * size.y);
    });
    std::ranges::sort(areas);
    return areas.size() >= 2 && 2 * full < areas.size() &&
           areas[areas.size() * 3 / 4] <= 3 * areas[areas.size() / 4];
}

/// Counts the stretches of drawn lines that clear gaps separate.
int drawnStretchesIn(const SheetProfile& profile) {
    int count = 0;
    for (std::size_t line = 0; line < profile.drawn.size(); ++line)
        count += profile.drawn[line] > 0 && (line == 0 || profile.drawn[line - 1] == 0) ? 1 : 0;
    return count;
}

bool isOneDrawing(const SheetProfile& columns, const SheetProfile& rows) {
    const double drawn = std::accumulate(rows.drawn.begin(), rows.drawn.end(), 0.0);
    const int longer = std::max(columns.length(), rows.length());
    return drawnStretchesIn(columns) == 1 && drawnStretchesIn(rows) == 1 &&
           drawn < 0.95 * columns.length() * rows.length() && longer <= largestUsualFrame &&
           longer < 3 * std::min(columns.length(), rows.length());
}

Tileset asTileset(const SheetGrid& grid) {
    Tileset tileset;
    tileset.tileSize = grid.frameSize;
    tileset.margin = grid.margin;
    tileset.spacing = grid.spacing;
    return tileset;
}

} // namespace

QImage withoutSheetBackground(const QImage& source) {
    QImage image = source.convertToFormat(QImage::Format_ARGB32);
    const QRgb corner = image.pixel(0, 0);
    if (qAlpha(corner) == 255 && corner == image.pixel(image.width() - 1, 0))
        for (int y = 0; y < image.height(); ++y) {
            auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
            std::replace(row, row + image.width(), corner, QRgb(0));
        }
    return image;
}

std::optional<Vec2i> sizeInFileName(const QString& fileName) {
    static const QRegularExpression sizePattern(R"((\d{1,4})x(\d{1,4}))");
    const QRegularExpressionMatch named = sizePattern.match(fileName);
    return named.hasMatch() ? std::optional(Vec2i{named.captured(1).toInt(), named.captured(2).toInt()})
                            : std::nullopt;
}

Vec2i SheetGrid::countIn(Vec2i imageSize) const {
    return tilesThatFit(asTileset(*this), imageSize);
}

CellRange SheetGrid::regionOf(Vec2i cell) const {
    const Vec2i corner{margin + cell.x * (frameSize.x + spacing), margin + cell.y * (frameSize.y + spacing)};
    return {corner, corner + frameSize};
}

GridGuess guessSheetGrid(const QImage& source, const QString& fileName) {
    if (source.isNull())
        return {};
    const QImage image = withoutSheetBackground(source);
    const Vec2i imageSize = fromQt(image.size());
    const auto [columns, rows] = sheetProfilesOf(image);
    GridGuess guess{{imageSize}};
    int mostFrames = 1;
    for (const auto& [margin, spacing] : {std::pair(0, 0), {0, 1}, {1, 1}, {0, 2}, {1, 2}, {2, 2}}) {
        const std::optional<SheetCut> across = finestSheetCut(columns, {{}, margin, spacing});
        const std::optional<SheetCut> down = finestSheetCut(rows, {{}, margin, spacing});
        if (!across || !down || across->count * down->count <= mostFrames)
            continue;
        mostFrames = across->count * down->count;
        const bool isPlausible = std::max(across->size, down->size) <= 2 * std::min(across->size, down->size) &&
                                 drawnStretchesIn(columns) <= across->count &&
                                 drawnStretchesIn(rows) <= down->count;
        const bool isExact = across->isClean && down->isClean && spacing == 0 && isPlausible;
        guess = {{{across->size, down->size}, margin, spacing},
                 isExact ? GridGuess::Basis::Gaps : GridGuess::Basis::RoughGaps};
    }
    if (const std::optional<SheetGrid> named = sheetGridFromName(fileName, imageSize); named && !guess.isSure())
        guess = {*named, GridGuess::Basis::FileName};
    else if (mostFrames == 1)
        return isOneDrawing(columns, rows) ? GridGuess{{imageSize}, GridGuess::Basis::Gaps}
                                           : GridGuess{squareSheetGrid(imageSize)};
    // If the drawings touch along one axis, only the other axis has been cut. Most frames are square.
    Vec2i& size = guess.grid.frameSize;
    if (const int side = std::min(size.x, size.y);
        !guess.isSure() && std::max(size.x, size.y) > 2 * side && std::max(size.x, size.y) % side == 0)
        size = {side, side};
    const Vec2i count = guess.grid.countIn(imageSize);
    const bool isLikely =
        guess.isSure() || (count.x * count.y > 2 &&
                           std::max(size.x, size.y) <= std::min(largestUsualFrame, 3 * std::min(size.x, size.y)));
    guess.looksLikeFrames = isLikely && holdsSimilarDrawings(image, guess.grid);
    return guess;
}

} // namespace diorama
