#include "model/edit/rigs/attachments.h"

#include "model/edit/rigs/keys.h"
#include "model/edit/rigs/sprite_frames.h"
#include "model/project/schema/walk.h"

namespace diorama {

void placeAttachment(Attachment& attachment, const Box& box, const Transform& carrier) {
    const Vec2 across = carrier.unmapDirection({1, 0});
    attachment.at = roundedTo(carrier.unmap(box.centre()), 2);
    attachment.angle = roundedTo(angleOf(across), 2) + 0.0;
    if (!isPoint(attachment))
        attachment.size =
            roundedTo(scaled(box.size(), {length(across), length(carrier.unmapDirection({0, 1}))}), 2);
}

void fitToBone(Attachment& attachment, Vec2 tip) {
    attachment.at = roundedTo(isPoint(attachment) ? tip : tip / 2, 2);
    attachment.angle = roundedTo(angleOf(tip), 2) + 0.0;
    if (!isPoint(attachment))
        attachment.size = {std::max(1.0, std::round(length(tip))), std::max(1.0, std::round(length(tip) / 2))};
}

void addAttachment(Rig& rig, Attachment attachment, const ClipId& clip, double tick) {
    clampToRanges(attachment);
    rig.attachments.append(attachment);
    if (attachment.isOn || !rig.clips.find(clip))
        return;
    const Armature armature(rig);
    AttachmentValues values = armature.rest().attachments.back();
    values.isOn = true;
    if (rig.isSprite)
        setValuesInFrame(rig, rig.attachments.size() - 1, clip, tick, values);
    else
        setKey(armature, *rig.clips.edit(clip), {{attachment.id, AnimatedProperty::Enabled}, tick}, true);
}

void setRestValues(Rig& rig, std::size_t index, const Clip* clip, double tick, const AttachmentValues& values) {
    const AttachmentValues shown = Armature(rig).localPoseAt(clip, tick).attachments.at(index);
    Attachment& attachment = rig.attachments.editAt(index);
    attachment.at = roundedTo(attachment.at + (values.at - shown.at), 3);
    attachment.angle = roundedTo(attachment.angle + (values.angle - shown.angle), 3);
    attachment.size = roundedTo(attachment.size + (values.size - shown.size), 3);
    attachment.isOn = clip ? attachment.isOn : values.isOn;
    clampToRanges(attachment);
}

void setValuesInFrame(Rig& sprite, std::size_t index, const ClipId& clip, double tick,
                      const AttachmentValues& values) {
    const Armature armature(sprite);
    const Rig& before = armature.rig();
    const LocalPose shown = armature.localPoseAt(before.clips.find(clip), tick);
    const std::size_t frame = frameAt(framesOf(before, *before.clips.find(clip)), tick);
    LocalPose wanted = shown;
    wanted.attachments.at(index) = values;
    for (const AnimatedProperty property : attachmentProperties) {
        KeyValue value = wanted.value(index, property);
        KeyValue rest = armature.rest().value(index, property);
        if (value == shown.value(index, property))
            continue;
        // The keys of a number are added to its rest value.
        if (hasCurve(property)) {
            const double offset = roundedTo(numberOf(value) - numberOf(rest), 3) + 0.0;
            value = std::clamp(offset, -limits::coordinate, limits::coordinate);
            rest = 0.0;
        }
        setValueInFrame(before, *sprite.clips.edit(clip), frame, {before.attachments[index].id, property}, value,
                        rest);
    }
}

} // namespace diorama
