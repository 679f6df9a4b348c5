#include "editor/world/move_levels_tool.h"

#include "editor/document/operations.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/theme.h"
#include "editor/world/level_sides.h"
#include "model/edit/levels.h"
#include "model/edit/world_map.h"
#include "render/qt_types.h"

#include <QApplication>

namespace diorama {
namespace {

// These three lengths are in screen pixels.
constexpr double addHandleRadius = 9;
constexpr double addHandleDistance = 14;
constexpr double levelSnapReach = 10;

/// Moves one level in the world view. The other levels' current positions are stored too, so that the automatic
/// layout does not shift them.
void moveLevel(Project& project, std::size_t level, Vec2 offset) {
    if (offset == Vec2{})
        return;
    storeWorldPositions(project);
    std::optional<Vec2>& position = project.levels.editAt(level).worldAt;
    position = Box{}.grown(limits::coordinate).clamp(*position + offset);
}

void paintAddHandle(Overlay& overlay, Vec2 at, bool isHovered) {
    const double arm = 4 / overlay.view().scale;
    overlay.dot(at, addHandleRadius + (isHovered ? 2 : 0), theme().accent);
    if (!isHovered)
        overlay.dot(at, addHandleRadius - 1.5, theme().panel);
    for (const Vec2 half : {Vec2{arm, 0}, Vec2{0, arm}})
        overlay.line(at - half, at + half, isHovered ? Qt::white : theme().text, 1.5);
}

} // namespace

std::optional<std::size_t> MoveLevelsTool::levelUnder(const Pointer& pointer, double margin) const {
    const std::vector<Box> boxes = worldLayout(workspace().project());
    for (const double grow : {0.0, margin})
        for (std::size_t index = boxes.size(); index-- > 0;)
            if (boxes[index].grown(grow).contains(pointer.at))
                return index;
    return std::nullopt;
}

std::vector<MoveLevelsTool::AddHandle> MoveLevelsTool::handles(double pixel) const {
    const Project& project = workspace().project();
    const std::vector<Box> boxes = worldLayout(project);
    std::vector<AddHandle> found;
    for (const std::optional<std::size_t> index :
         {project.levels.indexOf(selected_),
          pointer() ? levelUnder(*pointer(), 2 * addHandleDistance * pixel) : std::nullopt})
        for (const Vec2i side : levelSides) {
            const std::optional<Box> place = index ? freePlaceBeside(project, *index, side) : std::nullopt;
            if (!place)
                continue;
            const Box sharedEdge{boxes[*index].clamp(place->min), boxes[*index].clamp(place->max)};
            const Vec2 at = sharedEdge.centre() + toVec2(side) * addHandleDistance * pixel;
            const auto isTooClose = [&](const AddHandle& other) {
                return distance(other.at, at) < 2 * addHandleRadius * pixel;
            };
            // When the levels are tiny on the screen, a handle would cover other levels.
            if (place->grown(-addHandleRadius * pixel).contains(at) && std::ranges::none_of(found, isTooClose))
                found.push_back({project.levels[*index].id, side, *place, at});
        }
    return found;
}

std::optional<MoveLevelsTool::AddHandle> MoveLevelsTool::handleUnder(const Pointer& pointer) const {
    if (!isDragging())
        for (const AddHandle& handle : handles(pointer.pixel))
            if (distance(handle.at, pointer.at) <= (addHandleRadius + 2) * pointer.pixel)
                return handle;
    return std::nullopt;
}

void MoveLevelsTool::press(const Pointer& pointer) {
    const std::optional<AddHandle> handle = handleUnder(pointer);
    hasJustAdded_ = handle.has_value();
    if (handle) {
        selected_ = handle->level;
        addOnSide(handle->side);
        return;
    }
    const std::optional<std::size_t> index = levelUnder(pointer);
    selected_ = index ? workspace().project().levels[*index].id : LevelId();
    guides_.clear();
    if (!index)
        return;
    startDragFrom(pointer, tr("Move level"),
                  [this, pointer, index, boxes = worldLayout(workspace().project()),
                   tile = toVec2(workspace().project().levels[*index].tileSize)](const Pointer& now) {
                      const LevelSnap snap = snapLevel(boxes, *index, now.at - pointer.at,
                                                       now.control() ? 0 : levelSnapReach * now.pixel,
                                                       snaps(now) ? tile : Vec2{1, 1});
                      guides_ = snap.guides;
                      gesture().update([&](Project& project) { moveLevel(project, *index, snap.offset); });
                  });
}

void MoveLevelsTool::doubleClick(const Pointer& pointer) {
    if (const std::optional<std::size_t> index = levelUnder(pointer); index && !hasJustAdded_)
        workspace().select(workspace().project().levels[*index].id);
}

void MoveLevelsTool::rightClick(const Pointer& pointer) {
    const std::optional<std::size_t> index = levelUnder(pointer);
    if (!index)
        return;
    selected_ = workspace().project().levels[*index].id;
    auto* menu = new QMenu(QApplication::activeWindow());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    // The entries would refer to a level that may be gone.
    QObject::connect(&workspace().document(), &Document::projectChanged, menu, &QMenu::close);
    addCommand(*menu, "level", tr("Open"), {}, [this] { workspace().select(selected_); });
    menu->addSeparator();
    for (const Vec2i side : levelSides)
        addCommand(*menu, {}, tr("Add Level %1").arg(labelOfSide(side)), {}, [this, side] {
            addOnSide(side);
        })->setEnabled(freePlaceBeside(workspace().project(), *index, side).has_value());
    menu->addSeparator();
    QAction* edges = addCommand(*menu, {}, tr("Room Edges"), {}, [this, index] {
        workspace().document().apply(tr("Change room edges"), [&](Project& project) {
            storeWorldPositions(project);
            project.levels.editAt(*index).hasRoomEdges = !project.levels[*index].hasRoomEdges;
        });
    });
    edges->setCheckable(true);
    edges->setChecked(workspace().project().levels[*index].hasRoomEdges);
    addCommand(*menu, "remove", tr("Delete"), {}, [this] { Operations(workspace()).remove(selected_); });
    menu->popup(QCursor::pos());
}

void MoveLevelsTool::selectOnSide(Vec2i side) {
    const SharedList<Level>& levels = workspace().project().levels;
    const std::vector<Box> boxes = worldLayout(workspace().project());
    const std::optional<std::size_t> from = levels.indexOf(selected_);
    if (const std::optional<std::size_t> to = from ? boxOnSide(boxes[*from], side, boxes) : 0;
        to && *to < levels.size())
        selected_ = levels[*to].id;
    else
        workspace().notices().show(tr("No level lies on that side."));
}

void MoveLevelsTool::addOnSide(Vec2i side) {
    if (!workspace().project().levels.find(selected_))
        workspace().notices().show(tr("First select a level. Click it, or press Alt and an arrow key."));
    else if (const std::optional<LevelId> added = addLevelOnSide(workspace(), selected_, side))
        selected_ = *added;
}

std::optional<Box> MoveLevelsTool::selectedBox() const {
    const std::optional<std::size_t> index = workspace().project().levels.indexOf(selected_);
    return index ? std::optional(worldLayout(workspace().project())[*index]) : std::nullopt;
}

bool MoveLevelsTool::handlesKey(const QKeyEvent& key) const {
    return workspace().project().levels.find(selected_) &&
           (key.key() == Qt::Key_Return || arrowDirection(key) != Vec2{});
}

void MoveLevelsTool::pressKey(const QKeyEvent& key) {
    const std::size_t index = *workspace().project().levels.indexOf(selected_);
    if (key.key() == Qt::Key_Return) {
        workspace().select(selected_);
        return;
    }
    // A step of one tile stops at an edge on the way, so that levels that are off the grid can be joined too.
    const Vec2 tile = toVec2(workspace().project().levels[index].tileSize);
    const Vec2 direction = arrowDirection(key);
    const double step = length(scaled(direction, tile));
    const LevelSnap snap =
        snapLevel(worldLayout(workspace().project()), index, direction * (step + 1) / 2, (step - 1) / 2, tile);
    workspace().document().apply(tr("Move level"), [&](Project& project) {
        moveLevel(project, index, direction * dot(snap.offset, direction));
    });
}

void MoveLevelsTool::paintOverlay(Overlay& overlay) {
    const std::vector<Box> boxes = worldLayout(workspace().project());
    if (const std::optional<std::size_t> index = pointer() ? levelUnder(*pointer()) : std::nullopt)
        overlay.shape(ConvexShape::box(boxes[*index]), withAlpha(theme().accent, 150), Qt::transparent, 2);
    if (const std::optional<Box> box = selectedBox())
        overlay.shape(ConvexShape::box(*box), theme().accent, Qt::transparent, 3);
    if (isDragging()) {
        for (const Box& guide : guides_) {
            const Vec2 overshoot = withLength(guide.size(), 24 / overlay.view().scale);
            overlay.line(guide.min - overshoot, guide.max + overshoot, QColor(0xff5fd2), 1.5);
        }
        return;
    }
    const std::optional<AddHandle> hovered = pointer() ? handleUnder(*pointer()) : std::nullopt;
    if (hovered)
        overlay.shape(ConvexShape::box(hovered->place), theme().accent, withAlpha(theme().accent, 40));
    for (const AddHandle& handle : handles(1 / overlay.view().scale))
        paintAddHandle(overlay, handle.at, hovered && hovered->at == handle.at);
}

QString MoveLevelsTool::hint() const {
    if (isDragging())
        return tr("The level snaps to the edges and corners of others · Ctrl moves it freely · Esc cancels");
    if (const std::optional<AddHandle> handle = pointer() ? handleUnder(*pointer()) : std::nullopt)
        return tr("Click to add a level beside “%1”").arg(toQt(handle->level));
    return tr(
        "Drag a level to arrange the world · + adds a level · double-click or Enter opens one · yellow arrows "
        "are doors · green lines are room edges");
}

Qt::CursorShape MoveLevelsTool::cursor() const {
    if (pointer() && handleUnder(*pointer()))
        return Qt::PointingHandCursor;
    return pointer() && levelUnder(*pointer()) ? Qt::SizeAllCursor : Qt::ArrowCursor;
}

} // namespace diorama
