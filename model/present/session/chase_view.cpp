#include "model/present/session/chase_view.h"

#include "model/present/draw/level_drawing.h"
#include "model/present/draw/object_drawing.h"
#include "model/present/scene_visitor.h"
#include "model/project/objects/object_parts.h"

namespace diorama {

namespace {

/// The ground fades into haze at this many times the length of the camera's rod.
constexpr double horizonInRods = 14;

/// Interpolates between two 0xAARRGGBB pixels. `share` is the weight of `to`, in 256ths.
std::uint32_t mixedPixel(std::uint32_t from, std::uint32_t to, unsigned share) {
    // Each channel gets 16 bits, so that one product serves all four.
    constexpr std::uint64_t channels = 0x00ff00ff00ff00ffU;
    const std::uint64_t wideFrom = (from | std::uint64_t{from} << 24U) & channels;
    const std::uint64_t wideTo = (to | std::uint64_t{to} << 24U) & channels;
    const std::uint64_t sum = (wideFrom * (256 - share) + wideTo * share) >> 8U & channels;
    return static_cast<std::uint32_t>(sum | sum >> 24U);
}

/// A square of the level without its players, drawn from above.
class GroundPatch {
public:
    GroundPatch(DrawTarget& target, const World& world, Vec2 centre, double side, Color outside)
        // The origin is on whole pixels, so that the ground does not shimmer as the camera moves.
        : view_{pixels / side,
                roundedTo(Vec2{pixels, pixels} / 2 - centre * (pixels / side), 0),
                {pixels, pixels}},
          bitmap_(target.drawToBitmap(drawListOf(world, view_, options()), {pixels, pixels}, outside)) {}

    /// The filtered colour at a point of the level. Empty outside the patch.
    std::optional<std::uint32_t> colorAt(Vec2 point) const {
        const Vec2 spot = view_.toSurface(point) - Vec2{0.5, 0.5};
        if (!Box{{}, {pixels - 1, pixels - 1}}.contains(spot))
            return std::nullopt;
        const auto x = static_cast<unsigned>(spot.x * 256);
        const auto y = static_cast<unsigned>(spot.y * 256);
        const std::uint32_t* corner = &bitmap_.pixels[(y >> 8U) * std::size_t{pixels} + (x >> 8U)];
        return mixedPixel(mixedPixel(corner[0], corner[1], x & 255U),
                          mixedPixel(corner[pixels], corner[pixels + 1], x & 255U), y & 255U);
    }

private:
    static constexpr int pixels = 768;

    static DrawOptions options() {
        DrawOptions options = gameDrawOptions();
        options.parallax = false;
        options.backgroundFillsView = false;
        options.hidesPlayers = true;
        return options;
    }

    View view_;
    Bitmap bitmap_;
};

/// The ground and the sky. The cost grows with the number of pixels, so a large frame gets a smaller bitmap.
Bitmap drawChaseGround(DrawTarget& target, Vec2 frameSize, const ChaseCamera& camera, const World& world) {
    constexpr double maxPixels = 1280 * 720;
    const Vec2 size = roundedTo(frameSize * std::min(1.0, std::sqrt(maxPixels / (frameSize.x * frameSize.y))), 0);
    const std::uint32_t haze = mixedPixel(0xff000000U | world.level().background.rgb, 0xff8a98b4U, 150);
    const std::uint32_t outside = mixedPixel(haze, 0xff14161cU, 150);
    const double rod = camera.rodLength();
    const double horizon = horizonInRods * rod;
    // A sharp patch serves what is near, and a coarse one the rest.
    const GroundPatch sharp(target, world, camera.at + camera.forward() * (1.6 * rod), 4 * rod,
                            {outside & 0xffffffU});
    const GroundPatch coarse(target, world, camera.at + camera.forward() * (horizon / 2), 1.6 * horizon,
                             {outside & 0xffffffU});

    const Perspective perspective(camera, size);
    Bitmap picture({std::max(1, static_cast<int>(size.x)), std::max(1, static_cast<int>(size.y))}, haze);
    const auto width = static_cast<std::size_t>(picture.size.x);
    for (int y = 0; y < picture.size.y; ++y) {
        const std::optional<Perspective::Row> row = perspective.rowAt(y + 0.5);
        if (!row || !(row->depth < horizon))
            continue;
        const auto fog = static_cast<unsigned>(256 * row->depth * row->depth / (horizon * horizon));
        Vec2 point = row->start + row->step / 2;
        for (std::uint32_t& pixel :
             std::span(picture.pixels).subspan(static_cast<std::size_t>(y) * width, width)) {
            const std::optional<std::uint32_t> color = sharp.colorAt(point);
            pixel = mixedPixel(color ? *color : coarse.colorAt(point).value_or(outside), haze, fog);
            point = point + row->step;
        }
    }
    return picture;
}

/// The lines between the cells near the camera. They show how fast the player moves over plain ground.
Graphics chaseGridOf(const Perspective& perspective, const ChaseCamera& camera, const Level& level) {
    constexpr int maxLines = 200;
    const Box near = Box{camera.at, camera.at}.grown(0.55 * horizonInRods * camera.rodLength());
    const CellRange cells = cellsUnder(near, level.tileSize).clippedTo(level.cells());
    if (cells.empty() || std::max(cells.size().x, cells.size().y) > maxLines)
        return {};
    const StrokeStyle stroke{isLightColor(level.background) ? Color{0x000000, 60} : Color{0xffffff, 40}};
    const double minDepth = 0.1 * camera.rodLength();
    Graphics lines;
    const auto addLine = [&](Vec2 from, Vec2 to) {
        if (perspective.depthOf(from) > perspective.depthOf(to))
            std::swap(from, to);
        const double start = perspective.depthOf(from);
        const double end = perspective.depthOf(to);
        if (end <= minDepth)
            return;
        if (start < minDepth)
            from = from + (to - from) * ((minDepth - start) / (end - start));
        lines.emplace_back(ShapeGraphic{
            {}, ShapeGraphic::Line{{perspective.toPicture(from), perspective.toPicture(to)}}, {}, {stroke}});
    };
    const Box box = boxOf(cells, level.tileSize);
    for (int x = cells.min.x; x <= cells.max.x; ++x)
        addLine({1.0 * x * level.tileSize.x, box.min.y}, {1.0 * x * level.tileSize.x, box.max.y});
    for (int y = cells.min.y; y <= cells.max.y; ++y)
        addLine({box.min.x, 1.0 * y * level.tileSize.y}, {box.max.x, 1.0 * y * level.tileSize.y});
    return lines;
}

/// Moves a player's graphics from the ground into the picture, shrunk by `scale` about the player's centre.
class PlayerProjection {
public:
    PlayerProjection(const Perspective& perspective, Vec2 centre, double scale)
        : perspective_(perspective), centre_(centre), scale_(scale) {
        const Transform axes{map(centre + Vec2{0.5, 0}) - map(centre - Vec2{0.5, 0}),
                             map(centre + Vec2{0, 0.5}) - map(centre - Vec2{0, 0.5}), map(centre)};
        nearCentre_ = axes * Transform::place(-centre);
    }

