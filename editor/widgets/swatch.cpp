#include "editor/widgets/swatch.h"

#include <QPainter>

namespace diorama {

QImage swatchImage(const QColor& color) {
    QImage image(64, 64, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(128, 128, 128, 140), 4));
    painter.setBrush(color);
    painter.drawRoundedRect(image.rect().adjusted(2, 2, -2, -2), 14, 14);
    painter.end();
    return image;
}

} // namespace diorama
