#include "editor/widgets/image_preview.h"

#include "editor/widgets/theme.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QPainter>

namespace diorama {

ImagePreview::ImagePreview(const QString& accessibleName, QImage image, std::function<void(QPainter&)> paintMarks)
    : image_(std::move(image)), paintMarks_(std::move(paintMarks)) {
    setAccessibleName(accessibleName);
    setMinimumSize(520, 400);
}

void ImagePreview::setImage(QImage image) {
    image_ = std::move(image);
    update();
}

Transform ImagePreview::frame() const {
    const Vec2 room = toVec2(fromQt(size()));
    const Vec2 whole = toVec2(fromQt(image_.size()));
    const double scale = std::min((room.x - 16) / whole.x, (room.y - 16) / whole.y);
    return Transform::place((room - whole * scale) / 2, 0, {scale, scale});
}

void ImagePreview::layOutIn(QDialog& dialog, QLayout* fields, QDialogButtonBox* buttons) {
    auto* grid = new QGridLayout(&dialog);
    grid->setSpacing(14);
    grid->addWidget(this, 0, 0, 2, 1);
    grid->addLayout(fields, 0, 1);
    grid->addWidget(buttons, 1, 1);
    grid->setColumnStretch(0, 1);
    connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
}

void ImagePreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().canvas);
    if (image_.isNull())
        return;
    painter.setTransform(toQt(frame()));
    painter.setRenderHint(QPainter::SmoothPixmapTransform, frame().xAxis.x < 1);
    painter.fillRect(image_.rect(), theme().hover);
    painter.drawImage(0, 0, image_);
    paintMarks_(painter);
}

} // namespace diorama
