#pragma once

#include "editor/document/workspace.h"

class QWidget;

namespace diorama {

/// Asks for a name and for the layers to take, and saves the selected cells or objects as a prefab.
void askAndSavePrefab(Workspace& workspace, QWidget* window);

} // namespace diorama
