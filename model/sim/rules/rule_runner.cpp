#include "model/sim/rules/rule_runner.h"

#include "model/sim/rules/rule_actions.h"
#include "model/sim/state/rule_queries.h"
#include "model/sim/systems/entities.h"
#include "model/sim/systems/health.h"

namespace diorama {
namespace {

bool isGone(const State& state, std::optional<EntityId> entity) {
    return entity && !isPlaced(*entity) && !exists(state, *entity);
}

void addCallsForClip(const State& state, const Event& event, RuleCalls& calls) {
    const When when = event.kind == Event::Kind::Clip ? When::ClipEvent : When::ClipEnded;
    if (!state.scene->rules.events.has(when) || !isPresent(state, event.subject))
        return;
    const std::size_t first = calls.size();
    addCallsOfEntity(state, event.subject, when, {}, calls, [&](const SceneRule& rule) {
        const std::string& wanted = when == When::ClipEvent ? rule.rule->event : rule.rule->clip.text();
        return wanted.empty() || wanted == event.name;
    });
    for (std::size_t index = first; index < calls.size(); ++index)
        calls[index].eventValue = event.value;
}

RuleFault faultOf(const SceneRule& rule) {
    return {rule.number, rule.rule->source.line};
}

} // namespace

void RuleRunner::resumeWaitingRules() {
    if (state_.ruleState->waiting.empty())
        return;
    std::vector<RunningRule>& waiting = state_.ruleState.edit().waiting;
    for (RunningRule& running : waiting)
        if (--running.ticksLeft <= 0)
            due_.push_back(running);
    std::erase_if(waiting, [](const RunningRule& running) { return running.ticksLeft <= 0; });
    std::ranges::reverse(due_);
    while (!due_.empty() && !state_.progress.fault) {
        const RunningRule running = due_.back();
        due_.pop_back();
        if (const SceneRule* rule = state_.scene->rules.find(running.call.rule))
            continueRule(running, *rule, 0);
        runChainedCalls();
    }
}

void RuleRunner::run(const RuleCalls& calls) {
    RuleCalls earlier;
    addCallsForNewEvents(earlier);
    for (const RuleCalls* list : {&std::as_const(earlier), &calls})
        for (const RuleCall& call : *list) {
            start(call, 0);
            runChainedCalls();
        }
}

std::optional<LevelExit> RuleRunner::finish() {
    removeDead(state_);
    const auto isLeaving = [&](const RunningRule& running) {
        return running.call.owner && isBeingRemoved(state_, *running.call.owner);
    };
    if (!state_.removals.empty() && std::ranges::any_of(state_.ruleState->waiting, isLeaving))
        for (RunningRule& running : state_.ruleState.edit().waiting)
            if (isLeaving(running))
                running.lastPosition = centreOf(state_, *running.call.owner);
    dropRemovedEntities(state_);
    forgetRemovedEntities(state_);
    return exit_;
}

bool RuleRunner::mayStart(const RuleCall& call, const SceneRule& rule) const {
    const auto isSameRule = [&](const RunningRule& running) {
        return running.call.rule == call.rule && running.call.hasOwnerOf(call);
    };
    if (state_.progress.fault || std::ranges::any_of(state_.ruleState->waiting, isSameRule) ||
        std::ranges::any_of(due_, isSameRule))
        return false;
    // An earlier rule of this tick may have used up one of the two, such as a key that two players reach at once.
    // The rules of one contact still all run, so that one of them can remove the owner and the next can count it.
    const auto isSpent = [&](std::optional<EntityId> entity) {
        return entity && (!isPresent(state_, *entity) || isBeingRemoved(state_, *entity));
    };
    const bool continuesEvent =
        (isAboutContact(*rule.rule) || rule.rule->when == When::Action) && lastStarted_ &&
        lastStarted_->rule != call.rule &&
        ((lastStarted_->hasOwnerOf(call) && lastStarted_->other == call.other) ||
         (call.owner && lastStarted_->owner == call.other && lastStarted_->other == call.owner));
    if (continuesEvent || runsOn<When::Hurt, When::Died>(*rule.rule))
        return true;
    return !isSpent(call.owner) &&
           !(runsOn<When::Touched, When::LandedOn>(*rule.rule) && call.other && !isPresent(state_, *call.other));
}

void RuleRunner::start(const RuleCall& call, int depth) {
    const SceneRule& rule = *state_.scene->rules.find(call.rule);
    const RunningRule running{call};
    if (!mayStart(call, rule) || RuleContext(state_, running, randomDraws_).evaluate(rule.condition, 1) == 0)
        return;
    if (depth == 0)
        lastStarted_ =
            isAboutContact(*rule.rule) || rule.rule->when == When::Action ? std::optional(call) : std::nullopt;
    state_.events.push_back({.kind = Event::Kind::RuleRan,
                             .subject = call.owner.value_or(noEntity),
                             .other = call.other.value_or(noEntity),
                             .at = RuleContext(state_, running, randomDraws_).ownerPosition().value_or(Vec2{}),
                             .rule = rule.number});
    continueRule(running, rule, depth);
}

void RuleRunner::continueRule(RunningRule running, const SceneRule& rule, int depth) {
    const RuleContext context(state_, running, randomDraws_);
    RuleCalls called;
    while (running.nextAction < rule.actions.size()) {
        const SceneAction& action = rule.actions[running.nextAction++];
        const ActionKind kind = action.action->kind;
        if (kind == ActionKind::Wait) {
            running.ticksLeft = ticksFrom(context.evaluate(action.ticks, action_defaults::waitTicks));
            if (running.ticksLeft == 0)
                continue;
            state_.ruleState.edit().waiting.push_back(running);
            break;
        }
        if (kind == ActionKind::Signal)
            sendSignal(running, action, called);
        else if (kind != ActionKind::GoToLevel)
            performAction(state_, running, action, context);
        else if (!exit_ && state_.scene->project.levels.find(action.action->level))
            exit_ = {action.action->level, action.action->arrival, faultOf(rule)};
        addCallsForNewEvents(called);
    }

    chainedCount_ += static_cast<int>(called.size());
    if (!called.empty() && (depth >= limits::ruleChain || chainedCount_ > limits::chainedRules))
        return stopWithFault(state_, faultOf(rule));
    for (const RuleCall& call : called)
        chained_.push_back({call, depth + 1});
}

void RuleRunner::sendSignal(const RunningRule& running, const SceneAction& action, RuleCalls& calls) {
    const RuleFilter listens = [&](const SceneRule& rule) { return rule.signal == action.name; };
    const std::optional<EntityId> sender = running.call.owner;
    if (action.target.kind == EntityChoice::Kind::Default)
        return addCallsOfAll(state_, When::Signal, sender, calls, listens);
    for (const EntityId target : RuleContext(state_, running, randomDraws_).entitiesOf(action.target))
        if (isAlive(state_, target))
            addCallsOfEntity(state_, target, When::Signal, sender, calls, listens);
}

void RuleRunner::addCallsForNewEvents(RuleCalls& calls) {
    for (; spawnsSeen_ < state_.spawnedEntities; ++spawnsSeen_)
        if (const EntityId entity{static_cast<std::uint32_t>(firstSpawnedEntity) + spawnsSeen_};
            state_.scene->rules.events.has(When::Start) && isPresent(state_, entity))
            addCallsOfEntity(state_, entity, When::Start, {}, calls);

    for (; eventsSeen_ < state_.events.size(); ++eventsSeen_) {
        const Event& event = state_.events[eventsSeen_];
        if (event.kind == Event::Kind::WaveCleared) {
            const RuleFilter isForWave = [&](const SceneRule& rule) {
                return rule.rule->wave == 0 || rule.rule->wave == static_cast<int>(event.rule) + 1;
            };
            const auto first = std::ssize(calls);
            addCallsOfAll(state_, When::WaveCleared, event.subject, calls, isForWave);
            // An area hears only of its own waves.
            const auto isOtherArea = [&](const RuleCall& call) {
                return call.owner && call.owner != event.subject &&
                       findComponent(state_.active.areas, *call.owner);
            };
            calls.erase(std::remove_if(calls.begin() + first, calls.end(), isOtherArea), calls.end());
        }
        if (event.kind == Event::Kind::Clip || event.kind == Event::Kind::ClipEnded)
            addCallsForClip(state_, event, calls);
        const bool isDeath = event.kind == Event::Kind::Died || event.kind == Event::Kind::Defeated;
        if ((!isDeath && event.kind != Event::Kind::Hurt) || event.subject == noEntity ||
            !exists(state_, event.subject))
            continue;
        const When when = isDeath ? When::Died : When::Hurt;
        const std::optional<EntityId> attacker =
            event.other == noEntity || isGone(state_, event.other) ? std::nullopt : std::optional(event.other);
        addCallsOfEntity(state_, event.subject, when, attacker, calls, [&](const SceneRule& rule) {
            return !rule.by || (attacker && acceptsOther(state_, rule, *attacker));
        });
        addCallsOfRun(state_, when, event.subject, calls,
                      [&](const SceneRule& rule) { return acceptsOther(state_, rule, event.subject); });
    }
}

void RuleRunner::runChainedCalls() {
    // The list grows while it is read, so a range-based loop cannot be used.
    for (std::size_t next = 0; next < chained_.size() && !state_.progress.fault;) {
        const ChainedCall entry = chained_[next++];
        start(entry.call, entry.depth);
    }
    chained_.clear();
}

void stopWithFault(State& state, const RuleFault& fault) {
    state.progress.fault = fault;
    state.progress.lost = true;
    state.progress.finished = false;
}

void forgetRemovedEntities(State& state) {
    if (state.spawnedEntities == 0)
        return;
    for (ShotState& shot : state.active.shots)
        if (isGone(state, shot.shooter))
            shot.shooter.reset();
    const auto refersToGone = [&](const RuleCall& call) {
        return isGone(state, call.owner) || isGone(state, call.other);
    };
    if (std::ranges::none_of(state.ruleState->waiting, refersToGone, &RunningRule::call) &&
        std::ranges::none_of(state.ruleState->ongoing, refersToGone))
        return;
    RuleState& rules = state.ruleState.edit();
    for (RunningRule& running : rules.waiting) {
        if (isGone(state, running.call.owner))
            running.call.owner.reset();
        if (isGone(state, running.call.other))
            running.call.other.reset();
    }
    // A contact with something that is gone stays for one more tick, so that it ends like any other.
    std::erase_if(rules.ongoing, [&](const RuleCall& call) { return isGone(state, call.owner); });
    for (RuleCall& call : rules.ongoing)
        if (isGone(state, call.other))
            call.other.reset();
    std::sort(rules.ongoing.begin(), rules.ongoing.end());
}

} // namespace diorama
