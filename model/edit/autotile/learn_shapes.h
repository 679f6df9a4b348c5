#pragma once

#include "model/edit/autotile/learn_drafts.h"

#include <set>

namespace diorama::learning {

/// The shapes in which one value occurs in the example. A *shape* says which of a cell's eight neighbours join it.
/// A corner counts only if both sides next to it join, and a neighbour that the example shows to make no
/// difference does not count at all.
class Shapes {
public:
    /// The samples must all have this value.
    Shapes(const Values& values, ValueIndex value, const std::vector<const Sample*>& samples);

    /// Returns the values that join this one without an edge between them. It is one of them itself.
    ValueMask joined() const { return joined_; }
    /// Returns the samples sorted by their shapes, commonest first. No two of the conditions overlap.
    std::vector<SampleSet> sampleSets() const;

    /// Returns whether a sample has the shape that these blob marks show.
    bool agreesWith(const Sample& sample, const TerrainMarks& marks) const;
    /// If the example lacks the shape that these blob marks show, this returns its condition. `guesses` then
    /// leaves that shape out.
    std::optional<Condition> fillIfLacking(const TerrainMarks& marks);
    /// Returns a few conditions, to be tried in order, that cover all the shapes that the example lacks. Each
    /// comes with the samples of the nearest shape.
    std::vector<SampleSet> guesses() const;

private:
    /// One bit for each neighbour, in the order of `spots`.
    using Shape = unsigned;

    Shape joiningOf(std::uint64_t neighbours, ValueMask joined) const;
    /// Returns the neighbours that count, given those that join.
    Shape countingIn(Shape joining) const;
    Shape shapeOf(Shape joining) const { return joining & countingIn(joining); }
    Condition conditionOf(Shape shape, Shape counting) const;
    int ruleCountWith(ValueMask joined) const;
    bool makesNoDifference(unsigned neighbour) const;
    Shape nearestTo(Shape sides) const;

    ValueIndex value_;
    ValueMask joined_;
    Shape mattering_ = 0xffU;
    /// The usual kind of motif for each result of `Surroundings::neighbours`.
    std::map<std::uint64_t, std::uint32_t> kinds_;
    std::map<Shape, std::vector<const Sample*>> samples_;
    std::set<Shape> filled_;
};

} // namespace diorama::learning
