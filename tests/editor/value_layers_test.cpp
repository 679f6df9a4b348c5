#include "model/autotile/auto_layers.h"
#include "model/autotile/auto_layout.h"
#include "model/edit/autotile/layer_edits.h"
#include "model/edit/autotile/value_edits.h"
#include "model/exchange/files.h"
#include "model/project/autotile/values.h"
#include "model/project/tiles/layer_cells.h"
#include "render/qt_types.h"
#include "tests/editor/driver.h"
#include "tests/support/test.h"

namespace diorama::test {

class ValueLayersTest : public QObject {
    Q_OBJECT

    static const TileLayer& tilesOf(Driver& editor, const char* layer) {
        return *findTiles(editor.level(), LayerId(layer));
    }

    /// Returns the tile that the template's auto-layer shows in a cell.
    static int artAt(Driver& editor, Vec2i cell) {
        return frontTilesOf(editor.project(), editor.level(), tilesOf(editor, "art")).cells.at(cell).tile();
    }

    static std::string currentLayer(Driver& editor) { return editor.workspace().tabs().layer()->id.text(); }
    static TilePlace brush(Driver& editor) { return editor.workspace().palette().paintSettings().tile(); }
    static const Tileset& values(Driver& editor) { return *editor.project().tilesets.find(TilesetId("values")); }

private slots:
    void theTutorialsFirstStepsPaintALedgeALadderAndASlope() {
        Driver editor("Platformer");
        QCOMPARE(currentLayer(editor), "ground");
        const Project start = editor.project();
        editor.drag(editor.cell(4, 5), editor.cell(8, 5));
        QCOMPARE(artAt(editor, {4, 5}), 33);
        QCOMPARE(artAt(editor, {6, 5}), 85);
        editor.drag(editor.cell(4, 6), editor.cell(8, 6));
        QCOMPARE(artAt(editor, {6, 5}), 0);
        QCOMPARE(artAt(editor, {6, 6}), 65);
        editor.clickRow("Values", "ladder");
        editor.drag(editor.cell(3, 5), editor.cell(3, 13));
        QCOMPARE(artAt(editor, {3, 9}), 88);
        editor.clickRow("Values", "slope up");
        editor.clickAt(editor.cell(15, 13));
        QCOMPARE(artAt(editor, {15, 13}), 39);
        QCOMPARE(artAt(editor, {15, 14}), 53);
        editor.key(Qt::Key_E);
        editor.clickAt(editor.cell(6, 5));
        QCOMPARE(artAt(editor, {6, 6}), 85);

        editor.saveAs(editor.path("game"));
        QVERIFY(loadProject(editor.path("game.diorama.yaml")) == editor.project());
        QCOMPARE(editor.document().stepsDone(), 5U);
        editor.document().goToStep(0);
        QVERIFY(editor.level() == start.levels[0]);
    }

    void everyTileToolWorksOnAHiddenValueLayer() {
        Driver editor("Platformer");
        QVERIFY(!editor.workspace().tabs().layer()->visible);
        editor.key(Qt::Key_P);
        editor.drag(editor.cell(2, 2), editor.cell(5, 4));
        QCOMPARE(tileAt(editor.level(), "ground", {5, 4}), 1);
        editor.rightDrag(editor.cell(17, 10), editor.cell(17, 10));
        QCOMPARE(brush(editor).tile, 7);
        editor.key(Qt::Key_F);
        editor.clickAt(editor.cell(3, 3));
        QCOMPARE(artAt(editor, {2, 2}), 5);
        // The cloud in this cell is on another layer, and must not be picked.
        editor.rightDrag(editor.cell(9, 4), editor.cell(9, 4));
        QCOMPARE(editor.status(), "There is no value here to pick.");
        editor.key(Qt::Key_T);
        editor.key(Qt::Key_BracketRight);
        editor.clickAt(editor.cell(12, 6));
        QCOMPARE(tileAt(editor.level(), "ground", {11, 5}), 7);
        QCOMPARE(tileAt(editor.level(), "ground", {12, 6}), 7);
        editor.moveTo(editor.cell(6, 11));
        QCOMPARE(editor.canvas().describePointer(), "platform · tile 6, 11");
    }

