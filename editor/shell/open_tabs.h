#pragma once

namespace diorama {

class Workspace;

// The levels and rigs that were open in a project are kept in the user's settings, not in its file.

void rememberOpenTabs(Workspace& workspace);
void restoreOpenTabs(Workspace& workspace);

} // namespace diorama
