#include "app/export/text_export.h"
#include "app/player/sdl_painter.h"
#include "model/exchange/files.h"
#include "model/present/draw/rig_drawing.h"
#include "model/present/session/hud.h"
#include "model/runtime/flatten/flatten.h"
#include "render/renderer.h"
#include "tests/support/foreign.h"
#include "tests/support/rigs.h"
#include "tests/support/test.h"

#include <QFontDatabase>

namespace diorama::test {
namespace {

QImage blackImageFor(const View& view) {
    QImage image(qRound(view.size.x), qRound(view.size.y), QImage::Format_RGB32);
    image.fill(Qt::black);
    return image;
}

QImage paintedByQt(const DrawList& list, const View& view) {
    QImage image = blackImageFor(view);
    QPainter painter(&image);
    Renderer().paint(painter, list);
    return image;
}

/// Draws the list as an exported game of the project does, but with SDL's software renderer.
QImage paintedBySdl(const DrawList& list, const View& view, const Project& project) {
    const ScratchFolder folder;
    Export texts;
    addTextImages(texts, project, folder.path());
    for (const ExportedFile& file : texts.files)
        folder.write(QDir(folder.path()).relativeFilePath(file.path), file.bytes.toStdString());

    QImage image = blackImageFor(view);
    const SdlSurface surface(SDL_CreateRGBSurfaceWithFormatFrom(image.bits(), image.width(), image.height(), 32,
                                                                static_cast<int>(image.bytesPerLine()),
                                                                SDL_PIXELFORMAT_ARGB8888));
    const std::unique_ptr<SDL_Renderer, void (*)(SDL_Renderer*)> renderer(
        SDL_CreateSoftwareRenderer(surface.get()), SDL_DestroyRenderer);
    SdlPainter painter(renderer.get(), BitmapFont(folder.path("letters.txt").toStdString()));
    painter.draw(flatten(list, [&](const std::string& path) { return painter.sizeOf(path); }));
    SDL_RenderPresent(renderer.get());
    return image;
}

/// Counts the pixels of `first` that have no similar colour within one pixel in `second`. The slack is for edges,
/// which only Qt antialiases.
int pixelsWithoutMatch(const QImage& first, const QImage& second) {
    constexpr int tolerance = 40;
    const CellRange all{{}, {first.width(), first.height()}};
    int count = 0;
    all.forEach([&](Vec2i at) {
        bool matches = true;
        for (const unsigned shift : {0U, 8U, 16U}) {
            const auto channel = [&](const QImage& image, Vec2i pixel) {
                return static_cast<int>(image.pixel(pixel.x, pixel.y) >> shift & 0xffU);
            };
            int lowest = 255;
            int highest = 0;
            CellRange::between(at, at).grown(1).clippedTo(all).forEach([&](Vec2i near) {
                lowest = std::min(lowest, channel(second, near));
                highest = std::max(highest, channel(second, near));
            });
            matches =
                matches && channel(first, at) >= lowest - tolerance && channel(first, at) <= highest + tolerance;
        }
        count += matches ? 0 : 1;
    });
    return count;
}

/// Returns the pixels that differ between the two back ends, as a share of the pixels that differ from the
/// background.
double shareThatDiffers(const DrawList& list, const View& view, const Project& project) {
    const QImage qt = paintedByQt(list, view);
    const QImage sdl = paintedBySdl(list, view, project);
    if (const QString folder = qEnvironmentVariable("DIORAMA_SHOTS"); !folder.isEmpty()) {
        const QString name = folder + '/' + QTest::currentTestFunction() + QTest::currentDataTag();
        savePng(qt, name + "-qt.png");
        savePng(sdl, name + "-sdl.png");
    }
    const int drawn = pixelsWithoutMatch(qt, paintedByQt({.background = list.background}, view));
    return drawn == 0 ? 1 : 1.0 * (pixelsWithoutMatch(qt, sdl) + pixelsWithoutMatch(sdl, qt)) / drawn;
}

Project projectWithObjects(const QString& objects) {
    return projectFrom({.objects = objects.toStdString(), .agentTypes = "{id: a, color: '#ff4040', radius: 8}"});
}

/// Returns a picture of a rig on a background of the colour (100, 150, 200).
DrawList listWithRig(const Rig& rig, const View& view) {
    DrawList list{.background = BoxGraphic{{{}, view.size}, {0x6496c8}}, .layers = {{.view = view}}};
    addRig(list.layers[0].graphics, rig, restPose(rig));
    return list;
}

} // namespace

class BackEndsTest : public QObject {
    Q_OBJECT

private slots:
    void bothDrawEveryRenderMode() {
        const ScratchFolder folder;
        savePng(speckledImage({32, 16}), folder.path("sheet.png"));
        Project project =
            projectWithObjects("{id: o, type: rectangle, entity: thing, at: [40, 40], size: [44, 12]}");
        project.tilesets.append({.id = TilesetId("sheet"),
                                 .tileSize = {8, 8},
                                 .image = {folder.path("sheet.png").toStdString()},
                                 .offset = {},
                                 .transparent = {},
                                 .tiles = {},
                                 .terrainSets = {},
                                 .properties = {},
                                 .source = {}});
        EntityType type;
        type.id = EntityTypeId("thing");
        type.pivot = Vec2{0.5, 1};
        type.leadingBorders = {2, 3};
        type.trailingBorders = {4, 1};
        const View view{4, {-120, -80}, {260, 160}};
        for (const Choice<RenderMode>& mode : Choices<RenderMode>::all)
            for (const bool isFlippedBlock : {false, true}) {
                type.renderMode = mode.value;
                type.icon = Picture{TilesetId("sheet"), 1,  isFlippedBlock,
                                    isFlippedBlock,     {}, isFlippedBlock ? Vec2i{3, 2} : Vec2i{1, 1}};
                project.entityTypes = {};
                project.entityTypes.append(type);
                QVERIFY2(shareThatDiffers(drawListOf(play(project, ""), view), view, project) < 0.01,
                         std::string(mode.key).c_str());
            }
    }

