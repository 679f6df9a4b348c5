#pragma once

#include "editor/document/workspace.h"
#include "model/edit/prefabs/copy_overrides.h"
#include "model/edit/tiles/stamps.h"

#include <QCoreApplication>

class QWidget;

namespace diorama {

/// Returns the selected prefab copy, or the one that all selected objects belong to.
std::optional<PrefabCopyPlace> currentCopyOf(const Workspace& workspace);
/// Returns the original in which all selected objects lie, if none of them belongs to a copy yet.
std::optional<PrefabCopyPlace> originalAroundSelection(const Workspace& workspace);
/// Returns a text such as "3 copies". The original does not count.
QString copyCountText(const Project& project, const PrefabId& prefab);

/// The commands for prefabs, and for the `currentCopyOf` the workspace. Each edit is one undo step. If an edit is
/// not possible, the user is told why.
class PrefabOperations {
    Q_DECLARE_TR_FUNCTIONS(PrefabOperations)

public:
    explicit PrefabOperations(Workspace& workspace) : workspace_(workspace) {}

    /// Places a copy in the current level, as near to `copy.cell` as it fits, and selects it. If `changes` holds
    /// two prefabs, the copy gets their difference as its overrides.
    void place(PrefabCopy copy, const SharedList<Prefab>& changes = {});
    void rename(const PrefabId& prefab, const QString& name);
    void removePrefab(const PrefabId& prefab);
    /// Shows the prefab's original. If there is none, it offers to place one.
    void editOriginal(const PrefabId& prefab, QWidget* window);
    /// Gives the original that the selected cells overlap the outline of those cells.
    void resizeToSelection();
    /// Adds the selected objects to the prefab in whose original they lie.
    void addSelectedObjects();

    /// Selects the next copy in the current level, so that the keyboard can reach each of them.
    void selectNext();
    /// Returns the current copy, unless there is none or it lies on a locked layer.
    std::optional<PrefabCopyPlace> editableCopy();
    void nudge(Vec2i offset);
    void transform(StampTransform transform);
    void duplicate();
    void remove(const QString& label);
    void apply();
    void revert();
    void revert(const PrefabOverride& change);
    void unlink();

    void copyToClipboard();
    /// Pastes with the copy's centre at `point`, or else where it was. Returns false if the clipboard holds no
    /// copy.
    bool paste(std::optional<Vec2> point);

    /// Tells the user what an edit of an original did to its prefab.
    void reportChanges(const Project& before, const Project& after);

private:
    std::optional<PrefabCopyPlace> current();
    bool mayEdit(const Level& level, const PrefabCopy& copy);
    bool fitsLevel(Vec2i size);

    Workspace& workspace_;
};

} // namespace diorama
