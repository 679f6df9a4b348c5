#include "editor/rig/canvas_skeleton.h"

#include "editor/rig/canvas_path.h"
#include "editor/widgets/theme.h"
#include "model/edit/rigs/rigs.h"
#include "model/geometry/part_regions.h"
#include "model/geometry/picker.h"
#include "model/geometry/polygon.h"
#include "model/rig/skinning.h"
#include "render/painter/graphic_painter.h"
#include "render/qt_types.h"

namespace diorama {

namespace {

const QColor boneEdge(20, 22, 28, 200);
const QColor constrainedBone(0x4fd6b0);

void paintBone(Overlay& overlay, const CanvasSkeleton::Line& line, const QColor& fill) {
    const Vec2 along = line.tip - line.joint;
    const double width = std::min(length(along) * 0.14, 5.5 / overlay.view().scale);
    const Vec2 aside = withLength({-along.y, along.x}, width);
    const Vec2 shoulder = line.joint + withLength(along, 2 * width);
    overlay.polygon(std::array{line.joint, shoulder + aside, line.tip, shoulder - aside}, boneEdge, fill, 1);
}

LocalPose shownStance(const Workspace& workspace) {
    LocalPose localPose = workspace.rigEditing().localPose();
    for (std::size_t index = 0; !workspace.tabs().clip() && index < localPose.constraints.size(); ++index)
        if (&workspace.tabs().rig()->constraints[index] != workspace.selection().inRig<Constraint>())
            localPose.constraints[index].mix = 0;
    return localPose;
}

} // namespace

CanvasSkeleton::CanvasSkeleton(Workspace& workspace)
    : workspace_(workspace),
      armature_(*workspace.tabs().rig()),
      linkage_(constrained(armature_, shownStance(workspace))),
      pose_(workspace.rigEditing().view().playing.value_or(Pose(linkage_))),
      selected_(workspace.selection().as<BonePlace>()
                    ? rig().bones.indexOf(workspace.selection().as<BonePlace>()->id)
                    : std::nullopt),
      shown_(rig().bones.size()) {
    const Hierarchy& hierarchy = armature_.hierarchy();
    for (const std::size_t bone : hierarchy.parentsFirst)
        shown_[bone] =
            armature_.bone(bone).visible && (!hierarchy.parents[bone] || shown_[*hierarchy.parents[bone]]);
    for (std::size_t index = 0; index < rig().bones.size(); ++index) {
        const Transform& frame = pose_.bones[index].frame;
        Vec2 tip{rig().bones[index].length, 0};
        // A bone with no length is drawn up to one of its children or, failing that, through one of its parts.
        for (std::size_t child = 0; tip == Vec2{} && child < rig().bones.size(); ++child)
            if (hierarchy.parents[child] == index)
                tip = frame.unmap(pose_.bones[child].frame.origin);
        for (std::size_t part = 0; tip == Vec2{} && part < rig().parts.size(); ++part)
            if (rig().parts[part].bone == rig().bones[index].id)
                tip = rig().parts[part].at * 2;
        constexpr Vec2 stub{20, 0};
        lines_.push_back({frame.origin, frame.map(tip == Vec2{} ? stub : tip)});
    }
}

std::vector<bool> CanvasSkeleton::hiddenParts() const {
    std::vector<bool> hidden;
    for (const Part& part : rig().parts)
        hidden.push_back(!part.visible ||
                         (rig().bones.find(part.bone) && !isShown(*rig().bones.indexOf(part.bone))));
    return hidden;
}

bool CanvasSkeleton::isActive(std::size_t constraint) const {
    const Constraint& own = rig().constraints[constraint];
    const auto* selected = workspace_.selection().as<ConstraintPlace>();
    return (workspace_.tabs().clip() ? linkage_.localPose().constraints[constraint].mix : own.mix) > 0 ||
           (selected && selected->id == own.id);
}

std::optional<CanvasSkeleton::BoneHit> CanvasSkeleton::boneHitAt(const Pointer& pointer) const {
    const Hierarchy& hierarchy = armature_.hierarchy();
    std::optional<BoneHit> best;
    double bestGap = 0;
    // Where limbs overlap, the selected limb is preferred. Root joints are also preferred, because they are
    // otherwise hard to click.
    const auto consider = [&](const BoneHit& boneHit, double reach) {
        const std::size_t own = boneHit.joint ? boneHit.joint->bone : boneHit.bone;
        const bool isInSelectedLimb =
            selected_ && (hierarchy.isWithin(own, *selected_) || hierarchy.isWithin(*selected_, own));
        const double gap = distance(boneHit.at, pointer.at) / pointer.pixel - (isInSelectedLimb ? 2 : 0) -
                           (boneHit.isRoot ? 1 : 0) - (boneHit.joint && !boneHit.joint->isTip ? 0.5 : 0);
        if (isSelectable(boneHit.bone) && isSelectable(own) && distance(boneHit.at, pointer.at) <= reach &&
            (!best || gap < bestGap)) {
            best = boneHit;
            bestGap = gap;
        }
    };
    ShapeIndex bodies;
    for (std::size_t bone = 0; bone < lines_.size(); ++bone) {
        const std::optional<std::size_t> parent = hierarchy.parents[bone];
        // The joints of a short bone get a smaller click radius, so that the user can still grab the bone between
        // them to rotate it.
        const double reach =
            std::clamp(distance(lines_[bone].joint, lines_[bone].tip) / 3, pointer.reach() / 2, pointer.reach());
        consider({bone, lines_[bone].tip, Joint{bone, true}}, reach);
        consider({parent.value_or(bone), lines_[bone].joint, Joint{bone, false}, !parent}, reach);
        bodies.add(bone, {{lines_[bone].joint, lines_[bone].tip}});
    }
    if (!best)
        for (const std::size_t bone : bodies.touching({{pointer.at}, pointer.reach()}))
            consider({bone, nearestOnSegment(pointer.at, lines_[bone].joint, lines_[bone].tip)}, pointer.reach());
    return best;
}

std::optional<std::size_t> CanvasSkeleton::partAt(const Pointer& pointer) const {
    const std::vector<std::size_t> boxed = partsAt(rig(), pose_, pointer.at, pointer.reach() / 2);
    const auto isUnderPointer = [&](std::size_t index) {
        const Part& part = rig().parts[index];
        if (!isEditable(rig(), part) ||
            isHiddenAt(rig(), pose_, index, pointer.at, workspace_.rigEditing().shownSkin()))
            return false;
        if (isMeshed(part)) {
            const std::vector<Vec2> points = skinnedPoints(rig(), restPose(rig()), pose_, part);
            return std::ranges::any_of(trianglesOf(*part.mesh), [&](const MeshTriangle& corners) {
                return encloses(std::array{points[corners[0]], points[corners[1]], points[corners[2]]},
                                pointer.at);
            });
        }
        if (std::ranges::count(boxed, index) == 0)
            return false;
        const QImage& image =
            pictureOf(workspace_.rendering().renderer().images(),
                      shownImage(part, pose_.parts[index].image, workspace_.rigEditing().shownSkin()));
        const Vec2 pixel =
            scaled(Box{{}, {0.999, 0.999}}.clamp(undeformedMeshFrame(rig(), pose_, part).unmap(pointer.at)),
                   toVec2(fromQt(image.size())));
        return !isImage(part) || image.isNull() ||
               qAlpha(image.pixel(static_cast<int>(pixel.x), static_cast<int>(pixel.y))) > 0;
    };
    const std::vector<std::size_t> order = pose_.drawOrder();
    const auto found = std::find_if(order.rbegin(), order.rend(), isUnderPointer);
    return found == order.rend() ? std::nullopt : std::optional(*found);
}

std::optional<std::size_t> CanvasSkeleton::targetAt(const Pointer& pointer) const {
    std::optional<std::size_t> best;
    double bestGap = 1.4 * pointer.reach();
    for (std::size_t index = 0; index < rig().constraints.size(); ++index) {
        const std::vector<std::size_t>& chain = armature_.constraints()[index].chain;
        const double gap = distance(targetInRig(linkage_, index), pointer.at) -
                           (selected_ && std::ranges::count(chain, *selected_) > 0 ? pointer.pixel : 0);
        if (targetOf(rig().constraints[index]) && isActive(index) && !chain.empty() &&
            isSelectable(chain.back()) && gap < bestGap) {
            best = index;
            bestGap = gap;
        }
    }
    return best;
}

std::optional<std::size_t> CanvasSkeleton::nearestBone(Vec2 point) const {
    const auto gapTo = [&](std::size_t bone) {
        return distance(point, nearestOnSegment(point, lines_[bone].joint, lines_[bone].tip));
    };
    std::optional<std::size_t> nearest;
    for (std::size_t bone = 0; bone < lines_.size(); ++bone)
        if (isSelectable(bone) && (!nearest || gapTo(bone) < gapTo(*nearest)))
            nearest = bone;
    return nearest;
}

void CanvasSkeleton::paint(Overlay& overlay) const {
    std::vector<QColor> fills(lines_.size(), QColor(226, 230, 240, 170));
    for (std::size_t index = 0; index < rig().constraints.size(); ++index)
        for (const std::size_t bone : armature_.constraints()[index].chain)
            if (fills[bone] != theme().accent && isActive(index))
                fills[bone] = &rig().constraints[index] == workspace_.selection().inRig<Constraint>()
                                  ? theme().accent
                                  : withAlpha(constrainedBone, 190);
    for (std::size_t bone = 0; bone < lines_.size(); ++bone) {
        if (!isShown(bone))
            continue;
        if (const std::optional<std::size_t> parent = armature_.hierarchy().parents[bone])
            overlay.line(nearestOnSegment(lines_[bone].joint, lines_[*parent].joint, lines_[*parent].tip),
                         lines_[bone].joint, theme().mutedText, 1, Qt::DashLine);
        paintBone(overlay, lines_[bone],
                  armature_.bone(bone).locked ? withAlpha(theme().mutedText, 70) : fills[bone]);
    }
    for (const BoneId& bone : workspace_.selection().bones())
        if (const std::optional<std::size_t> index = rig().bones.indexOf(bone))
            paintBone(overlay, lines_[*index], theme().accent);
    paintJoints(overlay);
    paintTargets(overlay);
}

void CanvasSkeleton::paintJoints(Overlay& overlay) const {
    const auto paintJoint = [&](Vec2 at, bool isPinned) {
        overlay.dot(at, isPinned ? 7 : 4.5, isPinned ? QColor(Qt::white) : boneEdge);
        overlay.dot(at, isPinned ? 5.5 : 3.5, isPinned ? theme().danger : QColor(Qt::white));
    };
    for (const bool pins : {false, true})
        for (std::size_t bone = 0; bone < lines_.size(); ++bone) {
            if (isSelectable(bone) && armature_.bone(bone).tipPinned == pins)
                paintJoint(lines_[bone].tip, pins);
            if (isSelectable(bone) && armature_.bone(bone).pinned == pins)
                paintJoint(lines_[bone].joint, pins);
        }
    for (const std::size_t root : armature_.hierarchy().childrenOf({}))
        if (isSelectable(root))
            overlay.handle(lines_[root].joint, Overlay::Handle::Square, false);
}

void CanvasSkeleton::paintTargets(Overlay& overlay) const {
    for (std::size_t index = 0; index < rig().constraints.size(); ++index) {
        const Constraint& constraint = rig().constraints[index];
        const std::vector<std::size_t>& chain = armature_.constraints()[index].chain;
        if (!isActive(index) || chain.empty() || !isShown(chain.back()))
            continue;
        const QColor color =
            &constraint == workspace_.selection().inRig<Constraint>() ? theme().accent : constrainedBone;
        paintConstraintMark(overlay, *this, index, color);
        if (!targetOf(constraint))
            continue;
        const Vec2 target = targetInRig(linkage_, index);
        const Line& last = lines_[chain.back()];
        overlay.line(constraint.as<TransformConstraint>() ? last.joint : last.tip, target, color, 1, Qt::DotLine);
        overlay.shape({{target}, 9 / overlay.view().scale}, boneEdge, Qt::transparent, 4);
        overlay.shape({{target}, 9 / overlay.view().scale}, color, withAlpha(color, 60), 2);
    }
}

void CanvasSkeleton::highlight(Overlay& overlay, std::size_t bone) const {
    paintBone(overlay, lines_[bone], withAlpha(theme().accent, 150));
}

} // namespace diorama
