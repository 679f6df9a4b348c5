#pragma once

#include "model/core/text.h"
#include "model/project/project.h"

#include <string>
#include <vector>

namespace diorama {

/// One thing as it was, and as two people left it.
template <class Value>
struct Versions {
    Value base;
    Value ours;
    Value theirs;
};

enum class Side { Ours, Theirs };

/// The version of one side, and the other's.
template <class Value>
std::pair<Value&, Value&> sideAndOther(Versions<Value>& versions, Side side) {
    return {side == Side::Ours ? versions.ours : versions.theirs,
            side == Side::Ours ? versions.theirs : versions.ours};
}

/// Two changes that cannot both be kept.
struct Conflict {
    /// In our file; 0 if it has none for it.
    int line = 0;
    std::string message;
};

using Conflicts = std::vector<Conflict>;

/// Names a record in a conflict, as in `level "cave", layer "ground"`.
struct ConflictSite {
    std::string name;
    Source source;

    template <Record Struct>
    ConflictSite within(const Struct& record, const std::string& label) const {
        return {(name.empty() ? "" : name + ", ") + lowerCase(Schema<Struct>::title) + ' ' + label,
                record.source.line > 0 ? record.source : Source{source.line, {}, {}}};
    }

    Conflict conflict(std::string_view key, const std::string& cause) const {
        return {source.lineOf(key), (name.empty() ? "the project" : name) + ": " + cause};
    }
};

} // namespace diorama
