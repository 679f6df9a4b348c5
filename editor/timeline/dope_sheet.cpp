#include "editor/timeline/dope_sheet.h"

#include "editor/document/rig_operations.h"
#include "editor/timeline/key_menu.h"
#include "editor/timeline/track_owner.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/theme.h"
#include "model/edit/rigs/curves.h"

#include <QMouseEvent>
#include <QPainter>
#include <QTimer>

namespace diorama {

namespace {

constexpr double keyHitRadius = 7;
constexpr QRgb eventKeyColor = 0xc58bf2;
constexpr QRgb switchKeyColor = 0x3fb873;

QString iconOfOwner(const TrackOwner& owner) {
    return std::visit(Overloaded{[](std::monostate) { return "event"; }, [](const BoneId&) { return "bone"; },
                                 [](const ConstraintId&) { return "ik"; }, [](const PartId&) { return "image"; },
                                 [](const AttachmentId&) { return "box"; }},
                      owner);
}

/// Returns the text that is written beside a key: an image's name, or an event's name and value.
QString keyCaption(const KeyValue& value) {
    if (const auto* event = std::get_if<ClipEvent>(&value))
        return event->value == 0
                   ? toQt(event->name)
                   : QString("%1 = %2").arg(toQt(event->name), QString::number(event->value, 'g', 12));
    return std::holds_alternative<std::string>(value) ? toQt(std::get<std::string>(value)) : QString();
}

} // namespace

DopeSheet::DopeSheet(Workspace& workspace, TimeWindow& window) : TimeView(workspace, window, tr("Keys")) {
    connect(&workspace.document(), &Document::projectChanged, this, &DopeSheet::listRows);
    connect(&workspace.tabs(), &Tabs::clipChanged, this, &DopeSheet::listRows);
    connect(&workspace.selection(), &Selection::placeChanged, this, &DopeSheet::listRows);
}

void DopeSheet::listRows() {
    rows_.clear();
    if (!workspace().tabs().clip())
        return;
    listed_ = *workspace().tabs().clip();
    rows_.push_back({Row::Kind::All, tr("All keys")});
    std::map<TrackOwner, std::vector<const Track*>> tracks;
    for (const Track& track : listed_.tracks) {
        tracks[track.channel().owner].push_back(&track);
        rows_[0].tracks.push_back(&track);
    }
    // Whatever is selected gets a row even without keys, so that it can be keyed here.
    for (const TrackOwner& owner : selectedTrackOwners(workspace()))
        tracks.try_emplace(owner);
    const auto add = [&](const TrackOwner& owner) {
        auto entry = tracks.extract(owner);
        if (!entry)
            return;
        std::vector<const Track*>& own = entry.mapped();
        std::ranges::sort(own, {}, &Track::property);
        rows_.push_back({Row::Kind::Owner, owner == TrackOwner() ? tr("Events") : nameOf(owner), owner, own});
        for (std::size_t index = 0; expanded_.contains(owner) && index < own.size(); ++index)
            rows_.push_back(
                {Row::Kind::Property, translated(choiceOf(own[index]->property).label), owner, {own[index]}});
    };
    const auto addEach = [&](const auto& list) {
        for (const auto& record : list)
            add(record.id);
    };
    add({});
    addEach(workspace().tabs().rig()->attachments);
    addEach(workspace().tabs().rig()->bones);
    addEach(workspace().tabs().rig()->constraints);
    addEach(workspace().tabs().rig()->parts);
    // Tracks whose owner is missing are listed too, so that the user can delete them.
    while (!tracks.empty())
        add(TrackOwner(tracks.begin()->first));
    setMinimumHeight(static_cast<int>(rows_.size()) * rowHeight);
    revealSelectedRow();
}

void DopeSheet::revealSelectedRow() {
    const std::vector<TrackOwner> selected = selectedTrackOwners(workspace());
    const TrackOwner owner = selected.empty() ? TrackOwner() : selected.back();
    if (std::exchange(revealed_, owner) == owner || owner == TrackOwner())
        return;
    // The scroll is delayed until the sheet has its new height.
    QTimer::singleShot(0, this, [this, owner] {
        const auto row = static_cast<std::size_t>(std::ranges::find(rows_, owner, &Row::owner) - rows_.begin());
        if (row < rows_.size() && !isDragging())
            emit scrollRequested(static_cast<int>(centreOfRow(row)));
    });
}

void DopeSheet::moveEvent(QMoveEvent* /*event*/) {
    update();
}

double DopeSheet::centreOfRow(std::size_t row) const {
    return (static_cast<double>(row) + 0.5) * rowHeight + (row == 0 ? scrolled() : 0);
}

QPoint DopeSheet::pointAt(const QString& row, double tick) const {
    return QPointF(xOf(tick), centreOfRow(static_cast<std::size_t>(std::ranges::find(rows_, row, &Row::name) -
                                                                   rows_.begin())))
        .toPoint();
}

std::optional<std::size_t> DopeSheet::rowAt(double y) const {
    const auto row = static_cast<std::size_t>(y < scrolled() + rowHeight ? 0 : y / rowHeight);
    return row < rows_.size() ? std::optional(row) : std::nullopt;
}

KeySet DopeSheet::keysWithin(const QRectF& box) const {
    KeySet keys;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        const bool isCovered = row > 0 && centreOfRow(row) < scrolled() + rowHeight;
        if (isCovered || centreOfRow(row) < box.top() - keyHitRadius ||
            centreOfRow(row) > box.bottom() + keyHitRadius)
            continue;
        for (const Track* track : rows_[row].tracks)
            for (const Key& key : track->keys)
                if (const double x = xOf(key.tick); x >= box.left() - 1 && x <= box.right() + 1)
                    keys.insert({track->channel(), key.tick});
    }
    return keys;
}