    void bothDrawTheSameObjects_data() {
        QTest::addColumn<QString>("object");
        QTest::newRow("figure") << "type: door, size: [60, 90]";
        QTest::newRow("car") << "type: car, angle: 30, size: [80, 40]";
        QTest::newRow("glow") << "type: checkpoint, order: 1, size: [20, 80]";
        QTest::newRow("picture") << "type: tile, picture: {tileset: kinds, tile: 0}, size: [70, 40], angle: 20";
        QTest::newRow("rectangle") << "type: rectangle, size: [90, 50], angle: 15, obstacle: true";
        QTest::newRow("ellipse") << "type: ellipse, size: [90, 50], obstacle: true";
        QTest::newRow("concave")
            << "type: polygon, points: [[0, 0], [90, 0], [30, 30], [90, 80], [0, 80]], obstacle: true";
    }

    void bothDrawTheSameObjects() {
        QFETCH(const QString, object);
        const Project project = projectWithObjects("{id: o, at: [60, 50], " + object + "}");
        const View view{1.5, {-20, -10}, {260, 240}};
        QCOMPARE_LT(shareThatDiffers(drawListOf(play(project, ""), view), view, project), 0.03);
    }

    void bothBlendByTheSameFormula_data() {
        QTest::addColumn<QString>("mode");
        QTest::addColumn<QColor>("expected");
        // The part's colour is (200, 100, 40), and it is half transparent.
        QTest::newRow("normal") << "normal" << QColor(150, 125, 120);
        QTest::newRow("add") << "add" << QColor(200, 200, 220);
        QTest::newRow("multiply") << "multiply" << QColor(89, 104, 116);
        QTest::newRow("screen") << "screen" << QColor(161, 171, 204);
    }

