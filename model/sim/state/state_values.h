#pragma once

#include "model/sim/state/queries.h"

// Helpers for the code that walks the `StateSchema` tables.
namespace diorama {

/// Matches a struct that belongs to one entity.
template <class Struct>
concept BelongsToEntity = requires(Struct record) {
    { record.entity } -> std::same_as<EntityId&>;
};

/// Matches the types that hold zero or more values of another type.
template <class Value>
concept StateContainer = isA<Value, std::vector> || isA<Value, std::optional> || isA<Value, Shared>;

template <class Container>
struct ContentOf {
    using Type = typename Container::value_type;
};

template <class Value>
struct ContentOf<Shared<Value>> {
    using Type = Value;
};

/// Calls `visit` with each value in a container. A blank `Shared` counts as empty.
template <StateContainer Container, class Visitor>
void forEachContent(const Container& container, Visitor&& visit) {
    if constexpr (isA<Container, std::vector>) {
        for (const typename Container::value_type& item : container)
            visit(item);
    } else if constexpr (isA<Container, Shared>) {
        if (!container.isBlank())
            visit(*container);
    } else if (container) {
        visit(*container);
    }
}

/// Converts a value that has no `StateSchema` to 64-bit words for hashing, and calls `addBits(std::uint64_t)` with
/// each word. Different values of one type give different words. An `EntityId` is converted with `keyOf`.
template <class Value, class AddBits>
void forEachWord(const State& state, const Value& value, AddBits&& addBits) {
    if constexpr (std::is_same_v<Value, EntityId>) {
        addBits(isPlaced(value) || exists(state, value) ? keyOf(state, value) : 0);
    } else if constexpr (std::is_floating_point_v<Value>) {
        addBits(std::bit_cast<std::uint64_t>(value + 0.0));
    } else if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
        addBits(static_cast<std::uint64_t>(value));
    } else if constexpr (std::is_same_v<Value, Vec2> || std::is_same_v<Value, Vec2i>) {
        forEachWord(state, value.x, addBits);
        forEachWord(state, value.y, addBits);
    } else if constexpr (std::is_same_v<Value, Flips>) {
        addBits(Cell(0, 0, value).bits());
    } else if constexpr (isA<Value, Id>) {
        addBits(Hasher().text(value.text()).value());
    } else {
        std::uint64_t count = 0;
        forEachContent(value, [&](const auto& item) {
            forEachWord(state, item, addBits);
            ++count;
        });
        addBits(count);
    }
}

} // namespace diorama
