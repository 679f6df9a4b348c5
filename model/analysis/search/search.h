#pragma once

#include "model/analysis/search/budget.h"
#include "model/analysis/search/resolution.h"

#include <deque>

namespace diorama {

/// The states that an approximate search has met. The first is its start.
struct SearchTree {
    struct Node {
        /// The node from which the search first came here, by holding `input` for `ticks` ticks.
        std::uint32_t parent = 0;
        std::uint32_t stage = 0;
        std::uint16_t ticks = 0;
        Input input{};
        bool isExplored = false;
        /// Whether one of the node's moves ends the run, or leads where the search cannot follow.
        bool canEnd = false;
    };

    std::deque<Node> nodes{};
    /// Every move, as the numbers of two nodes. This is filled in only if `SearchPlan::keepsMoves` is set.
    std::deque<std::pair<std::uint32_t, std::uint32_t>> moves{};
    int holdTicks = 1;
    /// The inputs that meet the search's goal, if it has found any.
    Inputs solution{};

    /// Returns the inputs that lead from the start to a node.
    Inputs inputsTo(const Node& node) const;
};

/// Returns the input of one tick in a hold, counted from 1. Action and Attack are let go in the last tick, so that
/// the next hold can press them again.
Input inputInHold(Input held, int tick, int holdTicks);

/// The settings of one approximate search.
struct SearchPlan {
    const SearchSpace& space;
    SearchDetail detail{};
    SearchGoal goal = SearchGoal::Win;
    /// The search gives up once the budget's `spent` reaches this value.
    std::int64_t until = 0;
    /// A search that has no goal explores this level first.
    LevelId favouredLevel{};
    bool keepsMoves = false;
    /// Called for every tick that the search simulates.
    std::function<void(const State&)> observe{};
    /// Called with the state of each new node, in the order of their numbers.
    std::function<void(const State&)> observeNode{};
};

/// Tries combinations of buttons on the real simulation, from the state `start`.
SearchEnd search(const State& start, const SearchPlan& plan, SearchBudget& budget, SearchTree& tree);

/// Returns what simulating the state's next tick costs of a `SearchBudget`.
inline std::int64_t costOfTick(const State& state) {
    return 1 + std::ssize(state.active.agents) / 2;
}

} // namespace diorama
