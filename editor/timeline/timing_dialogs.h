#pragma once

#include "editor/document/workspace.h"

class QWidget;

namespace diorama {

/// Asks for the current clip's new length, and scales its keys to match.
void askToRetimeClip(QWidget* parent, Workspace& workspace);

/// Asks how far to move the selected tracks round the current clip's loop. The canvas shows the result meanwhile.
void askToOffsetTracks(QWidget* parent, Workspace& workspace);

} // namespace diorama
