#include "model/analysis/search/exact_search.h"

#include <bit>

namespace diorama {

ExactSearch::ExactSearch(const SearchSpace& space, const State& start, std::function<void(const State&)> observe)
    : table_(space, std::move(observe)), isOver_(start.progress.isOver()), isWon_(start.progress.finished) {
    DIORAMA_ASSERT(space.hasExactKey);
    if (isOver_)
        return;
    const Time time = timeOf(clockOf(start));
    arrive({Times{1} << time.bit, groupOf(table_.add(start), time.frame)});
}

ExactSearch::Time ExactSearch::timeOf(const SearchClock& clock) {
    const std::optional<int> quietTicks = clock.quietTicks();
    const int bit = quietTicks.value_or(0) % timesPerGroup;
    const SearchClock last = clock.after(bit);
    const auto [frame, isNew] = frameIndex_.add(last.key());
    if (isNew) {
        const bool isDue = last.quietTicks() == 0;
        frames_.push_back({last, isDue ? last.after(-1) : last, quietTicks.has_value(),
                           isDue ? std::optional(last.dueKey()) : std::nullopt});
    }
    return {frame, bit};
}

ExactSearch::Time ExactSearch::timeAfter(Time time, std::uint32_t change) {
    const auto [number, isNew] = changedTimeIndex_.add(
        KeyIndex::pairKey(time.frame, change * timesPerGroup + static_cast<std::uint32_t>(time.bit)));
    if (isNew)
        changedTimes_.push_back(
            timeOf(table_.change(change).appliedTo(frames_[time.frame].clock.after(-time.bit))));
    return changedTimes_[number];
}

std::uint32_t ExactSearch::groupOf(std::uint32_t situation, std::uint32_t frame) {
    if (situation >= firstGroups_.size())
        firstGroups_.resize(table_.size(), none);
    std::uint32_t* group = &firstGroups_[situation];
    if (*group != none && groups_[*group].frame != frame) {
        const auto [number, isNew] = laterGroupIndex_.add(KeyIndex::pairKey(situation, frame));
        group = isNew ? &laterGroups_.emplace_back(none) : &laterGroups_[number];
    }
    if (*group == none) {
        *group = static_cast<std::uint32_t>(groups_.size());
        groups_.push_back({situation, frame});
    }
    return *group;
}

template <class Visitor, class EndVisitor>
void ExactSearch::forEachMove(std::uint32_t group, Times times, Visitor visit, EndVisitor end) {
    const std::uint32_t situation = groups_[group].situation;
    const std::uint32_t frameNumber = groups_[group].frame;
    Timeframe& frame = frames_[frameNumber];
    const auto follow = [&](const MoveTable::Move& move, Times from) {
        if (move.to == MoveTable::won || move.to == MoveTable::lost) {
            end(move.to, from, move.input);
        } else if (move.change != MoveTable::countsDown) {
            for (; from != 0; from &= from - 1) {
                const int bit = std::countr_zero(from);
                const Time time = timeAfter({frameNumber, bit}, move.change);
                visit({Times{1} << time.bit, groupOf(move.to, time.frame), group, static_cast<std::int8_t>(bit),
                       move.input});
            }
        } else if (!frame.isTimed) {
            visit({1, groupOf(move.to, frameNumber), group, 0, move.input});
        } else {
            if (from > 1)
                visit({from >> 1U, groupOf(move.to, frameNumber), group, shifted, move.input});
            if ((from & 1U) != 0 && frame.next == none)
                frame.next = timeOf(frame.clock.after(1)).frame;
            if ((from & 1U) != 0)
                visit({Times{1} << (timesPerGroup - 1), groupOf(move.to, frame.next), group, 0, move.input});
        }
    };
    const Times due = frame.dueKey ? times & 1U : 0;
    if (times != due)
        for (const MoveTable::Move& move : table_.quietMoves(situation))
            follow(move, times - due);
    if (due != 0)
        for (const MoveTable::Move& move : table_.dueMoves(situation, *frame.dueKey))
            follow(move, due);
}

void ExactSearch::arrive(const Arrival& arrival) {
    Group& group = groups_[arrival.group];
    const Times fresh = arrival.times & ~group.reached;
    if (fresh == 0)
        return;
    if (group.pending == 0)
        queue_.push_back(arrival.group);
    group.reached |= fresh;
    group.pending |= fresh;
    arrivals_.emplace_back(arrival).times = fresh;
    states_ += std::popcount(fresh);
}

void ExactSearch::requestMoves(const Group& group) {
    const Timeframe& frame = frames_[group.frame];
    if (!frame.dueKey || group.pending > 1)
        table_.requestQuietMoves(group.situation, frame.quietClock);
    if (frame.dueKey && (group.pending & 1U) != 0)
        table_.requestDueMoves(group.situation, frame.clock, *frame.dueKey);
}

Inputs ExactSearch::inputsTo(std::uint32_t group, int bit) const {
    Inputs inputs;
    // A state's predecessor has arrived before it, or in the same arrival if the player stands still.
    for (auto arrival = arrivals_.rbegin(); arrival->from != none; ++arrival)
        while (arrival->group == group && (arrival->times >> bit & 1U) != 0) {
            inputs.push_back(arrival->input);
            group = arrival->from;
            bit = arrival->fromBit == shifted ? bit + 1 : arrival->fromBit;
        }
    std::ranges::reverse(inputs);
    return inputs;
}

SearchEnd ExactSearch::run(SearchGoal goal, SearchBudget& budget, std::int64_t until) {
    if (isOver_)
        return goal == SearchGoal::WinOrLoss || (goal == SearchGoal::Win && isWon_) ? SearchEnd::Found
                                                                                    : SearchEnd::Exhausted;
    constexpr std::size_t roundSize = 4096;
    // Following the known moves of a group takes about this much less time than simulating a tick.
    constexpr std::int64_t groupsPerTick = 4;
    std::vector<std::pair<std::uint32_t, Times>> round;
    bool isFound = false;
    while (!queue_.empty()) {
        if (budget.hasReached(until) || bytes() > maxSearchBytes)
            return SearchEnd::GaveUp;
        budget.reportProgress();
        for (round.clear(); !queue_.empty() && round.size() < roundSize; queue_.pop_front()) {
            requestMoves(groups_[queue_.front()]);
            round.emplace_back(queue_.front(), std::exchange(groups_[queue_.front()].pending, 0));
        }
        budget.spent += table_.simulateRequests() + std::ssize(round) / groupsPerTick + 1;
        for (const std::pair<std::uint32_t, Times>& entry : round) {
            const std::uint32_t group = entry.first;
            const auto end = [&](std::uint32_t outcome, Times times, Input input) {
                if (isFound || goal == SearchGoal::None || (goal == SearchGoal::Win && outcome == MoveTable::lost))
                    return;
                isFound = true;
                inputs_ = inputsTo(group, timesPerGroup - 1 - std::countl_zero(times));
                inputs_.push_back(input);
            };
            forEachMove(
                group, addTimesOfStanding(group, entry.second), [&](const Arrival& arrival) { arrive(arrival); },
                end);
            if (isFound)
                return SearchEnd::Found;
        }
    }
    return SearchEnd::Exhausted;
}

/// If the player can stand still, all later times of the group are reached too. Adding them at once saves a round
/// for each. Returns the times whose moves can be followed now.
ExactSearch::Times ExactSearch::addTimesOfStanding(std::uint32_t number, Times times) {
    Group& group = groups_[number];
    if (times <= 1)
        return times;
    for (const MoveTable::Move& move : table_.quietMoves(group.situation))
        if (move.to == group.situation && move.change == MoveTable::countsDown) {
            // Bit 0 is left to an ordinary move, because the moves for a due tick may not be known yet.
            const Times later = (std::bit_floor(times) - 1) & ~Times{1} & ~group.reached;
            if (later != 0)
                arrivals_.push_back({later, number, number, shifted, move.input});
            group.reached |= later;
            states_ += std::popcount(later);
            return times | later;
        }
    return times;
}

/// Returns, for each group, the times from which the run can end or go on to a state that was not explored.
std::vector<ExactSearch::Times> ExactSearch::findWaysOn() {
    struct Link {
        std::uint32_t from = 0;
        std::uint32_t next = none;
        std::int8_t fromBit = 0;
        std::int8_t toBit = 0;
    };
    std::deque<Link> links;
    std::vector<std::uint32_t> lastLinks(groups_.size(), none);
    std::vector<Times> waysOn(groups_.size());
    std::vector<bool> canStand(groups_.size());
    std::vector<bool> isQueued(groups_.size());
    std::deque<std::uint32_t> queue;
    const auto addWayOn = [&](std::uint32_t group, Times times) {
        if ((times & ~waysOn[group]) != 0 && !isQueued[group]) {
            isQueued[group] = true;
            queue.push_back(group);
        }
        waysOn[group] |= times;
    };
    const auto addLink = [&](const Arrival& arrival) {
        if (arrival.group == arrival.from && arrival.fromBit == shifted)
            canStand[arrival.group] = true;
        links.push_back({arrival.from, lastLinks[arrival.group], arrival.fromBit,
                         static_cast<std::int8_t>(std::countr_zero(arrival.times))});
        lastLinks[arrival.group] = static_cast<std::uint32_t>(links.size() - 1);
    };
    for (std::uint32_t group = 0; group < waysOn.size(); ++group) {
        addWayOn(group, groups_[group].pending);
        if (const Times explored = groups_[group].reached & ~groups_[group].pending; explored != 0)
            forEachMove(group, explored, addLink,
                        [&](std::uint32_t, Times times, Input) { addWayOn(group, times); });
    }
    for (; !queue.empty(); queue.pop_front()) {
        const std::uint32_t group = queue.front();
        isQueued[group] = false;
        // From each earlier time, the player can stand still until the latest one that has a way on.
        if (canStand[group])
            waysOn[group] |= groups_[group].reached & ~((Times{1} << std::countr_zero(waysOn[group])) - 1);
        const Times times = waysOn[group];
        for (std::uint32_t number = lastLinks[group]; number != none; number = links[number].next) {
            const Link& link = links[number];
            const Times earlier =
                link.fromBit == shifted ? times << 1U : (times >> link.toBit & 1U) << link.fromBit;
            addWayOn(link.from, earlier & groups_[link.from].reached);
        }
    }
    return waysOn;
}

std::optional<Inputs> ExactSearch::findDeadEnds(const std::function<void(const State&, bool, bool)>& visit) {
    const std::vector<Times> waysOn = findWaysOn();
    const auto first = std::ranges::find_if(
        arrivals_, [&](const Arrival& arrival) { return (arrival.times & ~waysOn[arrival.group]) != 0; });
    if (first == arrivals_.end())
        return std::nullopt;
    std::vector<bool> hasDeadEnd(table_.size());
    std::vector<bool> hasWayOn(table_.size());
    for (std::size_t group = 0; group < groups_.size(); ++group) {
        if (groups_[group].reached != waysOn[group])
            hasDeadEnd[groups_[group].situation] = true;
        if (waysOn[group] != 0)
            hasWayOn[groups_[group].situation] = true;
    }
    State state;
    for (std::uint32_t situation = 0; situation < table_.size(); ++situation) {
        table_.restore(situation, state);
        visit(state, hasDeadEnd[situation], hasWayOn[situation]);
    }
    return inputsTo(first->group, timesPerGroup - 1 - std::countl_zero(first->times & ~waysOn[first->group]));
}

std::size_t ExactSearch::bytes() const {
    // This allows for the timers of a frame, and for the links that `findWaysOn` adds to a group.
    constexpr std::size_t bytesPerFrame = sizeof(Timeframe) + 128;
    constexpr std::size_t bytesPerGroup = sizeof(Group) + 40;
    return table_.bytes() + frameIndex_.bytes() + changedTimeIndex_.bytes() + laterGroupIndex_.bytes() +
           frames_.size() * bytesPerFrame + changedTimes_.size() * sizeof(Time) + groups_.size() * bytesPerGroup +
           arrivals_.size() * sizeof(Arrival);
}

} // namespace diorama
