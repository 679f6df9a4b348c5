#include "model/edit/tiles/terrain_sets.h"
#include "model/io/rows.h"
#include "tests/editor/driver.h"
#include "tests/support/test.h"

namespace diorama::test {

class TileToolsTest : public QObject {
    Q_OBJECT

    static const TileGrid& cells(Driver& editor) {
        return editor.workspace().tabs().layer()->as<TileLayer>()->cells;
    }
    static std::string rows(Driver& editor) { return rowsText(cells(editor)); }

    /// Paints the tiles `0 1 2` in the top-left corner of the level.
    static void paintRow(Driver& editor) {
        editor.dragTiles(0, 2);
        editor.clickAt(editor.cell(1, 0));
    }

private slots:
    void stampCanBeFlippedRotatedCapturedAndStored() {
        Driver editor("Empty");
        paintRow(editor);
        editor.key(Qt::Key_X);
        editor.clickAt(editor.cell(1, 1));
        QCOMPARE(rows(editor), "0 1 2\n2h 1h 0h\n");
        editor.rightDrag(editor.cell(1, 0), editor.cell(2, 0));
        editor.key(Qt::Key_Z);
        editor.key(Qt::Key_4, Qt::ControlModifier);
        editor.saveAs(editor.path("game"));
        editor.open(editor.path("game.diorama.yaml"));
        editor.key(Qt::Key_4);
        editor.clickAt(editor.cell(3, 1));
        QCOMPARE(rows(editor), "0 1 2 1hd\n2h 1h 0h 2hd\n");
    }

    void aFastStrokeAndAShiftLineLeaveNoGaps() {
        Driver editor("Empty");
        editor.drag(editor.cell(0, 0), editor.cell(20, 0));
        editor.clickAt(editor.cell(20, 9), Qt::ShiftModifier);
        QCOMPARE(cells(editor).filledCount(), 30U);
        editor.undo();
        QCOMPARE(rows(editor), "0*21\n");
    }

    void randomModeFollowsWeights() {
        Driver editor("Empty");
        editor.clickTile(1);
        editor.enter("Weight", "0");
        editor.clickTile(2);
        editor.enter("Weight", "4");
        editor.dragTiles(0, 2);
        editor.key(Qt::Key_D);
        editor.key(Qt::Key_F);
        editor.clickAt(editor.cell(5, 5));
        std::map<int, int> uses;
        cells(editor).forEachFilled([&](Vec2i, Cell cell) { ++uses[cell.tile()]; });
        QCOMPARE(uses[1], 0);
        QCOMPARE(uses[0] + uses[2], 30 * 17);
        QVERIFY(uses[0] > 70 && uses[0] < 135);
    }

    void shapesAndFillsRepeatAPattern() {
        Driver editor("Empty");
        editor.key(Qt::Key_P, Qt::ShiftModifier);
        editor.drag(editor.cell(0, 0), editor.cell(4, 3));
        QCOMPARE(rows(editor), ". 0 0 0\n0*5\n0*5\n. 0 0 0\n");
        editor.dragTiles(1, 2);
        editor.key(Qt::Key_F);
        const QColor before = editor.pixelAt(editor.cell(3, 2));
        editor.moveTo(editor.cell(1, 0));
        QVERIFY(editor.pixelAt(editor.cell(3, 2)) != before);
        editor.clickAt(editor.cell(1, 0));
        QCOMPARE(rows(editor), ". 1 2 1\n2 1 2 1 2\n2 1 2 1 2\n. 1 2 1\n");
        editor.clickTile(5);
        editor.clickAt(editor.cell(0, 1), Qt::ShiftModifier);
        QCOMPARE(rows(editor), ". 1 5 1\n5 1 5 1 5\n5 1 5 1 5\n. 1 5 1\n");
    }

    void fillingARegionWithItsOwnTileChangesNothing() {
        Driver editor("Empty");
        editor.key(Qt::Key_F);
        editor.clickAt(editor.cell(3, 3));
        editor.clickAt(editor.cell(4, 4));
        QCOMPARE(editor.document().history(), QStringList{"Fill"});
    }

    void selectionsAddSubtractAndMaskPainting() {
        Driver editor("Empty");
        paintRow(editor);
        editor.clickAt(editor.cell(1, 2));
        editor.key(Qt::Key_W, Qt::ShiftModifier);
        editor.clickAt(editor.cell(1, 0));
        editor.key(Qt::Key_W);
        editor.clickAt(editor.cell(2, 0), Qt::ShiftModifier);
        editor.key(Qt::Key_R);
        editor.drag(editor.cell(4, 0), editor.cell(7, 0), Qt::ShiftModifier);
        editor.drag(editor.cell(5, 0), editor.cell(6, 3), Qt::ControlModifier);
        editor.clickTile(5);
        editor.key(Qt::Key_P);
        editor.drag(editor.cell(0, 0), editor.cell(9, 9));
        QCOMPARE(rows(editor), "0 5 5 . 5 . . 5\n.\n0 5 2\n");
        editor.key(Qt::Key_Delete);
        QCOMPARE(rows(editor), "0\n.\n0 . 2\n");
    }

