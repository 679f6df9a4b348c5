#include "model/edit/objects/objects.h"
#include "model/project/schema/walk.h"
#include "render/renderer.h"
#include "tests/support/test.h"

namespace diorama::test {
namespace {

constexpr QRgb red = 0xffff0000;
constexpr QRgb green = 0xff00ff00;
constexpr QRgb blue = 0xff0000ff;
constexpr QRgb white = 0xffffffff;

/// Returns a project whose level has one tile layer, which uses the tileset `t`.
Project tiledProject(const std::string& tileset, const std::string& level, const std::string& rows,
                     const std::string& layer = {}) {
    return projectFromYaml("tilesets: [{id: t, " + tileset + "}]\nlevels: [{id: l, " + level +
                           ", layers: [{id: g, type: tiles, tilesets: [t], rows: \"" + rows + "\", " + layer +
                           "}]}]");
}

const std::string redAndGreen = "tiles: [{id: 0, color: '#ff0000'}, {id: 1, color: '#00ff00'}]";

QImage renderProject(const Project& project, double scale = 1, const DrawOptions& options = {}) {
    return Renderer().renderImage(play(project, ""), scale, options);
}

/// Returns the image's pixels, row by row.
QList<QRgb> pixelsOf(const QImage& image) {
    QList<QRgb> pixels;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            pixels << image.pixel(x, y);
    return pixels;
}

QImage imageOf(int width, const QList<QRgb>& pixels) {
    QImage image(width, static_cast<int>(pixels.size()) / width, QImage::Format_ARGB32);
    for (int index = 0; index < pixels.size(); ++index)
        image.setPixel(index % width, index / width, pixels[index]);
    return image;
}

std::string imageField(const ScratchFolder& folder, const QImage& image) {
    savePng(image, folder.path("sheet@2x.png"));
    return "image: '" + folder.path("sheet@2x.png").toStdString() + "'";
}

QImage renderView(Renderer& renderer, const Project& project, const View& view, double ratio = 1) {
    QImage image(QSize(qRound(view.size.x), qRound(view.size.y)) * ratio, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(ratio);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    renderer.paintLevel(painter, view, project, project.levels[0]);
    return image;
}

} // namespace

class RendererTest : public QObject {
    Q_OBJECT

private slots:
    void imageMatchesTheLevelPixelForPixel() {
        const Project project =
            tiledProject(redAndGreen, "size: [3, 1], tile_size: [2, 1], background: '#0000ff'", "0 . 1");
        QCOMPARE(pixelsOf(renderProject(project)), (QList{red, red, blue, blue, green, green}));
        QCOMPARE(pixelsOf(renderProject(project, 1, {.tilesOnly = true})),
                 (QList<QRgb>{red, red, 0, 0, green, green}));
        QCOMPARE(renderProject(project, 3).size(), QSize(18, 3));
        QVERIFY_THROWS_EXCEPTION(std::length_error, renderProject(project, 10'000));
    }

    void layerVisibilityOpacityAndOffsetApply() {
        const auto withLayer = [](const std::string& fields) {
            return pixelsOf(
                renderProject(tiledProject(redAndGreen, "size: [2, 1], tile_size: [2, 1]", "0", fields), 1,
                              {.tilesOnly = true}));
        };
        QCOMPARE(withLayer("visible: false"), (QList<QRgb>{0, 0, 0, 0}));
        QCOMPARE(withLayer("offset: [1, 0]"), (QList<QRgb>{0, red, red, 0}));
        QVERIFY(std::abs(qAlpha(withLayer("opacity: 0.5")[0]) - 128) <= 1);
    }

    void tileFlipsMatchTmx() {
        const ScratchFolder folder;
        const std::string tileset =
            "tile_size: [2, 2], " + imageField(folder, imageOf(2, {red, green, blue, white}));
        const auto cell = [&](const char* text) {
            return pixelsOf(renderProject(tiledProject(tileset, "size: [1, 1], tile_size: [2, 2]", text)));
        };
        QCOMPARE(cell("0"), (QList{red, green, blue, white}));
        QCOMPARE(cell("0h"), (QList{green, red, white, blue}));
        QCOMPARE(cell("0v"), (QList{blue, white, red, green}));
        QCOMPARE(cell("0d"), (QList{red, blue, green, white}));
        QCOMPARE(cell("0hd"), (QList{blue, red, white, green}));
        QCOMPARE(cell("0hvd"), (QList{white, green, blue, red}));
    }

    void tallTileExtendsUpwardsFromItsCell() {
        const ScratchFolder folder;
        const Project project = tiledProject(
            "tile_size: [2, 3], " + imageField(folder, imageOf(2, {red, red, green, green, blue, blue})),
            "size: [1, 2], tile_size: [2, 2]", ".\\n0");
        QCOMPARE(pixelsOf(renderProject(project, 1, {.tilesOnly = true})),
                 (QList<QRgb>{0, 0, red, red, green, green, blue, blue}));
    }

    void noSeamsOrAtlasBleedingAtAnyZoom() {
        QImage sheet(38, 20, QImage::Format_ARGB32);
        sheet.fill(red);
        QPainter(&sheet).fillRect(20, 2, 16, 16, green);
        const ScratchFolder folder;
        Project project = tiledProject("tile_size: [16, 16], margin: 2, spacing: 2, " + imageField(folder, sheet),
                                       "size: [600, 600], tile_size: [16, 16]", "");
        project.levels.editAt(0).layers.editAt(0).as<TileLayer>()->cells.fill({{}, {600, 600}}, Cell(0, 1));
        Renderer renderer;
        for (const double ratio : {1.0, 1.25, 2.0})
            for (const double scale : {0.02, 0.0625, 0.1, 0.3, 0.33, 0.77, 1.0, 1.37, 2.5, 3.33, 17.3}) {
                // The view shows the corner where four chunks meet.
                const View view{scale, Vec2{40.3, 39.6} - Vec2{4096, 4096} * scale, {80, 80}};
                const QList<QRgb> pixels = pixelsOf(renderView(renderer, project, view, ratio));
                QVERIFY2(pixels.count(green) == pixels.size(),
                         qPrintable(QString("scale %1, ratio %2").arg(scale).arg(ratio)));
            }
    }

    void cachesFollowEdits() {
        Project project = tiledProject(redAndGreen, "size: [1, 1], tile_size: [4, 4]", "0");
        Renderer renderer;
        const auto shown = [&] { return renderView(renderer, project, {1, {}, {4, 4}}).pixel(1, 1); };
        QCOMPARE(shown(), red);
        project.levels.editAt(0).layers.editAt(0).as<TileLayer>()->cells.set({0, 0}, Cell(0, 1));
        QCOMPARE(shown(), green);
        project.tilesets.editAt(0).tiles.editAt(1).color = {0x0000ff};
        QCOMPARE(shown(), blue);
    }

    void missingImageShowsPlaceholdersUntilItIsFound() {
        const ScratchFolder folder;
        const Project project =
            tiledProject("tile_size: [4, 4], image: '" + folder.path("late.png").toStdString() + "'",
                         "size: [1, 1], tile_size: [4, 4]", "0");
        Renderer renderer;
        QCOMPARE(pixelsOf(renderer.renderImage(play(project, ""), 1, {})), pixelsOf(placeholderImage()));
        QVERIFY(hasErrors(findProblems(project, renderer.images().probe())));
        savePng(imageOf(4, QList<QRgb>(16, green)), folder.path("late.png"));
        renderer.clearImageCaches();
        QCOMPARE(pixelsOf(renderer.renderImage(play(project, ""), 1, {})), QList<QRgb>(16, green));
        QVERIFY(findProblems(project, renderer.images().probe()).empty());
    }

    void imageLargerThanQtsOwnLimitLoads() {
        const ScratchFolder folder;
        QImage sheet(limits::imageSide, 4200, QImage::Format_RGB32);
        sheet.fill(green);
        savePng(sheet, folder.path("big.png"));
        QCOMPARE(ImageStore().image({folder.path("big.png").toStdString()}).size(), sheet.size());
    }

    void sampleTilesetRendersPixelForPixel() {
        const QString path = sharedPath(
            "samples/tiled/kenney-platformer/kenney_platformer-pack-redux/Spritesheets/spritesheet_ground.png");
        SKIP_WITHOUT(path);
        const Project project = tiledProject("tile_size: [128, 128], image: '" + path.toStdString() + "'",
                                             "size: [2, 2], tile_size: [128, 128]", "0 1\\n8 9");
        QCOMPARE(renderProject(project, 1, {.tilesOnly = true}),
                 QImage(path).copy(0, 0, 256, 256).convertToFormat(QImage::Format_ARGB32_Premultiplied));
    }

    void bodiesAreDrawnAtTheirPositions() {
        const World chase = play(referenceScene("chase"), "10");
        const Vec2 threat = chase.agents()[1].motion.position;
        QCOMPARE(Renderer().renderImage(chase, 1, {}).pixel(qRound(threat.x), qRound(threat.y)), red);
        QCOMPARE(renderProject(referenceScene("chain")).pixel(330, 80), 0xffffff00);
        const QImage blocks = Renderer().renderImage(play(referenceScene("blocks"), "6 right"), 1, {});
        QCOMPARE(blocks.pixel(80, 406), 0xff808080);
        QCOMPARE(blocks.pixel(48, 406), white);
    }

    void walkerFacesLeftOrRightInTheEditorToo() {
        const auto walkerAt = [](const std::string& angle) {
            const Project project =
                projectFromYaml("agent_types: [{id: guard, moves: walk, radius: 20}]\n"
                                "levels: [{id: l, size: [4, 4], layers: [{id: o, type: objects, objects: [{id: a, "
                                "type: agent, agent_type: guard, at: [64, 64], angle: " +
                                angle + "}]}]}]");
            Renderer renderer;
            return renderView(renderer, project, {1, {}, {128, 128}});
        };
        QCOMPARE(walkerAt("60"), walkerAt("0"));
        QVERIFY(walkerAt("120") != walkerAt("0"));
    }

    void editorAndPlayDrawTheSameAtTickZero() {
        VERIFY_PROPERTY(60, [] {
            Project project = pickProject();
            // Some things appear only in play: spawned agents, the glow of the next lap checkpoint, and the
            // effects of anything that a player touches at the start. The test excludes them.
            editObjects(
                project.levels.editAt(0), [](const Object& object) { return object.as<Area>(); },
                [](Object& object) { object.as<Area>()->spawn.count = 0; });
            editObjects(
                project.levels.editAt(0), [](const Object& object) { return object.as<Checkpoint>(); },
                [](Object& object) { object.as<Checkpoint>()->order = 0; });
            // So do sight cones, the fill of a solid or harmful shape, what start rules do, and what an entity
            // plays as.
            changeValues<Rule>(project, [](Rule& rule) { rule.enabled = false; });
            changeValues<Object>(project, [](Object& object) { object.solid = false; });
            changeValues<AgentType>(project, [](AgentType& type) { type.showsSight = false; });
            changeValues<EntityType>(project, [](EntityType& type) {
                type.playsAs = PlaysAs::Nothing;
                type.solid = false;
                type.damage = 0;
            });
            // Spring, follow and foot constraints move a rig only in play. Looking at the player also works only
            // in play.
            for (std::size_t index = 0; index < project.rigs.size(); ++index)
                project.rigs.editAt(index).constraints.removeIf([](const Constraint& constraint) {
                    return constraint.as<SpringConstraint>() || constraint.as<FollowConstraint>() ||
                           constraint.as<FootConstraint>() ||
                           (constraint.as<LookAtConstraint>() && constraint.as<LookAtConstraint>()->watchesPlayer);
                });
            const World start = play(project, "");
            RC_PRE(std::ranges::none_of(start.events(), isMilestone, &Event::kind));
            const double scale = pickNumber(0.05, 0.6);
            const QImage played = renderProject(project, scale);
            // An agent that is placed inside a wall starts next to the wall, but the editor shows it where it was
            // placed. So each object is moved to its agent's start position.
            for (const AgentState& agent : start.agents()) {
                const Object& placed = start.objectOf(agent.origin);
                editObjects(
                    project.levels.editAt(0), [&](const Object& object) { return object.id == placed.id; },
                    [&](Object& object) { object.at = object.at + (agent.motion.position - placed.at); });
            }
            Renderer renderer;
            RC_ASSERT(bool(renderView(renderer, project, {scale, {}, toVec2({played.width(), played.height()})}) ==
                           played));
        });
    }
};

DIORAMA_TEST(RendererTest);

} // namespace diorama::test

#include "renderer_test.moc"
