#include "editor/shell/menus/menus.h"

#include "editor/document/clipboard.h"
#include "editor/document/operations.h"
#include "editor/document/use_commands.h"
#include "editor/panels/tileset_dialog.h"
#include "editor/panels/uses_panel.h"
#include "editor/shell/manual.h"
#include "editor/shell/menus/command_palette.h"
#include "editor/sprite/frame_strip.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/theme.h"

#include <QApplication>
#include <QDir>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>
#include <QToolBar>
#include <QToolButton>

namespace diorama {

Menus::Menus(QMainWindow& window, Workspace& workspace, Workbench& bench, ToolBox& tools, ProjectFiles& files)
    : window_(window),
      workspace_(workspace),
      bench_(bench),
      tools_(tools),
      files_(files),
      exporter_(workspace, files, &window),
      hasProject_([&files] { return files.hasProject(); }),
      inLevel_([&workspace] { return workspace.tabs().level() != nullptr; }),
      inRig_([&workspace] { return workspace.tabs().rig() != nullptr; }) {
    QToolBar* toolBar = addToolBar("tools", tr("Tools"));
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addLevelMenu();
    addLayerMenu();
    addTilesMenu();
    addObjectsMenu();
    addSpriteMenu();
    addRigMenu();
    addClipMenu();
    addPlayMenu();
    addHelpMenu();
    tools.showIn(*toolBar, stampActions_, modeActions_);
    tools.addRigButtons(actingActions_);
    shortcuts_.emplace(*window.menuBar());
    connect(&workspace.document(), &Document::projectChanged, this, &Menus::refresh);
    connect(&workspace.tabs(), &Tabs::listChanged, this, &Menus::refresh);
    connect(&workspace.tabs(), &Tabs::clipChanged, this, &Menus::refresh);
    connect(&workspace.palette(), &Palette::paintSettingsChanged, this, &Menus::refresh);
    connect(&workspace.rigEditing(), &RigEditing::viewChanged, this, &Menus::refresh);
    connect(&workspace.document(), &Document::statusChanged, this, &Menus::refresh);
    connect(&files, &ProjectFiles::projectSwitched, this, &Menus::refresh);
    connect(&bench.viewport().playMode(), &PlayMode::stateChanged, this, &Menus::refresh);
    connect(&bench.timeline().preview(), &ClipPreview::playingChanged, this, &Menus::refresh);
    refresh();
}

void Menus::refresh() {
    for (const std::function<void()>& refresh : refreshers_)
        refresh();
}

QAction* Menus::enableIf(const Condition& condition, QAction* action) {
    refreshers_.emplace_back([action, condition] { action->setEnabled(condition()); });
    return action;
}

QAction* Menus::enableInTab(TabKind kind, QAction* action) {
    const Condition always = [] { return true; };
    return enableInTab(kind, always, action);
}

QAction* Menus::enableInTab(TabKind kind, const Condition& condition, QAction* action) {
    action->setProperty(Shortcuts::tabKindProperty, static_cast<int>(kind));
    return enableIf([this, kind, condition] { return workspace_.tabs().kind() == kind && condition(); }, action);
}

void Menus::addSetting(QMenu& menu, const QString& text, const QList<QKeySequence>& shortcuts, const QString& key,
                       bool initially, const std::function<void(bool)>& apply) {
    QAction* action = addCommand(menu, {}, text, shortcuts, [] {});
    action->setCheckable(true);
    action->setChecked(QSettings().value(key, initially).toBool());
    connect(action, &QAction::toggled, action, [key, apply](bool on) {
        QSettings().setValue(key, on);
        apply(on);
    });
    apply(action->isChecked());
}

QToolBar* Menus::addToolBar(const QString& key, const QString& title) {
    QToolBar* bar = bench_.addToolBar(title);
    bar->setObjectName(key);
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    return bar;
}

void Menus::addEditMenu() {
    QMenu& menu = *window_.menuBar()->addMenu(tr("&Edit"));
    Document& document = workspace_.document();
    QAction* undo = addCommand(menu, "undo", tr("Undo"), {tr("Ctrl+Z")}, [this, &document] {
        // A pose that is not keyed yet is the user's last change, although it is not in the project.
        if (workspace_.rigEditing().view().unkeyedPose) {
            workspace_.rigEditing().changeView([](RigView& view) { view.unkeyedPose.reset(); });
            workspace_.notices().show(tr("Discarded the pose that was not keyed."));
            return;
        }
        const QString label = document.undoLabel();
        document.undo();
        workspace_.notices().show(tr("Undid: %1").arg(label));
    });
    QAction* redo = addCommand(menu, "redo", tr("Redo"), {tr("Ctrl+Shift+Z"), tr("Ctrl+Y")}, [this, &document] {
        const QString label = document.redoLabel();
        document.redo();
        workspace_.notices().show(tr("Redid: %1").arg(label));
    });
    refreshers_.emplace_back([this, undo, redo, &document] {
        const QString label = workspace_.rigEditing().view().unkeyedPose ? tr("Pose") : document.undoLabel();
        undo->setEnabled(!label.isEmpty());
        undo->setText(tr("Undo %1").arg(withoutMnemonics(label.toLower())).trimmed());
        redo->setEnabled(!document.redoLabel().isEmpty());
        redo->setText(tr("Redo %1").arg(withoutMnemonics(document.redoLabel().toLower())).trimmed());
    });
    menu.addSeparator();
    const Condition hasClipboard = [this] { return inLevel_() || inRig_(); };
    FrameEditing& frames = bench_.spriteTimeline().editing();
    enableIf(hasClipboard, addCommand(menu, "cut", tr("Cut"), {tr("Ctrl+X")}, [this, &frames] {
                 workspace_.tabs().sprite() ? frames.cut() : Clipboard(workspace_).cut();
             }));
    enableIf(hasClipboard, addCommand(menu, "copy", tr("Copy"), {tr("Ctrl+C")}, [this, &frames] {
                 if (workspace_.tabs().sprite())
                     frames.copy();
                 else
                     Clipboard(workspace_).copy();
             }));
    enableIf(hasClipboard, addCommand(menu, "paste", tr("Paste"), {tr("Ctrl+V")}, [this, &frames] {
                 workspace_.tabs().sprite()
                     ? frames.paste()
                     : Clipboard(workspace_).paste(bench_.viewport().canvas().pointerOrCentre());
             }));
    enableInTab(TabKind::Level, addCommand(menu, {}, tr("Paste in Place"), {tr("Ctrl+Shift+V")},
                                           [this] { Clipboard(workspace_).pasteInPlace(); }));
    addLevelCommand(menu, "duplicate", tr("Duplicate"), {tr("Ctrl+D")}, &LevelOperations::duplicateObjects);
    enableIf(hasProject_, addCommand(menu, {}, tr("Rename"), {Qt::Key_F2}, [this] { bench_.startRenaming(); }));
    enableIf(hasProject_, addCommand(menu, "remove", tr("Delete"), {Qt::Key_Delete, Qt::Key_Backspace},
                                     [this] { deleteSelection(); }));
    menu.addSeparator();
    addPrefabCommands(menu);
    menu.addSeparator();
    addLevelCommand(menu, {}, tr("Select All"), {tr("Ctrl+A")}, &LevelOperations::selectAll);
    addLevelCommand(menu, {}, tr("Invert Tile Selection"), {tr("Ctrl+I")}, &LevelOperations::invertSelection);
    enableInTab(TabKind::Level, addCommand(menu, {}, tr("Select None"), {tr("Ctrl+Shift+A")}, [this] {
                    workspace_.selection().selectCells({});
                    workspace_.selectNothing();
                }));
    menu.addSeparator();
    enableIf(hasProject_, addCommand(menu, "find", tr("Find Uses"), {tr("Ctrl+U")}, [this] {
                 if (const std::optional<UseSubject> subject = selectedUseSubject(workspace_))
                     emit workspace_.usesRequested(*subject);
                 else
                     workspace_.notices().show(tr("Select a tile, an entity type or an agent type first."));
             }));
    enableIf([this] { return hasProject_() && !workspace_.project().tilesets.empty(); },
             addCommand(menu, "replace", tr("Replace Tile…"), {}, [this] {
                 emit workspace_.replacementRequested(TilePlace(workspace_.palette().paintSettings().tile()));
             }));
    menu.addSeparator();
    addCommand(menu, {}, tr("Keyboard Shortcuts…"), {}, [this] { editShortcuts(&window_, *shortcuts_); });
    enableIf(hasProject_, addCommand(menu, "settings", tr("Project Settings"), {},
                                     [this] { workspace_.select(ProjectPlace()); }));
}

/// Deletes what is selected. A level or tileset is deleted only from a list that has the focus, so that pressing
/// Delete on the canvas cannot remove one just because the Inspector shows it.
void Menus::deleteSelection() {
    const auto isSetUpInRig = [](const Place& place) {
        return std::holds_alternative<BonePlace>(place) || std::holds_alternative<PartPlace>(place) ||
               std::holds_alternative<ConstraintPlace>(place);
    };
    const auto* list = qobject_cast<RowList*>(QApplication::focusWidget());
    const std::optional<Place> listed =
        list && list != &bench_.problems() && !qobject_cast<UsesPanel*>(list->parent()) ? list->selectedPlace()
                                                                                        : std::nullopt;
    if (listed && !std::holds_alternative<ObjectsPlace>(*listed) &&
        !(isSetUpInRig(*listed) && workspace_.tabs().clip()))
        Operations(workspace_).remove(*listed);
    else if (workspace_.selection().as<ObjectsPlace>() || workspace_.selection().as<PrefabCopyPlace>() ||
             !workspace_.selection().cells().empty())
        LevelOperations(workspace_).removeSelection(tr("Delete"));
    else if (!workspace_.rigEditing().selectedKeys().empty())
        RigOperations(workspace_).removeSelectedKeys();
    else if (qobject_cast<FrameStrip*>(QApplication::focusWidget()))
        bench_.spriteTimeline().editing().remove();
    else if (workspace_.selection().as<AttachmentPlace>() || workspace_.selection().as<RigStatePlace>() ||
             workspace_.selection().as<TransitionPlace>())
        Operations(workspace_).remove(Place(workspace_.selection().place()));
    else if (workspace_.tabs().sprite())
        workspace_.notices().show(tr("To remove frames, click them in the strip first."));
    else if (workspace_.tabs().clip())
        workspace_.notices().show(
            tr("Select the keys to delete. To delete bones or parts, switch to Setup mode."));
    else if (isSetUpInRig(workspace_.selection().place()))
        Operations(workspace_).remove(Place(workspace_.selection().place()));
    else
        workspace_.notices().show(tr("Select something to delete first, on the canvas or in a list."));
}

void Menus::addViewToggles(QMenu& menu) {
    const auto add = [&](const QString& text, const QList<QKeySequence>& keys, const QString& key,
                         bool ViewOptions::*member) {
        addSetting(menu, text, keys, "view/" + key, ViewOptions().*member,
                   [this, member](bool on) { bench_.viewport().setViewOption(member, on); });
    };
    add(tr("Grid"), {tr("Ctrl+G")}, "grid", &ViewOptions::grid);
    addSetting(menu, tr("Snap Objects to Grid"), {}, "view/snap", true,
               [this](bool on) { workspace_.activeTool().setSnapsToGrid(on); });
    add(tr("Collision"), {tr("Ctrl+K")}, "collision", &ViewOptions::collision);
    add(tr("Dim Other Layers"), {Qt::Key_H}, "dim", &ViewOptions::dimsOtherLayers);
    add(tr("Neighbouring Levels"), {}, "neighbours", &ViewOptions::neighbours);
    add(tr("Agent Paths"), {}, "paths", &ViewOptions::agentPaths);
    RunAnalysis& analysis = bench_.viewport().playMode().analysis();
    QAction* heat = enableInTab(TabKind::Level,
                                addCommand(menu, {}, tr("Heat Map"), {tr("Shift+F9")},
                                           [&analysis] { analysis.setShowsHeatMap(!analysis.showsHeatMap()); }));
    heat->setCheckable(true);
    connect(&analysis, &RunAnalysis::changed, heat,
            [heat, &analysis] { heat->setChecked(analysis.showsHeatMap()); });
    add(tr("Game Frame"), {}, "gameFrame", &ViewOptions::gameFrame);
    add(tr("Parallax"), {}, "parallax", &ViewOptions::parallax);
    add(tr("Animate Tiles"), {}, "animate", &ViewOptions::animatesTiles);
    add(tr("Minimap"), {}, "minimap", &ViewOptions::minimap);
}

void Menus::addViewMenu() {
    QMenu& menu = *window_.menuBar()->addMenu(tr("&View"));
    Viewport& viewport = bench_.viewport();
    Canvas& canvas = viewport.canvas();
    enableIf(hasProject_, addCommand(menu, "zoom-in", tr("Zoom In"), {tr("Ctrl++"), tr("Ctrl+=")},
                                     [&canvas] { canvas.zoomBy(2); }));
    enableIf(hasProject_,
             addCommand(menu, "zoom-out", tr("Zoom Out"), {tr("Ctrl+-")}, [&canvas] { canvas.zoomBy(-2); }));
    enableIf(hasProject_,
             addCommand(menu, {}, tr("Actual Size"), {tr("Ctrl+0")}, [&canvas] { canvas.setZoom(1); }));
    enableIf(hasProject_, addCommand(menu, "fit", tr("Fit to View"), {Qt::Key_Home, tr("Ctrl+/")},
                                     [&canvas] { canvas.fit(); }));
    menu.addSeparator();
    addViewToggles(menu);
    addSetting(menu, tr("Light Theme"), {}, "view/lightTheme", false,
               [](bool on) { applyTheme(on ? Theme::Kind::Light : Theme::Kind::Dark); });
    enableIf(hasProject_, addCommand(menu, {}, tr("Reload Images"), {tr("Ctrl+R")},
                                     [this] { workspace_.rendering().reloadImages(); }));
    menu.addSeparator();
    enableIf(hasProject_,
             addCommand(menu, {}, tr("Next Tab"), {tr("Ctrl+Tab")}, [&viewport] { viewport.switchTab(1); }));
    enableIf(hasProject_, addCommand(menu, {}, tr("Previous Tab"), {tr("Ctrl+Shift+Tab")},
                                     [&viewport] { viewport.switchTab(-1); }));
    enableIf([this] { return workspace_.tabs().all().size() > 1; },
             addCommand(menu, {}, tr("Close Tab"), {tr("Ctrl+W")},
                        [this] { workspace_.closeTab(workspace_.tabs().currentIndex()); }));
    menu.addSeparator();
    QMenu& panels = *menu.addMenu(tr("Panels"));
    enableIf(hasProject_, panels.menuAction());
    panels.addActions(bench_.panelActions());
    panels.addSeparator();
    addCommand(panels, {}, tr("Reset Layout"), {}, [this] { bench_.resetLayout(); });
}

void Menus::addHelpMenu() {
    QMenu& menu = *window_.menuBar()->addMenu(tr("&Help"));
    addCommand(menu, {}, tr("Manual"), {Qt::Key_F1}, [this] { showManual(&window_); });
    addCommand(menu, {}, tr("Find a Command…"), {tr("Ctrl+Shift+P")},
               [this] { runCommandPalette(*window_.menuBar()); });
    addCommand(menu, {}, tr("About Diorama"), {}, [this] {
        QMessageBox::about(&window_, tr("About Diorama"),
                           tr("Diorama %1\nAn editor for 2D games, under the MIT licence.")
                               .arg(QApplication::applicationVersion()));
    });
}

} // namespace diorama
