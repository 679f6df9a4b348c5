#pragma once

#include "editor/document/workspace.h"
#include "model/edit/rigs/states.h"

#include <QCoreApplication>

class QMenu;

namespace diorama {

/// The edits of the current rig's state machine that the graph, its menus and the Inspector share. An empty
/// `RigStateId` stands for "any state".
class StateOperations {
    Q_DECLARE_TR_FUNCTIONS(StateOperations)

public:
    explicit StateOperations(Workspace& workspace) : workspace_(workspace) {}

    StateMachine machine() const { return shownStateMachine(*workspace_.tabs().rig()); }
    std::optional<RigState> selectedState() const;
    std::optional<Transition> selectedTransition() const;

    void addState(std::optional<Vec2> at = {}) const;
    void addTransition(const RigStateId& from, const RigStateId& to) const;
    /// Adds a menu entry for each state that a new transition can lead to.
    void addTransitionCommands(QMenu& menu, const RigStateId& from) const;
    void makeFirst(const RigStateId& state) const;
    void shiftTransition(const TransitionId& transition, int step) const;
    void arrange() const;
    void useAutomatic() const;

    static QString nameOf(const RigStateId& state);
    /// Returns a transition's conditions in a few words.
    static QString conditionsOf(const Transition& transition, const StateMachine& machine);

private:
    Workspace& workspace_;
};

/// Returns one of the clips that a state plays.
ClipId mainClipOf(const RigState& state);

} // namespace diorama
