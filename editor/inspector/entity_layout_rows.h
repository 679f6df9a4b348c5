#pragma once

#include "editor/inspector/editors.h"

namespace diorama {

/// Adds the rows for an entity type's render mode and its nine-slice borders.
void addRenderModeRows(Form& form, const Lens<EntityType>& type);
void addPivotRows(Form& form, const Lens<EntityType>& type);
void addTagsRow(Form& form, const Lens<EntityType>& type);

/// Returns a lens that keeps each entity's pivot still when a change gives the entity another size.
Lens<Object> resizedAboutPivots(const Lens<Object>& objects);

} // namespace diorama
