#include "editor/shell/main_window.h"

#include "editor/shell/files/dropped_files.h"
#include "editor/shell/welcome_page.h"
#include "editor/widgets/icons.h"
#include "render/qt_types.h"

#include <QCloseEvent>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>

namespace diorama {
namespace {

constexpr const char* geometryKey = "window/geometry";

} // namespace

MainWindow::MainWindow()
    : tools_(workspace_, this),
      bench_(new Workbench(workspace_, tools_)),
      files_(workspace_, bench_->viewport().playMode(), this),
      pages_(new QStackedWidget),
      menus_(*this, workspace_, *bench_, tools_, files_) {
    pages_->addWidget(new WelcomePage(files_));
    pages_->addWidget(bench_);
    setCentralWidget(pages_);
    setWindowIcon(icon("app"));
    setAcceptDrops(true);
    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray())) {
        resize(1280, 720);
        // The window's frame and title bar also need space on the screen.
        if (const QSize room = screen()->availableSize(); room.height() < height() + 40)
            setWindowState(Qt::WindowMaximized);
    }
    connect(&files_, &ProjectFiles::projectSwitched, this, &MainWindow::showProject);
    connect(&files_, &ProjectFiles::saved, &bench_->problems(), &ProblemsPanel::hideLineNumbers);
    connect(&workspace_.document(), &Document::statusChanged, this, &MainWindow::showTitle);
    showTitle();
}

MainWindow::~MainWindow() {
    // The panels use this window's members, so they are deleted first. Signals are blocked so that no panel
    // receives one while it is being destroyed.
    workspace_.blockAllSignals();
    delete takeCentralWidget();
}

void MainWindow::showProject() {
    pages_->setCurrentIndex(files_.hasProject() ? 1 : 0);
    if (files_.hasProject())
        bench_->viewport().setFocus();
    showTitle();
}

void MainWindow::showTitle() {
    setWindowTitle(files_.hasProject() ? tr("%1[*] — Diorama").arg(files_.name().replace("[*]", "[*][*]"))
                                       : tr("Diorama[*]"));
    setWindowModified(workspace_.document().isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_.mayQuit());
    if (!event->isAccepted())
        return;
    bench_->saveLayout();
    QSettings().setValue(geometryKey, saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->acceptProposedAction();
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls())
        paths << url.toLocalFile();
    // The files are handled after this event returns, so that the program they were dragged from is not blocked
    // while a dialog is open.
    QTimer::singleShot(0, this, [this, paths, at = event->position().toPoint()] { openDroppedFiles(paths, at); });
}

void MainWindow::openDroppedFiles(const QStringList& paths, QPoint droppedAt) {
    const Canvas& canvas = bench_->viewport().canvas();
    if (paths.value(0).endsWith(".sav", Qt::CaseInsensitive) && workspace_.tabs().level()) {
        bench_->viewport().playMode().library().importInputs(paths[0]);
        bench_->showReplays();
        return;
    }
    const QPoint onCanvas = canvas.mapFrom(this, droppedAt);
    constexpr double reachOnScreen = 6;
    // In play, things are no longer where the level has them.
    diorama::openDroppedFiles(workspace_, files_, this, paths,
                              {canvas.view().toWorld(fromQt(QPointF(onCanvas))),
                               reachOnScreen / canvas.view().scale,
                               canvas.rect().contains(onCanvas) && !bench_->viewport().playMode().run()});
}

} // namespace diorama
