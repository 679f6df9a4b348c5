#include "editor/tileset/tile_grid_guess.h"

#include "editor/tileset/line_evidence.h"

#include <algorithm>
#include <array>

// Every grid gets a score, which adds the image's evidence for it to how usual such a grid is. Scores are
// logarithms of odds, so a lead of 3 means "about twenty times as likely".
namespace diorama {
namespace {

constexpr int smallestGuessedTile = 8;
constexpr int largestGuessedTile = 512;
constexpr int widestGuessedGutter = 16;

struct ScoredGrid {
    SheetGrid grid;
    double evidence = 0;
    double score = 0;
};

/// One tile size along one axis.
struct ScoredSide {
    int size = 0;
    double evidence = 0;
    double score = 0;
};

/// In a tie, 16 wins over 32. Tiles that are too small can still be painted in blocks, but larger ones cannot be
/// split.
double scoreOfTileSide(int size) {
    if (size == 16)
        return 0;
    if (size == 8 || size == 24 || size == 32 || size == 48 || size == 64 || size == 128)
        return -1;
    return size % 8 == 0 ? -1.75 : size % 2 == 0 ? -2.75 : -3.5;
}

double scoreOfGutters(int margin, int spacing) {
    if (margin == 0 && spacing == 0)
        return 0;
    return margin == 0 || margin == spacing || 2 * margin == spacing ? -2.5 : -4;
}

/// Scores the pixels that are left after the last tile. Usually they are as many as the margin has.
double scoreOfLeftover(int length, int size, int margin, int spacing) {
    const int leftover = (length - margin + spacing) % (size + spacing);
    return leftover == margin ? 0 : leftover == 0 || leftover == spacing ? -1.5 : -5;
}

std::vector<ScoredSide> scoredSides(const LineEvidence& lines, int margin, int spacing) {
    std::vector<ScoredSide> sides;
    for (int size = std::min(smallestGuessedTile, lines.length()); size <= largestGuessedTile; ++size)
        if (const std::optional<double> evidence = lines.forTiles(size, margin, spacing))
            sides.push_back(
                {size, *evidence,
                 *evidence + scoreOfTileSide(size) + scoreOfLeftover(lines.length(), size, margin, spacing)});
    return sides;
}

/// Adds every square grid with these gutters, and the best one that need not be square.
void addScoredGrids(std::vector<ScoredGrid>& grids, const LineEvidence& columns, const LineEvidence& rows,
                    int margin, int spacing) {
    const std::vector<ScoredSide> widths = scoredSides(columns, margin, spacing);
    const std::vector<ScoredSide> heights = scoredSides(rows, margin, spacing);
    if (widths.empty() || heights.empty())
        return;
    const auto add = [&](const ScoredSide& width, const ScoredSide& height, double shapeScore) {
        grids.push_back({{{width.size, height.size}, margin, spacing},
                         width.evidence + height.evidence,
                         width.score + height.score + shapeScore + scoreOfGutters(margin, spacing)});
    };
    for (const ScoredSide& width : widths)
        if (const auto height = std::ranges::lower_bound(heights, width.size, {}, &ScoredSide::size);
            height != heights.end() && height->size == width.size)
            add(width, *height, 0);
    const ScoredSide width = std::ranges::max(widths, {}, &ScoredSide::score);
    const ScoredSide height = std::ranges::max(heights, {}, &ScoredSide::score);
    // Where one side is a multiple of the other, the tiles are mostly square, and drawn in pairs.
    const bool isMultiple = std::max(width.size, height.size) % std::min(width.size, height.size) == 0;
    if (width.size != height.size)
        add(width, height, isMultiple ? -9 : -6);
}

} // namespace

TileGridGuess guessTileGrid(const QImage& source, const QString& fileName, std::optional<Vec2i> usualSize) {
    if (source.isNull())
        return {};
    const QImage image = withoutSheetBackground(source).convertToFormat(QImage::Format_ARGB32_Premultiplied);
    const LineEvidence columns(image, Axis::X);
    const LineEvidence rows(image, Axis::Y);
    std::vector<ScoredGrid> grids;
    for (int margin = 0; margin <= widestGuessedGutter; ++margin)
        for (int spacing = 0; spacing <= widestGuessedGutter; ++spacing)
            addScoredGrids(grids, columns, rows, margin, spacing);
    const std::optional<Vec2i> named = sizeInFileName(fileName);
    const bool showsNothing = std::ranges::max(grids, {}, &ScoredGrid::score).evidence < 1;
    for (ScoredGrid& scored : grids)
        scored.score += (scored.grid.frameSize == named ? 12 : 0) +
                        (showsNothing && scored.grid.frameSize == usualSize ? 4 : 0);
    std::ranges::stable_sort(grids, std::ranges::greater(), &ScoredGrid::score);

    constexpr double clearLead = 3;
    constexpr double enoughEvidence = 5;
    constexpr std::size_t mostOthers = 3;
    const ScoredGrid& best = grids.front();
    const bool isShown = best.evidence >= enoughEvidence || best.grid.frameSize == named;
    TileGridGuess guess{best.grid, isShown && (grids.size() == 1 || best.score - grids[1].score >= clearLead)};
    for (std::size_t index = 1; !guess.isSure && index < std::min(grids.size(), mostOthers + 1); ++index)
        if (best.score - grids[index].score < 2 * clearLead)
            guess.others.push_back(grids[index].grid);
    return guess;
}

} // namespace diorama
