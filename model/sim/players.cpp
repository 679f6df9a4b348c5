#include "model/sim/players.h"

#include "model/core/trig.h"

namespace diorama {

void stepPlatformer(PlatformerState& state, const Platformer& rules, Input input, const CollisionMap& tiles) {
    state.velocity.x = rules.runSpeed * input.horizontal();
    if (input.has(Button::Jump) && !state.jumpWasDown && state.onGround)
        state.velocity.y = -rules.jumpSpeed;
    state.jumpWasDown = input.has(Button::Jump);

    const Sweep across = tiles.sweep(state.position, rules.size, Axis::X, state.velocity.x);
    state.position.x = across.position;
    if (across.cutShort)
        state.velocity.x = 0;

    state.velocity.y += rules.gravity;
    const Sweep down = tiles.sweep(state.position, rules.size, Axis::Y, state.velocity.y);
    state.position.y = down.position;
    state.onGround = down.cutShort && state.velocity.y > 0;
    if (down.cutShort)
        state.velocity.y = 0;
}

std::optional<JumpReach> measureJump(const Platformer& rules) {
    const CollisionMap emptySpace;
    const Input runningJump = Input().with(Button::Right).with(Button::Jump);
    PlatformerState state;
    state.onGround = true;
    JumpReach reach;
    for (int tick = 0; tick < 60 * ticksPerSecond; ++tick) {
        stepPlatformer(state, rules, runningJump, emptySpace);
        reach = {std::max(reach.height, -state.position.y), state.position.x};
        if (state.position.y >= 0)
            return reach;
    }
    return std::nullopt;
}

Vec2 CarState::velocity() const {
    return direction(angle) * speed;
}

void stepCar(CarState& state, const Car& rules, Input input) {
    state.speed = std::clamp(state.speed + (input.has(Button::Up) ? rules.acceleration : -rules.acceleration), 0.0,
                             rules.maxSpeed);
    if (state.speed > 0) {
        state.angle += rules.turnRate * input.horizontal();
        state.position = state.position + state.velocity();
    }
}

} // namespace diorama
