#pragma once

#include "editor/canvas/overlay.h"
#include "editor/document/workspace.h"

namespace diorama {

/// The outline that marks an object as selected or pointed at.
void paintObjectOutline(Overlay& overlay, const Project& project, const Object& object, const QColor& color);

/// Those of a crowd get plain frames, which are drawn many times faster.
void paintSelectedObjects(Overlay& overlay, const Workspace& workspace, const QColor& color);

} // namespace diorama
