#pragma once

#include "model/merge/versions.h"

#include <map>

namespace diorama {

/// New numbers for the items that the incoming side of a merge added under a number which the current side gave to
/// something else.
class NewNumbers {
public:
    /// Each version maps its numbers to its items. No new number is higher than `limit`.
    template <class Item>
    NewNumbers(const Versions<std::map<int, Item>>& items, int limit) {
        int last = 0;
        for (const std::map<int, Item>* version : {&items.base, &items.ours, &items.theirs})
            last = version->empty() ? last : std::max(last, version->rbegin()->first);
        for (const auto& [number, item] : items.theirs)
            if (items.ours.contains(number) && items.ours.at(number) != item && !items.base.contains(number) &&
                last < limit)
                numbers_[number] = ++last;
    }

    bool empty() const { return numbers_.empty(); }
    int operator()(int number) const { return numbers_.contains(number) ? numbers_.at(number) : number; }

private:
    std::map<int, int> numbers_;
};

/// Returns the new numbers for one of a tileset's lists. All three versions must have the tileset.
template <class Item>
NewNumbers newNumbersIn(const Versions<Project>& versions, const TilesetId& id, SharedList<Item> Tileset::*list) {
    const auto itemsOf = [&](const Project& project) {
        std::map<int, Item> items;
        for (const Item& item : project.tilesets.find(id)->*list)
            items.emplace(item.id, item);
        return items;
    };
    return {
        Versions<std::map<int, Item>>{itemsOf(versions.base), itemsOf(versions.ours), itemsOf(versions.theirs)},
        limits::lastTile};
}

} // namespace diorama
