#pragma once

#include "model/core/box.h"
#include "model/rig/armature.h"

namespace diorama {

// These functions edit a rig's boxes and points. An attachment is given by its index in `Rig::attachments`.

/// Makes an attachment cover `box`, which is in the rig's coordinates. `carrier` is the transform of its bone.
void placeAttachment(Attachment& attachment, const Box& box, const Transform& carrier);
/// Lays a box along its bone, or puts a point on the bone's tip. `tip` is in the bone's coordinates.
void fitToBone(Attachment& attachment, Vec2 tip);

/// Adds an attachment. If it is off and the rig has the clip, it is keyed on at `tick`: for one frame in a sprite,
/// and otherwise from then on.
void addAttachment(Rig& rig, Attachment attachment, const ClipId& clip, double tick);

/// Moves, turns and resizes the attachment itself, so that it has `values` at a time in a clip. Its keys stay as
/// they are. If `clip` is null, this also switches it on or off.
void setRestValues(Rig& rig, std::size_t index, const Clip* clip, double tick, const AttachmentValues& values);
/// Gives an attachment of a sprite these values in the frame that is shown at `tick`, and in no other.
void setValuesInFrame(Rig& sprite, std::size_t index, const ClipId& clip, double tick,
                      const AttachmentValues& values);

} // namespace diorama
