#include "editor/canvas/level_stage.h"

#include "model/geometry/outline.h"
#include "render/qt_types.h"

namespace diorama {

const LevelGuides& LevelStage::guides() {
    if (!guides_ || guidedLevel_ != workspace_.level()->id || guidedProject_ != workspace_.project())
        guides_.emplace(workspace_.project(), *workspace_.level());
    guidedProject_ = workspace_.project();
    guidedLevel_ = workspace_.level()->id;
    return *guides_;
}

void LevelStage::paint(Overlay& overlay) {
    const Level& level = *workspace_.level();
    workspace_.renderer().paintLevel(overlay.painter(), overlay.view(), workspace_.project(), level);
    if (gridShown_)
        overlay.grid(level.bounds(), toVec2(level.tileSize),
                     qGray(level.background.rgb) > 110 ? QColor(0, 0, 0, 26) : QColor(255, 255, 255, 26));
    overlay.shape(ConvexShape::box(level.bounds().grown(0.5 / overlay.view().scale)), theme().mutedText,
                  Qt::transparent, 1);
    guides().paint(overlay);
    paintSelection(overlay);
    if (!banner_.isEmpty())
        overlay.banner(banner_, theme().accent);
}

void LevelStage::paintSelection(Overlay& overlay) const {
    for (const ObjectId& id : workspace_.selectedObjects())
        if (const Object* object = workspace_.level()->findObject(id))
            paintObjectOutline(overlay, workspace_.project(), *object, theme().accent);
}

QString LevelStage::describe(Vec2 point) const {
    const Level* level = workspace_.level();
    const Vec2i cell = level ? cellAt(point, level->tileSize) : Vec2i{};
    return level && level->cells().contains(cell) ? tr("tile %1, %2").arg(cell.x).arg(cell.y) : QString();
}

void paintObjectOutline(Overlay& overlay, const Project& project, const Object& object, const QColor& color) {
    const double gap = 3 / overlay.view().scale;
    const std::vector<ConvexShape> shapes = objectShapes(project, object);
    if (const Area* area = object.as<Area>()) {
        // A fault's red outline stays in sight.
        if (findFault(area->points))
            return;
        for (const ConvexShape& edge : shapes)
            if (edge.points.size() == 2)
                overlay.shape(edge, color, Qt::transparent, 2);
    } else if (object.as<Agent>()) {
        overlay.shape({shapes[0].points, shapes[0].radius + gap}, color, Qt::transparent, 2);
    } else {
        overlay.shape(ConvexShape::box(boundsOf(shapes).grown(gap)), color, Qt::transparent, 2);
    }
}

} // namespace diorama
