#include "editor/sprite/frame_strip.h"

#include "editor/acting/attachment_operations.h"
#include "editor/sprite/sprite_art.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/theme.h"
#include "render/qt_types.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace diorama {

namespace {

constexpr int stripMargin = 8;
constexpr int stripGap = 4;
constexpr int stripLineHeight = 18;

} // namespace

FrameStrip::FrameStrip(FrameEditing& editing) : editing_(editing), workspace_(editing.workspace()) {
    setAccessibleName(tr("Frame strip"));
    setAccessibleDescription(tr("The arrow keys choose a frame, and with Alt they move it. The keys 1 to 9 switch "
                                "a box on or off."));
    setFrameShape(QFrame::NoFrame);
    setMinimumHeight(84);
    connect(&editing, &FrameEditing::changed, this, &FrameStrip::refresh);
    connect(&workspace_.selection(), &Selection::placeChanged, viewport(), qOverload<>(&QWidget::update));
}

void FrameStrip::layOut() {
    const Rig* sprite = workspace_.tabs().sprite();
    const int rows = sprite ? static_cast<int>(sprite->attachments.size()) : 0;
    namesWidth_ = rows > 0 ? 104 : 0;
    const int others = stripMargin + stripGap + (rows + 1) * stripLineHeight;
    const int side = std::clamp(height() - horizontalScrollBar()->sizeHint().height() - others, 56, 112);
    frameSize_ = {std::max(side, 76), side + stripLineHeight};
    const int length = namesWidth_ + 2 * stripMargin +
                       static_cast<int>(editing_.frames().size()) * (frameSize_.width() + stripGap);
    horizontalScrollBar()->setRange(0, std::max(0, length - viewport()->width()));
    horizontalScrollBar()->setPageStep(viewport()->width());
    horizontalScrollBar()->setSingleStep(frameSize_.width() / 3);
    verticalScrollBar()->setRange(0, std::max(0, side + others - viewport()->height()));
    verticalScrollBar()->setPageStep(viewport()->height());
    viewport()->update();
}

void FrameStrip::refresh() {
    layOut();
    if (std::exchange(revealed_, editing_.current()) == editing_.current() || pressedAt_)
        return;
    const QRect rect = rectOfFrame(revealed_).adjusted(-stripMargin - namesWidth_, 0, stripMargin, 0);
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() +
                                    std::min(rect.left(), std::max(0, rect.right() - viewport()->width())));
}

QRect FrameStrip::rectOfFrame(std::size_t frame) const {
    return {QPoint(namesWidth_ + stripMargin + static_cast<int>(frame) * (frameSize_.width() + stripGap) -
                       horizontalScrollBar()->value(),
                   stripGap - verticalScrollBar()->value()),
            frameSize_};
}

QRect FrameStrip::rectOfSwitch(std::size_t attachment, std::size_t frame) const {
    const QRect above = rectOfFrame(frame);
    return {above.left(), above.bottom() + stripGap + static_cast<int>(attachment) * stripLineHeight,
            above.width(), stripLineHeight - 2};
}

std::optional<std::size_t> FrameStrip::frameUnder(QPoint point) const {
    const int offset = point.x() - rectOfFrame(0).left();
    const auto frame = static_cast<std::size_t>(std::max(0, offset) / (frameSize_.width() + stripGap));
    return point.x() >= namesWidth_ && frame < editing_.frames().size() ? std::optional(frame) : std::nullopt;
}

std::optional<std::size_t> FrameStrip::attachmentUnder(QPoint point) const {
    const int offset = point.y() - rectOfSwitch(0, 0).top();
    const auto row = static_cast<std::size_t>(std::max(0, offset) / stripLineHeight);
    const Rig* sprite = workspace_.tabs().sprite();
    return offset >= 0 && sprite && row < sprite->attachments.size() ? std::optional(row) : std::nullopt;
}

