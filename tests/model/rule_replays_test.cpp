#include "model/edit/objects/objects.h"
#include "model/exchange/files.h"
#include "model/exchange/replay_loading.h"
#include "model/io/inputs.h"
#include "model/io/problems.h"
#include "model/io/project_reader.h"
#include "model/io/project_writer.h"
#include "model/replay/playback.h"
#include "model/replay/recording.h"
#include "tests/support/foreign.h"
#include "tests/support/random_rules.h"
#include "tests/support/test.h"

#include <diorama/game.h>

namespace diorama::test {
namespace {

Project savedAndOpened(const Project& project) {
    return parseProject(projectText(project, "/game"), "/game");
}

bool verifiesAlone(const Project& replay) {
    return !findDifference(replay, *defaultLevel(replay), *replay.replay);
}

Project replayOfInputs(const Project& project, const std::string& inputs) {
    return savedAndOpened(recorded(project, project.levels[0], newScript({}, parseInputLines(inputs))));
}

/// LDtk's platformer sample, with a player and walking mobs.
Project playableLdtkSample(const QString& path) {
    Project project = importFrom(path).project;
    const Project settings = projectFromYaml(
        "players: [{id: hero, type: platformer, size: [12, 24], run_speed: 2, jump_speed: 8, gravity: 0.5}]\n"
        "agent_types: [{id: walker, radius: 10, max_speed: 1, moves: walk}]");
    project.players = settings.players;
    project.agentTypes = settings.agentTypes;
    EntityType& player = *project.entityTypes.edit(EntityTypeId("Player"));
    player.playsAs = PlaysAs::Player;
    player.player = PlayerId("hero");
    EntityType& mob = *project.entityTypes.edit(EntityTypeId("Mob"));
    mob.playsAs = PlaysAs::Agent;
    mob.agentType = AgentTypeId("walker");
    mob.patrol = PropertyId("patrol");
    return project;
}

} // namespace

class RuleReplaysTest : public QObject {
    Q_OBJECT

private slots:
    void aReplayHoldsWhatOnlyRulesAndTheHudName() {
        const Project project = projectFromYaml(R"(hud: [{show: hearts, icon: {tileset: icons}}]
rules: [{when: start, if: count(rare) == 0 and far.x == 0, then: [{do: spawn, type: nest}, {do: signal, name: s}]}]
tilesets: [{id: icons, tiles: [{id: 0}]}, {id: unused}]
entity_types: [{id: rare}, {id: nest, plays_as: agent, agent_type: bird}, {id: unused}]
agent_types: [{id: egg}, {id: bird, rules: [{when: start, then: [{do: shoot, type: egg}]}]}]
levels:
- {id: a}
- {id: b, rules: [{when: signal, name: s}], layers: [{id: o, type: objects, objects: [{id: far, type: point}]}]}
)");
        const Project replay = replayOfInputs(project, "5");
        QCOMPARE((std::vector{replay.tilesets.size(), replay.entityTypes.size(), replay.agentTypes.size(),
                              replay.levels.size()}),
                 (std::vector<std::size_t>{1, 2, 2, 1}));
        QCOMPARE(findProblems(replay).size(), 0U);
        QVERIFY(verifiesAlone(replay));
    }

    void aReplayHoldsTheNeighbourThatStoppedThePlayer() {
        const Project project = projectFromYaml(R"(tilesets: [{id: t, tiles: [{id: 0, collision: solid}]}]
levels:
- id: a
  size: [2, 1]
  edges: open
  room_edges: true
  world_at: [0, 0]
  layers: [{id: o, type: objects, objects: [{id: p, type: top_down}]}]
- {id: b, size: [1, 1], room_edges: true, world_at: [64, 0], layers: [{id: g, type: tiles, tilesets: [t], rows: 0}]}
- {id: c, size: [1, 1], world_at: [96, 0], layers: [{id: o, type: objects}]}
)");
        const Project replay = replayOfInputs(project, "40 right");
        QVERIFY(!isStub(replay.levels[1]) && isStub(replay.levels[2]));
        QVERIFY(verifiesAlone(replay));
    }

