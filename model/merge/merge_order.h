#pragma once

#include "model/merge/versions.h"

#include <cstddef>
#include <optional>
#include <vector>

namespace diorama {

struct MergedOrder {
    /// Every item that either side has, once.
    std::vector<std::size_t> items;
    /// Whether each side put the old items in another order. Then the winner's order holds.
    bool isContested = false;
};

/// Each list holds its items by numbers below `count`, with none twice. What a side added stays after what it
/// followed there, ours first.
MergedOrder mergeOrder(const Versions<std::vector<std::size_t>>& lists, std::size_t count, Side winner);

} // namespace diorama
