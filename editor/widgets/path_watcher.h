#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>

#include <map>
#include <set>

namespace diorama {

/// Watches files by their paths. The system's own watches follow a file or folder that is moved away, and end with
/// one that is removed; this one also notices when something comes back under the old path.
class PathWatcher : public QObject {
    Q_OBJECT

public:
    PathWatcher();

    /// In the place of those before. They need not exist.
    void watch(const std::set<QString>& files);

signals:
    /// Any of the files may have changed.
    void changed();

private:
    void noteFolderChange(const QString& folder);
    void watchAnew();

    QFileSystemWatcher watcher_;
    std::set<QString> files_;
    /// The folders that hold the files, directly.
    std::set<QString> homes_;
    /// Every folder on the way to a file, with the time at which it was last made, moved or changed.
    std::map<QString, QDateTime> folders_;
};

} // namespace diorama
