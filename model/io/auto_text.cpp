#include "model/io/auto_text.h"

#include "model/core/error.h"
#include "model/core/text.h"
#include "model/io/rows.h"
#include "model/io/size_limits.h"

namespace diorama {
namespace {

/// Removes and returns the text before the first `separator`, or all of it. The separator is dropped.
std::string_view takeUntil(std::string_view& text, char separator) {
    const std::string_view part = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(text.size(), part.size() + 1));
    return part;
}

/// Splits text into rows at each `/` or line ending, and the rows into words. All rows must have the same length.
std::vector<std::vector<std::string_view>> rowsOfWords(std::string_view text, int maxSide, int line) {
    std::vector<std::vector<std::string_view>> rows;
    while (!text.empty())
        for (std::string_view oneLine = takeLine(text); !oneLine.empty();) {
            std::string_view row = takeUntil(oneLine, '/');
            std::vector<std::string_view> words;
            for (std::string_view word = takeWord(row); !word.empty() && std::ssize(words) <= maxSide;
                 word = takeWord(row))
                words.push_back(word);
            if (words.empty())
                continue;
            if (std::ssize(words) > maxSide || std::ssize(rows) == maxSide)
                throw ParseError(line,
                                 "there are more rows or columns than the limit of " + std::to_string(maxSide));
            if (!rows.empty() && words.size() != rows[0].size())
                throw ParseError(line, "row " + std::to_string(rows.size() + 1) + " has " +
                                           std::to_string(words.size()) + " cells, but the first row has " +
                                           std::to_string(rows[0].size()));
            rows.push_back(std::move(words));
        }
    if (rows.empty())
        throw ParseError(line, "there are no cells; write . for an empty one");
    return rows;
}

template <class Item, class WordOf>
std::string joinedRows(const std::vector<Item>& items, int width, WordOf wordOf) {
    std::string text;
    for (std::size_t index = 0; index < items.size(); ++index)
        text.append(index == 0                                     ? ""
                    : index % static_cast<std::size_t>(width) == 0 ? " / "
                                                                   : " ")
            .append(wordOf(items[index]));
    return text;
}

CellTest parseCellTest(const std::string_view word, int line) {
    if (word == ".")
        return {};
    CellTest test{CellTest::Kind::AnyValue, word.starts_with('-')};
    std::string_view rest = word.substr(test.isForbidden ? 1 : 0);
    if (rest == "*")
        return test;
    const bool isGroup = rest.starts_with('g') || rest.starts_with('G');
    const std::optional<int> number = parseNumber<int>(rest.substr(isGroup ? 1 : 0));
    if (!number || *number < 0 || *number > limits::lastTile)
        throw ParseError(line,
                         inQuotes(word) + " is not a cell of a pattern; write cells like ., 2, -2, g1, * or -*");
    return {isGroup ? CellTest::Kind::Group : CellTest::Kind::Value, test.isForbidden, *number};
}

std::string cellTestText(const CellTest& test) {
    const std::string sign = test.isForbidden ? "-" : "";
    switch (test.kind) {
    case CellTest::Kind::AnyValue:
        return sign + '*';
    case CellTest::Kind::Value:
        return sign + std::to_string(test.number);
    case CellTest::Kind::Group:
        return sign + 'g' + std::to_string(test.number);
    case CellTest::Kind::Ignore:
        break;
    }
    return ".";
}

Cell parseRuleTile(std::string_view word, int line) {
    const Cell cell = parseCell(word, line);
    if (cell.slot() != 0)
        throw ParseError(line, inQuotes(word) + " names a second tileset, but a set of rules has only one");
    return cell;
}

[[noreturn]] void rejectDrawn(std::string_view word, int line) {
    throw ParseError(line, inQuotes(word) + " is not a drawn cell, such as 7@2 or 7@2+9h@1(0,-16); delete the "
                                            "`drawn` block to have the rules draw it again");
}

/// Parses a word such as `7@2+9h@1(0,-16)`.
void parseStack(const std::string_view word, std::vector<DrawnTile>& stack, int line) {
    const auto number = [&](std::string_view digits, int low, int high) {
        const std::optional<int> value = parseNumber<int>(digits);
        if (!value || *value < low || *value > high)
            rejectDrawn(word, line);
        return *value;
    };
    stack.clear();
    for (std::string_view rest = word; !rest.empty() && word != ".";) {
        std::string_view entry = takeUntil(rest, '+');
        DrawnTile& drawn = stack.emplace_back();
        drawn.tile = parseRuleTile(takeUntil(entry, '@'), line);
        drawn.rule = number(takeUntil(entry, '('), 0, limits::lastAutoRule);
        if (drawn.tile.empty() || (!entry.empty() && !entry.ends_with(')')))
            rejectDrawn(word, line);
        if (!entry.empty()) {
            drawn.offset.x = number(takeUntil(entry, ','), -limits::drawnOffset, limits::drawnOffset);
            drawn.offset.y = number(entry.substr(0, entry.size() - 1), -limits::drawnOffset, limits::drawnOffset);
        }
    }
}

/// Calls `visit(first cell, count, word, line)` for each run of equal cells.
template <class Visitor>
void forEachDrawnRun(std::string_view text, int firstLine, Visitor&& visit) {
    for (int y = 0; !text.empty(); ++y) {
        std::string_view row = takeLine(text);
        int x = 0;
        for (std::string_view run = takeWord(row); !run.empty(); run = takeWord(row)) {
            const std::size_t star = run.find('*');
            const std::optional<int> count = star == run.npos ? 1 : parseNumber<int>(run.substr(star + 1));
            if (!count || *count < 0 || star == 0)
                rejectDrawn(run, firstLine + y);
            if (*count > limits::levelSide - x || y >= limits::levelSide)
                throw ParseError(firstLine + y, "the drawn tiles exceed the limit of " +
                                                    std::to_string(limits::levelSide) + " rows or columns");
            visit(Vec2i{x, y}, *count, run.substr(0, star), firstLine + y);
            x += *count;
        }
    }
}

void appendStack(std::string& text, DrawnStack stack) {
    if (stack.empty())
        text += '.';
    for (const DrawnTile& drawn : stack) {
        text.append(&drawn == stack.data() ? "" : "+").append(cellText(drawn.tile)).append("@");
        text += std::to_string(drawn.rule);
        if (drawn.offset != Vec2i{})
            text += '(' + std::to_string(drawn.offset.x) + ',' + std::to_string(drawn.offset.y) + ')';
    }
}

void appendDrawnRow(std::string& text, std::span<const DrawnStack> stacks) {
    while (!stacks.empty()) {
        std::size_t count = 1;
        while (count < stacks.size() && std::ranges::equal(stacks[count], stacks[0]))
            ++count;
        appendStack(text, stacks[0]);
        if (count > 1)
            text.append("*").append(std::to_string(count));
        stacks = stacks.subspan(count);
        text += stacks.empty() ? '\n' : ' ';
    }
}

} // namespace

