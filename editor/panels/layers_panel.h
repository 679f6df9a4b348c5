#pragma once

#include "editor/document/workspace.h"
#include "editor/widgets/row_list.h"

namespace diorama {

/// The current level's layers, the front one first.
class LayersPanel : public QWidget {
    Q_OBJECT
public:
    explicit LayersPanel(Workspace& workspace);

private:
    void refresh();
    void toggle(std::size_t row, std::size_t button);

    Workspace& workspace_;
    RowList* list_;
};

} // namespace diorama
