#include "model/project/rules/rule_names.h"

#include "model/core/overloaded.h"
#include "model/core/text.h"
#include "model/project/rules/rule_walk.h"

namespace diorama {

namespace {

RuleName::Kind ruleNameKindOf(ExpressionName::Kind kind) {
    switch (kind) {
    case ExpressionName::Kind::Field:
        return RuleName::Kind::Field;
    case ExpressionName::Kind::Type:
        return RuleName::Kind::Type;
    case ExpressionName::Kind::Object:
        return RuleName::Kind::Object;
    case ExpressionName::Kind::Variable:
        break;
    }
    return RuleName::Kind::Variable;
}

/// Returns the entity in front of the dot, for the name of a field.
RuleTarget holderOfName(const ParsedExpression& parsed, std::size_t name) {
    for (const ExpressionStep& step : parsed.steps) {
        if (step.operation != ExpressionStep::Operation::Field || step.name != name)
            continue;
        if (step.entity.kind == ExpressionEntity::Kind::Object)
            return {.object = ObjectId(parsed.names[step.entity.name].text)};
        if (step.entity.kind != ExpressionEntity::Kind::Self)
            return {.who = step.entity.kind == ExpressionEntity::Kind::Other ? Who::Other : Who::Player};
    }
    return {};
}

bool separatesWords(char letter) {
    return std::string_view(" \t\r\n+-*/%<>=!&|(),.").find(letter) != std::string_view::npos;
}

/// Changes the name or the names in one key's value. `use` says where the value stands.
template <class Value>
void changeNamesInValue(Value& value, RuleName use, const NameChange& change) {
    if constexpr (std::is_same_v<Value, Expression>) {
        value = withChangedNames(value, [&](RuleName name) {
            name.action = use.action;
            name.key = use.key;
            name.isUsed = use.isUsed;
            return change(name);
        });
    } else if constexpr (std::is_same_v<Value, RuleTarget>) {
        use.holder = {};
        changeNamesInValue(value.object, use, change);
        changeNamesInValue(value.link, use, change);
        changeNamesInValue(value.all, use, change);
    } else if constexpr (std::is_same_v<Value, VariableId> || std::is_same_v<Value, TypeId> ||
                         std::is_same_v<Value, ObjectId> || std::is_same_v<Value, LayerId> ||
                         std::is_same_v<Value, PropertyId>) {
        using Kind = RuleName::Kind;
        use.kind = std::is_same_v<Value, VariableId> ? Kind::Variable
                   : std::is_same_v<Value, TypeId>   ? Kind::Type
                   : std::is_same_v<Value, ObjectId> ? Kind::Object
                   : std::is_same_v<Value, LayerId>  ? Kind::Layer
                   : use.key == "field"              ? Kind::Field
                                                     : Kind::Link;
        use.text = value.text();
        if (const std::optional<std::string> text = value.empty() ? std::nullopt : change(use))
            value = Value(*text);
    }
}

template <class Struct>
Struct withChangedKeys(const Struct& record, std::optional<std::size_t> action, const NameChange& change) {
    Struct changed = record;
    forEachField<Struct>([&]<class Value>(const Field<Struct, Value>& field) {
        RuleName use{.action = action, .key = field.info.key, .isUsed = !field.applies || field.applies(record)};
        if constexpr (std::is_same_v<Struct, RuleAction>)
            if (use.key == "field")
                use.holder = record.target();
        changeNamesInValue(changed.*field.member, use, change);
    });
    return changed;
}

/// Replaces the rules of each record in a list. Returns false if nothing has changed.
template <class Owner, class PlaceOf>
bool changeRulesOfEach(SharedList<Owner>& owners, const PlaceOf& placeOf,
                       const std::function<Rules(const Place&, const Rules&)>& change) {
    bool hasChanged = false;
    for (std::size_t index = 0; index < owners.size(); ++index) {
        if (owners[index].rules.empty())
            continue;
        if (const Rules rules = change(placeOf(owners[index].id), owners[index].rules);
            rules != owners[index].rules) {
            owners.editAt(index).rules = rules;
            hasChanged = true;
        }
    }
    return hasChanged;
}

std::string numberedTitle(const std::string& title, std::size_t index, std::string_view label) {
    return title + ' ' + std::to_string(index + 1) + " (" + std::string(label) + ')';
}

} // namespace

std::vector<RuleName> namesIn(const Rule& rule) {
    std::vector<RuleName> names;
    withChangedNames(rule, [&](const RuleName& name) {
        names.push_back(name);
        return std::nullopt;
    });
    return names;
}

std::set<std::string> namesInRulesOf(const Project& project, RuleName::Kind kind) {
    std::set<std::string> names;
    forEachRuleList(project, [&](const Place&, const Rules& rules) {
        for (const Rule& rule : rules)
            for (const RuleName& name : namesIn(rule))
                if (name.kind == kind)
                    names.insert(name.text);
    });
    for (const Rig& rig : project.rigs)
        for (const Transition& transition : rig.transitions)
            for (const RuleName& name : namesIn({.condition = transition.condition}))
                if (name.kind == kind)
                    names.insert(name.text);
    return names;
}

Rules withChangedNames(const Rules& rules, const NameChange& change) {
    Rules changed = rules;
    for (std::size_t index = 0; index < rules.size(); ++index)
        if (Rule rule = withChangedNames(rules[index], change); rule != rules[index])
            changed.editAt(index) = std::move(rule);
    return changed;
}

Rule withChangedNames(Rule rule, const NameChange& change) {
    rule = withChangedKeys(rule, std::nullopt, change);
    for (std::size_t index = 0; index < rule.actions.size(); ++index)
        if (RuleAction action = withChangedKeys(rule.actions[index], index, change); action != rule.actions[index])
            rule.actions.editAt(index) = std::move(action);
    return rule;
}

Expression withChangedNames(const Expression& expression, const NameChange& change) {
    if (expression.empty())
        return expression;
    const std::variant<ParsedExpression, ExpressionError> result = parseExpression(expression);
    const ParsedExpression* parsed = std::get_if<ParsedExpression>(&result);
    if (!parsed)
        return expression;
    std::string text;
    std::size_t copied = 0;
    for (std::size_t index = 0; index < parsed->names.size(); ++index) {
        const ExpressionName& name = parsed->names[index];
        const std::optional<std::string> newName =
            change({.kind = ruleNameKindOf(name.kind), .text = name.text, .holder = holderOfName(*parsed, index)});
        if (!newName)
            continue;
        text += expression.text.substr(copied, name.start - copied);
        copied = name.start + name.length;
        // A name in backticks may touch a keyword. Without its backticks, it needs a space there.
        text += text.empty() || separatesWords(text.back()) ? "" : " ";
        text += spelledInExpression(*newName);
        text += copied == expression.text.size() || separatesWords(expression.text[copied]) ? "" : " ";
    }
    return {text + expression.text.substr(copied)};
}

Expression withRenamed(const Expression& expression, ExpressionName::Kind kind, std::string_view from,
                       std::string_view to) {
    return withChangedNames(expression, [&](const RuleName& name) {
        return name.kind == ruleNameKindOf(kind) && name.text == from ? std::optional<std::string>(to)
                                                                      : std::nullopt;
    });
}

void changeRuleLists(Project& project, const std::function<Rules(const Place&, const Rules&)>& change) {
    const auto itself = [](const auto& id) { return Place(id); };
    if (!project.rules.empty())
        project.rules = change(ProjectPlace(), project.rules);
    for (std::size_t index = 0; index < project.tilesets.size(); ++index) {
        SharedList<Tile> tiles = project.tilesets[index].tiles;
        const auto inTileset = [&](int tile) { return Place(TilePlace{project.tilesets[index].id, tile}); };
        if (changeRulesOfEach(tiles, inTileset, change))
            project.tilesets.editAt(index).tiles = tiles;
    }
    changeRulesOfEach(project.entityTypes, itself, change);
    changeRulesOfEach(project.agentTypes, itself, change);
    changeRulesOfEach(project.levels, itself, change);
    const auto changeObjectsOf = [&](auto& holders, const auto& levelOf) {
        for (std::size_t holder = 0; holder < holders.size(); ++holder)
            for (std::size_t layer = 0; layer < holders[holder].layers.size(); ++layer) {
                const auto* content = std::get_if<ObjectLayer>(&holders[holder].layers[layer].content);
                SharedList<Object> objects = content ? content->objects : SharedList<Object>();
                const auto inLevel = [&](const ObjectId& id) {
                    return Place(ObjectsPlace{levelOf(holders[holder]), {id}});
                };
                if (changeRulesOfEach(objects, inLevel, change))
                    holders.editAt(holder).layers.editAt(layer).content = ObjectLayer{objects};
            }
    };
    changeObjectsOf(project.levels, [](const Level& level) { return level.id; });
    // These objects get a level that cannot exist, so that they follow the project's names, but no level's.
    const auto nowhere = [](const auto&) { return LevelId(std::string(1, '\0')); };
    changeObjectsOf(project.prefabs, nowhere);
    changeObjectsOf(project.stamps, nowhere);
}

LevelId levelOfOwner(const Place& owner) {
    if (const ObjectsPlace* objects = std::get_if<ObjectsPlace>(&owner))
        return objects->level;
    return std::holds_alternative<LevelId>(owner) ? std::get<LevelId>(owner) : LevelId();
}

bool runsIn(const Project& project, const Place& owner, const Level& level) {
    const auto hasType = [&](const std::string& type) {
        return std::ranges::binary_search(typesUsedIn(project, level), TypeId(type));
    };
    const auto hasTileset = [&](const TilePlace& place) {
        return std::ranges::any_of(level.layers, [&](const Layer& layer) {
            return holdsTiles(layer) && std::ranges::count(layer.as<TileLayer>()->tilesets, place.tileset) > 0;
        });
    };
    return std::visit(Overloaded{[](const ProjectPlace&) { return true; },
                                 [&](const EntityTypeId& id) { return hasType(id.text()); },
                                 [&](const AgentTypeId& id) { return hasType(id.text()); }, hasTileset,
                                 [&](const auto&) { return levelOfOwner(owner) == level.id; }},
                      owner);
}

std::string describeRuleOwner(const Place& owner) {
    return std::visit(
        Overloaded{[](const LevelId& id) { return "level " + inQuotes(id.text()); },
                   [](const EntityTypeId& id) { return "entity type " + inQuotes(id.text()); },
                   [](const AgentTypeId& id) { return "agent type " + inQuotes(id.text()); },
                   [](const TilePlace& place) {
                       return "tile " + std::to_string(place.tile) + " of tileset " +
                              inQuotes(place.tileset.text());
                   },
                   [](const ObjectsPlace& place) { return "object " + inQuotes(place.objects.at(0).text()); },
                   [](const auto&) { return std::string("the project"); }},
        owner);
}

std::string describeItem(const Rule& rule, std::size_t index) {
    return numberedTitle("rule", index, choiceOf(rule.when).label);
}

std::string describeItem(const RuleAction& action, std::size_t index) {
    return numberedTitle("action", index, choiceOf(action.kind).label);
}

std::string describeItem(const HudItem& item, std::size_t index) {
    return numberedTitle("HUD item", index, choiceOf(item.kind).label);
}

} // namespace diorama
