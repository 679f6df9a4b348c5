#include "model/autotile/auto_layers.h"
#include "model/edit/autotile/value_edits.h"
#include "model/edit/excerpt.h"
#include "model/edit/import_contents.h"
#include "model/edit/levels.h"
#include "model/edit/naming.h"
#include "model/edit/tiles/tilesets.h"
#include "model/exchange/files.h"
#include "model/io/auto_text.h"
#include "model/io/problems.h"
#include "model/io/project_reader.h"
#include "model/io/project_writer.h"
#include "model/merge/conflicts/change_summary.h"
#include "model/merge/conflicts/settle.h"
#include "model/merge/merge.h"
#include "model/project/schema/walk.h"
#include "model/project/tiles/layer_cells.h"
#include "model/replay/live_edits.h"
#include "model/replay/recording.h"
#include "tests/support/test.h"

#include <QFile>

namespace diorama::test {

class AutoMergeTest : public QObject {
    Q_OBJECT

    using Edit = std::function<void(Project&)>;

    /// No rule draws this tile, so it stands for what another editor drew.
    static constexpr int importedTile = 7;

    static Project sample() { return loadProject(fixturePath("auto_team.diorama.yaml")); }
    static Project reopened(const Project& project) {
        return parseProject(projectText(project, "/game"), "/game");
    }
    static AutoRuleSet& rules(Project& project) { return project.autoRules.editAt(0); }
    static Tileset& values(Project& project) { return project.tilesets.editAt(0); }
    static TileLayer& layer(Project& project, std::size_t index) {
        return *project.levels.editAt(0).layers.editAt(index).as<TileLayer>();
    }
    static void paint(Project& project, Vec2i cell, int value) {
        layer(project, 0).cells.set(cell, value > 0 ? Cell(0, value) : Cell());
    }
    static int drawnAt(const Project& project, Vec2i cell, std::size_t level = 0) {
        const DrawnStack stack = project.levels[level].layers[1].as<TileLayer>()->drawn.at(cell);
        return stack.empty() ? -1 : stack.back().tile.tile();
    }

    /// Adds a rule at the top of a group, as the editor numbers it.
    static void addRule(Project& project, std::size_t group, const std::string& pattern, int tile) {
        AutoRule rule;
        rule.id = rules(project).freeRuleId();
        rule.patterns.append({.cells = parseCellTests(pattern, 0)});
        rule.variants.append({CellBlock::of(Cell(0, tile))});
        rules(project).groups.editAt(group).rules.insert(0, rule);
    }

    static void moveRule(Project& project, int id, std::size_t group) {
        const AutoRule rule = *rules(project).findRule(id);
        changeValues<AutoGroup>(rules(project), [&](AutoGroup& any) { any.rules.remove(id); });
        rules(project).groups.editAt(group).rules.append(rule);
    }

    /// Returns the sample with `importedTile` all along its bottom row.
    static Project imported() {
        Project project = sample();
        DrawnTilesBuilder builder;
        project.levels[0].cells().forEach([&](Vec2i cell) {
            const std::array own{DrawnTile{Cell(0, importedTile), 3}};
            builder.set(cell, cell.y == 5 ? DrawnStack(own) : layer(project, 1).drawn.at(cell));
        });
        layer(project, 1).drawn = builder.take();
        return project;
    }

    static Project edited(const Project& before, const Edit& edit) {
        Project after = before;
        edit(after);
        updateAutoLayers(before, after);
        return after;
    }

    static Project merged(const Project& base, const Edit& ours, const Edit& theirs) {
        return reopened(
            mergeProjects({base, reopened(edited(base, ours)), reopened(edited(base, theirs))}).project);
    }

    static bool isFreshlyDrawn(const Project& project) {
        Project fresh = project;
        redrawAutoLayers(fresh);
        return fresh == project;
    }

    static bool storesDrawnTiles(Project project) {
        bool found = false;
        editStoredChanges(project, [&](Project& half) { found = found || withoutDrawnTiles(half) != half; });
        return found;
    }

    static std::string problemsOf(const Project& project) {
        std::string text;
        for (const Problem& problem : findProblems(project))
            text += std::to_string(problem.line) + ": " + problem.message + '\n';
        return text;
    }

