#include "editor/shell/workbench.h"

#include "editor/acting/attachments_panel.h"
#include "editor/acting/mix_bar.h"
#include "editor/autotile/auto_rules_panel.h"
#include "editor/inspector/selection_lenses.h"
#include "editor/panels/history_panel.h"
#include "editor/panels/layers_panel.h"
#include "editor/panels/palette_panel.h"
#include "editor/panels/project_panel.h"
#include "editor/panels/replace_tile_dialog.h"
#include "editor/panels/uses_panel.h"
#include "editor/rig/bones_panel.h"
#include "editor/rig/parts_panel.h"
#include "editor/sprite/sprite_panels.h"
#include "editor/tileset/terrains_panel.h"

#include <QDataStream>
#include <QDockWidget>
#include <QLayout>
#include <QSettings>
#include <QStackedWidget>
#include <QTabWidget>

namespace diorama {
namespace {

constexpr const char* layoutKey = "window/panels";

/// Returns whether a saved layout knows a panel. One that an earlier version saved may not.
bool layoutNames(const QByteArray& layout, const QDockWidget& dock) {
    QByteArray name;
    QDataStream stream(&name, QIODevice::WriteOnly);
    stream << dock.objectName();
    return layout.contains(name);
}

} // namespace

Workbench::Workbench(Workspace& workspace, ToolBox& tools)
    : workspace_(workspace),
      viewport_(new Viewport(workspace, tools)),
      inspector_(new Inspector(workspace)),
      timeline_(new TimelinePanel(workspace)),
      spriteTimeline_(new SpriteTimeline(workspace, timeline_->preview())),
      timelines_(new QStackedWidget),
      problems_(new ProblemsPanel(workspace, viewport_->playMode().library())),
      statusLine_(new StatusLine(workspace, *viewport_, *problems_)),
      objects_(new ObjectsPanel(workspace)),
      encounter_(new EncounterPanel(workspace, viewport_->playMode())),
      replays_(new ReplaysPanel(workspace, viewport_->playMode())),
      conflicts_(new ConflictsPanel(workspace.document(), viewport_->conflicts())),
      structure_(new QStackedWidget),
      palettes_(new QStackedWidget),
      objectLists_(new QStackedWidget),
      projectDock_(addPanel("project", tr("Project"), new ProjectPanel(workspace))),
      structureDock_(addPanel("structure", tr("Layers"), structure_)),
      inspectorDock_(addPanel("inspector", tr("Inspector"), inspector_)),
      paletteDock_(addPanel("palette", tr("Palette"), palettes_)),
      timelineDock_(addPanel("timeline", tr("Timeline"), timelines_)),
      problemsDock_(addPanel("problems", tr("Problems"), problems_)),
      objectsDock_(addPanel("objects", tr("Objects"), objectLists_)),
      historyDock_(addPanel("history", tr("History"), new HistoryPanel(workspace.document()))),
      encounterDock_(addPanel("encounter", tr("Encounter"), encounter_)),
      replaysDock_(addPanel("replays", tr("Replays"), replays_)),
      conflictsDock_(addPanel("conflicts", tr("Conflicts"), conflicts_)),
      usesDock_(addPanel("uses", tr("Uses"), new UsesPanel(workspace))) {
    setWindowFlags(Qt::Widget);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setCentralWidget(viewport_);
    setFocusProxy(viewport_);
    setStatusBar(statusLine_);
    structurePages_[TabKind::Level] = structure_->addWidget(new LayersPanel(workspace));
    structurePages_[TabKind::Rig] = structure_->addWidget(new BonesPanel(workspace));
    structurePages_[TabKind::Tileset] = structure_->addWidget(new TerrainsPanel(workspace));
    palettes_->addWidget(new PalettePanel(workspace));
    palettes_->addWidget(new PartsPanel(workspace));
    palettes_->addWidget(new SpriteFramesPanel(spriteTimeline_->editing()));
    spriteStructurePage_ = structure_->addWidget(new SpriteClipsPanel(spriteTimeline_->editing()));
    timelines_->addWidget(timeline_);
    timelines_->addWidget(spriteTimeline_);
    viewport_->addBar(new MixBar(workspace, timeline_->preview()));
    objectLists_->addWidget(objects_);
    objectLists_->addWidget(new AttachmentsPanel(workspace));
    for (const RowList* list : findChildren<RowList*>())
        connect(list, &RowList::renameRequested, this, &Workbench::startRenaming);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::South);
    historyDock_->toggleViewAction()->setShortcut(tr("Ctrl+Shift+H"));
    for (QDockWidget* dock :
         {problemsDock_, historyDock_, encounterDock_, replaysDock_, conflictsDock_, usesDock_})
        connect(dock->toggleViewAction(), &QAction::triggered, dock, &QWidget::raise);
    // These panels cannot be closed, because the current tab decides whether they are shown.
    for (QDockWidget* dock : {structureDock_, objectsDock_, paletteDock_, timelineDock_})
        dock->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetFloatable);
    addAutoRulesPanel();
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);

    connect(&workspace.tabs(), &Tabs::currentChanged, this, &Workbench::refresh);
    connect(&workspace.tabs(), &Tabs::currentChanged, this, &Workbench::showRigPanels);
    connect(&workspace.document(), &Document::projectChanged, this, &Workbench::showRigPanels);
    connect(&workspace.selection(), &Selection::placeChanged, this, &Workbench::adjustPaletteHeight);
    connect(&workspace.document(), &Document::projectChanged, this, &Workbench::adjustPaletteHeight);
    connect(&workspace.tabs(), &Tabs::currentChanged, this, &Workbench::adjustTimelineHeight);
    connect(&workspace.tabs(), &Tabs::clipChanged, this, &Workbench::adjustTimelineHeight);
    connect(&workspace.rigEditing(), &RigEditing::viewChanged, this, [this] {
        if (timelineDock_->isHidden() != workspace_.rigEditing().view().showsStateGraph)
            adjustTimelineHeight();
    });
    connect(timeline_, &TimelinePanel::curvesToggled, this, &Workbench::adjustTimelineHeight);
    connect(timelineDock_, &QDockWidget::visibilityChanged, this, &Workbench::adjustTimelineHeight,
            Qt::QueuedConnection);
    // The canvas pans only if it sees Space go down.
    connect(timeline_, &TimelinePanel::spacePressed, this, [&canvas = viewport_->canvas()] {
        if (canvas.underMouse())
            canvas.setFocus();
    });
    connect(inspector_, &Inspector::rowsChanged, this, &Workbench::adjustPaletteHeight);
    connect(&workspace.selection(), &Selection::ruleRequested, this, [this] {
        inspectorDock_->show();
        inspectorDock_->raise();
    });
    connect(findChild<ProjectPanel*>(), &ProjectPanel::sectionChosen, this, &Workbench::showProjectSection);
    connect(objectsDock_, &QDockWidget::visibilityChanged, objects_, &ObjectsPanel::setOnScreen);
    connect(problems_, &ProblemsPanel::openedWithProblems, problemsDock_, &QWidget::show);
    connect(problems_, &ProblemsPanel::conflictsRequested, this, &Workbench::showConflicts);
    // The connection is queued, because a project that is opened at startup is loaded before the window is laid
    // out.
    connect(conflicts_, &ConflictsPanel::conflictsAppeared, this, &Workbench::showConflicts, Qt::QueuedConnection);
    connect(statusLine_, &StatusLine::problemsClicked, problemsDock_->toggleViewAction(), &QAction::trigger);
    connectUsesPanel();
}

