#pragma once

#include "editor/document/workspace.h"
#include "editor/widgets/row_list.h"

class QMenu;

namespace diorama {

/// The current tileset's terrain sets and their terrains.
class TerrainsPanel : public QWidget {
    Q_OBJECT

public:
    explicit TerrainsPanel(Workspace& workspace);

private:
    void refresh();

    Workspace& workspace_;
    RowList* list_;
    /// The set that each heading stands for, by row.
    std::map<std::size_t, TerrainSetId> headings_;
};

/// The ways to start a terrain in the current tileset.
void addNewTerrainCommands(QMenu& menu, Workspace& workspace);

} // namespace diorama
