#include "model/autotile/auto_layers.h"
#include "model/autotile/auto_layout.h"
#include "model/autotile/chance.h"
#include "model/autotile/plain_layers.h"
#include "model/autotile/stale_cells.h"
#include "model/core/error.h"
#include "model/edit/rooms/lines.h"
#include "model/edit/rooms/region.h"
#include "model/exchange/files.h"
#include "model/io/auto_text.h"
#include "model/io/problems.h"
#include "model/io/project_reader.h"
#include "model/io/project_writer.h"
#include "model/io/rows.h"
#include "model/io/size_limits.h"
#include "model/project/change.h"
#include "model/project/schema/walk.h"
#include "model/project/tiles/layer_cells.h"
#include "tests/support/plain_rules.h"
#include "tests/support/test.h"

namespace diorama::test {

class AutoLayersTest : public QObject {
    Q_OBJECT

    /// Returns a project whose layer `art` is drawn from `values`. `rules` is a YAML flow list without brackets.
    static Project drawnProject(const std::string& rules, const std::string& values,
                                const std::string& more = "") {
        Project project = projectFromYaml(R"(
tilesets:
  - {id: v, values: true, groups: [{id: 1, tiles: [1, 2]}],
     tiles: [{id: 1, collision: solid}, {id: 2}, {id: 3}]}
  - {id: t, tile_size: [16, 16], image: t.png}
auto_rules:
  - {id: set, tileset: t, groups: [{id: main, rules: [)" +
                                          rules + R"(]}]}
levels:
  - id: main
    size: [6, 3]
    tile_size: [16, 16]
    layers:
      - {id: art, type: tiles, collides: false, auto: {rules: set, sources: [values, marks]}}
      - {id: values, type: tiles, tilesets: [v], rows: ")" +
                                          values + R"("}
      - {id: marks, type: tiles, tilesets: [v]}
)" + more);
        drawMissingTiles(project);
        return project;
    }

    static const TileLayer& tilesIn(const Project& project, const char* layer = "art") {
        return *findTiles(project.levels[0], LayerId(layer));
    }

    static TileLayer& editTilesIn(Project& project, const char* layer) {
        return *editTiles(project.levels.editAt(0), LayerId(layer));
    }

    static std::string shownRows(const Project& project, const char* layer = "art") {
        return rowsText(frontTilesOf(project, project.levels[0], tilesIn(project, layer)).cells);
    }

    static Project edited(const Project& project, const std::function<void(Project&)>& edit) {
        Project after = project;
        edit(after);
        updateAutoLayers(project, after);
        return after;
    }

    static AutoPattern pickPattern() {
        AutoPattern pattern{pickInt(0, 3) / 3, CellTests::blank(pickInt(0, 4) * 2 + 1),
                            pickFrom(Choices<Outside>::all).value, pickInt(1, 3)};
        const int radius = pattern.cells.radius();
        for (int count = pickInt(0, 3); count > 0; --count)
            pattern.cells.at({pickInt(-radius, radius), pickInt(-radius, radius)}) =
                pickFrom(std::array{CellTest{CellTest::Kind::AnyValue, pickBool()},
                                    CellTest{CellTest::Kind::Value, pickBool(), pickInt(1, 3)},
                                    CellTest{CellTest::Kind::Group, pickBool(), 1}});
        return pattern;
    }

    static AutoRule pickRule(int id) {
        const auto rarely = [] { return pickInt(0, 4) == 4; };
        AutoRule rule{
            .id = id, .isActive = !rarely(), .stops = pickBool(), .flipsX = rarely(), .flipsY = rarely()};
        for (int count = pickInt(1, 2); count > 0; --count) {
            rule.patterns.append(pickPattern());
            rule.variants.append(
                {parseCellBlock(pickFrom(std::array{"1", "2h", "3", ".", "4 5 / . 6"}), 1), count});
        }
        rule.chance = rarely() ? 0.5 : 1;
        rule.modulo = rarely() ? Vec2i{pickInt(1, 3), pickInt(1, 3)} : Vec2i{1, 1};
        rule.checker = pickFrom(Choices<Checker>::all).value;
        rule.hasNoise = rarely();
        rule.pivot = rarely() ? Vec2{0.5, 1} : Vec2{};
        rule.offset = rarely() ? Vec2i{pickInt(-4, 4) * 8, pickInt(-2, 2) * 16} : Vec2i{};
        rule.randomOffsetMax = {rarely() ? 3 : 0, 0};
        rule.opacity = rarely() ? 0.5 : 1;
        return rule;
    }

    static void paintSomething(Project& project, const char* layer) {
        const Vec2i size = project.levels[0].size;
        const Vec2i corner{pickInt(0, size.x - 1), pickInt(0, size.y - 1)};
        const CellRange cells{corner, corner + Vec2i{pickInt(1, 20), pickInt(1, 9)}};
        TileLayer& tiles = editTilesIn(project, layer);
        const Cell cell = *cellFor(tiles, TilesetId(isAutoLayer(tiles) ? "t" : "v"), pickInt(1, 3));
        tiles.cells.fill(cells.clippedTo({{}, size}), pickInt(0, 3) == 3 ? Cell() : cell);
    }

    /// The level is larger than a chunk, so that patterns and stamps cross from one chunk to the next.
    static Project pickDrawnProject() {
        Project project = drawnProject("", ".");
        project.levels.editAt(0).size = {pickInt(30, 40), pickInt(1, 36)};
        for (const char* layer : {"values", "values", "values", "values", "values", "marks"})
            paintSomething(project, layer);
        AutoRuleSet& set = project.autoRules.editAt(0);
        set.opaqueTiles = {1, 5};
        for (int id = pickInt(1, 5); id > 0; --id)
            set.groups.editAt(0).rules.append(pickRule(id));
        editTilesIn(project, "art").tiling.seed = pickInt(0, 9'999'999);
        redrawAutoLayers(project);
        return project;
    }

    static void editSomething(Project& project) {
        SharedList<AutoRule>& rules = project.autoRules.editAt(0).groups.editAt(0).rules;
        switch (pickInt(0, 7)) {
        case 4:
            return paintSomething(project, "art");
        case 5:
            rules.editAt(0) = pickRule(rules[0].id);
            return;
        case 6:
            return rules.swap(0, rules.size() - 1);
        case 7:
            project.levels.editAt(0).size.x += 3;
            editTilesIn(project, "art").tiling.origin.y += pickInt(0, 1);
            return;
        default:
            return paintSomething(project, "values");
        }
    }

private slots:
    void matchesThePlainLoop() {
        VERIFY_PROPERTY(150, [] {
            const Project project = pickDrawnProject();
            RC_ASSERT(drawnTilesText(tilesIn(project).drawn) ==
                      drawnTilesText(drawnByPlainLoop(project, project.levels[0], tilesIn(project).tiling)));
        });
    }

    void editsGiveWhatAFreshRunGives() {
        VERIFY_PROPERTY(60, [] {
            Project project = pickDrawnProject();
            for (int step = 0; step < 4; ++step)
                project = edited(project, editSomething);
            Project fresh = project;
            editTilesIn(fresh, "art").lastLayout = {};
            redrawAutoLayers(fresh);
            RC_ASSERT(fresh == project);
            RC_ASSERT(projectText(withPlainLayers(fresh), "/game") ==
                      projectText(withPlainLayers(project), "/game"));
        });
    }

    void drawnTilesSurviveSaving() {
        VERIFY_PROPERTY(40, [] {
            const Project project = pickDrawnProject();
            RC_ASSERT(parseProject(projectText(project, "/game"), "/game") == project);
        });
    }

    void chancesAreThoseOfJavaScript() {
        QCOMPARE(randomAtCell(8916381 + 99, {31, 2}, 100), 28);
        QCOMPARE(randomAtCell(5, {8000, 8000}, 100), 71);
        QCOMPARE(randomAtCell(-7, {-3, 40}, 1000), 203);
    }

    void noiseMakesPatchesOverHalfTheCells() {
        int inside = 0;
        int edges = 0;
        CellRange{{}, {200, 200}}.forEach([&](Vec2i cell) {
            const bool isInside = gradientNoise(3, toVec2(cell) * 0.2, 2) >= 0;
            inside += isInside ? 1 : 0;
            edges += isInside != (gradientNoise(3, toVec2(cell + Vec2i{1, 0}) * 0.2, 2) >= 0) ? 1 : 0;
        });
        QVERIFY(inside > 18'000 && inside < 22'000);
        QVERIFY(edges > 4'000 && edges < 12'000);
    }

    void flipsStampsAndStacksAreDrawnInOrder() {
        const Project project = drawnProject(R"(
            {id: 1, patterns: [{cells: ". . . / -* 1 . / . . ."}], variants: [{tiles: "8 9"}], flip_x: true,
             pivot: [1, 0], stop: false},
            {id: 2, patterns: [{cells: g1}], variants: [{tiles: 5}]})",
                                             ". 1 2 1 1");
        QCOMPARE(drawnTilesText(tilesIn(project).drawn), ". 5@2+8@1(-16,0)+9@1 5@2*2 5@2+8h@1(16,0)+9h@1\n");
        QCOMPARE(shownRows(project), "8 9 5 5 9h 8h\n");
    }

    void anEditKeepsStoredTilesWhoseRulesStillMatch() {
        Project project = drawnProject(R"(
            {id: 1, patterns: [{cells: ". . . / . 1 1 / . . ."}], variants: [{tiles: 7}], noise: true, noise_scale: 0},
            {id: 2, patterns: [{cells: "1"}], variants: [{tiles: 5}]})",
                                       "1 1 1 1 1");
        // Another program's noise chose these tiles. Ours is the same in every cell.
        editTilesIn(project, "art").drawn = parseDrawnTiles("7@1 5@2 7@1 7@1 5@2", 1);
        const Project after = edited(project, [](Project& p) { editTilesIn(p, "values").cells.set({4, 0}, {}); });
        QCOMPARE(shownRows(after), "7 5 7 5\n");
        const Project withNewRule = edited(after, [](Project& p) {
            AutoRule rule = *p.autoRules[0].findRule(2);
            rule.id = 3;
            rule.modulo.x = 3;
            rule.variants.editAt(0).tiles = CellBlock::of(Cell(0, 9));
            p.autoRules.editAt(0).groups.editAt(0).rules.insert(0, rule);
        });
        QCOMPARE(shownRows(withNewRule), "9 5 7 9\n");
    }

    void drawnTilesMoveWithTheirCells() {
        Project project = drawnProject(R"(
            {id: 1, patterns: [{cells: ". . . / . 1 1 / . . ."}], variants: [{tiles: 7}, {tiles: 8}], chance: 0},
            {id: 2, patterns: [{cells: "1"}], variants: [{tiles: 5}]})",
                                       "1 1 1 1");
        editTilesIn(project, "art").drawn = parseDrawnTiles("5@2 7@1 8@1 5@2", 1);
        const LevelId level("main");
        const Project wider = edited(project, [&](Project& p) {
            insertLines(p, level, {Axis::X, 1, 2}, LineFill::RepeatBefore);
        });
        QCOMPARE(shownRows(wider), "5 5 5 7 8 5\n");
        QCOMPARE(shownRows(edited(wider,
                                  [&](Project& p) {
                                      deleteLines(p, level, {Axis::X, 1, 2});
                                  })),
                 "5 7 8 5\n");
        const Project moved = edited(project, [](Project& p) {
            const CellRange cells{{}, {4, 1}};
            rearrange(p, p.levels.editAt(0), {{LayerId("art"), LayerId("values")}, CellSet(cells)}, {},
                      RoomMap::moving(cells, {1, 1}));
        });
        QCOMPARE(shownRows(moved), ".\n. 5 7 8 5\n");
        // The rule would not have chosen that cell here, but its tile must still go with its pattern.
        QCOMPARE(shownRows(edited(moved,
                                  [](Project& p) {
                                      editTilesIn(p, "values").cells.set({4, 1}, {});
                                  })),
                 ".\n. 5 7 5\n");
    }

