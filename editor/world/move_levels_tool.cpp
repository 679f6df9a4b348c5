#include "editor/world/move_levels_tool.h"

#include "editor/widgets/theme.h"
#include "model/edit/levels.h"
#include "render/qt_types.h"

namespace diorama {
namespace {

/// Moves one level in the world view. The other levels' current positions are stored too, so that the automatic
/// layout does not shift them.
void moveLevel(Project& project, std::size_t level, Vec2 offset) {
    const std::vector<Box> boxes = worldLayout(project);
    for (std::size_t index = 0; index < boxes.size() && offset != Vec2{}; ++index)
        project.levels.editAt(index).worldAt =
            Box{}.grown(limits::coordinate).clamp(boxes[index].min + (index == level ? offset : Vec2{}));
}

} // namespace

std::optional<std::size_t> MoveLevelsTool::levelUnder(const Pointer& pointer) const {
    const std::vector<Box> boxes = worldLayout(workspace().project());
    for (std::size_t index = boxes.size(); index-- > 0;)
        if (boxes[index].contains(pointer.at))
            return index;
    return std::nullopt;
}

void MoveLevelsTool::press(const Pointer& pointer) {
    const std::optional<std::size_t> index = levelUnder(pointer);
    selected_ = index ? workspace().project().levels[*index].id : LevelId();
    if (!index)
        return;
    startDragFrom(
        pointer, tr("Move level"),
        [this, pointer, index, tile = toVec2(workspace().project().levels[*index].tileSize)](const Pointer& now) {
            gesture().update([&](Project& project) {
                moveLevel(project, *index, snappedTo(now.at - pointer.at, snaps(now) ? tile : Vec2{1, 1}));
            });
        });
}

void MoveLevelsTool::doubleClick(const Pointer& pointer) {
    if (const std::optional<std::size_t> index = levelUnder(pointer))
        workspace().select(workspace().project().levels[*index].id);
}

bool MoveLevelsTool::handlesKey(const QKeyEvent& key) const {
    return workspace().project().levels.find(selected_) &&
           (key.key() == Qt::Key_Return || arrowDirection(key) != Vec2{});
}

void MoveLevelsTool::pressKey(const QKeyEvent& key) {
    const std::size_t index = *workspace().project().levels.indexOf(selected_);
    if (key.key() == Qt::Key_Return)
        workspace().select(selected_);
    else
        workspace().document().apply(tr("Move level"), [&](Project& project) {
            moveLevel(project, index, scaled(arrowDirection(key), toVec2(project.levels[index].tileSize)));
        });
}

void MoveLevelsTool::paintOverlay(Overlay& overlay) {
    const std::vector<Box> boxes = worldLayout(workspace().project());
    if (const std::optional<std::size_t> index = pointer() ? levelUnder(*pointer()) : std::nullopt)
        overlay.shape(ConvexShape::box(boxes[*index]), withAlpha(theme().accent, 150), Qt::transparent, 2);
    if (const std::optional<std::size_t> index = workspace().project().levels.indexOf(selected_))
        overlay.shape(ConvexShape::box(boxes[*index]), theme().accent, Qt::transparent, 3);
}

QString MoveLevelsTool::hint() const {
    return tr("Drag a level to arrange the world · double-click or Enter opens it · yellow arrows are doors · "
              "green lines are room edges");
}

Qt::CursorShape MoveLevelsTool::cursor() const {
    return pointer() && levelUnder(*pointer()) ? Qt::SizeAllCursor : Qt::ArrowCursor;
}

} // namespace diorama
