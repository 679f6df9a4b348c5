#pragma once

#include "editor/shell/project_files.h"

namespace diorama {

/// Asks about the newest run that a crash cut short, if there is one, and opens it as a replay.
void offerJournal(ProjectFiles& files, QWidget* window);

} // namespace diorama