void Workbench::connectUsesPanel() {
    auto* panel = findChild<UsesPanel*>();
    connect(panel, &UsesPanel::sectionRequested, this, &Workbench::showProjectSection);
    connect(&workspace_, &Workspace::usesRequested, this, [this, panel](const UseSubject& subject) {
        usesDock_->show();
        usesDock_->raise();
        panel->showUsesOf(subject);
    });
    connect(&workspace_, &Workspace::replacementRequested, this, [this](const TilePlace& tile) {
        if (const std::optional<TilePlace> stillUsed = askAndReplaceTile(workspace_, window(), tile))
            emit workspace_.usesRequested(*stillUsed);
    });
}

QDockWidget* Workbench::addPanel(const QString& key, const QString& title, QWidget* panel) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(key);
    dock->setWidget(panel);
    panel->setAttribute(Qt::WA_StyledBackground);
    return dock;
}

void Workbench::addAutoRulesPanel() {
    autoRulesDock_ = addPanel("autoRules", tr("Auto Rules"), new AutoRulesPanel(workspace_));
    autoRulesDock_->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetFloatable);
    const AutoRuleEditing* editing = &workspace_.autoRules();
    // Showing a dock resizes the canvas, which may still hold the stage of a tab that has just closed.
    connect(editing, &AutoRuleEditing::selectionChanged, this, &Workbench::showOrHideAutoRules,
            Qt::QueuedConnection);
    connect(editing, &AutoRuleEditing::panelRequested, this, &Workbench::showOrHideAutoRules);
    connect(editing, &AutoRuleEditing::selectionChanged, this, &Workbench::adjustPaletteHeight);
    connect(editing, &AutoRuleEditing::selectionChanged, this, [this, editing] {
        if (editing->page() == AutoRuleEditing::Page::None)
            return;
        inspectorDock_->show();
        inspectorDock_->raise();
    });
    connect(editing, &AutoRuleEditing::panelRequested, autoRulesDock_, &QWidget::raise);
}

