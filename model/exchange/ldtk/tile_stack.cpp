#include "model/exchange/ldtk/tile_stack.h"

#include "model/project/schema/walk.h"

namespace diorama {

void TileStack::add(const Picture& picture, const CellRange& pixels, double opacity, const Element& where) {
    const Box box = boxOf(pixels, {1, 1});
    const CellRange covered = cellsUnder(box, cellSize_);
    const Vec2i bottomLeft{covered.min.x, covered.max.y - 1};
    const bool isOnGrid = boxOf(covered, cellSize_) == box && CellRange{{}, size_}.contains(bottomLeft);
    const CellRange inLevel = covered.clippedTo({{}, size_});

    if (std::max(covered.size().x, covered.size().y) > maxCellsPerSide)
        where.fail("a tile is wider than the limit of " + std::to_string(maxCellsPerSide) + " cells");

    std::size_t index = 0;
    // Overlapping objects can share a layer and keep their order. A tile on the grid needs a layer above whatever
    // it covers.
    inLevel.forEach([&](Vec2i cell) {
        if (const auto front = topLayers_.find({cell.x, cell.y}); front != topLayers_.end())
            index = std::max(index, front->second + (isOnGrid ? 1 : 0));
    });
    while (index < layers_.size() && (holdsTiles(layers_[index]) != isOnGrid || layers_[index].opacity != opacity))
        ++index;
    if (index == layers_.size()) {
        layers_.emplace_back().content = isOnGrid ? LayerContent(TileLayer()) : LayerContent(ObjectLayer());
        layers_.back().opacity = opacity;
    }
    inLevel.forEach([&](Vec2i cell) { topLayers_[{cell.x, cell.y}] = index; });

    if (TileLayer* tiles = layers_[index].as<TileLayer>()) {
        tiles->cells.set(bottomLeft, Cell(tilesetIndexInLayer(*tiles, picture.tileset, where), picture.tile,
                                          {picture.flipX, picture.flipY}));
        return;
    }
    Object object{ObjectId(names_.take("tile")), {}, TileShape{box.size()}, box.min};
    object.picture = picture;
    layers_[index].as<ObjectLayer>()->objects.append(object);
}

} // namespace diorama
