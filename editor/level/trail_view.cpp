#include "editor/level/trail_view.h"

#include "editor/canvas/agent_marks.h"
#include "editor/widgets/theme.h"
#include "model/core/error.h"
#include "render/qt_types.h"

#include <algorithm>
#include <cmath>

namespace diorama {

namespace {

void paintTrailPart(Overlay& overlay, const Level& level, std::span<const Vec2> points, const QColor& color) {
    if (points.size() < 2)
        return;
    // No event says that the player has wrapped round the level, but that is the only long step in a stretch.
    const double longestStep = level.edges == Edges::Wrap ? teleportDistance(level) : INFINITY;
    for (const std::span<const Vec2> run : splitAtJumps(points, longestStep)) {
        const std::vector<Vec2> stroke = simplified(run, 0.3 / overlay.view().scale);
        overlay.path(stroke, QColor(0, 0, 0, 170), 4.5);
        overlay.path(stroke, color, 2);
    }
}

} // namespace

void TrailView::refresh() {
    const SavedRun* entry = library_.trail();
    const std::pair<QString, QDateTime> file =
        entry ? std::pair(entry->path, entry->modified) : std::pair<QString, QDateTime>();
    if (std::exchange(file_, file) != file) {
        work_.cancel();
        trail_.reset();
        emit changed();
    } else if (!entry || revision_ == workspace_.document().revision()) {
        return;
    }
    revision_ = workspace_.document().revision();
    if (!entry)
        return;
    name_ = entry->name;
    work_.start([this, saved = *entry,
                 current = workspace_.project()](const std::stop_token& stop) -> std::function<void()> {
        try {
            return [this, trail = traceTrail(saved.replay(), current, saved.run.level, stop)] {
                trail_ = trail;
                emit changed();
            };
        } catch (const FileError& error) {
            return [this, why = QString::fromUtf8(error.what())] { workspace_.notices().show(why); };
        }
    });
}

void TrailView::paint(Overlay& overlay) const {
    if (!trail_ || trail_->points.empty())
        return;
    const Rerun& result = trail_->result;
    const bool finishes = result.verdict == Rerun::Verdict::Finishes;
    const QColor successColor(0x1f9254);
    const QColor matchingColor(Qt::white);
    const bool turnsRed = trail_->divergencePoint.has_value();
    const std::size_t strayAt = trail_->divergencePoint.value_or(SIZE_MAX);
    const Level& level = *workspace_.tabs().level();
    for (const World& pose : trail_->poses)
        if (pose.level().id == level.id && overlay.view().visible().grown(200).contains(*playerCentre(pose)))
            workspace_.rendering().renderer().paintGhost(
                overlay.painter(), overlay.view(), pose,
                fromQt(turnsRed && pose.tick() >= result.divergence->tick ? theme().danger : theme().accent),
                0.45);
    for (const Trail::Stretch& stretch : trail_->stretches) {
        if (stretch.level != level.id)
            continue;
        const std::span<const Vec2> points =
            std::span(trail_->points).subspan(stretch.first, stretch.end - stretch.first);
        const std::size_t matching = std::clamp(strayAt, stretch.first, stretch.end) - stretch.first;
        paintTrailPart(overlay, level, points.first(std::min(matching + 1, points.size())), matchingColor);
        paintTrailPart(overlay, level, points.subspan(matching), theme().danger);
    }
    for (const Trail::Death& death : trail_->deaths)
        if (death.level == level.id)
            overlay.cross(death.at, 5, theme().danger, 3);
    if (turnsRed && result.divergence->level == workspace_.tabs().level()->id) {
        overlay.dot(result.divergence->at, 4, theme().danger);
        const Vec2 above = result.divergence->at - Vec2{0, 70 / overlay.view().scale};
        overlay.line(result.divergence->at, above - Vec2{0, 9 / overlay.view().scale}, theme().danger, 1);
        overlay.tag(above, tr("Diverges here"), theme().danger);
    }
    const QString elsewhere = turnsRed && result.divergence->level != level.id
                                  ? tr(" · it diverges in “%1”").arg(toQt(result.divergence->level))
                                  : QString();
    overlay.banner(finishes ? tr("“%1” reaches the goal in %2").arg(name_, secondsText(result.ticks))
                   : result.verdict == Rerun::Verdict::NeverFinished
                       ? tr("“%1” ends after %2").arg(name_, secondsText(result.ticks))
                       : tr("“%1” no longer reaches the goal").arg(name_) + elsewhere,
                   finishes                                          ? successColor
                   : result.verdict == Rerun::Verdict::NeverFinished ? theme().accent
                                                                     : theme().danger);
}

} // namespace diorama
