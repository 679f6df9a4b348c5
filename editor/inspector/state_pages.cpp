#include "editor/inspector/state_pages.h"

#include "editor/acting/state_operations.h"
#include "editor/inspector/cards.h"
#include "editor/inspector/expression_editor.h"
#include "editor/inspector/rule_pickers.h"
#include "editor/widgets/sentence_button.h"

#include <QMenu>
#include <QPushButton>

namespace diorama {

namespace {

template <class Kind>
Lens<Kind> stateMachineLens(Workspace& workspace, std::optional<Kind> (StateOperations::*selected)() const) {
    const auto read = [&workspace, selected] { return (StateOperations(workspace).*selected)(); };
    return {[read] { return read() ? std::vector{*read()} : std::vector<Kind>(); },
            [&workspace, read](Project& project, const typename Lens<Kind>::Change& change) {
                if (!read())
                    return;
                Rig& stored = *project.rigs.edit(workspace.tabs().rig()->id);
                Rig rig = stored;
                takeOverStateMachine(rig);
                Kind& record = *(rig.*listInRig<Kind>()).edit(read()->id);
                const Kind before = record;
                change(record);
                if (record != before)
                    stored = rig;
            }};
}

std::vector<ClipId> clipsOfCurrentRig(const Workspace& workspace) {
    std::vector<ClipId> clips;
    for (const Clip& clip : workspace.tabs().rig()->clips)
        clips.push_back(clip.id);
    return clips;
}

/// Returns the transitions that leave a state, in the order in which they are tried.
SharedList<Transition> transitionsLeaving(Workspace& workspace, const RigStateId& state) {
    return StateOperations(workspace).machine().transitions.filtered(
        [&](const Transition& transition) { return transition.from == state; });
}

void addDirectionCountRow(Form& form, const Lens<RigState>& state) {
    Workspace& workspace = form.workspace();
    auto* box = new ChoiceBox(Form::tr("Directions"));
    form.onRefresh([&workspace, box, state] {
        std::vector<ChoiceBox::Entry> entries;
        for (const auto& [count, text] :
             {std::pair(1, Form::tr("One clip")), std::pair(4, Form::tr("Four")), std::pair(8, Form::tr("Eight"))})
            entries.push_back({text, directionCountOf(state.common().value_or(RigState())) == count,
                               [&workspace, state, wanted = count] {
                                   changeThrough(workspace.document(), Form::tr("Change directions"), state,
                                                 [&, rig = *workspace.tabs().rig()](RigState& edited) {
                                                     setDirectionCount(rig, edited, wanted);
                                                 });
                               }});
        box->showEntries(entries);
    });
    form.addRow(Form::tr("Directions"), translated(fieldOf(&RigState::directions).info.help), box);
}

void addDirectionRows(Form& form, const Lens<RigState>& state) {
    const int count = directionCountOf(state.common().value_or(RigState()));
    RigState sample;
    setDirectionCount(Rig(), sample, count);
    for (const DirectedClip& row : sample.directions) {
        const Lens<ClipId> clip = state.part<ClipId>([direction = row.direction](RigState& edited) {
            const auto found = std::ranges::find(edited.directions, direction, &DirectedClip::direction);
            const auto index = static_cast<std::size_t>(std::distance(edited.directions.begin(), found));
            if (index == edited.directions.size())
                edited.directions.append({direction});
            return &edited.directions.editAt(index).clip;
        });
        const QString label = translated(choiceOf(row.direction).label);
        form.addRow(label, translated(fieldOf(&DirectedClip::clip).info.help),
                    makeIdPicker<Clip>(form, label, clip, Form::tr("Mirrored or nearest"),
                                       [&workspace = form.workspace()] { return clipsOfCurrentRig(workspace); }));
    }
}

void addTransitionLinks(Form& form, const std::function<SharedList<Transition>()>& transitions) {
    Workspace& workspace = form.workspace();
    form.addList([transitions] { return transitions().size(); },
                 [&workspace, transitions](Form& row, std::size_t index) {
                     row.setObjectName("card");
                     row.layout()->setContentsMargins(6, 2, 4, 2);
                     auto* link = new SentenceButton([&workspace, transitions, index] {
                         workspace.select(TransitionPlace{workspace.tabs().rig()->id, transitions()[index].id});
                     });
                     link->setAccessibleName(Form::tr("Transition %1").arg(index + 1));
                     row.addFullWidth(link);
                     row.onRefresh([&workspace, link, transitions, index] {
                         const Transition shown = transitions()[index];
                         link->showTexts(
                             Form::tr("%1 → %2").arg(StateOperations::nameOf(shown.from), toQt(shown.to)), {},
                             StateOperations::conditionsOf(shown, StateOperations(workspace).machine()));
                     });
                 });
}

void addActivityRow(Form& form, const Lens<std::optional<Activity>>& activity) {
    const FieldInfo info = fieldOf(&Transition::activity).info;
    auto* box = new ChoiceBox(labelOf(info));
    form.onRefresh([&form, box, info, activity] {
        const std::optional<Activity> current = activity.common().value_or(std::nullopt);
        std::vector<ChoiceBox::Entry> entries;
        const auto add = [&](const QString& text, std::optional<Activity> value) {
            entries.push_back({text, current == value,
                               [&form, info, activity, value] { setThrough(form, info, activity, value); }});
        };
        add(Form::tr("Any movement"), std::nullopt);
        for (const Choice<Activity>& choice : Choices<Activity>::all)
            add(translated(choice.label), choice.value);
        box->showEntries(entries);
    });
    form.addRow(labelOf(info), translated(info.help), box);
}

void addFadeRow(Form& form, const Lens<std::optional<int>>& fade) {
    using Number = std::optional<double>;
    const Lens<Number> number{[fade] {
                                  const std::vector<std::optional<int>> all = fade.read();
                                  return std::vector<Number>(all.begin(), all.end());
                              },
                              [fade](Project& project, const Lens<Number>::Change& change) {
                                  fade.change(project, [&](std::optional<int>& ticks) {
                                      Number value = ticks;
                                      change(value);
                                      ticks = value ? std::optional(qRound(*value)) : std::nullopt;
                                  });
                              }};
    const FieldInfo info = fieldOf(&Transition::fade).info;
    form.addRow(labelOf(info), translated(info.help), makeEditor(form, info, number));
}

void addPriorityRow(Form& form, const Lens<Transition>& transition) {
    Workspace& workspace = form.workspace();
    const auto shift = [&workspace, transition](int step) {
        StateOperations(workspace).shiftTransition(transition.common().value_or(Transition()).id, step);
    };
    QLabel* rank = makeLabel({});
    QToolButton* raise = makeIconButton("up", Form::tr("Raise priority"), [shift] { shift(-1); });
    QToolButton* lower = makeIconButton("down", Form::tr("Lower priority"), [shift] { shift(1); });
    form.addRow(Form::tr("Priority"),
                Form::tr("Of the transitions that leave one state, the first that holds wins."),
                sideBySide({rank, raise, lower}));
    form.onRefresh([&workspace, transition, rank] {
        const Transition shown = transition.common().value_or(Transition());
        const SharedList<Transition> rivals = transitionsLeaving(workspace, shown.from);
        rank->setText(Form::tr("%1 of %2").arg(rivals.indexOf(shown.id).value_or(0) + 1).arg(rivals.size()));
    });
}

} // namespace

void addStatePage(Form& form) {
    Workspace& workspace = form.workspace();
    const StateOperations operations(workspace);
    const Lens<RigState> state = stateMachineLens(workspace, &StateOperations::selectedState);
    const auto id = [state] { return state.common().value_or(RigState()).id; };
    addField(form, state, fieldOf(&RigState::clip));
    addDirectionCountRow(form, state);
    form.addSection(
        [state] { return QStringList(QString::number(directionCountOf(state.common().value_or(RigState())))); },
        [state](Form& section) { addDirectionRows(section, state); });
    addField(form, state, fieldOf(&RigState::playsToEnd));
    const auto isFirst = [operations, id] { return operations.machine().states[0].id == id(); };
    form.addNote([isFirst] { return isFirst() ? Form::tr("The character starts in this state.") : QString(); });
    form.addFullWidth(
        makeTextButton("play", Form::tr("Start in this state"), [operations, id] { operations.makeFirst(id()); }),
        [isFirst] { return !isFirst(); });

    form.addHeading(Form::tr("Transitions"));
    addTransitionLinks(form, [operations, id] {
        return operations.machine().transitions.filtered(
            [own = id()](const Transition& transition) { return transition.from == own || transition.to == own; });
    });
    QPushButton* add = makeTextButton("add", Form::tr("Add transition"), [] {});
    add->setMenu(new QMenu(add));
    QObject::connect(add->menu(), &QMenu::aboutToShow, add, [operations, id, menu = add->menu()] {
        menu->clear();
        addCommand(*menu, {}, Form::tr("From any state"), {},
                   [operations, id] { operations.addTransition({}, id()); });
        menu->addSeparator();
        operations.addTransitionCommands(*menu, id());
    });
    form.addFullWidth(add);
}

void addTransitionPage(Form& form) {
    Workspace& workspace = form.workspace();
    const Lens<Transition> transition = stateMachineLens(workspace, &StateOperations::selectedTransition);
    const auto addEnd = [&](RigStateId Transition::*member, const QString& none) {
        const FieldInfo info = fieldOf(member).info;
        form.addRow(labelOf(info), translated(info.help),
                    makeIdPicker<RigState>(form, labelOf(info), memberOf(transition, member), none, [&workspace] {
                        std::vector<RigStateId> ids;
                        for (const RigState& state : StateOperations(workspace).machine().states)
                            ids.push_back(state.id);
                        return ids;
                    }));
    };
    addEnd(&Transition::from, StateOperations::nameOf({}));
    addEnd(&Transition::to, {});

    form.addHeading(Form::tr("Conditions"));
    addActivityRow(form, memberOf(transition, &Transition::activity));
    const FieldInfo condition = fieldOf(&Transition::condition).info;
    form.addRow(
        labelOf(condition), translated(condition.help),
        makeExpressionEditor(form, condition, memberOf(transition, &Transition::condition), Form::tr("Always")));
    addField(form, transition, fieldOf(&Transition::waitsForEnd));
    addPriorityRow(form, transition);
    form.addNote([transition] {
        return transition.allSatisfy(isUnconditional)
                   ? Form::tr("With no condition, it is taken unless one of higher priority holds.")
                   : QString();
    });

    form.addHeading(Form::tr("Blending"));
    addFadeRow(form, memberOf(transition, &Transition::fade));
    form.addFullWidth(makeTextButton("mix", Form::tr("Preview the cross-fade"), [&workspace] {
        workspace.rigEditing().changeView([](RigView& view) { view.showsMixBar = true; });
        // Selecting the transition again restarts a preview that is already open.
        workspace.select(Place(workspace.selection().place()));
    }));
}

} // namespace diorama
