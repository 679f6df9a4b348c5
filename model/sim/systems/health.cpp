#include "model/sim/systems/health.h"

#include "model/sim/state/rule_queries.h"
#include "model/sim/systems/animation.h"
#include "model/sim/systems/entities.h"
#include "model/sim/systems/pushes.h"

namespace diorama {
namespace {

HealthState& editHealth(State& state, EntityId entity) {
    HealthState* health = findComponent(state.active.healths, entity);
    return health ? *health : setComponent(state.active.healths, {entity});
}

/// An entity with full health has no component, so that equal situations are equal states.
void dropFullHealth(State& state) {
    std::erase_if(state.active.healths, [](const HealthState& health) {
        return health.damage == 0 && health.safeLeft == 0 && health.dyingLeft == 0;
    });
}

bool isPlayerEntity(const State& state, EntityId entity) {
    return findComponent(state.active.bodies, entity) || findComponent(state.active.cars, entity);
}

void respawnPlayer(State& state, EntityId player) {
    const Object& object = objectOf(state, player);
    const CopyState* copy = findComponent(state.active.copies, player);
    const Vec2 start = copy ? copy->start : object.at;
    if (CarState* car = findComponent(state.active.cars, player))
        *car = {.position = start, .angle = std::get<Car>(object.body).angle, .entity = player};
    if (BodyState* body = findComponent(state.active.bodies, player))
        *body = {.position = body->respawn.value_or(start),
                 .jumpWasDown = body->jumpWasDown,
                 .respawn = body->respawn,
                 .checkpoint = body->checkpoint,
                 .entity = player,
                 .dashWasDown = body->dashWasDown};
    eraseComponent(state.active.healths, player);
    eraseComponent(state.active.pushes, player);
    state.events.push_back({Event::Kind::Respawned, player, noEntity, motionOf(state, player).position});
}

void knockBack(State& state, EntityId victim, std::optional<Vec2> from, double speed) {
    constexpr int ticks = 8;
    const AgentState* agent = findComponent(state.active.agents, victim);
    if (speed == 0 || (!agent && !isPlayerEntity(state, victim)))
        return;
    Vec2 away = from ? withLength(motionOf(state, victim).position - *from, 1) : Vec2{};
    away = away == Vec2{} ? -facingOf(state, victim) : away;
    // Something that walks is thrown sideways, and a platformer also upwards, so that it gets off a row of spikes.
    if (agent ? walks(*state.scene->species[agent->species].type)
              : objectOf(state, victim).as<Platformer>() != nullptr)
        away = {away.x < 0 ? -1.0 : 1.0, agent ? 0.0 : -1.0};
    push(state, victim, away * speed, ticks);
}

} // namespace

bool canBeHurt(const State& state, EntityId entity) {
    const HealthState* health = findComponent(state.active.healths, entity);
    return isAlive(state, entity) && (!health || health->safeLeft == 0);
}

void hurt(State& state, EntityId victim, const Hit& hit) {
    if (hit.damage <= 0 || !canBeHurt(state, victim))
        return;
    const Health& settings = profileOf(state, victim).health;
    if (hasHealthPoints(settings))
        state.events.push_back(
            {Event::Kind::Hurt, victim, hit.attacker.value_or(noEntity), motionOf(state, victim).position});
    if (!hasHealthPoints(settings) || hit.damage >= healthOf(state, victim))
        return kill(state, victim, hit.attacker);
    HealthState& health = editHealth(state, victim);
    health.damage += hit.damage;
    // The count also goes down at the start of the next tick, which is the first safe one.
    health.safeLeft = settings.safeTime > 0 ? settings.safeTime + 1 : 0;
    noteHitForRig(state, victim);
    knockBack(state, victim, hit.from, settings.knockback);
}

void heal(State& state, EntityId entity, double amount) {
    HealthState* health = findComponent(state.active.healths, entity);
    if (!health || health->dyingLeft > 0 || amount <= 0)
        return;
    health->damage = std::max(0.0, health->damage - amount);
    dropFullHealth(state);
}

void kill(State& state, EntityId victim, std::optional<EntityId> attacker) {
    if (!isAlive(state, victim))
        return;
    const bool isPlayer = isPlayerEntity(state, victim);
    const int pause = profileOf(state, victim).health.deathPause;
    state.progress.respawns += isPlayer ? 1 : 0;
    state.events.push_back({isPlayer ? Event::Kind::Died : Event::Kind::Defeated, victim,
                            attacker.value_or(noEntity), motionOf(state, victim).position});
    if (isPlayer && pause == 0)
        return respawnPlayer(state, victim);
    editHealth(state, victim) = {.entity = victim, .dyingLeft = pause + 1};
    eraseComponent(state.active.pushes, victim);
    if (BodyState* body = findComponent(state.active.bodies, victim))
        body->velocity = {};
}

void advanceHealth(State& state) {
    if (state.active.healths.empty())
        return;
    std::vector<EntityId> respawning;
    for (HealthState& health : state.active.healths) {
        health.safeLeft = std::max(0, health.safeLeft - 1);
        health.dyingLeft -= health.dyingLeft > 1 ? 1 : 0;
        if (health.dyingLeft == 1 && isPlayerEntity(state, health.entity))
            respawning.push_back(health.entity);
    }
    for (const EntityId player : respawning)
        respawnPlayer(state, player);
    dropFullHealth(state);
}

void removeDead(State& state) {
    for (const HealthState& health : state.active.healths)
        if (health.dyingLeft == 1)
            removeForGood(state, health.entity);
}

} // namespace diorama
