#include "editor/acting/graph_layout.h"

#include "editor/acting/state_operations.h"
#include "model/geometry/polygon.h"

#include <QApplication>
#include <QFontMetrics>

#include <map>

namespace diorama {

namespace {

using GraphNode = GraphLayout::Node;

constexpr int graphCurveSteps = 96;

/// Returns the part of a cubic Bézier curve that lies outside the boxes at its two ends.
std::vector<Vec2> curveBetweenNodes(const Box& from, Vec2 first, Vec2 second, const Box& to) {
    std::vector<Vec2> points;
    for (int step = 0; step <= graphCurveSteps; ++step) {
        const double done = 1.0 * step / graphCurveSteps;
        const double left = 1 - done;
        const Vec2 point = from.centre() * (left * left * left) + first * (3 * left * left * done) +
                           second * (3 * left * done * done) + to.centre() * (done * done * done);
        if (!from.contains(point) && !to.grown(1).contains(point))
            points.push_back(point);
    }
    return points.size() > 1 ? points : std::vector{from.centre(), to.centre()};
}

/// `lane` is 0 for the middle, and counts the arrows to the side.
std::vector<Vec2> routeBetweenNodes(const std::vector<GraphNode>& nodes, const GraphNode& from,
                                    const GraphNode& to, double lane) {
    const Vec2 start = from.box.centre();
    if (&from == &to)
        return curveBetweenNodes(from.box, start + Vec2{-50, -70 - 34 * lane}, start + Vec2{50, -70 - 34 * lane},
                                 to.box);
    const Vec2 along = to.box.centre() - start;
    const Vec2 aside = withLength({along.y, -along.x}, 1);
    const auto bent = [&](double bend) {
        const Vec2 shift = aside * (lane * 40 + bend);
        return curveBetweenNodes(from.box, start + along / 3 + shift, start + along * (2.0 / 3) + shift, to.box);
    };
    // Arrows bend away from the middle of the graph, which is crowded, unless they have a side of their own.
    const double outwards = (lane != 0 ? lane : dot(aside, start + along / 2)) < 0 ? -1 : 1;
    for (const double bend : {0, 50, 90, 130, -50, -90, -130}) {
        std::vector<Vec2> points = bent(bend * outwards);
        // A short arrow would be hidden by its label.
        constexpr double shortest = 75;
        if (bend >= 0 && bend < 90 && !from.state.id.empty() && distance(points.front(), points.back()) < shortest)
            continue;
        const auto isInTheWay = [&](const GraphNode& node) {
            return &node != &from && &node != &to &&
                   std::ranges::any_of(points,
                                       [box = node.box.grown(6)](Vec2 point) { return box.contains(point); });
        };
        if (std::ranges::none_of(nodes, isInTheWay))
            return points;
    }
    return bent(0);
}

/// Puts a label on its arrow, where it covers no node and no other label if that is possible.
Box placeArrowLabel(const GraphLayout& layout, const std::vector<Vec2>& points, Vec2 size) {
    const auto boxAt = [&](double part) {
        return Box::centred(points[static_cast<std::size_t>(part * static_cast<double>(points.size() - 1))], size);
    };
    for (const double part : {0.5, 0.6, 0.4, 0.7, 0.3, 0.8, 0.2}) {
        const Box box = boxAt(part);
        const auto covers = [&](const Box& other) { return other.overlaps(box); };
        if (std::ranges::none_of(layout.nodes, covers, &GraphNode::box) &&
            std::ranges::none_of(layout.arrows, covers, &GraphLayout::Arrow::labelBox))
            return box;
    }
    return boxAt(0.5);
}

} // namespace

GraphLayout::GraphLayout(const Rig& rig) {
    const StateMachine machine = shownStateMachine(rig);
    nodes.push_back({{}, Box::centred({}, {92, 32})});
    for (const RigState& state : machine.states)
        nodes.push_back({state, Box::centred(state.at, {112, 44})});

    using Ends = std::pair<RigStateId, RigStateId>;
    std::map<Ends, int> counts;
    for (const Transition& transition : machine.transitions)
        ++counts[{transition.from, transition.to}];
    std::map<Ends, int> placed;
    const QFontMetrics metrics(QApplication::font());
    for (const Transition& transition : machine.transitions) {
        const Node* from = find(transition.from);
        const Node* to = transition.to.empty() ? nullptr : find(transition.to);
        if (!from || !to)
            continue;
        const Ends ends{transition.from, transition.to};
        const bool hasWayBack = counts.contains({ends.second, ends.first});
        const double lane = placed[ends]++ + (from == to ? 0 : hasWayBack ? 0.5 : (1 - counts[ends]) / 2.0);
        const std::vector<Vec2> points = routeBetweenNodes(nodes, *from, *to, lane);
        // A label lies along a level arrow, but across a steep one, where it has more room.
        const Vec2 span = points.back() - points.front();
        const double room =
            std::abs(span.y) > std::abs(span.x) ? 240 : std::clamp(std::abs(span.x) - 30, 130.0, 240.0);
        const QString label = metrics.elidedText(StateOperations::conditionsOf(transition, machine),
                                                 Qt::ElideRight, static_cast<int>(room));
        const Vec2 size{metrics.horizontalAdvance(label) + 10.0, metrics.height() + 2.0};
        arrows.push_back({transition.id, points, label, placeArrowLabel(*this, points, size)});
    }
}

const GraphLayout::Node* GraphLayout::find(const RigStateId& state) const {
    const auto found = std::ranges::find_if(nodes, [&](const Node& node) { return node.state.id == state; });
    return found == nodes.end() ? nullptr : &*found;
}

const GraphLayout::Node* GraphLayout::nodeAt(Vec2 point, double margin) const {
    const Node* found = nullptr;
    for (const Node& node : nodes)
        found = node.box.grown(margin).contains(point) ? &node : found;
    return found;
}

const GraphLayout::Arrow* GraphLayout::arrowAt(Vec2 point, double reach) const {
    const Arrow* found = nullptr;
    for (const Arrow& arrow : arrows) {
        double gap = arrow.labelBox.contains(point) ? 0 : limits::coordinate;
        for (std::size_t index = 1; index < arrow.points.size(); ++index)
            gap = std::min(gap,
                           distance(point, nearestOnSegment(point, arrow.points[index - 1], arrow.points[index])));
        if (gap <= reach) {
            found = &arrow;
            reach = gap;
        }
    }
    return found;
}

const GraphLayout::Node* GraphLayout::nodeTowards(Vec2 from, Vec2 way) const {
    const Node* found = nullptr;
    double lowestCost = 0;
    for (const Node& node : nodes) {
        const Vec2 offset = node.box.centre() - from;
        const double cost = dot(offset, way) + 2 * std::abs(cross(offset, way));
        if (dot(offset, way) > 0 && (!found || cost < lowestCost)) {
            found = &node;
            lowestCost = cost;
        }
    }
    return found;
}

Box GraphLayout::bounds() const {
    Box all = nodes.front().box;
    for (const Node& node : nodes)
        all = all.including(node.box.min - Vec2{0, 20}).including(node.box.max);
    for (const Arrow& arrow : arrows)
        all = all.including(arrow.labelBox.min).including(arrow.labelBox.max);
    return all;
}

} // namespace diorama