KeySet DopeSheet::keysAt(QPointF point) const {
    const std::optional<std::size_t> row = rowAt(point.y());
    KeySet keys;
    double nearest = keyHitRadius + 1;
    for (const Track* track : row ? rows_[*row].tracks : std::vector<const Track*>())
        for (const Key& key : track->keys) {
            const double gap = std::abs(xOf(key.tick) - point.x());
            if (gap < nearest)
                keys.clear();
            nearest = std::min(nearest, gap);
            if (gap == nearest && (keys.empty() || keys.begin()->tick == key.tick))
                keys.insert({track->channel(), key.tick});
        }
    return keys;
}

std::vector<QPointF> DopeSheet::scaleHandles() const {
    const TickRange span = spanOf(workspace().rigEditing().selectedKeys());
    if (span.start == span.end)
        return {};
    return {{xOf(span.start) - 12, centreOfRow(0)}, {xOf(span.end) + 12, centreOfRow(0)}};
}

void DopeSheet::dragScaleHandle(bool isStart, double startX) {
    const KeySet keys = workspace().rigEditing().selectedKeys();
    const TickRange span = spanOf(keys);
    const double fixed = isStart ? span.end : span.start;
    const double grabbed = isStart ? span.start : span.end;
    const double end = std::max(span.end, workspace().tabs().clip()->length);
    startDrag(tr("Scale keys"), [=, this](QPointF now) {
        const double wanted = frameRate().snapped(grabbed + tickAt(now.x()) - tickAt(startX));
        const double reached = std::clamp(wanted, 0.0, end);
        KeySet moved;
        updateClip([&](Clip& clip) {
            moved = retimeKeys(clip, keys, [&](double tick) {
                const double scaledTick = std::lerp(fixed, reached, (tick - fixed) / (grabbed - fixed));
                return tick == fixed || tick == grabbed ? scaledTick
                                                        : std::min(end, frameRate().snapped(scaledTick));
            });
        });
        RigOperations(workspace()).selectKeys(moved);
        if (wanted > end)
            workspace().notices().show(ClipOperations::stoppedAtEndNotice());
    });
}

