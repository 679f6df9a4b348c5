#include "model/autotile/auto_layers.h"
#include "model/autotile/auto_layout.h"
#include "model/autotile/plain_layers.h"
#include "model/edit/autotile/learn.h"
#include "model/edit/tiles/terrain_paint.h"
#include "model/edit/tiles/tilesets.h"
#include "model/exchange/files.h"
#include "model/geometry/collision_map.h"
#include "model/geometry/slope.h"
#include "model/io/inputs.h"
#include "model/io/project_reader.h"
#include "model/io/project_writer.h"
#include "model/project/tiles/layer_cells.h"
#include "model/replay/recording.h"
#include "tests/support/foreign.h"
#include "tests/support/test.h"

#include <map>
#include <random>
#include <set>

namespace diorama::test {

class LearnTest : public QObject {
    Q_OBJECT

    static inline const LayerId ground{"ground"};
    static inline const LayerId scenery{"scenery"};

    static Project highlands() { return loadProject(sourcePath("resources/examples/highlands.diorama.yaml")); }

    static Example wholeOf(const Level& level, const std::vector<LayerId>& layers) {
        return {level.id, layers, CellSet(level.cells())};
    }

    static Lesson learn(const Project& project, const Example& example) {
        return std::get<Lesson>(learnFromExample(project, example));
    }

    static Lesson learnGround(const Project& project) {
        return learn(project, wholeOf(project.levels[0], {ground}));
    }

    /// Returns the level as the rules draw it without any stored or hand-painted tiles.
    static Level redrawn(const Lesson& lesson, const LevelId& id) {
        Level level = *lesson.project.levels.find(id);
        for (const LayerId& layer : lesson.layers)
            editTiles(level, layer)->cells = {};
        redrawAutoLayers(lesson.project, level);
        return level;
    }

    static TileLayer shown(const Project& project, const Level& level, const LayerId& layer) {
        return frontTilesOf(project, level, *findTiles(level, layer));
    }

    static bool looksTheSame(const Project& before, const Lesson& lesson, const Example& example) {
        const Level& level = *lesson.project.levels.find(example.level);
        return std::ranges::all_of(example.layers, [&](const LayerId& layer) {
            return changedCells(*findTiles(*before.levels.find(level.id), layer),
                                shown(lesson.project, level, layer))
                .empty();
        });
    }

    /// Returns a level whose `ground` has a tile for each digit or letter, from a tileset without marks. The tiles
    /// below 10 are solid.
    static Project sketch(const std::vector<std::string>& rows) {
        Project project = projectFrom({.rows = {rows.size(), std::string(rows[0].size(), '.')}});
        project.tilesets.editAt(0).tiles = {};
        for (int id = 0; id < 64; ++id) {
            Tile tile;
            tile.id = id;
            tile.collision = id < 10 ? Collision::Solid : Collision::None;
            project.tilesets.editAt(0).tiles.append(tile);
        }
        Level& level = project.levels.editAt(0);
        level.cells().forEach([&](Vec2i cell) {
            if (const char letter = rows[static_cast<std::size_t>(cell.y)][static_cast<std::size_t>(cell.x)];
                letter != '.')
                editTiles(level, ground)
                    ->cells.set(cell, Cell(0, letter <= '9' ? letter - '0' : letter - 'a' + 10));
        });
        return project;
    }

    /// Returns a level of 48 × 32 cells with random rectangles, and the tiles that `draw` gives each cell. It is
    /// handed a function that says whether a neighbour is filled.
    using IsFilled = std::function<bool(int, int)>;
    static Project rectangles(unsigned seed, const std::function<Cell(Vec2i, const IsFilled&)>& draw) {
        Project project = sketch({32, std::string(48, '.')});
        Level& level = project.levels.editAt(0);
        std::mt19937 random(seed);
        const auto below = [&](unsigned limit) { return static_cast<int>(random() % limit); };
        CellSet filled;
        for (int count = 0; count < 16; ++count) {
            const Vec2i corner{2 + below(34), 2 + below(20)};
            filled.add({corner, corner + Vec2i{2 + below(9), 2 + below(7)}});
        }
        level.cells().forEach([&](Vec2i cell) {
            const IsFilled isFilled = [&](int x, int y) { return filled.contains(cell + Vec2i{x, y}); };
            editTiles(level, ground)->cells.set(cell, draw(cell, isFilled));
        });
        return project;
    }

