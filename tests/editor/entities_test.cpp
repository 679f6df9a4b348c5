#include "editor/canvas/level_guides.h"
#include "editor/inspector/inspector.h"
#include "model/exchange/files.h"
#include "model/geometry/outline.h"
#include "model/io/problems.h"
#include "model/project/objects/object_parts.h"
#include "model/project/resolve.h"
#include "tests/editor/driver.h"
#include "tests/support/test.h"

#include <set>

namespace diorama::test {

class EntitiesTest : public QObject {
    Q_OBJECT

    static Object object(Driver& editor, const std::string& id) {
        return *editor.level().findObject(ObjectId(id));
    }
    static double pixel(Driver& editor) { return 1 / editor.canvas().view().scale; }

    static void addProperty(Driver& editor, const QString& button, const QString& name, const QString& type,
                            bool isList = false) {
        editor.withDialogs([&] { editor.click(button); }, {[&] {
                               editor.type(name);
                               editor.choose("Type", type);
                               if (type == "Choice") {
                                   editor.click("Options");
                                   editor.type("gold, gems");
                               }
                               if (isList)
                                   editor.click("List of values");
                               editor.click("OK");
                           }});
    }

private slots:
    void everyObjectKindCanBePlacedAndSaved() {
        Driver editor("Platformer");
        int column = 1;
        for (const char* name :
             {"place top-down", "place car", "checkpoint", "collectable", "place door", "moving", "place entity",
              "rectangle object", "ellipse object", "point object", "text object", "tile object"}) {
            editor.command(name);
            editor.clickAt(editor.cell(column += 2, 3));
        }
        for (const char* name : {"polygon object", "line object"}) {
            editor.command(name);
            for (const Vec2 point : {Vec2{100, 200}, {200, 200}, {150, 260}})
                editor.clickAt(point);
            editor.key(Qt::Key_Return);
        }
        std::set<std::size_t> kinds;
        editor.level().forEachObject([&](const Object& placed) { kinds.insert(placed.body.index()); });
        QCOMPARE(kinds.size(), std::variant_size_v<ObjectBody> - 3);
        editor.saveAs(editor.path("game"));
        QVERIFY(loadProject(editor.path("game.diorama.yaml")) == editor.project());
    }

    void newTextStandsOutFromTheBackground() {
        for (const auto& [starter, isLight] : {std::pair("Platformer", false), std::pair("Empty", true)}) {
            Driver editor(starter);
            editor.command("text object");
            editor.clickAt(editor.cell(5, 3));
            QCOMPARE(isLightColor(object(editor, "text").as<TextShape>()->color), isLight);
        }
    }

    void steppingOrDraggingAMixedNumberChangesEachValueAlike() {
        Driver editor("Empty");
        for (const int column : {3, 7}) {
            editor.command("point object");
            editor.clickAt(editor.cell(column, 3));
        }
        editor.key(Qt::Key_S);
        editor.drag(editor.cell(1, 1), editor.cell(9, 5));
        const auto xs = [&] { return Vec2{object(editor, "point").at.x, object(editor, "point2").at.x}; };
        const Vec2 before = xs();
        editor.drag(editor.control("Position x"), {10, 8}, {40, 8});
        QCOMPARE(xs(), before + Vec2({10, 10}));
        editor.click("Position x");
        editor.key(Qt::Key_Down);
        QCOMPARE(xs(), before + Vec2({9, 9}));
        editor.enter("Position x", "50");
        QCOMPARE(xs(), Vec2({50, 50}));
    }

    void theInspectorGetsItsHeightBackAfterShowingAnAgent() {
        Driver editor("Platformer");
        editor.command("place agent");
        editor.clickAt(editor.cell(6, 3));
        editor.key(Qt::Key_S);
        const auto heightAfterClicking = [&](int column) {
            editor.clickAt(editor.cell(column, 3));
            return editor.findWidget<Inspector>()->height();
        };
        const int usual = heightAfterClicking(10);
        for (int round = 0; round < 3; ++round) {
            QVERIFY(heightAfterClicking(6) > usual);
            QCOMPARE(heightAfterClicking(10), usual);
        }
    }

