#pragma once

#include "editor/inspector/form.h"

namespace diorama {

/// Adds the rows of the current tab's sprite.
void addSpritePage(Form& form);
/// Adds the rows of a sprite's current clip. Its frames are edited in the frame strip.
void addSpriteClipPage(Form& form);

} // namespace diorama