    static std::vector<AutoRule> rulesOf(const Lesson& lesson, std::size_t set = 0) {
        std::vector<AutoRule> rules;
        for (const AutoGroup& group : lesson.project.autoRules.find(lesson.ruleSets[set])->groups)
            if (!group.marksCells)
                rules.insert(rules.end(), group.rules.begin(), group.rules.end());
        return rules;
    }

    static bool reproduces(const Project& project, const Lesson& lesson) {
        const Level level = redrawn(lesson, project.levels[0].id);
        return changedCells(*findTiles(project.levels[0], ground), shown(lesson.project, level, ground)).empty();
    }

    /// A tile fits if it is the original, or has the same terrain marks and the same collision. This does not ask
    /// the learner what it takes for a variant.
    static bool fits(const Tileset& tileset, Cell original, Cell result) {
        if (original == result || original.empty() || result.empty() || original.flips() != result.flips())
            return original == result;
        const TerrainTile* first = tileset.terrainSets[0].tiles.find(original.tile());
        const TerrainTile* second = tileset.terrainSets[0].tiles.find(result.tile());
        return first && second && first->marks == second->marks &&
               tileEntry(tileset, original.tile()).collision == tileEntry(tileset, result.tile()).collision;
    }

    /// Returns the number of cells that do not fit, and the number in which either side has a tile.
    static std::pair<int, int> missesIn(const CellRange& cells, const Tileset& tileset, const TileLayer& original,
                                        const TileLayer& result) {
        std::pair<int, int> counts;
        cells.forEach([&](Vec2i cell) {
            counts.first += fits(tileset, original.cells.at(cell), result.cells.at(cell)) ? 0 : 1;
            counts.second += original.cells.at(cell).empty() && result.cells.at(cell).empty() ? 0 : 1;
        });
        return counts;
    }

    /// Returns the number of cells whose tile, and every variant of it, is absent from the example.
    static int unseenTilesIn(const CellRange& cells, const CellRange& example, const Tileset& tileset,
                             const TileGrid& tiles) {
        std::vector<Cell> seen;
        example.forEach([&](Vec2i cell) {
            if (std::ranges::count(seen, tiles.at(cell)) == 0)
                seen.push_back(tiles.at(cell));
        });
        int unseen = 0;
        cells.forEach([&](Vec2i cell) {
            unseen += std::ranges::none_of(seen, [&](Cell known) { return fits(tileset, tiles.at(cell), known); })
                          ? 1
                          : 0;
        });
        return unseen;
    }

private slots:
    void halfOfAHighlandsLevelTeachesTheOtherHalf_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("learnsLeft");
        QTest::addColumn<bool>("usesTerrainTiles");
        const Project project = highlands();
        for (const Level& level : project.levels)
            for (const bool learnsLeft : {true, false})
                for (const bool usesTerrainTiles : {false, true})
                    QTest::addRow("%s, %s, %s", level.id.text().c_str(), learnsLeft ? "left" : "right",
                                  usesTerrainTiles ? "with terrain" : "example alone")
                        << QString::fromStdString(level.id.text()) << learnsLeft << usesTerrainTiles;
    }

