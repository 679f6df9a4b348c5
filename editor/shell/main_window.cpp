#include "editor/shell/main_window.h"

#include "editor/panels/tileset_dialog.h"
#include "editor/shell/welcome_page.h"
#include "editor/widgets/icons.h"
#include "render/qt_types.h"

#include <QCloseEvent>
#include <QImageReader>
#include <QMimeData>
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
    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray()))
        resize(1280, 720);
    connect(&files_, &ProjectFiles::projectSwitched, this, &MainWindow::showProject);
    connect(&workspace_.document(), &Document::statusChanged, this, &MainWindow::showTitle);
    showTitle();
}

MainWindow::~MainWindow() {
    // The panels use the members, so they go first, and must hear of nothing as they do.
    workspace_.blockSignals(true);
    workspace_.document().blockSignals(true);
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
    event->setAccepted(files_.mayLeaveProject());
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
    // Later, so that the program that it came from is not held while a dialog is open.
    QTimer::singleShot(0, this,
                       [this, path = event->mimeData()->urls().value(0).toLocalFile(),
                        at = event->position().toPoint()] { takeFile(path, at); });
}

void MainWindow::takeFile(const QString& path, QPoint droppedAt) {
    const Canvas& canvas = bench_->viewport().canvas();
    if (QImageReader::imageFormat(path).isEmpty()) {
        files_.open(path);
    } else if (workspace_.rig()) {
        tools_.imageTool().attachImage(path,
                                       canvas.view().toWorld(fromQt(QPointF(canvas.mapFrom(this, droppedAt)))));
    } else {
        if (!files_.hasProject())
            files_.startFrom(templates().back().resource);
        addTilesetFromImage(workspace_, this, path);
    }
}

} // namespace diorama
