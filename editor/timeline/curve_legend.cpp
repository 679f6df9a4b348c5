#include "editor/timeline/curve_legend.h"

#include "editor/document/key_values.h"
#include "editor/timeline/track_owner.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace diorama {

namespace {

constexpr int legendRowHeight = 18;
constexpr int legendSwatchWidth = 26;

} // namespace

CurveLegend::CurveLegend(Workspace& workspace) : workspace_(workspace) {
    setAccessibleName(tr("List of curves"));
    setToolTip(tr("Click a curve to bring it to the front · click its colour to hide it"));
    connect(&workspace.rigEditing(), &RigEditing::playheadMoved, this, qOverload<>(&QWidget::update));
}

void CurveLegend::showCurves(const std::vector<ShownCurve>& curves, const ShownCurve* active) {
    rows_.clear();
    active_ = active;
    for (const ShownCurve& curve : curves) {
        if (rows_.empty() || rows_.back().curve->track.channel().owner != curve.track.channel().owner)
            rows_.push_back({&curve, true});
        rows_.push_back({&curve});
    }
    setMinimumHeight(static_cast<int>(rows_.size()) * legendRowHeight);
    update();
}

std::size_t CurveLegend::rowOf(const Channel& channel) const {
    const auto found = std::ranges::find_if(
        rows_, [&](const Row& row) { return !row.isHeading && row.curve->track.channel() == channel; });
    return static_cast<std::size_t>(found - rows_.begin());
}

QPoint CurveLegend::pointAt(const Channel& channel) const {
    return {width() / 2, static_cast<int>(rowOf(channel)) * legendRowHeight + legendRowHeight / 2};
}

QString CurveLegend::valueText(const Channel& channel) const {
    return valueText(*rows_.at(rowOf(channel)).curve);
}

QString CurveLegend::valueText(const ShownCurve& curve) const {
    return keyValueText(curve.track.property,
                        curve.rest + sampleTrack(curve.track, workspace_.rigEditing().keyTick()));
}

void CurveLegend::mousePressEvent(QMouseEvent* event) {
    const auto index = static_cast<std::size_t>(std::max(0.0, event->position().y()) / legendRowHeight);
    if (index >= rows_.size() || event->button() != Qt::LeftButton)
        return;
    const Channel channel = rows_[index].curve->track.channel();
    if (!rows_[index].isHeading && event->position().x() < legendSwatchWidth)
        emit toggled(channel);
    else
        emit chosen(channel);
}

void CurveLegend::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), theme().panel);
    constexpr int centred = static_cast<int>(Qt::AlignVCenter) | Qt::TextSingleLine;
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        const ShownCurve& curve = *rows_[index].curve;
        const QRect row(0, static_cast<int>(index) * legendRowHeight, width(), legendRowHeight);
        if (!row.intersects(event->rect()))
            continue;
        if (rows_[index].isHeading) {
            painter.setPen(theme().text);
            painter.drawText(
                row.adjusted(10, 0, 0, 0), centred,
                fontMetrics().elidedText(nameOf(curve.track.channel().owner), Qt::ElideMiddle, width() - 14));
            continue;
        }
        if (&curve == active_)
            painter.fillRect(row, withAlpha(theme().accent, 45));
        painter.setPen(QPen(curve.color, 1.5));
        painter.setBrush(curve.isHidden ? QBrush() : QBrush(curve.color));
        painter.drawRoundedRect(QRectF(11, row.top() + 4.5, 9, 9), 2, 2);
        const QString value = valueText(curve);
        const QRect text = row.adjusted(legendSwatchWidth, 0, -4, 0);
        painter.setPen(theme().mutedText);
        painter.drawText(text, centred | Qt::AlignRight, value);
        painter.setPen(curve.isHidden ? theme().mutedText : theme().text);
        painter.drawText(text, centred,
                         fontMetrics().elidedText(translated(choiceOf(curve.track.property).label), Qt::ElideRight,
                                                  text.width() - fontMetrics().horizontalAdvance(value) - 4));
    }
}

} // namespace diorama
