#include "model/sim/systems/levels.h"

#include "model/geometry/outline.h"
#include "model/sim/motion/agent_moves.h"
#include "model/sim/motion/players.h"
#include "model/sim/scene/scene_cache.h"
#include "model/sim/state/rule_queries.h"
#include "model/sim/systems/entities.h"
#include "model/sim/systems/level_memory.h"
#include "model/sim/systems/movement.h"
#include "model/sim/systems/overrides.h"
#include "model/sim/systems/waves.h"

namespace diorama {
namespace {

/// What a player takes along into the next level.
struct Luggage {
    bool jumpWasDown = false;
    std::optional<HealthState> health{};
    std::vector<NamedNumber> fields{};
    Look look{};
    /// The waits of the player's rules and of the project's. Where an owner or an other is set, it is the player.
    std::vector<RunningRule> waiting{};
};

Luggage luggageOf(const State& state, std::optional<EntityId> player) {
    Luggage luggage{.jumpWasDown = std::ranges::any_of(state.active.bodies, &BodyState::jumpWasDown)};
    if (player) {
        // A player who leaves while it lies dead arrives alive.
        if (const HealthState* health = findComponent(state.active.healths, *player);
            health && health->dyingLeft == 0)
            luggage.health = *health;
        luggage.fields = overridesOf(state, *player).fields;
        luggage.look = lookOf(state, *player);
    }
    for (RunningRule running : state.ruleState->waiting) {
        if (!state.scene->rules.isOfProject(running.call.rule) && (!player || running.call.owner != player))
            continue;
        running.call.other = running.call.other == player ? player : std::nullopt;
        luggage.waiting.push_back(running);
    }
    return luggage;
}

void unpack(State& state, const Luggage& luggage) {
    for (BodyState& body : state.active.bodies)
        body.jumpWasDown = luggage.jumpWasDown;
    const std::optional<EntityId> player = mainPlayerOf(state);
    if (player) {
        // The new level may have a player of its own, with less health.
        if (const int points = profileOf(state, *player).health.points; luggage.health && points > 0)
            setComponent(state.active.healths,
                         {*player, luggage.health->damage < points ? luggage.health->damage : points - 1.0,
                          luggage.health->safeLeft});
        for (const NamedNumber& field : luggage.fields)
            setField(state, *player, field.name, field.value);
        setLook(state, *player, luggage.look);
    }
    for (RunningRule running : luggage.waiting) {
        const bool needsPlayer = running.call.owner.has_value();
        running.call.owner = needsPlayer ? player : std::nullopt;
        running.call.other = running.call.other ? player : std::nullopt;
        if (state.scene->rules.find(running.call.rule) && (player || !needsPlayer))
            state.ruleState.edit().waiting.push_back(running);
    }
}

void setUpLevel(State& state, std::shared_ptr<const Scene> scene) {
    state = {.scene = std::move(scene),
             .progress = std::move(state.progress),
             .events = eventsWithoutScene(std::move(state.events)),
             .variables = std::move(state.variables),
             .savedLevels = std::move(state.savedLevels),
             .screenEffects = std::move(state.screenEffects),
             .scenes = std::move(state.scenes)};
    state.progress.levelTick = state.progress.lap = 0;
    state.progress.gatesPassed = 0;
    state.progress.contacts.clear();
    for (std::size_t index = 0; index < state.scene->objects.size(); ++index)
        addPlacedEntity(state, placedEntity(index));
}

void placePlayersAt(State& state, const ArrivalId& id) {
    const Object* arrival = state.scene->level->findObject(ObjectId(id.text()));
    if (!arrival)
        return;
    const Box place = boundsOf(objectShapes(state.scene->project, *arrival));
    for (CarState& car : state.active.cars)
        car.position = place.centre();
    for (BodyState& body : state.active.bodies) {
        body.respawn = standingPosition(state.geometry().tiles, place, sceneObjectOf(state, body.entity).size);
        body.position = body.respawn.value_or(body.position);
    }
}

/// Enters another level with a player, and calls `placePlayers` to put the players there. Returns the level that a
/// rule has asked for in turn.
std::optional<LevelExit> changeLevel(State& state, const LevelId& level, std::optional<EntityId> player,
                                     const std::function<void()>& placePlayers) {
    const std::shared_ptr<const Scene> left = state.scene;
    const std::optional<Object> entering = player ? objectOf(state, *player) : left->enteringPlayer;
    forgetRemovedEntities(state);
    const Luggage luggage = luggageOf(state, player);
    saveLevel(state);
    setUpLevel(state, state.scenes->enter(*left, *left->project.levels.find(level), entering));
    state.progress.hasLeftFirstLevel = true;
    const bool isReturn = restoreLevel(state);
    const std::uint32_t restored = state.spawnedEntities;
    spawnWaves(state);
    unpack(state, luggage);
    placePlayers();
    return runEntryRules(state, isReturn ? LevelVisit::Return : LevelVisit::First, restored);
}

/// A level's start rules may ask for another level, whose rules may do so again.
void followExits(State& state, std::optional<LevelExit> exit) {
    for (int count = 0; exit && !state.progress.isOver(); ++count) {
        if (count == limits::ruleChain)
            return stopWithFault(state, exit->rule);
        const ArrivalId arrival = exit->arrival;
        // The player may arrive on a door, which must wait until it has stepped off.
        state.progress.atDoor = true;
        exit =
            changeLevel(state, LevelId(exit->level), mainPlayerOf(state), [&] { placePlayersAt(state, arrival); });
    }
}

/// Returns where a player comes back after a death, if it entered the level at this point: in the middle of that
/// cell, and for a platformer on the ground below. All the ways of crossing one edge then share a few such points,
/// which also keeps the solver's states few.
Vec2 respawnPointNear(const State& state, Vec2 centre, const SceneObject& player) {
    const CollisionMap& tiles = state.geometry().tiles;
    const Vec2i cell = cellAt(centre, tiles.tileSize());
    const Box wanted = Box::centred(boxOf(CellRange::between(cell, cell), tiles.tileSize()).centre(), player.size);
    const Vec2 corner = nearestClearCorner(tiles, wanted);
    const Box level = state.scene->level->bounds();
    const Sweep fall = Collider(tiles, &solidsOf(state)).sweep(corner, player.size, Axis::Y, level.max.y);
    const Box landed = Box::at({corner.x, fall.position}, player.size);
    const bool hasGround =
        player.object->as<Platformer>() && fall.wasBlocked && !tiles.overlaps(landed, Collision::Hazard);
    return hasGround ? landed.min : corner;
}

/// Gives the new level's players the position and the motion that the player had at the edge.
void carryOverEdge(State& state, Vec2 centre, const std::optional<BodyState>& body,
                   const std::optional<CarState>& car) {
    for (CarState& arrived : state.active.cars)
        arrived = {centre, car ? car->angle : arrived.angle, car ? car->speed : 0, arrived.entity};
    for (BodyState& arrived : state.active.bodies) {
        const EntityId entity = arrived.entity;
        arrived = body.value_or(arrived);
        arrived.entity = entity;
        arrived.platform = arrived.checkpoint = std::nullopt;
        arrived.position = nearestClearCorner(state.geometry().tilesForPlayers(),
                                              Box::centred(centre, sceneObjectOf(state, entity).size));
        arrived.respawn = respawnPointNear(state, centre, sceneObjectOf(state, entity));
    }
}

} // namespace

std::vector<Event> eventsWithoutScene(std::vector<Event> events) {
    std::erase_if(
        events, [](const Event& event) { return !isMilestone(event.kind) && event.kind != Event::Kind::RuleRan; });
    for (Event& event : events)
        event.subject = event.other = noEntity;
    return events;
}

void enterFirstLevel(State& state, std::shared_ptr<const Scene> scene, std::optional<Vec2> playersAt) {
    state.scenes = std::make_shared<SceneCache>();
    setUpLevel(state, std::move(scene));
    spawnWaves(state);
    if (playersAt)
        putPlayersAt(state, *playersAt);
    followExits(state, runEntryRules(state, LevelVisit::RunStarts, 0));
}

void goThroughDoor(State& state, const Event& touch) {
    const Door door = std::get<Door>(objectOf(state, touch.other).body);
    followExits(state,
                changeLevel(state, door.level, touch.subject, [&] { placePlayersAt(state, door.arrival); }));
}

void takeExit(State& state, const LevelExit& exit) {
    followExits(state, exit);
}

void crossRoomEdges(State& state) {
    if (state.scene->neighbours.empty() || state.progress.isOver() || state.progress.tick == 0)
        return;
    for (const EntityId player : playersOf(state)) {
        const Vec2 centre = motionOf(state, player).position;
        const Neighbour* neighbour = state.scene->neighbourAt(centre);
        if (!neighbour || isDying(state, player))
            continue;
        const BodyState* body = findComponent(state.active.bodies, player);
        const CarState* car = findComponent(state.active.cars, player);
        const auto place =
            [&state, at = centre - neighbour->bounds.min, oldBody = body ? std::optional(*body) : std::nullopt,
             oldCar = car ? std::optional(*car) : std::nullopt] { carryOverEdge(state, at, oldBody, oldCar); };
        return followExits(state, changeLevel(state, LevelId(neighbour->level->id), player, place));
    }
}

} // namespace diorama
