#pragma once

#include "model/project/schema/features.h"
#include "model/project/schema/record_kinds.h"

#include <optional>
#include <vector>

namespace diorama {

/// True for the items that have no id, and that merging therefore recognises by their contents.
template <class Item>
inline constexpr bool isMatchedByContents = std::is_same_v<Item, Rule> || std::is_same_v<Item, RuleAction> ||
                                            std::is_same_v<Item, HudItem> || std::is_same_v<Item, AutoVariant>;

/// For each item of one list, its index in another list, or nothing if that list lacks the item.
using ItemMatches = std::vector<std::optional<std::size_t>>;

/// Finds the items of `before` in `after`, which was edited from it. It pairs equal items first, then similar
/// ones, and last those that have taken each other's place between the same neighbours.
ItemMatches matchFeatures(const std::vector<Features>& before, const std::vector<Features>& after);

template <class Item>
ItemMatches matchContents(const SharedList<Item>& before, const SharedList<Item>& after) {
    const auto featuresOf = [](const SharedList<Item>& list) {
        std::vector<Features> all;
        for (const Item& item : list)
            all.push_back(FeatureFinder::of(item));
        return all;
    };
    return matchFeatures(featuresOf(before), featuresOf(after));
}

} // namespace diorama
