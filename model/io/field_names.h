#pragma once

#include "model/project/rules/rule_names.h"

#include <map>

namespace diorama {

/// The names of the fields that some entities have, by what the fields hold.
struct FieldNames {
    /// The fields that hold one number or one boolean.
    std::set<std::string> numbers{};
    std::set<std::string> links{};
    std::set<std::string> points{};
    std::set<std::string> all{};

    void add(const Properties& fields);
};

/// Returns an object's own fields, together with those of its entity type.
FieldNames fieldNamesOf(const Project& project, const Object& object);

/// Lists the fields that a project's entities can have.
class FieldIndex {
public:
    explicit FieldIndex(const Project& project);

    /// Returns the fields that any entity of an entity type or agent type has.
    const FieldNames& ofType(const std::string& type) const;
    const FieldNames& ofAnything() const { return anything_; }

private:
    void add(const std::vector<const EntityType*>& types, const Properties& fields);

    std::map<std::string, FieldNames> byType_;
    FieldNames anything_;
    FieldNames none_;
};

} // namespace diorama
