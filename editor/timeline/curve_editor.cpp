#include "editor/timeline/curve_editor.h"

#include "editor/document/clip_operations.h"
#include "editor/document/key_values.h"
#include "editor/document/rig_operations.h"
#include "editor/timeline/curve_legend.h"
#include "editor/timeline/key_menu.h"
#include "editor/timeline/timeline_options.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/theme.h"
#include "model/edit/rigs/curves.h"
#include "model/edit/rigs/timing.h"
#include "render/qt_types.h"

#include <QBoxLayout>
#include <QGuiApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollArea>

namespace diorama {

namespace {

constexpr double curveMargin = 8;
constexpr double curveHitRadius = 7;

/// Returns how far the keys can move back (`start`) and forward (`end`) in steps of `gap`, without reaching a key
/// that stays, or leaving the clip.
TickRange roomToMove(const Clip& clip, const KeySet& keys, double gap) {
    const TickRange span = spanOf(keys);
    TickRange room{-span.start, std::max(0.0, clip.length - span.end)};
    for (const KeyRef& key : keys)
        for (const Key& other : findTrack(clip, key.channel)->keys)
            if (const double apart = other.tick - key.tick; !keys.contains({key.channel, other.tick}))
                room = apart < 0 ? TickRange{std::max(room.start, std::min(0.0, apart + gap)), room.end}
                                 : TickRange{room.start, std::min(room.end, std::max(0.0, apart - gap))};
    return room;
}

} // namespace

CurveEditor::CurveEditor(Workspace& workspace, TimeWindow& window)
    : TimeView(workspace, window, tr("Curves")), legend_(new CurveLegend(workspace)) {
    QToolButton* link = makeViewToggle(workspace, {}, tr("Link handles"), &RigView::linksHandles);
    link->setToolTip(tr("Turn both handles of a key together, so that the curve has no corner. Hold Alt to do the "
                        "opposite for one drag."));
    QToolButton* smoothing = makeIconButton({}, tr("Smooth"), [this] { smooth(); });
    smoothing->setToolTip(tr("Smooth the selected keys, or else all shown curves, automatically"));
    for (QToolButton* button : {link, smoothing})
        button->setToolButtonStyle(Qt::ToolButtonTextOnly);
    auto* scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    scroll->setWidget(legend_);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setFixedWidth(namesWidth - 4);
    QWidget* buttons = sideBySide({link, smoothing});
    buttons->setContentsMargins(6, 0, 0, 0);
    buttons->setMaximumWidth(namesWidth - 4);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(buttons, 0, Qt::AlignLeft);
    column->addWidget(scroll, 1, Qt::AlignLeft);

    connect(legend_, &CurveLegend::chosen, this, &CurveEditor::activate);
    connect(legend_, &CurveLegend::toggled, this, [this](const Channel& channel) {
        if (hidden_.erase(channel) == 0)
            hidden_.insert(channel);
        listCurves();
    });
    connect(&workspace.document(), &Document::projectChanged, this, &CurveEditor::listCurves);
    connect(&workspace.tabs(), &Tabs::clipChanged, this, &CurveEditor::listCurves);
    connect(&workspace.selection(), &Selection::placeChanged, this, [this] {
        zoom_ = {};
        listCurves();
    });
}

void CurveEditor::showEvent(QShowEvent* /*event*/) {
    listCurves();
}

void CurveEditor::listCurves() {
    std::vector<ShownCurve> curves =
        isVisible() ? curvesOfSelection(workspace(), hidden_) : std::vector<ShownCurve>();
    // The value axis must not move under a drag.
    for (std::size_t index = 0; isDragging() && index < curves.size() && curves.size() == curves_.size(); ++index)
        curves[index].range = curves_[index].range;
    curves_ = std::move(curves);
    legend_->showCurves(curves_, activeCurve());
    update();
}

void CurveEditor::activate(const Channel& channel) {
    active_ = channel;
    hidden_.erase(channel);
    listCurves();
}

void CurveEditor::smooth() {
    KeySet keys = workspace().rigEditing().selectedKeys();
    const bool smoothsAll = keys.empty();
    for (const ShownCurve* curve : visibleCurves()) {
        const std::vector<Key>& own = curve->track.keys;
        const Channel channel = curve->track.channel();
        // The curve through a key has two halves, and the first belongs to the key before it.
        for (std::size_t key = 0; key < own.size(); ++key)
            if (smoothsAll || (key + 1 < own.size() && keys.contains({channel, own[key + 1].tick})))
                keys.insert({channel, own[key].tick});
    }
    if (keys.empty())
        workspace().notices().show(tr("Select a bone that has keys first."));
    else
        ClipOperations(workspace()).setEasing(keys, Easing::Smooth);
}

const ShownCurve* CurveEditor::activeCurve() const {
    const ShownCurve* active = nullptr;
    for (const ShownCurve& curve : curves_)
        if (!curve.isHidden && (!active || curve.track.channel() == active_))
            active = &curve;
    return active;
}

std::vector<const ShownCurve*> CurveEditor::visibleCurves() const {
    const ShownCurve* active = activeCurve();
    std::vector<const ShownCurve*> visible;
    for (const ShownCurve& curve : curves_)
        if (!curve.isHidden)
            visible.insert(&curve == active ? visible.begin() : visible.end(), &curve);
    return visible;
}

std::vector<CurveEditor::Handle> CurveEditor::shownHandles() const {
    const KeySet selected = workspace().rigEditing().selectedKeys();
    const ShownCurve* active = activeCurve();
    std::vector<Handle> handles;
    for (const ShownCurve* curve : visibleCurves()) {
        const std::vector<Key>& keys = curve->track.keys;
        const Channel channel = curve->track.channel();
        for (std::size_t key = 0; key + 1 < keys.size(); ++key)
            for (const auto& [side, owner] : {std::pair(&Bezier::first, key), std::pair(&Bezier::second, key + 1)})
                if (keys[key].easing != Easing::Step &&
                    (curve == active || selected.contains({channel, keys[owner].tick})))
                    handles.push_back({curve, key, side});
    }
    return handles;
}

ValueRange CurveEditor::zoomedRange(const ShownCurve& curve) const {
    return {std::lerp(curve.range.minimum, curve.range.maximum, zoom_.minimum),
            std::lerp(curve.range.minimum, curve.range.maximum, zoom_.maximum)};
}

double CurveEditor::yOf(const ShownCurve& curve, double value) const {
    const ValueRange range = zoomedRange(curve);
    return std::clamp(curveMargin +
                          (range.maximum - value) / (range.maximum - range.minimum) * (height() - 2 * curveMargin),
                      -1e5, 1e5);
}

double CurveEditor::valueAt(const ShownCurve& curve, double y) const {
    const ValueRange range = zoomedRange(curve);
    return std::lerp(range.maximum, range.minimum, (y - curveMargin) / (height() - 2 * curveMargin));
}

QPointF CurveEditor::keyPoint(const ShownCurve& curve, std::size_t key) const {
    return {xOf(curve.track.keys.at(key).tick), yOf(curve, curve.valueOfKey(key))};
}

QPointF CurveEditor::handlePoint(const Handle& handle) const {
    const Vec2 position = handlePosition(handle.curve->track, handle.key, handle.side);
    return {xOf(position.x), yOf(*handle.curve, handle.curve->rest + position.y)};
}

std::vector<std::pair<QString, double>> CurveEditor::axisLabels() const {
    constexpr double minGap = 28;
    std::vector<std::pair<QString, double>> labels;
    if (const ShownCurve* curve = activeCurve())
        for (const double value : axisValues(zoomedRange(*curve), valueAt(*curve, 0) - valueAt(*curve, minGap)))
            labels.emplace_back(keyValueText(curve->track.property, value), yOf(*curve, value));
    return labels;
}

std::optional<KeyRef> CurveEditor::keyNear(QPointF point) const {
    std::optional<KeyRef> found;
    double nearest = curveHitRadius;
    for (const ShownCurve* curve : visibleCurves())
        for (std::size_t key = 0; key < curve->track.keys.size(); ++key)
            if (const double gap = QLineF(keyPoint(*curve, key), point).length(); gap < nearest) {
                nearest = gap;
                found = {curve->track.channel(), curve->track.keys[key].tick};
            }
    return found;
}

const ShownCurve* CurveEditor::curveNear(QPointF point) const {
    for (const ShownCurve* curve : visibleCurves())
        if (std::abs(yOf(*curve, curve->rest + sampleTrack(curve->track, tickAt(point.x()))) - point.y()) <=
            curveHitRadius)
            return curve;
    return nullptr;
}

void CurveEditor::dragHandle(const Handle& handle) {
    const std::vector<Key>& keys = handle.curve->track.keys;
    if (keys[handle.key].value == keys[handle.key + 1].value)
        workspace().notices().show(tr("The curve between two keys of equal value is flat. Add a key to bend it."));
    const HandleRef ref{{handle.curve->track.channel(), keys[handle.key].tick}, handle.side};
    startDrag(tr("Edit curve"), [this, ref, curve = *handle.curve](QPointF now) {
        const bool isLinked = workspace().rigEditing().view().linksHandles !=
                              QGuiApplication::keyboardModifiers().testFlag(Qt::AltModifier);
        updateClip([&](Clip& clip) {
            moveHandle(clip, ref, {tickAt(now.x()), valueAt(curve, now.y()) - curve.rest},
                       isLinked ? HandleLink::Linked : HandleLink::Separate);
        });
    });
}

void CurveEditor::dragKeys(const KeyRef& grabbed, QPointF start) {
    std::map<Channel, ShownCurve> curves;
    for (const ShownCurve* curve : visibleCurves())
        curves.emplace(curve->track.channel(), *curve);
    KeySet keys = workspace().rigEditing().selectedKeys();
    std::erase_if(keys, [&](const KeyRef& key) { return !curves.contains(key.channel); });
    const TickRange room = roomToMove(*workspace().tabs().clip(), keys, frameRate().ticksPerFrame());
    const auto armature = std::make_shared<const Armature>(*workspace().tabs().rig());
    startDrag(tr("Move keys"), [=, this](QPointF now) {
        // Shift keeps the drag on one axis. A drag that is nearly on one axis stays on it too.
        const QPointF moved = now - start;
        const bool isLocked = QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier);
        const bool keepsTime = std::abs(moved.x()) < (isLocked ? std::abs(moved.y()) : 3);
        const bool keepsValue = std::abs(moved.y()) <= (isLocked ? std::abs(moved.x()) : 1);
        const double wanted =
            frameRate().snapped(grabbed.tick + tickAt(now.x()) - tickAt(start.x())) - grabbed.tick;
        const double ticks = keepsTime ? 0 : std::clamp(wanted, room.start, room.end);
        KeySet placed;
        updateClip([&](Clip& clip) {
            if (!keepsValue)
                changeKeyValues(clip, keys, [&](const Channel& channel, const KeyValue& value) {
                    const ShownCurve& curve = curves.at(channel);
                    const double shown =
                        curve.rest + numberOf(value) + valueAt(curve, now.y()) - valueAt(curve, start.y());
                    return KeyValue(storedNumber(*armature, channel, roundedTo(shown, 2)));
                });
            placed = retimeKeys(clip, keys, [&](double tick) { return roundedTo(tick + ticks, 6); });
        });
        RigOperations(workspace()).selectKeys(placed);
        workspace().rigEditing().setPlayhead(roundedTo(grabbed.tick + ticks, 6));
        if (!keepsTime && wanted > ticks && spanOf(placed).end >= workspace().tabs().clip()->length)
            workspace().notices().show(ClipOperations::stoppedAtEndNotice());
    });
}

