#pragma once

#include "editor/document/workspace.h"
#include "editor/panels/tile_sheet.h"
#include "editor/widgets/choice_box.h"

class QToolBar;
class QToolButton;

namespace diorama {

class ValueList;

/// The page of the palette that shows tilesets, terrains and tiles, or the values of a value layer.
class TilePalette : public QWidget {
    Q_OBJECT

public:
    explicit TilePalette(Workspace& workspace);

private:
    QToolButton* makeAddButton();
    void refresh();
    void showTerrains(const Tileset& tileset);
    void markSolid(int tile);

    Workspace& workspace_;
    ChoiceBox* tilesets_;
    QToolBar* terrains_;
    TileSheet* sheet_;
    ValueList* values_;
    QToolButton* mark_;
    /// The buttons beside the list of tilesets. Only one of these rows is shown at a time.
    QWidget* tileButtons_ = nullptr;
    QWidget* valueButtons_ = nullptr;
    QAction* addColor_ = nullptr;
    /// The tileset that `terrains_` was filled from, and the terrain of each of its buttons.
    std::optional<Tileset> terrainsTileset_;
    std::vector<TerrainPlace> terrainPlaces_;
    std::optional<Gesture> stroke_;
    Collision strokeCollision_ = Collision::Solid;
};

/// Returns an icon that shows a tile.
QIcon tileIcon(ImageStore& images, const Tileset* tileset, int tile);

} // namespace diorama