void Workbench::showOrHideAutoRules() {
    const bool isNeeded = workspace_.autoRules().layer() != nullptr;
    if (!isLaidOut_ || isNeeded != autoRulesDock_->isHidden())
        return;
    const QList<QDockWidget*> others = tabifiedDockWidgets(autoRulesDock_);
    const auto front = std::ranges::find_if(others, [this](const QDockWidget* dock) {
        return dock->isVisible() && dock->geometry().intersects(rect());
    });
    autoRulesDock_->setVisible(isNeeded);
    if (front != others.end())
        (*front)->raise();
}

QList<QAction*> Workbench::panelActions() const {
    return {projectDock_->toggleViewAction(),   inspectorDock_->toggleViewAction(),
            problemsDock_->toggleViewAction(),  historyDock_->toggleViewAction(),
            encounterDock_->toggleViewAction(), replaysDock_->toggleViewAction(),
            conflictsDock_->toggleViewAction(), usesDock_->toggleViewAction()};
}

void Workbench::startRenaming() {
    inspectorDock_->show();
    inspector_->startRenaming();
}

void Workbench::showProjectSection(ProjectSection section) {
    workspace_.select(ProjectPlace());
    inspectorDock_->show();
    inspectorDock_->raise();
    inspector_->scrollToHeading(headingOf(section));
}

void Workbench::searchObjects() {
    objectsDock_->raise();
    objects_->startSearch();
}

ReplaysPanel& Workbench::showReplays() {
    replaysDock_->show();
    replaysDock_->raise();
    return *replays_;
}

void Workbench::showConflicts() {
    conflictsDock_->show();
    conflictsDock_->raise();
    // The canvas must have its new size before it scrolls to the conflict.
    layout()->activate();
    conflicts_->start();
}

void Workbench::trySeeds() {
    encounterDock_->show();
    encounterDock_->raise();
    encounter_->trySeeds();
}

void Workbench::showEvent(QShowEvent* event) {
    if (!std::exchange(isLaidOut_, true)) {
        resetLayout();
        if (const QByteArray saved = QSettings().value(layoutKey).toByteArray(); restoreState(saved)) {
            if (!layoutNames(saved, *autoRulesDock_)) {
                addDockWidget(Qt::LeftDockWidgetArea, autoRulesDock_);
                tabifyDockWidget(projectDock_, autoRulesDock_);
                projectDock_->raise();
            }
            heights_.clear();
            shownKind_.reset();
        }
        refresh();
    }
    QMainWindow::showEvent(event);
}

