#include "editor/safety/file_guard.h"

#include "editor/safety/data_folder.h"
#include "editor/widgets/background_work.h"
#include "editor/widgets/question.h"
#include "model/core/error.h"
#include "model/io/yaml_tree.h"
#include "model/merge/merge.h"
#include "render/qt_types.h"

#include <QApplication>

namespace diorama {

namespace {

std::unique_ptr<QLockFile> claimOn(const QString& path) {
    QDir().mkpath(dataFolder("open"));
    std::unique_ptr<QLockFile> claim =
        std::make_unique<QLockFile>(dataFolder("open") + '/' + keyOfFile(path) + ".lock");
    claim->setStaleLockTime(0);
    claim->tryLock();
    return claim;
}

bool holdsComments(const QString& path) {
    try {
        return hasComments(readText(path));
    } catch (const std::runtime_error&) {
        // The save itself says what is wrong with the file.
        return false;
    }
}

QString listOfConflicts(const std::vector<std::string>& conflicts) {
    constexpr std::size_t mostListed = 5;
    QString text;
    for (const std::string& conflict : std::span(conflicts).first(std::min(conflicts.size(), mostListed)))
        text += "\n• " + toQt(conflict);
    return conflicts.size() > mostListed
               ? text + FileGuard::tr("\n• and %1 more").arg(conflicts.size() - mostListed)
               : text;
}

} // namespace

FileGuard::FileStamp FileGuard::FileStamp::of(const QString& path) {
    const QFileInfo file(path);
    return {file.lastModified(), file.size()};
}

FileGuard::FileGuard(Workspace& workspace, QWidget* window) : workspace_(workspace), window_(window) {
    // Git removes a file, and then writes it anew.
    settling_.setSingleShot(true);
    settling_.setInterval(200);
    connect(&watcher_, &PathWatcher::changed, &settling_, qOverload<>(&QTimer::start));
    connect(&settling_, &QTimer::timeout, this, [this] {
        if (QApplication::activeModalWidget() || QApplication::activePopupWidget() ||
            QApplication::mouseButtons() != Qt::NoButton || isWaitingForWork())
            settling_.start();
        else
            look();
    });
}

bool FileGuard::isOwnFile(const QString& path) const {
    return !workspace_.document().path().isEmpty() && realPathOf(path) == realPathOf(workspace_.document().path());
}

void FileGuard::follow(const FileStamp& stamp) {
    seen_ = stamp;
    isUnreadable_ = false;
    claim_.reset();
    const QString& path = workspace_.document().path();
    watcher_.watch(path.isEmpty() ? std::set<QString>() : std::set{path});
    if (path.isEmpty())
        return;
    claim_ = claimOn(path);
    settling_.start();
}

void FileGuard::look() {
    Document& document = workspace_.document();
    const QString path = document.path();
    if (path.isEmpty() || std::exchange(seen_, FileStamp::of(path)) == FileStamp::of(path))
        return;
    isUnreadable_ = QFile::exists(path);
    if (!isUnreadable_) {
        document.noteFileLost();
        workspace_.notify(tr("The project's file is gone from the disk. Save to write it again."));
        return;
    }
    try {
        if (const std::optional<Project> onDisk =
                runWithProgress<Project>(window_, tr("Reloading…"), [path] { return loadProject(path); }))
            isUnreadable_ = !takeIn(*onDisk);
    } catch (const FileError& error) {
        workspace_.notify(
            tr("The file changed on disk, and cannot be read. %1").arg(QString::fromUtf8(error.what())));
    }
}

/// False if the user put it off.
bool FileGuard::takeIn(const Project& onDisk) {
    Document& document = workspace_.document();
    Project wanted = onDisk;
    if (onDisk == document.savedProject() || onDisk == document.project()) {
        document.noteOnDisk(onDisk);
        return true;
    }
    if (document.hasEdits()) {
        const Merged merged = mergeProjects({document.savedProject(), document.project(), onDisk});
        const QString outlook =
            merged.newConflicts.empty()
                ? tr("The two sets of changes do not clash.")
                : tr("Where they clash, a merge keeps yours, and the Conflicts panel offers both:") +
                      listOfConflicts(merged.newConflicts);
        const std::optional<qsizetype> answer =
            ask(window_, tr("Changed on disk"),
                tr("“%1” was changed by another program, and you have unsaved edits. You can undo a merge or a "
                   "reload.\n\n%2")
                    .arg(QFileInfo(document.path()).fileName(), outlook),
                {tr("Merge Both"), tr("Reload"), tr("Keep Mine")}, tr("Later"));
        if (!answer)
            return false;
        wanted = std::array{merged.project, onDisk, document.project()}.at(static_cast<std::size_t>(*answer));
    }
    if (wanted != document.project()) {
        emit aboutToReload();
        workspace_.notify(wanted == onDisk
                              ? tr("The file changed on disk, and was read again. Undo takes that back.")
                              : tr("The changes on disk were merged with yours. Undo takes that back."));
    }
    // In this order, those who follow the change can tell that it came from the file.
    document.noteOnDisk(onDisk);
    document.apply(wanted == onDisk ? tr("Reload from disk") : tr("Merge from disk"),
                   [&](Project& project) { project = wanted; });
    return true;
}

bool FileGuard::mayOpen(const QString& path) const {
    return isOwnFile(path) || claimOn(path)->error() != QLockFile::LockFailedError ||
           ask(window_, tr("Already open"),
               tr("“%1” is open in another Diorama window. If you edit it in both, each window asks what to do "
                  "when the other saves.")
                   .arg(QFileInfo(path).fileName()),
               {tr("Open Anyway")})
               .has_value();
}

bool FileGuard::maySaveTo(const QString& path) {
    if (!isOwnFile(path))
        return true;
    look();
    const QString name = QFileInfo(path).fileName();
    if (isUnreadable_)
        return ask(window_, tr("Changed on disk"),
                   tr("“%1” was changed by another program, and those changes are not in this window. Saving "
                      "replaces them; "
                      "the old file is kept under File > Open Backup.")
                       .arg(name),
                   {tr("Replace")})
            .has_value();
    const std::optional<bool> dropsComments =
        runWithProgress<bool>(window_, tr("Saving…"), [path] { return holdsComments(path); });
    return dropsComments &&
           (!*dropsComments || ask(window_, tr("Comments will be dropped"),
                                   tr("“%1” has comments, which Diorama cannot keep when it saves. The file as it "
                                      "is now is kept under File > Open Backup.")
                                       .arg(name),
                                   {tr("Save Without Comments")}));
}

} // namespace diorama
