#pragma once

#include "model/project/schema/identity.h"

// These definitions say how comparing and merging split a project into parts. A record is a struct that is written
// as one YAML map (see schema.h).
namespace diorama {

/// True for a record that is compared and merged as a whole, because its fields have no meaning separately.
template <class Value>
inline constexpr bool isIndivisible =
    std::is_same_v<Value, Mesh> || std::is_same_v<Value, Stamp> || std::is_same_v<Value, PrefabLayerLink> ||
    std::is_same_v<Value, Replay> || std::is_same_v<Value, Conflict>;

/// A record that contains lists of other records, such as a level, a layer or a rig.
template <class Value>
concept Container = Record<Value> && !isIndivisible<Value> && Schema<Value>::layout != Layout::OneLine;

template <class Value>
concept AnyList = isA<Value, SharedList> || isA<Value, std::vector>;

template <class Value>
concept ListWithIdentities = AnyList<Value> && HasIdentity<typename Value::value_type>;

/// Returns the shell of a container, which is an empty copy of it. The copy has only the fields that are always
/// written to a file. For example, a level's shell has its id, size and tile size, but no layers. A record that is
/// not a container is returned complete.
template <class Value>
Value shellOf(const Value& record) {
    if constexpr (Container<Value>) {
        Value shell{};
        forEachField<Value>([&]<class Member>(const Field<Value, Member>& field) {
            if constexpr (isA<Member, std::variant>)
                std::visit([&]<class Kind>(const Kind&) { shell.*field.member = Kind(); }, record.*field.member);
            else if (field.info.presence != Presence::Optional)
                shell.*field.member = record.*field.member;
        });
        return shell;
    } else {
        return record;
    }
}

template <AnyList List>
void insertItem(List& list, std::size_t index, typename List::value_type item) {
    if constexpr (isA<List, SharedList>)
        list.insert(index, std::move(item));
    else
        list.insert(list.begin() + static_cast<std::ptrdiff_t>(index), std::move(item));
}

template <AnyList List>
void appendItem(List& list, typename List::value_type item) {
    insertItem(list, list.size(), std::move(item));
}

template <AnyList List>
typename List::value_type& editItem(List& list, std::size_t index) {
    if constexpr (isA<List, SharedList>)
        return list.editAt(index);
    else
        return list[index];
}

template <AnyList List>
void swapItems(List& list, std::size_t first, std::size_t second) {
    if constexpr (isA<List, SharedList>)
        list.swap(first, second);
    else
        std::swap(list[first], list[second]);
}

template <ListWithIdentities List>
Identities identitiesOf(const List& list) {
    Identities identities(list.size());
    for (std::size_t index = 0; index < list.size(); ++index)
        identities[index] = identityOf(list[index]);
    return identities;
}

template <ListWithIdentities List>
ListMatch matchItems(const List& before, const List& after) {
    return {identitiesOf(before), identitiesOf(after)};
}

} // namespace diorama