void Workbench::resetLayout() {
    const std::initializer_list<std::pair<QDockWidget*, Qt::DockWidgetArea>> defaultAreas{
        {projectDock_, Qt::LeftDockWidgetArea},     {structureDock_, Qt::LeftDockWidgetArea},
        {inspectorDock_, Qt::RightDockWidgetArea},  {paletteDock_, Qt::RightDockWidgetArea},
        {timelineDock_, Qt::BottomDockWidgetArea},  {problemsDock_, Qt::BottomDockWidgetArea},
        {historyDock_, Qt::BottomDockWidgetArea},   {objectsDock_, Qt::LeftDockWidgetArea},
        {encounterDock_, Qt::BottomDockWidgetArea}, {replaysDock_, Qt::BottomDockWidgetArea},
        {conflictsDock_, Qt::BottomDockWidgetArea}, {autoRulesDock_, Qt::LeftDockWidgetArea},
        {usesDock_, Qt::BottomDockWidgetArea}};
    for (const auto& [dock, area] : defaultAreas) {
        dock->setFloating(false);
        addDockWidget(area, dock);
        dock->show();
    }
    tabifyDockWidget(projectDock_, autoRulesDock_);
    projectDock_->raise();
    tabifyDockWidget(structureDock_, objectsDock_);
    tabifyDockWidget(timelineDock_, problemsDock_);
    tabifyDockWidget(problemsDock_, historyDock_);
    tabifyDockWidget(historyDock_, encounterDock_);
    tabifyDockWidget(encounterDock_, replaysDock_);
    tabifyDockWidget(replaysDock_, conflictsDock_);
    tabifyDockWidget(conflictsDock_, usesDock_);
    structureDock_->raise();
    timelineDock_->raise();
    resizeDocks({projectDock_, inspectorDock_}, {200, 292}, Qt::Horizontal);
    heights_ = {310, 310, 330, 290};
    resizeDocks({timelineDock_, problemsDock_}, {220, 220}, Qt::Vertical);
    if (isVisible() && shownKind_)
        timelineHeight_.reset();
    historyDock_->hide();
    encounterDock_->hide();
    replaysDock_->hide();
    usesDock_->hide();
    conflictsDock_->setVisible(!workspace_.project().conflicts.empty());
    problemsDock_->setVisible(!problems_->problems().empty());
    shownKind_.reset();
    refresh();
    adjustTimelineHeight();
}

void Workbench::saveLayout() {
    timelineHeight_.setUse(TimelineHeight::Use::OtherPanels);
    if (isLaidOut_)
        QSettings().setValue(layoutKey, saveState());
}

void Workbench::refresh() {
    if (!isLaidOut_)
        return;
    showOrHideAutoRules();
    // When no tab is open, the tab-specific panels have nothing to show, just as in the world view.
    const TabKind kind = workspace_.tabs().kind().value_or(TabKind::World);
    if (shownKind_ == kind)
        return;
    // The heights are saved here, because Qt forgets a panel's height while the panel is hidden.
    const QList<QDockWidget*> stacked{projectDock_, structureDock_, inspectorDock_, paletteDock_};
    const int extraHeight = std::exchange(extraInspectorHeight_, 0);
    if (std::exchange(shownKind_, kind) == TabKind::Level && isVisible())
        heights_ = {projectDock_->height(), std::max(structureDock_->height(), objectsDock_->height()),
                    inspectorDock_->height() - extraHeight, paletteDock_->height() + extraHeight};
    if (kind != TabKind::World)
        structure_->setCurrentIndex(structurePages_.at(kind));
    structureDock_->setWindowTitle(kind == TabKind::Rig       ? tr("Bones")
                                   : kind == TabKind::Tileset ? tr("Terrains")
                                                              : tr("Layers"));
    structureDock_->setVisible(kind != TabKind::World);
    objectLists_->setCurrentIndex(kind == TabKind::Rig ? 1 : 0);
    objectsDock_->setWindowTitle(kind == TabKind::Rig ? tr("Boxes") : tr("Objects"));
    objectsDock_->setVisible(kind == TabKind::Level || kind == TabKind::Rig);
    palettes_->setCurrentIndex(kind == TabKind::Rig ? 1 : 0);
    paletteDock_->setWindowTitle(kind == TabKind::Rig ? tr("Parts (front to back)") : tr("Palette"));
    paletteDock_->setVisible(kind != TabKind::World);
    if (kind != TabKind::Rig)
        timelineHeight_.setUse(TimelineHeight::Use::OtherPanels);
    timelineDock_->setVisible(kind == TabKind::Rig);
    showRigPanels();
    structureDock_->raise();
    // Stepping through conflicts opens tabs of all kinds, so the Conflicts panel stays in front meanwhile.
    (viewport_->conflicts().index() ? conflictsDock_ : timelineDock_)->raise();
    // The layout must be up to date before the panels are resized, or their heights drift with each tab switch.
    layout()->activate();
    if (heights_.isEmpty())
        return;
    QList<int> heights =
        kind == TabKind::Tileset ? QList{heights_[0], heights_[1], heights_[2] + heights_[3] - 140, 140}
        : kind == TabKind::Rig ? QList{170, heights_[0] + heights_[1] - 170, heights_[2] + heights_[3] - 250, 250}
                               : heights_;
    for (int& height : heights)
        height = std::max(height, 1);
    resizeDocks(stacked, heights, Qt::Vertical);
    // `adjustPaletteHeight` may run next, and reads the new heights.
    layout()->activate();
    // A Project panel that has become lower must still show what is open.
    if (ProjectPanel* list = findChild<ProjectPanel*>(); !list->selectedItems().isEmpty())
        list->scrollToItem(list->selectedItems().constFirst());
}

