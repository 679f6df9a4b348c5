#include "editor/play/play_mode.h"

#include "editor/document/remap.h"
#include "model/replay/live_edits.h"
#include "render/qt_types.h"

#include <QApplication>

namespace diorama {

namespace {

Project withoutReplay(Project project) {
    project.seed = project.runSeed();
    project.replay.reset();
    return project;
}

bool projectHasRules(const Project& project) {
    return ruleAddressOf(project, 0).has_value();
}

} // namespace

PlayMode::PlayMode(Workspace& workspace, Canvas& canvas)
    : workspace_(workspace),
      canvas_(canvas),
      replays_(workspace.document()),
      library_(workspace, replays_),
      journal_(replays_),
      analysis_(workspace),
      camera_(canvas),
      repeats_(std::bind_front(&PlayMode::releaseKey, this)) {
    timer_.setTimerType(Qt::PreciseTimer);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* now) {
        if (run_ && !gameMayUseKeys(now))
            releaseAllKeys();
    });
    workspace.activeTool().setMovingObjectFinder(std::bind_front(&PlayMode::movingObjectAt, this));
    connect(&timer_, &QTimer::timeout, this, &PlayMode::onClock);
    connect(&canvas, &Canvas::panned, this, [this] { camera_.suspend(); });
    connect(&canvas, &Canvas::viewChanged, this, &PlayMode::onViewChanged);
    connect(&workspace.document(), &Document::changed, this, &PlayMode::onProjectEdited);
    connect(&workspace.document(), &Document::replaced, this, [this] { openedReplay_.reset(); });
    connect(&workspace.tabs(), &Tabs::currentChanged, this, [this] {
        if (run_ && (workspace_.tabs().all().empty() || workspace_.tabs().place() != tab_)) {
            firstTab_ = tab_;
            stop();
        }
    });
    connect(&library_, &ReplayLibrary::ghostsChanged, this, [this] {
        if (run_ && !run_->isOver())
            loadGhosts();
    });
    connect(&replays_, &ReplayStore::failed, &workspace.notices(), &Notices::show);
    connect(&replays_, &ReplayStore::finishedRunSaved, this, [this](bool isBest, int bestTicks) {
        bestTimeText_ = isBest ? tr(" · your best") : tr(" · best %1").arg(secondsText(bestTicks));
        canvas_.update();
    });
}

void PlayMode::openReplay(const Project& replay) {
    workspace_.document().reset(withoutReplay(replay), {});
    if (const Level* level = defaultLevel(replay)) {
        openedReplay_ = replay;
        workspace_.select(level->id);
        workspace_.setTool(ToolId::Select);
    }
}

bool PlayMode::showsOpenedReplay() const {
    const Document& document = workspace_.document();
    return openedReplay_ && document.path().isEmpty() && !document.isModified() && workspace_.tabs().level() &&
           workspace_.tabs().level()->id == defaultLevel(*openedReplay_)->id;
}

QString PlayMode::replayBanner() const {
    return showsOpenedReplay()
               ? tr("A replay of %1 · press F5 to watch").arg(secondsText(openedReplay_->replay->ticks()))
               : QString();
}

void PlayMode::start(std::optional<Vec2> from) {
    saveRun();
    if (!workspace_.tabs().level())
        workspace_.notices().show(tr("Open a level to play it."));
    else if (showsOpenedReplay() && !from)
        begin(Run::watched(*openedReplay_));
    else
        begin(Run::played(workspace_.project(), *workspace_.tabs().level(), from));
    if (from && run_ && run_->world().players().empty())
        workspace_.notices().show(tr("This project has no player to start here. Add one with a player tool."));
}

void PlayMode::watch(ReplayStore::AutoSaved which) {
    saveRun();
    if (const std::optional<Project> replay =
            workspace_.tabs().level() ? replays_.find(workspace_.tabs().level()->id, which) : std::nullopt)
        watch(*replay);
    else
        workspace_.notices().show(which == ReplayStore::AutoSaved::Last
                                      ? tr("This level has not been played yet. Press F5 to play it.")
                                      : tr("No run has reached this level's goal yet."));
}

