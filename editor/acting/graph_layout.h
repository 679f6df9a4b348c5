#pragma once

#include "model/core/box.h"
#include "model/project/rigs/usual_clips.h"

#include <QString>

namespace diorama {

/// Where the boxes, arrows and labels of a state machine's graph are.
struct GraphLayout {
    struct Node {
        /// The id is empty for "any state".
        RigState state;
        Box box;
    };

    struct Arrow {
        TransitionId id;
        /// The line from the edge of one node to the edge of the other.
        std::vector<Vec2> points;
        QString label;
        Box labelBox;
    };

    explicit GraphLayout(const Rig& rig);

    const Node* find(const RigStateId& state) const;
    /// Returns the frontmost node within `margin` of a point.
    const Node* nodeAt(Vec2 point, double margin = 0) const;
    const Arrow* arrowAt(Vec2 point, double reach) const;
    /// Returns the node that an arrow key leads to from a point.
    const Node* nodeTowards(Vec2 from, Vec2 way) const;
    Box bounds() const;

    /// "Any state" comes first, and then the first state.
    std::vector<Node> nodes;
    /// Transitions that name a missing state have no arrow.
    std::vector<Arrow> arrows;
};

} // namespace diorama
