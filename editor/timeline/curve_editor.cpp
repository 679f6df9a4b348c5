#include "editor/timeline/curve_editor.h"

#include "editor/document/rig_operations.h"
#include "editor/timeline/track_owner.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace diorama {

namespace {

constexpr int legendRowHeight = 18;
constexpr double curveMargin = 12;

QColor colorOf(AnimatedProperty property) {
    switch (property) {
    case AnimatedProperty::Angle:
    case AnimatedProperty::BoxAngle:
        return 0xe0a020;
    case AnimatedProperty::X:
    case AnimatedProperty::TargetX:
    case AnimatedProperty::BoxX:
        return 0xf0625d;
    case AnimatedProperty::Y:
    case AnimatedProperty::TargetY:
    case AnimatedProperty::BoxY:
        return 0x3fb873;
    case AnimatedProperty::ScaleX:
    case AnimatedProperty::BoxWidth:
        return 0xe07fc0;
    case AnimatedProperty::ScaleY:
    case AnimatedProperty::BoxHeight:
        return 0x35b5cf;
    case AnimatedProperty::Shear:
    case AnimatedProperty::Mix:
    case AnimatedProperty::PathPosition:
        return 0xa888f0;
    case AnimatedProperty::Image:
    case AnimatedProperty::Color:
    case AnimatedProperty::Order:
    case AnimatedProperty::Event:
    case AnimatedProperty::Shown:
    case AnimatedProperty::MeshPoints:
    case AnimatedProperty::Enabled:
        // These properties have no curve.
        break;
    }
    return {};
}

} // namespace

CurveEditor::CurveEditor(Workspace& workspace, TimeWindow& window) : TimeView(workspace, window, tr("Curves")) {}

std::vector<const Track*> CurveEditor::shownTracks() const {
    std::vector<const Track*> tracks;
    for (const Track& track : workspace().tabs().clip()->tracks)
        if (hasCurve(track.property) && !track.keys.empty() && track.channel().owner == selectedOwner(workspace()))
            tracks.push_back(&track);
    std::ranges::sort(tracks, {}, &Track::property);
    return tracks;
}

const Track* CurveEditor::activeTrack() const {
    const std::vector<const Track*> tracks = shownTracks();
    const auto found = std::ranges::find(tracks, activeProperty_, &Track::property);
    return found != tracks.end() ? *found : tracks.empty() ? nullptr : tracks[0];
}

CurveEditor::ValueRange CurveEditor::rangeOf(const Track& track) const {
    if (isDragging() && &track == activeTrack())
        return rangeDuringDrag_;
    std::vector<double> values{numberOf(track.keys.back().value)};
    for (std::size_t key = 0; key + 1 < track.keys.size(); ++key)
        for (const double part : {0.0, handlesOf(track.keys[key]).first.y, handlesOf(track.keys[key]).second.y})
            values.push_back(
                std::lerp(numberOf(track.keys[key].value), numberOf(track.keys[key + 1].value), part));
    const auto [minimum, maximum] = std::ranges::minmax(values);
    const double room = maximum > minimum ? (maximum - minimum) / 10 : 1;
    return {minimum - room, maximum + room};
}

double CurveEditor::yOf(const ValueRange& range, double value) const {
    return curveMargin + (range.maximum - value) / (range.maximum - range.minimum) * (height() - 2 * curveMargin);
}

double CurveEditor::valueAt(const ValueRange& range, double y) const {
    return std::clamp(range.maximum -
                          (y - curveMargin) / (height() - 2 * curveMargin) * (range.maximum - range.minimum),
                      -limits::coordinate, limits::coordinate);
}

QPointF CurveEditor::keyPoint(std::size_t key) const {
    const Track& track = *activeTrack();
    return {xOf(track.keys.at(key).tick), yOf(rangeOf(track), numberOf(track.keys.at(key).value))};
}

QPointF CurveEditor::handlePoint(std::size_t key, Vec2 Bezier::*handle) const {
    return toQt(fromQt(keyPoint(key)) +
                scaled(fromQt(keyPoint(key + 1) - keyPoint(key)), handlesOf(activeTrack()->keys.at(key)).*handle));
}

void CurveEditor::dragHandle(const Track& track, std::size_t key, Vec2 Bezier::*handle) {
    const KeyRef ref{track.channel(), track.keys[key].tick};
    startDrag(tr("Edit curve"), [this, ref, handle, from = keyPoint(key),
                                 delta = keyPoint(key + 1) - keyPoint(key)](QPointF now) {
        updateClip([&](Clip& clip) {
            changeKeys(clip, {ref}, [&](Key& edited) {
                edited.curve = handlesOf(edited);
                edited.easing = Easing::Curve;
                // The handle's height is relative to the difference between the two keys, so it cannot change if
                // their values are equal.
                const double rise = delta.y() == 0 ? (edited.curve.*handle).y : (now - from).y() / delta.y();
                edited.curve.*handle =
                    roundedTo({std::clamp((now - from).x() / std::max(1.0, delta.x()), 0.0, 1.0),
                               std::clamp(rise, -100.0, 100.0)},
                              3);
            });
        });
    });
}

