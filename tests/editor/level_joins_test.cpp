#include "editor/document/level_operations.h"
#include "model/edit/autotile/value_edits.h"
#include "model/project/autotile/values.h"
#include "model/project/tiles/layer_cells.h"
#include "tests/editor/driver.h"
#include "tests/support/test.h"

#include <QApplication>
#include <QMenu>
#include <QTreeWidget>

namespace diorama::test {

/// Tests edits whose effects reach beyond the cells that they change: other levels, and other values.
class LevelJoinsTest : public QObject {
    Q_OBJECT

    static void insertTwo(Driver& editor, const QString& command, const QString& field, int at,
                          const QString& stays = {}) {
        editor.withDialogs(
            [&] {
                editor.menu({"Level", command});
            },
            {[&] {
                if (!stays.isEmpty())
                    editor.choose("In the world", stays);
                editor.enter(field, QString::number(at));
                editor.enter("Count", "2");
                editor.click("Insert");
            }});
    }

private slots:
    void insertedLinesKeepTheNeighboursJoined() {
        Driver editor;
        editor.openFixture("neighbours.diorama.yaml");
        const Project before = editor.project();
        insertTwo(editor, "Insert Columns…", "Left of column", 8);
        QCOMPARE(*editor.project().levels[1].worldAt, (Vec2{384, 64}));
        editor.undo();
        QVERIFY(editor.project() == before);
        insertTwo(editor, "Insert Rows…", "Above row", 1);
        QCOMPARE(*editor.level().worldAt, (Vec2{0, -64}));
        insertTwo(editor, "Insert Columns…", "Left of column", 8, "The right part stays");
        QCOMPARE(*editor.level().worldAt, (Vec2{-64, -64}));
        QVERIFY(editor.project().levels[1] == before.levels[1] && editor.project().levels[2] == before.levels[2]);
    }

    void theLinesDialogSaysWhichLevelsWillMove() {
        Driver editor;
        editor.openFixture("neighbours.diorama.yaml");
        QString offered;
        QString chosen;
        editor.withDialogs(
            [&] {
                editor.menu({"Level", "Insert Columns…"});
            },
            {[&] {
                editor.enter("Left of column", "8");
                offered = editor.labels();
                editor.choose("In the world", "The right part stays");
                chosen = editor.labels();
                editor.click("Insert");
            }});
        QVERIFY2(offered.contains("levels to the right move"), qPrintable(offered));
        QVERIFY2(chosen.contains("levels to the left move"), qPrintable(chosen));
    }

    void resizingIntoANeighbourIsReported() {
        Driver editor;
        editor.openFixture("neighbours.diorama.yaml");
        LevelOperations(editor.workspace()).resize({{}, {12, 8}});
        QVERIFY(editor.status().contains("overlaps “east”"));
    }

    void anImageLayerIsCopiedToAnotherLevel() {
        Driver editor;
        editor.openFixture("neighbours.diorama.yaml");
        editor.clickRow("Layers", "back");
        LevelOperations(editor.workspace()).addLayer(ImageLayer{ImagePath{":/art/meadow.png"}});
        const Layer sky = editor.level().layers[1];
        editor.clickRow("Layers", "image");
        editor.key(Qt::Key_C, Qt::ControlModifier);
        editor.key(Qt::Key_Right, Qt::AltModifier);
        editor.key(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(editor.project().levels[1].layers[1] == sky);
        editor.key(Qt::Key_X, Qt::ControlModifier);
        QCOMPARE(editor.project().levels[1].layers.size(), 2U);
    }

    void aLayerHasARightClickMenu() {
        Driver editor;
        editor.openFixture("neighbours.diorama.yaml");
        auto* list = qobject_cast<QTreeWidget*>(editor.control("Layers"));
        const QPoint at = list->visualItemRect(list->findItems("front", Qt::MatchExactly).at(0)).center();
        QTest::mouseClick(editor.window().windowHandle(), Qt::RightButton, {},
                          list->viewport()->mapTo(&editor.window(), at));
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        editor.click(menu, menu->actionGeometry(menu->actions().back()).center());
        QCOMPARE(editor.level().layers.size(), 2U);
        QVERIFY(!editor.level().layers.find(LayerId("front")));
    }

    void aSecondAutoLayerGoesInFrontOfTheFirst() {
        Driver editor;
        editor.openFixture("rooms.diorama.yaml");
        editor.clickRow("Layers", "walls");
        editor.menu({"Layer", "New Auto-Layer"});
        QVERIFY(editor.level().layers.indexOf(LayerId("auto")) > editor.level().layers.indexOf(LayerId("art")));
    }

    void flippingASlopeThatHasNoMirroredValueIsReported() {
        Driver editor("Platformer");
        const TilesetId values = findTiles(editor.level(), LayerId("ground"))->tilesets[0];
        editor.document().apply("Add a ramp", [&](Project& project) {
            const int ramp = addValue(*project.tilesets.edit(values), "ramp", Collision::SlopeUp);
            editTiles(project.levels.editAt(0), LayerId("ground"))->cells.set({2, 2}, Cell(0, ramp));
        });
        editor.key(Qt::Key_R);
        editor.drag(editor.cell(1, 1), editor.cell(3, 3));
        editor.key(Qt::Key_Y);
        QVERIFY(editor.status().contains("new slope of “ramp”"));
    }

    void valuesAreReplacedByName() {
        Driver editor("Platformer");
        const Project before = editor.project();
        const Tileset& values = *valueSetOf(before, *editor.level().layers.find(LayerId("ground")));
        editor.clickRow("Values", "ground");
        editor.withDialogs(
            [&] {
                editor.menu({"Edit", "Replace Tile…"});
            },
            {[&] {
                QVERIFY(editor.labels().contains("Choose two different values."));
                editor.clickRow("With", QString::fromStdString(valueName(values, 2)));
                QTRY_VERIFY(editor.labels().contains("will change"));
                editor.click("Replace All");
            }});
        QVERIFY(editor.status().startsWith("Replaced"));
    }
};

DIORAMA_TEST(LevelJoinsTest);

} // namespace diorama::test

#include "level_joins_test.moc"
