#pragma once

#include "model/exchange/import.h"

namespace diorama {

enum class AsepriteLayers {
    /// The result is a sprite, whose frames show all visible layers.
    Merged,
    /// The result is a rig with one part for each visible layer.
    AsParts
};

/// Returns a project with one rig, which is named after the file. Throws FileError.
Import importAseprite(const QString& path, AsepriteLayers layers = AsepriteLayers::Merged);

/// Returns the id of a rig that is made from this file.
RigId rigIdForFile(const QString& path);

/// Returns a warning for everything in the project's Aseprite files that is not shown as Aseprite shows it. Files
/// that cannot be read are left to `findProblems`.
std::vector<Problem> findAsepriteWarnings(const Project& project);

} // namespace diorama
