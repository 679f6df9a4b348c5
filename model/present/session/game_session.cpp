#include "model/present/session/game_session.h"

#include "model/core/assertion.h"
#include "model/present/session/key_hints.h"

#include <utility>

namespace diorama {

GameSession::GameSession(Recording recording, SessionHost host)
    : recording_(std::move(recording)),
      host_(host),
      settings_(world().scene().project.game),
      hudSettings_{world().scene().project.hud, world().scene().project.tilesets},
      usedButtons_(buttonsUsedIn(world())) {
    resetCamera();
}

GameSession GameSession::ofExportedGame(const Project& project, ThreadPool& threads) {
    const Level* level = startLevelOf(project);
    DIORAMA_ASSERT(level);
    return {Recording::forwardOnly(project, *level, newScript(project.runSeed()), threads),
            SessionHost::ExportedGame};
}

FrameResult GameSession::frame(std::chrono::nanoseconds elapsed, const FrameInput& input,
                               const TickObserver& observer) {
    FrameResult result;
    for (const KeyChange change : input.keys)
        handleKey(change, result);
    if (input.gamepad)
        handleGamepad(*input.gamepad, result);

    const int realTicks = clock_.advance(elapsed);
    result.shouldDraw = realTicks > 0;
    if (!isRunning()) {
        buttons_.dropPending();
        return result;
    }
    // The host may answer steering by taking over, and the press must still be waiting then.
    if (result.wasSteered && isPlayingBack())
        return result;

    constexpr double rewindSpeed = 2;
    partialTick_ += realTicks * speed_ * (isRewinding_ ? rewindSpeed : 1);
    const int ticks = static_cast<int>(partialTick_);
    partialTick_ -= ticks;
    if (isRewinding_) {
        buttons_.dropPending();
        seek(world().tick() - ticks);
    }
    for (int done = 0; !isRewinding_ && done < ticks && !isOver(); ++done) {
        step();
        if (observer)
            observer(world());
    }
    return result;
}

void GameSession::handleKey(KeyChange change, FrameResult& result) {
    const std::optional<KeyAction> action = actionOf(change.key);
    if (!action)
        return;
    const SessionCommand* command = std::get_if<SessionCommand>(&*action);
    if (!command) {
        const bool isNewPress = buttons_.setKey(change.key, change.isDown);
        result.wasSteered = result.wasSteered || (isNewPress && isRunning() && !isRewinding_);
    } else if (change.isDown) {
        handleCommand(*command, result);
    } else if (*command == SessionCommand::Restart && std::exchange(isRewinding_, false)) {
        result.hasStoppedRewinding = true;
    }
}

void GameSession::handleCommand(SessionCommand command, FrameResult& result) {
    switch (command) {
    case SessionCommand::Pause:
        if (isOver())
            restart(result);
        else
            setPauseState(pauseState_ == PauseState::Running ? PauseState::PauseScreen : PauseState::Running);
        break;
    case SessionCommand::Restart:
        if (host_ == SessionHost::Editor) {
            setPauseState(PauseState::Running);
            isRewinding_ = true;
        } else {
            restart(result);
        }
        break;
    case SessionCommand::FullScreen:
        result.wantsFullScreen = !result.wantsFullScreen;
        break;
    case SessionCommand::Quit:
        result.wantsQuit = true;
        break;
    }
}

void GameSession::handleGamepad(const GamepadInput& gamepad, FrameResult& result) {
    const Input pressed = buttons_.setGamepad(gamepad.buttons);
    result.wasSteered = result.wasSteered || (pressed != Input() && isRunning() && !isRewinding_);
    if (const bool wasStartDown = std::exchange(isStartDown_, gamepad.start); gamepad.start && !wasStartDown)
        handleCommand(SessionCommand::Pause, result);
    else if (pauseState_ == PauseState::PauseScreen && pressed.has(Button::Action))
        restart(result);
}

void GameSession::restart(FrameResult& result) {
    if (host_ == SessionHost::Editor) {
        result.wantsRestart = true;
        return;
    }
    recording_.seek(0);
    recording_.dropFuture();
    resetCamera();
    setPauseState(PauseState::Running);
}

void GameSession::step() {
    if (isOver())
        return;
    const Input input = buttons_.takeNextInput();
    if (isPlayingBack())
        recording_.seek(recording_.tick() + 1);
    else
        recording_.play(input);

    // Only the editor can go back, and it keeps the cameras of five minutes.
    const std::size_t maxCameras = host_ == SessionHost::Editor ? 5 * 60 * ticksPerSecond : 1;
    if (cameraIndex_ + 1 == cameras_.size())
        cameras_.emplace_back(camera()).follow(world(), settings_.view);
    if (cameras_.size() > maxCameras)
        cameras_.pop_front();
    else
        ++cameraIndex_;
}

void GameSession::seek(int tick) {
    const int tickBefore = world().tick();
    recording_.seek(tick);
    const std::ptrdiff_t index = static_cast<std::ptrdiff_t>(cameraIndex_) + world().tick() - tickBefore;
    if (index >= 0 && index < std::ssize(cameras_))
        cameraIndex_ = static_cast<std::size_t>(index);
    else
        resetCamera();
}

void GameSession::resetCamera() {
    cameras_ = {GameCamera(world(), settings_.view)};
    cameraIndex_ = 0;
}

void GameSession::takeOver() {
    recording_.dropFuture();
    cameras_.resize(cameraIndex_ + 1, camera());
    isWatched_ = false;
}

bool GameSession::edit(const Project& project) {
    const bool hasChanged = recording_.edit(project);
    if (hasChanged) {
        cameras_.resize(cameraIndex_ + 1, camera());
        usedButtons_ = buttonsUsedIn(world());
    }
    hudSettings_ = {project.hud, project.tilesets};
    if (std::exchange(settings_, project.game).view != project.game.view)
        resetCamera();
    return hasChanged;
}

void GameSession::setPauseState(PauseState state) {
    pauseState_ = state;
    isRewinding_ = false;
}

void GameSession::releaseKeys() {
    buttons_.releaseKeys();
    if (!isRunning())
        buttons_.dropPending();
    if (isRewinding_)
        setPauseState(PauseState::Frozen);
}

void GameSession::keepKeysOf(const GameSession& earlier) {
    buttons_ = earlier.buttons_;
    isStartDown_ = earlier.isStartDown_;
}

} // namespace diorama
