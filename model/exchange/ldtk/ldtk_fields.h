#pragma once

#include "model/exchange/import.h"

namespace diorama {

/// Where an entity ended up.
struct EntityPlace {
    LevelId level;
    ObjectId object;
};

/// Turns LDtk's fields into properties. Everything throws FileError.
class LdtkFields {
public:
    LdtkFields(const Element& definitions, Losses& losses);

    /// By iid. Fill it in before reading values.
    std::map<std::string, EntityPlace>& entities() { return entities_; }

    /// With their defaults.
    Properties declared(const Element& entityDefinition) const;
    /// Points become the middles of cells of `gridSize` pixels.
    Properties valuesOf(const Element& owner, const LevelId& level, double gridSize) const;

private:
    Property blankOf(const Element& field, const std::string& name) const;

    Losses& losses_;
    std::map<std::string, std::vector<std::string>> enums_;
    std::map<std::string, EntityPlace> entities_;
};

} // namespace diorama
