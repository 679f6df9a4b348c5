#include "model/rig/pose.h"

#include <numeric>

namespace diorama {

double BonePose::angle() const {
    const double bentBy = shortestRotation(angleOf(frame.xAxis) - totalAngle);
    return std::abs(bentBy) < 1e-9 || frame.xAxis == Vec2{} ? totalAngle : totalAngle + bentBy;
}

Pose::Pose(PosedSkeleton skeleton, const BonePose& placed)
    : root(placed), parts(skeleton.takePartAppearances()), attachments(skeleton.takeAttachmentValues()) {
    const Armature& armature = skeleton.armature();
    const double hand = root.frame.handedness();
    const std::size_t count = skeleton.localPose().bones.size();
    bones.reserve(count);
    for (std::size_t bone = 0; bone < count; ++bone)
        bones.push_back({placed.frame * skeleton.frame(bone)});
    for (const std::size_t bone : armature.hierarchy().parentsFirst) {
        const std::optional<std::size_t>& parent = armature.hierarchy().parents[bone];
        const double above =
            parent && armature.bone(bone).inheritsRotation ? bones[*parent].totalAngle : root.totalAngle;
        bones[bone].totalAngle = above + hand * skeleton.localPose().bones[bone].angle;
    }
}

std::vector<std::size_t> Pose::drawOrder() const {
    std::vector<std::size_t> order(parts.size());
    std::iota(order.begin(), order.end(), 0);
    // A moved part goes half a position further, so that it passes the part whose position it takes.
    std::ranges::stable_sort(order, {}, [&](std::size_t part) {
        const double moved = parts[part].order;
        return static_cast<double>(part) + moved + (moved == 0 ? 0 : std::copysign(0.5, moved));
    });
    return order;
}

Pose restPose(const Rig& rig) {
    const Armature armature(rig);
    return Pose(PosedSkeleton(armature, armature.rest()));
}

} // namespace diorama
