#include "model/io/project_reader.h"

#include "model/core/error.h"
#include "model/io/choice_text.h"
#include "model/io/image_paths.h"
#include "model/io/rows.h"
#include "model/io/size_limits.h"
#include "model/io/value_reader.h"
#include "model/io/yaml_text.h"

namespace diorama {
namespace {

/// The entries of a YAML map that no field has read yet.
class UnreadEntries {
public:
    explicit UnreadEntries(const YamlNode& map) : entries_(map.entries()), line_(map.line()) {}

    int line() const { return line_; }
    const std::vector<YamlEntry>& rest() const { return entries_; }

    std::optional<YamlEntry> take(std::string_view key) {
        const auto found =
            std::ranges::find(entries_, key, [](const YamlEntry& entry) { return entry.key.text(); });
        if (found == entries_.end())
            return std::nullopt;
        const YamlEntry entry = *found;
        entries_.erase(found);
        return entry;
    }

private:
    std::vector<YamlEntry> entries_;
    int line_;
};

template <class Value>
constexpr bool isText = isA<Value, Id> || std::is_same_v<Value, std::string> || std::is_same_v<Value, Expression>;

template <class Struct>
constexpr bool holdsOwnRows = std::is_same_v<Struct, Stamp> || std::is_same_v<Struct, CellPatch>;

template <class Struct>
constexpr bool givesSizeToRows =
    std::is_same_v<Struct, Level> || std::is_same_v<Struct, Prefab> || std::is_same_v<Struct, PrefabCopy>;

class ProjectReader {
public:
    explicit ProjectReader(const std::filesystem::path& folder) : folder_(folder) {}

    template <Record Struct>
    void readRecord(const YamlNode& map, Struct& record) {
        UnreadEntries entries(map);
        record.source.line = map.line();
        readFields(entries, record, record.source);
        for (const YamlEntry& entry : entries.rest()) {
            if (entry.value.kind() == YamlTree::Kind::Null && parseNumber<double>(entry.key.text()))
                throw ParseError(entry.key.line(),
                                 "unexpected " + inQuotes(entry.key.text()) +
                                     " after a comma; write numbers with a decimal point, like 1.5");
            noteLine(entry, record.source);
            record.source.unknown.push_back({std::string(entry.key.text()), yamlLine(entry.value)});
        }
    }

private:
    static void noteLine(const YamlEntry& entry, Source& source) {
        if (entry.key.line() != source.line)
            source.keyLines.emplace_back(entry.key.text(), entry.key.line());
    }

    template <class Struct>
    void readFields(UnreadEntries& entries, Struct& record, Source& source) {
        forEachField<Struct>([&]<class Value>(const Field<Struct, Value>& field) {
            const std::optional<YamlEntry> entry = entries.take(field.info.key);
            if (entry)
                noteLine(*entry, source);
            if (!entry || isLeftOut<Value>(*entry)) {
                // Only the outermost project has a format key, and `checkFormat` has already checked that key.
                if (field.info.presence == Presence::Required && !std::is_same_v<Struct, Project>)
                    throw ParseError(entries.line(), "this " + lowerCase(Schema<Struct>::title) + " has no `" +
                                                         std::string(field.info.key) + '`');
                return;
            }
            // These values are already read when they are needed: the field tables list a level's size before its
            // layers, a layer's tilesets before its rows, and a track's property before its keys.
            if constexpr (givesSizeToRows<Struct> || holdsOwnRows<Struct>)
                rowsShape_.size = record.size;
            if constexpr (std::is_same_v<Struct, TileLayer> || std::is_same_v<Struct, PrefabLayerLink> ||
                          holdsOwnRows<Struct>)
                rowsShape_.tilesets = record.tilesets.size();

            if constexpr (std::is_same_v<Struct, Track>)
                keyedProperty_ = record.property;
            Value& value = record.*field.member;
            readValue(entry->value, field.info, value);
            if constexpr (isA<Value, std::variant>)
                std::visit([this, &entries, &source](auto& kind) { this->readFields(entries, kind, source); },
                           value);
        });
    }

