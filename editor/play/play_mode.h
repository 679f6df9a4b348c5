#pragma once

#include "editor/play/agent_watch.h"
#include "editor/play/findings.h"
#include "editor/play/game_keys.h"
#include "editor/play/overview.h"
#include "editor/play/play_camera.h"
#include "editor/play/repeat_filter.h"
#include "editor/play/replay_library.h"
#include "editor/play/run.h"
#include "editor/play/run_journal.h"
#include "editor/play/tick_clock.h"
#include "model/gamepad/gamepads.h"

#include <QElapsedTimer>
#include <QTimer>

class QKeyEvent;

namespace diorama {

/// Plays the current level on the canvas. The run changes nothing in the project, and takes up each edit as it is
/// made.
class PlayMode : public QObject, public Stage {
    Q_OBJECT
public:
    static constexpr std::array speeds{0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0};

    PlayMode(Workspace& workspace, Canvas& canvas);

    /// With no place to start `from`, it watches instead while the project is an opened replay that has not been
    /// edited.
    void start(std::optional<Vec2> from = {});
    void watch(ReplayStore::Kept which);
    void watch(const Project& replay);
    void stop();
    void restart();

    void setPaused(bool paused);
    /// Starts paused if nothing runs.
    void stepOnce();
    /// Pauses there.
    void seek(int tick);
    /// Drops the rest of the run, and plays on from here.
    void takeOver();
    bool mayTakeOver() const {
        return run_ && !run_->timeline().isOver() && (run_->isRetracing() || run_->replay());
    }
    double speed() const { return speed_; }
    void setSpeed(double speed);
    CameraMode cameraMode() const { return camera_.mode(); }
    void setCameraMode(CameraMode mode);
    const PlayCamera& camera() const { return camera_; }

    /// Null while the level is edited.
    const Run* run() const { return run_ ? &*run_ : nullptr; }
    bool isPaused() const { return run_ && !timer_.isActive(); }
    /// Whether the canvas shows the current level, flat, so that tools can work on it.
    bool allowsTools() const;
    ReplayStore& replays() { return replays_; }
    ReplayLibrary& library() { return library_; }
    Findings& findings() { return findings_; }

    /// Shows why it moves as it does. Null shows none.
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
    bool isOpaque() const override {
        return !camera_.chase() && run_->world().scene().level->background.alpha == 255;
    }
    void paint(Overlay& overlay) override;

signals:
    /// A run began, ended, paused, went on, or changed its speed or camera.
    void stateChanged();
    void advanced();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool showsOpenedReplay() const;
    void begin(Run run);
    void gatherGhosts();
    void keepRun();
    void followEdit();
    void branch();
    void onClock();
    void advance(int ticks);
    void windTo(int tick);
    /// Shows the level that the run is in now, and the run's tick.
    void showRun(const LevelId& levelBefore);

    /// Whether the game may take the keys while this widget has the focus.
    bool leavesKeysToGame(const QWidget* focus) const;
    bool takeKey(QKeyEvent& key);
    void releaseKey(int key);
    void releaseAllKeys();
    void takeGamepads();
    void takeSteering();
    bool takeClick(Vec2 at);
    std::optional<ObjectId> movingObjectAt(Vec2 at, double reach) const;

    Workspace& workspace_;
    Canvas& canvas_;
    ReplayStore replays_;
    ReplayLibrary library_;
    RunJournal journal_;
    Findings findings_;
    AgentWatch watch_;
    PlayCamera camera_;
    Overview overview_;
    std::optional<Run> run_;
    /// Whether the run is on the disk as it stands.
    bool isKept_ = false;
    QString bestNote_;
    std::optional<Project> openedReplay_;
    /// The tabs that play began in and is in; choosing another ends it.
    Place firstTab_;
    Place tab_;
    /// Those that doors open beyond this many are closed again.
    std::size_t tabsBefore_ = 0;
    /// As it was when the run began, so that the run's own saving does not change its ghost.
    std::optional<Project> lastRun_;
    GameKeys keys_;
    RepeatFilter repeats_;
    /// Opened with the first run, since looking for devices takes time.
    std::optional<Gamepads> pads_;
    bool isRewinding_ = false;
    double speed_ = 1;
    /// The part of a tick that slow play has yet to take.
    double owed_ = 0;
    QTimer timer_;
    QElapsedTimer elapsed_;
    TickClock clock_;
    LatestWork lookAhead_;
};

} // namespace diorama