void CurveEditor::dragBox(QPointF start, const KeySet& kept) {
    RigOperations(workspace()).selectKeys(kept);
    box_ = QRectF(start, start);
    startDrag({}, [this, start, kept](QPointF now) {
        box_ = QRectF(start, now).normalized();
        KeySet keys = kept;
        for (const ShownCurve* curve : visibleCurves())
            for (std::size_t key = 0; key < curve->track.keys.size(); ++key)
                if (box_->contains(keyPoint(*curve, key)))
                    keys.insert({curve->track.channel(), curve->track.keys[key].tick});
        RigOperations(workspace()).selectKeys(keys);
    });
}

void CurveEditor::press(const QMouseEvent& event) {
    const QPointF at = event.position();
    if (at.x() < namesWidth)
        return;
    const bool adds = event.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    KeySet selected = workspace().rigEditing().selectedKeys();
    if (const std::optional<KeyRef> key = keyNear(at)) {
        if (event.modifiers().testFlag(Qt::ControlModifier) && selected.erase(*key) > 0)
            return RigOperations(workspace()).selectKeys(selected);
        selected = adds || selected.contains(*key) ? selected : KeySet();
        selected.insert(*key);
        activate(key->channel);
        RigOperations(workspace()).selectKeys(selected);
        workspace().rigEditing().setPlayhead(key->tick);
        return dragKeys(*key, at);
    }
    for (const Handle& handle : shownHandles())
        if (QLineF(handlePoint(handle), at).length() <= curveHitRadius)
            return dragHandle(handle);
    if (const ShownCurve* curve = curveNear(at))
        activate(curve->track.channel());
    dragBox(at, adds ? selected : KeySet());
}

