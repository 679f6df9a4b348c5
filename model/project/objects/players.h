#pragma once

#include "model/project/ids.h"
#include "model/project/objects/health.h"
#include "model/project/objects/object_traits.h"
#include "model/project/objects/shapes.h"
#include "model/project/rigs/rig_settings.h"
#include "model/project/schema/source.h"
#include "model/project/tiles/picture.h"

#include <optional>
#include <variant>

namespace diorama {

/// A player that runs and jumps, seen from the side.
struct Platformer {
    Vec2 size{32, 32};
    double runSpeed = 6;
    double jumpSpeed = 20;
    double gravity = 1;
    double acceleration = 0;
    double friction = 0;
    std::optional<double> terminalSpeed{};
    double jumpCut = 1;
    int coyoteTime = 0;
    int jumpBuffer = 0;
    int extraJumps = 0;
    Color color{0x3d7dea};
    RigSettings rigSettings{};
    double climbSpeed = 2;
    bool dropsThrough = false;
    std::optional<double> wallSlideSpeed{};
    double wallJumpSpeed = 0;
    double dashSpeed = 0;
    int dashTime = 10;
    int dashCooldown = 20;
    int cornerCorrection = 0;
    Health health{};

    bool operator==(const Platformer&) const = default;
};

inline bool canDash(const Platformer& platformer) {
    return platformer.dashSpeed > 0;
}

template <>
struct Schema<Platformer> {
    static constexpr std::string_view key = "platformer";
    static constexpr std::string_view title = "Platformer";
    static constexpr ObjectTraits traits{.role = ObjectRole::Player,
                                         .anchor = Anchor::TopLeft,
                                         .path = PathKind::None,
                                         .placement = CellPlacement::OnFloor,
                                         .isMarker = false,
                                         .buttons = Input::of({Button::Left, Button::Right, Button::Jump}),
                                         .editing = {.toolLabel = "Place Platformer",
                                                     .icon = "platformer",
                                                     .shortcut = "U",
                                                     .menuPosition = 1,
                                                     .newId = "player",
                                                     .movesByWholeTiles = true}};
    static constexpr FieldList fields{
        field(&Platformer::size, "size", "Size", "The player's width and height.")
            .in(Unit::Pixels)
            .range(0.001, 1e6),
        field(&Platformer::runSpeed, "run_speed", "Run speed", "The player's speed while Left or Right is held.")
            .in(Unit::PixelsPerTick)
            .range(0, 1e6),
        field(&Platformer::jumpSpeed, "jump_speed", "Jump speed",
              "The player's upward speed at the start of a jump.")
            .in(Unit::PixelsPerTick)
            .range(0, 1e6),
        field(&Platformer::gravity, "gravity", "Gravity", "The downward speed that the player gains each tick.")
            .in(Unit::PixelsPerTickSquared)
            .range(-1e6, 1e6),
        field(&Platformer::acceleration, "acceleration", "Acceleration",
              "The speed that the player gains each tick, up to its run speed. With 0, it reaches its run speed "
              "immediately.")
            .in(Unit::PixelsPerTickSquared)
            .range(0, 1e6),
        field(&Platformer::friction, "friction", "Friction",
              "The speed that the player loses each tick when the direction button is released or reversed. With "
              "0, it stops immediately.")
            .in(Unit::PixelsPerTickSquared)
            .range(0, 1e6),
        field(&Platformer::terminalSpeed, "terminal_speed", "Max fall speed",
              "The player never falls faster than this. If not set, there is no limit.")
            .in(Unit::PixelsPerTick)
            .range(0, 1e6),
        field(&Platformer::jumpCut, "jump_cut", "Jump cut",
              "The fraction of its upward speed that the player keeps when Jump is released early. With 1, every "
              "jump has the full height.")
            .range(0, 1),
        field(&Platformer::coyoteTime, "coyote_time", "Coyote time",
              "How long the player can still jump after running off a ledge.")
            .in(Unit::Ticks)
            .range(0, 600),
        field(&Platformer::jumpBuffer, "jump_buffer", "Jump buffer",
              "How long before landing a press of Jump still counts.")
            .in(Unit::Ticks)
            .range(0, 600),
        field(&Platformer::extraJumps, "extra_jumps", "Extra jumps",
              "How many times the player can jump while in the air.")
            .range(0, 1000),
        field(&Platformer::climbSpeed, "climb_speed", "Climb speed",
              "The player's speed on a ladder. With 0, it cannot climb.")
            .in(Unit::PixelsPerTick)
            .range(0, 1e6),
        field(&Platformer::dropsThrough, "drop_through", "Drop through",
              "If on, Down and Jump together drop the player through a one-way tile or a moving platform."),
        field(&Platformer::wallSlideSpeed, "wall_slide", "Wall slide",
              "The player falls no faster than this while it presses against a wall. If not set, walls do not "
              "slow it.")
            .in(Unit::PixelsPerTick)
            .range(0, 1e6),
        field(
            &Platformer::wallJumpSpeed, "wall_jump", "Wall jump",
            "The speed at which a jump off a wall carries the player away from it. With 0, there is no wall jump.")
            .in(Unit::PixelsPerTick)
            .range(0, 1e6),
        field(&Platformer::dashSpeed, "dash_speed", "Dash speed",
              "The player's speed in a dash, during which it does not fall. It can dash once in each jump. With "
              "0, there is no dash.")
            .in(Unit::PixelsPerTick)
            .range(0, 1e6),
        field(&Platformer::dashTime, "dash_time", "Dash time", "How long a dash lasts.")
            .in(Unit::Ticks)
            .range(1, 600)
            .onlyIf(canDash),
        field(&Platformer::dashCooldown, "dash_cooldown", "Dash cooldown",
              "The time from the end of one dash to the start of the next.")
            .in(Unit::Ticks)
            .range(0, 600)
            .onlyIf(canDash),
        field(&Platformer::cornerCorrection, "corner_correction", "Corner correction",
              "A jump that hits a ceiling this close to its edge is moved aside, and goes on.")
            .in(Unit::Pixels)
            .range(0, 256),
        healthField<Platformer>(),
        field(&Platformer::color, "color", "Colour", "The player's colour."),
        rigSettingsField<Platformer>(),
    };
};

struct Car {
    double angle = 0;
    double acceleration = 0.1;
    double maxSpeed = 3;
    /// The default is a tenth of a radian per tick.
    double turnRate = 5.729577951308232;
    bool collides = false;
    Vec2 size{28, 16};
    double cameraDistance = 15;
    double cameraHeight = 20;
    Color color{0xe5484d};
    RigSettings rigSettings{};
    Health health{};

