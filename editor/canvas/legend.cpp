#include "editor/canvas/legend.h"

namespace diorama {

void paintLegendBox(Overlay& overlay, const std::vector<LegendRow>& rows, Qt::Edge edge) {
    if (rows.empty())
        return;
    constexpr int margin = 10;
    constexpr int gap = 4;
    constexpr int swatchWidth = 18;
    constexpr int flags = Qt::AlignLeft | Qt::AlignTop | Qt::TextWordWrap;
    QPainter& painter = overlay.painter();
    const QFontMetrics metrics = painter.fontMetrics();
    const int maxWidth = std::clamp(static_cast<int>(overlay.view().size.x) - 4 * margin, 100, 480);
    std::vector<QRect> textBoxes;
    QRect all;
    for (const LegendRow& row : rows) {
        const int indent = row.swatch ? swatchWidth : 0;
        const int top = textBoxes.empty() ? 0 : textBoxes.back().bottom() + gap;
        textBoxes.push_back(metrics.boundingRect(QRect(indent, top, maxWidth - indent, 0), flags, row.text));
        all = all.united(textBoxes.back().adjusted(-indent, 0, 0, 0));
    }
    painter.save();
    painter.translate(2 * margin,
                      edge == Qt::TopEdge ? 2 * margin : overlay.view().size.y - all.height() - 2 * margin);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0x14, 0x16, 0x1c, 215));
    painter.drawRoundedRect(all.adjusted(-margin, -6, margin, 6), 6, 6);
    painter.setPen(Qt::white);
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const QRect& box = textBoxes[index];
        if (rows[index].swatch)
            painter.fillRect(0, box.top() + metrics.height() / 2 - 6, 12, 12, *rows[index].swatch);
        painter.drawText(box.adjusted(0, 0, 1, 0), flags, rows[index].text);
    }
    painter.restore();
}

} // namespace diorama
