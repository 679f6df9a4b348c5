#include "editor/canvas/attachment_marks.h"

#include "render/qt_types.h"

#include <QCoreApplication>

namespace diorama {

QColor colorOf(AttachmentKind kind) {
    switch (kind) {
    case AttachmentKind::HitBox:
        return {0xff4d5e};
    case AttachmentKind::HurtBox:
        return {0x2fb7f5};
    case AttachmentKind::Point:
        return {0xffc933};
    case AttachmentKind::BoundingBox:
        break;
    }
    return {0x7cc95a};
}

Vec2 arrowTipOf(const PosedAttachment& point, double pixel) {
    return point.frame.origin + withLength(point.frame.xAxis, 34 * pixel);
}

void paintAttachment(Overlay& overlay, const PosedAttachment& posed, bool isHighlighted) {
    const QColor color = withAlpha(colorOf(posed.attachment->kind), posed.isOn || isHighlighted ? 255 : 170);
    const Qt::PenStyle style = posed.isOn ? Qt::SolidLine : Qt::DashLine;
    // A dark edge keeps the mark visible on art of its own colour.
    const QColor edge(20, 22, 28, posed.isOn ? 150 : 0);
    if (isPoint(*posed.attachment)) {
        const Vec2 tip = arrowTipOf(posed, 1 / overlay.view().scale);
        const double radius = isHighlighted ? 5.5 : 4.5;
        overlay.line(posed.frame.origin, (posed.frame.origin + tip * 3) / 4, edge, 4);
        overlay.arrow(posed.frame.origin, tip, color, style);
        overlay.dot(posed.frame.origin, radius + 1.5, edge);
        overlay.dot(posed.frame.origin, radius, color);
        if (!posed.isOn)
            overlay.dot(posed.frame.origin, radius - 1.5, theme().canvas);
        return;
    }
    const double width = isHighlighted ? 2.5 : 1.5;
    if (posed.isOn)
        overlay.polygon(posed.outline, edge, withAlpha(color, isHitBox(*posed.attachment) ? 90 : 45), width + 2);
    overlay.painter().setPen(QPen(color, width, style, Qt::FlatCap, Qt::MiterJoin));
    overlay.painter().setBrush(Qt::NoBrush);
    overlay.painter().drawPolygon(toPolygon(posed.outline, overlay.view().transform()));
}

QString captionOf(const PosedAttachment& posed) {
    const QString name = toQt(posed.attachment->id);
    return posed.isOn ? name : QCoreApplication::translate("AttachmentMarks", "%1 (off)").arg(name);
}

} // namespace diorama
