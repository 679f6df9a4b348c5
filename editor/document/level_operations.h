#pragma once

#include "editor/document/workspace.h"
#include "model/edit/layers.h"
#include "model/edit/objects/arrange.h"
#include "model/edit/tiles/stamps.h"

#include <QCoreApplication>

namespace diorama {

/// The edits of the current level that menus and panels share. Each edit is one undo step. If an edit is not
/// possible, the user is told why.
class LevelOperations {
    Q_DECLARE_TR_FUNCTIONS(LevelOperations)

public:
    explicit LevelOperations(Workspace& workspace) : workspace_(workspace) {}

    void addLayer(const LayerContent& content);
    void duplicateLayer();
    void groupLayer();
    void mergeDown();
    void shiftLayer(int step);
    void moveLayer(const LayerId& layer, const LayerId& target, Drop drop);
    void toggleLayer(const LayerId& layer, bool Layer::*state);
    /// Selects the next layer towards the front (+1) or the back (-1).
    void stepThroughLayers(int step);

    void duplicateLevel();
    void resize(const CellRange& range);
    void cropToContent();
    void cropToSelection();

    void selectAll();
    void invertSelection();
    /// Deletes the selected objects. If no object is selected, it clears the selected cells of the selected
    /// layers.
    void removeSelection(const QString& label);

    /// Returns true if the selected objects can be edited. If none is selected, or one is on a locked layer, it
    /// tells the user and returns false.
    bool mayEditObjects();
    /// Returns an edit that applies `change` to each selected object. If a player uses shared settings, the edit
    /// changes those settings too.
    Edit editOfObjects(const std::function<void(Object&)>& change) const;
    void duplicateObjects();
    void align(Alignment alignment);
    void snapObjects();
    void restack(Stacking stacking);
    void moveToCurrentLayer();
    /// Adds the way back for the selected door, and shows it in its level.
    void addDoorBack();

    /// Flips or rotates the selected objects or cells if a tool that selects them is active, and the stamp
    /// otherwise.
    void turn(StampTransform turn);
    void storeStamp(int slot);
    void recallStamp(int slot);

private:
    void editLevel(const QString& label, const std::function<void(Level&)>& edit);
    /// Edits the current layer. `edit` returns the layer to select afterwards.
    void editLayer(const QString& label, const std::function<LayerId(Level&, const LayerId&)>& edit);
    /// Returns the selected layers from back to front, without those that are in a selected group. If `clicked` is
    /// a layer that is not selected, it returns only that layer.
    std::vector<LayerId> outermostSelected(const LayerId& clicked = {}) const;

    Workspace& workspace_;
};

} // namespace diorama
