#pragma once

#include "editor/inspector/form.h"

namespace diorama {

/// Adds the rows for the selected hit box, hurt box, point or bounding box.
void addAttachmentPage(Form& form);

} // namespace diorama
