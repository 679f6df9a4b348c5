#pragma once

#include "model/core/box.h"
#include "model/core/transform.h"

#include <memory>
#include <vector>

namespace diorama {

/// A convex hull of a few points, grown by a radius: one point is a circle, two a capsule.
struct ConvexShape {
    std::vector<Vec2> points;
    double radius = 0;

    static ConvexShape box(const Box& box, const Transform& frame = {});

    Box bounds() const { return Box::around(points).grown(radius); }
};

bool shapesTouch(const ConvexShape& a, const ConvexShape& b);

/// Finds shapes by place, through Box2D's tree and distance queries. Any shape is safe, slivers too.
/// Box2D works in floats: gameplay takes only candidates from here, and decides in doubles.
class ShapeIndex {
public:
    ShapeIndex();
    ~ShapeIndex();
    ShapeIndex(ShapeIndex&& other) noexcept;
    ShapeIndex& operator=(ShapeIndex&& other) noexcept;

    /// Several shapes may have one owner.
    void add(std::size_t owner, ConvexShape shape);

    /// The owners, in rising order, of all shapes that may overlap the box.
    std::vector<std::size_t> candidates(const Box& box) const;
    /// The same for a ray.
    std::vector<std::size_t> candidatesAlong(Vec2 from, Vec2 to) const;

    /// The owners, in rising order, of the shapes that `probe` touches.
    std::vector<std::size_t> touching(const ConvexShape& probe) const;

private:
    struct Tree;

    std::unique_ptr<Tree> tree_;
};

} // namespace diorama
