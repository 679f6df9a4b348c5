#pragma once

#include "model/core/assertion.h"
#include "model/core/large_variant.h"
#include "model/core/shared_list.h"
#include "model/project/limits.h"

#include <array>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>
#include <variant>

// A *record* is a struct that is written as one YAML map, such as a level, an object or a bone. Each of its
// *fields* is a C++ member with a YAML key.
// Each field is declared once, in a table called the struct's `Schema`. The YAML reader and writer, the checks for
// problems, the Inspector and the generator of docs/fields.md all read these tables. A field's default is the
// initial value of its member.
namespace diorama {

enum class Unit { None, Pixels, Tiles, Degrees, Ticks, PixelsPerTick, PixelsPerTickSquared, DegreesPerTick };

/// Whether a field must be in a file, and when it is written.
enum class Presence {
    /// The field is left out of the file when it has its default value.
    Optional,
    /// The field is always written. If a file leaves it out, it gets its default value.
    AlwaysWritten,
    /// Works like `AlwaysWritten` while `Field::applies` is true, and like `Optional` otherwise.
    WrittenIfItApplies,
    /// The field is always written, and a file that leaves it out cannot be read.
    Required
};

/// Describes a field: its YAML key, its label and help text, and the values that it allows.
struct FieldInfo {
    std::string_view key;
    std::string_view label;
    std::string_view help;
    Unit unit = Unit::None;
    double min = -limits::coordinate;
    double max = limits::coordinate;
    Presence presence = Presence::Optional;
    /// Whether the Inspector adds a row for the field automatically. It is false for fields that a tool or panel
    /// edits.
    bool inInspector = true;
};

/// One row of a `Schema`: a member of the struct `Owner`, and its description. Make one with the function `field`.
template <class Owner, class Value>
struct Field {
    using Applies = bool (*)(const Owner&);

    Value Owner::*member;
    FieldInfo info;
    /// Returns whether the Inspector shows the field, given the struct's other values. For example, a part's
    /// radius is shown only if the part is a circle. A hidden field is still read and written. If this pointer is
    /// null, the field is never hidden. Set it with `onlyIf`.
    Applies applies = nullptr;

    constexpr Field in(Unit unit) const {
        Field copy = *this;
        copy.info.unit = unit;
        return copy;
    }

    constexpr Field range(double min, double max) const {
        Field copy = *this;
        copy.info.min = min;
        copy.info.max = max;
        return copy;
    }

    constexpr Field presence(Presence presence) const {
        Field copy = *this;
        copy.info.presence = presence;
        return copy;
    }

    constexpr Field notInInspector() const {
        Field copy = *this;
        copy.info.inInspector = false;
        return copy;
    }

    constexpr Field onlyIf(Applies condition) const { return {member, info, condition}; }
};

template <class Owner, class Value>
constexpr Field<Owner, Value> field(Value Owner::*member, std::string_view key, std::string_view label,
                                    std::string_view help) {
    return {member, {key, label, help}};
}

template <std::size_t Index, class Item>
struct FieldSlot {
    Item field;
};

template <class Indices, class... Fields>
struct FieldSlots;

template <std::size_t... Indices, class... Fields>
struct FieldSlots<std::index_sequence<Indices...>, Fields...> : FieldSlot<Indices, Fields>... {};

/// Holds a struct's fields. It does the job of a `std::tuple`, and takes much less time to compile.
template <class... Fields>
struct FieldList : FieldSlots<std::index_sequence_for<Fields...>, Fields...> {
    static constexpr std::size_t size = sizeof...(Fields);

