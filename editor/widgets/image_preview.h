#pragma once

#include "render/qt_types.h"

#include <QImage>
#include <QWidget>

#include <functional>

class QDialog;
class QDialogButtonBox;

namespace diorama {

/// An image as large as fits, with marks over it.
class ImagePreview : public QWidget {
public:
    /// `paintMarks` draws in the image's pixels.
    ImagePreview(const QString& accessibleName, QImage image, std::function<void(QPainter&)> paintMarks);

    /// From the image to the widget.
    Transform frame() const;
    /// Fills a dialog with this, beside its fields and buttons.
    void layOutIn(QDialog& dialog, QLayout* fields, QDialogButtonBox* buttons);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage image_;
    std::function<void(QPainter&)> paintMarks_;
};

} // namespace diorama
