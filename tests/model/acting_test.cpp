#include "model/analysis/search/search_space.h"
#include "model/analysis/search/solver.h"
#include "model/exchange/files.h"
#include "model/io/project_writer.h"
#include "model/project/rigs/usual_clips.h"
#include "model/replay/playback.h"
#include "model/replay/recording.h"
#include "model/replay/replay_contents.h"
#include "model/sim/state/rig_queries.h"
#include "tests/support/encounters.h"
#include "tests/support/random_rules.h"
#include "tests/support/test.h"

#include <diorama/game.h>

namespace diorama::test {
namespace {

const std::string swordBox = "{id: sword, type: hit_box, bone: arm, at: [30, 0], size: [30, 10], enabled: false}";
const std::string swingsOnAttack = "{when: button, button: attack, then: [{do: play_clip, clip: swing}]}";
const std::string crateWithHealth = ", {id: crate, type: rectangle, entity: crate, at: [130, 0], size: [32, 96]}";

/// A rig whose sword is on from tick 5 to tick 9 of `swing`. It then reaches 45 pixels from the middle.
std::string knightYaml(const std::string& attachments = swordBox, const std::string& more = {}) {
    return R"(rigs:
  - id: knight
    bones:
      - {id: body, at: [0, -16], length: 0}
      - {id: arm, parent: body, length: 20}
      - {id: leg, parent: body, angle: 90, length: 16}
    attachments: [)" +
           attachments + R"(]
    clips:
      - {id: idle, length: 4, loop: true}
      - id: run
        length: 8
        loop: true
        tracks:
          - {bone: leg, property: angle, keys: [[0, 30]]}
          - {property: event, keys: [[2, {name: step, value: 5}]]}
      - id: swing
        length: 20
        layer_bone: arm
        layer_fade: 0
        tracks:
          - {bone: arm, property: angle, keys: [[0, -80], [5, 0]]}
          - {bone: leg, property: angle, keys: [[0, -60]]}
          - {attachment: sword, property: enabled, keys: [[0, false], [5, true], [10, false]]}
          - {property: event, keys: [[7, {name: whoosh, value: 3}]]}
)" + more + '\n';
}

struct ArenaSketch {
    std::string rig = knightYaml();
    std::string heroRules = swingsOnAttack;
    std::string objects{};
    std::string agentTypes{};
    std::string hero = "type: platformer, run_speed: 4, jump_speed: 8";
};

/// A corridor, 12 tiles long and 3 high. The middle of the hero, who shows the knight, is at x = 96.
Project arenaFrom(const ArenaSketch& sketch) {
    return gameFrom({.rows = {3, std::string(12, '.')},
                     .objects = "{id: hero, at: [80, 64], wears: {rig: knight, fade: 0}, " + sketch.hero +
                                ", rules: [" + sketch.heroRules + "]}" + sketch.objects,
                     .agentTypes = sketch.agentTypes},
                    R"(variables: [{id: a}, {id: hits}]
entity_types:
  - {id: crate, solid: true, health: 2, rules: [{when: hurt, then: [{do: set, variable: hits, to: hits + 1}]}]}
)" + sketch.rig);
}

std::string clipOfHero(const World& world) {
    const AnimatedRig rig = world.rigOf(world.players()[0]).value();
    const Clip* clip = rig.animator.clip(rig.boundRig);
    return clip ? clip->id.text() : "";
}

/// Returns the clips that the hero shows one after another, with commas between them.
std::string clipsShownBy(const Project& project, const std::vector<std::pair<int, Input>>& holds) {
    World world = startWorld(project);
    std::string last = clipOfHero(world);
    std::string shown = last;
    for (const auto& [ticks, input] : holds)
        for (int tick = 0; tick < ticks; ++tick) {
            world.step(input);
            if (const std::string clip = clipOfHero(world); std::exchange(last, clip) != clip)
                shown += ',' + clip;
        }
    return shown;
}

std::string plainClips(const std::vector<std::string>& names, const std::string& more = {}) {
    std::string yaml = "rigs:\n  - id: knight\n    bones: [{id: body}]\n    clips:\n";
    for (const std::string& name : names)
        yaml += "      - {id: " + name + ", length: 6}\n";
    return yaml + more + '\n';
}

Solution::Answer solverAnswerFor(const Project& project) {
    const Solution solution = solve(project, project.levels[0], project.seed, {.ticks = 1'000'000});
    if (solution.answer == Solution::Answer::Found &&
        !playThrough(project, project.levels[0], project.seed, solution.inputs).finished())
        throw std::logic_error("the solver's inputs do not win");
    return solution.answer;
}

constexpr Input pressLeft = Input().with(Button::Left);
constexpr Input pressRight = Input().with(Button::Right);

} // namespace

