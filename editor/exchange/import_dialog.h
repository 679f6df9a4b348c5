#pragma once

#include "model/edit/annex.h"
#include "model/exchange/import.h"

class QWidget;

namespace diorama {

/// Shows what an import brings and leaves out, and asks what is solid and where a player starts. It asks nothing
/// if there is nothing to say. Empty if the user cancels.
std::optional<Project> reviewImport(QWidget* window, const QString& fileName, const Import& read);

/// The level with a player, or else the first level, the rig with the most bones, or the first tileset.
std::optional<Place> mainPlaceOf(const Project& project, const Annexed& added);

} // namespace diorama