    static Edit pickEdit() {
        const Vec2i cell{pickInt(0, 11), pickInt(0, 3)};
        const int number = pickInt(0, 2);
        const int tile = pickInt(0, 6);
        return pickFrom(std::vector<Edit>{
            [=](Project& project) { paint(project, cell, number); },
            [=](Project& project) {
                paint(project, cell, addValue(values(project), "new" + std::to_string(tile), Collision::None));
            },
            [=](Project& project) {
                addRule(project, static_cast<std::size_t>(number), std::to_string(values(project).tiles.size()),
                        tile);
            },
            [=](Project& project) { moveRule(project, number + 1, static_cast<std::size_t>(tile % 3)); },
            [=](Project& project) {
                rules(project).editRule(number + 1)->variants.append({CellBlock::of(Cell(0, tile))});
            },
            [=](Project& project) { rules(project).editRule(number + 1)->chance = tile / 8.0; },
            [=](Project& project) { rules(project).groups.swap(0, 1); },
            [=](Project& project) { layer(project, 1).tiling.seed = tile; },
            [=](Project& project) {
                rename(project, AutoRuleSetId(rules(project).id),
                       freeId(project.autoRules, "set" + std::to_string(number)));
            },
            [=](Project& project) { duplicateLevel(project, LevelId(project.levels[0].id)); },
            [=](Project& project) {
                resizeLevel(project, LevelId(project.levels[0].id), {{-number, 0}, project.levels[0].size});
            }});
    }

    static Project pickEdited(Project project) {
        for (int count = pickInt(1, 4); count > 0; --count)
            project = edited(project, pickEdit());
        return project;
    }

private slots:
    void neighbouringStrokesAreRedrawnTogetherAndImportedTilesStay() {
        const Project result = merged(
            imported(),
            [](Project& project) {
                paint(project, {2, 3}, 1);
            },
            [](Project& project) {
                paint(project, {2, 2}, 1);
            });
        QVERIFY(result.conflicts.empty());
        QCOMPARE(drawnAt(result, {2, 2}), 2);
        QVERIFY(drawnAt(result, {2, 3}) == 0 || drawnAt(result, {2, 3}) == 1);
        QCOMPARE(drawnAt(result, {2, 5}), importedTile);
    }

    void importedTilesSurviveWhatEitherSideDoes() {
        const LevelId main("main");
        const std::vector<Edit> edits{
            [&](Project& project) { rename(project, main, LevelId("first")); },
            [&](Project& project) { rename(project, main, LayerId("walls"), LayerId("stone")); },
            [&](Project& project) { rename(project, main, LayerId("ground"), LayerId("shape")); },
            [&](Project& project) { rename(project, AutoRuleSetId("cave"), AutoRuleSetId("mine")); },
            [&](Project& project) {
                rename(project, AutoRuleSetId("cave"), AutoGroupId("fill"), AutoGroupId("inside"));
            },
            [&](Project& project) {
                resizeLevel(project, main, {{-3, 0}, {12, 6}});
            },
            [&](Project& project) { duplicateLevel(project, main); },
            [&](Project& project) { addRule(project, 0, "2", 5); }};
        const Edit stroke = [](Project& project) { paint(project, {5, 2}, 1); };
        for (const Edit& edit : edits)
            for (const Project& result : {merged(imported(), edit, stroke), merged(imported(), stroke, edit)}) {
                QCOMPARE(problemsOf(result), "");
                const int shift = result.levels[0].size.x - 12;
                QCOMPARE(drawnAt(result, {5 + shift, 2}), 2);
                for (std::size_t level = 0; level < result.levels.size(); ++level)
                    QCOMPARE(drawnAt(result, {5 + shift, 5}, level), importedTile);
            }
    }

    void aSideThatRedrewImportedTilesKeepsThemRedrawn() {
        const Edit retile = [](Project& project) { redrawAutoLayers(project); };
        const Edit stroke = [](Project& project) { paint(project, {5, 2}, 1); };
        QVERIFY(isFreshlyDrawn(merged(imported(), stroke, retile)));
        QVERIFY(isFreshlyDrawn(merged(imported(), retile, stroke)));
    }

    void valuesThatWereChangedInATextEditorAreRedrawn() {
        Versions<Project> versions{imported(), imported(), imported()};
        paint(versions.ours, {5, 2}, 1);
        paint(versions.theirs, {0, 3}, 0);
        const Project result = mergeProjects(versions).project;
        QCOMPARE(drawnAt(result, {5, 2}), 2);
        QCOMPARE(drawnAt(result, {0, 3}), -1);
        QCOMPARE(drawnAt(result, {2, 5}), importedTile);
    }

