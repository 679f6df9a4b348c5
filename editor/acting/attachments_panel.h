#pragma once

#include "editor/document/workspace.h"
#include "editor/widgets/row_list.h"

class QMenu;

namespace diorama {

/// Lists the current rig's boxes and points, and whether each is on at the playhead.
class AttachmentsPanel : public QWidget {
    Q_OBJECT

public:
    explicit AttachmentsPanel(Workspace& workspace);

private:
    void refresh();

    Workspace& workspace_;
    RowList* list_;
};

/// Adds the commands that create a box or a point without the mouse.
void addAttachmentCommands(QMenu& menu, Workspace& workspace);

/// Opens the menu of what can be done to the selected box or point. `at` is on the screen.
void showAttachmentMenu(Workspace& workspace, QPoint at);

} // namespace diorama
