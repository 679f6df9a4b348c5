#pragma once

#include "editor/document/workspace.h"
#include "editor/widgets/image_preview.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QSpinBox;

namespace diorama {

/// Asks how an image is cut into tiles, and shows the cuts as the numbers change.
class TilesetDialog : public QDialog {
    Q_OBJECT
public:
    /// `level` is the one that the tiles are for, if any.
    TilesetDialog(QWidget* parent, const QString& file, QImage image, const Level* level);

    Tileset tileset() const;
    /// Whether the level is to take the tileset's tile size.
    bool resizesLevel() const;

private:
    Tileset cuts() const;
    QSpinBox* makePixelBox(const QString& name, int least, int value);
    void refresh();
    void paintCuts(QPainter& painter) const;

    QString file_;
    QImage image_;
    std::optional<Vec2i> levelTileSize_;
    ImagePreview* preview_;
    QSpinBox* width_;
    QSpinBox* height_;
    QSpinBox* margin_;
    QSpinBox* spacing_;
    QCheckBox* solid_;
    QCheckBox* resize_;
    QLabel* summary_;
    QPushButton* add_;
    int lastWidth_;
};

/// Asks for an image unless `file` names one, then for its cuts, and adds the tileset.
void addTilesetFromImage(Workspace& workspace, QWidget* window, QString file = {});

/// Asks for images, and adds each as a tile: to the tileset, or to a new collection if that is empty.
void addImagesAsTiles(Workspace& workspace, QWidget* window, const TilesetId& tileset);

} // namespace diorama
