#include "editor/document/prefab_operations.h"
#include "editor/prefabs/prefab_dialog.h"
#include "editor/shell/menus/menus.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "model/edit/prefabs/copy_links.h"

namespace diorama {

void Menus::addPrefabCommands(QMenu& edit) {
    enableInTab(TabKind::Level, addCommand(edit, "prefab", tr("Save as Prefab…"), {tr("Ctrl+Shift+G")},
                                           [this] { askAndSavePrefab(workspace_, &window_); }));
    QMenu& menu = *edit.addMenu(tr("Prefab"));
    const auto add = [&](const QString& iconName, const QString& text, const std::function<void()>& act) {
        enableInTab(
            TabKind::Level,
            [this] {
                return !workspace_.project().prefabs.empty() || !workspace_.tabs().level()->prefabCopies.empty();
            },
            addCommand(menu, iconName, text, {}, act));
    };
    add("edit", tr("Edit Original"), [this] {
        const std::optional<PrefabCopyPlace> copy = currentCopyOf(workspace_);
        PrefabOperations(workspace_)
            .editOriginal(copy ? findCopy(workspace_.project(), *copy)->prefab : workspace_.palette().prefab(),
                          &window_);
    });
    add("resize", tr("Resize Original to Selection"),
        [this] { PrefabOperations(workspace_).resizeToSelection(); });
    menu.addSeparator();
    add("check", tr("Apply to Prefab"), [this] { PrefabOperations(workspace_).apply(); });
    add("revert", tr("Revert Overrides"), [this] { PrefabOperations(workspace_).revert(); });
    add("unlink", tr("Unlink"), [this] { PrefabOperations(workspace_).unlink(); });
    menu.addSeparator();
    add({}, tr("Select Next Copy"), [this] { PrefabOperations(workspace_).selectNext(); });
}

} // namespace diorama
