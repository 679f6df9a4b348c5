#include "editor/world/neighbour_view.h"

#include "editor/widgets/theme.h"
#include "editor/world/level_picture.h"
#include "model/edit/world_map.h"
#include "render/qt_types.h"

#include <QtMath>

namespace diorama {

std::vector<Neighbour> NeighbourView::shownLevels() const {
    // Panning draws every level in view again, so a huge world shows only its nearest levels.
    constexpr std::size_t mostShown = 24;
    const Level* level = workspace_.tabs().level();
    std::vector<Neighbour> levels = level ? levelsAround(workspace_.project(), *level) : std::vector<Neighbour>();
    std::erase_if(levels,
                  [&](const Neighbour& other) { return !other.bounds.overlaps(canvas_.view().visible()); });
    levels.resize(std::min(levels.size(), mostShown));
    return levels;
}

std::optional<Neighbour> NeighbourView::levelAt(const Pointer& pointer) const {
    // A click that only just misses the level was meant for its outermost cells, or for a handle on its edge.
    const Level* level = workspace_.tabs().level();
    if (!level || level->bounds().grown(pointer.reach()).contains(pointer.at))
        return std::nullopt;
    for (const Neighbour& other : shownLevels())
        if (other.bounds.contains(pointer.at))
            return other;
    return std::nullopt;
}

void NeighbourView::updatePicture(const View& view, double pixelRatio, const std::vector<Neighbour>& levels) {
    Pictured now{workspace_.project(),
                 {},
                 {qCeil(view.size.x * pixelRatio), qCeil(view.size.y * pixelRatio)},
                 withAlpha(theme().canvas, 150)};
    // A prefab changes with each stroke in its original, and is not drawn.
    now.others.prefabs = {};
    now.others.levels = {};
    for (const Neighbour& other : levels) {
        now.others.levels.append(*other.level);
        now.rects.push_back(view.toSurface(other.bounds));
    }
    if (now == pictured_)
        return;
    pictured_ = now;
    ++timesDrawn_;
    if (picture_.size() != now.size)
        picture_ = QImage(now.size, QImage::Format_RGB32);
    picture_.setDevicePixelRatio(pixelRatio);
    QPainter painter(&picture_);
    // Where levels overlap, the nearest is in front, as it is for a click.
    for (std::size_t index = levels.size(); index-- > 0;) {
        const QRect rect = rectOnScreen(view, levels[index].bounds);
        painter.fillRect(rect, theme().canvas);
        paintLevelAt(painter, workspace_.rendering().previewRenderer(), view, workspace_.project(),
                     *levels[index].level, levels[index].bounds);
        painter.fillRect(rect, now.veil);
    }
}

void NeighbourView::paint(Overlay& overlay, const std::optional<Pointer>& hover) {
    const std::vector<Neighbour> levels = shownLevels();
    if (levels.empty())
        return;
    QPainter& painter = overlay.painter();
    updatePicture(overlay.view(), painter.device()->devicePixelRatioF(), levels);
    QRegion covered;
    std::vector<Box> frames;
    for (const Neighbour& other : levels) {
        covered += rectOnScreen(overlay.view(), other.bounds);
        frames.push_back(other.bounds);
    }
    painter.save();
    painter.setClipRegion(covered - rectOnScreen(overlay.view(), workspace_.tabs().level()->bounds()));
    painter.drawImage(0, 0, picture_);
    painter.restore();
    overlay.frames(frames, withAlpha(theme().mutedText, 70));
    if (const std::optional<Neighbour> other = hover ? levelAt(*hover) : std::nullopt) {
        overlay.shape(ConvexShape::box(other->bounds.grown(-hover->pixel)), theme().accent,
                      withAlpha(theme().accent, 24), 2);
        overlay.tag(hover->at, tr("Go to %1").arg(toQt(other->level->id)), theme().accent);
    }
}

QString NeighbourView::hintAt(const Pointer& pointer) const {
    const std::optional<Neighbour> other = levelAt(pointer);
    return other
               ? tr("Click to edit “%1” · Alt and an arrow key also go to a neighbour").arg(toQt(other->level->id))
               : QString();
}

void NeighbourView::click(const Pointer& pointer) {
    if (const std::optional<Neighbour> other = levelAt(pointer))
        openInPlace(*other);
}

void NeighbourView::openInPlace(const Neighbour& neighbour) {
    const View view = canvas_.view();
    const QPointF corner = canvas_.mapToGlobal(toQt(view.toSurface(neighbour.bounds.min)));
    const LayerId layer = workspace_.tabs().layer() ? workspace_.tabs().layer()->id : LayerId();
    workspace_.select(neighbour.level->id);
    // The next stroke then lands on the same kind of layer as the last one.
    if (workspace_.tabs().level()->layers.find(layer))
        workspace_.useLayer(layer);
    // A second tab makes the tab bar taller, which moves the canvas.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    canvas_.setView({view.scale, fromQt(canvas_.mapFromGlobal(corner)), canvas_.view().size});
}

void NeighbourView::goTo(const LevelId& level) {
    const Level& target = *workspace_.project().levels.find(level);
    openInPlace({&target, boundsSeenFrom(*workspace_.tabs().level(), target).value_or(target.bounds())});
    // The view moves as little as possible. A level that is smaller than the view is centred.
    const Box seen = canvas_.view().visible();
    const Box bounds = workspace_.tabs().level()->bounds();
    const Vec2 slack = (bounds.size() - seen.size()) / 2;
    const Vec2 freedom{std::max(0.0, slack.x), std::max(0.0, slack.y)};
    if (!seen.contains(bounds.min) || !seen.contains(bounds.max))
        canvas_.centreOn(Box::centred(bounds.centre(), freedom * 2).clamp(seen.centre()));
}

void NeighbourView::goToSide(Vec2i side) {
    const Level& level = *workspace_.tabs().level();
    const std::vector<Neighbour> around = levelsAround(workspace_.project(), level);
    std::vector<Box> boxes;
    for (const Neighbour& other : around)
        boxes.push_back(other.bounds);
    if (const std::optional<std::size_t> index = boxOnSide(level.bounds(), side, boxes))
        goTo(around[*index].level->id);
    else
        workspace_.notices().show(tr("No level lies on that side. Add one with Level > Add Level Beside."));
}

} // namespace diorama
