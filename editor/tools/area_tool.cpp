#include "editor/tools/area_tool.h"

#include "editor/canvas/level_guides.h"
#include "editor/tools/layer_choice.h"
#include "editor/tools/place_tool.h"
#include "model/edit/objects.h"
#include "render/qt_types.h"

namespace diorama {

Vec2 polygonPointAt(const Pointer& pointer, const Level& level) {
    const Vec2 step = pointer.control() ? toVec2(level.tileSize) : Vec2{1, 1};
    return scaled(roundedTo({pointer.at.x / step.x, pointer.at.y / step.y}, 0), step);
}

void AreaTool::press(const Pointer& pointer) {
    if (!LayerChoice(workspace(), ObjectLayer()).allowsEdit(workspace()))
        return;
    const Vec2 point = polygonPointAt(pointer, *workspace().level());
    if (closesAt(pointer) || points_.size() == limits::polygonPoints)
        finish();
    else if (points_.empty() || points_.back() != point)
        points_.push_back(point);
}

void AreaTool::doubleClick(const Pointer& pointer) {
    if (points_.size() >= 3 && pointer.isNear(points_.back()))
        finish();
    else
        press(pointer);
}

void AreaTool::finish() {
    if (points_.size() < 3) {
        workspace().notify(tr("An area needs at least three points. Click to add more, or press Esc."));
        return;
    }
    const LayerChoice choice(workspace(), ObjectLayer());
    if (!choice.allowsEdit(workspace()))
        return;
    Object object = areaThrough(std::exchange(points_, {}));
    ObjectId placed;
    workspace().document().apply(tr("Draw area"), [&](Project& project) {
        constexpr int firstCount = 8;
        object.as<Area>()->spawn.type = agentTypeToUse(workspace(), project);
        object.as<Area>()->spawn.count = firstCount;
        const LayerId layer = choice.in(project).id;
        placed = addObject(*project.levels.edit(choice.level()), layer, object);
    });
    workspace().select(ObjectsPlace{choice.level(), {placed}});
    workspace().setTool(ToolId::Select);
}

bool AreaTool::cancel() {
    return !std::exchange(points_, {}).empty();
}

bool AreaTool::claims(const QKeyEvent& key) const {
    const int code = key.key();
    return !points_.empty() && (code == Qt::Key_Return || code == Qt::Key_Enter || code == Qt::Key_Backspace ||
                                code == Qt::Key_Delete || key.matches(QKeySequence::Undo));
}

void AreaTool::pressKey(const QKeyEvent& key) {
    if (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter)
        finish();
    else
        points_.pop_back();
}

void AreaTool::paintOverlay(Overlay& overlay) {
    std::vector<Vec2> outline = points_;
    const bool closes = pointer() && closesAt(*pointer());
    if (pointer() && !closes)
        outline.push_back(polygonPointAt(*pointer(), *workspace().level()));
    const std::optional<PolygonFault> fault = findFault(outline);
    if (fault && fault->kind == PolygonFault::Kind::CrossesItself)
        paintFault(overlay, outline, *fault);
    else
        overlay.polygon(outline, theme().accent, withAlpha(theme().accent, 45), 2);
    for (std::size_t index = 0; index < outline.size(); ++index)
        overlay.handle(outline[index], Overlay::Handle::Round, closes && index == 0);
}

QString AreaTool::hint() const {
    if (points_.empty())
        return tr("Click the first corner of a spawn area · Ctrl snaps to the grid");
    if (points_.size() < 3)
        return tr("Click the next corner · Backspace takes one back · Esc cancels");
    return tr("Click the next corner · Enter or a click on the first one finishes · Backspace takes one back");
}

} // namespace diorama
