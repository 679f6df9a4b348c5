#include "model/rig/attachments.h"

namespace diorama {

std::vector<PosedAttachment> posedAttachments(const Rig& rig, const Pose& pose) {
    std::vector<PosedAttachment> posed;
    for (std::size_t index = 0; index < rig.attachments.size(); ++index) {
        const Attachment& attachment = rig.attachments[index];
        const AttachmentValues& values = pose.attachments[index];
        const Transform frame = pose.of(rig, attachment.bone).frame * Transform::place(values.at, values.angle);
        const Vec2 half{std::max(values.size.x, 0.0) / 2, std::max(values.size.y, 0.0) / 2};
        std::vector<Vec2> outline;
        if (isRectangle(attachment))
            outline = {-half, {half.x, -half.y}, half, {-half.x, half.y}};
        else if (!isPoint(attachment))
            outline = attachment.points;
        for (Vec2& corner : outline)
            corner = frame.map(corner);
        posed.push_back({&attachment, index, values.isOn, frame, std::move(outline)});
    }
    return posed;
}

} // namespace diorama