void CurveEditor::finishDrag() {
    if (const std::optional<QRectF> box = std::exchange(box_, {}); box && !hasMoved() && workspace().tabs().clip())
        workspace().rigEditing().setPlayhead(roundedTickAt(box->left()));
    listCurves();
}

/// A double click on a curve adds a key to it.
void CurveEditor::mouseDoubleClickEvent(QMouseEvent* event) {
    const QPointF at = event->position();
    const ShownCurve* curve = curveNear(at);
    if (!curve || event->button() != Qt::LeftButton || at.x() < namesWidth || keyNear(at))
        mousePressEvent(event);
    else
        ClipOperations(workspace()).addKeys({curve->track.channel()}, roundedTickAt(at.x()));
}

/// The wheel alone zooms the value axis at the cursor. With Ctrl or Shift it works on the time axis.
void CurveEditor::wheelEvent(QWheelEvent* event) {
    if (event->modifiers() != Qt::NoModifier || event->angleDelta().y() == 0)
        return TimeView::wheelEvent(event);
    if (isDragging() || event->position().x() < namesWidth)
        return;
    const double before = zoom_.maximum - zoom_.minimum;
    const double span = std::clamp(before * std::exp2(-event->angleDelta().y() / 240.0), 0.01, 1.0);
    const double part = 1 - event->position().y() / height();
    const double start = std::clamp(zoom_.minimum + part * (before - span), 0.0, 1 - span);
    zoom_ = {start, start + span};
    update();
}