    void movedTilesStillFollowTheirRules() {
        VERIFY_PROPERTY(60, [] {
            Project project = edited(pickDrawnProject(), [](Project& p) {
                insertLines(p, LevelId("main"), {Axis::X, pickInt(0, 30), pickInt(1, 3)}, LineFill::RepeatAfter);
            });
            for (int step = 0; step < 2; ++step)
                project = edited(project, editSomething);
            RC_ASSERT(staleCellsOf(project, project.levels[0], tilesIn(project)).count == 0U);
        });
    }

    void aPaintedTileOverridesItsCellUntilItIsErased() {
        const Project project =
            drawnProject(R"({id: 1, patterns: [{cells: "*"}], variants: [{tiles: 5}]})", "1 1 1");
        const Project painted = edited(project, [](Project& p) {
            TileLayer& art = editTilesIn(p, "art");
            art.cells.set({1, 0}, *cellFor(art, TilesetId("t"), 9));
        });
        QCOMPARE(shownRows(painted), "5 9 5\n");
        QCOMPARE(rowsText(layoutOf(painted, painted.levels[0], tilesIn(painted))->bands[0].grids[0]), "5 . 5\n");
        QCOMPARE(rowsText(tilesIn(withPlainLayers(painted)).cells), "5 9 5\n");
        QCOMPARE(shownRows(edited(painted, [](Project& p) { editTilesIn(p, "art").cells = {}; })), "5 5 5\n");
    }

