#include "editor/canvas/collision_marks.h"

#include "editor/widgets/theme.h"
#include "model/geometry/slope.h"
#include "render/qt_types.h"

namespace diorama {

void paintCollisionMark(QPainter& painter, const QRectF& cell, Collision collision, Flips flips) {
    if (collision == Collision::None)
        return;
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
