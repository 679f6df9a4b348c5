#include "model/exchange/files.h"
#include "model/replay/playback.h"
#include "tests/support/encounters.h"
#include "tests/support/test.h"

namespace diorama::test {
namespace {

World playInVersion(const Project& project, const Inputs& inputs, int version) {
    World world(compile(project, project.levels[0], {}, {.simulation = version}));
    for (const Input input : inputs)
        world.step(input);
    return world;
}

World playFault(const QString& name, int version) {
    const QString stem = fixturePath("faults/motion/" + name);
    return playInVersion(loadProject(stem + ".diorama.yaml"), loadInputs(stem + ".inputs"), version);
}

/// A player falls down a shaft at 200 pixels a tick. The row of spikes, if any, is at y = 288.
World fallPast(const std::string& objects, bool hasSpikes, Edges edges = Edges::Solid,
               const std::string& inputs = "2") {
    LevelSketch sketch{
        .rows = {16, ".."},
        .objects =
            "{id: hero, type: platformer, at: [0, 0], size: [16, 16], gravity: 200, terminal_speed: 200}, " +
            objects,
        .edges = edges};
    sketch.rows[9] = hasSpikes ? "^^" : "..";
    return play(projectFrom(sketch), inputs);
}

} // namespace

class Version2Test : public QObject {
    Q_OBJECT

private slots:
    void aLongFallDoesNotPassThroughSpikes() {
        QCOMPARE(playFault("spikes", 1).respawns(), 0);
        QCOMPARE(playFault("spikes", 2).respawns(), 1);
    }

    void aFastCarFinishesAndAFastBulletHits() {
        for (const QString name : {"finish", "bullet"}) {
            QVERIFY(!playFault(name, 1).finished());
            QVERIFY(playFault(name, 2).finished());
        }
    }

    void aTopDownPlayerSlidesAlongADiagonalWall() {
        QCOMPARE(playFault("diagonal", 1).bodies()[0].position.y, 70.0);
        const Vec2 end = playFault("diagonal", 2).bodies()[0].position;
        QVERIFY2(end.x > 130 && end.y < 9, valueText(end).c_str());
    }

    void slidingNeverEntersAWall() {
        VERIFY_PROPERTY(100, [] {
            LevelSketch sketch{
                .rows = {6, "......"},
                .objects = "{id: hero, type: top_down, at: [4, 4], speed: " + numberText(pickNumber(1, 9)) +
                           ", acceleration: " + numberText(pickBool() ? 0 : 0.5) + '}'};
            for (int count = 0; count < 12; ++count) {
                const char tile = pickFrom(std::string("UDabcd#"));
                std::string& row = sketch.rows[static_cast<std::size_t>(pickInt(1, 5))];
                row[static_cast<std::size_t>(pickInt(0, 5))] = tile;
            }
            World world = startWorld(projectFrom(sketch));
            for (const Input input : pickInputs()) {
                const Vec2 before = world.bodies()[0].position;
                world.step(input);
                RC_ASSERT(
                    !world.geometry().tiles.overlaps(boxOf(world.state(), placedEntity(0)), Collision::Solid));
                RC_ASSERT(distance(before, world.bodies()[0].position) < 13.0);
            }
        });
    }

    void aDoorWaitsForAPlayerThatRespawnsOnIt() {
        QCOMPARE(playFault("door", 1).level().id, LevelId("main"));
        const Project project = loadProject(fixturePath("faults/motion/door.diorama.yaml"));
        const World world = playFault("door", 2);
        QCOMPARE(world.level().id, LevelId("second"));
        QCOMPARE(world.respawns(), 1);
        QCOMPARE(play(project, "40 right\n60").level().id, LevelId("second"));
        QCOMPARE(play(project, "48 right\n10 left").level().id, LevelId("main"));
    }

    void whatComesFirstOnThePathCounts() {
        const World goalFirst = fallPast("{id: flag, type: goal, at: [0, 240], size: [32, 4]}", true);
        QVERIFY(goalFirst.finished());
        QCOMPARE(goalFirst.respawns(), 0);
        const World spikesFirst = fallPast("{id: flag, type: goal, at: [0, 350], size: [32, 4]}", true);
        QVERIFY(!spikesFirst.finished());
        QCOMPARE(spikesFirst.respawns(), 1);
        QCOMPARE(fallPast("{id: above, type: collectable, at: [0, 230]}, {id: below, type: collectable, at: [0, "
                          "340], score: 10}",
                          true)
                     .score(),
                 1);
    }

    void nothingCountsBehindWhatEndsThePath() {
        const std::string flag = ", {id: flag, type: goal, at: [0, 150], size: [32, 2]}";
        const auto ruleAbove = [&](const std::string& action) {
            return fallPast(
                "{id: home, type: point, at: [50, 8]}, {id: trap, type: rectangle, at: [0, 60], size: [32, 2], "
                "rules: [{when: touched, then: [" +
                    action + "]}]}" + flag,
                false, Edges::Solid, "1");
        };
        QVERIFY(ruleAbove("{do: shake}").finished());
        for (const std::string action :
             {"{do: hurt, who: other}", "{do: lose}", "{do: teleport, who: other, place: {target: home}}"})
            QVERIFY2(!ruleAbove(action).finished(), action.c_str());
        const World throughDoor = fallPast("{id: way, type: door, to: main, at: [0, 60], size: [32, 2]}" + flag,
                                           false, Edges::Solid, "1");
        QVERIFY(!throughDoor.finished() && throughDoor.levelTick() == 0);
    }