class ActingTest : public QObject {
    Q_OBJECT

private slots:
    void usualNamesAreRecognised() {
        QCOMPARE(usualClipNamed("Hero_Walk").value().activity, Activity::Run);
        QCOMPARE(usualClipNamed("wall slide").value().activity, Activity::WallSlide);
        QCOMPARE(usualClipNamed("DEATH 2").value().activity, Activity::Die);
        QVERIFY(usualClipNamed("idleUpLeft").value().direction == Compass::UpLeft);
        QVERIFY(usualClipNamed("run_s").value().direction == Compass::Down);
        QVERIFY(!usualClipNamed("runes") && !usualClipNamed("up") && !usualClipNamed("run attack"));
    }

    void clipsWithTheUsualNamesWireThemselvesUp() {
        const Project project =
            arenaFrom({.rig = plainClips({"Idle", "Walk", "Jump", "Fall", "Land", "Dash"}),
                       .heroRules = "",
                       .hero = "type: platformer, run_speed: 2, jump_speed: 6, dash_speed: 6"});
        QCOMPARE(
            clipsShownBy(project, {{5, {}}, {5, pressRight}, {2, {}}, {1, Input().with(Button::Jump)}, {60, {}}}),
            "Idle,Walk,Idle,Jump,Fall,Land,Idle");
        QCOMPARE(clipsShownBy(project, {{2, {}}, {1, Input().with(Button::Dash)}, {60, {}}}), "Idle,Dash,Idle");
    }

    void aHitAndADeathHaveTheirClips() {
        const Project project = arenaFrom({.rig = plainClips({"idle", "hurt", "die"}),
                                           .heroRules = "{when: every, ticks: 20, then: [{do: hurt}]}",
                                           .hero = "type: platformer, health: {points: 2, death_pause: 10}"});
        QCOMPARE(clipsShownBy(project, {{55, {}}}), "idle,hurt,idle,die,idle");
    }

    void theFourSlotsWinOverTheNames() {
        Project project = arenaFrom({.rig = plainClips({"idle", "run", "stroll"}), .heroRules = ""});
        RigSettings& settings =
            project.levels.editAt(0).editObject(ObjectId("hero"))->as<Platformer>()->rigSettings;
        settings.idle = ClipId("run");
        settings.run = ClipId("stroll");
        QCOMPARE(clipsShownBy(project, {{3, {}}, {3, pressRight}}), "run,stroll");
    }

    void aTopDownPlayerFacesFourOrEightWays() {
        const Input up = Input().with(Button::Up);
        const std::vector<std::pair<int, Input>> round{
            {2, pressRight}, {2, up.with(pressRight)},        {2, up},
            {2, {}},         {2, Input().with(Button::Down)}, {2, pressLeft}};
        std::vector<std::string> names{"idle down", "idle up", "idle right", "walk down", "walk up", "walk right"};
        const auto topDown = [&] {
            return arenaFrom({.rig = plainClips(names), .heroRules = "", .hero = "type: top_down"});
        };
        QCOMPARE(clipsShownBy(topDown(), round), "idle right,walk right,walk up,idle up,walk down,walk right");
        names.emplace_back("walk up right");
        QCOMPARE(clipsShownBy(topDown(), round),
                 "idle right,walk right,walk up right,walk up,idle up,walk down,walk right");

        const World world = play(topDown(), "2 left");
        const AnimatedRig rig = world.rigOf(world.players()[0]).value();
        QVERIFY(shownClipOf(rig.animator.playback(), rig.boundRig).isMirrored);
    }

    void aTransitionReadsAnExpressionAndWaitsForItsClip() {
        const Project project =
            arenaFrom({.rig = plainClips({"calm", "draw", "armed"}, R"(    states:
      - {id: calm, clip: calm}
      - {id: draw, clip: draw}
      - {id: armed, clip: armed}
    transitions:
      - {id: one, from: calm, to: draw, if: a > 1}
      - {id: two, from: draw, to: armed, after_clip: true})"),
                       .heroRules = "{when: every, ticks: 10, then: [{do: set, variable: a, to: a + 1}]}"});
        QCOMPARE(clipsShownBy(project, {{19, {}}}), "calm");
        QCOMPARE(clipsShownBy(project, {{24, {}}}), "calm,draw");
        QCOMPARE(clipsShownBy(project, {{28, {}}}), "calm,draw,armed");
    }

