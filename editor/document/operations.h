#pragma once

#include "editor/document/workspace.h"

#include <QCoreApplication>

namespace diorama {

/// The edits that menus and panel buttons share. Each is one undo step, and selects what it made.
class Operations {
    Q_DECLARE_TR_FUNCTIONS(Operations)

public:
    explicit Operations(Workspace& workspace) : workspace_(workspace) {}

    void addLevel();
    void addLayer(const std::variant<TileLayer, ObjectLayer>& content);
    void addRig();
    void addClip();
    void addAgentType();
    void addColorTileset();
    void addColorTile();

    /// With `resizeLevel`, the current level takes the tileset's tile size.
    void addTileset(Tileset tileset, bool resizeLevel);

    void keyPose();
    void remove(const Place& place);
    void duplicateObjects();

    /// Moves a layer or a part one step to the front (+1) or the back (-1).
    void restack(const Place& place, int step);

private:
    /// `make` adds something to the project and returns its place.
    void create(const QString& label, const std::function<Place(Project&)>& make);

    Workspace& workspace_;
};

} // namespace diorama
