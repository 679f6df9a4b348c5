#include "model/replay/rule_names.h"

#include "model/core/text.h"

namespace diorama {

std::string ruleOwnerText(const Place& owner) {
    if (const auto* level = std::get_if<LevelId>(&owner))
        return "level " + inQuotes(level->text());
    if (const auto* type = std::get_if<EntityTypeId>(&owner))
        return "entity type " + inQuotes(type->text());
    if (const auto* type = std::get_if<AgentTypeId>(&owner))
        return "agent type " + inQuotes(type->text());
    if (const auto* tile = std::get_if<TilePlace>(&owner))
        return "tile " + std::to_string(tile->tile) + " of " + inQuotes(tile->tileset.text());
    if (const auto* objects = std::get_if<ObjectsPlace>(&owner); objects && !objects->objects.empty())
        return "object " + inQuotes(objects->objects.front().text());
    return "the project";
}

std::string faultyRuleText(const World& world) {
    const std::optional<RuleAddress> address = ruleAddressOf(world.scene().project, world.fault().value().rule);
    return address ? "Rule " + std::to_string(address->index + 1) + " of " + ruleOwnerText(address->owner)
                   : "A rule";
}

} // namespace diorama