void Workbench::showRigPanels() {
    if (!workspace_.tabs().rig())
        return;
    const bool isSprite = workspace_.tabs().rig()->isSprite;
    structure_->setCurrentIndex(isSprite ? spriteStructurePage_ : structurePages_.at(TabKind::Rig));
    structureDock_->setWindowTitle(isSprite ? tr("Clips") : tr("Bones"));
    palettes_->setCurrentIndex(isSprite ? 2 : 1);
    paletteDock_->setWindowTitle(isSprite ? tr("Frames") : tr("Parts (front to back)"));
    timelines_->setCurrentIndex(isSprite ? 1 : 0);
    // A stack is as high as its highest page, so the hidden page must not ask for room.
    for (int page = 0; page < timelines_->count(); ++page)
        timelines_->widget(page)->setSizePolicy(QSizePolicy::Preferred, page == timelines_->currentIndex()
                                                                            ? QSizePolicy::Preferred
                                                                            : QSizePolicy::Ignored);
}

void Workbench::adjustTimelineHeight() {
    using Use = TimelineHeight::Use;
    const Rig* rig = workspace_.tabs().rig();
    if (!rig || !isLaidOut_ || shownKind_ != TabKind::Rig)
        return;
    // The state graph needs the room of the timeline.
    if (workspace_.rigEditing().view().showsStateGraph) {
        timelineHeight_.setUse(Use::OtherPanels);
        timelineDock_->hide();
        return;
    }
    if (timelineDock_->isHidden()) {
        timelineDock_->show();
        timelineDock_->raise();
        layout()->activate();
    }
    // Qt moves a panel out of the window while another one is in front of it.
    const bool isBehind = !timelineDock_->geometry().intersects(rect());
    timelineHeight_.setUse(rig->isSprite               ? Use::Frames
                           : !workspace_.tabs().clip() ? (isBehind ? Use::OtherPanels : Use::Setup)
                           : timeline_->showsCurves()  ? Use::Curves
                                                       : Use::Keys);
}

void Workbench::adjustPaletteHeight() {
    const bool needsRoom = inspector_->needsRoom() || inspectedAgentType(workspace_) ||
                           !kindOf<Area>(objectsLens(workspace_)).read().empty();
    constexpr int minPaletteHeight = 150;
    if (needsRoom == (extraInspectorHeight_ > 0) || shownKind_ != TabKind::Level ||
        inspectorDock_->x() != paletteDock_->x() || inspectorDock_->y() == paletteDock_->y())
        return;
    const int change = needsRoom ? std::max(0, paletteDock_->height() - minPaletteHeight) : -extraInspectorHeight_;
    const int heightBefore = inspectorDock_->height();
    resizeDocks({inspectorDock_, paletteDock_},
                {std::max(1, inspectorDock_->height() + change), std::max(1, paletteDock_->height() - change)},
                Qt::Vertical);
    layout()->activate();
    // The Palette's own minimum height may allow less than was asked for. Only what it gave must be returned
    // later.
    extraInspectorHeight_ = needsRoom ? std::max(0, inspectorDock_->height() - heightBefore) : 0;
}

} // namespace diorama
