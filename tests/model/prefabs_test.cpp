#include "model/edit/layers.h"
#include "model/edit/levels.h"
#include "model/edit/naming.h"
#include "model/edit/objects/entities.h"
#include "model/edit/objects/objects.h"
#include "model/edit/objects/routes.h"
#include "model/edit/prefabs/copy_contents.h"
#include "model/edit/prefabs/copy_orientation.h"
#include "model/edit/prefabs/copy_overrides.h"
#include "model/edit/prefabs/originals.h"
#include "model/edit/prefabs/prefab_size.h"
#include "model/edit/prefabs/prefabs.h"
#include "model/edit/rooms/lines.h"
#include "model/edit/tiles/tilesets.h"
#include "model/io/problems.h"
#include "model/io/project_reader.h"
#include "model/io/project_writer.h"
#include "model/merge/conflicts/settle.h"
#include "model/merge/merge.h"
#include "model/project/tiles/layer_cells.h"
#include "model/replay/live_edits.h"
#include "tests/support/test.h"

namespace diorama::test {

class PrefabsTest : public QObject {
    Q_OBJECT

    static inline const LevelId home{"home"};
    static inline const LevelId cave{"cave"};
    static inline const PrefabId trap{"trap"};
    static inline const PrefabCopyPlace original{home, PrefabCopyId("trap")};
    static constexpr std::array transforms{StampTransform::FlipHorizontal, StampTransform::FlipVertical,
                                           StampTransform::Clockwise, StampTransform::Anticlockwise};

    /// The trap lies in the 4 × 3 cells from (1, 1) on. Its lever is wired to the gate in three ways.
    static Project withoutPrefab() {
        return projectFromYaml(R"(
variables: [{id: pulls}]
tilesets:
  - {id: bricks, tile_size: [32, 32], tiles: [{id: 0}, {id: 1}, {id: 2}, {id: 3}]}
  - {id: moss, tile_size: [32, 32], tiles: [{id: 0}, {id: 1}]}
levels:
  - id: home
    size: [30, 20]
    layers:
      - id: ground
        type: tiles
        tilesets: [bricks]
        rows: |
          .
          .
          . 1 . . 2
          . 0 0 0 0
      - {id: decor, type: tiles}
      - id: actors
        type: objects
        objects:
          - id: lever
            type: rectangle
            at: [64, 64]
            size: [16, 32]
            properties: [{id: opens, type: object, value: gate}, {id: delay, type: number, value: 1}]
            rules:
              - when: start
                then:
                  - {do: remove, target: gate}
                  - {do: set, variable: pulls, to: pulls + 1}
                  - {do: set_tile, layer: ground, cell: [4, 2], tile: 3}
          - {id: gate, type: rectangle, at: [96, 32], size: [32, 64]}
          - {id: far, type: point, at: [900, 600]}
  - id: cave
    size: [24, 16]
    tile_size: [16, 16]
    layers:
      - id: rock
        type: tiles
        tilesets: [moss]
        rows: |
          1 1 1 1 1 1 1 1
          1 1 1 1 1 1 1 1
          1 1 1 1 1 1 1 1
          1 1 1 1 1 1 1 1
)");
    }

    static Region regionIn(const Level& level, const CellRange& cells) {
        Region region{{}, CellSet(cells)};
        for (const Layer& layer : level.layers)
            region.layers.push_back(layer.id);
        return region;
    }

    static Project withPrefab() {
        Project project = withoutPrefab();
        const Region region = regionIn(project.levels[0], {{1, 1}, {5, 4}});
        savePrefab(project, home, trap, region, objectsIn(project, project.levels[0], region));
        return project;
    }

    /// Makes an edit as the editor does.
    static void edit(Project& project, const std::function<void(Project&)>& change) {
        const Project before = project;
        change(project);
        updatePrefabs(before, project);
    }

    static void editLevel(Project& project, const LevelId& level, const std::function<void(Level&)>& change) {
        edit(project, [&](Project& edited) { change(*edited.levels.edit(level)); });
    }

