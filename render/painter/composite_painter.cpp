#include "render/painter/composite_painter.h"

#include "model/core/overloaded.h"
#include "render/painter/image_painter.h"
#include "render/painter/shape_painter.h"
#include "render/qt_types.h"

#include <QPainter>
#include <QPainterPath>

namespace diorama {

namespace {

QPainter::CompositionMode compositionModeOf(BlendMode blend) {
    switch (blend) {
    case BlendMode::Normal:
        break;
    case BlendMode::Add:
        return QPainter::CompositionMode_Plus;
    case BlendMode::Multiply:
        return QPainter::CompositionMode_Multiply;
    case BlendMode::Screen:
        return QPainter::CompositionMode_Screen;
    }
    return QPainter::CompositionMode_SourceOver;
}

QPainterPath pathOfPieces(const ConvexPieces& pieces) {
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    for (const std::vector<Vec2>& piece : pieces) {
        path.addPolygon(toPolygon(piece));
        path.closeSubpath();
    }
    return path;
}

} // namespace

void paintComposite(QPainter& painter, ImageStore& images, const CompositeGraphic& graphic) {
    // Qt applies the painter's opacity after it has limited a sum of colours to white, and a graphics card applies
    // it before. In the graphic's own colours, it gives the same result in both.
    if (const double opacity = painter.opacity(); opacity < 1 && graphic.blend == BlendMode::Add) {
        Graphic faded = graphic;
        fade(faded, opacity);
        painter.setOpacity(1);
        paintComposite(painter, images, std::get<CompositeGraphic>(faded));
        painter.setOpacity(opacity);
        return;
    }
    painter.save();
    painter.setCompositionMode(compositionModeOf(graphic.blend));
    if (graphic.mask)
        painter.setClipPath(pathOfPieces(*graphic.mask),
                            painter.hasClipping() ? Qt::IntersectClip : Qt::ReplaceClip);
    std::visit(Overloaded{[&](const ImageGraphic& image) { paintImage(painter, images, image); },
                          [&](const ShapeGraphic& shape) { paintShape(painter, shape); }},
               graphic.content);
    painter.restore();
}

} // namespace diorama
