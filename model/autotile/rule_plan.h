#pragma once

#include "model/autotile/rule_tiles.h"
#include "model/project/project.h"

namespace diorama {

/// The values that patterns find in one layer.
class SourceValues {
public:
    static constexpr int empty = -1;
    /// The value of a tile from another tileset than the one that patterns know. Only "any value" matches it.
    static constexpr int foreign = -2;

    /// A missing layer is empty everywhere.
    SourceValues() = default;
    SourceValues(const Project& project, const Level& level, const TileLayer& layer);

    int at(Vec2i cell) const;
    /// Returns ranges that cover every cell whose value may differ from `other`'s.
    std::vector<CellRange> differencesFrom(const SourceValues& other) const;

private:
    TileGrid painted_;
    /// The slot of the known tileset in `painted_`.
    std::optional<std::size_t> slot_;
    /// An auto-layer's frontmost drawn tiles.
    TileGrid drawn_;
    /// An auto-layer's `AutoTiling::span`. Each of its tiles is stored in one cell, but covers a square of them.
    int span_ = 1;
};

/// A question that patterns ask about single cells of a source. Many rules share one, so it is answered once.
struct ValueQuestion {
    std::size_t source = 0;
    /// The values that pass, in rising order. With no list, any value passes.
    std::optional<std::vector<int>> values{};
    bool isForbidden = false;
    /// The answer beyond the level's edges. If not set, it is the answer at the nearest edge.
    std::optional<bool> answerOutside{};

    bool answerFor(int value) const;
    bool operator==(const ValueQuestion&) const = default;
};

struct PlannedTest {
    std::size_t question = 0;
    Vec2i offset;
};

struct PlannedRule {
    const AutoRule& rule;
    std::vector<PlannedTest> tests{};
    /// For each variant, whether drawing it stops later rules.
    std::vector<bool> variantStops{};
    /// Whether the rule stops later ones wherever its patterns match.
    bool alwaysStops = false;
    /// A hash of everything that decides what the rule does in a cell in which its patterns match.
    std::uint64_t look = 0;
};

/// One auto-layer's rules, with all names looked up. Cells are the rules' cells, which are `span` cells of the
/// level wide.
struct RulePlan {
    /// The drawn tiles of the layer's sources must be up to date. The plan points into the project's rules.
    RulePlan(const Project& project, const Level& level, const AutoTiling& tiling);

    Vec2i size;
    Vec2i cellSize;
    Vec2i origin;
    int span = 1;
    int seed = 0;
    /// The layer's sources, followed by the layer under which it is cleared.
    std::vector<SourceValues> sources;
    std::vector<ValueQuestion> questions;
    std::vector<PlannedRule> rules;
    /// The question that a cell must pass for any rule to apply there.
    std::optional<std::size_t> uncovered;
    /// The radius of the largest pattern.
    int reach = 0;
    /// Two plans with the same hash draw the same tiles from the same values.
    std::uint64_t hash = 0;
};

/// Returns how many of the rules' cells cover a level.
Vec2i ruleCellCount(const Level& level, int span);

} // namespace diorama
