#pragma once

#include "editor/inspector/editors.h"
#include "editor/inspector/picture_dialog.h"

namespace diorama {

/// Returns a button that shows a picture and chooses another, beside a button that removes it.
QWidget* makePictureEditor(Form& form, const FieldInfo& info, const Lens<std::optional<Picture>>& lens,
                           PictureKinds kinds);

/// Adds the rows for what the selected objects, agent type, entity type or player settings are drawn as.
void addPictureRows(Form& form, const FieldInfo& info);

} // namespace diorama
