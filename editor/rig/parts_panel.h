#pragma once

#include "editor/document/workspace.h"
#include "editor/widgets/row_list.h"

class QMenu;

namespace diorama {

class ChoiceBox;

/// The current rig's parts from front to back, and the skin that it is shown in.
class PartsPanel : public QWidget {
    Q_OBJECT

public:
    explicit PartsPanel(Workspace& workspace);

private:
    void refresh();

    Workspace& workspace_;
    RowList* list_;
    ChoiceBox* skins_;
    /// From front to back.
    std::vector<PartId> listed_;
};

/// The commands that add images and skins.
void addPartCommands(QMenu& menu, Workspace& workspace, QWidget* window);

} // namespace diorama