    void overlappingSelectionMoveIsFullyUndone() {
        Driver editor("Empty");
        paintRow(editor);
        editor.key(Qt::Key_R);
        editor.drag(editor.cell(0, 0), editor.cell(2, 0));
        editor.drag(editor.cell(0, 0), editor.cell(1, 0));
        editor.key(Qt::Key_Right);
        QCOMPARE(rows(editor), ". . 0 1 2\n");
        editor.undo();
        editor.undo();
        QCOMPARE(rows(editor), "0 1 2\n");
        QCOMPARE(editor.workspace().selection().cells().bounds(), (CellRange{{}, {3, 1}}));
    }

    void undoingPaintKeepsAnEarlierEdit() {
        Driver editor("Empty");
        editor.clickAt(editor.cell(0, 0));
        editor.enter("Name", "cave");
        editor.clickAt(editor.cell(1, 0));
        editor.undo();
        QCOMPARE(rows(editor), "0\n");
        QCOMPARE(editor.level().id.text(), "cave");
    }

    void tilesArePastedAcrossLayersLevelsAndWindows() {
        {
            Driver editor;
            editor.openFixture("plain_platformer.diorama.yaml");
            editor.key(Qt::Key_R);
            editor.drag(editor.cell(5, 11), editor.cell(7, 11));
            editor.key(Qt::Key_X, Qt::ControlModifier);
            QCOMPARE(tileAt(editor.level(), "ground", {5, 11}), -1);
            editor.clickRow("Layers", "scenery");
            editor.key(Qt::Key_V, Qt::ControlModifier | Qt::ShiftModifier);
            QCOMPARE(tileAt(editor.level(), "scenery", {5, 11}), 8);
            editor.menu({"Level", "New Level"});
            editor.key(Qt::Key_V, Qt::ControlModifier);
            editor.clickAt(editor.cell(1, 0));
            QCOMPARE(rows(editor), "8 9 10\n");
        }
        Driver other("Empty");
        other.key(Qt::Key_V, Qt::ControlModifier);
        other.clickAt(other.cell(1, 0));
        QCOMPARE(other.project().tilesets.find(TilesetId("meadow"))->tiles.find(8)->collision, Collision::OneWay);
        const TileLayer& layer = *other.workspace().tabs().layer()->as<TileLayer>();
        QCOMPARE(layer.tilesets[layer.cells.at({}).slot()], TilesetId("meadow"));
    }

    void terrainUpdatesNeighborsWhenPaintedOrErased() {
        Driver editor;
        editor.openFixture("plain_platformer.diorama.yaml");
        const TerrainSet set = editor.project().tilesets[0].terrainSets[0];
        const auto marksAt = [&](int x, int y) { return marksOfTile(set, cells(editor).at({x, y}).tile()); };
        editor.key(Qt::Key_T);
        editor.drag(editor.cell(2, 2), editor.cell(6, 2));
        QCOMPARE(marksAt(2, 2), (TerrainMarks{{0, 0, 0, 0, 1, 1, 0, 0, 0}}));
        QCOMPARE(marksAt(3, 2), (TerrainMarks{{0, 0, 0, 1, 1, 1, 0, 0, 0}}));
        editor.key(Qt::Key_E);
        editor.clickAt(editor.cell(4, 2));
        QCOMPARE(marksAt(3, 2), (TerrainMarks{{0, 0, 0, 1, 1, 0, 0, 0, 0}}));
        editor.key(Qt::Key_P);
        editor.drag(editor.cell(10, 2), editor.cell(14, 5));
        QCOMPARE(marksAt(12, 3), (TerrainMarks{{1, 1, 1, 1, 1, 1, 1, 1, 1}}));
        editor.key(Qt::Key_T);
        editor.clickAt(editor.cell(12, 2), Qt::ControlModifier);
        QCOMPARE(marksAt(12, 3), (TerrainMarks{{0, 0, 0, 1, 1, 1, 1, 1, 1}}));
        QCOMPARE(editor.document().stepsDone(), 4U);
    }
};

DIORAMA_TEST(TileToolsTest);

} // namespace diorama::test

#include "tile_tools_test.moc"
