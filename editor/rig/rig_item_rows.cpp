#include "editor/rig/rig_item_rows.h"

#include "editor/document/rig_operations.h"

namespace diorama {

namespace {

struct RigItemRows {
    Q_DECLARE_TR_FUNCTIONS(RigItemRows)
};

} // namespace

std::vector<RowList::RowButton> hideAndLockButtons(bool isVisible, bool isLocked) {
    return {{isVisible ? "visible" : "hidden", isVisible ? RigItemRows::tr("Hide") : RigItemRows::tr("Show"),
             isVisible},
            {isLocked ? "locked" : "unlocked", isLocked ? RigItemRows::tr("Unlock") : RigItemRows::tr("Lock"),
             !isLocked}};
}

void connectRigItemRows(RowList& list, Workspace& workspace) {
    list.allowSeveral([](const Place& place) { return rigItemAt(place).has_value(); });
    QObject::connect(&list, &RowList::chosen, &workspace, &Workspace::select);
    QObject::connect(&list, &RowList::toggled, &workspace,
                     [&workspace](const Place& place) { workspace.toggleInRig(rigItemAt(place).value()); });
    QObject::connect(&list, &RowList::severalChosen, &workspace, [&workspace](const std::vector<Place>& places) {
        std::vector<RigItem> items;
        for (const Place& place : places)
            items.push_back(rigItemAt(place).value());
        workspace.selectInRig(items);
    });
    QObject::connect(&list, &RowList::buttonClicked, &workspace, [&](std::size_t row, std::size_t button) {
        const RigItem item = rigItemAt(list.placeOfRow(row).value()).value();
        if (button == 0)
            RigOperations(workspace).toggleHidden(item);
        else
            RigOperations(workspace).toggleLocked(item);
    });
}

void showRigItemRows(RowList& list, const std::vector<RowList::Row>& rows, const Workspace& workspace) {
    const Selection& selection = workspace.selection();
    const std::vector<RigItem> selected = selection.rigItems();
    std::vector<bool> marked;
    for (const RowList::Row& row : rows) {
        const std::optional<RigItem> item = row.place ? rigItemAt(*row.place) : std::nullopt;
        marked.push_back(item ? std::ranges::count(selected, *item) > 0 : row.place == selection.place());
    }
    list.showRows(rows, selection.place());
    list.highlightRows(marked);
}

} // namespace diorama
