#pragma once

#include "model/core/vec2.h"
#include "model/project/ids.h"
#include "model/project/schema/schema.h"
#include "model/project/schema/source.h"

namespace diorama {

enum class AttachmentKind { HitBox, HurtBox, Point, BoundingBox };

template <>
struct Choices<AttachmentKind> {
    using Entry = Choice<AttachmentKind>;
    static constexpr std::array all{Entry{AttachmentKind::HitBox, "hit_box", "Hit box"},
                                    Entry{AttachmentKind::HurtBox, "hurt_box", "Hurt box"},
                                    Entry{AttachmentKind::Point, "point", "Point"},
                                    Entry{AttachmentKind::BoundingBox, "bounding_box", "Bounding box"}};
};

/// An invisible box or point that moves with a bone.
struct Attachment {
    AttachmentId id;
    AttachmentKind kind = AttachmentKind::HitBox;
    BoneId bone{};
    Vec2 at{};
    double angle = 0;
    Vec2 size{32, 32};
    std::vector<Vec2> points{};
    bool isOn = true;
    double damage = 1;
    Source source{};

    bool operator==(const Attachment&) const;
};

inline bool isHitBox(const Attachment& attachment) {
    return attachment.kind == AttachmentKind::HitBox;
}

inline bool isHurtBox(const Attachment& attachment) {
    return attachment.kind == AttachmentKind::HurtBox;
}

inline bool isPoint(const Attachment& attachment) {
    return attachment.kind == AttachmentKind::Point;
}

inline bool isRectangle(const Attachment& attachment) {
    return !isPoint(attachment) && attachment.points.empty();
}

inline bool affectsPlay(const Attachment& attachment) {
    return attachment.kind != AttachmentKind::BoundingBox;
}

template <>
struct Schema<Attachment> {
    static constexpr std::string_view title = "Attachment";
    static constexpr Layout layout = Layout::OneLine;
    static constexpr FieldList fields{
        idField<Attachment>("The attachment's name. It must be unique in its rig."),
        field(&Attachment::kind, "type", "Type",
              "A hit box hurts what it overlaps. A character that has hurt boxes can be hit only on them. Shots "
              "can start at a point. A bounding box has no effect in play.")
            .presence(Presence::AlwaysWritten),
        field(&Attachment::bone, "bone", "Bone",
              "The bone that the attachment moves with. If not set, it moves with the rig's origin."),
        field(&Attachment::at, "at", "Position", "The position of the attachment's centre, relative to its bone.")
            .in(Unit::Pixels),
        field(&Attachment::angle, "angle", "Angle", "The attachment's rotation, relative to its bone.")
            .in(Unit::Degrees),
        field(&Attachment::size, "size", "Size", "The width and height of a box.")
            .in(Unit::Pixels)
            .range(0, 1e6)
            .onlyIf(isRectangle),
        field(&Attachment::points, "points", "Points",
              "The corners of a polygon, relative to the attachment's position. They replace the rectangle.")
            .in(Unit::Pixels)
            .notInInspector(),
        field(&Attachment::isOn, "enabled", "On", "Whether the attachment is on while no key says otherwise."),
        field(&Attachment::damage, "damage", "Damage", "The health that a hit box takes from what it hits.")
            .range(0, 1e6)
            .onlyIf(isHitBox),
    };
};

} // namespace diorama
