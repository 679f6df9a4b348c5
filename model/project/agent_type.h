#pragma once

#include "model/core/color.h"
#include "model/project/ids.h"
#include "model/project/outfit.h"
#include "model/project/schema.h"
#include "model/project/source.h"

namespace diorama {

enum class Steering { Seek, Flee, Pursue, Evade };

template <>
struct Choices<Steering> {
    static constexpr std::array all{Choice<Steering>{Steering::Seek, "seek", "Seek"},
                                    Choice<Steering>{Steering::Flee, "flee", "Flee"},
                                    Choice<Steering>{Steering::Pursue, "pursue", "Pursue"},
                                    Choice<Steering>{Steering::Evade, "evade", "Evade"}};
};

struct Behavior {
    Steering steering = Steering::Seek;
    ObjectId target;
    AgentTypeId nearest;
    double weight = 1;
    std::optional<double> range;
    double lookAhead = 10;
    Source source;

    bool operator==(const Behavior&) const = default;
};

inline bool predicts(const Behavior& behavior) {
    return behavior.steering == Steering::Pursue || behavior.steering == Steering::Evade;
}

inline bool avoids(const Behavior& behavior) {
    return behavior.steering == Steering::Flee || behavior.steering == Steering::Evade;
}

template <>
struct Schema<Behavior> {
    static constexpr std::string_view title = "Behaviour";
    static constexpr Layout layout = Layout::OneLine;
    static constexpr std::tuple fields{
        field(&Behavior::steering, "do", "Do",
              "Seek and flee steer by where the target is; pursue and evade by where it will be.")
            .presence(Presence::Required)
            .notInInspector(),
        field(&Behavior::target, "target", "Target", "The object to steer by.").notInInspector(),
        field(&Behavior::nearest, "nearest", "Nearest", "Steer by the nearest other agent of this type instead.")
            .notInInspector(),
        field(&Behavior::weight, "weight", "Weight", "Multiplies this behaviour's force.").range(-1e6, 1e6),
        field(&Behavior::range, "range", "Range", "A target farther away gives no force. Unlimited when left out.")
            .in(Unit::Pixels)
            .range(0, limits::coordinate),
        field(&Behavior::lookAhead, "look_ahead", "Look ahead",
              "How far ahead the target's position is predicted.")
            .in(Unit::Ticks)
            .range(0, 1e6)
            .onlyIf(predicts),
    };
};

enum class AgentShape { Arrow, Triangle, Circle, Square };

template <>
struct Choices<AgentShape> {
    static constexpr std::array all{Choice<AgentShape>{AgentShape::Arrow, "arrow", "Arrow"},
                                    Choice<AgentShape>{AgentShape::Triangle, "triangle", "Triangle"},
                                    Choice<AgentShape>{AgentShape::Circle, "circle", "Circle"},
                                    Choice<AgentShape>{AgentShape::Square, "square", "Square"}};
};

struct AgentType {
    AgentTypeId id;
    double radius = 16;
    double maxSpeed = 4;
    double maxForce = 0.25;
    AgentShape shape = AgentShape::Arrow;
    Color color{0xe5604d};
    Outfit wears;
    SharedList<Behavior> behaviors;
    Source source;

    bool operator==(const AgentType&) const = default;
};

template <>
struct Schema<AgentType> {
    static constexpr std::string_view title = "Agent type";
    static constexpr Layout layout = Layout::Compact;
    static constexpr std::tuple fields{
        idField<AgentType>(),
        field(&AgentType::radius, "radius", "Radius", "Half its width.").in(Unit::Pixels).range(0, 1e6),
        field(&AgentType::maxSpeed, "max_speed", "Top speed", "Its speed never exceeds this.")
            .in(Unit::PixelsPerTick)
            .range(0, 1e6),
        field(&AgentType::maxForce, "max_force", "Steering",
              "The most that one behaviour changes its velocity in a tick.")
            .in(Unit::PixelsPerTickSquared)
            .range(0, 1e6),
        field(&AgentType::shape, "shape", "Shape", "How it is drawn."),
        field(&AgentType::color, "color", "Colour", "Its colour."),
        wearsField<AgentType>(),
        field(&AgentType::behaviors, "behaviors", "Behaviours", "Their weighted forces are summed."),
    };
};

} // namespace diorama
