#include "render/renderer.h"

#include "model/core/text.h"
#include "render/figures.h"
#include "render/qt_types.h"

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
        const PlatformerState& state = world.platformers()[*entry.state];
        drawPlatformer(painter, look, state.position, state.velocity.x);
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

} // namespace

void Renderer::forgetImages() {
    tiles_.clear();
    images_.clear();
}

void Renderer::paintTiles(QPainter& painter, const View& view, const Project& project, Vec2i tileSize,
                          const TileLayer& layer) {
    const double ratio = painter.device()->devicePixelRatioF();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setTransform(QTransform::fromScale(1 / ratio, 1 / ratio));
    tiles_.paint(painter, view.magnified(ratio), project, tileSize, layer);
    painter.restore();
}

template <class PaintObjects>
void Renderer::paintLayers(QPainter& painter, const View& view, const Project& project, const Level& level,
                           const RenderOptions& options, PaintObjects paintObjects) {
    painter.save();
    if (!options.tilesOnly)
        painter.fillRect(toQt(view.toSurface(level.bounds())).intersected(toQt(Box{{}, view.size})),
                         toQt(level.background));
    enterWorld(painter, view);
    std::size_t firstObject = 0;
    for (const Layer& layer : level.layers) {
        painter.setOpacity(layer.opacity);
        if (const ObjectLayer* content = layer.as<ObjectLayer>()) {
            if (layer.visible && !options.tilesOnly)
                paintObjects(*content, firstObject);
            firstObject += content->objects.size();
        } else if (layer.visible) {
            const Vec2 camera = view.visible().centre() - level.bounds().centre();
            const Vec2 lag = options.parallax ? scaled(camera, Vec2{1, 1} - layer.parallax) : Vec2{};
            paintTiles(painter, {view.scale, view.toSurface(layer.offset + lag), view.size}, project,
                       level.tileSize, *layer.as<TileLayer>());
        }
    }
    painter.restore();
}

void Renderer::paintLevel(QPainter& painter, const View& view, const Project& project, const Level& level) {
    paintLayers(painter, view, project, level, {}, [&](const ObjectLayer& layer, std::size_t) {
        for (const Object& object : layer.objects)
            drawObject(painter, images_, project, object);
    });
}

void Renderer::paintWorld(QPainter& painter, const View& view, const World& world, const RenderOptions& options) {
    const Scene& scene = world.scene();
    const Box visible = view.visible();
    const auto paintAgent = [&](const AgentState& agent) {
        const AgentType& type = *scene.species[agent.species].type;
        if (visible.grown(2 * type.radius).contains(agent.motion.position))
            drawAgent(painter, type, agent.motion.position, agent.motion.velocity);
    };
    paintLayers(painter, view, scene.project, *scene.level, options,
                [&](const ObjectLayer& layer, std::size_t first) {
                    const std::size_t end = first + layer.objects.size();
                    for (std::size_t index = first; index < end; ++index) {
                        const SceneObject& entry = scene.objects[index];
                        if (!entry.state)
                            drawObject(painter, images_, scene.project, *entry.object, world.tick());
                        else if (!drawPlayer(painter, world, entry))
                            paintAgent(world.agents()[*entry.state]);
                    }
                    for (const AgentState& agent : world.agents())
                        if (agent.spawnNumber > 0 && agent.origin >= first && agent.origin < end)
                            paintAgent(agent);
                });
}

void Renderer::paintGhost(QPainter& painter, const View& view, const World& world) {
    painter.save();
    enterWorld(painter, view);
    painter.setOpacity(0.5);
    for (const SceneObject& entry : world.scene().objects)
        drawPlayer(painter, world, entry, Color{0x9a9a9a});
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
