#include "model/sim/motion/players.h"
#include "model/sim/rules/rules.h"
#include "model/sim/systems/entities.h"
#include "model/sim/systems/moves.h"

namespace diorama {
namespace {

/// Handles one `Touch` event. Each kind of trigger needs a function here, or the build fails.
class TouchHandler {
public:
    TouchHandler(State& state, const Event& touch, Input input, std::optional<Event>& openDoor)
        : state_(state), progress_(state.progress), touch_(touch), input_(input), openDoor_(openDoor) {}

    void operator()(const Goal& goal) const {
        const std::vector<int>& gates = state_.scene->gates;
        if (progress_.finished || progress_.fault || progress_.gatesPassed < gates.size())
            return;
        // A level with no gates has no laps.
        progress_.finished = gates.empty() || ++progress_.lap >= goal.laps;
        progress_.gatesPassed = 0;
        report(progress_.finished ? Event::Kind::Finished : Event::Kind::Lap, touch_.at);
    }

    void operator()(const Checkpoint& checkpoint) const {
        const std::vector<int>& gates = state_.scene->gates;
        bool isNew = progress_.gatesPassed < gates.size() && checkpoint.order == gates[progress_.gatesPassed];
        progress_.gatesPassed += isNew ? 1 : 0;
        if (BodyState* body = findComponent(state_.active.bodies, touch_.subject)) {
            const bool wasCurrent = std::exchange(body->checkpoint, touch_.other) == touch_.other;
            isNew = isNew || (!wasCurrent && checkpoint.order == 0);
            body->respawn = standingPosition(state_.geometry().tiles, boxOf(state_, touch_.other),
                                             sceneObjectOf(state_, body->entity).size)
                                .value_or(body->position);
        }
        if (isNew)
            report(Event::Kind::Checkpoint, touch_.at);
    }

    void operator()(const Collectable& collectable) const {
        // Another player may have picked it up in the same tick.
        if (!isPresent(state_, touch_.other) || isBeingRemoved(state_, touch_.other))
            return;
        report(Event::Kind::Collected, motionOf(state_, touch_.other).position);
        progress_.score += collectable.points;
        if (!isPlaced(touch_.other))
            return removeEntity(state_, touch_.other);
        // A placed collectable stays collected when the player leaves the level and comes back.
        const std::uint64_t key = collectedKey(*state_.scene, touch_.other);
        progress_.collected.insert(std::ranges::upper_bound(progress_.collected, key), key);
    }

    void operator()(const Door& door) const {
        if (state_.scene->project.levels.find(door.level) &&
            (!door.needsAction || input_.has(Button::Action) || input_.has(Button::Up)))
            openDoor_ = touch_;
    }

    template <class Kind>
    requires(!HasRole<Kind, ObjectRole::Trigger>) void operator()(const Kind& /*notTrigger*/) const {}

private:
    void report(Event::Kind kind, Vec2 at) const {
        state_.events.push_back({kind, touch_.subject, touch_.other, at});
    }

    State& state_;
    Progress& progress_;
    const Event& touch_;
    Input input_;
    std::optional<Event>& openDoor_;
};

} // namespace

std::optional<Event> applyTriggerRules(State& state, Input input) {
    std::optional<Event> openDoor;
    forEachEvent(state, Event::Kind::Touch, [&](const Event& touch) {
        // A rule may have removed one of the two, or switched it off, since the touch was found.
        if (isPresent(state, touch.subject) && isPresent(state, touch.other))
            std::visit(TouchHandler(state, touch, input, openDoor), objectOf(state, touch.other).body);
    });
    dropRemovedEntities(state);
    const bool wasAtDoor = std::exchange(state.progress.atDoor, openDoor.has_value());
    // A player who has respawned on a door must step off it first. Simulation version 1 sent it through.
    const bool hasJustRespawned = openDoor && testsWholePaths(state) && hasRespawned(state, openDoor->subject);
    return wasAtDoor || hasJustRespawned || state.progress.isOver() || state.progress.tick == 0 ? std::nullopt
                                                                                                : openDoor;
}

} // namespace diorama
