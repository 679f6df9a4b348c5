#include "editor/inspector/hud_cards.h"

#include "editor/inspector/item_menu.h"
#include "editor/inspector/picture_editor.h"
#include "editor/inspector/rule_pickers.h"

#include <QCheckBox>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace diorama {

namespace {

QString describeHudItem(const HudItem& item) {
    const QString kind = translated(choiceOf(item.kind).label);
    const QString subject = showsVariable(item) ? toQt(item.variable) : toQt(item.text);
    return QString("%1 · %2").arg(kind,
                                  subject.isEmpty() ? translated(choiceOf(item.corner).label).toLower() : subject);
}

void fillHudCard(Form& body, const Lens<SharedList<HudItem>>& items, const Cards& cards, std::size_t index) {
    Document& document = body.workspace().document();
    const Lens<HudItem> item = followedBy<HudItem>(itemOf(items, index), [](HudItem& edited) {
        if (!showsVariable(edited))
            edited.variable = {};
    });
    const FieldInfo kind = fieldOf(&HudItem::kind).info;
    const auto apply = [&document, items, index, expanded = cards.expanded](ItemCommand command) {
        if (command == ItemCommand::MoveUp || command == ItemCommand::MoveDown)
            *expanded = command == ItemCommand::MoveUp ? index - 1 : index + 1;
        changeThrough(document, undoLabelOf(command, Form::tr("HUD item")), items,
                      [&](SharedList<HudItem>& all) { applyItemCommand(command, all, index); });
    };
    QWidget* kinds = makeEditor(body, kind, memberOf(item, &HudItem::kind));
    addFieldRow(
        body, kind,
        sideBySide({kinds, makeItemMenuButton(
                               Form::tr("HUD item commands"), index, [items] { return lengthOf(items); }, apply)}),
        {});
    addFieldRow(body, fieldOf(&HudItem::variable).info,
                makeVariablePicker(body, memberOf(item, &HudItem::variable)), whileAll(item, showsVariable));
    const FieldInfo iconInfo = fieldOf(&HudItem::icon).info;
    addFieldRow(body, iconInfo,
                makePictureEditor(body, iconInfo, memberOf(item, &HudItem::icon), PictureKinds::Stills), {});
    addField(body, item, fieldOf(&HudItem::text));
    addField(body, item, fieldOf(&HudItem::corner));
}

} // namespace

void addHudCards(Form& form) {
    Workspace& workspace = form.workspace();
    const Lens<SharedList<HudItem>> items = memberOf(projectLens(workspace), &Project::hud);
    auto* standard = new QCheckBox(Form::tr("Standard time and score"));
    standard->setAccessibleName(standard->text());
    standard->setToolTip(Form::tr("If off, the game shows only the items below."));
    QObject::connect(standard, &QCheckBox::clicked, standard, [&workspace](bool on) {
        workspace.document().apply(Form::tr("Change HUD"),
                                   [&](Project& project) { project.game.hasOwnHud = !on; });
    });
    form.onRefresh([&workspace, standard] { standard->setChecked(!workspace.project().game.hasOwnHud); });
    form.addFullWidth(standard);
    form.addNote([&workspace] {
        return workspace.project().game.hasOwnHud && workspace.project().hud.empty()
                   ? Form::tr("The game shows nothing over the level.")
                   : QString();
    });

    Cards cards{
        [items] { return lengthOf(items); },
        [items](std::size_t index) { return describeHudItem(itemOf(items, index).common().value_or(HudItem())); },
        {}};
    cards.fill = [items, cards](Form& body, std::size_t index) { fillHudCard(body, items, cards, index); };
    addCards(form, cards);

    QPushButton* add = makeTextButton("add", Form::tr("Add HUD item"), [] {});
    add->setMenu(new QMenu(add));
    for (const Choice<HudKind>& choice : Choices<HudKind>::all)
        addCommand(*add->menu(), {}, translated(choice.label), {}, [&workspace, kind = choice.value] {
            workspace.document().apply(Form::tr("Add HUD item"), [&](Project& project) {
                HudItem item{kind};
                if (showsVariable(item) && project.variables.size() == 1)
                    item.variable = project.variables[0].id;
                project.hud.append(item);
            });
        });
    form.addFullWidth(add);
}

} // namespace diorama
