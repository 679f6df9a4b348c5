#include "model/analysis/search/search.h"

#include <queue>

#include <deque>
#include <memory_resource>
#include <unordered_set>

namespace diorama {

namespace {

class Search {
public:
    Search(const SearchPlan& plan, SearchBudget& budget) : plan_(plan), budget_(budget) {}

    SearchEnd run(const World& start, Inputs& inputs) {
        constexpr std::size_t maxBytes = 600U << 20U;
        constexpr std::size_t bytesPerState = 56;
        World next = start;
        const std::uint64_t startKey = keyOfState(start, plan_.resolution);
        seen_.insert(startKey);
        open(start, startKey, {});
        for (std::size_t round = 0; !queue_.empty(); ++round) {
            if (budget_.spent >= plan_.until || budget_.stop.stop_requested() ||
                (round % 64 == 0 && worlds_.size() * next.roughBytes() + steps_.size() * bytesPerState > maxBytes))
                return SearchEnd::GaveUp;
            if (budget_.progress && round % 256 == 0)
                budget_.progress(static_cast<double>(budget_.spent) / static_cast<double>(budget_.ticks));
            const QueuedState best = queue_.top();
            queue_.pop();
            const World& world = worlds_[best.slot];
            for (const Input input : plan_.space.choices) {
                next = world;
                const std::uint64_t key = hold(next, input, best.key);
                const Step step{best.step, static_cast<std::uint16_t>(next.tick() - world.tick()), input};
                if (next.finished() && plan_.heuristic) {
                    inputs = inputsTo(step);
                    return SearchEnd::Found;
                }
                if (!next.isOver() && !hasLeftLevel(next) && !hasFallenOutOfLevel(next) &&
                    seen_.insert(key).second)
                    open(next, key, step);
            }
            freeSlots_.push_back(best.slot);
        }
        return SearchEnd::Exhausted;
    }

private:
    struct Step {
        std::uint32_t before = 0;
        std::uint16_t ticks = 0;
        Input input;
    };

    struct QueuedState {
        double rank = 0;
        std::uint64_t key = 0;
        std::uint32_t step = 0;
        std::uint32_t slot = 0;

        /// The comparison is reversed, because a priority queue returns its greatest item first.
        bool operator<(const QueuedState& other) const {
            return std::tie(rank, step) > std::tie(other.rank, other.step);
        }
    };

    bool hasLeftLevel(const World& world) const { return !plan_.heuristic && world.levelTick() != world.tick(); }

    /// Holds the buttons for the resolution's `hold` ticks, and then for longer until the state's key differs from
    /// `from` or a time limit is reached. Returns the new key.
    std::uint64_t hold(World& world, Input input, std::uint64_t from) const {
        constexpr int longestWait = 10 * ticksPerSecond;
        const SearchResolution& resolution = plan_.resolution;
        const int longest = resolution.isExact()                                    ? 1
                            : input == Input() && isWorthWaiting(world, resolution) ? longestWait
                                                                                    : 3 * resolution.holdTicks + 6;
        for (int ticks = 1;; ++ticks) {
            world.step(input);
            budget_.spent += 1 + std::ssize(world.agents()) / 2;
            if (plan_.observe)
                plan_.observe(world);
            if (world.isOver() || hasLeftLevel(world))
                return from;
            if (ticks % resolution.holdTicks == 0)
                if (const std::uint64_t key = keyOfState(world, resolution); key != from || ticks >= longest)
                    return key;
        }
    }

    void open(const World& world, std::uint64_t key, const Step& step) {
        // The estimate counts double. This makes the search far shorter, although it may miss the very fastest
        // solution.
        const double rank = world.tick() + (plan_.heuristic ? 2 * plan_.heuristic->ticksLeft(world) : 0);
        if (freeSlots_.empty()) {
            freeSlots_.push_back(static_cast<std::uint32_t>(worlds_.size()));
            worlds_.push_back(world);
        } else {
            worlds_[freeSlots_.back()] = world;
        }
        queue_.push({rank, key, static_cast<std::uint32_t>(steps_.size()), freeSlots_.back()});
        freeSlots_.pop_back();
        steps_.push_back(step);
        ++budget_.states;
    }

    Inputs inputsTo(Step step) const {
        Inputs inputs;
        for (; step.ticks > 0; step = steps_[step.before])
            inputs.insert(inputs.end(), step.ticks, step.input);
        std::ranges::reverse(inputs);
        return inputs;
    }

    const SearchPlan& plan_;
    SearchBudget& budget_;
    /// Keys are never removed, so their memory is allocated in large blocks and freed all at once.
    std::pmr::monotonic_buffer_resource seenMemory_;
    std::pmr::unordered_set<std::uint64_t> seen_{&seenMemory_};
    std::vector<Step> steps_;
    std::priority_queue<QueuedState> queue_;
    /// Only queued states keep their worlds. Slots are reused, so that copying a world into one allocates nothing.
    std::deque<World> worlds_;
    std::vector<std::uint32_t> freeSlots_;
};

} // namespace

SearchEnd search(const World& start, const SearchPlan& plan, SearchBudget& budget, Inputs& inputs) {
    return start.finished() ? SearchEnd::Found : Search(plan, budget).run(start, inputs);
}

} // namespace diorama
