#include "model/exchange/ldtk/ldtk_fields.h"

#include "model/core/overloaded.h"
#include "model/core/text.h"

namespace diorama {

namespace {

/// One element for each value under that key, however the JSON spells it.
std::vector<Element> itemsUnder(const Element& owner, const std::string& key) {
    const Element::List children = owner.all(key);
    std::vector<Element> items(children.begin(), children.end());
    const Element blank{.tag = key, .file = owner.file, .line = owner.line};
    if (const Attribute* plain = owner.find(key); plain && plain->kind == Attribute::Kind::Numbers)
        for (const double number : owner.numbers(key))
            items.emplace_back(blank).setNumber("value", number);
    else if (plain)
        items.emplace_back(blank).set("value", plain->text, plain->kind);
    return items;
}

std::string textOfItem(const Element& item) {
    if (!item.has("tilesetUid"))
        return item.text("value");
    return item.text("x") + ' ' + item.text("y") + ' ' + item.text("w") + ' ' + item.text("h");
}

/// A default is a number, and a value is text.
Color colorOfItem(const Element& item) {
    const Attribute* value = item.find("value");
    return value && value->kind == Attribute::Kind::Number
               ? Color{static_cast<std::uint32_t>(item.whole("value", 0, {0, 0xffffff}))}
               : item.color("value").value_or(Color());
}

void fillProperty(Property& property, const std::vector<Element>& items, double gridSize,
                  const std::function<ObjectId(const Element&)>& findObject) {
    const auto fill = [&](auto& content, const auto& read) {
        for (const Element& item : items)
            (property.isList ? content.values.emplace_back() : content.value) = read(item);
    };
    std::visit(Overloaded{[&](Typed<double>& content) {
                              fill(content, [](const Element& item) { return item.number("value"); });
                          },
                          [&](Typed<Flag>& content) {
                              fill(content, [](const Element& item) { return Flag{item.flag("value")}; });
                          },
                          [&](Typed<Color>& content) { fill(content, colorOfItem); },
                          [&](Typed<ImagePath>& content) {
                              fill(content, [](const Element& item) { return item.path("value"); });
                          },
                          [&](Typed<Vec2>& content) {
                              fill(content, [&](const Element& item) {
                                  return (item.pair("cx", "cy", {}, {-1e5, 1e5}) + Vec2{0.5, 0.5}) * gridSize;
                              });
                          },
                          [&](Typed<ObjectId>& content) { fill(content, findObject); },
                          [&](auto& content) { fill(content, textOfItem); }},
               property.content);
}

} // namespace

LdtkFields::LdtkFields(const Element& definitions, Losses& losses) : losses_(losses) {
    for (const char* list : {"enums", "externalEnums"})
        for (const Element& source : definitions.all(list))
            for (const Element& value : source.all("values")) {
                enums_[source.text("identifier")].push_back(value.text("id"));
                if (value.child("tileRect"))
                    losses.add("enums become choices, without their values' icons and colours", source);
            }
}

Property LdtkFields::blankOf(const Element& field, const std::string& name) const {
    if (name.empty())
        field.fail("the field has no name");
    std::string type = field.text("__type");
    Property property{PropertyId(name), Typed<std::string>(), type.starts_with("Array<"), {}};
    if (property.isList)
        type = type.substr(type.find('<') + 1, type.rfind('>') - type.find('<') - 1);
    property.isWhole = type == "Int";
    if (type == "Int" || type == "Float")
        property.content = Typed<double>();
    else if (type == "Bool")
        property.content = Typed<Flag>();
    else if (type == "Color")
        property.content = Typed<Color>();
    else if (type == "FilePath")
        property.content = Typed<ImagePath>();
    else if (type == "Point")
        property.content = Typed<Vec2>();
    else if (type == "EntityRef")
        property.content = Typed<ObjectId>();
    else if (const auto options = enums_.find(type.substr(type.find('.') + 1));
             options != enums_.end() && type.find("Enum.") != std::string::npos)
        property.content = OneOf{{}, {}, options->second};
    else if (type != "String" && type != "Multilines")
        losses_.add("a field of type " + inQuotes(type) + " becomes text", field);
    return property;
}

Properties LdtkFields::declared(const Element& entityDefinition) const {
    Properties properties;
    for (const Element& field : entityDefinition.all("fieldDefs")) {
        Property property = blankOf(field, field.text("identifier"));
        // A list's default is that of a new item.
        if (!property.isList && !property.as<Typed<Vec2>>())
            fillProperty(property, itemsUnder(field.part("defaultOverride"), "params"), 0,
                         [](const Element&) { return ObjectId(); });
        if (field.has("min") || field.has("max") || field.has("regex"))
            losses_.add("the limits on fields' values are left out", field);
        properties.append(property);
    }
    return properties;
}

Properties LdtkFields::valuesOf(const Element& owner, const LevelId& level, double gridSize) const {
    Properties properties;
    for (const Element& field : owner.all("fieldInstances")) {
        Property property = blankOf(field, field.text("__identifier"));
        Typed<std::string> elsewhere;
        const std::vector<Element> items = itemsUnder(field, "__value");
        fillProperty(property, items, gridSize, [&](const Element& item) {
            const auto found = entities_.find(item.text("entityIid"));
            if (found != entities_.end() && found->second.level == level)
                return found->second.object;
            if (found != entities_.end())
                elsewhere.values.push_back(found->second.level.text() + '/' + found->second.object.text());
            else if (item.has("entityIid"))
                losses_.add("a reference to an entity that does not exist is emptied", field);
            return ObjectId();
        });
        if (items.empty() && !property.isList && (property.as<Typed<double>>() || property.as<Typed<Vec2>>()))
            losses_.add("a number or point that is null becomes 0", field);
        properties.append(property);
        if (elsewhere.values.empty())
            continue;
        properties.append({PropertyId(property.id.text() + ".elsewhere"), elsewhere, true, {}});
        losses_.add("a reference into another level becomes the text LEVEL/OBJECT, in a property NAME.elsewhere",
                    field);
    }
    return properties;
}

} // namespace diorama
