#pragma once

#include "model/geometry/flow_field.h"

#include <functional>
#include <map>
#include <mutex>

namespace diorama {

/// The flow fields of one scene, shared by all its agents, worlds and threads. A field depends only on what is
/// asked for, so what the cache holds never changes a run.
class FlowCache {
public:
    std::shared_ptr<const FlowField> toCells(const Walls& walls, const std::vector<Vec2i>& goals,
                                             Vec2i block) const;
    /// `area` is among the scene's areas, and `goals` gives its cells.
    std::shared_ptr<const FlowField> toArea(const Walls& walls, std::size_t area,
                                            const std::function<std::vector<Vec2i>()>& goals, Vec2i block) const;

    /// How many fields have been worked out.
    int floods() const;

private:
    using Key = std::tuple<std::optional<std::size_t>, std::vector<int>, int, int>;

    std::shared_ptr<const FlowField> find(const Key& key, const std::function<FlowField()>& make) const;

    struct Entry {
        std::shared_ptr<const FlowField> field;
        std::uint64_t lastUse = 0;
    };

    mutable std::mutex mutex_;
    mutable std::map<Key, Entry> entries_;
    mutable std::size_t cells_ = 0;
    mutable std::uint64_t uses_ = 0;
    mutable int floods_ = 0;
};

} // namespace diorama
