#pragma once

#include "model/core/color.h"
#include "model/core/shared_list.h"
#include "model/core/vec2.h"
#include "model/project/ids.h"
#include "model/project/schema/schema.h"
#include "model/project/schema/source.h"

#include <algorithm>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace diorama {

/// Wraps a bool, because `std::vector<bool>` cannot return references to its items.
struct Flag {
    bool on = false;
    bool operator==(const Flag&) const = default;
};

/// The value of a property of one type. A list property uses `values`, and any other uses `value`.
template <class Item>
struct TypedValue {
    Item value{};
    std::vector<Item> values;
    bool operator==(const TypedValue&) const = default;
};

template <class Item>
struct TypedSchema {
    static constexpr FieldList fields{
        field(&TypedValue<Item>::value, "value", "Value", "The property's value."),
        field(&TypedValue<Item>::values, "values", "Values", "The property's values, if it is a list."),
    };
};

template <>
struct Schema<TypedValue<double>> {
    static constexpr std::string_view key = "number";
    static constexpr std::string_view title = "Number";
    static constexpr FieldList fields{
        field(&TypedValue<double>::value, "value", "Value", "The property's value.")
            .range(-limits::expressionValue, limits::expressionValue),
        field(&TypedValue<double>::values, "values", "Values", "The property's values, if it is a list.")
            .range(-limits::expressionValue, limits::expressionValue),
    };
};

template <>
struct Schema<TypedValue<std::string>> : TypedSchema<std::string> {
    static constexpr std::string_view key = "text";
    static constexpr std::string_view title = "Text";
};

template <>
struct Schema<TypedValue<Flag>> : TypedSchema<Flag> {
    static constexpr std::string_view key = "switch";
    static constexpr std::string_view title = "Boolean";
};

template <>
struct Schema<TypedValue<Color>> : TypedSchema<Color> {
    static constexpr std::string_view key = "color";
    static constexpr std::string_view title = "Colour";
};

template <>
struct Schema<TypedValue<ImagePath>> : TypedSchema<ImagePath> {
    static constexpr std::string_view key = "file";
    static constexpr std::string_view title = "File";
};

template <>
struct Schema<TypedValue<Vec2>> : TypedSchema<Vec2> {
    static constexpr std::string_view key = "point";
    static constexpr std::string_view title = "Point";
};

template <>
struct Schema<TypedValue<ObjectId>> : TypedSchema<ObjectId> {
    static constexpr std::string_view key = "object";
    static constexpr std::string_view title = "Object reference";
};

/// The value of a property that is chosen from a list of options, like an enum.
struct ChoiceValue {
    std::string value;
    std::vector<std::string> values;
    std::vector<std::string> options;
    bool operator==(const ChoiceValue&) const = default;
};

template <>
struct Schema<ChoiceValue> {
    static constexpr std::string_view key = "choice";
    static constexpr std::string_view title = "Choice";
    static constexpr FieldList fields{
        field(&ChoiceValue::value, "value", "Value", "The chosen option."),
        field(&ChoiceValue::values, "values", "Values", "The chosen options, if the property is a list."),
        field(&ChoiceValue::options, "options", "Options",
              "The options to choose from. An entity gets them from its entity type."),
    };
};

using PropertyValue =
    std::variant<TypedValue<double>, TypedValue<std::string>, TypedValue<Flag>, TypedValue<Color>, ChoiceValue,
                 TypedValue<ImagePath>, TypedValue<Vec2>, TypedValue<ObjectId>>;

/// A custom property for the user's own game. Rules can read and set those that hold a number or a boolean.
struct Property {
    PropertyId id;
    PropertyValue content;
    bool isList = false;
    Source source;
    bool isInteger = false;
    std::vector<int> emptyItems{};
    std::optional<double> min{};
    std::optional<double> max{};
    int minItems = 0;
    int maxItems = 0;

    template <class Kind>
    const Kind* as() const {
        return std::get_if<Kind>(&content);
    }
    template <class Kind>
    Kind* as() {
        return std::get_if<Kind>(&content);
    }
    bool hasTypeOf(const Property& other) const {
        return content.index() == other.content.index() && isList == other.isList;
    }

    /// Returns whether an item has no value. The single value of a property that is not a list is item 0.
    bool isEmptyAt(std::size_t item) const {
        return std::ranges::find(emptyItems, static_cast<int>(item)) != emptyItems.end();
    }

    void copyLimitsOf(const Property& other) {
        min = other.min;
        max = other.max;
        minItems = other.minItems;
        maxItems = other.maxItems;
    }

    /// Returns the property's single value, or all its values if it is a list. Empty items are left out. Returns
    /// an empty list if its type is not `Item`.
    template <class Item>
    std::vector<Item> items() const {
        const TypedValue<Item>* typed = as<TypedValue<Item>>();
        std::vector<Item> filled;
        for (std::size_t index = 0; typed && index < (isList ? typed->values.size() : 1); ++index)
            if (!isEmptyAt(index))
                filled.push_back(isList ? typed->values[index] : typed->value);
        return filled;
    }

    bool operator==(const Property&) const;
};

template <>
struct Schema<Property> {
    static constexpr std::string_view title = "Property";
    static constexpr Layout layout = Layout::OneLine;
    static constexpr FieldList fields{
        idField<Property>("The property's name. It must be unique among its owner's properties."),
        field(&Property::content, "type", "Type", "The type of the property's value.")
            .presence(Presence::Required),
        field(&Property::isList, "list", "List",
              "Whether the property has a list of `values` instead of a single `value`."),
        field(&Property::isInteger, "whole", "Integer",
              "If on, exports declare this number as an integer, as long as it has no fractional part."),
        field(&Property::emptyItems, "empty", "Empty items",
              "The items that have no value, counted from 0. A single value is item 0.")
            .range(0, limits::coordinate),
        field(&Property::min, "min", "Minimum", "The smallest number that the Inspector accepts.")
            .range(-limits::expressionValue, limits::expressionValue),
        field(&Property::max, "max", "Maximum", "The largest number that the Inspector accepts.")
            .range(-limits::expressionValue, limits::expressionValue),
        field(&Property::minItems, "min_items", "Min items", "The fewest items that the list should have.")
            .range(0, 1e6),
        field(&Property::maxItems, "max_items", "Max items",
              "The most items that the list may have. With 0, there is no limit.")
            .range(0, 1e6),
    };
};

using Properties = SharedList<Property>;

template <class Owner>
constexpr auto propertiesField() {
    return field(&Owner::properties, "properties", "Properties", "Custom properties for your own game.");
}

} // namespace diorama
