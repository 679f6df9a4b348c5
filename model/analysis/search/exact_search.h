#pragma once

#include "model/analysis/search/budget.h"
#include "model/analysis/search/move_table.h"

namespace diorama {

/// Visits every state that can be reached, so that its answers are proofs. The space must have `hasExactKey`.
///
/// A state is a situation (see `MoveTable`) and a clock. A timed gate multiplies the states by its number of
/// ticks, so they are handled in *groups*: a group holds a situation at up to 64 successive times, with one bit
/// for each. A tick that only counts the timers down then moves all of them at once, by a shift.
class ExactSearch {
public:
    /// `observe` is called for each simulated tick, from several threads at once.
    ExactSearch(const SearchSpace& space, const State& start, std::function<void(const State&)> observe = {});

    /// Searches until it meets the goal, or until the budget's `spent` reaches `until`. Call it only once.
    SearchEnd run(SearchGoal goal, SearchBudget& budget, std::int64_t until);
    /// Returns the inputs that meet the goal, after `run` has found it.
    const Inputs& inputs() const { return inputs_; }
    std::int64_t states() const { return states_; }

    /// Finds the states from which the run can be neither won nor lost, and returns inputs that lead to one of the
    /// first. If `run` gave up, it finds only those whose every future has been visited. It calls
    /// `visit(state, hasDeadEnd, hasWayOn)` for each situation, to say what is true at some of its times.
    std::optional<Inputs> findDeadEnds(const std::function<void(const State&, bool, bool)>& visit);

private:
    using Times = std::uint64_t;
    static constexpr int timesPerGroup = 64;
    static constexpr std::uint32_t none = UINT32_MAX;
    /// As a `fromBit`, this says that each bit comes from the next higher one.
    static constexpr std::int8_t shifted = -1;

    /// Bit `n` of a group stands for the clock that shows `clock` after `n` more ticks.
    struct Timeframe {
        SearchClock clock{};
        /// The clock one tick earlier, which is quiet even if `clock` is not.
        SearchClock quietClock{};
        bool isTimed = false;
        /// This is set if something falls due in the tick after bit 0.
        std::optional<std::uint64_t> dueKey{};
        std::uint32_t next = none;
    };

    struct Time {
        std::uint32_t frame = 0;
        int bit = 0;
    };

    struct Group {
        std::uint32_t situation = 0;
        std::uint32_t frame = 0;
        Times reached = 0;
        /// The reached times whose moves have not been followed yet.
        Times pending = 0;
    };

    /// Some times of a group, and how one tick leads to them.
    struct Arrival {
        Times times = 0;
        std::uint32_t group = 0;
        std::uint32_t from = none;
        std::int8_t fromBit = 0;
        Input input{};
    };

    Time timeOf(const SearchClock& clock);
    Time timeAfter(Time time, std::uint32_t change);
    std::uint32_t groupOf(std::uint32_t situation, std::uint32_t frame);
    /// Calls `visit(Arrival)` for each move from some times of a group, and `end(situation, times, input)` for
    /// each that ends the run.
    template <class Visitor, class EndVisitor>
    void forEachMove(std::uint32_t group, Times times, Visitor visit, EndVisitor end);
    void arrive(const Arrival& arrival);
    void requestMoves(const Group& group);
    Times addTimesOfStanding(std::uint32_t number, Times times);
    Inputs inputsTo(std::uint32_t group, int bit) const;
    std::vector<Times> findWaysOn();
    std::size_t bytes() const;

    MoveTable table_;
    bool isOver_;
    bool isWon_;
    KeyIndex frameIndex_;
    std::deque<Timeframe> frames_;
    KeyIndex changedTimeIndex_;
    std::vector<Time> changedTimes_;
    /// Most situations have only one group, which this list finds without hashing.
    std::vector<std::uint32_t> firstGroups_;
    KeyIndex laterGroupIndex_;
    std::vector<std::uint32_t> laterGroups_;
    std::vector<Group> groups_;
    /// The first arrival at each state, in the order of the search.
    std::deque<Arrival> arrivals_;
    std::deque<std::uint32_t> queue_;
    std::int64_t states_ = 0;
    Inputs inputs_;
};

} // namespace diorama
