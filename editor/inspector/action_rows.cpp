#include "editor/inspector/action_rows.h"

#include "editor/document/rule_text.h"
#include "editor/inspector/expression_editor.h"
#include "editor/inspector/item_menu.h"
#include "editor/inspector/rule_pickers.h"
#include "editor/inspector/rule_scope.h"
#include "editor/inspector/tile_action_rows.h"
#include "editor/widgets/picker_box.h"
#include "model/edit/objects/presets.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace diorama {

namespace {

/// Returns an action with the choices that are most often wanted.
RuleAction newRuleAction(const Workspace& workspace, const Rule& rule, ActionKind kind) {
    const Project& project = workspace.project();
    const RuleScope scope(workspace);
    RuleAction action{kind};
    if (isAction<ActionKind::Hurt, ActionKind::Heal, ActionKind::Push, ActionKind::Bounce, ActionKind::Teleport>(
            action)) {
        if (scope.isOwnerless())
            action.who = Who::Player;
        else if (worksOnTiles(rule))
            action.who = Who::Other;
    }
    if (kind == ActionKind::Set && project.variables.size() == 1)
        action.variable = project.variables[0].id;
    if (kind == ActionKind::Shoot) {
        const auto shot = std::ranges::find_if(project.agentTypes, isShot);
        action.type = TypeId(shot == project.agentTypes.end() ? std::string() : shot->id.text());
        action.aim = Aim::Facing;
        action.who = scope.isOwnerless() ? std::optional(Who::Player) : std::nullopt;
    }
    if (kind == ActionKind::PlayClip && (scope.isOwnerless() || scope.isTile()))
        action.who = Who::Player;
    if (kind == ActionKind::Push && action.who == Who::Other)
        action.aim = Aim::Away;
    if (const Layer* layer = workspace.tabs().layer();
        kind == ActionKind::SetTile && !scope.isTile() && layer && holdsTiles(*layer))
        action.layer = layer->id;
    return action;
}

/// Builds the controls for one kind of action. The main control stands beside the kind, and the others follow
/// below it, each after a word that continues the sentence.
class ActionControls {
public:
    ActionControls(Form& form, const Lens<Rule>& rule, const Lens<RuleAction>& action)
        : form_(form), rule_(rule), action_(action), kind_(action.common().value_or(RuleAction()).kind) {}

    /// Returns null if the action has no main control.
    QWidget* makeMain() const {
        Workspace& workspace = form_.workspace();
        switch (kind_) {
        case ActionKind::Set:
            return makeSettablePicker(form_, action_);
        case ActionKind::Signal:
            return makeSignalEditor(form_, memberOf(action_, &RuleAction::signal));
        case ActionKind::Wait:
            return makeExpression(&RuleAction::ticks);
        case ActionKind::Spawn:
        case ActionKind::Shoot:
            return makeIdPicker<AnyType>(
                form_, Form::tr("Type"), memberOf(action_, &RuleAction::type), {},
                [&workspace, shoots = kind_ == ActionKind::Shoot] {
                    std::vector<TypeId> types = RuleScope(workspace).types();
                    const std::size_t skipped = shoots ? workspace.project().entityTypes.size() : 0;
                    types.erase(types.begin(), types.begin() + static_cast<std::ptrdiff_t>(skipped));
                    return types;
                });
        case ActionKind::AddScore:
            return makeExpression(&RuleAction::amount);
        case ActionKind::PlayClip:
            return makeNamePicker(form_, Form::tr("Clip to play"), textOf(memberOf(action_, &RuleAction::clip)),
                                  {}, namesInRigs(RigName::Clip));
        case ActionKind::GoToLevel:
            return makeLevelPicker();
        default:
            return hasRuleTarget(RuleAction{kind_}) ? makeActionTargetPicker(form_, action_) : nullptr;
        }
    }