CellTests parseCellTests(std::string_view text, int line) {
    const std::vector<std::vector<std::string_view>> rows = rowsOfWords(text, limits::patternSide, line);
    if (rows.size() != rows[0].size() || rows.size() % 2 == 0)
        throw ParseError(line, "a pattern must be a square with an odd side, but this one has " +
                                   std::to_string(rows[0].size()) + " × " + std::to_string(rows.size()) +
                                   " cells; put / between its rows");
    CellTests cells{static_cast<int>(rows.size()), {}};
    for (const std::vector<std::string_view>& row : rows)
        for (const std::string_view word : row)
            cells.tests.push_back(parseCellTest(word, line));
    return cells;
}

std::string cellTestsText(const CellTests& cells) {
    return joinedRows(cells.tests, cells.side, cellTestText);
}

CellBlock parseCellBlock(std::string_view text, int line) {
    const std::vector<std::vector<std::string_view>> rows = rowsOfWords(text, limits::ruleStampSide, line);
    CellBlock block{{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}, {}};
    for (const std::vector<std::string_view>& row : rows)
        for (const std::string_view word : row)
            block.cells.push_back(parseRuleTile(word, line));
    return block;
}

std::string cellBlockText(const CellBlock& block) {
    return joinedRows(block.cells, block.size.x, cellText);
}

DrawnTiles parseDrawnTiles(std::string_view text, int firstLine) {
    std::int64_t total = 0;
    forEachDrawnRun(text, firstLine, [&](Vec2i, int count, std::string_view word, int line) {
        total += std::int64_t{count} * std::ranges::count(word, '@');
        checkDrawnCount(total, line);
    });
    DrawnTilesBuilder tiles;
    std::vector<DrawnTile> stack;
    forEachDrawnRun(text, firstLine, [&](Vec2i first, int count, std::string_view word, int line) {
        parseStack(word, stack, line);
        for (int step = 0; step < count && !stack.empty(); ++step)
            tiles.set(first + Vec2i{step, 0}, stack);
    });
    return tiles.take();
}

std::string drawnTilesText(const DrawnTiles& tiles) {
    std::string text;
    std::size_t filledLength = 0;
    const Vec2i chunks = tiles.chunkCount();
    std::vector<DrawnStack> row;
    for (int y = 0; y < chunks.y * TileGrid::chunkSide; ++y) {
        row.clear();
        for (int x = 0; x < chunks.x * TileGrid::chunkSide; ++x)
            row.push_back(tiles.at({x, y}));
        while (row.size() > 1 && row.back().empty())
            row.pop_back();
        appendDrawnRow(text, row);
        if (!row.empty() && !row.back().empty())
            filledLength = text.size();
    }
    return filledLength == 0 ? ".\n" : text.substr(0, filledLength);
}

} // namespace diorama
