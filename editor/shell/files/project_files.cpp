#include "editor/shell/files/project_files.h"

#include "editor/exchange/import_dialog.h"
#include "editor/shell/application.h"
#include "editor/shell/files/open_tabs.h"
#include "editor/shell/files/recent_files.h"
#include "editor/widgets/background_work.h"
#include "editor/widgets/controls.h"
#include "model/core/error.h"
#include "model/exchange/dragonbones/atlas.h"
#include "model/exchange/files.h"
#include "render/qt_types.h"

#include <QBuffer>
#include <QFileDialog>
#include <QMessageBox>
#include <QScopedValueRollback>

namespace diorama {
ProjectFiles::ProjectFiles(Workspace& workspace, PlayMode& mode, QWidget* window)
    : workspace_(workspace),
      play_(mode),
      window_(window),
      guard_(workspace.document(), workspace.notices(), window),
      autosave_(
          workspace.document(), [this] { return name(); }, [&mode] { return mode.replays().folder(); }) {
    connect(&guard_, &FileGuard::aboutToReload, &mode, &PlayMode::stop);
    connect(&autosave_, &Autosave::failed, &workspace.notices(), &Notices::show);
    connect(&workspace.document(), &Document::ranOutOfMemory, this, &ProjectFiles::reportOutOfMemory,
            Qt::QueuedConnection);
    if (const auto* application = qobject_cast<EditorApplication*>(qApp))
        connect(application, &EditorApplication::ranOutOfMemory, this, &ProjectFiles::reportOutOfMemory,
                Qt::QueuedConnection);
}

void ProjectFiles::reportOutOfMemory() {
    if (isReportingMemory_)
        return;
    const QScopedValueRollback reporting(isReportingMemory_, true);
    play_.stop();
    workspace_.rendering().renderer().clearImageCaches();
    autosave_.writeNow();
    // Background work may fail again after every edit, so only the first failure shows a dialog.
    if (std::exchange(hasReportedMemory_, true))
        workspace_.notices().show(
            tr("There was not enough memory for that action. Your work is unchanged, but save it soon."));
    else
        showFailure(window_, tr("There is not enough memory."),
                    tr("The last action was not completed, and your work is unchanged. Save it now, and then "
                       "close other programs or restart Diorama."));
}

QString ProjectFiles::name() const {
    const QString& path = workspace_.document().path();
    return path.isEmpty() ? untitledName_ : projectBaseName(path);
}

QString ProjectFiles::folder() const {
    const QString& path = workspace_.document().path();
    if (path.isEmpty() && !lastChosenFolder().isEmpty())
        return lastChosenFolder();
    const QString near = path.isEmpty() ? recentFiles().value(0) : path;
    return near.isEmpty() ? QDir::homePath() : QFileInfo(near).path();
}

bool ProjectFiles::mayLeaveProject() {
    finishTyping();
    play_.stop();
    rememberOpenTabs(workspace_);
    if (!workspace_.document().isModified())
        return true;
    QMessageBox box(QMessageBox::NoIcon, tr("Unsaved changes"),
                    tr("Do you want to save your changes to “%1”?").arg(name()),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, window_);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool ProjectFiles::mayQuit() {
    if (!mayLeaveProject())
        return false;
    autosave_.discard();
    return true;
}

std::optional<Project> ProjectFiles::load(const QString& path) {
    return load(projectBaseName(path), [path] { return loadProject(path); });
}

std::optional<Project> ProjectFiles::load(const QString& name, const std::function<Project()>& read) {
    try {
        return runWithProgress<Project>(window_, tr("Opening %1…").arg(name), read);
    } catch (const FileError& error) {
        showFailure(window_, tr("The project cannot be opened."), QString::fromUtf8(error.what()));
        return std::nullopt;
    }
}

void ProjectFiles::finishOpening(const QString& untitledName, const FileGuard::FileVersion& version) {
    guard_.watchFile(version);
    hasProject_ = true;
    untitledName_ = untitledName;
    emit projectSwitched();
}

void ProjectFiles::startFrom(const QString& resource) {
    if (const std::optional<Project> project = mayLeaveProject() ? load(resource) : std::nullopt) {
        workspace_.document().reset(*project, {});
        finishOpening(tr("untitled"));
    }
}

void ProjectFiles::open(const QString& path) {
    if (hasForeignSuffix(path)) {
        openOtherFormat(path);
        return;
    }
    // The file is read before asking about unsaved work, so that the user is not asked if the file is unreadable.
    // It is read again afterwards, because the user may have saved to this same file.
    const bool asks = workspace_.document().isModified();
    if (!guard_.mayOpen(path) || (asks && !load(path)) || !mayLeaveProject())
        return;
    const FileGuard::FileVersion version = FileGuard::FileVersion::of(path);
    play_.replays().finishWriting();
    const std::optional<Project> project = load(path);
    if (!project)
        return;
    addRecentFile(path);
    if (project->replay)
        play_.openReplay(*project);
    else
        workspace_.document().reset(*project, QFileInfo(path).absoluteFilePath());
    finishOpening(tr("%1 replay").arg(projectBaseName(path)), version);
    restoreOpenTabs(workspace_);
}

void ProjectFiles::openBackup(const Backup& backup) {
    const QString title = tr("%1 backup").arg(projectBaseName(backup.origin));
    const std::optional<Project> project = load(title, [backup] { return backup.load(); });
    if (!project || !mayLeaveProject())
        return;
    workspace_.document().reset(*project, {});
    finishOpening(title);
    workspace_.notices().show(tr("This is a copy of the backup. To restore it, save it over the project's file."));
}

void ProjectFiles::recover(const UnsavedWork& work) {
    const std::optional<Project> project = load(work.name, [work] { return work.load(); });
    if (!project || !guard_.mayOpen(work.path) || !mayLeaveProject())
        return;
    Document& document = workspace_.document();
    // If the file has changed since the autosave, it contains someone's work too. The recovered work then opens as
    // a copy, so that a save cannot overwrite the file without asking.
    const FileGuard::FileVersion version = FileGuard::FileVersion::of(work.path);
    if (const std::optional<Project> onDisk = work.isFileUnchanged() ? load(work.path) : std::nullopt) {
        document.reset(*onDisk, work.path);
        document.apply(tr("Recover"), [&](Project& recovered) { recovered = *project; });
    } else {
        document.reset(*project, {});
        document.markFileLost();
        play_.replays().takeOver(work.runs);
    }
    finishOpening(work.name, version);
    restoreOpenTabs(workspace_);
    autosave_.takeOver(work);
    workspace_.notices().show(tr("Your work was recovered. Save to keep it."));
}

void ProjectFiles::askAndOpen() {
    const QString path = QFileDialog::getOpenFileName(
        window_, tr("Open a project or a replay"), folder(),
        tr("Projects and replays (*.yaml *.yml);;Tiled, LDtk and DragonBones (*.tmx "
           "*.tmj *.tsx *.tsj *.tx *.tj *.world *.ldtk *.json);;Aseprite (*.aseprite *.ase);;All files (*)"));
    if (!path.isEmpty())
        open(path);
}

bool ProjectFiles::close() {
    if (!mayLeaveProject())
        return false;
    workspace_.document().reset({}, {});
    guard_.watchFile({});
    hasProject_ = false;
    emit projectSwitched();
    return true;
}

QString ProjectFiles::askWhereToWrite(const QString& title, const QString& name, const QString& filter,
                                      const QString& suffix) {
    QFileDialog dialog(window_, title, folder(), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(QString(name).replace('/', '-') + '.' + suffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

bool ProjectFiles::save() {
    return workspace_.document().path().isEmpty() ? saveAs() : saveTo(workspace_.document().path());
}

bool ProjectFiles::saveAs() {
    QString path = askWhereToWrite(tr("Save the project"), name(), tr("Projects (*.yaml *.yml)"), "diorama.yaml");
    if (path.isEmpty() || hasProjectSuffix(path))
        return !path.isEmpty() && saveTo(path);
    // The dialog treats the end of a name such as "level 1.2" as a suffix, so the real suffix is added here.
    path += ".diorama.yaml";
    if (QFile::exists(path))
        showFailure(window_, tr("The project was not saved."),
                    tr("%1 already exists. To replace it, choose it by its full name.").arg(path));
    return !QFile::exists(path) && saveTo(path);
}

bool ProjectFiles::saveTo(const QString& path) {
    Document& document = workspace_.document();
    document.commitOpenGesture();
    if (!guard_.maySaveTo(path))
        return false;
    std::optional<Project> written;
    FileGuard::FileVersion version;
    QString note = tr("Saved %1").arg(QDir::toNativeSeparators(path));
    try {
        runCancellable(window_, tr("Saving…"), [&, project = document.project()](const WorkControl& control) {
            try {
                backUp(path);
            } catch (const FileError& error) {
                note =
                    tr("The project was saved, but no backup was made. %1").arg(QString::fromUtf8(error.what()));
            }
            if (!control.stop.stop_requested())
                written = saveProject(project, path);
            version = FileGuard::FileVersion::of(path);
        });
    } catch (const FileError& error) {
        showFailure(window_,
                    tr("The project was not saved, and any existing file is unchanged. Your work is still in this "
                       "window. Use File > Save As to save it somewhere else."),
                    QString::fromUtf8(error.what()));
    }
    if (!written)
        return false;
    document.markSaved(*written, path);
    guard_.watchFile(version);
    addRecentFile(path);
    rememberOpenTabs(workspace_);
    emit saved();
    workspace_.notices().show(note);
    return true;
}

std::optional<Project> ProjectFiles::readOtherFormat(const QString& path) {
    const QString name = QFileInfo(path).fileName();
    try {
        const std::optional<Import> read = runWithProgress<Import>(
            window_, tr("Importing %1…").arg(name), [path] { return importFile(path, probeImageFile); });
        rememberChosenFile(path);
        return read ? reviewImport(window_, name, *read) : std::nullopt;
    } catch (const std::exception& error) {
        showFailure(window_, tr("%1 cannot be imported.").arg(name), QString::fromUtf8(error.what()));
        return std::nullopt;
    }
}

void ProjectFiles::openOtherFormat(const QString& path) {
    std::optional<Project> project = readOtherFormat(path);
    if (!project || !mayLeaveProject())
        return;
    const QString name = QFileInfo(stemOfSkeleton(path)).baseName();
    project->name = project->name.empty() ? name.toStdString() : project->name;
    workspace_.document().reset(*project, {});
    finishOpening(name);
    Project blank;
    if (const std::optional<Place> place = placeToOpen(*project, importProjectContents(blank, *project)))
        workspace_.select(*place);
    workspace_.notices().show(tr("Imported %1 as a new project").arg(QFileInfo(path).fileName()));
}

void ProjectFiles::import(const QString& path) {
    if (!hasProject_) {
        open(path);
        return;
    }
    const std::optional<Project> other = readOtherFormat(path);
    if (!other)
        return;
    play_.stop();
    ImportedIds added;
    workspace_.document().apply(tr("Import"),
                                [&](Project& project) { added = importProjectContents(project, *other); });
    if (const std::optional<Place> place = placeToOpen(workspace_.project(), added))
        workspace_.select(*place);
    workspace_.notices().show(tr("Added %1 to this project").arg(QFileInfo(path).fileName()));
}

void ProjectFiles::askAndImport(const QString& filter) {
    const QString path = QFileDialog::getOpenFileName(window_, tr("Import"),
                                                      lastChosenFolder().isEmpty() ? folder() : lastChosenFolder(),
                                                      filter + tr(";;All files (*)"));
    if (!path.isEmpty())
        import(path);
}

} // namespace diorama