    void aLayerMovesItsBranchWhileTheRestRuns() {
        const auto angleOfBone = [](const World& world, const char* bone) {
            const AnimatedRig rig = world.rigOf(world.players()[0]).value();
            return angleOf(rig.pose().of(rig.rig(), BoneId(bone)).frame.xAxis);
        };
        for (const std::string& attachments :
             {swordBox, std::string("{id: sword, type: bounding_box, bone: arm}")}) {
            const Project project = arenaFrom({.rig = knightYaml(attachments)});
            const World swinging = play(project, "4 right\n1 right attack");
            QVERIFY(std::abs(shortestRotation(angleOfBone(swinging, "arm") + 80)) < 1e-6);
            QVERIFY(std::abs(angleOfBone(swinging, "leg") - 120) < 1e-6);
            QCOMPARE(clipOfHero(swinging), "run");
        }
    }

    void aHitBoxHurtsOnceInEachSwingAndOnlyAhead() {
        const Project project = arenaFrom({.objects = crateWithHealth});
        QCOMPARE(variableIn(play(project, "1 attack\n4"), "hits"), 0.0);
        QCOMPARE(variableIn(play(project, "1 attack\n5"), "hits"), 1.0);
        QCOMPARE(variableIn(play(project, "1 attack\n2\n1 attack\n60"), "hits"), 1.0);
        QCOMPARE(variableIn(play(project, "1 attack\n20\n1 attack\n60"), "hits"), 2.0);
        QCOMPARE(variableIn(play(project, "1 left\n1 attack\n60"), "hits"), 0.0);
        QVERIFY(play(project, "1 attack\n20\n1 attack\n60 right").bodies()[0].position.x > 200);
    }

    void anEnemysHitBoxHurtsOnlyAHurtBoxThatIsOn() {
        const auto deathsWith = [](const std::string& hurtBox) {
            const std::string guard =
                "  - {id: guard, attachments: [{id: spear, type: hit_box, at: [-50, 0], size: [60, 6]}]}";
            return play(arenaFrom({.rig = knightYaml(swordBox + hurtBox, guard),
                                   .objects = ", {id: foe, type: agent, agent_type: foe, at: [170, 70]}",
                                   .agentTypes = "{id: foe, radius: 8, wears: {rig: guard}}"}),
                        "3")
                .respawns();
        };
        QVERIFY(deathsWith("") > 0);
        QVERIFY(deathsWith(", {id: head, type: hurt_box, at: [0, -26], size: [10, 10]}") > 0);
        QCOMPARE(deathsWith(", {id: head, type: hurt_box, at: [0, -26], size: [10, 10], enabled: false}"), 0);
        QCOMPARE(deathsWith(", {id: feet, type: hurt_box, at: [0, -4], size: [10, 8]}"), 0);
    }

    void aShotStartsAtItsPointAndFliesAsThePointFaces() {
        const Project project = arenaFrom(
            {.rig = knightYaml(swordBox + ", {id: muzzle, type: point, bone: arm, at: [20, -6], angle: -90}"),
             .heroRules = "{when: button, button: attack, then: [{do: shoot, type: shot, point: muzzle, aim: "
                          "point, speed: 2}]}",
             .agentTypes = "{id: shot, projectile: true, radius: 2, max_speed: 2}"});
        COMPARE_NEAR(play(project, "1 attack").agents().at(0).motion.position, (Vec2{116, 74}));
        COMPARE_NEAR(play(project, "1 attack\n2").agents().at(0).motion.position, (Vec2{116, 70}));
        COMPARE_NEAR(play(project, "1 left\n1 attack").agents().at(0).motion.position, (Vec2{72, 74}));
    }

    void rulesHearEventsWithTheirValuesAndTheEndOfAClip() {
        const Project project = arenaFrom(
            {.heroRules = swingsOnAttack +
                          ", {when: clip_event, event: whoosh, then: [{do: set, variable: a, to: a + value()}]}, "
                          "{when: clip_ended, clip: swing, then: [{do: set, variable: a, to: a + 100}]}"});
        QCOMPARE(variableIn(play(project, "1 attack\n6 right"), "a"), 0.0);
        QCOMPARE(variableIn(play(project, "1 attack\n7 right"), "a"), 3.0);
        QCOMPARE(variableIn(play(project, "1 attack\n19"), "a"), 3.0);
        QCOMPARE(variableIn(play(project, "1 attack\n20"), "a"), 103.0);

        const Project steps =
            arenaFrom({.rig = knightYaml("{id: sword, type: bounding_box}"),
                       .heroRules = "{when: clip_event, then: [{do: set, variable: a, to: a + value()}]}"});
        QCOMPARE(variableIn(play(steps, "40 right"), "a"), 25.0);
    }

