#pragma once

#include "model/project/place.h"
#include "model/project/project.h"

namespace diorama {

/// Call this after every edit. If the edit touched the original of a prefab, the prefab and its other copies
/// change to match. A new object inside the original joins the prefab, and so does a layer that gets its first
/// tile there. The cost is next to nothing if no original is touched.
///
/// Some edits would damage every copy, although they are not meant for the prefab. An original that is cropped, or
/// loses a layer or its rules, becomes an ordinary copy instead. One that is erased completely is gone, and the
/// prefab stays.
void updatePrefabs(const Project& before, Project& after);

/// Makes objects of the original's level parts of its prefab, and adds them to every copy. Objects that already
/// belong to a copy are skipped.
void addToPrefab(Project& project, const PrefabCopyPlace& original, std::vector<ObjectId> objects);

} // namespace diorama
