#include "model/exchange/files.h"
#include "model/io/project_reader.h"
#include "model/io/project_writer.h"
#include "model/present/draw/picture_fit.h"
#include "render/images/image_store.h"
#include "render/renderer.h"
#include "tests/support/foreign.h"
#include "tests/support/test.h"

#include <QDirIterator>
#include <QPainter>
#include <QRegularExpression>

namespace diorama::test {

class LdtkFaultsTest : public QObject {
    Q_OBJECT

    ScratchFolder folder_;

    /// Imports a fixture. Each change is a regular expression and its replacement, both with single quotes.
    Import import(const QString& name, std::initializer_list<std::pair<const char*, const char*>> changes = {}) {
        QString text = readFile(fixturePath("foreign/ldtk/" + name + ".ldtk"));
        text.remove(QRegularExpression("\\s"));
        for (const auto& [from, to] : changes)
            text.replace(QRegularExpression(QString::fromStdString(json(from))), QString::fromStdString(json(to)));
        for (const QString image : {"t.png", "two.png"})
            folder_.write(image, readFile(fixturePath("foreign/ldtk/" + image)).toStdString());
        Import read = importFrom(folder_.write(name + ".ldtk", text.toStdString()));
        QTest::qVerify(!hasErrors(findProblems(read.project, probeImageFile)), "no errors", "", __FILE__,
                       __LINE__);
        QTest::qVerify(parseProject(projectText(read.project, {}), {}) == read.project, "saved", "", __FILE__,
                       __LINE__);
        return read;
    }

    static Property fieldOfThing(const Project& project, const char* name) {
        const Object& thing = *project.levels[0].findObject(ObjectId("Thing"));
        return *withDefaults(thing.properties, project.entityTypes.find(thing.entity)).find(PropertyId(name));
    }

    /// Returns a level of 64 × 64 pixels that shows a square of the fixtures' tileset at each of the corners.
    static QImage levelShowing(int side, const std::vector<QPoint>& corners, Qt::GlobalColor background) {
        QImage image(64, 64, QImage::Format_ARGB32_Premultiplied);
        image.fill(background);
        QPainter painter(&image);
        for (const QPoint corner : corners)
            painter.drawImage(corner, QImage(fixturePath("foreign/ldtk/t.png")), {0, 0, side, side});
        return image;
    }

    static QImage rendered(const Project& project) {
        return Renderer().renderImage(World(compile(project, project.levels[0], project.seed)), 1, {});
    }

private slots:
    void largeNumbersAreKept() {
        QCOMPARE(fieldOfThing(import("big_int").project, "seed").items<double>(), std::vector{1.7e9});
        const Import list = import("big_int", {{"'Int'", "'Array<Int>'"}, {"1700000000", "[-4000000000,1e300]"}});
        QCOMPARE(fieldOfThing(list.project, "seed").items<double>(), (std::vector{-4e9, 1e15}));
        QVERIFY(warningsOf(list.losses).contains("cut to the limit"));
        const Import usual =
            import("big_int", {{"'defaultOverride':null", "'max':5e9,'defaultOverride':{'params':[3e9]}"}});
        QCOMPARE(usual.project.entityTypes[0].properties[0].items<double>(), std::vector{3e9});
        QCOMPARE(fieldOfThing(usual.project, "seed").max, std::optional(5e9));
    }

    void missingTilesAreLeftOutWithAWarning() {
        const Import outside = import("src_outside");
        QCOMPARE(outside.project.levels[0].layers.find(LayerId("T"))->as<TileLayer>()->cells.filledCount(), 1U);
        QVERIFY(warningsOf(outside.losses).contains("lies outside the image of tileset \"Ts\""));
        QVERIFY(warningsOf(import("src_outside", {{"'__tilesetDefUid':1", "'__tilesetDefUid':null"}}).losses)
                    .contains("its layer has no tileset"));
        const Import icon = import("fit", {{"'x':0", "'x':640"}});
        QVERIFY(!icon.project.entityTypes[0].icon);
        QVERIFY(warningsOf(icon.losses).contains("lies outside"));
    }

    void entitiesAreDrawnByTheirRenderMode() {
        const auto difference = [](const Import& read, const std::vector<QPoint>& corners) {
            return largestDifference(rendered(read.project), levelShowing(16, corners, Qt::black));
        };
        QCOMPARE(difference(import("repeat"), {{0, 0}, {0, 16}, {0, 32}, {0, 48}}), 0);
        QCOMPARE(difference(import("fit"), {{0, 0}}), 0);
        QCOMPARE(difference(import("fit", {{"'pivotY':0", "'pivotY':0.5"}}), {{0, 24}}), 0);
        QCOMPARE(difference(import("fit", {{"FitInside", "FullSizeUncropped"}, {"'height':64", "'height':4"}}),
                            {{0, 0}}),
                 0);
        const EntityType sliced =
            import("fit", {{"'FitInside'", "'NineSlice','nineSliceBorders':[1,2,3,4]"}}).project.entityTypes[0];
        QCOMPARE(sliced.leadingBorders, (Vec2i{4, 1}));
        QCOMPARE(sliced.trailingBorders, (Vec2i{2, 3}));
    }

