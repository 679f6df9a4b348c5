#pragma once

#include "editor/document/workspace.h"

class QWidget;

namespace diorama {

/// Shows what can be learnt from the selected cells and layers of the current level, and applies it as one undo
/// step if the user agrees. With no cells selected, the whole level is the example.
void askAndLearnFromExample(Workspace& workspace, QWidget* window);

} // namespace diorama