    void aReplayHoldsTheLevelsThatRulesPassThroughInOneTick() {
        const Project project = projectFromYaml(R"(levels:
- {id: a, rules: [{when: start, then: [{do: go_to_level, level: b}]}]}
- {id: b, rules: [{when: enter, then: [{do: add_score}, {do: go_to_level, level: c}]}]}
- {id: c, rules: [{when: every, ticks: 2, then: [{do: add_score}]}]}
)");
        QVERIFY(verifiesAlone(replayOfInputs(project, "5")));
    }

    void anyRunWithLiveEditsToItsRulesVerifiesAlone() {
        VERIFY_PROPERTY(40, [] {
            Project project = pickRuledProject(RuleVariety::Everything);
            const Project other = pickRuledProject(RuleVariety::Everything);
            std::mt19937 random(static_cast<unsigned>(pickInt(0, 1000)));
            Recording recording(project, project.levels[0], newScript(project.seed));
            const auto wander = [&] {
                for (const Input input : wanderingInputs(random, 30))
                    recording.play(input);
            };
            wander();
            project.rules = other.rules;
            project.variables.editAt(0).value += 1;
            recording.edit(project);
            wander();
            project.entityTypes = other.entityTypes;
            project.levels.editAt(0).rules = other.levels[0].rules;
            recording.edit(project);
            wander();
            RC_ASSERT(verifiesAlone(savedAndOpened(recording.toReplay())));
        });
    }

    void verifyAgainstKeepsTheOldVersionAndWarns() {
        // Under version 1 the fall passes through the spikes, and under version 2 they stop it.
        const ScratchFolder folder;
        Project project = loadProject(fixturePath("faults/motion/spikes.diorama.yaml"));
        Level& level = project.levels.editAt(0);
        addObject(level, LayerId("things"),
                  {ObjectId("flag"), {}, Goal{.size = {64, 64}}, {0, level.bounds().max.y - 96}});
        const QString game = folder.path("game.yaml");
        saveProject(project, game);
        const Inputs inputs = loadInputs(fixturePath("faults/motion/spikes.inputs"));
        saveReplay(recorded(project, project.levels[0], {.simulation = 1, .inputs = inputs}),
                   folder.path("old.yaml"));
        const ProgramResult result = runProgram({"verify", "old.yaml", "--against", game}, folder.path());
        QCOMPARE(result.exitCode, 0);
        QVERIFY2(result.errors.contains("would fail under version 2"), qPrintable(result.output + result.errors));

        runProgram({"run", game, "--ticks", "1", "--record", "new.yaml"}, folder.path());
        QCOMPARE(loadReplay(folder.path("new.yaml")).replay->simulation, 2);
    }

    void theRuntimeShowsWhatRulesDo() {
        const ScratchFolder folder;
        const QByteArray yaml = readFile(fixturePath("rules/vault.diorama.yaml")).replace("hud:", R"(rules:
  - {when: button, then: [{do: hurt, who: player}, {do: set, target: gold, field: worth, to: 5}]}
  - {when: button, button: dash, then: [{do: signal, name: loop}]}
  - {when: signal, name: loop, then: [{do: signal, name: loop}]}
hud:)");
        const QString path = folder.write("game.yaml", yaml.toStdString());
        runtime::Game game = *runtime::Game::start(*runtime::Project::load(path.toStdString()));
        game.step({.attack = true});
        QCOMPARE(game.events().size(), 1U);
        QVERIFY(game.events()[0].kind == runtime::Event::Kind::Hurt && game.events()[0].object == "hero");
        QCOMPARE(game.health("hero").value().left, 2.0);
        QVERIFY(!game.health("gate"));
        QCOMPARE(game.objects().size(), 4U);
        QVERIFY(game.objects()[1].properties.at(0).values.at(0) == runtime::Value(5.0));
        for (int tick = 0; tick < 30; ++tick)
            game.step({.right = true});
        QCOMPARE(game.variables().at(0).value, 4.0);
        QCOMPARE(game.message(), "Open");
        QVERIFY(game.tileAt("ground", 7, 1).value().collision == runtime::Collision::Ladder);
        QVERIFY(!game.fault());
        game.step({.dash = true});
        QCOMPARE(game.fault().value().line, 5);

        QVERIFY(!game.saveReplay(folder.path("run.yaml").toStdString()));
        const runtime::Project replay = *runtime::Project::load(folder.path("run.yaml").toStdString());
        QVERIFY(replay.replayInputs().front().attack && replay.replayInputs().back().dash && !replay.verify());
    }

