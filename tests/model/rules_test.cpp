#include "model/project/rules/rule_walk.h"
#include "tests/support/test.h"

namespace diorama::test {
namespace {

const std::string runner = "{id: hero, type: platformer, at: [0, 64], run_speed: 8, jump_speed: 10}";

/// A corridor, 12 tiles long and 3 high, with a player at its left end and the variables `a` and `b`.
Project corridor(const std::string& objects, const std::string& yaml = {}, const std::string& agentTypes = {}) {
    return gameFrom({.rows = {3, std::string(12, '.')}, .objects = runner + objects, .agentTypes = agentTypes},
                    "variables: [{id: a}, {id: b, value: 3}]\n" + yaml);
}

std::string boxAt(const std::string& id, int x, const std::string& fields) {
    return ", {id: " + id + ", type: rectangle, at: [" + std::to_string(x) + ", 64], " + fields + '}';
}

std::string counting(const std::string& when, const std::string& variable = "a") {
    return "{when: " + when + ", then: [{do: set, variable: " + variable + ", to: " + variable + " + 1}]}";
}

double countAfter(const Project& project, const std::string& inputs) {
    return variableIn(play(project, inputs), "a");
}

double valueOfExpression(const std::string& expression) {
    const std::string rules = "rules: [{when: start, then: [{do: set, variable: a, to: '" + expression + "'}]}]";
    return countAfter(
        corridor(boxAt("crate", 96, "entity: crate, properties: [{id: gold, type: number, value: 7}]"),
                 "entity_types: [{id: crate, fields: [{id: open, type: switch, value: true}]}]\n" + rules),
        "");
}

double heroX(const World& world) {
    return world.bodies()[0].position.x;
}

} // namespace

class RulesTest : public QObject {
    Q_OBJECT

private slots:
    void expressionsHaveTheirValues_data() {
        QTest::addColumn<double>("expected");
        const std::vector<std::pair<const char*, double>> cases{{"1 + 2 * 3", 7},
                                                                {"(1 + 2) * 3", 9},
                                                                {"10 - 4 - 3", 3},
                                                                {"-b * -2", 6},
                                                                {"7 / 2", 3.5},
                                                                {"7 / 0", 0},
                                                                {"7 % 0", 0},
                                                                {"-1 % 3", 2},
                                                                {".5 + 0.25", 0.75},
                                                                {"b > 2 and b <= 3", 1},
                                                                {"0 or 5", 1},
                                                                {"not b == 3", 0},
                                                                {"1 or 1 and 0", 1},
                                                                {"TRUE + false", 1},
                                                                {"b = 3 && !a", 1},
                                                                {"`b` != 3", 0},
                                                                {"min(b, 2) + max(b, 2)", 5},
                                                                {"abs(-2) + floor(-0.5)", 1},
                                                                {"1e15 * 1e15", 1e15},
                                                                {"crate.gold + crate.open", 8},
                                                                {"crate.x", 112},
                                                                {"player.width", 32},
                                                                {"count(crate)", 1},
                                                                {"distance(player, crate)", 96},
                                                                {"other.x", 0},
                                                                {"chance(1) + chance(0)", 1},
                                                                {"random(4, 4)", 4}};
        for (const auto& [text, expected] : cases)
            QTest::newRow(text) << expected;
    }

    void expressionsHaveTheirValues() {
        QFETCH(double, expected);
        QCOMPARE(valueOfExpression(QTest::currentDataTag()), expected);
    }

    void aKeyOpensOneOfTwoLocks() {
        const Project project = corridor(boxAt("k", 64, "entity: key") + boxAt("l1", 128, "entity: lock") +
                                             boxAt("l2", 256, "entity: lock"),
                                         R"(
entity_types:
  - {id: key, rules: [{when: touched, then: [{do: set, variable: a, to: a + 1}, {do: remove}]}]}
  - id: lock
    solid: true
    rules:
      - when: touched
        if: a > 0
        then: [{do: set, variable: a, to: a - 1}, {do: remove}])");
        QCOMPARE(countAfter(project, "8 right"), 1.0);
        const World world = play(project, "60 right");
        QCOMPARE(heroX(world), 224.0);
        QCOMPARE(variableIn(world, "a"), 0.0);
    }