    // docs/learning.md holds the figures that this test prints.
    void halfOfAHighlandsLevelTeachesTheOtherHalf() {
        QFETCH(QString, name);
        QFETCH(bool, learnsLeft);
        QFETCH(bool, usesTerrainTiles);
        const Project project = highlands();
        const Level& level = *project.levels.find(LevelId(name.toStdString()));
        const CellRange left{{}, {level.size.x / 2, level.size.y}};
        const CellRange right{{level.size.x / 2, 0}, level.size};
        const CellRange half = learnsLeft ? left : right;
        const CellRange other = learnsLeft ? right : left;
        const Lesson lesson = learn(project, {level.id, {ground, scenery}, CellSet(half), {}, usesTerrainTiles});
        const Level result = redrawn(lesson, level.id);
        const auto missesOf = [&](const LayerId& layer) {
            const bool isLearnt = std::ranges::count(lesson.layers, layer) > 0;
            return missesIn(other, project.tilesets[0], *findTiles(level, layer),
                            isLearnt ? shown(lesson.project, result, layer) : TileLayer());
        };
        const auto [misses, counted] = missesOf(ground);
        const auto [sceneryMisses, sceneryCounted] = missesOf(scenery);
        const int unseen = unseenTilesIn(other, half, project.tilesets[0], findTiles(level, ground)->cells);
        const double percent = 100 - 100.0 * misses / counted;
        qInfo("%d rules, %d guesses; ground: %d of %d fit, %.1f%%, or %.1f%% of all cells, %d unseen; scenery: %d "
              "of %d",
              lesson.ruleCount, lesson.guessCount, counted - misses, counted, percent,
              100 - 100.0 * misses / (other.size().x * other.size().y), unseen, sceneryCounted - sceneryMisses,
              sceneryCounted);
        QVERIFY(lesson.ruleCount <= 30);
        // These halves miss the target of 95%, because they lack tiles that the other half uses.
        const std::map<std::string, double> belowTarget{{"hills, right, example alone", 93.0},
                                                        {"hills, right, with terrain", 93.3},
                                                        {"summit, left, example alone", 89.6},
                                                        {"summit, left, with terrain", 89.6},
                                                        {"summit, right, example alone", 82.6}};
        const auto known = belowTarget.find(QTest::currentDataTag());
        QVERIFY(percent >= (known == belowTarget.end() ? 95 : known->second));
    }

    void highlandsLooksAndPlaysTheSameAndSurvivesSaving() {
        const Project project = highlands();
        const Inputs inputs = parseInputLines("50 right\n20 right jump\n60 right\n20 right jump\n70 right\n"
                                              "25 right jump\n90 right\n20 left jump\n60 left");
        for (const Level& level : project.levels) {
            const Example example{level.id, {ground, scenery}, CellSet({{}, {level.size.x / 2, level.size.y}})};
            const Lesson lesson = learn(project, example);
            QVERIFY(looksTheSame(project, lesson, example));
            QVERIFY(!hasErrors(findProblems(lesson.project)));
            QVERIFY(parseProject(projectText(lesson.project, "/game"), "/game") == lesson.project);
            World before = playThrough(project, level, project.runSeed(), {});
            World after =
                playThrough(lesson.project, *lesson.project.levels.find(level.id), project.runSeed(), {});
            for (const Input input : inputs) {
                before.step(input);
                after.step(input);
                QVERIFY(before.hash() == after.hash());
            }
        }
    }

    void valuesComeFromMarksAndCollision() {
        const Project project = highlands();
        const Lesson lesson = learnGround(project);
        const Tileset& values = *lesson.project.tilesets.find(lesson.valueSet);
        QCOMPARE(values.tiles[0].name, "earth");
        const TileGrid& painted = findTiles(lesson.project.levels[0], lesson.valueLayer)->cells;
        const TileGrid& original = findTiles(project.levels[0], ground)->cells;
        QCOMPARE(painted.filledCount(), original.filledCount());
        original.forEachFilled([&](Vec2i at, Cell cell) {
            QVERIFY(tileEntry(values, painted.at(at).tile()).collision ==
                    tileEntry(project.tilesets[0], cell.tile()).collision);
        });
        const Project renamed = withValueNames(lesson, {"soil"});
        QCOMPARE(renamed.tilesets.find(lesson.valueSet)->tiles[0].name, "soil");
        QCOMPARE(renamed.tilesets.find(lesson.valueSet)->groups[0].name, "joins soil");
        QCOMPARE(renamed.autoRules[0].groups[0].id.text(), "soil");
    }

