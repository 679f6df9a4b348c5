#include "model/io/rows.h"

#include "model/core/error.h"
#include "model/core/text.h"
#include "model/project/limits.h"

namespace diorama {
namespace {

struct CellRun {
    Cell cell;
    int count = 1;
};

CellRun parseRun(const std::string_view word, const RowsShape& shape, int line) {
    const auto number = [&](std::string_view digits) {
        const std::optional<int> value = parseNumber<int>(digits);
        if (!value || *value < 0)
            throw ParseError(line,
                             inQuotes(word) +
                                 " is not a cell; write it like ., 7, 1:7, 7hv or 7*12, with spaces between");
        return *value;
    };

    CellRun run;
    std::string_view rest = word;
    if (const std::size_t star = rest.find('*'); star != std::string_view::npos) {
        run.count = number(rest.substr(star + 1));
        rest = rest.substr(0, star);
    }
    if (rest == ".")
        return run;

    std::size_t slot = 0;
    if (const std::size_t colon = rest.find(':'); colon != std::string_view::npos) {
        slot = static_cast<std::size_t>(number(rest.substr(0, colon)));
        rest.remove_prefix(colon + 1);
    }
    Flips flips;
    for (; !rest.empty(); rest.remove_suffix(1)) {
        const char suffix = rest.back();
        bool* const flip = suffix == 'h' || suffix == 'H'   ? &flips.horizontal
                           : suffix == 'v' || suffix == 'V' ? &flips.vertical
                           : suffix == 'd' || suffix == 'D' ? &flips.diagonal
                                                            : nullptr;
        if (!flip || *flip)
            break;
        *flip = true;
    }
    const int tile = number(rest);
    if (tile > limits::lastTile)
        throw ParseError(line, "tile " + std::to_string(tile) + " is past the limit of " +
                                   std::to_string(limits::lastTile));
    if (slot >= shape.tilesets)
        throw ParseError(line, "cell " + inQuotes(word) + " needs tileset number " + std::to_string(slot + 1) +
                                   ", but the layer's `tilesets` lists " + std::to_string(shape.tilesets));
    run.cell = Cell(slot, tile, flips);
    return run;
}

void appendCell(std::string& text, Cell cell) {
    if (cell.empty()) {
        text += '.';
        return;
    }
    if (cell.slot() > 0)
        text.append(std::to_string(cell.slot())).append(":");
    text += std::to_string(cell.tile());
    const Flips flips = cell.flips();
    text.append(flips.horizontal ? 1 : 0, 'h')
        .append(flips.vertical ? 1 : 0, 'v')
        .append(flips.diagonal ? 1 : 0, 'd');
}

void appendRow(std::string& text, const TileGrid& grid, int y, int width) {
    constexpr int shortestRepeat = 4;
    for (int x = 0; x < width;) {
        const Cell cell = grid.at({x, y});
        int count = 1;
        while (x + count < width && grid.at({x + count, y}) == cell)
            ++count;
        if (x > 0)
            text += ' ';
        appendCell(text, cell);
        if (count >= shortestRepeat)
            text.append("*").append(std::to_string(count));
        x += count >= shortestRepeat ? count : 1;
    }
}

} // namespace

TileGrid parseRows(std::string_view text, const RowsShape& shape, int firstLine) {
    TileGrid grid;
    for (int y = 0; !text.empty(); ++y) {
        std::string_view row = takeLine(text);
        int x = 0;
        for (std::string_view word = takeWord(row); !word.empty(); word = takeWord(row)) {
            if (y >= shape.size.y)
                throw ParseError(firstLine + y,
                                 "too many rows: the level is " + std::to_string(shape.size.y) + " tiles high");
            const CellRun run = parseRun(word, shape, firstLine + y);
            if (run.count > shape.size.x - x)
                throw ParseError(firstLine + y, "this row is too long: the level is " +
                                                    std::to_string(shape.size.x) + " tiles wide");
            if (!run.cell.empty())
                grid.fill({{x, y}, {x + run.count, y + 1}}, run.cell);
            x += run.count;
        }
    }
    return grid;
}

std::string rowsText(const TileGrid& grid) {
    std::string text;
    std::size_t filledLength = 0;
    const Vec2i extent = grid.extent();
    for (int y = 0; y < extent.y; ++y) {
        int width = extent.x;
        while (width > 0 && grid.at({width - 1, y}).empty())
            --width;
        appendRow(text, grid, y, std::max(width, 1));
        text += '\n';
        if (width > 0)
            filledLength = text.size();
    }
    text.resize(filledLength);
    return text;
}

} // namespace diorama
