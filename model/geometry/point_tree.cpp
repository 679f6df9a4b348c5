#include "model/geometry/point_tree.h"

#include <tuple>

namespace diorama {

PointTree::PointTree(std::vector<KeyedPoint> points) : points_(std::move(points)) {
    build(0, points_.size());
}

std::size_t PointTree::build(std::size_t begin, std::size_t end) {
    constexpr std::size_t leafSize = 12;
    const std::span<KeyedPoint> own = std::span(points_).subspan(begin, end - begin);
    Node node{own.empty() ? Box() : Box{own[0].at, own[0].at}, UINT64_MAX, begin, end};
    for (const KeyedPoint& point : own) {
        node.bounds = node.bounds.including(point.at);
        node.minKey = std::min(node.minKey, point.key);
    }
    const std::size_t index = nodes_.size();
    nodes_.push_back(node);
    if (own.size() <= leafSize)
        return index;
    const bool isWide = node.bounds.size().x >= node.bounds.size().y;
    const std::size_t half = own.size() / 2;
    // Points at the same position are split by key, so that a search can stop once it has the lowest keys.
    std::ranges::nth_element(
        own, own.begin() + static_cast<std::ptrdiff_t>(half), {},
        [isWide](const KeyedPoint& point) { return std::pair(isWide ? point.at.x : point.at.y, point.key); });
    build(begin, begin + half);
    const std::size_t second = build(begin + half, end);
    nodes_[index].secondChild = second;
    return index;
}

void PointTree::search(std::size_t index, NearestList& list) const {
    const Node& node = nodes_[index];
    if (node.secondChild == 0) {
        list.consider(std::span(points_).subspan(node.begin, node.end - node.begin));
        return;
    }
    using Rank = std::tuple<double, std::uint64_t, std::size_t>;
    const auto rank = [&](std::size_t child) {
        const Vec2 gap = nodes_[child].bounds.clamp(list.from()) - list.from();
        return Rank(dot(gap, gap), nodes_[child].minKey, child);
    };
    const std::pair<Rank, Rank> children = std::minmax({rank(index + 1), rank(node.secondChild)});
    for (const auto& [squaredDistance, key, child] : {children.first, children.second})
        if (list.wouldTake(squaredDistance, key))
            search(child, list);
}

} // namespace diorama
