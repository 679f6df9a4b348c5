#include "model/replay/rule_log.h"

#include <algorithm>
#include <bit>
#include <climits>

namespace diorama {

std::uint64_t RuleHistory::Block::bitsUpTo(int tick) const {
    if (tick < start)
        return 0;
    return tick - start >= blockTicks - 1 ? bits : bits & ((std::uint64_t{2} << (tick - start)) - 1);
}

void RuleHistory::add(int tick) {
    if (const int start = tick - tick % blockTicks; blocks_.empty() || blocks_.back().start != start)
        blocks_.push_back({start, 0});
    blocks_.back().bits |= std::uint64_t{1} << (tick % blockTicks);
}

void RuleHistory::dropAfter(int tick) {
    while (!blocks_.empty() && blocks_.back().bitsUpTo(tick) == 0)
        blocks_.pop_back();
    if (!blocks_.empty())
        blocks_.back().bits = blocks_.back().bitsUpTo(tick);
}

std::optional<int> RuleHistory::lastUpTo(int tick) const {
    for (auto block = std::ranges::upper_bound(blocks_, tick, {}, &Block::start); block != blocks_.begin();)
        if (const std::uint64_t bits = (--block)->bitsUpTo(tick); bits != 0)
            return block->start + blockTicks - 1 - std::countl_zero(bits);
    return std::nullopt;
}

std::optional<int> RuleHistory::firstFrom(int tick) const {
    for (auto block = std::ranges::upper_bound(blocks_, tick - blockTicks, {}, &Block::start);
         block != blocks_.end(); ++block)
        if (const std::uint64_t bits = block->bits & ~block->bitsUpTo(tick - 1); bits != 0)
            return block->start + std::countr_zero(bits);
    return std::nullopt;
}

int RuleHistory::countUpTo(int tick) const {
    int count = 0;
    for (const Block& block : blocks_)
        count += std::popcount(block.bitsUpTo(tick));
    return count;
}

bool RuleHistory::isFrequent() const {
    constexpr int fewestRuns = 8;
    constexpr int longestMeanGap = 3 * ticksPerSecond;
    const int count = countUpTo(INT_MAX);
    return count >= fewestRuns && (*lastUpTo(INT_MAX) - *firstFrom(0)) / count <= longestMeanGap;
}

void RuleLog::record(const std::shared_ptr<const Scene>& scene, std::span<const Event> events, int tick) {
    std::optional<std::uint32_t> previous;
    for (const Event& event : events) {
        if (event.kind != Event::Kind::RuleRan || event.rule == previous)
            continue;
        previous = event.rule;
        if (scene != scene_) {
            scene_ = scene;
            indices_.clear();
        }
        const auto [found, isNew] = indices_.try_emplace(event.rule);
        if (isNew)
            found->second = historyOfNumber(event.rule);
        if (found->second)
            histories_[*found->second].add(tick);
    }
}

void RuleLog::dropAfter(int tick) {
    for (RuleHistory& history : histories_)
        history.dropAfter(tick);
}

std::optional<std::size_t> RuleLog::historyOfNumber(std::uint32_t number) {
    const std::optional<RuleAddress> address = ruleAddressOf(scene_->project, number);
    const Rules* rules = address ? rulesAt(scene_->project, address->owner) : nullptr;
    if (!rules || address->index >= rules->size())
        return std::nullopt;
    const Rule& rule = (*rules)[address->index];
    // A rule that is edited during the run gets a new history, so that no row shows words for what it did not do.
    for (std::size_t index = 0; index < histories_.size(); ++index)
        if (histories_[index].address() == *address && histories_[index].rule() == rule)
            return index;
    histories_.emplace_back(*address, rule);
    return histories_.size() - 1;
}

} // namespace diorama
