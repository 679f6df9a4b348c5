#include "editor/canvas/agent_marks.h"
#include "editor/canvas/game_frame.h"
#include "editor/canvas/object_marks.h"
#include "editor/play/box_marks.h"
#include "editor/play/play_mode.h"
#include "editor/widgets/theme.h"
#include "model/present/session/game_view.h"
#include "model/present/session/hud.h"
#include "model/present/session/key_hints.h"
#include "model/replay/rule_names.h"
#include "render/painter_target.h"
#include "render/qt_types.h"

namespace diorama {

// The members of `PlayMode` that draw the run and describe its status.
namespace {

/// Returns the parts of a run's progress that the game's HUD does not show.
QStringList progressBeyondHud(const World& world) {
    const Scene& scene = world.scene();
    const auto goal = std::ranges::find_if(
        scene.objects, [](const SceneObject& entry) { return !entry.isPrototype && entry.object->as<Goal>(); });
    QStringList parts;
    if (!scene.gates.empty() && !world.finished() && goal != scene.objects.end())
        parts << PlayMode::tr("lap %1 of %2").arg(world.lap() + 1).arg(goal->object->as<Goal>()->laps)
              << PlayMode::tr("checkpoint %1 of %2").arg(world.gatesPassed()).arg(scene.gates.size());
    if (world.caught() != 0)
        parts << PlayMode::tr("%1 caught").arg(world.caught());
    if (world.arrived() != 0)
        parts << PlayMode::tr("%1 arrived").arg(world.arrived());
    return parts;
}

} // namespace

QString PlayMode::status() const {
    const World& world = run_->world();
    QStringList progress{secondsText(world.tick())};
    if (world.score() != 0)
        progress << tr("score %1").arg(world.score());
    const QString time = (progress + progressBeyondHud(world)).join(" · ");
    if (const std::optional<int> tick = run_->divergedAt())
        return tr("This replay differs from its recording from tick %1 onwards").arg(*tick);
    if (world.finished() && run_->replay())
        return tr("Replay · goal reached in %1").arg(time);
    if (const Replay& script = run_->recording().script(); world.finished())
        return tr("Goal reached in %1").arg(time) + (!script.isAssisted() ? bestTimeText_
                                                     : script.start
                                                         ? tr(" · no best time: started with Play from Here")
                                                         : tr(" · no best time: edited during the run"));
    if (world.fault())
        return tr("Stopped at tick %1 · %2 starts rules without end")
            .arg(world.tick())
            .arg(toQt(faultyRuleText(world)));
    if (world.lost())
        return tr("Lost after %1").arg(time);
    if (run_->isOver())
        return tr("The replay ends after %1").arg(time);
    if (isPaused())
        return tr("Paused at %1 · tick %2").arg(time).arg(world.tick());
    return run_->session().isRewinding() ? tr("Rewinding · %1").arg(time)
           : run_->isPlayingBack()       ? tr("Replay · %1").arg(time)
                                         : time;
}

QString PlayMode::hint() const {
    if (run_->isOver())
        return tr("Shift+F5 restarts · hold R to rewind · F5 or Esc returns to editing");
    const QString agentHint =
        run_->world().agents().empty() ? QString() : tr("Click an agent to see why it moves · ");
    const bool hasLeftGameView = camera_.mode() == CameraMode::Game && !camera_.showsGameView();
    if (isPaused())
        return agentHint + tr("F6 resumes · F7 and Shift+F7 step · F5 or Esc stops") +
               (allowsTools() ? tr(" · edits apply to the run") : QString());
    if (run_->session().isRewinding())
        return tr("Release R to continue from this point");
    if (run_->isPlayingBack())
        return tr("Watching a replay · move to take over · hold R to rewind · F6 pauses · F5 or Esc stops");
    if (hasLeftGameView)
        return agentHint + tr("An arrow key returns to the game's view · F6 pauses · F5 stops");
    if (run_->world().players().empty())
        return agentHint +
               tr("There is no player to control · stop with F5, and Ctrl+F5 brings one in at the cursor");
    QStringList parts;
    for (const KeyHint& keys : keyHintsFor(run_->session().usedButtons()))
        parts << toQt(keys.longText());
    return (parts << agentHint + tr("R rewinds · F6 pauses · F5 stops")).join(" · ");
}

void PlayMode::setShowsHitBoxes(bool shows) {
    showsHitBoxes_ = shows;
    canvas_.update();
}

void PlayMode::paint(Overlay& overlay) {
    const World& world = run_->world();
    Renderer& renderer = workspace_.rendering().renderer();
    std::vector<ShownGhost> ghosts;
    for (const Ghost& ghost : run_->ghosts())
        if (const World* shown = ghost.at(world.tick());
            shown && shown->scene().level->id == world.scene().level->id)
            ghosts.push_back({shown, ghost.color});
    const GameSession& session = run_->session();
    const std::optional<ChaseCamera> chase = camera_.chase();
    const Vec2 size = overlay.view().size;
    PainterTarget target(overlay.painter(), renderer);
    if (camera_.showsGameView())
        drawGameLevel(target, session, size, ghosts, &renderer.sprites());
    else if (chase)
        drawChaseView(target, {{}, size}, *chase, world, ghosts);
    else
        renderer.paintWorld(overlay.painter(), overlay.view(), world,
                            {.parallax = true, .hidesMarkers = true, .isOnScreen = true});
    if (!chase)
        paintFlatMarks(overlay, ghosts);

    const Box seen = overlay.view().visible().grown(world.level().tileSize.x);
    if (camera_.showsGameView())
        drawGameOverlay(target, session, size);
    else if (chase || (!world.cars().empty() && !(seen.contains({}) && seen.contains(bounds().max))))
        minimap_.paint(overlay, renderer, world, ghosts, chase);
    if (!camera_.showsGameView()) {
        const Vec2i viewSize{static_cast<int>(size.x), static_cast<int>(size.y)};
        if (Graphics message = messageGraphicsOf(world, viewSize); !message.empty())
            target.draw(DrawList{.layers = {{.view = {1, {}, size}, .graphics = std::move(message)}}});
    }
    // The boxes come late, because the bars around the game's view would cover their legend.
    if (showsHitBoxes_ && !chase)
        paintBoxesInPlay(overlay, world);
    paintBanners(overlay);
}

/// Paints what the editor adds to a level that is not shown in perspective.
void PlayMode::paintFlatMarks(Overlay& overlay, std::span<const ShownGhost> ghosts) {
    const GameSession& session = run_->session();
    const World& world = session.world();
    // A ghost fades as it gets close to the player, so that it does not hide the player.
    for (const ShownGhost& ghost : ghosts) {
        const double gap =
            distance(playerCentre(world).value_or(Vec2{}), playerCentre(*ghost.world).value_or(Vec2{})) /
            world.level().tileSize.x;
        workspace_.rendering().renderer().paintGhost(overlay.painter(), overlay.view(), *ghost.world, ghost.color,
                                                     0.5 * std::min(gap, 1.0));
    }
    if (analysis_.showsHeatMap() && analysis_.statistics() && world.tick() == world.levelTick())
        paintHeatMap(overlay, *analysis_.statistics());
    watch_.paint(overlay, world);
    if (allowsTools() && workspace_.activeTool().id() == ToolId::Select)
        paintSelectedObjects(overlay, workspace_.project(), workspace_.selection(),
                             withAlpha(theme().accent, 170));
    if (camera_.mode() == CameraMode::Game && !camera_.showsGameView() && !activeChaseCamera(session))
        paintGameFrame(overlay, gameViewBox(session.camera().centre(), session.settings().view));
}

void PlayMode::paintBanners(Overlay& overlay) const {
    const GameSession& session = run_->session();
    const World& world = session.world();
    // In ordinary play the HUD says how the run stands, so the banner only adds what the HUD leaves out.
    const bool isOrdinaryPlay = session.pauseState() != PauseState::Frozen && !session.isOver() &&
                                !session.isPlayingBack() && !session.isRewinding();
    const QString text =
        camera_.showsGameView() && isOrdinaryPlay ? progressBeyondHud(world).join(" · ") : status();
    const QColor success(0x1f9254);
    const QColor shade(0x14, 0x16, 0x1c, 200);
    if (!text.isEmpty())
        overlay.banner(text, run_->divergedAt() || world.lost() ? theme().danger
                             : world.finished()                 ? success
                                                                : shade);
    for (const auto& [ghost, behind] : run_->splitGaps())
        overlay.banner((behind == 0 ? tr("Tied with %1").arg(ghost->name)
                                    : (behind < 0 ? tr("%1 ahead of %2") : tr("%1 behind %2"))
                                          .arg(secondsText(std::abs(behind)), ghost->name)),
                       toQt(ghost->color));
}

} // namespace diorama
