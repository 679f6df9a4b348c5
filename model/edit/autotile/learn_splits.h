#pragma once

#include "model/edit/autotile/learn_drafts.h"

#include <stop_token>

namespace diorama::learning {

/// Divides samples by adding one test at a time to their condition. The parts come in the order in which their
/// rules must be tried: each takes what the earlier ones leave.
class Splitter {
public:
    enum class Goal {
        /// Separates all the kinds of motif that a 3 × 3 pattern can tell apart, however rare they are.
        Kinds,
        /// Separates motifs only where the example shows that more than chance decides between them. The tests
        /// may reach as far as a 5 × 5 pattern, or ask for every nth column or row.
        Frequencies
    };

    /// Tests may ask for the values in `joined` together. `isSparse` says that most samples draw nothing.
    Splitter(ValueMask joined, bool isSparse, std::stop_token stop)
        : joined_(joined), isSparse_(isSparse), stop_(std::move(stop)) {}

    std::vector<SampleSet> split(std::vector<SampleSet> sampleSets, Goal goal);

private:
    void appendParts(std::vector<SampleSet>& parts, SampleSet whole, Goal goal);

    ValueMask joined_;
    bool isSparse_;
    std::stop_token stop_;
    /// This bounds the work on an example that follows no rules.
    int splitsLeft_ = 400;
};

} // namespace diorama::learning
