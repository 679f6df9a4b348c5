#include "editor/world/level_picture.h"

#include "render/qt_types.h"

#include <QPainter>

namespace diorama {

QRect rectOnScreen(const View& view, const Box& box) {
    const Box surface{{}, view.size};
    const Box shown = view.toSurface(box);
    return toQt(Box{roundedTo(surface.clamp(shown.min), 0), roundedTo(surface.clamp(shown.max), 0)}).toRect();
}

void paintLevelAt(QPainter& painter, Renderer& renderer, const View& view, const Project& project,
                  const Level& level, const Box& box) {
    painter.save();
    painter.setClipRect(rectOnScreen(view, box));
    renderer.paintLevel(painter, {view.scale, roundedTo(view.toSurface(box.min), 0), view.size}, project, level,
                        {.hidesMarkers = true, .backgroundFillsView = true});
    painter.restore();
}

} // namespace diorama
