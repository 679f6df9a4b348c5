#pragma once

#include "model/core/text.h"
#include "model/project/project.h"
#include "model/project/schema/list_match.h"

namespace diorama {

// These functions return the `Identity` of each type of item that has one. Comparing and merging match other items
// by their index.

template <class Item>
requires isA<decltype(Item::id), Id> Identity identityOf(const Item& item) {
    return {.name = item.id.text()};
}

inline Identity identityOf(const Tile& tile) {
    return {.number = static_cast<double>(tile.id)};
}
inline Identity identityOf(const TileGroup& group) {
    return {.number = static_cast<double>(group.id)};
}
inline Identity identityOf(const AutoRule& rule) {
    return {.number = static_cast<double>(rule.id)};
}
inline Identity identityOf(const Track& track) {
    return {.name = track.ownerName(), .number = static_cast<double>(static_cast<int>(track.property))};
}
inline Identity identityOf(const Key& key) {
    return {.number = key.tick};
}
inline Identity identityOf(const ImageSwap& swap) {
    return {.name = swap.name, .secondName = swap.skin.text()};
}
inline Identity identityOf(const DirectedClip& directed) {
    return {.name = choiceOf(directed.direction).key};
}

inline Identity identityOf(const RouteLink& link) {
    return {.name = link.to.text()};
}
inline Identity identityOf(const MixedType& mixed) {
    return {.name = mixed.type.text()};
}
inline Identity identityOf(const UnknownKey& unknown) {
    return {.name = unknown.key};
}

/// True for the items whose lists are sorted by `Identity::number`.
template <class Item>
inline constexpr bool isSortedByNumber = std::is_same_v<Item, Tile> || std::is_same_v<Item, Key>;

template <class Item>
concept HasIdentity = requires(Item item) {
    identityOf(item);
};

/// Returns the text that messages use to name an item.
template <class Item>
std::string labelOf(const Item& item) {
    if constexpr (std::is_same_v<Item, Track>)
        return inQuotes(item.ownerName()) + ' ' + std::string(choiceOf(item.property).key);
    else if constexpr (std::is_same_v<Item, Key>)
        return "the key at tick " + numberText(item.tick);
    else if constexpr (std::is_same_v<Item, UnknownKey>)
        return '`' + item.key + '`';
    else if constexpr (std::is_same_v<Item, Tile> || std::is_same_v<Item, TileGroup> ||
                       std::is_same_v<Item, AutoRule>)
        return std::to_string(item.id);
    else
        return inQuotes(identityOf(item).name);
}

} // namespace diorama
