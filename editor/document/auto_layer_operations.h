#pragma once

#include "editor/document/workspace.h"

#include <QCoreApplication>

namespace diorama {

/// The edits of value layers and auto-layers that menus and panels share. Each edit is one undo step. If an edit
/// is not possible, the user is told why.
class AutoLayerOperations {
    Q_DECLARE_TR_FUNCTIONS(AutoLayerOperations)

public:
    explicit AutoLayerOperations(Workspace& workspace) : workspace_(workspace) {}

    /// Adds a value layer to the current level. It gets a new set of values only if the project has none.
    void addValueLayer();
    /// Adds an auto-layer that draws the current value layer, or else the frontmost one. It also adds a value
    /// layer and a rule set if there are no suitable ones.
    void addAutoLayer();
    /// Turns the current auto-layer into plain layers.
    void bake();
    /// Runs the rules afresh in the current level, or in all levels.
    void redraw(bool inAllLevels);

    /// Adds a value to the set that the Palette shows.
    void addValue();

    /// Returns true unless an auto-layer that stays needs one of the layers as a source. In that case it tells the
    /// user.
    bool mayRemove(const LevelId& level, const std::vector<LayerId>& layers);

private:
    LayerId addValueLayerTo(Project& project) const;
    /// Returns the value layer that a new auto-layer should draw, or null if the level has none.
    const Layer* valueLayerToDraw() const;

    Workspace& workspace_;
};

} // namespace diorama