    static PrefabCopyPlace place(Project& project, const LevelId& level, Vec2i cell,
                                 const std::vector<StampTransform>& turns = {}) {
        PrefabCopy copy = unplacedCopyOf(project.prefabs[0]);
        copy.cell = cell;
        for (const StampTransform turn : turns)
            transformOrientation(copy, turn);
        PrefabCopyPlace made;
        edit(project, [&](Project& edited) { made = placeCopy(edited, level, copy); });
        return made;
    }

    static ObjectId idIn(const Project& project, const PrefabCopyPlace& copy, const std::string& part) {
        return findCopy(project, copy)->objects.find(PrefabPartId(part))->object;
    }

    static const Object& objectIn(const Project& project, const PrefabCopyPlace& copy, const std::string& part) {
        return *project.levels.find(copy.level)->findObject(idIn(project, copy, part));
    }

    static void editPart(Project& project, const PrefabCopyPlace& copy, const std::string& part,
                         const std::function<void(Object&)>& change) {
        const ObjectId id = idIn(project, copy, part);
        editLevel(project, copy.level, [&](Level& level) { change(*level.editObject(id)); });
    }

    static void paint(Project& project, const LevelId& level, const std::string& layer, Vec2i cell, int tile) {
        editLevel(project, level, [&](Level& edited) {
            TileLayer& tiles = *editTiles(edited, LayerId(layer));
            tiles.cells.set(cell, tile < 0 ? Cell() : cellFor(tiles, TilesetId("bricks"), tile).value());
        });
    }

    static int tileIn(const Project& project, const LevelId& level, const std::string& layer, Vec2i cell) {
        return findTiles(*project.levels.find(level), LayerId(layer))->cells.at(cell).tile();
    }

    static bool hasNoOverrides(const Project& project) {
        return std::ranges::all_of(copiesOf(project, project.prefabs[0].id), [&](const PrefabCopyPlace& copy) {
            return overridesOf(project, copy).empty();
        });
    }

    static bool isSound(const Project& project) {
        for (const Problem& problem : findProblems(project))
            qWarning() << problem.message.c_str();
        return findProblems(project).empty() && parseProject(projectText(project, "/game"), "/game") == project;
    }

    static std::vector<StampTransform> pickTurns() {
        std::vector<StampTransform> turns;
        for (int count = pickInt(0, 3); count > 0; --count)
            turns.push_back(pickFrom(transforms));
        return turns;
    }

    static void editOriginalAtRandom(Project& project) {
        const Vec2i cell = findCopy(project, original)->cell + Vec2i{pickInt(0, 3), pickInt(0, 2)};
        const Vec2 point = toVec2(cell) * 32 + Vec2{pickNumber(1, 31), pickNumber(1, 31)};
        const int kind = pickInt(0, 4);
        if (kind <= 1)
            paint(project, home, pickBool() ? "ground" : "decor", cell, pickInt(-1, 3));
        else if (kind == 2)
            editPart(project, original, "gate", [&](Object& gate) { gate.at = roundedTo(point, 2); });
        else if (kind == 3)
            editLevel(project, home, [&](Level& level) {
                addObject(level, LayerId("actors"), {ObjectId("coin"), {}, PointShape(), roundedTo(point, 2)});
            });
        else if (const ObjectId last = linkedObjectsOf(*findCopy(project, original)).back();
                 last.text().starts_with("coin"))
            editLevel(project, home, [&](Level& level) { deleteObjects(level, {last}); });
    }

    static void moveRoom(Project& project, const CellRange& room, Vec2i corner) {
        editLevel(project, home, [&](Level& level) {
            const Region region = regionIn(level, room);
            rearrange(project, level, region, objectsIn(project, level, region), {room, corner});
        });
    }

private slots:
    void savingChangesNothingThatPlays() {
        Project project = withPrefab();
        QCOMPARE(project.prefabs[0].size, (Vec2i{4, 3}));
        QCOMPARE(allObjects(levelOf(pieceOf(project.prefabs[0]))).size(), 2U);
        QVERIFY(hasNoOverrides(project));
        QVERIFY(isSound(project));
        QVERIFY(editBetween(withoutPrefab(), project) == LiveEdit());
        removePrefab(project, trap);
        QVERIFY(project == withoutPrefab());
    }

