#include "model/edit/objects/wires.h"
#include "model/edit/prefabs/copy_overrides.h"
#include "model/exchange/files.h"
#include "model/io/problems.h"
#include "tests/editor/driver.h"
#include "tests/support/test.h"

#include <QTreeWidget>

namespace diorama::test {

class PrefabWindowTest : public QObject {
    Q_OBJECT

    static void paint(Driver& editor, Vec2i from, Vec2i to) {
        editor.key(Qt::Key_B);
        editor.drag(editor.cell(from.x, from.y), editor.cell(to.x, to.y));
    }

    static void placeThing(Driver& editor, const QString& thing, Vec2i cell) {
        editor.key(Qt::Key_J);
        editor.click(thing);
        editor.clickAt(editor.cell(cell.x, cell.y));
    }

    static void saveSelectionAs(Driver& editor, const QString& name) {
        editor.withDialogs(
            [&] {
                editor.menu({"Edit", "Save as Prefab…"});
            },
            {[&] {
                editor.type(name);
                editor.key(Qt::Key_Return);
            }});
    }

    /// Makes the prefab "trap" from the 5 × 3 cells at (2, 2), and places a copy at (10, 2). It has a floor, and a
    /// switch that is wired to a gate.
    static void makeTrapAndCopy(Driver& editor) {
        paint(editor, {2, 4}, {5, 4});
        placeThing(editor, "Switch", {2, 3});
        placeThing(editor, "Gate", {5, 3});
        editor.key(Qt::Key_J, Qt::ShiftModifier);
        editor.drag(editor.cell(2, 3), editor.cell(5, 3));
        editor.key(Qt::Key_R);
        editor.drag(editor.cell(2, 2), editor.cell(6, 4));
        saveSelectionAs(editor, "trap");
        editor.clickAt(editor.cell(12, 3));
    }

    static const PrefabCopy& lastCopy(Driver& editor) {
        return editor.level().prefabCopies[editor.level().prefabCopies.size() - 1];
    }

    static const Object& objectOfCopy(Driver& editor, std::size_t copy, std::size_t object) {
        return *editor.level().findObject(editor.level().prefabCopies[copy].objects[object].object);
    }

    static bool hasTile(Driver& editor, Vec2i cell) { return tileAt(editor.level(), "tiles", cell) >= 0; }

    static void selectAt(Driver& editor, Vec2i cell) {
        editor.key(Qt::Key_S);
        editor.clickAt(editor.cell(cell.x, cell.y));
    }

    static void selectRoom(Driver& editor, Vec2i from, Vec2i to) {
        editor.menu({"Layer", "Select All Layers"});
        editor.key(Qt::Key_R);
        editor.drag(editor.cell(from.x, from.y), editor.cell(to.x, to.y));
    }

private slots:
    void aSelectionBecomesAPrefabWhoseCopiesFollowTheOriginal() {
        Driver editor("Sketch");
        makeTrapAndCopy(editor);
        QCOMPARE(editor.project().prefabs[0].id.text(), std::string("trap"));
        QCOMPARE(lastCopy(editor).cell, (Vec2i{10, 2}));
        QCOMPARE(wiresOf(editor.project(), editor.level()).size(), 2U);
        const auto* list = qobject_cast<QTreeWidget*>(editor.control("Prefabs to place"));
        QCOMPARE(list->topLevelItem(0)->text(1), "1 copy");
        QVERIFY(!list->topLevelItem(0)->icon(0).isNull());

        const Project before = editor.project();
        paint(editor, {3, 2}, {4, 2});
        QVERIFY(hasTile(editor, {11, 2}) && hasTile(editor, {12, 2}));
        QCOMPARE(editor.status(), "Changed the prefab “trap”, which has 1 copy.");
        editor.undo();
        QVERIFY(editor.project() == before);

        placeThing(editor, "Key", {3, 3});
        QCOMPARE(objectOfCopy(editor, 1, 2).at, (objectOfCopy(editor, 0, 2).at + Vec2{256, 0}));
        QVERIFY(findProblems(editor.project()).empty());
        editor.saveAs(editor.path("game.diorama.yaml"));
        QVERIFY(loadProject(editor.path("game.diorama.yaml")) == editor.project());
    }

    void theInspectorListsRevertsAndAppliesOverrides() {
        Driver editor("Sketch");
        makeTrapAndCopy(editor);
        selectAt(editor, {13, 3});
        editor.enter("Label", "mine");
        QVERIFY(editor.labels().contains("Overrides"));
        selectAt(editor, {5, 3});
        editor.enter("Label", "theirs");
        QCOMPARE(objectOfCopy(editor, 1, 1).name, std::string("mine"));
        selectAt(editor, {13, 3});
        editor.click("Revert Label");
        QCOMPARE(objectOfCopy(editor, 1, 1).name, std::string("theirs"));

        paint(editor, {11, 2}, {11, 2});
        QVERIFY(!hasTile(editor, {3, 2}));
        selectAt(editor, {14, 2});
        editor.click("Revert all");
        QVERIFY(!hasTile(editor, {11, 2}));
        editor.undo();
        editor.click("Apply to prefab");
        QVERIFY(hasTile(editor, {3, 2}));

        editor.click("Unlink");
        paint(editor, {4, 2}, {4, 2});
        QVERIFY(hasTile(editor, {11, 2}) && !hasTile(editor, {12, 2}));
    }

