#pragma once

#include "editor/widgets/theme.h"
#include "model/geometry/shape_index.h"
#include "render/view.h"

#include <QPainter>

#include <functional>

namespace diorama {

/// Draws the editor's marks over the picture. Positions are in the world; widths and handles keep their size on
/// screen.
class Overlay {
public:
    enum class Handle { Round, Square, Small };

    Overlay(QPainter& painter, const View& view);

    QPainter& painter() { return painter_; }
    const View& view() const { return view_; }

    void line(Vec2 from, Vec2 to, const QColor& color, double width = 1, Qt::PenStyle style = Qt::SolidLine);
    void polygon(std::span<const Vec2> points, const QColor& stroke, const QColor& fill = Qt::transparent,
                 double width = 1.5);
    void shape(const ConvexShape& shape, const QColor& stroke, const QColor& fill = Qt::transparent,
               double width = 1.5);
    void arrow(Vec2 from, Vec2 to, const QColor& color, Qt::PenStyle style);

    void path(std::span<const Vec2> points, const QColor& color, double width);
    void frames(std::span<const Box> boxes, const QColor& color);
    void dot(Vec2 at, double screenRadius, const QColor& color);
    void cross(Vec2 at, double screenRadius, const QColor& color, double width);
    void handle(Vec2 at, Handle kind, bool lit);

    /// Lines every `step` across the part of `area` that is visible; none when they would crowd.
    void grid(const Box& area, Vec2 step, const QColor& color);

    /// A tag just above a point.
    void tag(Vec2 at, const QString& text, const QColor& background);

    /// A note at the top of the canvas that says what mode it is in. Each goes below the last.
    void banner(const QString& text, const QColor& background);

    /// Tags and banners wait for this, so that nothing is drawn over them.
    void paintLabels();

    /// Calls `draw(QPainter&)` with the painter set to world coordinates.
    template <class Draw>
    void inWorld(double opacity, Draw draw) {
        painter_.save();
        painter_.setOpacity(opacity);
        painter_.translate(view_.origin.x, view_.origin.y);
        painter_.scale(view_.scale, view_.scale);
        draw(painter_);
        painter_.restore();
    }

private:
    QPointF onScreen(Vec2 world) const;
    void uprightLines(std::span<const int> columns, const QRect& within, const QColor& color);
    void pill(QPointF bottomCentre, const QString& text, const QColor& background, QSizeF padding);

    QPainter& painter_;
    View view_;
    int banners_ = 0;
    std::vector<std::function<void()>> labels_;
};

} // namespace diorama
