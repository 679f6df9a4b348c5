#include "model/sim/rules/rule_calls.h"

#include "model/sim/state/rule_queries.h"
#include "model/sim/steering/senses.h"

namespace diorama {
namespace {

/// Calls `visit(EntityId)` for each living entity that has a rule for an event: first the placed ones by their
/// keys, and then the spawned ones.
template <class Visitor>
void forEachListener(const State& state, When when, Visitor visit) {
    const Scene& scene = *state.scene;
    if (!scene.rules.events.has(when))
        return;
    for (const EntityId entity : scene.rules.listenersOf(when))
        if (isAlive(state, entity))
            visit(entity);
    for (const CopyState& copy : state.active.copies)
        if (scene.entry(copy.origin).profile->events.has(when) && isAlive(state, copy.entity))
            visit(copy.entity);
    for (const AgentState& agent : state.active.agents)
        if (!isPlaced(agent.entity) && profileOfAgent(scene, agent).events.has(when) &&
            isAlive(state, agent.entity))
            visit(agent.entity);
}

void addMatchingCalls(const State& state, const std::vector<RuleIndex>& rules, When when, RuleCall call,
                      RuleCalls& calls, const RuleFilter& isWanted) {
    for (const RuleIndex index : rules)
        if (const SceneRule& rule = state.scene->rules.all[index];
            rule.rule->when == when && (!isWanted || isWanted(rule))) {
            call.rule = rule.key;
            calls.push_back(call);
        }
}

/// Compares what is going on in this tick with what went on in the last.
class ChangeFinder {
public:
    explicit ChangeFinder(const State& state)
        : state_(state), rules_(state.scene->rules), before_(state.ruleState->ongoing) {}

    void addMeetings(const Meetings& meetings) {
        for (const Meeting& meeting : meetings.entities)
            addContact(profileOf(state_, meeting.host).rules, {.owner = meeting.host, .other = meeting.visitor},
                       meeting.closeness);
        for (const CellMeeting& meeting : meetings.cells)
            addContact(*meeting.rules,
                       {.other = meeting.visitor, .layer = meeting.layer->name, .cell = meeting.cell},
                       meeting.closeness);
    }

    void addSightings() {
        if (!rules_.events.has(When::Sees) && !rules_.events.has(When::Loses))
            return;
        const Senses senses(state_);
        for (const When when : {When::Sees, When::Loses})
            forEachListener(state_, when, [&](EntityId owner) {
                for (const RuleIndex index : profileOf(state_, owner).rules)
                    if (const SceneRule& rule = rules_.all[index]; rule.rule->when == when)
                        if (const std::optional<EntityId> seen = targetSeenBy(senses, owner, *rule.rule))
                            addSighting(rule, {rule.key, owner, seen});
            });
    }

    void addWallHits(const Moves& moves) {
        forEachListener(state_, When::HitsWall, [&](EntityId owner) {
            const PlayerMove* player = findComponent(moves.players, owner);
            const AgentMove* mover = findComponent(moves.agents, owner);
            const AgentState* agent = findComponent(state_.active.agents, owner);
            const AgentType* type = agent ? state_.scene->species[agent->species].type : nullptr;
            const Vec2i blocked = player ? player->blocked : mover ? mover->blocked : Vec2i{};
            // For something that walks, floors and ceilings are not walls.
            const bool hasWeight =
                type ? walks(*type) && !type->isProjectile : objectOf(state_, owner).as<Platformer>() != nullptr;
            if (blocked.x == 0 && (blocked.y == 0 || hasWeight))
                return;
            for (const RuleIndex index : profileOf(state_, owner).rules)
                if (const SceneRule& rule = rules_.all[index]; rule.rule->when == When::HitsWall)
                    keep({rule.key, owner}, !wasOngoing({rule.key, owner}));
        });
    }

    /// Adds the calls for what has ended, and returns what is going on now.
    RuleCalls finish() {
        std::sort(now_.begin(), now_.end());
        const auto first = std::ssize(calls_);
        for (const RuleCall& call : before_) {
            const SceneRule* rule = rules_.find(call.rule);
            if (!rule || !runsOn<When::Left, When::Loses>(*rule->rule) ||
                (call.owner ? !isAlive(state_, *call.owner) : !call.layer))
                continue;
            if (rule->rule->when == When::Loses ? !hasOwnerIn(now_, call)
                                                : !std::binary_search(now_.begin(), now_.end(), call))
                calls_.push_back(call);
        }
        std::stable_sort(calls_.begin() + first, calls_.end(), [&](const RuleCall& left, const RuleCall& right) {
            return (left.owner ? keyOf(state_, *left.owner) : 0) < (right.owner ? keyOf(state_, *right.owner) : 0);
        });
        return std::move(now_);
    }

