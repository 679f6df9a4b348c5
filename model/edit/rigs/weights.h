#pragma once

#include "model/project/rigs/rig.h"

namespace diorama {

// A weight says how strongly one point of a mesh follows one bone. After each of these functions, the weights of
// every point add up to 1.

/// Sets the mesh's weights from each point's distance to the bones. It uses the part's own bone, and the bones
/// inside the mesh that have no part attached.
void applyAutoWeights(Rig& rig, const PartId& part);
/// Changes each point's weight for `bone`. `amounts` has one entry for each point. A positive amount moves the
/// weight that fraction of the way to 1, and a negative amount moves it towards 0. For example, 0.5 changes a
/// weight of 0.2 to 0.6.
void brushWeights(Rig& rig, const PartId& part, const BoneId& bone, const std::vector<double>& amounts);
/// Evens out the weights of all bones. Each point's weights move that fraction of the way, which its entry in
/// `amounts` gives, to the average of the point and its neighbours.
void smoothWeights(Rig& rig, const PartId& part, const std::vector<double>& amounts);
/// Gives the weights of the bone `from` to the bone `recipient`. If the id `recipient` is empty, those weights are
/// shared among the mesh's other bones.
void transferWeights(Mesh& mesh, const BoneId& from, const BoneId& recipient);
/// Scales and rounds the weights, and removes bones whose weights are all 0. A point that has no weights stays
/// without them.
void normaliseWeights(Mesh& mesh);
double weightOf(const Mesh& mesh, const BoneId& bone, std::size_t point);

} // namespace diorama
