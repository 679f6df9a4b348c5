#pragma once

#include "editor/canvas/tool.h"

namespace diorama {

/// The handles of one selected object: an area's points, edges, corners and knob, or a car's or prop's knob.
class ObjectHandles {
public:
    enum class Kind { Point, Edge, Scale, Turn };

    struct Handle {
        Kind kind = Kind::Point;
        /// The point, or the first point of the edge.
        std::size_t index = 0;
        Vec2 at;

        bool operator==(const Handle&) const = default;
    };

    /// `pixel` is the world's length of a screen pixel.
    ObjectHandles(const Project& project, const Object& object, double pixel);

    /// The nearest handle in reach. Anywhere on an area's edge counts as that edge's handle.
    std::optional<Handle> under(const Pointer& pointer) const;

    void paint(Overlay& overlay, const std::optional<Handle>& lit, std::optional<std::size_t> chosenPoint) const;

private:
    void addAreaHandles(const Object& object, const Area& area, double pixel);

    std::vector<Handle> handles_;
    std::vector<Vec2> outline_;
    std::vector<Vec2> frame_;
    Vec2 knobStem_;
};

/// Null for what cannot be turned.
double* angleOfObject(Object& object);

} // namespace diorama
