#pragma once

#include "model/core/color.h"
#include "model/core/vec2.h"
#include "model/project/ids.h"
#include "model/project/schema.h"
#include "model/project/source.h"

namespace diorama {

struct Platformer {
    Vec2 size{32, 32};
    double runSpeed = 6;
    double jumpSpeed = 20;
    double gravity = 1;
    Color color{0x3d7dea};

    bool operator==(const Platformer&) const = default;
};

template <>
struct Schema<Platformer> {
    static constexpr std::string_view key = "platformer";
    static constexpr std::string_view title = "Platformer";
    static constexpr std::tuple fields{
        field(&Platformer::size, "size", "Size", "Its width and height.").in(Unit::Pixels).range(0.001, 1e6),
        field(&Platformer::runSpeed, "run_speed", "Run speed", "Its speed while left or right is held.")
            .in(Unit::PixelsPerTick)
            .range(0, 1e6),
        field(&Platformer::jumpSpeed, "jump_speed", "Jump speed", "Its upward speed as it jumps.")
            .in(Unit::PixelsPerTick)
            .range(0, 1e6),
        field(&Platformer::gravity, "gravity", "Gravity", "Added to its downward speed each tick.")
            .in(Unit::PixelsPerTickSquared)
            .range(-1e6, 1e6),
        field(&Platformer::color, "color", "Colour", "Its colour."),
    };
};

struct Car {
    double angle = 0;
    double acceleration = 0.1;
    double maxSpeed = 3;
    /// A tenth of a radian.
    double turnRate = 5.729577951308232;
    Vec2 size{28, 16};
    Color color{0xe5484d};

    bool operator==(const Car&) const = default;
};

template <>
struct Schema<Car> {
    static constexpr std::string_view key = "car";
    static constexpr std::string_view title = "Car";
    static constexpr std::tuple fields{
        field(&Car::angle, "angle", "Angle", "The way that it faces at the start.").in(Unit::Degrees),
        field(&Car::acceleration, "acceleration", "Acceleration",
              "Speed gained each tick while up is held, and lost otherwise.")
            .in(Unit::PixelsPerTickSquared)
            .range(0, 1e6),
        field(&Car::maxSpeed, "max_speed", "Top speed", "Its speed never exceeds this.")
            .in(Unit::PixelsPerTick)
            .range(0, 1e6),
        field(&Car::turnRate, "turn_rate", "Turn rate", "How fast it turns while it moves.")
            .in(Unit::DegreesPerTick)
            .range(-1e6, 1e6),
        field(&Car::size, "size", "Size", "Its length and width as drawn. The rules use only its centre.")
            .in(Unit::Pixels)
            .range(0.001, 1e6),
        field(&Car::color, "color", "Colour", "Its colour."),
    };
};

struct Goal {
    Vec2 size{32, 32};
    Color color{0xf5b50a};

    bool operator==(const Goal&) const = default;
};

template <>
struct Schema<Goal> {
    static constexpr std::string_view key = "goal";
    static constexpr std::string_view title = "Goal";
    static constexpr std::tuple fields{
        field(&Goal::size, "size", "Size", "A player that overlaps this box finishes the run.")
            .in(Unit::Pixels)
            .range(0.001, 1e6),
        field(&Goal::color, "color", "Colour", "The flag's colour."),
    };
};

struct Agent {
    AgentTypeId type;
    Vec2 velocity;

    bool operator==(const Agent&) const = default;
};

template <>
struct Schema<Agent> {
    static constexpr std::string_view key = "agent";
    static constexpr std::string_view title = "Agent";
    static constexpr std::tuple fields{
        field(&Agent::type, "agent_type", "Agent type", "Gives its look, speed and behaviours."),
        field(&Agent::velocity, "velocity", "Velocity", "Its velocity at the start.")
            .in(Unit::PixelsPerTick)
            .range(-1e6, 1e6),
    };
};

struct Spawn {
    AgentTypeId type;
    int count = 1;
    int every = 0;
    Source source;

    bool operator==(const Spawn&) const = default;
};

template <>
struct Schema<Spawn> {
    static constexpr std::string_view title = "Spawn";
    static constexpr Layout layout = Layout::OneLine;
    static constexpr std::tuple fields{
        field(&Spawn::type, "agent_type", "Spawns", "What appears. Without one, the area spawns nothing."),
        field(&Spawn::count, "count", "Count", "How many appear in all.").range(0, limits::agents),
        field(&Spawn::every, "every", "Every", "The time between two; with 0, all appear at the start.")
            .in(Unit::Ticks)
            .range(0, limits::ticks),
    };
};

struct Area {
    double angle = 0;
    Vec2 scale{1, 1};
    std::vector<Vec2> points;
    Spawn spawn;
    std::string stream;

    bool operator==(const Area&) const = default;
};

template <>
struct Schema<Area> {
    static constexpr std::string_view key = "area";
    static constexpr std::string_view title = "Area";
    static constexpr std::tuple fields{
        field(&Area::angle, "angle", "Angle", "Turns the points about the origin.").in(Unit::Degrees),
        field(&Area::scale, "scale", "Scale", "Stretches the points before they are turned.").range(-1e6, 1e6),
        field(&Area::points, "points", "Points", "A polygon that does not cross itself, in either winding.")
            .in(Unit::Pixels),
        field(&Area::spawn, "spawn", "Spawn", "The agents that appear in it."),
        field(&Area::stream, "stream", "Stream", "Names its random stream; its id when left out.")
            .notInInspector(),
    };
};

struct Prop {
    RigId rig;
    ClipId clip;
    double angle = 0;

    bool operator==(const Prop&) const = default;
};

template <>
struct Schema<Prop> {
    static constexpr std::string_view key = "prop";
    static constexpr std::string_view title = "Prop";
    static constexpr std::tuple fields{
        field(&Prop::rig, "rig", "Rig", "The rig that it shows."),
        field(&Prop::clip, "clip", "Clip", "Plays from the start of the run. Without one, the rig rests."),
        field(&Prop::angle, "angle", "Angle", "Turns the rig about its origin.").in(Unit::Degrees),
    };
};

using ObjectBody = std::variant<Platformer, Car, Goal, Agent, Area, Prop>;

struct Object {
    ObjectId id;
    std::string name;
    ObjectBody body;
    Vec2 at;
    Source source;

    template <class Kind>
    const Kind* as() const {
        return std::get_if<Kind>(&body);
    }

    template <class Kind>
    Kind* as() {
        return std::get_if<Kind>(&body);
    }

    bool operator==(const Object&) const = default;
};

template <>
struct Schema<Object> {
    static constexpr std::string_view title = "Object";
    static constexpr Layout layout = Layout::OneLine;
    static constexpr std::tuple fields{
        idField<Object>("Its name; unique in its level."),
        field(&Object::name, "name", "Label", "Free text for your own game; need not be unique."),
        field(&Object::body, "type", "Type", "What it is; each type adds its own keys.")
            .presence(Presence::Required),
        field(&Object::at, "at", "Position",
              "Top-left of a platformer or goal, centre of a car or agent, origin of an area or prop.")
            .in(Unit::Pixels)
            .presence(Presence::AlwaysWritten),
    };
};

} // namespace diorama
