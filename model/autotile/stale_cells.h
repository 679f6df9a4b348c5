#pragma once

#include "model/project/project.h"

namespace diorama {

/// The cells of an auto-layer whose drawn tiles its rules cannot have made, with any luck. They come from
/// changing values or rules in a text editor.
struct StaleCells {
    std::size_t count = 0;
    /// One of them, in the level's cells.
    Vec2i example{};
};

/// Runs the layer's rules on the whole level, which is too slow to do after every edit.
StaleCells staleCellsOf(const Project& project, const Level& level, const TileLayer& layer);

} // namespace diorama
