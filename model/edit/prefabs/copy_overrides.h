#pragma once

#include "model/project/place.h"
#include "model/project/project.h"

namespace diorama {

/// One way in which a copy differs from its prefab.
struct PrefabOverride {
    enum class Kind { Field, Property, DeletedObject, Tiles };

    Kind kind = Kind::Field;
    /// The object's id in the level. It is empty for tiles.
    ObjectId object{};
    /// A field's YAML key, a custom property's name, or a deleted object's name in the prefab.
    std::string key{};
    /// The label of a field or a custom property.
    std::string label{};
    /// The cells of the level in which any layer has another tile than the prefab.
    std::vector<Vec2i> cells{};

    bool operator==(const PrefabOverride&) const = default;
};

/// Returns a copy's overrides. There are none if the copy or its prefab does not exist.
std::vector<PrefabOverride> overridesOf(const Project& project, const PrefabCopyPlace& place);

/// Removes one of the overrides that `overridesOf` has returned.
void revertOverride(Project& project, const PrefabCopyPlace& place, const PrefabOverride& reverted);

} // namespace diorama
