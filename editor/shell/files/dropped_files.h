#pragma once

#include "editor/shell/files/project_files.h"

namespace diorama {

/// Where on the canvas files were dropped.
struct DropPoint {
    Vec2 at;
    /// The distance within which a drop counts as being on an object.
    double reach = 0;
    bool isOnCanvas = true;
};

/// Opens or imports files that were dropped on the window. Images become a sprite, a picture, a tileset or the
/// parts of a rig, depending on what they show and where they were dropped.
void openDroppedFiles(Workspace& workspace, ProjectFiles& files, QWidget* window, const QStringList& paths,
                      const DropPoint& point);

} // namespace diorama
