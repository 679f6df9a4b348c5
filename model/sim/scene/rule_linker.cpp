#include "model/sim/scene/rule_linker.h"

#include "model/project/rules/rule_walk.h"

namespace diorama {

RuleLinker::RuleLinker(Scene& scene) : scene_(scene) {
    for (std::size_t index = 0; index < scene.objects.size(); ++index) {
        const SceneObject& entry = scene.objects[index];
        (entry.isPrototype ? prototypes_ : objects_).emplace(entry.object->id.text(), placedEntity(index));
    }
}

std::vector<RuleIndex> RuleLinker::link(const Rules& rules, Hasher owner) {
    SceneRules& linked = scene_.rules;
    std::vector<RuleIndex> indices;
    for (std::size_t index = 0; index < rules.size(); ++index) {
        const Rule& rule = rules[index];
        const RuleKey key{Hasher(owner).word(index).value()};
        if (const auto known = linked.byKey.find(key); known != linked.byKey.end()) {
            indices.push_back(known->second);
        } else if (std::optional<SceneRule> entry = rule.enabled ? linkRule(rule) : std::nullopt) {
            entry->key = key;
            entry->number = numberOf(rule);
            indices.push_back(static_cast<RuleIndex>(linked.all.size()));
            linked.byKey.emplace(key, indices.back());
            linked.all.push_back(std::move(*entry));
        }
    }
    return indices;
}

std::optional<EntityId> RuleLinker::objectNamed(std::string_view id) const {
    const auto found = objects_.find(id);
    return found == objects_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<SceneRule> RuleLinker::linkRule(const Rule& rule) const {
    SceneRule linked{.rule = &rule, .signal = nameKeyOf(rule.signal.text())};
    if (usesBy(rule) && !rule.by.empty())
        linked.by = nameKeyOf(rule.by.text());
    if (!linkExpression(rule.condition, linked.condition))
        return std::nullopt;
    for (const RuleAction& action : rule.actions) {
        std::optional<SceneAction> entry = linkAction(action);
        if (!entry)
            return std::nullopt;
        linked.actions.push_back(std::move(*entry));
    }
    return linked;
}

std::optional<SceneAction> RuleLinker::linkAction(const RuleAction& action) const {
    SceneAction linked{
        .action = &action, .target = choiceOfTarget(action.target()), .place = choiceOfTarget(action.place)};
    if (action.kind == ActionKind::Signal)
        linked.name = nameKeyOf(action.signal.text());
    if (action.kind == ActionKind::Set) {
        const Variable* variable = scene_.project.variables.find(action.variable);
        if (action.field.empty() && !variable)
            return std::nullopt;
        linked.name = nameKeyOf(action.field.empty() ? action.variable.text() : action.field.text());
        linked.startValue = variable ? variable->value : 0;
    }
    if (const auto found = prototypes_.find(action.type.text()); found != prototypes_.end())
        linked.prototype = found->second;

    // An expression that this kind of action does not use may be left over from another kind, and is ignored.
    const auto linkIfUsed = [&](Expression RuleAction::*member, LinkedExpression& steps) {
        return !fieldOf(member).applies(action) || linkExpression(action.*member, steps);
    };
    const bool isValid =
        linkIfUsed(&RuleAction::to, linked.to) && linkIfUsed(&RuleAction::amount, linked.amount) &&
        linkIfUsed(&RuleAction::angle, linked.angle) && linkIfUsed(&RuleAction::speed, linked.speed) &&
        linkIfUsed(&RuleAction::ticks, linked.ticks);
    return isValid ? std::optional(std::move(linked)) : std::nullopt;
}

bool RuleLinker::linkExpression(const Expression& expression, LinkedExpression& linked) const {
    using Operation = ExpressionStep::Operation;
    const std::variant<ParsedExpression, ExpressionError> result = parseExpression(expression);
    const ParsedExpression* parsed = std::get_if<ParsedExpression>(&result);
    if (!parsed)
        return false;
    const auto choiceOfEntity = [&](const ExpressionEntity& entity) -> EntityChoice {
        switch (entity.kind) {
        case ExpressionEntity::Kind::Self:
            return {EntityChoice::Kind::Self};
        case ExpressionEntity::Kind::Other:
            return {EntityChoice::Kind::Other};
        case ExpressionEntity::Kind::Player:
            return {EntityChoice::Kind::Player};
        case ExpressionEntity::Kind::Object:
            break;
        }
        return choiceOfObject(parsed->names[entity.name].text);
    };
    for (const ExpressionStep& step : parsed->steps) {
        LinkedStep& entry = linked.emplace_back(LinkedStep{.operation = step.operation,
                                                           .number = step.number,
                                                           .entity = choiceOfEntity(step.entity),
                                                           .secondEntity = choiceOfEntity(step.secondEntity)});
        if (step.operation != Operation::Variable && step.operation != Operation::Field &&
            step.operation != Operation::Count)
            continue;
        const std::string& name = parsed->names[step.name].text;
        entry.name = nameKeyOf(name);
        for (const Choice<BuiltInField>& choice : Choices<BuiltInField>::all)
            if (choice.key == name)
                entry.builtIn = choice.value;
        if (step.operation == Operation::Variable) {
            const Variable* variable = scene_.project.variables.find(VariableId(name));
            if (!variable)
                return false;
            entry.number = variable->value;
        }
    }
    return true;
}

EntityChoice RuleLinker::choiceOfObject(std::string_view id) const {
    const std::optional<EntityId> object = objectNamed(id);
    return object ? EntityChoice{EntityChoice::Kind::Object, *object} : EntityChoice{EntityChoice::Kind::Nothing};
}

EntityChoice RuleLinker::choiceOfTarget(const RuleTarget& target) const {
    if (!target.object.empty())
        return choiceOfObject(target.object.text());
    if (!target.link.empty())
        return {EntityChoice::Kind::Link, noEntity, nameKeyOf(target.link.text())};
    if (!target.all.empty())
        return {EntityChoice::Kind::All, noEntity, nameKeyOf(target.all.text())};
    return {!target.who                 ? EntityChoice::Kind::Default
            : *target.who == Who::Self  ? EntityChoice::Kind::Self
            : *target.who == Who::Other ? EntityChoice::Kind::Other
                                        : EntityChoice::Kind::Player};
}

std::uint32_t RuleLinker::numberOf(const Rule& rule) {
    if (numbers_.empty()) {
        std::uint32_t count = 0;
        forEachRuleList(scene_.project, [&](const Place&, const Rules& rules) {
            for (const Rule& each : rules)
                numbers_.emplace(&each, count++);
        });
    }
    const auto found = numbers_.find(&rule);
    return found == numbers_.end() ? UINT32_MAX : found->second;
}

} // namespace diorama
