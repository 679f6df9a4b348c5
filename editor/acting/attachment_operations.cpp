#include "editor/acting/attachment_operations.h"

#include "editor/document/rig_operations.h"
#include "editor/rig/canvas_skeleton.h"
#include "model/edit/naming.h"
#include "model/edit/rigs/attachments.h"
#include "model/geometry/outline.h"

namespace diorama {

ToolId toolFor(AttachmentKind kind) {
    switch (kind) {
    case AttachmentKind::HitBox:
        return ToolId::HitBox;
    case AttachmentKind::HurtBox:
        return ToolId::HurtBox;
    case AttachmentKind::Point:
        return ToolId::AttachmentPoint;
    case AttachmentKind::BoundingBox:
        break;
    }
    return ToolId::BoundingBox;
}

std::optional<std::size_t> AttachmentOperations::selectedIndex() const {
    const Attachment* selected = workspace_.selection().inRig<Attachment>();
    return selected ? workspace_.tabs().rig()->attachments.indexOf(selected->id) : std::nullopt;
}

AttachmentValues AttachmentOperations::valuesOf(std::size_t index) const {
    return workspace_.rigEditing().localPose().attachments.at(index);
}

Edit AttachmentOperations::editOfValues(std::size_t index, const AttachmentValues& values, Scope scope) const {
    const RigOperations operations(workspace_);
    const Clip* clip = workspace_.tabs().clip();
    const double tick = workspace_.rigEditing().keyTick();
    if (!clip || scope == Scope::InEveryClip)
        return operations.editOfRig([index, values, clip = clip ? clip->id : ClipId(), tick](Rig& rig) {
            setRestValues(rig, index, rig.clips.find(clip), tick, values);
        });
    if (workspace_.tabs().rig()->isSprite)
        return operations.editOfRig([index, values, clip = clip->id, tick](Rig& rig) {
            setValuesInFrame(rig, index, clip, tick, values);
        });
    LocalPose localPose = workspace_.rigEditing().localPose();
    localPose.attachments.at(index) = values;
    return operations.editOfLocalPose(localPose);
}

Attachment AttachmentOperations::blank(AttachmentKind kind) const {
    const std::string name = kind == AttachmentKind::HitBox    ? "hit"
                             : kind == AttachmentKind::HurtBox ? "hurt"
                             : kind == AttachmentKind::Point   ? "point"
                                                               : "bounds";
    return {.id = freeId(workspace_.tabs().rig()->attachments, name),
            .kind = kind,
            .isOn = kind != AttachmentKind::HitBox};
}

Edit AttachmentOperations::editThatAdds(const Attachment& attachment) const {
    const Clip* clip = workspace_.tabs().clip();
    return RigOperations(workspace_)
        .editOfRig([attachment, clip = clip ? clip->id : ClipId(), tick = workspace_.rigEditing().keyTick()](
                       Rig& rig) { addAttachment(rig, attachment, clip, tick); });
}

void AttachmentOperations::add(AttachmentKind kind) {
    workspace_.rigEditing().pause();
    const CanvasSkeleton skeleton(workspace_);
    const Rig& rig = skeleton.rig();
    Attachment attachment = blank(kind);
    if (const std::optional<std::size_t> bone = skeleton.selectedBone()) {
        attachment.bone = rig.bones[*bone].id;
        fitToBone(attachment, skeleton.pose().bones[*bone].frame.unmap(skeleton.line(*bone).tip));
    } else if (!rig.parts.empty()) {
        placeAttachment(attachment, boundsOf(rigShapes(rig, skeleton.pose())), Transform());
    }
    workspace_.document().apply(tr("Add box or point"), editThatAdds(attachment));
    selectForEditing({rig.id, attachment.id});
    explainNewHitBox();
    emit workspace_.selection().renameRequested();
}

void AttachmentOperations::explainNewHitBox() const {
    const Attachment* added = workspace_.selection().inRig<Attachment>();
    if (!added || !isHitBox(*added))
        return;
    workspace_.notices().show(
        !workspace_.tabs().clip() ? tr("The hit box is off. In an attack's clip, press V to key it on and off.")
        : workspace_.tabs().rig()->isSprite
            ? tr("The hit box is on in this frame only. Press V in another frame to switch it on there.")
            : tr("The hit box is on from this tick. Press V at a later tick to switch it off."));
}

void AttachmentOperations::switchOnOrOff() {
    const std::optional<std::size_t> index = selectedIndex();
    if (!index)
        return workspace_.notices().show(tr("Select a box or a point first."));
    workspace_.rigEditing().pause();
    AttachmentValues values = valuesOf(*index);
    values.isOn = !values.isOn;
    workspace_.document().apply(values.isOn ? tr("Switch on") : tr("Switch off"), editOfValues(*index, values));
}

void AttachmentOperations::selectForEditing(const AttachmentPlace& place) {
    workspace_.select(place);
    if (const Attachment* selected = workspace_.selection().inRig<Attachment>())
        workspace_.setTool(toolFor(selected->kind));
}

} // namespace diorama