void PlayMode::watch(const Project& replay) {
    saveRun();
    begin(Run::watched(withMissingRecordsFrom(workspace_.project(), replay)));
}

void PlayMode::restart() {
    if (!run_)
        return start();
    if (run_->replay())
        return watch(Project(*run_->replay()));
    if (tab_ != firstTab_ && remapped(workspace_.project(), workspace_.project(), firstTab_))
        workspace_.select(tab_ = firstTab_);
    start(run_->recording().script().start);
}

void PlayMode::begin(Run run) {
    const bool isFirst = !run_;
    const LevelId levelBefore = run_ ? run_->world().scene().level->id : LevelId();
    if (run_)
        run.session().keepKeysOf(run_->session());
    run.session().setSpeed(speed_);
    run_ = std::move(run);
    hasRules_ = projectHasRules(run_->world().scene().project);
    camera_.setSession(&run_->session());
    sinceMouseUse_.invalidate();
    isSaved_ = true;
    bestTimeText_.clear();
    firstTab_ = tab_ = workspace_.tabs().place();
    const World& world = run_->world();
    lastRun_ =
        run_->replay() ? std::nullopt : replays_.find(world.scene().level->id, ReplayStore::AutoSaved::Last);
    loadGhosts();
    analysis_.beginRun(world);
    watch_.clearHistory();
    if (isFirst) {
        // The event filter lets the game keep receiving keys after the user clicks in a panel.
        qApp->installEventFilter(this);
        initialTabCount_ = workspace_.tabs().all().size();
        const std::vector<ObjectId> selected = workspace_.selection().objects();
        const auto chosen = std::ranges::find_if(world.agents(), [&](const AgentState& agent) {
            return selected.size() == 1 && selected[0].text() == world.nameOf(agent.entity);
        });
        watch_.watch(chosen == world.agents().end() ? nullptr : &*chosen);
    }
    setPaused(false);
    if (!isFirst && world.scene().level->id != levelBefore)
        canvas_.fit();
    camera_.jump(world.scene().level->id != levelBefore);
    emit stateChanged();
}

void PlayMode::loadGhosts() {
    constexpr std::array<std::uint32_t, 5> colors{0x35c98b, 0xc084fc, 0xff7ac2, 0x2cc7d4, 0xf0912d};
    const LevelId level = run_->recording().script().level;
    const Project& current = run_->recording().startProject();
    std::vector<Ghost> ghosts;
    // Each ghost gets a quarter of a normal run's memory for its snapshots.
    const auto add = [&](const QString& name, Color color, const Project& project, const Replay& script,
                         bool mustFinish = false) {
        if (!run_->replay() || script.inputs != run_->recording().script().inputs)
            ghosts.push_back(
                {name, color,
                 Recording(project, *project.levels.find(level), script, Recording::defaultMemory / 4),
                 mustFinish});
    };
    const QString lastPath = replays_.pathOf(level, ReplayStore::AutoSaved::Last);
    if (lastRun_ && lastRun_->levels.find(level) && library_.isGhost(lastPath))
        add(tr("last"), {0xa6a6a6}, *lastRun_, *lastRun_->replay);
    const QString bestPath = replays_.pathOf(level, ReplayStore::AutoSaved::Best);
    for (const std::shared_ptr<const SavedRun>& entry : library_.entries()) {
        if (entry->run.level != level || entry->path == lastPath || !library_.isGhost(entry->path))
            continue;
        if (entry->path == bestPath)
            add(tr("best"), {0xf2b233}, current, entry->run, true);
        else if (const std::optional<Project> replay = library_.load(entry->path))
            add(entry->name, {colors.at(ghosts.size() % colors.size())}, *replay, *replay->replay);
    }
    lookAhead_.cancel();
    if (!ghosts.empty() || run_->replay())
        lookAhead_.start(
            [this, ghosts, own = Ghost{{}, {}, run_->recording()}](const std::stop_token& stop) mutable {
                for (Ghost& ghost : ghosts)
                    ghost.playAhead(stop);
                own.playAhead(stop);
                return [this, ghosts, own] {
                    run_->learnFrom(ghosts, own.recording);
                    canvas_.update();
                    emit advanced();
                };
            });
    run_->setGhosts(std::move(ghosts));
    canvas_.update();
}

