#include "editor/document/auto_rule_editing.h"
#include "editor/panels/tile_palette.h"
#include "editor/panels/tile_sheet.h"
#include "model/exchange/files.h"
#include "model/merge/merge.h"
#include "model/project/tiles/layer_cells.h"
#include "tests/editor/driver.h"
#include "tests/support/test.h"

#include <QApplication>
#include <QComboBox>
#include <QMenu>
#include <QTreeWidget>

namespace diorama::test {

class UsesPanelTest : public QObject {
    Q_OBJECT

    static QString rowsOf(Driver& editor, const QString& list = "Uses") {
        QStringList rows;
        for (QTreeWidgetItemIterator item(qobject_cast<QTreeWidget*>(editor.control(list))); *item; ++item)
            rows << (*item)->text(0);
        return rows.join('\n');
    }

    static void chooseInOpenMenu(Driver& editor, const QString& entry) {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        for (QAction* action : menu ? menu->actions() : QList<QAction*>())
            if (action->text() == entry)
                return editor.click(menu, menu->actionGeometry(action).center());
        throw std::runtime_error("no open menu has " + entry.toStdString());
    }

    static void chooseByRightClick(Driver& editor, QWidget* widget, QPoint at, const QString& entry) {
        QTest::mouseClick(widget->window()->windowHandle(), Qt::RightButton, {},
                          widget->mapTo(widget->window(), at));
        chooseInOpenMenu(editor, entry);
    }

    static void findUsesOfTile(Driver& editor, int tile) {
        auto* sheet = editor.findWidget<TilePalette>()->findChild<TileSheet*>();
        chooseByRightClick(editor, sheet->viewport(), sheet->rectOfTile(tile).center(), "Find Uses");
        QTRY_VERIFY(!rowsOf(editor).isEmpty());
    }

    static void findUsesOfRow(Driver& editor, const QString& row, const QString& name = "Project") {
        auto* list = qobject_cast<QTreeWidget*>(editor.control(name));
        QTreeWidgetItem* item = list->findItems(row, Qt::MatchRecursive).at(0);
        list->scrollToItem(item);
        chooseByRightClick(editor, list->viewport(), list->visualItemRect(item).center(), "Find Uses");
    }

    static void pickReplacement(Driver& editor, int tile) {
        auto* sheet = qobject_cast<TileSheet*>(editor.control("With"));
        editor.click(sheet->viewport(), sheet->rectOfTile(tile).center());
    }

private slots:
    void aTilesUsesAreListedAndLeadToTheirPlaces() {
        Driver editor;
        editor.openFixture("uses.diorama.yaml");
        findUsesOfTile(editor, 1);
        QCOMPARE(rowsOf(editor), R"(Level “start” (2)
2 cells on layer “ground”
Level “cave” (6)
1 cell on layer “ground”
1 cell on layer “sky”
3 tiles drawn by rules on layer “walls”
1 object on layer “actors”
Saved stamps (1)
Stamp 2
Rule set “stone” (1)
Drawn by rule 4 in group “walls”
Tileset “art” (2)
1 frame in the animation of tile 3
Terrain “grass”
Entity type “chest” (1)
Its picture
Project (2)
Rule 1 (Starts or spawns)
HUD item 1 (Counter))");
        QVERIFY(editor.labels().contains("15 uses"));
        editor.clickRow("Uses", "3 tiles drawn");
        QCOMPARE(editor.level().id.text(), "cave");
        QVERIFY(editor.workspace().selection().cells() == CellSet(CellRange{{0, 2}, {3, 3}}));
        editor.key(Qt::Key_Down);
        QVERIFY(editor.workspace().selection().objects() == std::vector{ObjectId("sign")});
        editor.clickRow("Uses", "Drawn by rule 4");
        QCOMPARE(editor.workspace().autoRules().rule()->id, 4);
        editor.clickRow("Uses", "1 frame");
        QVERIFY(editor.workspace().tabs().tileset());
        QCOMPARE(editor.workspace().selection().as<TilePlace>()->tile, 3);
        const Project before = editor.project();
        for (const char* row : {"Terrain", "Stamp 2", "Its picture", "Rule 1", "HUD item", "2 cells"})
            editor.clickRow("Uses", row);
        QVERIFY(editor.project() == before);
    }

    void theListStaysCurrentAndDeleteErasesOnlyTheCells() {
        Driver editor;
        editor.openFixture("uses.diorama.yaml");
        findUsesOfTile(editor, 1);
        editor.clickRow("Uses", "2 cells");
        editor.key(Qt::Key_Delete);
        QCOMPARE(tileAt(editor.level(), "ground", {1, 1}), -1);
        QCOMPARE(tileAt(editor.level(), "ground", {0, 0}), 0);
        QTRY_VERIFY(rowsOf(editor).startsWith("Level “cave”"));
        editor.undo();
        QTRY_VERIFY(rowsOf(editor).startsWith("Level “start”"));
    }

