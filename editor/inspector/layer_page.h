#pragma once

#include "editor/inspector/form.h"

namespace diorama {

/// Adds the rows of the current layer. A value layer and an auto-layer have rows of their own at the top.
void addLayerPage(Form& form);

/// Returns what kind of layer this is, such as "Value layer".
QString layerTitle(const Project& project, const Layer& layer);

} // namespace diorama
