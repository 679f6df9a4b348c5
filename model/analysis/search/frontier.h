#pragma once

#include "model/analysis/search/heuristic.h"
#include "model/analysis/search/key_index.h"
#include "model/analysis/search/resolution.h"

#include <queue>

namespace diorama {

/// Holds the states that an approximate search has not explored yet, and decides which comes next.
///
/// It first chooses a stage (see `StageFacts`). Mostly that is the one that has got furthest for the least work.
/// In between it is the one that has had the least work, so that a wrong guess cannot hold the search up. Within a
/// stage, the targets take turns, and each takes the state that seems to get there soonest. One more turn
/// goes to the state on the tile that has been visited least, because the way to a target often leads away from
/// it.
class SearchFrontier {
public:
    /// If the search is to visit everything, it needs no particular stage to come first. It then favours only
    /// those in the level `favoured`.
    SearchFrontier(const SearchSpace& space, bool visitsEverything, const LevelId& favoured)
        : space_(space),
          heuristic_(space),
          visitsEverything_(visitsEverything),
          favoured_(space.findFacts(favoured)) {}

    /// What the search knows of the way to a state.
    struct History {
        /// The sum of `meritOfTick`.
        double merit = 0;
        /// The stage of the state before.
        std::optional<std::uint32_t> stage{};
    };

    /// Returns the number of a state's stage, and adds the stage if it is new. Stages are numbered from 0.
    std::uint32_t stageOf(const State& state, const StageFacts& facts, const History& history);
    bool isFight(std::uint32_t stage) const { return stages_[stage].isFight; }

    /// Adds a state under its number. One that is only for a fight is like an earlier one, except for its time.
    void add(std::uint32_t number, std::uint32_t stage, const State& state, double merit, bool isOnlyForFight);

    /// Removes the next state, and returns its number.
    std::optional<std::uint32_t> take();
    std::size_t bytes() const { return bytes_ + tileIndex_.bytes() + factsSeen_.bytes(); }

private:
    /// A rank and a number. The least comes first.
    using Ranked = std::pair<double, std::uint32_t>;

    struct Queue {
        enum class Order { ByTime, ByTarget, ByNovelty, ForFight };

        Order order = Order::ByTime;
        SearchTarget target{};
        std::priority_queue<Ranked, std::vector<Ranked>, std::greater<>> states{};
        double work = 0;
        bool isReached = false;
    };

    struct StageQueues {
        std::vector<Queue> queues{};
        double progress = 0;
        /// How much each piece of work counts against the stage. It is larger if the stage shows nothing new.
        double weight = 1;
        /// One bit for each level that the run has been in.
        std::uint64_t levels = 0;
        /// The stage's `StageFacts::localMajorKey`.
        std::uint64_t localMajorKey = 0;
        int work = 0;
        bool isFight = false;
        bool isListed = false;
    };

    double weightOf(const StageFacts& facts);
    int countVisit(std::uint64_t stageKey, const State& state);
    void setListed(std::uint32_t number, bool isListed);
    std::optional<std::uint32_t> takeFrom(StageQueues& stage);

    const SearchSpace& space_;
    SearchHeuristic heuristic_;
    bool visitsEverything_;
    const LevelFacts* favoured_;
    KeyIndex stageIndex_;
    KeyIndex factsSeen_;
    std::vector<StageQueues> stages_;
    /// The stages that may have states left.
    std::set<Ranked> byProgress_;
    std::set<Ranked> byWork_;
    /// A state is in several queues, so the others must learn that one has given it out.
    std::vector<bool> isTaken_;
    /// Whether each state was the first on its tile, among the stages that differ only in minor facts or in other
    /// levels. Exploring such a state does not count as work, so the search stays with a stage for as long as it
    /// gets to new places.
    std::vector<bool> isPioneer_;
    /// The number of states that each stage has had on each tile.
    KeyIndex tileIndex_;
    std::vector<int> tileVisits_;
    std::size_t turns_ = 0;
    std::size_t bytes_ = 0;
};

} // namespace diorama
