#include "model/sim/systems/step.h"

#include "model/sim/rules/game_rules.h"
#include "model/sim/rules/rules.h"
#include "model/sim/state/invariants.h"
#include "model/sim/systems/animation.h"
#include "model/sim/systems/contacts.h"
#include "model/sim/systems/geometry_changes.h"
#include "model/sim/systems/health.h"
#include "model/sim/systems/levels.h"
#include "model/sim/systems/movement.h"
#include "model/sim/systems/pushes.h"
#include "model/sim/systems/routes.h"
#include "model/sim/systems/touches.h"
#include "model/sim/systems/waves.h"

namespace diorama {
namespace {

/// The last part of a step. It also runs at tick 0, since a player may start inside a trigger.
void finishTick(State& state, Input input, const Moves& moves, std::uint32_t spawnedBefore) {
    findTouches(state, moves);
    advanceActors(state, moves);
    const auto rulesStart = std::ssize(state.events);
    const std::optional<LevelExit> exit = runTickRules(state, input, moves, spawnedBefore);
    const bool hasKilled = std::ranges::count(state.events.begin() + rulesStart, state.events.end(),
                                              Event::Kind::Respawned, &Event::kind) > 0;
    dropTouchesBehindStops(state, moves);
    // A player that a rule has killed may have respawned on a door, which must learn of that in this tick.
    if (hasKilled)
        findTouches(state, {});
    const std::optional<Event> door = applyTriggerRules(state, input);
    if (exit)
        takeExit(state, *exit);
    else if (door)
        goThroughDoor(state, *door);
    else
        crossRoomEdges(state);
    forgetRemovedEntities(state);
    animateRigs(state, moves);
    checkInvariants(state);
}

} // namespace

State startState(std::shared_ptr<const Scene> scene, std::optional<Vec2> playersAt) {
    State state;
    enterFirstLevel(state, std::move(scene), playersAt);
    finishTick(state, {}, {}, state.spawnedEntities);
    showSolidsToAgents(state);
    return state;
}

// Released replays depend on this order. A change to it needs a new simulation version.
void stepState(State& state, Input input) {
    if (state.progress.isOver())
        return;
    state.events.clear();
    const std::uint32_t spawnedBefore = state.spawnedEntities;
    const std::shared_ptr<const BoxList> solidsBefore = state.changedSolids;
    Moves moves;

    advanceHealth(state);
    // Agents move first, so that they see everything as it was on the tick before.
    moveAgents(state, moves);
    ++state.progress.tick;
    ++state.progress.levelTick;
    if (state.scene->rules.isUsed)
        movePushedEntities(state);
    movePlayers(state, input, moves);

    followRoutes(state);
    applyArrivalRules(state);
    findContacts(state, moves);
    applyContactRules(state, input);
    findClearedWaves(state);
    spawnWaves(state);
    findClearedRoutes(state);
    applyClearedRules(state);
    finishTick(state, input, moves, spawnedBefore);
    if (state.changedSolids != solidsBefore)
        showSolidsToAgents(state);
}

} // namespace diorama
