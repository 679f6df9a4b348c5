#pragma once

#include "editor/document/workspace.h"

class QWidget;

namespace diorama {

enum class PictureKinds {
    OneTile,
    /// A tile, a block of tiles or an image.
    Stills,
    All
};

/// Shows the tiles, sprites and images to choose from. One click or one drag chooses, and closes the dialog.
std::optional<Picture> askForPicture(QWidget* window, Workspace& workspace, const std::optional<Picture>& current,
                                     PictureKinds kinds);

} // namespace diorama
