#include "model/rig/skinning.h"

namespace diorama {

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
    if (const std::optional<std::size_t> index = rig.parts.indexOf(part.id))
        moveBy(pose.parts[*index].meshOffsets);
    return points;
}

std::vector<Vec2> skinnedPoints(const Rig& rig, const Pose& rest, const Pose& pose, const Part& part) {
    const Mesh& mesh = *part.mesh;
    const std::vector<Vec2> local = meshPointsInPart(rig, pose, part);
    const Transform atRest = rest.frameOf(rig, part);
    std::vector<Vec2> points(mesh.points.size());
    std::vector<double> sums(points.size());
    for (const BoneWeights& weights : mesh.weights) {
        const std::optional<std::size_t> bone = rig.bones.indexOf(weights.bone);
        if (!bone)
            continue;
        const Transform inBone = weights.bind.size() == 3
                                     ? Transform{weights.bind[1], weights.bind[2], weights.bind[0]}
                                     : rest.bones[*bone].frame.inverse() * atRest;
        const Transform carried = pose.bones[*bone].frame * inBone;
        for (std::size_t index = 0; index < std::min(points.size(), weights.values.size()); ++index) {
            points[index] = points[index] + carried.map(local[index]) * weights.values[index];
            sums[index] += weights.values[index];
        }
    }
    const Transform flat = pose.frameOf(rig, part);
    for (std::size_t index = 0; index < points.size(); ++index)
        points[index] = sums[index] > 0 ? points[index] / sums[index] : flat.map(local[index]);
    return points;
}

} // namespace diorama
