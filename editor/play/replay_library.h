#pragma once

#include "editor/document/workspace.h"
#include "editor/play/replay_index.h"
#include "editor/play/replay_store.h"
#include "editor/widgets/latest_work.h"

#include <set>

namespace diorama {

/// The project's kept runs, each tried on today's project. It looks again on another thread after each edit and
/// run.
class ReplayLibrary : public QObject {
    Q_OBJECT
public:
    ReplayLibrary(Workspace& workspace, ReplayStore& store);

    /// By name.
    const std::vector<std::shared_ptr<const KeptRun>>& entries() const { return listing_.runs; }
    /// Null if there is none.
    const KeptRun* find(const QString& path) const;
    /// With the file's name, why each cannot be read.
    const QStringList& faults() const { return listing_.faults; }
    /// The whole replay. Empty if it cannot be read, which the status bar then says.
    std::optional<Project> load(const QString& path) const;

    // Each says why if it fails.
    void rename(const QString& path, const QString& name);
    void remove(const QString& path);
    /// Plays a `.sav`, or lines of input, on the current level, and keeps the run as a ghost.
    void importInputs(const QString& file);

    bool isGhost(const QString& path) const;
    void setGhost(const QString& path, bool shown);

    /// Null while no trail is wanted in the current level.
    const KeptRun* trail() const;
    /// An empty path shows none.
    void setTrail(const QString& path);
    /// Takes the solver's run, the best or the last, whichever there is.
    void toggleTrail();

signals:
    void changed();
    void ghostsChanged();

private:
    void look();
    /// An empty path stands for the whole folder.
    void lookAt(const QString& path);
    /// The last and the best run's choice is a setting, and holds in all levels.
    std::optional<QString> settingOf(const QString& path) const;

    Workspace& workspace_;
    ReplayStore& store_;
    /// Only the worker updates it.
    std::shared_ptr<ReplayIndex> index_;
    ReplayIndex::Listing listing_;
    LevelId shownLevel_;
    std::set<QString> ghosts_;
    QString trail_;
    LatestWork work_;
};

QString secondsText(int ticks);

} // namespace diorama