    void learningFromWhatRulesDrewReproducesIt() {
        VERIFY_PROPERTY(40, [] {
            // The known rules read the value layer through random 3 × 3 patterns, and may flip.
            Project project =
                rectangles(static_cast<unsigned>(pickInt(0, 9999)),
                           [](Vec2i, const IsFilled& isFilled) { return isFilled(0, 0) ? Cell(0, 1) : Cell(); });
            Tileset values = project.tilesets[0];
            values.id = TilesetId("values");
            values.holdsValues = true;
            values.tiles.remove(0);
            project.tilesets.append(values);
            AutoGroup group{AutoGroupId("known")};
            for (int left = pickInt(1, 6); left >= 0; --left) {
                AutoPattern pattern{.cells = CellTests::blank(3)};
                for (int tests = left == 0 ? 0 : pickInt(1, 3); tests > 0; --tests)
                    pattern.cells.at({pickInt(-1, 1), pickInt(-1, 1)}) = {CellTest::Kind::AnyValue, pickBool()};
                pattern.cells.at({}) = {CellTest::Kind::Value, false, 1};
                AutoRule rule{.id = left + 1, .flipsX = pickBool(), .flipsY = pickBool()};
                rule.patterns.append(pattern);
                rule.variants.append({CellBlock::of(Cell(0, 20 + left))});
                group.rules.append(rule);
            }
            Project ruled = project;
            ruled.autoRules.append({AutoRuleSetId("known"), project.tilesets[0].id});
            ruled.autoRules.editAt(0).groups.append(group);
            Layer source = project.levels[0].layers[0];
            source.id = LayerId("source");
            source.as<TileLayer>()->tilesets = {values.id};
            project.levels.editAt(0).layers.append(source);
            Level level = project.levels[0];
            editTiles(level, ground)->cells = {};
            editTiles(level, ground)->tiling = {AutoRuleSetId("known"), {source.id}};
            redrawAutoLayers(ruled, level);
            editTiles(project.levels.editAt(0), ground)->cells = shown(ruled, level, ground).cells;

            Example example = wholeOf(level, {ground});
            example.valueLayer = source.id;
            const Lesson lesson = learn(project, example);
            RC_ASSERT(lesson.keptTiles + lesson.keptGaps == 0);
            RC_ASSERT(reproduces(project, lesson));
            RC_ASSERT(lesson.project.levels[0].layers.size() == project.levels[0].layers.size());
        });
    }

    void anyTilesKeepTheirLookAndCollision() {
        VERIFY_PROPERTY(60, [] {
            Project project = gameFrom({.rows = {9, std::string(12, '.')}}, "", "[{when: touched}]");
            Level& level = project.levels.editAt(0);
            Layer copy = level.layers[0];
            copy.id = scenery;
            copy.as<TileLayer>()->collides = pickBool();
            level.layers.append(copy);
            for (int count = pickInt(1, 40); count > 0; --count) {
                const Vec2i corner{pickInt(0, 11), pickInt(0, 8)};
                editTiles(level, pickBool() ? ground : scenery)
                    ->cells.fill(
                        CellRange{corner, corner + Vec2i{pickInt(1, 4), pickInt(1, 3)}}.clippedTo(level.cells()),
                        Cell(0, pickInt(0, 11), {pickBool(), pickBool(), pickBool()}));
            }
            const Example example{level.id, {ground, scenery}, CellSet({{}, {pickInt(4, 12), 9}})};
            const auto result = learnFromExample(project, example);
            RC_PRE(std::holds_alternative<Lesson>(result));
            const auto& lesson = std::get<Lesson>(result);
            RC_ASSERT(looksTheSame(project, lesson, example));
            const auto collisionsOf = [](const Project& game) {
                std::set<std::tuple<int, int, Collision, double, double, double>> all;
                CollisionMap(game, game.levels[0])
                    .forEachTile(game.levels[0].cells(), [&](Vec2i cell, Collision collision, Flips flips) {
                        const Slope slope = Slope::of(collision, flips).value_or(Slope());
                        all.emplace(cell.x, cell.y, isSlope(collision) ? Collision::SlopeUp : collision,
                                    slope.inward.x, slope.inward.y, slope.offset);
                    });
                return all;
            };
            const bool collidesTheSame = collisionsOf(project) == collisionsOf(lesson.project);
            RC_ASSERT(collidesTheSame);
        });
    }

    void variantsKeepTheirFrequenciesAndCellsThatDoNotMatterAreIgnored() {
        std::mt19937 random(3);
        const Project project = rectangles(1, [&](Vec2i, const IsFilled& isFilled) {
            return !isFilled(0, 0) ? Cell() : Cell(0, !isFilled(0, -1) ? 0 : random() % 5 == 0 ? 2 : 1);
        });
        const std::vector<AutoRule> rules = rulesOf(learnGround(project));
        QCOMPARE(rules.size(), 2U);
        for (const AutoRule& rule : rules)
            QCOMPARE(std::ranges::count(rule.patterns[0].cells.tests, CellTest()), 7);
        QCOMPARE(rules[0].variants.size(), 2U);
        const double ratio = 1.0 * rules[0].variants[0].weight / rules[0].variants[1].weight;
        QVERIFY(ratio > 3 && ratio < 5);
    }

