#include "editor/inspector/behavior_cards.h"

#include "editor/inspector/editors.h"
#include "editor/widgets/icons.h"

#include <QLayout>
#include <QPushButton>
#include <QToolButton>

namespace diorama {
namespace {

/// Beyond this the list is no help, and the target is picked on the canvas.
constexpr std::size_t mostListedObjects = 200;

void changeType(Workspace& workspace, const QString& label, const Lens<AgentType>::Change& change) {
    workspace.document().apply(label, [&](Project& project) { agentTypeLens(workspace).change(project, change); });
}

std::vector<ChoiceBox::Entry> targetEntries(Workspace& workspace, const Lens<Behavior>& lens) {
    const Behavior current = lens.common().value_or(Behavior());
    std::vector<ChoiceBox::Entry> entries;
    const auto offer = [&](const QString& text, const ObjectId& target, const AgentTypeId& nearest) {
        entries.push_back(
            {text, current.target == target && current.nearest == nearest, [&workspace, lens, target, nearest] {
                 workspace.document().apply(Form::tr("Choose target"), [&](Project& project) {
                     lens.change(project, [&](Behavior& behavior) {
                         behavior.target = target;
                         behavior.nearest = nearest;
                     });
                 });
             }});
    };
    offer(Form::tr("Nothing"), {}, {});
    if (const Level* level = workspace.level())
        level->forEachObject([&](const Object& object) {
            if (entries.size() <= mostListedObjects || object.id == current.target)
                offer(toQt(object.id), object.id, {});
        });
    for (const AgentType& type : workspace.project().agentTypes)
        offer(Form::tr("Nearest %1").arg(toQt(type.id)), {}, type.id);
    if (std::ranges::none_of(entries, &ChoiceBox::Entry::isCurrent))
        entries.push_back({current.target.empty() ? Form::tr("Nearest %1 (missing)").arg(toQt(current.nearest))
                                                  : Form::tr("%1 (not in this level)").arg(toQt(current.target)),
                           true,
                           {}});
    return entries;
}

Form* makeCard(Workspace& workspace, std::size_t index) {
    const Lens<Behavior> lens = agentTypeLens(workspace).part<Behavior>([index](AgentType& type) {
        return index < type.behaviors.size() ? &type.behaviors.editAt(index) : nullptr;
    });
    auto* card = new Form(workspace);
    card->setObjectName("behavior");
    card->layout()->setContentsMargins(8, 6, 6, 6);

    const FieldInfo steering = fieldOf(&Behavior::steering).info;
    QToolButton* remove = makeIconButton("remove", Form::tr("Remove behaviour"), [&workspace, index] {
        changeType(workspace, Form::tr("Remove behaviour"),
                   [&](AgentType& type) { type.behaviors.removeAt(index); });
    });
    card->addRow(translated(steering.label), translated(steering.help),
                 sideBySide({makeEditor(*card, steering, memberOf(lens, &Behavior::steering)), remove}));

    auto* targets = new ChoiceBox(Form::tr("Target"));
    QToolButton* pick = makeIconButton("target", Form::tr("Pick the target on the canvas"), [&workspace, index] {
        const AgentTypeId id = inspectedAgentType(workspace)->id;
        const auto aim = [&workspace, id, index](const ObjectId& target) {
            workspace.document().apply(Form::tr("Choose target"), [&](Project& project) {
                if (AgentType* type = project.agentTypes.edit(id); type && index < type->behaviors.size()) {
                    type->behaviors.editAt(index).target = target;
                    type->behaviors.editAt(index).nearest = {};
                }
            });
        };
        workspace.pick({Form::tr("Click the target for “%1”").arg(toQt(id)), aim, {}});
    });
    card->addRow(Form::tr("Target"), Form::tr("An object, or the nearest agent of a type."),
                 sideBySide({targets, pick}));
    card->onRefresh([&workspace, targets, lens] { targets->showEntries(targetEntries(workspace, lens)); });
    addFields(*card, lens);
    return card;
}

/// Most agents are after the player.
Behavior firstGuess(const Workspace& workspace) {
    Behavior behavior;
    if (const Level* level = workspace.level())
        level->forEachObject([&](const Object& object) {
            if (behavior.target.empty() && isPlayer(object))
                behavior.target = object.id;
        });
    return behavior;
}

} // namespace

void addBehaviorCards(Form& form) {
    Workspace& workspace = form.workspace();
    for (std::size_t index = 0; index < inspectedAgentType(workspace)->behaviors.size(); ++index) {
        Form* card = makeCard(workspace, index);
        form.addWide(card);
        form.onRefresh([card] { card->refresh(); });
    }
    form.addWide(makeTextButton("add", Form::tr("Add behaviour"), [&workspace] {
        changeType(workspace, Form::tr("Add behaviour"),
                   [&](AgentType& type) { type.behaviors.append(firstGuess(workspace)); });
    }));
}

} // namespace diorama