    void aCopyMovesAsOneAndGivesBackWhatItCovered() {
        Driver editor("Sketch");
        makeTrapAndCopy(editor);
        const int floor = tileAt(editor.level(), "tiles", {11, 15});
        selectAt(editor, {14, 2});
        editor.drag(editor.cell(14, 2), editor.cell(14, 13));
        QCOMPARE(lastCopy(editor).cell, (Vec2i{10, 13}));
        QVERIFY(!hasTile(editor, {11, 4}));
        QVERIFY(tileAt(editor.level(), "tiles", {11, 15}) != floor);
        editor.key(Qt::Key_X);
        QVERIFY(objectOfCopy(editor, 1, 0).at.x > objectOfCopy(editor, 1, 1).at.x);
        editor.key(Qt::Key_Right);
        QCOMPARE(lastCopy(editor).cell, (Vec2i{11, 13}));
        editor.key(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(lastCopy(editor).cell, (Vec2i{16, 13}));
        QVERIFY(lastCopy(editor).flipX);
        editor.key(Qt::Key_Delete);
        selectAt(editor, {13, 13});
        editor.key(Qt::Key_X, Qt::ControlModifier);
        QCOMPARE(editor.level().prefabCopies.size(), 1U);
        for (int x = 0; x < 30; ++x)
            QCOMPARE(tileAt(editor.level(), "tiles", {x, 15}), floor);
        editor.moveTo(editor.cell(20, 3));
        editor.key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(lastCopy(editor).cell, (Vec2i{18, 2}));
        QCOMPARE(wiresOf(editor.project(), editor.level()).size(), 2U);
    }

    void theToolFlipsAndRotatesWhatItPlaces() {
        Driver editor("Sketch");
        makeTrapAndCopy(editor);
        editor.key(Qt::Key_Z);
        editor.clickAt(editor.cell(29, 0));
        QVERIFY((lastCopy(editor).cells() == CellRange{{27, 0}, {30, 5}}));
        QVERIFY(hasTile(editor, {27, 0}) && !hasTile(editor, {27, 4}));
    }

    void aLockedLayerRefusesEditsOfCopies() {
        Driver editor("Sketch");
        makeTrapAndCopy(editor);
        editor.clickRow("Layers", "tiles");
        editor.key(Qt::Key_L, Qt::ControlModifier);
        const Project before = editor.project();
        editor.key(Qt::Key_G, Qt::ShiftModifier);
        editor.clickAt(editor.cell(20, 3));
        QVERIFY(editor.status().contains("locked"));
        selectAt(editor, {14, 2});
        editor.key(Qt::Key_Delete);
        QVERIFY(editor.project() == before);
    }

    void aLostOriginalCanBePlacedAgain() {
        Driver editor("Sketch");
        makeTrapAndCopy(editor);
        editor.click("Edit original");
        QVERIFY(editor.labels().contains("Prefab original"));
        editor.menu({"Edit", "Delete"});
        QVERIFY(editor.status().contains("has no original now"));
        QVERIFY(hasTile(editor, {10, 4}) && !hasTile(editor, {2, 4}));
        editor.withDialogs(
            [&] {
                editor.menu({"Edit", "Prefab", "Edit Original"});
            },
            {[&] { editor.click("Place an Original"); }});
        editor.clickAt(editor.cell(20, 3));
        paint(editor, {19, 2}, {19, 2});
        QVERIFY(hasTile(editor, {11, 2}));
    }

    void theOriginalTakesTheSizeOfASelection() {
        Driver editor("Sketch");
        makeTrapAndCopy(editor);
        paint(editor, {3, 6}, {3, 6});
        editor.key(Qt::Key_R);
        editor.drag(editor.cell(2, 3), editor.cell(5, 6));
        editor.menu({"Edit", "Prefab", "Resize Original to Selection"});
        QVERIFY((lastCopy(editor).cells() == CellRange{{10, 3}, {14, 7}}));
        QVERIFY(hasTile(editor, {11, 6}));
    }

    void aRoomPastedInPlaceKeepsItsLinks() {
        Driver editor("Sketch");
        makeTrapAndCopy(editor);
        const LevelId first = editor.level().id;
        selectRoom(editor, {1, 1}, {16, 6});
        editor.key(Qt::Key_X, Qt::ControlModifier);
        editor.menu({"Level", "New Level"});
        editor.key(Qt::Key_V, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(editor.level().id != first);
        QCOMPARE(editor.level().prefabCopies.size(), 2U);
        QVERIFY(editor.level().prefabCopies[0].isOriginal);
        QVERIFY(overridesOf(editor.project(), {editor.level().id, lastCopy(editor).id}).empty());

        editor.key(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(editor.status().contains("without their links"));
    }

    void aRoomIsNotLinkedToAPrefabThatHasChanged() {
        Driver editor("Sketch");
        makeTrapAndCopy(editor);
        selectRoom(editor, {9, 1}, {16, 6});
        editor.key(Qt::Key_X, Qt::ControlModifier);
        selectAt(editor, {5, 3});
        editor.enter("Label", "new");
        editor.menu({"Edit", "Paste in Place"});
        QCOMPARE(editor.level().prefabCopies.size(), 1U);
        QVERIFY(hasTile(editor, {10, 4}));
        QVERIFY(editor.status().contains("cannot be linked"));
    }

    void aRoomThatIsCopiedByDraggingKeepsItsLinks() {
        Driver editor("Sketch");
        makeTrapAndCopy(editor);
        selectRoom(editor, {1, 1}, {7, 5});
        editor.pressAt(editor.cell(3, 2));
        editor.moveTo(editor.cell(4, 8));
        editor.moveTo(editor.cell(4, 14), Qt::ControlModifier);
        editor.releaseAt(editor.cell(4, 14), Qt::LeftButton, Qt::ControlModifier);
        QCOMPARE(lastCopy(editor).cell, (Vec2i{3, 14}));
        QVERIFY(!lastCopy(editor).isOriginal);
        QVERIFY(overridesOf(editor.project(), {editor.level().id, lastCopy(editor).id}).empty());
        editor.key(Qt::Key_X);
        editor.key(Qt::Key_Up);
        QVERIFY(lastCopy(editor).flipX);
        QCOMPARE(editor.level().prefabCopies.size(), 3U);
        QVERIFY(overridesOf(editor.project(), {editor.level().id, lastCopy(editor).id}).empty());
        QVERIFY(findProblems(editor.project()).empty());
    }

    void tilesOfOneLayerPastedInPlaceKeepTheirLinks() {
        Driver editor("Sketch");
        paint(editor, {2, 4}, {5, 4});
        editor.key(Qt::Key_R);
        editor.drag(editor.cell(2, 2), editor.cell(6, 4));
        saveSelectionAs(editor, "ledge");
        const Project before = editor.project();
        editor.key(Qt::Key_R);
        editor.drag(editor.cell(1, 1), editor.cell(7, 5));
        editor.key(Qt::Key_X, Qt::ControlModifier);
        QVERIFY(editor.level().prefabCopies.empty());
        editor.menu({"Edit", "Paste in Place"});
        QVERIFY(editor.project() == before);
    }

    void theDialogWarnsOfLinesThroughAnOriginal() {
        Driver editor("Sketch");
        makeTrapAndCopy(editor);
        QString shown;
        editor.withDialogs(
            [&] {
                editor.menu({"Level", "Insert Columns…"});
            },
            {[&] {
                editor.enter("Left of column", "4");
                shown = editor.labels();
                editor.click("Insert");
            }});
        QVERIFY(shown.contains("original is cut apart"));
        QVERIFY(editor.status().contains("has no original now"));
        QCOMPARE(editor.level().prefabCopies.size(), 1U);
    }

    void thePaletteRenamesAndDeletes() {
        Driver editor("Sketch");
        makeTrapAndCopy(editor);
        editor.click(qobject_cast<QTreeWidget*>(editor.control("Prefabs to place"))->viewport(), {90, 20});
        editor.key(Qt::Key_F2);
        editor.type("pit");
        editor.key(Qt::Key_Return);
        QTRY_COMPARE(lastCopy(editor).prefab.text(), std::string("pit"));
        const SharedList<Layer> layers = editor.level().layers;
        editor.click("Delete the prefab");
        QVERIFY(editor.project().prefabs.empty() && editor.level().prefabCopies.empty());
        QVERIFY(editor.level().layers == layers);
    }

    void valuesInAPrefabGetTheirArtInANewLevel() {
        Driver editor("Platformer");
        paint(editor, {2, 5}, {5, 5});
        editor.key(Qt::Key_R);
        editor.drag(editor.cell(2, 4), editor.cell(6, 6));
        saveSelectionAs(editor, "ledge");
        editor.menu({"Level", "New Level"});
        editor.key(Qt::Key_G, Qt::ShiftModifier);
        const QColor sky = editor.pixelAt(editor.cell(11, 5));
        editor.clickAt(editor.cell(12, 5));
        editor.key(Qt::Key_S);
        editor.key(Qt::Key_Escape);
        QVERIFY(tileAt(editor.level(), "ground", {11, 5}) > 0);
        QVERIFY(editor.pixelAt(editor.cell(11, 5)) != sky);
    }
};

DIORAMA_TEST(PrefabWindowTest);

} // namespace diorama::test

#include "prefab_window_test.moc"
