#pragma once

#include "editor/document/workspace.h"
#include "editor/widgets/path_watcher.h"

#include <QDateTime>
#include <QLockFile>
#include <QTimer>

#include <memory>

namespace diorama {

/// Watches over the open project's file: others may change it, another window may have it open, and it may hold
/// comments that a save would drop.
class FileGuard : public QObject {
    Q_OBJECT

public:
    /// Tells one state of a file from the next.
    struct FileStamp {
        QDateTime modified;
        qint64 bytes = 0;

        static FileStamp of(const QString& path);
        bool operator==(const FileStamp&) const = default;
    };

    FileGuard(Workspace& workspace, QWidget* window);

    /// The document has just read or written its file, which was then as the stamp says; or it has none.
    void follow(const FileStamp& stamp);

    // Each may ask, and is false if the user backs out.
    bool mayOpen(const QString& path) const;
    bool maySaveTo(const QString& path);

signals:
    void aboutToReload();

private:
    void look();
    bool takeIn(const Project& onDisk);
    bool isOwnFile(const QString& path) const;

    Workspace& workspace_;
    QWidget* window_;
    PathWatcher watcher_;
    QTimer settling_;
    std::unique_ptr<QLockFile> claim_;
    /// As it was last looked at.
    FileStamp seen_;
    /// Whether it could not be read then.
    bool isUnreadable_ = false;
};

} // namespace diorama
