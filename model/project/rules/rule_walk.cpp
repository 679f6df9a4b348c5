#include "model/project/rules/rule_walk.h"

#include "model/core/overloaded.h"
#include "model/project/schema/walk.h"

#include <set>

namespace diorama {
namespace {

/// Collects the rules and types of one level. Each can lead to more of the other.
class LevelContents {
public:
    LevelContents(const Project& project, const Level& level) : project_(project) {
        addRules(project.rules);
        addRules(level.rules);
        std::set<TilesetId> tilesets;
        for (const Layer& layer : level.layers)
            if (const TileLayer* tiles = layer.as<TileLayer>())
                tilesets.insert(tiles->tilesets.begin(), tiles->tilesets.end());
        for (const Tileset& tileset : project.tilesets)
            if (tilesets.contains(tileset.id))
                for (const Tile& tile : tileset.tiles)
                    addRules(tile.rules);
        level.forEachObject([&](const Object& object) { addObject(object); });
    }

    const std::vector<const Rule*>& rules() const { return rules_; }
    std::vector<TypeId> types() const { return {types_.begin(), types_.end()}; }

private:
    void addObject(const Object& object) {
        addRules(object.rules);
        addType(object.entity.text());
        if (const Agent* agent = object.as<Agent>())
            addType(agent->type.text());
        if (const Area* area = object.as<Area>())
            forEachValue<AgentTypeId>(*area, [&](const AgentTypeId& type) { addType(type.text()); });
    }

    void addRules(const Rules& rules) {
        for (const Rule& rule : rules) {
            if (!rule.enabled)
                continue;
            rules_.push_back(&rule);
            for (const RuleAction& action : rule.actions)
                if (isAction<ActionKind::Spawn, ActionKind::Shoot>(action))
                    addType(action.type.text());
        }
    }

    void addType(const std::string& name) {
        if (name.empty() || !types_.emplace(name).second)
            return;
        if (const AgentType* type = project_.agentTypes.find(AgentTypeId(name)))
            addRules(type->rules);
        if (const EntityType* type = project_.entityTypes.find(EntityTypeId(name))) {
            addRules(type->rules);
            if (type->playsAs == PlaysAs::Agent)
                addType(type->agentType.text());
            if (type->playsAs == PlaysAs::EntityType)
                addType(type->like.text());
        }
    }

    const Project& project_;
    std::vector<const Rule*> rules_;
    std::set<TypeId> types_;
};

template <class Owner>
const Rules* rulesOfRecord(const Owner* owner) {
    return owner ? &owner->rules : nullptr;
}

} // namespace

void forEachRuleList(const Project& project, const std::function<void(const Place&, const Rules&)>& visit) {
    if (!project.rules.empty())
        visit(ProjectPlace(), project.rules);
    for (const Tileset& tileset : project.tilesets)
        for (const Tile& tile : tileset.tiles)
            if (!tile.rules.empty())
                visit(TilePlace{tileset.id, tile.id}, tile.rules);
    for (const EntityType& type : project.entityTypes)
        if (!type.rules.empty())
            visit(type.id, type.rules);
    for (const AgentType& type : project.agentTypes)
        if (!type.rules.empty())
            visit(type.id, type.rules);
    for (const Level& level : project.levels) {
        if (!level.rules.empty())
            visit(level.id, level.rules);
        level.forEachObject([&](const Object& object) {
            if (!object.rules.empty())
                visit(ObjectsPlace{level.id, {object.id}}, object.rules);
        });
    }
}

std::optional<RuleAddress> ruleAddressOf(const Project& project, std::uint32_t number) {
    std::optional<RuleAddress> address;
    std::size_t first = 0;
    forEachRuleList(project, [&](const Place& owner, const Rules& rules) {
        if (number >= first && number < first + rules.size())
            address = {owner, number - first};
        first += rules.size();
    });
    return address;
}

const Rules* rulesAt(const Project& project, const Place& owner) {
    return std::visit(
        Overloaded{[&](const ProjectPlace&) { return &project.rules; },
                   [&](const LevelId& id) { return rulesOfRecord(project.levels.find(id)); },
                   [&](const EntityTypeId& id) { return rulesOfRecord(project.entityTypes.find(id)); },
                   [&](const AgentTypeId& id) { return rulesOfRecord(project.agentTypes.find(id)); },
                   [&](const TilePlace& place) {
                       const Tileset* tileset = project.tilesets.find(place.tileset);
                       return rulesOfRecord(tileset ? tileset->tiles.find(place.tile) : nullptr);
                   },
                   [&](const ObjectsPlace& place) {
                       const Level* level = place.objects.empty() ? nullptr : project.levels.find(place.level);
                       return rulesOfRecord(level ? level->findObject(place.objects.front()) : nullptr);
                   },
                   [](const auto&) -> const Rules* { return nullptr; }},
        owner);
}

std::vector<const Rule*> rulesUsedIn(const Project& project, const Level& level) {
    return LevelContents(project, level).rules();
}

std::vector<TypeId> typesUsedIn(const Project& project, const Level& level) {
    return LevelContents(project, level).types();
}

} // namespace diorama