    RuleCalls& calls() { return calls_; }

private:
    static bool hasOwnerIn(const RuleCalls& sorted, RuleCall call) {
        call.other.reset();
        const auto found = std::lower_bound(sorted.begin(), sorted.end(), call);
        return found != sorted.end() && found->rule == call.rule && found->hasOwnerOf(call);
    }

    bool wasOngoing(const RuleCall& call) const {
        return std::binary_search(before_.begin(), before_.end(), call);
    }

    void keep(const RuleCall& call, bool runs) {
        now_.push_back(call);
        if (runs)
            calls_.push_back(call);
    }

    /// A rule that repeats runs once in a tick for each visitor, however many of its cells the visitor touches.
    bool isRepeatedCell(const RuleCall& call) const {
        return call.layer && std::ranges::any_of(calls_, [&](const RuleCall& earlier) {
                   return earlier.rule == call.rule && earlier.other == call.other;
               });
    }

    void addContact(const std::vector<RuleIndex>& indices, RuleCall call, const Closeness& closeness) {
        const auto isLanded = [&](const SceneRule& rule) {
            call.rule = rule.key;
            // A stomp lasts for as long as the two overlap, but standing on a solid ends with stepping off it.
            return rule.rule->when == When::LandedOn && acceptsOther(state_, rule, *call.other) &&
                   (closeness.isFromAbove || (!closeness.isSolid && wasOngoing(call)));
        };
        const bool isStomp = !closeness.isSolid && std::ranges::any_of(indices, [&](RuleIndex index) {
            return isLanded(rules_.all[index]);
        });
        for (const RuleIndex index : indices) {
            const SceneRule& rule = rules_.all[index];
            const When when = rule.rule->when;
            call.rule = rule.key;
            if (!isAboutContact(*rule.rule) || !acceptsOther(state_, rule, *call.other))
                continue;
            const bool isNew = !wasOngoing(call);
            if (when == When::LandedOn ? !isLanded(rule) : isNew && closeness.isOnlyFlush)
                continue;
            const bool isDue = rule.rule->repeats ? !isRepeatedCell(call) : isNew;
            keep(call, isDue && when != When::Left && !(when == When::Touched && isStomp));
        }
    }

    void addSighting(const SceneRule& rule, const RuleCall& call) {
        keep(call, rule.rule->when == When::Sees && (rule.rule->repeats || !hasOwnerIn(before_, call)));
    }

    bool hasClearLine(EntityId owner, Vec2 from, Vec2 to) const {
        const SweptPath line(from, to);
        bool isClear = !state_.geometry().walls.cast(from, to);
        solidsOf(state_).forEachNear(Box::between(from, to), [&](const BoxList::Entry& solid) {
            isClear = isClear && (EntityId{solid.owner} == owner || !line.entryInto(solid.box, {}));
        });
        return isClear;
    }

    std::optional<EntityId> targetSeenBy(const Senses& senses, EntityId owner, const Rule& rule) const {
        const AgentState* agent = findComponent(state_.active.agents, owner);
        if (agent && !rule.range) {
            const std::size_t index = componentIndex(state_.active.agents, owner);
            bool hasAnyTarget = false;
            for (const SceneBehavior& entry : state_.scene->species[agent->species].behaviors) {
                hasAnyTarget = hasAnyTarget || hasTarget(*entry.behavior);
                if (const std::optional<Sighting> seen = hasTarget(*entry.behavior)
                                                             ? senses.find(index, *entry.behavior, entry.target)
                                                             : std::nullopt)
                    return seen->entity;
            }
            if (hasAnyTarget)
                return std::nullopt;
        }
        const Vec2 eye = centreOf(state_, owner).value();
        std::optional<EntityId> nearest;
        double range = rule.range.value_or(INFINITY);
        for (const EntityId player : senses.players()) {
            const Vec2 at = motionOf(state_, player).position;
            if (player != owner && distance(eye, at) <= range && isAlive(state_, player) &&
                hasClearLine(owner, eye, at)) {
                nearest = player;
                range = distance(eye, at);
            }
        }
        return nearest;
    }

