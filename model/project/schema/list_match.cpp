#include "model/project/schema/list_match.h"

#include <algorithm>

namespace diorama {

std::size_t IdentityIndex::Hash::operator()(const Identity& identity) const {
    const std::hash<std::string_view> ofText;
    return ofText(identity.name) + 31 * ofText(identity.secondName) + std::hash<double>()(identity.number);
}

IdentityIndex::IdentityIndex(const Identities& identities) {
    numbers_.reserve(identities.size());
    for (const Identity& identity : identities)
        add(identity);
}

std::size_t IdentityIndex::add(const Identity& identity) {
    return numbers_.try_emplace(identity, numbers_.size()).first->second;
}

std::optional<std::size_t> IdentityIndex::find(const Identity& identity) const {
    const auto found = numbers_.find(identity);
    return found == numbers_.end() ? std::nullopt : std::optional(found->second);
}

ListMatch::ListMatch(const Identities& before, const Identities& after)
    : indicesAfter_(before.size()), indicesBefore_(after.size()) {
    // Without duplicates, an identity of the list before gets its index as its number.
    IdentityIndex numbers(before);
    hasDuplicates_ = numbers.size() != before.size();
    for (std::size_t index = 0; index < after.size() && !hasDuplicates_; ++index) {
        const std::size_t known = numbers.size();
        const std::size_t number = numbers.add(after[index]);
        if (number < before.size()) {
            hasDuplicates_ = indicesAfter_[number].has_value();
            indicesAfter_[number] = index;
            indicesBefore_[index] = number;
        } else {
            hasDuplicates_ = number < known;
        }
    }
}

ListMatch::Reordering ListMatch::reordering() const {
    Reordering order;
    for (std::size_t index = 0; index < indicesAfter_.size(); ++index)
        if (indicesAfter_[index])
            order.before.push_back(index);
    for (std::size_t index = 0; index < indicesBefore_.size(); ++index)
        if (indicesBefore_[index])
            order.after.push_back(index);

    const auto isSameItem = [&](std::size_t before, std::size_t after) { return indicesAfter_[before] == after; };
    while (!order.before.empty() && isSameItem(order.before.back(), order.after.back())) {
        order.before.pop_back();
        order.after.pop_back();
    }
    const auto [beforeEnd, afterEnd] = std::ranges::mismatch(order.before, order.after, isSameItem);
    order.before.erase(order.before.begin(), beforeEnd);
    order.after.erase(order.after.begin(), afterEnd);
    return order;
}

std::vector<bool> ListMatch::itemsThatShowOrder() const {
    std::vector<bool> isNeeded(indicesAfter_.size());
    for (const std::size_t index : reordering().before)
        isNeeded[index] = true;
    for (std::size_t index = 1; index < indicesAfter_.size(); ++index)
        if (!indicesAfter_[index] && indicesAfter_[index - 1])
            isNeeded[index - 1] = true;
    for (std::size_t index = 1; index < indicesBefore_.size(); ++index)
        if (const std::optional<std::size_t> previous = indicesBefore_[index - 1];
            previous && !indicesBefore_[index])
            isNeeded[*previous] = true;
    return isNeeded;
}

} // namespace diorama
