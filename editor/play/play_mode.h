#pragma once

#include "editor/play/agent_watch.h"
#include "editor/play/play_camera.h"
#include "editor/play/play_minimap.h"
#include "editor/play/repeat_filter.h"
#include "editor/play/replay_library.h"
#include "editor/play/run.h"
#include "editor/play/run_analysis.h"
#include "editor/play/run_journal.h"
#include "model/gamepad/gamepads.h"

#include <QElapsedTimer>
#include <QTimer>

class QKeyEvent;
class QMouseEvent;

namespace diorama {

/// Plays the current level on the canvas, by driving the same `GameSession` as an exported game. A run never
/// changes the project. Edits that the user makes during a run are applied to the run at once.
class PlayMode : public QObject, public Stage {
    Q_OBJECT
public:
    static constexpr std::array speeds{0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0};

    PlayMode(Workspace& workspace, Canvas& canvas);

    /// Starts a run, with the player at `from` if that is given. If it is not given and the project is an opened
    /// replay that has not been edited, that replay is played back instead.
    void start(std::optional<Vec2> from = {});
    void watch(ReplayStore::AutoSaved which);
    void watch(const Project& replay);
    void stop();
    void restart();

    void setPaused(bool paused);
    /// Advances the run by one tick and pauses it. If there is no run, it starts one first.
    void stepOnce();
    /// Jumps to a tick and pauses there.
    void seek(int tick);
    /// Discards the rest of the run, and lets the user play on from the current tick.
    void takeOver();
    bool mayTakeOver() const {
        return run_ && !run_->recording().isOver() && (run_->isPlayingBack() || run_->replay());
    }
    double speed() const { return speed_; }
    void setSpeed(double speed);
    CameraMode cameraMode() const { return camera_.mode(); }
    void setCameraMode(CameraMode mode);
    const PlayCamera& camera() const { return camera_; }
    void setShowsHitBoxes(bool shows);

    /// Returns the current run, or null outside play mode.
    const Run* run() const { return run_ ? &*run_ : nullptr; }
    /// Returns true while time stands still, because the run is paused or over.
    bool isPaused() const { return run_ && !run_->session().isRunning(); }
    /// Returns true if tools can be used during the run. This needs a live run that is in the current level and is
    /// not shown by the chase camera.
    bool allowsTools() const;
    /// Returns whether there is a run, and its project has a rule.
    bool hasRules() const { return run_ && hasRules_; }
    /// Pauses the run, and opens a rule in the Inspector. If that needs another tab, the run ends.
    void openRule(const RuleAddress& address);

    ReplayStore& replays() { return replays_; }
    ReplayLibrary& library() { return library_; }
    RunAnalysis& analysis() { return analysis_; }

    /// Shows why an agent moves as it does. Pass null to stop watching.
    void watchAgent(const AgentState* agent);
    void watchNextAgent();
    const AgentState* watchedAgent() const { return run_ ? watch_.find(run_->world()) : nullptr; }

    /// Opens a replay's project as an unsaved copy, ready to be watched.
    void openReplay(const Project& replay);
    /// Returns the banner that is shown above the level while F5 would play back an opened replay. Otherwise it
    /// returns an empty string.
    QString replayBanner() const;

    /// Returns the status text for the run's banner.
    QString status() const;
    QString hint() const;

    Box bounds() const override { return run_->world().scene().level->bounds(); }
    bool isOpaque() const override {
        return camera_.showsGameView() || camera_.chase() || run_->world().level().background.alpha == 255;
    }
    void paint(Overlay& overlay) override;

signals:
    /// Emitted when a run starts, ends, pauses or resumes, and when its speed or camera changes.
    void stateChanged();
    void advanced();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// The parts of a run's state that decide what must be updated after a frame or a step.
    struct RunState {
        LevelId level;
        int tick = 0;
        int length = 0;
        bool isPlayingBack = false;
        bool isRunning = false;
        bool isRewinding = false;
    };

    bool showsOpenedReplay() const;
    void begin(Run run);
    void loadGhosts();
    void saveRun();
    void onProjectEdited();
    void branchFromCurrentTick();
    void onViewChanged();
    void onClock();
    void runFrame(std::chrono::nanoseconds elapsed, const FrameInput& input);
    void onStep(const World& world);
    RunState runState() const;
    void onRunChanged(const RunState& before);
    void onPauseChanged();
    /// Updates the display for the run's current tick. If the run has entered another level, it switches to that
    /// level.
    void showRun(const LevelId& levelBefore);

    /// Returns true if the game may take key events while this widget has the focus.
    bool gameMayUseKeys(const QWidget* focus) const;
    bool handleKey(QKeyEvent& key);
    void releaseKey(PhysicalKey key);
    void releaseAllKeys();
    void onSteered();
    bool handleMouse(const QMouseEvent& mouse);
    void hideIdleToolPreview();
    bool handleClick(Vec2 at);
    std::optional<ObjectId> movingObjectAt(Vec2 at, double reach) const;

    void paintFlatMarks(Overlay& overlay, std::span<const ShownGhost> ghosts);
    void paintBanners(Overlay& overlay) const;

    Workspace& workspace_;
    Canvas& canvas_;
    ReplayStore replays_;
    ReplayLibrary library_;
    RunJournal journal_;
    RunAnalysis analysis_;
    AgentWatch watch_;
    PlayCamera camera_;
    PlayMinimap minimap_;
    std::optional<Run> run_;
    /// True if the run has no changes that still need saving.
    bool isSaved_ = false;
    bool hasRules_ = false;
    bool showsHitBoxes_ = false;
    QString bestTimeText_;
    std::optional<Project> openedReplay_;
    /// The tab in which play began, and the tab that play is in now. Switching to any other tab stops the run.
    Place firstTab_;
    Place tab_;
    /// The number of tabs when play began. Any further tabs that doors open are closed when play stops.
    std::size_t initialTabCount_ = 0;
    /// The level's last run as it was when this run began. It is copied so that saving this run does not change
    /// the ghost.
    std::optional<Project> lastRun_;
    RepeatFilter repeats_;
    /// The gamepads are opened in the first run, because searching for devices takes time.
    std::optional<Gamepads> gamepads_;
    double speed_ = 1;
    QTimer timer_;
    std::chrono::steady_clock::time_point lastFrame_;
    /// The time since the mouse was last used on the canvas. It is invalid if it has not been used in this run.
    QElapsedTimer sinceMouseUse_;
    LatestJobRunner lookAhead_;
};

} // namespace diorama