    void aLayerThatBothSidesAddedIsOneLayer() {
        const Project whole = sample();
        const Project base = edited(whole, [](Project& project) { project.levels.editAt(0).layers.removeAt(2); });
        const auto addingDecor = [&](int column) {
            return [&, column](Project& project) {
                project.levels.editAt(0).layers.insert(2, withoutDrawnTiles(whole).levels[0].layers[2]);
                for (int x = column; x < column + 4; ++x)
                    paint(project, {x, 1}, 1);
            };
        };
        const Project result = merged(base, addingDecor(0), addingDecor(6));
        QCOMPARE(result.levels[0].layers.size(), 4U);
        QVERIFY(result.conflicts.empty() && isFreshlyDrawn(result));
    }

    void newValuesGroupsAndRulesWithTheSameNumberAreSeparated() {
        const auto adding = [](const std::string& name, int tile) {
            return [=](Project& project) {
                const int value = addValue(values(project), name, Collision::None);
                const int group = addValueGroup(values(project), name);
                setInGroup(*values(project).groups.edit(group), value, true);
                addRule(project, 0, "g" + std::to_string(group), tile);
                addRule(project, 1, std::to_string(value), tile);
                paint(project, {tile, 0}, value);
            };
        };
        Project result = merged(sample(), adding("lava", 5), adding("water", 6));
        QCOMPARE(problemsOf(result), "");
        QCOMPARE(valueName(values(result), layer(result, 0).cells.at({6, 0}).tile()), "water");
        QVERIFY(values(result).groups.find(3)->tiles == std::vector{4});
        QCOMPARE(cellTestsText(rules(result).findRule(6)->patterns[0].cells), "g3");
        QCOMPARE(cellTestsText(rules(result).findRule(7)->patterns[0].cells), "4");
        QCOMPARE(drawnAt(result, {5, 0}), 5);
        QCOMPARE(drawnAt(result, {6, 0}), 6);
    }

    void setsVariantsAndMovedRulesMergeWithoutConflict() {
        Project result = merged(
            sample(),
            [](Project& project) {
                setInGroup(values(project).groups.editAt(0), 2, true);
                rules(project).editRule(3)->variants.removeAt(0);
                moveRule(project, 2, 1);
                rename(project, AutoRuleSetId("cave"), AutoGroupId("moss"), AutoGroupId("lichen"));
            },
            [](Project& project) {
                setInGroup(values(project).groups.editAt(0), addValue(values(project), "ice", Collision::Solid),
                           true);
                rules(project).editRule(3)->variants.append({CellBlock::of(Cell(0, 6))});
                rules(project).editRule(2)->flipsX = true;
                rules(project).groups.swap(0, 1);
                layer(project, 1).tiling.optionalGroups = {AutoGroupId("moss")};
            });
        QCOMPARE(problemsOf(result), "");
        QVERIFY(values(result).groups[0].tiles == (std::vector{1, 2, 3}));
        QCOMPARE(rules(result).findRule(3)->variants.size(), 2U);
        QCOMPARE(rules(result).groupOf(2)->id.text(), "fill");
        QVERIFY(rules(result).findRule(2)->flipsX);
        QCOMPARE(rules(result).groups[0].id.text(), "fill");
        QCOMPARE(layer(result, 1).tiling.optionalGroups.at(0).text(), "lichen");
    }

    void conflictsReadWellAndRedrawWhenResolved() {
        const auto clashing = [](int number) {
            return [=](Project& project) {
                paint(project, {3, 1}, number);
                rules(project).editRule(1)->variants.editAt(0).tiles = CellBlock::of(Cell(0, 4 + number));
                moveRule(project, 2, static_cast<std::size_t>(number));
                layer(project, 2).tiling.seed = number;
            };
        };
        Project result = merged(imported(), clashing(1), clashing(2));
        QVERIFY(!storesDrawnTiles(result));
        std::string text;
        for (const Conflict& conflict : result.conflicts)
            text += conflict.message + " | " + summarize(conflict).incoming.at(0) + '\n';
        QCOMPARE(text,
                 R"(rule set "cave", group "edges", rule 1: each side changed `tiles` in another way | Tiles: 6
rule set "cave", rule 2: each side put it in another group | Rule 2 in group "moss"
level "main", layer "ground": each side painted another tile at [3, 1] | 1 tile
level "main", layer "decor": each side changed `seed` in another way | Seed: 2
)");
        QCOMPARE(drawnAt(result, {3, 1}), 5);
        while (!result.conflicts.empty())
            QVERIFY(settleConflict(result, 0, Side::Incoming));
        QVERIFY(result == edited(imported(), clashing(2)));
    }

