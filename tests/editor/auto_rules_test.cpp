#include "editor/autotile/auto_rule_list.h"
#include "editor/autotile/pattern_grid.h"
#include "editor/document/auto_rule_editing.h"
#include "editor/panels/tile_sheet.h"
#include "model/edit/autotile/layer_edits.h"
#include "model/edit/autotile/value_edits.h"
#include "model/exchange/files.h"
#include "tests/editor/driver.h"
#include "tests/support/test.h"

#include <QApplication>
#include <QDockWidget>
#include <QScrollArea>

namespace diorama::test {

class AutoRulesTest : public QObject {
    Q_OBJECT

    static constexpr int wall = 1;
    static constexpr int water = 2;

    static AutoRule ruleOf(int id, int value, int tile) {
        AutoRule rule{.id = id};
        AutoPattern pattern{.cells = CellTests::blank(3)};
        pattern.cells.at({}) = {CellTest::Kind::Value, false, value};
        rule.patterns.append(pattern);
        rule.variants.append({.tiles = CellBlock::of(Cell(0, tile))});
        return rule;
    }

    /// The layer "shape" has walls from 2, 4 to 5, 6 and water in 8, 5. The auto-layer "art" reads it, and has no
    /// rules yet.
    static Project projectWithoutRules() {
        Project project;
        Tileset art;
        art.id = TilesetId("meadow");
        art.image = ImagePath{":/art/meadow.png"};
        art.columns = 8;
        project.tilesets.append(art);
        const TilesetId valueSet = addValueSet(project, {32, 32});
        Tileset& values = *project.tilesets.edit(valueSet);
        addValue(values, "wall", Collision::Solid);
        addValue(values, "water", Collision::None);
        values.groups.append({1, "filled", {wall, water}});
        Level level;
        level.id = LevelId("level");
        level.size = {12, 9};
        TileLayer shape{true, {valueSet}, {}};
        shape.cells.fill({{2, 4}, {6, 7}}, Cell(0, wall));
        shape.cells.set({8, 5}, Cell(0, water));
        addLayerTo(level, "shape", shape);
        addLayerTo(level, "art", autoLayerOf(addRuleSet(project, art.id), {LayerId("shape")}));
        project.levels.append(level);
        return project;
    }

    static TileLayer autoLayerOf(const AutoRuleSetId& rules, const std::vector<LayerId>& sources) {
        TileLayer layer;
        layer.tiling = {.rules = rules, .sources = sources};
        return layer;
    }

    static void addLayerTo(Level& level, const std::string& name, const TileLayer& content) {
        Layer layer;
        layer.id = LayerId(name);
        layer.content = content;
        level.layers.append(layer);
    }

    /// Rule 1 draws grass on the top walls and does not stop, rule 2 draws all walls, and rule 3 the water.
    static Project projectWithRules() {
        Project project = projectWithoutRules();
        AutoRule grass = ruleOf(1, wall, 17);
        grass.patterns.editAt(0).cells.at({0, -1}) = {CellTest::Kind::AnyValue, true, 0};
        grass.stops = false;
        AutoGroup land{.id = AutoGroupId("land")};
        land.rules.append(grass);
        land.rules.append(ruleOf(2, wall, 1));
        AutoGroup sea{.id = AutoGroupId("sea")};
        sea.rules.append(ruleOf(3, water, 11));
        project.autoRules.editAt(0).groups.append(land);
        project.autoRules.editAt(0).groups.append(sea);
        project.levels.editAt(0).layers.editAt(0).visible = false;
        return project;
    }

    static void openOnArt(Driver& editor, const Project& project) {
        saveProject(project, editor.path("rules.diorama.yaml"));
        editor.open(editor.path("rules.diorama.yaml"));
        editor.clickRow("Layers", "art");
    }

    static const AutoRuleSet& set(Driver& editor) { return editor.project().autoRules[0]; }
    static AutoRuleItems selected(Driver& editor) { return editor.workspace().autoRules().selected(); }
    static QDockWidget* dock(Driver& editor) { return editor.window().findChild<QDockWidget*>("autoRules"); }
    static bool isInFront(const QWidget* widget) { return !widget->visibleRegion().isEmpty(); }

