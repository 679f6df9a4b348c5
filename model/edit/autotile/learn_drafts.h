#pragma once

#include "model/edit/autotile/learn_motifs.h"

#include <map>

// Rules in the form in which they are learnt, and the samples that they are learnt from.
namespace diorama::learning {

/// A set of values, with one bit for each `ValueIndex`. The highest bit stands for values that are added later.
using ValueMask = std::uint64_t;
inline constexpr ValueMask allValues = ~ValueMask{0};

constexpr ValueMask maskOf(ValueIndex value) {
    return ValueMask{1} << value;
}

/// The cells that a learnt pattern can test, nearest first: the centre, its four sides, its four corners, and the
/// ring around those. The corner with index `5 + n` lies between the sides `1 + n` and `1 + (n + 1) % 4`.
inline constexpr std::array<Vec2i, 25> spots{{{0, 0},  {0, -1},  {1, 0},  {0, 1},  {-1, 0}, {1, -1}, {1, 1},
                                              {-1, 1}, {-1, -1}, {0, -2}, {2, 0},  {0, 2},  {-2, 0}, {-1, -2},
                                              {1, -2}, {2, -1},  {2, 1},  {1, 2},  {-1, 2}, {-2, 1}, {-2, -1},
                                              {2, -2}, {2, 2},   {-2, 2}, {-2, -2}}};
/// The number of spots that lie within a 3 × 3 pattern.
inline constexpr std::size_t nearSpots = 9;

/// The values in and around a cell.
struct Surroundings {
    Vec2i cell{};
    std::array<ValueIndex, spots.size()> values{};

    /// `outside` is `Outside::Edge` or `Outside::Empty`.
    static Surroundings of(const Values& values, Vec2i cell, Outside outside);
    /// Returns the values of the eight neighbours as one number, a byte for each.
    std::uint64_t neighbours() const;
};

/// One cell of the example.
struct Sample {
    Surroundings around;
    std::uint32_t motif = Motifs::nothing;
    /// Motifs that are variants of each other have the same kind.
    std::uint32_t kind = 0;
    /// The commonest kind among the samples that have the same value and the same eight neighbours.
    std::uint32_t usualKind = 0;
};

struct Mirror {
    bool x = false;
    bool y = false;
};

struct Condition {
    /// The values that are not allowed at each spot.
    std::array<ValueMask, spots.size()> forbidden{};
    Vec2i modulo{1, 1};
    Vec2i moduloOffset{};

    ValueMask allowed(std::size_t spot) const { return ~forbidden[spot]; }
    void require(std::size_t spot, ValueMask values) { forbidden[spot] |= ~values; }
    bool matches(const Surroundings& around) const;
    /// Returns whether any cell could match both conditions.
    bool overlaps(const Condition& other) const;
    Condition mirrored(Mirror mirror) const;

    bool operator==(const Condition&) const = default;
};

/// Some samples, and the condition that selects them from those that earlier rules leave.
struct SampleSet {
    Condition when{};
    std::vector<const Sample*> samples{};
};

struct DraftVariant {
    CellBlock tiles;
    int count = 0;
};

struct Draft {
    Condition when{};
    /// The variants, commonest first.
    std::vector<DraftVariant> variants{};
    /// The value that the rule is for.
    ValueIndex value = 0;
    /// True for a rule that draws the nearest match of a shape that the example lacks.
    bool isGuess = false;
    Mirror flips{};

    /// Returns the ways in which the rule is tried, in the order in which an auto-layer tries them.
    std::vector<Mirror> mirrors() const;
};

CellBlock mirrored(CellBlock tiles, Mirror mirror);

/// Replaces each two rules that mirror each other, in their tiles too, with one rule that flips.
void joinMirroredDrafts(std::vector<Draft>& drafts);

/// Finds the rule that draws a cell.
class DraftMatcher {
public:
    struct Match {
        /// The index of the rule.
        std::size_t draft = 0;
        Condition when;
        /// The rule's variants, mirrored as the condition is.
        std::vector<CellBlock> variants;
    };

    explicit DraftMatcher(const std::vector<Draft>& drafts);

    /// Returns null if no rule matches.
    const Match* find(const Surroundings& around) const;
    /// Returns whether a rule can draw these tiles. Where no rule matches, nothing is drawn.
    static bool canDraw(const Match* match, const CellBlock& tiles);

private:
    std::array<std::vector<Match>, valueLimit + 1> byValue_;
};

/// Returns the key with the highest count. The lowest key wins a tie. The map must not be empty.
template <class Key>
Key commonestOf(const std::map<Key, int>& counts) {
    return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
}

} // namespace diorama::learning
