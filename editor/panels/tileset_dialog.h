#pragma once

#include "editor/document/workspace.h"
#include "editor/tileset/tile_grid_guess.h"
#include "editor/widgets/image_preview.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QRadioButton;
class QSpinBox;

namespace diorama {

/// Asks how to slice an image into tiles. It starts with a guess, and previews the grid as the numbers change.
class TilesetDialog : public QDialog {
    Q_OBJECT
public:
    /// `level` is the level that the tiles are for. It may be null.
    TilesetDialog(QWidget* parent, const QString& file, QImage image, const Level* level);

    Tileset tileset() const;
    /// Returns true if the level should change to the tileset's tile size.
    bool resizesLevel() const;

private:
    Tileset slicedTileset() const;
    QSpinBox* makePixelBox(const QString& name, int minimum, int value);
    SheetGrid grid() const;
    void setGrid(const SheetGrid& grid);
    /// Returns a button for each grid that was guessed.
    QWidget* makeGuessButtons();
    void describeGuess();
    void refresh();
    void paintTileGrid(QPainter& painter) const;

    QString file_;
    QImage image_;
    std::optional<Vec2i> levelTileSize_;
    TileGridGuess guess_;
    ImagePreview* preview_;
    QSpinBox* width_;
    QSpinBox* height_;
    QSpinBox* margin_;
    QSpinBox* spacing_;
    QCheckBox* solid_;
    QCheckBox* resize_;
    QLabel* summary_;
    QLabel* guessNote_;
    std::vector<std::pair<SheetGrid, QRadioButton*>> guessButtons_;
    QPushButton* add_;
    int lastWidth_;
};

enum class TilesetChoice { Done, OtherUse };

/// Asks for an image if `file` is empty, then asks how to slice it, and adds the tileset. If `otherUse` is not
/// empty, it is the text of a button with which the user says that the image is no tileset.
TilesetChoice addTilesetFromImage(Workspace& workspace, QWidget* window, QString file = {},
                                  const QString& otherUse = {});

/// Asks for images, and adds each one to the tileset as a tile. If the id `tileset` is empty, a new image
/// collection is created.
void addImagesAsTiles(Workspace& workspace, QWidget* window, const TilesetId& tileset);

} // namespace diorama
