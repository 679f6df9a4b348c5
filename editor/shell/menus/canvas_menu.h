#pragma once

#include "editor/canvas/canvas.h"

class QMenu;
class QMenuBar;

namespace diorama {

/// Adds the four commands that insert and delete columns and rows. They offer the lines of the selected cells, or
/// else the line at `point`, or else the one in the middle of the view.
QList<QAction*> addLineCommands(QMenu& menu, Workspace& workspace, Canvas& canvas, std::optional<Vec2> point);

/// Opens the right-click menu of a level at a point of that level.
void showCanvasMenu(const QMenuBar& menus, Workspace& workspace, Canvas& canvas, Vec2 point);

} // namespace diorama
