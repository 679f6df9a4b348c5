#include "model/sim/motion/players.h"
#include "model/sim/motion/walking.h"

namespace diorama {
namespace {

/// The width of the thin boxes that test what is under or behind a point.
constexpr double probeWidth = 0.001;

/// Moves one platformer for one tick.
class PlatformerStep {
public:
    PlatformerStep(BodyState& body, const Platformer& rules, Input input, const Collider& collider)
        : body_(body), rules_(rules), input_(input), collider_(collider), tiles_(collider.tiles()) {}

    BodyStep run() {
        const bool isForced = body_.forcedLeft > 0;
        body_.forcedLeft = std::max(0, body_.forcedLeft - 1);
        const bool pressesJump = input_.has(Button::Jump) && !body_.jumpWasDown;
        if (!isForced && !isDashing() && input_.horizontal() != 0)
            body_.facing = {input_.horizontal(), 0};
        updateDash();
        updateLadderGrip(isForced || isDashing(), pressesJump);
        if (body_.isClimbing) {
            climb();
            return step_;
        }

        if (!isForced)
            body_.velocity.x = runningSpeed();
        if (pressesJump && dropThrough())
            body_.jumpWasDown = true;
        else
            jump(pressesJump);
        if (step_.jumped && isDashing())
            body_.dashLeft = rules_.dashCooldown;
        if (isDashing())
            body_.velocity = {rules_.dashSpeed * body_.facing.x, 0};
        moveAcross();
        if (isDashing())
            body_.onGround = collider_.sweep(body_.position, rules_.size, Axis::Y, probeWidth).wasBlocked;
        else
            fall();
        return step_;
    }

private:
    double runningSpeed() const {
        const int heading = input_.horizontal();
        const double speed = body_.velocity.x;
        const double wanted = rules_.runSpeed * heading;
        const bool turnsRound = speed * heading < 0 && rules_.acceleration > 0;
        const double rate = heading == 0 ? rules_.friction
                            : turnsRound ? std::max(rules_.acceleration, rules_.friction)
                                         : rules_.acceleration;
        return rate == 0 ? wanted : std::clamp(wanted, speed - rate, speed + rate);
    }

    bool isDashing() const { return body_.dashLeft > rules_.dashCooldown; }

    void updateDash() {
        if (!canDash(rules_)) {
            body_.dashLeft = 0;
            return;
        }
        const bool wasDashing = isDashing();
        body_.dashLeft = std::max(0, body_.dashLeft - 1);
        if (wasDashing && !isDashing())
            body_.velocity.x = std::clamp(body_.velocity.x, -rules_.runSpeed, rules_.runSpeed);
        body_.hasDashed = body_.hasDashed && (isDashing() || (!body_.onGround && !body_.isClimbing));
        const bool isDown = input_.has(Button::Dash);
        if (!std::exchange(body_.dashWasDown, isDown) && isDown && body_.dashLeft == 0 && !body_.hasDashed) {
            body_.dashLeft = rules_.dashTime + rules_.dashCooldown;
            body_.hasDashed = true;
        }
    }

    /// Returns whether there is a ladder behind the body's middle, between two heights below its top edge.
    bool hasLadder(double top, double bottom) const {
        const double x = body_.position.x + rules_.size.x / 2;
        return tiles_.overlaps({{x, body_.position.y + top}, {x + probeWidth, body_.position.y + bottom}},
                               Collision::Ladder);
    }

    bool canClimbDown() const {
        return hasLadder(rules_.size.y, rules_.size.y + probeWidth) &&
               !tiles_.overlaps(
                   Box::at(body_.position + Vec2{rules_.size.x / 2, rules_.size.y}, {probeWidth, probeWidth}),
                   Collision::Solid);
    }

    void updateLadderGrip(bool isBusy, bool pressesJump) {
        if (!tiles_.hasLadders() || rules_.climbSpeed == 0 || isBusy) {
            body_.isClimbing = false;
        } else if (body_.isClimbing && pressesJump) {
            // The ladder counts as ground for this one jump.
            body_.isClimbing = false;
            body_.onGround = true;
        } else if (!pressesJump && !(input_.has(Button::Jump) && body_.velocity.y < 0 && !body_.isClimbing)) {
            const bool isInFront = hasLadder(0, rules_.size.y);
            body_.isClimbing = (isInFront && (body_.isClimbing || input_.vertical() < 0)) ||
                               (input_.vertical() > 0 && canClimbDown());
        }
    }

    void climb() {
        const double speed = rules_.climbSpeed;
        const double middle = body_.position.x + rules_.size.x / 2;
        const int side = tiles_.tileSize().x;
        // A climber moves to the ladder's middle by itself, so that it fits through a gap as wide as the ladder.
        const double toMiddle = std::clamp((cellIndex(middle, side) + 0.5) * side - middle, -speed, speed);
        body_.velocity = {input_.horizontal() != 0 ? input_.horizontal() * speed
                          : input_.vertical() != 0 ? toMiddle
                                                   : 0,
                          input_.vertical() * speed};
        body_.jumpWasDown = input_.has(Button::Jump);
        body_.coyoteLeft = body_.bufferLeft = body_.extraJumpsUsed = 0;
        body_.mayCutJump = false;
        step_.wanted = body_.velocity;

        const Sweep across = collider_.sweep(body_.position, rules_.size, Axis::X, body_.velocity.x);
        body_.position.x = across.position;
        step_.turn = body_.position;
        const bool wasInFront = hasLadder(0, rules_.size.y);
        Sweep down = collider_.sweep(body_.position, rules_.size, Axis::Y, body_.velocity.y, OneWayTiles::Ignore);
        body_.position.y = down.position;
        step_.blocked = {across.wasBlocked ? signOf(body_.velocity.x) : 0,
                         down.wasBlocked ? input_.vertical() : 0};
        body_.onGround = step_.blocked.y > 0 && !canClimbDown();
        if (wasInFront && body_.velocity.y < 0 && !hasLadder(0, rules_.size.y)) {
            // The body has climbed past the ladder's top, and stands on it.
            down = collider_.sweep(body_.position, rules_.size, Axis::Y, speed + probeWidth);
            body_.position.y = down.wasBlocked ? down.position : body_.position.y;
            body_.onGround = down.wasBlocked;
            step_.blocked.y = down.wasBlocked ? 1 : 0;
        }
        body_.isClimbing = !body_.onGround;
        if (body_.onGround)
            body_.velocity.y = 0;
    }

