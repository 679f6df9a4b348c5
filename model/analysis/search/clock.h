#pragma once

#include "model/sim/state/state.h"

// No expression can read a timer, so a tick in which none runs out does the same whatever the timers show. The
// exact search uses this: it simulates such a tick once, and then works out the timers by arithmetic.
namespace diorama {

/// The values of a state's long timers: those of waiting rules, of safety after a hit, and of `every` rules.
struct SearchClock {
    /// The ticks that are left. The first `running` timers count down. The others belong to another level, or to
    /// an entity that is switched off.
    std::vector<int> timers{};
    std::size_t running = 0;
    /// The sorted intervals of the level's `every` rules.
    std::vector<int> intervals{};
    /// The level's tick, modulo the time after which all those rules fall due together.
    int phase = 0;

    /// Returns the number of ticks that can pass before one in which a timer runs out or a rule falls due. Returns
    /// nothing if that never happens.
    std::optional<int> quietTicks() const;
    /// Returns the clock as it is some quiet ticks later, or earlier if `ticks` is negative.
    SearchClock after(int ticks) const;
    std::uint64_t key() const;
    /// Returns a hash of what falls due in the next tick.
    std::uint64_t dueKey() const;
};

SearchClock clockOf(const State& state);

/// Says what one tick has done to a clock.
struct ClockChange {
    /// A timer's new value is `offset`, plus the value of the old timer `from` if that is set.
    struct Timer {
        std::optional<std::size_t> from{};
        int offset = 0;
    };

    std::vector<Timer> timers{};
    std::size_t running = 0;
    /// This is set if the tick has entered a level. It holds that level's `SearchClock::intervals`.
    std::optional<std::vector<int>> newIntervals{};

    SearchClock appliedTo(const SearchClock& clock) const;
    std::uint64_t key() const;
};

/// Replaces the value of each timer with a mark, which is a huge value that tells the timer's number.
void markTimers(State& state);

/// Prepares a state with marked timers for one tick, in which the same things fall due as on the clock.
void setDueTimers(State& state, const SearchClock& clock);

/// Reads from the marks what a tick has done to the timers. Returns nothing if it has only counted them down.
std::optional<ClockChange> readClockChange(const State& state, const SearchClock& before);

} // namespace diorama
