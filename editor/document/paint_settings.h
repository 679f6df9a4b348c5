#pragma once

#include "model/project/place.h"
#include "model/project/project.h"

namespace diorama {

/// What the painting tools paint with: the stamp or terrain, the brush size and related options.
class PaintSettings {
public:
    /// Returns the first tile of the stamp. The palette shows this tile's tileset. The tileset id is empty if the
    /// project has no tilesets.
    const TilePlace& tile() const { return tile_; }
    /// Returns the same as `tile()`, unless that is a value. It then returns the tile that was last painted with,
    /// or the project's first.
    TilePlace artTile(const Project& project) const;
    const Stamp& stamp() const { return stamp_; }
    /// Returns the stamp's tiles that belong to the tileset of `tile()`, in reading order and without duplicates.
    std::vector<int> tiles() const;
    /// Returns the current terrain, or nothing if the project has no terrains.
    const std::optional<TerrainPlace>& terrain() const { return terrain_; }
    /// Returns true if the user chose a terrain more recently than a stamp.
    bool isTerrain() const { return isTerrain_; }
    /// Returns true if the stamp holds values, which only value layers take.
    bool paintsValues() const { return paintsValues_; }

    void choose(const TilePlace& tile);
    void choose(const Stamp& stamp);
    void choose(const TerrainPlace& terrain);
    void useTerrain(bool on);

    /// Updates the choices after an edit, so that they refer only to tilesets and terrains that still exist.
    void updateAfterEdit(const Project& before, const Project& after);
    /// Chooses a default tile and terrain if none is chosen. It prefers the tileset of `layer`, if the layer has
    /// one. If the layer takes other things than the previous one did, such as values in place of tiles, the stamp
    /// changes to what was last painted on such a layer.
    void chooseDefaults(const Project& project, const Layer* layer);
    /// Makes the next `chooseDefaults` fit the stamp to its layer, even if that is the same layer as before.
    void forgetLayer() { layerTileset_.reset(); }

    bool operator==(const PaintSettings&) const = default;

    bool isRandom = false;
    /// The width and height, in cells, of the terrain brush, the eraser and the random brush.
    int brushSize = 1;
    Collision collision = Collision::Solid;
    /// The standard terrain layout that the user chose, as an index into `terrainLayouts()`.
    std::size_t layout = 0;

private:
    void fitStampTo(const Project& project, const Layer* layer);

    TilePlace tile_;
    Stamp stamp_;
    std::optional<TerrainPlace> terrain_;
    bool isTerrain_ = false;
    bool paintsValues_ = false;
    Stamp lastTiles_;
    Stamp lastValues_;
    /// The tileset that the current tile layer asks for, which is empty if it takes any tiles.
    std::optional<TilesetId> layerTileset_;
};

} // namespace diorama
