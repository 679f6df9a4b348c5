#include "editor/canvas/level_guides.h"
#include "editor/tileset/sheet_layout.h"
#include "model/edit/objects/wires.h"
#include "model/exchange/files.h"
#include "model/io/problems.h"
#include "model/project/resolve.h"
#include "tests/editor/driver.h"
#include "tests/support/test.h"

#include <QAbstractButton>

namespace diorama::test {

class ThingsTest : public QObject {
    Q_OBJECT

    static void place(Driver& editor, const QString& thing, Vec2i cell) {
        editor.key(Qt::Key_J);
        editor.click(thing);
        editor.clickAt(editor.cell(cell.x, cell.y));
    }

    /// Returns where the wire handle is while the object in this cell is selected.
    static Vec2 handleOf(Driver& editor, Vec2i cell) {
        return editor.cell(cell.x, cell.y) + Vec2{16 + 26 / editor.canvas().view().scale, 0};
    }

    static std::vector<Wire> wires(Driver& editor) { return wiresOf(editor.project(), editor.level()); }

    static double xAfterRunning(Driver& editor) {
        return play(editor.project(), "150 right").bodies()[0].position.x;
    }

private slots:
    void aKeyThatOpensADoorTakesFiveClicks() {
        Driver editor("Sketch");
        const Project before = editor.project();
        editor.click("Place ready-made things");
        editor.click("Locked door");
        QVERIFY(editor.project() == before);
        editor.clickAt(editor.cell(10, 13));
        QCOMPARE(xAfterRunning(editor), 320.0 - 24);
        editor.click("Key");
        editor.clickAt(editor.cell(6, 13));
        QVERIFY(xAfterRunning(editor) > 400);
        QVERIFY(findProblems(editor.project()).empty());

        editor.saveAs(editor.path("game.diorama.yaml"));
        QVERIFY(QFile::exists(editor.path("game.art/things.png")));
        QVERIFY(loadProject(editor.path("game.diorama.yaml")) == editor.project());
        place(editor, "Heart", {8, 13});
        QCOMPARE(editor.project().tilesets.size(), 2U);
        for (int step = 0; step < 3; ++step)
            editor.undo();
        QVERIFY(editor.project() == before);
    }

    void theKeyboardChoosesAThing() {
        Driver editor("Sketch");
        editor.key(Qt::Key_J);
        editor.control("Key")->setFocus(Qt::TabFocusReason);
        editor.key(Qt::Key_Tab);
        editor.key(Qt::Key_Space);
        QCOMPARE(editor.workspace().palette().thing(), ReadyMade::LockedDoor);
        QVERIFY(!qobject_cast<QAbstractButton*>(editor.control("Key"))->isChecked());
    }

    void aSwitchIsWiredFromItsHandle() {
        Driver editor("Sketch");
        place(editor, "Gate", {12, 13});
        place(editor, "Switch", {6, 13});
        const Project unwired = editor.project();
        QCOMPARE(xAfterRunning(editor), 384.0 - 24);

        editor.pressAt(handleOf(editor, {6, 13}));
        editor.moveTo(editor.cell(12, 13));
        editor.key(Qt::Key_Escape);
        editor.releaseAt(editor.cell(12, 13));
        QVERIFY(editor.project() == unwired);

        editor.key(Qt::Key_S);
        editor.clickAt(editor.cell(6, 13));
        editor.drag(handleOf(editor, {6, 13}), editor.cell(9, 5));
        QVERIFY(editor.project() == unwired);
        editor.drag(handleOf(editor, {6, 13}), editor.cell(12, 13));
        QVERIFY(wires(editor) == (std::vector<Wire>{{ObjectId("switch"), ObjectId("gate")}}));
        QCOMPARE(LevelGuides(editor.project(), resolved(editor.project(), editor.level())).links().size(), 1U);
        QVERIFY(xAfterRunning(editor) > 450);
        editor.undo();
        QVERIFY(editor.project() == unwired);

        editor.key(Qt::Key_J);
        editor.drag(handleOf(editor, {6, 13}), editor.cell(12, 13));
        QCOMPARE(wires(editor).size(), 1U);
        const Vec2 middle = editor.cell(9, 13) - Vec2{0, 8};
        editor.rightDrag(middle, middle);
        QVERIFY(editor.project() == unwired);
    }