    void deletingAValueThatTheOtherSideAsksForIsAConflict() {
        const Project base =
            edited(sample(), [](Project& project) { addValue(values(project), "ice", Collision::Solid); });
        const Project result = merged(
            base, [](Project& project) { removeValue(project, TilesetId("values"), 3); },
            [](Project& project) { addRule(project, 0, "3", 5); });
        QCOMPARE(result.conflicts.size(), 1U);
        QVERIFY(result.conflicts[0].message.find("asks for value 3") != std::string::npos);
    }

    void aWiderImageRenumbersTheOtherSidesRules() {
        const Project base = edited(imported(), [](Project& project) {
            Tileset& art = project.tilesets.editAt(1);
            art.tiles = {};
            art.image = {"/game/art.png"};
            art.columns = 2;
        });
        const Edit widen = [](Project& project) { widenTileset(project, TilesetId("art"), 10); };
        const Edit add = [](Project& project) { addRule(project, 0, "2", 5); };
        for (const Project& result : {merged(base, widen, add), merged(base, add, widen)}) {
            QVERIFY(result.conflicts.empty());
            QCOMPARE(drawnAt(result, {8, 2}), 21);
            QCOMPARE(drawnAt(result, {8, 5}), 31);
            QCOMPARE(result.autoRules[1].findRule(1)->patterns[0].cells.at({0, 1}).number, 10);
        }
    }

    void anyMergeShowsWhatItsValuesAndRulesDraw() {
        const Project base = sample();
        VERIFY_PROPERTY(150, [&] {
            Project result = mergeProjects({base, pickEdited(base), pickEdited(base)}).project;
            RC_ASSERT(bool(reopened(result) == result));
            RC_ASSERT(!storesDrawnTiles(result));
            RC_ASSERT(isFreshlyDrawn(result));
            while (!result.conflicts.empty())
                if (!settleConflict(result, 0, pickBool() ? Side::Current : Side::Incoming))
                    settleConflict(result, 0, Side::Current);
            RC_ASSERT(isFreshlyDrawn(result));
        });
    }

    void aMovedRuleEndsUpWhereItsSidePutIt() {
        const Project base = sample();
        VERIFY_PROPERTY(100, [&] {
            Versions<Project> versions{base, base, base};
            for (const Side side : bothSides)
                for (int id = 1; id <= 3; ++id) {
                    if (pickBool())
                        moveRule(versions.of(side), id, static_cast<std::size_t>(pickInt(0, 2)));
                    if (pickBool())
                        rules(versions.of(side)).editRule(id)->variants.editAt(0).tiles =
                            CellBlock::of(Cell(0, 6));
                }
            const Side winner = pickBool() ? Side::Current : Side::Incoming;
            Project result = mergeProjects(versions).project;
            while (!result.conflicts.empty())
                RC_ASSERT(settleConflict(result, 0, winner));
            RC_ASSERT(problemsOf(result) == "");
            for (int id = 1; id <= 3; ++id) {
                const auto groupIn = [&](const Project& project) {
                    return project.autoRules[0].groupOf(id)->id.text();
                };
                const bool hasWinnerMovedIt = groupIn(versions.of(winner)) != groupIn(base);
                RC_ASSERT(groupIn(result) == groupIn(versions.of(hasWinnerMovedIt ? winner : opposite(winner))));
            }
        });
    }

    void aLiveEditRedrawsWithoutStoringTiles() {
        const Project base = sample();
        VERIFY_PROPERTY(100, [&] {
            const Project after = pickEdited(base);
            Project holder;
            holder.replay.emplace().edits.append(editBetween(base, after));
            RC_ASSERT(!storesDrawnTiles(holder));
            RC_ASSERT(holder.replay->edits[0].replaces.empty());
            RC_ASSERT(bool(withEdit(base, holder.replay->edits[0]) == after));
        });
    }

    void valuesPaintedDuringPlayAreShownRecordedAndRewound() {
        const Project project =
            edited(imported(), [](Project& own) { own.autoRules.append({AutoRuleSetId("unused")}); });
        Recording run(project, project.levels[0], newScript({}));
        for (int tick = 0; tick < 20; ++tick) {
            if (tick == 10)
                QVERIFY(run.edit(edited(project, [](Project& own) { paint(own, {5, 2}, 1); })));
            run.play({});
        }
        const auto shownAt = [&](Vec2i cell) { return drawnAt(run.world().scene().project, cell); };
        QCOMPARE(shownAt({5, 2}), 2);
        QCOMPARE(shownAt({5, 5}), importedTile);
        const Project replay = reopened(run.toReplay());
        QCOMPARE(problemsOf(replay), "");
        QCOMPARE(replay.autoRules.size(), 2U);
        QCOMPARE(drawnAt(replay, {5, 5}), importedTile);
        QVERIFY(replay.replay->edits[0].before == replay.replay->edits[0].after);
        QVERIFY(!findDifference(replay, replay.levels[0], *replay.replay));
        run.seek(5);
        QCOMPARE(shownAt({5, 2}), -1);
        run.seek(15);
        QCOMPARE(shownAt({5, 2}), 2);
    }

