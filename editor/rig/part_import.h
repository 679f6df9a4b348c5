#pragma once

#include "editor/document/workspace.h"

#include <QStringList>

namespace diorama {

// Each of these functions changes the current rig in one undo step, or tells the user why it cannot.

/// Adds an image part for each file. A folder in `paths` adds all the images in that folder.
/// - A single image is placed at `at`, and attached to the nearest bone.
/// - Several images are attached to no bone. They keep their relative positions if they are layers of one drawing,
/// and are otherwise arranged side by side.
void addImageParts(Workspace& workspace, const QStringList& paths, Vec2 at);
/// Adds a part, attached to no bone, for each separate region of visible pixels in the image.
void addAtlasParts(Workspace& workspace, const QString& file);

/// Gives the selected image part a new mesh with about `points` points and automatic weights. It keeps
/// the shape that the old mesh had in the rest pose and in each key.
void makeMesh(Workspace& workspace, int points);
inline constexpr int defaultMeshPoints = 60;

} // namespace diorama