    void addOthers() const {
        const RuleAction sample{kind_};
        if (kind_ == ActionKind::Shoot)
            addNewShotButton();
        if (kind_ == ActionKind::Set) {
            addTarget(Form::tr("of"));
            addExpression(Form::tr("to"), &RuleAction::to);
        }
        if (isAction<ActionKind::Signal, ActionKind::Spawn, ActionKind::Shoot>(sample))
            addTarget(kind_ == ActionKind::Signal  ? Form::tr("to")
                      : kind_ == ActionKind::Spawn ? Form::tr("at")
                                                   : Form::tr("from"));
        if (isAction<ActionKind::Spawn, ActionKind::Shoot>(sample))
            addPoint();
        if (kind_ == ActionKind::PlayClip) {
            addTarget(Form::tr("on"));
            form_.addNote([clips = namesInRigs(RigName::Clip)] {
                return clips().empty() ? Form::tr("The target has no rig or sprite with clips yet.") : QString();
            });
        }
        if (kind_ == ActionKind::SetBehavior)
            addPlain(Form::tr("kind"), &RuleAction::behavior);
        if (switchesSomething(sample))
            addSwitch();
        if (kind_ != ActionKind::AddScore)
            addExpression(Form::tr("by"), &RuleAction::amount);
        if (hasAim(sample))
            addAim();
        if (hasAim(sample) || hasPlace(sample))
            form_.addPhrase(hasAim(sample) ? QString() : Form::tr("to"),
                            translated(fieldOf(&RuleAction::place).info.help),
                            makeActionPlacePicker(form_, action_), whileAll(action_, hasPlace));
        addExpression(Form::tr("angle"), &RuleAction::angle);
        addExpression(Form::tr("speed"), &RuleAction::speed);
        addPlain(Form::tr("offset"), &RuleAction::offset);
        addPlain(Form::tr("to"), &RuleAction::picture);
        addPlain(Form::tr("text"), &RuleAction::text);
        if (kind_ != ActionKind::Wait)
            addExpression(Form::tr("for"), &RuleAction::ticks);
        if (kind_ == ActionKind::SetPicture)
            form_.addNote([picture = memberOf(action_, &RuleAction::picture)] {
                return picture.common().value_or(std::nullopt)
                           ? QString()
                           : Form::tr("With no picture, its own picture returns.");
            });
        if (kind_ == ActionKind::SetTile)
            addTileActionRows(form_, action_);
        if (kind_ == ActionKind::GoToLevel)
            addArrival();
    }

private:
    QWidget* makeExpression(Expression RuleAction::*member) const {
        FieldInfo info = fieldOf(member).info;
        if (member == &RuleAction::amount && (kind_ == ActionKind::Move || kind_ == ActionKind::Shake))
            info.unit = Unit::Pixels;
        const QString standard = defaultOfExpression(kind_, member);
        return makeExpressionEditor(form_, info, memberOf(action_, member),
                                    !standard.isEmpty()        ? standard
                                    : kind_ == ActionKind::Set ? Form::tr("The new value")
                                                               : Form::tr("Its max speed"));
    }

    /// This function and the next add nothing if the kind of action does not use the member.
    void addExpression(const QString& word, Expression RuleAction::*member) const {
        if (const Field<RuleAction, Expression> field = fieldOf(member); field.applies(RuleAction{kind_}))
            form_.addPhrase(word, translated(field.info.help), makeExpression(member));
    }

    template <class Value>
    void addPlain(const QString& word, Value RuleAction::*member) const {
        if (const Field<RuleAction, Value> field = fieldOf(member); field.applies(RuleAction{kind_}))
            form_.addPhrase(word, translated(field.info.help),
                            makeEditor(form_, field.info, memberOf(action_, member)));
    }

    void addTarget(const QString& word) const {
        form_.addPhrase(word, Form::tr("What the action acts on."), makeActionTargetPicker(form_, action_),
                        whileAll(action_, hasRuleTarget));
    }

    /// Returns a function that lists the clips or points of the action's target.
    std::function<std::vector<std::string>()> namesInRigs(RigName kind) const {
        return [scope = RuleScope(form_.workspace()), kind, rule = rule_, action = action_] {
            return scope.namesInRigs(kind, rule.common().value_or(Rule()),
                                     action.common().value_or(RuleAction()).target());
        };
    }

    /// The row is shown only if there is a point to choose.
    void addPoint() const {
        const Lens<std::string> point = textOf(memberOf(action_, &RuleAction::point));
        const std::function<std::vector<std::string>()> points = namesInRigs(RigName::Point);
        form_.addPhrase(Form::tr("point"), translated(fieldOf(&RuleAction::point).info.help),
                        makeNamePicker(form_, Form::tr("Point"), point, Form::tr("Its centre"), points),
                        [point, points] { return point.common() != "" || !points().empty(); });
    }

    /// Only an action that has a point can aim as that faces.
    void addAim() const {
        const FieldInfo info = fieldOf(&RuleAction::aim).info;
        auto* box = new ChoiceBox(labelOf(info));
        form_.onRefresh([&form = form_, box, info, action = action_] {
            const RuleAction shown = action.common().value_or(RuleAction());
            std::vector<ChoiceBox::Entry> entries;
            for (const Choice<Aim>& choice : Choices<Aim>::all)
                if (choice.value != Aim::Point || !shown.point.empty() || shown.aim == Aim::Point)
                    entries.push_back({translated(choice.label), shown.aim == choice.value,
                                       [&form, info, action, aim = choice.value] {
                                           setThrough(form, info, memberOf(action, &RuleAction::aim), aim);
                                       }});
            box->showEntries(entries);
        });
        form_.addPhrase(Form::tr("aim"), translated(info.help), box);
    }

