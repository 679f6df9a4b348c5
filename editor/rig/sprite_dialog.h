#pragma once

#include "app/export/sprites.h"
#include "editor/document/tabs.h"

class QWidget;

namespace diorama {

/// Asks how to export one or all of the current rig's clips. The rig must have at least one clip. Returns nothing
/// if the user cancels.
std::optional<SpriteOptions> askForSpriteOptions(const Tabs& tabs, const SkinId& shownSkin, QWidget* window);

} // namespace diorama
