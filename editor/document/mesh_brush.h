#pragma once

#include "model/project/schema/schema.h"

namespace diorama {

enum class WeightMode { Add, Subtract, Smooth };

template <>
struct Choices<WeightMode> {
    static constexpr std::array all{Choice<WeightMode>{WeightMode::Add, "add", "Add"},
                                    Choice<WeightMode>{WeightMode::Subtract, "subtract", "Subtract"},
                                    Choice<WeightMode>{WeightMode::Smooth, "smooth", "Smooth"}};
};

/// The options of the tools that paint weights and deform meshes. Radii count screen pixels.
struct MeshBrush {
    static constexpr double smallestRadius = 6;
    static constexpr double largestRadius = 400;

    WeightMode mode = WeightMode::Add;
    double radius = 40;
    /// How far one dab takes a weight at the brush's centre, as a fraction of the way to its goal.
    double strength = 0.25;
    /// Points within this distance of a dragged point follow it in part.
    double softRadius = 0;

    bool operator==(const MeshBrush&) const = default;
};

} // namespace diorama