    void eachCopyIsWiredToItself() {
        Project project = withPrefab();
        const PrefabCopyPlace copy = place(project, home, {10, 5});
        const Object& lever = objectIn(project, copy, "lever");
        QCOMPARE(lever.at, (Vec2{352, 192}));
        QCOMPARE(lever.properties[0].items<ObjectId>().at(0).text(), std::string("gate2"));
        QCOMPARE(lever.rules[0].actions[0].object.text(), std::string("gate2"));
        QCOMPARE(lever.rules[0].actions[2].cell, (Vec2i{13, 6}));
        QCOMPARE(tileIn(project, home, "ground", {13, 6}), 2);
    }

    void aCopyFitsTheLayersAndTilesOfAnotherLevel() {
        Project project = withPrefab();
        const PrefabCopyPlace copy = place(project, cave, {2, 1});
        const Object& lever = objectIn(project, copy, "lever");
        QCOMPARE(lever.at, (Vec2{48, 32}));
        QCOMPARE(lever.rules[0].actions[2].layer.text(), std::string("rock"));
        QCOMPARE(lever.rules[0].actions[2].tile, Cell(1, 3));
        QCOMPARE(tileIn(project, cave, "rock", {2, 3}), 0);
        QVERIFY(isSound(project));
    }

    void overridesSurviveEditsOfTheOriginal() {
        Project project = withPrefab();
        const PrefabCopyPlace plain = place(project, home, {10, 5});
        const PrefabCopyPlace changed = place(project, home, {20, 5});
        editPart(project, changed, "gate", [](Object& gate) { gate.name = "mine"; });
        paint(project, home, "ground", {20, 7}, 3);
        editPart(project, original, "gate", [](Object& gate) {
            gate.name = "theirs";
            gate.solid = true;
        });
        paint(project, home, "ground", {1, 3}, 1);
        QCOMPARE(objectIn(project, plain, "gate").name, std::string("theirs"));
        QCOMPARE(objectIn(project, changed, "gate").name, std::string("mine"));
        QVERIFY(objectIn(project, changed, "gate").solid);
        QCOMPARE(tileIn(project, home, "ground", {10, 7}), 1);
        QCOMPARE(tileIn(project, home, "ground", {20, 7}), 3);

        const std::vector<PrefabOverride> overrides = overridesOf(project, changed);
        QCOMPARE(overrides.size(), 2U);
        QVERIFY((overrides[0].cells == std::vector{Vec2i{20, 7}}));
        QCOMPARE(overrides[1].key, std::string("name"));
        revertOverride(project, changed, overrides[1]);
        QCOMPARE(objectIn(project, changed, "gate").name, std::string("theirs"));
        QCOMPARE(overridesOf(project, changed).size(), 1U);
    }

    void anObjectDeletedFromACopyStaysAwayUntilItIsReverted() {
        Project project = withPrefab();
        const PrefabCopyPlace copy = place(project, home, {10, 5});
        editLevel(project, home, [](Level& level) { deleteObjects(level, {ObjectId("gate2")}); });
        editPart(project, original, "gate", [](Object& gate) { gate.solid = true; });
        QCOMPARE(idIn(project, place(project, home, {20, 5}), "gate").text(), std::string("gate3"));
        QVERIFY(!project.levels[0].findObject(ObjectId("gate2")));
        revertOverride(project, copy, overridesOf(project, copy).at(0));
        QVERIFY(objectIn(project, copy, "gate").solid);
        QVERIFY(hasNoOverrides(project));
    }

    void anUnlinkedCopyNoLongerFollows() {
        Project project = withPrefab();
        unlinkCopy(project, place(project, home, {10, 5}));
        paint(project, home, "ground", {1, 3}, 1);
        QCOMPARE(tileIn(project, home, "ground", {10, 7}), 0);
    }

    void editsBesideTheOriginalLeaveThePrefabShared() {
        Project project = withPrefab();
        const SharedList<Prefab> before = project.prefabs;
        paint(project, home, "ground", {5, 3}, 1);
        editLevel(project, home, [](Level& level) { level.editObject(ObjectId("far"))->at = {70, 70}; });
        edit(project, [](Project& edited) { rename(edited, home, ObjectId("far"), ObjectId("near")); });
        editLevel(project, home, [](Level& level) { duplicateLayer(level, LayerId("decor")); });
        QVERIFY(project.prefabs.sharesWith(before));
    }

