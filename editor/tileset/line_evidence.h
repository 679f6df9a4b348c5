#pragma once

#include "model/geometry/slope.h"

#include <QImage>

#include <optional>
#include <vector>

namespace diorama {

/// What the columns of an image, or its rows, tell about where its tiles end. A "line" is a column or a row of
/// pixels. Evidence is a logarithm of odds, so that it can be added up. It is 0 when the image says nothing.
class LineEvidence {
public:
    /// The image must have the format ARGB32_Premultiplied.
    LineEvidence(const QImage& image, Axis axis);

    int length() const { return static_cast<int>(lines_.size()); }

    /// Returns the evidence for tiles of this size along the axis. Returns nothing if no tile fits, or if the
    /// margin or the spacing would hold a part of a drawing.
    std::optional<double> forTiles(int size, int margin, int spacing) const;

private:
    struct Line {
        /// The line's colour, if all its pixels are the same.
        std::optional<QRgb> plain;
        /// The share of the line's pixels that are not transparent.
        double coverage = 0;
        /// How much the drawn pixels differ from those of the line before, from 0 to 1.
        double change = 0;
        /// The first line of the stretch of equal lines that this one belongs to.
        int firstEqual = 0;
        /// Whether the line is empty, or is part of a thin rule in one colour.
        bool separates = false;
        /// The evidence that a tile starts at this line.
        double startsTile = 0;
    };

    void measureLines(const QImage& image, Axis axis);
    void findSeparators();
    void weighTileStarts();
    const Line& line(int index) const { return lines_[static_cast<std::size_t>(index)]; }
    bool isPlainGutter(int from, int to) const;
    /// Returns true if the lines repeat the edges of the tiles beside them.
    bool isExtrudedGutter(int from, int to) const;
    /// Returns the evidence that one extruded gutter gives. Enlarged pixel art repeats its lines anyway.
    double forExtrusion(int gutter, int spacing) const;

    std::vector<Line> lines_;
    /// The length of each stretch of equal drawn lines, sorted.
    std::vector<int> repeats_;
};

} // namespace diorama
