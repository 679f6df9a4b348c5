#include "model/autotile/rule_tiles.h"

#include "model/autotile/chance.h"

namespace diorama {

namespace {

std::int64_t seedOfRule(const AutoRule& rule, int seed) {
    return std::int64_t{seed} + rule.id;
}

std::int64_t seedOfMatch(const AutoRule& rule, int seed, Mirroring mirroring) {
    return seedOfRule(rule, seed) + (mirroring.x ? 1 : 0) + (mirroring.y ? 2 : 0);
}

bool fitsModulo(const AutoRule& rule, Vec2i cell) {
    const int column =
        rule.checker == Checker::Horizontal ? cell.x + cell.y / rule.modulo.y % 2 : cell.x - rule.moduloOffset.x;
    const int row =
        rule.checker == Checker::Vertical ? cell.y + cell.x / rule.modulo.x % 2 : cell.y - rule.moduloOffset.y;
    return column % rule.modulo.x == 0 && row % rule.modulo.y == 0;
}

int randomBetween(int low, int high, std::int64_t seed, Vec2i cell) {
    return high <= low ? low : low + static_cast<int>(randomAtCell(seed, cell, high - low + 1));
}

Vec2i offsetInStamp(const AutoRule& rule, const CellBlock& stamp, Vec2i part, Vec2i cellSize) {
    return {static_cast<int>((part.x - rule.pivot.x * (stamp.size.x - 1)) * cellSize.x),
            static_cast<int>((part.y - rule.pivot.y * (stamp.size.y - 1)) * cellSize.y)};
}

Cell mirroredTile(Cell tile, Mirroring mirroring) {
    const Flips flips = tile.flips();
    return {0, tile.tile(), {flips.horizontal != mirroring.x, flips.vertical != mirroring.y, flips.diagonal}};
}

} // namespace

bool ruleMayApply(const AutoRule& rule, int seed, Vec2i cell) {
    return fitsModulo(rule, cell) &&
           (rule.chance >= 1 ||
            static_cast<double>(randomAtCell(seedOfRule(rule, seed), cell, 100)) < rule.chance * 100);
}

bool isInNoisePatch(const AutoRule& rule, int seed, Vec2i cell) {
    return gradientNoise(std::int64_t{seed} + rule.noiseSeed, toVec2(cell) * rule.noiseScale, rule.noiseOctaves) >=
           0;
}

std::size_t variantAt(const AutoRule& rule, int seed, Vec2i cell, Mirroring mirroring) {
    if (rule.variants.size() == 1)
        return 0;
    std::int64_t total = 0;
    for (const AutoVariant& variant : rule.variants)
        total += variant.weight;
    std::int64_t left = randomAtCell(seedOfMatch(rule, seed, mirroring), cell, std::max<std::int64_t>(total, 1));
    std::size_t index = 0;
    for (; index + 1 < rule.variants.size() && left >= rule.variants[index].weight; ++index)
        left -= rule.variants[index].weight;
    return index;
}

void appendRuleTiles(std::vector<DrawnTile>& stack, const AutoRule& rule, int seed, Vec2i cell,
                     Mirroring mirroring, Vec2i cellSize) {
    const CellBlock& stamp = rule.variants[variantAt(rule, seed, cell, mirroring)].tiles;
    const Vec2i shift = rule.offset + Vec2i{randomBetween(rule.randomOffsetMin.x, rule.randomOffsetMax.x,
                                                          seedOfMatch(rule, seed, mirroring), cell),
                                            randomBetween(rule.randomOffsetMin.y, rule.randomOffsetMax.y,
                                                          seedOfRule(rule, seed) + 1, cell)};
    CellRange{{}, stamp.size}.forEach([&](Vec2i part) {
        if (stamp.at(part).empty())
            return;
        const Vec2i offset = shift + offsetInStamp(rule, stamp, part, cellSize);
        stack.push_back({mirroredTile(stamp.at(part), mirroring),
                         rule.id,
                         {mirroring.x ? -offset.x : offset.x, mirroring.y ? -offset.y : offset.y}});
    });
}

bool dependsOnPosition(const AutoRule& rule) {
    return rule.hasNoise || rule.chance < 1 || rule.modulo != Vec2i{1, 1};
}

bool hasOffset(const AutoRule& rule) {
    return rule.offset != Vec2i{} || rule.randomOffsetMin != Vec2i{} || rule.randomOffsetMax != Vec2i{};
}

bool mayLeaveGrid(const AutoRule& rule, Vec2i cellSize) {
    return rule.randomOffsetMin != rule.randomOffsetMax ||
           std::ranges::any_of(rule.variants, [&](const AutoVariant& variant) {
               const Vec2i offset =
                   rule.offset + rule.randomOffsetMin + offsetInStamp(rule, variant.tiles, {}, cellSize);
               return offset.x % cellSize.x != 0 || offset.y % cellSize.y != 0;
           });
}

} // namespace diorama