/// The up and down arrows bring the previous or next curve to the front.
void CurveEditor::keyPressEvent(QKeyEvent* event) {
    const ShownCurve* active = activeCurve();
    if (!active || isDragging() || (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down))
        return TimeView::keyPressEvent(event);
    const auto index = static_cast<std::size_t>(active - curves_.data());
    const std::size_t step = event->key() == Qt::Key_Down ? 1 : curves_.size() - 1;
    activate(curves_[(index + step) % curves_.size()].track.channel());
}

void CurveEditor::fillMenu(QMenu& menu, QPointF at) {
    const bool isInPlot = at.x() >= namesWidth && at.y() >= 0;
    const std::optional<KeyRef> key = isInPlot ? keyNear(at) : std::nullopt;
    if (key && !workspace().rigEditing().selectedKeys().contains(*key))
        RigOperations(workspace()).selectKeys({*key});
    const double tick = key        ? std::min(key->tick, workspace().tabs().clip()->length)
                        : isInPlot ? roundedTickAt(at.x())
                                   : workspace().rigEditing().playhead();
    if (const ShownCurve* curve = curveNear(at) ? curveNear(at) : activeCurve(); curve && !key)
        addCommand(menu, "add", tr("Add Key to Curve"), {}, [this, tick, channel = curve->track.channel()] {
            ClipOperations(workspace()).addKeys({channel}, tick);
        });
    addKeyCommands(menu, workspace(), tick);
}

