#include "model/io/rows.h"

#include "model/core/error.h"
#include "model/core/text.h"
#include "model/project/limits.h"

#include <bitset>
#include <utility>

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
            throw ParseError(
                line,
                inQuotes(word) +
                    " is not a valid cell; write cells like ., 7, 1:7, 7hv or 7*12, with spaces between them");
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
        throw ParseError(line, "tile " + std::to_string(tile) + " is above the limit of " +
                                   std::to_string(limits::lastTile));
    if (slot >= shape.tilesets)
        throw ParseError(line, "cell " + inQuotes(word) + " needs tileset number " + std::to_string(slot + 1) +
                                   ", but the layer's `tilesets` lists " + std::to_string(shape.tilesets));
    run.cell = Cell(slot, tile, flips);
    return run;
}

/// Removes the next word from the row and parses it. Most words are a plain number, so those have a fast path.
std::optional<CellRun> takeRun(std::string_view& row, const RowsShape& shape, int line) {
    constexpr std::size_t safeDigits = 6;
    int tile = 0;
    std::size_t digits = 0;
    for (; digits < std::min(row.size(), safeDigits) && row[digits] >= '0' && row[digits] <= '9'; ++digits)
        tile = tile * 10 + (row[digits] - '0');
    if (digits > 0 && digits < row.size() && row[digits] == ' ' && shape.tilesets > 0) {
        row.remove_prefix(digits + 1);
        return CellRun{Cell(0, tile)};
    }
    const std::string_view word = takeWord(row);
    row.remove_prefix(row.starts_with(' ') ? 1 : 0);
    return word.empty() ? std::nullopt : std::optional(parseRun(word, shape, line));
}

/// The maximum length of one run's text, as in "255:1048575hvd*8192 ".
constexpr std::size_t longestRunText = 24;

char* writeNumber(char* out, std::size_t number) {
    return std::to_chars(out, out + longestRunText, static_cast<unsigned>(number)).ptr;
}

char* writeCell(char* out, Cell cell) {
    if (cell.empty()) {
        *out++ = '.';
        return out;
    }
    if (cell.slot() > 0) {
        out = writeNumber(out, cell.slot());
        *out++ = ':';
    }
    out = writeNumber(out, static_cast<std::size_t>(cell.tile()));
    const Flips flips = cell.flips();
    if (flips.horizontal)
        *out++ = 'h';
    if (flips.vertical)
        *out++ = 'v';
    if (flips.diagonal)
        *out++ = 'd';
    return out;
}

/// Writes one row and its line ending to `out`. Returns the position after the written text.
char* writeRow(char* out, std::span<const Cell> cells) {
    constexpr std::size_t shortestRepeat = 4;
    while (!cells.empty()) {
        std::size_t count = 1;
        while (count < cells.size() && cells[count] == cells[0])
            ++count;
        out = writeCell(out, cells[0]);
        if (count >= shortestRepeat) {
            *out++ = '*';
            out = writeNumber(out, count);
        }
        cells = cells.subspan(count >= shortestRepeat ? count : 1);
        *out++ = cells.empty() ? '\n' : ' ';
    }
    return out;
}

} // namespace

TileGrid parseRows(std::string_view text, const RowsShape& shape, int firstLine) {
    TileGrid grid;
    std::vector<Cell> cells(static_cast<std::size_t>(shape.size.x));
    for (int y = 0; !text.empty(); ++y) {
        std::string_view row = takeLine(text);
        if (y >= shape.size.y && !takeWord(row).empty())
            throw ParseError(firstLine + y,
                             "too many rows: the level is " + std::to_string(shape.size.y) + " tiles high");
        auto end = cells.begin();
        while (const std::optional<CellRun> run = takeRun(row, shape, firstLine + y)) {
            if (run->count > cells.end() - end)
                throw ParseError(firstLine + y, "this row is too long: the level is " +
                                                    std::to_string(shape.size.x) + " tiles wide");
            end = std::fill_n(end, run->count, run->cell);
        }
        grid.setRow({0, y}, {cells.begin(), end});
    }
    return grid;
}

Cell parseCell(std::string_view word, int line) {
    if (word.find('*') != std::string_view::npos)
        throw ParseError(line, inQuotes(word) + " is more than one cell; write a cell like ., 7, 1:7 or 7hv");
    return parseRun(word, {{}, limits::tilesetsPerLayer}, line).cell;
}

std::string cellText(Cell cell) {
    std::array<char, 2 * longestRunText> text{};
    return {text.data(), writeCell(text.data(), cell)};
}

std::size_t paintedChunksOf(std::string_view text) {
    constexpr int side = TileGrid::chunkSide;
    constexpr RowsShape largest{{limits::levelSide, limits::levelSide}, limits::tilesetsPerLayer};
    using Band = std::bitset<limits::levelSide / side>;
    std::size_t count = 0;
    Band band;
    try {
        for (int y = 0; !text.empty(); ++y) {
            count += y % side == 0 ? std::exchange(band, {}).count() : 0;
            std::string_view row = takeLine(text);
            int x = 0;
            while (const std::optional<CellRun> run = takeRun(row, largest, 0)) {
                if (run->count > limits::levelSide - x)
                    break;
                const auto first = static_cast<std::size_t>(x / side);
                x += run->count;
                const auto end = static_cast<std::size_t>((x + side - 1) / side);
                if (!run->cell.empty())
                    band |= (Band().set() >> (band.size() - (end - first))) << first;
            }
        }
    } catch (const ParseError&) {
        // `parseRows` would stop at this error too, so the count so far is enough.
    }
    return count + band.count();
}

std::string rowsText(const TileGrid& grid) {
    std::string text;
    std::size_t filledLength = 0;
    const Vec2i extent = grid.extent();
    std::vector<Cell> cells(static_cast<std::size_t>(extent.x));
    std::vector<char> line((cells.size() + 1) * longestRunText);
    for (int y = 0; y < extent.y; ++y) {
        grid.readRow({0, y}, cells);
        std::size_t width = cells.size();
        while (width > 0 && cells[width - 1].empty())
            --width;
        text.append(line.data(), writeRow(line.data(), std::span(cells).first(std::max<std::size_t>(width, 1))));
        if (width > 0)
            filledLength = text.size();
    }
    text.resize(filledLength);
    return text;
}

} // namespace diorama
