#pragma once

#include "model/exchange/export.h"

namespace diorama {

/// A folder that plays the project without Diorama: the player, the project, its images as PNG, and a sheet of
/// letters. `title` serves if the project has no name. It needs a GUI application. Throws FileError.
Export planGame(Project project, const QString& folder, const QString& title);

/// The program in such a folder.
inline const QString playerName = "play";

} // namespace diorama
