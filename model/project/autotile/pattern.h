#pragma once

#include "model/core/vec2.h"
#include "model/project/schema/schema.h"
#include "model/project/schema/source.h"

#include <cstdint>
#include <vector>

namespace diorama {

/// What one cell of a pattern asks of the source layer. A *value* is the number of the tile in a source's cell.
struct CellTest {
    enum class Kind : std::uint8_t { Ignore, AnyValue, Value, Group };

    Kind kind = Kind::Ignore;
    /// If true, the test passes where it would otherwise fail. A forbidden `AnyValue` asks for an empty cell.
    bool isForbidden = false;
    /// The value, or the id of the `TileGroup`.
    int number = 0;

    auto operator<=>(const CellTest&) const = default;
};

/// A square of tests with an odd side, centred on the cell that a rule draws.
struct CellTests {
    int side = 1;
    /// The tests, row by row. There are always `side * side` of them.
    std::vector<CellTest> tests = std::vector<CellTest>(1);

    static CellTests blank(int side) {
        const int count = side * side;
        return {side, std::vector<CellTest>(static_cast<std::size_t>(count))};
    }

    int radius() const { return side / 2; }
    /// `offset` is measured from the centre, and must lie within the radius.
    const CellTest& at(Vec2i offset) const { return tests[indexOf(offset)]; }
    CellTest& at(Vec2i offset) { return tests[indexOf(offset)]; }

    bool operator==(const CellTests&) const = default;

private:
    std::size_t indexOf(Vec2i offset) const {
        const int index = (offset.y + radius()) * side + offset.x + radius();
        return static_cast<std::size_t>(index);
    }
};

/// What a pattern finds beyond the level's edges.
enum class Outside { Edge, Empty, Value, NoMatch };

template <>
struct Choices<Outside> {
    static constexpr std::array all{Choice<Outside>{Outside::Edge, "edge", "Same as the edge"},
                                    Choice<Outside>{Outside::Empty, "empty", "Empty"},
                                    Choice<Outside>{Outside::Value, "value", "A value"},
                                    Choice<Outside>{Outside::NoMatch, "no_match", "Rule does not match"}};
};

/// The condition that an auto-layer's rule sets on one of the layer's sources.
struct AutoPattern {
    int sourceIndex = 0;
    CellTests cells{};
    Outside outside = Outside::Edge;
    int outsideValue = 1;
    Source source{};

    bool operator==(const AutoPattern&) const = default;
};

inline bool hasOutsideValue(const AutoPattern& pattern) {
    return pattern.outside == Outside::Value;
}

template <>
struct Schema<AutoPattern> {
    static constexpr std::string_view title = "Pattern";
    static constexpr Layout layout = Layout::OneLine;
    static constexpr FieldList fields{
        field(&AutoPattern::sourceIndex, "source", "Source",
              "Which of the auto-layer's sources the pattern reads, counted from 0.")
            .range(0, limits::autoSources - 1),
        field(&AutoPattern::cells, "cells", "Cells",
              "A square of 1, 3, 5, 7 or 9 rows, with `/` between them. `.` ignores a cell, `2` requires that "
              "value, `g1` any value of that group, and `*` any value. A leading `-` forbids instead.")
            .presence(Presence::AlwaysWritten),
        field(&AutoPattern::outside, "outside", "Outside", "What the pattern finds beyond the level's edges."),
        field(&AutoPattern::outsideValue, "outside_value", "Outside value",
              "The value of all cells beyond the level's edges.")
            .range(0, limits::lastTile)
            .onlyIf(hasOutsideValue),
    };
};

} // namespace diorama
