#include "editor/document/aseprite_watcher.h"

#include "editor/document/notices.h"
#include "editor/document/rendering.h"
#include "model/core/error.h"
#include "model/exchange/aseprite/aseprite_update.h"
#include "render/qt_types.h"

#include <QFileInfo>

namespace diorama {

namespace {

std::shared_ptr<const AsepriteFile> readAsepriteIfPossible(const ImagePath& path) {
    try {
        return std::make_shared<const AsepriteFile>(readAsepriteFile(path));
    } catch (const FileError&) {
        // The Problems panel reports the file's images. The file may also be only half written.
        return nullptr;
    }
}

QString asepriteUpdateLabel() {
    return AsepriteWatcher::tr("Update from Aseprite");
}

} // namespace

AsepriteWatcher::AsepriteWatcher(Document& document, Rendering& rendering, Notices& notices)
    : document_(document), notices_(notices) {
    connect(&document, &Document::statusChanged, this, &AsepriteWatcher::followProject);
    connect(&rendering, &Rendering::imagesReloaded, this, &AsepriteWatcher::updateChangedFiles);
    connect(&document, &Document::replaced, this, [this] {
        files_.clear();
        outOfStep_.clear();
        followProject();
        // The edit must wait until every part of the editor has seen the new project.
        QTimer::singleShot(0, this, &AsepriteWatcher::updateFilesSavedMeanwhile);
    });
    connect(&document, &Document::undoneOrRedone, this, [this] {
        // After an update was undone, the rigs no longer match the files that were last read.
        if (document_.redoLabel() == asepriteUpdateLabel())
            for (const auto& [path, file] : files_)
                outOfStep_.insert(path);
    });
}

void AsepriteWatcher::followProject() {
    std::map<std::string, std::shared_ptr<const AsepriteFile>> used;
    for (const Rig& rig : document_.project().rigs)
        if (const std::string& path = rig.asepriteFile.text; !path.empty() && !used.contains(path))
            used[path] = files_.contains(path) ? files_[path] : readAsepriteIfPossible({path});
    files_ = std::move(used);
}

void AsepriteWatcher::updateChangedFiles() {
    if (document_.project().replay)
        return;
    for (const auto& [path, former] : std::map(files_))
        update({path});
}

/// Catches up with files that were saved while the project was closed.
void AsepriteWatcher::updateFilesSavedMeanwhile() {
    if (document_.path().isEmpty() || document_.project().replay)
        return;
    for (const auto& [path, former] : std::map(files_))
        if (QFileInfo(toQt(path)).lastModified() > QFileInfo(document_.path()).lastModified()) {
            files_[path].reset();
            update({path});
        }
}

void AsepriteWatcher::update(const ImagePath& path) {
    const std::shared_ptr<const AsepriteFile> file = readAsepriteIfPossible(path);
    const std::shared_ptr<const AsepriteFile> former = files_[path.text];
    if (!file || (former && former->bytes == file->bytes))
        return;
    Project updated = document_.project();
    try {
        updateFromAseprite(updated, *file, outOfStep_.contains(path.text) ? nullptr : former.get());
    } catch (const FileError& error) {
        return notices_.show(QString::fromUtf8(error.what()));
    }
    files_[path.text] = file;
    outOfStep_.erase(path.text);
    if (updated == document_.project())
        return;
    document_.apply(asepriteUpdateLabel(), [&](Project& project) { project = updated; });
    notices_.show(tr("Updated from %1.").arg(QFileInfo(toQt(path.text)).fileName()));
}

} // namespace diorama
