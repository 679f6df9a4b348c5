#pragma once

#include "model/core/box.h"

#include <array>
#include <optional>
#include <span>

namespace diorama {

/// The way that a box's top-left corner took during one tick, as a few straight legs. Two legs need not join: the
/// box jumps between them where it wraps around the level.
///
/// A *time* on the path is the index of a leg plus the fraction of that leg.
class SweptPath {
public:
    struct Leg {
        Vec2 from;
        Vec2 to;
    };

    SweptPath() = default;
    SweptPath(Vec2 from, Vec2 to) { add(from, to); }

    /// Adds a leg. A leg of no length is dropped, unless it is the first or follows a jump.
    void add(Vec2 from, Vec2 to);
    std::span<const Leg> legs() const { return std::span(legs_).first(size_); }
    bool empty() const { return size_ == 0; }

    // The remaining functions need a path that is not empty.

    Vec2 start() const { return legs_[0].from; }
    Vec2 end() const { return legs_[size_ - 1].to; }
    /// Drops everything after a time.
    void cutAt(double time);
    /// Returns the box that contains a box of `size` on the whole path.
    Box bounds(Vec2 size) const;

    /// Returns the time at which a box of `size` first overlaps `target`. Returns nothing if it never does, or if
    /// it already overlaps the target at the start.
    std::optional<double> entryInto(const Box& target, Vec2 size) const;

    /// Returns whether a box of `size` comes closer than `reach` to a target that moves in a straight line during
    /// the same tick. `target` is where that move ends. With no reach, the boxes must overlap. The result is false
    /// if they are already that close at the start.
    bool meets(const Box& target, Vec2 targetMoved, Vec2 size, double reach) const;

private:
    std::array<Leg, 6> legs_{};
    std::size_t size_ = 0;
};

/// Returns the distance between two boxes, or 0 if they overlap or touch.
double gapBetween(const Box& first, const Box& second);

} // namespace diorama
