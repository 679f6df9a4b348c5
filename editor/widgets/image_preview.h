#pragma once

#include "render/qt_types.h"

#include <QImage>
#include <QWidget>

#include <functional>

class QDialog;
class QDialogButtonBox;

namespace diorama {

/// Shows an image scaled to fit the widget, with marks drawn over it.
class ImagePreview : public QWidget {
public:
    /// `paintMarks` draws in image pixel coordinates.
    ImagePreview(const QString& accessibleName, QImage image, std::function<void(QPainter&)> paintMarks);

    void setImage(QImage image);
    /// Returns the transform from image coordinates to widget coordinates.
    Transform frame() const;
    /// Lays out a dialog with this preview on the left, and the fields and buttons on the right.
    void layOutIn(QDialog& dialog, QLayout* fields, QDialogButtonBox* buttons);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage image_;
    std::function<void(QPainter&)> paintMarks_;
};

} // namespace diorama
