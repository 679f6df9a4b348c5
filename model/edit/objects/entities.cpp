#include "model/edit/objects/entities.h"

#include "model/edit/naming.h"
#include "model/edit/objects/objects.h"
#include "model/project/schema/walk.h"

namespace diorama {
namespace {

template <class Change>
void editInstances(Project& project, const EntityTypeId& type, Change change) {
    changeValuesIf<Object>(
        project, [&](const Object& object) { return object.entity == type; }, change);
}

} // namespace

EntityType newEntityType(const Project& project, const Level* level) {
    constexpr std::array<std::uint32_t, 5> colors{0x22a7c9, 0xf0912d, 0xe05fa8, 0x2fb67c, 0x9b6bea};
    EntityType type;
    type.id = freeId(project.entityTypes, "entity");
    type.color = {colors.at(project.entityTypes.size() % colors.size())};
    if (level)
        type.size = toVec2(level->tileSize);
    return type;
}

void updateFieldOverrides(Project& project, const EntityType& before) {
    const Properties fields = project.entityTypes.find(before.id)->properties;
    for (std::size_t index = 0; index < before.properties.size(); ++index) {
        const Property& old = before.properties[index];
        const Property* now = fields.find(old.id);
        if (now && now->hasTypeOf(old))
            continue;
        if (!now && fields.size() == before.properties.size())
            followRenamedFields(project, before.id, {{old.id, fields[index].id}});
        else
            editInstances(project, before.id, [&](Object& object) { object.properties.remove(old.id); });
    }
}

void removeEntityType(Project& project, const EntityTypeId& id) {
    const EntityType type = *project.entityTypes.find(id);
    editInstances(project, id, [&](Object& object) {
        object.entity = {};
        object.properties = withDefaults(object.properties, &type);
    });
    project.entityTypes.remove(id);
}

Properties overridesAmong(const Properties& shown, const Properties& own, const EntityType* type) {
    Properties overrides;
    const Properties before = withDefaults(own, type);
    for (Property property : shown) {
        const Property* declared = type ? type->properties.find(property.id) : nullptr;
        if (declared)
            property.copyLimitsOf(*declared);
        // An override that the user did not change is kept, even if the default now has the same value.
        const bool isKept = own.find(property.id) && *before.find(property.id) == property;
        if (declared && *declared == property && !isKept)
            continue;
        if (declared && declared->as<ChoiceValue>() && property.as<ChoiceValue>())
            property.as<ChoiceValue>()->options.clear();
        if (declared)
            property.copyLimitsOf({});
        overrides.append(property);
    }
    return overrides;
}

} // namespace diorama