    void theRuntimeGivesAnEventsValueAndRecordsTheSwing() {
        const ScratchFolder folder;
        const QString path =
            folder.write("game.yaml", projectText(arenaFrom({.objects = crateWithHealth}), "/game"));
        runtime::Game game = *runtime::Game::start(*runtime::Project::load(path.toStdString()));
        for (int tick = 0; tick <= 7; ++tick)
            game.step({.attack = true});
        QCOMPARE(game.clipEvents().size(), 1U);
        QVERIFY(game.clipEvents()[0].object == "hero" && game.clipEvents()[0].name == "whoosh");
        QCOMPARE(game.clipEvents()[0].value, 3.0);
        QCOMPARE(game.health("crate").value().left, 1.0);
        QVERIFY(!game.saveReplay(folder.path("run.yaml").toStdString()));
        QVERIFY(!runtime::Project::load(folder.path("run.yaml").toStdString())->verify());
    }

    void onlyARigThatActsIsInTheHash() {
        const auto hashWith = [](const std::string& attachments, double swingLength) {
            Project project = arenaFrom({.rig = knightYaml(attachments)});
            project.rigs.editAt(0).clips.edit(ClipId("swing"))->length = swingLength;
            return play(project, "1 attack\n15 right").hash();
        };
        QVERIFY(hashWith(swordBox, 20) != hashWith(swordBox, 12));
        QVERIFY(hashWith("{id: sword, type: bounding_box}", 20) ==
                hashWith("{id: sword, type: bounding_box}", 12));
    }

    void aSpringMovesWhatIsDrawnButNoHitBox() {
        const auto drawnAndHitting = [](const std::string& constraints) {
            const World world = play(arenaFrom({.rig = knightYaml(swordBox, constraints)}), "3\n4 jump");
            const AnimatedRig rig = world.rigOf(world.players()[0]).value();
            return std::pair(posedAttachments(rig.rig(), rig.pose()).at(0).frame.origin,
                             attachmentsOf(world.state(), world.state().active.actors.at(0)).at(0).frame.origin);
        };
        const auto [drawn, hitting] = drawnAndHitting("    constraints: [{id: wobble, type: spring, bone: arm}]");
        QVERIFY(distance(drawn, hitting) > 1);
        COMPARE_NEAR(hitting, drawnAndHitting("").first);
    }

    void drawingNeverChangesARun() {
        int withActors = 0;
        VERIFY_PROPERTY(40, [&] {
            const Project project = pickRuledProject(RuleVariety::Everything);
            World drawn = startWorld(project);
            World bare(compile(project, project.levels[0], project.seed, {.posesRigs = false}));
            withActors += bare.state().active.actors.empty() ? 0 : 1;
            std::mt19937 random(static_cast<unsigned>(pickInt(0, 1000)));
            for (const Input input : wanderingInputs(random, 200)) {
                drawn.step(input);
                bare.step(input);
                RC_ASSERT(drawn.hash() == bare.hash());
            }
        });
        QVERIFY2(withActors >= 10, qPrintable(QString::number(withActors)));
    }

    void theSolverCutsItsWayThrough() {
        const std::string objects = crateWithHealth + ", {id: flag, type: goal, at: [352, 64]}";
        QCOMPARE(solverAnswerFor(arenaFrom({.objects = objects})), Solution::Answer::Found);
        QCOMPARE(
            solverAnswerFor(arenaFrom({.rig = knightYaml("{id: sword, type: bounding_box}"), .objects = objects})),
            Solution::Answer::Impossible);
    }

    void theSolverDefeatsAGuardWhoseDeathWins() {
        const Project project = arenaFrom(
            {.objects = ", {id: guard, type: agent, agent_type: foe, at: [330, 84]}",
             .agentTypes = "{id: foe, radius: 12, max_speed: 0.5, moves: walk, damage: 1, health: {points: 3, "
                           "knockback: 2}, "
                           "behaviors: [{do: seek, player: true}], rules: [{when: died, then: [{do: win}]}]}"});
        QCOMPARE(solverAnswerFor(project), Solution::Answer::Found);
    }