    /// Returns the tiles that the rules drew in a cell, from back to front.
    static QList<int> drawnAt(Driver& editor, Vec2i cell, const std::string& layer = "art") {
        QList<int> tiles;
        for (const DrawnTile& drawn : editor.level().layers.find(LayerId(layer))->as<TileLayer>()->drawn.at(cell))
            tiles << drawn.tile.tile();
        return tiles;
    }

    static QString order(Driver& editor) {
        QStringList words;
        for (const AutoGroup& group : set(editor).groups) {
            words << QString::fromStdString(group.id.text());
            for (const AutoRule& rule : group.rules)
                words << QString::number(rule.id);
        }
        return words.join(' ');
    }

    static QWidget* shownControl(Driver& editor, const QString& name, int index = 0) {
        QWidget* widget = editor.control(name, index);
        for (QScrollArea* area : editor.window().findChildren<QScrollArea*>())
            if (area->isAncestorOf(widget))
                area->ensureVisible(0, widget->mapTo(area->widget(), widget->rect().center()).y(), 0,
                                    widget->height() / 2);
        return widget;
    }

    static void stroke(Driver& editor, Qt::MouseButton button, Vec2i from, Vec2i to, int pattern = 0) {
        const auto* grid = qobject_cast<PatternGrid*>(shownControl(editor, "Pattern", pattern));
        QWindow* window = editor.window().windowHandle();
        const auto pointOf = [&](Vec2i cell) {
            return grid->mapTo(&editor.window(), grid->rectOfCell(cell).center());
        };
        QTest::mousePress(window, button, {}, pointOf(from));
        QTest::mouseMove(window, pointOf(to));
        QTest::mouseRelease(window, button, {}, pointOf(to));
    }

    static void pickTile(Driver& editor, int tile, Qt::KeyboardModifiers modifiers = {},
                         const QString& name = "Rule tiles") {
        auto* sheet = qobject_cast<TileSheet*>(shownControl(editor, name));
        editor.click(sheet->viewport(), sheet->rectOfTile(tile).center(), modifiers);
    }

    static void pickTiles(Driver& editor, int from, int to) {
        auto* sheet = qobject_cast<TileSheet*>(shownControl(editor, "Rule tiles"));
        editor.drag(sheet->viewport(), sheet->rectOfTile(from).center(), sheet->rectOfTile(to).center());
    }

    static AutoRuleList& list(Driver& editor) {
        return *qobject_cast<AutoRuleList*>(editor.control("Auto rules"));
    }
    static QRect rectOfRow(Driver& editor, const QString& row) {
        return list(editor).visualItemRect(list(editor).findItems(row, Qt::MatchExactly).at(0));
    }

    static QStringList legend(Driver& editor) {
        editor.pixelAt({});
        return editor.window().bench().viewport().ruleHighlights().legend();
    }

private slots:
    void thePanelComesWithAnAutoLayerAndLeavesTheCanvasAlone() {
        Project project = projectWithRules();
        addLayerTo(project.levels.editAt(0), "plain", {});
        Driver editor;
        editor.window().resize(1280, 720);
        openOnArt(editor, project);
        editor.clickRow("Layers", "plain");
        QVERIFY(dock(editor)->isHidden());
        const QSize canvas = editor.canvas().size();
        editor.clickRow("Layers", "shape");
        QVERIFY(!dock(editor)->isHidden());
        QVERIFY(isInFront(editor.control("Project")));
        editor.clickRow("Layers", "art");
        QVERIFY(isInFront(&list(editor)));
        editor.clickRow("Auto rules", "Rule 1");
        QVERIFY(isInFront(editor.control("Pattern")));
        QVERIFY(isInFront(editor.window().findChild<QDockWidget*>("palette")));
        QCOMPARE(editor.canvas().size(), canvas);
        QCOMPARE(editor.window().size(), QSize(1280, 720));
        editor.clickRow("Layers", "plain");
        QVERIFY(isInFront(editor.control("Project")));
        QVERIFY(!editor.labels().contains("Rule 1"));
    }

