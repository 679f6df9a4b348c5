#pragma once

#include "editor/document/workspace.h"
#include "model/edit/objects/presets.h"

#include <QCoreApplication>

namespace diorama {

/// The project-wide edits that menus and panel buttons share. Each edit is one undo step, and selects what it
/// creates.
class Operations {
    Q_DECLARE_TR_FUNCTIONS(Operations)

public:
    explicit Operations(Workspace& workspace) : workspace_(workspace) {}

    void addLevel();

    void addRig(const std::string& name = "rig");

    void addAgentType(Preset preset);
    void addColorTileset();
    void addColorTile();

    /// Adds a tileset. If `resizeLevel` is true, the current level changes to the tileset's tile size.
    void addTileset(Tileset tileset, bool resizeLevel);

    /// Adds each image to the tileset as a tile. If the id `tileset` is empty, a new image collection is created.
    void addImageTiles(const TilesetId& tileset, const std::vector<ImagePath>& images);
    /// Adds a terrain set to the tileset in the current tab.
    void addTerrainSet(TerrainKind kind);
    void addTerrain(const TerrainSetId& set);
    void addEntityType();
    /// Replaces a missing image with the file `found`. Other missing images are repaired too if they exist at the
    /// same relative path from the new folder.
    void locateImage(const ImagePath& missing, const ImagePath& found);

    /// Deletes a place. If it is one of several selected bones and parts, all of them are deleted.
    void remove(const Place& place);

private:
    /// Runs `make` as one undo step named `label`. `make` adds something to the project, and returns its address
    /// (a `Place`). The new thing is then selected.
    void create(const QString& label, const std::function<Place(Project&)>& make);

    Workspace& workspace_;
};

} // namespace diorama
