#pragma once

#include "editor/document/workspace.h"
#include "editor/widgets/row_list.h"

namespace diorama {

/// The current rig's bones as a tree, and its parts from front to back.
class BonesPanel : public QWidget {
    Q_OBJECT
public:
    explicit BonesPanel(Workspace& workspace);

private:
    void refresh();

    Workspace& workspace_;
    RowList* list_;
    QWidget* raise_;
    QWidget* lower_;
    QWidget* remove_;
};

} // namespace diorama