    void panelsKeepTheirHeightsWhileThePanelComesAndGoes() {
        Driver editor;
        openOnArt(editor, projectWithRules());
        const auto layersPanel = [&] { return editor.window().findChild<QDockWidget*>("structure")->geometry(); };
        const QRect before = layersPanel();
        editor.key(Qt::Key_M, Qt::ControlModifier);
        for (int switches = 0; switches < 7; ++switches)
            editor.key(Qt::Key_Tab, Qt::ControlModifier);
        QVERIFY(!dock(editor)->isHidden());
        QCOMPARE(layersPanel(), before);
    }

    void aFirstRuleIsMadeWithTheMouseAndEachChangeIsOneStep() {
        Driver editor;
        openOnArt(editor, projectWithoutRules());
        QVERIFY(editor.labels().contains("No rules yet"));
        editor.click("Add a Rule");
        pickTile(editor, 1);
        QCOMPARE(drawnAt(editor, {3, 5}), QList{1});
        QVERIFY(!editor.level().layers[0].visible);
        stroke(editor, Qt::RightButton, {-1, -1}, {1, -1});
        QCOMPARE(drawnAt(editor, {3, 4}), QList{1});
        QCOMPARE(drawnAt(editor, {3, 5}), QList<int>());
        QCOMPARE(editor.document().stepsDone(), 3U);
        editor.undo();
        QCOMPARE(drawnAt(editor, {3, 5}), QList{1});

        // A second click takes the test away again.
        stroke(editor, Qt::LeftButton, {}, {});
        QCOMPARE(drawnAt(editor, {0, 0}), QList{1});
        editor.clickRow("Pattern value", "filled");
        stroke(editor, Qt::LeftButton, {}, {});
        QCOMPARE(drawnAt(editor, {8, 5}), QList{1});
        QCOMPARE(drawnAt(editor, {0, 0}), QList<int>());
        editor.choose("Pattern size", "9 × 9");
        editor.clickRow("Pattern value", "water");
        stroke(editor, Qt::LeftButton, {4, 0}, {4, 0});
        QCOMPARE(drawnAt(editor, {4, 5}), QList{1});
        QCOMPARE(drawnAt(editor, {3, 5}), QList<int>());
        editor.choose("Outside", "water");
        QCOMPARE(drawnAt(editor, {8, 5}), QList{1});

        const Project made = editor.project();
        editor.key(Qt::Key_S, Qt::ControlModifier);
        editor.open(editor.path("rules.diorama.yaml"));
        QVERIFY(editor.project().autoRules == made.autoRules);
    }

