#include "model/edit/objects/wires.h"

#include "model/edit/objects/ready_made.h"
#include "model/project/objects/object_parts.h"
#include "model/project/objects/plays_as.h"

#include <algorithm>
#include <map>
#include <string>

namespace diorama {

namespace {

using LinkValue = TypedValue<ObjectId>;

Properties linkFieldsOf(const Project& project, const Object& object) {
    Properties fields = object.properties;
    for (const EntityType* type : entityTypeChain(project, object.entity))
        fields = withDefaults(fields, type);
    return fields.filtered([](const Property& field) { return field.as<LinkValue>() != nullptr; });
}

Rules rulesOfEntityType(const Project& project, const EntityTypeId& id) {
    Rules rules;
    for (const EntityType* type : entityTypeChain(project, id))
        rules.appendAll(type->rules);
    return rules;
}

Rules rulesThatRunFor(const Project& project, const Object& object) {
    Rules rules = rulesOfEntityType(project, object.entity);
    if (const Object played = asPlayed(project, object); played.as<Agent>())
        if (const AgentType* type = project.agentTypes.find(played.as<Agent>()->type))
            rules.appendAll(type->rules);
    rules.appendAll(object.rules);
    return rules;
}

std::vector<ObjectId> objectsNamedBy(const RuleAction& action) {
    std::vector<ObjectId> named;
    if (hasRuleTarget(action) && !action.object.empty())
        named.push_back(action.object);
    if (hasPlace(action) && !action.place.object.empty())
        named.push_back(action.place.object);
    return named;
}

std::vector<ObjectId> objectsNamedBy(const Rules& rules) {
    std::vector<ObjectId> named;
    for (const Rule& rule : rules)
        for (const RuleAction& action : rule.actions)
            for (const ObjectId& id : objectsNamedBy(action))
                named.push_back(id);
    return named;
}

std::vector<SignalId> signalsHeardBy(const Project& project, const Object& object) {
    std::vector<SignalId> signalIds;
    for (const Rule& rule : rulesThatRunFor(project, object))
        if (rule.when == When::Signal)
            signalIds.push_back(rule.signal);
    return signalIds;
}

/// Returns whether the source's rules use the field only to send signals that the target does not listen for.
bool ignoresLink(const Project& project, const Object& source, const PropertyId& field, const Object& target) {
    const std::vector<SignalId> heard = signalsHeardBy(project, target);
    bool isUsed = false;
    for (const Rule& rule : rulesThatRunFor(project, source))
        for (const RuleAction& action : rule.actions) {
            if (action.link != field && action.place.link != field)
                continue;
            if (action.kind != ActionKind::Signal || std::ranges::count(heard, action.signal) > 0)
                return false;
            isUsed = true;
        }
    return isUsed;
}

/// An agent or anything with health acts when it dies, and an area when its last wave is cleared. Anything else
/// acts when it is touched.
Rule ruleForWireFrom(const Project& project, const Object& source) {
    const Object played = asPlayed(project, source);
    if (const Area* area = played.as<Area>(); area && spawnsAny(area->spawn))
        return {.when = When::WaveCleared, .wave = static_cast<int>(area->waveCount())};
    const bool hasHealth =
        std::ranges::any_of(entityTypeChain(project, source.entity),
                            [](const EntityType* type) { return hasHealthPoints(type->health); });
    return {.when = played.as<Agent>() || isPlayer(played) || hasHealth ? When::Died : When::Touched};
}

RuleAction actionForWireTo(const Project& project, const Object& target) {
    if (const std::vector<SignalId> heard = signalsHeardBy(project, target); !heard.empty()) {
        const SignalId open{std::string(openSignal)};
        return {.kind = ActionKind::Signal,
                .signal = std::ranges::count(heard, open) > 0 ? open : heard.front(),
                .object = target.id};
    }
    if (target.as<Platform>())
        return {.kind = ActionKind::SetPlatform, .object = target.id, .to = {"true"}};
    const EntityType* teleporter = findReadyMade(project, ReadyMade::Teleporter);
    if (target.as<PointShape>() || target.as<Checkpoint>() || (teleporter && target.entity == teleporter->id))
        return {.kind = ActionKind::Teleport, .who = Who::Player, .place = {.object = target.id}};
    return {.kind = ActionKind::Remove, .object = target.id};
}

void storeLinkField(Object& object, const Property& field) {
    if (Property* own = object.properties.edit(field.id))
        *own = field;
    else
        object.properties.append(field);
}

} // namespace

std::vector<Wire> wiresOf(const Project& project, const Level& level) {
    struct TypeWires {
        bool hasLinkField = false;
        std::vector<ObjectId> named;
    };
    // A level can have many thousands of objects, so each type is examined only once.
    std::map<EntityTypeId, TypeWires> types;
    for (const EntityType& type : project.entityTypes) {
        Object sample;
        sample.entity = type.id;
        types[type.id] = {hasLinkField(project, sample), objectsNamedBy(rulesOfEntityType(project, type.id))};
    }
    std::vector<Wire> wires;
    level.forEachObject([&](const Object& object) {
        const auto first = std::ssize(wires);
        const auto add = [&](const std::vector<ObjectId>& targets, bool belongsToType) {
            for (const ObjectId& to : targets)
                if (!to.empty() && to != object.id &&
                    std::ranges::count(wires.begin() + first, wires.end(), to, &Wire::to) == 0)
                    wires.push_back({object.id, to, belongsToType});
        };
        const TypeWires& type = types[object.entity];
        if (type.hasLinkField || !object.properties.empty())
            for (const Property& field : linkFieldsOf(project, object))
                add(field.items<ObjectId>(), false);
        add(objectsNamedBy(object.rules), false);
        add(type.named, true);
    });
    return wires;
}

bool hasLinkField(const Project& project, const Object& object) {
    return !linkFieldsOf(project, object).empty();
}

std::optional<Rule> addWire(Project& project, const LevelId& level, const ObjectId& from, const ObjectId& to) {
    const Object target = *project.levels.find(level)->findObject(to);
    Object& source = *project.levels.edit(level)->editObject(from);
    for (Property field : linkFieldsOf(project, source)) {
        if (ignoresLink(project, source, field.id, target))
            continue;
        LinkValue& link = *field.as<LinkValue>();
        if (!field.isList)
            link.value = to;
        else if (std::ranges::count(link.values, to) == 0)
            link.values.push_back(to);
        storeLinkField(source, field);
        return std::nullopt;
    }
    Rule rule = ruleForWireFrom(project, source);
    rule.actions.append(actionForWireTo(project, target));
    if (std::ranges::count(source.rules, rule) > 0)
        return rule;
    if (rule.actions[0].kind == ActionKind::SetPlatform) {
        // A platform moves from the start, so it must be stopped before the wire can set it going.
        Rule stop{.when = When::Start};
        stop.actions.append({.kind = ActionKind::SetPlatform, .object = to, .to = {"false"}});
        source.rules.append(stop);
    }
    source.rules.append(rule);
    return rule;
}

void removeWire(Project& project, const LevelId& level, const ObjectId& from, const ObjectId& to) {
    Object& source = *project.levels.edit(level)->editObject(from);
    for (Property field : linkFieldsOf(project, source)) {
        if (std::ranges::count(field.items<ObjectId>(), to) == 0)
            continue;
        LinkValue& link = *field.as<LinkValue>();
        std::erase(link.values, to);
        link.value = link.value == to ? ObjectId() : link.value;
        storeLinkField(source, field);
        if (const EntityType* type = project.entityTypes.find(source.entity);
            type && std::ranges::count(type->properties, field) > 0)
            source.properties.remove(field.id);
    }
    const auto namesTarget = [&](const RuleAction& action) {
        return std::ranges::count(objectsNamedBy(action), to) > 0;
    };
    for (std::size_t index = source.rules.size(); index-- > 0;) {
        if (std::ranges::none_of(source.rules[index].actions, namesTarget))
            continue;
        source.rules.editAt(index).actions.removeIf(namesTarget);
        if (source.rules[index].actions.empty())
            source.rules.removeAt(index);
    }
}

} // namespace diorama
