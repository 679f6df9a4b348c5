#include "model/sim/systems/touches.h"

#include "model/sim/state/rule_queries.h"

namespace diorama {
namespace {

/// Calls `visit(EntityId, Box)` for each trigger that may overlap `bounds`, whether or not it is present.
template <class Visitor>
void forEachTriggerNear(const State& state, const Box& bounds, Visitor visit) {
    // The scene's index knows only where the triggers were placed. The few that have moved are checked one by one.
    state.scene->triggers.forEachNear(bounds, [&](const BoxList::Entry& entry) {
        if (!findComponent(state.active.moved, placedEntity(entry.owner)))
            visit(placedEntity(entry.owner), entry.box);
    });
    for (const MovedState& moved : state.active.moved)
        if (traitsOf(objectOf(state, moved.entity)).role == ObjectRole::Trigger)
            visit(moved.entity, boxOf(state, moved.entity));
}

/// `size` is zero for a car.
bool overlapsTrigger(const Box& trigger, Vec2 at, Vec2 size) {
    return size == Vec2{} ? trigger.contains(at) : trigger.overlaps(Box::at(at, size));
}

struct PassedTrigger {
    double time = 0;
    EntityId trigger = noEntity;
    Vec2 at{};
};

/// Returns the triggers that a player entered in this tick, and does not overlap where its step ended.
std::vector<PassedTrigger> passedTriggers(const State& state, const PlayerMove& move) {
    std::vector<PassedTrigger> passed;
    if (move.path.empty())
        return passed;
    const Vec2 size = sceneObjectOf(state, move.entity).size;
    forEachTriggerNear(state, move.path.bounds(size), [&](EntityId trigger, const Box& box) {
        if (overlapsTrigger(box, move.path.start(), size) ||
            (move.stepEnd && overlapsTrigger(box, *move.stepEnd, size)))
            return;
        if (const std::optional<double> time = move.path.entryInto(box, size); time && isPresent(state, trigger))
            passed.push_back({*time, trigger, box.centre()});
    });
    std::ranges::sort(passed, {}, [&](const PassedTrigger& entry) {
        return std::pair(entry.time, keyOf(state, entry.trigger));
    });
    return passed;
}

void findOverlapsOf(State& state, EntityId player, Vec2 at, Vec2 size) {
    if (isDying(state, player))
        return;
    forEachTriggerNear(state, Box::at(at, size), [&](EntityId trigger, const Box& box) {
        if (overlapsTrigger(box, at, size) && isPresent(state, trigger))
            state.events.push_back({Event::Kind::Touch, player, trigger, at + size / 2});
    });
}

} // namespace

void findTouches(State& state, const Moves& moves) {
    for (const PlayerMove& move : moves.players)
        if (isPresent(state, move.entity))
            for (const PassedTrigger& passed : passedTriggers(state, move))
                state.events.push_back({Event::Kind::Touch, move.entity, passed.trigger, passed.at});

    const auto first = std::ssize(state.events);
    for (const BodyState& body : state.active.bodies)
        findOverlapsOf(state, body.entity, body.position, sceneObjectOf(state, body.entity).size);
    for (const CarState& car : state.active.cars)
        findOverlapsOf(state, car.entity, car.position, {});
    std::ranges::sort(state.events.begin() + first, state.events.end(), {}, [&](const Event& touch) {
        return std::pair(keyOf(state, touch.other), keyOf(state, touch.subject));
    });
}

bool passesWayOut(const State& state, const PlayerMove& move) {
    return std::ranges::any_of(passedTriggers(state, move), [&](const PassedTrigger& passed) {
        const Object& object = objectOf(state, passed.trigger);
        const std::vector<int>& gates = state.scene->gates;
        if (const Goal* goal = object.as<Goal>())
            return gates.empty() ||
                   (state.progress.gatesPassed >= gates.size() && state.progress.lap + 1 >= goal->laps);
        const Door* door = object.as<Door>();
        return door && !door->needsAction && !state.progress.atDoor &&
               state.scene->project.levels.find(door->level);
    });
}

} // namespace diorama
