#include "model/present/session/game_view.h"

#include "model/present/draw/level_drawing.h"
#include "model/present/session/hud.h"

namespace diorama {

namespace {

constexpr Color letterboxColor{0x000000};

} // namespace

View letterboxed(Vec2i viewSize, Vec2 surfaceSize) {
    const double scale = std::min(surfaceSize.x / viewSize.x, surfaceSize.y / viewSize.y);
    return {scale, roundedTo((surfaceSize - toVec2(viewSize) * scale) / 2, 0), surfaceSize};
}

Box gameFrameOf(const GameSession& session, Vec2 surfaceSize) {
    const View screen = letterboxed(session.settings().view, surfaceSize);
    return {screen.origin, roundedTo(screen.toSurface(toVec2(session.settings().view)), 0)};
}

View levelViewOf(const GameSession& session, Vec2 surfaceSize) {
    const View screen = letterboxed(session.settings().view, surfaceSize);
    const Box shown =
        gameViewBox(session.camera().centre() + shakeOffsetOf(session.world()), session.settings().view);
    return {screen.scale, roundedTo(screen.toSurface(-shown.min), 0), surfaceSize};
}

std::optional<ChaseCamera> activeChaseCamera(const GameSession& session) {
    const std::optional<ChaseCamera>& chase = session.camera().chase();
    if (session.settings().camera != CameraKind::Chase || !chase)
        return std::nullopt;
    // The camera is close to the ground, where one pixel of the level covers many of the picture.
    const Vec2 shake = shakeOffsetOf(session.world()) * (chase->rodLength() / session.settings().view.y);
    return ChaseCamera{chase->at + shake, chase->target + shake, chase->height};
}

void drawGameLevel(DrawTarget& target, const GameSession& session, Vec2 surfaceSize,
                   std::span<const ShownGhost> ghosts, SpriteCache* sprites) {
    if (const std::optional<ChaseCamera> chase = activeChaseCamera(session)) {
        drawChaseView(target, gameFrameOf(session, surfaceSize), *chase, session.world(), ghosts);
        return;
    }
    // A translucent background would otherwise show whatever the surface held before.
    if (session.world().level().background.alpha < 255)
        target.draw(DrawList{.background = BoxGraphic{{{}, surfaceSize}, letterboxColor}});
    DrawOptions options = gameDrawOptions();
    options.isOnScreen = sprites != nullptr;
    target.draw(drawListOf(session.world(), levelViewOf(session, surfaceSize), options, sprites));
}

void drawGameOverlay(DrawTarget& target, const GameSession& session, Vec2 surfaceSize) {
    const Box frame = gameFrameOf(session, surfaceSize);
    DrawLayer bars{{1, {}, surfaceSize}};
    for (const Box& bar : {Box{{}, {surfaceSize.x, frame.min.y}}, Box{{0, frame.max.y}, surfaceSize},
                           Box{{}, {frame.min.x, surfaceSize.y}}, Box{{frame.max.x, 0}, surfaceSize}})
        if (bar.size().x > 0 && bar.size().y > 0)
            bars.graphics.emplace_back(BoxGraphic{bar, letterboxColor});
    DrawList list{.tilesets = session.hudSettings().tilesets};
    list.layers.push_back({letterboxed(session.settings().view, surfaceSize), hudOf(session)});
    list.layers.push_back(std::move(bars));
    target.draw(list);
}

} // namespace diorama