void PlayMode::saveRun() {
    if (!run_ || run_->recording().length() == 0 || std::exchange(isSaved_, true))
        return;
    const Project replay = run_->recording().toReplay();
    // A run counts for the best time only if it was made on the current version of the level. A run that was taken
    // over from an old replay may not have been.
    const Project& current = workspace_.project();
    const bool mayBeBest = !replay.replay->isAssisted() &&
                           editBetween(replay, partUsedBy(current, run_->recording().levelsEntered())).empty();
    replays_.saveAsLastRun(replay, mayBeBest ? std::optional(current) : std::nullopt,
                           journal_.close(run_->recording()));
}

void PlayMode::stop() {
    if (!run_)
        return;
    saveRun();
    timer_.stop();
    lookAhead_.cancel();
    camera_.setSession(nullptr);
    run_.reset();
    qApp->removeEventFilter(this);
    if (tab_ != firstTab_ && remapped(workspace_.project(), workspace_.project(), firstTab_)) {
        workspace_.select(firstTab_);
        while (workspace_.tabs().all().size() > std::max(initialTabCount_, workspace_.tabs().currentIndex() + 1))
            workspace_.closeTab(workspace_.tabs().all().size() - 1);
    }
    emit stateChanged();
}

void PlayMode::onProjectEdited() {
    if (!run_)
        return;
    const GameSettings settingsBefore = run_->session().settings();
    if (!run_->replay() && run_->edit(workspace_.project())) {
        isSaved_ = false;
        journal_.follow(run_->recording());
        // The marks of a rule that has been deleted stay on the timeline.
        if (!hasRules_ && projectHasRules(workspace_.project())) {
            hasRules_ = true;
            emit stateChanged();
        }
        emit advanced();
    } else if (run_->replay() || !editBetween(run_->world().scene().project, workspace_.project()).empty()) {
        // The edit matters to the run, but the run cannot take it.
        return stop();
    }
    if (run_->session().settings() != settingsBefore) {
        camera_.jump(false);
        emit stateChanged();
    }
}

void PlayMode::branchFromCurrentTick() {
    const bool wasWatched = run_->replay().has_value();
    run_->takeOver();
    journal_.follow(run_->recording());
    // The run may have been rewound to before an edit, so the current project is applied again.
    if (!wasWatched)
        run_->edit(workspace_.project());
    emit stateChanged();
}

void PlayMode::takeOver() {
    branchFromCurrentTick();
    setPaused(false);
}

void PlayMode::setPaused(bool paused) {
    if (!run_)
        return;
    run_->session().setPauseState(paused ? PauseState::Frozen : PauseState::Running);
    onPauseChanged();
}

void PlayMode::onPauseChanged() {
    GameSession& session = run_->session();
    // During a pause the editor has the keys, so the game would miss their releases.
    if (session.pauseState() != PauseState::Running)
        session.releaseKeys();
    // The timer fires several times in each tick, which keeps the steps evenly spaced. During a pause it only has
    // to notice a gamepad's Start button.
    timer_.start(session.isRunning() ? 4 : 40);
    lastFrame_ = std::chrono::steady_clock::now();
    if (session.isRunning())
        canvas_.setFocus();
    emit stateChanged();
}

void PlayMode::stepOnce() {
    if (!run_)
        start();
    setPaused(true);
    if (!run_ || run_->isOver())
        return;
    const RunState before = runState();
    run_->step();
    onStep(run_->world());
    onRunChanged(before);
}

