#include "editor/acting/graph_stage.h"

#include "editor/acting/state_operations.h"
#include "render/qt_types.h"

namespace diorama {

namespace {

void paintGraphArrow(QPainter& painter, const GraphLayout::Arrow& arrow, const QColor& color, double width) {
    const Vec2 tip = arrow.points.back();
    const Vec2 back = withLength(arrow.points[arrow.points.size() - 2] - tip, 10);
    const Vec2 aside = Vec2{-back.y, back.x} * 0.45;
    std::vector<Vec2> line = arrow.points;
    line.back() = tip + back / 2;
    painter.setPen(QPen(color, width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
    painter.drawPolyline(toPolygon(line, Transform()));
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(toPolygon(std::array{tip, tip + back + aside, tip + back - aside}, Transform()));
}

void paintGraphText(QPainter& painter, const QRectF& rect, const QString& text, const QColor& color) {
    painter.setPen(color);
    painter.drawText(rect, Qt::AlignCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(rect.width()) - 8));
}

} // namespace

/// A small graph is not enlarged to fill the view.
Box GraphStage::bounds() const {
    const Box drawn = GraphLayout(*workspace_.tabs().rig()).bounds();
    return Box::centred(drawn.centre(), {std::max(drawn.size().x, 500.0), std::max(drawn.size().y, 260.0)});
}

void GraphStage::paintNode(QPainter& painter, const GraphLayout::Node& node, bool isFirst) const {
    const RigState& state = node.state;
    const QRectF rect = toQt(node.box);
    const bool isSelected = tool_.selectedNode() == state.id;
    const double radius = state.id.empty() ? rect.height() / 2 : 7;
    painter.setPen(isSelected ? QPen(theme().accent, 2.5) : QPen(withAlpha(theme().mutedText, 150), 1));
    painter.setBrush(isSelected ? theme().selection : state.id.empty() ? theme().hover : theme().panel);
    painter.drawRoundedRect(rect, radius, radius);
    if (state.id.empty())
        return paintGraphText(painter, rect, StateOperations::nameOf(state.id), theme().text);

    const QFont plain = painter.font();
    QFont bold = plain;
    bold.setBold(true);
    painter.setFont(bold);
    paintGraphText(painter, rect.adjusted(0, 3, 0, -20), toQt(state.id), theme().text);
    painter.setFont(plain);
    const bool isMissing = !state.clip.empty() && !workspace_.tabs().rig()->clips.find(state.clip);
    const int directions = directionCountOf(state);
    paintGraphText(painter, rect.adjusted(0, 20, 0, -3),
                   isMissing            ? tr("%1 (missing)").arg(toQt(state.clip))
                   : directions > 1     ? tr("%1 directions").arg(directions)
                   : state.clip.empty() ? tr("No clip")
                                        : tr("Clip: %1").arg(toQt(state.clip)),
                   isMissing ? theme().danger : theme().mutedText);
    if (!isFirst)
        return;
    const QString text = tr("Start");
    const QRectF badge(rect.left() + 6, rect.top() - 14, painter.fontMetrics().horizontalAdvance(text) + 14, 18);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0x1f9254));
    painter.drawRoundedRect(badge, 9, 9);
    paintGraphText(painter, badge, text, Qt::white);
}

void GraphStage::paint(Overlay& overlay) {
    const GraphLayout graph(*workspace_.tabs().rig());
    const auto* selected = workspace_.selection().as<TransitionPlace>();
    const auto isSelected = [&](const GraphLayout::Arrow& arrow) { return selected && selected->id == arrow.id; };
    overlay.grid(overlay.view().visible(), {40, 40}, withAlpha(theme().text, 9));
    overlay.inWorld(1, [&](QPainter& painter) {
        for (const GraphLayout::Arrow& arrow : graph.arrows)
            paintGraphArrow(painter, arrow, isSelected(arrow) ? theme().accent : theme().mutedText,
                            isSelected(arrow) ? 2.5 : 1.5);
        for (std::size_t index = 0; index < graph.nodes.size(); ++index)
            paintNode(painter, graph.nodes[index], index == 1);
        for (const GraphLayout::Arrow& arrow : graph.arrows) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(isSelected(arrow) ? theme().accent : theme().canvas);
            painter.drawRoundedRect(toQt(arrow.labelBox), 5, 5);
            paintGraphText(painter, toQt(arrow.labelBox), arrow.label,
                           isSelected(arrow) ? QColor(Qt::white) : theme().text);
        }
    });
}

} // namespace diorama
