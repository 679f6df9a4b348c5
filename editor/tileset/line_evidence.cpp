#include "editor/tileset/line_evidence.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace diorama {
namespace {

/// Returns how different two pixels look, from 0 to 1. The root keeps a few harsh outlines from outweighing a
/// faint seam that runs through the whole image.
double contrastOfPixels(QRgb a, QRgb b) {
    const int sum = std::abs(qRed(a) - qRed(b)) + std::abs(qGreen(a) - qGreen(b)) + std::abs(qBlue(a) - qBlue(b)) +
                    std::abs(qAlpha(a) - qAlpha(b));
    return std::sqrt(std::min(1.0, sum / 255.0));
}

/// Returns the share of tile starts that are expected among the given share of lines which change least.
double shareOfTileStartsBelow(double rank) {
    constexpr double seamless = 0.35;
    return seamless * rank + (1 - seamless) * std::pow(rank, 6);
}

} // namespace

LineEvidence::LineEvidence(const QImage& image, Axis axis)
    : lines_(static_cast<std::size_t>(axis == Axis::X ? image.width() : image.height())) {
    measureLines(image, axis);
    findSeparators();
    weighTileStarts();
}

void LineEvidence::measureLines(const QImage& image, Axis axis) {
    const int breadth = axis == Axis::X ? image.height() : image.width();
    const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
    const qsizetype rowLength = image.bytesPerLine() / 4;
    const qsizetype toNextLine = axis == Axis::X ? 1 : rowLength;
    const qsizetype alongLine = axis == Axis::X ? rowLength : 1;
    // A huge image is sampled. An odd step does not keep landing on the same row of each tile.
    const int step = (breadth / 512) | 1;
    for (int index = 0; index < length(); ++index) {
        const QRgb* first = pixels + index * toNextLine;
        bool isPlain = true;
        int drawn = 0;
        int compared = 0;
        double contrast = 0;
        for (int at = 0; at < breadth; at += step) {
            const QRgb pixel = first[at * alongLine];
            const QRgb before = index > 0 ? first[at * alongLine - toNextLine] : pixel;
            isPlain = isPlain && pixel == *first;
            drawn += pixel != 0 ? 1 : 0;
            compared += pixel != 0 || before != 0 ? 1 : 0;
            contrast += pixel == before ? 0 : contrastOfPixels(pixel, before);
        }
        lines_[static_cast<std::size_t>(index)] = {
            .plain = isPlain ? std::optional(*first) : std::nullopt,
            .coverage = 1.0 * drawn * step / breadth,
            .change = contrast / std::max(1, compared),
            .firstEqual = index > 0 && contrast == 0 ? line(index - 1).firstEqual : index};
    }
}

void LineEvidence::findSeparators() {
    constexpr int thickestRule = 7;
    for (int end = length(); end > 0; end = line(end - 1).firstEqual) {
        const int start = line(end - 1).firstEqual;
        const bool separates = line(start).plain && (line(start).plain == 0U || end - start <= thickestRule);
        for (int index = start; index < end; ++index)
            lines_[static_cast<std::size_t>(index)].separates = separates;
        if (!separates)
            repeats_.push_back(end - start);
    }
    std::ranges::sort(repeats_);
}

double LineEvidence::forExtrusion(int gutter, int spacing) const {
    // The size of one pixel of the art.
    const int pixel = repeats_.empty() ? 1 : repeats_[repeats_.size() / 2];
    if (line(gutter).separates || line(gutter).firstEqual > gutter - pixel)
        return 0;
    const auto asLong = repeats_.end() - std::ranges::lower_bound(repeats_, spacing / 2 + pixel);
    const double rarity = static_cast<double>(repeats_.size() + 1) / static_cast<double>(asLong + 1);
    return std::clamp(2 * std::log(0.7 * rarity), 0.0, 2.5);
}

void LineEvidence::weighTileStarts() {
    // Only the order of the changes counts, so soft and harsh art are weighed alike.
    std::vector<double> changes;
    for (int index = 1; index < length(); ++index)
        changes.push_back(line(index).separates || line(index - 1).separates ? 2 : line(index).change);
    // Repeated lines are left out. In enlarged pixel art, they would make every other line look like a seam.
    std::vector<double> sorted;
    for (int index = 1; index < length(); ++index)
        if (line(index).change > 0 || line(index).separates)
            sorted.push_back(changes[static_cast<std::size_t>(index - 1)]);
    // In a sheet of plain colours, every change is a seam.
    sorted.resize(std::max(sorted.size(), changes.size() / 4 + 1), 0);
    std::ranges::sort(sorted);
    const auto rankOf = [&](auto position) {
        return static_cast<double>(position - sorted.begin()) / static_cast<double>(sorted.size());
    };
    for (std::size_t index = 0; index < changes.size(); ++index) {
        const double low = rankOf(std::ranges::lower_bound(sorted, changes[index]));
        const double high = changes[index] == 0 ? 1e-6 : rankOf(std::ranges::upper_bound(sorted, changes[index]));
        lines_[index + 1].startsTile =
            std::log((shareOfTileStartsBelow(high) - shareOfTileStartsBelow(low)) / (high - low));
    }
}

bool LineEvidence::isPlainGutter(int from, int to) const {
    return from >= to || (line(from).plain && line(to - 1).firstEqual <= from);
}

bool LineEvidence::isExtrudedGutter(int from, int to) const {
    for (int index = from; index < to; ++index) {
        const bool repeatsBefore = from > 0 && line(index).firstEqual < from;
        const bool repeatsAfter = to < length() && line(to).firstEqual <= index;
        // Some tools leave empty space between the extruded edges.
        if (!repeatsBefore && !repeatsAfter && !line(index).separates)
            return false;
    }
    return true;
}

std::optional<double> LineEvidence::forTiles(int size, int margin, int spacing) const {
    const int pitch = size + spacing;
    const int count = (length() - margin + spacing) / pitch;
    if (count < 1 || !isExtrudedGutter(0, margin))
        return std::nullopt;
    double evidence = 0;
    double touching = 0;
    for (int start = margin + pitch; start < margin + count * pitch; start += pitch) {
        const int gutter = start - spacing;
        const bool isPlain = isPlainGutter(gutter, start);
        if (!isPlain && !isExtrudedGutter(gutter, start))
            return std::nullopt;
        double best = line(start).startsTile;
        for (int index = gutter; index < start; ++index)
            best = std::max(best, line(index).startsTile);
        // One wide empty stretch is one piece of evidence, however many tiles would fit into it.
        const bool isInSameGap = line(start).separates && line(start).firstEqual <= start - pitch;
        // If a gap lies inside the tile, that gap is more likely the gutter than these repeated lines are.
        const bool isExtruded = !isPlain && std::none_of(lines_.begin() + gutter - size, lines_.begin() + gutter,
                                                         std::mem_fn(&Line::separates));
        evidence += isInSameGap ? 0 : best + (isExtruded ? forExtrusion(gutter, spacing) : 0);
        if (spacing > 0 && isPlain)
            touching = std::max({touching, line(gutter - 1).coverage, line(start).coverage});
    }
    // Drawings that fill their tiles up to the gutter show that the gap is no part of the tiles.
    return evidence + 3 * std::min(1.0, 2 * touching);
}

} // namespace diorama
