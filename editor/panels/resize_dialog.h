#pragma once

#include "editor/document/workspace.h"

class QWidget;

namespace diorama {

/// Asks for the current level's new size and the side that stays, and resizes it.
void askAndResizeLevel(Workspace& workspace, QWidget* window);

} // namespace diorama
