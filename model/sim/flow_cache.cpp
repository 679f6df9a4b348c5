#include "model/sim/flow_cache.h"

namespace diorama {

std::shared_ptr<const FlowField> FlowCache::toCells(const Walls& walls, const std::vector<Vec2i>& goals,
                                                    Vec2i block) const {
    std::vector<int> numbers;
    for (const Vec2i goal : goals)
        numbers.insert(numbers.end(), {goal.x, goal.y});
    return find({std::nullopt, numbers, block.x, block.y}, [&] { return FlowField(walls, goals, block); });
}

std::shared_ptr<const FlowField> FlowCache::toArea(const Walls& walls, std::size_t area,
                                                   const std::function<std::vector<Vec2i>()>& goals,
                                                   Vec2i block) const {
    return find({area, {}, block.x, block.y}, [&] { return FlowField(walls, goals(), block); });
}

std::shared_ptr<const FlowField> FlowCache::find(const Key& key, const std::function<FlowField()>& make) const {
    constexpr std::size_t mostCells = 4'000'000;
    const std::scoped_lock lock(mutex_);
    Entry& entry = entries_[key];
    entry.lastUse = ++uses_;
    if (entry.field)
        return entry.field;
    entry.field = std::make_shared<FlowField>(make());
    ++floods_;
    cells_ += entry.field->cellCount();
    while (cells_ > mostCells) {
        const auto oldest =
            std::ranges::min_element(entries_, {}, [](const auto& held) { return held.second.lastUse; });
        cells_ -= oldest->second.field->cellCount();
        entries_.erase(oldest);
    }
    return entry.field;
}

int FlowCache::floods() const {
    const std::scoped_lock lock(mutex_);
    return floods_;
}

} // namespace diorama
