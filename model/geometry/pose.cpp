#include "model/geometry/pose.h"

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

Pose poseRig(const Rig& rig, const Clip* clip, double time, const BonePose& root) {
    struct Offset {
        Vec2 at;
        double angle = 0;
    };
    std::vector<Offset> offsets(rig.bones.size());
    for (const Track& track : clip ? clip->tracks : SharedList<Track>()) {
        const std::optional<std::size_t> bone = rig.bones.indexOf(track.bone);
        if (!bone)
            continue;
        const double value = sampleTrack(track, time);
        switch (track.property) {
        case BoneProperty::Angle:
            offsets[*bone].angle += value;
            break;
        case BoneProperty::X:
            offsets[*bone].at.x += value;
            break;
        case BoneProperty::Y:
            offsets[*bone].at.y += value;
            break;
        }
    }

    const Hierarchy hierarchy(rig);
    Pose pose{root, std::vector<BonePose>(rig.bones.size())};
    for (const std::size_t index : hierarchy.parentsFirst) {
        const Bone& bone = rig.bones[index];
        const BonePose& parent = hierarchy.parents[index] ? pose.bones[*hierarchy.parents[index]] : root;
        const double angle = bone.angle + offsets[index].angle;
        pose.bones[index] = {parent.frame * Transform::place(bone.at + offsets[index].at, angle),
                             parent.angle + angle};
    }
    return pose;
}

} // namespace diorama