    void patchesStayInThePictureAndTileTheBox() {
        VERIFY_PROPERTY(200, [] {
            const Vec2i image{pickInt(1, 40), pickInt(1, 40)};
            const Vec2 box{pickNumber(0.5, 200), pickNumber(0.5, 200)};
            const PictureFit fit{pickFrom(std::array{RenderMode::Stretch, RenderMode::Cover, RenderMode::Repeat,
                                                     RenderMode::NineSlice}),
                                 pickPoint({{}, {1, 1}}),
                                 {pickInt(0, 30), pickInt(0, 30)},
                                 {pickInt(0, 30), pickInt(0, 30)}};
            double area = 0;
            for (const PicturePatch& patch : patchesOf(fit, image, box)) {
                RC_ASSERT(!patch.pixels.empty() && patch.pixels.clippedTo({{}, image}) == patch.pixels);
                area += patch.box.size().x * patch.box.size().y;
            }
            RC_ASSERT(std::abs(area - box.x * box.y) < 1e-6);
        });
    }

    void aLayersTilePivotMovesItsTiles() {
        QCOMPARE(largestDifference(renderTiles(import("tile_pivot").project),
                                   levelShowing(32, {{8, 8}}, Qt::transparent)),
                 0);
        QCOMPARE(
            largestDifference(renderTiles(import("tile_pivot", {{"'tilePivotY':0.5", "'tilePivotY':1"}}).project),
                              levelShowing(32, {{8, 0}}, Qt::transparent)),
            0);
    }

    void emptyItemsStayEmpty() {
        const Project project = import("nulls").project;
        QCOMPARE(fieldOfThing(project, "ints").emptyItems, std::vector{1});
        QCOMPARE(fieldOfThing(project, "ints").items<double>(), (std::vector{1.0, 3.0}));
        QVERIFY(fieldOfThing(project, "pts").items<Vec2>() == (std::vector{Vec2{24, 24}}));
        QCOMPARE(fieldOfThing(project, "items").emptyItems, std::vector{1});
        QVERIFY(fieldOfThing(import("big_int", {{"1700000000", "null"}}).project, "seed").isEmptyAt(0));
    }

    void emptyItemsAndIidsSurviveTiled() {
        for (const Project& project :
             {import("nulls").project, import("big_int", {{"1700000000", "null"}}).project}) {
            exportTo(project, {.path = folder_.path("map.tmx")});
            const Level level = importFrom(folder_.path("map.tmx")).project.levels[0];
            QCOMPARE(level.iid, std::string("lv-1"));
            QVERIFY(*level.findObject(ObjectId("Thing")) == *project.levels[0].findObject(ObjectId("Thing")));
        }
    }

    void worldsAndTheirLevelsKeepTheirNames() {
        const SharedList<Level> levels = import("worlds").project.levels;
        QCOMPARE(levels[0].id, LevelId("Overworld_Level_0"));
        QCOMPARE(levels[1].id, LevelId("Dungeon_Level_0"));
        QCOMPARE(levels[1].world, std::string("Dungeon"));
        QCOMPARE(levels[1].label, std::string("Level_0"));
        QVERIFY(levels[1].worldAt->y > levels[0].bounds().max.y);
    }

    void valuesShowUnlessATileCoversThem() {
        const auto showsWalls = [](const Import& read) {
            return read.project.levels[0].layers.find(LayerId("Walls"))->visible;
        };
        const std::pair decorate{"('__type':'AutoLayer'[^}]*'autoLayerTiles':\\[)", "\\1{'px':[0,0],'src':[0,0]}"};
        QVERIFY(showsWalls(import("intgrid_hidden")));
        QVERIFY(!showsWalls(import("intgrid_hidden", {decorate})));
        QVERIFY(showsWalls(import("intgrid_hidden", {decorate, {"\\[1,1\\]", "[0,1]"}})));
    }

    void unreadKeysAndUnknownVersionsAreReported() {
        QCOMPARE(warningsOf(import("fit").losses), "");
        QVERIFY(warningsOf(import("fit", {{"'pxWid'", "'gravity':3,'pxWid'"}}).losses)
                    .contains("`gravity` in `levels`"));
        for (const char* version : {"1.6.0", "2.0", "0.9.3", "soon"})
            QVERIFY(warningsOf(import("fit", {{"1\\.5\\.3", version}}).losses)
                        .contains("Diorama knows LDtk 1.0 to 1.5.3"));
        QCOMPARE(warningsOf(import("fit", {{"1\\.5\\.3", "1.1.3"}}).losses), "");
    }

    void theSamplesHaveNoUnreadKeysAndKeepTheirEntities() {
        const QString samples = sharedPath("samples/ldtk");
        SKIP_WITHOUT(samples);
        for (QDirIterator files(samples, {"*.ldtk"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString warnings = warningsOf(importFrom(files.next()).losses);
            QVERIFY2(!warnings.contains("the entry `") && !warnings.contains("version"), qPrintable(warnings));
        }
        const Project project = importFrom(samples + "/entities/Entities.ldtk").project;
        const EntityType& door = *project.entityTypes.find(EntityTypeId("Door"));
        QCOMPARE(*door.pivot, (Vec2{0.5, 1}));
        QCOMPARE(door.tags, std::vector<std::string>{"triggerable"});
        QCOMPARE(door.renderMode, RenderMode::NineSlice);
        QCOMPARE(project.levels[0].findObject(ObjectId("PlayerStart"))->iid,
                 std::string("f80f0f12-66b0-11ec-b121-c7e0ed2499ae"));
    }
};

DIORAMA_TEST(LdtkFaultsTest);

} // namespace diorama::test

#include "ldtk_faults_test.moc"