    constexpr explicit FieldList(const Fields&... fields)
        : FieldSlots<std::index_sequence_for<Fields...>, Fields...>{{fields}...} {}
};

inline constexpr std::string_view idKey = "id";

template <class Owner>
constexpr auto idField(std::string_view help = "The name. It must be unique among all items of the same kind.") {
    return field(&Owner::id, idKey, "Id", help).presence(Presence::Required);
}

/// How a record is formatted in YAML.
enum class Layout {
    /// The record is written on one line, such as `{id: a, at: [1, 2]}`.
    OneLine,
    /// The record is written with one key on each line.
    Block,
    /// The record is written on one line, unless it contains a list of records.
    Compact
};

/// The table of a struct's fields. It is specialised next to each struct, with a `title` for the user, the
/// `fields`, and either `layout` or `key`:
/// - A record has a `layout`, which says how its YAML map is formatted. The struct must also have a member `Source
/// source`, in which the reader stores line numbers for messages, and any unknown YAML keys.
/// - One alternative of a `std::variant` field has a `key`, which is its name in YAML. An alternative has no map
/// of its own, so its fields are written in the map of the record that holds the variant.
/// For example, `{id: flag, type: goal, laps: 3}` is one `Object` record. `type` is its variant field, `goal` is
/// the `key` of the alternative `Goal`, and `laps` is a field of `Goal`.
template <class Struct>
struct Schema;

template <class Struct>
concept HasSchema = requires {
    Schema<Struct>::fields;
};

/// Matches a record, which is a struct that is written as its own YAML map.
template <class Struct>
concept Record = requires {
    Schema<Struct>::layout;
};

template <class Visitor, std::size_t... Indices, class... Fields>
constexpr void forEachSlot([[maybe_unused]] const FieldSlots<std::index_sequence<Indices...>, Fields...>& fields,
                           [[maybe_unused]] Visitor& visit) {
    (visit(static_cast<const FieldSlot<Indices, Fields>&>(fields).field), ...);
}

/// Calls `visit` with each `Field` of the struct's `Schema`, in order.
template <class Struct, class Visitor>
constexpr void forEachField(Visitor&& visit) {
    forEachSlot(Schema<Struct>::fields, visit);
}

/// Returns a member's entry in its struct's `Schema`.
template <class Owner, class Value>
Field<Owner, Value> fieldOf(Value Owner::*member) {
    Field<Owner, Value> found{member, {}};
    forEachField<Owner>([&]<class Other>(const Field<Owner, Other>& field) {
        if constexpr (std::is_same_v<Other, Value>)
            if (field.member == member)
                found = field;
    });
    return found;
}

template <class Enum>
struct Choice {
    Enum value;
    std::string_view key;
    std::string_view label;
};

/// The YAML names and the labels of an enum's values. It is specialised next to each enum, with an array `all`.
template <class Enum>
struct Choices;

template <class Enum>
concept HasChoices = requires {
    Choices<Enum>::all;
};

template <HasChoices Enum>
constexpr const Choice<Enum>& choiceOf(Enum value) {
    const auto found = std::ranges::find(Choices<Enum>::all, value, &Choice<Enum>::value);
    DIORAMA_ASSERT(found != Choices<Enum>::all.end());
    return *found;
}

/// Whether `Type` is an instance of `Template`, as in `isA<Value, std::vector>`.
template <class Type, template <class...> class Template>
inline constexpr bool isA = false;

template <template <class...> class Template, class... Arguments>
inline constexpr bool isA<Template<Arguments...>, Template> = true;

template <class Variant>
inline constexpr bool isA<LargeVariant<Variant>, std::variant> = true;

/// Calls `visit` with a default value of each of the variant's alternatives.
template <class... Alternatives, class Visitor>
void forEachAlternative(std::type_identity<std::variant<Alternatives...>> /*variant*/, Visitor&& visit) {
    (visit(Alternatives{}), ...);
}

template <class Variant, class Visitor>
void forEachAlternative(std::type_identity<LargeVariant<Variant>> /*variant*/, Visitor&& visit) {
    forEachAlternative(std::type_identity<Variant>(), visit);
}

/// Returns the YAML name of the alternative that the variant holds, such as "goal". Each alternative is one kind
/// of the variant's owner, for example one kind of object or layer.
template <class... Alternatives>
std::string_view kindKey(const std::variant<Alternatives...>& variant) {
    return std::array{Schema<Alternatives>::key...}[variant.index()];
}

/// Returns the title of the alternative that the variant holds, such as "Moving platform".
template <class... Alternatives>
std::string_view kindTitle(const std::variant<Alternatives...>& variant) {
    return std::array{Schema<Alternatives>::title...}[variant.index()];
}

} // namespace diorama
