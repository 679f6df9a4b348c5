#pragma once

#include "editor/document/workspace.h"
#include "editor/widgets/row_list.h"

#include <QWidget>

class QStackedWidget;
class QToolButton;

namespace diorama {

/// The panel in which the user chooses what the current tool places: tiles, ready-made things, agent types, entity
/// types, rigs or kinds of collision.
class PalettePanel : public QWidget {
    Q_OBJECT

public:
    explicit PalettePanel(Workspace& workspace);

private:
    /// Returns the row of buttons that choose a page, by choosing a tool that needs it.
    QWidget* makePageButtons();
    QWidget* makeCollisionPage();
    ToolNeeds toolNeeds() const { return workspace_.activeTool().choice().info().needs; }
    void refresh();
    void showPlaceables();

    Workspace& workspace_;
    QWidget* pageButtons_;
    QStackedWidget* pages_;
    RowList* placeables_;
    QToolButton* addPlaceable_;
};

} // namespace diorama