    void typesAreFoundFromTheProjectPanelAndFromASelectedObject() {
        Driver editor;
        editor.openFixture("uses.diorama.yaml");
        findUsesOfRow(editor, "bat");
        QTRY_COMPARE(rowsOf(editor), R"(Level “cave” (2)
1 object on layer “actors”
Spawned by area “nest”
Entity type “chest” (1)
Rule 1 (Touched)
Agent type “owl” (1)
1 behaviour
Project (1)
Rule 1 (Starts or spawns))");
        editor.clickRow("Uses", "1 object");
        editor.clickAt(editor.cell(0, 0));
        editor.key(Qt::Key_U, Qt::ControlModifier);
        QTRY_COMPARE(
            rowsOf(editor),
            "Level “cave” (2)\n2 objects on layer “actors”\nEntity type “big_chest” (1)\nWhat it plays as");
    }

    void aVariableIsFoundAndFollowedThroughARename() {
        Driver editor;
        editor.openFixture("uses.diorama.yaml");
        editor.clickRow("Project", "Variables");
        chooseByRightClick(editor, editor.control("Variable name"), {8, 8}, "Find Uses");
        const QString rows =
            "Entity type “chest” (1)\nRule 1 (Touched)\nProject (3)\nRule 1 (Starts or spawns), 2 "
            "times\nHUD item 1 (Counter)";
        QTRY_COMPARE(rowsOf(editor), rows);
        editor.enter("Variable name", "coins");
        QCOMPARE(qobject_cast<QComboBox*>(editor.control("Find uses of"))->currentText(), "Variable “coins”");
        QCOMPARE(rowsOf(editor), rows);
        editor.click("Find uses of variable", 1);
        QCOMPARE(rowsOf(editor), "");
    }

    void theTilesetTabAndTheValueListOfferIt() {
        Driver editor;
        editor.openFixture("uses.diorama.yaml");
        editor.choose("Tileset", "values");
        findUsesOfRow(editor, "wall", "Values");
        QTRY_VERIFY(rowsOf(editor).endsWith("Pattern of rule 4 in group “walls”"));
        editor.clickRow("Project", "art");
        editor.pressAt({16, 16}, Qt::RightButton);
        editor.releaseAt({16, 16}, Qt::RightButton);
        chooseInOpenMenu(editor, "Find Uses");
        QTRY_VERIFY(rowsOf(editor).contains("12 cells on layer “ground”"));
    }

    void replacingSaysWhatStaysAndIsOneUndoStep() {
        Driver editor;
        editor.openFixture("uses.diorama.yaml");
        const Project before = editor.project();
        editor.clickTile(1);
        editor.withDialogs(
            [&] {
                editor.menu({"Edit", "Replace Tile…"});
            },
            {[&] {
                QVERIFY(!editor.control("Replace All")->isEnabled());
                pickReplacement(editor, 2);
                QTRY_VERIFY(editor.labels().contains("14 uses will change. 1 cannot:"));
                QVERIFY(rowsOf(editor, "Uses that stay").endsWith("layer “sky”: the layer is locked"));
                editor.choose("With: tileset", "other");
                pickReplacement(editor, 0);
                QTRY_VERIFY(editor.labels().contains("8 uses will change. 7 cannot:"));
                editor.click("Replace All");
            }});
        QVERIFY(editor.status().startsWith("Replaced 8 uses."));
        QVERIFY(findTiles(editor.level(), LayerId("ground"))->cells.at({2, 1}) ==
                Cell(1, 0, {.horizontal = true}));
        QTRY_VERIFY(editor.labels().contains("7 uses"));
        QCOMPARE(editor.document().history().size(), 1);
        editor.undo();
        QVERIFY(editor.project() == before);
    }

    void aProblemInARuleOpensThatRule() {
        Project project = loadProject(fixturePath("auto_team.diorama.yaml"));
        project.autoRules.editAt(0).editRule(2)->randomOffsetMin = {3, 0};
        Driver editor;
        saveProject(project, editor.path("game.yaml"));
        editor.open(editor.path("game.yaml"));
        QTRY_VERIFY(editor.window().bench().problems().isVisible());
        editor.clickRow("Problems", "rule 2 of rule set");
        QVERIFY(editor.workspace().autoRules().rule());
        QCOMPARE(editor.workspace().autoRules().rule()->id, 2);
    }

    void aConflictInARuleIsShownInALevelThatItDraws() {
        const Project base = loadProject(fixturePath("auto_team.diorama.yaml"));
        const auto drawing = [&](int tile) {
            Project project = withoutDrawnTiles(base);
            project.autoRules.editAt(0).editRule(2)->variants.editAt(0).tiles = CellBlock::of(Cell(0, tile));
            return project;
        };
        Driver editor;
        saveProject(mergeProjects({base, drawing(5), drawing(6)}).project, editor.path("game.yaml"));
        editor.open(editor.path("game.yaml"));
        const ConflictSelection& conflicts = editor.window().bench().viewport().conflicts();
        QTRY_VERIFY(conflicts.preview());
        QVERIFY(conflicts.preview()->tab == Place(LevelId("main")));
        QVERIFY(conflicts.preview()->currentRegions == std::vector{boxOf({{8, 2}, {9, 4}}, {32, 32})});
        // The value under the tile tints it a little.
        QVERIFY(editor.pixelAt(editor.cell(8, 2)).red() > 200);
        editor.click("Take All Incoming");
        QVERIFY(editor.pixelAt(editor.cell(8, 2)).blue() > 200);
    }
};

DIORAMA_TEST(UsesPanelTest);

} // namespace diorama::test

#include "uses_panel_test.moc"
