#pragma once

#include "model/core/transform.h"
#include "model/project/rig.h"

namespace diorama {

struct BonePose {
    /// From the bone's own frame to the space that the rig was posed in.
    Transform frame;
    /// The sum of the angles down to this bone, not wrapped.
    double angle = 0;

    static BonePose place(Vec2 at, double angle) { return {Transform::place(at, angle), angle}; }
};

/// A rig's bones at one moment.
struct Pose {
    BonePose root;
    /// In the order of the rig's bones.
    std::vector<BonePose> bones;

    /// The root's pose if the rig has no such bone.
    const BonePose& of(const Rig& rig, const BoneId& bone) const {
        const std::optional<std::size_t> index = rig.bones.indexOf(bone);
        return index ? bones[*index] : root;
    }

    Transform frameOf(const Rig& rig, const Part& part) const {
        return of(rig, part.bone).frame * Transform::place(part.at, part.angle);
    }
};

/// A rig's hierarchy by index. Dangling parents, and the link that would close a cycle, are left out.
struct Hierarchy {
    explicit Hierarchy(const Rig& rig);

    /// Whether `bone` is `ancestor` or lies below it.
    bool isWithin(std::size_t bone, std::size_t ancestor) const;

    std::vector<std::optional<std::size_t>> parents;
    std::vector<std::size_t> parentsFirst;
};

/// The pose at a time in a clip, or the rest pose if `clip` is null.
Pose poseRig(const Rig& rig, const Clip* clip, double time, const BonePose& root = {});

} // namespace diorama
