#include "model/sim/rules/game_rules.h"

#include "model/sim/state/rule_queries.h"
#include "model/sim/systems/entities.h"
#include "model/sim/systems/health.h"
#include "model/sim/systems/hit_boxes.h"

namespace diorama {
namespace {

/// Hurts the players that touch something harmful, and what projectiles hit. Returns the projectiles that are used
/// up.
std::vector<EntityId> applyDamage(State& state, const Moves& moves, const Meetings& meetings) {
    std::vector<EntityId> spent;
    for (const Meeting& meeting : meetings.entities) {
        // A player that died in this tick still strikes, so that neither of two wins by being listed first.
        const bool canStrike = isAlive(state, meeting.host) ||
                               (isPresent(state, meeting.host) && profileOf(state, meeting.host).isPlayer);
        if (meeting.closeness.isOnlyFlush || !canStrike || !isAlive(state, meeting.visitor) ||
            hasRespawned(state, meeting.visitor))
            continue;
        const Profile& host = profileOf(state, meeting.host);
        const Profile& visitor = profileOf(state, meeting.visitor);
        Vec2 from = centreOf(state, meeting.host).value();
        if (const ShotState* shot = findComponent(state.active.shots, meeting.host)) {
            // A host's meetings follow each other, so a projectile that has hit something is the last in the list.
            if (!isEnemyOf(state, *shot, meeting.visitor) || hasHurtBoxes(state, meeting.visitor) ||
                (!spent.empty() && spent.back() == meeting.host))
                continue;
            spent.push_back(meeting.host);
            from = centreOf(state, meeting.visitor).value() - facingOf(state, meeting.host);
        } else if (!visitor.isPlayer || isStomp(state, meeting) || host.damage == 0 ||
                   (hasHurtBoxes(state, meeting.visitor) &&
                    !reachesHurtBox(state, moves, meeting.host, meeting.visitor))) {
            continue;
        }
        hurt(state, meeting.visitor, {host.damage, meeting.host, from});
    }
    shootHurtBoxes(state, moves, spent);
    return spent;
}

/// Marks the projectiles that have hit a wall, left the level or reached their lifetime for removal.
void removeEndedShots(State& state, const Moves& moves) {
    const Level& level = *state.scene->level;
    for (ShotState& shot : state.active.shots) {
        const AgentState& agent = *findComponent(state.active.agents, shot.entity);
        const AgentType& type = *state.scene->species[agent.species].type;
        const AgentMove* move = findComponent(moves.agents, shot.entity);
        if (!move)
            continue;
        shot.age += type.lifetime > 0 ? 1 : 0;
        if (move->blocked != Vec2i{} || (type.lifetime > 0 && shot.age >= type.lifetime) ||
            (level.edges != Edges::Wrap && !level.bounds().grown(type.radius).contains(agent.motion.position)))
            removeEntity(state, shot.entity);
    }
}

} // namespace

std::optional<LevelExit> runEntryRules(State& state, LevelVisit visit, std::uint32_t spawnedBefore) {
    const SceneRules& rules = state.scene->rules;
    if (rules.all.empty())
        return std::nullopt;
    RuleCalls calls;
    if (visit != LevelVisit::Return) {
        addCallsOfRun(state, When::Start, {}, calls, [&](const SceneRule& rule) {
            return visit == LevelVisit::RunStarts || !rules.isOfProject(rule.key);
        });
        // A player that has come from another level is not new.
        for (const EntityId entity : rules.listenersOf(When::Start))
            if (isPresent(state, entity) &&
                (visit == LevelVisit::RunStarts || !state.scene->isEnteringPlayer(entity)))
                addCallsOfEntity(state, entity, When::Start, {}, calls);
    }
    addCallsOfAll(state, When::Enter, mainPlayerOf(state), calls);
    RuleRunner runner(state, spawnedBefore);
    runner.run(calls);
    return runner.finish();
}

std::optional<LevelExit> runTickRules(State& state, Input input, const Moves& moves, std::uint32_t spawnedBefore) {
    if (!state.scene->rules.isUsed)
        return std::nullopt;
    forgetRemovedEntities(state);
    const Meetings meetings = findMeetings(state, moves);
    RuleCalls calls = findChangeCalls(state, moves, meetings);
    addInputAndTimeCalls(state, input, calls);
    const std::vector<EntityId> spentShots = applyDamage(state, moves, meetings);

    RuleRunner runner(state, spawnedBefore);
    if (state.progress.levelTick > 0)
        runner.resumeWaitingRules();
    runner.run(calls);
    // Hit boxes come after the rules, which may start an attack. The rules for their hits then run too.
    applyHitBoxes(state);
    runner.run({});
    for (const EntityId shot : spentShots)
        removeEntity(state, shot);
    removeEndedShots(state, moves);
    return runner.finish();
}

void runStartRules(State& state, const std::vector<EntityId>& entities) {
    RuleCalls calls;
    for (const EntityId entity : entities)
        if (isPresent(state, entity))
            addCallsOfEntity(state, entity, When::Start, {}, calls);
    if (calls.empty())
        return;
    RuleRunner runner(state, state.spawnedEntities);
    runner.run(calls);
    runner.finish();
}

} // namespace diorama
