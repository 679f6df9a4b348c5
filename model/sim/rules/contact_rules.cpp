#include "model/sim/rules/rules.h"
#include "model/sim/state/queries.h"
#include "model/sim/systems/entities.h"
#include "model/sim/systems/health.h"

#include <set>

namespace diorama {
namespace {

const ContactRule& ruleOf(const State& state, const Event& contact) {
    const AgentState* agent = findComponent(state.active.agents, contact.subject);
    DIORAMA_ASSERT(agent != nullptr);
    return *state.scene->species[agent->species].rules[contact.rule].rule;
}

bool isLanding(const ContactRule& rule, const Event& contact) {
    return rule.when == Contact::LandedOn && contact.isFromAbove && contact.isNew;
}

/// Returns true if a rule on touch acts in this tick. A rule that repeats then starts its wait.
bool startTouchRule(State& state, const ContactRule& rule, const Event& contact) {
    if (rule.every <= 0)
        return contact.isNew;
    AgentState& agent = *findComponent(state.active.agents, contact.subject);
    if (agent.memory->ruleReadyAt[contact.rule] > state.progress.levelTick)
        return false;
    agent.memory.edit().ruleReadyAt[contact.rule] = state.progress.levelTick + rule.every;
    return true;
}

void catchAgent(State& state, EntityId caught, EntityId catcher, Vec2 at, Vec2 catcherAt) {
    removeEntity(state, caught);
    ++state.progress.caught;
    state.events.push_back({Event::Kind::Caught, caught, catcher, at, catcherAt});
}

void applyEffect(State& state, const ContactRule& rule, const Event& contact) {
    const EntityId other = contact.other;
    const Vec2 otherAt = *contact.otherAt;
    BodyState* body = findComponent(state.active.bodies, other);
    const bool isWithPlayer = body || findComponent(state.active.cars, other);

    state.progress.score += rule.score;
    if (rule.when == Contact::LandedOn && rule.bounce > 0 && body && objectOf(state, other).as<Platformer>()) {
        body->velocity.y = -rule.bounce;
        body->onGround = body->mayCutJump = false;
    }
    const bool removesOther = rule.effect == Effect::RemoveOther || rule.effect == Effect::RemoveBoth;
    if (removesOther && findComponent(state.active.agents, other))
        catchAgent(state, other, contact.subject, otherAt, contact.at);
    if (rule.effect == Effect::Remove || rule.effect == Effect::RemoveBoth)
        catchAgent(state, contact.subject, other, contact.at, otherAt);
    if (rule.effect == Effect::Respawn)
        for (const EntityId player : playersOf(state))
            if (!isWithPlayer || player == other)
                kill(state, player);
    if (rule.effect == Effect::Win) {
        state.progress.finished = true;
        state.events.push_back({Event::Kind::Finished, other, noEntity, otherAt});
    }
    if (rule.effect == Effect::Lose || (removesOther && isWithPlayer)) {
        state.progress.lost = true;
        state.events.push_back({Event::Kind::Died, other, contact.subject, otherAt});
    }
}

} // namespace

void applyContactRules(State& state, Input input) {
    if (!state.scene->hasContactRules)
        return;
    const bool isActionDown = input.has(Button::Action);
    const bool isActionPressed = !std::exchange(state.progress.actionWasDown, isActionDown) && isActionDown;

    // Landing on an agent replaces touching it, so that a stomp does not also hurt the player.
    std::set<std::pair<EntityId, EntityId>> landings;
    forEachEvent(state, Event::Kind::Contact, [&](const Event& contact) {
        if (contact.isFromAbove && isLanding(ruleOf(state, contact), contact))
            landings.emplace(contact.subject, contact.other);
    });

    const auto acts = [&](const ContactRule& rule, const Event& contact) {
        switch (rule.when) {
        case Contact::Action:
            return isActionPressed;
        case Contact::LandedOn:
            return isLanding(rule, contact);
        case Contact::Touch:
            break;
        }
        return !landings.contains({contact.subject, contact.other}) && startTouchRule(state, rule, contact);
    };
    forEachEvent(state, Event::Kind::Contact, [&](const Event& contact) {
        if (isBeingRemoved(state, contact.subject) || isBeingRemoved(state, contact.other))
            return;
        if (const ContactRule& rule = ruleOf(state, contact); acts(rule, contact))
            applyEffect(state, rule, contact);
    });
    dropRemovedEntities(state);
}

} // namespace diorama
