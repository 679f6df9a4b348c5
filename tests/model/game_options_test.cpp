#include "model/replay/playback.h"
#include "tests/support/encounters.h"
#include "tests/support/test.h"

namespace diorama::test {
namespace {

std::string heroWith(const std::string& fields) {
    return "{id: hero, type: platformer, run_speed: 4, jump_speed: 10, " + fields + '}';
}

Vec2 heroAfter(const Project& project, const std::string& inputs) {
    return play(project, inputs).bodies().at(0).position;
}

double heroHealthAfter(const Project& project, const std::string& inputs) {
    const World world = play(project, inputs);
    return healthOf(world.state(), world.bodies().at(0).entity);
}

/// Returns a game of two rooms, `main` and `east`, each 6 tiles wide, which touch in the world view.
Project twoRooms(const std::string& objects, const std::string& yaml = {}, const std::string& eastRow = "......") {
    Project project =
        gameFrom({.rows = {"......", "......"}, .objects = objects}, "variables: [{id: a}]\n" + yaml);
    Level east = projectFrom({.rows = {"......", eastRow}}).levels[0];
    east.id = LevelId("east");
    project.levels.append(east);
    for (std::size_t index = 0; index < 2; ++index) {
        project.levels.editAt(index).hasRoomEdges = true;
        project.levels.editAt(index).worldAt = Vec2{192.0 * static_cast<double>(index), 0};
    }
    return project;
}

} // namespace

class GameOptionsTest : public QObject {
    Q_OBJECT

private slots:
    void aPlayerClimbsALadderStandsOnItsTopAndClimbsDown() {
        const Project project =
            gameFrom({.rows = {"...", "#H#", ".H.", ".H."}, .objects = heroWith("at: [26, 96]")}, "");
        QCOMPARE(heroAfter(project, "10 up\n30"), (Vec2{32, 76}));
        QCOMPARE(heroAfter(project, "90 up\n30"), (Vec2{32, 0}));
        QCOMPARE(heroAfter(project, "90 up\n20 right"), (Vec2{64, 0}));
        QCOMPARE(heroAfter(project, "90 up\n90 down\n4 left"), (Vec2{16, 96}));
        QCOMPARE(heroAfter(project, "10 up\n1 jump\n60"), (Vec2{32, 96}));
        QCOMPARE(heroAfter(project, "10 up\n2 jump").y, 59.0);
    }

    void downAndJumpDropThroughOneWayTilesOnly() {
        const auto floor = [](const std::string& row, const std::string& option) {
            return projectFrom({.rows = {".", ".", ".", row, "."}, .objects = heroWith("at: [0, 64]" + option)});
        };
        const std::string inputs = "2\n1 down jump\n40";
        QCOMPARE(heroAfter(floor("-", ", drop_through: true"), inputs).y, 128.0);
        QCOMPARE(heroAfter(floor("#", ", drop_through: true"), inputs).y, 64.0);
        QCOMPARE(heroAfter(floor("-", ""), inputs).y, 64.0);
    }

    void wallsSlowAFallAndCanBeJumpedOff() {
        const Project project =
            projectFrom({.rows = {12, "...."}, .objects = heroWith("at: [0, 100], wall_slide: 1, wall_jump: 5")});
        QCOMPARE(heroAfter(project, "10 left").y, 110.0);
        QCOMPARE(heroAfter(project, "10").y, 155.0);
        QCOMPARE(heroAfter(project, "10 left\n8 left jump"), (Vec2{40, 66}));
        QCOMPARE(heroAfter(project, "10 left\n9 left jump").x, 36.0);
    }

    void aDashIsLevelAndWorksOnceInTheAir() {
        const Project project =
            projectFrom({.rows = {40, std::string(12, '.')},
                         .objects = heroWith("at: [0, 0], dash_speed: 12, dash_time: 5, dash_cooldown: 2")});
        QCOMPARE(heroAfter(project, "5 dash"), (Vec2{60, 0}));
        QCOMPARE(heroAfter(project, "5 dash\n9\n5 dash").x, 60.0);
        QCOMPARE(heroAfter(project, "5 dash\n90\n1 left\n2 dash").x, 32.0);
    }

    void cornerCorrectionSlipsPastACeilingsEdge() {
        const auto jumpFrom = [](int x) {
            return heroAfter(
                projectFrom(
                    {.rows = {"..", "#.", "..", ".."},
                     .objects = "{id: hero, type: platformer, corner_correction: 4, jump_speed: 12, at: [" +
                                std::to_string(x) + ", 96]}"}),
                "1\n11 jump");
        };
        QCOMPARE(jumpFrom(28), (Vec2{32, 30}));
        QCOMPARE(jumpFrom(27).x, 27.0);
    }

