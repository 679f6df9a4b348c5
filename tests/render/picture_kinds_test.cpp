#include "model/edit/rigs/sprites.h"
#include "model/exchange/files.h"
#include "model/present/draw/level_drawing.h"
#include "render/renderer.h"
#include "tests/support/foreign.h"
#include "tests/support/test.h"

#include <QPainter>

namespace diorama::test {

/// The image has four tiles of 8 pixels with a gap of 2: red and green above blue and yellow.
class PictureKindsTest : public QObject {
    Q_OBJECT

    ScratchFolder folder_;

    Project projectWith(const QString& objects, const QString& agentPicture = "{tileset: quad, tile: 0}") const {
        const auto withPath = [&](QString yaml) {
            return yaml.replace("ART", folder_.path("quad.png")).toStdString();
        };
        Project project =
            projectFrom({.objects = withPath(objects),
                         .agentTypes = withPath("{id: a, radius: 16, picture: " + agentPicture + "}")});
        Tileset tileset;
        tileset.id = TilesetId("quad");
        tileset.image = imagePathOf(folder_.path("quad.png"));
        tileset.tileSize = {8, 8};
        tileset.spacing = 2;
        project.tilesets.append(tileset);
        project.rigs.append(buildSprite(
            RigId("blink"), {{8, 8}, {}, {{tileset.image, {{}, {8, 8}}}, {tileset.image, {{10, 0}, {18, 8}}}}}));
        return project;
    }

    /// Returns the initial of the colour in each quarter of the square from (64, 64) to (96, 96).
    static QString quartersOf(const DrawList& list) {
        QImage image(160, 160, QImage::Format_RGB32);
        QPainter painter(&image);
        Renderer().paint(painter, list);
        const std::map<QRgb, QChar> initials{
            {0xffff0000, 'r'}, {0xff00ff00, 'g'}, {0xff0000ff, 'b'}, {0xffffff00, 'y'}};
        QString quarters;
        for (const QPoint at : {QPoint(72, 72), QPoint(88, 72), QPoint(72, 88), QPoint(88, 88)})
            quarters += initials.contains(image.pixel(at)) ? initials.at(image.pixel(at)) : QChar('.');
        return quarters;
    }

    static QString quartersInPlay(const Project& project, const std::string& inputs) {
        return quartersOf(drawListOf(play(project, inputs), View{1, {}, {160, 160}}, gameDrawOptions()));
    }

    static QString problemsOf(const Project& project) {
        QStringList messages;
        for (const Problem& problem : findProblems(project, probeImageFile))
            messages << QString::fromStdString(problem.message);
        return messages.join('\n');
    }

private slots:
    void initTestCase() {
        QImage image(18, 18, QImage::Format_ARGB32);
        image.fill(Qt::magenta);
        QPainter painter(&image);
        painter.fillRect(0, 0, 8, 8, Qt::red);
        painter.fillRect(10, 0, 8, 8, Qt::green);
        painter.fillRect(0, 10, 8, 8, Qt::blue);
        painter.fillRect(10, 10, 8, 8, Qt::yellow);
        painter.end();
        QVERIFY(image.save(folder_.path("quad.png")));
    }

    void everyOwnerShowsEveryKind_data() {
        QTest::addColumn<QString>("picture");
        QTest::addColumn<QString>("expected");
        QTest::newRow("tile") << "{tileset: quad, tile: 2}"
                              << "bbbb";
        QTest::newRow("block") << "{tileset: quad, tile: 0, block: [2, 2]}"
                               << "rgby";
        QTest::newRow("flipped block") << "{tileset: quad, tile: 0, block: [2, 2], flip_x: true}"
                                       << "gryb";
        QTest::newRow("image") << "{image: ART}"
                               << "rgby";
        QTest::newRow("sprite") << "{rig: blink, scale: 4}"
                                << "rrrr";
    }

    void everyOwnerShowsEveryKind() {
        QFETCH(const QString, picture);
        QFETCH(const QString, expected);
        for (const QString kind : {"top_down", "goal", "collectable", "rectangle", "tile", "agent"}) {
            const Project project =
                projectWith(kind == "agent" ? "{id: o, type: agent, agent_type: a, at: [80, 80]}"
                                            : "{id: o, type: " + kind +
                                                  ", at: [64, 64], size: [32, 32], picture: " + picture + "}",
                            picture);
            QCOMPARE(kind + quartersOf(drawListOf(project, project.levels[0], View{1, {}, {160, 160}}, {})),
                     kind + expected);
            QCOMPARE(kind + quartersInPlay(project, "1"), kind + expected);
        }
    }

    void carsAndPointsShowPictures() {
        QCOMPARE(
            quartersInPlay(
                projectWith("{id: o, type: car, at: [80, 80], size: [32, 32], angle: 90, picture: {image: ART}}"),
                "1"),
            "bryg");
        QCOMPARE(quartersInPlay(projectWith("{id: o, type: point, at: [80, 96], picture: {image: ART}}"), "1"),
                 "rgby");
    }

    void spritesPlayAlsoWhenARuleSetsThem() {
        const QString goal = "{id: o, type: goal, at: [64, 64], size: [32, 32], ";
        for (const QString rest :
             {"picture: {rig: blink, scale: 4}}",
              "rules: [{when: start, then: [{do: set_picture, picture: {rig: blink, scale: 4}}]}]}"}) {
            QCOMPARE(quartersInPlay(projectWith(goal + rest), "3"), "rrrr");
            QCOMPARE(quartersInPlay(projectWith(goal + rest), "9"), "gggg");
        }
    }

    void picturesSurviveATripThroughTiled() {
        const Project project =
            projectWith("{id: a, type: goal, at: [0, 0], picture: {image: ART}}, "
                        "{id: b, type: tile, at: [0, 0], picture: {tileset: quad, tile: 0, block: [2, 2]}}, "
                        "{id: c, type: rectangle, at: [0, 0], picture: {rig: blink, scale: 4}}");
        QVERIFY(exportTo(project, {.path = folder_.path("map.tmx")}).contains("can show only one tile"));
        const Project back = importFrom(folder_.path("map.tmx")).project;
        for (const char* id : {"a", "b", "c"})
            QVERIFY2(back.levels[0].findObject(ObjectId(id))->picture ==
                         project.levels[0].findObject(ObjectId(id))->picture,
                     id);
        QCOMPARE(problemsOf(back), "");
    }

    void missingArtIsAProblem() {
        const QString object = "{id: o, type: goal, at: [64, 64], picture: %1}";
        const QString rule =
            "{id: o, type: goal, at: [64, 64], rules: [{when: start, then: [{do: set_picture, picture: %1}]}]}";
        for (const QString& owner : {object, rule}) {
            QCOMPARE(problemsOf(projectWith(owner.arg("{image: ART}"))), "");
            QVERIFY(problemsOf(projectWith(owner.arg("{image: gone.png}"))).contains("cannot read the image"));
            QVERIFY(problemsOf(projectWith(owner.arg("{rig: blinc}"))).contains("there is no rig"));
            QVERIFY(problemsOf(projectWith(owner.arg("{rig: blink, clip: fly}"))).contains("there is no clip"));
            QVERIFY(problemsOf(projectWith(owner.arg("{tileset: quad, tile: 1, block: [2, 1]}")))
                        .contains("beyond the edge"));
        }
    }
};

DIORAMA_TEST(PictureKindsTest);

} // namespace diorama::test

#include "picture_kinds_test.moc"
