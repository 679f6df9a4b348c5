#include "editor/inspector/rig_pages.h"

#include "editor/inspector/clip_page.h"
#include "editor/inspector/editors.h"
#include "editor/inspector/key_button.h"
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
void addKeyedRow(Form& form, const FieldInfo& info, const Lens<Value>& lens,
                 const std::vector<AnimatedProperty>& properties) {
    form.addRow(labelOf(info), translated(info.help),
                withKeyButton(form, labelOf(info), makeEditor(form, info, lens), properties));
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
    addClipRows(form);
}

void addSnapButton(Form& form, const Lens<TransformConstraint>& transform) {
    QPushButton* snap = makeTextButton({}, Form::tr("Snap to target bone"), [&form, transform] {
        form.workspace().document().apply(Form::tr("Snap to target bone"), [&](Project& project) {
            transform.change(project, [](TransformConstraint& edited) {
                edited.target = {};
                edited.angle = 0;
            });
        });
    });
    snap->setToolTip(
        Form::tr("Sets the target and the angle offset to 0, so that the bone lies on its target bone."));
    form.addFullWidth(snap, whileAll<TransformConstraint>(transform, [](const TransformConstraint& shown) {
                          return !shown.targetBone.empty();
                      }));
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
            [](const PathConstraint&) {
                return Form::tr("Path: the chain lies along a curve. Key its position to move it along.");
            },
            [](const TransformConstraint&) {
                return Form::tr(
                    "Transform: the bone copies the movement of its target bone, and keeps its offset from it.");
            },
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
    addKeyedRow(form, fieldOf(&Bone::angle).info, memberOf(localPose, &LocalBonePose::angle),
                {AnimatedProperty::Angle});
    addKeyedRow(form, fieldOf(&Bone::at).info, memberOf(localPose, &LocalBonePose::at),
                {AnimatedProperty::X, AnimatedProperty::Y});
    addKeyedRow(form, fieldOf(&Bone::scale).info, memberOf(localPose, &LocalBonePose::scale),
                {AnimatedProperty::ScaleX, AnimatedProperty::ScaleY});
    addKeyedRow(form, fieldOf(&Bone::shear).info, memberOf(localPose, &LocalBonePose::shear),
                {AnimatedProperty::Shear});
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
        addKeyedRow(form, fieldOf(&Constraint::mix).info, memberOf(localPose, &ConstraintValues::mix),
                    {AnimatedProperty::Mix});
        if (shown.as<PathConstraint>())
            addKeyedRow(form, fieldOf(&PathConstraint::position).info,
                        memberOf(localPose, &ConstraintValues::position), {AnimatedProperty::PathPosition});
        if (targetOf(shown))
            addKeyedRow(form, targetField<IkConstraint>().info, memberOf(localPose, &ConstraintValues::target),
                        {AnimatedProperty::TargetX, AnimatedProperty::TargetY});
        if (targetOf(shown) && !shown.as<TransformConstraint>()) {
            addCurrentClip(form);
            return;
        }
        form.addHeading(Form::tr("In every clip"));
        addField(form, constraint, fieldOf(&Constraint::chain));
    } else {
        addFields(form, constraint);
    }
    std::visit(
        [&]<class Kind>(const Kind&) {
            addFields(form, kindOf<Kind>(constraint),
                      workspace.tabs().clip()
                          ? FieldKeys({std::string_view("position"), std::string_view("target")})
                          : FieldKeys());
        },
        shown.kind);
    if (shown.as<PathConstraint>())
        form.addFullWidth(
            makeTextButton("path", Form::tr("Edit path"), [&workspace] { workspace.setTool(ToolId::RigPath); }));
    if (shown.as<TransformConstraint>())
        addSnapButton(form, kindOf<TransformConstraint>(constraint));
}

} // namespace diorama