    void aLayerFollowsAnotherAutoLayerWhereverItIsListed() {
        Project project = drawnProject(R"({id: 1, patterns: [{cells: "1"}], variants: [{tiles: 5}]},
                                          {id: 2, patterns: [{cells: "5"}], variants: [{tiles: 6}]})",
                                       "1");
        project = edited(project, [](Project& p) {
            Layer moss;
            moss.id = LayerId("moss");
            moss.content.emplace<TileLayer>().tiling = {AutoRuleSetId("set"), {LayerId("art")}};
            p.levels.editAt(0).layers.insert(0, moss);
        });
        project = edited(project, [](Project& p) { editTilesIn(p, "values").cells.set({2, 0}, Cell(0, 1)); });
        QCOMPARE(shownRows(project, "moss"), "6 . 6\n");
        project =
            edited(project, [](Project& p) { editTilesIn(p, "moss").tiling.clearedUnder = LayerId("marks"); });
        project = edited(project, [](Project& p) { editTilesIn(p, "marks").cells.set({0, 0}, Cell(0, 3)); });
        QCOMPARE(shownRows(project, "moss"), ". . 6\n");
    }

    void aTileOfASpannedLayerIsFoundInAllItsCells() {
        Project project = drawnProject(R"({id: 1, patterns: [{cells: "1"}], variants: [{tiles: 5}]},
                                          {id: 2, patterns: [{cells: "5"}], variants: [{tiles: 6}]})",
                                       "1");
        project = edited(project, [](Project& p) {
            p.levels.editAt(0).size = {36, 2};
            Layer moss;
            moss.id = LayerId("moss");
            moss.content.emplace<TileLayer>().tiling = {AutoRuleSetId("set"), {LayerId("art")}};
            p.levels.editAt(0).layers.append(moss);
        });
        QCOMPARE(shownRows(project, "moss"), "6\n");
        project = edited(project, [](Project& p) { editTilesIn(p, "art").tiling.span = 2; });
        QCOMPARE(shownRows(project, "moss"), "6 6\n6 6\n");
        // This tile is stored in one chunk, and reaches into the next.
        project = edited(project, [](Project& p) {
            p.levels.editAt(0).size.y = 3;
            editTilesIn(p, "art").tiling.span = 3;
        });
        project = edited(project, [](Project& p) { editTilesIn(p, "values").cells.set({30, 0}, Cell(0, 1)); });
        QCOMPARE(tilesIn(project, "moss").drawn.at({32, 0}).size(), 1U);
    }

    void tilesOfAnyNoiseAreNotStale() {
        VERIFY_PROPERTY(80, [] {
            Project project = pickDrawnProject();
            changeValues<AutoRule>(project, [](AutoRule& rule) { rule.hasNoise = pickBool(); });
            redrawAutoLayers(project);
            changeValues<AutoRule>(project, [](AutoRule& rule) { rule.noiseSeed = pickInt(1, 99); });
            project = edited(project, editSomething);
            RC_ASSERT(staleCellsOf(project, project.levels[0], tilesIn(project)).count == 0U);
        });
    }

    void tilesThatNoNoiseGivesAreStale() {
        Project project = drawnProject(R"({id: 1, patterns: [{cells: "1"}], variants: [{tiles: 4}], noise: true},
                                          {id: 2, patterns: [{cells: "*"}], variants: [{tiles: 5}]})",
                                       "1 2");
        const auto staleCountOf = [&](const char* drawn) {
            editTilesIn(project, "art").drawn = parseDrawnTiles(drawn, 1);
            return staleCellsOf(project, project.levels[0], tilesIn(project)).count;
        };
        for (const char* drawn : {"4@1 5@2", "5@2 5@2"})
            QVERIFY2(staleCountOf(drawn) == 0, drawn);
        for (const char* drawn : {". 5@2", "4@1", "4@1 4@1", "5@2+4@1 5@2", "4@1 6@2", "4@1 5@2 5@2", "4@1 5@3"})
            QVERIFY2(staleCountOf(drawn) == 1, drawn);
    }

    void checkWarnsOfValuesThatWereChangedAsText() {
        Project project = drawnProject(R"({id: 1, patterns: [{cells: "1"}], variants: [{tiles: 5}]})", "1 1");
        const ScratchFolder folder;
        const auto checked = [&] {
            return runProgram({"check", folder.write("in.yaml", projectText(project, "/game").c_str())}).errors;
        };
        QVERIFY(!checked().contains("drawn tiles"));
        editTilesIn(project, "values").cells.fill({{3, 1}, {5, 2}}, Cell(0, 1));
        const QString text = QString::fromStdString(projectText(project, "/game"));
        const qsizetype line = text.left(text.indexOf("drawn:")).count('\n') + 1;
        QVERIFY(
            checked().contains(QString("in.yaml:%1: warning: layer \"art\": the drawn tiles do not follow from "
                                       "its rules in 2 cells, such as cell 3, 1;")
                                   .arg(line)));
    }

    void settingsThatDoNothingAreReported() {
        const QString text = QString::fromStdString(projectText(drawnProject("", "1"), "/game"));
        const auto warningsWith = [&](const char* from, const char* to) {
            QString messages;
            for (const Problem& problem :
                 findProblems(parseProject(QString(text).replace(from, to).toStdString(), "/game")))
                messages += QString::fromStdString(problem.message) + '\n';
            return messages;
        };
        QCOMPARE(warningsWith("", ""), "");
        QVERIFY(warningsWith("{rules: set", "{rule: set").contains("did you mean"));
        QVERIFY(warningsWith("{rules: set, ", "{").contains("it has sources but no `rules`"));
        QVERIFY(warningsWith("marks]", "marks, marks, marks, marks, marks, marks, marks, marks]")
                    .contains("only its first 8 sources"));
        Project project = drawnProject("", "1");
        project.autoRules.editAt(0).groups.editAt(0).biomes = {"ice"};
        QVERIFY(findProblems(project).at(0).message.ends_with("its set has no biome property"));
    }

    void aStoredChangeThatBakesALayerRemovesItsDrawnTiles() {
        Project project = drawnProject(R"({id: 1, patterns: [{cells: "1"}], variants: [{tiles: 5}]})", "1 1");
        Project baked = project;
        bakeAutoLayer(project, baked.levels.editAt(0), LayerId("art"));
        const ProjectChange change = changeBetween(project, baked);
        applyChange(project, change.from, change.to);
        QVERIFY(project == baked);
    }

    void optionalGroupsAndBiomesSwitchRules() {
        Project project = drawnProject(R"({id: 1, patterns: [{cells: "1"}], variants: [{tiles: 5}]})", "1");
        project = edited(project, [](Project& p) { p.autoRules.editAt(0).groups.editAt(0).isOptional = true; });
        QCOMPARE(shownRows(project), "");
        project = edited(project,
                         [](Project& p) { editTilesIn(p, "art").tiling.optionalGroups = {AutoGroupId("main")}; });
        QCOMPARE(shownRows(project), "5\n");
        project = edited(project, [](Project& p) {
            p.autoRules.editAt(0).biomeProperty = "biome";
            p.autoRules.editAt(0).groups.editAt(0).biomes = {"ice", "cave"};
        });
        QCOMPARE(shownRows(project), "");
        project = edited(project, [](Project& p) {
            p.levels.editAt(0).properties.append(
                {PropertyId("biome"), TypedValue<std::string>{"cave", {}}, false, {}});
        });
        QCOMPARE(shownRows(project), "5\n");
        project =
            edited(project, [](Project& p) { p.autoRules.editAt(0).groups.editAt(0).needsAllBiomes = true; });
        QCOMPARE(shownRows(project), "");
    }

    void theArtFollowsTilesThatChangeInPlay() {
        const Project project =
            drawnProject(R"({id: 1, patterns: [{cells: "1"}], variants: [{tiles: 5}]})", "1 1", R"(
    rules: [{when: start, then: [{do: set_tile, layer: values, cell: [0, 0]}]}]
)");
        const World world = play(project, "2");
        QCOMPARE(rowsText(findTiles(world.plainLevel(), LayerId("art"))->cells), ". 5\n");
        QCOMPARE(shownRows(project), "5 5\n");
    }

    void retileRunsTheRulesWhateverTheFileHolds() {
        Project project = drawnProject(R"({id: 1, patterns: [{cells: "1"}], variants: [{tiles: 5}]})", "1 1");
        editTilesIn(project, "art").drawn = parseDrawnTiles(". . 9@1", 1);
        const ScratchFolder folder;
        const QString in = folder.write("in.yaml", projectText(project, "/game").c_str());
        const auto converted = [&](const QStringList& options) {
            runProgram(QStringList{"convert", in, folder.path("out.yaml")} + options);
            return shownRows(loadProject(folder.path("out.yaml")));
        };
        QCOMPARE(converted({}), ". . 9\n");
        QCOMPARE(converted({"--retile"}), "5 5\n");
    }

    void patternsMayBeTypedInAnyLayout() {
        const CellTests clean = parseCellTests(". 1 . / -* g2 * / . -3 -g1", 1);
        for (const char* typed : {".  1 ./-* G2 *\t/. -3 -g1 /", ". 1 .\n-* g2 *\n\n. -3 -g1\n"})
            QVERIFY(parseCellTests(typed, 1) == clean);
        QCOMPARE(cellTestsText(clean), ". 1 . / -* g2 * / . -3 -g1");
    }

    void aLayerThatCouldNotBeReadAgainIsNotSaved() {
        Project project = drawnProject("", ".");
        DrawnChunkBuilder builder;
        const std::vector<DrawnTile> stack(1025, {Cell(0, 1), 1});
        for (std::size_t index = 0; index < DrawnChunk::cellCount; ++index)
            builder.set(index, stack);
        const Shared<DrawnChunk> chunk = builder.take();
        CellRange{{}, {16, 16}}.forEach([&](Vec2i at) { editTilesIn(project, "art").drawn.setChunk(at, chunk); });
        QVERIFY_THROWS_EXCEPTION(ParseError, checkPaintedArea(project));
    }

    void badTextNamesItsCause() {
        const auto errorOf = [](const auto& parse, const std::string& text) {
            try {
                parse(text, 10);
            } catch (const ParseError& error) {
                return QString::number(error.line()) + ": " + error.what();
            }
            return QString();
        };
        QVERIFY(errorOf(parseCellTests, "1 1 / 1 1").contains("odd side"));
        QVERIFY(errorOf(parseCellTests, "1 1 1 / 1 1 / 1 1 1").contains("row 2 has 2 cells"));
        QVERIFY(errorOf(parseCellTests, "1 1 1 1 1 1 1 1 1 1 1").contains("limit of 9"));
        QVERIFY(errorOf(parseCellTests, "wall").contains("not a cell of a pattern"));
        QVERIFY(errorOf(parseCellBlock, "1:4").contains("second tileset"));
        for (const char* row : {"7", "7@", ".@1", "7@1(2)", "7@1(2,3", "7@1*x", "*2"})
            QVERIFY2(errorOf(parseDrawnTiles, std::string(".\n") + row).startsWith("11: "), row);
        QVERIFY(errorOf(parseDrawnTiles, "7@1*8193").contains("limit of 8192"));
        std::string bomb;
        for (int row = 0; row < 8000; ++row)
            bomb += "1@1+1@1+1@1+1@1+1@1*8192\n";
        QVERIFY(errorOf(parseDrawnTiles, bomb).contains("more drawn tiles than the limit"));
    }
};

DIORAMA_TEST(AutoLayersTest);

} // namespace diorama::test

#include "auto_layers_test.moc"
