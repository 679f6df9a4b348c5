#include "model/exchange/files.h"
#include "model/project/objects/object_parts.h"
#include "tests/editor/driver.h"
#include "tests/support/test.h"

#include <set>

namespace diorama::test {

class EntityDetailsTest : public QObject {
    Q_OBJECT

    static void openLdtk(Driver& editor, const QString& path) {
        editor.withDialogs([&] { editor.window().files().import(path); }, {[&] { editor.click("Import"); }});
    }

    /// Imports the fixture whose entity has lists with empty items, and selects that entity.
    static void selectThing(Driver& editor) {
        openLdtk(editor, fixturePath("foreign/ldtk/nulls.ldtk"));
        editor.key(Qt::Key_S);
        editor.clickAt({8, 8});
    }

    static Object thing(Driver& editor) { return *editor.level().findObject(ObjectId("Thing")); }
    static Property ints(Driver& editor) { return *thing(editor).properties.find(PropertyId("ints")); }

private slots:
    void anEntityIsPlacedAndResizedByItsPivot() {
        Driver editor("Empty");
        selectThing(editor);
        editor.clickRow("Project", "Thing");
        editor.choose("Pivot", "Bottom right");
        editor.enter("Size x", "40");
        editor.enter("Tags", "solid, big ,");
        editor.choose("Render mode", "Nine-slice");
        editor.enter("Left, top x", "3");
        const EntityType type = editor.project().entityTypes[0];
        QCOMPARE(type.tags, (std::vector<std::string>{"solid", "big"}));
        QCOMPARE(type.leadingBorders, (Vec2i{3, 0}));
        editor.command("place entity");
        editor.clickAt(editor.cell(3, 2));
        const auto placed = [&] { return editor.workspace().selection().shownObjects()[0]; };
        QCOMPARE(placed().at, (Vec2{24, 32}));
        editor.enter("Size y", "30");
        QCOMPARE(placed().at + drawnSizeOf(placed()), (Vec2{64, 48}));
    }

    void emptyItemsKeepTheirPlacesUntilTheyAreSet() {
        Driver editor("Empty");
        selectThing(editor);
        editor.click("Remove ints 1");
        QCOMPARE(ints(editor).emptyItems, std::vector{0});
        editor.click("Set ints 1");
        editor.enter("ints 1", "1700000000");
        QCOMPARE(ints(editor).items<double>(), (std::vector{1.7e9, 3.0}));
    }

    void theInspectorKeepsAFieldWithinItsLimits() {
        Driver editor("Empty");
        selectThing(editor);
        editor.clickRow("Project", "Thing");
        editor.withDialogs([&] { editor.click("Rename ints, change its type or remove it"); }, {[&] {
                               editor.click("Maximum");
                               editor.type("5");
                               editor.click("Minimum");
                               editor.type("7");
                               QVERIFY(editor.labels().contains("The minimum is larger than the maximum."));
                               editor.key(Qt::Key_Backspace);
                               editor.type("1");
                               for (const auto& [box, count] : {std::pair("Min items", "3"), {"Max items", "4"}}) {
                                   editor.click(box);
                                   editor.key(Qt::Key_A, Qt::ControlModifier);
                                   editor.type(count);
                               }
                               editor.click("OK");
                           }});
        editor.clickAt({8, 8});
        editor.enter("ints 3", "9");
        QVERIFY(editor.status().contains("between 1 and 5"));
        QVERIFY(!editor.control("Remove ints 1")->isEnabled());
        editor.click("Add to ints");
        QVERIFY(!editor.control("Add to ints")->isEnabled());
        QCOMPARE(ints(editor).items<double>(), (std::vector{1.0, 5.0, 5.0}));
        QVERIFY(!ints(editor).max);
    }

    void aCopyGetsAnIidOfItsOwn() {
        Driver editor("Empty");
        selectThing(editor);
        QCOMPARE(editor.control("Unique id")->property("text").toString(), "e-1");
        editor.key(Qt::Key_D, Qt::ControlModifier);
        editor.document().apply("Copy level", [&](Project& project) {
            Level copy = editor.level();
            copy.id = LevelId("copy");
            project.levels.insert(0, copy);
        });
        std::set<std::string> iids;
        for (const LevelId& id : {LevelId("copy"), LevelId("Level_0")}) {
            iids.insert(editor.project().levels.find(id)->iid);
            editor.project().levels.find(id)->forEachObject(
                [&](const Object& object) { iids.insert(object.iid); });
        }
        QCOMPARE(iids.size(), 6U);
        QVERIFY(!iids.contains(""));
        QCOMPARE(thing(editor).iid, std::string("e-1"));
        QCOMPARE(editor.level().iid, std::string("lv-1"));
        editor.saveAs(editor.path("game"));
        QVERIFY(loadProject(editor.path("game.diorama.yaml")) == editor.project());
    }

    void thePlatformerOpensOnItsValuesWithItsPlayer() {
        const QString path = sharedPath("samples/ldtk/platformer/Typical_2D_platformer_example.ldtk");
        SKIP_WITHOUT(path);
        Driver editor("Empty");
        openLdtk(editor, path);
        QCOMPARE(editor.workspace().tabs().layer()->id, LayerId("Collisions values"));
        QCOMPARE(editor.project().entityTypes.find(EntityTypeId("Player"))->playsAs, PlaysAs::Player);
        QCOMPARE(World(compile(editor.project(), editor.level(), {})).players().size(), 1U);
    }
};

DIORAMA_TEST(EntityDetailsTest);

} // namespace diorama::test

#include "entity_details_test.moc"
