#include "editor/document/use_commands.h"

#include "editor/document/workspace.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/row_list.h"

#include <QApplication>

namespace diorama {

std::optional<UseSubject> useSubjectAt(const Place& place) {
    return std::visit(
        []<class Kind>(const Kind& kind) -> std::optional<UseSubject> {
            if constexpr (std::is_constructible_v<UseSubject, Kind>)
                return UseSubject(kind);
            else
                return std::nullopt;
        },
        place);
}

std::optional<UseSubject> selectedUseSubject(const Workspace& workspace) {
    if (std::optional<UseSubject> subject = useSubjectAt(workspace.selection().place()))
        return subject;
    for (const Object& object : workspace.selection().storedObjects()) {
        if (!object.entity.empty())
            return object.entity;
        if (const Agent* agent = object.as<Agent>())
            return agent->type;
        if (object.picture && showsTiles(*object.picture))
            return TilePlace{object.picture->tileset, object.picture->tile};
    }
    const TilePlace& tile = workspace.palette().paintSettings().tile();
    return tile.tileset.empty() ? std::nullopt : std::optional<UseSubject>(tile);
}

void addUseCommands(QMenu& menu, Workspace& workspace, const UseSubject& subject) {
    addCommand(menu, "find", Workspace::tr("Find Uses"), {},
               [&workspace, subject] { emit workspace.usesRequested(subject); });
    const TilePlace* tile = std::get_if<TilePlace>(&subject);
    if (const Tileset* tileset = tile ? workspace.project().tilesets.find(tile->tileset) : nullptr)
        addCommand(menu, "replace",
                   tileset->holdsValues ? Workspace::tr("Replace Value…") : Workspace::tr("Replace Tile…"), {},
                   [&workspace, from = *tile] { emit workspace.replacementRequested(from); });
}

void showUseMenu(Workspace& workspace, const UseSubject& subject, QPoint at) {
    auto* menu = new QMenu(QApplication::activeWindow());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    addUseCommands(*menu, workspace, subject);
    menu->popup(at);
}

void offerUseMenuOnRows(RowList& list, Workspace& workspace) {
    list.setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(&list, &QWidget::customContextMenuRequested, &list, [&list, &workspace](QPoint at) {
        if (const std::optional<UseSubject> subject = useSubjectAt(list.placeAt(at).value_or(Place())))
            showUseMenu(workspace, *subject, list.viewport()->mapToGlobal(at));
    });
}

} // namespace diorama
