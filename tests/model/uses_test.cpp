#include "model/edit/prefabs/originals.h"
#include "model/edit/prefabs/prefabs.h"
#include "model/edit/uses/replace_tile.h"
#include "model/exchange/files.h"
#include "model/io/problems.h"
#include "model/io/project_reader.h"
#include "model/io/project_writer.h"
#include "model/project/schema/walk.h"
#include "model/project/tiles/layer_cells.h"
#include "tests/support/test.h"

namespace diorama::test {

class UsesTest : public QObject {
    Q_OBJECT

    static Project sample() { return loadProject(fixturePath("uses.diorama.yaml")); }
    static TilePlace tileOf(const char* tileset, int tile) { return {TilesetId(tileset), tile}; }
    static const TileLayer& groundOf(const Project& project) {
        return *findTiles(project.levels[0], LayerId("ground"));
    }

    static std::vector<KeptUse::Reason> reasonsOf(const TileReplacement& result) {
        std::vector<KeptUse::Reason> reasons;
        for (const KeptUse& kept : result.kept)
            reasons.push_back(kept.reason);
        return reasons;
    }

private slots:
    void replacingWithinATilesetChangesAllButLockedLayers() {
        Project project = sample();
        QVERIFY(findProblems(project).empty());
        const TileReplacement result = replaceTile(project, tileOf("art", 1), tileOf("art", 2));
        QCOMPARE(result.changed, 14U);
        QVERIFY(reasonsOf(result) == std::vector{KeptUse::Reason::LockedLayer});
        QCOMPARE(totalCountOf(findUses(project, tileOf("art", 2))), 14U);
        QVERIFY(groundOf(project).cells.at({2, 1}) == Cell(0, 2, {.horizontal = true}));
        QVERIFY(project.levels[1].findObject(ObjectId("sign"))->picture->flipX);
    }

    void aTileFromAnotherTilesetLeavesWhatNamesOnlyANumber() {
        using Reason = KeptUse::Reason;
        Project project = sample();
        const TileReplacement result = replaceTile(project, tileOf("art", 1), tileOf("other", 0));
        QCOMPARE(result.changed, 8U);
        QVERIFY(reasonsOf(result) == (std::vector{Reason::LockedLayer, Reason::DrawnByRules, Reason::OtherTileset,
                                                  Reason::OtherTileset, Reason::OtherTileset}));
        QVERIFY(groundOf(project).cells.at({2, 1}) == Cell(1, 0, {.horizontal = true}));
        QVERIFY(project.rules[0].actions[0].tile == Cell(1, 0));
        QVERIFY(findProblems(project).empty());
    }

    void aReplacedValueTakesOnTheOthersLook() {
        Project project = sample();
        QVERIFY(!canReplaceTile(project, tileOf("values", 1), tileOf("art", 1)));
        QVERIFY(!canReplaceTile(project, tileOf("art", 1), tileOf("values", 1)));
        const TileReplacement result = replaceTile(project, tileOf("values", 1), tileOf("values", 2));
        QCOMPARE(result.changed, 3U);
        QVERIFY(reasonsOf(result) == std::vector{KeptUse::Reason::DescribesValue});
        QVERIFY(findTiles(project.levels[1], LayerId("walls"))->drawn.at({0, 2}).empty());
    }

    void aPrefabAndItsCopiesAreReplacedTogether() {
        const auto withPrefab = [](Project project) {
            savePrefab(project, LevelId("start"), PrefabId("ledge"),
                       {{LayerId("ground")}, CellSet(CellRange{{0, 1}, {3, 2}})}, {});
            PrefabCopy copy = unplacedCopyOf(project.prefabs[0]);
            copy.cell = {3, 1};
            placeCopy(project, LevelId("start"), copy);
            return project;
        };
        const Project before = withPrefab(sample());
        const std::vector<Use> uses = findUses(before, tileOf("art", 1));
        const auto inPrefab = std::ranges::find(uses, Use::Kind::Prefab, &Use::kind);
        QVERIFY(inPrefab != uses.end() && inPrefab->count == 2);
        QVERIFY(std::holds_alternative<PrefabCopyPlace>(inPrefab->place));
        Project project = before;
        QCOMPARE(replaceTile(project, tileOf("art", 1), tileOf("art", 2)).changed, 18U);
        updatePrefabs(before, project);
        Project expected = sample();
        replaceTile(expected, tileOf("art", 1), tileOf("art", 2));
        QVERIFY(project == withPrefab(expected));
    }

    void aTileInsideABlockIsFoundButStays() {
        Project project =
            projectFromYaml("tilesets: [{id: art, image: art.png}]\n"
                            "entity_types: [{id: tree, icon: {tileset: art, tile: 1, block: [2, 2]}}]");
        QCOMPARE(findUses(project, tileOf("art", 12), 10).size(), 1U);
        QCOMPARE(findUses(project, tileOf("art", 13), 10).size(), 0U);
        const TileReplacement result = replaceTile(project, tileOf("art", 1), tileOf("art", 5), 10);
        QVERIFY(result.changed == 0 && reasonsOf(result) == std::vector{KeptUse::Reason::Block});
    }

    void everyReplacedUseBecomesAUseOfTheNewTile() {
        const Project base = sample();
        VERIFY_PROPERTY(100, [&] {
            Project project = base;
            changeValues<TileLayer>(project, [](TileLayer& layer) {
                if (layer.tilesets == std::vector{TilesetId("art")})
                    for (int count = pickInt(0, 8); count > 0; --count)
                        layer.cells.set({pickInt(0, 5), pickInt(0, 2)},
                                        *cellFor(layer, TilesetId(pickBool() ? "art" : "other"), pickInt(0, 1),
                                                 {pickBool(), pickBool(), pickBool()}));
            });
            const TilePlace from = tileOf(pickBool() ? "art" : "other", pickInt(0, 1));
            const TilePlace to = tileOf(pickBool() ? "art" : "other", pickInt(0, 1));
            const Project before = project;
            const TileReplacement result = replaceTile(project, from, to);
            RC_ASSERT(totalCountOf(findUses(project, to)) == totalCountOf(findUses(before, to)) + result.changed);
            RC_ASSERT(bool(parseProject(projectText(project, "/game"), "/game") == project));
            project.levels[0].cells().forEach([&](Vec2i cell) {
                RC_ASSERT(
                    bool(groundOf(project).cells.at(cell).flips() == groundOf(before).cells.at(cell).flips()));
            });
        });
    }

    void searchingAndReplacingCopeWithAnyProject() {
        VERIFY_PROPERTY(60, [] {
            Project project = pickProject();
            for (const Tileset& tileset : SharedList<Tileset>(project.tilesets)) {
                const TilePlace from{tileset.id, tileset.tiles.empty() ? 0 : tileset.tiles[0].id};
                const TileReplacement result =
                    replaceTile(project, from, {pickFrom(project.tilesets).id, from.tile == 0 ? 1 : 0}, 4);
                RC_ASSERT(result.kept.size() <= findUses(project, from, 4).size());
            }
            RC_ASSERT(bool(parseProject(projectText(project, "/game"), "/game") == project));
        });
    }
};

DIORAMA_TEST(UsesTest);

} // namespace diorama::test

#include "uses_test.moc"
