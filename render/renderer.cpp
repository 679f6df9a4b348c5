#include "render/renderer.h"

#include "model/core/text.h"
#include "model/project/object_parts.h"
#include "model/project/resolve.h"
#include "render/figures.h"
#include "render/object_painter.h"
#include "render/qt_types.h"
#include "render/rig_painter.h"

#include <set>

namespace diorama {
namespace {

void enterWorld(QPainter& painter, const View& view) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(toQt(view.transform()));
}

/// False if the object is no player.
bool drawPlayer(QPainter& painter, const World& world, const SceneObject& entry, std::optional<Color> color = {}) {
    if (const Platformer* rules = entry.object->as<Platformer>()) {
        Platformer look = *rules;
        look.color = color.value_or(look.color);
        const BodyState& state = world.bodies()[*entry.state];
        drawPlatformer(painter, look, state.position, state.velocity.x);
        return true;
    }
    if (const TopDown* rules = entry.object->as<TopDown>()) {
        TopDown look = *rules;
        look.color = color.value_or(look.color);
        const BodyState& state = world.bodies()[*entry.state];
        drawTopDown(painter, look, state.position, state.velocity);
        return true;
    }
    if (const Car* rules = entry.object->as<Car>()) {
        Car look = *rules;
        look.color = color.value_or(look.color);
        drawCar(painter, look, world.cars()[*entry.state].position, world.cars()[*entry.state].angle);
        return true;
    }
    return false;
}

/// Draws into a picture of its own, multiplies that by the tint, and puts it on the painter.
template <class Paint>
void paintTinted(QPainter& painter, const View& view, Color tint, Paint paint) {
    if (tint == Layer().tint) {
        paint(painter);
        return;
    }
    const double ratio = painter.device()->devicePixelRatioF();
    QImage image(qCeil(view.size.x * ratio), qCeil(view.size.y * ratio), QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(ratio);
    image.fill(Qt::transparent);
    QPainter inner(&image);
    paint(inner);
    inner.end();
    applyTint(image, tint);
    painter.drawImage(0, 0, image);
}

bool isShown(const Project& project, const Object& object, const RenderOptions& options) {
    return options.tilesOnly ? object.as<TileShape>() != nullptr
                             : !options.hidesMarkers || !isMarker(project, object);
}

/// A checkpoint of a lap glows while it is the next, and any other while a player would return to it.
bool isLit(const World& world, std::size_t checkpoint) {
    const std::vector<int>& gates = world.scene().gates;
    if (const int order = world.scene().objects[checkpoint].object->as<Checkpoint>()->order; order > 0)
        return world.gatesPassed() < gates.size() && gates[world.gatesPassed()] == order;
    return std::ranges::count(world.bodies(), checkpoint, &BodyState::checkpoint) > 0;
}

/// What has moved or changed in a run, as an object of its own.
Object asItIsNow(const World& world, std::size_t index) {
    const SceneObject& entry = world.scene().objects[index];
    Object object = *entry.object;
    if (entry.state)
        object.at = world.motionOf(index).position - *sizeOf(object) / 2;
    if (object.as<Platformer>() && object.picture && world.motionOf(index).velocity.x < 0)
        object.picture->flipX = !object.picture->flipX;
    return object;
}

} // namespace

void Renderer::forgetImages() {
    tiles_.clear();
    images_.clear();
}

void Renderer::paintTiles(QPainter& painter, const View& view, const Project& project, Vec2i tileSize,
                          const TileLayer& layer, double ticks) {
    const double ratio = painter.device()->devicePixelRatioF();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setTransform(QTransform::fromScale(1 / ratio, 1 / ratio));
    tiles_.paint(painter, view.magnified(ratio), project, tileSize, layer, ticks);
    painter.restore();
}

void Renderer::paintImage(QPainter& painter, const View& view, const Box& clip, const ImageLayer& layer) {
    if (layer.image.empty())
        return;
    const QImage& loaded = images_.image(layer.image);
    const QImage image = loaded.isNull() ? placeholderImage().scaled(64, 64) : loaded;
    Box area = view.toSurface(Box{{}, toVec2(fromQt(image.size()))});
    for (const Axis axis : {Axis::X, Axis::Y})
        if (axis == Axis::X ? layer.repeatsX : layer.repeatsY) {
            along(area.min, axis) = along(clip.min, axis);
            along(area.max, axis) = along(clip.max, axis);
        }
    QBrush brush(image);
    brush.setTransform(toQt(view.transform()));
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, view.scale < 1);
    painter.fillRect(toQt(area).intersected(toQt(clip)), brush);
}