    void bothBlendByTheSameFormula() {
        QFETCH(const QString, mode);
        QFETCH(const QColor, expected);
        const ScratchFolder folder;
        QImage image(8, 8, QImage::Format_ARGB32);
        image.fill(QColor(200, 200, 40, 128));
        savePng(image, folder.path("a.png"));
        const QString picture = "shape: image, image: '" + folder.path("a.png") + "', tint: '#ff80ff'";
        const QString mesh = ", mesh: {points: [[0, 0], [1, 0], [0.5, 1]], triangles: [0, 1, 2]}";
        const View view{1, {30, 30}, {60, 60}};
        const auto check = [&](const QString& part, const std::function<void(DrawLayer&)>& change) {
            DrawList list = listWithRig(
                rigFromYaml(("parts: [{id: p, blend: " + mode + ", " + part + "}]").toStdString()), view);
            change(list.layers[0]);
            for (const QImage& drawn : {paintedByQt(list, view), paintedBySdl(list, view, {})}) {
                const QColor got = drawn.pixelColor(33, 28);
                QVERIFY2(std::max({std::abs(got.red() - expected.red()), std::abs(got.green() - expected.green()),
                                   std::abs(got.blue() - expected.blue())}) <= 3,
                         qPrintable(part + ": " + got.name()));
            }
        };
        for (const QString& part : QStringList{"color: '#c8642880'", "shape: box, color: '#c8642880'", picture,
                                               picture + ", angle: 20", picture + mesh})
            check(part, [](DrawLayer&) {});
        check("color: '#c86428'", [](DrawLayer& layer) { layer.opacity = 0.5; });
        check("color: '#c8c82880'", [](DrawLayer& layer) { layer.tint = {0xff80ff}; });
        for (const double opacity : {1.0, 0.999})
            check(picture, [&](DrawLayer& layer) {
                const auto sprites = std::make_shared<SpriteTable>(1, makeSprite(layer.graphics));
                layer.graphics = {CopiesGraphic{sprites, {{0, {}}}}};
                layer.isCrowd = true;
                layer.opacity = opacity;
            });
    }

    void bothClipToTheSameMask_data() {
        QTest::addColumn<QString>("mask");
        QTest::newRow("circle") << "radius: 40";
        QTest::newRow("mirrored box") << "shape: box, size: [90, 50], angle: 25, flip_x: true";
        QTest::newRow("concave mesh")
            << "shape: image, size: [100, 100], mesh: {points: [[0, 0], [0.7, 0.5], [0, 1], [1, 0.5]], "
               "outline: 4, triangles: [0, 1, 3, 1, 2, 3], offsets: [[0, 0], [-35, 0]]}";
    }

    void bothClipToTheSameMask() {
        QFETCH(const QString, mask);
        const ScratchFolder folder;
        QImage image(200, 200, QImage::Format_ARGB32);
        image.fill(Qt::red);
        savePng(image, folder.path("a.png"));
        const View view{1.5, {110, 110}, {220, 220}};
        for (const QString& part :
             QStringList{"shape: box, color: '#ff0000'", "shape: image, image: '" + folder.path("a.png") + "'"}) {
            const DrawList list = listWithRig(rigFromYaml(("parts: [{id: p, mask: m, size: [200, 200], " + part +
                                                           "}, {id: m, drawn: false, " + mask + "}]")
                                                              .toStdString()),
                                              view);
            QCOMPARE_LT(shareThatDiffers(list, view, {}), 0.01);
            QCOMPARE(paintedByQt(list, view).pixelColor(112, 110), Qt::red);
            QCOMPARE(paintedByQt(list, view).pixelColor(38, 125), QColor(100, 150, 200));
        }
    }

