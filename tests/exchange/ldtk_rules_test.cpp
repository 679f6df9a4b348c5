#include "model/autotile/auto_layers.h"
#include "model/exchange/files.h"
#include "model/io/auto_layer_problems.h"
#include "model/io/project_reader.h"
#include "model/io/project_writer.h"
#include "model/project/autotile/values.h"
#include "model/project/schema/walk.h"
#include "render/images/image_store.h"
#include "tests/support/foreign.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <set>

namespace diorama::test {
namespace {

/// A tile's cell, rule, corner in the image, flips and position, in LDtk's terms.
using RuleTile = std::array<int, 7>;

struct RuleTileCounts {
    int stored = 0;
    /// The stored tiles that rules with noise made.
    int ofNoise = 0;
    /// The cells in which a rule with noise stopped the later rules.
    int cellsTakenByNoise = 0;
};

/// Returns the ids of a set's rules, in the order in which they run.
std::vector<int> ruleOrderOf(const AutoRuleSet& set) {
    std::vector<int> ids;
    for (const AutoGroup& group : set.groups)
        for (const AutoRule& rule : group.rules)
            ids.push_back(rule.id);
    return ids;
}

const TileLayer& autoLayerNamed(const Level& level, const std::string& name) {
    const Layer& layer = *level.layers.find(LayerId(name));
    return *(layer.as<GroupLayer>() ? *level.layers.find(LayerId(name + " tiles")) : layer).as<TileLayer>();
}

/// Returns the tiles that the file stores for a layer, and those that the project holds. Both leave out the rules
/// with noise. In a cell that such a rule took in LDtk, the project's tiles of later rules are left out too.
std::pair<std::multiset<RuleTile>, std::multiset<RuleTile>>
ruleTilesOf(const Project& project, const Level& level, const QJsonValue& source, RuleTileCounts& counts) {
    const TileLayer& layer = autoLayerNamed(level, source["__identifier"].toString().toStdString());
    const AutoRuleSet& set = *project.autoRules.find(layer.tiling.rules);
    const Tileset& tileset = *patternTilesetOf(project, layer);
    const std::vector<int> order = ruleOrderOf(set);
    const int side = tileset.tileSize.x;
    std::multiset<RuleTile> theirs;
    std::map<int, int> takenBy;
    for (const QJsonValue tile : source["autoLayerTiles"].toArray()) {
        const AutoRule& rule = *set.findRule(tile["d"][0].toInt());
        const int cell = tile["d"][1].toInt();
        const Vec2i corner{tile["src"][0].toInt(), tile["src"][1].toInt()};
        ++counts.stored;
        counts.ofNoise += rule.hasNoise ? 1 : 0;
        if (!rule.hasNoise)
            theirs.insert({cell, rule.id, corner.x, corner.y, tile["f"].toInt(), tile["px"][0].toInt(),
                           tile["px"][1].toInt()});
        else if (rule.stops ||
                 std::ranges::count(set.opaqueTiles, corner.y / side * tileset.columns + corner.x / side) > 0)
            takenBy[cell] = rule.id;
    }
    counts.cellsTakenByNoise += static_cast<int>(takenBy.size());

    std::multiset<RuleTile> ours;
    const int grid = source["__gridSize"].toInt();
    const Vec2i size{source["__cWid"].toInt(), source["__cHei"].toInt()};
    CellRange{{}, size}.forEach([&](Vec2i at) {
        const int cell = at.y * size.x + at.x;
        for (const auto& [tile, rule, offset] : layer.drawn.at(at))
            if (!takenBy.contains(cell) ||
                std::ranges::find(order, rule) < std::ranges::find(order, takenBy.at(cell)))
                ours.insert({cell, rule, tile.tile() % tileset.columns * side,
                             tile.tile() / tileset.columns * side,
                             (tile.flips().horizontal ? 1 : 0) + (tile.flips().vertical ? 2 : 0),
                             at.x * grid + offset.x, at.y * grid + offset.y});
    });
    return {theirs, ours};
}

/// Imports the fixture that has every kind of rule, with a piece of its text replaced.
Import importEveryRuleWith(const ScratchFolder& folder, const char* from, const char* to) {
    folder.write("t.png", readFile(fixturePath("foreign/ldtk/t.png")).toStdString());
    return importFrom(folder.write(
        "changed.ldtk", readFile(fixturePath("foreign/ldtk/every_rule.ldtk")).replace(from, to).toStdString()));
}

} // namespace

class LdtkRulesTest : public QObject {
    Q_OBJECT

private slots:
    void rulesWithoutNoiseGiveEveryStoredTile_data() {
        QTest::addColumn<QString>("path");
        for (const char* name : {"platformer/Typical_2D_platformer_example", "entities/Entities",
                                 "rules/AutoLayers_2_stamps", "rules/AutoLayers_3_Mosaic"})
            QTest::newRow(name) << sharedPath(QString("samples/ldtk/%1.ldtk").arg(name));
        // This file has what the samples lack, such as offsets, biomes and a coarser grid. Its stored tiles come
        // from a separate program that follows the source of LDtk 1.5.3.
        QTest::newRow("every kind of rule") << fixturePath("foreign/ldtk/every_rule.ldtk");
    }

