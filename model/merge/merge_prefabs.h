#pragma once

#include "model/merge/versions.h"

namespace diorama {

// Most of a copy follows from its prefab. A merge therefore updates the copies as the editor would, and compares
// only their overrides. A clash between two edits of an original is then one conflict, and not one for each copy.

/// Updates the copies that the base has to the merged prefabs, in all three versions. The names in the versions
/// must be aligned. Objects and layers that a side added to a prefab are left to the merge itself.
void alignPrefabCopies(Versions<Project>& versions);

/// Updates the copies that only one side has. `versions` are those from before `alignPrefabCopies`.
void updateNewPrefabCopies(const Versions<Project>& versions, Project& merged);

} // namespace diorama
