#pragma once

#include "model/project/schema/schema.h"
#include "model/sim/state/search_key.h"

// Every struct in a run's state lists its members in one table, its `StateSchema`. Four things are derived from
// the tables: the state hash that replays store, the key by which the solver recognises a state that it has
// already visited, the estimate of a snapshot's memory, and what happens when the user edits the project during a
// run. A member that is missing from its table fails the build.
namespace diorama {

/// Says whether and how a member is included in the state hash.
enum class Hash {
    /// The member is not hashed. It affects only drawing, or it can be computed from the inputs and other members.
    No,
    /// The member is hashed by the function `hashVersion1`, which must never change. Do not use this for a new
    /// member.
    Version1,
    /// The member's name and value are hashed, unless the value is the default. Adding such a member therefore
    /// does not break old replays, in which it keeps its default.
    Yes,
    /// The member contains structs, and their own `StateSchema` says how they are hashed.
    Nested
};

/// What happens to a member when the user edits the project during a run.
enum class OnEdit {
    /// The member keeps its value. Entity ids inside it are changed to those of the edited scene.
    Keep,
    /// The member is a position. It moves as far as the user dragged the entity's object.
    FollowDrag,
    /// The member is not carried over, because it is rebuilt from the edited project.
    Rebuild
};

/// Whether the solver treats two states that differ in a member as different states. A table gives one of these,
/// or a function `(SearchKey&, const Struct&)` that adds the member to the key in its own way.
namespace searched {

/// The member cannot change what a player is able to reach.
inline constexpr struct No {
} no;
/// The member can matter, but the solver ignores it for speed, and so may miss a solution. The solver must never
/// report a level as impossible if the member can change in that level: see `SearchSpace::isEnumerable`.
inline constexpr struct Approximately {
} approximately;
/// Any difference in the member makes a different state.
inline constexpr struct Exactly {
} exactly;
/// The member is a position, and is rounded to the solver's grid: see `SearchResolution`.
inline constexpr struct AsPosition {
} asPosition;
/// The member counts ticks. A search that rounds positions also rounds it: see `SearchKey::addTimer`.
inline constexpr struct AsTimer {
} asTimer;
/// Works like `exactly` for a list, but an empty list adds nothing to the key. A struct that holds only empty
/// lists then has the same key as a struct that was never made.
inline constexpr struct UnlessEmpty {
} unlessEmpty;
/// The member contains structs, and their own `StateSchema` says how they are searched.
inline constexpr struct Nested { } nested; } // namespace searched

/// One row of a `StateSchema`. The options for hashing, searching and editing are template arguments, so that only
/// the code which they need is compiled.
template <class Owner, class Value, Hash HowHashed, class HowSearched, OnEdit HowEdited>
struct StateMember {
    using Type = Value;
    using Searched = HowSearched;
    static constexpr Hash hash = HowHashed;
    static constexpr OnEdit onEdit = HowEdited;

    Value Owner::*member;
    /// Stored hashes depend on the name of a `Hash::Yes` member, so that name can never change.
    std::string_view name;
    HowSearched searched;
};

template <Hash HowHashed, OnEdit HowEdited, class Owner, class Value, class HowSearched>
constexpr StateMember<Owner, Value, HowHashed, HowSearched, HowEdited>
member(Value Owner::*pointer, std::string_view name, HowSearched searched) {
    return {pointer, name, searched};
}

/// Specialised beside each struct of the state, with a `FieldList` named `members`.
///
/// A *component* is a struct that belongs to one entity. Its schema may also have a function
/// `std::optional<Component> start(const Object&)`. When an entity appears, `start` is called with the entity's
/// object. If it returns a component, the entity gets that component.
template <class Struct>
struct StateSchema;

template <class Struct>
concept HasStateSchema = requires {
    StateSchema<Struct>::members;
};

/// Converts to the type of any member. It is used only to count a struct's members.
struct AnyMember {
    template <class Value>
    operator Value() const;
};

/// Returns true if a `Struct` can be built from as many initialisers as there are indices.
template <class Struct, std::size_t... Indices>
constexpr bool acceptsInitialisers(std::index_sequence<Indices...> /*indices*/) {
    return requires {
        Struct{(static_cast<void>(Indices), AnyMember())...};
    };
}

/// Returns true if the table has one row for each member of its struct.
template <class Struct, class... Rows>
constexpr bool listsEveryMemberOnce(const FieldList<Rows...>& table) {
    std::size_t equalPairs = 0;
    const auto compareWithAll = [&]<class Row>(const Row& row) {
        const auto compare = [&]<class Other>(const Other& other) {
            if constexpr (std::is_same_v<typename Row::Type, typename Other::Type>)
                equalPairs += row.member == other.member ? 1 : 0;
        };
        forEachSlot(table, compare);
    };
    forEachSlot(table, compareWithAll);
    return equalPairs == sizeof...(Rows) &&
           !acceptsInitialisers<Struct>(std::make_index_sequence<sizeof...(Rows) + 1>());
}

/// Calls `visit` with each `StateMember` of the struct's table.
template <class Struct, class Visitor>
constexpr void forEachStateMember(Visitor&& visit) {
    static_assert(listsEveryMemberOnce<Struct>(StateSchema<Struct>::members),
                  "A StateSchema must list each member of its struct exactly once.");
    forEachSlot(StateSchema<Struct>::members, visit);
}

} // namespace diorama