    void damageToTheOriginalSparesThePrefab() {
        const std::vector<std::function<void(Project&)>> damages{
            [](Project& project) {
                resizeLevel(project, home, {{2, 0}, {30, 20}});
            },
            [](Project& project) { removeLayer(*project.levels.edit(home), LayerId("ground")); },
            [](Project& project) {
                clearRegion(project, *project.levels.edit(home), regionIn(project.levels[0], {{}, {8, 8}}));
            },
            [](Project& project) { deleteCopy(project, original); },
            [](Project& project) { project.levels.remove(home); }};
        for (const std::function<void(Project&)>& damage : damages) {
            Project project = withPrefab();
            place(project, cave, {2, 1});
            const Project before = project;
            edit(project, damage);
            QVERIFY(project.prefabs == before.prefabs);
            QVERIFY(*project.levels.find(cave) == *before.levels.find(cave));
            QVERIFY(!originalOf(project, trap));
        }
    }

    void renamesReachIntoPrefabs() {
        Project project = withPrefab();
        place(project, home, {10, 5});
        edit(project, [](Project& edited) { rename(edited, home, ObjectId("gate"), ObjectId("bars")); });
        edit(project, [](Project& edited) { rename(edited, home, LayerId("ground"), LayerId("floor")); });
        const PrefabCopyPlace copy = place(project, home, {20, 5});
        QCOMPARE(objectIn(project, copy, "lever").rules[0].actions[0].object.text(), std::string("bars2"));
        QCOMPARE(tileIn(project, home, "floor", {20, 7}), 0);

        edit(project, [](Project& edited) { deleteCopy(edited, original); });
        place(project, cave, {2, 1});
        rename(project, VariableId("pulls"), VariableId("tugs"));
        rename(project, TilesetId("moss"), TilesetId("lichen"));
        rename(project, TilesetId("bricks"), TilesetId("stones"));
        renumberTiles(project, TilesetId("stones"), [](int tile) { return tile + 5; });
        rename(project, trap, PrefabId("pit"));
        QCOMPARE(copiesOf(project, PrefabId("pit")).size(), 3U);
        QVERIFY(hasNoOverrides(project));
        QVERIFY(isSound(project));
        removeTileset(project, TilesetId("lichen"));
        removeTileset(project, TilesetId("stones"));
        QVERIFY(isSound(project));
    }

    void aDeletedTypeLeavesNoTraceInPrefabs() {
        Project project = withPrefab();
        EntityType bars;
        bars.id = EntityTypeId("bars");
        project.entityTypes.append(bars);
        editPart(project, original, "gate", [&](Object& gate) { gate.entity = bars.id; });
        deleteCopy(project, original);
        removeEntityType(project, bars.id);
        place(project, home, {10, 5});
        QVERIFY(isSound(project));
    }

    void aBrokenLinkIsAWarning() {
        Project project = withPrefab();
        project.prefabs.editAt(0).id = PrefabId("traps");
        const std::vector<Problem> problems = findProblems(project);
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(problems[0].severity, Severity::Warning);
        QCOMPARE(
            fullMessageOf(problems[0]),
            std::string(R"(level "home", prefab copy "trap": there is no prefab "trap"; did you mean "traps"?)"));
    }

    void aDuplicatedLevelHoldsNoSecondOriginal() {
        Project project = withPrefab();
        edit(project, [](Project& edited) { duplicateLevel(edited, home); });
        paint(project, home, "ground", {1, 3}, 1);
        QCOMPARE(tileIn(project, project.levels[1].id, "ground", {1, 3}), 1);
        QVERIFY(isSound(project));
    }

    void copiesAlwaysEqualFreshOnes() {
        VERIFY_PROPERTY(25, [] {
            Project project = withPrefab();
            for (int count = pickInt(1, 4); count > 0; --count)
                place(project, pickBool() ? home : cave, {pickInt(5, 9), pickInt(0, 5)}, pickTurns());
            for (int count = pickInt(1, 6); count > 0; --count)
                editOriginalAtRandom(project);
            RC_ASSERT(hasNoOverrides(project));
            RC_ASSERT(isSound(project));
        });
    }

