#include "model/merge/merge_order.h"

#include <algorithm>

namespace diorama {

namespace {

std::vector<bool> membersOf(const std::vector<std::size_t>& items, std::size_t count) {
    std::vector<bool> members(count);
    for (const std::size_t item : items)
        members[item] = true;
    return members;
}

} // namespace

MergedOrder mergeOrder(const Versions<std::vector<std::size_t>>& lists, std::size_t count, Side winner) {
    const Versions<std::vector<bool>> holds{membersOf(lists.base, count), membersOf(lists.ours, count),
                                            membersOf(lists.theirs, count)};
    const auto common = [&](std::vector<std::size_t> items) {
        std::erase_if(items, [&](std::size_t item) {
            return !holds.base[item] || !holds.ours[item] || !holds.theirs[item];
        });
        return items;
    };
    const Versions<std::vector<std::size_t>> kept{common(lists.base), common(lists.ours), common(lists.theirs)};
    const std::vector<std::size_t>& commonOrder =
        kept.of(kept.of(winner) == kept.base ? opposite(winner) : winner);

    // `following` lists the items that go after each item of the common order. Its last entry lists those that go
    // at the very start.
    std::vector<std::vector<std::size_t>> following(count + 1);
    const std::vector<bool> isInCommonOrder = membersOf(commonOrder, count);
    for (const std::vector<std::size_t>* list : {&lists.ours, &lists.theirs}) {
        std::size_t anchor = count;
        for (const std::size_t item : *list)
            if (isInCommonOrder[item])
                anchor = item;
            else if (list == &lists.ours || !holds.ours[item])
                following[anchor].push_back(item);
    }
    MergedOrder merged{following[count],
                       kept.of(opposite(winner)) != kept.base && kept.of(opposite(winner)) != commonOrder};
    for (const std::size_t item : commonOrder) {
        merged.items.push_back(item);
        merged.items.insert(merged.items.end(), following[item].begin(), following[item].end());
    }
    return merged;
}

std::optional<MergedItems> mergeItemOrder(const Versions<Identities>& lists, bool sortsByNumber, Side winner) {
    using Indices = Versions<std::optional<std::size_t>>;
    IdentityIndex numbers;
    std::vector<Indices> items;
    bool hasDuplicates = false;
    const auto enter = [&](const Identities& list, std::optional<std::size_t> Indices::*version) {
        std::vector<std::size_t> order;
        for (std::size_t index = 0; index < list.size(); ++index) {
            order.push_back(numbers.add(list[index]));
            items.resize(numbers.size());
            hasDuplicates = std::exchange(items[order.back()].*version, index).has_value() || hasDuplicates;
        }
        return order;
    };
    const Versions<std::vector<std::size_t>> orders{enter(lists.base, &Indices::base),
                                                    enter(lists.ours, &Indices::ours),
                                                    enter(lists.theirs, &Indices::theirs)};
    if (hasDuplicates)
        return std::nullopt;
    const MergedOrder order = mergeOrder(orders, items.size(), winner);
    MergedItems merged{{}, order.isContested && !sortsByNumber};
    for (const std::size_t number : order.items)
        merged.items.push_back(items[number]);
    if (sortsByNumber)
        std::ranges::sort(merged.items, {}, [&](const Indices& item) {
            return (item.ours ? lists.ours[*item.ours] : lists.theirs[*item.theirs]).number;
        });
    return merged;
}

} // namespace diorama