    void bothDrawTheSameHudItems_data() {
        QTest::addColumn<QString>("yaml");
        QTest::newRow("hearts") << "hud: [{show: hearts}]";
        QTest::newRow("heart icons")
            << "hud: [{show: hearts, icon: {tileset: kinds, tile: 2}, corner: bottom_right}]";
        QTest::newRow("counter") << "hud: [{show: counter, variable: keys, text: Schlüssel, icon: {tileset: "
                                    "kinds, tile: 0}}, {show: timer, corner: top_right}]";
        QTest::newRow("message") << QString("rules: [{when: start, then: [{do: message, text: '%1'}]}]")
                                        .arg(QString("Die Tür ist zu. Find the key first. ").repeated(3));
    }

    void bothDrawTheSameHudItems() {
        QFETCH(const QString, yaml);
        const Project project =
            gameFrom({.objects = "{id: hero, type: top_down, at: [0, 0], health: {points: 3}, rules: [{when: "
                                 "start, then: [{do: hurt, amount: 1.5}]}]}"},
                     "game: {custom_hud: true}\nvariables: [{id: keys, value: 12}]\n" + yaml.toStdString());
        GameSession session = GameSession::ofExportedGame(project);
        // The key hints are left out where they would outweigh the item that is compared.
        while (!project.hud.empty() && session.world().tick() < 240)
            session.step();
        const View view{1, {}, {960, 540}};
        const DrawList list{.layers = {{view, hudOf(session)}}, .tilesets = project.tilesets};
        QCOMPARE_LT(shareThatDiffers(list, view, project), 0.03);
    }

    void dotsAndStrokesKeepTheirSizeAtAnyZoomInBoth() {
        const ShapeGraphic dot{{}, ShapeGraphic::Dot{20}, Color{0xff0000}, {{{0x00ff00}, 6}}};
        for (const double zoom : {0.25, 3.0}) {
            const View view{zoom, {40, 40}, {80, 80}};
            const DrawList list{.layers = {{.view = view, .graphics = {dot}}}};
            for (const QImage& image : {paintedByQt(list, view), paintedBySdl(list, view, {})}) {
                QCOMPARE(image.pixel(40 + 14, 40), 0xffff0000);
                QCOMPARE(image.pixel(40 + 20, 40), 0xff00ff00);
                QCOMPARE(image.pixel(40 + 25, 40), 0xff000000);
            }
        }
    }

    void bothLeaveAPolygonsHolesEmpty() {
        const View view{1, {}, {120, 120}};
        const ShapeGraphic::Polygon ring{{{10, 10}, {110, 20}, {100, 110}, {15, 100}},
                                         {{{40, 40}, {85, 45}, {60, 85}}}};
        const DrawList list{.layers = {{.view = view, .graphics = {ShapeGraphic{{}, ring, Color{0xff0000}}}}}};
        QCOMPARE_LT(shareThatDiffers(list, view, {}), 0.01);
        QCOMPARE(paintedBySdl(list, view, {}).pixel(60, 55), 0xff000000);
    }

    void bothClipAParallaxLayerToTheLevel() {
        const Project project =
            projectFromYaml("tilesets: [{id: t, tiles: [{id: 0, color: '#ff0000'}]}]\n"
                            "levels: [{id: l, size: [2, 2], background: '#0000ff', layers: ["
                            "{id: far, type: tiles, tilesets: [t], parallax: [0.5, 0.5], rows: \"0 0\\n0 0\"},"
                            "{id: words, type: objects, parallax: [0.5, 0.5], objects: [{id: w, type: text, text: "
                            "WWWWWW, at: [0, 0]}]}]}]");
        // The view's centre lies 64 pixels right of the level's, so the layers lag 32 pixels behind.
        const View view{1, {}, {192, 64}};
        const DrawList list = drawListOf(play(project, ""), view, gameDrawOptions());
        for (const QImage& image : {paintedByQt(list, view), paintedBySdl(list, view, project)}) {
            QCOMPARE(image.pixel(16, 50), 0xff0000ff);
            QCOMPARE(image.pixel(48, 50), 0xffff0000);
            QImage outside(128, 64, QImage::Format_RGB32);
            outside.fill(0xff0000ff);
            QCOMPARE(largestDifference(image.copy(64, 0, 128, 64), outside), 0);
        }
    }

