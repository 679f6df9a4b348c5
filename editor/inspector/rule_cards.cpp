#include "editor/inspector/rule_cards.h"

#include "editor/document/rule_text.h"
#include "editor/inspector/action_rows.h"
#include "editor/inspector/expression_editor.h"
#include "editor/inspector/item_menu.h"
#include "editor/inspector/rule_pickers.h"
#include "editor/inspector/rule_scope.h"
#include "editor/widgets/picker_box.h"
#include "editor/widgets/sentence_button.h"
#include "editor/widgets/theme.h"
#include "model/project/objects/plays_as.h"
#include "model/project/rules/rule_walk.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace diorama {

namespace {

/// What all cards of one list share.
struct RuleListState {
    /// The rules as of the last refresh. The cards read these, so that the selection is read only once.
    Rules rules;
    /// Whether several things are selected whose rules differ.
    bool isMixed = false;
    Place owner;
    /// Only one card is open at a time, and only that card has controls. This keeps a long list quick.
    std::optional<std::size_t> open;
    Form::Items cards;
};

struct RuleList {
    Form* form;
    Lens<Rules> rules;
    std::shared_ptr<RuleListState> state;

    Rule at(std::size_t index) const { return index < state->rules.size() ? state->rules[index] : Rule(); }

    void open(std::optional<std::size_t> index) const {
        finishTyping();
        state->open = index;
        form->refresh();
        if (index && *index < state->cards->size())
            scrollToSoon(*state->cards->at(*index));
    }

    void focusTitle(std::size_t index) const {
        if (index < state->cards->size())
            state->cards->at(index)->findChild<QPushButton*>("cardTitle")->setFocus();
    }

