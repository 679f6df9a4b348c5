#pragma once

#include "model/edit/rooms/region.h"

#include <map>

namespace diorama {

/// Tiles and objects of several layers, apart from any level. The clipboard, stamps and prefabs hold pieces.
///
/// Cells, positions and point fields are measured from the piece's top-left corner. Two things are stored in a
/// special way, which `placePiece` undoes:
/// - A door that leads to another object of the piece names no level.
/// - A `set_tile` action whose cell is not in the piece has the piece's longer side added to its column.
struct Piece {
    Vec2i size{1, 1};
    Vec2i tileSize{32, 32};
    /// Tile layers and object layers, from back to front. An auto-layer has its settings and the tiles that were
    /// painted by hand, but no drawn tiles.
    SharedList<Layer> layers{};

    bool operator==(const Piece&) const = default;
};

/// Returns whether the piece has neither a tile nor an object.
bool isBlank(const Piece& piece);

/// Copies a region of a level. The piece has the size of the region's bounds, and one layer for each of the
/// region's, even if that layer has nothing there.
Piece capturePiece(const Project& project, const Level& level, const Region& region);
/// Takes these objects of the region's layers, wherever they lie, instead of those in its cells.
Piece capturePiece(const Project& project, const Level& level, const Region& region,
                   const std::vector<ObjectId>& ids);

/// Flips or rotates a piece with everything in it.
Piece transformedPiece(const Project& project, const Piece& piece, StampTransform transform);

/// Flips or rotates a stamp of any kind. Its values stay readable for rules, as `transformedCell` describes.
Stamp transformedStamp(const Project& project, const Stamp& stamp, StampTransform transform);

/// Returns the piece without the tiles and objects outside `cells`, which are measured from its corner.
Piece croppedPiece(const Project& project, const Piece& piece, const CellSet& cells);
/// Returns a piece that fills `cells` of a level with the piece's tiles as a pattern, and has no objects. One copy
/// has its corner at `origin`. The result belongs at the corner of the bounds of `cells`.
Piece repeatedPiece(const Piece& piece, Vec2i origin, const CellSet& cells);

/// Returns a level that holds only the piece, for drawing it. Its auto-layers are not drawn yet.
Level levelOf(const Piece& piece);

/// What became of a piece's layers and objects in a level.
struct PlacedPiece {
    /// The level's layer for each layer of the piece. An empty layer that has no match is not listed.
    std::map<LayerId, LayerId> layers{};
    std::map<ObjectId, ObjectId> objects{};
    /// The level's layers that should have taken something, but are locked or can hold no more tilesets.
    std::vector<LayerId> refused{};
};

/// Finds the level's layer for each layer of the piece: the one with the same id if it is of the same kind, and
/// otherwise another of that kind. Value layers are of one kind only if they use the same values.
std::map<LayerId, LayerId> matchLayers(const Project& project, const Level& level, const Piece& piece);

/// Adds an empty layer to the level, and to `matches`, for each layer of the piece that needs one and has no
/// match.
void addMissingLayers(const Project& project, Level& level, const Piece& piece, Vec2i corner,
                      std::map<LayerId, LayerId>& matches);

/// Puts a copy of the piece into the level, with its top-left corner in the cell `corner`. Layers that the level
/// lacks are added. Empty cells leave the level unchanged, and tiles outside the level are lost. The objects get
/// free ids, keep their wiring among themselves, and are scaled to the level's tile size.
PlacedPiece placePiece(const Project& project, Level& level, const Piece& piece, Vec2i corner);

/// Converts between a piece and a stamp of several layers.
Stamp stampOf(const Piece& piece);
Piece pieceOf(const Stamp& stamp);

} // namespace diorama
