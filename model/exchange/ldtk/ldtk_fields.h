#pragma once

#include "model/exchange/import.h"

namespace diorama {

/// The level and the object that an LDtk entity became.
struct EntityLocation {
    LevelId level;
    ObjectId object;
};

/// Converts LDtk's fields into properties. Any function may throw FileError.
class LdtkFields {
public:
    LdtkFields(const Element& definitions, Losses& losses);

    /// Returns the location of each entity, keyed by its LDtk iid. The caller must fill in this map before reading
    /// any values.
    std::map<std::string, EntityLocation>& entities() { return entities_; }

    /// Returns the properties that a list of field definitions declares, with their default values and limits.
    Properties declared(const Element& owner, std::string_view list) const;
    /// Returns the field values of a level or entity as properties, with the limits of `declared`. A point becomes
    /// the centre of its cell, where a cell is `gridSize` pixels wide.
    Properties valuesOf(const Element& owner, const Properties& declared, const LevelId& level,
                        double gridSize) const;

private:
    Property emptyPropertyOf(const Element& field, const std::string& name) const;

    Losses& losses_;
    std::map<std::string, std::vector<std::string>> enums_;
    std::map<std::string, EntityLocation> entities_;
};

} // namespace diorama