void FrameStrip::paintFrame(QPainter& painter, const ClipFrame& frame, bool isSelected) const {
    const Rig& sprite = *workspace_.tabs().sprite();
    const Clip& clip = *workspace_.tabs().clip();
    const std::size_t index = *frame.former;
    const QRect rect = rectOfFrame(index);
    painter.setPen(index == editing_.current() ? QPen(theme().accent, 2) : QPen(Qt::NoPen));
    painter.setBrush(isSelected ? theme().selection : theme().hover);
    painter.drawRoundedRect(rect, 4, 4);
    paintFrameIn(painter, rect.adjusted(3, 3, -3, -stripLineHeight), workspace_.rendering().renderer().images(),
                 sprite, frame.swap);
    const QRect caption(rect.left() + 5, rect.bottom() - stripLineHeight, rect.width() - 10, stripLineHeight);
    painter.setPen(theme().text);
    painter.drawText(caption, Qt::AlignVCenter, QString::number(index + 1));
    painter.setPen(isSelected ? theme().text : theme().mutedText);
    painter.drawText(caption, Qt::AlignVCenter | Qt::AlignRight,
                     tr("%1 ms").arg(std::lround(frame.ticks * 1000 / ticksPerSecond)));
    if (const std::vector<ClipEvent> events = eventsInFrame(sprite, clip, index); !events.empty()) {
        const QString name =
            painter.fontMetrics().elidedText(toQt(events[0].name), Qt::ElideRight, rect.width() - 14);
        const QRect tag(rect.left() + 3, rect.top() + 3, painter.fontMetrics().horizontalAdvance(name) + 8, 15);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().warning);
        painter.drawRoundedRect(tag, 3, 3);
        painter.setPen(Qt::black);
        painter.drawText(tag, Qt::AlignCenter, name);
    }
    for (std::size_t row = 0; row < sprite.attachments.size(); ++row) {
        const bool isOn = isOnInFrame(clip, frame, sprite.attachments[row]);
        const QColor color = isHitBox(sprite.attachments[row]) ? theme().danger : theme().accent;
        painter.setPen(Qt::NoPen);
        painter.setBrush(isOn ? color : theme().field);
        painter.drawRoundedRect(rectOfSwitch(row, index), 3, 3);
        painter.setPen(isOn ? QColor(Qt::white) : theme().mutedText);
        painter.drawText(rectOfSwitch(row, index), Qt::AlignCenter, isOn ? tr("on") : tr("off"));
    }
}

void FrameStrip::paintNames(QPainter& painter) const {
    const Rig& sprite = *workspace_.tabs().sprite();
    painter.fillRect(0, 0, namesWidth_, viewport()->height(), theme().panel);
    for (std::size_t row = 0; row < sprite.attachments.size(); ++row) {
        const QRect rect(stripMargin, rectOfSwitch(row, 0).top(), namesWidth_ - stripMargin, stripLineHeight - 2);
        painter.setPen(workspace_.selection().inRig<Attachment>() == &sprite.attachments[row] ? theme().accent
                                                                                              : theme().text);
        painter.drawText(
            rect, Qt::AlignVCenter | Qt::AlignRight,
            painter.fontMetrics().elidedText(toQt(sprite.attachments[row].id), Qt::ElideRight, rect.width()));
    }
}

void FrameStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), theme().panel);
    const std::vector<ClipFrame> frames = editing_.frames();
    if (frames.empty()) {
        painter.setPen(theme().mutedText);
        painter.drawText(viewport()->rect().adjusted(12, 4, -12, -4), Qt::AlignCenter | Qt::TextWordWrap,
                         workspace_.tabs().clip()
                             ? tr("This clip has no frames. Double-click a picture in the Frames panel to add it.")
                             : tr("This sprite has no clips. Add one with the + button under the list of clips."));
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    QFont font = painter.font();
    font.setPixelSize(11);
    painter.setFont(font);
    const std::set<std::size_t> selected = editing_.selected();
    for (const ClipFrame& frame : frames)
        if (const QRect rect = rectOfFrame(*frame.former); rect.right() >= 0 && rect.left() < viewport()->width())
            paintFrame(painter, frame, selected.contains(*frame.former));
    if (dropBefore_)
        painter.fillRect(rectOfFrame(*dropBefore_).left() - stripGap, rectOfFrame(0).top(), stripGap,
                         frameSize_.height(), theme().warning);
    paintNames(painter);
}

