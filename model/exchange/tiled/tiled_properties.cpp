#include "model/exchange/tiled/tiled_properties.h"

#include "model/core/error.h"
#include "model/core/text.h"
#include "model/exchange/files.h"
#include "model/io/image_paths.h"
#include "model/io/project_reader.h"
#include "model/io/yaml_text.h"
#include "model/project/schema/walk.h"

namespace diorama {

namespace {

const std::string extraPrefix = "diorama.";
/// The prefix of an extra property that records the real type of a property whose value had to be written as text.
const std::string kindPrefix = "kind.";
/// The first character of an object reference that is not resolved yet. No id in a file can begin with this
/// character.
constexpr char numberMark = '\0';

std::string textOfProperty(const Element& property) {
    return property.text("value", property.children.empty() ? property.body : "");
}

Property plainProperty(const Element& source, const std::string& name, Losses& losses) {
    Property property{PropertyId(name), TypedValue<std::string>{textOfProperty(source), {}}, false, {}};
    const std::string type = source.text("type", "string");
    if (type == "int" || type == "float") {
        const double value = source.number("value", 0, {-1e300, 1e300});
        if (std::abs(value) <= limits::coordinate)
            property.content = TypedValue<double>{value, {}};
        else
            losses.add("a number beyond ±" + plainNumber(limits::coordinate) + " was imported as a text property",
                       source);
        property.isInteger = type == "int" && property.as<TypedValue<double>>();
    } else if (type == "bool") {
        property.content = TypedValue<Flag>{{source.flag("value")}, {}};
    } else if (type == "color") {
        property.content = TypedValue<Color>{source.color("value").value_or(Color{0, 0}), {}};
    } else if (type == "file") {
        property.content = TypedValue<ImagePath>{source.path("value"), {}};
    } else if (type == "object") {
        const int number = source.integer("value");
        property.content =
            TypedValue<ObjectId>{number == 0 ? ObjectId() : ObjectId(numberMark + std::to_string(number)), {}};
    } else if (type == "class") {
        property.content = TypedValue<std::string>{source.text("propertytype"), {}};
        losses.add("a class property was imported as text that holds the class name, plus a property NAME.MEMBER "
                   "for each member",
                   source);
    } else if (type != "string") {
        losses.add("a property of type " + inQuotes(type) + " was imported as text", source);
    }
    if (type != "class" && !source.text("propertytype").empty())
        losses.add("an enum property kept its value, but the name of its enum type was not imported", source);
    return property;
}

void putProperty(Properties& properties, const Property& property) {
    if (Property* earlier = properties.edit(property.id))
        *earlier = property;
    else
        properties.append(property);
}

void gatherProperties(ImportedProperties& into, const Element& holder, const std::string& prefix, Losses& losses) {
    for (const Element& source : holder.all("property")) {
        const std::string name = prefix + source.text("name");
        if (name.empty()) {
            losses.add("a property with no name was not imported", source);
            source.markRead();
        } else if (name.starts_with(extraPrefix)) {
            source.markRead();
            into.extras.byKey[name.substr(extraPrefix.size())] = &source;
        } else {
            putProperty(into.own, plainProperty(source, name, losses));
            gatherProperties(into, source, name + '.', losses);
        }
    }
}

/// Restores the real type of a property that `writeAsText` exported as text.
void restoreKind(Property& property, const Element& kind) {
    const std::filesystem::path folder = realFolderOf(QString::fromStdString(*kind.file));
    const std::string head = "id: " + yamlString(property.id.text()) + '\n' + textOfProperty(kind) + '\n';
    const std::string value = property.as<TypedValue<std::string>>()->value;
    try {
        const Property blank = parseRecord<Property>(head, folder);
        const bool isWord = blank.as<ChoiceValue>() && !blank.isList;
        property = parseRecord<Property>(
            head + (blank.isList ? "values: " : "value: ") + (isWord ? yamlString(value) : value), folder);
        property.source = {};
    } catch (const ParseError& error) {
        kind.fail("property " + inQuotes(property.id.text()) + ": " + error.what());
    }
}

} // namespace

const Element* Extras::find(const std::string& key) const {
    const auto found = byKey.find(key);
    return found == byKey.end() ? nullptr : found->second;
}

std::string Extras::text(const std::string& key) const {
    return find(key) ? textOfProperty(*find(key)) : std::string();
}

ImportedProperties readProperties(std::initializer_list<const Element*> holders, Losses& losses) {
    ImportedProperties read;
    for (const Element* holder : holders)
        if (holder)
            gatherProperties(read, *holder, {}, losses);
    for (std::size_t index = 0; index < read.own.size(); ++index)
        if (const Element* kind = read.extras.find(kindPrefix + read.own[index].id.text());
            kind && read.own[index].as<TypedValue<std::string>>())
            restoreKind(read.own.editAt(index), *kind);
    std::erase_if(read.extras.byKey, [](const auto& entry) { return entry.first.starts_with(kindPrefix); });
    return read;
}

std::string classOf(const Element& holder) {
    return holder.text("type", holder.text("class"));
}

ImportedProperties readPropertiesAndClass(const Element& holder, Losses& losses) {
    ImportedProperties read = readProperties({&holder}, losses);
    if (const std::string name = classOf(holder); !name.empty() && !read.own.find(PropertyId("class")))
        read.own.insert(0, {PropertyId("class"), TypedValue<std::string>{name, {}}, false, {}});
    else if (!name.empty())
        losses.add("a class was not imported, because its owner also has a property named \"class\"", holder);
    return read;
}

void resolveReferences(Project& project, const std::map<int, ObjectId>& byNumber, const Element& file,
                       Losses& losses) {
    changeValues<ObjectId>(project, [&](ObjectId& id) {
        if (!id.text().starts_with(numberMark))
            return;
        const auto found = byNumber.find(parseNumber<int>(id.text().substr(1)).value_or(0));
        if (found == byNumber.end())
            losses.add("a reference to object " + id.text().substr(1) +
                           " was cleared, because that object does not exist",
                       file);
        id = found == byNumber.end() ? ObjectId() : found->second;
    });
}

void PropertyWriter::write(Element& owner, const Properties& properties) const {
    for (const Property& property : properties) {
        if (property.isList || property.as<ChoiceValue>() || property.as<TypedValue<Vec2>>() ||
            property.isEmptyAt(0)) {
            writeAsText(owner, property);
            continue;
        }
        Element& out = owner.add("property").set("name", property.id.text());
        if (const TypedValue<double>* number = property.as<TypedValue<double>>())
            out.set("type", property.isInteger && number->value == std::floor(number->value) ? "int" : "float")
                .setNumber("value", number->value);
        else if (const TypedValue<Flag>* flag = property.as<TypedValue<Flag>>())
            out.set("type", "bool").setFlag("value", flag->value.on);
        else if (const TypedValue<Color>* color = property.as<TypedValue<Color>>())
            out.set("type", "color")
                .set("value", color->value == Color{0, 0}
                                  ? ""
                                  : '#' + hexText(color->value.alpha, 2) + hexText(color->value.rgb, 6));
        else if (const TypedValue<ImagePath>* file = property.as<TypedValue<ImagePath>>())
            out.set("type", "file")
                .set("value", file->value.empty() ? "" : writtenImagePath(file->value, folder_));
        else if (const TypedValue<ObjectId>* target = property.as<TypedValue<ObjectId>>())
            out.set("type", "object")
                .setNumber("value", numbers_.contains(target->value) ? numbers_.at(target->value) : 0);
        else
            out.set("type", "string").set("value", property.as<TypedValue<std::string>>()->value);
    }
}

void PropertyWriter::writeAsText(Element& owner, const Property& property) const {
    std::string value = property.isList ? "[]" : property.as<TypedValue<Vec2>>() ? "[0, 0]" : "";
    std::string kind;
    for (const auto& [key, yaml] : writtenFields(property, folder_))
        if (key == (property.isList ? "values" : "value"))
            value = yaml;
        else if (key != idKey && key != "value" && key != "values")
            kind.append(kind.empty() ? "" : "\n").append(key).append(": ").append(yaml);
    owner.add("property")
        .set("name", property.id.text())
        .set("type", "string")
        .set("value", property.as<ChoiceValue>() && !property.isList ? property.as<ChoiceValue>()->value : value);
    writeExtraText(owner, kindPrefix + property.id.text(), kind);
    losses_.add("property " + inQuotes(property.id.text()) +
                " was exported as text, because Tiled has no list, choice or point properties");
}

void PropertyWriter::writeWithClass(Element& owner, Properties properties, const std::string& attribute) const {
    if (const Property* name = properties.find(PropertyId("class"));
        name && !name->isList && name->as<TypedValue<std::string>>() &&
        !name->as<TypedValue<std::string>>()->value.empty()) {
        owner.set(attribute, name->as<TypedValue<std::string>>()->value);
        properties.remove(PropertyId("class"));
    }
    write(owner, properties);
}

void PropertyWriter::writeExtra(Element& owner, const WrittenField& field) {
    const bool isFlag = field.yaml == "true" || field.yaml == "false";
    const bool isNumber = parseNumber<double>(field.yaml) && std::isfinite(*parseNumber<double>(field.yaml));
    Element& out = owner.add("property")
                       .set("name", extraPrefix + field.key)
                       .set("type", isFlag     ? "bool"
                                    : isNumber ? "float"
                                               : "string");
    if (isNumber)
        out.setNumber("value", *parseNumber<double>(field.yaml));
    else
        out.set("value", field.yaml, isFlag ? Attribute::Kind::Flag : Attribute::Kind::Text);
}

void PropertyWriter::writeExtraText(Element& owner, const std::string& key, const std::string& text) {
    owner.add("property").set("name", extraPrefix + key).set("type", "string").set("value", text);
}

} // namespace diorama