    void mirroredTilesShareARule() {
        const Project project = rectangles(2, [](Vec2i, const IsFilled& isFilled) {
            const bool isSide = isFilled(-1, 0) != isFilled(1, 0);
            return !isFilled(0, 0) ? Cell() : Cell(0, isSide ? 1 : 0, {isSide && isFilled(-1, 0)});
        });
        const Lesson lesson = learnGround(project);
        QVERIFY(reproduces(project, lesson));
        QCOMPARE(lesson.ruleCount, 2);
        QVERIFY(rulesOf(lesson)[1].flipsX);
        QVERIFY(rulesOf(lesson)[1].variants[0].tiles == CellBlock::of(Cell(0, 1)));
    }

    void largerPatternsAndRepeatsAreUsedWhereNeeded() {
        const Project deep = rectangles(3, [](Vec2i, const IsFilled& isFilled) {
            return !isFilled(0, 0) ? Cell() : Cell(0, !isFilled(0, -1) ? 0 : !isFilled(0, -2) ? 1 : 2);
        });
        const Lesson lesson = learnGround(deep);
        QVERIFY(reproduces(deep, lesson));
        QCOMPARE(lesson.ruleCount, 3);
        QCOMPARE(std::ranges::count(rulesOf(lesson), 5,
                                    [](const AutoRule& rule) { return rule.patterns[0].cells.side; }),
                 1);
        const Project striped = rectangles(
            3, [](Vec2i cell, const IsFilled& isFilled) { return isFilled(0, 0) ? Cell(0, cell.x % 2) : Cell(); });
        QVERIFY(reproduces(striped, learnGround(striped)));
        QCOMPARE(learnGround(striped).ruleCount, 2);
    }

    void tuftsAndTreesAreLearntInEmptyCells() {
        const Project project = sketch({"..............................", //
                                        "..............................", //
                                        "..............................", //
                                        "..cd.......cd..........cd.....", //
                                        "a.kl..a.a..kl.a...a..a.kl..a..", //
                                        "000000000000000000000000000000", //
                                        "111111111111111111111111111111", //
                                        "111111111111111111111111111111"});
        const Lesson lesson = learnGround(project);
        QCOMPARE(lesson.values.size(), 1U);
        QCOMPARE(lesson.keptTiles, 0);
        QVERIFY(looksTheSame(project, lesson, wholeOf(project.levels[0], {ground})));
        const AutoRule rule = rulesOf(lesson).back();
        QVERIFY(rule.patterns[0].cells.at({0, 1}) != CellTest());
        QCOMPARE(rule.variants.size(), 3U);
        QCOMPARE(rule.variants[0].weight, 20);
        QCOMPARE(rule.variants[1].weight, 7);
        QVERIFY(rule.variants[2].tiles ==
                (CellBlock{{2, 2}, {Cell(0, 12), Cell(0, 13), Cell(0, 20), Cell(0, 21)}}));
    }

    void areasOfDifferentTilesBecomeDifferentValues() {
        const Project project = sketch({"..............", "aaaaaaaccccccc", "bbbbbbbddddddd", "bbbbbbbddddddd",
                                        "bbbbbbbddddddd", "bbbbbbbddddddd"});
        const Lesson lesson = learnGround(project);
        QCOMPARE(lesson.values.size(), 2U);
        QVERIFY(reproduces(project, lesson));
    }

    void laddersAndWispyTilesAreNotPartOfTheGround() {
        const Project project =
            sketch({".....h......", ".....h......", ".....h......", ".....h......", "ggggghgggggg", "aaaaahaaaaaa",
                    "bbbbbhbbbbbb", "bbbbbhbbbbbb", "bbbbbhbbbbbb"});
        Example example = wholeOf(project.levels[0], {ground});
        example.wispyTiles[project.tilesets[0].id] = {16, 17};
        const Lesson lesson = learn(project, example);
        QCOMPARE(lesson.values.size(), 2U);
        const TileGrid& values = findTiles(lesson.project.levels[0], lesson.valueLayer)->cells;
        QVERIFY(values.at({1, 4}).empty());
        QCOMPARE(values.at({1, 5}).tile(), 1);
        QCOMPARE(values.at({5, 7}).tile(), 2);
        QVERIFY(reproduces(project, lesson));
    }