    void aSourceWithoutALinkFieldGetsARule() {
        Driver editor("Sketch");
        place(editor, "Gate", {12, 13});
        place(editor, "Sign", {6, 13});
        const Project unwired = editor.project();
        editor.key(Qt::Key_J, Qt::ShiftModifier);
        editor.drag(editor.cell(6, 13), editor.cell(12, 13));
        QCOMPARE(editor.level().findObject(ObjectId("sign"))->rules.size(), 1U);
        QVERIFY(editor.status().contains("has a new rule"));
        QVERIFY(xAfterRunning(editor) > 450);
        const Vec2 middle = editor.cell(9, 13) - Vec2{0, 8};
        editor.rightDrag(middle, middle);
        QVERIFY(editor.project() == unwired);
    }

    void eachSignHasItsOwnText() {
        Driver editor("Sketch");
        place(editor, "Sign", {5, 13});
        editor.enter("text", "First");
        place(editor, "Sign", {12, 13});
        editor.enter("text", "Second");
        QCOMPARE(play(editor.project(), "20 right").state().screenEffects->message, "First");
        QCOMPARE(play(editor.project(), "80 right").state().screenEffects->message, "Second");
    }

    void solidEntitiesAreMarked() {
        Driver editor("Sketch");
        editor.key(Qt::Key_I);
        editor.clickAt(editor.cell(8, 5));
        editor.clickRow("Things to place", "entity");
        editor.key(Qt::Key_S);
        const auto row = [&] {
            QList<QColor> colors;
            for (int x = -8; x <= 8; ++x)
                colors << editor.pixelAt(editor.cell(8, 5) + Vec2{1.0 * x, 0});
            return colors;
        };
        const QList<QColor> plain = row();
        editor.click("Solid");
        QVERIFY(row() != plain);
    }

    void aDoorIsMadeWithItsWayBack() {
        Driver editor("Sketch");
        editor.menu({"Level", "Duplicate Level"});
        editor.clickRow("Project", "level");
        const Project before = editor.project();
        editor.key(Qt::Key_D, Qt::ShiftModifier);
        editor.clickAt(editor.cell(8, 13), Qt::ShiftModifier);
        const Project shifted = editor.project();
        const World there = play(shifted, "40 right\n30");
        QCOMPARE(there.level().id, shifted.levels[1].id);
        QCOMPARE(there.bodies()[0].position.y, 416.0);
        QCOMPARE(play(shifted, "36 right\n30\n15 right\n10 left").level().id, shifted.levels[0].id);
        editor.undo();
        QVERIFY(editor.project() == before);

        editor.clickAt(editor.cell(8, 13));
        editor.menu({"Objects", "Add Door Back"});
        QVERIFY(editor.project() == shifted);
        QCOMPARE(editor.level().id, shifted.levels[1].id);
        editor.menu({"Objects", "Add Door Back"});
        QVERIFY(editor.project() == shifted);
    }

    void aTileIsMarkedAsALadder() {
        Driver editor("Sketch");
        editor.clickTile(4);
        editor.drag(editor.cell(3, 13), editor.cell(3, 9));
        QCOMPARE(play(editor.project(), "30 up").bodies()[0].position.y, 416.0);
        editor.clickRow("Project", "colors");
        editor.click("Ladder");
        const SheetLayout sheet(editor.workspace().rendering().renderer().images(), editor.project().tilesets[0]);
        editor.clickAt(sheet.boxOfCell(sheet.cellOf(4)).centre());
        QVERIFY(play(editor.project(), "30 up").bodies()[0].position.y < 380);
    }

    void theWorldViewMarksRoomEdges() {
        Driver editor("Sketch");
        editor.menu({"Level", "Duplicate Level"});
        editor.menu({"Level", "World View"});
        editor.drag({1500, 200}, {1500 - 128, 200});
        editor.clickAt({960, -100});
        const auto isMarked = [&] { return editor.pixelAt({960, 100}) == QColor(0x3ddc97); };
        QVERIFY(!isMarked());
        editor.clickRow("Project", "level");
        editor.click("Room edges");
        editor.menu({"Level", "World View"});
        QVERIFY(isMarked());
    }
};

DIORAMA_TEST(ThingsTest);

} // namespace diorama::test

#include "things_test.moc"
