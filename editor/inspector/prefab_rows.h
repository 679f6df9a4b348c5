#pragma once

#include "editor/inspector/form.h"

namespace diorama {

/// Adds the page of the selected prefab copy: its commands, and its overrides.
void addPrefabCopyPage(Form& form);

/// Adds the rows that say which prefab the selected objects belong to, and which of their fields are overridden.
void addObjectPrefabRows(Form& form);

} // namespace diorama
