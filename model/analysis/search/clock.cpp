#include "model/analysis/search/clock.h"

#include "model/project/limits.h"

#include <numeric>

namespace diorama {
namespace {

/// A timer's mark is `firstMark + 2 * number + 1`, so that it still tells the number after it has counted down
/// once.
constexpr int firstMark = 1'000'000'000;
static_assert(limits::ticks < firstMark);

/// Calls `visit(ticks, isRunning)` for each timer, in the order of `SearchClock::timers`. `open` returns the
/// contents of a `Shared`.
template <class AnyState, class Open, class Visitor>
void forEachTimer(AnyState& state, Open open, Visitor visit) {
    const auto visitHealths = [&](auto& healths, bool isRunning) {
        for (auto& health : healths)
            if (health.safeLeft > 0)
                visit(health.safeLeft, isRunning);
    };
    if (!state.ruleState->waiting.empty())
        for (auto& rule : open(state.ruleState).waiting)
            visit(rule.ticksLeft, true);
    visitHealths(state.active.healths, true);
    if (!state.inactive->healths.empty())
        visitHealths(open(state.inactive).healths, false);
    if (std::ranges::any_of(*state.savedLevels, [](const SavedLevel& level) { return !level.waiting.empty(); }))
        for (auto& level : open(state.savedLevels))
            for (auto& wait : level.waiting)
                visit(wait.rule.ticksLeft, false);
}

constexpr auto openForReading = [](const auto& shared) -> const auto& {
    return *shared;
};
constexpr auto openForEditing = [](auto& shared) -> auto& {
    return shared.edit();
};

std::vector<int> intervalsOf(const Scene& scene) {
    std::vector<int> intervals;
    for (const SceneRule& entry : scene.rules.all)
        if (entry.rule->when == When::Every && std::ranges::count(intervals, entry.rule->ticks) == 0)
            intervals.push_back(entry.rule->ticks);
    std::ranges::sort(intervals);
    return intervals;
}

int periodOf(const std::vector<int>& intervals) {
    int period = 1;
    for (const int interval : intervals)
        period = std::lcm(period, interval);
    return period;
}

} // namespace

std::optional<int> SearchClock::quietTicks() const {
    int least = INT_MAX;
    for (std::size_t index = 0; index < running; ++index)
        least = std::min(least, timers[index] - 1);
    for (const int interval : intervals)
        least = std::min(least, interval - 1 - phase % interval);
    return least == INT_MAX ? std::nullopt : std::optional(least);
}

SearchClock SearchClock::after(int ticks) const {
    SearchClock later = *this;
    for (std::size_t index = 0; index < running; ++index)
        later.timers[index] -= ticks;
    later.phase += intervals.empty() ? 0 : ticks;
    return later;
}

std::uint64_t SearchClock::key() const {
    Hasher hasher = Hasher().word(timers.size()).word(running).number(phase);
    for (const std::vector<int>* numbers : {&timers, &intervals})
        for (const int number : *numbers)
            hasher.number(number);
    return hasher.value();
}

std::uint64_t SearchClock::dueKey() const {
    Hasher hasher;
    for (std::size_t index = 0; index < running; ++index)
        hasher.word(timers[index] == 1 ? 1 : 0);
    for (const int interval : intervals)
        hasher.word((phase + 1) % interval == 0 ? 1 : 0);
    return hasher.value();
}

SearchClock clockOf(const State& state) {
    SearchClock clock{.intervals = intervalsOf(*state.scene)};
    clock.phase = state.progress.levelTick % periodOf(clock.intervals);
    forEachTimer(state, openForReading, [&](int ticks, bool isRunning) {
        clock.timers.push_back(ticks);
        clock.running += isRunning ? 1 : 0;
    });
    return clock;
}

SearchClock ClockChange::appliedTo(const SearchClock& clock) const {
    SearchClock changed{.running = running,
                        .intervals = newIntervals.value_or(clock.intervals),
                        .phase = newIntervals ? 0 : (clock.phase + 1) % periodOf(clock.intervals)};
    for (const Timer& timer : timers)
        changed.timers.push_back(timer.offset + (timer.from ? clock.timers[*timer.from] : 0));
    return changed;
}

std::uint64_t ClockChange::key() const {
    Hasher hasher = Hasher().word(timers.size()).word(running).word(newIntervals ? 1 : 0);
    for (const Timer& timer : timers)
        hasher.word(timer.from.value_or(SIZE_MAX)).number(timer.offset);
    for (const int interval : newIntervals.value_or(std::vector<int>()))
        hasher.number(interval);
    return hasher.value();
}

void markTimers(State& state) {
    int number = 0;
    forEachTimer(state, openForEditing, [&](int& ticks, bool) { ticks = firstMark + 2 * number++ + 1; });
}

void setDueTimers(State& state, const SearchClock& clock) {
    state.progress.levelTick = clock.phase;
    state.progress.tick = clock.phase + 1;
    const auto running = clock.timers.begin() + static_cast<std::ptrdiff_t>(clock.running);
    if (std::find(clock.timers.begin(), running, 1) == running)
        return;
    std::size_t number = 0;
    forEachTimer(state, openForEditing, [&](int& ticks, bool isRunning) {
        if (clock.timers[number++] == 1 && isRunning)
            ticks = 1;
    });
}

std::optional<ClockChange> readClockChange(const State& state, const SearchClock& before) {
    int number = 0;
    bool isPlain = state.progress.levelTick > 0;
    forEachTimer(state, openForReading, [&](int ticks, bool isRunning) {
        const bool wasRunning = number < static_cast<int>(before.running);
        isPlain = isPlain && isRunning == wasRunning && ticks == firstMark + 2 * number + (isRunning ? 0 : 1);
        ++number;
    });
    if (isPlain && number == std::ssize(before.timers) && before.quietTicks() != 0)
        return std::nullopt;
    ClockChange change;
    forEachTimer(state, openForReading, [&](int ticks, bool isRunning) {
        const int mark = ticks - firstMark;
        change.timers.push_back(mark < 0 ? ClockChange::Timer{.offset = ticks}
                                         : ClockChange::Timer{static_cast<std::size_t>(mark / 2), mark % 2 - 1});
        change.running += isRunning ? 1 : 0;
    });
    if (state.progress.levelTick == 0)
        change.newIntervals = intervalsOf(*state.scene);
    return change;
}

} // namespace diorama
