#include "editor/level/solver_view.h"

#include "editor/canvas/object_marks.h"
#include "editor/widgets/background_work.h"
#include "editor/widgets/theme.h"
#include "model/geometry/outline.h"
#include "model/project/objects/plays_as.h"
#include "render/qt_types.h"

#include <QLocale>

namespace diorama {

namespace {

constexpr QRgb alwaysStuckColor = qRgba(235, 60, 70, 130);
constexpr QRgb sometimesStuckColor = qRgba(255, 140, 0, 125);

} // namespace

void SolverView::solveLevel(QWidget* window) {
    play_.stop();
    refresh();
    hideDeadEnds();
    const Project project = workspace_.project();
    const Level shown = *workspace_.tabs().level();
    // A room that has no player of its own is played as part of the game that leads there.
    bool hasPlayer = false;
    asPlayed(project, shown).forEachObject([&](const Object& object) {
        hasPlayer = hasPlayer || isPlayer(object);
    });
    const Level& level = hasPlayer ? shown : firstLevelOnTheWayTo(project, shown);
    Solution solution;
    Project replay;
    if (!runCancellable(window, tr("Searching for a path to the goal…"), [&](const WorkControl& control) {
            solution = solve(project, level, project.seed, {.stop = control.stop, .progress = control.report});
            replay = recorded(project, level, newScript(project.seed, solution.inputs));
        }))
        return;
    if (solution.answer == Solution::Answer::Found) {
        play_.replays().save(play_.replays().pathOf(level.id, "solved"), [replay] { return replay; });
        play_.watch(replay);
        workspace_.notices().show(tr("The level can be beaten. This solution takes %1 and was saved as “solved”.")
                                      .arg(secondsText(replay.replay->ticks())));
    } else if (solution.answer == Solution::Answer::NotFound) {
        obstacles_ = solution.obstacles;
        verdict_ =
            tr("No solution was found, but one may exist. Press Ctrl+Shift+B to see how far the search got");
    } else {
        verdict_ = !solution.hasGoal ? tr("The level cannot be beaten: it has no goal")
                                     : tr("The level cannot be beaten: all %1 states were tried")
                                           .arg(QLocale().toString(qint64{solution.states}));
    }
    emit changed();
}

void SolverView::findDeadEnds(QWidget* window) {
    play_.stop();
    refresh();
    hideDeadEnds();
    const Project project = workspace_.project();
    const Level shown = *workspace_.tabs().level();
    const Level& level = firstLevelOnTheWayTo(project, shown);
    DeadEnds result;
    std::optional<Project> run;
    if (!runCancellable(window, tr("Searching for dead ends…"), [&](const WorkControl& control) {
            result =
                diorama::findDeadEnds(project, level, project.seed,
                                      {.ticks = deadEndBudget, .stop = control.stop, .progress = control.report});
            if (result.answer == DeadEnds::Answer::Found || result.answer == DeadEnds::Answer::Probable)
                run = recorded(project, level, newScript(project.seed, result.inputs));
        }))
        return;
    deadEnds_ = std::move(result);
    deadEndRun_ = run;
    if (run)
        play_.replays().save(play_.replays().pathOf(level.id, "dead end"), [replay = *run] { return replay; });
    updateDeadEndImage();
    workspace_.notices().show(deadEndsText());
    emit changed();
}

QString SolverView::deadEndsText() const {
    if (!deadEnds_)
        return {};
    if (deadEnds_->answer == DeadEnds::Answer::None)
        return tr("There are no dead ends: all %1 states were tried")
            .arg(QLocale().toString(qint64{deadEnds_->states}));
    if (deadEnds_->answer == DeadEnds::Answer::NotFound)
        return tr("No dead end was found, but one may exist");
    const bool isProved = deadEnds_->answer == DeadEnds::Answer::Found;
    if (deadEnds_->isStuckFromStart)
        return isProved ? tr("The player is stuck from the start: the game can be neither won nor lost")
                        : tr("The player is probably stuck from the start: no way to win or lose was found");
    return (isProved ? tr("The player can get stuck in “%1”") : tr("The player can probably get stuck in “%1”"))
        .arg(toQt(deadEnds_->level.text()));
}

void SolverView::watchDeadEndRun() {
    // Watching may change the tab, which must not destroy the replay while it is read.
    if (const std::optional<Project> run = deadEndRun_)
        play_.watch(*run);
}

void SolverView::hideDeadEnds() {
    verdict_.clear();
    obstacles_.clear();
    deadEnds_.reset();
    deadEndRun_.reset();
    deadEndImage_ = {};
    emit changed();
}

void SolverView::updateDeadEndImage() {
    deadEndImage_ = {};
    if (!deadEndRun_ || !deadEnds_->places.contains(revision_.level))
        return;
    const PlaceMap& places = deadEnds_->places.at(revision_.level);
    deadEndImage_ = QImage(places.size.x, places.size.y, QImage::Format_ARGB32);
    std::transform(places.cells.begin(), places.cells.end(), pixelsOf(deadEndImage_).begin(),
                   [](std::uint8_t bits) {
                       return (bits & DeadEnds::stuck) == 0  ? QRgb{0}
                              : (bits & DeadEnds::free) == 0 ? alwaysStuckColor
                                                             : sometimesStuckColor;
                   });
}

void SolverView::setShowsReach(bool shows) {
    showsReach_ = shows;
    reach_.reset();
    search();
}

void SolverView::refresh() {
    const LevelRevision before = std::exchange(revision_, workspace_.tabs().levelRevision());
    if (before == revision_)
        return;
    if (before.level != revision_.level)
        reach_.reset();
    verdict_.clear();
    obstacles_.clear();
    // Dead ends belong to the whole game, so they stay while the user looks at its other levels.
    if (deadEnds_ && before.revision != revision_.revision)
        hideDeadEnds();
    updateDeadEndImage();
    if (showsReach_)
        search();
}

void SolverView::search() {
    work_.cancel();
    isSearching_ = showsReach_ && workspace_.tabs().level();
    if (isSearching_)
        work_.start([this, project = workspace_.project(),
                     level = *workspace_.tabs().level()](const std::stop_token& stop) {
            findReach(project, level, project.seed,
                      [&](const ReachMap& reach) {
                          QMetaObject::invokeMethod(
                              this,
                              [this, reach, stop] {
                                  if (!stop.stop_requested())
                                      show(reach);
                              },
                              Qt::QueuedConnection);
                      },
                      {.ticks = reachBudget, .stop = stop});
            return [this] {
                isSearching_ = false;
                emit changed();
            };
        });
    emit changed();
}

void SolverView::show(const ReachMap& reach) {
    reach_ = reach;
    reachImage_ = QImage(reach.size.x, reach.size.y, QImage::Format_ARGB32);
    std::transform(reach.cells.begin(), reach.cells.end(), pixelsOf(reachImage_).begin(),
                   [](std::uint8_t cell) { return cell != 0 ? qRgba(47, 208, 127, 85) : qRgba(10, 12, 18, 90); });
    emit changed();
}

void SolverView::paint(Overlay& overlay) const {
    std::vector<LegendRow> legend;
    if (!verdict_.isEmpty())
        overlay.banner(verdict_, theme().danger);
    if (showsReach_)
        paintReach(overlay, legend);
    if (deadEnds_)
        paintDeadEnds(overlay, legend);
    addObstacles(deadEnds_ ? deadEnds_->obstacles : obstacles_, legend);
    paintLegendBox(overlay, legend);
}

void SolverView::addObstacles(const std::vector<std::string>& obstacles, std::vector<LegendRow>& legend) const {
    constexpr std::size_t maxShown = 3;
    for (std::size_t index = 0; index < std::min(obstacles.size(), maxShown); ++index)
        legend.push_back({tr("Not exact: %1").arg(toQt(obstacles[index]))});
    if (obstacles.size() > maxShown)
        legend.push_back({tr("Further reasons: %1").arg(obstacles.size() - maxShown)});
}

void SolverView::paintDeadEnds(Overlay& overlay, std::vector<LegendRow>& legend) const {
    const bool isProved = deadEnds_->answer == DeadEnds::Answer::Found;
    overlay.banner(deadEndsText(), deadEndRun_                                   ? theme().danger
                                   : deadEnds_->answer == DeadEnds::Answer::None ? QColor(0x1f, 0x8a, 0x55)
                                                                                 : theme().warning);
    if (!deadEndRun_)
        return;
    overlay.inWorld(1, [&](QPainter& painter) {
        painter.drawImage(toQt(workspace_.tabs().level()->bounds()), deadEndImage_);
    });
    if (deadEnds_->at && deadEnds_->level == revision_.level) {
        const Vec2 at = workspace_.tabs().level()->bounds().clamp(*deadEnds_->at);
        overlay.cross(at, 6, Qt::white, 2.5);
        overlay.tag(at, isProved ? tr("Stuck here") : tr("Probably stuck here"), theme().danger);
    }
    legend.push_back(
        {isProved ? tr("A player who gets here is stuck") : tr("A player who gets here is probably stuck"),
         QColor(alwaysStuckColor)});
    legend.push_back(
        {tr("A player here may be stuck, depending on what it did before"), QColor(sometimesStuckColor)});
    legend.push_back({tr("To see how, choose Play › Watch the Dead End.")});
}

void SolverView::paintReach(Overlay& overlay, std::vector<LegendRow>& legend) const {
    const QColor shade(0x14, 0x16, 0x1c, 200);
    if (!reach_)
        return overlay.banner(tr("Finding the reachable area…"), shade);
    overlay.inWorld(1, [&](QPainter& painter) {
        painter.drawImage(toQt(Box{{}, scaled(toVec2(reach_->size), reach_->cellSize)}), reachImage_);
    });
    const std::set<ObjectId> missed(reach_->missed.begin(), reach_->missed.end());
    asPlayed(workspace_.project(), *workspace_.tabs().level()).forEachObject([&](const Object& object) {
        if (!missed.contains(object.id))
            return;
        paintObjectOutline(overlay, workspace_.project(), object, theme().danger);
        constexpr std::size_t maxTags = 8;
        if (missed.size() <= maxTags || object.as<Goal>())
            overlay.tag({aimPoint(object).x, object.at.y},
                        reach_->isExact ? tr("Out of reach") : tr("Not reached"), theme().danger);
    });
    QString text = reach_->isExact ? tr("Reachable area: exact") : tr("Reachable area: approximate");
    text += missed.empty() ? tr(" · all goals and collectables can be reached")
                           : tr(" · goals and collectables not reached: %1").arg(missed.size());
    overlay.banner(isSearching_ ? text + tr(" · refining…") : text, shade);
    if (reach_->start != revision_.level)
        legend.push_back({(reach_->isEntered ? tr("The search began at the game's start, in “%1”.")
                           : reach_->isExact ? tr("This level cannot be entered from the game's start, in “%1”.")
                                             : tr("The search has not got here from the game's start, in “%1”."))
                              .arg(toQt(reach_->start.text()))});
    if (!isSearching_ && !deadEnds_ && obstacles_.empty())
        addObstacles(reach_->obstacles, legend);
}

} // namespace diorama
