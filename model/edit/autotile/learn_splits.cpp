#include "model/edit/autotile/learn_splits.h"

#include <cmath>
#include <numeric>

namespace diorama::learning {
namespace {

/// How many samples have each label. Label 0 is the motif or kind that draws nothing.
using LabelCounts = std::vector<int>;

int totalOf(const LabelCounts& counts) {
    return std::accumulate(counts.begin(), counts.end(), 0);
}

/// Finds the one test that best divides some samples. A test is worth what it saves in describing their labels,
/// measured in nats.
class TestSearch {
public:
    TestSearch(const SampleSet& whole, Splitter::Goal goal, bool isSparse)
        : whole_(whole), seeksKinds_(goal == Splitter::Goal::Kinds), isSparse_(isSparse) {
        std::map<std::uint32_t, std::size_t> numbers{{Motifs::nothing, 0}};
        for (const Sample* sample : whole.samples)
            labels_.push_back(numbers.try_emplace(seeksKinds_ ? sample->usualKind : sample->motif, numbers.size())
                                  .first->second);
        all_.resize(numbers.size());
        for (const std::size_t label : labels_)
            ++all_[label];
        labelCount_ = std::ssize(all_) - std::ranges::count(all_, 0);
        // Kinds are separated even by a test that gains nothing by itself.
        bestGain_ = seeksKinds_ ? -1 : 0;
    }

    std::optional<Condition> run(ValueMask joined) {
        if (labelCount_ < 2)
            return std::nullopt;
        costOfAll_ = costOf(all_);
        for (std::size_t spot = 1; spot < (seeksKinds_ ? nearSpots : spots.size()); ++spot)
            trySpot(spot, joined);
        if (!seeksKinds_ && whole_.when.modulo == Vec2i{1, 1})
            for (const Vec2i modulo : {Vec2i{2, 1}, {1, 2}, {2, 2}, {3, 1}, {1, 3}, {3, 3}, {4, 1}, {1, 4}})
                tryModulo(modulo);
        return best_;
    }

private:
    /// What a test must gain to be believed. A larger pattern has more tests to choose from, so that more of them
    /// would fit by chance.
    static constexpr double nearPrice = 5;
    static constexpr double farPrice = 9;
    /// In a large example, and above all in one with copied rooms, even trifling differences are more than chance.
    static constexpr double leastShareOfCost = 0.02;

    /// For kinds, the cost is the entropy. For motifs it also pays for learning the frequencies, which is what
    /// keeps random variants together in one rule.
    double costOf(const LabelCounts& counts) const {
        const double total = totalOf(counts);
        const double prior = 1 / static_cast<double>(labelCount_);
        double cost = seeksKinds_ ? 0 : std::lgamma(total + 1);
        for (const int count : counts)
            if (count > 0)
                cost -= seeksKinds_ ? count * std::log(count / total)
                                    : std::lgamma(count + prior) - std::lgamma(prior);
        return cost;
    }

    template <class KeyOf>
    std::vector<LabelCounts> countsBy(std::size_t keyCount, KeyOf keyOf) const {
        std::vector<LabelCounts> counts(keyCount);
        for (std::size_t index = 0; index < labels_.size(); ++index) {
            LabelCounts& ofKey = counts[keyOf(whole_.samples[index]->around)];
            ofKey.resize(all_.size());
            ++ofKey[labels_[index]];
        }
        return counts;
    }

    LabelCounts restOf(const LabelCounts& part) const {
        LabelCounts rest(all_.size());
        std::ranges::transform(all_, part, rest.begin(), std::minus());
        return rest;
    }

    /// Returns true if dividing the samples in this way is the best so far.
    bool improves(const LabelCounts& part, double price) {
        const int size = totalOf(part);
        if (size == 0 || size == std::ssize(labels_))
            return false;
        const double gain = costOfAll_ - costOf(part) - costOf(restOf(part)) -
                            (seeksKinds_ ? 0 : std::max(price, leastShareOfCost * costOfAll_));
        // The margin lets the nearer of two equally good tests win, whatever the rounding.
        if (gain < bestGain_ + 1e-6)
            return false;
        bestGain_ = gain;
        return true;
    }

