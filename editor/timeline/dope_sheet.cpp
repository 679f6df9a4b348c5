#include "editor/timeline/dope_sheet.h"

#include "editor/document/rig_operations.h"
#include "editor/timeline/track_owner.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QTimer>

namespace diorama {

namespace {

constexpr int sheetRowHeight = 20;
constexpr double keyHitRadius = 7;

double centreOfRow(std::size_t row) {
    return (static_cast<double>(row) + 0.5) * sheetRowHeight;
}

TickRange spanOf(const KeySet& keys) {
    return keys.empty() ? TickRange()
                        : TickRange{std::ranges::min(keys, {}, &KeyRef::tick).tick,
                                    std::ranges::max(keys, {}, &KeyRef::tick).tick};
}

} // namespace

DopeSheet::DopeSheet(Workspace& workspace, TimeWindow& window) : TimeView(workspace, window, tr("Keys")) {
    connect(&workspace.document(), &Document::projectChanged, this, &DopeSheet::listRows);
    connect(&workspace.tabs(), &Tabs::clipChanged, this, &DopeSheet::listRows);
    connect(&workspace.selection(), &Selection::placeChanged, this, &DopeSheet::listRows);
}

void DopeSheet::listRows() {
    rows_.clear();
    const Clip* clip = workspace().tabs().clip();
    if (!clip)
        return;
    std::map<TrackOwner, std::vector<Track>> tracks;
    for (const Track& track : clip->tracks)
        tracks[track.channel().owner].push_back(track);
    rows_.push_back({Row::Kind::All, tr("All keys"), {}, {clip->tracks.begin(), clip->tracks.end()}});
    const auto add = [&](const TrackOwner& owner) {
        std::vector<Track> own = std::move(tracks[owner]);
        tracks.erase(owner);
        if (own.empty() && (owner != selectedOwner(workspace()) || owner == TrackOwner()))
            return;
        std::ranges::sort(own, {}, &Track::property);
        rows_.push_back({Row::Kind::Owner, owner == TrackOwner() ? tr("Events") : nameOf(owner), owner, own});
        for (std::size_t index = 0; expanded_.contains(owner) && index < own.size(); ++index)
            rows_.push_back(
                {Row::Kind::Property, translated(choiceOf(own[index].property).label), owner, {own[index]}});
    };
    const auto addEach = [&](const auto& list) {
        for (const auto& record : list)
            add(record.id);
    };
    add({});
    addEach(workspace().tabs().rig()->bones);
    addEach(workspace().tabs().rig()->constraints);
    addEach(workspace().tabs().rig()->parts);
    // Tracks whose bone, constraint or part is missing are listed too, so that the user can delete them.
    while (!tracks.empty())
        add(TrackOwner(tracks.begin()->first));
    setMinimumHeight(static_cast<int>(rows_.size()) * sheetRowHeight);
    if (const TrackOwner owner = selectedOwner(workspace());
        std::exchange(revealed_, owner) != owner && owner != TrackOwner())
        // The scroll is delayed until the sheet has its new height.
        QTimer::singleShot(0, this, [this, owner] {
            const auto row =
                static_cast<std::size_t>(std::ranges::find(rows_, owner, &Row::owner) - rows_.begin());
            if (row < rows_.size() && !isDragging())
                emit scrollRequested(static_cast<int>(centreOfRow(row)));
        });
}

QPoint DopeSheet::pointAt(const QString& row, double tick) const {
    return QPointF(xOf(tick), centreOfRow(static_cast<std::size_t>(std::ranges::find(rows_, row, &Row::name) -
                                                                   rows_.begin())))
        .toPoint();
}

std::optional<std::size_t> DopeSheet::rowAt(double y) const {
    const auto row = static_cast<std::size_t>(std::max(0.0, y) / sheetRowHeight);
    return row < rows_.size() ? std::optional(row) : std::nullopt;
}

KeySet DopeSheet::keysWithin(const QRectF& box) const {
    KeySet keys;
    for (std::size_t row = 0; row < rows_.size(); ++row)
        for (const Track& track : rows_[row].tracks)
            for (const Key& key : track.keys)
                if (box.adjusted(-1, -keyHitRadius, 1, keyHitRadius).contains(xOf(key.tick), centreOfRow(row)))
                    keys.insert({track.channel(), key.tick});
    return keys;
}

KeySet DopeSheet::keysAt(QPointF point) const {
    const std::optional<std::size_t> row = rowAt(point.y());
    KeySet keys = row ? keysWithin({point.x() - keyHitRadius, centreOfRow(*row), 2 * keyHitRadius, 0}) : KeySet();
    if (keys.empty())
        return keys;
    const double nearest =
        std::ranges::min(keys, {}, [&](const KeyRef& key) { return std::abs(xOf(key.tick) - point.x()); }).tick;
    std::erase_if(keys, [&](const KeyRef& key) { return key.tick != nearest; });
    return keys;
}

std::vector<QPointF> DopeSheet::scaleHandles() const {
    const TickRange span = spanOf(workspace().rigEditing().selectedKeys());
    if (span.start == span.end)
        return {};
    return {{xOf(span.start) - 12, centreOfRow(0)}, {xOf(span.end) + 12, centreOfRow(0)}};
}

void DopeSheet::dragKeys(const QString& label, double startX,
                         const std::function<double(double, double)>& newTick) {
    // Dragging keys past the end lengthens the clip and changes the time scale, so the drag uses the scale from
    // when it started.
    startDrag(label, [=, this, keys = workspace().rigEditing().selectedKeys(),
                      ticksPerPixel = tickAt(1) - tickAt(0)](QPointF now) {
        const double delta = std::round((now.x() - startX) * ticksPerPixel);
        KeySet moved;
        updateClip([&](Clip& clip) {
            moved = retimeKeys(clip, keys, [&](double tick) { return newTick(tick, delta); });
        });
        RigOperations(workspace()).selectKeys(moved);
        if (const TickRange span = spanOf(moved); !moved.empty() && span.start == span.end)
            workspace().rigEditing().setPlayhead(span.start);
    });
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
        if (row == 0 && std::abs(at.x() - handles[side].x()) <= 4) {
            const TickRange span = spanOf(selected);
            const double fixed = side == 0 ? span.end : span.start;
            const double grabbed = side == 0 ? span.start : span.end;
            dragKeys(tr("Scale keys"), at.x(), [=](double tick, double delta) {
                return std::round(fixed +
                                  (tick - fixed) * (std::max(0.0, grabbed + delta) - fixed) / (grabbed - fixed));
            });
            return;
        }
    if (at.x() < namesWidth) {
        if (at.x() < 22 && owner != TrackOwner() && expanded_.erase(owner) == 0)
            expanded_.insert(owner);
        selectOwner(workspace(), owner);
        // The owner may have been selected already, and then no signal lists the rows again.
        listRows();
        update();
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
    selectOwner(workspace(), owner);
    workspace().rigEditing().setPlayhead(hit.begin()->tick);
    dragKeys(tr("Move keys"), at.x(), [first = spanOf(selected).start](double tick, double delta) {
        return tick + std::max(delta, -first);
    });
}

void DopeSheet::finishDrag() {
    if (const std::optional<QRectF> box = std::exchange(box_, {}); box && !hasMoved() && workspace().tabs().clip())
        workspace().rigEditing().setPlayhead(roundedTickAt(box->left()));
}

/// Adds a key where the user double-clicks an empty position in a row. The key gets the values that the row's
/// tracks have at that tick.
void DopeSheet::mouseDoubleClickEvent(QMouseEvent* event) {
    const std::optional<std::size_t> index = rowAt(event->position().y());
    if (!index || event->position().x() < namesWidth || !keysAt(event->position()).empty()) {
        mousePressEvent(event);
        return;
    }
    const Row row = rows_[*index];
    const double tick = roundedTickAt(event->position().x());
    RigOperations operations(workspace());
    workspace().rigEditing().setPlayhead(tick);
    if (row.kind == Row::Kind::All)
        operations.keyPose();
    else if (row.owner == TrackOwner())
        operations.addEvent(tick);
    else
        workspace().document().apply(tr("Add key"), operations.editOfClip([&](Clip& clip) {
            for (const Track& track : row.tracks)
                setKey(Armature(*workspace().tabs().rig()), clip, {track.channel(), tick},
                       sampleValue(track, tick));
        }));
}

void DopeSheet::paintRow(QPainter& painter, std::size_t index, const KeySet& selected) const {
    const Row& row = rows_[index];
    const QRect rect(0, static_cast<int>(index) * sheetRowHeight, width(), sheetRowHeight);
    const bool isEvents = row.kind == Row::Kind::Owner && row.owner == TrackOwner();
    if (row.owner != TrackOwner() && row.owner == selectedOwner(workspace()))
        painter.fillRect(rect, withAlpha(theme().accent, row.kind == Row::Kind::Owner ? 45 : 20));
    else if (index % 2 == 0)
        painter.fillRect(rect, withAlpha(theme().text, 10));
    if (row.kind == Row::Kind::Owner && !isEvents && !row.tracks.empty()) {
        painter.setPen(QPen(theme().mutedText, 1.4));
        const QPolygonF arrow = expanded_.contains(row.owner) ? QPolygonF{{-4, -2}, {0, 2}, {4, -2}}
                                                              : QPolygonF{{-2, -4}, {2, 0}, {-2, 4}};
        painter.drawPolyline(arrow.translated(13, centreOfRow(index)));
    }
    const int indent = row.kind == Row::Kind::All ? 10 : row.kind == Row::Kind::Owner ? 24 : 36;
    painter.setPen(row.kind == Row::Kind::Property ? theme().mutedText : theme().text);
    painter.drawText(rect.adjusted(indent, 0, 0, 0), Qt::AlignVCenter | Qt::TextSingleLine,
                     fontMetrics().elidedText(row.name, Qt::ElideMiddle, namesWidth - indent));
    std::map<double, std::pair<const Key*, bool>> shown;
    for (const Track& track : row.tracks)
        for (const Key& key : track.keys)
            shown.try_emplace(key.tick, &key, false).first->second.second |=
                selected.contains({track.channel(), key.tick});
    for (const auto& [tick, entry] : shown) {
        const QPointF at(xOf(tick), centreOfRow(index));
        if (at.x() < namesWidth + 4)
            continue;
        paintKey(painter, at, entry.first->easing, isEvents ? QColor(0xc58bf2) : theme().warning, entry.second);
        const auto next = shown.upper_bound(tick);
        const int room = static_cast<int>((next == shown.end() ? width() : xOf(next->first)) - at.x()) - 16;
        painter.setPen(theme().mutedText);
        if (const std::string* name = row.kind != Row::Kind::All && row.tracks.size() == 1
                                          ? std::get_if<std::string>(&entry.first->value)
                                          : nullptr)
            painter.drawText(QRectF(at.x() + 9, rect.top(), room, sheetRowHeight),
                             Qt::AlignVCenter | Qt::TextSingleLine,
                             fontMetrics().elidedText(toQt(*name), Qt::ElideRight, room));
    }
}

void DopeSheet::paintClip(QPainter& painter) {
    paintGrid(painter);
    const KeySet selected = workspace().rigEditing().selectedKeys();
    const std::vector<QPointF> handles = scaleHandles();
    if (!handles.empty())
        painter.fillRect(QRectF(handles[0] - QPointF(0, 8), handles[1] + QPointF(0, 8)),
                         withAlpha(theme().accent, 50));
    for (const QPointF& handle : handles)
        painter.fillRect(QRectF(handle - QPointF(2, 8), QSizeF(4, 16)), theme().accent);
    for (std::size_t row = 0; row < rows_.size(); ++row)
        paintRow(painter, row, selected);
    if (workspace().tabs().clip()->tracks.empty()) {
        painter.setPen(theme().mutedText);
        painter.drawText(rect().adjusted(namesWidth, 2 * sheetRowHeight, 0, 0), Qt::AlignCenter,
                         tr("To set a key, click a time here and then drag a joint on the canvas."));
    }
    if (box_ && isDragging()) {
        painter.setPen(theme().accent);
        painter.setBrush(withAlpha(theme().accent, 30));
        painter.drawRect(*box_);
    }
}

} // namespace diorama
