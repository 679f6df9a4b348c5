#pragma once

#include "model/edit/piece.h"
#include "model/project/place.h"

// These functions find copies, and link the layers and objects of prefabs to those of levels.
namespace diorama {

const PrefabCopy* findCopy(const Project& project, const PrefabCopyPlace& place);
/// Returns where all copies of a prefab are. The original is one of them.
std::vector<PrefabCopyPlace> copiesOf(const Project& project, const PrefabId& prefab);
std::optional<PrefabCopyPlace> originalOf(const Project& project, const PrefabId& prefab);
/// Returns the copy that an object belongs to, or null if it belongs to none.
const PrefabCopy* copyHolding(const Level& level, const ObjectId& object);
bool liesInLevel(const Level& level, const PrefabCopy& copy);

/// Links a copy to a layer of the level for each layer of `wanted` that needs one and has none. Layers that the
/// level lacks are added.
void linkLayersOf(const Project& project, Level& level, std::size_t copy, const Piece& wanted);
/// Links a copy to free object ids for these objects of its prefab. It does not add the objects.
void linkObjectsOf(const Project& project, Level& level, std::size_t copy, const std::vector<ObjectId>& parts);

/// Makes a layer of the level a part of a copy, unless it is one already. The link covers no tiles.
void adoptLayer(const Prefab& prefab, PrefabCopy& copy, const LayerId& layer);
/// Makes these objects of the level parts of a copy, and links the layers that hold any of its objects.
void adoptObjects(const Prefab& prefab, Level& level, std::size_t copy, const std::vector<ObjectId>& objects);

} // namespace diorama
