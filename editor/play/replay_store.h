#pragma once

#include "editor/document/document.h"

#include <QThreadPool>

#include <map>

namespace diorama {

/// Keeps each level's last and best run beside the project, or in the application's data folder while the project
/// has no folder that can be written. Files are written on another thread, in order.
class ReplayStore : public QObject {
    Q_OBJECT
public:
    enum class Kept { Last, Best };

    explicit ReplayStore(Document& document);

    void keep(const Project& replay);
    /// Empty if there is none, or if it cannot be read, which `failed` then says.
    std::optional<Project> find(const LevelId& level, Kept which);

    const QString& folder() const { return folder_; }
    QString pathOf(const LevelId& level, Kept which) const;
    void finishWriting() { writer_.waitForDone(); }

signals:
    /// `bestTicks` is the time of the level's best run, which may be this one.
    void finishedRunKept(bool isBest, int bestTicks);
    void failed(const QString& why);

private:
    void startAfresh();
    void followPath();
    void followRenames(const Project& before, const Project& after);
    void inBackground(const std::function<void()>& work);

    Document& document_;
    QString projectPath_;
    QString folder_;
    /// So that the next run need not wait for the disk.
    std::map<LevelId, Project> lastRuns_;
    QThreadPool writer_;
};

} // namespace diorama