    void movedAndDeletedCopiesLeaveNoTrace() {
        VERIFY_PROPERTY(25, [] {
            Project project = withPrefab();
            const TileLayer rock = *findTiles(project.levels[1], LayerId("rock"));
            std::vector<PrefabCopyPlace> copies;
            for (int count = pickInt(1, 4); count > 0; --count)
                copies.push_back(place(project, cave, {pickInt(0, 6), pickInt(0, 4)}, pickTurns()));
            for (int count = pickInt(0, 5); count > 0; --count) {
                const PrefabCopyPlace copy = pickFrom(copies);
                const RoomMap map{findCopy(project, copy)->cells(),
                                  {pickInt(0, 6), pickInt(0, 4)},
                                  pickBool() ? std::optional(pickFrom(transforms)) : std::nullopt};
                edit(project, [&](Project& edited) { moveCopy(edited, copy, map); });
                editOriginalAtRandom(project);
                RC_ASSERT(hasNoOverrides(project));
            }
            std::rotate(copies.begin(), copies.begin() + pickInt(0, static_cast<int>(copies.size()) - 1),
                        copies.end());
            for (const PrefabCopyPlace& copy : copies)
                edit(project, [&](Project& edited) { deleteCopy(edited, copy); });
            RC_ASSERT(changedCells(rock, *findTiles(project.levels[1], LayerId("rock"))).empty());
            RC_ASSERT(allObjects(project.levels[1]).empty());
        });
    }

    void copiesTravelWithRoomsAndResizes() {
        VERIFY_PROPERTY(20, [] {
            Project project = withPrefab();
            const PrefabCopyPlace copy = place(project, home, {6, 2}, pickTurns());
            editPart(project, copy, "gate", [](Object& gate) { gate.name = "mine"; });
            const CellRange room{{}, {11, 8}};
            const RoomMap map{room,
                              {pickInt(0, 9), pickInt(0, 9)},
                              pickBool() ? std::optional(pickFrom(transforms)) : std::nullopt};
            const CellRange cells = map.map(findCopy(project, copy)->cells());
            const Prefab prefab = project.prefabs[0];
            editLevel(project, home, [&](Level& level) {
                const Region region = regionIn(level, room);
                rearrange(project, level, region, objectsIn(project, level, region), map);
            });
            const Vec2i shift{pickInt(0, 3), pickInt(0, 3)};
            edit(project, [&](Project& edited) { resizeLevel(edited, home, {Vec2i{} - shift, {30, 20}}); });
            RC_ASSERT(findCopy(project, copy)->cells() == cells.movedBy(shift));
            RC_ASSERT(originalOf(project, trap) == original);
            RC_ASSERT(project.prefabs[0] == prefab);
            RC_ASSERT(overridesOf(project, copy).size() == 1U);
        });
    }

    void anOriginalThatMovesWithARoomTakesInNoTiles() {
        Project project = withPrefab();
        paint(project, home, "ground", {10, 5}, 3);
        const Prefab prefab = project.prefabs[0];
        moveRoom(project, {{1, 1}, {5, 4}}, {10, 5});
        QVERIFY(project.prefabs[0] == prefab);
        deleteCopy(project, original);
        QCOMPARE(tileIn(project, home, "ground", {10, 5}), 3);
    }

    void anOriginalThatMovesWithARoomOntoACopyKeepsItsTiles() {
        Project project = withPrefab();
        place(project, home, {10, 5});
        const Prefab prefab = project.prefabs[0];
        moveRoom(project, {{1, 1}, {5, 4}}, {11, 4});
        QVERIFY(project.prefabs[0] == prefab);
        deleteCopy(project, original);
        QVERIFY(hasNoOverrides(project));
    }

    void linesBesideACopyKeepItLinked() {
        for (const Lines lines : {Lines{Axis::Y, 0, 1}, Lines{Axis::Y, 4, 1}, Lines{Axis::X, 5, 5},
                                  Lines{Axis::X, 14, 2}, Lines{Axis::Y, 8, 2}}) {
            Project project = withPrefab();
            place(project, home, {10, 5});
            const Project before = project;
            edit(project, [&](Project& edited) { insertLines(edited, home, lines, LineFill::RepeatAfter); });
            QVERIFY(hasNoOverrides(project));
            edit(project, [&](Project& edited) { deleteLines(edited, home, lines); });
            QVERIFY(project == before);
        }
    }