    void importedContentsBringTheirRuleSets() {
        Project project = edited(sample(), [](Project& own) { addRule(own, 0, "1", 5); });
        for (int round = 0; round < 2; ++round)
            project = edited(project, [](Project& own) { importProjectContents(own, imported()); });
        QCOMPARE(problemsOf(project), "");
        QCOMPARE(project.autoRules.size(), 3U);
        QCOMPARE(findTiles(project.levels[2], LayerId("walls"))->tiling.rules.text(), "cave2");
        QCOMPARE(drawnAt(project, {5, 5}, 2), importedTile);
    }

    void anExcerptBringsItsRuleSetOnce() {
        const Project source = withoutDrawnTiles(sample());
        Stamp room;
        room.layers.append(source.levels[0].layers[1]);
        const Project excerpt = excerptOf(source, room);
        QCOMPARE(excerpt.autoRules.size(), 1U);
        QVERIFY(excerpt.tilesets.find(TilesetId("art")));
        Project other = projectFromYaml("tilesets: [{id: snow}]\nauto_rules: [{id: cave, tileset: snow}]");
        for (int round = 0; round < 2; ++round) {
            const Project pasted = addExcerptDependencies(other, excerpt);
            QCOMPARE(pasted.stamps[0].layers[0].as<TileLayer>()->tiling.rules.text(), "cave2");
            QCOMPARE(other.autoRules.size(), 2U);
        }
        QVERIFY(other.autoRules[1].groups == source.autoRules[0].groups);
    }

    void problemsNameTheirLine_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("problem");
        const auto add = [](const char* from, const char* to, const char* problem) {
            QTest::newRow(to) << from << to << problem;
        };
        add("rules: cave", "rules: cava",
            R"(54: layer "walls": there is no rule set "cava"; did you mean "cave"?)");
        add("[ground]", "[sky]", R"(54: layer "walls": there is no layer "sky")");
        add("[ground]", "[actors]", R"(54: layer "walls": it reads "actors", which is not a tile layer)");
        add("[ground]", "[ground, walls]", R"(54: layer "walls": an auto-layer cannot read itself)");
        add("[ground]", "[ground], cleared_under: decor",
            R"(55: layer "decor": it reads "walls", which in turn depends on this layer)");
        add("[ground]", "[ground], groups: [ivy]", R"(54: layer "walls": rule set "cave" has no group "ivy")");
        add("[ground]", "[ground], tileset: snow", R"(54: layer "walls": there is no tileset "snow")");
        add("[ground]", "[ground], sead: 2", R"(54: layer "walls": unknown key)");
        add("cave\n  tileset: art", "cave\n  tileset: x", R"(22: rule set "cave": there is no tileset "x")");
        add("id: 3, patterns", "id: 1, patterns",
            R"(30: rule 1 of rule set "cave": duplicate id; it is also on line 26)");
        add(R"("2")", R"("9")",
            R"(27: rule 2 of rule set "cave": asks for value 9, which tileset "values" does not have)");
        add("g1", "g5", R"(30: rule 3 of rule set "cave": asks for group 5, which)");
        add(R"("2")", R"("2", source: 1)",
            R"(54: layer "walls": it has too few sources: rule 2 of rule set "cave" needs 2)");
        add("tiles: 3}", "tiles: 30}", R"(27: rule 2 of rule set "cave": draws tile 30, which)");
        add("chance: 0.5", "random_offset_min: [0, 2]",
            R"(38: rule 1 of rule set "plants": its smallest random offset)");
        add("tiles: [1]", "tiles: [8]", R"(9: group 1 of tileset "values": holds value 8, which)");
    }

    void problemsNameTheirLine() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, problem);
        QFile file(fixturePath("auto_team.diorama.yaml"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const std::string found =
            problemsOf(parseProject(QString(file.readAll()).replace(from, to).toStdString(), "/game"));
        QVERIFY2(found.find(problem.toStdString()) != std::string::npos, found.c_str());
    }
};

DIORAMA_TEST(AutoMergeTest);

} // namespace diorama::test

#include "auto_merge_test.moc"