    void patternsAndTilesCanBeEditedWithKeys() {
        Driver editor;
        openOnArt(editor, projectWithRules());
        editor.command("auto rules edit");
        for (const Qt::Key key : {Qt::Key_End, Qt::Key_Up, Qt::Key_Up})
            editor.key(key);
        QCOMPARE(legend(editor), QStringList{"Rule 2 drew 12 cells in this level"});
        for (int tabs = 0; tabs < 200 && QApplication::focusWidget() != editor.control("Pattern"); ++tabs)
            editor.key(Qt::Key_Tab);
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_X, Qt::Key_Down, Qt::Key_Down, Qt::Key_Space,
                                  Qt::Key_Right, Qt::Key_Up, Qt::Key_Delete})
            editor.key(key);
        const CellTests tests = set(editor).findRule(2)->patterns[0].cells;
        QVERIFY((tests.at({-1, 0}) == CellTest{CellTest::Kind::Value, true, wall}));
        QVERIFY((tests.at({-1, 1}) == CellTest{CellTest::Kind::Value, false, wall}));
        QVERIFY(tests.at({}) == CellTest());
        for (int tabs = 0; tabs < 10 && QApplication::focusWidget() != editor.control("Rule tiles"); ++tabs)
            editor.key(Qt::Key_Tab);
        editor.key(Qt::Key_Right);
        QCOMPARE(editor.document().stepsDone(), 3U);
        editor.key(Qt::Key_Return, Qt::ShiftModifier);
        QCOMPARE(set(editor).findRule(2)->variants.size(), 2U);
        editor.key(Qt::Key_Down);
        editor.key(Qt::Key_Return);
        QVERIFY(set(editor).findRule(2)->variants[0].tiles == CellBlock::of(Cell(0, 10)));
    }

    void tilesBecomeWeightedVariantsOrAStamp() {
        Driver editor;
        openOnArt(editor, projectWithRules());
        editor.clickRow("Auto rules", "Rule 3");
        const auto variants = [&] { return set(editor).findRule(3)->variants; };
        pickTiles(editor, 0, 2);
        QCOMPARE(variants().size(), 3U);
        QCOMPARE(editor.document().stepsDone(), 1U);
        pickTile(editor, 1, Qt::ControlModifier);
        pickTile(editor, 5, Qt::ControlModifier);
        editor.enter("Weight", "8");
        editor.click("Flip variant horizontally");
        QCOMPARE(variants().size(), 3U);
        QCOMPARE(variants()[2].weight, 8);
        QVERIFY(variants()[2].tiles == CellBlock::of(Cell(0, 5, {true, false, false})));
        editor.click("Remove variant");
        editor.click("Add Empty");
        QVERIFY(variants()[2].tiles == CellBlock());

        editor.choose("Dragging picks", "Drag for a stamp");
        pickTiles(editor, 4, 13);
        QCOMPARE(variants().size(), 1U);
        QCOMPARE(drawnAt(editor, {8, 5}).size(), 4);
        // The stamp's far corner lies in a cell that the rule did not match.
        editor.clickRow("Auto rules", "Rule 1");
        editor.key(Qt::Key_Q, Qt::ShiftModifier);
        editor.clickAt(editor.cell(9, 6));
        QCOMPARE(selected(editor).rules, std::vector{3});
    }

    void everySettingOfARuleHasAControl() {
        Driver editor;
        openOnArt(editor, projectWithRules());
        editor.clickRow("Auto rules", "Rule 2");
        for (const char* box :
             {"Active", "Stop after match", "Flip horizontally", "Also match flipped vertically", "Noise"})
            editor.click(box);
        for (const char* number : {"Chance", "Noise scale", "Pivot x", "Opacity"})
            editor.enter(number, "0.5");
        for (const char* number : {"Every y", "Starting at x", "Noise octaves", "Noise seed", "Offset x",
                                   "Random offset min y", "Random offset max y"})
            editor.enter(number, "3");
        editor.choose("Checker", "Shift every other row");
        forEachField<AutoRule>([&](const auto& field) {
            const bool isChanged = set(editor).findRule(2)->*field.member != ruleOf(2, wall, 1).*field.member;
            QVERIFY2(isChanged == field.info.inInspector, std::string(field.info.key).c_str());
        });
    }

    void rowsAreReorderedByDraggingAndWithKeys() {
        Driver editor;
        openOnArt(editor, projectWithRules());
        editor.dragRow("Auto rules", "Rule 2", "Rule 1", 0.2);
        QCOMPARE(order(editor), "land 2 1 sea 3");
        QCOMPARE(drawnAt(editor, {3, 4}), QList{1});
        editor.dragRow("Auto rules", "Rule 2", "Rule 3", 0.8);
        QCOMPARE(order(editor), "land 1 sea 3 2");
        editor.key(Qt::Key_Up, Qt::ControlModifier);
        editor.key(Qt::Key_Up, Qt::ControlModifier);
        QCOMPARE(order(editor), "land 1 2 sea 3");
        editor.dragRow("Auto rules", "sea", "land", 0.2);
        QCOMPARE(order(editor), "sea 3 land 1 2");
        editor.key(Qt::Key_Down, Qt::ControlModifier);
        QCOMPARE(order(editor), "land 1 2 sea 3");
        editor.clickRow("Auto rules", "Rule 1");
        editor.key(Qt::Key_Down, Qt::ShiftModifier);
        editor.dragRow("Auto rules", "Rule 1", "sea", 0.5);
        QCOMPARE(order(editor), "land sea 1 2 3");
        QCOMPARE(editor.document().stepsDone(), 7U);
    }

    void severalRowsAreChangedTogether() {
        Driver editor;
        openOnArt(editor, projectWithRules());
        editor.clickRow("Auto rules", "Rule 1");
        editor.click(list(editor).viewport(), rectOfRow(editor, "Rule 3").center(), Qt::ControlModifier);
        QVERIFY(editor.labels().contains("2 rules"));
        editor.key(Qt::Key_Space);
        QCOMPARE(drawnAt(editor, {3, 4}), QList{1});
        QCOMPARE(drawnAt(editor, {8, 5}), QList<int>());
        editor.click(list(editor).viewport(), rectOfRow(editor, "Rule 3").topRight() + QPoint(-8, 12));
        QCOMPARE(drawnAt(editor, {8, 5}), QList{11});
        editor.key(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(order(editor), "land 1 4 2 sea 3 5");
        editor.key(Qt::Key_Delete);
        QCOMPARE(order(editor), "land 1 2 sea 3");
        editor.undo();
        editor.enter("Chance", "0.25");
        QCOMPARE(set(editor).findRule(4)->chance, 0.25);
        QCOMPARE(set(editor).findRule(5)->chance, 0.25);

        const QPoint onSea = list(editor).viewport()->mapTo(&editor.window(), rectOfRow(editor, "sea").center());
        QTest::mouseClick(editor.window().windowHandle(), Qt::RightButton, {}, onSea);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        for (QAction* action : menu->actions())
            if (action->text().startsWith("Delete"))
                QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
        QCOMPARE(order(editor), "land 1 4 2");
    }

    void groupsAreNamedMadeOptionalAndTiedToBiomes() {
        Driver editor;
        openOnArt(editor, projectWithRules());
        editor.click("Add rule group");
        editor.type("trim");
        editor.key(Qt::Key_Return);
        QCOMPARE(order(editor), "trim land 1 2 sea 3");
        editor.clickRow("Auto rules", "sea");
        editor.click("Optional");
        QCOMPARE(drawnAt(editor, {8, 5}), QList<int>());
        editor.click("On in this level");
        editor.enter("Name", "land");
        QVERIFY(editor.status().contains("already in use"));
        editor.enter("Name", "lake");
        QCOMPARE(order(editor), "trim land 1 2 lake 3");
        QCOMPARE(drawnAt(editor, {8, 5}), QList{11});

        editor.enter("Biomes", "snow, cave");
        QCOMPARE(drawnAt(editor, {8, 5}), QList<int>());
        QVERIFY(editor.labels().contains("does not have the group's biome"));
        editor.click("Level has biome snow");
        QCOMPARE(drawnAt(editor, {8, 5}), QList{11});
        editor.click("Needs all biomes");
        QCOMPARE(drawnAt(editor, {8, 5}), QList<int>());
        editor.click("Level has biome cave");
        QCOMPARE(drawnAt(editor, {8, 5}), QList{11});
        editor.click("Rule set settings");
        editor.enter("Biome property", "climate");
        QCOMPARE(drawnAt(editor, {8, 5}), QList<int>());
        editor.enter("Name", "outdoors");
        QCOMPARE(set(editor).id.text(), "outdoors");
        QCOMPARE(drawnAt(editor, {3, 5}), QList{1});
    }

    void hoveringLightsUpTheCellsThatARuleDrew() {
        Driver editor;
        openOnArt(editor, projectWithRules());
        const auto hover = [&](const QString& row) {
            QTest::mouseMove(editor.window().windowHandle(),
                             list(editor).viewport()->mapTo(&editor.window(), rectOfRow(editor, row).center()));
        };
        const QColor top = editor.pixelAt(editor.cell(3, 4));
        const QColor inside = editor.pixelAt(editor.cell(3, 5));
        hover("Rule 1");
        QVERIFY(editor.pixelAt(editor.cell(3, 4)) != top);
        QCOMPARE(editor.pixelAt(editor.cell(3, 5)), inside);
        QCOMPARE(legend(editor), QStringList{"Rule 1 drew 4 cells in this level"});
        hover("land");
        QVERIFY(editor.pixelAt(editor.cell(3, 5)) != inside);
        editor.moveTo(editor.cell(11, 0));
        QCOMPARE(editor.pixelAt(editor.cell(3, 4)), top);
        QCOMPARE(legend(editor), QStringList());
    }

    void guessesAreMarkedWhileTheirLayerOrItsSourceIsCurrent() {
        Project project = projectWithRules();
        addLayerTo(project.levels.editAt(0), "plain", {});
        Driver editor;
        openOnArt(editor, project);
        editor.clickRow("Auto rules", "sea");
        const QColor unmarked = editor.pixelAt(editor.cell(8, 5));
        editor.click("Mark cells");
        QVERIFY(legend(editor).join("").startsWith("Guessed: 1 cell"));
        const QColor marked = editor.pixelAt(editor.cell(8, 5));
        QVERIFY(marked != unmarked);
        editor.clickRow("Layers", "shape");
        QCOMPARE(legend(editor).size(), 1);
        editor.clickRow("Layers", "plain");
        QCOMPARE(legend(editor), QStringList());
        QVERIFY(editor.pixelAt(editor.cell(8, 5)) != marked);
    }

    void clickingACellFindsItsRulesAndShiftStartsANewOne() {
        Driver editor;
        openOnArt(editor, projectWithRules());
        editor.clickRow("Layers", "shape");
        editor.menu({"Layer", "Find Rule"});
        for (const int rule : {1, 2, 1}) {
            editor.clickAt(editor.cell(3, 4));
            QCOMPARE(selected(editor).rules, std::vector{rule});
            QCOMPARE(list(editor).selectedItems().at(0)->text(0), QString("Rule %1").arg(rule));
        }
        editor.clickAt(editor.cell(0, 0));
        QVERIFY(editor.status().contains("No rule drew"));
        editor.clickAt(editor.cell(2, 6), Qt::ShiftModifier);
        QCOMPARE(order(editor), "land 1 4 2 sea 3");
        pickTile(editor, 5);
        QCOMPARE(drawnAt(editor, {2, 6}), QList{5});
        QCOMPARE(drawnAt(editor, {3, 6}), QList{1});
        QCOMPARE(editor.workspace().tabs().layer()->id.text(), "shape");
    }

    void aRuleCanReadAnotherAutoLayerToo() {
        Project project = projectWithRules();
        addLayerTo(project.levels.editAt(0), "decor",
                   autoLayerOf(addRuleSet(project, TilesetId("meadow")), {LayerId("shape"), LayerId("art")}));
        Driver editor;
        openOnArt(editor, project);
        editor.clickRow("Layers", "shape");
        editor.choose("Auto-layer to edit", "decor");
        editor.click("Add auto rule");
        pickTile(editor, 5);
        QCOMPARE(drawnAt(editor, {3, 6}, "decor"), QList{5});
        editor.choose("Add pattern", "art");
        pickTile(editor, 1, {}, "Pattern tiles");
        stroke(editor, Qt::LeftButton, {0, 1}, {0, 1}, 1);
        QCOMPARE(drawnAt(editor, {3, 5}, "decor"), QList{5});
        QCOMPARE(drawnAt(editor, {3, 6}, "decor"), QList<int>());
        editor.click("Remove pattern", 1);
        QCOMPARE(drawnAt(editor, {3, 6}, "decor"), QList{5});
    }
};

DIORAMA_TEST(AutoRulesTest);

} // namespace diorama::test

#include "auto_rules_test.moc"
