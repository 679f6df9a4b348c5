#pragma once

#include "model/analysis/run_statistics.h"

#include <functional>
#include <stop_token>
#include <thread>

namespace diorama {

/// The result so far of a run, which is one play of a level.
struct Outcome {
    Seed seed{};
    bool finished = false;
    bool lost = false;
    StateHash hash{};
    std::int64_t ticks = 0;
    std::int64_t score = 0;
    std::int64_t alive = 0;
    std::int64_t caught = 0;
    std::int64_t arrived = 0;
    std::int64_t respawns = 0;
    /// Whether an endless chain of rules stopped the run.
    bool hasFault = false;

    static Outcome of(const World& world);
    bool operator==(const Outcome&) const = default;
};

/// One of the numbers in an `Outcome`. `key` is its name for programs, and `label` is its name for people.
struct Measure {
    std::string_view key;
    std::string_view label;
    std::int64_t Outcome::*member;
};

inline constexpr std::array<Measure, 6> measures{{{"ticks", "Ticks", &Outcome::ticks},
                                                  {"score", "Score", &Outcome::score},
                                                  {"alive", "Agents left", &Outcome::alive},
                                                  {"caught", "Caught", &Outcome::caught},
                                                  {"arrived", "Arrived", &Outcome::arrived},
                                                  {"respawns", "Respawns", &Outcome::respawns}}};

/// Summarises the values of one measure over several runs.
struct Spread {
    std::int64_t min = 0;
    /// For an even number of runs, this is the lower of the two middle values.
    std::int64_t median = 0;
    std::int64_t max = 0;
    double mean = 0;
};

/// Summarises one measure over the outcomes. `outcomes` must not be empty.
Spread spreadOf(const std::vector<Outcome>& outcomes, const Measure& measure);

/// Describes a batch of runs that use the same level and inputs, with consecutive seeds.
struct TrialPlan {
    Project project;
    LevelId level;
    Inputs inputs;
    int ticks = 0;
    Seed firstSeed{};
    int seeds = 100;
    unsigned threads = std::thread::hardware_concurrency();
};

/// The results of a batch of runs.
struct Trials {
    /// The outcome of each run, in the order of the seeds.
    std::vector<Outcome> outcomes;
    RunStatistics statistics;
};

/// Plays all the runs of the plan, or returns nothing if it is stopped. `progress` receives the number of finished
/// runs. It may be called from any thread, but never from two at once.
std::optional<Trials> runTrials(const TrialPlan& plan, const std::function<void(int)>& progress = {},
                                const std::stop_token& stop = {});

} // namespace diorama