    template <class Value>
    static bool isLeftOut(const YamlEntry& entry) {
        if (entry.value.kind() != YamlTree::Kind::Null)
            return false;
        if ((std::is_same_v<Value, Color> || std::is_same_v<Value, std::optional<Color>>)&&entry.value.text()
                .empty())
            throw ParseError(entry.key.line(),
                             '`' + std::string(entry.key.text()) +
                                 R"(` is empty; a colour needs quotes, like "#ff8000", since # starts a comment)");
        return !isText<Value> || entry.value.text().empty();
    }

    template <class Value>
    void readValue(const YamlNode& node, const FieldInfo& info, Value& value) {
        const ValueReader reader(node, info);
        if constexpr (requires { reader.read(value); }) {
            reader.read(value);
        } else if constexpr (isA<Value, Id>) {
            value = Value(std::string(reader.text("a name")));
            if (value.empty() && info.presence == Presence::Required)
                reader.reject("a name");
        } else if constexpr (std::is_same_v<Value, ImagePath>) {
            value = resolveImagePath(reader.text("a path"), folder_);
        } else if constexpr (std::is_same_v<Value, TileGrid>) {
            value = parseRows(reader.lines(), rowsShape_, node.textLine());
        } else if constexpr (HasChoices<Value>) {
            const std::optional<Value> choice = parseChoice<Value>(reader.text("a word"));
            if (!choice)
                reader.reject(choicesText<Value>());
            value = *choice;
        } else if constexpr (isA<Value, std::variant>) {
            readKind(reader, value);
        } else if constexpr (isA<Value, std::optional>) {
            readValue(node, info, value.emplace());
        } else if constexpr (std::is_same_v<Value, Shared<Project>>) {
            readValue(node, info, value.edit());
        } else if constexpr (Record<Value>) {
            // `health: 3` is short for `health: {points: 3}`.
            if constexpr (std::is_same_v<Value, Health>)
                if (node.isScalar())
                    return ValueReader(node, fieldOf(&Health::points).info).read(value.points);
            if (node.kind() != YamlTree::Kind::Map)
                reader.reject("a map of keys and values");
            readRecord(node, value);
        } else {
            readList(reader, info, value);
            checkList(reader, value);
        }
    }

    template <class Variant>
    static void readKind(const ValueReader& reader, Variant& value) {
        const std::string key = lowerCase(reader.text("a word"));
        forEachAlternative(std::type_identity<Variant>(), [&]<class Kind>(const Kind& kind) {
            if (Schema<Kind>::key == key)
                value = kind;
        });
        if (kindKey(value) != key)
            reader.reject(kindsText<Variant>());
    }

    template <class List>
    void readList(const ValueReader& reader, const FieldInfo& info, List& list) {
        for (const YamlNode& node : reader.items()) {
            typename List::value_type item{};
            if constexpr (std::is_same_v<List, std::vector<Key>>)
                item.value = blankValue(keyedProperty_);
            readValue(node, info, item);
            if constexpr (isA<List, SharedList>)
                list.append(std::move(item));
            else
                list.push_back(std::move(item));
        }
    }

    template <class List>
    static void checkList(const ValueReader& reader, List& list) {
        using Item = typename List::value_type;
        if constexpr (std::is_same_v<Item, Key>) {
            std::ranges::stable_sort(list, {}, &Key::tick);
        } else if constexpr (std::is_same_v<Item, LiveEdit>) {
            if (!std::ranges::is_sorted(list, {}, &LiveEdit::tick))
                reader.reject("sorted by tick");
        } else if constexpr (std::is_same_v<Item, std::vector<Vec2>>) {
            std::size_t points = 0;
            for (const std::vector<Vec2>& ring : list)
                points += std::max<std::size_t>(ring.size(), 1);
            if (points > limits::polygonPoints)
                reader.reject("within the limit of " + std::to_string(limits::polygonPoints) + " points in total");
        } else if constexpr (std::is_same_v<Item, Vec2> || std::is_same_v<Item, TilesetId>) {
            const std::size_t maxSize =
                std::is_same_v<Item, Vec2> ? limits::polygonPoints : limits::tilesetsPerLayer;
            if (list.size() > maxSize)
                reader.reject("no longer than the limit of " + std::to_string(maxSize));
        }
    }

    const std::filesystem::path& folder_;
    RowsShape rowsShape_;
    AnimatedProperty keyedProperty_ = AnimatedProperty::Angle;
};

void checkFormat(const YamlNode& root) {
    const std::optional<YamlEntry> entry =
        root.kind() == YamlTree::Kind::Map ? UnreadEntries(root).take(formatKey) : std::nullopt;
    if (!entry || entry->value.kind() == YamlTree::Kind::Null)
        throw ParseError(root.line(), "not a Diorama project: the key `diorama: 1` is missing");
    if (parseNumber<double>(entry->value.text()).value_or(0) > formatVersion)
        throw ParseError(entry->key.line(), "format version " + std::string(entry->value.text()) +
                                                " needs a newer Diorama; this one reads version " +
                                                std::to_string(formatVersion));
}

} // namespace

Project parseProject(std::string_view yaml, const std::filesystem::path& folder) {
    checkRecordCount(yaml);
    const YamlTree tree(yaml);
    checkFormat(tree.root());
    checkPaintedArea(tree.root());
    Project project;
    ProjectReader(folder).readRecord(tree.root(), project);
    return project;
}

template <class Struct>
Struct parseRecord(std::string_view yaml, const std::filesystem::path& folder) {
    const YamlTree tree(yaml);
    if (tree.root().kind() != YamlTree::Kind::Map)
        throw ParseError(tree.root().line(), "the text must be a map of keys and values");
    Struct record;
    ProjectReader(folder).readRecord(tree.root(), record);
    return record;
}

template Object parseRecord(std::string_view, const std::filesystem::path&);
template Property parseRecord(std::string_view, const std::filesystem::path&);

} // namespace diorama
