#pragma once

#include "model/rig/pose.h"

namespace diorama {

using MeshTriangle = std::array<std::size_t, 3>;

/// Returns the mesh's triangles, except any that refer to a point that the mesh does not have.
std::vector<MeshTriangle> trianglesOf(const Mesh& mesh);

/// Returns the transform from a mesh's points to the pose's coordinates, ignoring any deformation by weights.
Transform undeformedMeshFrame(const Rig& rig, const Pose& pose, const Part& part);

/// Returns the part's mesh points in its own coordinates: moved by the mesh's offsets and by keys, but not by
/// bones.
std::vector<Vec2> meshPointsInPart(const Rig& rig, const Pose& pose, const Part& part);

/// Returns the positions of the part's mesh points in `pose`. Each point follows the bones by its bone weights.
/// `rest` is the rig's rest pose.
std::vector<Vec2> skinnedPoints(const Rig& rig, const Pose& rest, const Pose& pose, const Part& part);

/// Returns the transform that `skinnedPoints` applies to each of the points of `meshPointsInPart`.
std::vector<Transform> skinningFrames(const Rig& rig, const Pose& rest, const Pose& pose, const Part& part);

/// Returns the transform from the part's coordinates to the bone's, if the weights have a bind pose.
std::optional<Transform> bindPoseOf(const BoneWeights& weights);

} // namespace diorama
