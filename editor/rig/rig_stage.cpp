#include "editor/rig/rig_stage.h"

#include "editor/canvas/attachment_marks.h"
#include "editor/rig/canvas_mesh.h"
#include "editor/rig/joint_tools.h"
#include "editor/widgets/theme.h"
#include "model/geometry/outline.h"
#include "render/painter/graphic_painter.h"
#include "render/qt_types.h"

namespace diorama {

namespace {

/// Draws faint copies of the poses shortly before and after the playhead.
void paintOnionSkin(Overlay& overlay, Workspace& workspace, const CanvasSkeleton& skeleton) {
    const Clip& clip = *workspace.tabs().clip();
    OnionSkin settings = workspace.rigEditing().view().onionSkin;
    // A sprite's keys are its frames, and nothing changes between them.
    settings.showsKeysOnly = settings.showsKeysOnly || skeleton.rig().isSprite;
    for (const OnionPose& onion : onionPoses(clip, workspace.rigEditing().playhead(), settings)) {
        overlay.inWorld(onion.opacity, [&](QPainter& painter) {
            drawRig(painter, workspace.rendering().renderer().images(), skeleton.rig(),
                    poseRig(skeleton.rig(), &clip, onion.tick),
                    {workspace.rigEditing().shownSkin(), Color{onion.isBefore ? 0xff6b6bU : 0x5cd98aU},
                     skeleton.hiddenParts()});
        });
    }
}

/// Draws the path of each bone's tip, with a small dot for each tick and a larger dot for each key.
void paintMotionPath(Overlay& overlay, const Clip& clip, const Armature& armature,
                     const std::vector<std::size_t>& bones) {
    const Armature::BoundClip bound = armature.bind(clip);
    const double step = std::max(1.0, std::ceil(clip.length / 240));
    std::set<double> keyed;
    for (const KeyRef& key : allKeys(clip))
        keyed.insert(key.tick);
    std::vector<Vec2> last(bones.size());
    for (int sample = 0; sample * step <= clip.length; ++sample) {
        const PosedSkeleton posedSkeleton = constrained(armature, armature.localPoseAt(bound, sample * step));
        for (std::size_t index = 0; index < bones.size(); ++index) {
            const Vec2 tip = posedSkeleton.tip(bones[index]);
            overlay.line(sample > 0 ? last[index] : tip, tip, withAlpha(theme().warning, 170), 1.2);
            overlay.dot(tip, keyed.contains(sample * step) ? 3.5 : 1.6, theme().warning);
            last[index] = tip;
        }
    }
}

/// Returns the bones whose motion paths are drawn: the selected bones, or the selected constraint's bone, or
/// otherwise every bone that has no children.
std::vector<std::size_t> motionPathBones(const Workspace& workspace, const CanvasSkeleton& skeleton) {
    const Constraint* constraint = workspace.selection().inRig<Constraint>();
    std::vector<std::size_t> selected;
    for (const BoneId& id : constraint ? std::vector{constraint->bone} : workspace.selection().bones())
        if (const std::optional<std::size_t> bone = skeleton.rig().bones.indexOf(id))
            selected.push_back(*bone);
    if (!selected.empty())
        return selected;
    std::vector<std::size_t> ends = skeleton.armature().hierarchy().parentsFirst;
    std::erase_if(ends,
                  [&](std::size_t bone) { return !skeleton.armature().hierarchy().childrenOf(bone).empty(); });
    return ends;
}

} // namespace

/// Returns the size of the grid's cells. The grid uses the first level's tile size, so that the user can draw a
/// rig to scale.
Vec2 RigStage::tileSize() const {
    const Level* level = defaultLevel(workspace_.project());
    return toVec2(level ? level->tileSize : Level().tileSize);
}

Box RigStage::bounds() const {
    const Rig& rig = *workspace_.tabs().rig();
    const Box drawn = boundsOf(rigShapes(rig, restPose(rig)));
    const Box room = rig.parts.empty()
                         ? drawn.including(scaled({-3, -4}, tileSize())).including(scaled({3, 0.5}, tileSize()))
                         : drawn.grown(4);
    return room.grown(0.12 * room.size().y);
}

void RigStage::paintBackdrop(Overlay& overlay) const {
    const QRectF surface = toQt(Box{{}, overlay.view().size});
    const Box visible = overlay.view().visible();
    overlay.painter().fillRect(surface, theme().kind == Theme::Kind::Dark ? theme().hover : theme().canvas);
    if (!workspace_.tabs().sprite())
        overlay.painter().fillRect(surface, workspace_.tabs().clip() ? withAlpha(theme().warning, 16)
                                                                     : withAlpha(theme().accent, 34));
    if (gridShown_)
        overlay.grid(visible, tileSize(), withAlpha(theme().text, workspace_.tabs().clip() ? 10 : 24));
    overlay.line({visible.min.x, 0}, {visible.max.x, 0}, withAlpha(theme().text, 80));
    overlay.line({0, visible.min.y}, {0, visible.max.y}, withAlpha(theme().text, 80));
}

void RigStage::paintMode(Overlay& overlay) const {
    const Clip* clip = workspace_.tabs().clip();
    const RigView& view = workspace_.rigEditing().view();
    if (!clip) {
        const bool isBlank = workspace_.tabs().rig()->bones.empty() && workspace_.tabs().rig()->parts.empty();
        overlay.banner(
            isBlank ? tr("Setup · drop a folder of body part images here, or drag from the origin to draw a bone")
                    : tr("Setup · you are editing the rest pose"),
            theme().accent);
        return;
    }
    const QColor color = view.unkeyedPose ? theme().danger : theme().warning;
    overlay.painter().setPen(QPen(color, 6));
    overlay.painter().setBrush(Qt::NoBrush);
    overlay.painter().drawRect(toQt(Box{{}, overlay.view().size}));
    overlay.banner(
        (view.playing
             ? (view.showsMixBar ? tr("Previewing a mix with “%1”") : tr("Animate · playing “%1”"))
                   .arg(toQt(clip->id))
             : (view.unkeyedPose ? tr("Animate “%1” · this pose is not keyed yet: press K to key it at %2")
                : view.autoKeys  ? tr("Animate “%1” · posing sets keys at %2")
                                 : tr("Animate “%1” · auto-key is off: press K to set keys at %2"))
                   .arg(toQt(clip->id), workspace_.rigEditing().describe(workspace_.rigEditing().keyTick()))),
        color);
}

void RigStage::paint(Overlay& overlay) {
    paintBackdrop(overlay);
    const CanvasSkeleton skeleton(workspace_);
    const Rig& rig = skeleton.rig();
    const RigView& view = workspace_.rigEditing().view();
    if (workspace_.tabs().clip() && view.showsOnionSkin && !view.playing)
        paintOnionSkin(overlay, workspace_, skeleton);
    if (!rig.parts.empty())
        overlay.inWorld(1, [&](QPainter& painter) {
            drawRig(painter, workspace_.rendering().renderer().images(), rig, skeleton.pose(),
                    {workspace_.rigEditing().shownSkin(), {}, skeleton.hiddenParts()});
        });
    if (workspace_.activeTool().id() != ToolId::Mesh && workspace_.activeTool().id() != ToolId::Weights)
        for (const PartId& part : workspace_.selection().parts())
            if (workspace_.activeTool().id() != ToolId::Deform || !isMeshed(*rig.parts.find(part)))
                overlay.shape(partShape(rig, skeleton.pose(), *rig.parts.find(part)), theme().accent,
                              Qt::transparent, 2);
    if (const Part* part = workspace_.selection().inRig<Part>())
        paintMaskEdge(overlay, skeleton, *part);
    if (skeleton.selectedBone() && !view.playing)
        paintLimits(overlay, skeleton, *skeleton.selectedBone());
    if (workspace_.tabs().clip() && view.showsMotionPath)
        paintMotionPath(overlay, *workspace_.tabs().clip(), skeleton.armature(),
                        motionPathBones(workspace_, skeleton));
    if (rig.parts.empty() || (view.showsBones && !view.playing))
        skeleton.paint(overlay);
    for (const PosedAttachment& posed : posedAttachments(rig, skeleton.pose()))
        if (const bool isSelected = posed.attachment == workspace_.selection().inRig<Attachment>();
            (view.showsAttachments || isSelected) && (posed.isOn || !view.playing))
            paintAttachment(overlay, posed, isSelected);
    // A sprite has no Setup mode, so there is no mode to tell.
    if (!rig.isSprite)
        paintMode(overlay);
}

QString RigStage::describe(Vec2 point) const {
    return tr("%1, %2 px").arg(std::lround(point.x)).arg(std::lround(point.y));
}

} // namespace diorama
