#pragma once

#include "model/merge/versions.h"
#include "model/project/schema/list_match.h"

#include <cstddef>
#include <optional>
#include <vector>

namespace diorama {

/// The order of a list's items after a merge.
struct MergedOrder {
    /// Every item that either side has, without duplicates.
    std::vector<std::size_t> items;
    /// Whether the two sides reordered the base's items differently. In that case the order of the side `winner`
    /// is used.
    bool isContested = false;
};

/// Merges the order of a list's items, given the list in the base, the current side and the incoming side (see
/// `Versions`). Items are numbers below `count`, and are unique within each list. An added item stays after the
/// item that it followed in the side that added it. If both sides added items at one position, the current side's
/// come first.
MergedOrder mergeOrder(const Versions<std::vector<std::size_t>>& lists, std::size_t count, Side winner);

/// The items of a merged list, in order.
struct MergedItems {
    /// Each item's index in each version. A version that lacks the item has no index.
    std::vector<Versions<std::optional<std::size_t>>> items;
    /// See `MergedOrder::isContested`.
    bool isContested = false;
};

/// Matches the items of a list's three versions, and merges their order. With `sortsByNumber`, the order is that
/// of `Identity::number` instead. Returns nothing if a version has the same identity twice.
std::optional<MergedItems> mergeItemOrder(const Versions<Identities>& lists, bool sortsByNumber, Side winner);

} // namespace diorama