void FrameStrip::mousePressEvent(QMouseEvent* event) {
    const std::optional<std::size_t> frame = frameUnder(event->pos());
    const std::optional<std::size_t> row = attachmentUnder(event->pos());
    if (row && event->button() == Qt::LeftButton) {
        const AttachmentPlace place{workspace_.tabs().rig()->id, workspace_.tabs().rig()->attachments[*row].id};
        if (frame)
            editing_.toggleAttachment(place.id, *frame);
        else
            AttachmentOperations(workspace_).selectForEditing(place);
    } else if (frame) {
        if (event->button() == Qt::LeftButton && !event->modifiers())
            pressedAt_ = event->pos();
        // A press on a selected frame keeps the selection, so that all of it can be dragged.
        if (event->modifiers() || !editing_.selected().contains(*frame))
            editing_.select(*frame, event->modifiers());
    }
}

void FrameStrip::mouseMoveEvent(QMouseEvent* event) {
    if (!pressedAt_ ||
        (!dropBefore_ && (event->pos() - *pressedAt_).manhattanLength() < QApplication::startDragDistance()))
        return;
    const double place = 1.0 * (event->pos().x() - rectOfFrame(0).left()) / (frameSize_.width() + stripGap);
    dropBefore_ = std::min(static_cast<std::size_t>(std::max(0.0, std::round(place))), editing_.frames().size());
    const int beyond = event->pos().x() - std::clamp(event->pos().x(), 0, viewport()->width());
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + beyond);
    viewport()->update();
}

void FrameStrip::mouseReleaseEvent(QMouseEvent* /*event*/) {
    const std::optional<QPoint> pressedAt = std::exchange(pressedAt_, {});
    if (const std::optional<std::size_t> before = std::exchange(dropBefore_, {}))
        editing_.moveBefore(*before);
    else if (pressedAt && frameUnder(*pressedAt))
        editing_.select(*frameUnder(*pressedAt));
}

void FrameStrip::contextMenuEvent(QContextMenuEvent* event) {
    if (editing_.frames().empty())
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    addCommand(*menu, "duplicate", tr("Duplicate"), {}, [this] { editing_.duplicate(); });
    addCommand(*menu, "copy", tr("Copy"), {}, [this] { editing_.copy(); });
    addCommand(*menu, "paste", tr("Paste"), {}, [this] { editing_.paste(); });
    addCommand(*menu, "flip-x", tr("Reverse"), {}, [this] { editing_.reverse(); });
    addCommand(*menu, "clip", tr("New Clip from These Frames"), {}, [this] { editing_.addClip(); });
    menu->addSeparator();
    addCommand(*menu, "remove", tr("Remove"), {}, [this] { editing_.remove(); });
    menu->popup(event->globalPos());
}

void FrameStrip::keyPressEvent(QKeyEvent* event) {
    const int direction = event->key() == Qt::Key_Right ? 1 : event->key() == Qt::Key_Left ? -1 : 0;
    const Rig* sprite = workspace_.tabs().sprite();
    const auto row = static_cast<std::size_t>(event->key() - Qt::Key_1);
    if (direction != 0 && event->modifiers().testFlag(Qt::AltModifier)) {
        editing_.shift(direction);
    } else if (direction != 0) {
        editing_.step(direction, event->modifiers());
    } else if (event->key() == Qt::Key_Escape && pressedAt_) {
        pressedAt_.reset();
        dropBefore_.reset();
        viewport()->update();
    } else if (event->key() == Qt::Key_D && event->modifiers() == Qt::ControlModifier) {
        editing_.duplicate();
    } else if (event->matches(QKeySequence::SelectAll)) {
        editing_.selectAll();
    } else if (event->key() <= Qt::Key_9 && !editing_.frames().empty() && row < sprite->attachments.size()) {
        editing_.toggleAttachment(AttachmentId(sprite->attachments[row].id), editing_.current());
    } else {
        event->ignore();
    }
}

} // namespace diorama
