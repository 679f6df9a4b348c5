#pragma once

#include "editor/document/level_operations.h"
#include "editor/document/rig_operations.h"
#include "editor/exchange/exporter.h"
#include "editor/shell/project_files.h"
#include "editor/shell/shortcuts.h"
#include "editor/shell/workbench.h"

namespace diorama {

/// Fills the menu bar and the tool bars, and keeps each entry's state in step with the editor.
class Menus : public QObject {
    Q_OBJECT
public:
    Menus(QMainWindow& window, Workspace& workspace, Workbench& bench, ToolBox& tools, ProjectFiles& files);

private:
    using Condition = std::function<bool()>;

    void addFileMenu();
    void addRecoveryCommands(QMenu& file);
    void addExchangeMenus(QMenu& file);
    void addEditMenu();
    void addViewMenu();
    void addLevelMenu();
    void addLayerMenu();
    void addTilesMenu();
    void addStampCommands(QMenu& menu);
    void addObjectsMenu();
    void addViewSwitches(QMenu& menu);
    void addRigMenu();
    void addClipMenu();
    void playAsRig();
    QAction* addRigCommand(QMenu& menu, const QString& iconName, const QString& text,
                           const QList<QKeySequence>& keys, const std::function<void(RigOperations)>& act);
    void addRigSwitch(QMenu& menu, const QString& iconName, const QString& text, const QKeySequence& key,
                      bool RigView::*member);
    void addPlayMenu();
    void addTransport(QMenu& menu);
    void addSpeedAndCamera(QMenu& menu);
    void addProofCommands(QMenu& menu);
    void addReplayCommands(QMenu& menu);
    void addHelpMenu();

    QAction* enableIf(const Condition& condition, QAction* action);
    QAction* onlyIn(TabKind kind, QAction* action);
    QAction* addLevelCommand(QMenu& menu, const QString& iconName, const QString& text,
                             const QList<QKeySequence>& keys, const std::function<void(LevelOperations)>& act);
    /// A check mark that is remembered. `apply` is called at once, and on each change.
    static void addSetting(QMenu& menu, const QString& text, const QList<QKeySequence>& shortcuts,
                           const QString& key, bool initially, const std::function<void(bool)>& apply);
    QToolBar* addToolBar(const QString& key, const QString& title);
    void deleteSelection();
    void refresh();

    QMainWindow& window_;
    Workspace& workspace_;
    Workbench& bench_;
    ToolBox& tools_;
    ProjectFiles& files_;
    Exporter exporter_;
    Condition hasProject_;
    Condition inLevel_;
    Condition inRig_;
    QList<QAction*> stampActions_;
    QList<QAction*> modeActions_;
    std::optional<Shortcuts> shortcuts_;
    std::vector<std::function<void()>> refreshers_;
};

} // namespace diorama
