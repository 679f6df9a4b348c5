#include "model/sim/scene/profiles.h"

#include "model/project/objects/object_parts.h"
#include "model/project/objects/plays_as.h"
#include "model/project/rules/rule_walk.h"
#include "model/sim/scene/rule_linker.h"

#include <set>

namespace diorama {
namespace {

const Health* healthOfPlayer(const Object& object) {
    return std::visit(
        []<class Kind>(const Kind& kind) -> const Health* {
            if constexpr (HasRole<Kind, ObjectRole::Player>)
                return &kind.health;
            else
                return nullptr;
        },
        object.body);
}

bool hasConditions(const Rig& rig) {
    return std::ranges::any_of(rig.transitions, [](const Transition& each) { return !each.condition.empty(); });
}

/// Returns whether anything in the level needs a profile. Most levels without rules do not, and are compiled and
/// played faster for it.
bool needsProfiles(const Scene& scene) {
    const auto entityNeeds = [](const EntityType& type) {
        return type.solid || type.falls || type.damage > 0 || type.health != Health() || !type.patrol.empty();
    };
    const auto agentNeeds = [](const AgentType& type) {
        return type.damage > 0 || type.isProjectile || type.isHurtByHazards || type.health != Health();
    };
    const auto objectNeeds = [](const SceneObject& entry) {
        const Health* health = isPlayer(*entry.object) ? healthOfPlayer(*entry.object) : nullptr;
        return entry.object->solid || (health && *health != Health());
    };
    const auto rigNeeds = [](const Rig& rig) { return affectsPlay(rig) || hasConditions(rig); };
    return std::ranges::any_of(scene.project.rigs, rigNeeds) ||
           std::ranges::any_of(scene.project.entityTypes, entityNeeds) ||
           std::ranges::any_of(scene.project.agentTypes, agentNeeds) ||
           std::ranges::any_of(scene.objects, objectNeeds) || !rulesUsedIn(scene.project, *scene.level).empty();
}

class ProfileBuilder {
public:
    explicit ProfileBuilder(Scene& scene) : scene_(scene), rules_(scene.rules), linker_(scene) {}

    void build() {
        const std::vector<TypeId> usedTypes = typesUsedIn(scene_.project, *scene_.level);
        const auto isUsed = [&](const Species& species) {
            return std::ranges::binary_search(usedTypes, TypeId(species.type->id.text()));
        };
        rules_.ofProject = linker_.link(scene_.project.rules, Hasher().text("project"));
        rules_.ofLevel = linker_.link(scene_.level->rules, Hasher().text("level"));
        for (std::size_t index = 0; index < scene_.level->layers.size(); ++index)
            addTileRules(index);
        for (Species& species : scene_.species) {
            Profile& profile = newProfile();
            addAgentType(profile, *species.type, isUsed(species));
            species.profile = &profile;
            rules_.wallsIncludeSolids = rules_.wallsIncludeSolids || (isUsed(species) && looksAtWalls(species));
        }
        for (SceneObject& entry : scene_.objects)
            entry.profile = profileFor(entry);
        linkTransitions();
        summariseRules();
        listEntities();
    }

private:
    static bool looksAtWalls(const Species& species) {
        return std::ranges::any_of(species.type->behaviors, [](const Behavior& behavior) {
            return behavior.needsSight || behavior.usesPathfinding || does<Steering::Avoid>(behavior);
        });
    }

    Profile& newProfile() { return scene_.profiles.emplace_back(); }

    void addRules(Profile& profile, const Rules& rules, std::string_view ownerKind, const std::string& ownerId) {
        for (const RuleIndex index : linker_.link(rules, Hasher().text(ownerKind).text(ownerId))) {
            profile.rules.push_back(index);
            profile.events.add(rules_.all[index].rule->when);
        }
    }

    void addTileRules(std::size_t layerIndex) {
        const Layer& layer = scene_.level->layers[layerIndex];
        const TileLayer* tiles = layer.as<TileLayer>();
        if (!tiles || layer.offset != Vec2{} || layer.parallax != Vec2{1, 1})
            return;
        RuledLayer ruled{layerIndex, nameKeyOf(layer.id.text())};
        for (std::size_t slot = 0; slot < tiles->tilesets.size(); ++slot)
            if (const Tileset* tileset = scene_.project.tilesets.find(tiles->tilesets[slot]))
                for (const Tile& tile : tileset->tiles)
                    if (!tile.rules.empty())
                        ruled.rules[{slot, tile.id}] = linker_.link(
                            tile.rules, Hasher().text("tile").text(tileset->id.text()).number(tile.id));
        if (!ruled.rules.empty())
            rules_.layers.push_back(std::move(ruled));
    }