    void valuesAndArtKeepToTheirOwnLayers() {
        Driver editor("Platformer");
        editor.clickRow("Values", "spikes");
        editor.clickRow("Layers", "scenery");
        editor.clickTile(24);
        editor.clickRow("Layers", "ground");
        QVERIFY(brush(editor) == (TilePlace{TilesetId("values"), 3}));
        editor.clickRow("Layers", "art");
        QVERIFY(brush(editor) == (TilePlace{TilesetId("meadow"), 24}));

        editor.clickRow("Layers", "ground");
        editor.choose("Tileset", "meadow");
        QVERIFY2(editor.status().startsWith("Paints on layer “scenery”"), qPrintable(editor.status()));
        editor.clickAt(editor.cell(5, 6));
        QCOMPARE(currentLayer(editor), "scenery");
        QCOMPARE(tileAt(editor.level(), "scenery", {5, 6}), 0);
        editor.choose("Tileset", "values");
        editor.clickAt(editor.cell(7, 6));
        QCOMPARE(currentLayer(editor), "ground");
        QCOMPARE(tileAt(editor.level(), "ground", {7, 6}), 1);
        QVERIFY(tilesOf(editor, "ground").tilesets == std::vector{TilesetId("values")});
        QVERIFY(tilesOf(editor, "scenery").tilesets == std::vector{TilesetId("meadow")});
    }

    void picturesAndTileActionsKeepValuesAndArtApart() {
        Driver editor("Platformer");
        editor.click("Add rule");
        editor.pickFromMenu("Add action", "Change tile");
        editor.withDialogs([&] { editor.click("Tile"); }, {[&] { editor.clickTile(2); }});
        QCOMPARE(editor.level().rules[0].actions[0].tile.tile(), 2);
        editor.choose("Layer", "scenery");
        QVERIFY(editor.level().rules[0].actions[0].tile.empty());
        QVERIFY(tilesOf(editor, "scenery").tilesets == std::vector{TilesetId("meadow")});

        editor.key(Qt::Key_S);
        editor.clickAt(editor.cell(2, 13));
        editor.withDialogs([&] { editor.click("Picture"); }, {[&] { editor.clickTile(3); }});
        QCOMPARE(editor.project().players[0].picture.value_or(Picture()).tileset.text(), "meadow");
    }

    void theBrushPreviewsTheArtOfNeighbouringCells() {
        Driver editor("Platformer");
        const Vec2 grass = editor.cell(16, 14) - Vec2{0, 11};
        editor.moveTo(editor.cell(16, 3));
        QVERIFY(editor.pixelAt(grass).green() > editor.pixelAt(grass).red());
        editor.moveTo(editor.cell(16, 13));
        QVERIFY(editor.pixelAt(grass).green() < editor.pixelAt(grass).red());
        QVERIFY(!editor.document().isModified());
    }

    void aValueWithoutArtShowsItsColourOnlyWhileItsLayerIsCurrent() {
        Driver editor("Platformer");
        const QColor sky = editor.pixelAt(editor.cell(6, 6));
        editor.click("Add value");
        editor.enter("Colour", "#ff0000");
        editor.clickAt(editor.cell(6, 6));
        editor.moveTo(editor.cell(20, 2));
        QVERIFY(editor.pixelAt(editor.cell(6, 6)).green() < sky.green() - 50);
        editor.clickRow("Layers", "scenery");
        QCOMPARE(editor.pixelAt(editor.cell(6, 6)), sky);
    }