    void rulesWithoutNoiseGiveEveryStoredTile() {
        QFETCH(const QString, path);
        SKIP_WITHOUT(path);
        Project project = importFrom(path).project;
        QVERIFY(findStaleAutoLayers(project).empty());
        changeValues<DrawnTiles>(project, [](DrawnTiles& drawn) { drawn = DrawnTiles::none(); });
        changeValues<AutoRule>(project, [](AutoRule& rule) { rule.isActive = rule.isActive && !rule.hasNoise; });
        redrawAutoLayers(project);
        RuleTileCounts counts;
        std::size_t index = 0;
        for (const QJsonValue level : QJsonDocument::fromJson(readFile(path))["levels"].toArray()) {
            for (const QJsonValue layer : level["layerInstances"].toArray())
                if (layer["__type"] == "AutoLayer" || layer["__type"] == "IntGrid") {
                    const auto [theirs, ours] = ruleTilesOf(project, project.levels[index], layer, counts);
                    QCOMPARE(ours.size(), theirs.size());
                    QVERIFY(ours == theirs);
                }
            ++index;
        }
        QVERIFY(counts.stored - counts.ofNoise > 100);
        qInfo("%d tiles are the same; %d more are of rules with noise, which took %d cells",
              counts.stored - counts.ofNoise, counts.ofNoise, counts.cellsTakenByNoise);
    }

    void settingsOfLayersAndGroupsAreKept() {
        const Import read = importFrom(fixturePath("foreign/ldtk/every_rule.ldtk"));
        const Project& project = read.project;
        QCOMPARE(warningsOf(read.losses), "");
        QVERIFY(!hasErrors(findProblems(project, probeImageFile)));
        QVERIFY(parseProject(projectText(project, {}), {}) == project);
        const AutoTiling& decor = autoLayerNamed(project.levels[0], "Decor").tiling;
        QVERIFY(decor.sources == std::vector{LayerId("Ground values")});
        QCOMPARE(decor.clearedUnder, LayerId("Doors"));
        QVERIFY(decor.optionalGroups == std::vector{AutoGroupId("optional")});
        QCOMPARE(project.autoRules.find(decor.rules)->biomeProperty, std::string("biomes"));
        QCOMPARE(autoLayerNamed(project.levels[0], "Coarse").tiling.span, 2);
        const AutoTiling& winter = autoLayerNamed(project.levels[1], "Ground").tiling;
        QCOMPARE(winter.rules, AutoRuleSetId("Ground"));
        QCOMPARE(winter.tileset, TilesetId("Winter"));
        const Layer& ground = *project.levels[0].layers.find(LayerId("Ground values"));
        QVERIFY(!ground.visible);
        const Tileset& values = *valueSetOf(project, ground);
        QCOMPARE(values.tiles.find(2)->name, std::string("stone"));
        QCOMPARE(values.groups.find(1)->name, std::string("walls"));
        QCOMPARE(values.groups.find(1)->tiles, (std::vector{1, 2}));
    }

    void anEmptyListOfTilesStaysEmptyButAMissingOneIsDrawn() {
        const ScratchFolder folder;
        const Project stored = importEveryRuleWith(folder, "jsonVersion", "jsonVersion").project;
        QVERIFY(importEveryRuleWith(folder, "\"autoLayerTiles\"", "\"other\"").project.levels == stored.levels);
        const Project wiped =
            importEveryRuleWith(folder, "\"autoLayerTiles\"", "\"autoLayerTiles\":[],\"other\"").project;
        QVERIFY(autoLayerNamed(wiped.levels[0], "Ground").drawn == DrawnTiles::none());
    }

