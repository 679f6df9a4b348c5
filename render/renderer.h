#pragma once

#include "model/core/thread_pool.h"
#include "model/present/draw/level_drawing.h"
#include "model/present/draw/sprite_cache.h"
#include "render/painter/crowd_painter.h"
#include "render/painter/tile_painter.h"

namespace diorama {

/// The QPainter back end for draw lists. The window and every exported picture go through it, and it keeps the
/// caches that make one frame after another fast.
///
/// Unless a function says otherwise, the painter must have no transform of its own, and views count its logical
/// pixels.
class Renderer {
public:
    /// Crowds are drawn on the pool's threads. The pool must outlive the renderer.
    explicit Renderer(ThreadPool& threads = ThreadPool::serial()) : crowds_(threads) {}

    ImageStore& images() { return images_; }
    /// Returns the cache to hand to `drawListOf` for lists that this renderer paints on the screen.
    SpriteCache& sprites() { return sprites_; }

    /// Makes the renderer read images from disk again when they are next drawn.
    void clearImageCaches();

    void paint(QPainter& painter, const DrawList& list);
    /// Paints under the painter's own transform, which must map the world to the surface.
    void paintGraphics(QPainter& painter, const SharedList<Tileset>& tilesets, const Graphics& graphics);

    // The remaining functions each build a draw list and paint it.

    /// Paints a level as it stands in the editor.
    void paintLevel(QPainter& painter, const View& view, const Project& project, const Level& level,
                    const DrawOptions& options = {});
    void paintWorld(QPainter& painter, const View& view, const World& world, const DrawOptions& options);
    /// Paints another run's players, translucent and in one colour.
    void paintGhost(QPainter& painter, const View& view, const World& world, Color color, double opacity = 0.5);
    /// Paints a tile layer that belongs to no level, such as a tool's preview.
    void paintTiles(QPainter& painter, const View& view, const Project& project, Vec2i tileSize,
                    const TileLayer& layer);

    /// Returns a picture of the whole level. Throws std::length_error if the picture would be larger than the
    /// limit.
    QImage renderImage(const World& world, double scale, const DrawOptions& options);

private:
    void paintLayer(QPainter& painter, const DrawList& list, const DrawLayer& layer, const Backdrop& backdrop);
    void paintPattern(QPainter& painter, const ImagePattern& pattern, const View& view);

    ImageStore images_;
    SpriteCache sprites_;
    TilePainter tiles_{images_};
    CrowdPainter crowds_;
};

/// A transparent image of the nearest whole size. Throws std::length_error if it would be larger than the limit.
QImage blankPicture(Vec2 wantedSize);

} // namespace diorama
