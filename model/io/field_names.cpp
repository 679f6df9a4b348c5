#include "model/io/field_names.h"

#include "model/project/objects/plays_as.h"

namespace diorama {

void FieldNames::add(const Properties& fields) {
    for (const Property& field : fields) {
        all.insert(field.id.text());
        if (!field.isList && (field.as<TypedValue<double>>() || field.as<TypedValue<Flag>>()))
            numbers.insert(field.id.text());
        if (field.as<TypedValue<ObjectId>>())
            links.insert(field.id.text());
        if (field.as<TypedValue<Vec2>>())
            points.insert(field.id.text());
    }
}

FieldNames fieldNamesOf(const Project& project, const Object& object) {
    FieldNames names;
    names.add(object.properties);
    for (const EntityType* type : entityTypeChain(project, object.entity))
        names.add(type->properties);
    return names;
}

FieldIndex::FieldIndex(const Project& project) {
    for (const EntityType& type : project.entityTypes) {
        const std::vector<const EntityType*> chain = entityTypeChain(project, type.id);
        for (const EntityType* member : chain)
            add(chain, member->properties);
    }
    for (const Level& level : project.levels)
        level.forEachObject([&](const Object& object) {
            if (object.properties.empty() && !object.as<Agent>())
                return;
            const std::vector<const EntityType*> chain = entityTypeChain(project, object.entity);
            add(chain, object.properties);
            if (const Agent* agent = object.as<Agent>()) {
                byType_[agent->type.text()].add(object.properties);
                for (const EntityType* member : chain)
                    byType_[agent->type.text()].add(member->properties);
            }
        });
}

const FieldNames& FieldIndex::ofType(const std::string& type) const {
    const auto found = byType_.find(type);
    return found == byType_.end() ? none_ : found->second;
}

void FieldIndex::add(const std::vector<const EntityType*>& types, const Properties& fields) {
    anything_.add(fields);
    for (const EntityType* type : types) {
        byType_[type->id.text()].add(fields);
        if (type->playsAs == PlaysAs::Agent)
            byType_[type->agentType.text()].add(fields);
    }
}

} // namespace diorama
