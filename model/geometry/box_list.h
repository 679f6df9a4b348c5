#pragma once

#include "model/core/box.h"

#include <cstdint>
#include <vector>

namespace diorama {

/// Finds boxes by position, in doubles. It is much cheaper to build than a `ShapeIndex`, so it suits boxes that
/// change during play.
class BoxList {
public:
    struct Entry {
        Box box{};
        /// The caller's own number for the box.
        std::uint32_t owner = 0;
    };

    /// The entries are sorted by this value. A list that is already in order is quicker to build.
    static std::pair<double, std::uint32_t> orderOf(const Entry& entry) { return {entry.box.min.x, entry.owner}; }

    BoxList() = default;
    explicit BoxList(std::vector<Entry> entries) : entries_(std::move(entries)) {
        if (!std::ranges::is_sorted(entries_, {}, orderOf))
            std::ranges::sort(entries_, {}, orderOf);
        rightmost_.reserve(entries_.size());
        for (const Entry& entry : entries_)
            rightmost_.push_back(rightmost_.empty() ? entry.box.max.x
                                                    : std::max(rightmost_.back(), entry.box.max.x));
    }

    bool empty() const { return entries_.empty(); }
    const std::vector<Entry>& entries() const { return entries_; }

    /// Calls `visit(const Entry&)` for each box that overlaps or touches `box`.
    template <class Visitor>
    void forEachNear(const Box& box, Visitor&& visit) const {
        const auto first = std::ranges::lower_bound(rightmost_, box.min.x) - rightmost_.begin();
        for (auto entry = entries_.begin() + first; entry != entries_.end() && entry->box.min.x <= box.max.x;
             ++entry)
            if (entry->box.max.x >= box.min.x && entry->box.min.y <= box.max.y && entry->box.max.y >= box.min.y)
                visit(*entry);
    }

private:
    std::vector<Entry> entries_;
    /// For each entry, the largest right edge among it and the entries before it.
    std::vector<double> rightmost_;
};

} // namespace diorama
