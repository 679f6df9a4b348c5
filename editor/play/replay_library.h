#pragma once

#include "editor/document/workspace.h"
#include "editor/play/replay_index.h"
#include "editor/play/replay_store.h"
#include "editor/widgets/latest_job_runner.h"

#include <set>

namespace diorama {

/// The project's saved runs, each checked against the current project. The list is updated on another thread after
/// each edit and each run.
class ReplayLibrary : public QObject {
    Q_OBJECT
public:
    ReplayLibrary(Workspace& workspace, ReplayStore& store);

    /// Returns the runs, sorted by path.
    const std::vector<std::shared_ptr<const SavedRun>>& entries() const { return listing_.runs; }
    /// Returns null if there is no run with that path.
    const SavedRun* find(const QString& path) const;
    /// Returns an error message for each file that cannot be read. Each message includes the file's name.
    const QStringList& errors() const { return listing_.errors; }
    /// Returns the whole replay. If the file cannot be read, it shows the error in the status bar and returns
    /// nothing.
    std::optional<Project> load(const QString& path) const;

    // If one of these fails, it tells the user why.
    void rename(const QString& path, const QString& name);
    void remove(const QString& path);
    /// Plays the inputs from a `.sav` file or a text file on the current level, saves the run, and shows it as a
    /// ghost.
    void importInputs(const QString& file);

    bool isGhost(const QString& path) const;
    void setGhost(const QString& path, bool shown);

    /// Returns the run that is shown as a trail, or null if that run cannot enter the current level.
    const SavedRun* trail() const;
    /// Chooses the run to show as a trail. An empty path hides the trail.
    void setTrail(const QString& path);
    /// Hides the trail if one is shown. Otherwise it shows the first of these runs that exists: the best run, the
    /// solver's run, the last run. A run that starts in another level is used only if the current level has none.
    void toggleTrail();

signals:
    void changed();
    void ghostsChanged();

private:
    void startUpdate();
    bool mayEnterCurrentLevel(const SavedRun& entry) const;
    /// Updates the list after a file has changed. An empty path means that any file in the folder may have
    /// changed.
    void updatePath(const QString& path);
    /// Returns the settings key that stores whether a last or best run is shown as a ghost, or nothing for any
    /// other run. These two settings apply to all levels.
    std::optional<QString> ghostSettingsKey(const QString& path) const;

    Workspace& workspace_;
    ReplayStore& store_;
    /// Only the worker thread updates the index.
    std::shared_ptr<ReplayIndex> index_;
    ReplayIndex::Listing listing_;
    LevelId shownLevel_;
    std::set<QString> ghosts_;
    QString trail_;
    LatestJobRunner work_;
};

QString secondsText(int ticks);

} // namespace diorama