    void rectangleCanBeDrawnResizedAndRotated() {
        Driver editor("Empty");
        editor.key(Qt::Key_R, Qt::ShiftModifier);
        editor.drag({160, 160}, {288, 224});
        editor.key(Qt::Key_S);
        editor.drag({160 - 6 * pixel(editor), 192}, {128 - 6 * pixel(editor), 240});
        QCOMPARE(object(editor, "rectangle").at, (Vec2{128, 160}));
        QCOMPARE(object(editor, "rectangle").as<RectangleShape>()->size, (Vec2{160, 64}));
        editor.drag({208, 160 - 32 * pixel(editor)}, {400, 192}, Qt::ShiftModifier);
        QCOMPARE(object(editor, "rectangle").as<RectangleShape>()->angle, 90);
        COMPARE_NEAR(aimPoint(object(editor, "rectangle")), Vec2{208, 192});
    }

    void objectsCanBeFoundAlignedReorderedAndPasted() {
        Driver editor("Platformer");
        editor.key(Qt::Key_C, Qt::ShiftModifier);
        editor.clickAt(editor.cell(3, 3));
        editor.clickAt(editor.cell(6, 5));
        editor.key(Qt::Key_F, Qt::ControlModifier);
        editor.type("collect");
        editor.key(Qt::Key_Return);
        editor.menu({"Objects", "Align", "Top Edges"});
        QCOMPARE(object(editor, "collectable2").at.y, object(editor, "collectable").at.y);
        editor.key(Qt::Key_PageDown, Qt::ShiftModifier);
        QCOMPARE(editor.level().layers.find(LayerId("actors"))->as<ObjectLayer>()->objects[2].id.text(), "hero");
        editor.key(Qt::Key_X, Qt::ControlModifier);
        editor.menu({"Level", "New Level"});
        editor.key(Qt::Key_V, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(object(editor, "collectable").at, (Vec2{102, 102}));
    }

    void entitiesInheritAndOverrideFieldsOfTheirType() {
        Driver editor("Platformer");
        editor.menu({"Objects", "New Entity Type"});
        editor.enter("Name", "chest");
        editor.withDialogs([&] { editor.click("Icon"); }, {[&] { editor.clickTile(5); }});
        addProperty(editor, "Add field", "coins", "Number");
        addProperty(editor, "Add field", "loot", "Choice");
        editor.enter("coins", "3");
        QCOMPARE(editor.project().entityTypes[0].icon->tile, 5);
        editor.clickAt(editor.cell(3, 3));
        QCOMPARE(editor.control("coins")->property("text").toString(), "3");
        QVERIFY(object(editor, "chest").properties.empty());
        editor.enter("coins", "9");
        editor.choose("loot", "gems");
        editor.click("Use the default loot");
        QCOMPARE(object(editor, "chest").properties.size(), 1U);

        editor.clickRow("Project", "chest");
        editor.withDialogs([&] { editor.click("Rename coins, change its type or remove it"); }, {[&] {
                               editor.type("gold");
                               editor.click("OK");
                           }});
        QCOMPARE(object(editor, "chest").properties.find(PropertyId("gold"))->items<double>(), std::vector{9.0});
    }

    void referencesAreShownAsArrowsAndFollowRenames() {
        Driver editor("Platformer");
        editor.key(Qt::Key_I);
        editor.clickAt(editor.cell(3, 3));
        addProperty(editor, "Add property", "opens", "Object reference", true);
        addProperty(editor, "Add property", "exit", "Point");
        editor.click("Add to opens");
        editor.click("Pick opens 1 on the canvas");
        editor.clickAt(aimPoint(object(editor, "flag")));
        editor.click("Pick exit on the canvas");
        editor.clickAt({320, 160});
        editor.clickAt(aimPoint(object(editor, "flag")));
        editor.enter("Name", "end");
        QCOMPARE(object(editor, "entity").properties[0].items<ObjectId>(), std::vector{ObjectId("end")});
        const LevelGuides guides(editor.project(), editor.level());
        QCOMPARE(guides.links().size(), 2U);
        QCOMPARE(guides.links()[1].to, (Vec2{320, 160}));
        editor.clickAt(aimPoint(object(editor, "end")));
        editor.key(Qt::Key_Delete);
        QCOMPARE(findProblems(editor.project()).size(), 1U);
    }

    void levelsLayersAndTilesCanHaveProperties() {
        Driver editor("Empty");
        addProperty(editor, "Add property", "music", "Text");
        editor.enter("music", "a: <b>");
        editor.clickRow("Layers", "tiles");
        addProperty(editor, "Add property", "wet", "Boolean");
        editor.click("wet");
        editor.clickTile(2);
        addProperty(editor, "Add property", "glow", "Colour");
        editor.enter("glow", "#123456");
        editor.saveAs(editor.path("game"));
        const Project saved = loadProject(editor.path("game.diorama.yaml"));
        QCOMPARE(saved.levels[0].properties[0].items<std::string>()[0], "a: <b>");
        QVERIFY(saved.levels[0].layers[0].properties[0].items<Flag>()[0].on);
        QCOMPARE(saved.tilesets[0].tiles[2].properties[0].items<Color>()[0].rgb, 0x123456U);
    }

    void playersShareSettingsAndWalkThroughDoors() {
        Driver editor("Platformer");
        editor.menu({"Level", "New Level"});
        editor.key(Qt::Key_U);
        editor.clickAt(editor.cell(2, 16));
        editor.enter("Run speed", "9");
        editor.key(Qt::Key_G);
        editor.clickAt(editor.cell(6, 16));
        editor.clickRow("Project", "level");
        QCOMPARE(resolved(editor.project(), object(editor, "hero")).as<Platformer>()->runSpeed, 9);
        editor.key(Qt::Key_D, Qt::ShiftModifier);
        editor.clickAt(editor.cell(5, 13));
        editor.key(Qt::Key_F5);
        editor.holdKey(Qt::Key_Right);
        QTRY_VERIFY(editor.play().run()->world().finished());
        QCOMPARE(editor.play().run()->world().scene().level->id.text(), "level2");
        const View view = editor.canvas().view();
        editor.holdKey(Qt::Key_Right);
        editor.key(Qt::Key_A);
        QCOMPARE(editor.canvas().view().origin, view.origin);
        QVERIFY(editor.play().run());
    }

    void sharingSettingsUpdatesExistingPlayersAndTheirPictures() {
        Driver editor;
        const ScratchFolder folder;
        editor.open(folder.write("game.yaml", R"(diorama: 1
tilesets: [{id: t, tiles: [{id: 0}]}]
levels:
- id: one
  layers: [{id: o, type: objects, objects: [{id: a, type: platformer, at: [64, 64], run_speed: 9, picture: {tileset: t, tile: 0}}]}]
- id: two
  layers: [{id: o, type: objects, objects: [{id: b, type: platformer, at: [96, 32]}, {id: c, type: car, at: [200, 200]}]}]
)"));
        const Project before = editor.project();
        editor.key(Qt::Key_S);
        editor.clickAt({74, 74});
        editor.click("Share with all levels");
        const Level two = resolved(editor.project(), editor.project().levels[1]);
        const Object& other = *two.findObject(ObjectId("b"));
        QCOMPARE(other.as<Platformer>()->runSpeed, 9);
        QVERIFY(other.picture == before.levels[0].findObject(ObjectId("a"))->picture);
        QCOMPARE(other.at, (Vec2{96, 32}));
        QVERIFY(*two.findObject(ObjectId("c")) == *before.levels[1].findObject(ObjectId("c")));
        editor.undo();
        QVERIFY(editor.project() == before);
    }

    void platformStopsCanBeDragged() {
        Driver editor("Empty");
        editor.key(Qt::Key_M);
        editor.clickAt(editor.cell(5, 10));
        editor.key(Qt::Key_S);
        const Vec2 start = aimPoint(object(editor, "platform"));
        editor.drag(start + Vec2{160, 0}, start + Vec2{320, 0});
        editor.drag(start + Vec2{160, 0}, start + Vec2{160, -96});
        QCOMPARE(object(editor, "platform").as<Platform>()->stops, (std::vector<Vec2>{{160, -96}, {320, 0}}));
    }
};

DIORAMA_TEST(EntitiesTest);

} // namespace diorama::test

#include "entities_test.moc"
