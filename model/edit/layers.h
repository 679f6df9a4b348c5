#pragma once

#include "model/project/project.h"

namespace diorama {

// A level lists its layers from back to front, and each group comes right after its members.

/// Adds an empty layer in front of the layer `behind`, in the same group. If `behind` is a group, the new layer
/// becomes its front member. If there is no such layer, the new layer goes in front of all others.
LayerId addLayer(Level& level, LayerContent content, const LayerId& behind = {});

/// One row of the layer tree: the layer's index in the level, and the number of groups around it.
struct LayerRow {
    std::size_t index = 0;
    int depth = 0;
};

/// Lists the layers from front to back, with each group followed by its members.
std::vector<LayerRow> layerTree(const Level& level);
/// Returns whether the layer is `top` itself or lies inside the group `top`, at any depth.
bool isWithin(const Level& level, const Layer& layer, const LayerId& top);

enum class Drop { InFront, Behind, Inside };
/// Moves a layer next to or into `target`. A group takes its members with it. Does nothing if a group would be
/// moved into itself.
void moveLayer(Level& level, const LayerId& id, const LayerId& target, Drop drop);
/// Moves a layer one step towards the front (+1) or the back (-1), entering and leaving groups as it passes them.
void shiftLayer(Level& level, const LayerId& id, int step);
void removeLayer(Level& level, const LayerId& id);
LayerId duplicateLayer(Level& level, const LayerId& id);
/// Duplicates layers of which none contains another, and returns the copies. The copies' wires and sources lead to
/// each other.
std::vector<LayerId> duplicateLayers(Level& level, const std::vector<LayerId>& ids);
/// Puts the layer in a new group, and returns the group's id.
LayerId groupLayer(Level& level, const LayerId& id);

/// The reason why `mergeDown` cannot merge a layer.
enum class MergeDownError { NothingBelow, OtherKind, Locked, OffGrid, TooManyTilesets, AutoLayer, OtherValues };
/// Merges a tile or object layer into the layer below it in the same group. Returns the lower layer's id, or the
/// reason why they cannot be merged.
std::variant<LayerId, MergeDownError> mergeDown(const Project& project, Level& level, const LayerId& id);

} // namespace diorama