    void tilesThatNoRuleMadeAreBakedAndLookTheSame() {
        const ScratchFolder folder;
        const Project alive = importEveryRuleWith(folder, "jsonVersion", "jsonVersion").project;
        const Import baked = importEveryRuleWith(folder, "\"d\":[", "\"d\":[9");
        QVERIFY(warningsOf(baked.losses).contains("layer \"Decor\" was imported as plain tiles"));
        QCOMPARE(baked.project.autoRules.size(), alive.autoRules.size());
        for (std::size_t level = 0; level < alive.levels.size(); ++level) {
            QVERIFY(!isAutoLayer(*baked.project.levels[level].layers.find(LayerId("Decor"))));
            QCOMPARE(largestDifference(renderTiles(baked.project, level), renderTiles(alive, level)), 0);
        }
    }

    void aTilesetWithOtherOpaqueTilesGetsItsOwnRules() {
        const ScratchFolder folder;
        const Import read = importEveryRuleWith(folder, R"(Uid":2,)", R"(Uid":3,)");
        const AutoTiling& night = autoLayerNamed(read.project.levels[1], "Ground").tiling;
        QCOMPARE(night.rules, AutoRuleSetId("Ground Night"));
        QCOMPARE(read.project.autoRules.find(night.rules)->opaqueTiles, (std::vector{1, 2, 5, 6}));
        QVERIFY(warningsOf(read.losses).contains("were copied for tileset \"Night\""));
    }

    void anOpaqueStampStillStopsUnderATilePivot() {
        const ScratchFolder folder;
        // Tile 0 is opaque. The new rule comes first, and the second would draw behind it.
        const auto importWith = [&](const QByteArray& settings) {
            const QByteArray start = R"("tilePivotX":0.5,"tilePivotY":0,"autoRuleGroups":[{"uid":90,"rules":[
                {"uid":91,"size":1,"pattern":[0],"tileMode":"Stamp",)" +
                                     settings + R"(},{"uid":92,"size":1,"pattern":[0],"tileRectsIds":[[2]]}]},)";
            return importEveryRuleWith(folder, R"("tilePivotX":0,"tilePivotY":0,"autoRuleGroups":[)", start);
        };
        Project project = importWith(R"("tileRectsIds":[[0,1]])").project;
        redrawAutoLayers(project);
        const DrawnStack stack = autoLayerNamed(project.levels[0], "Coarse").drawn.at({0, 0});
        QCOMPARE(stack.size(), 2U);
        QVERIFY(stack[0] == (DrawnTile{Cell(0, 0), 91, {16, 0}}));
        for (const char* settings :
             {R"("tileRectsIds":[[0,1],[1,2]])", R"("tileRectsIds":[[0,1]],"flipX":true)"}) {
            const Import read = importWith(settings);
            QVERIFY(!read.project.autoRules.find(AutoRuleSetId("Coarse"))->findRule(91)->stops);
            QVERIFY(warningsOf(read.losses).contains("an opaque stamp no longer stops later rules"));
        }
    }

    void valuesOutsideTheLevelAreReported() {
        const ScratchFolder folder;
        QVERIFY(warningsOf(importEveryRuleWith(folder, R"("pxWid":96)", R"("pxWid":64)").losses)
                    .contains("an IntGrid value was left out"));
    }

    void aBrokenRuleIsRefusedWithItsCause() {
        const ScratchFolder folder;
        const auto errorWith = [&](const char* from, const char* to) {
            const QByteArray text = readFile(fixturePath("foreign/ldtk/every_rule.ldtk")).replace(from, to);
            return importErrorOf(folder.write("bad.ldtk", text.toStdString())).section(": ", 1);
        };
        QCOMPARE(errorWith("\"size\":3", "\"size\":4"), "`size` must be an odd number, not \"4\"");
        QCOMPARE(errorWith("\"size\":3", "\"size\":5"), "`pattern` has 9 cells, but the rule has 5 × 5");
        QCOMPARE(errorWith("{\"uid\":23,", "{\"uid\":22,"), "two rules have the uid 22");
    }
};

DIORAMA_TEST(LdtkRulesTest);

} // namespace diorama::test

#include "ldtk_rules_test.moc"
