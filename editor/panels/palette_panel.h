#pragma once

#include "editor/panels/tile_sheet.h"
#include "editor/widgets/choice_box.h"
#include "editor/widgets/row_list.h"

#include <QStackedWidget>

class QToolButton;

namespace diorama {

/// What the current tool places: tiles, agent types or rigs.
class PalettePanel : public QStackedWidget {
    Q_OBJECT
public:
    explicit PalettePanel(Workspace& workspace);

private:
    QWidget* makeTilePage();
    void refresh();
    void showTilesets();
    void showPlaceables();

    Workspace& workspace_;
    ChoiceBox* tilesets_;
    TileSheet* sheet_;
    QToolButton* mark_;
    QAction* addColor_ = nullptr;
    RowList* placeables_;
    QToolButton* addPlaceable_;
};

} // namespace diorama