    void apply(ItemCommand command, std::size_t index) const {
        if (!canApply(command, index, state->rules.size()))
            return;
        const bool removes = command == ItemCommand::Remove;
        const std::size_t to = removes ? index : command == ItemCommand::MoveUp ? index - 1 : index + 1;
        // The open card stays with its rule.
        std::optional<std::size_t>& shown = state->open;
        if (shown == index)
            shown = removes ? std::nullopt : std::optional(to);
        else if (shown > index && (removes || command == ItemCommand::Duplicate))
            shown = removes ? *shown - 1 : *shown + 1;
        else if (shown == to)
            shown = index;
        changeThrough(form->workspace().document(), undoLabelOf(command, Form::tr("rule")), rules,
                      [&](Rules& all) { applyItemCommand(command, all, index); });
        form->refresh();
        if (state->cards->empty())
            return;
        const std::size_t focused = std::min(to, state->cards->size() - 1);
        focusTitle(focused);
        scrollToSoon(*state->cards->at(focused));
    }
};

void showRuleSentence(SentenceButton& button, const Rule& rule, bool isFolded) {
    QStringList actions;
    for (const RuleAction& action : rule.actions)
        actions << actionSummary(action);
    if (actions.isEmpty())
        actions << Form::tr("Do nothing");
    button.showTexts(rule.enabled ? eventSummary(rule) : Form::tr("%1 (off)").arg(eventSummary(rule)),
                     isFolded ? conditionSummary(rule) : QString(), isFolded ? actions.join('\n') : QString());
    button.setAccessibleDescription(ruleSummary(rule));
}

/// Changes a rule's event, and resets the settings that the new event does not use.
void changeRuleEvent(Rule& rule, When when) {
    rule.when = when;
    const Rule standard;
    const auto resetIfUnused = [&]<class Value>(Value Rule::*member) {
        if (!fieldOf(member).applies(rule))
            rule.*member = standard.*member;
    };
    resetIfUnused(&Rule::by);
    resetIfUnused(&Rule::signal);
    resetIfUnused(&Rule::event);
    resetIfUnused(&Rule::clip);
    resetIfUnused(&Rule::button);
    resetIfUnused(&Rule::ticks);
    resetIfUnused(&Rule::wave);
    resetIfUnused(&Rule::range);
    resetIfUnused(&Rule::repeats);
}

QWidget* makeEventPicker(Form& form, const Lens<Rule>& rule) {
    Workspace& workspace = form.workspace();
    auto* box = new PickerBox(Form::tr("Event"));
    form.onRefresh([&workspace, box, rule] {
        const RuleScope scope(workspace);
        const When current = rule.common().value_or(Rule()).when;
        std::vector<ChoiceBox::Entry> entries;
        for (const Choice<When>& choice : Choices<When>::all) {
            const Rule sample{choice.value};
            const bool canHappen =
                scope.isTile() ? worksOnTiles(sample) : !scope.isOwnerless() || !needsOwner(sample);
            if (canHappen || choice.value == current)
                entries.push_back(
                    {translated(choice.label), choice.value == current, [&workspace, rule, when = choice.value] {
                         changeThrough(workspace.document(), Form::tr("Change event"), rule,
                                       [&](Rule& edited) { changeRuleEvent(edited, when); });
                     }});
        }
        box->showEntries(entries);
    });
    return box;
}

void addClipEventSettings(Form& form, const Lens<Rule>& rule, RigName kind) {
    const auto names = [scope = RuleScope(form.workspace()), kind] { return scope.namesInRigs(kind, Rule()); };
    if (kind == RigName::Event)
        form.addPhrase(Form::tr("named"), translated(fieldOf(&Rule::event).info.help),
                       makeNamePicker(form, Form::tr("Clip event"), memberOf(rule, &Rule::event),
                                      Form::tr("Any event"), names));
    else
        form.addPhrase(Form::tr("clip"), translated(fieldOf(&Rule::clip).info.help),
                       makeNamePicker(form, Form::tr("Ended clip"), textOf(memberOf(rule, &Rule::clip)),
                                      Form::tr("Any clip"), names));
    form.addNote([names, kind] {
        if (kind == RigName::Clip)
            return names().empty() ? Form::tr("It has no rig or sprite with clips yet.") : QString();
        return names().empty() ? Form::tr("It has no clip with an event yet. Add one in the clip's timeline.")
                               : Form::tr("In this rule, value() is the event's value.");
    });
}

void addEventSettings(Form& form, const Lens<Rule>& rule) {
    const Rule shown = rule.common().value_or(Rule());
    const RuleScope scope(form.workspace());
    const auto addIfUsed = [&]<class Value>(const QString& word, Value Rule::*member) {
        if (const Field<Rule, Value> field = fieldOf(member); field.applies(shown))
            form.addPhrase(word, translated(field.info.help),
                           makeEditor(form, field.info, memberOf(rule, member)));
    };
    if (usesBy(shown))
        form.addPhrase(isAboutContact(shown) || !scope.isOwnerless() ? Form::tr("by") : Form::tr("who"),
                       translated(fieldOf(&Rule::by).info.help),
                       makeIdPicker<AnyType>(form, Form::tr("Other"), memberOf(rule, &Rule::by),
                                             isAboutContact(shown) || scope.isOwnerless() ? Form::tr("The player")
                                                                                          : Form::tr("Anything"),
                                             [scope] { return scope.types(); }));
    if (shown.when == When::Signal)
        form.addPhrase(Form::tr("named"), translated(fieldOf(&Rule::signal).info.help),
                       makeSignalEditor(form, memberOf(rule, &Rule::signal)));
    if (runsOn<When::ClipEvent, When::ClipEnded>(shown))
        addClipEventSettings(form, rule, shown.when == When::ClipEvent ? RigName::Event : RigName::Clip);
    addIfUsed(Form::tr("button"), &Rule::button);
    addIfUsed(Form::tr("interval"), &Rule::ticks);
    addIfUsed(Form::tr("wave"), &Rule::wave);
    addIfUsed(Form::tr("within"), &Rule::range);
    if (const Field<Rule, bool> repeats = fieldOf(&Rule::repeats); repeats.applies(shown)) {
        QWidget* box = makeEditor(form, repeats.info, memberOf(rule, &Rule::repeats));
        qobject_cast<QAbstractButton*>(box)->setText(Form::tr("Repeat on every tick"));
        form.addPhrase({}, translated(repeats.info.help), box);
    }
}

void fillOpenRule(Form& form, const Lens<Rule>& rule) {
    form.setObjectName("openRule");
    form.layout()->setContentsMargins(0, 0, 0, 3);
    form.addPhrase(Form::tr("When"), translated(fieldOf(&Rule::when).info.help), makeEventPicker(form, rule));
    form.addSection([rule] { return QStringList(toQt(choiceOf(rule.common().value_or(Rule()).when).key)); },
                    [rule](Form& section) { addEventSettings(section, rule); });
    FieldInfo condition = fieldOf(&Rule::condition).info;
    condition.label = "Condition";
    form.addPhrase(Form::tr("if"), Form::tr("The actions run only if this is true, as in keys > 0."),
                   makeExpressionEditor(form, condition, memberOf(rule, &Rule::condition), Form::tr("Always")));
    addActionRows(form, rule);
}

void fillRuleCard(Form& card, const RuleList& list, std::size_t index) {
    card.setObjectName("card");
    card.layout()->setContentsMargins(6, 3, 4, 3);
    const Lens<Rule> rule = itemOf(list.rules, index);
    const auto isOpen = [list, index] { return list.state->open == index; };
    const auto apply = [list, index](ItemCommand command) { list.apply(command, index); };

    auto* title =
        new SentenceButton([list, index, isOpen] { list.open(isOpen() ? std::nullopt : std::optional(index)); });
    title->setAccessibleName(Form::tr("Rule %1").arg(index + 1));
    title->bindKey(Qt::Key_Delete, [apply] { apply(ItemCommand::Remove); });
    title->bindKey(Qt::CTRL | Qt::Key_D, [apply] { apply(ItemCommand::Duplicate); });
    title->bindKey(Qt::ALT | Qt::Key_Up, [apply] { apply(ItemCommand::MoveUp); });
    title->bindKey(Qt::ALT | Qt::Key_Down, [apply] { apply(ItemCommand::MoveDown); });
    title->bindKey(Qt::Key_Up, [list, index] { list.focusTitle(index - 1); });
    title->bindKey(Qt::Key_Down, [list, index] { list.focusTitle(index + 1); });
    FieldInfo enabledInfo = fieldOf(&Rule::enabled).info;
    enabledInfo.label = "Rule enabled";
    QWidget* enabled = makeEditor(card, enabledInfo, memberOf(rule, &Rule::enabled));
    enabled->setToolTip(Form::tr("Switches the rule on or off"));
    enabled->setFixedSize(17, 24);
    QToolButton* menu = makeItemMenuButton(
        Form::tr("Rule commands"), index, [list] { return list.state->rules.size(); }, apply);
    title->setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(title, &QWidget::customContextMenuRequested, menu, &QToolButton::click);

    QWidget* header = sideBySide({title, enabled, menu});
    static_cast<QBoxLayout*>(header->layout())->setStretchFactor(title, 1);
    header->layout()->setSpacing(2);
    header->layout()->setAlignment(enabled, Qt::AlignTop);
    header->layout()->setAlignment(menu, Qt::AlignTop);
    card.addFullWidth(header);
    card.onRefresh([list, index, title, isOpen] {
        showRuleSentence(*title, list.at(index), !isOpen());
        title->showIcon(isOpen() ? "unfolded" : "folded", theme().mutedText);
    });
    card.addNote(
        [list, index, isOpen] {
            return isOpen() ? QString() : RuleScope(list.form->workspace()).findError(list.at(index));
        },
        TextStyle::Error);
    card.addSection([isOpen] { return QStringList(isOpen() ? "open" : "folded"); },
                    [rule, isOpen](Form& body) {
                        if (isOpen())
                            fillOpenRule(body, rule);
                    });
}

/// Returns the types whose rules also run for the selected objects or entity type.
std::vector<Place> typesBehindSelection(const Workspace& workspace) {
    const Project& project = workspace.project();
    const auto* selectedType = workspace.selection().as<EntityTypeId>();
    const EntityTypeId first =
        selectedType ? *selectedType
                     : memberOf(objectsLens(workspace), &Object::entity).common().value_or(EntityTypeId());
    std::vector<Place> types;
    for (const EntityType* type : entityTypeChain(project, first)) {
        if (!selectedType || type->id != first)
            types.emplace_back(type->id);
        if (type->playsAs == PlaysAs::Agent && project.agentTypes.find(type->agentType))
            types.emplace_back(type->agentType);
    }
    if (const std::optional<AgentTypeId> type =
            memberOf(kindOf<Agent>(objectsLens(workspace)), &Agent::type).common();
        type && project.agentTypes.find(*type))
        types.emplace_back(*type);
    return types;
}

void fillRulesOfType(Form& form, const std::function<Place()>& type) {
    Workspace& workspace = form.workspace();
    const auto rules = [&workspace, type] { return *rulesAt(workspace.project(), type()); };
    QPushButton* link =
        makeTextButton("edit", Form::tr("Edit the type"), [&workspace, type] { workspace.select(type()); });
    link->setObjectName("typeLink");
    link->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    link->setToolTip(Form::tr("Opens the type. Its rules run for everything of that type."));
    form.addFullWidth(link);
    form.onRefresh([link, type, rules] {
        const Place place = type();
        const auto* entity = std::get_if<EntityTypeId>(&place);
        const QString name = withoutMnemonics(entity ? toQt(*entity) : toQt(std::get<AgentTypeId>(place)));
        link->setText((rules().empty() ? Form::tr("No rules from type %1") : Form::tr("From type %1")).arg(name));
    });
    form.addList([rules] { return rules().size(); },
                 [&workspace, type, rules](Form& card, std::size_t index) {
                     card.setObjectName("inheritedCard");
                     card.layout()->setContentsMargins(5, 2, 4, 2);
                     auto* sentence =
                         new SentenceButton([&workspace, type, index] { workspace.revealRule(type(), index); });
                     sentence->setAccessibleName(Form::tr("Rule %1 of the type").arg(index + 1));
                     sentence->setToolTip(Form::tr("This rule belongs to the type. Click to edit it there."));
                     card.addFullWidth(sentence);
                     card.onRefresh([sentence, rules, index] {
                         showRuleSentence(*sentence, rules()[index], true);
                         sentence->showIcon("locked", theme().mutedText);
                     });
                 });
}

void addRulesOfTypes(Form& form) {
    const auto types = std::make_shared<std::vector<Place>>();
    form.addList(
        [&workspace = form.workspace(), types] {
            *types = typesBehindSelection(workspace);
            return types->size();
        },
        [types](Form& rows, std::size_t index) {
            fillRulesOfType(rows, [types, index] { return types->at(index); });
        });
}

} // namespace

