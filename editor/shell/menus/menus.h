#pragma once

#include "editor/document/level_operations.h"
#include "editor/document/rig_operations.h"
#include "editor/shell/files/exporter.h"
#include "editor/shell/files/project_files.h"
#include "editor/shell/menus/shortcuts.h"
#include "editor/shell/workbench.h"

namespace diorama {

/// Builds the menu bar and the toolbars, and keeps each command's enabled and checked state up to date.
class Menus : public QObject {
    Q_OBJECT
public:
    Menus(QMainWindow& window, Workspace& workspace, Workbench& bench, ToolBox& tools, ProjectFiles& files);

private:
    using Condition = std::function<bool()>;

    void addFileMenu();
    void addRecoveryCommands(QMenu& file);
    void addImportExportMenus(QMenu& file);
    void addEditMenu();
    void addPrefabCommands(QMenu& edit);
    void addViewMenu();
    void addLevelMenu();
    void addLayerMenu();
    void addTilesMenu();
    void addStampCommands(QMenu& menu);
    void addObjectsMenu();
    void addViewToggles(QMenu& menu);
    void addRigMenu();
    void addActingCommands(QMenu& menu);
    void addClipMenu();
    void playAsRig();
    QAction* addRigCommand(QMenu& menu, const QString& iconName, const QString& text,
                           const QList<QKeySequence>& keys, const std::function<void(RigOperations)>& act);
    void addRigToggle(QMenu& menu, const QString& iconName, const QString& text, const QKeySequence& key,
                      bool RigView::*member);
    void addSpriteMenu();
    void newSprite();
    /// In a sprite's tab, the menu shows only the entries that were passed to `keepForSprites`.
    void hideBoneCommandsInSprites(QMenu& menu);
    static QAction* keepForSprites(QAction* action);
    void addPlayMenu();
    void addPlaybackCommands(QMenu& menu);
    void addSpeedAndCamera(QMenu& menu);
    void addProofCommands(QMenu& menu);
    void addReplayCommands(QMenu& menu);
    void addHelpMenu();

    QAction* enableIf(const Condition& condition, QAction* action);
    QAction* enableInTab(TabKind kind, QAction* action);
    /// Works like the function above, for a command that also needs a condition to hold.
    QAction* enableInTab(TabKind kind, const Condition& condition, QAction* action);
    QAction* addLevelCommand(QMenu& menu, const QString& iconName, const QString& text,
                             const QList<QKeySequence>& keys, const std::function<void(LevelOperations)>& act);
    /// Adds a checkable menu entry whose state is saved in the user's settings under the name `key`. `apply` is
    /// called immediately, and again after each change.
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
    /// The commands that open the state graph and the mix bar, which also stand in the toolbar.
    QList<QAction*> actingActions_;
    std::optional<Shortcuts> shortcuts_;
    std::vector<std::function<void()>> refreshers_;
};

} // namespace diorama
