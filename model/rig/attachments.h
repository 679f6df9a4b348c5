#pragma once

#include "model/rig/pose.h"

namespace diorama {

/// A hit box, hurt box or point in the coordinates that its rig was posed in.
struct PosedAttachment {
    const Attachment* attachment = nullptr;
    /// The attachment's index in `Rig::attachments`.
    std::size_t index = 0;
    bool isOn = true;
    /// The origin is the attachment's centre, and the x axis is the way that it faces.
    Transform frame{};
    /// The corners of a box. A point has none.
    std::vector<Vec2> outline{};
};

/// Returns all of the rig's attachments, on or off. They point into `rig`.
std::vector<PosedAttachment> posedAttachments(const Rig& rig, const Pose& pose);

} // namespace diorama
