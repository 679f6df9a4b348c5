#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <stop_token>

namespace diorama {

/// Limits the work that searches may do. Work is counted in simulated ticks, so that it is the same on every
/// machine.
struct SearchBudget {
    /// The total work allowed. Each simulated tick costs 1, plus 1 for every two agents in the world.
    std::int64_t ticks = 60'000'000;
    std::stop_token stop{};
    /// Called from time to time, on the searching thread, with the fraction of the budget that is spent.
    std::function<void(double)> progress{};
    std::int64_t spent = 0;

    /// Returns the value of `spent` at which a search has used this share of what is left, or `most` ticks.
    std::int64_t limitFor(double share, std::int64_t most = INT64_MAX) const {
        return spent + std::min(most, static_cast<std::int64_t>(static_cast<double>(ticks - spent) * share));
    }

    bool hasReached(std::int64_t limit) const { return spent >= limit || stop.stop_requested(); }

    void reportProgress() const {
        if (progress)
            progress(std::min(1.0, static_cast<double>(spent) / static_cast<double>(ticks)));
    }
};

/// A search gives up when it takes about this much memory.
inline constexpr std::size_t maxSearchBytes = 600U << 20U;

enum class SearchEnd { Found, Exhausted, GaveUp };

/// Says at which state a search stops.
enum class SearchGoal { Win, WinOrLoss, None };

} // namespace diorama
