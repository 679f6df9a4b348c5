#include "editor/shell/workbench.h"

#include "editor/panels/layers_panel.h"
#include "editor/panels/palette_panel.h"
#include "editor/panels/project_panel.h"
#include "editor/rig/bones_panel.h"

#include <QDockWidget>
#include <QSettings>

namespace diorama {
namespace {

constexpr const char* layoutKey = "window/panels";

} // namespace

Workbench::Workbench(Workspace& workspace, ToolBox& tools)
    : workspace_(workspace),
      viewport_(new Viewport(workspace, tools)),
      inspector_(new Inspector(workspace)),
      timeline_(new TimelinePanel(workspace)),
      problems_(new ProblemsPanel(workspace)),
      statusLine_(new StatusLine(workspace, *viewport_, *problems_)),
      structure_(new QStackedWidget),
      projectDock_(addPanel("project", tr("Project"), new ProjectPanel(workspace))),
      structureDock_(addPanel("structure", tr("Layers"), structure_)),
      inspectorDock_(addPanel("inspector", tr("Inspector"), inspector_)),
      paletteDock_(addPanel("palette", tr("Palette"), new PalettePanel(workspace))),
      timelineDock_(addPanel("timeline", tr("Timeline"), timeline_)),
      problemsDock_(addPanel("problems", tr("Problems"), problems_)) {
    setWindowFlags(Qt::Widget);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setCentralWidget(viewport_);
    setFocusProxy(viewport_);
    setStatusBar(statusLine_);
    structure_->addWidget(new LayersPanel(workspace));
    structure_->addWidget(new BonesPanel(workspace));
    // These two come and go with the tab.
    for (QDockWidget* dock : {paletteDock_, timelineDock_})
        dock->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetFloatable);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);

    connect(&workspace, &Workspace::changed, this, &Workbench::refresh);
    connect(problems_, &ProblemsPanel::openedWithProblems, problemsDock_, &QWidget::show);
    connect(statusLine_, &StatusLine::problemsClicked, problemsDock_->toggleViewAction(), &QAction::trigger);
}

QDockWidget* Workbench::addPanel(const QString& key, const QString& title, QWidget* panel) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(key);
    dock->setWidget(panel);
    panel->setAttribute(Qt::WA_StyledBackground);
    return dock;
}

QList<QAction*> Workbench::panelActions() const {
    return {projectDock_->toggleViewAction(), structureDock_->toggleViewAction(),
            inspectorDock_->toggleViewAction(), problemsDock_->toggleViewAction()};
}

void Workbench::startRenaming() {
    inspectorDock_->show();
    inspector_->startRenaming();
}

void Workbench::showEvent(QShowEvent* event) {
    if (!std::exchange(isLaidOut_, true)) {
        resetLayout();
        restoreState(QSettings().value(layoutKey).toByteArray());
        refresh();
    }
    QMainWindow::showEvent(event);
}

void Workbench::resetLayout() {
    const std::initializer_list<std::pair<QDockWidget*, Qt::DockWidgetArea>> homes{
        {projectDock_, Qt::LeftDockWidgetArea},    {structureDock_, Qt::LeftDockWidgetArea},
        {inspectorDock_, Qt::RightDockWidgetArea}, {paletteDock_, Qt::RightDockWidgetArea},
        {timelineDock_, Qt::BottomDockWidgetArea}, {problemsDock_, Qt::BottomDockWidgetArea}};
    for (const auto& [dock, area] : homes) {
        dock->setFloating(false);
        addDockWidget(area, dock);
        dock->show();
    }
    resizeDocks({projectDock_, inspectorDock_}, {190, 280}, Qt::Horizontal);
    resizeDocks({projectDock_, structureDock_, inspectorDock_, paletteDock_}, {330, 290, 400, 220}, Qt::Vertical);
    resizeDocks({timelineDock_, problemsDock_}, {180, 180}, Qt::Vertical);
    problemsDock_->setVisible(!problems_->problems().empty());
    refresh();
}

void Workbench::saveLayout() const {
    if (isLaidOut_)
        QSettings().setValue(layoutKey, saveState());
}

void Workbench::refresh() {
    if (!isLaidOut_)
        return;
    const bool inRig = workspace_.rig() != nullptr;
    structure_->setCurrentIndex(inRig ? 1 : 0);
    structureDock_->setWindowTitle(inRig ? tr("Bones") : tr("Layers"));
    paletteDock_->setVisible(!inRig);
    timelineDock_->setVisible(inRig);
}

} // namespace diorama
