#include "editor/shell/tool_box.h"

#include "editor/shell/menus/shortcuts.h"
#include "editor/shell/tool_factory.h"
#include "editor/widgets/controls.h"
#include "model/core/assertion.h"

#include <QMenu>
#include <QStyle>
#include <QToolBar>
#include <QToolButton>

#include <set>

namespace diorama {

ToolBox::ToolBox(Workspace& workspace, QWidget* window) : workspace_(workspace), window_(window) {
    connect(&workspace.tabs(), &Tabs::currentChanged, this, &ToolBox::refresh);
    connect(&workspace.activeTool(), &ActiveTool::changed, this, &ToolBox::refresh);
    connect(&workspace.document(), &Document::projectChanged, this, [this] {
        if (showsSprite_ != (workspace_.tabs().sprite() != nullptr))
            refresh();
    });
}

Tool* ToolBox::current() {
    const ToolChoice choice = workspace_.activeTool().choice();
    std::unique_ptr<Tool>& tool = tools_[choice];
    if (!tool)
        tool = makeTool(choice, workspace_, window_);
    return tool.get();
}

void ToolBox::addTo(QMenu& menu, std::initializer_list<ToolGroup> groups) {
    for (const ToolGroup group : groups)
        for (const ToolChoice& tool : toolsIn(group)) {
            const ToolInfo info = tool.info();
            QAction* action =
                addCommand(menu, info.icon, info.label,
                           info.shortcut.isEmpty() ? QList<QKeySequence>() : QList{QKeySequence(info.shortcut)},
                           [this, tool] { workspace_.setTool(tool); });
            action->setCheckable(true);
            action->setProperty(Shortcuts::tabKindProperty, static_cast<int>(info.tab));
            DIORAMA_ASSERT(!commands_.contains(tool));
            commands_[tool] = {action, info.tab};
        }
}

void ToolBox::showIn(QToolBar& bar, const QList<QAction*>& stampActions, const QList<QAction*>& modeActions) {
    // A kind of object would have no command if `toolsIn` had no group for its role.
    DIORAMA_ASSERT(std::ranges::all_of(allObjectKinds(), [this](const ObjectBody& kind) {
        return commands_.contains(ToolChoice::placing(kind));
    }));
    bar_ = &bar;
    fillBar(stampActions, modeActions);
    refresh();
}

void ToolBox::addRigButtons(const QList<QAction*>& actions) {
    barItems_.emplace(TabKind::Rig, bar_->addSeparator());
    for (QAction* action : actions)
        addButton(TabKind::Rig, action)->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    refresh();
}

QToolButton* ToolBox::addButton(TabKind kind, QAction* action) {
    auto* button = new QToolButton;
    button->setFocusPolicy(Qt::NoFocus);
    button->setIconSize(bar_->iconSize());
    button->setDefaultAction(action);
    barItems_.emplace(kind, bar_->addWidget(button));
    return button;
}

void ToolBox::addButtons(ToolGroup group) {
    for (const ToolChoice& tool : toolsIn(group))
        addButton(commands_.at(tool).tab, commands_.at(tool).action);
}

void ToolBox::addMenuButton(ToolGroup group) {
    const std::vector<ToolChoice> tools = toolsIn(group);
    const Command& first = commands_.at(tools.front());
    QToolButton* button = addButton(first.tab, first.action);
    button->setObjectName("group");
    button->style()->polish(button);
    button->setMenu(new QMenu(button));
    button->setPopupMode(QToolButton::MenuButtonPopup);
    for (const ToolChoice& tool : tools) {
        button->menu()->addAction(commands_.at(tool).action);
        commands_.at(tool).menuButton = button;
    }
}

void ToolBox::fillBar(const QList<QAction*>& stampActions, const QList<QAction*>& modeActions) {
    const auto separate = [&](TabKind kind) { barItems_.emplace(kind, bar_->addSeparator()); };
    addButtons(ToolGroup::SelectObjects);
    addMenuButton(ToolGroup::SelectCells);
    separate(TabKind::Level);
    addButtons(ToolGroup::Paint);
    separate(TabKind::Level);
    for (QAction* action : stampActions)
        addButton(TabKind::Level, action);
    separate(TabKind::Level);
    addMenuButton(ToolGroup::Players);
    addButtons(ToolGroup::TriggersAndPlatforms);
    separate(TabKind::Level);
    addMenuButton(ToolGroup::Areas);
    addButtons(ToolGroup::Actors);
    addMenuButton(ToolGroup::Shapes);
    separate(TabKind::Level);
    addButtons(ToolGroup::ResizeLevel);
    addButtons(ToolGroup::Sprite);
    for (QAction* action : modeActions) {
        QToolButton* button = addButton(TabKind::Rig, action);
        button->setObjectName(action == modeActions.front() ? "setup" : "animate");
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->style()->polish(button);
    }
    for (const ToolGroup group : {ToolGroup::Pose, ToolGroup::Bones, ToolGroup::Parts, ToolGroup::Mesh}) {
        separate(TabKind::Rig);
        addButtons(group);
    }
    separate(TabKind::Rig);
    addButtons(ToolGroup::Attachments);
    addButtons(ToolGroup::Tileset);
}

void ToolBox::refresh() {
    const std::optional<TabKind> tabKind = workspace_.tabs().kind();
    showsSprite_ = workspace_.tabs().sprite() != nullptr;
    std::set<const QAction*> unsuited;
    for (const auto& [tool, command] : commands_) {
        const bool suits = command.tab != TabKind::Rig || suitsRig(tool, showsSprite_);
        if (!suits)
            unsuited.insert(command.action);
        const bool isCurrent = tool == workspace_.activeTool().choice();
        command.action->setEnabled(command.tab == tabKind && suits);
        command.action->setChecked(isCurrent);
        if (isCurrent && command.menuButton)
            command.menuButton->setDefaultAction(command.action);
    }
    for (const auto& [kind, item] : barItems_) {
        const auto* button = qobject_cast<QToolButton*>(bar_->widgetForAction(item));
        const bool isModeButton = button && (button->objectName() == "setup" || button->objectName() == "animate");
        // A sprite has no Setup mode, and too few tools to need separators.
        const bool suits = button && !isModeButton ? !unsuited.contains(button->defaultAction()) : !showsSprite_;
        item->setVisible(kind == tabKind && suits);
    }
}

} // namespace diorama
