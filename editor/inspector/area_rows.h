#pragma once

#include "editor/inspector/editors.h"

namespace diorama {

/// The selected areas' size, holes, waves and links.
void addAreaRows(Form& form);

/// Where the selected agents' route begins, if their type follows one.
void addAgentRouteRow(Form& form);

} // namespace diorama
