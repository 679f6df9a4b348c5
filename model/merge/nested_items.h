#pragma once

#include "model/project/project.h"

#include <map>

namespace diorama {

/// Describes an owner whose items have ids that are unique across several lists, so that an item can move from one
/// list to another: a level's objects on its layers, and a rule set's rules in its groups.
template <class Owner>
struct Nesting;

template <>
struct Nesting<Level> {
    using List = Layer;
    using Item = Object;
    static constexpr auto lists = &Level::layers;

    /// Returns null for a layer of another kind.
    static auto* itemsOf(auto& layer) {
        auto* content = layer.template as<ObjectLayer>();
        return content ? &content->objects : nullptr;
    }
};

template <>
struct Nesting<AutoRuleSet> {
    using List = AutoGroup;
    using Item = AutoRule;
    static constexpr auto lists = &AutoRuleSet::groups;

    static auto* itemsOf(auto& group) { return &group.rules; }
};

template <class Owner>
using NestedId = decltype(Nesting<Owner>::Item::id);

/// An item, and the list that holds it. Both are null for an item that does not exist.
template <class Owner>
struct NestedItem {
    const typename Nesting<Owner>::List* list = nullptr;
    const typename Nesting<Owner>::Item* item = nullptr;
};

template <class Owner>
using NestedItems = std::map<NestedId<Owner>, NestedItem<Owner>>;

template <class Owner>
NestedItems<Owner> nestedItemsOf(const Owner& owner) {
    NestedItems<Owner> found;
    for (const auto& list : owner.*Nesting<Owner>::lists)
        if (const auto* items = Nesting<Owner>::itemsOf(list))
            for (const auto& item : *items)
                found.try_emplace(item.id, NestedItem<Owner>{&list, &item});
    return found;
}

/// Returns the sorted ids of the items that are in another list in `after` than in `before`.
template <class Owner>
std::vector<NestedId<Owner>> itemsThatChangedList(const Owner& before, const Owner& after) {
    const NestedItems<Owner> old = nestedItemsOf(before);
    std::vector<NestedId<Owner>> moved;
    for (const auto& [id, now] : nestedItemsOf(after))
        if (old.contains(id) && old.at(id).list->id != now.list->id)
            moved.push_back(id);
    return moved;
}

/// Calls `edit(SharedList<Item>&)` for each of the owner's lists of items.
template <class Owner, class Edit>
void editNestedLists(Owner& owner, const Edit& edit) {
    auto& lists = owner.*Nesting<Owner>::lists;
    for (std::size_t index = 0; index < lists.size(); ++index)
        if (Nesting<Owner>::itemsOf(lists[index]))
            edit(*Nesting<Owner>::itemsOf(lists.editAt(index)));
}

template <class Owner>
void removeNestedItems(Owner& owner, const std::vector<NestedId<Owner>>& sortedIds) {
    editNestedLists(owner, [&](auto& items) {
        items.removeIf([&](const auto& item) { return std::ranges::binary_search(sortedIds, item.id); });
    });
}

} // namespace diorama