    void addAgentType(Profile& profile, const AgentType& type, bool withRules) {
        profile.types.push_back(nameKeyOf(type.id.text()));
        profile.health = type.health;
        profile.damage = type.damage;
        profile.isProjectile = type.isProjectile;
        if (withRules)
            addRules(profile, type.rules, "agent type", type.id.text());
    }

    void addEntityType(Profile& profile, const EntityType& type, const Object& object) {
        profile.types.push_back(nameKeyOf(type.id.text()));
        if (type.health != Health() && !profile.isPlayer)
            profile.health = type.health;
        profile.damage = type.damage > 0 ? type.damage : profile.damage;
        profile.isSolid = profile.isSolid || (type.solid && canBeSolid(object));
        profile.falls = profile.falls || (type.falls && canBeSolid(object));
        addRules(profile, type.rules, "entity type", type.id.text());
    }

    void addFields(Profile& profile, const Properties& fields, const Object& object,
                   const PropertyId& patrol) const {
        for (const Property& field : fields) {
            const NameKey name = nameKeyOf(field.id.text());
            if (const TypedValue<double>* number = field.as<TypedValue<double>>(); number && !field.isList)
                profile.fields.push_back({name, number->value});
            if (const TypedValue<Flag>* flag = field.as<TypedValue<Flag>>(); flag && !field.isList)
                profile.fields.push_back({name, flag->value.on ? 1.0 : 0.0});
            if (field.as<TypedValue<ObjectId>>()) {
                Profile::Link& link = profile.links.emplace_back(Profile::Link{name});
                for (const ObjectId& id : field.items<ObjectId>())
                    if (const std::optional<EntityId> linked = linker_.objectNamed(id.text()))
                        link.objects.push_back(*linked);
            }
            if (field.id == patrol && object.as<Agent>() && !field.items<Vec2>().empty()) {
                profile.patrol = field.items<Vec2>();
                profile.patrol.insert(profile.patrol.begin(), object.at);
            }
        }
    }

    const Profile* profileFor(const SceneObject& entry) {
        const Object& object = *entry.object;
        const bool isPlain =
            object.rules.empty() && object.properties.empty() && !object.solid && !isPlayer(object);
        if (isPlain && object.entity.empty())
            return entry.species ? scene_.species[*entry.species].profile : &blankProfile();
        if (!isPlain || entry.species)
            return makeProfile(entry);
        const Profile*& shared = plainProfiles_[{object.entity, canBeSolid(object)}];
        if (!shared)
            shared = makeProfile(entry);
        return shared;
    }

    const Profile* makeProfile(const SceneObject& entry) {
        const Object& object = *entry.object;
        Profile& profile = newProfile();
        profile.isPlayer = isPlayer(object);
        profile.isSolid = object.solid && canBeSolid(object);
        if (profile.isPlayer)
            profile.health = *healthOfPlayer(object);
        if (entry.species)
            addAgentType(profile, *scene_.species[*entry.species].type, true);
        const std::vector<const EntityType*> chain = entityTypeChain(scene_.project, object.entity);
        for (auto type = chain.rbegin(); type != chain.rend(); ++type)
            addEntityType(profile, **type, object);
        addRules(profile, object.rules, "object", object.id.text());

        Properties fields = object.properties;
        for (const EntityType* type : chain)
            fields = withDefaults(fields, type);
        addFields(profile, fields, object, chain.empty() ? PropertyId() : chain.back()->patrol);
        return &profile;
    }

    void linkTransitions() {
        for (const Rig& rig : scene_.project.rigs) {
            if (!hasConditions(rig) || scene_.project.rigs.find(rig.id) != &rig)
                continue;
            for (const Transition& transition : rig.transitions)
                if (LinkedExpression& linked = rules_.transitionConditions[rig.id].emplace_back();
                    !linker_.linkExpression(transition.condition, linked))
                    linked.clear();
        }
    }

    void summariseRules() {
        std::set<NameKey> awaitedTypes;
        for (const SceneRule& entry : rules_.all) {
            const Rule& rule = *entry.rule;
            rules_.events.add(rule.when);
            if (runsOn<When::Action, When::Button>(rule))
                rules_.buttons = rules_.buttons.with(rule.when == When::Action ? Button::Action : rule.button);
            if (entry.by && isAboutContact(rule))
                awaitedTypes.insert(*entry.by);
            for (const RuleAction& action : rule.actions) {
                rules_.usesFacing = rules_.usesFacing ||
                                    (hasAim(action) && (action.aim == Aim::Facing || action.aim == Aim::Point));
            }
        }
        rules_.needsContacts = rules_.events.hasContact();
        for (Profile& profile : scene_.profiles) {
            profile.isAwaited =
                std::ranges::any_of(profile.types, [&](NameKey type) { return awaitedTypes.contains(type); });
            rules_.needsContacts = rules_.needsContacts || profile.damage > 0 || profile.isProjectile;
        }
    }