    void aTilePaintedByHandOverridesTheRulesUntilItIsErased() {
        Driver editor("Platformer");
        editor.clickRow("Layers", "art");
        editor.rightDrag(editor.cell(19, 10), editor.cell(19, 10));
        QVERIFY(brush(editor) == (TilePlace{TilesetId("meadow"), 6}));
        editor.clickAt(editor.cell(8, 14));
        QCOMPARE(artAt(editor, {8, 14}), 6);
        QCOMPARE(editor.canvas().describePointer(), "painted by hand · tile 8, 14");
        editor.key(Qt::Key_S);
        const Vec2 corner = editor.cell(8, 14) - Vec2{13, 13};
        const QColor marked = editor.pixelAt(corner);
        editor.clickRow("Layers", "scenery");
        QVERIFY(editor.pixelAt(corner) != marked);

        editor.clickRow("Layers", "art");
        editor.key(Qt::Key_E);
        editor.clickAt(editor.cell(8, 14));
        QCOMPARE(artAt(editor, {8, 14}), 0);
        // A fill covers the cells that look alike, and not all those that the rules drew.
        editor.key(Qt::Key_F);
        editor.clickAt(editor.cell(17, 10));
        QCOMPARE(tilesOf(editor, "art").cells.filledCount(), 2U);
    }

    void valuesCanBeAddedEditedGroupedAndDeleted() {
        Driver editor("Platformer");
        editor.click("Add value");
        editor.enter("Name", "ice");
        editor.choose("Collision", "One-way");
        editor.click("In group");
        editor.click("New group");
        editor.enter("Group name", "slippery", 1);
        QCOMPARE(values(editor).tiles.find(9)->name, "ice");
        QCOMPARE(values(editor).tiles.find(9)->collision, Collision::OneWay);
        QVERIFY(values(editor).groups[0].tiles == (std::vector{1, 5, 6, 9}));
        QCOMPARE(values(editor).groups[1].name, "slippery");
        editor.clickAt(editor.cell(15, 13));
        QCOMPARE(artAt(editor, {15, 14}), 53);

        editor.click("Delete value");
        QVERIFY(!values(editor).tiles.find(9));
        QVERIFY(values(editor).groups[1].tiles.empty());
        QCOMPARE(tileAt(editor.level(), "ground", {15, 13}), -1);
        QCOMPARE(artAt(editor, {15, 14}), 0);
        QCOMPARE(brush(editor).tile, 1);
    }

    void anEmptyProjectGetsAValueLayerAndAnAutoLayer() {
        Driver editor("Empty");
        editor.pickFromMenu("New layer", "Value Layer");
        editor.clickAt(editor.cell(2, 2));
        QCOMPARE(tileAt(editor.level(), "values", {2, 2}), 1);
        editor.menu({"Layer", "New Auto-Layer"});
        QCOMPARE(currentLayer(editor), "auto");
        QVERIFY(tilesOf(editor, "auto").tiling.sources == std::vector{LayerId("values")});
        QCOMPARE(editor.project().autoRules[0].tileset, editor.project().tilesets[0].id);
        editor.menu({"Layer", "New Value Layer"});
        QCOMPARE(editor.project().tilesets.size(), 2U);
        editor.menu({"Layer", "New Auto-Layer"});
        QCOMPARE(editor.project().autoRules.size(), 1U);
        QCOMPARE(findProblems(editor.project(), probeImageFile).size(), 0U);
    }

    void theInspectorChangesAnAutoLayersSettings() {
        Driver editor("Platformer");
        editor.clickRow("Layers", "art");
        const DrawnTiles before = tilesOf(editor, "art").drawn;
        editor.enter("Seed", "5");
        QVERIFY(tilesOf(editor, "art").drawn != before);
        editor.choose("Cleared under", "scenery");
        editor.click("Add source");
        QVERIFY(tilesOf(editor, "art").tiling.sources == (std::vector{LayerId("ground"), LayerId("scenery")}));
        editor.click("Remove source");
        QCOMPARE(tilesOf(editor, "art").tiling.sources.size(), 1U);
        editor.click("Redraw all");
        QCOMPARE(editor.status(), "All tiles already match their rules.");

        editor.pickFromMenu("Rule set commands", "New");
        QCOMPARE(artAt(editor, {8, 14}), -1);
        editor.choose("Rule set", "meadow");
        editor.pickFromMenu("Rule set commands", "Duplicate");
        QCOMPARE(editor.project().autoRules.size(), 3U);
        editor.pickFromMenu("Rule set commands", "Delete");
        QVERIFY(!isAutoLayer(tilesOf(editor, "art")));
        QCOMPARE(tileAt(editor.level(), "art", {8, 14}), 0);
        QCOMPARE(findProblems(editor.project(), probeImageFile).size(), 0U);
    }

