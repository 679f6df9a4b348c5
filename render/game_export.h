#pragma once

#include "model/exchange/export.h"

namespace diorama {

/// A folder that plays the project without Diorama: the player, the project, its images as PNG, and a sheet of
/// letters. `title` serves if the project has no name. It needs a GUI application. Throws FileError.
Export planGame(Project project, const QString& folder, const QString& title);

// The files in such a folder. The letters are a picture and a table.
inline const QString playerName = "play";
inline const QString gameFileName = "game.diorama.yaml";
inline const QString notesName = "README.txt";
inline const QString lettersName = "letters";

} // namespace diorama
