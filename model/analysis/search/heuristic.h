#pragma once

#include "model/analysis/search/search_space.h"

// The estimates in this file only decide the order in which the solver tries states. A bad estimate costs time,
// but cannot give a wrong answer.
namespace diorama {

/// A place that is worth going to, because the stage may change there.
struct SearchTarget {
    std::vector<Box> boxes{};
    /// The paths to the boxes, which go around walls but ignore gravity. This is null if walls do not matter.
    const FlowField* field = nullptr;
    /// Whether the target is a solid that can be pushed, so that reaching one of its sides is not enough.
    bool isPushable = false;

    /// Estimates how many ticks the nearest player needs to get there.
    double ticksLeft(const State& state) const;
    bool isReached(const State& state) const;
};

class SearchHeuristic {
public:
    explicit SearchHeuristic(const SearchSpace& space) : space_(space) {}

    /// Returns the goal or the next gate, the exits, and the nearest things that have a rule which would run now.
    /// A gate is a checkpoint that a lap must pass in order (see `Scene::gates`).
    std::vector<SearchTarget> targetsIn(const State& state);

private:
    SearchTarget targetAt(const State& state, std::vector<Box> boxes);
    std::vector<Box> exitsOfLevel(const State& state, bool onlyTowardsGoal) const;

    const SearchSpace& space_;
    std::map<std::uint64_t, FlowField> fields_;
    std::size_t fieldCells_ = 0;
};

/// Returns the sum of the distances, in tiles, from each thing that waits to be touched by a block to the nearest
/// such block.
double tilesLeftToPush(const State& state);

/// Returns whether the player has a weapon, and there is or will be something to use it on.
bool isInFight(const State& state, const SearchSpace& space);

/// Estimates, in ticks, how badly placed the player is in a fight. Shots that are on course make it lower.
double costInFight(const State& state, const SearchSpace& space);

/// Returns what the last tick has gained by hitting enemies or lost by dying, on the scale of
/// `StageFacts::progress`.
double meritOfTick(const State& state);

} // namespace diorama