    /// Starts a drop through a one-way tile or a platform, and returns whether it did.
    bool dropThrough() {
        if (!rules_.dropsThrough || !body_.onGround || input_.vertical() <= 0)
            return false;
        const Sweep down = collider_.sweep(body_.position, rules_.size, Axis::Y, 1, OneWayTiles::Ignore);
        if (down.wasBlocked)
            return false;
        body_.position.y = down.position;
        body_.onGround = false;
        body_.coyoteLeft = body_.bufferLeft = 0;
        step_.droppedThrough = true;
        return true;
    }

    /// Returns the side on which a wall is within a pixel of the body: -1, 1, or 0 if there is none.
    int wallBeside() const {
        for (const int side : {body_.facing.x, -body_.facing.x})
            if (collider_.sweep(body_.position, rules_.size, Axis::X, side).wasBlocked)
                return side;
        return 0;
    }

    void jump(bool isPressed) {
        constexpr int wallJumpTicks = 8;
        const bool isDown = input_.has(Button::Jump);
        const bool isWanted = isPressed || body_.bufferLeft > 0;
        const bool fromGround = isWanted && (body_.onGround || body_.coyoteLeft > 0);
        const int wall = isWanted && !fromGround && rules_.wallJumpSpeed > 0 ? wallBeside() : 0;
        body_.jumpWasDown = isDown;
        body_.bufferLeft = isPressed ? rules_.jumpBuffer : std::max(0, body_.bufferLeft - 1);
        body_.coyoteLeft = body_.onGround ? rules_.coyoteTime : std::max(0, body_.coyoteLeft - 1);
        if (body_.onGround)
            body_.extraJumpsUsed = 0;

        step_.jumped = fromGround || wall != 0 || (isPressed && body_.extraJumpsUsed < rules_.extraJumps);
        if (step_.jumped) {
            body_.velocity.y = -rules_.jumpSpeed;
            body_.extraJumpsUsed += fromGround || wall != 0 ? 0 : 1;
            body_.bufferLeft = body_.coyoteLeft = 0;
            body_.mayCutJump = rules_.jumpCut < 1;
        }
        if (wall != 0) {
            body_.velocity.x = -wall * rules_.wallJumpSpeed;
            body_.facing = {-wall, 0};
            body_.forcedLeft = wallJumpTicks - 1;
        }
        if (body_.mayCutJump && !isDown && body_.velocity.y < 0)
            body_.velocity.y *= rules_.jumpCut;
        body_.mayCutJump = body_.mayCutJump && isDown && body_.velocity.y < 0;
    }

    void moveAcross() {
        step_.wanted.x = body_.velocity.x;
        const Walk across = walk(collider_, body_.position, rules_.size, body_.velocity.x,
                                 body_.onGround && body_.velocity.y >= 0);
        body_.position = step_.turn = across.position;
        if (across.wasBlocked)
            step_.blocked.x = signOf(std::exchange(body_.velocity.x, 0));
    }

    /// Moves a body that has hit a ceiling's edge aside, and returns the upward move from there.
    std::optional<Sweep> correctCorner() {
        for (int pixels = 1; pixels <= rules_.cornerCorrection; ++pixels)
            for (const int side : {body_.facing.x, -body_.facing.x}) {
                const Sweep aside = collider_.sweep(body_.position, rules_.size, Axis::X, side * pixels);
                const Vec2 beside{aside.position, body_.position.y};
                const Sweep up = collider_.sweep(beside, rules_.size, Axis::Y, body_.velocity.y);
                if (!aside.wasBlocked && !up.wasBlocked) {
                    body_.position = step_.turn = beside;
                    return up;
                }
            }
        return std::nullopt;
    }

    void fall() {
        body_.velocity.y = std::min(body_.velocity.y + rules_.gravity, rules_.terminalSpeed.value_or(INFINITY));
        if (rules_.wallSlideSpeed && step_.blocked.x != 0 && step_.blocked.x == input_.horizontal())
            body_.velocity.y = std::min(body_.velocity.y, *rules_.wallSlideSpeed);
        step_.wanted.y = body_.velocity.y;
        Sweep down = collider_.sweep(body_.position, rules_.size, Axis::Y, body_.velocity.y);
        if (down.wasBlocked && body_.velocity.y < 0)
            down = correctCorner().value_or(down);
        body_.position.y = down.position;
        body_.onGround = down.wasBlocked && body_.velocity.y > 0;
        if (down.wasBlocked)
            step_.blocked.y = signOf(std::exchange(body_.velocity.y, 0));
    }

    BodyState& body_;
    const Platformer& rules_;
    Input input_;
    const Collider& collider_;
    const CollisionMap& tiles_;
    BodyStep step_;
};

} // namespace

BodyStep stepPlatformer(BodyState& state, const Platformer& rules, Input input, const Collider& collider) {
    return PlatformerStep(state, rules, input, collider).run();
}

} // namespace diorama
