#pragma once

#include "model/core/vec2.h"
#include "model/project/ids.h"
#include "model/project/schema/schema.h"
#include "model/project/schema/source.h"

#include <variant>

namespace diorama {

template <class Owner>
constexpr Field<Owner, Vec2> targetField() {
    return field(&Owner::target, "target", "Target",
                 "The target point, relative to the target bone. With no target bone, it is relative to the rig's "
                 "origin.")
        .in(Unit::Pixels);
}

template <class Owner>
constexpr Field<Owner, BoneId> targetBoneField() {
    return field(&Owner::targetBone, "target_bone", "Target bone", "The bone that the target point moves with.");
}

/// Inverse kinematics: rotates a chain of bones so that its tip reaches a target.
struct IkConstraint {
    Vec2 target;
    BoneId targetBone;

    bool operator==(const IkConstraint&) const = default;
};

template <>
struct Schema<IkConstraint> {
    static constexpr std::string_view key = "ik";
    static constexpr std::string_view title = "IK";
    static constexpr FieldList fields{targetField<IkConstraint>(), targetBoneField<IkConstraint>()};
};

/// Rotates a chain of bones so that its last bone looks at a target.
struct LookAtConstraint {
    Vec2 target;
    BoneId targetBone;
    bool watchesPlayer = false;
    double gaze = 0;

    bool operator==(const LookAtConstraint&) const = default;
};

template <>
struct Schema<LookAtConstraint> {
    static constexpr std::string_view key = "look_at";
    static constexpr std::string_view title = "Look-at";
    static constexpr FieldList fields{
        targetField<LookAtConstraint>(),
        targetBoneField<LookAtConstraint>(),
        field(&LookAtConstraint::watchesPlayer, "player", "Look at player",
              "During play, the bone looks at the nearest other player instead of the target."),
        field(&LookAtConstraint::gaze, "gaze", "Gaze angle",
              "The direction that counts as looking forward, relative to the bone.")
            .in(Unit::Degrees),
    };
};

/// Makes a chain of bones lag behind its pose and spring back to it.
struct SpringConstraint {
    double stiffness = 0.1;
    double damping = 0.15;
    double gravity = 0;

    bool operator==(const SpringConstraint&) const = default;
};

template <>
struct Schema<SpringConstraint> {
    static constexpr std::string_view key = "spring";
    static constexpr std::string_view title = "Spring";
    static constexpr FieldList fields{
        field(&SpringConstraint::stiffness, "stiffness", "Stiffness",
              "How strongly each bone's tip is pulled back to its pose.")
            .range(0, 1),
        field(&SpringConstraint::damping, "damping", "Damping",
              "The fraction of its speed that each bone's tip loses each tick.")
            .range(0, 1),
        field(&SpringConstraint::gravity, "gravity", "Gravity", "Pulls each bone's tip downwards.")
            .in(Unit::PixelsPerTickSquared)
            .range(-1000, 1000),
    };
};

/// Makes a chain of bones trail behind as the rig moves, like a rope that is dragged.
struct FollowConstraint {
    bool operator==(const FollowConstraint&) const = default;
};

template <>
struct Schema<FollowConstraint> {
    static constexpr std::string_view key = "follow";
    static constexpr std::string_view title = "Follow";
    static constexpr FieldList<> fields{};
};

/// Swings the joints of a chain back and forth in a sine wave.
struct WaveConstraint {
    double amplitude = 15;
    double period = 60;
    double delay = 6;

    bool operator==(const WaveConstraint&) const = default;
};

template <>
struct Schema<WaveConstraint> {
    static constexpr std::string_view key = "wave";
    static constexpr std::string_view title = "Wave";
    static constexpr FieldList fields{
        field(&WaveConstraint::amplitude, "amplitude", "Amplitude", "How far each joint swings to either side.")
            .in(Unit::Degrees)
            .range(-3600, 3600),
        field(&WaveConstraint::period, "period", "Period", "The duration of one full swing, there and back.")
            .in(Unit::Ticks)
            .range(1, limits::ticks),
        field(&WaveConstraint::delay, "delay", "Delay",
              "How much later each joint swings than the previous joint.")
            .in(Unit::Ticks)
            .range(-1e6, 1e6),
    };
};

/// The two groups of feet, which take turns to step.
enum class StepGroup { First, Second };

template <>
struct Choices<StepGroup> {
    static constexpr std::array all{Choice<StepGroup>{StepGroup::First, "first", "First"},
                                    Choice<StepGroup>{StepGroup::Second, "second", "Second"}};
};

/// Plants the tip of a chain on the ground, and makes it take steps as the rig moves.
struct FootConstraint {
    double stride = 32;
    double lift = 10;
    double stepTime = 12;
    StepGroup stepGroup = StepGroup::First;
    bool isTopDown = false;

