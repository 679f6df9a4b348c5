#pragma once

#include "editor/document/workspace.h"

class QMenu;

namespace diorama {

/// An entry for each preset, which adds an agent type made from it.
void addPresetCommands(QMenu& menu, Workspace& workspace);

/// The same entries, in a menu that pops up at a point of the screen.
void offerPresets(Workspace& workspace, QWidget& parent, QPoint at);

} // namespace diorama
