#pragma once

#include <QList>

class QAction;
class QMenu;

namespace diorama {

class ToolBox;
class Viewport;
class Workspace;

/// Adds the commands that go to a neighbouring level, or add one. They act on the current level, or on the level
/// that is selected in the world view. Returns their actions.
QList<QAction*> addWorldCommands(QMenu& menu, Workspace& workspace, Viewport& viewport, ToolBox& tools);

} // namespace diorama
