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

bool opensByItself(const State& state, EntityId trigger) {
    const Door* door = objectOf(state, trigger).as<Door>();
    return door && !door->needsAction && !state.progress.atDoor && state.scene->project.levels.find(door->level);
}

/// Returns what has stopped a player in this event, by killing or teleporting it or by losing the run.
EntityId stopperIn(const State& state, const Event& event, EntityId player) {
    if (event.kind == Event::Kind::Lost)
        return event.subject;
    if ((event.kind == Event::Kind::Died || event.kind == Event::Kind::Teleported) && event.subject == player)
        return event.other;
    const bool isDeadlyContact = event.kind == Event::Kind::Contact && event.other == player &&
                                 (isDying(state, player) || hasRespawned(state, player));
    return isDeadlyContact ? event.subject : noEntity;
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
    std::vector<EntityId> gone;
    for (const PlayerMove& move : moves.players) {
        if (!isPresent(state, move.entity))
            continue;
        for (const PassedTrigger& passed : passedTriggers(state, move)) {
            state.events.push_back({Event::Kind::Touch, move.entity, passed.trigger, passed.at});
            if (opensByItself(state, passed.trigger)) {
                gone.push_back(move.entity);
                break;
            }
        }
    }

    const auto first = std::ssize(state.events);
    for (const BodyState& body : state.active.bodies)
        if (std::ranges::count(gone, body.entity) == 0)
            findOverlapsOf(state, body.entity, body.position, sceneObjectOf(state, body.entity).size);
    for (const CarState& car : state.active.cars)
        if (std::ranges::count(gone, car.entity) == 0)
            findOverlapsOf(state, car.entity, car.position, {});
    std::ranges::sort(state.events.begin() + first, state.events.end(), {}, [&](const Event& touch) {
        return std::pair(keyOf(state, touch.other), keyOf(state, touch.subject));
    });
}

void dropTouchesBehindStops(State& state, const Moves& moves) {
    if (std::ranges::count(state.events, Event::Kind::Touch, &Event::kind) == 0)
        return;
    for (const PlayerMove& move : moves.players) {
        if (move.path.empty() || !isPresent(state, move.entity))
            continue;
        const Vec2 size = sceneObjectOf(state, move.entity).size;
        const auto timeOf = [&](EntityId entity, bool isTrigger) {
            if (entity == move.entity || !isPresent(state, entity))
                return std::optional<double>();
            return move.path.entryInto(isTrigger ? boxOf(state, entity) : touchBoxOf(state, entity), size);
        };
        double stop = INFINITY;
        for (const Event& event : state.events)
            stop = std::min(stop, timeOf(stopperIn(state, event, move.entity), false).value_or(INFINITY));
        std::erase_if(state.events, [&](const Event& event) {
            return event.kind == Event::Kind::Touch && event.subject == move.entity &&
                   timeOf(event.other, true) > stop;
        });
    }
}

bool passesWayOut(const State& state, const PlayerMove& move) {
    return std::ranges::any_of(passedTriggers(state, move), [&](const PassedTrigger& passed) {
        const Object& object = objectOf(state, passed.trigger);
        const std::vector<int>& gates = state.scene->gates;
        if (const Goal* goal = object.as<Goal>())
            return gates.empty() ||
                   (state.progress.gatesPassed >= gates.size() && state.progress.lap + 1 >= goal->laps);
        return opensByItself(state, passed.trigger);
    });
}

} // namespace diorama
