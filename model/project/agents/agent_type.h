#pragma once

#include "model/core/color.h"
#include "model/project/agents/behavior.h"
#include "model/project/agents/contact_rule.h"
#include "model/project/ids.h"
#include "model/project/objects/health.h"
#include "model/project/rigs/rig_settings.h"
#include "model/project/rules/rule.h"
#include "model/project/schema/schema.h"
#include "model/project/schema/source.h"

namespace diorama {

enum class AgentShape { Arrow, Triangle, Circle, Square };

template <>
struct Choices<AgentShape> {
    static constexpr std::array all{Choice<AgentShape>{AgentShape::Arrow, "arrow", "Arrow"},
                                    Choice<AgentShape>{AgentShape::Triangle, "triangle", "Triangle"},
                                    Choice<AgentShape>{AgentShape::Circle, "circle", "Circle"},
                                    Choice<AgentShape>{AgentShape::Square, "square", "Square"}};
};

/// How an agent interacts with solid tiles: it passes through them, slides along them, or walks on them under
/// gravity.
enum class Movement { Free, Slide, Walk };

template <>
struct Choices<Movement> {
    static constexpr std::array all{Choice<Movement>{Movement::Free, "free", "Through tiles"},
                                    Choice<Movement>{Movement::Slide, "slide", "Along walls"},
                                    Choice<Movement>{Movement::Walk, "walk", "On the ground"}};
};

/// How the forces of an agent's behaviours are combined.
enum class Blend { Sum, Priority };

template <>
struct Choices<Blend> {
    static constexpr std::array all{Choice<Blend>{Blend::Sum, "sum", "Weighted sum"},
                                    Choice<Blend>{Blend::Priority, "priority", "Priority order"}};
};

/// The look, movement, behaviours and contact rules that all agents of one type share.
struct AgentType {
    AgentTypeId id;
    double radius = 16;
    double maxSpeed = 4;
    double maxForce = 0.25;
    double mass = 1;
    Movement movement = Movement::Free;
    double gravity = 1;
    bool turnsAtLedges = true;
    AgentShape shape = AgentShape::Arrow;
    Color color{0xe5604d};
    RigSettings rigSettings;
    Blend blend = Blend::Sum;
    SharedList<Behavior> behaviors;
    SharedList<ContactRule> contacts;
    Source source;
    std::optional<Picture> picture{};
    bool ridesPlatforms = false;
    Health health{};
    bool isHurtByHazards = false;
    double damage = 0;
    bool isProjectile = false;
    int lifetime = 0;
    bool showsSight = false;
    Rules rules{};

    bool operator==(const AgentType&) const;
};

inline bool collides(const AgentType& type) {
    return type.movement != Movement::Free;
}
inline bool walks(const AgentType& type) {
    return type.movement == Movement::Walk;
}
inline bool isShot(const AgentType& type) {
    return type.isProjectile;
}

/// Returns the direction that an agent of this type can face. A walking agent can face only left or right.
inline Vec2 allowedFacing(const AgentType& type, Vec2 wanted) {
    return walks(type) ? Vec2{wanted.x < 0 ? -1.0 : 1.0, 0} : wanted;
}

template <>
struct Schema<AgentType> {
    static constexpr std::string_view title = "Agent type";
    static constexpr Layout layout = Layout::Compact;
    static constexpr FieldList fields{
        idField<AgentType>(),
        field(&AgentType::radius, "radius", "Radius", "Half of the agent's width.").in(Unit::Pixels).range(0, 1e6),
        field(&AgentType::maxSpeed, "max_speed", "Max speed", "The agent never moves faster than this.")
            .in(Unit::PixelsPerTick)
            .range(0, 1e6),
        field(&AgentType::maxForce, "max_force", "Max force",
              "The largest change in velocity that one behaviour can make in one tick.")
            .in(Unit::PixelsPerTickSquared)
            .range(0, 1e6),
        field(&AgentType::mass, "mass", "Mass",
              "Every steering force is divided by the mass, so a heavier agent reacts more slowly.")
            .range(0.001, 1e6),
        field(&AgentType::movement, "moves", "Movement",
              "Whether the agent passes through solid tiles, slides along them, or falls and walks on them."),
        field(&AgentType::gravity, "gravity", "Gravity",
              "The downward speed that a walking agent gains each tick.")
            .in(Unit::PixelsPerTickSquared)
            .range(0, 1e6)
            .onlyIf(walks),
        field(&AgentType::turnsAtLedges, "turns_at_ledges", "Turns at ledges",
              "If on, a walking agent turns around at a ledge. If off, it falls off.")
            .onlyIf(walks),
        field(&AgentType::ridesPlatforms, "rides_platforms", "Rides platforms",
              "If on, a walking agent stands on moving platforms, and they carry it.")
            .onlyIf(walks),
        field(&AgentType::isProjectile, "projectile", "Projectile",
              "A projectile is removed when it hits a wall, a solid or something that it can hurt, or when it "
              "leaves the level. A player's shots hurt everything else that has health, and all other shots hurt "
              "players."),
        field(&AgentType::lifetime, "lifetime", "Lifetime",
              "A projectile is removed after this time. With 0, it flies until it hits something.")
            .in(Unit::Ticks)
            .range(0, limits::ticks)
            .onlyIf(isShot),
        damageField<AgentType>(),
        healthField<AgentType>(),
        field(&AgentType::isHurtByHazards, "hurt_by_hazards", "Hurt by hazards",
              "If on, a hazard tile takes 1 from the agent's health, or kills an agent that has none."),
        field(&AgentType::showsSight, "show_sight", "Show sight",
              "If on, the game shows the player how far the agent can see."),
        field(&AgentType::picture, "picture", "Picture",
              "The tiles, image or sprite that the agent is drawn as, instead of its shape."),
        field(&AgentType::shape, "shape", "Shape", "The shape that the agent is drawn as."),
        field(&AgentType::color, "color", "Colour", "The agent's colour."),
        rigSettingsField<AgentType>(),
        field(&AgentType::blend, "blend", "Blend mode",
              "How the behaviours are combined. A weighted sum adds all their forces. In priority order, only the "
              "first behaviour that has something to do is applied.")
            .notInInspector(),
        field(&AgentType::behaviors, "behaviors", "Behaviours", "The steering behaviours that move the agent."),
        field(&AgentType::contacts, "contacts", "Contact rules",
              "What happens when the agent touches a player, an object or another agent."),
        rulesField<AgentType>("The rules that run for each agent of this type."),
    };
};

} // namespace diorama
