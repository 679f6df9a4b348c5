#pragma once

#include "editor/sprite/sheet_grid.h"

#include <algorithm>

namespace diorama::test {

enum class Gutter { Transparent, Coloured, Extruded };

/// Takes a sheet whose tiles touch, and returns the same tiles on a grid with a margin and spacing.
inline QImage relaidSheet(const QImage& source, const SheetGrid& grid, Gutter gutter) {
    const QImage tight = source.convertToFormat(QImage::Format_ARGB32);
    // For each new line, this returns the old line that it shows, or -1 for a gutter that shows none.
    const auto sourceLines = [&](int length, int size) {
        std::vector<int> lines;
        const auto addGutter = [&](int width, int edge) {
            lines.insert(lines.end(), static_cast<std::size_t>(width), gutter == Gutter::Extruded ? edge : -1);
        };
        for (int start = 0; start + size <= length; start += size) {
            addGutter(start == 0 ? grid.margin : grid.spacing / 2, start);
            for (int line = start; line < start + size; ++line)
                lines.push_back(line);
            addGutter(start + 2 * size > length ? grid.margin : (grid.spacing + 1) / 2, start + size - 1);
        }
        return lines;
    };
    const std::vector<int> columns = sourceLines(tight.width(), grid.frameSize.x);
    const std::vector<int> rows = sourceLines(tight.height(), grid.frameSize.y);
    QImage sheet(static_cast<int>(columns.size()), static_cast<int>(rows.size()), QImage::Format_ARGB32);
    const QRgb filler = gutter == Gutter::Coloured ? 0xffff00ff : 0;
    for (int y = 0; y < sheet.height(); ++y) {
        const int row = rows[static_cast<std::size_t>(y)];
        const auto* from = reinterpret_cast<const QRgb*>(tight.constScanLine(std::max(0, row)));
        std::ranges::transform(columns, reinterpret_cast<QRgb*>(sheet.scanLine(y)),
                               [&](int column) { return column < 0 || row < 0 ? filler : from[column]; });
    }
    return sheet;
}

} // namespace diorama::test