    void aNewShapeGetsTheNearestMatchFromTheGroupThatMarks() {
        const Project project = sketch({"..........", "..........", ".0112.....", ".3445.....", ".3445....."});
        Project edited = learnGround(project).project;
        const Project before = edited;
        editTiles(edited.levels.editAt(0), LayerId("values"))->cells.fill({{7, 2}, {10, 4}}, Cell(0, 1));
        updateAutoLayers(before, edited);
        const auto isMarked = [&](Vec2i cell) {
            return edited.autoRules[0]
                .groupOf(findTiles(edited.levels[0], ground)->drawn.at(cell)[0].rule)
                ->marksCells;
        };
        QVERIFY(!isMarked({7, 2}) && !isMarked({8, 2}));
        QVERIFY(isMarked({7, 3}) && isMarked({8, 3}));
        const TileLayer tiles = shown(edited, edited.levels[0], ground);
        QCOMPARE(tiles.cells.at({7, 2}).tile(), 0);
        QCOMPARE(tiles.cells.at({7, 3}).tile(), 3);
        QCOMPARE(tiles.cells.at({8, 3}).tile(), 4);
        QVERIFY(edited.autoRules[0].groups[edited.autoRules[0].groups.size() - 1].marksCells);
    }

    void missingShapesComeFromTheTerrainAndAreMarked() {
        const Project project = highlands();
        const Lesson lesson = learnGround(project);
        Level level = lesson.project.levels[0];
        TileLayer terrain{true, {project.tilesets[0].id}, {}};
        TileGrid& values = editTiles(level, lesson.valueLayer)->cells = {};
        CellSet cells;
        std::mt19937 random(5);
        level.cells().forEach([&](Vec2i cell) {
            if (random() % 4 == 0)
                return;
            values.set(cell, Cell(0, 1));
            cells.add(CellRange::between(cell, cell));
        });
        QVERIFY(paintTerrain(terrain, {project.tilesets[0], project.tilesets[0].terrainSets[0], 1, level.cells()},
                             cells));
        redrawAutoLayers(lesson.project, level);
        QCOMPARE(missesIn(level.cells(), project.tilesets[0], terrain, shown(lesson.project, level, ground)).first,
                 0);
        QCOMPARE(lesson.project.autoRules[0].groups.find(AutoGroupId("guesses"))->marksCells, true);
    }

    void aPrefabKeepsItsTiles() {
        Project project = sketch({"......", "000000"});
        PrefabCopy copy{.cell = {1, 0}, .size = {2, 2}};
        copy.layers.append({.layer = ground});
        project.levels.editAt(0).prefabCopies.append(copy);
        QCOMPARE(learnGround(project).keptTiles, 2);
    }

    void noiseGivesALimitedNumberOfRules() {
        std::mt19937 random(7);
        const Project project = rectangles(1, [&](Vec2i, const IsFilled&) {
            return random() % 2 == 0 ? Cell() : Cell(0, static_cast<int>(random() % 4000));
        });
        const Lesson lesson = learnGround(project);
        QVERIFY(lesson.ruleCount <= 250);
        QVERIFY(looksTheSame(project, lesson, wholeOf(project.levels[0], {ground})));
    }

    void tilesThatChangeInPlayStayPaintedByHand() {
        const Project project =
            gameFrom({.rows = {"......", "......", "##R###", "######"}},
                     "rules: [{when: start, then: [{do: set_tile, layer: ground, cell: [4, 2], tile: .}]}]",
                     "[{when: start, then: [{do: set_tile, tile: .}]}]");
        const Lesson lesson = learnGround(project);
        QCOMPARE(lesson.keptTiles, 2);
        for (const Vec2i cell : {Vec2i{2, 2}, Vec2i{4, 2}}) {
            QVERIFY(!findTiles(lesson.project.levels[0], ground)->cells.at(cell).empty());
            QVERIFY(findTiles(lesson.project.levels[0], ground)->drawn.at(cell).empty());
            QVERIFY(findTiles(lesson.project.levels[0], lesson.valueLayer)->cells.at(cell).empty());
        }
        QVERIFY(play(project, "5").hash() == play(lesson.project, "5").hash());
    }

