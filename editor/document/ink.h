#pragma once

#include "model/project/place.h"
#include "model/project/project.h"

namespace diorama {

/// What the painting tools put down.
class Ink {
public:
    /// The stamp's first tile. Its tileset is the one that the palette shows; empty if the project has none.
    const TilePlace& tile() const { return tile_; }
    const Stamp& stamp() const { return stamp_; }
    /// The stamp's tiles from `tile()`'s tileset, each once, in reading order.
    std::vector<int> tiles() const;
    /// Empty if the project has none.
    const std::optional<TerrainPlace>& terrain() const { return terrain_; }
    /// Whether a terrain was chosen later than a stamp.
    bool isTerrain() const { return isTerrain_; }

    void choose(const TilePlace& tile);
    void choose(const Stamp& stamp);
    void choose(const TerrainPlace& terrain);
    void useTerrain(bool on);

    /// Keeps to what exists after an edit.
    void follow(const Project& before, const Project& after);
    /// Chooses something where nothing is, from `layer`'s tileset if it has one.
    void fillGaps(const Project& project, const Layer* layer);

    bool isRandom = false;
    /// The side of the terrain brush, the eraser and the random brush, in cells.
    int brushSize = 1;
    Collision collision = Collision::Solid;
    /// Among `terrainLayouts()`.
    std::size_t layout = 0;

private:
    TilePlace tile_;
    Stamp stamp_;
    std::optional<TerrainPlace> terrain_;
    bool isTerrain_ = false;
};

} // namespace diorama
