#include "model/edit/autotile/learn_rules.h"

#include "model/edit/autotile/learn_shapes.h"
#include "model/edit/autotile/learn_splits.h"
#include "model/edit/autotile/value_edits.h"
#include "model/edit/naming.h"
#include "model/edit/tiles/terrain_rules.h"
#include "model/edit/tiles/tilesets.h"

#include <bit>
#include <numeric>

namespace diorama::learning {
namespace {

using MotifCounts = std::map<std::uint32_t, int>;

/// Learns the rules of one value.
class ValueLearner {
public:
    ValueLearner(const Values& values, const Motifs& motifs, std::vector<Sample> samples)
        : values_(values), motifs_(motifs), samples_(std::move(samples)), value_(samples_[0].around.values[0]) {
        for (const Sample& sample : samples_)
            ++motifsByNeighbours_[sample.around.neighbours()][sample.motif];
        isSparse_ = 2 * std::ranges::count(samples_, Motifs::nothing, &Sample::motif) >= std::ssize(samples_);
        findKinds();
    }

    std::vector<Draft> run(bool usesTerrainTiles, const std::stop_token& stop) const {
        SampleSet all;
        all.when.require(0, maskOf(value_));
        for (const Sample& sample : samples_)
            all.samples.push_back(&sample);
        Shapes shapes(values_, value_, all.samples);
        Splitter splitter(shapes.joined(), isSparse_, stop);
        std::vector<SampleSet> parts = isSparse_ ? std::vector{all} : shapes.sampleSets();
        if (!isSparse_ || followsShape())
            parts = splitter.split(std::move(parts), Splitter::Goal::Kinds);
        parts = splitter.split(std::move(parts), Splitter::Goal::Frequencies);
        if (isSparse_)
            return sparseDrafts(parts);
        std::vector<Draft> drafts;
        for (const SampleSet& part : parts)
            drafts.push_back(draftOf(part));
        if (const TileFacts* model = usesTerrainTiles ? tileOfTerrain(shapes) : nullptr)
            appendTerrainGuesses(drafts, shapes, *model);
        for (const SampleSet& guess : shapes.guesses()) {
            drafts.push_back(draftOf(guess));
            drafts.back().isGuess = true;
        }
        return drafts;
    }

private:
    /// Motifs with the same marks are of one kind. A motif without marks is of the kind of the motif that is
    /// commonest where it occurs most.
    void findKinds() {
        std::map<std::uint32_t, std::pair<int, std::uint32_t>> leaders;
        for (const auto& [neighbours, counts] : motifsByNeighbours_)
            for (const auto& [motif, count] : counts)
                if (count > leaders[motif].first)
                    leaders[motif] = {count, commonestOf(counts)};
        std::map<std::uint64_t, MotifCounts> kindsByNeighbours;
        for (Sample& sample : samples_) {
            // Each step leads to a motif with a higher count, or the same count and a lower index.
            std::uint32_t motif = sample.motif;
            while (motif != Motifs::nothing && motifs_.all[motif].markedLike == 0 &&
                   leaders[motif].second != motif)
                motif = leaders[motif].second;
            sample.kind = motifs_.all[motif].markedLike != 0 ? motifs_.all[motif].markedLike : motif;
            ++kindsByNeighbours[sample.around.neighbours()][sample.kind];
        }
        for (Sample& sample : samples_)
            sample.usualKind = commonestOf(kindsByNeighbours[sample.around.neighbours()]);
    }

    /// Returns whether the few motifs of a sparse value appear wherever the shape calls for them, as a shadow
    /// does. Otherwise they are scattered, as flowers are.
    bool followsShape() const {
        int drawn = 0;
        int empty = 0;
        for (const auto& [neighbours, counts] : motifsByNeighbours_) {
            int total = 0;
            for (const auto& [motif, count] : counts)
                total += count;
            const int without = counts.contains(Motifs::nothing) ? counts.at(Motifs::nothing) : 0;
            if (total > 1 && total > without) {
                drawn += total - without;
                empty += without;
            }
        }
        return drawn > 9 * empty;
    }