    void touchedFiresOnceAsAContactBeginsAndLeftAsItEnds() {
        const std::string rules = "rules: [" + counting("touched") + ", " + counting("left", "b") + "]";
        const Project pad = corridor(boxAt("pad", 64, rules));
        QCOMPARE(countAfter(pad, "4 right"), 0.0);
        QCOMPARE(countAfter(pad, "5 right\n30"), 1.0);
        QCOMPARE(variableIn(play(pad, "11 right"), "b"), 3.0);
        QCOMPARE(variableIn(play(pad, "12 right"), "b"), 4.0);
        QCOMPARE(countAfter(pad, "20 right\n20 left"), 2.0);

        const Project wall = corridor(boxAt("wall", 64, "solid: true, " + rules));
        QCOMPARE(countAfter(wall, "4 right\n9"), 0.0);
        QCOMPARE(countAfter(wall, "30 right\n5\n5 right"), 1.0);
        QCOMPARE(countAfter(wall, "30 right\n1 left\n5 right"), 2.0);
        QCOMPARE(heroX(play(wall, "30 right")), 32.0);
    }

    void touchedIsTestedAlongThePathButNotAcrossATeleport() {
        Project project = corridor(", {id: wire, type: rectangle, at: [150, 0], size: [1, 96], rules: [" +
                                   counting("touched") + "]}, {id: far, type: point, at: [300, 80]}");
        project.levels.editAt(0).editObject(ObjectId("hero"))->as<Platformer>()->runSpeed = 100;
        QCOMPARE(countAfter(project, "3 right"), 1.0);
        project.rules =
            projectFromYaml(
                "rules: [{when: every, ticks: 2, then: [{do: teleport, who: player, place: {target: far}}]}]")
                .rules;
        const World world = play(project, "5");
        QCOMPARE(heroX(world), 284.0);
        QCOMPARE(variableIn(world, "a"), 0.0);
    }

    void byNamesTheTypeOfTheOther() {
        const Project project =
            corridor(boxAt("pad", 200, "rules: [" + counting("touched, by: ball") + "]") +
                         ", {id: b1, type: agent, agent_type: ball, at: [380, 80], velocity: [-60, 0]}",
                     "", "{id: ball, radius: 2, max_speed: 60}");
        QCOMPARE(countAfter(project, "2"), 0.0);
        QCOMPARE(countAfter(project, "40 right"), 1.0);
    }

    void landingAndActionAndButtons() {
        const Project step = corridor(boxAt("step", 64, "solid: true, rules: [" + counting("landed_on") + "]"));
        QCOMPARE(countAfter(step, "20 right"), 0.0);
        QCOMPARE(countAfter(step, "20 right\n8 right jump\n40"), 1.0);
        const Project lever = corridor(boxAt("lever", 64, "rules: [" + counting("action") + "]"));
        QCOMPARE(countAfter(lever, "2 right\n5 action"), 0.0);
        QCOMPARE(countAfter(lever, "3 right\n5 action\n1\n1 action"), 2.0);
        QCOMPARE(countAfter(corridor("", "rules: [" + counting("button, button: dash") + "]"), "5 dash\n5 attack"),
                 1.0);
        QCOMPARE(countAfter(corridor("", "rules: [" + counting("button, repeat: true") + "]"), "5 dash\n5 attack"),
                 5.0);
    }

    void everyFirstFiresAtItsTick() {
        const Project project = corridor("", "rules: [" + counting("every, ticks: 10") + "]");
        QCOMPARE(countAfter(project, "9"), 0.0);
        QCOMPARE(countAfter(project, "10"), 1.0);
        QCOMPARE(countAfter(project, "39"), 3.0);
    }

    void aWaitingRuleDoesNotStartAgain() {
        const Project project = corridor(
            "",
            "rules: [{when: every, ticks: 2, then: [{do: wait, ticks: 5}, {do: set, variable: a, to: a + 1}]}]");
        QCOMPARE(countAfter(project, "6"), 0.0);
        QCOMPARE(countAfter(project, "7"), 1.0);
        QCOMPARE(countAfter(project, "12"), 1.0);
        QCOMPARE(countAfter(project, "13"), 2.0);
    }

    void aRuleGoesOnAfterItsOwnerIsRemoved() {
        const Project project = corridor(
            boxAt("bomb", 100,
                  "rules: [{when: start, then: [{do: remove}, {do: wait, ticks: 3}, {do: spawn, type: dot}]}]"),
            "", "{id: dot}");
        QVERIFY(play(project, "2").agents().empty());
        QCOMPARE(play(project, "3").agents().at(0).motion.position, (Vec2{116, 80}));
    }

    void aRemovedOwnerStartsOnlyTheRulesOfTheSameContact() {
        const auto removedThenCounted = [](const std::string& when) {
            return countAfter(
                corridor(boxAt("pad", 64,
                               "rules: [{when: " + when + ", then: [{do: remove}]}, " + counting(when) + "]")),
                "9 right");
        };
        QCOMPARE(removedThenCounted("touched"), 1.0);
        QCOMPARE(removedThenCounted("every, ticks: 2"), 0.0);
    }