    void bothDrawTheSameTilesPixelForPixel() {
        const ScratchFolder folder;
        savePng(speckledImage({32, 16}).convertToFormat(QImage::Format_RGB32), folder.path("sheet.png"));
        const Project project = projectFromYaml("tilesets: [{id: t, tile_size: [16, 16], image: '" +
                                                folder.path("sheet.png").toStdString() +
                                                "'}]\nlevels: [{id: l, size: [4, 1], tile_size: [16, 16], layers: "
                                                "[{id: g, type: tiles, tilesets: [t], "
                                                "rows: '0 1 1h 0v'}]}]");
        const View view{1, {}, {64, 16}};
        const DrawList list = drawListOf(play(project, ""), view);
        QCOMPARE(largestDifference(paintedBySdl(list, view, project), paintedByQt(list, view)), 0);
    }

    void bothDrawTheSameBlocksAndImages() {
        const ScratchFolder folder;
        savePng(speckledImage({34, 34}).convertToFormat(QImage::Format_RGB32), folder.path("sheet.png"));
        const std::string sheet = "'" + folder.path("sheet.png").toStdString() + "'";
        const Project project = projectFromYaml(
            "tilesets: [{id: t, tile_size: [16, 16], spacing: 2, image: " + sheet +
            "}]\nlevels: [{id: l, size: [5, 2], layers: [{id: o, type: objects, objects: ["
            "{id: a, type: goal, at: [0, 0], size: [40, 32], picture: {tileset: t, tile: 0, block: [2, 2], "
            "flip_x: true}},"
            "{id: b, type: platform, at: [40, 0], size: [64, 16], picture: {tileset: t, tile: 2, block: [2, 1]}},"
            "{id: c, type: goal, at: [116, 0], size: [20, 34], picture: {flip_y: true, image: " +
            sheet + "}}]}]}]");
        const View view{1, {}, {160, 64}};
        const DrawList list = drawListOf(play(project, ""), view);
        QCOMPARE(largestDifference(paintedBySdl(list, view, project), paintedByQt(list, view)), 0);
    }

    void aCrowdIsAFewSpritesThatBothDraw() {
        QString objects;
        for (int index = 0; index < 600; ++index)
            objects += QString("{id: o%1, at: [%2, %3], type: %4},")
                           .arg(index)
                           .arg(index % 30 * 20)
                           .arg(index / 30 * 20)
                           .arg(index % 2 == 0 ? "agent, agent_type: a" : "collectable");
        const Project project = projectWithObjects(objects);
        const View view{1, {}, {300, 200}};
        SpriteCache sprites;
        const DrawList list = drawListOf(play(project, ""), view, {}, &sprites);
        QCOMPARE(list.layers.back().graphics.size(), 1U);
        QCOMPARE(std::get<CopiesGraphic>(list.layers.back().graphics[0]).sprites->size(), 2U);
        QCOMPARE_LT(shareThatDiffers(list, view, project), 0.03);
    }

    void bothDrawTheSameText_data() {
        QTest::addColumn<QString>("fields");
        QTest::newRow("Arabic") << "text: 'مرحبا بالعالم، اقفز فوق الحفرة!', font_size: 28, align: right";
        QTest::newRow("mixed") << "text: 'Level 2: שלום עולם (Ελλάδα)', font_size: 24, align: center";
        QTest::newRow("small")
            << "text: \"Two lines\\nof small type, which wrap at the width of their box\", font_size: 12";
        QTest::newRow("large") << "text: Big, font_size: 110, color: '#ffd040'";
        QTest::newRow("turned") << "text: 'Uphill all the way', font_size: 26, angle: 20";
    }

