#include "model/rig/armature.h"

#include "model/core/overloaded.h"

#include <map>

namespace diorama {

Hierarchy::Hierarchy(const Rig& rig) : parents(rig.bones.size()) {
    std::map<std::string_view, std::size_t> indexById;
    for (std::size_t index = 0; index < rig.bones.size(); ++index)
        indexById.emplace(rig.bones[index].id.text(), index);

    enum class Mark { Unseen, OnPath, Placed };
    std::vector<Mark> marks(rig.bones.size(), Mark::Unseen);
    std::vector<std::size_t> path;
    for (std::size_t start = 0; start < rig.bones.size(); ++start) {
        for (std::size_t bone = start; marks[bone] == Mark::Unseen;) {
            marks[bone] = Mark::OnPath;
            path.push_back(bone);
            const auto parent = indexById.find(rig.bones[bone].parent.text());
            if (parent == indexById.end() || marks[parent->second] == Mark::OnPath)
                break;
            parents[bone] = parent->second;
            bone = parent->second;
        }
        for (; !path.empty(); path.pop_back()) {
            marks[path.back()] = Mark::Placed;
            parentsFirst.push_back(path.back());
        }
    }
}

bool Hierarchy::isWithin(std::size_t bone, std::size_t ancestor) const {
    for (std::optional<std::size_t> above = bone; above; above = parents[*above])
        if (*above == ancestor)
            return true;
    return false;
}

std::vector<std::size_t> Hierarchy::childrenOf(std::optional<std::size_t> bone) const {
    std::vector<std::size_t> children;
    for (std::size_t index = 0; index < parents.size(); ++index)
        if (parents[index] == bone)
            children.push_back(index);
    return children;
}

std::vector<std::size_t> Hierarchy::branch(std::size_t top) const {
    std::vector<bool> inside(parents.size());
    std::vector<std::size_t> bones;
    for (const std::size_t bone : parentsFirst) {
        inside[bone] = bone == top || (parents[bone] && inside[*parents[bone]]);
        if (inside[bone])
            bones.push_back(bone);
    }
    return bones;
}

std::vector<std::size_t> Hierarchy::chainTo(std::size_t last, std::size_t count) const {
    std::vector<std::size_t> chain;
    for (std::optional<std::size_t> bone = last; bone && chain.size() < count; bone = parents[*bone])
        chain.push_back(*bone);
    std::ranges::reverse(chain);
    return chain;
}

namespace {

template <class AnyLocalPose>
auto& numberIn(AnyLocalPose& localPose, std::size_t owner, AnimatedProperty property) {
    switch (property) {
    case AnimatedProperty::Angle:
        return localPose.bones[owner].angle;
    case AnimatedProperty::X:
        return localPose.bones[owner].at.x;
    case AnimatedProperty::Y:
        return localPose.bones[owner].at.y;
    case AnimatedProperty::ScaleX:
        return localPose.bones[owner].scale.x;
    case AnimatedProperty::ScaleY:
        return localPose.bones[owner].scale.y;
    case AnimatedProperty::Shear:
        return localPose.bones[owner].shear;
    case AnimatedProperty::TargetX:
        return localPose.constraints[owner].target.x;
    case AnimatedProperty::TargetY:
        return localPose.constraints[owner].target.y;
    case AnimatedProperty::Mix:
        return localPose.constraints[owner].mix;
    case AnimatedProperty::PathPosition:
        return localPose.constraints[owner].position;
    case AnimatedProperty::BoxX:
        return localPose.attachments[owner].at.x;
    case AnimatedProperty::BoxY:
        return localPose.attachments[owner].at.y;
    case AnimatedProperty::BoxAngle:
        return localPose.attachments[owner].angle;
    case AnimatedProperty::BoxWidth:
        return localPose.attachments[owner].size.x;
    case AnimatedProperty::BoxHeight:
        return localPose.attachments[owner].size.y;
    default:
        return localPose.parts[owner].order;
    }
}

} // namespace

double& LocalPose::number(std::size_t owner, AnimatedProperty property) {
    return numberIn(*this, owner, property);
}

KeyValue LocalPose::value(std::size_t owner, AnimatedProperty property) const {
    switch (property) {
    case AnimatedProperty::Image:
        return parts[owner].image;
    case AnimatedProperty::Color:
        return parts[owner].color;
    case AnimatedProperty::Shown:
        return parts[owner].isShown;
    case AnimatedProperty::MeshPoints:
        return parts[owner].meshOffsets;
    case AnimatedProperty::Enabled:
        return attachments[owner].isOn;
    default:
        return numberIn(*this, owner, property);
    }
}

void LocalPose::setValue(std::size_t owner, AnimatedProperty property, KeyValue value) {
    if (property == AnimatedProperty::Image)
        parts[owner].image = std::get<std::string>(std::move(value));
    else if (property == AnimatedProperty::Color)
        parts[owner].color = std::get<Color>(value);
    else if (property == AnimatedProperty::Shown)
        parts[owner].isShown = std::get<bool>(value);
    else if (property == AnimatedProperty::MeshPoints)
        parts[owner].meshOffsets = std::get<MeshOffsets>(std::move(value));
    else if (property == AnimatedProperty::Enabled)
        attachments[owner].isOn = std::get<bool>(value);
    else
        number(owner, property) = numberOf(value);
}

LocalPose blended(const LocalPose& from, LocalPose to, double part) {
    const auto blend = [part]<class Value>(const Value& start, Value& end) { end = start + (end - start) * part; };
    for (std::size_t index = 0; index < to.bones.size(); ++index) {
        const LocalBonePose& start = from.bones[index];
        LocalBonePose& end = to.bones[index];
        end.angle += shortestRotation(start.angle - end.angle) * (1 - part);
        blend(start.at, end.at);
        blend(start.scale, end.scale);
        blend(start.shear, end.shear);
    }
    for (std::size_t index = 0; index < to.constraints.size(); ++index) {
        blend(from.constraints[index].target, to.constraints[index].target);
        blend(from.constraints[index].mix, to.constraints[index].mix);
        blend(from.constraints[index].position, to.constraints[index].position);
    }
    for (std::size_t index = 0; index < to.parts.size(); ++index) {
        PartAppearance& end = to.parts[index];
        end.color = blended(from.parts[index].color, end.color, part);
        end.meshOffsets = blended(from.parts[index].meshOffsets, std::move(end.meshOffsets), part);
    }
    return to;
}

Armature::Armature(Rig rig) : rig_(std::move(rig)), hierarchy_(rig_) {
    for (const Bone& bone : rig_.bones) {
        bones_.push_back(&bone);
        rest_.bones.push_back({bone.at, bone.angle, bone.scale, bone.shear});
    }
    for (const Part& part : rig_.parts)
        rest_.parts.push_back({restColor(part), part.restSwap, 0, part.isShown});
    for (const Attachment& attachment : rig_.attachments)
        rest_.attachments.push_back({attachment.isOn, attachment.at, attachment.angle, attachment.size});
    for (const Constraint& constraint : rig_.constraints) {
        const PathConstraint* path = constraint.as<PathConstraint>();
        rest_.constraints.push_back(
            {targetOf(constraint) ? *targetOf(constraint) : Vec2{}, constraint.mix, path ? path->position : 0});
        BoundConstraint& bound = constraints_.emplace_back();
        if (const std::optional<std::size_t> last = rig_.bones.indexOf(constraint.bone)) {
            bound.chain = hierarchy_.chainTo(*last, static_cast<std::size_t>(constraint.chain));
            bound.moved = hierarchy_.branch(bound.chain.front());
        }
        if (const BoneId* carrier = targetBoneOf(constraint))
            bound.targetBone = rig_.bones.indexOf(*carrier);
        if (path)
            bound.path = Spline(path->points, path->isClosed);
        usesMemory_ = usesMemory_ || constraint.as<SpringConstraint>() || constraint.as<FollowConstraint>() ||
                      constraint.as<FootConstraint>();
    }
}

std::optional<std::size_t> Armature::indexOf(const TrackOwner& owner) const {
    return std::visit(
        Overloaded{[](std::monostate) { return std::optional<std::size_t>(); },
                   [&]<class Kind>(const Id<Kind>& id) { return (rig_.*listInRig<Kind>()).indexOf(id); }},
        owner);
}

Armature::BoundClip Armature::bind(const Clip& clip) const {
    BoundClip bound;
    for (const Track& track : clip.tracks)
        if (const std::optional<std::size_t> owner = indexOf(track.channel().owner); owner && !track.keys.empty())
            bound.push_back({&track, *owner});
    return bound;
}

LocalPose Armature::localPoseAt(const BoundClip& clip, double time) const {
    LocalPose localPose = rest_;
    for (const auto& [track, owner] : clip) {
        if (track->property == AnimatedProperty::Angle)
            localPose.bones[owner].angle += sampleTrack(*track, time);
        else if (hasCurve(track->property) || track->property == AnimatedProperty::Order)
            localPose.number(owner, track->property) += sampleTrack(*track, time);
        else
            localPose.setValue(owner, track->property, sampleValue(*track, time));
    }
    return localPose;
}

Armature::BoundClip Armature::bindAsLayer(const Clip& clip) const {
    BoundClip bound = bind(clip);
    const std::optional<std::size_t> top = rig_.bones.indexOf(clip.layerBone);
    if (!top)
        return bound;
    std::erase_if(bound, [&](const BoundTrack& entry) {
        const AnimatedProperty property = entry.track->property;
        const std::optional<std::size_t> bone =
            isAmong(property, boneProperties)         ? entry.owner
            : isAmong(property, constraintProperties) ? rig_.bones.indexOf(rig_.constraints[entry.owner].bone)
            : isAmong(property, partProperties)       ? rig_.bones.indexOf(rig_.parts[entry.owner].bone)
                                                      : rig_.bones.indexOf(rig_.attachments[entry.owner].bone);
        // What is attached to no bone, such as a hit box in front of the character, belongs to every layer.
        return bone && !hierarchy_.isWithin(*bone, *top);
    });
    return bound;
}

LocalPose Armature::withLayer(const LocalPose& pose, const BoundClip& layer, double time, double weight) const {
    const LocalPose alone = localPoseAt(layer, time);
    LocalPose layered = pose;
    for (const auto& [track, owner] : layer)
        layered.setValue(owner, track->property, alone.value(owner, track->property));
    return weight < 1 ? blended(pose, std::move(layered), weight) : layered;
}

} // namespace diorama
