#pragma once

#include "model/project/project.h"

namespace diorama::test {

/// Runs an auto-layer's rules in the plainest way, one cell and one rule after another. It is the model that the
/// real code is tested against, and its peer in the benchmark. Its sources must be layers without rules.
DrawnTiles drawnByPlainLoop(const Project& project, const Level& level, const AutoTiling& tiling);

} // namespace diorama::test
