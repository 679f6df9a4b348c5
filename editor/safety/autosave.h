#pragma once

#include "editor/document/document.h"
#include "editor/widgets/worker.h"

#include <QDateTime>
#include <QLockFile>
#include <QTimer>

namespace diorama {

/// Work that a window had not saved when it stopped.
struct UnsavedWork {
    QString stem;
    /// The project's file; empty if it had none.
    QString path;
    /// As the title bar had it.
    QString name;
    /// The folder of its replays.
    QString runs;
    QDateTime time;

    /// Whether it has a file, which nothing has changed since.
    bool fitsItsFile() const;
    /// Throws FileError.
    Project load() const;
    void remove() const;
};

/// That of no running window, the newest first.
std::vector<UnsavedWork> abandonedWork();

/// Keeps a copy of unsaved work in the application's data folder. Unless it is discarded, the copy outlives this.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(const Document& document, std::function<QString()> name, std::function<QString()> runs);

    void discard();
    /// Does not wait for the usual delay.
    void writeNow();
    /// The document now holds that work, whose files go once there are new ones.
    void takeOver(const UnsavedWork& work);

signals:
    void failed(const QString& why);

private:
    void write(const std::function<void()>& afterwards = {});

    const Document& document_;
    std::function<QString()> name_;
    std::function<QString()> runs_;
    QString stem_;
    /// Tells other windows that this one still runs.
    QLockFile lock_;
    QTimer delay_;
    bool hasCopy_ = false;
    bool isWriting_ = false;
    Worker worker_;
};

} // namespace diorama
