#pragma once

#include "model/rig/pose.h"

#include <span>

namespace diorama {

// To deform a mesh is to move its points, and the image with them. `Mesh::offsets` deforms it in the rest pose,
// and keys add to that. Both hold one offset for each point, so they must change whenever the points do.

/// Returns `offsets` with the changes that move each point of the part's mesh by its entry in `moves`. The moves
/// are in the coordinates of `pose`.
MeshOffsets withPointsMoved(const Rig& rig, const Pose& pose, const Part& part, MeshOffsets offsets,
                            std::span<const Vec2> moves);

/// Rounds the offsets, and drops the zeros at the end. Equal shapes then have equal lists.
MeshOffsets tidyOffsets(MeshOffsets offsets);

/// Returns a value between those of a mesh's points. `at` is among `places`, and the result is the same place
/// among `values`. Outside the mesh, the nearest place on it counts. Missing values count as zero.
Vec2 interpolatedInMesh(const Mesh& mesh, std::span<const Vec2> places, Vec2 at, std::span<const Vec2> values);

/// Gives a part a mesh with other points. In the rest pose and in every key, each new point is moved as the old
/// mesh was at the same place on the image.
void replaceMesh(Rig& rig, const PartId& part, Mesh mesh);
/// Removes the part's mesh, and the keys of its points.
void removeMesh(Rig& rig, const PartId& part);

/// Replaces the bind poses of an imported mesh by offsets that give it the same shape in the rest pose.
void bakeBindPose(Rig& rig, const PartId& part);

/// Call this after an edit of the rest pose, with the rig from before it. Offsets and keys grow with their part,
/// and a mesh that has bind poses follows its part as any other mesh does. Meshes that the edit changed are left
/// alone.
void keepMeshesInShape(Rig& rig, const Rig& before);

} // namespace diorama