    void linesThroughACopyUnlinkIt() {
        for (const bool inserts : {false, true}) {
            Project project = withPrefab();
            const PrefabCopyPlace copy = place(project, home, {10, 5});
            edit(project, [&](Project& edited) {
                if (inserts)
                    insertLines(edited, home, {Axis::Y, 6, 1}, LineFill::Empty);
                else
                    deleteLines(edited, home, {Axis::Y, 5, 1});
            });
            // Its outline would no longer fit, so moving or deleting it would take the level's own tiles.
            QVERIFY(!findCopy(project, copy));
            QVERIFY(originalOf(project, trap) == original);
        }
    }

    void renamingALayerDoesNotAddItToThePrefab() {
        Project project = withoutPrefab();
        paint(project, home, "decor", {2, 1}, 3);
        savePrefab(project, home, trap, {{LayerId("ground")}, CellSet(CellRange{{1, 1}, {5, 4}})}, {});
        const Prefab prefab = project.prefabs[0];
        edit(project, [](Project& edited) { rename(edited, home, LayerId("decor"), LayerId("vines")); });
        QVERIFY(project.prefabs[0] == prefab);
    }

    void aMergeResizesTheCopiesThatTheOtherSidePlaced() {
        for (const CellRange cells : {CellRange{{1, 1}, {7, 4}}, CellRange{{1, 0}, {4, 5}}}) {
            Project base = withPrefab();
            paint(base, home, "ground", {6, 3}, 3);
            Versions<Project> versions{base, base, base};
            edit(versions.ours, [&](Project& edited) { resizePrefab(edited, original, cells); });
            const PrefabCopyPlace copy = place(versions.theirs, cave, {2, 1}, {StampTransform::Clockwise});
            Project merged = mergeProjects(versions).project;
            QCOMPARE(findCopy(merged, copy)->size, (Vec2i{cells.size().y, cells.size().x}));
            QVERIFY(hasNoOverrides(merged));
            deleteCopy(merged, copy);
            const LayerId rock("rock");
            QVERIFY(changedCells(*findTiles(base.levels[1], rock), *findTiles(merged.levels[1], rock)).empty());
        }
    }

    void resizingChangesEveryCopyButNotTheOriginalsLevel() {
        VERIFY_PROPERTY(25, [] {
            Project project = withPrefab();
            paint(project, home, "ground", {5, 2}, 3);
            editLevel(project, home, [](Level& level) { level.editObject(ObjectId("far"))->at = {176, 80}; });
            const TileLayer rock = *findTiles(project.levels[1], LayerId("rock"));
            const PrefabCopyPlace copy = place(project, cave, {pickInt(0, 3), 2}, pickTurns());
            const SharedList<Layer> layers = project.levels[0].layers;
            const Vec2 gate = objectIn(project, copy, "gate").at;
            const CellRange cells{{pickInt(0, 3), pickInt(0, 1)}, {pickInt(5, 7), pickInt(3, 5)}};
            edit(project, [&](Project& edited) { RC_ASSERT(resizePrefab(edited, original, cells)); });
            RC_ASSERT(project.levels[0].layers == layers);
            RC_ASSERT(project.prefabs[0].size == cells.size());
            RC_ASSERT(objectIn(project, copy, "gate").at == gate);
            RC_ASSERT(allObjects(project.levels[1]).size() == 1U + (cells.min.x < 3) + (cells.max.x > 5));
            RC_ASSERT(hasNoOverrides(project));
            deleteCopy(project, copy);
            RC_ASSERT(changedCells(rock, *findTiles(project.levels[1], LayerId("rock"))).empty());
        });
    }