    void solidsStopPlayersCarsAndAgents() {
        const World world = play(
            projectFrom({.objects = "{id: hero, type: top_down, at: [0, 0], speed: 70}, {id: car, type: car, at: "
                                    "[0, 100], max_speed: 70, acceleration: 70},"
                                    "{id: ghost, type: agent, agent_type: ghost, at: [0, 200], velocity: [70, 0]},"
                                    "{id: wall, type: rectangle, solid: true, at: [300.3, -999], size: [1, 1999]}",
                         .agentTypes = "{id: ghost, max_speed: 70}"}),
            "9 right\n9 up");
        COMPARE_NEAR(world.bodies()[0].position, Vec2{276.3, 0});
        COMPARE_NEAR(world.cars()[0].position, Vec2{292.3, 100});
        COMPARE_NEAR(world.agents()[0].motion.position, Vec2{284.3, 200});
    }

    void agentsFindTheirWayThroughAGateOnceItOpens() {
        const Project project = projectFrom(
            {.rows = {".....", "..#..", "..#.."},
             .objects =
                 "{id: dog, type: agent, agent_type: dog, at: [16, 80]}, {id: bone, type: point, at: [144, 80]},"
                 "{id: gate, type: rectangle, solid: true, at: [64, 0], rules: [{when: every, ticks: 100, "
                 "then: [{do: set_solid, to: false}]}]}",
             .agentTypes =
                 "{id: dog, radius: 8, moves: slide, behaviors: [{do: arrive, target: bone, find_way: true}]}"});
        QVERIFY(play(project, "100").agents()[0].motion.position.x <= 56);
        QVERIFY(distance(play(project, "300").agents()[0].motion.position, {144, 80}) < 2);
    }

    void healthGivesSafetyKnockbackAndAPauseAtDeath() {
        const auto spikesWith = [](const std::string& health) {
            return projectFrom(
                {.rows = {"......", "......", "..^^^^"}, .objects = heroWith("at: [0, 64], health: " + health)});
        };
        const Project project = spikesWith("{points: 3, safe_time: 10, death_pause: 5}");
        QCOMPARE(heroHealthAfter(project, "8 right"), 3.0);
        QCOMPARE(heroHealthAfter(project, "9 right\n10"), 2.0);
        QCOMPARE(heroHealthAfter(project, "9 right\n11"), 1.0);
        QCOMPARE(heroHealthAfter(project, "9 right\n22"), 0.0);
        QCOMPARE(heroAfter(project, "9 right\n22\n4 right").x, 36.0);
        QCOMPARE(heroAfter(project, "9 right\n27").x, 0.0);
        QCOMPARE(heroHealthAfter(project, "9 right\n27"), 3.0);
        QCOMPARE(heroAfter(spikesWith("{points: 3, safe_time: 30, knockback: 3}"), "17 right").x, 12.0);
        QCOMPARE(play(spikesWith("2"), "10 right").respawns(), 1);
    }

    void aPlayersShotsHurtEnemiesAndAnEnemysHurtThePlayer() {
        const Project project = projectFrom(
            {.rows = {"............"},
             .objects = heroWith("at: [0, 0], health: 5, rules: [{when: button, then: [{do: shoot, type: shot, "
                                 "aim: facing}]}]") +
                        ", {id: near, type: agent, agent_type: foe, at: [200, 16]}, {id: far, type: agent, "
                        "agent_type: foe, at: [230, 16]}",
             .agentTypes = "{id: shot, projectile: true, damage: 1, radius: 2, max_speed: 90, moves: slide},"
                           "{id: foe, radius: 8, health: 2, rules: [{when: died, then: [{do: shoot, type: shot, "
                           "aim: toward}]}]}"});
        const World once = play(project, "1 attack\n9");
        QCOMPARE(once.agents().size(), 2U);
        QCOMPARE(healthOf(once.state(), placedEntity(1)), 1.0);
        QCOMPARE(healthOf(once.state(), placedEntity(2)), 2.0);
        const World twice = play(project, "1 attack\n9\n1 attack\n9");
        QCOMPARE(twice.agents().size(), 1U);
        QCOMPARE(healthOf(twice.state(), placedEntity(0)), 4.0);
        QCOMPARE(play(project, "1 left\n1 attack\n3").agents().size(), 2U);
    }