template <class PaintObjects>
void Renderer::paintLayers(QPainter& painter, const View& view, const Project& project, const Level& level,
                           const RenderOptions& options, PaintObjects paintObjects) {
    const QRectF inside = toQt(view.toSurface(level.bounds())).intersected(toQt(Box{{}, view.size}));
    if (!options.tilesOnly)
        painter.fillRect(inside.toRect(), toQt(level.background));
    std::size_t firstObject = 0;
    for (const Layer& layer : level.layers) {
        const ObjectLayer* objects = layer.as<ObjectLayer>();
        const bool isCurrent = std::ranges::count(options.current, layer.id) > 0;
        const Vec2 lag = options.parallax && !isCurrent ? scaled(view.visible().centre() - level.bounds().centre(),
                                                                 Vec2{1, 1} - layer.parallax)
                                                        : Vec2{};
        const View shifted{view.scale, view.toSurface(layer.offset + lag), view.size};
        painter.save();
        painter.setOpacity(layer.opacity * (options.dimsOthers && !isCurrent ? 0.3 : 1));
        if (lag != Vec2{})
            painter.setClipRect(inside.toRect(), painter.hasClipping() ? Qt::IntersectClip : Qt::ReplaceClip);
        if (layer.visible && !layer.as<GroupLayer>())
            paintTinted(painter, view, layer.tint, [&](QPainter& target) {
                if (objects) {
                    enterWorld(target, shifted);
                    paintObjects(target, shifted, *objects, firstObject);
                } else if (const TileLayer* tiles = layer.as<TileLayer>()) {
                    paintTiles(target, shifted, project, level.tileSize, *tiles, options.ticks);
                } else if (!options.tilesOnly) {
                    paintImage(target, shifted, {fromQt(inside.topLeft()), fromQt(inside.bottomRight())},
                               *layer.as<ImageLayer>());
                }
            });
        painter.restore();
        firstObject += objects ? objects->objects.size() : 0;
    }
}

void Renderer::paintLevel(QPainter& painter, const View& view, const Project& project, const Level& level,
                          const RenderOptions& options) {
    paintLayers(painter, view, project, resolved(project, level), options,
                [&](QPainter& target, const View&, const ObjectLayer& layer, std::size_t) {
                    for (const Object& object : layer.objects)
                        if (isShown(project, object, options))
                            drawObject(target, images_, project, object, options.ticks);
                });
}

void Renderer::paintWorld(QPainter& painter, const View& view, const World& world, RenderOptions options) {
    const Scene& scene = world.scene();
    options.ticks = world.levelTick();
    paintLayers(painter, view, scene.project, *scene.level, options,
                [&](QPainter& target, const View& shifted, const ObjectLayer& layer, std::size_t first) {
                    const auto paintAgent = [&, visible = shifted.visible()](const AgentState& agent) {
                        if (options.hidesPassing)
                            return;
                        const AgentType& type = *scene.species[agent.species].type;
                        if (const std::optional<WornRig> worn = world.rigOf(agent))
                            drawRig(target, images_, worn->rig(), worn->pose(), {worn->costume.outfit.skin});
                        else if (visible.grown(2 * type.radius).contains(agent.motion.position))
                            drawAgent(target, type, agent.motion.position, agent.facing);
                    };
                    const std::size_t end = first + layer.objects.size();
                    for (std::size_t index = first; index < end; ++index) {
                        const SceneObject& entry = scene.objects[index];
                        const Object& object = *entry.object;
                        if (!isShown(scene.project, object, options) || !world.isPresent(index) ||
                            (options.hidesPlayers && isPlayer(object)) ||
                            (object.as<Collectable>() && world.isCollected(index)))
                            continue;
                        if (object.as<Checkpoint>() && !options.hidesPassing && isLit(world, index))
                            drawGlow(target, Box::at(object.at, *sizeOf(object)));
                        if (const AgentState* agent = world.agentOf(index))
                            paintAgent(*agent);
                        else if (const std::optional<WornRig> worn = world.rigOf(index))
                            drawRig(target, images_, worn->rig(), worn->pose(), {worn->costume.outfit.skin});
                        else if (pictureOf(scene.project, object) || !drawPlayer(target, world, entry))
                            drawObject(target, images_, scene.project,
                                       entry.state ? asItIsNow(world, index) : object, options.ticks);
                    }
                    for (const AgentState& agent : world.agents())
                        if (agent.spawnNumber > 0 && agent.origin >= first && agent.origin < end &&
                            !options.tilesOnly)
                            paintAgent(agent);
                });
}

void Renderer::paintPlayer(QPainter& painter, const World& world, std::size_t player, std::optional<Color> color) {
    if (const std::optional<WornRig> worn = world.rigOf(player))
        drawRig(painter, images_, worn->rig(), worn->pose(), {worn->costume.outfit.skin, color});
    else
        drawPlayer(painter, world, world.scene().objects[player], color);
}

void Renderer::paintGhost(QPainter& painter, const View& view, const World& world, Color color, double opacity) {
    painter.save();
    enterWorld(painter, view);
    painter.setOpacity(opacity);
    for (const std::size_t player : world.scene().players)
        paintPlayer(painter, world, player, color);
    painter.restore();
}

QImage Renderer::picture(const World& world, double scale, const RenderOptions& options) {
    const Vec2 exact = roundedTo(world.scene().level->bounds().size() * scale, 0);
    const Vec2 size{std::max(1.0, exact.x), std::max(1.0, exact.y)};
    constexpr double longestSide = 32767;
    if (size.x * size.y > 1.0 * limits::imageSide * limits::imageSide || std::max(size.x, size.y) > longestSide)
        throw std::length_error(
            "a picture of " + numberText(size.x) + " × " + numberText(size.y) +
            " pixels is past the limit of 32767 a side and 16384² in all; choose a smaller scale");
    QImage image(static_cast<int>(size.x), static_cast<int>(size.y), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paintWorld(painter, {scale, {}, size}, world, options);
    return image;
}

} // namespace diorama
