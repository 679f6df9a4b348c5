#include "model/sim/actor.h"

#include "model/geometry/constraints.h"
#include "model/geometry/wearing.h"

namespace diorama {

Costume::Costume(Outfit worn, std::shared_ptr<const Armature> rig)
    : outfit(std::move(worn)), armature(std::move(rig)) {
    const auto cast = [&](const ClipId& id, const Role& standIn) {
        const Clip* clip = armature->rig().clips.find(id);
        return clip ? Role{clip, armature->bind(*clip)} : standIn;
    };
    const Role idle = cast(outfit.idle, {});
    const Role jump = cast(outfit.jump, idle);
    roles = {idle, cast(outfit.run, idle), jump, cast(outfit.fall, jump)};
}

Stance Actor::stance(const Costume& costume) const {
    const Costume::Role& role = costume.role(activity_);
    Stance now = costume.armature->stanceAt(role.tracks, role.clip ? clipTime(*role.clip, clipTicks_) : 0);
    if (fadingFrom_.isBlank())
        return now;
    return blended(*fadingFrom_, std::move(now), (clipTicks_ + 1.0) / costume.outfit.fade);
}

void Actor::face(const Outfit& outfit, const Conduct& conduct, const Surroundings& around) {
    if (outfit.facing == Facing::Turn) {
        angle_ = conduct.heading.value_or(angle_);
        return;
    }
    if (const double across = conduct.heading ? direction(*conduct.heading).x : 0;
        outfit.facing != Facing::Fixed && std::abs(across) > 0.05) {
        // Feet that stayed planted through a flip would cross.
        if (std::exchange(facesLeft_, across < 0) != facesLeft_)
            std::ranges::fill(memory_.feet, FootMemory());
    }
    if (outfit.facing != Facing::Lean || !around.ground)
        return;
    const double span = 32 * outfit.scale;
    const auto groundAt = [&](double side) {
        return around.ground(conduct.foothold + Vec2{side * span, -1.5 * span}, 4 * span);
    };
    const std::optional<double> left = groundAt(-1);
    const std::optional<double> right = groundAt(1);
    const bool stands = conduct.activity == Activity::Idle || conduct.activity == Activity::Run;
    const double slope =
        stands && left && right ? std::clamp(angleOf({2 * span, *right - *left}), -45.0, 45.0) : 0;
    angle_ += (slope - angle_) * 0.2;
}

void Actor::step(const Costume& costume, const Conduct& conduct, Surroundings around) {
    if (age_ >= 0 && costume.role(conduct.activity).clip != clip(costume)) {
        fadingFrom_ = Shared<Stance>(stance(costume));
        clipTicks_ = -1;
    }
    activity_ = conduct.activity;
    if (++clipTicks_ + 1 >= costume.outfit.fade)
        fadingFrom_ = {};

    // A respawn or a wrap is no move, and must not whip the springs.
    const Vec2 moved = conduct.foothold - std::exchange(foothold_, conduct.foothold);
    const bool leapt = ++age_ == 0 || length(moved) > 2 * length(around.velocity) + 64;
    if (leapt)
        memory_ = {};
    around.velocity = leapt ? Vec2{} : moved;
    face(costume.outfit, conduct, around);
    watched_ = around.player;
    if (!costume.armature->remembers())
        return;
    around.root = rootOf(costume.outfit, foothold_, angle_, facesLeft_);
    around.ticks = age_;
    advanceMemory(*costume.armature, stance(costume), around, memory_);
}

Pose Actor::pose(const Costume& costume) const {
    const Surroundings around{rootOf(costume.outfit, foothold_, angle_, facesLeft_), age_, watched_};
    return Pose(constrained(*costume.armature, stance(costume), around, &memory_), around.root);
}

std::vector<std::string> Actor::events(const Costume& costume) const {
    return clip(costume) ? eventsAt(*clip(costume), clipTicks_) : std::vector<std::string>();
}

} // namespace diorama
