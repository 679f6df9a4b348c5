#include "editor/canvas/collision_marks.h"

#include "editor/widgets/theme.h"
#include "model/geometry/slope.h"
#include "render/qt_types.h"

#include <algorithm>

namespace diorama {

namespace {

void paintLadderMark(QPainter& painter, const QRectF& cell) {
    const QColor color(0x2fb67c);
    const QRectF rails = cell.adjusted(cell.width() / 4, 0, -cell.width() / 4, 0);
    painter.fillRect(cell, withAlpha(color, 110));
    painter.setPen(QPen(color.lighter(150), std::max(1.0, cell.width() / 16), Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(rails.topLeft(), rails.bottomLeft());
    painter.drawLine(rails.topRight(), rails.bottomRight());
    for (const double sixths : {1, 3, 5}) {
        const double y = cell.top() + cell.height() * sixths / 6;
        painter.drawLine(QPointF(rails.left(), y), QPointF(rails.right(), y));
    }
}

} // namespace

void paintSolidMark(QPainter& painter, const QRectF& box, bool hasPicture) {
    const double arm = std::min({6.0, box.width() / 4, box.height() / 4});
    if (!hasPicture)
        painter.fillRect(box, QBrush(QColor(255, 255, 255, 150), Qt::BDiagPattern));
    painter.setPen(QPen(QColor(255, 255, 255, 220), 1.5, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    for (const QPointF corner : {box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight()}) {
        const QPointF across(corner.x() < box.center().x() ? arm : -arm, 0);
        const QPointF along(0, corner.y() < box.center().y() ? arm : -arm);
        painter.drawPolyline(QPolygonF(QList<QPointF>{corner + across, corner, corner + along}));
    }
}

void paintCollisionMark(QPainter& painter, const QRectF& cell, Collision collision, Flips flips) {
    if (collision == Collision::None)
        return;
    if (collision == Collision::Ladder)
        return paintLadderMark(painter, cell);
    std::vector<Vec2> outline{{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    if (const std::optional<Slope> slope = Slope::of(collision, flips))
        outline = slope->outline();
    else if (collision == Collision::OneWay)
        outline = {{0, 0}, {1, 0}, {1, 0.3}, {0, 0.3}};
    const QColor color = collision == Collision::OneWay   ? theme().warning
                         : collision == Collision::Hazard ? theme().danger
                                                          : theme().accent;
    const QRectF inner = cell.adjusted(0.5, 0.5, -0.5, -0.5);
    painter.setPen(color.lighter(130));
    painter.setBrush(withAlpha(color, 130));
    painter.drawPolygon(
        toPolygon(outline, Transform::place(fromQt(inner.topLeft()), 0, {inner.width(), inner.height()})));
}

} // namespace diorama
