#pragma once

#include "model/edit/tiles/stamps.h"

namespace diorama {

/// Says where everything in a rectangle of cells goes when that rectangle is moved, flipped or rotated.
struct RoomMap {
    CellRange source;
    /// The top-left cell of the rectangle afterwards.
    Vec2i corner;
    std::optional<StampTransform> transform{};

    static RoomMap moving(const CellRange& cells, Vec2i offset) { return {cells, cells.min + offset}; }
    /// Flips or rotates the rectangle about its centre. A rotated rectangle is pushed back into `room` as far as
    /// it fits.
    static RoomMap inPlace(const CellRange& cells, StampTransform transform, const CellRange& room);

    CellRange target() const;
    /// Maps a point in level coordinates. It may lie outside the rectangle.
    Vec2 map(Vec2 point, Vec2i tileSize) const;
    CellRange map(const CellRange& cells) const;
    Vec2i map(Vec2i cell) const { return map(CellRange::between(cell, cell)).min; }
    /// Maps a set of cells, without those that end up outside `room`.
    CellSet map(const CellSet& cells, const CellRange& room) const;
};

/// Returns a flipped or rotated cell. Rules read only a value's number, so a value is never flipped: a slope
/// becomes the value that has the new slope, if its set has one.
Cell transformedCell(const Project& project, const std::vector<TilesetId>& tilesets, Cell cell,
                     StampTransform transform);

/// Changes each point in the properties. Such a point is a position in the level.
void changePoints(Properties& properties, const std::function<Vec2(Vec2)>& change);

/// Moves an object together with its point fields.
void shiftObject(Object& object, Vec2 offset);

/// Moves, flips or rotates an object with its points, angles, directions and point fields. `layerOffset` is the
/// offset of its layer. An object that has no angle stays upright.
void mapObject(const Project& project, Object& object, const RoomMap& map, Vec2i tileSize, Vec2 layerOffset = {});

/// Returns whether an action changes a cell that it names by column and row.
bool namesCell(const RuleAction& action);
/// Returns the cell, or one just outside the level if it has a negative column or row, which cannot be saved. Its
/// action is then reported as a problem instead of changing another cell.
Vec2i storableCell(const Level& level, Vec2i cell);

} // namespace diorama
