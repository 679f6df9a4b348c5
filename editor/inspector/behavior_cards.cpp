#include "editor/inspector/behavior_cards.h"

#include "editor/canvas/agent_marks.h"
#include "editor/inspector/cards.h"
#include "editor/inspector/target_editor.h"
#include "model/edit/objects/presets.h"

#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace diorama {

namespace {

QString describeSteering(Steering steering) {
    switch (steering) {
    case Steering::Seek:
        return Form::tr("Moves towards the target's current position.");
    case Steering::Flee:
        return Form::tr("Moves away from the target's current position.");
    case Steering::Pursue:
        return Form::tr("Moves towards the target's predicted position.");
    case Steering::Evade:
        return Form::tr("Moves away from the target's predicted position.");
    case Steering::Arrive:
        return Form::tr("Moves towards the target, and slows down to stop there.");
    case Steering::Interpose:
        return Form::tr("Moves to a point between two targets.");
    case Steering::OffsetPursuit:
        return Form::tr("Follows a leader at a fixed offset.");
    case Steering::Wander:
        return Form::tr("Wanders in smooth, random curves.");
    case Steering::Separate:
        return Form::tr("Keeps its distance from its neighbours.");
    case Steering::Align:
        return Form::tr("Moves in the same direction as its neighbours.");
    case Steering::Cohere:
        return Form::tr("Moves towards the centre of its neighbours.");
    case Steering::FollowRoute:
        return Form::tr("Moves from area to area along their route links.");
    case Steering::StayIn:
        return Form::tr("Turns back before it reaches the edge of an area.");
    case Steering::Avoid:
        return Form::tr("Steers around tiles, obstacles and solid edges.");
    case Steering::AvoidAgents:
        return Form::tr("Steers around other agents that it would run into.");
    }
    return {};
}

TargetChoices choicesFor(const Behavior& behavior) {
    if (watchesNeighbours(behavior))
        return {.none = Form::tr("Same agent type"), .type = "%1", .objects = TargetChoices::Objects::None};
    if (does<Steering::StayIn>(behavior))
        return {.none = Form::tr("Where it starts"), .objects = TargetChoices::Objects::Areas};
    return {Form::tr("Nothing"), Form::tr("The player"), Form::tr("Nearest %1")};
}

QString titleOf(const Behavior& behavior) {
    const QString verb = translated(choiceOf(behavior.steering).label);
    const QString mainTarget = behavior.player           ? Form::tr("player")
                               : behavior.target.empty() ? toQt(behavior.nearest)
                                                         : toQt(behavior.target);
    return mainTarget.isEmpty() ? verb : QString("%1 · %2").arg(verb, mainTarget);
}

/// Changes the kind of a behaviour. The settings are kept if both the old and the new kind have a target, and are
/// reset otherwise.
void changeSteering(AgentType& type, std::size_t index, Steering steering) {
    const Behavior defaults = newBehavior(type, steering);
    Behavior& behavior = type.behaviors.editAt(index);
    if (behavior.steering == steering)
        return;
    const Behavior before = behavior;
    if (!hasTarget(before) || !hasTarget(defaults))
        behavior = defaults;
    behavior.steering = steering;
    behavior.fullSpeed = runsAway(before) && runsAway(defaults) ? before.fullSpeed : defaults.fullSpeed;
    behavior.source = before.source;
}

void addBehaviorHeader(Form& body, const Cards& cards, std::size_t index) {
    Workspace& workspace = body.workspace();
    const Lens<SharedList<Behavior>> list = memberOf(agentTypeLens(workspace), &AgentType::behaviors);
    auto* kinds = new ChoiceBox(labelOf(fieldOf(&Behavior::steering).info));
    const auto makeMoveButton = [&](const QString& iconName, const QString& name, std::size_t to) {
        QToolButton* button =
            makeIconButton(iconName, name, [&workspace, list, expanded = cards.expanded, index, to] {
                *expanded = to;
                changeThrough(workspace.document(), Form::tr("Reorder behaviours"), list,
                              [&](SharedList<Behavior>& all) { all.swap(index, to); });
            });
        button->setEnabled(to < lengthOf(list));
        return button;
    };
    body.addFullWidth(
        sideBySide({kinds, makeMoveButton("up", Form::tr("Move behaviour up"), index - 1),
                    makeMoveButton("down", Form::tr("Move behaviour down"), index + 1),
                    makeRemoveButton(workspace.document(), Form::tr("Remove behaviour"), list, index)}));
    body.onRefresh([&workspace, kinds, index, steering = memberOf(itemOf(list, index), &Behavior::steering)] {
        const std::optional<Steering> current = steering.common();
        std::vector<ChoiceBox::Entry> entries;
        for (const Choice<Steering>& choice : Choices<Steering>::all)
            entries.push_back(
                {translated(choice.label), current == choice.value, [&workspace, index, value = choice.value] {
                     changeThrough(workspace.document(), Form::tr("Change behaviour"), agentTypeLens(workspace),
                                   [&](AgentType& type) { changeSteering(type, index, value); });
                 }});
        kinds->showEntries(entries);
        kinds->setToolTip(current ? describeSteering(*current) : QString());
    });
}

void addBehaviorTargets(Form& rows, const Lens<Behavior>& lens) {
    const Behavior behavior = lens.common().value_or(Behavior());
    if (!usesSenses(behavior) && !does<Steering::StayIn>(behavior))
        return;
    const QString name = flocks(behavior)      ? Form::tr("Neighbours")
                         : hasTarget(behavior) ? Form::tr("Target")
                                               : Form::tr("Area");
    rows.addRow(name, describeSteering(behavior.steering),
                makeTargetEditor(rows, name,
                                 targetIn<Behavior>(
                                     lens, [](const Behavior& edited) { return edited.mainTarget(); },
                                     [](Behavior& edited, const Target& target) { edited.setMainTarget(target); }),
                                 choicesFor(behavior)));
    if (const FieldInfo other = fieldOf(&Behavior::other).info; does<Steering::Interpose>(behavior))
        rows.addRow(
            labelOf(other), translated(other.help),
            makeTargetEditor(rows, labelOf(other), memberOf(lens, &Behavior::other), choicesFor(behavior)));
}

TargetChoices contactChoices() {
    return {.none = Form::tr("The player"), .type = Form::tr("Any %1")};
}

Target otherIn(const ContactRule& rule) {
    return {rule.object, rule.type};
}

} // namespace

