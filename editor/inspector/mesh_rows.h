#pragma once

#include "editor/inspector/form.h"
#include "editor/inspector/lens.h"

namespace diorama {

/// Adds the buttons that create, remake and remove the selected part's mesh.
void addMeshRows(Form& form, const Lens<Part>& part);

/// Adds the rows that key whether the selected part is shown, and the points of its mesh.
void addShownAndDeformRows(Form& form, const Lens<Part>& part);

/// Adds the options of the weight brush and of the Deform Mesh tool, which are shown while that tool is active.
void addMeshToolOptions(Form& form);

} // namespace diorama