    void bothDrawTheSameText() {
        QFETCH(const QString, fields);
        const Project project =
            projectWithObjects("{id: o, type: text, at: [20, 10], size: [230, 30], " + fields + "}");
        const View view{1, {}, {280, 150}};
        QCOMPARE_LT(shareThatDiffers(drawListOf(play(project, ""), view), view, project), 0.05);
    }

    void arabicLettersAreJoinedInAGame() {
        if (QFontDatabase::families(QFontDatabase::Arabic).isEmpty())
            QSKIP("No font has Arabic letters.");
        // Joined, these four letters stand on one unbroken baseline. Drawn one by one, they have gaps between
        // them.
        const Project project =
            projectWithObjects("{id: o, type: text, at: [10, 10], text: 'سسسس', font_size: 40}");
        const View view{1, {}, {200, 90}};
        const QImage image = paintedBySdl(drawListOf(play(project, ""), view), view, project);
        QString inkedColumns(image.width(), ' ');
        CellRange{{}, {200, 90}}.forEach([&](Vec2i at) {
            if (qGray(image.pixel(at.x, at.y)) > 200)
                inkedColumns[at.x] = '#';
        });
        QCOMPARE_GT(inkedColumns.trimmed().size(), 80);
        QVERIFY(!inkedColumns.trimmed().contains(' '));
    }

    void anArabicSentenceEndsOnTheLeft() {
        if (QFontDatabase::families(QFontDatabase::Arabic).isEmpty())
            QSKIP("No font has Arabic letters.");
        const View view{1, {}, {200, 90}};
        const auto rightPartOf = [&](const QString& words) {
            const Project project = projectWithObjects(
                "{id: o, type: text, at: [10, 10], size: [180, 40], align: right, font_size: 40, text: '" + words +
                "'}");
            return paintedByQt(drawListOf(play(project, ""), view), view).copy(140, 0, 60, 90);
        };
        // The exclamation mark goes to the left end, and so leaves the right-aligned letters where they were.
        const QImage plain = rightPartOf("مرحبا");
        QCOMPARE_GT(pixelsWithoutMatch(plain, rightPartOf("")), 100);
        QCOMPARE_LT(pixelsWithoutMatch(plain, rightPartOf("مرحبا!")), 10);
    }

    void bothDrawTheSameHud() {
        const View view{1, {}, {320, 150}};
        const Graphics hud{
            BoxGraphic{{{0, 90}, {320, 150}}, {0x4060c0, 190}}, TextGraphic{"Score 1470", {8, 4}, 304, 20},
            TextGraphic{"12.75 s", {8, 4}, 304, 20, TextAlign::Right},
            TextGraphic{"You made it, Traveller!", {8, 44}, 304, 26, TextAlign::Centre},
            TextGraphic{
                "Arrows move, Space jumps, X acts and Enter pauses.", {8, 98}, 304, 15, TextAlign::Centre}};
        const DrawList list{.layers = {{.view = view, .graphics = hud}}};
        QCOMPARE_LT(shareThatDiffers(list, view, {}), 0.01);
        const DrawList textOnly{.layers = {{.view = view, .graphics = {hud.begin() + 1, hud.end()}}}};
        QCOMPARE_LT(shareThatDiffers(textOnly, view, {}), 0.05);
    }

    void aDamagedTableOfLettersIsRefused() {
        const ScratchFolder folder;
        savePng(speckledImage({8, 8}), folder.path("letters.png"));
        for (const char* table : {"", "2048 300 64 78\n", "font 64 78 8\ntext left 100 0 0 9 9 50\ncut short"})
            QVERIFY_THROWS_EXCEPTION(std::runtime_error,
                                     BitmapFont(folder.write("letters.txt", table).toStdString()));
    }
};

DIORAMA_TEST(BackEndsTest);

} // namespace diorama::test

#include "back_ends_test.moc"
