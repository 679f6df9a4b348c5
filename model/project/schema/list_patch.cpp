#include "model/project/schema/list_patch.h"

#include <algorithm>
#include <map>

namespace diorama {

namespace {

/// For each item of `to`, its index in the target, or nothing if the target lacks it.
using TargetIndices = std::vector<std::optional<std::size_t>>;

/// Returns the swaps that put the items of `newOrder` in that order, among the positions that they already hold.
/// It updates `indices` to match.
std::vector<std::pair<std::size_t, std::size_t>> swapsInto(std::vector<std::size_t> newOrder,
                                                           TargetIndices& indices) {
    std::erase_if(newOrder, [&](std::size_t item) { return !indices[item]; });
    std::map<std::size_t, std::size_t> itemsByPosition;
    for (const std::size_t item : newOrder)
        itemsByPosition.emplace(*indices[item], item);
    std::vector<std::pair<std::size_t, std::size_t>> swaps;
    std::size_t next = 0;
    for (const auto& [position, occupant] : itemsByPosition) {
        const std::size_t item = newOrder[next++];
        if (item == occupant)
            continue;
        swaps.emplace_back(position, *indices[item]);
        itemsByPosition[*indices[item]] = occupant;
        std::swap(indices[item], indices[occupant]);
    }
    return swaps;
}

} // namespace

ListPatch::ListPatch(const Identities& from, const Identities& to) : match_(from, to), inFrom_(from), inTo_(to) {}

ListPatch::Steps ListPatch::stepsFor(std::size_t targetSize,
                                     const std::function<Identity(std::size_t)>& identityInTarget) const {
    TargetIndices indices(inTo_.size());
    for (std::size_t index = 0, found = 0; index < targetSize && found < indices.size(); ++index)
        if (const std::optional<std::size_t> item = inTo_.find(identityInTarget(index)); item && !indices[*item]) {
            indices[*item] = index;
            ++found;
        }

    Steps steps;
    steps.swaps = swapsInto(match_.reordering().after, indices);
    // A new item goes after the item that it follows in `to`, or at the end if the target lacks that one.
    std::size_t nextIndex = 0;
    for (std::size_t item = 0; item < indices.size(); ++item)
        if (const std::optional<std::size_t> index = indices[item]) {
            steps.present.push_back({item, *index});
            nextIndex = *index + 1;
        } else if (match_.indexBefore(item)) {
            steps.missing.push_back(item);
            nextIndex = targetSize;
        } else {
            steps.additions.push_back({item, nextIndex});
        }
    std::ranges::stable_sort(steps.additions, {}, &Placement::indexInTarget);
    for (std::size_t added = 0; added < steps.additions.size(); ++added)
        steps.additions[added].indexInTarget += added;
    return steps;
}

} // namespace diorama
