#include "model/edit/autotile/learn_drafts.h"

#include "model/edit/tiles/stamps.h"

namespace diorama::learning {
namespace {

bool draftsOverlap(const Draft& first, const Draft& second) {
    for (const Mirror ours : first.mirrors())
        for (const Mirror theirs : second.mirrors())
            if (first.when.mirrored(ours).overlaps(second.when.mirrored(theirs)))
                return true;
    return false;
}

/// Returns whether `second` is `first` in a mirror, and draws some of the same tiles.
bool isMirrorImage(const Draft& first, const Draft& second, Mirror mirror) {
    const auto isStamp = [](const DraftVariant& variant) { return variant.tiles.cells.size() > 1; };
    const auto drawsCommonestOf = [&](const Draft& draft, const Draft& other) {
        return std::ranges::count(draft.variants, mirrored(other.variants.front().tiles, mirror),
                                  &DraftVariant::tiles) > 0;
    };
    return first.value == second.value && first.isGuess == second.isGuess && first.flips.x == second.flips.x &&
           first.flips.y == second.flips.y && first.when.mirrored(mirror) == second.when &&
           std::ranges::none_of(first.variants, isStamp) && std::ranges::none_of(second.variants, isStamp) &&
           drawsCommonestOf(first, second) && drawsCommonestOf(second, first);
}

void addVariants(Draft& draft, const Draft& other, Mirror mirror) {
    for (const DraftVariant& variant : other.variants) {
        const CellBlock tiles = mirrored(variant.tiles, mirror);
        const auto known = std::ranges::find(draft.variants, tiles, &DraftVariant::tiles);
        if (known == draft.variants.end())
            draft.variants.push_back({tiles, variant.count});
        else
            known->count += variant.count;
    }
    std::ranges::stable_sort(draft.variants, std::greater(), &DraftVariant::count);
}

/// Joins two rules if they mirror each other and the later one can move up to the earlier one.
bool joinDrafts(std::vector<Draft>& drafts, std::size_t first, std::size_t second, Mirror mirror) {
    if (!isMirrorImage(drafts[first], drafts[second], mirror))
        return false;
    for (std::size_t between = first + 1; between < second; ++between)
        if (draftsOverlap(drafts[between], drafts[second]))
            return false;
    // The rule is written the way round in which its tiles stand in the tileset.
    const Flips flips = drafts[first].variants.front().tiles.cells.front().flips();
    if ((mirror.y ? flips.vertical : flips.horizontal) && !draftsOverlap(drafts[first], drafts[second]))
        std::swap(drafts[first], drafts[second]);
    addVariants(drafts[first], drafts[second], mirror);
    (mirror.y ? drafts[first].flips.y : drafts[first].flips.x) = true;
    drafts.erase(drafts.begin() + static_cast<std::ptrdiff_t>(second));
    return true;
}

} // namespace

Surroundings Surroundings::of(const Values& values, Vec2i cell, Outside outside) {
    Surroundings around{cell};
    for (std::size_t spot = 0; spot < spots.size(); ++spot)
        if (outside == Outside::Edge || values.grid.cells().contains(cell + spots[spot]))
            around.values[spot] = values.grid.nearest(cell + spots[spot]);
    return around;
}

std::uint64_t Surroundings::neighbours() const {
    std::uint64_t all = 0;
    for (std::size_t spot = 1; spot < nearSpots; ++spot)
        all |= std::uint64_t{values[spot]} << (8 * (spot - 1));
    return all;
}

bool Condition::matches(const Surroundings& around) const {
    for (std::size_t spot = 0; spot < spots.size(); ++spot)
        if ((forbidden[spot] & maskOf(around.values[spot])) != 0)
            return false;
    return around.cell.x % modulo.x == moduloOffset.x && around.cell.y % modulo.y == moduloOffset.y;
}

bool Condition::overlaps(const Condition& other) const {
    for (std::size_t spot = 0; spot < spots.size(); ++spot)
        if ((allowed(spot) & other.allowed(spot)) == 0)
            return false;
    return true;
}

Condition Condition::mirrored(Mirror mirror) const {
    Condition result = *this;
    for (std::size_t spot = 0; spot < spots.size(); ++spot) {
        const Vec2i image{mirror.x ? -spots[spot].x : spots[spot].x, mirror.y ? -spots[spot].y : spots[spot].y};
        result.forbidden[spot] =
            forbidden[static_cast<std::size_t>(std::ranges::find(spots, image) - spots.begin())];
    }
    return result;
}

std::vector<Mirror> Draft::mirrors() const {
    std::vector<Mirror> all;
    for (const Mirror mirror : {Mirror{false, false}, {true, false}, {false, true}, {true, true}})
        if ((flips.x || !mirror.x) && (flips.y || !mirror.y))
            all.push_back(mirror);
    return all;
}

CellBlock mirrored(CellBlock tiles, Mirror mirror) {
    for (Cell& cell : tiles.cells) {
        if (!cell.empty() && mirror.x)
            cell = Cell(0, cell.tile(), transformedFlips(cell.flips(), StampTransform::FlipHorizontal));
        if (!cell.empty() && mirror.y)
            cell = Cell(0, cell.tile(), transformedFlips(cell.flips(), StampTransform::FlipVertical));
    }
    return tiles;
}

void joinMirroredDrafts(std::vector<Draft>& drafts) {
    for (const Mirror mirror : {Mirror{true, false}, {false, true}, {true, true}})
        for (std::size_t first = 0; first < drafts.size(); ++first) {
            // A rule that already flips from left to right covers both ways round of its vertical image.
            if (drafts[first].flips.y || (mirror.x && mirror.y && !drafts[first].flips.x))
                continue;
            for (std::size_t second = first + 1; second < drafts.size(); ++second)
                if (joinDrafts(drafts, first, second, mirror))
                    break;
        }
}

DraftMatcher::DraftMatcher(const std::vector<Draft>& drafts) {
    for (std::size_t index = 0; index < drafts.size(); ++index)
        for (const Mirror mirror : drafts[index].mirrors()) {
            Match match{index, drafts[index].when.mirrored(mirror), {}};
            for (const DraftVariant& variant : drafts[index].variants)
                match.variants.push_back(mirrored(variant.tiles, mirror));
            byValue_[drafts[index].value].push_back(std::move(match));
        }
}

const DraftMatcher::Match* DraftMatcher::find(const Surroundings& around) const {
    for (const Match& match : byValue_[around.values[0]])
        if (match.when.matches(around))
            return &match;
    return nullptr;
}

bool DraftMatcher::canDraw(const Match* match, const CellBlock& tiles) {
    if (!match)
        return tiles.cells.size() == 1 && tiles.cells.front().empty();
    return std::ranges::find(match->variants, tiles) != match->variants.end();
}

} // namespace diorama::learning
