#pragma once

#include "model/merge/versions.h"

namespace diorama {

/// Makes each number of a value group or of an auto-layer's rule mean the same in all three versions of a merge.
/// If the sides added different ones under the same number, the incoming side's gets an unused number. Call it
/// after `alignTiles`, because groups and rules are compared by the tiles that they name.
void alignAutoRules(Versions<Project>& versions);

} // namespace diorama
