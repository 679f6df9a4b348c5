#pragma once

#include "model/sim/state/entity.h"
#include "model/sim/state/state_schema.h"

namespace diorama {

/// The component (see `Components`) that holds the state of a platformer or a top-down player. The simulation
/// calls both of these "bodies".
struct BodyState {
    /// The body's top-left corner.
    Vec2 position{};
    Vec2 velocity{};
    bool onGround = false;
    bool jumpWasDown = false;

    // Each of the next four members stays 0 unless the platformer has the option that needs it.
    int coyoteLeft = 0;
    int bufferLeft = 0;
    int extraJumpsUsed = 0;
    bool mayCutJump = false;

    /// The moving platform that the body stands on.
    std::optional<EntityId> platform{};
    /// The position that the body returns to when it dies. If this is empty, the body returns to its start.
    std::optional<Vec2> respawn{};
    /// The checkpoint that set `respawn`.
    std::optional<EntityId> checkpoint{};
    EntityId entity = noEntity;

    /// The direction that the body was last steered in. A platformer faces only left or right.
    Vec2i facing{1, 0};
    /// The number of ticks for which a push or a wall jump, and not the buttons, decides where the body goes.
    int forcedLeft = 0;
    /// The number of ticks that are left of a dash and of the cooldown after it.
    int dashLeft = 0;
    /// Whether the body has dashed since it last stood on the ground.
    bool hasDashed = false;
    bool dashWasDown = false;
    bool isClimbing = false;
};

template <>
struct StateSchema<BodyState> {
    static std::optional<BodyState> start(const Object& object) {
        return isPlayer(object) && traitsOf(object).anchor == Anchor::TopLeft
                   ? std::optional(BodyState{.position = object.at})
                   : std::nullopt;
    }

    /// Adds the velocity to the key by which the solver recognises a state. If a player starts and stops
    /// instantly, its running speed does not affect the next tick, and is left out.
    static constexpr auto searchVelocity = [](SearchKey& key, const BodyState& body) {
        if (const Platformer* rules = key.object().as<Platformer>()) {
            if (rules->acceleration > 0 || rules->friction > 0 || body.forcedLeft > 0)
                key.addSpeed(body.velocity.x, rules->runSpeed);
            key.addSpeed(body.velocity.y, rules->jumpSpeed / 2);
        } else if (const TopDown& topDown = std::get<TopDown>(key.object().body);
                   topDown.acceleration > 0 || body.forcedLeft > 0) {
            key.addSpeed(body.velocity.x, topDown.speed);
            key.addSpeed(body.velocity.y, topDown.speed);
        }
    };

    /// Only a dash depends on the facing here. `StateSchema<State>` adds it for the rules that aim with it.
    static constexpr auto searchFacing = [](SearchKey& key, const BodyState& body) {
        if (const Platformer* rules = key.object().as<Platformer>();
            rules && (canDash(*rules) || rules->wallJumpSpeed > 0 || rules->cornerCorrection > 0))
            key.add(body.facing.x);
    };

    static constexpr auto searchCoyoteTime = [](SearchKey& key, const BodyState& body) {
        key.add(key.isExact() ? body.coyoteLeft : body.coyoteLeft > 0 && !body.onGround ? 1 : 0);
    };

    static constexpr auto searchJumpBuffer = [](SearchKey& key, const BodyState& body) {
        if (key.isExact())
            key.add(body.bufferLeft);
    };

    static constexpr FieldList members{
        member<Hash::Version1, OnEdit::FollowDrag>(&BodyState::position, "position", searched::asPosition),
        member<Hash::Version1, OnEdit::Keep>(&BodyState::velocity, "velocity", searchVelocity),
        member<Hash::Version1, OnEdit::Keep>(&BodyState::onGround, "on ground", searched::exactly),
        member<Hash::Version1, OnEdit::Keep>(&BodyState::jumpWasDown, "jump was down", searched::exactly),
        member<Hash::Version1, OnEdit::Keep>(&BodyState::coyoteLeft, "coyote left", searchCoyoteTime),
        member<Hash::Version1, OnEdit::Keep>(&BodyState::bufferLeft, "buffer left", searchJumpBuffer),
        member<Hash::Version1, OnEdit::Keep>(&BodyState::extraJumpsUsed, "extra jumps used", searched::exactly),
        member<Hash::Version1, OnEdit::Keep>(&BodyState::mayCutJump, "may cut jump", searched::exactly),
        member<Hash::Version1, OnEdit::Keep>(&BodyState::platform, "platform", searched::approximately),
        member<Hash::Version1, OnEdit::Keep>(&BodyState::respawn, "respawn", searched::asPosition),
        member<Hash::No, OnEdit::Keep>(&BodyState::checkpoint, "checkpoint", searched::no),
        member<Hash::Version1, OnEdit::Keep>(&BodyState::entity, "entity", searched::exactly),
        member<Hash::No, OnEdit::Keep>(&BodyState::facing, "facing", searchFacing),
        member<Hash::Yes, OnEdit::Keep>(&BodyState::forcedLeft, "forced left", searched::asTimer),
        member<Hash::Yes, OnEdit::Keep>(&BodyState::dashLeft, "dash left", searched::asTimer),
        member<Hash::Yes, OnEdit::Keep>(&BodyState::hasDashed, "has dashed", searched::exactly),
        member<Hash::Yes, OnEdit::Keep>(&BodyState::dashWasDown, "dash was down", searched::exactly),
        member<Hash::Yes, OnEdit::Keep>(&BodyState::isClimbing, "is climbing", searched::exactly)};
};

struct CarState {
    /// The car's centre.
    Vec2 position{};
    double angle = 0;
    double speed = 0;
    EntityId entity = noEntity;

    Vec2 velocity() const { return direction(angle) * speed; }
};

template <>
struct StateSchema<CarState> {
    static std::optional<CarState> start(const Object& object) {
        const Car* car = object.as<Car>();
        return car ? std::optional(CarState{.position = object.at, .angle = car->angle}) : std::nullopt;
    }

    static constexpr auto searchAngle = [](SearchKey& key, const CarState& car) {
        constexpr double degreesPerStep = 30;
        key.addSpeed(shortestRotation(car.angle), degreesPerStep);
    };

    static constexpr auto searchSpeed = [](SearchKey& key, const CarState& car) {
        key.addSpeed(car.speed, std::get<Car>(key.object().body).maxSpeed / 2);
    };

    static constexpr FieldList members{
        member<Hash::Version1, OnEdit::FollowDrag>(&CarState::position, "position", searched::asPosition),
        member<Hash::Version1, OnEdit::Keep>(&CarState::angle, "angle", searchAngle),
        member<Hash::Version1, OnEdit::Keep>(&CarState::speed, "speed", searchSpeed),
        member<Hash::Version1, OnEdit::Keep>(&CarState::entity, "entity", searched::exactly)};
};

} // namespace diorama
