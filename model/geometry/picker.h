#pragma once

#include "model/geometry/outline.h"

namespace diorama {

/// Finds the objects of a level's visible layers by place.
class ObjectPicker {
public:
    ObjectPicker(const Project& project, const Level& level);

    /// The front object within `reach` of the point. Areas and other bare regions come last, so that what stands
    /// in one can be picked.
    std::optional<ObjectId> at(Vec2 point, double reach) const;

    /// From back to front.
    std::vector<ObjectId> touching(const Box& box) const;

private:
    struct Entry {
        const Object* object = nullptr;
        Box bounds;
    };

    std::vector<const Object*> touchedBy(const ConvexShape& probe, const Box& covered) const;

    Project project_;
    Level shown_;
    /// A plain list, since a tree would have to be built anew after each edit.
    std::vector<Entry> entries_;
};

/// The parts within `reach` of the point, the front one first.
std::vector<std::size_t> partsAt(const Rig& rig, const Pose& pose, Vec2 point, double reach);

} // namespace diorama
