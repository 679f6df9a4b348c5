#include "editor/canvas/prefab_marks.h"

#include "editor/document/prefab_operations.h"
#include "model/edit/prefabs/copy_overrides.h"
#include "render/qt_types.h"

#include <QApplication>

namespace diorama {
namespace {

/// On screen, a copy that is smaller than this has no label, so that a zoomed-out level stays readable.
constexpr double smallestLabelledCopy = 14;

QString labelOfCopy(const PrefabCopy& copy) {
    const QString name = QFontMetrics(QApplication::font()).elidedText(toQt(copy.prefab), Qt::ElideRight, 140);
    return copy.isOriginal ? Tool::tr("%1 · original").arg(name) : name;
}

/// Returns the label's box in the level. It stands on the top-left corner, or hangs from it at the level's top.
std::optional<Box> labelBoxOf(const Level& level, const PrefabCopy& copy, double pixel) {
    const Box outline = boxOf(copy.cells(), level.tileSize);
    if (std::max(outline.size().x, outline.size().y) < smallestLabelledCopy * pixel)
        return std::nullopt;
    const QFontMetrics metrics(QApplication::font());
    const Vec2 size = toVec2({metrics.horizontalAdvance(labelOfCopy(copy)) + 10, metrics.height() + 2}) * pixel;
    return Box::at(outline.min - Vec2{pixel, outline.min.y < size.y ? 0 : size.y}, size);
}

void paintCopyLabel(Overlay& overlay, const Level& level, const PrefabCopy& copy, const QColor& color) {
    const std::optional<Box> box = labelBoxOf(level, copy, 1 / overlay.view().scale);
    if (!box)
        return;
    const QRectF rect = toQt(overlay.view().toSurface(*box));
    QPainter& painter = overlay.painter();
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawRoundedRect(rect, 3, 3);
    painter.setPen(Qt::white);
    painter.drawText(rect, Qt::AlignCenter | Qt::TextSingleLine, labelOfCopy(copy));
}

} // namespace

void paintPrefabCopies(Overlay& overlay, const Workspace& workspace) {
    const Level& level = *workspace.tabs().level();
    const std::optional<PrefabCopyPlace> current = currentCopyOf(workspace);
    const ToolId tool = workspace.activeTool().id();
    const QColor violet(0x8b5cf6);
    for (const PrefabCopy& copy : level.prefabCopies) {
        const Box outline = boxOf(copy.cells(), level.tileSize);
        if (!outline.grown(200 / overlay.view().scale).overlaps(overlay.view().visible()))
            continue;
        const bool isCurrent = current && current->copy == copy.id;
        const bool isSelected = isCurrent && workspace.selection().as<PrefabCopyPlace>();
        const QColor color = isSelected ? theme().accent : copy.isOriginal ? QColor(0xc026d3) : violet;
        overlay.shape(ConvexShape::box(outline), color, withAlpha(color, isSelected ? 30 : 0),
                      isSelected || copy.isOriginal ? 2 : 1);
        for (const PrefabOverride& change :
             isSelected ? overridesOf(workspace.project(), *current) : std::vector<PrefabOverride>())
            for (const Vec2i cell : change.cells)
                overlay.dot(boxOf(CellRange::between(cell, cell), level.tileSize).centre(), 3, theme().warning);
        if (copy.isOriginal || isCurrent || tool == ToolId::Select || tool == ToolId::Prefab)
            paintCopyLabel(overlay, level, copy, color);
    }
}

const PrefabCopy* copyLabelledAt(const Level& level, const Pointer& pointer) {
    const PrefabCopy* found = nullptr;
    for (const PrefabCopy& copy : level.prefabCopies)
        if (boxOf(copy.cells(), level.tileSize).grown(300 * pointer.pixel).contains(pointer.at) &&
            labelBoxOf(level, copy, pointer.pixel).value_or(Box()).contains(pointer.at))
            found = &copy;
    return found;
}

const PrefabCopy* copyAt(const Level& level, Vec2 point) {
    const PrefabCopy* found = nullptr;
    for (const PrefabCopy& copy : level.prefabCopies)
        if (copy.cells().contains(cellAt(point, level.tileSize)))
            found = &copy;
    return found;
}

} // namespace diorama
