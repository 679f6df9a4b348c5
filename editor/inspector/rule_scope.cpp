#include "editor/inspector/rule_scope.h"

#include "editor/inspector/form.h"
#include "model/project/objects/plays_as.h"
#include "model/project/rules/rule_walk.h"
#include "render/qt_types.h"

#include <QRegularExpression>

namespace diorama {

namespace {

void collectNumberFields(const Properties& properties, std::set<PropertyId>& fields) {
    for (const Property& property : properties)
        if (!property.isList && (property.as<TypedValue<double>>() || property.as<TypedValue<Flag>>()))
            fields.insert(property.id);
}

QString describeUnknownName(const ExpressionName& name) {
    switch (name.kind) {
    case ExpressionName::Kind::Variable:
        return Form::tr("There is no variable “%1”.");
    case ExpressionName::Kind::Field:
        return Form::tr("Nothing has a number or boolean field “%1”.");
    case ExpressionName::Kind::Type:
        return Form::tr("There is no entity type or agent type “%1”.");
    case ExpressionName::Kind::Object:
        return Form::tr("There is no object “%1”.");
    }
    return {};
}

template <class Kind>
Completions::Entry completionFor(const Id<Kind>& id, const QString& hint, const QString& suffix = {}) {
    return {toQt(spelledInExpression(id.text())) + suffix, hint};
}

/// Keeps the entries that start with `word`. An entry that equals it comes first.
void keepMatches(std::vector<Completions::Entry>& entries, const QString& word) {
    std::erase_if(entries, [&](const Completions::Entry& entry) {
        return !entry.text.startsWith(word, Qt::CaseInsensitive) &&
               !entry.text.startsWith('`' + word, Qt::CaseInsensitive);
    });
    if (const auto same = std::ranges::find(entries, word, &Completions::Entry::text); same != entries.end())
        std::iter_swap(entries.begin(), same);
}

} // namespace

bool RuleScope::isOwnerless() const {
    const Selection& selection = workspace_->selection();
    return selection.as<ProjectPlace>() || selection.as<WorldPlace>() || selection.as<LevelId>();
}

bool RuleScope::isTile() const {
    return workspace_->selection().as<TilePlace>() != nullptr;
}

std::vector<TypeId> RuleScope::types() const {
    std::vector<TypeId> ids;
    for (const EntityType& type : workspace_->project().entityTypes)
        ids.emplace_back(type.id.text());
    for (const AgentType& type : workspace_->project().agentTypes)
        ids.emplace_back(type.id.text());
    return ids;
}

std::vector<ObjectId> RuleScope::objects() const {
    constexpr std::size_t maxListed = 200;
    std::vector<ObjectId> ids;
    if (const Level* level = workspace_->tabs().level())
        level->forEachObject([&](const Object& object) {
            if (ids.size() < maxListed)
                ids.push_back(object.id);
        });
    return ids;
}

Properties RuleScope::ownProperties() const {
    const Selection& selection = workspace_->selection();
    Properties all;
    EntityTypeId type = selection.as<EntityTypeId>() ? *selection.as<EntityTypeId>() : EntityTypeId();
    if (const SharedList<Object> objects = selection.storedObjects(); !objects.empty()) {
        all = objects[0].properties;
        type = objects[0].entity;
    }
    for (const EntityType* link : entityTypeChain(workspace_->project(), type))
        all.appendAll(link->properties);
    return all;
}

std::set<PropertyId> RuleScope::ownFields() const {
    std::set<PropertyId> fields;
    collectNumberFields(ownProperties(), fields);
    return fields;
}

std::set<PropertyId> RuleScope::allFields() const {
    std::set<PropertyId> fields;
    for (const EntityType& type : workspace_->project().entityTypes)
        collectNumberFields(type.properties, fields);
    if (const Level* level = workspace_->tabs().level())
        level->forEachObject([&](const Object& object) { collectNumberFields(object.properties, fields); });
    return fields;
}

std::set<PropertyId> RuleScope::links() const {
    std::set<PropertyId> fields;
    for (const Property& property : ownProperties())
        if (property.as<TypedValue<ObjectId>>())
            fields.insert(property.id);
    return fields;
}

std::set<SignalId> RuleScope::signalNames() const {
    std::set<SignalId> names;
    forEachRuleList(workspace_->project(), [&](const Place& /*owner*/, const Rules& rules) {
        for (const Rule& rule : rules) {
            names.insert(rule.signal);
            for (const RuleAction& action : rule.actions)
                names.insert(action.signal);
        }
    });
    names.erase(SignalId());
    return names;
}

std::vector<std::string> RuleScope::namesInRigs(RigName kind, const Rule& rule, const RuleTarget& target) const {
    std::vector<std::string> names;
    for (const Rig* rig : rigsOfTarget(workspace_->project(), workspace_->selection().place(), rule, target))
        for (const std::string& name : namesIn(*rig, kind))
            if (std::ranges::count(names, name) == 0)
                names.push_back(name);
    return names;
}

bool RuleScope::exists(const ExpressionName& name) const {
    const Project& project = workspace_->project();
    const Selection& selection = workspace_->selection();
    switch (name.kind) {
    case ExpressionName::Kind::Variable:
        return project.variables.find(VariableId(name.text)) != nullptr;
    case ExpressionName::Kind::Type:
        return project.entityTypes.find(EntityTypeId(name.text)) ||
               project.agentTypes.find(AgentTypeId(name.text));
    case ExpressionName::Kind::Object:
        // The rules of a type, a tile or the project can run in any level.
        if (selection.as<LevelId>() || selection.as<ObjectsPlace>())
            return workspace_->tabs().level()->findObject(ObjectId(name.text)) != nullptr;
        return std::ranges::any_of(
            project.levels, [&](const Level& level) { return level.findObject(ObjectId(name.text)) != nullptr; });
    case ExpressionName::Kind::Field:
        break;
    }
    if (std::ranges::count(Choices<BuiltInField>::all, name.text, &Choice<BuiltInField>::key) > 0)
        return true;
    // The objects are searched last, because there can be very many.
    std::set<PropertyId> fields = ownFields();
    for (const EntityType& type : project.entityTypes)
        collectNumberFields(type.properties, fields);
    for (const Level& level : project.levels)
        if (!fields.contains(PropertyId(name.text)))
            level.forEachObject([&](const Object& object) { collectNumberFields(object.properties, fields); });
    return fields.contains(PropertyId(name.text));
}

std::optional<RuleScope::Error> RuleScope::findError(const Expression& expression) const {
    const std::variant<ParsedExpression, ExpressionError> parsed = parseExpression(expression);
    if (const auto* error = std::get_if<ExpressionError>(&parsed)) {
        const QString cause = toQt(error->cause);
        return Error{cause.left(1).toUpper() + cause.mid(1) + '.'};
    }
    for (const ExpressionName& name : std::get<ParsedExpression>(parsed).names) {
        if (exists(name))
            continue;
        const bool isVariable = name.kind == ExpressionName::Kind::Variable;
        if (isVariable && ownFields().contains(PropertyId(name.text)))
            return Error{Form::tr("“%1” is a field. Write self.%2.")
                             .arg(toQt(name.text), toQt(spelledInExpression(name.text)))};
        return Error{describeUnknownName(name).arg(toQt(name.text)), VariableId(isVariable ? name.text : "")};
    }
    return std::nullopt;
}

QString RuleScope::findError(const RuleAction& action) const {
    const Project& project = workspace_->project();
    if (action.kind == ActionKind::Set && action.field.empty() && !project.variables.find(action.variable))
        return Form::tr("Choose the variable to set.");
    if (action.kind == ActionKind::Set && action.to.empty())
        return Form::tr("Type the new value.");
    if (action.kind == ActionKind::Signal && action.signal.empty())
        return Form::tr("Give the signal a name.");
    if (isAction<ActionKind::Spawn, ActionKind::Shoot>(action) &&
        !exists({ExpressionName::Kind::Type, action.type.text()}))
        return Form::tr("Choose the type to spawn or shoot.");
    if (action.kind == ActionKind::PlayClip && action.clip.empty())
        return Form::tr("Choose the clip to play.");
    if (action.kind == ActionKind::GoToLevel && !project.levels.find(action.level))
        return Form::tr("Choose the level to go to.");
    if (hasRuleTarget(action) && !action.object.empty() &&
        !exists({ExpressionName::Kind::Object, action.object.text()}))
        return Form::tr("There is no object “%1”.").arg(toQt(action.object));
    for (Expression RuleAction::*member :
         {&RuleAction::to, &RuleAction::amount, &RuleAction::angle, &RuleAction::speed, &RuleAction::ticks})
        if (!(action.*member).empty() && fieldOf(member).applies(action))
            if (const std::optional<Error> error = findError(action.*member))
                return error->message;
    return {};
}

QString RuleScope::findErrorInRigNames(const Rule& rule) const {
    for (const RigNameUse& use : rigNamesIn(rule))
        if (std::ranges::count(namesInRigs(use.kind, rule, use.target), use.text) == 0)
            return (use.kind == RigName::Clip    ? Form::tr("The rig or sprite has no clip “%1”.")
                    : use.kind == RigName::Event ? Form::tr("The rig or sprite has no event “%1”.")
                                                 : Form::tr("The rig or sprite has no point “%1”."))
                .arg(toQt(use.text));
    return {};
}

QString RuleScope::findError(const Rule& rule) const {
    if (rule.when == When::Signal && rule.signal.empty())
        return Form::tr("Give the signal a name.");
    if (const std::optional<Error> error = findError(rule.condition))
        return error->message;
    for (const RuleAction& action : rule.actions)
        if (QString message = findError(action); !message.isEmpty())
            return message;
    return findErrorInRigNames(rule);
}

void RuleScope::addFieldCompletions(const QString& owner, std::vector<Completions::Entry>& entries) const {
    const bool knowsOwner = owner == "self" && !workspace_->selection().as<AgentTypeId>() &&
                            !workspace_->selection().as<TransitionPlace>();
    for (const PropertyId& field : knowsOwner ? ownFields() : allFields())
        entries.push_back(completionFor(field, Form::tr("field")));
    for (const Choice<BuiltInField>& field : Choices<BuiltInField>::all)
        entries.push_back({toQt(field.key), Form::tr("built in"), translated(field.label)});
}

Completions RuleScope::complete(const QString& typed) const {
    static const QRegularExpression lastWord(R"((\w*)$)", QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression inCount(R"(\bcount\s*\(\s*$)");
    static const QRegularExpression inDistance(R"(\bdistance\s*\([^()]*$)");
    static const QRegularExpression afterValue(R"((?<!\band|\bor|\bnot)(?<=[\w)`])\s*$)");
    // An odd number of backticks means that the cursor is inside a quoted name.
    const qsizetype start =
        typed.count('`') % 2 == 1 ? typed.lastIndexOf('`') : lastWord.match(typed).capturedStart();
    const QString word = typed.mid(start);
    const QString before = typed.left(start);
    if (!word.isEmpty() && word.front().isDigit())
        return {};

    std::vector<Completions::Entry> entries;
    const auto addEntities = [&](const QString& suffix) {
        const bool isTransition = workspace_->selection().as<TransitionPlace>() != nullptr;
        if (!isOwnerless())
            entries.push_back(
                {"self" + suffix, isTransition ? Form::tr("the character") : Form::tr("the rule's owner")});
        if (!isTransition)
            entries.push_back({"other" + suffix, Form::tr("the event's cause")});
        entries.push_back({"player" + suffix, Form::tr("the nearest player")});
    };
    const auto addObjects = [&](const QString& suffix) {
        for (const ObjectId& object : objects())
            if (object.text() != "player")
                entries.push_back(completionFor(object, Form::tr("object"), suffix));
    };
    if (before.endsWith('.')) {
        const QString owner = lastWord.match(before.chopped(1)).captured();
        if (owner.isEmpty() ? before.endsWith("`.") : !owner.front().isDigit())
            addFieldCompletions(owner, entries);
    } else if (before.contains(inCount)) {
        for (const TypeId& type : types())
            entries.push_back(completionFor(type, Form::tr("type"), ")"));
    } else if (before.contains(afterValue)) {
        entries = {{"and "}, {"or "}};
    } else if (before.contains(inDistance)) {
        addEntities({});
        addObjects({});
    } else {
        for (const Variable& variable : workspace_->project().variables)
            entries.push_back(completionFor(variable.id, Form::tr("variable")));
        addEntities(".");
        for (const ExpressionFunction& function : expressionFunctions())
            entries.push_back({toQt(function.name) + (function.example.ends_with("()") ? "()" : "("),
                               Form::tr("function"), toQt(function.example) + ": " + translated(function.help)});
        entries.insert(entries.end(), {{"not "}, {"true"}, {"false"}});
        addObjects(".");
    }
    keepMatches(entries, word);
    return {start, entries};
}

} // namespace diorama