    /// Flat shapes are projected exactly, corner by corner.
    void operator()(Figure& figure) const {
        constexpr int pointsPerCorner = 8;
        for (FigureShape& shape : figure.shapes) {
            shape.corners = outlineOfShape(shape, pointsPerCorner);
            for (Vec2& corner : shape.corners)
                corner = map(figure.frame.map(corner));
            shape.box = Box::around(shape.corners);
        }
        figure.frame = {};
    }

    /// A back end cannot draw an image in perspective, so images get the nearest affine transform.
    void operator()(ImageGraphic& image) const {
        image.frame = nearCentre_ * image.frame;
        if (image.mesh)
            for (Vec2& point : image.mesh->points)
                point = nearCentre_.map(point);
    }

    template <class Other>
    void operator()(Other& graphic) const {
        if constexpr (requires { graphic.frame; })
            graphic.frame = nearCentre_ * graphic.frame;
    }

private:
    Vec2 map(Vec2 point) const { return perspective_.toPicture(centre_ + (point - centre_) * scale_); }

    const Perspective& perspective_;
    Vec2 centre_;
    double scale_;
    Transform nearCentre_;
};

/// Returns a player as it looks from above. A ghost, which has a `color`, never shows a picture.
Graphics graphicsOfPlayer(const World& world, EntityId player, std::optional<Color> color) {
    if (!color)
        return graphicsOfEntity(world, player);
    Graphics graphics;
    if (world.objectOf(player).visible)
        addPlayer(graphics, world, player, color);
    return graphics;
}

Graphics chasePlayersOf(const Perspective& perspective, double rod, const World& world,
                        std::optional<Color> color) {
    Graphics all;
    for (const EntityId player : world.players()) {
        const Vec2 centre = world.motionOf(player).position;
        const double depth = perspective.depthOf(centre);
        if (depth < 0.4 * rod || depth > horizonInRods * rod)
            continue;
        // On a short rod, a car of its true size would fill the picture.
        const double scale = std::min(1.0, 0.45 * rod / length(drawnSizeOf(world.objectOf(player))));
        const PlayerProjection projection(perspective, centre, scale);
        for (Graphic& graphic : graphicsOfPlayer(world, player, color)) {
            std::visit(projection, graphic);
            all.push_back(std::move(graphic));
        }
    }
    return all;
}

} // namespace

void drawChaseView(DrawTarget& target, const Box& frame, const ChaseCamera& camera, const World& world,
                   std::span<const ShownGhost> ghosts) {
    target.draw(drawChaseGround(target, frame.size(), camera, world), frame);

    const Perspective perspective(camera, frame.size());
    DrawList list{.tilesets = world.scene().project.tilesets};
    const auto addLayer = [&](Graphics graphics, double opacity) {
        list.layers.push_back({.view = {1, frame.min, frame.max},
                               .graphics = std::move(graphics),
                               .clip = frame,
                               .opacity = opacity});
    };
    addLayer(chaseGridOf(perspective, camera, world.level()), 1);
    for (const ShownGhost& ghost : ghosts)
        addLayer(chasePlayersOf(perspective, camera.rodLength(), *ghost.world, ghost.color), 0.55);
    addLayer(chasePlayersOf(perspective, camera.rodLength(), world, std::nullopt), 1);
    target.draw(list);
}

} // namespace diorama
