#include "model/edit/objects/objects.h"
#include "model/edit/objects/ready_made.h"
#include "model/edit/objects/wires.h"
#include "model/io/problems.h"
#include "model/sim/state/rule_queries.h"
#include "tests/support/test.h"

namespace diorama::test {

class ReadyMadeTest : public QObject {
    Q_OBJECT

    /// Returns a level of 20 by 20 tiles, with a player in the cell (1, 18). Only the last row is solid.
    static Project room(bool isSideView = true) {
        LevelSketch sketch;
        sketch.rows.back() = std::string(20, '#');
        sketch.objects = isSideView ? "{id: hero, type: platformer, at: [36, 576], size: [24, 32], run_speed: 4}"
                                    : "{id: hero, type: top_down, at: [36, 580], speed: 4}";
        return projectFrom(sketch);
    }

    /// Places a thing on the floor of a cell. `numbers` overrides its fields.
    static ObjectId place(Project& project, ReadyMade thing, Vec2i cell,
                          const std::vector<std::pair<std::string, double>>& numbers = {}) {
        Object object;
        object.entity = addReadyMade(project, &project.levels[0], thing);
        object.id = ObjectId(object.entity.text());
        const Vec2 size = project.entityTypes.find(object.entity)->size;
        object.body = RectangleShape{.size = size};
        object.at = {32.0 * cell.x, 32.0 * (cell.y + 1) - size.y};
        for (const auto& [name, value] : numbers)
            object.properties.append({PropertyId(name), TypedValue<double>{value, {}}, false, {}});
        return addObject(project.levels.editAt(0), LayerId("actors"), object);
    }

    static Vec2 playerAfter(const Project& project, const std::string& inputs) {
        return play(project, inputs).bodies()[0].position;
    }

    static std::optional<Vec2> centreAfter(const Project& project, const std::string& inputs, const ObjectId& id) {
        const World world = play(project, inputs);
        for (std::size_t index = 0; index < world.scene().objects.size(); ++index)
            if (world.scene().objects[index].object->id == id)
                return centreOf(world.state(), placedEntity(index));
        return std::nullopt;
    }

    static double healthAfter(const Project& project, const std::string& inputs) {
        const World world = play(project, inputs);
        return healthOf(world.state(), world.players()[0]);
    }

private slots:
    void everyThingIsValidAndIsAddedOnce() {
        for (const bool isSideView : {true, false}) {
            Project project = room(isSideView);
            int column = 3;
            for (const Choice<ReadyMade>& choice : Choices<ReadyMade>::all) {
                place(project, choice.value, {column++, 5});
                const Project once = project;
                QCOMPARE(addReadyMade(project, nullptr, choice.value).text(), std::string(choice.key));
                QVERIFY(project == once);
            }
            QCOMPARE(project.hud.size(), 2U);
            QCOMPARE(project.entityTypes.find(EntityTypeId("pushable_block"))->falls, isSideView);
            for (const Problem& problem : findProblems(project))
                QFAIL(problem.message.c_str());
        }
    }

    void aTypeOfTheSameNameWithoutRulesIsLeftAlone() {
        Project project = projectFromYaml("entity_types: [{id: key}]\nagent_types: [{id: key2}]");
        QCOMPARE(addReadyMade(project, nullptr, ReadyMade::Key).text(), "key3");
        QCOMPARE(addReadyMade(project, nullptr, ReadyMade::Key).text(), "key3");
        QVERIFY(project.entityTypes[0].rules.empty());
    }

    void sizesFollowTheTiles() {
        Project project = projectFrom({.tileSize = {16, 16}});
        const EntityTypeId gate = addReadyMade(project, &project.levels[0], ReadyMade::Gate);
        QCOMPARE(project.entityTypes.find(gate)->size, (Vec2{16, 32}));
    }

    void sharedSettingsDecideTheViewBeforeAPlayerIsPlaced() {
        Project project = projectFromYaml("players: [{id: hero, type: top_down}]");
        const EntityTypeId block = addReadyMade(project, nullptr, ReadyMade::PushableBlock);
        QVERIFY(!project.entityTypes.find(block)->falls);
    }

    void eachKeyOpensOneDoor() {
        for (const bool isSideView : {true, false}) {
            Project project = room(isSideView);
            place(project, ReadyMade::Key, {3, 18});
            place(project, ReadyMade::LockedDoor, {5, 18});
            place(project, ReadyMade::LockedDoor, {10, 18});
            QVERIFY(play(project, "40 right").state().screenEffects->message.empty());
            const World world = play(project, "100 right");
            QCOMPARE(world.bodies()[0].position.x, 320.0 - 24);
            QCOMPARE(variableIn(world, "keys"), 0.0);
            QCOMPARE(world.state().screenEffects->message, "This door needs a key.");
        }
    }

    void aTimedSwitchClosesItsGateAgain() {
        Project project = room();
        const ObjectId lever = place(project, ReadyMade::Switch, {2, 18}, {{"duration", 100}});
        QVERIFY(!addWire(project, LevelId("main"), lever, place(project, ReadyMade::Gate, {8, 18})));
        QVERIFY(playerAfter(project, "100 right").x > 300);
        QCOMPARE(playerAfter(project, "30 right\n100\n60 right").x, 256.0 - 24);
    }

