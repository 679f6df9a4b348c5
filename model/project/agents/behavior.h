#pragma once

#include "model/core/vec2.h"
#include "model/project/ids.h"
#include "model/project/schema/schema.h"
#include "model/project/schema/source.h"

namespace diorama {

/// The kinds of steering behaviour. Those up to and including `OffsetPursuit` have a target.
enum class Steering {
    Seek,
    Flee,
    Pursue,
    Evade,
    Arrive,
    Interpose,
    OffsetPursuit,
    Wander,
    Separate,
    Align,
    Cohere,
    FollowRoute,
    StayIn,
    Avoid,
    AvoidAgents
};

template <>
struct Choices<Steering> {
    static constexpr std::array all{Choice<Steering>{Steering::Seek, "seek", "Seek"},
                                    Choice<Steering>{Steering::Flee, "flee", "Flee"},
                                    Choice<Steering>{Steering::Pursue, "pursue", "Pursue"},
                                    Choice<Steering>{Steering::Evade, "evade", "Evade"},
                                    Choice<Steering>{Steering::Arrive, "arrive", "Arrive"},
                                    Choice<Steering>{Steering::Interpose, "interpose", "Interpose"},
                                    Choice<Steering>{Steering::OffsetPursuit, "offset_pursuit", "Offset pursuit"},
                                    Choice<Steering>{Steering::Wander, "wander", "Wander"},
                                    Choice<Steering>{Steering::Separate, "separate", "Separate"},
                                    Choice<Steering>{Steering::Align, "align", "Align"},
                                    Choice<Steering>{Steering::Cohere, "cohere", "Cohere"},
                                    Choice<Steering>{Steering::FollowRoute, "follow_route", "Follow route"},
                                    Choice<Steering>{Steering::StayIn, "stay_in", "Stay in area"},
                                    Choice<Steering>{Steering::Avoid, "avoid", "Avoid walls"},
                                    Choice<Steering>{Steering::AvoidAgents, "avoid_agents", "Avoid agents"}};
};

enum class Prediction { Fixed, ByDistance };

template <>
struct Choices<Prediction> {
    static constexpr std::array all{Choice<Prediction>{Prediction::Fixed, "fixed", "Fixed time"},
                                    Choice<Prediction>{Prediction::ByDistance, "by_distance", "By distance"}};
};

/// The target of a behaviour: an object, the nearest agent of a type, or the nearest player. At most one of these
/// is set.
struct Target {
    ObjectId object{};
    AgentTypeId nearest{};
    bool player = false;
    Source source{};

    int count() const { return (object.empty() ? 0 : 1) + (nearest.empty() ? 0 : 1) + (player ? 1 : 0); }
    bool operator==(const Target&) const = default;
};

template <>
struct Schema<Target> {
    static constexpr std::string_view title = "Second target";
    static constexpr Layout layout = Layout::OneLine;
    static constexpr FieldList fields{
        field(&Target::object, "target", "Target", "The object that is the second target."),
        field(&Target::nearest, "nearest", "Nearest",
              "Uses the nearest other agent of this type as the second target, instead of an object."),
        field(&Target::player, "player", "Player",
              "Uses the nearest player as the second target, instead of an object."),
    };
};

/// One steering behaviour of an agent type. Each kind of behaviour uses only some of the fields.
struct Behavior {
    Steering steering = Steering::Seek;
    bool enabled = true;
    ObjectId target{};
    AgentTypeId nearest{};
    bool player = false;
    Target other{};
    double weight = 1;
    double speedFactor = 1;
    std::optional<double> range{};
    double fieldOfView = 360;
    bool needsSight = false;
    int memory = 0;
    Prediction prediction = Prediction::Fixed;
    double lookAhead = 10;
    bool fullSpeed = false;
    bool usesPathfinding = false;
    double stopDistance = 0;
    Vec2 offset{-48, 0};
    double swerve = 45;
    int period = 40;
    Source source{};