    const State& state_;
    const SceneRules& rules_;
    const RuleCalls& before_;
    RuleCalls now_;
    RuleCalls calls_;
};

void addActionCalls(const State& state, EntityId player, RuleCalls& calls) {
    const Box box = touchBoxOf(state, player);
    const auto isInRangeOf = [&](const Box& owner) {
        return [&box, owner](const SceneRule& rule) {
            return gapBetween(box, owner) <= rule.rule->range.value_or(defaultActionRange);
        };
    };
    forEachListener(state, When::Action, [&](EntityId owner) {
        if (owner != player)
            addCallsOfEntity(state, owner, When::Action, player, calls, isInRangeOf(touchBoxOf(state, owner)));
    });
    double longest = 0;
    for (const SceneRule& rule : state.scene->rules.all)
        if (rule.rule->when == When::Action)
            longest = std::max(longest, rule.rule->range.value_or(defaultActionRange));
    const Vec2i tileSize = state.scene->level->tileSize;
    forEachRuledCell(state, cellsUnder(box.grown(longest + 1), tileSize),
                     [&](const RuledLayer& layer, Vec2i cell, const std::vector<RuleIndex>& rules) {
                         addMatchingCalls(state, rules, When::Action,
                                          {.other = player, .layer = layer.name, .cell = cell}, calls,
                                          isInRangeOf(boxOf(CellRange::between(cell, cell), tileSize)));
                     });
}

} // namespace

void addCallsOfEntity(const State& state, EntityId owner, When when, std::optional<EntityId> other,
                      RuleCalls& calls, const RuleFilter& isWanted) {
    addMatchingCalls(state, profileOf(state, owner).rules, when, {.owner = owner, .other = other}, calls,
                     isWanted);
}

void addCallsOfRun(const State& state, When when, std::optional<EntityId> other, RuleCalls& calls,
                   const RuleFilter& isWanted) {
    addMatchingCalls(state, state.scene->rules.ofProject, when, {.other = other}, calls, isWanted);
    addMatchingCalls(state, state.scene->rules.ofLevel, when, {.other = other}, calls, isWanted);
}

void addCallsOfAll(const State& state, When when, std::optional<EntityId> other, RuleCalls& calls,
                   const RuleFilter& isWanted) {
    addCallsOfRun(state, when, other, calls, isWanted);
    forEachListener(state, when,
                    [&](EntityId owner) { addCallsOfEntity(state, owner, when, other, calls, isWanted); });
}

bool acceptsOther(const State& state, const SceneRule& rule, EntityId other) {
    const Profile& profile = profileOf(state, other);
    return rule.by ? profile.hasType(*rule.by) : profile.isPlayer;
}

RuleCalls findChangeCalls(State& state, const Moves& moves, const Meetings& meetings) {
    ChangeFinder finder(state);
    finder.addMeetings(meetings);
    finder.addSightings();
    finder.addWallHits(moves);
    if (RuleCalls now = finder.finish(); now != state.ruleState->ongoing)
        state.ruleState.edit().ongoing = std::move(now);
    return std::move(finder.calls());
}

void addInputAndTimeCalls(State& state, Input input, RuleCalls& calls) {
    const SceneRules& rules = state.scene->rules;
    const Input down{static_cast<std::uint8_t>(input.bits & rules.buttons.bits)};
    const Input before{std::exchange(state.progress.ruleButtons, down.bits)};
    const std::optional<EntityId> player = mainPlayerOf(state);
    if (down.has(Button::Action) && !before.has(Button::Action) && rules.events.has(When::Action))
        for (const EntityId each : playersOf(state))
            if (isAlive(state, each))
                addActionCalls(state, each, calls);
    if (down != Input() && (!player || isAlive(state, *player)))
        addCallsOfAll(state, When::Button, player, calls, [&](const SceneRule& rule) {
            return down.has(rule.rule->button) && (rule.rule->repeats || !before.has(rule.rule->button));
        });

    const int tick = state.progress.levelTick;
    const auto isDue = [tick](const SceneRule& rule) {
        return rule.rule->when == When::Every && tick % rule.rule->ticks == 0;
    };
    if (tick > 0 && rules.events.has(When::Every) && std::ranges::any_of(rules.all, isDue))
        addCallsOfAll(state, When::Every, {}, calls, isDue);
}

bool isStomp(const State& state, const Meeting& meeting) {
    const RuleCalls& ongoing = state.ruleState->ongoing;
    return !meeting.closeness.isSolid &&
           std::ranges::any_of(profileOf(state, meeting.host).rules, [&](RuleIndex index) {
               const SceneRule& rule = state.scene->rules.all[index];
               return rule.rule->when == When::LandedOn &&
                      std::binary_search(ongoing.begin(), ongoing.end(),
                                         RuleCall{rule.key, meeting.host, meeting.visitor});
           });
}

} // namespace diorama
