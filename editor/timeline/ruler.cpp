#include "editor/timeline/ruler.h"

#include "editor/document/rig_operations.h"
#include "editor/timeline/key_menu.h"
#include "editor/timeline/timeline_options.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/theme.h"
#include "render/qt_types.h"

#include <QBoxLayout>
#include <QMouseEvent>
#include <QPainter>

namespace diorama {

Ruler::Ruler(Workspace& workspace, TimeWindow& window) : TimeView(workspace, window, tr("Ruler")), shown_(window) {
    setFixedHeight(loopY + 6);
    setToolTip(tr("Drag to scrub · drag the ends of the bar to set the loop · Ctrl+wheel zooms"));
    auto* corner = new QHBoxLayout(this);
    corner->setContentsMargins(4, 0, 0, 0);
    corner->setSpacing(0);
    corner->addWidget(makeFrameRateButton(workspace));
    corner->addWidget(makeSpeedButton(workspace));
    corner->addStretch();
}

void Ruler::moveLoopSide(Clip& clip, LoopSide side, double tick) {
    const TickRange loop = loopRange(clip);
    if (side == LoopSide::Start)
        clip.loopStart = std::max(0.0, std::min(tick, loop.end - 1));
    else if (const double end = std::max(tick, loop.start + 1); end < clip.length)
        clip.loopEnd = end;
    else
        clip.loopEnd.reset();
}

void Ruler::fillMenu(QMenu& menu, QPointF at) {
    for (const LoopSide side : {LoopSide::Start, LoopSide::End})
        addCommand(menu, "loop", side == LoopSide::Start ? tr("Start Loop Here") : tr("End Loop Here"), {},
                   [this, side, tick = roundedTickAt(at.x())] {
                       workspace().document().apply(tr("Change loop"),
                                                    RigOperations(workspace()).editOfClip([&](Clip& clip) {
                                                        clip.loop = true;
                                                        moveLoopSide(clip, side, tick);
                                                    }));
                   });
    addRetimeCommand(menu, workspace());
    menu.addSeparator();
    addFrameRateChoices(*menu.addMenu(tr("Frame Rate")), workspace());
    addSpeedChoices(*menu.addMenu(tr("Preview Speed")), workspace());
}

void Ruler::resizeEvent(QResizeEvent* /*event*/) {
    shown_.width = width();
}

void Ruler::press(const QMouseEvent& event) {
    const Clip& clip = *workspace().tabs().clip();
    const TickRange loop = loopRange(clip);
    const QPointF at = event.position();
    const auto isOn = [&](double tick) {
        return clip.loop && at.y() >= loopY - 6 && std::abs(at.x() - xOf(tick)) <= 7;
    };
    if (isOn(loop.start) || isOn(loop.end)) {
        startDrag(tr("Change loop"), [this, side = isOn(loop.end) ? LoopSide::End : LoopSide::Start](QPointF now) {
            updateClip([&, tick = roundedTickAt(now.x())](Clip& edited) { moveLoopSide(edited, side, tick); });
        });
    } else if (at.x() >= namesWidth) {
        startScrubbing(at.x());
    }
}

void Ruler::paintClip(QPainter& painter) {
    constexpr int numbersHeight = 20;
    painter.setPen(theme().mutedText);
    painter.drawText(QRect(0, 0, namesWidth - 4, height()), Qt::AlignVCenter | Qt::AlignRight,
                     tr("%1 s").arg(workspace().rigEditing().playhead() / ticksPerSecond, 0, 'f', 2));
    painter.setClipRect(namesWidth, 0, width(), height());
    for (const double tick : labelledTicks())
        if (std::abs(xOf(tick) - xOf(workspace().rigEditing().playhead())) > 24)
            painter.drawText(QRectF(xOf(tick) - 30, 0, 60, numbersHeight), Qt::AlignCenter,
                             QString::number(frameRate().frameAt(tick), 'f', 0));
    painter.setPen(Qt::NoPen);
    if (workspace().tabs().clip()->loop) {
        const TickRange loop = loopRange(*workspace().tabs().clip());
        painter.fillRect(QRectF(xOf(loop.start), loopY - 1.5, xOf(loop.end) - xOf(loop.start), 3),
                         withAlpha(theme().mutedText, 130));
        painter.setBrush(theme().mutedText);
        for (const double end : {loop.start, loop.end})
            painter.drawRoundedRect(QRectF(xOf(end) - 3, loopY - 4.5, 7, 9), 2, 2);
    }
    const QString tick =
        QString::number(roundedTo(frameRate().frameAt(workspace().rigEditing().keyTick()), 2), 'g', 12);
    const int half = fontMetrics().horizontalAdvance(tick) / 2 + 6;
    const QRectF flag(xOf(workspace().rigEditing().playhead()) - half, 1, 2 * half + 1, numbersHeight - 2);
    painter.setBrush(theme().accent);
    painter.drawRoundedRect(flag, 4, 4);
    painter.fillRect(QRectF(xOf(workspace().rigEditing().playhead()), flag.bottom(), 1, height()), theme().accent);
    painter.setPen(Qt::white);
    painter.drawText(flag, Qt::AlignCenter, tick);
}

} // namespace diorama