    void aFastShotHitsWhatItStartsIn() {
        const Project project = projectFrom({.objects = "{id: hero, type: top_down, at: [0, 0], rules: [{when: "
                                                        "button, then: [{do: shoot, type: shot}]}]},"
                                                        "{id: close, type: agent, agent_type: foe, at: [14, 12]}",
                                             .agentTypes = "{id: shot, projectile: true, damage: 1, radius: 2, "
                                                           "max_speed: 90}, {id: foe, radius: 8, health: 1}"});
        QVERIFY(play(project, "2 attack").agents().empty());
    }

    void aStompDoesNotHurtButWalkingIntoAnEnemyDoes() {
        const auto startAt = [](const std::string& at) {
            return projectFrom({.rows = {4, "......"},
                                .objects = heroWith("health: {points: 2, safe_time: 99}, at: " + at) +
                                           ", {id: bug, type: agent, agent_type: bug, at: [100, 116]}",
                                .agentTypes = "{id: bug, radius: 12, damage: 1, rules: [{when: landed_on, then: "
                                              "[{do: hurt}, {do: bounce, who: other}]}]}"});
        };
        QCOMPARE(heroHealthAfter(startAt("[84, 0]"), "60"), 2.0);
        QVERIFY(play(startAt("[84, 0]"), "60").agents().empty());
        QCOMPARE(heroHealthAfter(startAt("[0, 96]"), "30 right"), 1.0);
    }

    void agentsAreHurtByHazardsAndRidePlatforms() {
        const auto walker = [](const std::string& options, const std::string& objects) {
            return projectFrom({.rows = {"......", "......", "......", "^^^^^^"},
                                .objects = "{id: bug, type: agent, agent_type: bug, at: [40, 20]}" + objects,
                                .agentTypes = "{id: bug, radius: 8, max_speed: 0, moves: walk" + options + '}'});
        };
        const std::string lift =
            ", {id: lift, type: platform, at: [0, 64], size: [64, 8], speed: 1, stops: [[80, -40]]}";
        QCOMPARE(play(walker("", lift), "60").agents().at(0).motion.position, (Vec2{40, 120}));
        QVERIFY(play(walker(", hurt_by_hazards: true", lift), "60").agents().empty());
        for (const std::string ticks : {"60", "130"}) {
            const World world = play(walker(", hurt_by_hazards: true, rides_platforms: true", lift), ticks);
            QVERIFY(std::abs(world.agents().at(0).motion.position.y + 8 -
                             boxOf(world.state(), placedEntity(1)).min.y) < 1e-4);
            QVERIFY(world.agents()[0].motion.position.x > 60);
        }
    }

    void twoAgentsThatMeetHeadOnPassWithoutOverlapping_data() {
        QTest::addColumn<QString>("seek");
        QTest::newRow("coasting") << "";
        QTest::newRow("seeking") << "{do: seek, target: %1}, ";
    }

    void twoAgentsThatMeetHeadOnPassWithoutOverlapping() {
        QFETCH(QString, seek);
        const auto behaviors = [&](const QString& goal, const std::string& other) {
            return "behaviors: [" + QString(seek).replace("%1", goal).toStdString() +
                   "{do: avoid_agents, nearest: " + other + "}]";
        };
        for (const int gap : {120, 300, 900}) {
            World world = startWorld(projectFrom(
                {.objects =
                     "{id: a, type: agent, agent_type: a, at: [0, 0], velocity: [4, 0]}, {id: b, type: agent, "
                     "agent_type: b, velocity: [-4, 0], at: [" +
                     std::to_string(gap) +
                     ", 0]}, {id: east, type: point, at: [2000, 0]}, {id: west, type: point, at: [-2000, 0]}",
                 .agentTypes =
                     "{id: a, " + behaviors("east", "b") + "}, {id: b, " + behaviors("west", "a") + '}'}));
            while (world.tick() < 300) {
                world.step({});
                QVERIFY(distance(world.agents()[0].motion.position, world.agents()[1].motion.position) >= 32);
            }
            QVERIFY(world.agents()[0].motion.position.x > world.agents()[1].motion.position.x + 400);
        }
    }

    void anEntityPlaysAsAnAgentAndFollowsItsPatrol() {
        const Project project =
            gameFrom({.rows = {"........"},
                      .objects = "{id: mob, type: rectangle, entity: Mob, at: [64, 0], properties: [{id: path, "
                                 "type: point, list: true, values: [[200, 16]]}]}",
                      .agentTypes = "{id: walker, moves: walk, max_speed: 2}"},
                     "entity_types: [{id: Mob, plays_as: agent, agent_type: walker, patrol: path}]");
        QCOMPARE(play(project, "61").agents().at(0).motion.position.x, 200.0);
        QCOMPARE(play(project, "121").agents().at(0).motion.position.x, 80.0);
        QCOMPARE(play(project, "131").agents().at(0).motion.position.x, 100.0);
    }

