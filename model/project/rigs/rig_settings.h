#pragma once

#include "model/core/vec2.h"
#include "model/project/ids.h"
#include "model/project/schema/schema.h"
#include "model/project/schema/source.h"

namespace diorama {

/// How a rig is flipped or rotated to follow its object's direction of movement.
enum class Facing { Flip, Turn, Lean, Fixed };

template <>
struct Choices<Facing> {
    static constexpr std::array all{Choice<Facing>{Facing::Flip, "flip", "Flip left and right"},
                                    Choice<Facing>{Facing::Turn, "turn", "Face movement"},
                                    Choice<Facing>{Facing::Lean, "lean", "Flip, tilt on slopes"},
                                    Choice<Facing>{Facing::Fixed, "fixed", "Fixed"}};
};

/// Says which rig a player or agent is drawn as, and how the rig is placed and animated.
struct RigSettings {
    RigId rig;
    SkinId skin;
    double scale = 1;
    Vec2 offset;
    Facing facing = Facing::Flip;
    ClipId idle;
    ClipId run;
    ClipId jump;
    ClipId fall;
    int fade = 6;
    Source source;
    bool isAutomatic = true;

    bool operator==(const RigSettings&) const = default;
};

inline bool hasRig(const RigSettings& rigSettings) {
    return !rigSettings.rig.empty();
}

template <>
struct Schema<RigSettings> {
    static constexpr std::string_view title = "Rig settings";
    static constexpr Layout layout = Layout::OneLine;
    static constexpr FieldList fields{
        field(&RigSettings::rig, "rig", "Rig", "The rig that the player or agent is drawn as."),
        field(&RigSettings::skin, "skin", "Skin", "The skin that the rig is drawn with.").onlyIf(hasRig),
        field(&RigSettings::scale, "scale", "Rig scale", "Scales the rig.").range(0.001, 1000).onlyIf(hasRig),
        field(&RigSettings::offset, "offset", "Rig offset",
              "The offset of the rig's origin from a player's feet, or from the centre of a car or agent.")
            .in(Unit::Pixels)
            .onlyIf(hasRig),
        field(&RigSettings::facing, "facing", "Facing",
              "How the rig is flipped or rotated to follow the direction of movement.")
            .onlyIf(hasRig),
        field(&RigSettings::isAutomatic, "automatic", "Automatic clips",
              "If on, the rig's state machine chooses the clips. Without one, clips with the usual names play "
              "beside the four below. If off, only those four play.")
            .onlyIf(hasRig),
        field(&RigSettings::idle, "idle", "Idle clip", "The clip that plays while standing still.").onlyIf(hasRig),
        field(&RigSettings::run, "run", "Run clip",
              "The clip that plays while moving. If not set, the idle clip plays.")
            .onlyIf(hasRig),
        field(&RigSettings::jump, "jump", "Jump clip",
              "The clip that plays while a platformer moves upwards. If not set, the idle clip plays.")
            .onlyIf(hasRig),
        field(&RigSettings::fall, "fall", "Fall clip",
              "The clip that plays while a platformer falls. If not set, the jump clip plays.")
            .onlyIf(hasRig),
        field(&RigSettings::fade, "fade", "Cross-fade", "How long one clip takes to blend into the next.")
            .in(Unit::Ticks)
            .range(0, 600)
            .onlyIf(hasRig),
    };
};

template <class Owner>
constexpr Field<Owner, RigSettings> rigSettingsField() {
    return field(&Owner::rigSettings, "wears", "Rig settings",
                 "The rig that the player or agent is drawn as, with its settings.")
        .notInInspector();
}

} // namespace diorama
