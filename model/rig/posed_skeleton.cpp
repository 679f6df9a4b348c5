#include "model/rig/posed_skeleton.h"

namespace diorama {

namespace {

bool isUniformScale(const Transform& frame) {
    const double square = dot(frame.xAxis, frame.xAxis);
    return std::abs(square - dot(frame.yAxis, frame.yAxis)) + std::abs(dot(frame.xAxis, frame.yAxis)) <=
           1e-9 * square;
}

/// Returns the direction in which a joint bends, in its parent's coordinates: 1 for clockwise, and -1 for
/// anticlockwise.
double bendDirectionOf(const Bone& bone, const Link& link, double bent) {
    if (bone.bend != Bend::Keep)
        return bone.bend == Bend::Clockwise ? 1 : -1;
    if (std::abs(bent) > 1e-3)
        return bent > 0 ? 1 : -1;
    return link.maxRotation >= -link.minRotation ? 1 : -1;
}

} // namespace

Transform inheritedFrame(const Bone& bone, const Transform& parent) {
    if (bone.inheritsRotation && bone.inheritsScale)
        return parent;
    if (bone.inheritsScale)
        return {{length(parent.xAxis), 0}, {0, length(parent.yAxis)}, parent.origin};
    const Vec2 unit = bone.inheritsRotation && parent.xAxis != Vec2{} ? withLength(parent.xAxis, 1) : Vec2{1, 0};
    return {unit, Vec2{-unit.y, unit.x} * (bone.inheritsRotation ? parent.handedness() : 1), parent.origin};
}

PosedSkeleton::PosedSkeleton(const Armature& armature, LocalPose localPose)
    : armature_(&armature), localPose_(std::move(localPose)) {
    frames_.reserve(localPose_.bones.size());
    // The work is split into two passes, because the processor can overlap the work on bones that do not depend on
    // each other.
    for (std::size_t bone = 0; bone < localPose_.bones.size(); ++bone) {
        LocalBonePose& own = localPose_.bones[bone];
        own.angle = armature.bone(bone).withinLimits(own.angle);
        frames_.emplace_back(own);
    }
    updateFrames(armature.hierarchy().parentsFirst);
}

Transform PosedSkeleton::parentFrame(std::size_t bone) const {
    const std::optional<std::size_t> parent = armature_->hierarchy().parents[bone];
    return parent ? frame(*parent) : Transform();
}

inline Transform PosedSkeleton::inherited(std::size_t bone) const {
    return inheritedFrame(armature_->bone(bone), parentFrame(bone));
}

inline void PosedSkeleton::updateFrame(std::size_t bone) {
    const Transform& own = frames_[bone].inParent;
    const std::optional<std::size_t>& parent = armature_->hierarchy().parents[bone];
    const Bone& rules = armature_->bone(bone);
    if (!parent) {
        frames_[bone].inRig = own;
    } else if (rules.inheritsRotation && rules.inheritsScale) {
        frames_[bone].inRig = frame(*parent) * own;
    } else {
        const Transform basis = inherited(bone);
        frames_[bone].inRig = {basis.mapDirection(own.xAxis), basis.mapDirection(own.yAxis),
                               frame(*parent).map(own.origin)};
    }
}

void PosedSkeleton::setAngle(std::size_t bone, double angle) {
    localPose_.bones[bone].angle = armature_->bone(bone).withinLimits(angle);
    frames_[bone].inParent = localPose_.bones[bone].frame();
    updateFrame(bone);
}

void PosedSkeleton::setJoint(std::size_t bone, Vec2 at) {
    frames_[bone].inParent.origin = localPose_.bones[bone].at = at;
    updateFrame(bone);
}

void PosedSkeleton::setScale(std::size_t bone, Vec2 scale) {
    localPose_.bones[bone].scale = scale;
    frames_[bone].inParent = localPose_.bones[bone].frame();
    updateFrame(bone);
}

void PosedSkeleton::aim(std::size_t bone, Vec2 own, Vec2 wanted, double mix) {
    const double rotation =
        angleBetween(frames_[bone].inParent.mapDirection(own), inherited(bone).unmapDirection(wanted));
    setAngle(bone, localPose_.bones[bone].angle + (std::isfinite(rotation) ? rotation * mix : 0));
}

void PosedSkeleton::updateFrames(std::span<const std::size_t> bones) {
    for (const std::size_t bone : bones)
        updateFrame(bone);
}

std::vector<Link> PosedSkeleton::linksOf(std::span<const std::size_t> chain, Vec2 end) const {
    const Transform base = inherited(chain.front());
    std::vector<Link> links(chain.size());
    for (std::size_t index = 0; index < chain.size(); ++index) {
        const Bone& bone = armature_->bone(chain[index]);
        const double angle = localPose_.bones[chain[index]].angle;
        Link& link = links[index];
        link.span = base.unmapDirection(
            frame(chain[index])
                .mapDirection(index + 1 < chain.size() ? localPose_.bones[chain[index + 1]].at : end));
        link.minRotation = bone.minAngle ? *bone.minAngle - angle : link.minRotation;
        link.maxRotation = std::max(link.minRotation, bone.maxAngle ? *bone.maxAngle - angle : link.maxRotation);
        const double hand = base.handedness() * inherited(chain[index]).handedness();
        // Only two-bone chains and joints with a fixed bend direction need the angle. For all others, its sign is
        // enough.
        const Vec2 before = index > 0 ? links[index - 1].span : Vec2{};
        const double bent = hand * (chain.size() == 2 || bone.bend != Bend::Keep ? angleBetween(before, link.span)
                                                                                 : cross(before, link.span));
        link.bendDirection = bendDirectionOf(bone, link, bent);
        if (bone.bend != Bend::Keep && before != Vec2{} && link.span != Vec2{}) {
            const double from = bentTowards(link.bendDirection, bent);
            const Vec2 side = link.bendDirection > 0 ? Vec2{-from, 180 - from} : Vec2{-180 - from, -from};
            link = {link.span, std::clamp(side.x, link.minRotation, link.maxRotation),
                    std::clamp(side.y, link.minRotation, link.maxRotation), link.bendDirection};
        }
        if (hand < 0)
            link = {link.span, -link.maxRotation, -link.minRotation, -link.bendDirection};
    }
    return links;
}

void PosedSkeleton::reach(std::span<const std::size_t> chain, Vec2 end, Vec2 target,
                          std::span<const double> bendDirections) {
    // The solver assumes that links are rigid. Under a non-uniform scale they are not, so the chain is then solved
    // several times.
    const bool isRigid = std::ranges::all_of(chain.subspan(1), [&](std::size_t bone) {
        return isUniformScale(frames_[*armature_->hierarchy().parents[bone]].inParent) &&
               armature_->bone(bone).inheritsScale && armature_->bone(bone).inheritsRotation;
    });
    for (int round = 0; round < 16; ++round) {
        std::vector<Link> links = linksOf(chain, end);
        for (std::size_t index = 0; index < bendDirections.size(); ++index)
            links[index].bendDirection = bendDirections[index];
        const Transform base = inherited(chain.front());
        solveChain(links, base.unmapDirection(target - frame(chain.front()).origin));
        double heading = 0;
        for (std::size_t index = 0; index < chain.size(); ++index) {
            const std::size_t bone = chain[index];
            heading += links[index].rotation;
            const double rotation = armature_->bone(bone).inheritsRotation ? links[index].rotation : heading;
            setAngle(bone,
                     localPose_.bones[bone].angle + rotation * base.handedness() * inherited(bone).handedness());
        }
        if (isRigid || distance(frame(chain.back()).map(end), target) < 1e-3)
            break;
    }
}

} // namespace diorama