void addRuleCards(Form& form, const Lens<Rules>& rules) {
    Workspace& workspace = form.workspace();
    const auto state = std::make_shared<RuleListState>();
    const RuleList list{
        &form,
        {[state] { return std::vector<Rules>{state->rules}; },
         [rules](Project& project, const Lens<Rules>::Change& change) { rules.change(project, change); }},
        state};
    form.onRefresh([&workspace, rules, state] {
        const std::optional<Rules> common = rules.common();
        state->rules = common.value_or(Rules());
        state->isMixed = !common;
        if (std::exchange(state->owner, workspace.selection().place()) != workspace.selection().place())
            state->open.reset();
    });

    form.addHeading(Form::tr("Rules"));
    addRulesOfTypes(form);
    form.addNote([state] {
        return state->isMixed ? Form::tr("Their own rules differ. Select one of them to edit its rules.")
                              : QString();
    });
    // The cards refer to the state, which refers to the cards. Those are plain pointers, so nothing leaks.
    state->cards = form.addList([state] { return state->rules.size(); },
                                [list](Form& card, std::size_t index) { fillRuleCard(card, list, index); });
    QPushButton* add = makeTextButton("add", Form::tr("Add rule"), [&workspace, list] {
        finishTyping();
        const std::size_t index = list.state->rules.size();
        const When when = RuleScope(workspace).isOwnerless() ? When::Start : When::Touched;
        changeThrough(workspace.document(), Form::tr("Add rule"), list.rules,
                      [&](Rules& all) { all.append({when}); });
        list.open(index);
        list.focusTitle(index);
    });
    add->setToolTip(Form::tr("A rule says: when something happens, and if a condition holds, do these actions."));
    form.addFullWidth(add, [state] { return !state->isMixed; });

    QObject::connect(&workspace.selection(), &Selection::ruleRequested, &form,
                     [&workspace, list](std::size_t index) {
                         // A page that has been replaced still exists until the event loop deletes it.
                         if (list.state->owner == workspace.selection().place())
                             list.open(index);
                     });
}

bool hasOpenRuleCard(const QWidget& page) {
    return std::ranges::any_of(page.findChildren<Form*>("openRule"),
                               [&](const Form* body) { return body->isVisibleTo(&page); });
}

} // namespace diorama
