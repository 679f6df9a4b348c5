#include "editor/widgets/path_watcher.h"

#include "model/exchange/files.h"

#include <QFileInfo>

namespace diorama {

PathWatcher::PathWatcher() {
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, &PathWatcher::noteFolderChange);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, [this](const QString& file) {
        // It may have been replaced by a new file.
        watcher_.removePath(file);
        if (QFileInfo::exists(file))
            watcher_.addPath(file);
        emit changed();
    });
}

void PathWatcher::watch(const std::set<QString>& files) {
    if (std::exchange(files_, files) != files)
        watchAnew();
}

void PathWatcher::noteFolderChange(const QString& folder) {
    // A folder further up, such as the home folder, changes all the time. Only the next one on the way matters.
    const bool matters = homes_.contains(folder) || std::ranges::any_of(folders_, [&](const auto& entry) {
                             return QFileInfo(entry.first).path() == folder && entry.first != folder &&
                                    QFileInfo(entry.first).metadataChangeTime() != entry.second;
                         });
    if (!matters)
        return;
    watchAnew();
    emit changed();
}

void PathWatcher::watchAnew() {
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty())
        watcher_.removePaths(watched);
    homes_.clear();
    folders_.clear();
    for (const QString& file : files_)
        for (const QString& path : {file, linkTargetOf(file)}) {
            homes_.insert(QFileInfo(path).path());
            for (QString folder = QFileInfo(path).path(); folders_.try_emplace(folder).second;)
                folder = QFileInfo(folder).path();
        }
    // From the top down, so that a folder which is made meanwhile is seen by the one above it.
    for (auto& [folder, time] : folders_) {
        time = QFileInfo(folder).metadataChangeTime();
        if (time.isValid())
            watcher_.addPath(folder);
    }
    for (const QString& file : files_)
        if (QFileInfo::exists(file))
            watcher_.addPath(file);
}

} // namespace diorama
