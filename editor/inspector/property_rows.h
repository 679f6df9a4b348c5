#pragma once

#include "editor/inspector/form.h"
#include "editor/inspector/lens.h"

namespace diorama {

enum class PropertyRole {
    /// A tileset's or a tile's, which belong to no level.
    Shared,
    /// A level's, a layer's or an object's, whose points and references can be picked on the canvas.
    InLevel,
    /// An entity type's, whose values are defaults.
    Fields
};

/// A row for each property that all selected things have, and the button that adds one.
void addPropertyRows(Form& form, const Lens<Properties>& lens, PropertyRole role);

/// The same for the selected objects, with their entity type's fields, which they can override.
void addObjectPropertyRows(Form& form);

} // namespace diorama