    void theSolverFollowsAStateMachineToAClipsEvent() {
        const auto gameWith = [](const std::string& condition) {
            return arenaFrom({.rig = knightYaml("{id: sword, type: bounding_box}",
                                                R"(    states: [{id: calm, clip: idle}, {id: angry, clip: swing}]
    transitions: [{id: one, from: calm, to: angry, if: )" +
                                                    condition + "}]"),
                              .heroRules = "{when: clip_event, event: whoosh, then: [{do: win}]}",
                              .objects =
                                  ", {id: post, type: rectangle, at: [200, 64], rules: [{when: touched, then: "
                                  "[{do: set, variable: a, to: 1}]}]}",
                              .hero = "type: platformer, run_speed: 16, jump_speed: 0"});
        };
        QCOMPARE(solverAnswerFor(gameWith("a == 1")), Solution::Answer::Found);
        QCOMPARE(solverAnswerFor(gameWith("a == 2")), Solution::Answer::Impossible);
    }

    void theDenOfHighlandsNeedsTheSword() {
        Project project = loadProject(":/examples/highlands.diorama.yaml");
        const Level den = *project.levels.find(LevelId("den"));
        const Solution solution = solve(project, den, project.seed, {});
        QCOMPARE(solution.answer, Solution::Answer::Found);

        World world(compile(project, den, project.seed));
        int defeated = 0;
        int runningHits = 0;
        for (const Input input : solution.inputs) {
            world.step(input);
            defeated += static_cast<int>(std::ranges::count(world.events(), Event::Kind::Defeated, &Event::kind));
            if (std::ranges::count(world.events(), Event::Kind::Hurt, &Event::kind) > 0)
                runningHits += clipOfHero(world) == "run" ? 1 : 0;
        }
        QVERIFY(world.finished() && runningHits > 0);
        QCOMPARE(defeated, 3);

        project.rigs.edit(RigId("hero"))->attachments = {};
        QVERIFY(!playThrough(project, den, project.seed, solution.inputs).finished());
        QVERIFY(solve(project, den, project.seed, {.ticks = 200'000}).answer != Solution::Answer::Found);
    }

    void aReplayOfTheSwordVerifies() {
        const Project replay = loadProject(fixturePath("acting/den.replay.diorama.yaml"));
        QVERIFY(!findDifference(replay, *defaultLevel(replay), *replay.replay));
        QVERIFY(playThrough(replay, *defaultLevel(replay), replay.seed, replay.replay->inputs).finished());
    }

    void theSolverWaitsForATrapToOpen() {
        const Project project =
            gameFrom({.rows = {"...."},
                      .objects = "{id: hero, type: top_down, at: [0, 0], size: [32, 32], speed: 4}, "
                                 "{id: trap, type: rectangle, at: [48, 0], size: [32, 32], picture: {rig: trap}}, "
                                 "{id: flag, type: goal, at: [112, 0]}"},
                     R"(rigs:
  - id: trap
    attachments: [{id: blade, type: hit_box, size: [10, 400]}]
    clips:
      - {id: idle, length: 400, loop: true,
         tracks: [{attachment: blade, property: enabled, keys: [[0, true], [370, false]]}]})");
        QCOMPARE(solverAnswerFor(project), Solution::Answer::Found);
    }

    void aReplayKeepsTheLevelThatAClipsEventLeavesAtOnce() {
        const Project project = projectFromYaml(R"(
rigs: [{id: door, clips: [{id: open, length: 5, tracks: [{property: event, keys: [[0, opened]]}]}]}]
levels:
  - {id: one, size: [4, 1], rules: [{when: every, ticks: 2, then: [{do: go_to_level, level: two}]}]}
  - id: two
    size: [4, 1]
    layers:
      - id: things
        type: objects
        objects:
          - {id: door, type: rectangle, picture: {rig: door}, rules: [
              {when: start, then: [{do: play_clip, clip: open}]},
              {when: clip_event, then: [{do: go_to_level, level: three}]}]}
  - {id: three, size: [4, 1]})");
        QCOMPARE(play(project, "3").scene().level->id, LevelId("three"));
        const Project part = partUsedBy(project, {LevelId("one"), LevelId("three")});
        QCOMPARE(play(part, "3").hash(), play(project, "3").hash());
    }

    void aSwordWithNothingToHitCostsTheSolverNothing() {
        const Project project = arenaFrom({.objects = ", {id: flag, type: goal, at: [352, 64]}"});
        const SearchSpace space(project, project.levels[0]);
        QVERIFY(!space.hasActors && !space.hasRules);
        QVERIFY(space.startState(project.seed).active.actors.empty());
    }
};

DIORAMA_TEST(ActingTest);

} // namespace diorama::test

#include "acting_test.moc"