    void tilesWithOtherPropertiesGetTheirOwnValue() {
        Project project = sketch({"......", "000111"});
        project.tilesets.editAt(0).tiles.edit(1)->properties.append(
            parseRecord<Property>("{id: grip, type: number, value: 7}", "/game"));
        const Lesson lesson = learnGround(project);
        QVERIFY(lesson.project.tilesets.find(lesson.valueSet)->tiles[1].properties ==
                project.tilesets[0].tiles[1].properties);
    }

    void badExamplesAreRefused() {
        Project project = sketch({"..", "00"});
        const auto errorOf = [&](const CellRange& cells, const std::stop_token& stop = {}) {
            return std::get<LearnError>(
                learnFromExample(project, {project.levels[0].id, {ground}, CellSet(cells)}, stop));
        };
        QVERIFY(errorOf({{}, {2, 1}}) == LearnError::NoTiles);
        const std::stop_source stopped;
        stopped.request_stop();
        QVERIFY(errorOf({{}, {2, 2}}, stopped.get_token()) == LearnError::Cancelled);
        project.levels.editAt(0).size = {513, 512};
        QVERIFY(errorOf({{}, {513, 512}}) == LearnError::ExampleTooLarge);
        project.levels.editAt(0).size = {2049, 2048};
        QVERIFY(errorOf({{}, {2, 2}}) == LearnError::LevelTooLarge);
    }

    void otherPeoplesMapsKeepTheirLook_data() {
        QTest::addColumn<QString>("path");
        QTest::newRow("outside") << "tiled/outside/orthogonal-outside.tmx";
        QTest::newRow("kenney") << "tiled/kenney-platformer/demo.tmx";
        QTest::newRow("ldtk") << "ldtk/platformer/Typical_2D_platformer_example.ldtk";
    }

    void otherPeoplesMapsKeepTheirLook() {
        QFETCH(QString, path);
        SKIP_WITHOUT(sharedPath("samples/" + path));
        const Project project = withPlainLayers(importFrom(sharedPath("samples/" + path)).project);
        Example example = wholeOf(project.levels[0], {});
        for (const Layer& layer : project.levels[0].layers)
            if (canLearnFrom(project, layer))
                example.layers.push_back(layer.id);
        const Lesson lesson = learn(project, example);
        qInfo("%zu values, %d rules, %d guesses, %d tiles and %d gaps kept", lesson.values.size(),
              lesson.ruleCount, lesson.guessCount, lesson.keptTiles, lesson.keptGaps);
        QVERIFY(looksTheSame(project, lesson, example));
        QCOMPARE(largestDifference(renderTiles(project), renderTiles(lesson.project)), 0);
    }

    void aWangBlobSetIsLearntExactly() {
        const QString path = sharedPath("samples/tiled/wangblob/wangblob.tsx");
        SKIP_WITHOUT(path);
        const Tileset tileset = importFrom(path).project.tilesets[0];
        Project project =
            rectangles(4, [](Vec2i, const IsFilled& isFilled) { return isFilled(0, 0) ? Cell(0, 0) : Cell(); });
        project.tilesets.append(tileset);
        TileLayer& layer = *editTiles(project.levels.editAt(0), ground);
        CellSet cells;
        layer.cells.forEachFilled([&](Vec2i cell, Cell) { cells.add(CellRange::between(cell, cell)); });
        layer = {true, {tileset.id}, {}};
        QVERIFY(paintTerrain(layer, {tileset, tileset.terrainSets[1], 1, project.levels[0].cells()}, cells));
        const Lesson lesson = learnGround(project);
        qInfo("%zu values, %d rules, %d guesses, %d tiles kept", lesson.values.size(), lesson.ruleCount,
              lesson.guessCount, lesson.keptTiles);
        QVERIFY(reproduces(project, lesson));
    }
};

DIORAMA_TEST(LearnTest);

} // namespace diorama::test

#include "learn_test.moc"