void PlayMode::seek(int tick) {
    const LevelId levelBefore = run_->world().level().id;
    run_->seek(tick);
    bestTimeText_.clear();
    watch_.clearHistory();
    showRun(levelBefore);
    // A pan of the Game camera stays, so that the user can step through something outside the game's view.
    if (camera_.mode() == CameraMode::Game)
        camera_.follow();
    else
        camera_.jump(false);
    setPaused(true);
}

void PlayMode::openRule(const RuleAddress& address) {
    if (const Rules* rules = rulesAt(workspace_.project(), address.owner);
        !rules || address.index >= rules->size())
        return workspace_.notices().show(tr("That rule is no longer in the project."));
    if (run_ && !run_->isOver())
        setPaused(true);
    workspace_.revealRule(address.owner, address.index);
}

void PlayMode::setSpeed(double speed) {
    speed_ = speed;
    if (run_)
        run_->session().setSpeed(speed);
    emit stateChanged();
}

void PlayMode::setCameraMode(CameraMode mode) {
    camera_.setMode(mode);
    if (run_)
        camera_.jump(true);
    emit stateChanged();
}

void PlayMode::onViewChanged() {
    const bool showedGameView = camera_.showsGameView();
    camera_.onViewChanged();
    if (camera_.showsGameView() != showedGameView)
        emit stateChanged();
}

bool PlayMode::allowsTools() const {
    return !camera_.chase() && !run_->replay() && workspace_.tabs().level() &&
           workspace_.tabs().level()->id == run_->world().scene().level->id;
}

void PlayMode::onClock() {
    if (!gamepads_)
        gamepads_.emplace();
    const PadState pad = gamepads_->poll();
    const std::chrono::steady_clock::time_point now = std::chrono::steady_clock::now();
    runFrame(now - std::exchange(lastFrame_, now), {.gamepad = GamepadInput{pad.buttons, pad.start}});
}

void PlayMode::runFrame(std::chrono::nanoseconds elapsed, const FrameInput& input) {
    const RunState before = runState();
    const FrameResult result = run_->frame(elapsed, input, std::bind_front(&PlayMode::onStep, this));
    if (result.wantsRestart)
        return restart();
    if (result.shouldDraw && before.isRunning)
        hideIdleToolPreview();
    if (result.wasSteered)
        onSteered();
    if (result.hasStoppedRewinding && !run_->replay())
        branchFromCurrentTick();
    onRunChanged(before);
}

void PlayMode::onStep(const World& world) {
    analysis_.observe(world);
    watch_.observe(world);
    camera_.follow();
}

PlayMode::RunState PlayMode::runState() const {
    const GameSession& session = run_->session();
    return {session.world().level().id, session.world().tick(), session.recording().length(),
            session.isPlayingBack(),    session.isRunning(),    session.isRewinding()};
}

void PlayMode::onRunChanged(const RunState& before) {
    const RunState now = runState();
    if (now.tick < before.tick) {
        bestTimeText_.clear();
        watch_.clearHistory();
        camera_.follow();
    }
    isSaved_ = isSaved_ && now.length <= before.length;
    if (now.tick > before.tick && !isSaved_)
        journal_.follow(run_->recording());
    if (now.tick != before.tick)
        showRun(before.level);
    const bool hasEnded = now.tick > before.tick && run_->isOver();
    if (hasEnded)
        saveRun();
    if (now.isRunning != before.isRunning)
        onPauseChanged();
    else if (hasEnded || now.isPlayingBack != before.isPlayingBack || now.isRewinding != before.isRewinding)
        emit stateChanged();
}

void PlayMode::showRun(const LevelId& levelBefore) {
    if (const LevelId level = run_->world().scene().level->id; level != levelBefore) {
        if (workspace_.project().levels.find(level))
            workspace_.select(tab_ = level);
        if (isStub(*run_->world().scene().level))
            workspace_.notices().show(
                tr("This level is empty in the replay, because the recorded run never entered it. "
                   "Open the full project to play it."));
        canvas_.fit();
        camera_.jump(true);
        emit stateChanged();
    }
    canvas_.update();
    emit advanced();
}

} // namespace diorama
