#pragma once

#include "editor/widgets/background_work.h"
#include "model/project/project.h"

namespace diorama {

enum class ReplayFormat { Gif, Frames, Inputs };

inline constexpr int longestFilm = 5 * 60 * ticksPerSecond;

/// Frames get numbers before `path`'s suffix. Throws std::exception.
void exportReplay(const Project& replay, ReplayFormat format, const QString& path, const WorkControl& control);

} // namespace diorama
