#pragma once

#include "editor/document/workspace.h"
#include "editor/widgets/row_list.h"

#include <set>

namespace diorama {

/// The current level's layers as a tree, the front one first.
class LayersPanel : public QWidget {
    Q_OBJECT

public:
    explicit LayersPanel(Workspace& workspace);

private:
    void refresh();

    Workspace& workspace_;
    RowList* list_;
    /// By row.
    std::vector<LayerId> listed_;
    std::set<LayerId> folded_;
};

/// Asks for a picture, and adds a layer that shows it.
void addImageLayer(Workspace& workspace, QWidget* window);

} // namespace diorama