void DopeSheet::dragKeys(double grabbedTick, double startX) {
    startDrag(tr("Move keys"), [=, this, keys = workspace().rigEditing().selectedKeys()](QPointF now) {
        const double ticks = frameRate().snapped(grabbedTick + tickAt(now.x()) - tickAt(startX)) - grabbedTick;
        MovedKeys moved;
        updateClip([&](Clip& clip) { moved = ClipOperations::moveKeys(clip, keys, ticks, frameRate()); });
        RigOperations(workspace()).selectKeys(moved.keys);
        if (const TickRange span = spanOf(moved.keys); !moved.keys.empty() && span.start == span.end)
            workspace().rigEditing().setPlayhead(span.start);
        if (!moved.notice.isEmpty())
            workspace().notices().show(moved.notice);
    });
}

void DopeSheet::pressName(const Row& row, const QMouseEvent& event) {
    const TrackOwner owner = row.owner;
    if (event.position().x() < 22 && owner != TrackOwner() && expanded_.erase(owner) == 0)
        expanded_.insert(owner);
    if (event.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier))
        toggleOwner(workspace(), owner);
    else
        selectOwner(workspace(), owner);
    // The owner may have been selected already, and then no signal lists the rows again.
    listRows();
    update();
}

void DopeSheet::press(const QMouseEvent& event) {
    const QPointF at = event.position();
    const std::optional<std::size_t> row = rowAt(at.y());
    const TrackOwner owner = row ? rows_[*row].owner : TrackOwner();
    const bool adds = event.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    KeySet selected = workspace().rigEditing().selectedKeys();
    RigOperations operations(workspace());
    const std::vector<QPointF> handles = scaleHandles();
    for (std::size_t side = 0; side < handles.size(); ++side)
        if (row == 0 && std::abs(at.x() - handles[side].x()) <= 4)
            return dragScaleHandle(side == 0, at.x());
    if (at.x() < namesWidth) {
        if (row)
            pressName(rows_[*row], event);
        return;
    }
    const KeySet hit = keysAt(at);
    if (hit.empty()) {
        selected = adds ? selected : KeySet();
        operations.selectKeys(selected);
        box_ = QRectF(at, at);
        startDrag({}, [this, at, selected](QPointF now) {
            box_ = QRectF(at, now).normalized();
            KeySet keys = keysWithin(*box_);
            keys.insert(selected.begin(), selected.end());
            RigOperations(workspace()).selectKeys(keys);
        });
        return;
    }
    const bool wasSelected = std::ranges::all_of(hit, [&](const KeyRef& key) { return selected.contains(key); });
    selected = adds || wasSelected ? selected : KeySet();
    for (const KeyRef& key : hit)
        if (!selected.insert(key).second && adds && wasSelected)
            selected.erase(key);
    operations.selectKeys(selected);
    if (!isSelected(workspace(), owner))
        selectOwner(workspace(), owner);
    workspace().rigEditing().setPlayhead(hit.begin()->tick);
    dragKeys(hit.begin()->tick, at.x());
}

void DopeSheet::finishDrag() {
    if (const std::optional<QRectF> box = std::exchange(box_, {}); box && !hasMoved() && workspace().tabs().clip())
        workspace().rigEditing().setPlayhead(roundedTickAt(box->left()));
}

/// The key gets the values that the row's tracks have at that tick. If the row only switches something on and off,
/// the key switches it, because a key with the same value would do nothing.
void DopeSheet::addKeyInRow(const Row& row, double tick) {
    std::set<Channel> channels;
    for (const Track* track : row.tracks)
        channels.insert(track->channel());
    if (const std::vector<AnimatedProperty> usual = keyablePropertiesOf(*workspace().tabs().rig(), row.owner);
        channels.empty() && !usual.empty())
        channels.insert({row.owner, usual.front()});
    const Row::Kind kind = row.kind;
    const bool isEvents = row.owner == TrackOwner();
    workspace().rigEditing().setPlayhead(tick);
    if (kind == Row::Kind::All)
        RigOperations(workspace()).keyPose();
    else if (isEvents)
        RigOperations(workspace()).addEvent(tick);
    else if (channels.size() == 1 && isSwitch(channels.begin()->property))
        ClipOperations(workspace()).addSwitchKey(*channels.begin(), tick);
    else
        ClipOperations(workspace()).addKeys(channels, tick);
}

