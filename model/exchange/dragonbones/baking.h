#pragma once

#include "model/exchange/losses.h"
#include "model/project/rigs/rig.h"

#include <set>

namespace diorama {

/// A rig that has only what DragonBones can solve.
struct BakedRig {
    Rig rig;
    int frameRate = 24;
    /// For each clip, the channels that got a key on every frame.
    std::map<ClipId, std::set<Channel>> baked{};
};

/// Replaces the constraints and angle limits that DragonBones lacks with keys. Only the bones that they really
/// move in a clip get keys there. IK stays IK, except in a clip in which DragonBones would solve it differently.
/// `rig` must come from `withHelperBones`. Throws std::length_error if a clip is too long.
BakedRig bakeForDragonBones(const Rig& rig, Losses& losses);

bool isOnFrame(double tick, int frameRate);
/// Returns the clip's duration in DragonBones, which is at least one frame.
int frameCountOf(const Clip& clip, int frameRate);

} // namespace diorama
