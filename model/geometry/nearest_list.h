#pragma once

#include "model/core/vec2.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

namespace diorama {

struct KeyedPoint {
    Vec2 at;
    /// Of two points equally near, the lower key wins, so the order of the points does not matter.
    std::uint64_t key = 0;
    std::size_t index = 0;
};

/// Keeps the nearest few of the points that it is shown, nearest first.
class NearestList {
public:
    static constexpr std::size_t most = 16;

    struct Entry {
        double square;
        const KeyedPoint* point;
    };

    /// Passes over the point with the index `except`.
    NearestList(Vec2 from, double range, std::size_t wanted, std::size_t except)
        : from_(from), range_(range), bound_(range * range), wanted_(wanted), except_(except) {}

    Vec2 from() const { return from_; }
    double range() const { return range_; }
    std::span<const Entry> entries() const { return {entries_.data(), size_}; }
    /// How many points it has been shown.
    std::size_t shown() const { return shown_; }

    bool wouldTake(double square, std::uint64_t key) const {
        return square < bound_ || (square == bound_ && (size_ < wanted_ || key < entries_[size_ - 1].point->key));
    }

    void show(std::span<const KeyedPoint> points) {
        shown_ += points.size();
        // Whether a point is near enough cannot be foreseen, so they are sifted without a branch first.
        std::array<Entry, most> near;
        while (!points.empty()) {
            const std::span<const KeyedPoint> batch = points.first(std::min(points.size(), most));
            std::size_t count = 0;
            for (const KeyedPoint& point : batch) {
                near[count] = {dot(point.at - from_, point.at - from_), &point};
                count += static_cast<std::size_t>(near[count].square <= bound_) &
                         static_cast<std::size_t>(point.index != except_);
            }
            for (const Entry& entry : std::span(near).first(count))
                take(entry.square, *entry.point);
            points = points.subspan(batch.size());
        }
    }

    void clear() {
        size_ = 0;
        bound_ = range_ * range_;
    }

private:
    void take(double square, const KeyedPoint& point) {
        if (!wouldTake(square, point.key))
            return;
        std::size_t place = size_ < wanted_ ? size_++ : size_ - 1;
        for (; place > 0 && (square < entries_[place - 1].square ||
                             (square == entries_[place - 1].square && point.key < entries_[place - 1].point->key));
             --place)
            entries_[place] = entries_[place - 1];
        entries_[place] = {square, &point};
        if (size_ == wanted_)
            bound_ = entries_[size_ - 1].square;
    }

    Vec2 from_;
    double range_;
    double bound_;
    std::size_t wanted_;
    std::size_t except_;
    std::size_t size_ = 0;
    std::size_t shown_ = 0;
    std::array<Entry, most> entries_;
};

} // namespace diorama