    void listEntities() {
        std::vector<BoxList::Entry> resting;
        std::vector<BoxList::Entry> solids;
        for (std::uint32_t index = 0; index < scene_.objects.size(); ++index) {
            SceneObject& entry = scene_.objects[index];
            const Profile& profile = *entry.profile;
            entry.bounds = touchBoundsOf(*entry.object);
            if (entry.isPrototype || (entry.object->as<Agent>() && !entry.species))
                continue;
            for (const Choice<When>& event : Choices<When>::all)
                if (profile.events.has(event.value))
                    rules_.listeners[static_cast<std::size_t>(event.value)].push_back(placedEntity(index));
            for (const NameKey type : std::set(profile.types.begin(), profile.types.end()))
                rules_.placedByType[type].push_back(placedEntity(index));
            if (profile.isSolid)
                solids.push_back({entry.bounds, index});
            if (hasHealthPoints(profile.health) && !profile.isPlayer && !entry.species)
                rules_.objectsWithHealth.push_back(placedEntity(index));
            if (profile.falls)
                rules_.fallers.push_back(placedEntity(index));
            if (profile.isPlayer || entry.species || entry.platformRoute || !profile.needsContacts())
                continue;
            if (profile.isAwaited)
                rules_.awaited.push_back(placedEntity(index));
            else
                resting.push_back({entry.bounds, index});
        }
        const auto keyOfPlaced = [&](EntityId entity) { return scene_.entry(entity).key; };
        for (std::vector<EntityId>& listeners : rules_.listeners)
            std::ranges::sort(listeners, {}, keyOfPlaced);
        for (auto& [type, entities] : rules_.placedByType)
            std::ranges::sort(entities, {}, keyOfPlaced);
        std::ranges::sort(rules_.fallers, {}, keyOfPlaced);
        rules_.restingTouchers = BoxList(std::move(resting));
        rules_.solids = BoxList(std::move(solids));
    }

    /// A shape that is turned, or that is not a box, counts as the upright box around it.
    static Box touchBoundsOf(const Object& object) {
        const Vec2 size = sizeOf(object) ? *sizeOf(object) : Vec2{};
        const double* angle = angleOfObject(object);
        if (!pointsOf(object) && (!angle || *angle == 0))
            return Box::at(object.at, size);
        std::vector<Vec2> points = sizeOf(object) || !pointsOf(object)
                                       ? std::vector<Vec2>{{}, {size.x, 0}, size, {0, size.y}}
                                       : *pointsOf(object);
        for (Vec2& point : points)
            point = frameOf(object).map(point);
        return Box::around(points);
    }

    Scene& scene_;
    SceneRules& rules_;
    RuleLinker linker_;
    /// The profiles of objects that add nothing to their entity type, by that type and by `canBeSolid`.
    std::map<std::pair<EntityTypeId, bool>, const Profile*> plainProfiles_;
};

} // namespace

SharedList<Object> prototypesFor(const Project& project, const Level& level) {
    std::set<TypeId> spawned;
    for (const Rule* rule : rulesUsedIn(project, level))
        for (const RuleAction& action : rule->actions)
            if (isAction<ActionKind::Spawn, ActionKind::Shoot>(action))
                spawned.insert(action.type);
    SharedList<Object> prototypes;
    for (const TypeId& id : spawned) {
        Object object;
        object.id = ObjectId(id.text());
        if (const AgentType* agent = project.agentTypes.find(AgentTypeId(id.text()))) {
            object.body = Agent{.type = agent->id, .velocity = {}};
            prototypes.append(object);
        } else if (const EntityType* entity = project.entityTypes.find(EntityTypeId(id.text()))) {
            object.body = RectangleShape{.size = entity->size};
            object.entity = entity->id;
            object = asPlayed(project, object);
            if (!object.as<Agent>() || project.agentTypes.find(object.as<Agent>()->type))
                prototypes.append(object);
        }
    }
    return prototypes;
}

void linkProfiles(Scene& scene) {
    scene.rules.isUsed = needsProfiles(scene);
    if (scene.rules.isUsed)
        ProfileBuilder(scene).build();
}

} // namespace diorama
