#include "model/io/rig_problems.h"

#include "model/core/overloaded.h"
#include "model/io/acting_problems.h"
#include "model/io/mesh_problems.h"
#include "model/project/schema/walk.h"
#include "model/rig/skinning.h"

#include <set>

namespace diorama {

namespace {

/// Checks the keys of a record that is nested in `owner`, and returns a subject for it. Messages about the record
/// use the owner's name.
template <Record Struct>
ProblemSubject innerSubject(ProblemList& list, const ProblemSubject& owner, const Struct& record) {
    ProblemSubject subject{owner.name, owner.place, record.source.line > 0 ? &record.source : owner.source};
    list.checkKeys(subject, record);
    return subject;
}

template <class Shown>
void checkRegion(ProblemList& list, const ProblemSubject& subject, const Shown& shown,
                 const ImageCheck& checkImage) {
    if (shown.image.empty())
        list.add(Severity::Warning, subject, "image", "it has no image; choose one");
    const std::optional<Vec2i> size = checkImage(subject, shown.image);
    if (const Vec2i end = shown.regionAt + shown.regionSize; size && (end.x > size->x || end.y > size->y))
        list.add(Severity::Warning, subject, "region_at", "its region extends outside its image");
}

void checkMesh(ProblemList& list, const ProblemSubject& subject, const Rig& rig, const Mesh& mesh) {
    if (trianglesOf(mesh).size() * 3 != mesh.triangles.size() || mesh.triangles.empty())
        list.add(Severity::Error, subject, "triangles",
                 "its mesh needs triangles, each made of three of the mesh's points");
    if (static_cast<std::size_t>(mesh.outline) > mesh.points.size())
        list.add(Severity::Error, subject, "outline", "its mesh has fewer points than its outline needs");
    for (const BoneWeights& weights : mesh.weights) {
        const ProblemSubject own = innerSubject(list, subject, weights);
        list.checkReference(own, "bone", weights.bone, rig.bones);
        if (weights.values.size() != mesh.points.size())
            list.add(Severity::Error, own, "values",
                     "its mesh has " + std::to_string(mesh.points.size()) + " points, but " +
                         std::to_string(weights.values.size()) + " weights for " + inQuotes(weights.bone.text()));
    }
}

void checkPart(ProblemList& list, const ProblemSubject& subject, const Rig& rig, const Part& part,
               const ImageCheck& checkImage) {
    list.checkReference(subject, "bone", part.bone, rig.bones);
    if (isImage(part))
        checkRegion(list, subject, part, checkImage);
    std::set<std::pair<std::string, SkinId>> seen{{}};
    for (const ImageSwap& swap : part.swaps) {
        const ProblemSubject own = innerSubject(list, subject, swap);
        list.checkReference(own, "skin", swap.skin, rig.skins);
        checkRegion(list, own, swap, checkImage);
        if (!seen.emplace(swap.name, swap.skin).second)
            list.add(Severity::Warning, own, "name",
                     "one of its image swaps is never shown; give that swap a unique name or skin");
    }
    findPartProblems(list, subject, rig, part);
    if (part.mesh)
        checkMesh(list, innerSubject(list, subject, *part.mesh), rig, *part.mesh);
}

void checkTrack(ProblemList& list, const ProblemSubject& subject, const Rig& rig, const Track& track) {
    std::visit(Overloaded{[](std::monostate) {},
                          [&]<class Kind>(const Id<Kind>& owner) {
                              const std::string key = lowerCase(Schema<Kind>::title);
                              if (owner.empty())
                                  list.add(Severity::Error, subject, "property",
                                           "a track that animates `" + std::string(choiceOf(track.property).key) +
                                               "` needs a `" + key + '`');
                              list.checkReference(subject, key, owner, rig.*listInRig<Kind>());
                          }},
               track.channel().owner);
    findTrackProblems(list, subject, rig, track);
    const Part* part = track.property == AnimatedProperty::Image ? rig.parts.find(track.part) : nullptr;
    for (std::size_t index = 0; part && index < track.keys.size(); ++index)
        if (const std::string& name = std::get<std::string>(track.keys[index].value);
            !name.empty() && std::ranges::count(part->swaps, name, &ImageSwap::name) == 0)
            list.add(Severity::Warning, subject, "keys",
                     "part " + inQuotes(part->id.text()) + " has no image swap " + inQuotes(name));
}

} // namespace

void findRigProblems(ProblemList& list, const Rig& rig, const ImageCheck& checkImage) {
    const auto inRig = [&]<class Kind>(const Id<Kind>& id) { return Place(RigPlace<Kind>{rig.id, id}); };
    const Hierarchy hierarchy(rig);
    std::size_t index = 0;
    list.checkEach(rig.bones, inRig, [&](const Bone& bone, const ProblemSubject& subject) {
        list.checkReference(subject, "parent", bone.parent, rig.bones);
        if (!hierarchy.parents[index++] && rig.bones.find(bone.parent))
            list.add(Severity::Error, subject, "parent",
                     "its parent " + inQuotes(bone.parent.text()) + " creates a cycle of bones");
        if (bone.minAngle && bone.maxAngle && *bone.minAngle > *bone.maxAngle)
            list.add(Severity::Warning, subject, "min_angle",
                     "its minimum angle is greater than its maximum angle, so it cannot rotate");
    });
    list.checkEach(rig.skins, inRig, [](const Skin&, const ProblemSubject&) {});
    list.checkEach(rig.parts, inRig, [&](const Part& part, const ProblemSubject& subject) {
        checkPart(list, subject, rig, part, checkImage);
    });
    list.checkEach(rig.constraints, inRig, [&](const Constraint& constraint, const ProblemSubject& subject) {
        if (constraint.bone.empty())
            list.add(Severity::Warning, subject, "bone", "it moves no bones; choose its last bone");
        list.checkReference(subject, "bone", constraint.bone, rig.bones);
        if (const BoneId* targetBone = targetBoneOf(constraint))
            list.checkReference(subject, "target_bone", *targetBone, rig.bones);
        findConstraintProblems(list, subject, rig, constraint);
    });
    list.checkEach(rig.clips, inRig, [&](const Clip& clip, const ProblemSubject& subject) {
        for (const Track& track : clip.tracks)
            checkTrack(list, innerSubject(list, subject, track), rig, track);
    });
    findActingProblems(list, rig);
}

void findRigSettingsProblems(ProblemList& list, const ProblemSubject& owner, const RigSettings& rigSettings,
                             const SharedList<Rig>& rigs) {
    const ProblemSubject subject = innerSubject(list, owner, rigSettings);
    list.checkReference(subject, "rig", rigSettings.rig, rigs);
    const Rig* rig = rigs.find(rigSettings.rig);
    if (!rig)
        return;
    list.checkReference(subject, "skin", rigSettings.skin, rig->skins);
    forEachField<RigSettings>([&]<class Value>(const Field<RigSettings, Value>& field) {
        if constexpr (std::is_same_v<Value, ClipId>) {
            const ClipId& clip = rigSettings.*field.member;
            list.checkReference(subject, field.info.key, clip, rig->clips);
            if (rigSettings.isAutomatic && !rig->states.empty() && rig->clips.find(clip) &&
                !containsValue(rig->states, clip))
                list.add(
                    Severity::Warning, subject, field.info.key,
                    "its clip " + inQuotes(clip.text()) +
                        " never plays, because the rig's own states choose the clips; give it a state, or turn "
                        "off Automatic clips");
        }
    });
}

} // namespace diorama
