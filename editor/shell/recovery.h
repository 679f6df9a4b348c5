#pragma once

#include "editor/shell/project_files.h"

namespace diorama {

/// Asks about the newest run that a crash cut short, if there is one, and opens it as a replay.
void offerJournal(ProjectFiles& files, QWidget* window);

/// Asks about the work that crashes left unsaved, until the user takes some back or puts it off.
void offerUnsavedWork(ProjectFiles& files, QWidget* window);

} // namespace diorama
