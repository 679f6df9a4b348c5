#include "model/edit/rigs/constraints.h"

#include "model/core/box.h"

namespace diorama {

namespace {

Vec2 tidyTarget(Vec2 point) {
    return roundedTo(Box().grown(limits::coordinate).clamp(point), 3);
}

} // namespace

void fitToRestPose(Constraint& constraint, const PosedSkeleton& rest) {
    const Armature& armature = rest.armature();
    const std::size_t last = armature.rig().bones.indexOf(constraint.bone).value();
    if (TransformConstraint* copy = constraint.as<TransformConstraint>()) {
        constraint.chain = 1;
        copy->target = tidyTarget(rest.frame(last).origin);
        copy->angle = roundedTo(angleOf(rest.frame(last).xAxis), 3);
    } else if (PathConstraint* path = constraint.as<PathConstraint>()) {
        const auto add = [&](Vec2 point) {
            if (path->points.empty() || path->points.back() != tidyTarget(point))
                path->points.push_back(tidyTarget(point));
        };
        for (const std::size_t bone :
             armature.hierarchy().chainTo(last, static_cast<std::size_t>(constraint.chain)))
            add(rest.frame(bone).origin);
        add(rest.tip(last));
        constexpr double shortestLead = 32;
        const double lead = std::max(shortestLead, distance(path->points.front(), rest.tip(last)));
        add(rest.tip(last) + withLength(rest.frame(last).xAxis, lead));
    }
}

} // namespace diorama