    /// A motif of another kind is left out as a stray if its marks do not fit, or if it occurs only once.
    Draft draftOf(const SampleSet& part) const {
        MotifCounts kinds;
        MotifCounts counts;
        std::map<std::uint32_t, std::uint32_t> kindOfMotif;
        for (const Sample* sample : part.samples) {
            ++kinds[sample->kind];
            ++counts[sample->motif];
            kindOfMotif[sample->motif] = sample->kind;
        }
        Draft draft{.when = part.when, .value = value_};
        for (const auto& [motif, count] : counts)
            if (isSparse_ || kindOfMotif[motif] == commonestOf(kinds) ||
                (motifs_.all[motif].markedLike == 0 && count > 1))
                draft.variants.push_back({motifs_.all[motif].tiles, count});
        std::ranges::stable_sort(draft.variants, std::greater(), &DraftVariant::count);
        return draft;
    }

    /// Returns one of the value's tiles if nearly all of them have the blob marks that their shapes call for.
    const TileFacts* tileOfTerrain(const Shapes& shapes) const {
        const TileFacts* model = nullptr;
        std::size_t agreeing = 0;
        for (const Sample& sample : samples_)
            if (const TileFacts* facts = motifs_.all[sample.motif].facts;
                facts && facts->terrainSet && facts->terrainSet->kind == TerrainKind::Blob &&
                shapes.agreesWith(sample, facts->marks)) {
                model = facts;
                ++agreeing;
            }
        return 10 * agreeing >= 9 * samples_.size() ? model : nullptr;
    }

    /// The tileset knows the right tiles for the shapes that the example lacks. They must play as `model` does.
    void appendTerrainGuesses(std::vector<Draft>& drafts, Shapes& shapes, const TileFacts& model) const {
        const Tileset& tileset = *motifs_.tileset;
        const TerrainNumber terrain = model.marks.spots[TerrainMarks::centre];
        const Collision collision = tileEntry(tileset, model.cell.tile()).collision;
        const TerrainRules terrainRules(tileset, *model.terrainSet);
        for (const auto& [marks, variants] : terrainRules.shapes()) {
            if (terrain == 0 || marks.spots[TerrainMarks::centre] != terrain ||
                std::ranges::any_of(marks.spots, [&](TerrainNumber spot) { return spot != 0 && spot != terrain; }))
                continue;
            Draft draft{.value = value_, .isGuess = true};
            for (const int tile : variants.tiles)
                if (const Tile entry = tileEntry(tileset, tile);
                    entry.collision == collision && entry.properties == model.properties && entry.rules.empty())
                    draft.variants.push_back({CellBlock::of(Cell(0, tile)),
                                              static_cast<int>(std::clamp(entry.weight * 100, 1.0, 1e5))});
            if (draft.variants.empty())
                continue;
            std::ranges::stable_sort(draft.variants, std::greater(), &DraftVariant::count);
            if (const std::optional<Condition> when = shapes.fillIfLacking(marks)) {
                draft.when = *when;
                drafts.push_back(draft);
            }
        }
    }

    /// A rule for a single scattered motif would be a guess, and one that needs no value anywhere near would
    /// sprinkle its motifs over all the open space.
    bool isWorthARule(const SampleSet& part) const {
        const auto drawn = std::ranges::count_if(
            part.samples, [](const Sample* sample) { return sample->motif != Motifs::nothing; });
        const bool needsAValue = std::ranges::any_of(
            part.when.forbidden, [](ValueMask forbidden) { return (forbidden & maskOf(0)) != 0; });
        return 2 * drawn > std::ssize(part.samples) || (drawn > 1 && needsAValue);
    }

