#include "editor/rig/rig_stage.h"

#include "editor/rig/skeleton.h"
#include "model/geometry/outline.h"
#include "render/figures.h"
#include "render/qt_types.h"

namespace diorama {

/// The grid shows the first level's tiles, so that a rig is drawn to scale.
Vec2 RigStage::tileSize() const {
    const Level* level = defaultLevel(workspace_.project());
    return toVec2(level ? level->tileSize : Level().tileSize);
}

Box RigStage::bounds() const {
    const Rig& rig = *workspace_.rig();
    const Box drawn = boundsOf(rigShapes(rig, poseRig(rig, nullptr, 0)));
    const Box room = drawn.including(scaled({-3, -4}, tileSize())).including(scaled({3, 0.5}, tileSize()));
    return room.grown(0.12 * room.size().y);
}

void RigStage::paint(Overlay& overlay) {
    const Box visible = overlay.view().visible();
    overlay.painter().fillRect(toQt(Box{{}, overlay.view().size}),
                               theme().kind == Theme::Kind::Dark ? theme().hover : theme().canvas);
    if (gridShown_)
        overlay.grid(visible, tileSize(), withAlpha(theme().text, 18));
    overlay.line({visible.min.x, 0}, {visible.max.x, 0}, withAlpha(theme().text, 80));
    overlay.line({0, visible.min.y}, {0, visible.max.y}, withAlpha(theme().text, 80));

    const Skeleton skeleton(workspace_);
    const Rig& rig = skeleton.rig();
    if (!rig.parts.empty())
        overlay.inWorld(
            1, [&](QPainter& painter) { drawRig(painter, workspace_.renderer().images(), rig, skeleton.pose()); });
    if (const Part* part =
            workspace_.selected<PartPlace>() ? rig.parts.find(workspace_.selected<PartPlace>()->id) : nullptr)
        overlay.shape(partShape(rig, skeleton.pose(), *part), theme().accent, Qt::transparent, 2);
    skeleton.paint(overlay, workspace_.selected<BonePlace>() ? workspace_.selected<BonePlace>()->id : BoneId());

    if (const Clip* clip = workspace_.clip())
        overlay.banner(tr("Animating “%1”: posing sets a key at tick %2")
                           .arg(toQt(clip->id))
                           .arg(std::round(workspace_.playhead())),
                       theme().warning);
    else if (rig.bones.empty())
        overlay.banner(tr("Drag out the first bone from the cross, where the rig will stand"), theme().accent);
    else
        overlay.banner(tr("Rest pose"), theme().panel);
}

QString RigStage::describe(Vec2 point) const {
    return tr("%1, %2 px").arg(std::lround(point.x)).arg(std::lround(point.y));
}

} // namespace diorama
