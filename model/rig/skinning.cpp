#include "model/rig/skinning.h"

namespace diorama {

namespace {

/// Calls `visit(point, weight, frame)` for each weight of the part's mesh. `frame` maps the part's coordinates to
/// the pose's, as the weight's bone alone would.
template <class Visit>
void forEachWeight(const Rig& rig, const Pose& rest, const Pose& pose, const Part& part, const Visit& visit) {
    const Transform atRest = rest.frameOf(rig, part);
    for (const BoneWeights& weights : part.mesh->weights) {
        const std::optional<std::size_t> bone = rig.bones.indexOf(weights.bone);
        if (!bone)
            continue;
        const Transform carried =
            pose.bones[*bone].frame * bindPoseOf(weights).value_or(rest.bones[*bone].frame.inverse() * atRest);
        for (std::size_t point = 0; point < std::min(part.mesh->points.size(), weights.values.size()); ++point)
            visit(point, weights.values[point], carried);
    }
}

} // namespace

std::optional<Transform> bindPoseOf(const BoneWeights& weights) {
    const std::vector<Vec2>& bind = weights.bind;
    return bind.size() == 3 ? std::optional(Transform{bind[1], bind[2], bind[0]}) : std::nullopt;
}

std::vector<MeshTriangle> trianglesOf(const Mesh& mesh) {
    std::vector<MeshTriangle> triangles;
    for (std::size_t first = 0; first + 2 < mesh.triangles.size(); first += 3) {
        const auto corner = [&](std::size_t step) {
            return static_cast<std::size_t>(mesh.triangles[first + step]);
        };
        if (const MeshTriangle triangle{corner(0), corner(1), corner(2)};
            std::ranges::max(triangle) < mesh.points.size())
            triangles.push_back(triangle);
    }
    return triangles;
}

Transform undeformedMeshFrame(const Rig& rig, const Pose& pose, const Part& part) {
    return pose.frameOf(rig, part) * Transform::place(part.box().min, 0, part.size);
}

std::vector<Vec2> meshPointsInPart(const Rig& rig, const Pose& pose, const Part& part) {
    std::vector<Vec2> points = part.mesh->points;
    const Vec2 corner = part.box().min;
    for (Vec2& point : points)
        point = corner + scaled(point, part.size);
    const auto moveBy = [&](const MeshOffsets& offsets) {
        for (std::size_t index = 0; index < std::min(points.size(), offsets.size()); ++index)
            points[index] = points[index] + offsets[index];
    };
    moveBy(part.mesh->offsets);
    if (const std::optional<std::size_t> index = rig.parts.indexOf(part.id); index && *index < pose.parts.size())
        moveBy(pose.parts[*index].meshOffsets);
    return points;
}

std::vector<Vec2> skinnedPoints(const Rig& rig, const Pose& rest, const Pose& pose, const Part& part) {
    const std::vector<Vec2> local = meshPointsInPart(rig, pose, part);
    std::vector<Vec2> points(local.size());
    std::vector<double> sums(local.size());
    forEachWeight(rig, rest, pose, part, [&](std::size_t point, double weight, const Transform& frame) {
        points[point] = points[point] + frame.map(local[point]) * weight;
        sums[point] += weight;
    });
    const Transform flat = pose.frameOf(rig, part);
    for (std::size_t index = 0; index < points.size(); ++index)
        points[index] = sums[index] > 0 ? points[index] / sums[index] : flat.map(local[index]);
    return points;
}

std::vector<Transform> skinningFrames(const Rig& rig, const Pose& rest, const Pose& pose, const Part& part) {
    std::vector<Transform> frames(part.mesh->points.size(), pose.frameOf(rig, part));
    std::vector<double> sums(frames.size());
    forEachWeight(rig, rest, pose, part, [&](std::size_t point, double weight, const Transform& frame) {
        sums[point] += weight;
        for (Vec2 Transform::*const column : {&Transform::xAxis, &Transform::yAxis, &Transform::origin})
            if (Vec2& mean = frames[point].*column; weight > 0)
                mean = mean + (frame.*column - mean) * (weight / sums[point]);
    });
    return frames;
}

} // namespace diorama
