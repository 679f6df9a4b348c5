#include "editor/shell/menus/canvas_menu.h"

#include "editor/document/clipboard.h"
#include "editor/document/prefab_operations.h"
#include "editor/panels/lines_dialog.h"
#include "editor/shell/menus/menu_commands.h"
#include "editor/widgets/controls.h"
#include "render/qt_types.h"

#include <QMenu>

namespace diorama {
namespace {

struct CanvasMenu {
    Q_DECLARE_TR_FUNCTIONS(CanvasMenu)
};

} // namespace

QList<QAction*> addLineCommands(QMenu& menu, Workspace& workspace, Canvas& canvas, std::optional<Vec2> point) {
    const auto add = [&](const QString& text, LineChange change, Axis axis) {
        return addCommand(menu, {}, text, {}, [&workspace, &canvas, point, change, axis] {
            const CellSet& selected = workspace.selection().cells();
            const Vec2i cell =
                cellAt(point.value_or(canvas.view().visible().centre()), workspace.tabs().level()->tileSize);
            const bool usesSelection = point ? selected.contains(cell) : !selected.empty();
            askAndEditLines(workspace, canvas, change, axis,
                            usesSelection ? selected.bounds() : CellRange::between(cell, cell));
        });
    };
    return {add(CanvasMenu::tr("Insert Columns…"), LineChange::Insert, Axis::X),
            add(CanvasMenu::tr("Insert Rows…"), LineChange::Insert, Axis::Y),
            add(CanvasMenu::tr("Delete Columns…"), LineChange::Delete, Axis::X),
            add(CanvasMenu::tr("Delete Rows…"), LineChange::Delete, Axis::Y)};
}

void showCanvasMenu(const QMenuBar& menus, Workspace& workspace, Canvas& canvas, Vec2 point) {
    auto* menu = new QMenu(&canvas);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    // The entries are the menu bar's own, so they show the user's shortcuts.
    const std::vector<MenuCommand> commands = menuCommandsOf(menus);
    const auto borrow = [&](const QStringList& names) {
        for (const QString& name : names)
            if (const auto found = std::ranges::find(commands, name, &MenuCommand::name); found != commands.end())
                menu->addAction(found->action);
    };
    const bool hasSelection = workspace.selection().as<ObjectsPlace>() ||
                              workspace.selection().as<PrefabCopyPlace>() ||
                              !workspace.selection().cells().empty();
    if (hasSelection)
        borrow({"Edit › Cut", "Edit › Copy"});
    addCommand(*menu, "paste", CanvasMenu::tr("Paste"), {},
               [&workspace, point] { Clipboard(workspace).paste(point); });
    if (hasSelection) {
        borrow({"Edit › Delete"});
        menu->addSeparator();
        borrow({"Tiles › Flip Horizontally", "Tiles › Flip Vertically", "Tiles › Rotate Right",
                "Tiles › Rotate Left"});
        menu->addSeparator();
        if (currentCopyOf(workspace))
            borrow({"Edit › Prefab › Edit Original", "Edit › Prefab › Apply to Prefab",
                    "Edit › Prefab › Revert Overrides", "Edit › Prefab › Unlink"});
        else
            borrow({"Edit › Save as Prefab…"});
    }
    menu->addSeparator();
    borrow({"Tiles › Rooms Erase What They Cover", "Layer › Select All Layers"});
    if (hasSelection)
        borrow({"Edit › Select None"});
    menu->addSeparator();
    addLineCommands(*menu, workspace, canvas, point);
    menu->popup(canvas.mapToGlobal(toQt(canvas.view().toSurface(point)).toPoint()));
}

} // namespace diorama
