#include "model/io/rule_name_problems.h"

#include <algorithm>

namespace diorama {

namespace {

bool isBuiltInFieldName(std::string_view name) {
    return std::ranges::count(Choices<BuiltInField>::all, name, &Choice<BuiltInField>::key) > 0;
}

std::optional<std::string> missingLayerCause(const Level& level, const std::string& id) {
    const Layer* layer = level.layers.find(LayerId(id));
    if (layer)
        return holdsTiles(*layer) ? std::nullopt : std::optional("layer " + inQuotes(id) + " is not a tile layer");
    return "there is no layer " + inQuotes(id) + suggestionFor(id, idTextsOf(level.layers.filtered(holdsTiles)));
}

/// Returns what is wrong with the use of a field, given the fields that its holder can have.
std::optional<std::string> fieldFault(const RuleName& name, const FieldNames& fields, const std::string& holder) {
    const bool isLink = name.kind == RuleName::Kind::Link;
    const bool readsIt = !isLink && name.key != "field";
    const std::set<std::string>& fitting = isLink ? fields.links : fields.numbers;
    if (fitting.contains(name.text) || (readsIt && isBuiltInFieldName(name.text)))
        return std::nullopt;
    if (fields.all.contains(name.text))
        return "the field " + inQuotes(name.text) +
               (isLink ? " does not refer to objects" : " does not hold a single number or boolean");
    if (!isLink && isBuiltInFieldName(name.text))
        return "the built-in field " + inQuotes(name.text) +
               " cannot be set; use an action such as hurt, heal, push, teleport or set_solid";
    std::vector<std::string> known(fitting.begin(), fitting.end());
    for (const Choice<BuiltInField>& field : Choices<BuiltInField>::all)
        if (readsIt)
            known.emplace_back(field.key);
    return (holder.empty() ? "there is" : holder + " has") + " no field " + inQuotes(name.text) +
           suggestionFor(name.text, known);
}

} // namespace

std::optional<std::string> missingObjectCause(const Level& level, const std::string& id) {
    if (level.findObject(ObjectId(id)))
        return std::nullopt;
    std::vector<std::string> known;
    level.forEachObject([&](const Object& object) { known.push_back(object.id.text()); });
    return "there is no object " + inQuotes(id) + suggestionFor(id, known);
}

RuleNameChecker::RuleNameChecker(ProblemList& list, const Project& project, const FieldIndex& fields, Place owner)
    : list_(list),
      project_(project),
      fields_(fields),
      owner_(std::move(owner)),
      level_(project.levels.find(levelOfOwner(owner_))) {}

void RuleNameChecker::check(const ProblemSubject& subject, const Rule& rule, const RuleName& name) {
    switch (name.kind) {
    case RuleName::Kind::Variable:
        if (project_.variables.find(VariableId(name.text)))
            return;
        // A field without its owner is a common slip.
        if (const FieldNames& own = fields_.ofAnything();
            name.key != "variable" && (own.numbers.contains(name.text) || isBuiltInFieldName(name.text)))
            return list_.add(Severity::Error, subject, name.key,
                             "there is no variable " + inQuotes(name.text) +
                                 suggestionText("self." + spelledInExpression(name.text)));
        return list_.checkName(subject, name.key, VariableId(name.text), project_.variables);
    case RuleName::Kind::Type:
        return checkType(subject, name);
    case RuleName::Kind::Field:
    case RuleName::Kind::Link:
        return checkField(subject, rule, name);
    case RuleName::Kind::Object:
        return checkInLevels(subject, name.key,
                             [&](const Level& level) { return missingObjectCause(level, name.text); });
    case RuleName::Kind::Layer:
        return checkInLevels(subject, name.key,
                             [&](const Level& level) { return missingLayerCause(level, name.text); });
    }
}

void RuleNameChecker::checkInLevels(const ProblemSubject& subject, std::string_view key,
                                    const LevelFault& faultIn) {
    if (level_) {
        if (const std::optional<std::string> fault = faultIn(*level_))
            list_.add(Severity::Error, subject, key, *fault);
        return;
    }
    // A replay lacks the levels that its run did not enter, and the rule may be meant for one of those.
    if (project_.replay || project_.levels.empty())
        return;
    if (!levelsThatRunIt_) {
        levelsThatRunIt_.emplace();
        for (const Level& level : project_.levels)
            if (runsIn(project_, owner_, level))
                levelsThatRunIt_->push_back(&level);
    }
    const auto fails = [&](const Level& level) { return faultIn(level).has_value(); };
    const auto failing =
        std::ranges::find_if(*levelsThatRunIt_, [&](const Level* level) { return fails(*level); });
    if (std::ranges::all_of(project_.levels, fails))
        list_.add(Severity::Error, subject, key,
                  faultIn(levelsThatRunIt_->empty() ? project_.levels[0] : **failing).value());
    else if (failing != levelsThatRunIt_->end())
        list_.add(Severity::Warning, subject, key,
                  "it also runs in level " + inQuotes((*failing)->id.text()) + ", where " +
                      faultIn(**failing).value());
}

const Object* RuleNameChecker::objectOf(const RuleTarget& target) const {
    if (!level_)
        return nullptr;
    if (!target.object.empty())
        return level_->findObject(target.object);
    const ObjectsPlace* own = std::get_if<ObjectsPlace>(&owner_);
    return own && meansOwner(target) ? level_->findObject(own->objects.at(0)) : nullptr;
}

std::string RuleNameChecker::typeOf(const Rule& rule, const RuleTarget& target) const {
    if (target.who == Who::Other && usesBy(rule))
        return rule.by.text();
    if (const EntityTypeId* type = std::get_if<EntityTypeId>(&owner_); type && meansOwner(target))
        return type->text();
    if (const AgentTypeId* type = std::get_if<AgentTypeId>(&owner_); type && meansOwner(target))
        return type->text();
    return target.all.text();
}

void RuleNameChecker::checkType(const ProblemSubject& subject, const RuleName& name) {
    const bool isEntityType = project_.entityTypes.find(EntityTypeId(name.text)) != nullptr;
    const bool isAgentType = project_.agentTypes.find(AgentTypeId(name.text)) != nullptr;
    if (isEntityType && isAgentType)
        list_.add(Severity::Warning, subject, name.key,
                  inQuotes(name.text) + " is both an entity type and an agent type; rename one of them");
    if (isEntityType || isAgentType)
        return;
    std::vector<std::string> known = idTextsOf(project_.entityTypes);
    for (const AgentType& type : project_.agentTypes)
        known.push_back(type.id.text());
    list_.add(Severity::Error, subject, name.key,
              "there is no entity type or agent type " + inQuotes(name.text) + suggestionFor(name.text, known));
}

void RuleNameChecker::checkField(const ProblemSubject& subject, const Rule& rule, const RuleName& name) {
    const std::string type = typeOf(rule, name.holder);
    const bool isTypeKnown =
        project_.entityTypes.find(EntityTypeId(type)) || project_.agentTypes.find(AgentTypeId(type));
    std::optional<std::string> fault;
    if (const Object* object = objectOf(name.holder))
        fault = fieldFault(name, fieldNamesOf(project_, *object), "object " + inQuotes(object->id.text()));
    else if (project_.replay)
        return; // The entity that has the field may be in a level that the replay lacks.
    else if (isTypeKnown)
        fault = fieldFault(name, fields_.ofType(type), "type " + inQuotes(type));
    else if (meansOwner(name.holder))
        fault = fieldFault(name, {}, describeRuleOwner(owner_));
    else
        fault = fieldFault(name, fields_.ofAnything(), {});
    if (fault)
        list_.add(Severity::Error, subject, name.key, *fault);
}

} // namespace diorama
