#include "editor/play/replay_export.h"

#include "app/export/earlier_exports.h"
#include "app/export/export_writer.h"
#include "app/export/gif.h"
#include "model/exchange/files.h"
#include "model/present/session/follow_camera.h"
#include "model/replay/rerun.h"
#include "render/images/image_store.h"
#include "render/renderer.h"

#include <QFileInfo>

namespace diorama {

namespace {

/// Returns the view for one exported frame. It shows the whole level if the level is small, and otherwise follows
/// the player.
View videoView(const World& world, Vec2 size) {
    const Level& level = *world.scene().level;
    const Vec2 wanted = Box{{}, scaled({40, 24}, toVec2(level.tileSize))}.clamp(level.bounds().max);
    const double scale = std::max(size.x / wanted.x, size.y / wanted.y);
    const Vec2 centre = followCentre(size / scale, level, playerCentre(world).value_or(level.bounds().centre()));
    return {scale, roundedTo(size / 2 - centre * scale, 0), size};
}

} // namespace

void exportReplay(const Project& replay, ReplayFormat format, const QString& path, const WorkControl& control) {
    const Replay& script = *replay.replay;
    if (format == ReplayFormat::Inputs)
        return writeFile(path, bytesOf(script.inputs).toStdString());
    if (script.ticks() > maxVideoTicks)
        throw std::length_error("the run is longer than the export limit of five minutes");
    World world = startOfReplay(replay, *defaultLevel(replay), script);
    const Level& level = *defaultLevel(replay);
    const Vec2 part = Box{{}, scaled({40, 24}, toVec2(level.tileSize))}.clamp(level.bounds().max);
    const double longestSide = format == ReplayFormat::Gif ? 640 : 1280;
    const Vec2 size = roundedTo(
        Box{{16, 16}, {longestSide, longestSide}}.clamp(part * (longestSide / std::max(part.x, part.y))), 0);
    const int ticksPerFrame = format == ReplayFormat::Gif ? 3 : 2;
    const auto frameName = [&](int number) {
        return path.chopped(4) + QString("-%1.png").arg(number, 4, 10, QChar('0'));
    };
    for (int number = 1; format == ReplayFormat::Frames && (number - 2) * ticksPerFrame < script.ticks(); ++number)
        if (const QFileInfo file(frameName(number));
            file.isSymLink() || (file.exists() && !(file.isFile() && isOwnPng(readFile(file.filePath())))))
            throw overwriteError(file.filePath(), false);
    Renderer renderer;
    QImage frame(static_cast<int>(size.x), static_cast<int>(size.y), QImage::Format_RGB32);
    GifStream gif(frame.size(), 1.0 * ticksPerSecond / ticksPerFrame);
    for (int number = 1; !control.stop.stop_requested(); ++number) {
        frame.fill(Qt::black);
        QPainter painter(&frame);
        renderer.paintWorld(painter, videoView(world, size), world, {.parallax = true, .hidesMarkers = true});
        painter.end();
        if (format == ReplayFormat::Gif) {
            gif.add(frame);
        } else {
            savePng(frame, frameName(number));
        }
        if (world.tick() >= script.ticks() || world.isOver())
            break;
        for (int tick = 0; tick < ticksPerFrame && world.tick() < script.ticks(); ++tick)
            stepInReplay(world, script);
        control.report(1.0 * world.tick() / script.ticks());
    }
    if (format == ReplayFormat::Gif && !control.stop.stop_requested())
        writeFile(path, gif.finish().toStdString());
}

} // namespace diorama
