#pragma once

#include "model/project/schema/features.h"

#include <functional>

namespace diorama {

/// What rename detection needs to know about one record of a list. A record is a named thing such as a level, an
/// object or a bone.
struct NamedRecord {
    std::string_view name;
    /// The record's type, such as the kind of object or layer. A rename never changes the type.
    std::string_view type{};
    /// Whether the record is the last in its list, which is where new records are added.
    bool isLast = false;
    /// The index of the record's list. This matters when names are unique across several lists, as object names
    /// are across layers.
    std::size_t list = 0;
    /// The position, if the record is an object.
    std::optional<Vec2> at{};
    /// Whether a record that has kept its name is the same record, whatever it now holds.
    bool isKnownByName = false;
    /// The record itself. Only its `NameScope` knows its type.
    const void* address = nullptr;
    Features (*featuresAt)(const void* address) = nullptr;

    /// Computes the record's `Features`, which measure how similar two records are. The record's name is not
    /// included. The work is slow, so it is done only when needed.
    Features features() const { return featuresAt(address); }
};

/// Returns a value from 0, for no features in common, to 1, for identical features.
double similarity(const Features& first, const Features& second);

/// The input for `matchRecords`: one list as it is in the base (the common ancestor in a merge), and as it is in
/// one side (a version that was edited from the base).
struct RecordLists {
    const std::vector<NamedRecord>& base;
    const std::vector<NamedRecord>& side;
    /// Returns whether a record of the base equals a record of the side, given their indices.
    std::function<bool(std::size_t, std::size_t)> areEqual;
    /// Whether the records are levels, rigs or similar, which have enough content to be recognised by content
    /// alone.
    bool areContainers = false;
};

/// Returns, for each record in `lists.base`, the index of the same record in `lists.side`, or nothing if the side
/// deleted it. A file does not say what was renamed, so records are matched by content and by position in the
/// list. A record with no clear match counts as deleted. Names must be unique within a list.
std::vector<std::optional<std::size_t>> matchRecords(const RecordLists& lists);

} // namespace diorama