    bool operator==(const FootConstraint&) const = default;
};

template <>
struct Schema<FootConstraint> {
    static constexpr std::string_view key = "foot";
    static constexpr std::string_view title = "Planted foot";
    static constexpr FieldList fields{
        field(&FootConstraint::stride, "stride", "Stride",
              "The maximum distance that the body moves while this foot is planted. At high speed, steps get "
              "quicker to stay within it.")
            .in(Unit::Pixels)
            .range(1, 1e6),
        field(&FootConstraint::lift, "lift", "Step height", "How high the foot is lifted during a step.")
            .in(Unit::Pixels)
            .range(0, 1e6),
        field(&FootConstraint::stepTime, "step_time", "Step time", "The maximum duration of one step.")
            .in(Unit::Ticks)
            .range(2, 600),
        field(&FootConstraint::stepGroup, "beat", "Step group",
              "The two groups of feet take turns: one group steps while the other stays planted."),
        field(&FootConstraint::isTopDown, "from_above", "Top-down",
              "For top-down games: the foot can be planted anywhere, not only on tiles."),
    };
};

/// Places a chain of bones on a smooth curve.
struct PathConstraint {
    std::vector<Vec2> points{};
    BoneId targetBone{};
    bool isClosed = false;
    double position = 0;
    bool rotates = true;

    bool operator==(const PathConstraint&) const = default;
};

template <>
struct Schema<PathConstraint> {
    static constexpr std::string_view key = "path";
    static constexpr std::string_view title = "Path";
    static constexpr FieldList fields{
        field(&PathConstraint::points, "points", "Points",
              "The points that the path runs through, relative to its bone or else to the rig's origin.")
            .in(Unit::Pixels)
            .notInInspector(),
        field(&PathConstraint::targetBone, "target_bone", "Path's bone", "The bone that the path moves with."),
        field(&PathConstraint::isClosed, "closed", "Closed", "If on, the path leads back to its first point."),
        field(&PathConstraint::position, "position", "Position on path",
              "Where the chain starts, from 0 at the path's start to 1 at its end."),
        field(&PathConstraint::rotates, "rotate", "Rotate", "If on, the bones point along the path."),
    };
};

/// Makes a chain of bones copy the position, rotation or scale of another bone.
struct TransformConstraint {
    Vec2 target{};
    BoneId targetBone{};
    double angle = 0;
    double positionMix = 1;
    double rotationMix = 1;
    double scaleMix = 0;

    bool operator==(const TransformConstraint&) const = default;
};

template <>
struct Schema<TransformConstraint> {
    static constexpr std::string_view key = "transform";
    static constexpr std::string_view title = "Transform";
    static constexpr FieldList fields{
        targetField<TransformConstraint>(),
        field(&TransformConstraint::targetBone, "target_bone", "Target bone", "The bone that is copied."),
        field(&TransformConstraint::angle, "angle", "Angle offset",
              "The angle that is added to the target bone's.")
            .in(Unit::Degrees),
        field(&TransformConstraint::positionMix, "position_mix", "Copy position",
              "How much of the target's position is copied, from 0 to 1.")
            .range(0, 1),
        field(&TransformConstraint::rotationMix, "rotation_mix", "Copy rotation",
              "How much of the target bone's rotation is copied, from 0 to 1.")
            .range(0, 1),
        field(&TransformConstraint::scaleMix, "scale_mix", "Copy scale",
              "How much of the target bone's scale is copied, from 0 to 1.")
            .range(0, 1),
    };
};

using ConstraintKind = std::variant<IkConstraint, LookAtConstraint, SpringConstraint, FollowConstraint,
                                    WaveConstraint, FootConstraint, PathConstraint, TransformConstraint>;

struct Constraint {
    ConstraintId id;
    ConstraintKind kind;
    BoneId bone;
    int chain = 2;
    double mix = 1;
    Source source{};

    template <class Kind>
    const Kind* as() const {
        return std::get_if<Kind>(&kind);
    }
    template <class Kind>
    Kind* as() {
        return std::get_if<Kind>(&kind);
    }

    bool operator==(const Constraint&) const;
};

/// Returns a pointer to the constraint's target, or null if this kind of constraint has no target. This function
/// and `targetBoneOf` accept a const or a mutable constraint.
template <class Holder>
auto* targetOf(Holder& constraint) {
    return std::visit(
        [](auto& kind) -> std::conditional_t<std::is_const_v<Holder>, const Vec2, Vec2>* {
            if constexpr (requires { kind.target; })
                return &kind.target;
            else
                return nullptr;
        },
        constraint.kind);
}

template <class Holder>
auto* targetBoneOf(Holder& constraint) {
    return std::visit(
        [](auto& kind) -> std::conditional_t<std::is_const_v<Holder>, const BoneId, BoneId>* {
            if constexpr (requires { kind.targetBone; })
                return &kind.targetBone;
            else
                return nullptr;
        },
        constraint.kind);
}

template <>
struct Schema<Constraint> {
    static constexpr std::string_view title = "Constraint";
    static constexpr Layout layout = Layout::OneLine;
    static constexpr FieldList fields{
        idField<Constraint>("The constraint's name. It must be unique in its rig."),
        field(&Constraint::kind, "type", "Type", "The kind of constraint. Each type has additional keys.")
            .presence(Presence::Required),
        field(&Constraint::bone, "bone", "Last bone", "The last bone of the chain that the constraint moves."),
        field(&Constraint::chain, "chain", "Chain length",
              "How many bones the constraint moves, counting from the last bone up through its parents.")
            .range(1, 1000),
        field(&Constraint::mix, "mix", "Mix",
              "The strength of the constraint, from 0 (no effect) to 1 (full effect).")
            .range(0, 1),
    };
};

} // namespace diorama
