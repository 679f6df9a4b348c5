#include "model/edit/rigs/deform.h"

#include "model/geometry/polygon.h"
#include "model/rig/skinning.h"

#include <functional>
#include <limits>

namespace diorama {

namespace {

/// A place on a mesh, as the shares of the corners of one triangle.
struct PlaceInMesh {
    MeshTriangle corners{};
    std::array<double, 3> shares{};

    Vec2 valueAmong(std::span<const Vec2> values) const {
        Vec2 sum;
        for (std::size_t corner = 0; corner < corners.size(); ++corner)
            if (corners.at(corner) < values.size())
                sum = sum + values[corners.at(corner)] * shares.at(corner);
        return sum;
    }
};

PlaceInMesh placeInMesh(const std::vector<MeshTriangle>& triangles, std::span<const Vec2> places, Vec2 at) {
    if (const auto same = std::ranges::find(places, at); same != places.end())
        return {{static_cast<std::size_t>(same - places.begin()), 0, 0}, {1, 0, 0}};
    PlaceInMesh nearest;
    double smallestGap = std::numeric_limits<double>::infinity();
    for (const auto& [a, b, c] : triangles) {
        const Transform frame{places[b] - places[a], places[c] - places[a], places[a]};
        if (const Vec2 inside = frame.unmap(at);
            cross(frame.xAxis, frame.yAxis) != 0 && inside.x >= 0 && inside.y >= 0 && inside.x + inside.y <= 1)
            return {{a, b, c}, {1 - inside.x - inside.y, inside.x, inside.y}};
        for (const auto& [from, to] : {std::pair(a, b), std::pair(b, c), std::pair(c, a)}) {
            const Vec2 onEdge = nearestOnSegment(at, places[from], places[to]);
            if (const double gap = distance(at, onEdge); gap < smallestGap && places[from] != places[to]) {
                const double share = distance(places[from], onEdge) / distance(places[from], places[to]);
                smallestGap = gap;
                nearest = {{from, to, to}, {1 - share, share, 0}};
            }
        }
    }
    return nearest;
}

bool keysPointsOf(const Track& track, const PartId& part) {
    return track.property == AnimatedProperty::MeshPoints && track.part == part;
}

void changeOffsetsAndKeys(Rig& rig, const PartId& part, const std::function<MeshOffsets(MeshOffsets)>& change) {
    MeshOffsets& atRest = rig.parts.edit(part)->mesh->offsets;
    atRest = tidyOffsets(change(atRest));
    for (std::size_t clip = 0; clip < rig.clips.size(); ++clip)
        for (std::size_t track = 0; track < rig.clips[clip].tracks.size(); ++track)
            if (keysPointsOf(rig.clips[clip].tracks[track], part))
                for (Key& key : rig.clips.editAt(clip).tracks.editAt(track).keys)
                    key.value = tidyOffsets(change(std::get<MeshOffsets>(key.value)));
}

bool hasBindPose(const Mesh& mesh) {
    return std::ranges::any_of(mesh.weights,
                               [](const BoneWeights& weights) { return bindPoseOf(weights).has_value(); });
}

/// `resizing` maps the part's coordinates from before the edit to those after it.
void moveBindPoses(Rig& rig, const Rig& before, const PartId& id, const Transform& resizing) {
    const Pose restBefore = restPose(before);
    const Pose restNow = restPose(rig);
    const Transform partBefore = restBefore.frameOf(before, *before.parts.find(id));
    const Transform partNow = restNow.frameOf(rig, *rig.parts.find(id));
    const Transform motion = partNow * resizing * partBefore.inverse();
    const SharedList<BoneWeights> all = rig.parts.find(id)->mesh->weights;
    for (std::size_t index = 0; index < all.size(); ++index) {
        const std::optional<Transform> bind = bindPoseOf(all[index]);
        const Transform& boneNow = restNow.of(rig, all[index].bone).frame;
        if (!bind || cross(boneNow.xAxis, boneNow.yAxis) == 0 || cross(motion.xAxis, motion.yAxis) == 0)
            continue;
        const Transform moved =
            boneNow.inverse() * motion * restBefore.of(before, all[index].bone).frame * *bind * resizing.inverse();
        if (distance(moved.origin, bind->origin) + distance(moved.xAxis, bind->xAxis) +
                distance(moved.yAxis, bind->yAxis) >
            1e-6)
            rig.parts.edit(id)->mesh->weights.editAt(index).bind = {
                roundedTo(moved.origin, 4), roundedTo(moved.xAxis, 6), roundedTo(moved.yAxis, 6)};
    }
}

} // namespace

MeshOffsets tidyOffsets(MeshOffsets offsets) {
    // Adding zero turns -0 into 0.
    for (Vec2& offset : offsets)
        offset = roundedTo(Box().grown(limits::coordinate).clamp(offset), 3) + Vec2{};
    while (!offsets.empty() && offsets.back() == Vec2{})
        offsets.pop_back();
    return offsets;
}

MeshOffsets withPointsMoved(const Rig& rig, const Pose& pose, const Part& part, MeshOffsets offsets,
                            std::span<const Vec2> moves) {
    const std::vector<Transform> frames = skinningFrames(rig, restPose(rig), pose, part);
    offsets.resize(frames.size());
    for (std::size_t point = 0; point < std::min(frames.size(), moves.size()); ++point)
        offsets[point] = offsets[point] + frames[point].unmapDirection(moves[point]);
    return tidyOffsets(std::move(offsets));
}

Vec2 interpolatedInMesh(const Mesh& mesh, std::span<const Vec2> places, Vec2 at, std::span<const Vec2> values) {
    return placeInMesh(trianglesOf(mesh), places, at).valueAmong(values);
}

void replaceMesh(Rig& rig, const PartId& part, Mesh mesh) {
    if (rig.parts.find(part)->mesh && !hasBindPose(mesh))
        bakeBindPose(rig, part);
    const Mesh old = rig.parts.find(part)->mesh.value_or(Mesh());
    const std::vector<MeshTriangle> triangles = trianglesOf(old);
    std::vector<PlaceInMesh> places;
    for (const Vec2 point : mesh.points)
        places.push_back(placeInMesh(triangles, old.points, point));
    mesh.offsets = old.offsets;
    rig.parts.edit(part)->mesh = std::move(mesh);
    changeOffsetsAndKeys(rig, part, [&](const MeshOffsets& offsets) {
        MeshOffsets carried;
        for (const PlaceInMesh& place : places)
            carried.push_back(place.valueAmong(offsets));
        return carried;
    });
}

void removeMesh(Rig& rig, const PartId& part) {
    rig.parts.edit(part)->mesh.reset();
    const auto isOfMesh = [&](const Track& track) { return keysPointsOf(track, part); };
    for (std::size_t clip = 0; clip < rig.clips.size(); ++clip)
        if (std::ranges::any_of(rig.clips[clip].tracks, isOfMesh))
            rig.clips.editAt(clip).tracks.removeIf(isOfMesh);
}

void bakeBindPose(Rig& rig, const PartId& part) {
    if (!hasBindPose(*rig.parts.find(part)->mesh))
        return;
    const Pose rest = restPose(rig);
    Part& edited = *rig.parts.edit(part);
    Mesh& mesh = *edited.mesh;
    const Transform toPart = rest.frameOf(rig, edited).inverse();
    const std::vector<Transform> frames = skinningFrames(rig, rest, rest, edited);
    const std::vector<Vec2> points = meshPointsInPart(rig, rest, edited);
    MeshOffsets atRest = mesh.offsets;
    atRest.resize(points.size());
    for (std::size_t point = 0; point < points.size(); ++point)
        atRest[point] = atRest[point] + (toPart * frames[point]).map(points[point]) - points[point];
    changeOffsetsAndKeys(rig, part, [&](MeshOffsets offsets) {
        for (std::size_t point = 0; point < std::min(offsets.size(), frames.size()); ++point)
            offsets[point] = (toPart * frames[point]).mapDirection(offsets[point]);
        return offsets;
    });
    mesh.offsets = tidyOffsets(atRest);
    for (std::size_t index = 0; index < mesh.weights.size(); ++index)
        mesh.weights.editAt(index).bind.clear();
}

void keepMeshesInShape(Rig& rig, const Rig& before) {
    if (rig.parts.sharesWith(before.parts) && rig.bones.sharesWith(before.bones))
        return;
    for (const Part& old : before.parts) {
        const Part* now = old.mesh ? rig.parts.find(old.id) : nullptr;
        if (!now || now->mesh != old.mesh || old.size.x * old.size.y * now->size.x * now->size.y <= 0)
            continue;
        const Vec2 factors{now->size.x / old.size.x, now->size.y / old.size.y};
        const Transform resizing = Transform::place(now->box().min - scaled(old.box().min, factors), 0, factors);
        if (hasBindPose(*old.mesh))
            moveBindPoses(rig, before, old.id, resizing);
        if (factors != Vec2{1, 1})
            changeOffsetsAndKeys(rig, old.id, [&](MeshOffsets offsets) {
                for (Vec2& offset : offsets)
                    offset = scaled(offset, factors);
                return offsets;
            });
    }
}

} // namespace diorama
