#include "editor/acting/state_operations.h"

#include "editor/document/rig_operations.h"
#include "editor/widgets/controls.h"
#include "render/qt_types.h"

#include <QMenu>

namespace diorama {

ClipId mainClipOf(const RigState& state) {
    ClipId clip = state.clip;
    for (const DirectedClip& directed : state.directions)
        clip = clip.empty() ? directed.clip : clip;
    return clip;
}

std::optional<RigState> StateOperations::selectedState() const {
    const auto* place = workspace_.selection().as<RigStatePlace>();
    const StateMachine shown = place && workspace_.tabs().rig() ? machine() : StateMachine();
    const RigState* state = place ? shown.states.find(place->id) : nullptr;
    return state ? std::optional(*state) : std::nullopt;
}

std::optional<Transition> StateOperations::selectedTransition() const {
    const auto* place = workspace_.selection().as<TransitionPlace>();
    const StateMachine shown = place && workspace_.tabs().rig() ? machine() : StateMachine();
    const Transition* transition = place ? shown.transitions.find(place->id) : nullptr;
    return transition ? std::optional(*transition) : std::nullopt;
}

void StateOperations::addState(std::optional<Vec2> at) const {
    RigStatePlace added{workspace_.tabs().rig()->id, {}};
    RigOperations(workspace_).change(tr("Add state"), [&](Rig& rig) { added.id = diorama::addState(rig, at); });
    workspace_.select(added);
    emit workspace_.selection().renameRequested();
}

void StateOperations::addTransition(const RigStateId& from, const RigStateId& to) const {
    TransitionPlace added{workspace_.tabs().rig()->id, {}};
    RigOperations(workspace_).change(tr("Add transition"), [&](Rig& rig) {
        added.id = diorama::addTransition(rig, from, to);
    });
    workspace_.select(added);
}

void StateOperations::addTransitionCommands(QMenu& menu, const RigStateId& from) const {
    for (const RigState& state : machine().states)
        addCommand(menu, {}, withoutMnemonics(tr("To %1").arg(toQt(state.id))), {},
                   [operations = *this, from, to = state.id] { operations.addTransition(from, to); });
}

void StateOperations::makeFirst(const RigStateId& state) const {
    RigOperations(workspace_).change(tr("Change first state"), [&](Rig& rig) { makeFirstState(rig, state); });
}

void StateOperations::shiftTransition(const TransitionId& transition, int step) const {
    RigOperations(workspace_).change(tr("Change priority"), [&](Rig& rig) {
        diorama::shiftTransition(rig, transition, step);
    });
}

void StateOperations::arrange() const {
    RigOperations(workspace_).change(tr("Arrange states"), arrangeStates);
}

void StateOperations::useAutomatic() const {
    RigOperations(workspace_).change(tr("Use automatic states"), [](Rig& rig) {
        rig.states = {};
        rig.transitions = {};
    });
    workspace_.notices().show(tr("The states follow the names of the clips again. Undo brings yours back."));
}

QString StateOperations::nameOf(const RigStateId& state) {
    return state.empty() ? tr("Any state") : toQt(state);
}

QString StateOperations::conditionsOf(const Transition& transition, const StateMachine& machine) {
    QStringList parts;
    if (transition.activity)
        parts << translated(choiceOf(*transition.activity).label);
    if (!transition.condition.empty())
        parts << toQt(transition.condition.text).simplified();
    if (transition.waitsForEnd)
        parts << tr("After the clip");
    if (!parts.isEmpty())
        return parts.join(" · ");
    const auto first = std::ranges::find(machine.transitions, transition.from, &Transition::from);
    return first == machine.transitions.end() || first->id == transition.id ? tr("Always") : tr("Otherwise");
}

} // namespace diorama
