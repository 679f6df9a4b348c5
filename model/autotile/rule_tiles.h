#pragma once

#include "model/project/autotile/auto_rule.h"
#include "model/project/autotile/drawn_tiles.h"

// These functions say what a rule draws in a cell that it has matched. `seed` is the layer's seed, and `cell` is
// counted from the layer's origin.
namespace diorama {

/// How a rule's patterns were mirrored when they matched.
struct Mirroring {
    bool x = false;
    bool y = false;
};

/// Returns whether the rule's modulo, checker and chance let it apply in a cell.
bool ruleMayApply(const AutoRule& rule, int seed, Vec2i cell);
bool isInNoisePatch(const AutoRule& rule, int seed, Vec2i cell);
/// Returns the index of the variant that the rule draws in a cell. The rule must have at least one.
std::size_t variantAt(const AutoRule& rule, int seed, Vec2i cell, Mirroring mirroring);
/// Appends the tiles that the rule draws in a cell. `cellSize` is the size of the rules' cells in pixels.
void appendRuleTiles(std::vector<DrawnTile>& stack, const AutoRule& rule, int seed, Vec2i cell,
                     Mirroring mirroring, Vec2i cellSize);

/// Returns whether the rule has a chance, a repeat or noise.
bool dependsOnPosition(const AutoRule& rule);
bool hasOffset(const AutoRule& rule);
/// Returns whether any tile of the rule can lie between cells of this size.
bool mayLeaveGrid(const AutoRule& rule, Vec2i cellSize);

} // namespace diorama
