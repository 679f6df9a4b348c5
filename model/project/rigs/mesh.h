#pragma once

#include "model/core/shared_list.h"
#include "model/core/vec2.h"
#include "model/project/ids.h"
#include "model/project/schema/schema.h"
#include "model/project/schema/source.h"

namespace diorama {

/// How strongly one bone influences each point of a mesh.
struct BoneWeights {
    BoneId bone;
    std::vector<double> values;
    Source source{};
    std::vector<Vec2> bind{};

    bool operator==(const BoneWeights&) const = default;
};

template <>
struct Schema<BoneWeights> {
    static constexpr std::string_view title = "Weights";
    static constexpr Layout layout = Layout::OneLine;
    static constexpr FieldList fields{
        field(&BoneWeights::bone, "bone", "Bone", "A bone that deforms the mesh.").presence(Presence::Required),
        field(&BoneWeights::values, "values", "Values",
              "The bone's weight for each point of the mesh. The weights of one point add up to 1.")
            .range(0, 1),
        field(&BoneWeights::bind, "bind", "Bind pose",
              "The part's origin, x axis and y axis in the bone's coordinates, if the mesh was bound in another "
              "pose than the rest pose."),
    };
};

struct Mesh {
    std::vector<Vec2> points;
    int outline = 0;
    std::vector<int> triangles;
    SharedList<BoneWeights> weights;
    Source source{};
    std::vector<Vec2> offsets{};

    bool operator==(const Mesh&) const = default;
};

template <>
struct Schema<Mesh> {
    static constexpr std::string_view title = "Mesh";
    static constexpr Layout layout = Layout::OneLine;
    static constexpr FieldList fields{
        field(&Mesh::points, "points", "Points",
              "The mesh's points on the image, from [0, 0] at the top left to [1, 1] at the bottom right.")
            .range(-100, 100),
        field(&Mesh::offsets, "offsets", "Offsets",
              "How far each point is moved from its place on the image, if the mesh is bent at rest.")
            .in(Unit::Pixels),
        field(&Mesh::outline, "outline", "Outline",
              "How many points, from the start of the list, form the outline.")
            .range(0, limits::polygonPoints),
        field(&Mesh::triangles, "triangles", "Triangles", "Three point indices for each triangle, counted from 0.")
            .range(0, limits::polygonPoints),
        field(&Mesh::weights, "weights", "Weights",
              "The weights of each bone. A point that has no weights moves with the part's bone."),
    };
};

} // namespace diorama