void addBehaviorCards(Form& form) {
    Workspace& workspace = form.workspace();
    const Lens<SharedList<Behavior>> list = memberOf(agentTypeLens(workspace), &AgentType::behaviors);
    addField(form, agentTypeLens(workspace), fieldOf(&AgentType::blend), [list] { return lengthOf(list) > 1; });

    Cards cards{[list] { return lengthOf(list); },
                [list](std::size_t index) { return titleOf(itemOf(list, index).common().value_or(Behavior())); },
                {}};
    cards.tint = behaviorColor;
    cards.besideTitle = [list](Form& card, std::size_t index) {
        const auto editorOf = [&]<class Value>(Value Behavior::*member) {
            const FieldInfo info = fieldOf(member).info;
            QWidget* editor = makeEditor(card, info, memberOf(itemOf(list, index), member));
            editor->setToolTip(QString("%1: %2").arg(labelOf(info), translated(info.help)));
            return editor;
        };
        QWidget* weight = editorOf(&Behavior::weight);
        weight->setFixedWidth(48);
        weight->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        return std::pair(editorOf(&Behavior::enabled), weight);
    };
    cards.fill = [list, cards](Form& body, std::size_t index) {
        const Lens<Behavior> lens = itemOf(list, index);
        addBehaviorHeader(body, cards, index);
        body.addSection(
            [lens] { return QStringList(toQt(choiceOf(lens.common().value_or(Behavior()).steering).key)); },
            [lens](Form& rows) { addBehaviorTargets(rows, lens); });
        addFields(body, lens);
    };
    addCards(form, cards);

    QPushButton* add = makeTextButton("add", Form::tr("Add behaviour"), [] {});
    add->setMenu(new QMenu(add));
    add->menu()->setToolTipsVisible(true);
    for (const Choice<Steering>& choice : Choices<Steering>::all) {
        if (choice.value == Steering::Wander || choice.value == Steering::FollowRoute)
            add->menu()->addSeparator();
        addCommand(*add->menu(), {}, translated(choice.label), {}, [&workspace, steering = choice.value] {
            changeThrough(workspace.document(), Form::tr("Add behaviour"), agentTypeLens(workspace),
                          [&](AgentType& type) { type.behaviors.append(newBehavior(type, steering)); });
        })->setToolTip(describeSteering(choice.value));
    }
    form.addFullWidth(add);
}

void addContactCards(Form& form) {
    Workspace& workspace = form.workspace();
    const Lens<SharedList<ContactRule>> list = memberOf(agentTypeLens(workspace), &AgentType::contacts);
    const auto title = [list](std::size_t index) {
        const ContactRule rule = itemOf(list, index).common().value_or(ContactRule());
        const QString other = rule.isWithPlayer()   ? Form::tr("player")
                              : rule.object.empty() ? toQt(rule.type)
                                                    : toQt(rule.object);
        return Form::tr("%1 by %2").arg(translated(choiceOf(rule.when).label), other);
    };
    addCards(form, {[list] { return lengthOf(list); }, title,
                    [list](Form& body, std::size_t index) {
                        const Lens<ContactRule> lens = itemOf(list, index);
                        const FieldInfo when = fieldOf(&ContactRule::when).info;
                        body.addRow(labelOf(when), translated(when.help),
                                    sideBySide({makeEditor(body, when, memberOf(lens, &ContactRule::when)),
                                                makeRemoveButton(body.workspace().document(),
                                                                 Form::tr("Remove contact rule"), list, index)}));
                        body.addRow(
                            Form::tr("By"), Form::tr("The player, agent type or object that triggers this rule."),
                            makeTargetEditor(body, Form::tr("By"),
                                             targetIn<ContactRule>(lens, otherIn,
                                                                   [](ContactRule& rule, const Target& other) {
                                                                       rule.object = other.object;
                                                                       rule.type = other.nearest;
                                                                   }),
                                             contactChoices()));
                        addFields(body, lens);
                    }});
    form.addFullWidth(makeTextButton("add", Form::tr("Add contact rule"), [&workspace, list] {
        changeThrough(workspace.document(), Form::tr("Add contact rule"), list,
                      [](SharedList<ContactRule>& rules) { rules.append({.effect = Effect::Respawn}); });
    }));
}

} // namespace diorama