    void thePlayerCanBeSwitchedOffAndOnAgain() {
        const Project project =
            corridor("", "rules: [{when: start, then: [{do: set_active, who: player, to: false}, "
                         "{do: wait, ticks: 5}, {do: set_active, who: player}]}]");
        QVERIFY(play(project, "4 right").bodies().empty());
        QCOMPARE(heroX(play(project, "7 right")), 16.0);
    }

    void aSignalArrivesInTheSameTickAndOpensATimedGate() {
        const Project project =
            corridor(boxAt("pad", 32, "rules: [{when: touched, then: [{do: signal, name: open}]}]") +
                     boxAt("gate", 160,
                           "solid: true, rules: [{when: signal, name: open, then: [{do: set, variable: a, to: 1}, "
                           "{do: set_solid, to: false}, {do: wait, ticks: 20}, {do: set_solid, to: true}]}]"));
        QCOMPARE(countAfter(project, "1 right"), 1.0);
        QCOMPARE(heroX(play(project, "60 right")), 352.0);
        QCOMPARE(heroX(play(project, "1 right\n10\n60 right")), 128.0);
    }

    void aSignalWithATargetReachesOnlyThatTarget() {
        const std::string listens = "rules: [{when: signal, name: go, then: [{do: remove}]}]";
        const World world =
            play(corridor(boxAt("one", 100, listens) + boxAt("two", 200, listens) +
                          boxAt("lever", 300,
                                "properties: [{id: wire, type: object, value: two}], rules: [{when: start, "
                                "then: [{do: signal, name: go, link: wire}]}]")),
                 "");
        QVERIFY(world.isPresent(placedEntity(1)) && !world.isPresent(placedEntity(2)));
    }

    void anEndlessChainStopsTheRunAndNamesItsRule() {
        const std::string start = "rules:\n  - {when: every, ticks: 4, then: [{do: signal, name: s}]}\n";
        for (const std::string actions :
             {"{do: signal, name: s}", "{do: signal, name: s}, {do: signal, name: s}"}) {
            const Project project = corridor("", start + "  - {when: signal, name: s, then: [" + actions + "]}");
            const World world = play(project, "9");
            QVERIFY(world.lost() && world.fault());
            QCOMPARE(world.tick(), 4);
            QCOMPARE(world.fault()->line, 5);
            QVERIFY(ruleAddressOf(project, world.fault()->rule) == (RuleAddress{ProjectPlace(), 1}));
        }
        const World finite = play(corridor("", start + "  - {when: signal, name: s, if: a < 500, then: [{do: set, "
                                                       "variable: a, to: a + 1}, {do: signal, name: s}]}"),
                                  "4");
        QVERIFY(!finite.isOver());
        QCOMPARE(variableIn(finite, "a"), 500.0);
    }

    void spawnsStopAtTheirLimit() {
        const std::string twin = "{do: spawn, type: cell}";
        const World world = play(corridor("", "rules: [{when: start, then: [" + twin + "]}]",
                                          "{id: cell, rules: [{when: every, ticks: 1, then: [" + twin + "]}]}"),
                                 "16");
        QCOMPARE(world.agents().size(), limits::ruleSpawns);
        QVERIFY(!world.isOver());
    }

    void eachEntityHasItsOwnFields() {
        const Project project = corridor(
            boxAt("one", 64, "entity: pad") +
                boxAt("two", 160, "entity: pad, properties: [{id: n, type: number, value: 5}]"),
            "entity_types: [{id: pad, fields: [{id: n, type: number, value: 1}], rules: [{when: touched, then: "
            "[{do: set, field: n, to: self.n * 2}, {do: set, variable: a, to: one.n * 100 + two.n}]}]}]");
        QCOMPARE(countAfter(project, "30 right"), 210.0);
    }

    void tilesChangeAndHaveRules() {
        const std::string crumbles = "[{when: landed_on, then: [{do: wait, ticks: 10}, {do: remove}]}]";
        const Project project = gameFrom(
            {.rows = {"...", "R..", "..."}, .objects = "{id: hero, type: platformer, at: [0, 0]}"},
            "rules: [{when: every, ticks: 40, then: [{do: set_tile, layer: ground, cell: [2, 1], tile: 2hv}]}]",
            crumbles);
        QCOMPARE(play(project, "11").bodies()[0].position.y, 0.0);
        const World world = play(project, "40");
        QCOMPARE(world.bodies()[0].position.y, 64.0);
        QVERIFY(world.level().layers[0].as<TileLayer>()->cells.at({2, 1}) == Cell(0, 2, {true, true, false}));
    }

