#pragma once

#include "model/sim/world.h"
#include "render/decals.h"
#include "render/tile_painter.h"

namespace diorama {

struct RenderOptions {
    /// Just the tiles, on transparency.
    bool tilesOnly = false;
    /// Whether parallax layers follow the view, as they do in play.
    bool parallax = false;
    /// Leaves out the shapes that only mark places.
    bool hidesMarkers = false;
    /// Only in a world.
    bool hidesPlayers = false;
    /// Leaves out a world's agents and glows, for a picture that is kept.
    bool hidesPassing = false;
    /// The time for animated tiles. A world brings its own.
    double ticks = 0;
    /// The layers being edited, which parallax leaves in place.
    std::vector<LayerId> current{};
    bool dimsOthers = false;
    /// Lets a crowd be drawn in the quick way of `CrowdPainter`, which is within a pixel of the exact one.
    bool isOnScreen = false;
};

/// Draws levels and worlds; the window and every exported picture go through it.
/// The painter must have no transform of its own, and views count its logical pixels.
class Renderer {
public:
    ImageStore& images() { return images_; }

    /// Reads images anew from disk when they are next drawn.
    void forgetImages();

    /// As it stands in the editor.
    void paintLevel(QPainter& painter, const View& view, const Project& project, const Level& level,
                    const RenderOptions& options = {});
    void paintWorld(QPainter& painter, const View& view, const World& world, RenderOptions options);

    /// Another run's players, translucent and in one colour.
    void paintGhost(QPainter& painter, const View& view, const World& world, Color color, double opacity = 0.5);
    /// One of the scene's objects. Here the painter is set to world coordinates.
    void paintPlayer(QPainter& painter, const World& world, std::size_t player, std::optional<Color> color);

    void paintTiles(QPainter& painter, const View& view, const Project& project, Vec2i tileSize,
                    const TileLayer& layer);

    /// The whole level. Throws std::length_error if the picture would be past the limit.
    QImage picture(const World& world, double scale, const RenderOptions& options);

private:
    template <class PaintObjects>
    void paintLayers(QPainter& painter, const View& view, const Project& project, const Level& level,
                     const RenderOptions& options, PaintObjects paintObjects);

    void paintTileLayers(QPainter& painter, const View& view, const Project& project, Vec2i tileSize,
                         std::span<const TileLayer* const> layers, TileOptions options);
    void paintImage(QPainter& painter, const View& view, const Box& clip, const ImageLayer& layer);

    ImageStore images_;
    TilePainter tiles_{images_};
    Decals decals_;
    QImage crowdSheet_;
};

} // namespace diorama
