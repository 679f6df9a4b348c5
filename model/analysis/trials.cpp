#include "model/analysis/trials.h"

#include "model/core/thread_pool.h"
#include "model/replay/recording.h"

#include <atomic>

namespace diorama {

Outcome Outcome::of(const World& world) {
    return {world.scene().seed,
            world.finished(),
            world.lost(),
            world.hash(),
            world.tick(),
            world.score(),
            std::ssize(world.agents()),
            world.caught(),
            world.arrived(),
            world.respawns(),
            world.fault().has_value()};
}

Spread spreadOf(const std::vector<Outcome>& outcomes, const Measure& measure) {
    std::vector<std::int64_t> values;
    double sum = 0;
    for (const Outcome& outcome : outcomes) {
        values.push_back(outcome.*measure.member);
        sum += static_cast<double>(values.back());
    }
    std::ranges::sort(values);
    return {values.front(), values[(values.size() - 1) / 2], values.back(),
            sum / static_cast<double>(values.size())};
}

std::optional<Trials> runTrials(const TrialPlan& plan, const std::function<void(int)>& progress,
                                const std::stop_token& stop) {
    std::vector<Outcome> outcomes(static_cast<std::size_t>(plan.seeds));
    std::optional<RunStatistics> total;
    std::atomic<std::size_t> next = 0;
    std::mutex mutex;
    const auto work = [&] {
        for (std::size_t run = next++; run < outcomes.size() && !stop.stop_requested(); run = next++) {
            const Seed seed{static_cast<std::uint64_t>(plan.firstSeed) + run};
            World world(compile(plan.project, *plan.project.levels.find(plan.level), seed, {.posesRigs = false}));
            RunStatistics statistics(world);
            while (world.tick() < plan.ticks && !world.isOver() && !stop.stop_requested()) {
                world.step(inputAfter(world.tick(), plan.inputs));
                statistics.observe(world);
            }
            outcomes[run] = Outcome::of(world);
            const std::scoped_lock lock(mutex);
            if (total)
                total->add(statistics);
            else
                total = statistics;
            if (progress)
                progress(total->runs());
        }
    };
    ThreadPool(plan.threads).runOnThreads(plan.threads, work);
    return total && !stop.stop_requested() ? std::optional(Trials{outcomes, *total}) : std::nullopt;
}

} // namespace diorama