/// A double click on a row's name selects its keys, and one on an empty position adds a key.
void DopeSheet::mouseDoubleClickEvent(QMouseEvent* event) {
    const QPointF at = event->position();
    const std::optional<std::size_t> index = rowAt(at.y());
    if (!index || event->button() != Qt::LeftButton || at.x() < 22 ||
        (at.x() >= namesWidth && !keysAt(at).empty()))
        mousePressEvent(event);
    else if (at.x() < namesWidth)
        RigOperations(workspace()).selectKeys(keysWithin({-1e6, centreOfRow(*index), 2e6, 0}));
    else
        addKeyInRow(rows_[*index], roundedTickAt(at.x()));
}

void DopeSheet::fillMenu(QMenu& menu, QPointF at) {
    const std::optional<std::size_t> row = at.y() < 0 ? std::nullopt : rowAt(at.y());
    const TrackOwner owner = row ? rows_[*row].owner : at.y() < 0 ? revealed_ : TrackOwner();
    double tick = at.x() < namesWidth || at.y() < 0 ? workspace().rigEditing().playhead() : roundedTickAt(at.x());
    if (row) {
        const KeySet hit = at.x() < namesWidth ? keysWithin({-1e6, centreOfRow(*row), 2e6, 0}) : keysAt(at);
        const KeySet selected = workspace().rigEditing().selectedKeys();
        if (at.x() < namesWidth || !std::ranges::includes(selected, hit))
            RigOperations(workspace()).selectKeys(hit);
        if (at.x() >= namesWidth && !hit.empty())
            tick = std::min(hit.begin()->tick, workspace().tabs().clip()->length);
    }
    if (!isSelected(workspace(), owner))
        selectOwner(workspace(), owner);
    if (!keyablePropertiesOf(*workspace().tabs().rig(), owner).empty())
        addPropertyCommands(*menu.addMenu(icon("key"), tr("Key Property Here")), workspace(), owner, tick);
    addKeyCommands(menu, workspace(), tick);
}

void DopeSheet::paintName(QPainter& painter, std::size_t index) const {
    const Row& row = rows_[index];
    const double centre = centreOfRow(index);
    const QRect rect(0, static_cast<int>(centre) - rowHeight / 2, width(), rowHeight);
    if (isSelected(workspace(), row.owner))
        painter.fillRect(rect, withAlpha(theme().accent, row.kind == Row::Kind::Owner ? 45 : 20));
    else if (index % 2 == 0)
        painter.fillRect(rect, withAlpha(theme().text, index == 0 ? 20 : 10));
    if (row.kind == Row::Kind::Owner && row.owner != TrackOwner() && !row.tracks.empty()) {
        painter.setPen(QPen(theme().mutedText, 1.4));
        const QPolygonF arrow = expanded_.contains(row.owner) ? QPolygonF{{-4, -2}, {0, 2}, {4, -2}}
                                                              : QPolygonF{{-2, -4}, {2, 0}, {-2, 4}};
        painter.drawPolyline(arrow.translated(13, centre));
    }
    if (row.kind == Row::Kind::Owner)
        icon(iconOfOwner(row.owner)).paint(&painter, QRect(23, rect.top() + 2, 14, 14));
    const int indent = row.kind == Row::Kind::All ? 10 : row.kind == Row::Kind::Owner ? 42 : 52;
    painter.setPen(row.kind == Row::Kind::Property ? theme().mutedText : theme().text);
    painter.drawText(rect.adjusted(indent, 0, 0, 0), Qt::AlignVCenter | Qt::TextSingleLine,
                     fontMetrics().elidedText(row.name, Qt::ElideMiddle, namesWidth - indent));
}

void DopeSheet::paintSwitch(QPainter& painter, const Track& track, double centre) const {
    for (std::size_t index = 0; index < track.keys.size(); ++index) {
        const double from = std::max<double>(namesWidth + 4, xOf(index == 0 ? 0 : track.keys[index].tick));
        const double to = xOf(index + 1 < track.keys.size() ? track.keys[index + 1].tick : listed_.length);
        if (std::get<bool>(track.keys[index].value) && to > from)
            painter.fillRect(QRectF(from, centre - 4, to - from, 8), withAlpha(switchKeyColor, 110));
    }
}