void CurveEditor::dragKey(const Track& track, std::size_t key, QPointF start) {
    const KeyRef ref{track.channel(), track.keys[key].tick};
    const double value = numberOf(track.keys[key].value);
    // The key cannot be dragged past its neighbours.
    const TickRange room{key > 0 ? std::min(ref.tick, track.keys[key - 1].tick + 1) : 0,
                         std::max(ref.tick, key + 1 < track.keys.size() ? track.keys[key + 1].tick - 1
                                                                        : workspace().tabs().clip()->length)};
    RigOperations(workspace()).selectKeys({ref});
    workspace().rigEditing().setPlayhead(ref.tick);
    startDrag(tr("Move key"), [=, this](QPointF now) {
        const double tick =
            std::clamp(ref.tick + std::round(tickAt(now.x()) - tickAt(start.x())), room.start, room.end);
        KeySet moved;
        updateClip([&](Clip& clip) {
            moved = retimeKeys(clip, {ref}, [&](double) { return tick; });
            changeKeys(clip, moved, [&](Key& edited) {
                edited.value = roundedTo(
                    value + valueAt(rangeDuringDrag_, now.y()) - valueAt(rangeDuringDrag_, start.y()), 2);
            });
        });
        RigOperations(workspace()).selectKeys(moved);
        workspace().rigEditing().setPlayhead(tick);
    });
}

void CurveEditor::press(const QMouseEvent& event) {
    const QPointF at = event.position();
    const std::vector<const Track*> tracks = shownTracks();
    if (at.x() < namesWidth) {
        if (const auto row = static_cast<std::size_t>(at.y() / legendRowHeight); row >= 1 && row <= tracks.size())
            activeProperty_ = tracks[row - 1]->property;
        return;
    }
    if (const Track* track = activeTrack()) {
        rangeDuringDrag_ = rangeOf(*track);
        const auto isOn = [&](QPointF point) { return QLineF(point, at).length() <= 7; };
        for (std::size_t key = 0; key < track->keys.size(); ++key)
            if (isOn(keyPoint(key)))
                return dragKey(*track, key, at);
        for (std::size_t key = 0; key + 1 < track->keys.size(); ++key)
            for (Vec2 Bezier::*handle : {&Bezier::first, &Bezier::second})
                if (track->keys[key].easing != Easing::Step && isOn(handlePoint(key, handle)))
                    return dragHandle(*track, key, handle);
    }
    RigOperations(workspace()).selectKeys({});
    workspace().rigEditing().setPlayhead(roundedTickAt(at.x()));
    startDrag({}, [this](QPointF now) { workspace().rigEditing().setPlayhead(roundedTickAt(now.x())); });
}

void CurveEditor::paintCurve(QPainter& painter, const Track& track, const QColor& color, double lineWidth) const {
    const ValueRange range = rangeOf(track);
    QPolygonF line;
    for (int x = static_cast<int>(std::max<double>(namesWidth, xOf(0)));
         x <= std::min<double>(width(), xOf(workspace().tabs().clip()->length)); ++x)
        line << QPointF(x, yOf(range, sampleTrack(track, tickAt(x))));
    painter.setPen(QPen(color, lineWidth));
    painter.drawPolyline(line);
}

void CurveEditor::paintClip(QPainter& painter) {
    const Track* active = activeTrack();
    painter.setPen(active ? theme().text : theme().mutedText);
    if (!active) {
        painter.drawText(rect(), Qt::AlignCenter, tr("Select a bone or target that has keys to see its curves."));
        return;
    }
    QRect row(10, 0, namesWidth - 14, legendRowHeight);
    painter.drawText(row, Qt::AlignVCenter | Qt::TextSingleLine,
                     fontMetrics().elidedText(nameOf(active->channel().owner), Qt::ElideMiddle, row.width()));
    paintGrid(painter);
    for (const Track* track : shownTracks()) {
        row.translate(0, legendRowHeight);
        if (track == active)
            painter.fillRect(row.adjusted(-10, 0, 4, 0), withAlpha(theme().accent, 45));
        painter.setPen(colorOf(track->property));
        painter.drawText(row, Qt::AlignVCenter, translated(choiceOf(track->property).label));
        painter.setPen(theme().mutedText);
        painter.drawText(row, Qt::AlignVCenter | Qt::AlignRight,
                         QString::asprintf("%+.2f", sampleTrack(*track, workspace().rigEditing().playhead())));
        if (track != active)
            paintCurve(painter, *track, withAlpha(colorOf(track->property), 70), 1);
    }
    painter.setClipRect(namesWidth, 0, width(), height());
    painter.fillRect(QRectF(0, std::round(std::clamp(yOf(rangeOf(*active), 0), -2.0, 1e5)), width(), 1),
                     theme().border);
    paintCurve(painter, *active, colorOf(active->property), 2);
    painter.setPen(theme().mutedText);
    painter.drawText(rect().adjusted(0, 0, -8, -2), Qt::AlignRight | Qt::AlignBottom,
                     tr("Values are added to the rest pose"));
    for (std::size_t key = 0; key + 1 < active->keys.size(); ++key)
        for (const auto& [handle, owner] : {std::pair(&Bezier::first, key), std::pair(&Bezier::second, key + 1)})
            if (active->keys[key].easing != Easing::Step) {
                painter.setPen(QPen(theme().mutedText, 1));
                painter.setBrush(theme().panel);
                painter.drawLine(keyPoint(owner), handlePoint(key, handle));
                painter.drawEllipse(handlePoint(key, handle), 3, 3);
            }
    const KeySet selected = workspace().rigEditing().selectedKeys();
    for (std::size_t key = 0; key < active->keys.size(); ++key)
        paintKey(painter, keyPoint(key), active->keys[key].easing, colorOf(active->property),
                 selected.contains({active->channel(), active->keys[key].tick}));
}

} // namespace diorama
