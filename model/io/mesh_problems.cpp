#include "model/io/mesh_problems.h"

#include "model/rig/skinning.h"

namespace diorama {

void findPartProblems(ProblemList& list, const ProblemSubject& subject, const Rig& rig, const Part& part) {
    list.checkName(subject, "mask", part.mask, rig.parts);
    if (!part.mask.empty() && part.mask == part.id)
        list.add(Severity::Warning, subject, "mask", "it cannot be its own clipping mask; choose another part");
    if (!part.mesh)
        return;
    if (part.mesh->offsets.size() > part.mesh->points.size())
        list.add(Severity::Warning, subject, "mesh",
                 "its mesh has " + std::to_string(part.mesh->points.size()) + " points, but " +
                     std::to_string(part.mesh->offsets.size()) + " offsets");
    for (const BoneWeights& weights : part.mesh->weights)
        if (!weights.bind.empty() && !bindPoseOf(weights))
            list.add(Severity::Error, subject, "mesh",
                     "its bind pose for " + inQuotes(weights.bone.text()) +
                         " needs three points: the origin, the x axis and the y axis");
}

void findTrackProblems(ProblemList& list, const ProblemSubject& subject, const Rig& rig, const Track& track) {
    const Constraint* constraint =
        track.property == AnimatedProperty::PathPosition ? rig.constraints.find(track.constraint) : nullptr;
    if (constraint && !constraint->as<PathConstraint>())
        list.add(Severity::Warning, subject, "property",
                 "constraint " + inQuotes(constraint->id.text()) + " is no path, so it has no position to key");
    const Part* part = track.property == AnimatedProperty::MeshPoints ? rig.parts.find(track.part) : nullptr;
    if (!part)
        return;
    std::size_t moved = 0;
    for (const Key& key : track.keys)
        moved = std::max(moved, std::get<MeshOffsets>(key.value).size());
    if (!part->mesh)
        list.add(Severity::Warning, subject, "property",
                 "part " + inQuotes(part->id.text()) + " has no mesh, so it has no points to key");
    else if (moved > part->mesh->points.size())
        list.add(Severity::Warning, subject, "keys",
                 "a key moves " + std::to_string(moved) + " points, but the mesh of part " +
                     inQuotes(part->id.text()) + " has " + std::to_string(part->mesh->points.size()));
}

void findConstraintProblems(ProblemList& list, const ProblemSubject& subject, const Rig& rig,
                            const Constraint& constraint) {
    const PathConstraint* path = constraint.as<PathConstraint>();
    if (!path && !constraint.as<TransformConstraint>())
        return;
    if (path && Spline(path->points, path->isClosed).length() == 0)
        list.add(Severity::Warning, subject, "points", "its path needs at least two different points");
    const std::optional<std::size_t> last = rig.bones.indexOf(constraint.bone);
    const std::optional<std::size_t> target = rig.bones.indexOf(*targetBoneOf(constraint));
    if (!last || !target)
        return;
    const Hierarchy hierarchy(rig);
    if (hierarchy.isWithin(*target, hierarchy.chainTo(*last, static_cast<std::size_t>(constraint.chain)).front()))
        list.add(Severity::Warning, subject, "target_bone",
                 "it moves " + inQuotes(targetBoneOf(constraint)->text()) +
                     ", which it also follows; choose a bone outside its chain");
}

} // namespace diorama
