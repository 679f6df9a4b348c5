#pragma once

#include "model/core/vec2.h"
#include "model/sim/state/entity.h"

#include <optional>
#include <string_view>

namespace diorama {

/// Something that happened during one tick of the simulation. The rules, the editor's run bar, the statistics and
/// the runtime all read the same list of events. The entities `subject` and `other` may have been removed since
/// the event. Both become `noEntity` when a door or an edit during play replaces the `Scene`.
struct Event {
    enum class Kind {
        // The systems (in ../systems) report the next four kinds, and the rules (in ../rules) act on them.

        /// The player `subject` overlaps the trigger `other`, which is a goal, checkpoint, collectable or door.
        /// This repeats on every tick of the overlap.
        Touch,
        /// `other` is within the reach of a contact rule of the agent `subject`. This repeats on every tick.
        Contact,
        /// The agent `subject` has been counted at the end of its route, in the area `other`.
        Arrived,
        /// All waves of agents have been spawned, and no agent is on a route. `subject` is an area that has
        /// `Area::winsWhenClear` set.
        Cleared,

        // The remaining kinds say what the systems and rules have done.

        /// `other` has spawned `subject`. A wave that spawns several agents in a tick reports only the last.
        Spawned,
        /// A contact rule has removed the agent `subject`, because that agent met `other`.
        Caught,
        /// The player `subject` has jumped.
        Jumped,
        /// A player has died, or a contact rule has lost the run.
        Died,
        /// The player `subject` has picked up the collectable `other`.
        Collected,
        /// The player `subject` has reached the checkpoint `other`.
        Checkpoint,
        /// The player `subject` has ended a lap at the goal `other`, and has more laps to go.
        Lap,
        /// The run has been won. If a player won it by reaching a goal, `subject` is the player and `other` is the
        /// goal.
        Finished,
        /// The animation clip that `subject` plays has passed an event key.
        Clip,
        /// The player `subject` has appeared again after dying.
        Respawned,
        /// `subject`, which has health, has been hit by `other`. `other` is `noEntity` for a hazard.
        Hurt,
        /// `subject`, which is not a player, has been killed by `other`.
        Defeated,
        /// A rule of `other` has moved `subject` from `otherAt` to `at`.
        Teleported,
        /// A rule has lost the run.
        Lost,
        /// All agents of a wave of the area `subject` have been spawned and are gone.
        WaveCleared,
        /// A rule has started to run, with `subject` as its owner. It may do so on every tick.
        RuleRan,
        /// A clip of the actor `subject` has reached its end, or the end of its loop.
        ClipEnded
    };

    Kind kind = Kind::Spawned;
    EntityId subject = noEntity;
    EntityId other = noEntity;
    /// The position at which the event happened. A `Clip` event has no position.
    Vec2 at{};
    /// For `Contact` and `Caught`: where `other` was.
    std::optional<Vec2> otherAt{};

    /// For `Contact`: the index of the rule among the contact rules of the agent's type. For `RuleRan`: the
    /// rule's number in the project (see `ruleAddressOf`). For `WaveCleared`: the wave's index in its area.
    std::uint32_t rule = 0;
    /// For `Contact`: whether the contact is new, because `subject` and `other` were not in contact in the
    /// previous tick.
    bool isNew = false;
    /// For `Contact`: whether `other` has just fallen onto the agent's upper half.
    bool isFromAbove = false;

    /// For `Clip`: the name of the event key. For `ClipEnded`: the clip's id. The text is valid as long as the
    /// current `Scene` exists.
    std::string_view name{};
    /// For `Clip`: the value of the event key.
    double value = 0;
};

/// Returns the goal, checkpoint or collectable that a player reached in this event. Returns nothing for other
/// events.
inline std::optional<EntityId> reachedTrigger(const Event& event) {
    const bool reaches = event.kind == Event::Kind::Collected || event.kind == Event::Kind::Checkpoint ||
                         event.kind == Event::Kind::Lap || event.kind == Event::Kind::Finished;
    return reaches && event.other != noEntity ? std::optional(event.other) : std::nullopt;
}

/// Returns true for the events that mark a moment of the game, such as a jump or a death. The others repeat while
/// a condition holds, or belong to an animation.
constexpr bool isMilestone(Event::Kind kind) {
    switch (kind) {
    case Event::Kind::Touch:
    case Event::Kind::Contact:
    case Event::Kind::Cleared:
    case Event::Kind::Clip:
    case Event::Kind::ClipEnded:
    case Event::Kind::Respawned:
    case Event::Kind::RuleRan:
        return false;
    case Event::Kind::Arrived:
    case Event::Kind::Spawned:
    case Event::Kind::Caught:
    case Event::Kind::Jumped:
    case Event::Kind::Died:
    case Event::Kind::Collected:
    case Event::Kind::Checkpoint:
    case Event::Kind::Lap:
    case Event::Kind::Finished:
    case Event::Kind::Hurt:
    case Event::Kind::Defeated:
    case Event::Kind::Teleported:
    case Event::Kind::Lost:
    case Event::Kind::WaveCleared:
        break;
    }
    return true;
}

} // namespace diorama