    Target mainTarget() const { return {target, nearest, player}; }
    void setMainTarget(const Target& chosen) {
        target = chosen.object;
        nearest = chosen.nearest;
        player = chosen.player;
    }
    bool operator==(const Behavior&) const = default;
};

/// Returns whether the behaviour is one of these kinds.
template <Steering... Kinds>
constexpr bool does(const Behavior& behavior) {
    return ((behavior.steering == Kinds) || ...);
}

inline bool hasTarget(const Behavior& behavior) {
    return does<Steering::Seek, Steering::Flee, Steering::Pursue, Steering::Evade, Steering::Arrive,
                Steering::Interpose, Steering::OffsetPursuit>(behavior);
}
inline bool predicts(const Behavior& behavior) {
    return does<Steering::Pursue, Steering::Evade>(behavior);
}
inline bool runsAway(const Behavior& behavior) {
    return does<Steering::Flee, Steering::Evade>(behavior);
}
inline bool flocks(const Behavior& behavior) {
    return does<Steering::Separate, Steering::Align, Steering::Cohere>(behavior);
}
/// Returns whether the behaviour reacts to the agents around it, which are of its own type or of `nearest`.
inline bool watchesNeighbours(const Behavior& behavior) {
    return flocks(behavior) || does<Steering::AvoidAgents>(behavior);
}

inline bool usesSenses(const Behavior& behavior) {
    return hasTarget(behavior) || watchesNeighbours(behavior);
}
inline bool hasSpeedFactor(const Behavior& behavior) {
    return !does<Steering::Separate, Steering::StayIn, Steering::AvoidAgents>(behavior);
}

inline bool looksAhead(const Behavior& behavior) {
    return predicts(behavior) ? behavior.prediction == Prediction::Fixed
                              : does<Steering::StayIn, Steering::Avoid>(behavior);
}

inline bool supportsPathfinding(const Behavior& behavior) {
    return does<Steering::Seek, Steering::Pursue, Steering::Arrive, Steering::OffsetPursuit,
                Steering::FollowRoute>(behavior);
}

template <>
struct Schema<Behavior> {
    static constexpr std::string_view title = "Behaviour";
    static constexpr Layout layout = Layout::OneLine;
    static constexpr FieldList fields{
        field(&Behavior::steering, "do", "Behaviour", "The kind of steering behaviour.")
            .presence(Presence::Required)
            .notInInspector(),
        field(&Behavior::enabled, "enabled", "Enabled", "A disabled behaviour applies no force.").notInInspector(),
        field(&Behavior::target, "target", "Target",
              "The object that the behaviour targets. For `stay_in`, this is the area to stay in.")
            .notInInspector(),
        field(&Behavior::nearest, "nearest", "Nearest",
              "Targets the nearest other agent of this type, instead of an object. For a flocking behaviour, this "
              "is the type to flock with. For `avoid_agents`, it is the type to avoid.")
            .notInInspector(),
        field(&Behavior::player, "player", "Player", "Targets the nearest player, instead of an object.")
            .notInInspector(),
        field(&Behavior::other, "other", "Second target",
              "With Interpose, the agent moves between the first target and this one.")
            .notInInspector(),
        field(&Behavior::weight, "weight", "Weight", "Multiplies this behaviour's force.")
            .range(-1e6, 1e6)
            .notInInspector(),
        field(&Behavior::speedFactor, "pace", "Speed factor",
              "The fraction of its max speed that the agent tries to move at.")
            .range(0, 1)
            .onlyIf(hasSpeedFactor),
        field(&Behavior::range, "range", "Range",
              "The agent notices nothing that is farther away than this. If not set, the range is unlimited.")
            .in(Unit::Pixels)
            .range(0, limits::coordinate)
            .onlyIf(usesSenses),
        field(&Behavior::fieldOfView, "field_of_view", "Field of view",
              "The angle of the cone in front of the agent in which it notices others.")
            .in(Unit::Degrees)
            .range(0, 360)
            .onlyIf(usesSenses),
        field(&Behavior::needsSight, "needs_sight", "Line of sight",
              "If on, the agent cannot notice anything behind solid tiles or obstacles.")
            .onlyIf(usesSenses),
        field(&Behavior::memory, "memory", "Memory",
              "How long the agent keeps using the target's last known position after losing the target.")
            .in(Unit::Ticks)
            .range(0, limits::ticks)
            .onlyIf(hasTarget),
        field(&Behavior::prediction, "predict", "Prediction",
              "How far ahead the target's position is predicted: a fixed time, or the time that the agent and the "
              "target would need to meet head-on.")
            .onlyIf(predicts),
        field(&Behavior::lookAhead, "look_ahead", "Look ahead",
              "How far into the future the agent predicts the target's position, or its own.")
            .in(Unit::Ticks)
            .range(0, 1e6)
            .onlyIf(looksAhead),
        field(&Behavior::fullSpeed, "full_speed", "Full speed",
              "If on, the agent steers to move away at full speed. If off, an agent that is moving straight at "
              "the threat at full speed never turns.")
            .onlyIf(runsAway),
        field(&Behavior::usesPathfinding, "find_way", "Pathfinding",
              "If on, the agent finds a path around solid tiles and obstacles.")
            .onlyIf(supportsPathfinding),
        field(&Behavior::stopDistance, "stop_short", "Stop distance", "How far from the target the agent stops.")
            .in(Unit::Pixels)
            .range(0, 1e6)
            .onlyIf(does<Steering::Arrive>),
        field(&Behavior::offset, "offset", "Offset",
              "The position to keep, relative to the leader: x is ahead of the leader, and y is to the leader's "
              "right.")
            .in(Unit::Pixels)
            .range(-1e6, 1e6)
            .onlyIf(does<Steering::OffsetPursuit>),
        field(&Behavior::swerve, "swerve", "Turn strength",
              "How sharply the agent turns while it wanders. At 90°, a turn can use all of its max force.")
            .in(Unit::Degrees)
            .range(0, 90)
            .onlyIf(does<Steering::Wander>),
        field(&Behavior::period, "period", "Turn interval", "The time from one random turn to the next.")
            .in(Unit::Ticks)
            .range(1, limits::ticks)
            .onlyIf(does<Steering::Wander>),
    };
};

} // namespace diorama
