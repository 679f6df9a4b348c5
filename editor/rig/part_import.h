#pragma once

#include "editor/document/workspace.h"

#include <QStringList>

namespace diorama {

// Each adds image parts to the current rig as one undo step, or says why it cannot.

/// One image goes to `at`, on the nearest bone. Several lie loose: as they were drawn if they are layers of one
/// picture, and otherwise side by side. A folder stands for the images in it.
void addImageParts(Workspace& workspace, const QStringList& paths, Vec2 at);
/// A loose part for each separate piece of the image.
void addAtlasParts(Workspace& workspace, const QString& file);

/// Gives the selected image a new mesh of about that many points, with automatic weights.
void makeMesh(Workspace& workspace, int points);
inline constexpr int usualMeshPoints = 60;

} // namespace diorama
