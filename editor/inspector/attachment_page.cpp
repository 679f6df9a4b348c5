#include "editor/inspector/attachment_page.h"

#include "editor/acting/attachment_operations.h"
#include "editor/inspector/editors.h"
#include "editor/inspector/key_button.h"
#include "editor/inspector/rig_lenses.h"
#include "model/edit/rigs/rigs.h"

namespace diorama {

namespace {

void keepAttachmentInPlace(Rig& rig, const Attachment& before) {
    if (Attachment& attachment = *rig.attachments.edit(before.id); attachment.bone != before.bone)
        attachToBone(rig, before.id, std::exchange(attachment.bone, before.bone));
}

Lens<AttachmentValues> attachmentValuesLens(Workspace& workspace) {
    const AttachmentOperations operations(workspace);
    return {[operations] {
                const std::optional<std::size_t> index = operations.selectedIndex();
                return index ? std::vector{operations.valuesOf(*index)} : std::vector<AttachmentValues>();
            },
            [operations](Project& project, const Lens<AttachmentValues>::Change& change) {
                const std::optional<std::size_t> index = operations.selectedIndex();
                if (!index)
                    return;
                AttachmentValues values = operations.valuesOf(*index);
                change(values);
                operations.editOfValues(*index, values)(project);
            }};
}

QString describeAttachment(const Workspace& workspace) {
    const Attachment* attachment = workspace.selection().inRig<Attachment>();
    if (!attachment)
        return {};
    switch (attachment->kind) {
    case AttachmentKind::HitBox:
        return Form::tr("While it is on, it hurts what it overlaps, once for each swing.");
    case AttachmentKind::HurtBox:
        return Form::tr("The character can be hit only on its hurt boxes that are on.");
    case AttachmentKind::Point:
        return Form::tr("A rule's Shoot or Spawn action can start here.");
    case AttachmentKind::BoundingBox:
        break;
    }
    return Form::tr("It has no effect in play.");
}

/// Returns a field's description without its mention of bones, if the rig is a sprite.
FieldInfo attachmentFieldInfo(FieldInfo info, const Rig& rig) {
    if (rig.isSprite && info.key == fieldOf(&Attachment::at).info.key)
        info.help = "The position of the centre, relative to the sprite's pivot.";
    if (rig.isSprite && info.key == fieldOf(&Attachment::angle).info.key)
        info.help = "The rotation. For a point, it is the way that the point faces.";
    return info;
}

void addAttachmentRows(Form& form) {
    Workspace& workspace = form.workspace();
    const Rig rig = *workspace.tabs().rig();
    const Lens<Attachment> stored = rigRecordLens<Attachment>(workspace, keepAttachmentInPlace);
    const Lens<AttachmentValues> values = attachmentValuesLens(workspace);
    const bool hasClip = workspace.tabs().clip() != nullptr;
    addField(form, stored, fieldOf(&Attachment::kind));
    form.addNote([&workspace] { return describeAttachment(workspace); });
    if (!rig.isSprite)
        addField(form, stored, fieldOf(&Attachment::bone));
    addField(form, stored, fieldOf(&Attachment::damage));

    const auto addRow = [&]<class Value>(Value Attachment::*member, const FieldInfo& info, QWidget* editor) {
        const Field<Attachment, Value> field = fieldOf(member);
        form.addRow(labelOf(field.info), translated(info.help), editor,
                    field.applies ? whileAll(stored, field.applies) : Form::Condition());
    };
    const auto addKeyedRow = [&]<class Value>(Value Attachment::*member, Value AttachmentValues::*keyed,
                                              const std::vector<AnimatedProperty>& properties) {
        FieldInfo info = attachmentFieldInfo(fieldOf(member).info, rig);
        if (std::is_same_v<Value, bool>)
            info.help = "Whether it is on at this moment of the clip. V switches it.";
        QWidget* editor = makeEditor(form, info, memberOf(values, keyed));
        addRow(member, info, rig.isSprite ? editor : withKeyButton(form, labelOf(info), editor, properties));
    };
    const auto addStoredRow = [&]<class Value>(Value Attachment::*member) {
        FieldInfo info = attachmentFieldInfo(fieldOf(member).info, rig);
        // The two groups of controls need different names for screen readers.
        if (hasClip)
            info.label = form.storeText(Form::tr("Default %1").arg(labelOf(info).toLower()).toStdString());
        addRow(member, info, makeEditor(form, info, memberOf(stored, member)));
    };
    if (hasClip) {
        using Keyed = AnimatedProperty;
        form.addHeading(rig.isSprite ? Form::tr("In this frame") : Form::tr("At the playhead"));
        addKeyedRow(&Attachment::isOn, &AttachmentValues::isOn, {Keyed::Enabled});
        addKeyedRow(&Attachment::at, &AttachmentValues::at, {Keyed::BoxX, Keyed::BoxY});
        addKeyedRow(&Attachment::angle, &AttachmentValues::angle, {Keyed::BoxAngle});
        addKeyedRow(&Attachment::size, &AttachmentValues::size, {Keyed::BoxWidth, Keyed::BoxHeight});
        form.addHeading(rig.isSprite ? Form::tr("In every frame") : Form::tr("In every clip"));
    }
    addStoredRow(&Attachment::isOn);
    addStoredRow(&Attachment::at);
    addStoredRow(&Attachment::angle);
    addStoredRow(&Attachment::size);
}

} // namespace

void addAttachmentPage(Form& form) {
    form.addSection(
        [&workspace = form.workspace()] {
            return QStringList(workspace.tabs().rig()->isSprite ? "sprite" : "rig");
        },
        addAttachmentRows);
}

} // namespace diorama
