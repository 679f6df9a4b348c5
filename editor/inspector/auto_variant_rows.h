#pragma once

#include "editor/inspector/form.h"
#include "editor/inspector/lens.h"

namespace diorama {

/// Adds the rows that show what the selected auto-layer rule draws, and the tileset from which the user picks it.
void addAutoVariantRows(Form& form, const Lens<SharedList<AutoVariant>>& variants);

} // namespace diorama
