#include "model/io/project_writer.h"

#include "model/io/image_paths.h"
#include "model/io/inputs.h"
#include "model/io/rows.h"
#include "model/io/value_text.h"

namespace diorama {
namespace {

std::string blockText(const TileGrid& grid) {
    return rowsText(grid);
}
std::string blockText(const DrawnTiles& tiles) {
    return drawnTilesText(tiles);
}
std::string blockText(const Inputs& inputs) {
    return inputLines(inputs);
}

std::string blockText(const std::vector<ShortHash>& hashes) {
    constexpr std::size_t perLine = 20;
    std::string text;
    for (std::size_t index = 0; index < hashes.size(); ++index) {
        text += hexText(static_cast<std::uint16_t>(hashes[index]), 4);
        text += (index + 1) % perLine == 0 || index + 1 == hashes.size() ? '\n' : ' ';
    }
    return text;
}

/// Calls `visit(key, value)` for each field that should be written. The fields of a variant's alternative come
/// after the fields of the record that owns the variant.
template <class Struct, class Visitor>
void forEachWrittenField(const Struct& record, Visitor&& visit) {
    forEachField<Struct>([&]<class Value>(const Field<Struct, Value>& field) {
        static const Struct defaults{};
        const Value& value = record.*field.member;
        const Value& fallback = defaults.*field.member;
        const bool isAlwaysWritten = field.info.presence == Presence::WrittenIfItApplies
                                         ? field.applies(record)
                                         : field.info.presence != Presence::Optional;
        if (isAlwaysWritten || !(value == fallback))
            visit(field.info.key, value);
    });
    forEachField<Struct>([&]<class Value>(const Field<Struct, Value>& field) {
        if constexpr (isA<Value, std::variant>)
            std::visit([&](const auto& kind) { forEachWrittenField(kind, visit); }, record.*field.member);
    });
}

template <Record Struct>
bool fitsOneLine(const Struct& record) {
    bool fits = Schema<Struct>::layout != Layout::Block;
    if constexpr (Schema<Struct>::layout == Layout::Compact)
        forEachWrittenField(
            record, [&]<class Value>(std::string_view, const Value&) { fits = fits && !isA<Value, SharedList>; });
    return fits;
}

class ProjectWriter {
public:
    explicit ProjectWriter(const std::filesystem::path& folder) : folder_(folder) {}

    std::string write(const Project& project) && {
        writeBlock(project, 0, "");
        return std::move(text_);
    }

    template <Record Struct>
    std::vector<WrittenField> fieldsOf(const Struct& record) const {
        std::vector<WrittenField> fields;
        forEachWrittenField(record, [&](std::string_view key, const auto& member) {
            fields.push_back({std::string(key), this->lineText(member)});
        });
        for (const UnknownKey& unknown : record.source.unknown)
            fields.push_back({yamlString(unknown.key), unknown.yaml});
        return fields;
    }

private:
    /// Writes a record with one key on each line. `prefix` is written before the first key, in place of the
    /// indentation.
    template <Record Struct>
    void writeBlock(const Struct& record, std::size_t indent, std::string prefix) {
        const auto startKey = [&](std::string_view key) {
            text_.append(prefix).append(key).append(":");
            prefix.assign(indent, ' ');
        };
        forEachWrittenField(record, [&](std::string_view key, const auto& value) {
            if (std::is_same_v<Struct, Project> && indent > 0 && key == formatKey)
                return;
            startKey(key);
            this->writeAfterKey(value, indent + 2);
        });
        for (const UnknownKey& unknown : record.source.unknown) {
            startKey(yamlString(unknown.key));
            text_.append(" ").append(unknown.yaml).append("\n");
        }
    }

    template <class Value>
    void writeAfterKey(const Value& value, std::size_t indent) {
        const std::string margin(indent, ' ');
        if constexpr (requires { blockText(value); }) {
            text_ += " |\n";
            const std::string block = blockText(value);
            for (std::string_view lines = block; !lines.empty();)
                text_.append(margin).append(takeLine(lines)).append("\n");
        } else if constexpr (isA<Value, SharedList>) {
            text_ += '\n';
            for (const typename Value::value_type& item : value)
                writeItem(item, indent + 2, margin + "- ");
        } else if constexpr (std::is_same_v<Value, std::optional<Replay>> ||
                             std::is_same_v<Value, Shared<Project>>) {
            text_ += '\n';
            writeBlock(*value, indent, margin);
        } else {
            text_.append(" ").append(lineText(value)).append("\n");
        }
    }

    template <Record Struct>
    void writeItem(const Struct& record, std::size_t indent, const std::string& prefix) {
        if constexpr (Schema<Struct>::layout != Layout::Block) {
            if (fitsOneLine(record)) {
                text_.append(prefix).append(lineText(record)).append("\n");
                return;
            }
        }
        writeBlock(record, indent, prefix);
    }

    template <class Value>
    std::string lineText(const Value& value) const {
        if constexpr (std::is_same_v<Value, ImagePath>) {
            return yamlString(writtenImagePath(value, folder_));
        } else if constexpr (isA<Value, std::variant>) {
            return std::string(kindKey(value));
        } else if constexpr (isA<Value, std::optional>) {
            return lineText(*value);
        } else if constexpr (Record<Value>) {
            std::string entries;
            for (const auto& [key, yaml] : fieldsOf(value))
                entries.append(entries.empty() ? "" : ", ").append(key).append(": ").append(yaml);
            return '{' + entries + '}';
        } else if constexpr (isA<Value, std::vector> || isA<Value, SharedList>) {
            std::string items;
            for (const typename Value::value_type& item : value)
                items.append(items.empty() ? "" : ", ").append(lineText(item));
            return '[' + items + ']';
        } else {
            return valueText(value);
        }
    }

    const std::filesystem::path& folder_;
    std::string text_;
};

} // namespace

std::string projectText(const Project& project, const std::filesystem::path& folder) {
    return ProjectWriter(folder).write(project);
}

template <class Struct>
std::vector<WrittenField> writtenFields(const Struct& record, const std::filesystem::path& folder) {
    return ProjectWriter(folder).fieldsOf(record);
}

template std::vector<WrittenField> writtenFields(const Object&, const std::filesystem::path&);
template std::vector<WrittenField> writtenFields(const Property&, const std::filesystem::path&);

} // namespace diorama
