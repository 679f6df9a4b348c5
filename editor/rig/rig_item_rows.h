#pragma once

#include "editor/document/workspace.h"
#include "editor/widgets/row_list.h"

// The Bones panel and the Parts panel share these functions.
namespace diorama {

/// Returns a row's two buttons: the first hides or shows, and the second locks or unlocks.
std::vector<RowList::RowButton> hideAndLockButtons(bool isVisible, bool isLocked);

/// Lets the user select several bones or parts in the list, and hide and lock them with the rows' buttons.
void connectRigItemRows(RowList& list, Workspace& workspace);
/// Shows the rows, and highlights those that are selected.
void showRigItemRows(RowList& list, const std::vector<RowList::Row>& rows, const Workspace& workspace);

} // namespace diorama
