#include "model/autotile/auto_layout.h"
#include "model/exchange/files.h"
#include "model/project/tiles/layer_cells.h"
#include "tests/editor/driver.h"
#include "tests/support/test.h"

#include <QRegularExpression>

namespace diorama::test {

class LearnDialogTest : public QObject {
    Q_OBJECT

    static void withLearnDialog(Driver& editor, const std::function<void()>& answer) {
        editor.withDialogs([&] { editor.menu({"Level", "Learn from Example…"}); }, {answer});
    }

    static bool waitForLesson(Driver& editor) {
        return QTest::qWaitFor([&] { return !editor.labels().contains("Learning…"); }, 60'000);
    }

    static TileLayer groundShownIn(Driver& editor) {
        return frontTilesOf(editor.project(), editor.level(), *findTiles(editor.level(), LayerId("ground")));
    }

private slots:
    void learnsFromSelectedCellsAndThenPaintsWithValues() {
        Driver editor("Highlands");
        const Project original = editor.project();
        const TileLayer art = groundShownIn(editor);
        editor.clickRow("Layers", "ground");
        editor.key(Qt::Key_R);
        editor.drag(editor.cell(1, 10), editor.cell(44, 25));
        QString said;
        withLearnDialog(editor, [&] {
            waitForLesson(editor);
            editor.enter("Name of value 1", "soil");
            editor.click("scenery");
            editor.click("Take missing shapes from the terrain");
            waitForLesson(editor);
            said = editor.labels();
            editor.click("Take missing shapes from the terrain");
            waitForLesson(editor);
            editor.click("Create Rules");
        });
        QVERIFY2(said.contains(QRegularExpression(R"(\n\d+ rules\n)")), qPrintable(said));
        QVERIFY2(said.contains("stay painted by hand"), qPrintable(said));
        QCOMPARE(editor.document().history(), QStringList{"Learn from example"});
        QCOMPARE(editor.project().autoRules.size(), 2U);
        QCOMPARE(editor.project().tilesets.find(TilesetId("values"))->tiles[0].name, "soil");
        QVERIFY(changedCells(art, groundShownIn(editor)).empty());
        QCOMPARE(editor.workspace().tabs().layer()->id.text(), "values");

        editor.key(Qt::Key_P);
        editor.drag(editor.cell(55, 5), editor.cell(60, 7));
        QCOMPARE(tileAt(editor.level(), "values", {55, 5}), 1);
        QCOMPARE(groundShownIn(editor).cells.at({55, 5}).tile(), 51);
        QCOMPARE(groundShownIn(editor).cells.at({60, 6}).tile(), 20);
        // The example has no lower edge, so this tile comes from the terrain.
        QCOMPARE(groundShownIn(editor).cells.at({57, 7}).tile(), 65);
        editor.undo();
        QVERIFY(changedCells(art, groundShownIn(editor)).empty());
        editor.undo();
        QVERIFY(editor.project() == original);

        editor.key(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        editor.saveAs(editor.path("learnt.diorama.yaml"));
        QVERIFY(loadProject(editor.path("learnt.diorama.yaml")) == editor.project());
    }

    void aSecondLayerLearnsFromTheValueLayerThatExists() {
        Driver editor("Highlands");
        for (const char* layer : {"ground", "scenery"}) {
            editor.clickRow("Layers", layer);
            withLearnDialog(editor, [&] {
                waitForLesson(editor);
                editor.click("Create Rules");
            });
            QVERIFY(findTiles(editor.level(), LayerId(layer))->tiling.sources == std::vector{LayerId("values")});
        }
        QCOMPARE(editor.project().tilesets.size(), 2U);
    }

    void explainsWhyNothingCanBeLearnt() {
        Driver editor("Empty");
        QString said;
        bool canCreate = true;
        withLearnDialog(editor, [&] {
            waitForLesson(editor);
            said = editor.labels();
            canCreate = editor.control("Create Rules")->isEnabled();
            editor.key(Qt::Key_Escape);
        });
        QVERIFY2(said.contains("The example has no tiles"), qPrintable(said));
        QVERIFY(!canCreate);
        QVERIFY(editor.document().history().empty());
    }

    void closingWhileItLearnsChangesNothing() {
        Driver editor("Highlands");
        withLearnDialog(editor, [&] {
            editor.click("scenery");
            editor.key(Qt::Key_Escape);
        });
        QVERIFY(editor.document().history().empty());
    }
};

DIORAMA_TEST(LearnDialogTest);

} // namespace diorama::test

#include "learn_dialog_test.moc"
