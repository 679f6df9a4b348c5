#pragma once

#include "model/geometry/spacing.h"
#include "model/sim/agent_state.h"
#include "model/sim/scene.h"

namespace diorama {

struct Birth {
    std::size_t species = 0;
    Motion motion;
};

/// The wave's agent `number`, counted from 1. Empty if this `attempt`, counted from 0, finds no room for it.
std::optional<Birth> birthIn(const Scene& scene, const SceneWave& wave, int number, int attempt,
                             const Spacing& spacing);

/// The wave's first agents, as they would appear with no others about.
std::vector<Birth> firstBirths(const Scene& scene, const SceneWave& wave, int most);

} // namespace diorama
