#include "model/analysis/search/fight.h"

#include "model/analysis/search/choices.h"
#include "model/analysis/search/heuristic.h"
#include "model/analysis/search/search.h"
#include "model/sim/state/rule_queries.h"
#include "model/sim/systems/step.h"

#include <numeric>

namespace diorama {
namespace {

constexpr int ticksPerFightMove = 8;

struct FightRun {
    State state{};
    /// The run's last move in the `SearchTree`.
    SearchTree::Node move{};
    std::uint32_t node = 0;
    double merit = 0;
    double score = 0;
};

/// Health counts for much more than a hit on an enemy, because a search that never goes back cannot get it back.
double scoreOfFight(const FightRun& run, const SearchSpace& space) {
    constexpr double worthOfHealth = 6;
    constexpr double ticksPerPoint = 40;
    double score = run.merit - costInFight(run.state, space) / ticksPerPoint -
                   10 * worthOfHealth * run.state.progress.respawns;
    for (const HealthState& health : run.state.active.healths)
        if (profileOf(run.state, health.entity).isPlayer)
            score -= worthOfHealth * (health.dyingLeft > 0 ? 0 : health.damage);
    return score;
}

/// Keeps the best runs. It keeps only one for each tile that the player is on, so that one shot cannot hit them
/// all.
void keepBestRuns(std::vector<FightRun>& runs, std::size_t width) {
    std::vector<std::size_t> order(runs.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(),
                     [&](std::size_t left, std::size_t right) { return runs[left].score > runs[right].score; });
    std::vector<FightRun> kept;
    std::vector<Vec2i> cells;
    for (const std::size_t index : order) {
        const State& state = runs[index].state;
        const std::optional<EntityId> player = mainPlayerOf(state);
        const Vec2i cell =
            player ? cellAt(motionOf(state, *player).position, state.scene->level->tileSize) : Vec2i{};
        if (kept.size() == width || std::ranges::count(cells, cell) > 0)
            continue;
        cells.push_back(cell);
        kept.push_back(std::move(runs[index]));
    }
    runs = std::move(kept);
}

} // namespace

std::optional<Inputs> playFight(const State& start, const SearchSpace& space, std::size_t width,
                                SearchBudget& budget, std::int64_t until) {
    constexpr int patience = 60 * ticksPerSecond;
    SearchTree tree{.nodes = {{}}, .holdTicks = ticksPerFightMove};
    std::vector<FightRun> runs{{start}};
    double bestMerit = 0;
    int lastGain = start.progress.tick;
    while (!runs.empty() && runs[0].state.progress.tick < lastGain + patience && !budget.hasReached(until)) {
        if (runs[0].state.progress.finished || !isInFight(runs[0].state, space))
            return tree.inputsTo(runs[0].move);
        budget.reportProgress();
        std::vector<FightRun> next;
        for (const FightRun& run : runs) {
            const Input useful = usefulButtons(run.state, space, ticksPerFightMove);
            const Input weapon = useful.has(Button::Attack) ? Input().with(Button::Attack) : Input();
            forEachChoice(withoutButtons(useful, weapon), space, [&](Input input) {
                FightRun tried{run.state, {.parent = run.node, .input = input.with(weapon)}, 0, run.merit};
                while (tried.move.ticks < ticksPerFightMove && !tried.state.progress.isOver()) {
                    budget.spent += costOfTick(tried.state);
                    stepState(tried.state, inputInHold(tried.move.input, ++tried.move.ticks, ticksPerFightMove));
                    tried.merit += meritOfTick(tried.state);
                }
                tried.score = tried.state.progress.finished ? INFINITY : scoreOfFight(tried, space);
                if (tried.state.progress.finished || !tried.state.progress.lost)
                    next.push_back(std::move(tried));
            });
        }
        runs = std::move(next);
        keepBestRuns(runs, width);
        for (FightRun& run : runs) {
            run.node = static_cast<std::uint32_t>(tree.nodes.size());
            tree.nodes.push_back(run.move);
            lastGain = run.merit > bestMerit ? run.state.progress.tick : lastGain;
            bestMerit = std::max(bestMerit, run.merit);
        }
    }
    return std::nullopt;
}

} // namespace diorama
