#include "model/sim/scene/geometry.h"

namespace diorama {

SharedList<Object> obstaclesFor(const BoxList& solids) {
    // An edge that lay exactly on a grid line would block the cells on both sides for pathfinding.
    constexpr double inset = 1.0 / 64;
    SharedList<Object> obstacles;
    for (const BoxList::Entry& solid : solids.entries()) {
        const Box box = solid.box.grown(-std::min({inset, solid.box.size().x / 4, solid.box.size().y / 4}));
        Object object;
        object.body = RectangleShape{.size = box.size(), .obstacle = true};
        object.at = box.min;
        obstacles.append(std::move(object));
    }
    return obstacles;
}

std::shared_ptr<const Geometry>
GeometryCache::find(std::uint64_t key, const std::function<std::shared_ptr<const Geometry>()>& make) const {
    const std::scoped_lock lock(mutex_);
    if (const auto kept = entries_.find(key); kept != entries_.end())
        return kept->second;
    std::shared_ptr<const Geometry> geometry = make();
    // A geometry can hold flow fields as large as its level, so fewer are kept of a large level.
    constexpr std::size_t maxCells = 2'000'000;
    const Vec2i size = geometry->level->size;
    const std::size_t cells =
        std::max<std::size_t>(500, static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y));
    if (entries_.size() * cells > maxCells)
        entries_.clear();
    return entries_[key] = std::move(geometry);
}

} // namespace diorama
