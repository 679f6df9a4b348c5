#pragma once

#include "model/analysis/search/clock.h"
#include "model/analysis/search/key_index.h"
#include "model/analysis/search/search_space.h"

#include <deque>
#include <span>

namespace diorama {

/// A *situation* is a state without its `SearchClock`. This class numbers situations, and remembers what one tick
/// does in each of them, for each choice of buttons.
///
/// A situation is stored as two numbers: that of the main player's body, and that of its *surroundings*, which are
/// all the rest. Millions of situations share a few surroundings and some thousands of bodies.
class MoveTable {
public:
    /// These stand for the situation after a move that ends the run.
    static constexpr std::uint32_t won = UINT32_MAX;
    static constexpr std::uint32_t lost = UINT32_MAX - 1;
    /// This stands for the `ClockChange` of a move that only counts the timers down.
    static constexpr std::uint32_t countsDown = UINT32_MAX;

    struct Move {
        std::uint32_t to = 0;
        std::uint32_t change = countsDown;
        Input input{};
    };

    /// `observe` is called for each simulated tick, from several threads at once.
    MoveTable(const SearchSpace& space, std::function<void(const State&)> observe)
        : space_(space), observe_(std::move(observe)) {}

    /// Returns the number of the state's situation.
    std::uint32_t add(State state);

    /// Asks for the moves from a situation in a tick in which nothing falls due. The clock must show such a tick.
    /// It must stay valid until `simulateRequests` has run.
    void requestQuietMoves(std::uint32_t situation, const SearchClock& clock);
    /// Asks for the moves in a tick in which something falls due. `dueKey` is that of the clock.
    void requestDueMoves(std::uint32_t situation, const SearchClock& clock, std::uint64_t dueKey);
    /// Finds all moves that were asked for, on all cores. Returns the number of ticks that it has simulated.
    std::int64_t simulateRequests();

    // The lists are valid until the next call of `simulateRequests`.
    std::span<const Move> quietMoves(std::uint32_t situation) const {
        return movesIn(situations_[situation].quiet);
    }
    std::span<const Move> dueMoves(std::uint32_t situation, std::uint64_t dueKey) const;
    const ClockChange& change(std::uint32_t number) const { return changes_[number]; }

    std::size_t size() const { return situations_.size(); }
    std::size_t bytes() const;
    /// Sets `state` to a situation. Its timers and its time have no meaning.
    void restore(std::uint32_t situation, State& state) const;

private:
    struct MoveRange {
        std::uint32_t first = 0;
        std::uint16_t count = 0;
        bool isRequested = false;
    };

    struct Situation {
        std::uint32_t surroundings = 0;
        std::uint32_t body = 0;
        MoveRange quiet{};
    };

    struct Request {
        std::uint32_t situation = 0;
        const SearchClock* clock = nullptr;
        /// The index in `dueRanges_`, if something falls due.
        std::optional<std::uint32_t> due{};
    };

    /// What one thread has found out about one move, before its parts are numbered.
    struct Result {
        std::size_t request = 0;
        Move move{};
        std::uint64_t surroundingsKey = 0;
        std::uint64_t bodyKey = 0;
        BodyState body{};
        /// This is set only if the surroundings are new.
        std::unique_ptr<State> surroundings{};
        std::optional<ClockChange> change{};
    };

    /// The results for some requests that follow each other.
    struct Batch {
        std::vector<Result> results{};
        std::int64_t ticks = 0;
    };

    std::span<const Move> movesIn(const MoveRange& range) const {
        return {moves_.data() + range.first, range.count};
    }
    void simulate(std::size_t request, State& state, Batch& batch) const;
    void describe(State& state, Input useful, Result& result) const;
    std::uint32_t numberSituation(Result& result);
    void store(Result& result);

    const SearchSpace& space_;
    std::function<void(const State&)> observe_;
    std::vector<Request> requests_;
    KeyIndex surroundingsIndex_;
    std::deque<State> surroundings_;
    std::size_t surroundingsBytes_ = 0;
    KeyIndex bodyIndex_;
    std::deque<BodyState> bodies_;
    KeyIndex situationIndex_;
    std::vector<Situation> situations_;
    KeyIndex dueIndex_;
    std::vector<MoveRange> dueRanges_;
    KeyIndex changeIndex_;
    std::vector<ClockChange> changes_;
    std::vector<Move> moves_;
};

} // namespace diorama
