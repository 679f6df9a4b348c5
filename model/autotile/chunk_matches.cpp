#include "model/autotile/chunk_matches.h"

#include "model/core/hash.h"

#include <bit>
#include <numeric>

namespace diorama {

namespace {

constexpr int patternMargin = limits::patternSide / 2;
/// The side of the square that the patterns of a chunk's cells can see.
constexpr std::size_t windowSide = TileGrid::chunkSide + 2 * patternMargin;
using WindowBits = std::array<std::uint64_t, windowSide>;

/// Calls `visit(Vec2i)` for each cell whose bit is set.
template <class Visitor>
void forEachBit(const CellBits& cells, Visitor&& visit) {
    for (std::size_t row = 0; row < cells.size(); ++row)
        for (std::uint32_t bits = cells[row]; bits != 0; bits &= bits - 1)
            visit(Vec2i{std::countr_zero(bits), static_cast<int>(row)});
}

void clearBit(CellBits& cells, Vec2i cell) {
    cells[static_cast<std::size_t>(cell.y)] &= ~(1U << static_cast<unsigned>(cell.x));
}

bool hasNoBits(const CellBits& cells) {
    return cells == CellBits{};
}

bool hasTile(const AutoRule& rule, int tile) {
    return std::ranges::any_of(rule.variants, [&](const AutoVariant& variant) {
        return std::ranges::count(variant.tiles.cells, tile, &Cell::tile) > 0;
    });
}

bool hasEmptyVariant(const AutoRule& rule) {
    return std::ranges::any_of(rule.variants, [](const AutoVariant& variant) {
        return std::ranges::all_of(variant.tiles.cells, &Cell::empty);
    });
}

} // namespace

/// The answers to a plan's questions for every cell in and around a chunk. Each is found when it is first needed.
class ChunkMatches::Answers {
public:
    Answers(const RulePlan& plan, Vec2i corner)
        : plan_(plan),
          corner_(corner - Vec2i{patternMargin, patternMargin}),
          values_(plan.sources.size()),
          answers_(plan.questions.size()) {
        const CellRange window =
            CellRange{{}, {windowSide, windowSide}}.clippedTo(CellRange{{}, plan.size}.movedBy(Vec2i{} - corner_));
        for (int y = window.min.y; !window.empty() && y < window.max.y; ++y)
            inside_[static_cast<std::size_t>(y)] =
                (std::uint64_t{1} << window.max.x) - (std::uint64_t{1} << window.min.x);
    }

    CellBits inside() const {
        CellBits cells;
        cells.fill(~0U);
        keepWhere(cells, inside_, {});
        return cells;
    }

    /// Clears the cells for which the question fails at `offset` from them.
    void keepPassing(CellBits& cells, std::size_t question, Vec2i offset) {
        std::optional<WindowBits>& answer = answers_[question];
        if (!answer)
            answer = answerTo(plan_.questions[question]);
        keepWhere(cells, *answer, offset);
    }

private:
    /// The cells in which a source has one value.
    struct ValueBits {
        int value = 0;
        WindowBits cells{};
    };

    static void keepWhere(CellBits& cells, const WindowBits& window, Vec2i offset) {
        const int top = patternMargin + offset.y;
        for (std::size_t row = 0; row < cells.size(); ++row)
            cells[row] &= static_cast<std::uint32_t>(window[row + static_cast<std::size_t>(top)] >>
                                                     (patternMargin + offset.x));
    }

    /// Cells outside the level get the value of the nearest cell inside.
    const std::vector<ValueBits>& valuesOf(std::size_t source) {
        std::vector<ValueBits>& values = values_[source];
        if (!values.empty())
            return values;
        std::size_t last = 0;
        CellRange{{}, {windowSide, windowSide}}.forEach([&](Vec2i cell) {
            const int value =
                plan_.sources[source].at({std::clamp(corner_.x + cell.x, 0, plan_.size.x - 1) * plan_.span,
                                          std::clamp(corner_.y + cell.y, 0, plan_.size.y - 1) * plan_.span});
            if (values.empty() || values[last].value != value)
                last =
                    static_cast<std::size_t>(std::ranges::find(values, value, &ValueBits::value) - values.begin());
            if (last == values.size())
                values.push_back({value});
            values[last].cells[static_cast<std::size_t>(cell.y)] |= std::uint64_t{1} << cell.x;
        });
        return values;
    }

    WindowBits answerTo(const ValueQuestion& question) {
        WindowBits passing{};
        for (const ValueBits& found : valuesOf(question.source))
            if (question.answerFor(found.value))
                std::ranges::transform(passing, found.cells, passing.begin(), std::bit_or());
        for (std::size_t row = 0; question.answerOutside && row < windowSide; ++row)
            passing[row] = *question.answerOutside ? passing[row] | ~inside_[row] : passing[row] & inside_[row];
        return passing;
    }

