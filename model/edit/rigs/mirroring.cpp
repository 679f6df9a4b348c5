#include "model/edit/rigs/mirroring.h"

#include "model/edit/rigs/limbs.h"
#include "model/rig/posed_skeleton.h"

#include <numeric>

namespace diorama {

namespace {

/// Returns how much two branches differ in length and position, or nothing if they are too different to be a pair.
std::optional<double> branchDifference(const Armature& armature, const std::vector<std::size_t>& one,
                                       const std::vector<std::size_t>& other) {
    if (one.size() != other.size())
        return std::nullopt;
    double sum = 0;
    for (std::size_t index = 0; index < one.size(); ++index) {
        const double first = armature.bone(one[index]).length;
        const double second = armature.bone(other[index]).length;
        if (std::abs(first - second) > 0.3 * std::max(first, second))
            return std::nullopt;
        sum += std::abs(first - second);
    }
    return sum + distance(armature.bone(one[0]).at, armature.bone(other[0]).at);
}

class Mirror {
public:
    Mirror(const Armature& armature, Mirroring mirroring)
        : armature_(armature),
          rest_(armature, armature.rest()),
          bones_(counterpartsOf(armature)),
          reflects_(mirroring == Mirroring::Reflect) {}

    std::size_t otherBone(std::size_t bone) const { return bones_[bone]; }

    std::size_t otherConstraint(std::size_t index) const {
        const Rig& rig = armature_.rig();
        const std::vector<std::size_t>& chain = armature_.constraints()[index].chain;
        for (std::size_t other = 0; !chain.empty() && other < rig.constraints.size(); ++other)
            if (bones_[chain.back()] != chain.back() &&
                rig.constraints[other].bone == rig.bones[bones_[chain.back()]].id &&
                rig.constraints[other].kind.index() == rig.constraints[index].kind.index())
                return other;
        return index;
    }

    LocalPose apply(const LocalPose& localPose) const {
        LocalPose result = localPose;
        for (std::size_t bone = 0; bone < bones_.size(); ++bone)
            result.bones[bones_[bone]] = carried(localPose.bones[bone], bone, bones_[bone]);
        for (std::size_t index = 0; index < localPose.constraints.size(); ++index) {
            const std::size_t other = otherConstraint(index);
            const Vec2 displacement = carrierOf(index).mapDirection(localPose.constraints[index].target -
                                                                    rest().constraints[index].target);
            result.constraints[other] = localPose.constraints[index];
            result.constraints[other].target =
                rest().constraints[other].target + carrierOf(other).unmapDirection(reflected(displacement));
        }
        return result;
    }

private:
    const LocalPose& rest() const { return armature_.rest(); }
    Vec2 reflected(Vec2 displacement) const {
        return reflects_ ? Vec2{-displacement.x, displacement.y} : displacement;
    }

    Transform carrierOf(std::size_t constraint) const {
        const std::optional<std::size_t> bone = armature_.constraints()[constraint].targetBone;
        return bone ? rest_.frame(*bone) : Transform();
    }

    LocalBonePose carried(const LocalBonePose& posed, std::size_t from, std::size_t to) const {
        const LocalBonePose& was = rest().bones[from];
        const LocalBonePose& base = rest().bones[to];
        const double handSign =
            (reflects_ ? -1 : 1) * rest_.parentFrame(from).handedness() * rest_.parentFrame(to).handedness();
        // Limbs whose rest poses are a stride apart must swap their actual angles, not their offsets from the rest
        // pose.
        const bool takesAngle =
            !reflects_ && handSign > 0 && std::abs(shortestRotation(was.angle - base.angle)) < 90;
        const double start = base.angle + (takesAngle ? shortestRotation(was.angle - base.angle) : 0);
        const Vec2 signs{was.scale.x * base.scale.x < 0 ? -1.0 : 1.0, was.scale.y * base.scale.y < 0 ? -1.0 : 1.0};
        return {base.at + rest_.parentFrame(to).unmapDirection(
                              reflected(rest_.parentFrame(from).mapDirection(posed.at - was.at))),
                start + (posed.angle - was.angle) * handSign, base.scale + scaled(posed.scale - was.scale, signs),
                base.shear + (posed.shear - was.shear) * handSign};
    }

    const Armature& armature_;
    PosedSkeleton rest_;
    std::vector<std::size_t> bones_;
    bool reflects_;
};

} // namespace

std::vector<std::size_t> counterpartsOf(const Armature& armature) {
    const Hierarchy& hierarchy = armature.hierarchy();
    std::vector<std::size_t> others(hierarchy.parents.size());
    std::iota(others.begin(), others.end(), 0);
    const auto pair = [&](std::size_t one, std::size_t other) {
        if (others[one] == one && others[other] == other)
            std::swap(others[one], others[other]);
    };
    for (std::size_t bone = 0; bone < others.size(); ++bone)
        if (const std::optional<std::string> name = counterpartName(armature.bone(bone).id.text()))
            pair(bone, armature.rig().bones.indexOf(BoneId(*name)).value_or(bone));
    for (const std::size_t bone : hierarchy.parentsFirst) {
        const std::vector<std::size_t> branch = hierarchy.branch(bone);
        std::vector<std::size_t> best;
        double smallestGap = std::numeric_limits<double>::infinity();
        for (const std::size_t sibling : hierarchy.childrenOf(hierarchy.parents[bone]))
            if (const std::optional<double> gap =
                    sibling != bone && others[sibling] == sibling && others[bone] == bone
                        ? branchDifference(armature, branch, hierarchy.branch(sibling))
                        : std::nullopt;
                gap && *gap < smallestGap) {
                smallestGap = *gap;
                best = hierarchy.branch(sibling);
            }
        for (std::size_t index = 0; index < best.size(); ++index)
            pair(branch[index], best[index]);
    }
    return others;
}

Clip mirroredKeys(const Armature& armature, const Clip& clip, Mirroring mirroring) {
    const Mirror mirror(armature, mirroring);
    const Armature::BoundClip bound = armature.bind(clip);
    Clip result = clip;
    for (std::size_t index = 0; index < clip.tracks.size(); ++index) {
        const std::optional<std::size_t> owner = armature.indexOf(clip.tracks[index].channel().owner);
        const AnimatedProperty property = clip.tracks[index].property;
        if (!owner || !(isAmong(property, boneProperties) || isAmong(property, constraintProperties)))
            continue;
        Track& track = result.tracks.editAt(index);
        const bool isBone = std::holds_alternative<BoneId>(track.channel().owner);
        const std::size_t other = isBone ? mirror.otherBone(*owner) : mirror.otherConstraint(*owner);
        if (isBone)
            track.bone = armature.bone(other).id;
        else
            track.constraint = armature.rig().constraints[other].id;
        for (Key& key : track.keys)
            key.value =
                roundedTo(mirror.apply(armature.localPoseAt(bound, key.tick)).number(other, track.property) -
                              numberOf(armature.rest().value(other, track.property)),
                          3) +
                0.0;
    }
    return result;
}

} // namespace diorama
