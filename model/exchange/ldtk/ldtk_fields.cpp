#include "model/exchange/ldtk/ldtk_fields.h"

#include "model/core/overloaded.h"
#include "model/core/text.h"
#include "model/exchange/ldtk/ldtk_json.h"

#include <limits>

namespace diorama {

namespace {

double fieldNumberOf(const Element& owner, std::string_view key, Losses& losses) {
    constexpr double largest = std::numeric_limits<double>::max();
    const double number = owner.number(key, 0, {-largest, largest});
    if (std::abs(number) > limits::expressionValue)
        losses.add("a field's number was cut to the limit of ±" + numberText(limits::expressionValue), owner);
    return std::clamp(number, -limits::expressionValue, limits::expressionValue);
}

void readFieldLimits(Property& property, const Element& definition, Losses& losses) {
    for (const auto& [key, limit] : {std::pair("min", &property.min), {"max", &property.max}})
        if (definition.has(key) && property.as<TypedValue<double>>())
            *limit = fieldNumberOf(definition, key, losses);
    for (const auto& [key, limit] :
         {std::pair("arrayMinLength", &property.minItems), {"arrayMaxLength", &property.maxItems}})
        if (definition.has(key) && property.isList)
            *limit = definition.integer(key, 0, {0, 1e6});
}

/// Returns whether a single value of the property's type has no way of its own to be empty, as a text has.
bool lacksEmptyValue(const Property& property) {
    return property.as<TypedValue<double>>() || property.as<TypedValue<Vec2>>();
}

std::string textOfItem(const Element& item) {
    if (!item.has("tilesetUid"))
        return item.text("value");
    return item.text("x") + ' ' + item.text("y") + ' ' + item.text("w") + ' ' + item.text("h");
}

/// Reads a colour. LDtk writes a field's default colour as a number, and its actual value as text.
Color colorOfItem(const Element& item) {
    const Attribute* value = item.find("value");
    return value && value->kind == Attribute::Kind::Number
               ? Color{static_cast<std::uint32_t>(item.integer("value", 0, {0, 0xffffff}))}
               : item.color("value").value_or(Color());
}

void fillProperty(Property& property, const std::vector<Element>& items, double gridSize,
                  const std::function<ObjectId(const Element&)>& findObject, Losses& losses) {
    for (std::size_t index = 0; property.isList && index < items.size(); ++index)
        if (items[index].attributes.empty() && !property.as<TypedValue<ObjectId>>())
            property.emptyItems.push_back(static_cast<int>(index));
    const auto fill = [&](auto& content, const auto& read) {
        for (const Element& item : items)
            (property.isList ? content.values.emplace_back() : content.value) = read(item);
    };
    std::visit(Overloaded{[&](TypedValue<double>& content) {
                              fill(content,
                                   [&](const Element& item) { return fieldNumberOf(item, "value", losses); });
                          },
                          [&](TypedValue<Flag>& content) {
                              fill(content, [](const Element& item) { return Flag{item.flag("value")}; });
                          },
                          [&](TypedValue<Color>& content) { fill(content, colorOfItem); },
                          [&](TypedValue<ImagePath>& content) {
                              fill(content, [](const Element& item) { return item.path("value"); });
                          },
                          [&](TypedValue<Vec2>& content) {
                              fill(content, [&](const Element& item) {
                                  const Vec2 cell = item.pair("cx", "cy", {}, {-1e5, 1e5});
                                  return item.attributes.empty() ? Vec2{} : (cell + Vec2{0.5, 0.5}) * gridSize;
                              });
                          },
                          [&](TypedValue<ObjectId>& content) { fill(content, findObject); },
                          [&](auto& content) { fill(content, textOfItem); }},
               property.content);
}

} // namespace

LdtkFields::LdtkFields(const Element& definitions, Losses& losses) : losses_(losses) {
    for (const char* list : {"enums", "externalEnums"})
        for (const Element& source : definitions.all(list))
            for (const Element& value : source.all("values")) {
                enums_[source.text("identifier")].push_back(value.text("id"));
                value.markRead();
                if (value.child("tileRect"))
                    losses.add("enums were imported as choices, without the icons and colours of their values",
                               source);
            }
}

Property LdtkFields::emptyPropertyOf(const Element& field, const std::string& name) const {
    if (name.empty())
        field.fail("the field has no name");
    std::string type = field.text("__type");
    Property property{PropertyId(name), TypedValue<std::string>(), type.starts_with("Array<"), {}};
    if (property.isList)
        type = type.substr(type.find('<') + 1, type.rfind('>') - type.find('<') - 1);
    property.isInteger = type == "Int";
    if (type == "Int" || type == "Float")
        property.content = TypedValue<double>();
    else if (type == "Bool")
        property.content = TypedValue<Flag>();
    else if (type == "Color")
        property.content = TypedValue<Color>();
    else if (type == "FilePath")
        property.content = TypedValue<ImagePath>();
    else if (type == "Point")
        property.content = TypedValue<Vec2>();
    else if (type == "EntityRef")
        property.content = TypedValue<ObjectId>();
    else if (const auto options = enums_.find(type.substr(type.find('.') + 1));
             options != enums_.end() && type.find("Enum.") != std::string::npos)
        property.content = ChoiceValue{{}, {}, options->second};
    else if (type != "String" && type != "Multilines")
        losses_.add("a field of type " + inQuotes(type) + " was imported as text", field);
    return property;
}

Properties LdtkFields::declared(const Element& owner, std::string_view list) const {
    Properties properties;
    for (const Element& field : owner.all(list)) {
        Property property = emptyPropertyOf(field, field.text("identifier"));
        const std::vector<Element> defaults = itemsUnder(field.childOrEmpty("defaultOverride"), "params");
        // The default of a list field is the default for a new item, so it is not imported as the list's value.
        if (!property.isList && !property.as<TypedValue<Vec2>>())
            fillProperty(
                property, defaults, 0, [](const Element&) { return ObjectId(); }, losses_);
        if (!property.isList && defaults.empty() && field.flag("canBeNull") && lacksEmptyValue(property))
            property.emptyItems = {0};
        readFieldLimits(property, field, losses_);
        properties.append(property);
    }
    return properties;
}

Properties LdtkFields::valuesOf(const Element& owner, const Properties& declared, const LevelId& level,
                                double gridSize) const {
    Properties properties;
    for (const Element& field : owner.all("fieldInstances")) {
        Property property = emptyPropertyOf(field, field.text("__identifier"));
        TypedValue<std::string> elsewhere;
        const std::vector<Element> items = itemsUnder(field, "__value");
        fillProperty(
            property, items, gridSize,
            [&](const Element& item) {
                const auto found = entities_.find(item.text("entityIid"));
                if (found != entities_.end() && found->second.level == level)
                    return found->second.object;
                if (found != entities_.end())
                    elsewhere.values.push_back(found->second.level.text() + '/' + found->second.object.text());
                else if (item.has("entityIid"))
                    losses_.add("a reference to an entity that does not exist was cleared", field);
                return ObjectId();
            },
            losses_);
        if (items.empty() && !property.isList && lacksEmptyValue(property))
            property.emptyItems = {0};
        if (const Property* definition = declared.find(property.id))
            property.copyLimitsOf(*definition);
        properties.append(property);
        if (elsewhere.values.empty())
            continue;
        properties.append({PropertyId(property.id.text() + ".elsewhere"), elsewhere, true, {}});
        losses_.add("a reference into another level was imported as the text LEVEL/OBJECT, in a property named "
                    "NAME.elsewhere",
                    field);
    }
    return properties;
}

} // namespace diorama
