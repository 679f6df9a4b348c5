#pragma once

#include "model/core/random.h"
#include "model/core/trig.h"
#include "model/sim/senses.h"

namespace diorama {

/// What one behaviour asks of an agent.
struct Push {
    Vec2 force;
    std::optional<Vec2> aim{};
    bool isRemembered = false;
};

[[gnu::always_inline]] inline Vec2 seekForce(const Motion& motion, Vec2 point, double speed, double maxForce) {
    return limited(withLength(point - motion.position, speed) - motion.velocity, maxForce);
}

/// The forces that depend on nothing but an agent's own motion and its goal.
class Mover {
public:
    Mover(const AgentState& self, const AgentType& type)
        : self_(self), type_(type), position_(self.motion.position), velocity_(self.motion.velocity) {}

    /// Seek, flee, pursue and evade, where the way is straight.
    Push chasing(const Behavior& behavior, const Sighting& target) const {
        const Motion& motion = target.motion;
        const Vec2 aim = predicts(behavior)
                             ? motion.position + motion.velocity * (looksAhead(behavior) ? behavior.lookAhead
                                                                                         : timeToMeet(motion))
                             : motion.position;
        if (!avoids(behavior))
            return {seeking(aim, behavior), aim};
        return {behavior.fullSpeed ? matching(awayFrom(aim, target.key) * speedFor(behavior))
                                   : -seeking(aim, behavior),
                aim};
    }

    /// Separate, align and cohere. Empty if `notices(point)` holds for no neighbour in range.
    template <class Notices>
    std::optional<Push> flocking(const Behavior& behavior, const NearestList& neighbours,
                                 std::span<const AgentState> agents, Notices notices) const {
        const double range = behavior.range.value_or(INFINITY);
        Vec2 sum;
        int count = 0;
        for (const auto& [square, point] : neighbours.entries()) {
            if (square > range * range)
                break;
            if (!notices(point->at))
                continue;
            ++count;
            sum =
                sum + (does<Steering::Cohere>(behavior) ? point->at
                       : does<Steering::Align>(behavior)
                           ? agents[point->index].motion.velocity
                           : awayFrom(point->at, point->key) * (square == 0 ? 1 : 1 - std::sqrt(square) / range));
        }
        if (count == 0)
            return std::nullopt;
        if (does<Steering::Cohere>(behavior))
            return Push{seeking(sum / count, behavior), sum / count};
        return Push{does<Steering::Align>(behavior) ? matching(withLength(sum, speedFor(behavior)))
                                                    : limited(sum * 2, 1) * type_.maxForce};
    }

protected:
    double speedFor(const Behavior& behavior) const { return type_.maxSpeed * behavior.pace; }
    Vec2 matching(Vec2 velocity) const { return limited(velocity - velocity_, type_.maxForce); }
    Vec2 seeking(Vec2 point, const Behavior& behavior) const {
        return seekForce({position_, velocity_}, point, speedFor(behavior), type_.maxForce);
    }

    /// Two on one spot have no line between them, so they part along one that their keys choose.
    Vec2 awayFrom(Vec2 point, std::uint64_t key) const {
        if (const Vec2 away = withLength(position_ - point, 1); away != Vec2{})
            return away;
        const Vec2 line = direction(360 * RandomStream(self_.key + key).next());
        return self_.key < key ? line : -line;
    }

    /// Closes in on a moving point, never so fast that half its steering could not stop it there.
    Vec2 arriving(const Motion& goal, const Behavior& behavior, double stopShort = 0) const {
        const double left = std::max(0.0, distance(position_, goal.position) - stopShort);
        const double closing =
            std::min({speedFor(behavior), left, std::sqrt(type_.maxForce * gainOf(behavior) * left)});
        const Vec2 wanted =
            limited(goal.velocity + withLength(goal.position - position_, closing), speedFor(behavior));
        return limited((wanted - velocity_) / gainOf(behavior), type_.maxForce);
    }

    /// How far ahead trouble must be seen, to be turned from in time.
    double lookout(const Behavior& behavior) const {
        const double speed = length(velocity_);
        const double braking = speed / std::max(2 * type_.maxForce * gainOf(behavior), 1e-9);
        return type_.radius + speed * (behavior.lookAhead + std::min(braking, 1.0 * ticksPerSecond));
    }

    const AgentState& self_;
    const AgentType& type_;
    Vec2 position_;
    Vec2 velocity_;

private:
    double gainOf(const Behavior& behavior) const {
        return std::max(std::abs(behavior.weight), 1e-9) / type_.mass;
    }

    double timeToMeet(const Motion& target) const {
        constexpr double longest = 10.0 * ticksPerSecond;
        return std::min(longest, distance(position_, target.position) /
                                     std::max(type_.maxSpeed + length(target.velocity), 1e-9));
    }
};

} // namespace diorama
