#pragma once

#include "editor/canvas/canvas.h"
#include "editor/play/agent_watch.h"
#include "editor/play/findings.h"
#include "editor/play/game_keys.h"
#include "editor/play/replay_store.h"
#include "editor/play/run.h"
#include "editor/play/tick_clock.h"

#include <QElapsedTimer>
#include <QTimer>

namespace diorama {

/// Plays the current level on the canvas. It works on a copy, so the project stays as it is; an edit ends the run.
class PlayMode : public QObject, public Stage {
    Q_OBJECT
public:
    PlayMode(Workspace& workspace, Canvas& canvas);

    /// Watches instead, while the project is an opened replay that has not been edited.
    void start();
    void watch(ReplayStore::Kept which);
    void stop();
    void restart();
    void setPaused(bool paused);
    /// Starts paused if nothing runs.
    void stepOnce();

    /// Null while the level is edited.
    const Run* run() const { return run_ ? &*run_ : nullptr; }
    bool isPaused() const { return run_ && !timer_.isActive(); }
    ReplayStore& replays() { return replays_; }
    void setGhostShown(bool shown);
    Findings& findings() { return findings_; }

    /// Shows why it moves as it does, and its type in the inspector. Null shows none.
    void watchAgent(const AgentState* agent);
    void watchNextAgent();
    const AgentState* watchedAgent() const { return run_ ? watch_.find(run_->world()) : nullptr; }

    /// Opens a replay's project as an unsaved copy, ready to watch.
    void openReplay(const Project& replay);
    /// What the editor says above the level while F5 would watch; otherwise empty.
    QString replayBanner() const;

    /// How the run stands, as its banner says.
    QString status() const;
    QString hint() const;
    Box bounds() const override { return run_->world().scene().level->bounds(); }
    void paint(Overlay& overlay) override;

signals:
    /// A run began, ended, paused or went on.
    void stateChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool showsOpenedReplay() const;
    void begin(Run run);
    void aimCamera(bool zooms);
    void keepRun();
    void advance(int ticks);
    void followPlayer(double share);

    Workspace& workspace_;
    Canvas& canvas_;
    ReplayStore replays_;
    Findings findings_;
    AgentWatch watch_;
    std::optional<Run> run_;
    bool isKept_ = false;
    QString bestNote_;
    bool ghostShown_ = true;
    std::optional<Project> openedReplay_;
    /// The tab and tool that play began with; choosing others ends it.
    std::pair<std::size_t, ToolId> startedIn_;

    GameKeys keys_;
    QTimer timer_;
    QElapsedTimer elapsed_;
    TickClock clock_;
    /// Empty while the user has panned away.
    std::optional<Vec2> camera_;
};

} // namespace diorama
