#include "editor/inspector/rig_pages.h"

#include "editor/inspector/editors.h"
#include "editor/inspector/name_row.h"
#include "editor/inspector/rig_lenses.h"
#include "model/core/overloaded.h"
#include "model/edit/rigs/rigs.h"

namespace diorama {

namespace {

void keepBoneInPlace(Rig& rig, const Bone& before) {
    if (Bone& bone = *rig.bones.edit(before.id); bone.parent != before.parent)
        reparentBone(rig, before.id, std::exchange(bone.parent, before.parent));
    else if (bone.inheritsRotation != before.inheritsRotation || bone.inheritsScale != before.inheritsScale)
        setInheritance(rig, before.id, std::exchange(bone.inheritsRotation, before.inheritsRotation),
                       std::exchange(bone.inheritsScale, before.inheritsScale));
}

void keepTargetInPlace(Rig& rig, const Constraint& before) {
    if (BoneId* targetBone = targetBoneOf(*rig.constraints.edit(before.id));
        targetBone && *targetBone != *targetBoneOf(before))
        attachTarget(rig, before.id, std::exchange(*targetBone, *targetBoneOf(before)));
}

template <class Value>
void addKeyedRow(Form& form, const FieldInfo& info, const Lens<Value>& lens) {
    form.addRow(labelOf(info), translated(info.help), makeEditor(form, info, lens));
}

void addCurrentClip(Form& form) {
    Workspace& workspace = form.workspace();
    if (!workspace.tabs().clip())
        return;
    form.addHeading(Form::tr("Clip"));
    addNameRow(form, [&workspace] {
        return workspace.tabs().clip() ? Place(ClipPlace{workspace.tabs().rig()->id, workspace.tabs().clip()->id})
                                       : Place();
    });
    addFields(form, clipLens(workspace));
}

QString describeConstraint(const std::optional<Constraint>& constraint) {
    if (!constraint)
        return {};
    return std::visit(
        Overloaded{
            [](const IkConstraint&) {
                return Form::tr("IK: the chain reaches for the target, which is the ring on the canvas.");
            },
            [](const LookAtConstraint&) {
                return Form::tr("Look-at: the bone points at the target, which is the ring on the canvas.");
            },
            [](const SpringConstraint&) {
                return Form::tr(
                    "Spring: the chain lags behind and sways. You see the effect while a clip or a level plays.");
            },
            [](const FollowConstraint&) {
                return Form::tr("Follow: the chain trails behind as the object moves through a level.");
            },
            [](const WaveConstraint&) {
                return Form::tr("Wave: a wave runs along the chain while a clip or a level plays.");
            },
            [](const PathConstraint&) { return Form::tr("Path: the chain lies along a curve."); },
            [](const TransformConstraint&) { return Form::tr("Transform: the bone copies its target bone."); },
            [](const FootConstraint&) {
                return Form::tr("Planted foot: the tip stays on the ground and takes steps as the object moves "
                                "through a level.");
            }},
        constraint->kind);
}

} // namespace

void addRigPage(Form& form) {
    Workspace& workspace = form.workspace();
    addFields(form, projectLens(workspace).part<Rig>([&workspace](Project& project) {
        return workspace.tabs().rig() ? project.rigs.edit(workspace.tabs().rig()->id) : nullptr;
    }));
    addCurrentClip(form);
}

void addBonePage(Form& form) {
    Workspace& workspace = form.workspace();
    const Lens<Bone> bone = rigRecordLens<Bone>(workspace, keepBoneInPlace);
    if (!workspace.tabs().clip()) {
        addFields(form, bone);
        return;
    }
    const Lens<LocalBonePose> localPose = localPoseLens<Bone>(workspace, &LocalPose::bones);
    addKeyedRow(form, fieldOf(&Bone::angle).info, memberOf(localPose, &LocalBonePose::angle));
    addKeyedRow(form, fieldOf(&Bone::at).info, memberOf(localPose, &LocalBonePose::at));
    addKeyedRow(form, fieldOf(&Bone::scale).info, memberOf(localPose, &LocalBonePose::scale));
    addKeyedRow(form, fieldOf(&Bone::shear).info, memberOf(localPose, &LocalBonePose::shear));
    form.addHeading(Form::tr("In every clip"));
    addField(form, bone, fieldOf(&Bone::bend));
    addField(form, bone, fieldOf(&Bone::pinned));
    addField(form, bone, fieldOf(&Bone::tipPinned));
    addCurrentClip(form);
}

void addConstraintPage(Form& form) {
    Workspace& workspace = form.workspace();
    const Lens<Constraint> constraint = rigRecordLens<Constraint>(workspace, keepTargetInPlace);
    const Constraint shown = *workspace.selection().inRig<Constraint>();
    form.addNote([constraint] { return describeConstraint(constraint.common()); });
    if (workspace.tabs().clip()) {
        const Lens<ConstraintValues> localPose = localPoseLens<Constraint>(workspace, &LocalPose::constraints);
        addKeyedRow(form, fieldOf(&Constraint::mix).info, memberOf(localPose, &ConstraintValues::mix));
        if (targetOf(shown)) {
            addKeyedRow(form, targetField<IkConstraint>().info, memberOf(localPose, &ConstraintValues::target));
            addCurrentClip(form);
            return;
        }
        form.addHeading(Form::tr("In every clip"));
    } else {
        addFields(form, constraint);
    }
    std::visit([&]<class Kind>(const Kind&) { addFields(form, kindOf<Kind>(constraint)); }, shown.kind);
}

} // namespace diorama