    /// The special case gets the test and comes first, and the usual case takes what is left.
    bool isSpecial(const LabelCounts& part) const {
        const LabelCounts rest = restOf(part);
        const double emptyInPart = static_cast<double>(part[0]) / totalOf(part);
        const double emptyInRest = static_cast<double>(rest[0]) / totalOf(rest);
        return isSparse_ && emptyInPart != emptyInRest ? emptyInPart < emptyInRest
                                                       : totalOf(part) <= totalOf(rest);
    }

    void trySpot(std::size_t spot, ValueMask joined) {
        const std::vector<LabelCounts> byValue =
            countsBy(valueLimit + 1, [&](const Surroundings& around) { return around.values[spot]; });
        std::vector<ValueMask> tests{joined};
        for (std::size_t value = 0; value < byValue.size(); ++value)
            if (!byValue[value].empty())
                tests.push_back(maskOf(static_cast<ValueIndex>(value)));
        // A cell of a pattern holds one test, so the new test must be able to replace the one that is there.
        const ValueMask allowed = whole_.when.allowed(spot);
        const auto canReplace = [&](ValueMask test) { return (test & ~allowed) == 0; };
        for (const ValueMask test : tests) {
            LabelCounts part(all_.size());
            for (std::size_t value = 0; value < byValue.size(); ++value)
                if (!byValue[value].empty() && (test & maskOf(static_cast<ValueIndex>(value))) != 0)
                    std::ranges::transform(part, byValue[value], part.begin(), std::plus());
            if ((!canReplace(test) && !canReplace(~test)) ||
                !improves(part, spot < nearSpots ? nearPrice : farPrice))
                continue;
            best_ = whole_.when;
            best_->require(spot, canReplace(test) && (isSpecial(part) || !canReplace(~test)) ? test : ~test);
        }
    }

    void tryModulo(Vec2i modulo) {
        const auto phaseOf = [&](Vec2i cell) {
            const int phase = cell.y % modulo.y * modulo.x + cell.x % modulo.x;
            return static_cast<std::size_t>(phase);
        };
        const std::vector<LabelCounts> byPhase = countsBy(
            phaseOf(modulo - Vec2i{1, 1}) + 1, [&](const Surroundings& around) { return phaseOf(around.cell); });
        CellRange{{}, modulo}.forEach([&](Vec2i offset) {
            if (!improves(byPhase[phaseOf(offset)], farPrice))
                return;
            best_ = whole_.when;
            best_->modulo = modulo;
            best_->moduloOffset = offset;
        });
    }

    const SampleSet& whole_;
    bool seeksKinds_;
    bool isSparse_;
    std::vector<std::size_t> labels_;
    LabelCounts all_;
    std::ptrdiff_t labelCount_ = 0;
    double costOfAll_ = 0;
    double bestGain_ = 0;
    std::optional<Condition> best_;
};

} // namespace

std::vector<SampleSet> Splitter::split(std::vector<SampleSet> sampleSets, Goal goal) {
    std::vector<SampleSet> parts;
    for (SampleSet& whole : sampleSets)
        appendParts(parts, std::move(whole), goal);
    return parts;
}

void Splitter::appendParts(std::vector<SampleSet>& parts, SampleSet whole, Goal goal) {
    while (splitsLeft_ > 0 && !stop_.stop_requested()) {
        const std::optional<Condition> test = TestSearch(whole, goal, isSparse_).run(joined_);
        if (!test)
            break;
        --splitsLeft_;
        SampleSet special{*test};
        std::vector<const Sample*> rest;
        for (const Sample* sample : whole.samples)
            (test->matches(sample->around) ? special.samples : rest).push_back(sample);
        whole.samples = std::move(rest);
        appendParts(parts, std::move(special), goal);
    }
    parts.push_back(std::move(whole));
}

} // namespace diorama::learning
