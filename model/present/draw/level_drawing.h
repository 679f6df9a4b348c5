#pragma once

#include "model/present/draw/draw_list.h"
#include "model/sim/world.h"

// Turns a level or a world into a draw list. The editor, exported pictures and exported games all start here.
namespace diorama {

class SpriteCache;

struct DrawOptions {
    /// Draws only the tiles, of tile layers and tile objects, with no background.
    bool tilesOnly = false;
    /// Whether parallax layers follow the view, as they do in play.
    bool parallax = false;
    /// Leaves out the shapes that only mark places.
    bool hidesMarkers = false;
    bool hidesAreas = false;
    bool hidesPlayers = false;
    /// Leaves out a world's agents and glows, for a picture that is kept for many ticks.
    bool hidesTransient = false;
    /// Whether the level's background colour fills the whole view, and not only the level.
    bool backgroundFillsView = false;
    /// The time that chooses the frames of a level's animated tiles. A world uses its own time.
    double ticks = 0;
    /// The layers that are being edited. Parallax leaves them in place.
    std::vector<LayerId> current{};
    /// Fades all layers but the current ones.
    bool dimsOthers = false;
    /// Whether frame follows frame, as in a window.
    bool isOnScreen = false;
};

/// Returns the options that show a world as the player of a game sees it.
DrawOptions gameDrawOptions();

// With `sprites`, a layer that has very many objects is drawn as copies of cached sprites. That is much faster,
// and is within about a pixel of the exact picture.

/// Returns the draw list of a level as the editor shows it, before play.
DrawList drawListOf(const Project& project, const Level& level, const View& view, const DrawOptions& options = {},
                    SpriteCache* sprites = nullptr);
/// Returns the graphics of one entity, as `drawListOf` would draw it in a game.
Graphics graphicsOfEntity(const World& world, EntityId entity);

/// Returns the draw list of a world at its current tick.
DrawList drawListOf(const World& world, const View& view, const DrawOptions& options = {},
                    SpriteCache* sprites = nullptr);

} // namespace diorama
