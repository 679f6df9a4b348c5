#pragma once

#include "editor/canvas/tool.h"
#include "editor/shell/tool_groups.h"

#include <QObject>

#include <map>
#include <memory>

class QAction;
class QMenu;
class QToolBar;
class QToolButton;

namespace diorama {

/// Owns the tools, and the menu and toolbar actions that activate them.
class ToolBox : public QObject {
    Q_OBJECT

public:
    ToolBox(Workspace& workspace, QWidget* window);

    /// Returns the active tool. Each tool is created when it is first used.
    Tool* current();

    /// Adds a menu command for each tool in the groups.
    void addTo(QMenu& menu, std::initializer_list<ToolGroup> groups);
    /// Fills `bar` with the tools, and keeps only those for the current tab visible. `stampActions` come after the
    /// painting tools, and `modeActions` come before the rig tools.
    void showIn(QToolBar& bar, const QList<QAction*>& stampActions, const QList<QAction*>& modeActions);
    /// Adds labelled buttons after the rig tools. Call it after `showIn`.
    void addRigButtons(const QList<QAction*>& actions);

private:
    struct Command {
        QAction* action = nullptr;
        TabKind tab = TabKind::Level;
        /// The toolbar button that the tool shares with its group, or null if it has a button of its own.
        QToolButton* menuButton = nullptr;
    };

    void fillBar(const QList<QAction*>& stampActions, const QList<QAction*>& modeActions);
    QToolButton* addButton(TabKind kind, QAction* action);
    /// Adds a toolbar button for each tool in the group.
    void addButtons(ToolGroup group);
    /// Adds one toolbar button with a menu of the group's tools. The button shows the tool that was used last.
    void addMenuButton(ToolGroup group);
    void refresh();

    Workspace& workspace_;
    QWidget* window_;
    std::map<ToolChoice, std::unique_ptr<Tool>> tools_;
    std::map<ToolChoice, Command> commands_;
    QToolBar* bar_ = nullptr;
    bool showsSprite_ = false;

    /// The toolbar's items, grouped by the kind of tab in which they are visible.
    std::multimap<TabKind, QAction*> barItems_;
};

} // namespace diorama