    bool operator==(const Car&) const = default;
};

template <>
struct Schema<Car> {
    static constexpr std::string_view key = "car";
    static constexpr std::string_view title = "Car";
    static constexpr ObjectTraits traits{
        .role = ObjectRole::Player,
        .anchor = Anchor::Centre,
        .path = PathKind::None,
        .placement = CellPlacement::Centred,
        .isMarker = false,
        .buttons = Input::of({Button::Left, Button::Right, Button::Up}),
        .editing = {.toolLabel = "Place Car", .icon = "car", .shortcut = "C", .menuPosition = 3}};
    static constexpr FieldList fields{
        field(&Car::angle, "angle", "Angle", "The direction that the car faces at the start.").in(Unit::Degrees),
        field(&Car::acceleration, "acceleration", "Acceleration",
              "The speed that the car gains each tick while Up is held, and loses each tick otherwise.")
            .in(Unit::PixelsPerTickSquared)
            .range(0, 1e6),
        field(&Car::maxSpeed, "max_speed", "Max speed", "The car never moves faster than this.")
            .in(Unit::PixelsPerTick)
            .range(0, 1e6),
        field(&Car::turnRate, "turn_rate", "Turn rate", "How fast the car turns while it is moving.")
            .in(Unit::DegreesPerTick)
            .range(-1e6, 1e6),
        field(&Car::collides, "collides", "Collides",
              "If on, solid tiles stop the car. It collides as a square with the car's width."),
        field(&Car::size, "size", "Size",
              "The car's length and width as drawn. For goals and checkpoints, only the car's centre counts.")
            .in(Unit::Pixels)
            .range(0.001, 1e6),
        field(&Car::cameraDistance, "camera_distance", "Camera distance",
              "How far behind the car the chase camera follows.")
            .in(Unit::Pixels)
            .range(1, 1e4),
        field(&Car::cameraHeight, "camera_height", "Camera height", "The chase camera's height above the ground.")
            .in(Unit::Pixels)
            .range(1, 1e4),
        field(&Car::color, "color", "Colour", "The car's colour."),
        healthField<Car>(),
        rigSettingsField<Car>(),
    };
};

/// A player that moves in eight directions, seen from above.
struct TopDown {
    Vec2 size{24, 24};
    double speed = 3;
    double acceleration = 0;
    Color color{0x3d7dea};
    RigSettings rigSettings{};
    Health health{};
    bool operator==(const TopDown&) const = default;
};

template <>
struct Schema<TopDown> {
    static constexpr std::string_view key = "top_down";
    static constexpr std::string_view title = "Top-down player";
    static constexpr ObjectTraits traits{.role = ObjectRole::Player,
                                         .anchor = Anchor::TopLeft,
                                         .path = PathKind::None,
                                         .placement = CellPlacement::Centred,
                                         .isMarker = false,
                                         .buttons =
                                             Input::of({Button::Left, Button::Right, Button::Up, Button::Down}),
                                         .editing = {.toolLabel = "Place Top-down Player",
                                                     .icon = "top-down",
                                                     .shortcut = "Shift+U",
                                                     .menuPosition = 2,
                                                     .newId = "player",
                                                     .movesByWholeTiles = true}};
    static constexpr FieldList fields{
        sizeField<TopDown>(),
        field(&TopDown::speed, "speed", "Speed", "The player's speed, which is the same in all eight directions.")
            .in(Unit::PixelsPerTick)
            .range(0, 1e6),
        field(&TopDown::acceleration, "acceleration", "Acceleration",
              "The largest change in the player's velocity in one tick. With 0, the velocity changes immediately.")
            .in(Unit::PixelsPerTickSquared)
            .range(0, 1e6),
        colorField<TopDown>(),
        healthField<TopDown>(),
        rigSettingsField<TopDown>(),
    };
};

/// Player settings that player objects in any level can share.
struct Player {
    PlayerId id;
    std::variant<Platformer, TopDown, Car> body;
    Source source;
    std::optional<Picture> picture{};

    template <class Kind>
    Kind* as() {
        return std::get_if<Kind>(&body);
    }

    bool operator==(const Player&) const;
};

template <>
struct Schema<Player> {
    static constexpr std::string_view title = "Player";
    static constexpr Layout layout = Layout::OneLine;
    static constexpr FieldList fields{
        idField<Player>(),
        field(&Player::body, "type", "Type",
              "The kind of player. Each type has the same additional keys as that type of object.")
            .presence(Presence::Required),
        field(&Player::picture, "picture", "Picture",
              "What players with these settings are drawn as. It replaces their own picture."),
    };
};

} // namespace diorama
