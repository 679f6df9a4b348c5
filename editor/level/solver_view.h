#pragma once

#include "editor/canvas/legend.h"
#include "editor/play/play_mode.h"
#include "model/analysis/search/dead_ends.h"
#include "model/analysis/search/reach.h"
#include "model/analysis/search/solver.h"

namespace diorama {

/// Shows the solver's results for the current level: whether the level can be beaten, where the player can
/// reach, and where it can get stuck.
class SolverView : public QObject {
    Q_OBJECT
public:
    SolverView(Workspace& workspace, PlayMode& play) : workspace_(workspace), play_(play) {}

    /// Searches for a solution while showing a progress dialog. If it finds one, it saves the run and plays it.
    void solveLevel(QWidget* window);
    /// Returns the message that says why no solution was found. It is empty if there is none, and the next edit
    /// clears it.
    const QString& verdict() const { return verdict_; }

    /// Searches for dead ends while showing a progress dialog. If it finds one, it shades the places, and saves a
    /// run that leads there.
    void findDeadEnds(QWidget* window);
    /// Returns the result of the last search for dead ends. The next edit clears it.
    const std::optional<DeadEnds>& deadEnds() const { return deadEnds_; }
    /// Returns the message that states that result.
    QString deadEndsText() const;
    /// The run that leads into the dead end is also saved, under the name "dead end".
    bool hasDeadEndRun() const { return deadEndRun_.has_value(); }
    void watchDeadEndRun();
    void hideDeadEnds();

    bool showsReach() const { return showsReach_; }
    void setShowsReach(bool shows);
    const std::optional<ReachMap>& reach() const { return reach_; }
    bool isSearching() const { return isSearching_; }

    /// If the project or the current level has changed, clears the verdict and restarts the reach search.
    void refresh();
    void paint(Overlay& overlay) const;

signals:
    void changed();

private:
    void search();
    void show(const ReachMap& reach);
    void updateDeadEndImage();
    void addObstacles(const std::vector<std::string>& obstacles, std::vector<LegendRow>& legend) const;
    void paintDeadEnds(Overlay& overlay, std::vector<LegendRow>& legend) const;
    void paintReach(Overlay& overlay, std::vector<LegendRow>& legend) const;

    Workspace& workspace_;
    PlayMode& play_;
    /// The level and revision that the verdict and the reachable area belong to.
    LevelRevision revision_;
    QString verdict_;
    /// The reasons why the verdict is no proof.
    std::vector<std::string> obstacles_;
    std::optional<DeadEnds> deadEnds_;
    std::optional<Project> deadEndRun_;
    /// The shading of the current level's dead ends. It is null if the level has none.
    QImage deadEndImage_;
    bool showsReach_ = false;
    bool isSearching_ = false;
    std::optional<ReachMap> reach_;
    QImage reachImage_;
    LatestJobRunner work_;
};

} // namespace diorama
