#pragma once

#include "model/project/project.h"

namespace diorama {

// In a level's list, a group stands just in front of its members.

/// Adds an empty layer in front of `behind` and in its group, or on top inside it if it is a group, or in front of
/// all if there is no such layer.
LayerId addLayer(Level& level, LayerContent content, const LayerId& behind = {});

struct LayerRow {
    std::size_t index = 0;
    int depth = 0;
};

/// From front to back, each group followed by its members.
std::vector<LayerRow> layerTree(const Level& level);
/// Whether the layer is `top` or lies in it.
bool isWithin(const Level& level, const Layer& layer, const LayerId& top);

enum class Drop { InFront, Behind, Inside };
/// A group takes its members along. Does nothing if it would land in itself.
void moveLayer(Level& level, const LayerId& id, const LayerId& target, Drop drop);
/// One place to the front (+1) or the back (-1), into and out of groups.
void shiftLayer(Level& level, const LayerId& id, int step);
void removeLayer(Level& level, const LayerId& id);
LayerId duplicateLayer(Level& level, const LayerId& id);
/// Puts the layer in a new group.
LayerId groupLayer(Level& level, const LayerId& id);

enum class MergeObstacle { NothingBelow, OtherKind, Locked, OffGrid, TooManyTilesets };
/// Merges a tile or object layer into the one below it in its group, and gives that one's id.
std::variant<LayerId, MergeObstacle> mergeDown(Level& level, const LayerId& id);

} // namespace diorama
