#pragma once

#include "editor/inspector/editors.h"

namespace diorama {

/// Adds the rows of a `set_tile` action: the layer, the cell, and the new tile as a picture.
void addTileActionRows(Form& form, const Lens<RuleAction>& action);

} // namespace diorama
