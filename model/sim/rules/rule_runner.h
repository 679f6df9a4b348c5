#pragma once

#include "model/sim/rules/rule_calls.h"

namespace diorama {

/// A rule's request to go to another level. The caller does that, because a rule must not replace the `Scene`.
struct LevelExit {
    LevelId level{};
    ArrivalId arrival{};
    /// The rule that asked.
    RuleFault rule{};
};

/// Runs rules during one tick. A rule runs to its end, or to a wait, before the next starts. The rules that it
/// calls through signals, spawns, hits and deaths then run in the same tick, in the order in which they were
/// called.
class RuleRunner {
public:
    /// The runner also calls the rules for the hits and deaths that are already in `State::events`, and the start
    /// rules of all entities from the number `spawnedBefore` on (see `State::spawnedEntities`).
    RuleRunner(State& state, std::uint32_t spawnedBefore) : state_(state), spawnsSeen_(spawnedBefore) {}

    /// Counts down the waiting rules, and continues those whose time has come.
    void resumeWaitingRules();
    void run(const RuleCalls& calls);

    /// Removes what has died or was marked for removal, and returns the level that a rule has asked for.
    std::optional<LevelExit> finish();

private:
    struct ChainedCall {
        RuleCall call;
        /// The number of rules in the chain that led to this call.
        int depth = 0;
    };

    bool mayStart(const RuleCall& call, const SceneRule& rule) const;
    void start(const RuleCall& call, int depth);
    void continueRule(RunningRule running, const SceneRule& rule, int depth);
    void sendSignal(const RunningRule& running, const SceneAction& action, RuleCalls& calls);
    void addCallsForNewEvents(RuleCalls& calls);
    void runChainedCalls();

    State& state_;
    std::uint32_t spawnsSeen_;
    std::size_t eventsSeen_ = 0;
    std::uint64_t randomDraws_ = 0;
    /// A list is used instead of a queue, because an empty one allocates nothing.
    std::vector<ChainedCall> chained_;
    int chainedCount_ = 0;
    /// The rules that are due in this tick and have not been continued yet. They still count as waiting.
    std::vector<RunningRule> due_;
    /// The last rule that an event started, as opposed to another rule.
    std::optional<RuleCall> lastStarted_;
    std::optional<LevelExit> exit_;
};

/// Stops the run, because a chain of rules does not end.
void stopWithFault(State& state, const RuleFault& fault);

/// Makes the state forget spawned entities that no longer exist, as owners and others of rules and as shooters.
void forgetRemovedEntities(State& state);

} // namespace diorama
