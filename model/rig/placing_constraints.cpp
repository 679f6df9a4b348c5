#include "model/rig/placing_constraints.h"

#include "model/rig/constraints.h"

namespace diorama {

namespace {

void moveJointTowards(PosedSkeleton& skeleton, std::size_t bone, Vec2 inRig, double mix) {
    const Vec2 from = skeleton.localPose().bones[bone].at;
    skeleton.setJoint(bone, from + (skeleton.parentFrame(bone).unmap(inRig) - from) * mix);
}

} // namespace

void applyPathConstraint(PosedSkeleton& skeleton, std::size_t index, const PathConstraint& path, double mix) {
    const Spline& spline = skeleton.armature().constraints()[index].path;
    const std::vector<std::size_t>& chain = skeleton.armature().constraints()[index].chain;
    if (spline.length() == 0)
        return;
    const Transform frame = targetFrame(skeleton, index);
    std::vector<LocalBonePose> before;
    double place = skeleton.localPose().constraints[index].position * spline.length();
    for (std::size_t link = 0; link < chain.size(); ++link) {
        const std::size_t bone = chain[link];
        before.push_back(skeleton.localPose().bones[bone]);
        const Vec2 joint = spline.pointAt(place);
        // A rotating chain stays in one piece, even where an angle limit keeps a bone off the path.
        if (link == 0 || !path.rotates)
            moveJointTowards(skeleton, bone, frame.map(joint), 1);
        else
            skeleton.updateFrames({&bone, 1});
        const Vec2 end = link + 1 < chain.size() ? skeleton.localPose().bones[chain[link + 1]].at
                                                 : Vec2{skeleton.armature().bone(bone).length, 0};
        const double next = spline.placeAtReach(place, length(skeleton.frame(bone).mapDirection(end)), frame);
        if (path.rotates && end != Vec2{} && next > place)
            skeleton.aim(bone, end, frame.map(spline.pointAt(next)) - skeleton.frame(bone).origin);
        else if (path.rotates)
            skeleton.aim(bone, {1, 0}, frame.mapDirection(spline.tangentAt(place)));
        place = next;
    }
    for (std::size_t link = 0; mix < 1 && link < chain.size(); ++link) {
        const LocalBonePose& from = before[link];
        const LocalBonePose to = skeleton.localPose().bones[chain[link]];
        skeleton.setJoint(chain[link], from.at + (to.at - from.at) * mix);
        skeleton.setAngle(chain[link], from.angle + (to.angle - from.angle) * mix);
    }
}

void applyTransformConstraint(PosedSkeleton& skeleton, std::size_t index, const TransformConstraint& transform,
                              double mix) {
    const Transform target = targetFrame(skeleton, index);
    const Vec2 joint = targetInRig(skeleton, index);
    for (const std::size_t bone : skeleton.armature().constraints()[index].chain) {
        moveJointTowards(skeleton, bone, joint, mix * transform.positionMix);
        skeleton.aim(bone, {1, 0}, target.mapDirection(direction(transform.angle)), mix * transform.rotationMix);
        const auto factorFor = [&](Vec2 Transform::*axis) {
            const double own = length(skeleton.frame(bone).*axis);
            return own > 0 ? 1 + (length(target.*axis) / own - 1) * mix * transform.scaleMix : 1;
        };
        if (transform.scaleMix > 0)
            skeleton.setScale(bone, scaled(skeleton.localPose().bones[bone].scale,
                                           {factorFor(&Transform::xAxis), factorFor(&Transform::yAxis)}));
    }
}

} // namespace diorama