    void aPushedBlockMovesByWholeCellsUntilItIsStopped() {
        const Project project = gameFrom(
            {.rows = {"....#", "....."},
             .objects =
                 "{id: hero, type: top_down, at: [0, 20], speed: 4}, {id: block, type: rectangle, at: [64, 0], "
                 "solid: true, rules: [{when: touched, repeat: true, then: [{do: push, aim: away, speed: 2, "
                 "ticks: 16}]}]}"},
            "");
        QCOMPARE(boxOf(play(project, "11 right\n30").state(), placedEntity(1)).min, (Vec2{96, 0}));
        const World world = play(project, "99 right");
        QCOMPARE(boxOf(world.state(), placedEntity(1)).min, (Vec2{96, 0}));
        QCOMPARE(heroX(world), 72.0);
    }

    void springsAndConveyorsMoveThePlayer() {
        const auto floorThat = [](const std::string& rule) {
            return gameFrom({.rows = {"....", "....", "....", "RRR#"}, .objects = runner}, "", '[' + rule + ']');
        };
        QCOMPARE(play(floorThat("{when: landed_on, then: [{do: bounce, who: other, speed: 6}]}"), "3")
                     .bodies()[0]
                     .position.y,
                 55.0);
        const Project belt =
            floorThat("{when: landed_on, repeat: true, then: [{do: move, who: other, amount: 2}]}");
        QCOMPARE(heroX(play(belt, "10")), 20.0);
        QCOMPARE(heroX(play(belt, "99")), 96.0);
    }

    void aPlatformStopsAndGoesOnFromWhereItStood() {
        const Project project =
            corridor(", {id: lift, type: platform, at: [100, 0], speed: 1, stops: [[100, 0]], rules: [{when: "
                     "every, ticks: 10, "
                     "then: [{do: set_platform, to: a}, {do: set, variable: a, to: not a}]}]}");
        for (const auto& [ticks, x] : {std::pair("10", 110.0), std::pair("20", 110.0), std::pair("25", 115.0)})
            QCOMPARE(boxOf(play(project, ticks).state(), placedEntity(1)).min.x, x);
    }

    void anAgentSeesLosesSwitchesItsBehaviourAndHitsWalls() {
        const std::string rules = "rules: [{when: sees, then: [{do: set_behavior, behavior: flee}]}, " +
                                  counting("loses") + ", " + counting("hits_wall", "b") + "]";
        const Project project = corridor(", {id: deer, type: agent, agent_type: deer, at: [200, 80]}", "",
                                         "{id: deer, radius: 8, moves: slide, behaviors: [{do: flee, player: "
                                         "true, range: 100, enabled: false}], " +
                                             rules + '}');
        QCOMPARE(play(project, "50").agents()[0].motion.position.x, 200.0);
        const World world = play(project, "12 right\n300");
        QCOMPARE(world.agents()[0].motion.position.x, 376.0);
        QCOMPARE(variableIn(world, "a"), 1.0);
        QCOMPARE(variableIn(world, "b"), 4.0);
    }

    void wavesFollowEachOtherAndReportBeingCleared() {
        const Project project =
            corridor(", {id: nest, type: area, at: [200, 0], points: [[0, 0], [50, 0], [0, 50]], spawn: "
                     "{agent_type: moth, count: 2},"
                     " waves: [{agent_type: moth, after_previous: true}]}",
                     "rules: [" + counting("wave_cleared") + ", {when: wave_cleared, wave: 2, then: [{do: win}]}]",
                     "{id: moth, rules: [{when: start, then: [{do: wait, ticks: 10}, {do: hurt}]}]}");
        QCOMPARE(play(project, "9").agents().size(), 2U);
        QCOMPARE(play(project, "11").agents().size(), 1U);
        QCOMPARE(countAfter(project, "11"), 1.0);
        const World world = play(project, "99");
        QVERIFY(world.finished());
        QCOMPARE(world.tick(), 22);
    }

    void chanceFollowsTheSeed() {
        Project project = corridor(
            "", "rules: [{when: every, ticks: 1, if: chance(0.25), then: [{do: set, variable: a, to: a + 1}]}]");
        const double first = countAfter(project, "2000");
        QVERIFY(first > 430 && first < 570);
        QCOMPARE(countAfter(project, "2000"), first);
        project.seed = Seed{1};
        QVERIFY(countAfter(project, "2000") != first);
    }

    void rulesThatDoNothingAddNothingToTheHash() {
        const std::string inputs = "20 right jump\n9 left";
        QCOMPARE(
            play(corridor("", "rules: [{when: every, ticks: 3, then: [{do: message, text: Hi}, {do: shake}]}]"),
                 inputs)
                .hash(),
            play(projectFrom({.rows = {3, std::string(12, '.')}, .objects = runner}), inputs).hash());
    }
};

DIORAMA_TEST(RulesTest);

} // namespace diorama::test

#include "rules_test.moc"