    /// A part that draws nothing needs a rule only to keep a later rule from drawing in its cells.
    std::vector<Draft> sparseDrafts(const std::vector<SampleSet>& parts) const {
        std::vector<Draft> drafts;
        const auto isDrawnLater = [&](const Sample* sample) {
            const auto first = std::ranges::find_if(
                drafts, [&](const Draft& later) { return later.when.matches(sample->around); });
            return first != drafts.end() &&
                   (first->variants.size() > 1 || first->variants[0].tiles != CellBlock());
        };
        for (auto part = parts.rbegin(); part != parts.rend(); ++part)
            if (isWorthARule(*part))
                drafts.insert(drafts.begin(), draftOf(*part));
            else if (std::ranges::any_of(part->samples, isDrawnLater))
                drafts.insert(drafts.begin(),
                              {part->when, {{CellBlock(), static_cast<int>(part->samples.size())}}, value_});
        return drafts;
    }

    const Values& values_;
    const Motifs& motifs_;
    std::vector<Sample> samples_;
    ValueIndex value_;
    bool isSparse_ = false;
    std::map<std::uint64_t, MotifCounts> motifsByNeighbours_;
};

void keepCommonestDrafts(std::vector<Draft>& drafts) {
    const auto countOf = [](const Draft& draft) {
        int count = 0;
        for (const DraftVariant& variant : draft.variants)
            count += variant.count;
        return count;
    };
    std::vector<int> counts;
    for (const Draft& draft : drafts)
        if (!draft.isGuess)
            counts.push_back(countOf(draft));
    if (counts.size() <= ruleLimit)
        return;
    std::ranges::sort(counts, std::greater());
    const int least = counts[ruleLimit - 1];
    auto tiesLeft = std::count(counts.begin(), counts.begin() + ruleLimit, least);
    std::vector<Draft> kept;
    for (const Draft& draft : drafts)
        if (draft.isGuess || countOf(draft) > least || (countOf(draft) == least && tiesLeft-- > 0))
            kept.push_back(draft);
    drafts = std::move(kept);
}

/// Returns the drafts, and their cost: the number of rules, plus the number of cells that they do not explain.
std::pair<Drafts, std::size_t> draftsWith(Outside outside, const Values& values, const Motifs& motifs,
                                          const Example& example, const std::stop_token& stop) {
    std::vector<std::vector<Sample>> byValue(values.all.size());
    forEachCell(example.cells, [&](Vec2i cell) {
        if (motifs.grid[cell] != Motifs::leftAlone)
            byValue[values.grid[cell]].push_back({Surroundings::of(values, cell, outside), motifs.grid[cell]});
    });
    // The rules for empty cells come after those of the values.
    std::rotate(byValue.begin(), byValue.begin() + 1, byValue.end());
    Drafts drafts{{}, outside};
    for (const std::vector<Sample>& samples : byValue)
        if (!samples.empty() && !stop.stop_requested()) {
            std::vector<Draft> own = ValueLearner(values, motifs, samples).run(example.usesTerrainTiles, stop);
            keepCommonestDrafts(own);
            joinMirroredDrafts(own);
            drafts.rules.insert(drafts.rules.end(), own.begin(), own.end());
        }
    keepCommonestDrafts(drafts.rules);
    std::ranges::stable_sort(drafts.rules, {}, &Draft::isGuess);

    auto cost = static_cast<std::size_t>(std::ranges::count(drafts.rules, false, &Draft::isGuess));
    const DraftMatcher matcher(drafts.rules);
    for (const std::vector<Sample>& samples : byValue)
        for (const Sample& sample : samples)
            cost += DraftMatcher::canDraw(matcher.find(sample.around), motifs.all[sample.motif].tiles) ? 0 : 1;
    return {drafts, cost};
}

/// `owner` is the value whose rule has the test. A new value group is named after it.
CellTest cellTestOf(ValueMask allowed, const Values& values, Tileset& valueSet, ValueIndex owner) {
    if (allowed == allValues)
        return {};
    // A mask that allows values which do not exist yet can only be written as what it forbids.
    const bool isForbidden = std::countl_one(allowed) > 0;
    const ValueMask named = isForbidden ? ~allowed : allowed;
    if (named == maskOf(0))
        return {CellTest::Kind::AnyValue, !isForbidden};
    std::vector<int> numbers;
    for (std::size_t value = 1; value < values.all.size(); ++value)
        if ((named & maskOf(static_cast<ValueIndex>(value))) != 0)
            numbers.push_back(values.all[value].number);
    if (numbers.size() == 1)
        return {CellTest::Kind::Value, isForbidden, numbers[0]};
    const auto known = std::ranges::find(valueSet.groups, numbers, &TileGroup::tiles);
    if (known != valueSet.groups.end())
        return {CellTest::Kind::Group, isForbidden, known->id};
    const int group = addValueGroup(valueSet, joinedGroupName(valueName(valueSet, values.all[owner].number)));
    valueSet.groups.edit(group)->tiles = numbers;
    return {CellTest::Kind::Group, isForbidden, group};
}

AutoRule autoRuleOf(const Draft& draft, Outside outside, const Values& values, Tileset& valueSet) {
    int radius = 0;
    for (std::size_t spot = 0; spot < spots.size(); ++spot)
        if (draft.when.forbidden[spot] != 0)
            radius = std::max({radius, std::abs(spots[spot].x), std::abs(spots[spot].y)});
    AutoPattern pattern{.cells = CellTests::blank(2 * radius + 1), .outside = outside};
    for (std::size_t spot = 0; spot < spots.size(); ++spot)
        if (draft.when.forbidden[spot] != 0)
            pattern.cells.at(spots[spot]) = cellTestOf(draft.when.allowed(spot), values, valueSet, draft.value);
    AutoRule rule;
    rule.patterns.append(pattern);
    int divisor = 0;
    for (const DraftVariant& variant : draft.variants)
        divisor = std::gcd(divisor, variant.count);
    for (const DraftVariant& variant : draft.variants) {
        rule.variants.append({variant.tiles, variant.count / std::max(divisor, 1)});
        if (variant.tiles.size.y > 1)
            rule.pivot = {0, 1};
    }
    rule.flipsX = draft.flips.x;
    rule.flipsY = draft.flips.y;
    rule.modulo = draft.when.modulo;
    rule.moduloOffset = draft.when.moduloOffset;
    return rule;
}

} // namespace

Drafts draftRules(const Values& values, const Motifs& motifs, const Example& example,
                  const std::stop_token& stop) {
    // Some levels end in an edge of tiles, and others go on beyond their edges.
    const auto [continued, costIfContinued] = draftsWith(Outside::Edge, values, motifs, example, stop);
    const auto [ended, costIfEnded] = draftsWith(Outside::Empty, values, motifs, example, stop);
    return costIfEnded < costIfContinued ? ended : continued;
}

SharedList<AutoGroup> ruleGroupsOf(const Drafts& drafts, const Values& values, Tileset& valueSet) {
    SharedList<AutoGroup> groups;
    const Draft* previous = nullptr;
    int id = 0;
    for (const Draft& draft : drafts.rules) {
        if (!previous || previous->isGuess != draft.isGuess ||
            (!draft.isGuess && previous->value != draft.value)) {
            const std::string name =
                draft.value == 0 ? "empty cells" : valueName(valueSet, values.all[draft.value].number);
            groups.append({.id = freeId(groups, draft.isGuess ? "guesses" : name), .marksCells = draft.isGuess});
        }
        AutoRule rule = autoRuleOf(draft, drafts.outside, values, valueSet);
        rule.id = ++id;
        groups.editAt(groups.size() - 1).rules.append(std::move(rule));
        previous = &draft;
    }
    return groups;
}

std::string joinedGroupName(const std::string& value) {
    return "joins " + value;
}

} // namespace diorama::learning
