#include "editor/shell/menus/world_commands.h"

#include "editor/shell/viewport.h"
#include "editor/widgets/controls.h"
#include "editor/world/level_sides.h"
#include "editor/world/move_levels_tool.h"
#include "model/edit/world_map.h"

namespace diorama {
namespace {

/// Brings the world view's selected level into view, and lets Enter and the arrow keys act on it.
void focusSelectedLevel(Canvas& canvas) {
    const auto* world = dynamic_cast<const MoveLevelsTool*>(canvas.tool());
    if (const std::optional<Box> box = world ? world->selectedBox() : std::nullopt;
        box && !canvas.view().visible().contains(box->centre()))
        canvas.centreOn(box->centre());
    canvas.setFocus();
    canvas.update();
}

} // namespace

QList<QAction*> addWorldCommands(QMenu& menu, Workspace& workspace, Viewport& viewport, ToolBox& tools) {
    constexpr std::array arrowKeys{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down};
    QMenu& go = *menu.addMenu(Viewport::tr("Go to Neighbour"));
    QMenu& add = *menu.addMenu(Viewport::tr("Add Level Beside"));
    for (std::size_t index = 0; index < levelSides.size(); ++index) {
        const Vec2i side = levelSides.at(index);
        addCommand(go, {}, labelOfSide(side), {Qt::ALT | arrowKeys.at(index)}, [&, side] {
            if (auto* world = dynamic_cast<MoveLevelsTool*>(tools.current()))
                world->selectOnSide(side);
            else
                viewport.neighbours().goToSide(side);
            focusSelectedLevel(viewport.canvas());
        });
        addCommand(add, {}, labelOfSide(side), {}, [&, side] {
            if (auto* world = dynamic_cast<MoveLevelsTool*>(tools.current()))
                world->addOnSide(side);
            else if (const std::optional<LevelId> added =
                         addLevelOnSide(workspace, LevelId(workspace.tabs().level()->id), side))
                viewport.neighbours().goTo(*added);
            focusSelectedLevel(viewport.canvas());
        });
    }
    return go.actions() + add.actions();
}

} // namespace diorama