void CurveEditor::paintCurve(QPainter& painter, const ShownCurve& curve, bool isActive,
                             const KeySet& selected) const {
    const double length = workspace().tabs().clip()->length;
    const double end = std::min<double>(width(), xOf(std::max(length, curve.track.keys.back().tick)));
    QPolygonF line;
    for (int x = static_cast<int>(std::max<double>(namesWidth, xOf(0))); x <= end; x += isActive ? 1 : 2)
        line << QPointF(x + 0.5, yOf(curve, curve.rest + sampleTrack(curve.track, tickAt(x))));
    const QColor color = isActive ? curve.color : withAlpha(curve.color, 190);
    // A dashed curve has another unit than the value axis.
    const bool fitsAxis =
        keyValueInfo(curve.track.property).unit == keyValueInfo(activeCurve()->track.property).unit;
    painter.setPen(QPen(color, isActive ? 2 : 1, fitsAxis ? Qt::SolidLine : Qt::DashLine));
    painter.drawPolyline(line);
    const Channel channel = curve.track.channel();
    for (std::size_t index = 0; index < curve.track.keys.size(); ++index) {
        const Key& key = curve.track.keys[index];
        const bool isSelected = selected.contains({channel, key.tick});
        if (isActive || isSelected)
            paintKey(painter, keyPoint(curve, index), key.easing, key.tick > length ? theme().danger : color,
                     isSelected);
        else
            painter.fillRect(QRectF(keyPoint(curve, index) - QPointF(2, 2.5), QSizeF(5, 5)), curve.color);
    }
}

void CurveEditor::paintAxisLabels(QPainter& painter) const {
    for (const auto& [text, y] : axisLabels()) {
        painter.fillRect(QRectF(namesWidth + axisWidth - 6, std::round(y), width(), 1),
                         withAlpha(theme().border, 170));
        painter.setPen(theme().mutedText);
        painter.drawText(QRectF(namesWidth, y - 9, axisWidth - 9, 18), Qt::AlignVCenter | Qt::AlignRight, text);
    }
}

void CurveEditor::paintClip(QPainter& painter) {
    const std::vector<const ShownCurve*> curves = visibleCurves();
    painter.setClipRect(namesWidth, 0, width(), height());
    if (curves.empty()) {
        painter.setPen(theme().mutedText);
        painter.drawText(rect().adjusted(namesWidth, 0, 0, 0), Qt::AlignCenter,
                         curves_.empty() ? tr("Select bones, a constraint or a box with keys to see their curves.")
                                         : tr("All curves are hidden. Click a colour on the left to show one."));
        return;
    }
    paintAxisLabels(painter);
    painter.setClipRect(namesWidth + axisWidth - 7, 0, width(), height());
    paintGrid(painter);
    const KeySet selected = workspace().rigEditing().selectedKeys();
    for (const Handle& handle : shownHandles()) {
        const QPointF tip = handlePoint(handle) + QPointF(0.5, 0);
        painter.setPen(QPen(theme().mutedText, 1));
        painter.drawLine(keyPoint(*handle.curve, handle.key + (handle.side == &Bezier::first ? 0 : 1)), tip);
    }
    for (auto curve = curves.rbegin(); curve != curves.rend(); ++curve)
        paintCurve(painter, **curve, *curve == curves.front(), selected);
    painter.setPen(QPen(theme().mutedText, 1));
    painter.setBrush(theme().panel);
    for (const Handle& handle : shownHandles())
        painter.drawEllipse(handlePoint(handle) + QPointF(0.5, 0), 2.5, 2.5);
    if (box_ && isDragging()) {
        painter.setPen(theme().accent);
        painter.setBrush(withAlpha(theme().accent, 30));
        painter.drawRect(*box_);
    }
}

} // namespace diorama
