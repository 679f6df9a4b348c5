#include "editor/inspector/rule_pickers.h"

#include "editor/inspector/cards.h"
#include "editor/inspector/rule_scope.h"
#include "editor/inspector/variable_rows.h"
#include "editor/widgets/picker_box.h"

#include <QToolButton>

namespace diorama {

namespace {

PickerBox* makeEmptyPicker(const QString& name) {
    auto* box = new PickerBox(name);
    box->setPlaceholderText(Form::tr("Choose…"));
    return box;
}

/// Says how the choices of one target picker are worded.
struct RuleTargetWords {
    /// The entry for a target that is left out.
    QString unset;
    /// The entry for a type, whose name replaces `%1`.
    QString type;
};

QString describeRuleTarget(const RuleTarget& target, const RuleTargetWords& words) {
    if (!target.object.empty())
        return Form::tr("Object %1").arg(toQt(target.object));
    if (!target.link.empty())
        return Form::tr("Its %1").arg(toQt(target.link));
    if (!target.all.empty())
        return words.type.arg(toQt(target.all));
    return target.who ? translated(choiceOf(*target.who).label) : words.unset;
}

std::vector<RuleTarget> ruleTargetsIn(const RuleScope& scope) {
    std::vector<RuleTarget> targets{RuleTarget()};
    for (const Choice<Who>& who : Choices<Who>::all)
        if (who.value != Who::Self || !scope.isOwnerless())
            targets.push_back({.who = who.value});
    for (const PropertyId& link : scope.links())
        targets.push_back({.link = link});
    for (const TypeId& type : scope.types())
        targets.push_back({.all = type});
    for (const ObjectId& object : scope.objects())
        targets.push_back({.object = object});
    return targets;
}

QWidget* makeRuleTargetPicker(Form& form, const QString& name, const Lens<RuleAction>& action,
                              RuleTarget (*get)(const RuleAction&), void (*set)(RuleAction&, const RuleTarget&),
                              const std::function<RuleTargetWords(const RuleAction&)>& wordsFor) {
    Workspace& workspace = form.workspace();
    const auto choose = [&workspace, action, set](const RuleTarget& target) {
        changeThrough(workspace.document(), Form::tr("Choose target"), action,
                      [&](RuleAction& edited) { set(edited, target); });
    };
    PickerBox* box = makeEmptyPicker(name);
    form.onRefresh([&form, box, action, get, wordsFor, choose] {
        const RuleAction shown = action.common().value_or(RuleAction());
        const RuleTargetWords words = wordsFor(shown);
        const QString current = describeRuleTarget(get(shown), words);
        std::vector<ChoiceBox::Entry> entries;
        for (const RuleTarget& target : ruleTargetsIn(RuleScope(form.workspace())))
            // A choice that the default already stands for is listed only once.
            if (const QString text = describeRuleTarget(target, words); entries.empty() || text != words.unset)
                entries.push_back({text, text == current, [choose, target] { choose(target); }});
        if (std::ranges::none_of(entries, &ChoiceBox::Entry::isCurrent))
            entries.push_back({current, true, {}});
        const auto pick = [&form, choose] {
            form.refresh();
            pickForSelection(
                form.workspace(),
                {Form::tr("Click the object"), [choose](const ObjectId& id) { choose({.object = id}); }, {}});
        };
        const auto afterPlayer =
            std::ranges::find(entries, translated(choiceOf(Who::Player).label), &ChoiceBox::Entry::text);
        entries.insert(afterPlayer + (afterPlayer == entries.end() ? 0 : 1),
                       {Form::tr("Pick on the canvas…"), false, pick});
        box->showEntries(entries);
    });
    return box;
}

template <class Value>
std::function<void(const Value&)> whileStillSelected(Workspace& workspace,
                                                     const std::function<void(const Value&)>& onPicked) {
    if (!onPicked)
        return {};
    return [&workspace, onPicked, selected = workspace.selection().place()](const Value& value) {
        if (workspace.selection().place() == selected)
            onPicked(value);
        else
            workspace.notices().show(Form::tr("The pick was cancelled, because the selection has changed."));
    };
}

} // namespace

void pickForSelection(Workspace& workspace, const PickRequest& request) {
    if (workspace.project().levels.empty())
        return workspace.notices().show(Form::tr("There is no level to pick from."));
    workspace.pick({request.prompt, whileStillSelected(workspace, request.onObjectPicked),
                    whileStillSelected(workspace, request.onPointPicked)});
}

QWidget* makeNamePicker(Form& form, const QString& name, const Lens<std::string>& lens, const QString& none,
                        const std::function<std::vector<std::string>()>& candidates) {
    Document& document = form.workspace().document();
    PickerBox* box = makeEmptyPicker(name);
    form.onRefresh([&document, box, name, lens, none, candidates] {
        const std::string current = lens.common().value_or(std::string());
        std::vector<std::string> ids = candidates();
        if (!none.isEmpty())
            ids.insert(ids.begin(), std::string());
        std::vector<ChoiceBox::Entry> entries;
        entries.reserve(ids.size());
        for (const std::string& id : ids)
            entries.push_back({id.empty() ? none : toQt(id), id == current, [&document, name, lens, id] {
                                   changeThrough(document, Form::tr("Change %1").arg(name.toLower()), lens,
                                                 [&](std::string& old) { old = id; });
                               }});
        if (!current.empty() && std::ranges::count(ids, current) == 0)
            entries.push_back({Form::tr("%1 (missing)").arg(toQt(current)), true, {}});
        box->setPlaceholderText(entries.empty() ? Form::tr("None exists yet") : Form::tr("Choose…"));
        box->showEntries(entries);
    });
    return box;
}

QWidget* makeVariablePicker(Form& form, const Lens<VariableId>& lens,
                            const std::function<void(std::vector<ChoiceBox::Entry>&)>& addEntries) {
    Workspace& workspace = form.workspace();
    PickerBox* box = makeEmptyPicker(Form::tr("Variable"));
    const auto choose = [&workspace, lens](const VariableId& id) {
        const bool isNew = !workspace.project().variables.find(id);
        workspace.document().apply(isNew ? Form::tr("Add variable") : Form::tr("Change variable"),
                                   [&](Project& project) {
                                       if (isNew)
                                           project.variables.append({id});
                                       lens.change(project, [&](VariableId& old) { old = id; });
                                   });
    };
    form.onRefresh([&form, &workspace, box, lens, addEntries, choose] {
        const VariableId current = lens.common().value_or(VariableId());
        std::vector<ChoiceBox::Entry> entries;
        for (const Variable& variable : workspace.project().variables)
            entries.push_back(
                {toQt(variable.id), variable.id == current, [choose, id = variable.id] { choose(id); }});
        if (!current.empty() && !workspace.project().variables.find(current))
            entries.push_back({Form::tr("%1 (missing)").arg(toQt(current)), true, {}});
        entries.push_back({Form::tr("New variable…"), false, [&form, choose] {
                               form.refresh();
                               if (const std::optional<VariableId> id =
                                       askForVariableName(form.window(), form.workspace().project()))
                                   choose(*id);
                           }});
        if (addEntries)
            addEntries(entries);
        box->showEntries(entries);
    });
    return box;
}

QWidget* makeSettablePicker(Form& form, const Lens<RuleAction>& action) {
    Workspace& workspace = form.workspace();
    const Lens<VariableId> variable{[stored = memberOf(action, &RuleAction::variable)] { return stored.read(); },
                                    [action](Project& project, const Lens<VariableId>::Change& change) {
                                        action.change(project, [&](RuleAction& edited) {
                                            change(edited.variable);
                                            edited.field = {};
                                            edited.setTarget({});
                                        });
                                    }};
    return makeVariablePicker(form, variable, [&workspace, action](std::vector<ChoiceBox::Entry>& entries) {
        const PropertyId current = action.common().value_or(RuleAction()).field;
        const RuleScope scope(workspace);
        const std::set<PropertyId> own = scope.ownFields();
        std::vector<PropertyId> fields(own.begin(), own.end());
        std::set<PropertyId> others = scope.allFields();
        others.insert(current);
        for (const PropertyId& field : others)
            if (!field.empty() && !own.contains(field))
                fields.push_back(field);
        for (const PropertyId& field : fields)
            entries.push_back(
                {Form::tr("Field %1").arg(toQt(field)), field == current, [&workspace, action, field] {
                     changeThrough(workspace.document(), Form::tr("Change field"), action,
                                   [&](RuleAction& edited) {
                                       edited.variable = {};
                                       edited.field = field;
                                   });
                 }});
    });
}

QWidget* makeActionTargetPicker(Form& form, const Lens<RuleAction>& action) {
    return makeRuleTargetPicker(
        form, Form::tr("Target"), action, [](const RuleAction& shown) { return shown.target(); },
        [](RuleAction& edited, const RuleTarget& target) { edited.setTarget(target); },
        [scope = RuleScope(form.workspace())](const RuleAction& shown) {
            const bool spawns = isAction<ActionKind::Spawn, ActionKind::Shoot>(shown);
            return RuleTargetWords{shown.kind == ActionKind::Signal ? Form::tr("Everything")
                                   : !scope.isOwnerless()           ? translated(choiceOf(Who::Self).label)
                                   : spawns                         ? Form::tr("The level's corner")
                                                                    : Form::tr("Nothing"),
                                   Form::tr("Every %1")};
        });
}

QWidget* makeActionPlacePicker(Form& form, const Lens<RuleAction>& action) {
    return makeRuleTargetPicker(
        form, Form::tr("Place"), action, [](const RuleAction& shown) { return shown.place; },
        [](RuleAction& edited, const RuleTarget& target) { edited.place = target; },
        [scope = RuleScope(form.workspace())](const RuleAction& shown) {
            const bool targetsOwner = shown.target().count() == 0 || shown.who == Who::Self;
            const Who who = hasAim(shown) && shown.aim == Aim::Toward ? Who::Player
                            : targetsOwner                            ? Who::Other
                                                                      : Who::Self;
            return RuleTargetWords{who == Who::Self && scope.isOwnerless() ? Form::tr("Nowhere")
                                                                           : translated(choiceOf(who).label),
                                   Form::tr("Nearest %1")};
        });
}

} // namespace diorama