    void rulesSurviveATripThroughTiled() {
        const ScratchFolder folder;
        Project project = loadProject(fixturePath("rules/vault.diorama.yaml"));
        project.tilesets.editAt(1).tiles.editAt(0).rules = project.entityTypes[1].rules;
        project.levels.editAt(0).layers.editAt(0).name = "The ground";
        project.levels.editAt(0).editObject(ObjectId("flag"))->rules = project.entityTypes[1].rules;
        for (const QString name : {"map.tmx", "map.tmj", "all.world"}) {
            QVERIFY(exportTo(project, {.path = folder.path(name)}).contains("rules, variables, the HUD, health"));
            const Project back = importFrom(folder.path(name)).project;
            QVERIFY(back.levels[0].rules == project.levels[0].rules && back.entityTypes == project.entityTypes);
            QVERIFY(back.variables == project.variables && back.hud == project.hud);
            QVERIFY(back.tilesets[1].tiles == project.tilesets[1].tiles);
            QVERIFY(back.levels[0].layers == project.levels[0].layers);
        }
    }

    void aWalkerCrossesALadderThatLeadsThroughItsFloor() {
        const Project project = gameFrom({.rows = {"..H...", "##H###", "..H..."},
                                          .objects = "{id: a, type: agent, agent_type: w, at: [16, 24]}",
                                          .agentTypes = "{id: w, radius: 8, max_speed: 2, moves: walk}"},
                                         "");
        const Vec2 at = play(project, "60").agents().at(0).motion.position;
        QVERIFY(at.x > 120 && at.y == 24);
    }

    void ldtksPlatformerIsPlayableThroughAllItsRooms() {
        const QString path = sharedPath("samples/ldtk/platformer/Typical_2D_platformer_example.ldtk");
        SKIP_WITHOUT(path);
        const Project project = playableLdtkSample(path);
        QCOMPARE(findProblems(project).size(), 0U);
        // The first mob starts at x = 328, and patrols to the centre of column 32.
        World world(compile(project, project.levels[0], {}));
        double farthest = 0;
        for (int tick = 0; tick < 400; ++tick) {
            world.step({});
            farthest = std::max(farthest, world.agents().at(0).motion.position.x);
        }
        QCOMPARE_LT(std::abs(farthest - 520), 12.0);
        QCOMPARE_LT(world.agents().at(0).motion.position.x, 400.0);

        // The tour goes down to the cellar, up two ladders, out to the east room, and up to the top room.
        Recording tour(project, project.levels[0], newScript({}));
        for (const Input input :
             parseInputLines("28 right\n1\n40 right jump\n10 right\n30 right jump\n30\n17 left\n130 up\n40 "
                             "right\n85 up\n50 right\n35 right jump\n45 right\n30 right jump\n5\n30 right "
                             "jump\n80 right\n45 left\n30 left jump\n5\n30 left jump\n10 left\n90 up"))
            tour.play(input);
        QCOMPARE(tour.levelsEntered().size(), 4U);
        QCOMPARE(tour.world().respawns(), 0);
        QVERIFY(verifiesAlone(savedAndOpened(tour.toReplay())));
    }
};

DIORAMA_TEST(RuleReplaysTest);

} // namespace diorama::test

#include "rule_replays_test.moc"