    void aRuleThatIsTouchedOnTheWayToAHazardRuns() {
        const auto scoreWithRuleAt = [](const std::string& y) {
            return fallPast("{id: wire, type: rectangle, at: [0, " + y +
                                "], size: [32, 2], rules: [{when: touched, then: [{do: add_score}]}]}",
                            true)
                .score();
        };
        QCOMPARE(scoreWithRuleAt("240"), 1);
        QCOMPARE(scoreWithRuleAt("350"), 0);
    }

    void gatesThatArePassedInOneTickCountInTheirOrder() {
        const auto gate = [](const std::string& id, int y, int order) {
            return "{id: " + id + ", type: checkpoint, size: [32, 2], at: [0, " + std::to_string(y) +
                   "], order: " + std::to_string(order) + "}, ";
        };
        const std::string flag = "{id: flag, type: goal, at: [0, 150], size: [32, 2]}";
        QVERIFY(fallPast(gate("x", 50, 1) + gate("y", 100, 2) + flag, false).finished());
        QVERIFY(!fallPast(gate("x", 50, 2) + gate("y", 100, 1) + flag, false).finished());
    }

    void nothingIsTestedAcrossAWrapOrARespawn() {
        const Project wrapping =
            projectFrom({.rows = {"........"},
                         .objects = "{id: hero, type: top_down, at: [4, 4]}, {id: flag, type: goal, at: [100, "
                                    "0]}, {id: mine, type: agent, agent_type: mine, at: [130, 16]}",
                         .agentTypes = "{id: mine, contacts: [{when: touched, then: lose}]}",
                         .edges = Edges::Wrap});
        const World wrapped = play(wrapping, "12 left");
        QVERIFY(wrapped.bodies()[0].position.x > 200 && !wrapped.isOver());
        const World respawned =
            play(projectFrom({.rows = {"....", "....", "...^"},
                              .objects = "{id: hero, type: top_down, at: [0, 0], size: [8, 8]}, {id: flag, type: "
                                         "goal, at: [40, 24], size: [16, 16]}"}),
                 "40 down\n32 right");
        QVERIFY(respawned.respawns() == 1 && !respawned.finished());
        // The way to the edge still counts.
        QVERIFY(
            fallPast("{id: flag, type: goal, at: [0, 450], size: [32, 2]}", false, Edges::Wrap, "3").finished());
    }

    void aRunThatMeetsNoFaultHasTheSameHashes_data() {
        QTest::addColumn<QString>("inputs");
        QTest::newRow("blocks") << "blocks.inputs";
        QTest::newRow("ghost") << "ghost.inputs";
    }

    void aRunThatMeetsNoFaultHasTheSameHashes() {
        QFETCH(QString, inputs);
        const Project project = referenceScene(QTest::currentDataTag());
        const Inputs played = loadInputs(fixturePath("reference/" + inputs));
        QCOMPARE(playInVersion(project, played, 2).hash(), playInVersion(project, played, 1).hash());
    }

    /// A player that moves along one axis, and by less than its size, cannot pass through anything.
    void slowStraightRunsHaveTheSameHashes() {
        int deaths = 0;
        VERIFY_PROPERTY(100, [&] {
            LevelSketch sketch{
                .rows = {6, "......"},
                .objects = "{id: hero, type: top_down, at: [4, 4], speed: " + numberText(pickNumber(1, 9)) + '}',
                .edges = pickFrom(Choices<Edges>::all).value};
            for (const std::string kind : {"goal", "checkpoint", "collectable"})
                sketch.objects += ", {id: " + kind + ", type: " + kind +
                                  ", at: " + valueText(pickPoint({{40, 40}, {130, 130}})) + '}';
            for (int count = 0; count < 8; ++count) {
                const char tile = pickFrom(std::string("^#"));
                std::string& row = sketch.rows[static_cast<std::size_t>(pickInt(1, 4))];
                row[static_cast<std::size_t>(pickInt(1, 4))] = tile;
            }
            Inputs inputs;
            for (int count = 0; count < 20; ++count) {
                const Input input =
                    Input().with(pickFrom(std::array{Button::Left, Button::Right, Button::Down, Button::Up}));
                inputs.insert(inputs.end(), static_cast<std::size_t>(pickInt(1, 25)), input);
            }
            const Project project = projectFrom(sketch);
            World first = playInVersion(project, {}, 1);
            World second = playInVersion(project, {}, 2);
            for (const Input input : inputs) {
                first.step(input);
                second.step(input);
                RC_ASSERT(first.hash() == second.hash());
            }
            deaths += first.respawns();
        });
        QVERIFY(deaths > 20);
    }
};

DIORAMA_TEST(Version2Test);

} // namespace diorama::test

#include "version2_test.moc"
