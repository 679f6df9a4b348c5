#pragma once

#include "model/project/rules/rule_walk.h"
#include "model/sim/world.h"

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace diorama {

/// The ticks in which one rule has started to run, for any number of owners. It takes about two bits for each tick
/// in which the rule runs all the time, and nothing for the long gaps of a rare rule.
class RuleHistory {
public:
    RuleHistory(RuleAddress address, Rule rule) : address_(std::move(address)), rule_(std::move(rule)) {}

    /// The rule's address and contents at the time when it ran.
    const RuleAddress& address() const { return address_; }
    const Rule& rule() const { return rule_; }

    /// `tick` must not be before the last tick that was added.
    void add(int tick);
    void dropAfter(int tick);

    /// Returns the last run at or before a tick.
    std::optional<int> lastUpTo(int tick) const;
    /// Returns the first run at or after a tick.
    std::optional<int> firstFrom(int tick) const;
    /// Returns the number of ticks, up to and including this one, in which the rule ran.
    int countUpTo(int tick) const;
    /// Returns whether the rule has run so often that a mark for each run would hide the marks of other rules.
    bool isFrequent() const;

    std::size_t roughBytes() const { return blocks_.size() * sizeof(Block); }

private:
    static constexpr int blockTicks = 64;

    struct Block {
        /// The block's first tick, which is a multiple of `blockTicks`.
        int start = 0;
        /// Bit n is set if the rule ran in tick `start + n`. At least one bit is set.
        std::uint64_t bits = 0;

        std::uint64_t bitsUpTo(int tick) const;
    };

    RuleAddress address_;
    Rule rule_;
    std::vector<Block> blocks_;
};

/// Records when each rule of a run has run, for the editor's timeline.
class RuleLog {
public:
    /// Adds the rules that ran in one tick. `scene` is the scene that the tick began with, since an event's rule
    /// number belongs to that scene's project.
    void record(const std::shared_ptr<const Scene>& scene, std::span<const Event> events, int tick);
    void dropAfter(int tick);

    /// Returns one history for each rule that has run. A history keeps its index, and is empty if all of its ticks
    /// were dropped.
    const std::vector<RuleHistory>& histories() const { return histories_; }

private:
    std::optional<std::size_t> historyOfNumber(std::uint32_t number);

    std::vector<RuleHistory> histories_;
    /// The scene for which `indices_` is valid.
    std::shared_ptr<const Scene> scene_;
    /// For each rule number, the index of its history.
    std::map<std::uint32_t, std::optional<std::size_t>> indices_;
};

} // namespace diorama
