#include "model/analysis/search/solver.h"

#include "model/analysis/search/exact_search.h"
#include "model/analysis/search/fight.h"
#include "model/analysis/search/heuristic.h"
#include "model/analysis/search/search.h"
#include "model/replay/playback.h"
#include "model/sim/state/queries.h"
#include "model/sim/systems/step.h"

namespace diorama {
namespace {

/// One of the searches that the solver tries in turn.
struct SolverPass {
    /// This is empty for the exact search.
    std::optional<SearchDetail> detail{};
    /// The pass may use this share of the remaining budget, and at most `most` ticks.
    double share = 1;
    std::int64_t most = INT64_MAX;
    /// If this is not 0, the pass first plays a fight with this many runs side by side, and searches on from its
    /// end.
    std::size_t fightWidth = 0;
};

/// The passes go from coarse to fine. A coarse search is quick, and finds most solutions.
std::vector<SolverPass> solverPassesFor(const SearchSpace& space, const State& start) {
    using Operation = ExpressionStep::Operation;
    constexpr double third = 1.0 / 3;
    // The passes before the exact search are kept short, so that a proof does not have to wait for them.
    if (space.isEnumerable())
        return {{SearchDetail{{4, 2, 1}}, third, 1'500'000},
                {SearchDetail{{2, 8, 3}}, 0.1, 300'000},
                {std::nullopt, 2 * third},
                {SearchDetail{{4, 2, 1}}, third},
                {SearchDetail{{2, 8, 3}, true, true}, 0.5},
                {SearchDetail{{}, true, true}}};
    std::vector<SolverPass> passes{{SearchDetail{{6, 2, 1}}, third}};
    // Agents that stay out of the way are passed soonest by a search that ignores them.
    if (space.hasAgents && space.hasRules)
        passes.insert(passes.begin(), {SearchDetail{{6, 2, 1}, false}, 0.1, 2'000'000});
    if (isInFight(start, space))
        passes.insert(passes.begin(), {{SearchDetail{{6, 2, 1}}, 0.1, INT64_MAX, 4},
                                       {SearchDetail{{6, 2, 1}}, 0.2, INT64_MAX, 12}});
    if (space.hasAgents || space.reads(Operation::Time) || space.reads(Operation::Chance) ||
        space.reads(Operation::Random))
        passes.push_back({SearchDetail{{6, 2, 1, true}}, third});
    passes.push_back({SearchDetail{{3, 4, 2}}, third});
    passes.push_back({SearchDetail{{2, 8, 3}, true, true}, third});
    passes.push_back({SearchDetail{{1, 16, 6}, true, true}});
    return passes;
}

/// Solves a level that has no player and no rules. Inputs change nothing there, so a single run is enough.
Solution solveWithoutPlayer(State state, SearchBudget& budget) {
    constexpr int longest = 3600 * ticksPerSecond;
    for (; !state.progress.isOver() && state.progress.tick < longest && !budget.hasReached(budget.ticks);
         budget.spent += costOfTick(state))
        stepState(state, {});
    return state.progress.finished
               ? Solution{Solution::Answer::Found, Inputs(static_cast<std::size_t>(state.progress.tick))}
               : Solution();
}

Solution runSolverPass(const SearchSpace& space, const State& start, const SolverPass& pass,
                       SearchBudget& budget) {
    using Answer = Solution::Answer;
    const std::int64_t until = budget.limitFor(pass.share, pass.most);
    if (pass.fightWidth > 0) {
        const std::optional<Inputs> fight = playFight(start, space, pass.fightWidth, budget, until);
        if (!fight)
            return {};
        State state = start;
        for (const Input input : *fight)
            stepState(state, input);
        Solution rest = runSolverPass(space, state, {pass.detail, pass.share}, budget);
        rest.inputs.insert(rest.inputs.begin(), fight->begin(), fight->end());
        return rest.answer == Answer::Found ? rest : Solution();
    }
    if (pass.detail) {
        SearchTree tree;
        const SearchEnd end = search(start, {space, *pass.detail, SearchGoal::Win, until}, budget, tree);
        return {end == SearchEnd::Found ? Answer::Found : Answer::NotFound, tree.solution, std::ssize(tree.nodes)};
    }
    ExactSearch exact(space, start);
    const SearchEnd end = exact.run(SearchGoal::Win, budget, until);
    return {end == SearchEnd::Found       ? Answer::Found
            : end == SearchEnd::Exhausted ? Answer::Impossible
                                          : Answer::NotFound,
            exact.inputs(), exact.states()};
}

} // namespace

std::vector<std::string> obstaclesToProofIn(const SearchSpace& space) {
    if (!space.isEnumerable())
        return space.obstacles;
    return {"The game has more states than the search has time or memory for. It has fewer with smaller levels, "
            "shorter waits, counters that stop at a limit, and a player without acceleration."};
}

Solution solve(const Project& project, const Level& level, Seed seed, SearchBudget budget) {
    const SearchSpace space(project, level);
    const bool hasGoal = space.findFacts(level.id)->exitsToGoal.has_value();
    if (!hasGoal && !space.hasStub)
        return {.answer = Solution::Answer::Impossible, .hasGoal = false};
    const State start = space.startState(seed);
    Solution solution;
    if (hasGoal && playersOf(start).empty() && !space.hasRules)
        solution = solveWithoutPlayer(start, budget);
    else if (hasGoal)
        for (const SolverPass& pass : solverPassesFor(space, start)) {
            solution = runSolverPass(space, start, pass, budget);
            // The search leaves out the rules that do not matter. So many of them may run that they stop the game.
            if (solution.answer == Solution::Answer::Found && space.hasRules &&
                !playThrough(project, level, seed, solution.inputs).finished())
                solution = {};
            if (solution.answer != Solution::Answer::NotFound)
                break;
        }
    if (solution.answer == Solution::Answer::NotFound)
        solution.obstacles = obstaclesToProofIn(space);
    solution.spent = budget.spent;
    return solution;
}

} // namespace diorama