void DopeSheet::paintKeys(QPainter& painter, std::size_t index, const KeySet& selected) const {
    struct Mark {
        const Track* track = nullptr;
        const Key* key = nullptr;
        bool isSelected = false;
    };
    const Row& row = rows_[index];
    std::map<double, Mark> marks;
    for (const Track* track : row.tracks) {
        if (row.kind != Row::Kind::All && isSwitch(track->property))
            paintSwitch(painter, *track, centreOfRow(index));
        const Channel channel = track->channel();
        for (const Key& key : track->keys) {
            Mark& mark = marks.try_emplace(key.tick, Mark{track, &key}).first->second;
            mark.isSelected = mark.isSelected || selected.contains({channel, key.tick});
        }
    }
    const bool showsValues = row.kind != Row::Kind::All && row.tracks.size() == 1;
    for (const auto& [tick, mark] : marks) {
        const QPointF at(xOf(tick), centreOfRow(index));
        if (at.x() < namesWidth + 4 || at.x() > width() + 8)
            continue;
        const KeyValue& value = mark.key->value;
        const bool isEvent = mark.track->property == AnimatedProperty::Event;
        QColor color = theme().warning;
        if (showsValues && isEvent)
            color = eventKeyColor;
        else if (const bool* isOn = std::get_if<bool>(&value); showsValues && isOn)
            color = *isOn ? QColor(switchKeyColor) : theme().mutedText;
        paintKey(painter, at, isEvent || isEased(mark.track->property) ? mark.key->easing : Easing::Step,
                 tick > listed_.length ? theme().danger : color, mark.isSelected);
        const auto next = marks.upper_bound(tick);
        const int room = static_cast<int>((next == marks.end() ? width() : xOf(next->first)) - at.x()) - 16;
        painter.setPen(theme().mutedText);
        if (showsValues)
            painter.drawText(QRectF(at.x() + 9, at.y() - rowHeight / 2.0, room, rowHeight),
                             Qt::AlignVCenter | Qt::TextSingleLine,
                             fontMetrics().elidedText(keyCaption(value), Qt::ElideRight, room));
    }
}

void DopeSheet::paintClip(QPainter& painter) {
    paintGrid(painter);
    const KeySet selected = workspace().rigEditing().selectedKeys();
    const QRect top(0, scrolled(), width(), rowHeight);
    const int bottom = scrolled() + (parentWidget() ? parentWidget()->height() : height());
    painter.setClipRect(QRect(0, top.bottom() + 1, width(), height()));
    for (auto row = static_cast<std::size_t>(top.bottom() / rowHeight);
         row < rows_.size() && centreOfRow(row) < bottom + rowHeight; ++row) {
        paintName(painter, row);
        paintKeys(painter, row, selected);
    }
    painter.setClipping(false);
    if (rows_.empty())
        return;
    paintName(painter, 0);
    painter.fillRect(QRect(0, top.bottom(), width(), 1), theme().border);
    const std::vector<QPointF> handles = scaleHandles();
    painter.setClipRect(namesWidth, 0, width(), height());
    if (!handles.empty())
        painter.fillRect(QRectF(handles[0] - QPointF(0, 8), handles[1] + QPointF(0, 8)),
                         withAlpha(theme().accent, 50));
    for (const QPointF& handle : handles)
        painter.fillRect(QRectF(handle - QPointF(2, 8), QSizeF(4, 16)), theme().accent);
    painter.setClipping(false);
    paintKeys(painter, 0, selected);
    if (listed_.tracks.empty()) {
        painter.setPen(theme().mutedText);
        painter.drawText(rect().adjusted(namesWidth, 2 * rowHeight, 0, 0), Qt::AlignCenter,
                         tr("To set a key, click a time here and then drag a joint on the canvas."));
    }
    if (box_ && isDragging()) {
        painter.setPen(theme().accent);
        painter.setBrush(withAlpha(theme().accent, 30));
        painter.drawRect(*box_);
    }
}

} // namespace diorama