    void applyingGivesEveryCopyTheOverrides() {
        VERIFY_PROPERTY(15, [] {
            Project project = withPrefab();
            const PrefabCopyPlace other = place(project, cave, {2, 1}, pickTurns());
            const PrefabCopyPlace copy = place(project, home, {10, 5}, pickTurns());
            editPart(project, copy, "gate", [](Object& gate) { gate.at.x += 8; });
            editPart(project, copy, "lever", [](Object& lever) { lever.name = "mine"; });
            paint(project, home, "ground", {11, 6}, 3);
            const Vec2 at = objectIn(project, copy, "gate").at;
            PrefabCopyPlace twin;
            edit(project, [&](Project& edited) { twin = duplicateCopy(edited, copy, {20, 5}); });
            RC_ASSERT(overridesOf(project, twin).size() == 3U);
            edit(project, [&](Project& edited) { RC_ASSERT(applyToPrefab(edited, copy)); });
            RC_ASSERT(hasNoOverrides(project));
            RC_ASSERT(objectIn(project, copy, "gate").at == at);
            RC_ASSERT(objectIn(project, other, "lever").name == "mine");
            RC_ASSERT(objectIn(project, original, "lever").name == "mine");
        });
    }

    void aMergeUpdatesTheCopiesThatTheOtherSidePlaced() {
        VERIFY_PROPERTY(20, [] {
            Project base = withPrefab();
            const PrefabCopyPlace old = place(base, home, {10, 5});
            Project editing = base;
            for (int count = pickInt(1, 4); count > 0; --count)
                editOriginalAtRandom(editing);
            editPart(editing, original, "lever", [](Object& lever) { lever.name = "theirs"; });
            place(editing, home, {20, 12});
            Project placing = base;
            place(placing, pickBool() ? home : cave, {16, 2}, pickTurns());
            editPart(placing, old, "lever", [](Object& lever) { lever.name = "mine"; });
            MergeResult merged =
                pickBool() ? mergeProjects({base, editing, placing}) : mergeProjects({base, placing, editing});
            RC_ASSERT(merged.newConflicts == std::vector<std::string>());
            RC_ASSERT(copiesOf(merged.project, trap).size() == 4U);
            RC_ASSERT(objectIn(merged.project, old, "lever").name == "mine");
            revertOverride(merged.project, old, overridesOf(merged.project, old).at(0));
            RC_ASSERT(hasNoOverrides(merged.project));
            RC_ASSERT(isSound(merged.project));
        });
    }

    void aClashInTheOriginalIsOneConflict() {
        Project base = withPrefab();
        const PrefabCopyPlace copy = place(base, cave, {2, 1});
        place(base, home, {10, 5});
        Versions<Project> versions{base, base, base};
        editPart(versions.ours, original, "gate", [](Object& gate) { gate.name = "ours"; });
        editPart(versions.theirs, original, "gate", [](Object& gate) { gate.name = "theirs"; });
        Project merged = mergeProjects(versions).project;
        QCOMPARE(merged.conflicts.size(), 1U);
        QCOMPARE(objectIn(merged, copy, "gate").name, std::string("ours"));
        QVERIFY(settleConflict(merged, 0, Side::Incoming));
        QVERIFY(merged == versions.theirs);
    }

    void commandsCopeWithBrokenFiles() {
        VERIFY_PROPERTY(30, [] {
            Project project = pickProject();
            for (const Level& level : SharedList<Level>(project.levels))
                for (const PrefabCopy& copy : level.prefabCopies) {
                    const PrefabCopyPlace at{level.id, copy.id};
                    const int command = pickInt(0, 4);
                    if (!findCopy(project, at))
                        continue;
                    edit(project, [&](Project& edited) {
                        if (const std::vector<PrefabOverride> all = overridesOf(edited, at);
                            command == 0 && !all.empty())
                            revertOverride(edited, at, pickFrom(all));
                        else if (command == 1)
                            applyToPrefab(edited, at);
                        else if (command == 2)
                            moveCopy(edited, at, {findCopy(edited, at)->cells(), {}, pickFrom(transforms)});
                        else if (command == 3)
                            duplicateCopy(edited, at, {});
                        else
                            deleteCopy(edited, at);
                    });
                }
            RC_ASSERT(parseProject(projectText(project, "/game"), "/game") == project);
        });
    }
};

DIORAMA_TEST(PrefabsTest);

} // namespace diorama::test

#include "prefabs_test.moc"