    void addNewShotButton() const {
        Workspace& workspace = form_.workspace();
        const Lens<TypeId> type = memberOf(action_, &RuleAction::type);
        const auto create = [&workspace, type] {
            workspace.document().apply(Form::tr("Add projectile"), [&](Project& project) {
                const TypeId shot(addAgentType(project, workspace.tabs().level(), Preset::Shot).text());
                type.change(project, [&](TypeId& old) { old = shot; });
            });
        };
        form_.addFullWidth(makeTextButton("add", Form::tr("New projectile type"), create),
                           [type] { return type.common() == TypeId(); });
    }

    /// Most switches are simply on or off, so the expression is shown only when it is asked for.
    void addSwitch() const {
        Form& form = form_;
        const Lens<Expression> to = memberOf(action_, &RuleAction::to);
        const auto wantsCondition = std::make_shared<bool>(false);
        const auto text = [to] { return toQt(to.common().value_or(Expression()).text).trimmed(); };
        const auto isConditional = [text, wantsCondition] {
            return *wantsCondition || !QStringList{"", "true", "false"}.contains(text());
        };
        auto* box = new PickerBox(Form::tr("On or off"));
        const auto choose = [&form, to, wantsCondition](const std::optional<std::string>& fixed) {
            *wantsCondition = !fixed;
            if (fixed)
                setThrough(form, fieldOf(&RuleAction::to).info, to, Expression{*fixed});
            form.refresh();
        };
        form.onRefresh([box, text, isConditional, choose] {
            box->showEntries(
                {{Form::tr("On"), !isConditional() && text() != "false", [choose] { choose("true"); }},
                 {Form::tr("Off"), !isConditional() && text() == "false", [choose] { choose("false"); }},
                 {Form::tr("On if…, else off"), isConditional(), [choose] { choose(std::nullopt); }}});
        });
        form.addPhrase(Form::tr("to"), Form::tr("Whether the action switches it on or off."), box);
        form.addPhrase(Form::tr("if"), Form::tr("It is switched on if this is true, and off if it is false."),
                       makeExpression(&RuleAction::to), isConditional);
    }

    QWidget* makeLevelPicker() const {
        const Lens<LevelId> level{[stored = memberOf(action_, &RuleAction::level)] { return stored.read(); },
                                  [action = action_](Project& project, const Lens<LevelId>::Change& change) {
                                      action.change(project, [&](RuleAction& edited) {
                                          const LevelId before = edited.level;
                                          change(edited.level);
                                          if (edited.level != before)
                                              edited.arrival = {};
                                      });
                                  }};
        return makeIdPicker<Level>(form_, Form::tr("Level"), level, {}, [&workspace = form_.workspace()] {
            return candidatesFor(workspace, LevelId());
        });
    }

    void addArrival() const {
        const FieldInfo info = fieldOf(&RuleAction::arrival).info;
        const auto arrivals = [&workspace = form_.workspace(), action = action_] {
            const RuleAction shown = action.common().value_or(RuleAction());
            return arrivalsIn(workspace.project().levels.find(shown.level), shown.arrival);
        };
        form_.addPhrase(Form::tr("at"), translated(info.help),
                        makeIdPicker<Arrival>(form_, labelOf(info), memberOf(action_, &RuleAction::arrival),
                                              Form::tr("The level's start"), arrivals));
    }

