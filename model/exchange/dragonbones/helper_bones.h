#pragma once

#include "model/exchange/losses.h"
#include "model/project/rigs/rig.h"

namespace diorama {

/// Returns whether DragonBones has a constraint of this kind: IK of one or two bones, or one bone that looks at
/// its target.
bool hasDragonBonesKind(const Rig& rig, const Constraint& constraint);

/// Returns a rig that poses in the same way, but has the form that DragonBones needs. Parents come before their
/// children, and every part and box has a bone. IK targets, points and boxes with keys get bones of their own,
/// because DragonBones can place and animate only bones.
Rig withHelperBones(Rig rig, Losses& losses);

} // namespace diorama