    void walkingOffAnEdgeEntersTheNeighbour() {
        const Project project = twoRooms(heroWith("at: [0, 32]"));
        QCOMPARE(play(project, "43 right").level().id, LevelId("main"));
        QCOMPARE(play(project, "44 right").level().id, LevelId("east"));
        QCOMPARE(heroAfter(project, "50 right"), (Vec2{8, 32}));
        QCOMPARE(heroAfter(project, "200 right").x, 160.0);
        QCOMPARE(play(project, "50 right\n10 left").level().id, LevelId("main"));
        QCOMPARE(heroAfter(twoRooms(heroWith("at: [0, 32]"), "", "#....."), "60 right").x, 160.0);
    }

    void aPlayerWhoJumpedIntoARoomRespawnsOnTheGroundAtItsEdge() {
        const World world =
            play(twoRooms(heroWith("at: [0, 32]"), "", "...^.."), "42 right\n20 right jump\n9 right\n9");
        QCOMPARE(world.respawns(), 1);
        QVERIFY(world.bodies()[0].respawn == (Vec2{0, 32}));
    }

    void aLevelKeepsWhatRulesChangedUnlessItResets() {
        Project project = twoRooms(
            heroWith("at: [0, 32], health: 3") +
                ", {id: gem, type: rectangle, at: [64, 32], rules: [{when: touched, then: [{do: remove}, {do: "
                "hurt, who: other}, "
                "{do: set_tile, layer: ground, cell: [0, 0], tile: 3}, {do: spawn, type: mark, offset: [0, -32]}, "
                "{do: wait, ticks: 45}, {do: set, variable: a, to: a + 10}]}, {when: start, then: [{do: set, "
                "variable: a, to: a + 1}]}]}",
            "entity_types: [{id: mark}]");
        const std::string thereAndBack = "50 right\n100\n10 left";
        const World back = play(project, thereAndBack);
        QCOMPARE(back.level().id, LevelId("main"));
        QVERIFY(!back.isPresent(placedEntity(1)));
        QVERIFY(back.level().layers[0].as<TileLayer>()->cells.at({0, 0}) == Cell(0, 3));
        QCOMPARE(boxOf(back.state(), back.state().active.copies.at(0).entity).min, (Vec2{64, 0}));
        QCOMPARE(heroHealthAfter(project, thereAndBack), 2.0);
        QCOMPARE(variableIn(back, "a"), 1.0);
        QCOMPARE(variableIn(play(project, thereAndBack + "\n10"), "a"), 11.0);

        project.levels.editAt(0).resets = true;
        const World reset = play(project, thereAndBack + "\n10");
        QVERIFY(reset.isPresent(placedEntity(1)) && reset.state().active.copies.empty() &&
                reset.state().tileChanges->empty());
        QCOMPARE(variableIn(reset, "a"), 2.0);
    }

    void aContactIsNotCountedTwiceWhenThePlayerComesBack() {
        const std::string counts = "then: [{do: set, variable: a, to: a ";
        const Project project = twoRooms(heroWith("at: [0, 32]") +
                                             ", {id: weight, type: rectangle, entity: block, at: [0, 0]}, {id: "
                                             "plate, type: rectangle, at: [0, 0], rules: "
                                             "[{when: touched, by: block, " +
                                             counts +
                                             "+ 10}]}]}, {id: zone, type: rectangle, at: [180, 32], rules: "
                                             "[{when: touched, " +
                                             counts + "+ 1}]}, {when: left, " + counts + "- 1}]}]}",
                                         "entity_types: [{id: block}]");
        QCOMPARE(variableIn(play(project, "50 right"), "a"), 11.0);
        QCOMPARE(variableIn(play(project, "50 right\n50 left"), "a"), 10.0);
    }

    void aRuleGoesToALevelAndTwoThatDoSoForEverStopTheRun() {
        Project project = twoRooms(heroWith("at: [0, 32]"),
                                   "rules: [{when: every, ticks: 5, then: [{do: go_to_level, level: east}]}]");
        QCOMPARE(play(project, "5").level().id, LevelId("east"));
        project.rules.editAt(0).when = When::Enter;
        QVERIFY(play(project, "5").fault());
    }
};

DIORAMA_TEST(GameOptionsTest);

} // namespace diorama::test

#include "game_options_test.moc"