    void layerCommandsKeepAutoLayersWholeOrSayWhyNot() {
        Driver editor("Platformer");
        editor.click("Delete layer");
        QVERIFY2(editor.status().contains("“art” is drawn from “ground”"), qPrintable(editor.status()));
        editor.click("Merge down");
        QVERIFY2(editor.status().contains("Bake"), qPrintable(editor.status()));
        QVERIFY(!editor.document().isModified());

        editor.clickRow("Layers", "art");
        editor.click("Delete layer");
        QVERIFY(editor.level().layers.find(LayerId("ground"))->visible);
        editor.clickRow("Layers", "ground");
        editor.click("Merge down");
        QVERIFY2(editor.status().contains("the same values"), qPrintable(editor.status()));
        editor.undo();

        editor.clickRow("Layers", "art");
        editor.menu({"Layer", "Bake Auto-Layer"});
        QCOMPARE(tileAt(editor.level(), "art", {8, 14}), 0);
        QVERIFY(!editor.level().layers.find(LayerId("ground"))->visible);
    }

    void aNewLevelCanBePaintedAtOnce() {
        Driver editor("Platformer");
        editor.menu({"Level", "New Level"});
        QCOMPARE(currentLayer(editor), "ground");
        QCOMPARE(tilesOf(editor, "ground").cells.filledCount(), 0U);
        editor.clickAt(editor.cell(4, 4));
        QCOMPARE(artAt(editor, {4, 4}), 32);
    }

    /// The new room gets the shape of one of LDtk's, so that the two can be compared tile for tile.
    void theLdtkPlatformerGetsAnotherRoomFromTheValueBrushAlone() {
        const QString sample = sharedPath("samples/ldtk/platformer/Typical_2D_platformer_example.ldtk");
        SKIP_WITHOUT(sample);
        Driver editor;
        editor.withDialogs([&] { editor.window().files().import(sample); }, {[&] { editor.click("Import"); }});
        Level model = *std::ranges::min_element(editor.project().levels, {},
                                                [](const Level& level) { return level.size.x * level.size.y; });
        editor.workspace().select(model.id);
        editor.menu({"Level", "New Level"});
        const LayerId valueLayer = editor.workspace().tabs().layer()->id;
        const Tileset set = *valueSetOf(editor.project(), *model.layers.find(valueLayer));
        for (const Tile& value : set.tiles) {
            editor.clickRow("Values", toQt(valueName(set, value.id)));
            findTiles(model, valueLayer)->cells.forEachRun(model.cells(), [&](const CellRange& run, Cell cell) {
                if (cell.tile() == value.id)
                    editor.drag(editor.cell(run.min.x, run.min.y), editor.cell(run.max.x - 1, run.min.y));
            });
        }
        QVERIFY(findTiles(editor.level(), valueLayer)->cells == findTiles(model, valueLayer)->cells);
        QCOMPARE(autoLayersReading(editor.level(), valueLayer).size(), 3U);
        redrawAutoLayers(editor.project(), model);
        for (const LayerId& layer : autoLayersReading(model, valueLayer)) {
            QVERIFY(findTiles(model, layer)->drawn != DrawnTiles::none());
            QVERIFY2(findTiles(editor.level(), layer)->drawn == findTiles(model, layer)->drawn,
                     layer.text().c_str());
        }
    }
};

DIORAMA_TEST(ValueLayersTest);

} // namespace diorama::test

#include "value_layers_test.moc"