    void aSwitchThatIsWiredToALockedDoorRemovesIt() {
        Project project = room();
        const ObjectId lever = place(project, ReadyMade::Switch, {2, 18});
        QVERIFY(addWire(project, LevelId("main"), lever, place(project, ReadyMade::LockedDoor, {8, 18})));
        QVERIFY(playerAfter(project, "100 right").x > 300);
    }

    void aSpringBeatsAJump() {
        Project project = room();
        const double jumped = 576 - playerAfter(project, "1\n19 jump").y;
        place(project, ReadyMade::Spring, {2, 18});
        QVERIFY(576 - playerAfter(project, "3 right\n26").y > 1.5 * jumped);

        Project fromAbove = room(false);
        place(fromAbove, ReadyMade::Spring, {5, 18});
        QVERIFY(playerAfter(fromAbove, "27 right\n20").x < 80);
    }

    void aCrumblingBlockGivesWayAndReturns() {
        Project project = room();
        project.levels.editAt(0).editObject(ObjectId("hero"))->at = {36, 288};
        place(project, ReadyMade::CrumblingBlock, {1, 10}, {{"return_time", 100}});
        QCOMPARE(playerAfter(project, "25").y, 288.0);
        QCOMPARE(playerAfter(project, "90").y, 576.0);
        const auto solidsAfter = [&](const std::string& inputs) {
            const World world = play(project, inputs);
            return solidsOf(world.state()).entries().size();
        };
        QCOMPARE(solidsAfter("90"), 0U);
        QCOMPARE(solidsAfter("140"), 1U);
    }

    void aBlockMovesByWholeTilesAndFalls() {
        for (const bool isSideView : {true, false}) {
            Project project = room(isSideView);
            const ObjectId block = place(project, ReadyMade::PushableBlock, {3, isSideView ? 17 : 18});
            QCOMPARE(centreAfter(project, "30\n12 right\n40", block).value(), (Vec2{144, 592}));
            QCOMPARE(centreAfter(project, "30\n400 right", block).value(), (Vec2{624, 592}));
        }
    }

    void aTurretHurtsAndAHeartHeals() {
        for (const bool isSideView : {true, false}) {
            Project project = room(isSideView);
            place(project, ReadyMade::Turret, {8, 18});
            place(project, ReadyMade::Heart, {4, 18});
            QCOMPARE(healthAfter(project, "89"), 3.0);
            QCOMPARE(healthAfter(project, "170"), 2.0);
            QCOMPARE(healthAfter(project, "170\n30 right"), 3.0);
        }
    }

    void twoTeleportersLeadToEachOther() {
        Project project = room();
        const ObjectId first = place(project, ReadyMade::Teleporter, {3, 18});
        const ObjectId second = place(project, ReadyMade::Teleporter, {12, 18});
        QCOMPARE(playerAfter(project, "30 right").x, 156.0);
        addWire(project, LevelId("main"), first, second);
        addWire(project, LevelId("main"), second, first);
        QCOMPARE(playerAfter(project, "10 right\n50").x, 388.0);
        QCOMPARE(playerAfter(project, "20 right\n4 left\n50").x, 100.0);
    }

    void conveyorsInARowKeepOneSpeed() {
        for (const bool isSideView : {true, false}) {
            Project project = room(isSideView);
            project.levels.editAt(0).editObject(ObjectId("hero"))->at = {260, isSideView ? 288.0 : 324.0};
            for (int column = 2; column < 10; ++column)
                place(project, ReadyMade::Conveyor, {column, 10}, {{"angle", 180}});
            QCOMPARE(playerAfter(project, "60").x - playerAfter(project, "10").x, -100.0);
        }
    }

    void aSwitchThatIsWiredToAGateHasNoProblems() {
        Project project = room();
        const ObjectId lever = place(project, ReadyMade::Switch, {3, 18});
        const ObjectId gate = place(project, ReadyMade::Gate, {9, 18});
        addWire(project, LevelId("main"), lever, gate);
        for (const Problem& problem : findProblems(project))
            QFAIL(problem.message.c_str());
    }

    void aWireIsValidAndCanBeRemoved() {
        VERIFY_PROPERTY(60, [] {
            Project project = room(*rc::gen::arbitrary<bool>());
            const auto pick = [&](int column) {
                const std::size_t index = *rc::gen::inRange<std::size_t>(0, Choices<ReadyMade>::all.size());
                return place(project, Choices<ReadyMade>::all.at(index).value, {column, 18});
            };
            const ObjectId from = pick(3);
            const ObjectId to = pick(9);
            const Project before = project;
            addWire(project, LevelId("main"), from, to);
            const Project once = project;
            addWire(project, LevelId("main"), from, to);
            RC_ASSERT(project == once);
            RC_ASSERT((wiresOf(project, project.levels[0]) == std::vector<Wire>{{from, to}}));
            // A gate without a switch, or a switch without a gate, already has a warning about its signal.
            for (const Problem& problem : findProblems(project))
                RC_ASSERT(problem.severity == Severity::Warning &&
                          std::ranges::count(findProblems(before), problem.message, &Problem::message) > 0);
            RC_ASSERT(!play(project, "120 right").fault());
            removeWire(project, LevelId("main"), from, to);
            RC_ASSERT(project == before);
        });
    }
};

DIORAMA_TEST(ReadyMadeTest);

} // namespace diorama::test

#include "ready_made_test.moc"
