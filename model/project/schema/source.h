#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace diorama {

/// A YAML key that this version of Diorama does not know. It is kept so that saving does not lose it.
struct UnknownKey {
    std::string key;
    /// The key's value, as one line of YAML.
    std::string yaml;

    bool operator==(const UnknownKey&) const = default;
};

/// Remembers what the file said about one record (a YAML map, such as an object), apart from its fields. The line
/// numbers are for messages, and the unknown keys are written again on saving. Comparisons ignore the line
/// numbers.
struct Source {
    // Every record has a `Source`, so these are compiled once, in compiled_once.cpp.
    Source() = default;
    Source(const Source& other);
    Source(Source&& other) noexcept;
    Source& operator=(const Source& other);
    Source& operator=(Source&& other) noexcept;
    ~Source();

    /// The line on which the record starts, or 0 for a record that was created in the editor.
    int line = 0;
    /// The line number of each YAML key that is not on the record's first line.
    std::vector<std::pair<std::string, int>> keyLines;
    std::vector<UnknownKey> unknown;

    int lineOf(std::string_view key) const {
        for (const auto& [name, keyLine] : keyLines)
            if (name == key)
                return keyLine;
        return line;
    }

    bool operator==(const Source& other) const { return unknown == other.unknown; }
};

} // namespace diorama