    Form& form_;
    Lens<Rule> rule_;
    Lens<RuleAction> action_;
    ActionKind kind_;
};

void changeActionKind(Workspace& workspace, const Lens<Rule>& rule, std::size_t index, ActionKind kind) {
    changeThrough(workspace.document(), Form::tr("Change action"), rule, [&](Rule& edited) {
        if (index >= edited.actions.size() || edited.actions[index].kind == kind)
            return;
        const RuleAction& old = edited.actions[index];
        RuleAction action = newRuleAction(workspace, edited, kind);
        if (hasRuleTarget(old) && hasRuleTarget(action) && old.target().count() > 0)
            action.setTarget(old.target());
        if (switchesSomething(old) && switchesSomething(action))
            action.to = old.to;
        action.source = old.source;
        edited.actions.editAt(index) = action;
    });
}

PickerBox* makeActionKindPicker(Form& form, const Lens<Rule>& rule, std::size_t index) {
    Workspace& workspace = form.workspace();
    auto* box = new PickerBox(Form::tr("Action"));
    box->setObjectName("actionKind");
    form.onRefresh([&workspace, box, rule, index] {
        const ActionKind current =
            itemOf(memberOf(rule, &Rule::actions), index).common().value_or(RuleAction()).kind;
        std::vector<ChoiceBox::Entry> entries;
        entries.reserve(Choices<ActionKind>::all.size());
        for (const Choice<ActionKind>& choice : Choices<ActionKind>::all)
            entries.push_back({translated(choice.label), choice.value == current,
                               [&workspace, rule, index, kind = choice.value] {
                                   changeActionKind(workspace, rule, index, kind);
                               }});
        box->showEntries(entries);
        constexpr int arrowAndPadding = 32;
        constexpr int wordColumn = Form::phraseWordWidth + 2;
        box->setFixedWidth(
            std::max(wordColumn, box->fontMetrics().horizontalAdvance(box->currentText()) + arrowAndPadding));
    });
    return box;
}

void fillActionRows(Form& form, const Lens<Rule>& rule, std::size_t index) {
    Document& document = form.workspace().document();
    const Lens<SharedList<RuleAction>> actions = memberOf(rule, &Rule::actions);
    const Lens<RuleAction> stored = itemOf(actions, index);
    // A place that the aim no longer uses is cleared, because its row is then hidden.
    const Lens<RuleAction> action = followedBy<RuleAction>(stored, [](RuleAction& edited) {
        if (!hasPlace(edited))
            edited.place = {};
    });
    const auto kind = [action] {
        return QStringList(toQt(choiceOf(action.common().value_or(RuleAction()).kind).key));
    };
    form.setObjectName("action");
    form.layout()->setContentsMargins(0, 5, 0, 0);

    auto* main = new Form(form.workspace());
    main->layout()->setContentsMargins({});
    main->addSection(kind, [rule, action](Form& section) {
        if (QWidget* control = ActionControls(section, rule, action).makeMain())
            section.addFullWidth(control);
    });
    form.onRefresh([main] { main->refresh(); });
    QToolButton* menu = makeItemMenuButton(
        Form::tr("Action commands"), index, [actions] { return lengthOf(actions); },
        [&document, actions, index](ItemCommand command) {
            changeThrough(document, undoLabelOf(command, Form::tr("action")), actions,
                          [&](SharedList<RuleAction>& all) { applyItemCommand(command, all, index); });
        });
    PickerBox* kinds = makeActionKindPicker(form, rule, index);
    QWidget* header = sideBySide({kinds, main, menu});
    static_cast<QBoxLayout*>(header->layout())->setStretchFactor(main, 1);
    header->layout()->setAlignment(kinds, Qt::AlignTop);
    header->layout()->setAlignment(menu, Qt::AlignTop);
    form.addFullWidth(header);
    form.addSection(kind, [rule, action](Form& section) { ActionControls(section, rule, action).addOthers(); });
}

} // namespace

void addActionRows(Form& form, const Lens<Rule>& rule) {
    Workspace& workspace = form.workspace();
    const Lens<SharedList<RuleAction>> actions = memberOf(rule, &Rule::actions);
    const Form::Items items =
        form.addList([actions] { return lengthOf(actions); },
                     [rule](Form& rows, std::size_t index) { fillActionRows(rows, rule, index); });
    QPushButton* add = makeTextButton("add", Form::tr("Add action"), [] {});
    add->setMenu(new QMenu(add));
    add->menu()->setObjectName("compact");
    for (const Choice<ActionKind>& choice : Choices<ActionKind>::all) {
        if (isAction<ActionKind::Spawn, ActionKind::Push, ActionKind::SetSolid, ActionKind::SetPicture,
                     ActionKind::AddScore, ActionKind::GoToLevel>(RuleAction{choice.value}))
            add->menu()->addSeparator();
        addCommand(*add->menu(), {}, translated(choice.label), {},
                   [&workspace, rule, items, add, kind = choice.value] {
                       changeThrough(workspace.document(), Form::tr("Add action"), rule, [&](Rule& edited) {
                           edited.actions.append(newRuleAction(workspace, edited, kind));
                       });
                       if (items->empty())
                           return;
                       // The first control is the kind of action, which has just been chosen.
                       const std::vector<QWidget*> controls = tabStopsIn(*items->back());
                       if (controls.size() > 2)
                           controls[1]->setFocus();
                       scrollToSoon(*add);
                   });
    }
    form.addFullWidth(add);
}

} // namespace diorama
