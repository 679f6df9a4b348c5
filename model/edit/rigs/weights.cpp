#include "model/edit/rigs/weights.h"

#include "model/edit/rigs/deform.h"
#include "model/geometry/polygon.h"
#include "model/rig/skinning.h"

#include <set>

namespace diorama {

namespace {

std::vector<double>& weightsFor(Mesh& mesh, const BoneId& bone) {
    std::size_t index = 0;
    while (index < mesh.weights.size() && mesh.weights[index].bone != bone)
        ++index;
    if (index == mesh.weights.size())
        mesh.weights.append({bone, {}});
    std::vector<double>& values = mesh.weights.editAt(index).values;
    values.resize(mesh.points.size());
    return values;
}

double sumAt(const Mesh& mesh, std::size_t point) {
    double sum = 0;
    for (const BoneWeights& weights : mesh.weights)
        sum += point < weights.values.size() ? weights.values[point] : 0;
    return sum;
}

} // namespace

double weightOf(const Mesh& mesh, const BoneId& bone, std::size_t point) {
    const auto found = std::ranges::find(mesh.weights, bone, &BoneWeights::bone);
    return found != mesh.weights.end() && point < found->values.size() ? found->values[point] : 0;
}

void normaliseWeights(Mesh& mesh) {
    std::vector<std::vector<double>*> columns;
    for (std::size_t index = 0; index < mesh.weights.size(); ++index) {
        columns.push_back(&mesh.weights.editAt(index).values);
        columns.back()->resize(mesh.points.size());
    }
    for (std::size_t point = 0; point < mesh.points.size(); ++point) {
        const double sum = sumAt(mesh, point);
        if (sum <= 0)
            continue;
        for (std::vector<double>* column : columns)
            (*column)[point] = roundedTo((*column)[point] / sum, 3);
        double& largest = (*std::ranges::max(
            columns, {}, [&](const std::vector<double>* column) { return (*column)[point]; }))[point];
        largest = roundedTo(largest + 1 - sumAt(mesh, point), 3);
    }
    mesh.weights.removeIf([](const BoneWeights& weights) {
        return std::ranges::count(weights.values, 0.0) == std::ssize(weights.values);
    });
}

void applyAutoWeights(Rig& rig, const PartId& part) {
    bakeBindPose(rig, part);
    const Pose rest = restPose(rig);
    Part& edited = *rig.parts.edit(part);
    const Transform frame = undeformedMeshFrame(rig, rest, edited);
    Mesh& mesh = *edited.mesh;
    mesh.weights = {};
    const std::vector<Vec2> points = skinnedPoints(rig, rest, rest, edited);
    const std::vector<MeshTriangle> triangles = trianglesOf(mesh);
    for (std::size_t index = 0; index < rig.bones.size(); ++index) {
        const Bone& bone = rig.bones[index];
        const Vec2 joint = rest.bones[index].frame.origin;
        const Vec2 tip = rest.bones[index].frame.map({bone.length, 0});
        const bool isInside = std::ranges::any_of(triangles, [&](const MeshTriangle& triangle) {
            return encloses(std::array{points[triangle[0]], points[triangle[1]], points[triangle[2]]},
                            (joint + tip) / 2);
        });
        if (bone.id != edited.bone &&
            (!isInside || bone.length == 0 || std::ranges::count(rig.parts, bone.id, &Part::bone) > 0))
            continue;
        // This sets the width of the zone in which weights blend at a joint.
        const double softness =
            std::max(0.01, std::min({distance(joint, tip) / 4, length(frame.xAxis) / 2, length(frame.yAxis) / 2}));
        std::vector<double>& values = weightsFor(mesh, bone.id);
        for (std::size_t point = 0; point < values.size(); ++point) {
            const Vec2 gap = points[point] - nearestOnSegment(points[point], joint, tip);
            values[point] = std::pow(dot(gap, gap) + softness * softness, -4);
        }
    }
    normaliseWeights(mesh);
}

void brushWeights(Rig& rig, const PartId& part, const BoneId& bone, const std::vector<double>& amounts) {
    Part& edited = *rig.parts.edit(part);
    Mesh& mesh = *edited.mesh;
    // This bone receives the weight that is taken away at points where no other bone has any.
    const BoneId recipient = bone != edited.bone ? edited.bone : rig.bones.find(bone)->parent;
    for (std::size_t point = 0; point < mesh.points.size(); ++point) {
        const double amount = std::clamp(amounts[point], -1.0, 1.0);
        const double sum = sumAt(mesh, point);
        const double before = sum > 0 ? weightOf(mesh, bone, point) / sum : bone == edited.bone ? 1 : 0;
        const double wanted = amount > 0 ? std::lerp(before, 1.0, amount) : before * (1 + amount);
        if (wanted == before)
            continue;
        const double others = sum - weightOf(mesh, bone, point);
        for (std::size_t index = 0; others > 1e-9 && index < mesh.weights.size(); ++index)
            weightsFor(mesh, mesh.weights[index].bone)[point] *= (1 - wanted) / others;
        if (others <= 1e-9 && rig.bones.find(recipient))
            weightsFor(mesh, recipient)[point] = 1 - wanted;
        weightsFor(mesh, bone)[point] = others > 1e-9 || rig.bones.find(recipient) ? wanted : 1;
    }
    normaliseWeights(mesh);
}

void smoothWeights(Rig& rig, const PartId& part, const std::vector<double>& amounts) {
    Part& edited = *rig.parts.edit(part);
    Mesh& mesh = *edited.mesh;
    normaliseWeights(mesh);
    std::vector<std::set<std::size_t>> neighbourhoods(mesh.points.size());
    for (const MeshTriangle& triangle : trianglesOf(mesh))
        for (const std::size_t corner : triangle)
            neighbourhoods[corner].insert(triangle.begin(), triangle.end());
    // A point without weights moves with the part's bone, so that is what its neighbours blend with.
    for (std::size_t point = 0; point < mesh.points.size(); ++point)
        if (sumAt(mesh, point) <= 0 && rig.bones.find(edited.bone))
            weightsFor(mesh, edited.bone)[point] = 1;
    for (std::size_t index = 0; index < mesh.weights.size(); ++index) {
        std::vector<double>& values = mesh.weights.editAt(index).values;
        const std::vector<double> before = values;
        for (std::size_t point = 0; point < values.size(); ++point) {
            const double share = std::clamp(amounts[point], 0.0, 1.0);
            for (const std::size_t near : neighbourhoods[point])
                values[point] +=
                    (before[near] - before[point]) * share / static_cast<double>(neighbourhoods[point].size());
        }
    }
    normaliseWeights(mesh);
}

void transferWeights(Mesh& mesh, const BoneId& from, const BoneId& recipient) {
    for (std::size_t point = 0; !recipient.empty() && point < mesh.points.size(); ++point)
        weightsFor(mesh, recipient)[point] += weightOf(mesh, from, point);
    mesh.weights.removeIf([&](const BoneWeights& weights) { return weights.bone == from; });
    normaliseWeights(mesh);
}

} // namespace diorama