    const RulePlan& plan_;
    Vec2i corner_;
    WindowBits inside_{};
    std::vector<std::vector<ValueBits>> values_;
    std::vector<std::optional<WindowBits>> answers_;
};

ChunkMatches::ChunkMatches(const RulePlan& plan, Vec2i corner, Luck luck) : plan_(plan), corner_(corner) {
    Answers answers(plan, corner);
    CellBits open = inside_ = answers.inside();
    if (plan.uncovered)
        answers.keepPassing(open, *plan.uncovered, {});
    for (std::size_t index = 0; index < plan.rules.size() && !hasNoBits(open); ++index)
        tryRule(plan.rules[index], answers, open, luck);
}

/// `open` holds the cells that still take rules.
void ChunkMatches::tryRule(const PlannedRule& planned, Answers& answers, CellBits& open, Luck luck) {
    const AutoRule& rule = planned.rule;
    const Vec2i first = corner_ - plan_.origin;
    const bool isChoosy = luck == Luck::Ours && dependsOnPosition(rule);
    const bool mayStop =
        luck == Luck::Ours ? std::ranges::count(planned.variantStops, true) > 0 : planned.alwaysStops;
    CellBits candidates = open;
    // A later rule lies behind an earlier one, but a rule's later mirrorings lie in front of its earlier ones.
    auto place = matches_.begin();
    for (const Mirroring mirroring : {Mirroring{false, false}, {true, false}, {false, true}, {true, true}}) {
        if ((mirroring.x && !rule.flipsX) || (mirroring.y && !rule.flipsY))
            continue;
        CellBits cells = candidates;
        for (std::size_t index = 0; index < planned.tests.size() && !hasNoBits(cells); ++index) {
            const auto [question, offset] = planned.tests[index];
            answers.keepPassing(cells, question,
                                {mirroring.x ? -offset.x : offset.x, mirroring.y ? -offset.y : offset.y});
        }
        if (isChoosy)
            forEachBit(CellBits(cells), [&](Vec2i cell) {
                if (!ruleMayApply(rule, plan_.seed, first + cell) ||
                    (rule.hasNoise && !isInNoisePatch(rule, plan_.seed, first + cell)))
                    clearBit(cells, cell);
            });
        if (hasNoBits(cells))
            continue;
        place = matches_.insert(place, {&planned, mirroring, cells}) + 1;
        for (std::size_t row = 0; rule.stops && row < cells.size(); ++row) {
            candidates[row] &= ~cells[row];
            open[row] &= mayStop ? ~cells[row] : ~0U;
        }
        if (mayStop && !rule.stops)
            forEachBit(cells, [&](Vec2i cell) {
                if (planned.variantStops[variantAt(rule, plan_.seed, first + cell, mirroring)])
                    clearBit(open, cell);
            });
    }
}

Shared<DrawnChunk> ChunkMatches::drawnTiles() const {
    // A counting sort lists the matches cell by cell. It leaves `ends` at the end of each cell's list.
    std::array<std::uint32_t, DrawnChunk::cellCount + 1> ends{};
    for (const Match& match : matches_)
        forEachBit(match.cells, [&](Vec2i cell) { ++ends[TileGrid::indexInChunk(cell) + 1]; });
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    std::vector<const Match*> byCell(ends.back());
    for (const Match& match : matches_)
        forEachBit(match.cells, [&](Vec2i cell) { byCell[ends[TileGrid::indexInChunk(cell)]++] = &match; });

    DrawnChunkBuilder chunk;
    std::vector<DrawnTile> stack;
    std::size_t next = 0;
    forEachBit(inside_, [&](Vec2i cell) {
        const std::size_t index = TileGrid::indexInChunk(cell);
        stack.clear();
        for (; next < ends[index]; ++next)
            appendRuleTiles(stack, byCell[next]->rule->rule, plan_.seed, corner_ - plan_.origin + cell,
                            byCell[next]->mirroring, plan_.cellSize);
        chunk.set(index, stack);
    });
    return chunk.take();
}

std::array<std::uint64_t, DrawnChunk::cellCount> ChunkMatches::signatures() const {
    std::array<std::uint64_t, DrawnChunk::cellCount> signatures{};
    forEachBit(inside_, [&](Vec2i cell) { signatures[TileGrid::indexInChunk(cell)] = 1; });
    for (const Match& match : matches_) {
        const std::uint64_t look = match.rule->look + (match.mirroring.x ? 1 : 0) + (match.mirroring.y ? 2 : 0);
        forEachBit(match.cells, [&](Vec2i cell) {
            std::uint64_t& signature = signatures[TileGrid::indexInChunk(cell)];
            signature = mixBits(signature ^ look) | 1U;
        });
    }
    return signatures;
}

bool ChunkMatches::couldDraw(Vec2i cell, DrawnStack stack) const {
    // Each rule, in the order in which they run, takes its tiles from the front of the stack.
    for (auto match = matches_.rbegin(); match != matches_.rend();) {
        const PlannedRule& planned = *match->rule;
        const AutoRule& rule = planned.rule;
        bool hasMatched = false;
        for (; match != matches_.rend() && match->rule == &planned; ++match)
            hasMatched = hasMatched || (match->cells[static_cast<std::size_t>(cell.y)] >> cell.x & 1U) != 0;
        if (!hasMatched)
            continue;
        const std::size_t count = stack.size();
        while (!stack.empty() && stack.back().rule == rule.id && hasTile(rule, stack.back().tile.tile()))
            stack = stack.first(stack.size() - 1);
        const bool hasDrawn = stack.size() < count;
        const bool hasApplied = hasDrawn || hasEmptyVariant(rule);
        if (hasApplied && stack.empty() && std::ranges::count(planned.variantStops, true) > 0)
            return true;
        if ((hasDrawn && rule.stops) || (!hasApplied && !dependsOnPosition(rule)))
            return false;
    }
    return stack.empty();
}

} // namespace diorama
