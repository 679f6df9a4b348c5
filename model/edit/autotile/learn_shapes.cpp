#include "model/edit/autotile/learn_shapes.h"

#include <bit>

namespace diorama::learning {
namespace {

constexpr unsigned allSides = 0xfU;
constexpr unsigned topSide = 1;

bool haveOneKind(const SampleSet& first, const SampleSet& second) {
    const auto isLikeFirst = [&](const Sample* sample) {
        return sample->usualKind == first.samples[0]->usualKind;
    };
    return std::ranges::all_of(second.samples, isLikeFirst) && std::ranges::all_of(first.samples, isLikeFirst);
}

/// Returns the spot at which two conditions ask for opposite things, if they are the same everywhere else.
std::optional<std::size_t> onlyDifference(const Condition& first, const Condition& second) {
    for (std::size_t spot = 1; spot < nearSpots; ++spot) {
        Condition opposite = first;
        opposite.forbidden[spot] = ~first.forbidden[spot];
        if (opposite == second)
            return spot;
    }
    return std::nullopt;
}

/// Joins one pair of sets that draw the same and differ in one cell. Returns false if there is none.
bool joinAPair(std::vector<SampleSet>& sampleSets) {
    for (auto first = sampleSets.begin(); first != sampleSets.end(); ++first)
        for (auto second = first + 1; second != sampleSets.end(); ++second)
            if (const std::optional<std::size_t> spot = onlyDifference(first->when, second->when);
                spot && haveOneKind(*first, *second)) {
                first->when.forbidden[*spot] = 0;
                first->samples.insert(first->samples.end(), second->samples.begin(), second->samples.end());
                sampleSets.erase(second);
                return true;
            }
    return false;
}

unsigned joiningOfMarks(const TerrainMarks& marks) {
    unsigned joining = 0;
    for (unsigned neighbour = 0; neighbour < 8; ++neighbour)
        if (marks.spots[TerrainMarks::spotAt(spots[neighbour + 1])] == marks.spots[TerrainMarks::centre])
            joining |= 1U << neighbour;
    return joining;
}

} // namespace

Shapes::Shapes(const Values& values, ValueIndex value, const std::vector<const Sample*>& samples)
    : value_(value), joined_(maskOf(value)) {
    std::set<std::uint32_t> kinds;
    for (const Sample* sample : samples) {
        kinds_[sample->around.neighbours()] = sample->usualKind;
        kinds.insert(sample->usualKind);
    }
    const auto valueCount = static_cast<ValueIndex>(value == 0 ? 0 : values.all.size());
    for (ValueIndex other = 1; other < valueCount; ++other)
        if (likelyJoin(values.all[value], values.all[other]))
            joined_ |= maskOf(other);
    int ruleCount = ruleCountWith(joined_);
    for (ValueIndex other = 1; other < valueCount; ++other)
        if (const int count = other == value ? ruleCount : ruleCountWith(joined_ ^ maskOf(other));
            kinds.size() > 1 && count < ruleCount) {
            joined_ ^= maskOf(other);
            ruleCount = count;
        }
    // A neighbour may show that it makes no difference only once another one is ignored.
    for (unsigned turn = 0; turn < 16; ++turn)
        if (kinds.size() == 1 || makesNoDifference(turn % 8))
            mattering_ &= ~(1U << turn % 8);
    for (const Sample* sample : samples)
        samples_[shapeOf(joiningOf(sample->around.neighbours(), joined_))].push_back(sample);
}

Shapes::Shape Shapes::joiningOf(std::uint64_t neighbours, ValueMask joined) const {
    Shape joining = 0;
    for (unsigned neighbour = 0; neighbour < 8; ++neighbour)
        if ((joined & maskOf(static_cast<ValueIndex>(neighbours >> (8 * neighbour)))) != 0)
            joining |= 1U << neighbour;
    return joining & mattering_;
}

Shapes::Shape Shapes::countingIn(Shape joining) const {
    const Shape sides = (joining | ~mattering_) & allSides;
    const Shape nextSides = sides >> 1U | (sides & 1U) << 3U;
    return (allSides | (sides & nextSides) << 4U) & mattering_;
}

Condition Shapes::conditionOf(Shape shape, Shape counting) const {
    Condition when;
    when.require(0, maskOf(value_));
    for (unsigned neighbour = 0; neighbour < 8; ++neighbour)
        if ((counting >> neighbour & 1U) != 0)
            when.require(neighbour + 1, (shape >> neighbour & 1U) != 0 ? joined_ : ~joined_);
    return when;
}

/// A shape that has several kinds of motif needs more tests, so each extra kind counts three times.
int Shapes::ruleCountWith(ValueMask joined) const {
    std::set<Shape> shapes;
    std::set<std::pair<Shape, std::uint32_t>> pairs;
    for (const auto& [neighbours, kind] : kinds_) {
        const Shape shape = shapeOf(joiningOf(neighbours, joined));
        shapes.insert(shape);
        pairs.emplace(shape, kind);
    }
    return static_cast<int>(3 * pairs.size() - 2 * shapes.size());
}

/// The evidence is pairs of samples that differ in nothing but whether this neighbour joins.
bool Shapes::makesNoDifference(unsigned neighbour) const {
    std::uint64_t compared = 0;
    for (unsigned other = 0; other < 8; ++other)
        if (other != neighbour && (mattering_ >> other & 1U) != 0)
            compared |= std::uint64_t{0xff} << (8 * other);
    std::map<std::uint64_t, std::array<std::set<std::uint32_t>, 2>> pairs;
    for (const auto& [neighbours, kind] : kinds_)
        if (const Shape joining = joiningOf(neighbours, joined_); (countingIn(joining) >> neighbour & 1U) != 0)
            pairs[neighbours & compared][joining >> neighbour & 1U].insert(kind);
    int alike = 0;
    int different = 0;
    for (const auto& [others, kinds] : pairs)
        if (!kinds[0].empty() && !kinds[1].empty())
            ++(kinds[0] == kinds[1] ? alike : different);
    return alike > 0 && alike >= 4 * different;
}

std::vector<SampleSet> Shapes::sampleSets() const {
    std::vector<SampleSet> all;
    for (const auto& [shape, samples] : samples_)
        all.push_back({conditionOf(shape, countingIn(shape)), samples});
    while (joinAPair(all)) {
    }
    std::ranges::stable_sort(all, std::greater(), [](const SampleSet& set) { return set.samples.size(); });
    return all;
}

bool Shapes::agreesWith(const Sample& sample, const TerrainMarks& marks) const {
    return shapeOf(joiningOf(sample.around.neighbours(), joined_)) == joiningOfMarks(marks);
}

std::optional<Condition> Shapes::fillIfLacking(const TerrainMarks& marks) {
    const Shape shape = joiningOfMarks(marks);
    if (shapeOf(shape) != shape || samples_.contains(shape) || !filled_.insert(shape).second)
        return std::nullopt;
    return conditionOf(shape, countingIn(shape));
}

/// A wrong top is the most visible mistake. Of equally near shapes, the commonest wins.
Shapes::Shape Shapes::nearestTo(Shape sides) const {
    const auto distanceOf = [&](const auto& entry) {
        const Shape wrong = (entry.first ^ sides) & allSides & mattering_;
        return std::pair(2 * std::popcount(wrong) + ((wrong & topSide) != 0 ? 1 : 0), -std::ssize(entry.second));
    };
    return std::ranges::min_element(samples_, {}, distanceOf)->first;
}

std::vector<SampleSet> Shapes::guesses() const {
    // To keep them few, guesses look only at the four sides.
    std::map<Shape, Shape> nearest;
    for (Shape joining = 0; joining <= 0xffU; ++joining)
        if (!samples_.contains(shapeOf(joining)) && !filled_.contains(shapeOf(joining)))
            nearest[joining & allSides & mattering_] = nearestTo(joining);
    std::vector<SampleSet> guesses;
    while (!nearest.empty()) {
        // Each guess covers as many of the remaining shapes as it can, with as few tests as it can.
        std::pair<int, int> bestScore{};
        Shape bestCounting = 0;
        std::pair<Shape, Shape> best;
        for (const std::pair<const Shape, Shape>& entry : nearest)
            for (Shape counting = 0; counting <= allSides; ++counting) {
                int covered = 0;
                bool fits = true;
                for (const auto& [sides, drawn] : nearest)
                    if (((sides ^ entry.first) & counting) == 0) {
                        ++covered;
                        fits = fits && drawn == entry.second;
                    }
                if (const std::pair score(covered, -std::popcount(counting)); fits && score > bestScore) {
                    bestScore = score;
                    bestCounting = counting;
                    best = entry;
                }
            }
        guesses.push_back({conditionOf(best.first, bestCounting), samples_.at(best.second)});
        std::erase_if(nearest,
                      [&](const auto& entry) { return ((entry.first ^ best.first) & bestCounting) == 0; });
    }
    return guesses;
}

} // namespace diorama::learning
