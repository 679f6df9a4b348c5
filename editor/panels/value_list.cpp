#include "editor/panels/value_list.h"

#include "editor/document/operations.h"
#include "editor/document/use_commands.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/swatch.h"
#include "model/edit/autotile/value_edits.h"
#include "model/edit/tiles/stamps.h"
#include "model/edit/tiles/tilesets.h"
#include "render/qt_types.h"

#include <QMenu>

namespace diorama {

ValueList::ValueList(Workspace& workspace)
    : RowList(tr("Values"), tr("No values yet. Add one with the button above.")), workspace_(workspace) {
    setContextMenuPolicy(Qt::CustomContextMenu);
    connect(this, &RowList::chosen, this, &ValueList::chooseValue);
    connect(this, &QWidget::customContextMenuRequested, this, &ValueList::showMenuAt);
    connect(this, &RowList::buttonClicked, this, [this](std::size_t row) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        addCollisionCommands(*menu, std::get<TilePlace>(*placeOfRow(row)));
        menu->popup(viewport()->mapToGlobal(visualItemRect(topLevelItem(static_cast<int>(row))).bottomRight()));
    });
}

void ValueList::showValues(const Tileset& values) {
    std::vector<Row> rows;
    for (const Tile& value : values.tiles) {
        const Choice<Collision> collision = choiceOf(value.collision);
        rows.push_back({toQt(valueName(values, value.id)),
                        {},
                        TilePlace{values.id, value.id},
                        0,
                        {},
                        {{"collision-" + toQt(collision.key), tr("Collision: %1").arg(translated(collision.label)),
                          value.collision == Collision::None}},
                        false,
                        swatchImage(toQt(value.color))});
    }
    showRows(rows, workspace_.palette().paintSettings().tile());
}

void ValueList::chooseValue(const Place& place) {
    const Stamp stamp = stampOf(std::get<TilePlace>(place).tileset, std::get<TilePlace>(place).tile);
    workspace_.selectTiles(stamp);
    workspace_.paintWith(stamp);
}

void ValueList::addCollisionCommands(QMenu& menu, const TilePlace& value) {
    for (const Choice<Collision>& choice : Choices<Collision>::all)
        addCommand(menu, "collision-" + toQt(choice.key), translated(choice.label), {}, [this, value, choice] {
            workspace_.document().apply(tr("Change collision"), [&](Project& project) {
                if (Tileset* values = project.tilesets.edit(value.tileset))
                    setCollision(*values, value.tile, choice.value);
            });
        });
}

void ValueList::showMenuAt(QPoint point) {
    const int row = indexOfTopLevelItem(itemAt(point));
    if (row < 0)
        return;
    const TilePlace value = std::get<TilePlace>(*placeOfRow(static_cast<std::size_t>(row)));
    chooseValue(value);
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    addCommand(*menu, "edit", tr("Rename"), {}, [this] { emit renameRequested(); });
    addCollisionCommands(*menu->addMenu(tr("Collision")), value);
    addUseCommands(*menu, workspace_, value);
    addCommand(*menu, "remove", tr("Delete"), {}, [this, value] { Operations(workspace_).remove(value); });
    menu->popup(viewport()->mapToGlobal(point));
}

} // namespace diorama
