#pragma once

#include "model/present/session/button_queue.h"
#include "model/present/session/game_camera.h"
#include "model/present/session/game_clock.h"
#include "model/replay/recording.h"

#include <functional>

namespace diorama {

struct KeyChange {
    PhysicalKey key;
    bool isDown;
};

struct GamepadInput {
    Input buttons{};
    bool start = false;
};

/// What the player has done since the last frame.
struct FrameInput {
    /// Key presses and releases, in the order in which they happened. The caller must leave out the auto-repeats
    /// of a key that gives a `SessionCommand`, such as pause. It may include those of a key that holds a `Button`.
    std::vector<KeyChange> keys{};
    /// The state of the gamepads now. Empty if they were not read for this frame.
    std::optional<GamepadInput> gamepad{};
};

/// What happened in a frame, and what the host (the editor or the exported game) should do next.
struct FrameResult {
    /// Whether the host should draw now. This is true up to 60 times a second, even during a pause.
    bool shouldDraw = false;
    /// Whether the player pressed a game button, such as left or jump, while the game was running forwards.
    bool wasSteered = false;
    bool wantsFullScreen = false;
    bool wantsQuit = false;
    /// Whether the player asked to play again. This is set only in the editor, which must save the old run before
    /// it restarts. In an exported game, the session restarts by itself.
    bool wantsRestart = false;
    /// Whether the player let go of the rewind key, and so wants to play on from the current tick.
    bool hasStoppedRewinding = false;
};

/// The parts of a project that the HUD is drawn from. They do not affect a run, so a session takes their edits
/// even when its recording does not.
struct HudSettings {
    SharedList<HudItem> items{};
    /// The tilesets that hold the items' icons.
    SharedList<Tileset> tilesets{};
};

/// The program that drives a session.
enum class SessionHost {
    ExportedGame,
    /// In the editor, holding the restart key rewinds the run.
    Editor
};

enum class PauseState {
    Running,
    /// The player paused the game, and the HUD shows the pause screen.
    PauseScreen,
    /// The host paused the game so that the user can inspect one tick. No pause screen covers the level.
    Frozen
};

/// A game that is being played: a run, together with its clock, keyboard state and camera. The editor's play mode
/// and the exported game both drive a session, and draw it with the functions in game_view.h.
///
/// A session never waits, and reads no clock or device. Its host calls `frame` as often as it likes.
class GameSession {
public:
    /// Gets the world after each step forward.
    using TickObserver = std::function<void(const World&)>;

    /// The session first plays back any inputs that the recording already has, and then takes the player's.
    GameSession(Recording recording, SessionHost host);

    /// Starts a game in the project's start level. The session keeps no snapshots for rewinding. The project must
    /// have a level.
    static GameSession ofExportedGame(const Project& project, ThreadPool& threads = ThreadPool::serial());

    /// Handles the input, and then runs the ticks that fall in the `elapsed` time since the last frame.
    FrameResult frame(std::chrono::nanoseconds elapsed, const FrameInput& input,
                      const TickObserver& observer = {});
    /// Runs one tick, even during a pause. It does nothing once the run is over.
    void step();
    /// Goes to a tick that has been recorded, or as near to it as possible.
    void seek(int tick);

    /// Makes the run end where its recording ends, so that the player's input is never used.
    void watchOnly() { isWatched_ = true; }
    /// Drops what was recorded after the current tick, and lets the player go on from here.
    void takeOver();
    /// Continues the run in an edited project, and uses that project's game settings from now on. Returns false if
    /// the recording did not change (see `Recording::edit`).
    bool edit(const Project& project);
    /// Makes seeking faster by reusing the snapshots in `copy`. That must be a copy of this session's recording,
    /// and must have been simulated to a later tick (see `Recording::learnFrom`).
    void learnFrom(const Recording& copy) { recording_.learnFrom(copy); }

    void setPauseState(PauseState state);
    /// Sets the speed of play, where 1 is normal speed and 0.5 is half speed.
    void setSpeed(double speed) { speed_ = speed; }
    /// Lets go of all keys. A host calls this when it loses the keyboard, since no release will reach it.
    void releaseKeys();
    /// Copies the state of the keys and the gamepad from `earlier`, the session that this one replaces. A key that
    /// the player holds during a restart then stays held.
    void keepKeysOf(const GameSession& earlier);

    const World& world() const { return recording_.world(); }
    const Recording& recording() const { return recording_; }
    const GameSettings& settings() const { return settings_; }
    const HudSettings& hudSettings() const { return hudSettings_; }
    SessionHost host() const { return host_; }
    const GameCamera& camera() const { return cameras_[cameraIndex_]; }
    /// The buttons that have an effect in this game.
    Input usedButtons() const { return usedButtons_; }

    PauseState pauseState() const { return pauseState_; }
    bool isRewinding() const { return isRewinding_; }
    /// Whether the next tick has been recorded already.
    bool isPlayingBack() const { return recording_.tick() < recording_.length(); }
    bool isOver() const { return recording_.isOver() || (isWatched_ && !isPlayingBack()); }
    /// Whether time passes, forwards or backwards.
    bool isRunning() const { return pauseState_ == PauseState::Running && (isRewinding_ || !isOver()); }

private:
    void handleKey(KeyChange change, FrameResult& result);
    void handleCommand(SessionCommand command, FrameResult& result);
    void handleGamepad(const GamepadInput& gamepad, FrameResult& result);
    void restart(FrameResult& result);
    void resetCamera();

    Recording recording_;
    SessionHost host_;
    GameSettings settings_;
    HudSettings hudSettings_;
    Input usedButtons_;
    bool isWatched_ = false;

    GameClock clock_;
    double speed_ = 1;
    /// The fraction of a tick that slow play has not yet run.
    double partialTick_ = 0;
    PauseState pauseState_ = PauseState::Running;
    bool isRewinding_ = false;

    ButtonQueue buttons_;
    bool isStartDown_ = false;

    /// One camera for each of a range of consecutive ticks. A camera's position depends on the player's earlier
    /// path, so the cameras are stored to show the same view again after a rewind.
    std::deque<GameCamera> cameras_;
    /// The place of the current tick in `cameras_`.
    std::size_t cameraIndex_ = 0;
};

} // namespace diorama
