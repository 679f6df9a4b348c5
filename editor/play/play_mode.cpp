#include "editor/play/play_mode.h"

#include "editor/canvas/agent_marks.h"
#include "editor/play/follow_camera.h"
#include "editor/widgets/theme.h"

#include <QKeyEvent>

namespace diorama {
namespace {

QString secondsText(int ticks) {
    return PlayMode::tr("%1 s").arg(1.0 * ticks / ticksPerSecond, 0, 'f', 2);
}

Project withoutReplay(Project project) {
    project.seed = project.runSeed();
    project.replay.reset();
    return project;
}

} // namespace

PlayMode::PlayMode(Workspace& workspace, Canvas& canvas)
    : workspace_(workspace), canvas_(canvas), replays_(workspace.document()), findings_(workspace) {
    // Several looks at the clock in each tick keep the steps even.
    timer_.setInterval(4);
    timer_.setTimerType(Qt::PreciseTimer);
    canvas.installEventFilter(this);
    connect(&timer_, &QTimer::timeout, this,
            [this] { advance(clock_.ticksDue(std::chrono::nanoseconds(elapsed_.nsecsElapsed()))); });
    connect(&canvas, &Canvas::panned, this, [this] { camera_.reset(); });
    connect(&workspace.document(), &Document::changed, this, &PlayMode::stop);
    connect(&workspace.document(), &Document::replaced, this, [this] { openedReplay_.reset(); });
    connect(&workspace, &Workspace::changed, this, [this] {
        if (startedIn_ != std::pair(workspace_.currentTab(), workspace_.tool()))
            stop();
    });
    connect(&replays_, &ReplayStore::failed, &workspace, &Workspace::notify);
    connect(&replays_, &ReplayStore::finishedRunKept, this, [this](bool isBest, int bestTicks) {
        bestNote_ = isBest ? tr(" · your best") : tr(" · best %1").arg(secondsText(bestTicks));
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
    return openedReplay_ && document.path().isEmpty() && !document.isModified() && workspace_.level() &&
           workspace_.level()->id == defaultLevel(*openedReplay_)->id;
}

QString PlayMode::replayBanner() const {
    return showsOpenedReplay()
               ? tr("A replay of %1 · press F5 to watch").arg(secondsText(openedReplay_->replay->ticks()))
               : QString();
}

void PlayMode::start() {
    const Level* level = workspace_.level();
    if (!level)
        workspace_.notify(tr("Open a level to play it."));
    else if (showsOpenedReplay())
        begin(Run::watched(*openedReplay_));
    else
        begin(Run::played(workspace_.project(), *level, replays_.find(level->id, ReplayStore::Kept::Last)));
}

void PlayMode::watch(ReplayStore::Kept which) {
    keepRun();
    if (const std::optional<Project> replay =
            workspace_.level() ? replays_.find(workspace_.level()->id, which) : std::nullopt)
        begin(Run::watched(*replay));
    else
        workspace_.notify(which == ReplayStore::Kept::Last ? tr("This level has not been played yet. Press F5.")
                                                           : tr("No run has reached this level's goal yet."));
}

void PlayMode::restart() {
    keepRun();
    if (run_ && run_->replay())
        begin(Run::watched(*run_->replay()));
    else
        start();
}

void PlayMode::begin(Run run) {
    const bool isFirst = !run_;
    const LevelId levelBefore = run_ ? run_->world().scene().level->id : LevelId();
    run_ = std::move(run);
    isKept_ = run_->replay().has_value();
    bestNote_.clear();
    startedIn_ = {workspace_.currentTab(), workspace_.tool()};
    const World& world = run_->world();
    findings_.beginRun(world);
    watch_.startOver();
    if (isFirst) {
        keys_ = {};
        const std::vector<ObjectId> selected = workspace_.selectedObjects();
        const auto chosen = std::ranges::find_if(world.agents(), [&](const AgentState& agent) {
            return selected.size() == 1 && selected[0].text() == world.nameOf(agent);
        });
        watch_.watch(chosen == world.agents().end() ? nullptr : &*chosen);
    }
    setPaused(false);
    if (run_->world().scene().level->id != levelBefore && !isFirst)
        canvas_.fit();
    aimCamera(isFirst || run_->world().scene().level->id != levelBefore);
}

void PlayMode::aimCamera(bool zooms) {
    camera_ = run_->playerCentre();
    if (camera_ && zooms)
        canvas_.setZoom(playScale(canvas_.view(), *run_->world().scene().level));
    followPlayer(1);
}

void PlayMode::keepRun() {
    if (run_ && run_->world().tick() > 0 && !std::exchange(isKept_, true))
        replays_.keep(run_->recording().toReplay());
}

void PlayMode::stop() {
    if (!run_)
        return;
    keepRun();
    timer_.stop();
    run_.reset();
    emit stateChanged();
}

void PlayMode::setPaused(bool paused) {
    if (!run_)
        return;
    if (paused || run_->isOver()) {
        timer_.stop();
        keys_ = {};
    } else {
        clock_ = {};
        elapsed_.start();
        timer_.start();
        canvas_.setFocus();
    }
    emit stateChanged();
}

void PlayMode::stepOnce() {
    if (!run_)
        start();
    setPaused(true);
    if (run_)
        advance(1);
}

void PlayMode::setGhostShown(bool shown) {
    ghostShown_ = shown;
    canvas_.update();
}

void PlayMode::watchAgent(const AgentState* agent) {
    watch_.watch(agent);
    if (const AgentTypeId type = agent ? run_->world().scene().species[agent->species].type->id : AgentTypeId();
        workspace_.project().agentTypes.find(type))
        workspace_.select(type);
    canvas_.update();
}

void PlayMode::watchNextAgent() {
    const std::vector<AgentState>& agents = run_->world().agents();
    const AgentState* next = watchedAgent() ? watchedAgent() + 1 : agents.data();
    if (agents.empty())
        workspace_.notify(tr("There is no agent to watch."));
    watchAgent(next == agents.data() + agents.size() ? nullptr : next);
}

void PlayMode::advance(int ticks) {
    for (int tick = 0; tick < ticks && !run_->isOver(); ++tick) {
        run_->step(keys_.nextTick());
        findings_.observe(run_->world());
        watch_.observe(run_->world());
        const bool cameThroughDoor = run_->world().levelTick() == 0;
        if (cameThroughDoor) {
            canvas_.fit();
            aimCamera(true);
        } else {
            followPlayer(0.15);
        }
    }
    if (ticks > 0)
        canvas_.update();
    if (run_->isOver()) {
        keepRun();
        setPaused(true);
    }
}

/// Moves the camera that share of the way to the player.
void PlayMode::followPlayer(double share) {
    const std::optional<Vec2> player = run_->playerCentre();
    if (!camera_ || !player)
        return;
    const Vec2 wanted = followCentre(canvas_.view(), *run_->world().scene().level, *player);
    // However fast the player is, it stays in sight.
    camera_ =
        Box::centred(wanted, canvas_.view().visible().size() * 0.6).clamp(*camera_ + (wanted - *camera_) * share);
    canvas_.centreOn(*camera_);
}

bool PlayMode::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusOut)
        keys_.releaseAll();
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress ||
                       event->type() == QEvent::KeyRelease;
    // Keys that are still held as the run ends must not pan the view or choose a tool.
    if (!isKey || !run_ || !(timer_.isActive() || run_->isOver()))
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    if (event->type() == QEvent::KeyRelease)
        return key->isAutoRepeat() || keys_.release(key->key());
    if (key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    if (event->type() == QEvent::ShortcutOverride) {
        // A slip of the finger beside WASD must not choose a tool.
        event->setAccepted(key->key() < Qt::Key_Escape || key->key() == Qt::Key_Delete);
        return event->isAccepted();
    }
    if (!keys_.press(key->key()))
        return false;
    if (!camera_)
        camera_ = canvas_.view().visible().centre();
    return true;
}

QString PlayMode::status() const {
    const World& world = run_->world();
    QString time = secondsText(world.tick());
    for (const auto& [count, text] :
         {std::pair(world.score(), tr(" · score %1")), std::pair(world.caught(), tr(" · %1 caught")),
          std::pair(world.arrived(), tr(" · %1 arrived"))})
        if (count != 0)
            time += text.arg(count);
    if (const std::optional<int> tick = run_->partedAt())
        return tr("This replay differs from its recording since tick %1").arg(*tick);
    if (world.finished())
        return run_->replay() ? tr("Replay · goal reached in %1").arg(time)
                              : tr("Goal reached in %1").arg(time) + bestNote_;
    if (world.lost())
        return tr("Lost after %1").arg(time);
    if (run_->isOver())
        return tr("The replay ends after %1").arg(time);
    if (isPaused())
        return tr("Paused at %1 · tick %2").arg(time).arg(world.tick());
    return run_->replay() ? tr("Replay · %1").arg(time) : time;
}

QString PlayMode::hint() const {
    if (run_->isOver())
        return tr("Shift+F5 starts again · F5 or Esc goes back to editing");
    const QString why = run_->world().agents().empty() ? QString() : tr("Click an agent to see why it moves · ");
    if (isPaused())
        return why + tr("F6 goes on · F7 steps one tick · F5 or Esc stops");
    if (run_->replay())
        return tr("Watching a replay · F6 pauses · F5 or Esc stops");
    if (!run_->playerCentre())
        return why + tr("There is no player to steer · F6 pauses · F5 or Esc stops");
    const Scene& scene = run_->world().scene();
    const auto has = [&]<class Kind>(const Kind&) {
        return std::ranges::any_of(scene.objects,
                                   [](const SceneObject& entry) { return entry.object->as<Kind>(); });
    };
    QStringList parts;
    if (!scene.bodies.empty())
        parts << tr("Arrows or WASD move");
    if (has(Platformer()))
        parts << tr("Space jumps");
    if (!scene.cars.empty())
        parts << tr("Up or W drives · Left and Right steer");
    if (has(Door()))
        parts << tr("Up or X opens a door");
    return (parts << why + tr("F6 pauses · F5 or Esc stops")).join(" · ");
}

void PlayMode::paint(Overlay& overlay) {
    workspace_.renderer().paintWorld(overlay.painter(), overlay.view(), run_->world(),
                                     {.parallax = true, .hidesMarkers = true});
    if (run_->ghost() && ghostShown_ && run_->ghost()->scene().level->id == run_->world().scene().level->id)
        workspace_.renderer().paintGhost(overlay.painter(), overlay.view(), *run_->ghost());
    if (findings_.showsHeatMap() && findings_.census() && run_->world().tick() == run_->world().levelTick())
        paintHeatMap(overlay, *findings_.census());
    watch_.paint(overlay, run_->world());
    const QColor success(0x1f9254);
    const QColor shade(0x14, 0x16, 0x1c, 200);
    overlay.banner(status(), run_->partedAt() || run_->world().lost() ? theme().danger
                             : run_->world().finished()               ? success
                                                                      : shade);
}

} // namespace diorama
