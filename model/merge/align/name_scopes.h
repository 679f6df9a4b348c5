#pragma once

#include "model/merge/align/match_records.h"
#include "model/merge/versions.h"

#include <unordered_map>

namespace diorama {

/// Maps each old name to its new name.
using Renames = std::unordered_map<std::string, std::string>;

/// Gives access to a list of records in which each name is unique, such as one level's objects or one rig's bones.
/// The same scope can be used with any version of a project.
class NameScope {
public:
    NameScope() = default;
    NameScope(const NameScope&) = delete;
    NameScope& operator=(const NameScope&) = delete;
    virtual ~NameScope() = default;

    /// Returns the text that names a record in a message, such as `level "cave", object "door"`.
    virtual std::string describe(std::string_view name) const = 0;
    /// Returns whether the records contain lists of other records, as levels and rigs do.
    virtual bool holdsContainers() const = 0;
    /// Returns whether both sides have the list's owner, such as the level, and either side changed the list.
    virtual bool needsMerging(const Versions<Project>& versions) const = 0;

    /// The result refers to the project's records, so a copy of the project must be kept unchanged while it is
    /// used.
    virtual std::vector<NamedRecord> recordsIn(const Project& project) const = 0;
    /// Both records must come from this scope's `recordsIn`.
    virtual bool areEqual(const NamedRecord& first, const NamedRecord& second) const = 0;

    virtual void rename(Project& project, const Renames& names) const = 0;
    /// Returns a project that holds only the shell of the record, inside the shells of its owners (see `shellOf`).
    virtual Project shellIn(const Project& project, const std::string& name) const = 0;
    /// Adds an unknown key to one of the project's records, so that it differs from all its other versions.
    virtual void markAsChanged(Project& project, const NamedRecord& record) const = 0;
};

/// Calls `visit` for each scope of the project. An owner's scope comes before the scopes inside it. `visit` may
/// rename things in the project.
void forEachNameScope(const Project& project, const std::function<void(const NameScope&)>& visit);

} // namespace diorama
