#pragma once

#include "editor/inspector/form.h"

namespace diorama {

// In Animate mode these show the values at the playhead, and changing one sets a key.

void addRigPage(Form& form);
void addBonePage(Form& form);
void addConstraintPage(Form& form);
void addPartPage(Form& form);
void addSkinPage(Form& form);

} // namespace diorama
