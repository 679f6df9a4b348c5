#pragma once

#include "model/edit/uses/use_subject.h"

#include <optional>

class QMenu;
class QPoint;

namespace diorama {

class RowList;
class Workspace;

/// Returns the selected tile or type, or the type or tile of the selected object. With none of these, it returns
/// the Palette's tile, if there is one.
std::optional<UseSubject> selectedUseSubject(const Workspace& workspace);

/// Returns the tile or type that a place names, or nothing for any other place.
std::optional<UseSubject> useSubjectAt(const Place& place);

/// Adds Find Uses to a right-click menu, and for a tile also Replace Tile.
void addUseCommands(QMenu& menu, Workspace& workspace, const UseSubject& subject);
/// Opens a menu that has only those commands, at a position on the screen.
void showUseMenu(Workspace& workspace, const UseSubject& subject, QPoint at);
/// Makes a right-click open that menu on the rows of a list that are types.
void offerUseMenuOnRows(RowList& list, Workspace& workspace);

} // namespace diorama
