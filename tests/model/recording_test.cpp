#include "model/edit/objects/objects.h"
#include "model/edit/objects/presets.h"
#include "model/exchange/files.h"
#include "model/exchange/journal.h"
#include "model/io/inputs.h"
#include "model/io/project_reader.h"
#include "model/io/project_writer.h"
#include "model/project/change.h"
#include "model/replay/live_edits.h"
#include "model/replay/recording.h"
#include "model/replay/rerun.h"
#include "tests/support/encounters.h"
#include "tests/support/test.h"

namespace diorama::test {

namespace {

Project busyLevel() {
    Project project = projectFrom(
        {.rows = {"............", "............", "............", "....--......", "..........^.", "############"},
         .objects = areaYaml("a", {{100, 0}, {200, 60}},
                             "spawn: {agent_type: creep, count: 50, every: 9}, next: [{to: b}]") +
                    areaYaml("b", {{300, 0}, {380, 60}}, "end: count") +
                    "{id: hero, type: platformer, at: [0, 128], jump_speed: 12}, {id: lift, type: platform, at: "
                    "[40, 100], stops: [[60, 0]]}, {id: coin, type: collectable, at: [90, 130]}, "
                    "{id: post, type: checkpoint, at: [200, 128]}, {id: foe, type: agent, agent_type: walker, at: "
                    "[260, 140]}"});
    addAgentType(project, nullptr, Preset::Creep);
    addAgentType(project, nullptr, Preset::Walker);
    return project;
}

void editAtRandom(Project& project) {
    Level& level = project.levels.editAt(0);
    SharedList<Object>& objects = level.layers.editAt(1).as<ObjectLayer>()->objects;
    const auto any = static_cast<std::size_t>(pickInt(0, static_cast<int>(objects.size()) - 1));
    switch (pickInt(0, 6)) {
    case 0:
        return level.layers.editAt(0).as<TileLayer>()->cells.set({pickInt(0, 11), pickInt(0, 4)},
                                                                 pickBool() ? Cell() : Cell(0, pickInt(0, 5)));
    case 1:
        objects.editAt(any).at = objects[any].at + toVec2({pickInt(-30, 30), pickInt(-30, 30)});
        return;
    case 2:
        return objects.size() > 2 ? objects.removeAt(any) : void();
    case 3:
        addObject(level, LayerId("actors"), objects[any]);
        return;
    case 4:
        project.agentTypes.editAt(0).behaviors.swap(0, 1);
        return;
    case 5:
        return project.agentTypes.swap(0, 1);
    default:
        return objects.swap(0, any);
    }
}

bool verifies(const Project& replay) {
    const Project loaded = parseProject(projectText(replay, "/game"), "/game");
    return loaded == replay && !findDifference(loaded, *defaultLevel(loaded), *loaded.replay);
}

Recording after(const Project& project, const std::string& inputs) {
    Recording recording(project, project.levels[0], {.inputs = parseInputLines(inputs)});
    recording.seek(recording.length());
    return recording;
}

const LevelSketch circuit{.rows = {3, std::string(12, '.')},
                          .objects = "{id: hero, type: top_down, at: [100, 30], speed: 4}, {id: line, type: goal, "
                                     "at: [160, 0], size: [8, 96], laps: 2}, "
                                     "{id: one, type: checkpoint, at: [260, 0], size: [8, 96], order: 1}, {id: "
                                     "two, type: checkpoint, at: [40, 0], size: [8, 96], order: 5}"};

} // namespace

class RecordingTest : public QObject {
    Q_OBJECT
private slots:
    void seekingAfterRewindsAndEditsMatchesAStraightRun() {
        VERIFY_PROPERTY(60, [] {
            Project project = busyLevel();
            project.agentTypes.editAt(1).behaviors = project.agentTypes[0].behaviors;
            Recording recording(project, project.levels[0], {.seed = Seed(pickInt(0, 9))},
                                pickBool() ? Recording::defaultMemory : 20'000);
            for (int act = 0; act < 14; ++act) {
                const int kind = pickInt(0, 3);
                if (kind == 0)
                    recording.seek(pickInt(0, recording.length()));
                for (int edits = kind == 1 ? pickInt(1, 3) : 0; edits > 0; --edits) {
                    editAtRandom(project);
                    recording.edit(project);
                    RC_ASSERT(editBetween(recording.world().scene().project, project).empty());
                }
                const Input input{static_cast<std::uint8_t>(pickInt(0, 63))};
                for (int ticks = kind > 1 ? pickInt(1, 60) : 0; ticks > 0; --ticks)
                    recording.play(input);
            }
            const Project replay = recording.toReplay();
            RC_ASSERT(verifies(replay));

            // The expected hashes come from playing the replay straight through. Both the original timeline and a
            // new one made from the replay must match them.
            std::vector<StateHash> straight;
            for (World world = startOfReplay(replay, replay.levels[0], *replay.replay);
                 world.tick() <= recording.length(); stepInReplay(world, *replay.replay))
                straight.push_back(world.hash());
            Recording restarted(replay, replay.levels[0], *replay.replay);
            for (int count = 0; count < 8; ++count)
                for (Recording* each : {&recording, &restarted}) {
                    const int tick = pickInt(0, recording.length());
                    each->seek(tick);
                    RC_ASSERT(bool(each->world().hash() == straight[static_cast<std::size_t>(tick)]));
                }
        });
    }

    void liveEditCanChangeAnyProjectIntoAnyOther() {
        VERIFY_PROPERTY(80, [] {
            const Project first = pickProject();
            Project second = pickProject();
            second.levels.editAt(0).id = first.levels[0].id;
            // A live edit does not store drawn tiles or prefabs' links, which no run depends on.
            const auto storedLevelsOf = [](Project project) {
                removePrefabLinks(project);
                return withoutDrawnTiles(project).levels;
            };
            RC_ASSERT(bool(storedLevelsOf(withEdit(first, editBetween(first, second))) == storedLevelsOf(second)));
            Recording recording = after(first, inputLines(pickInputs()));
            recording.edit(second);
            for (const Input input : pickInputs())
                recording.play(input);
            RC_ASSERT(verifies(recording.toReplay()));
        });
    }

    void reorderingDuringARunDoesNotAffectIt() {
        Project project = busyLevel();
        const std::string inputs = "20 right\n10 right jump\n90 right\n200";
        Recording recording = after(project, "20 right\n10 right jump\n50 right");
        project.levels.editAt(0).layers.editAt(1).as<ObjectLayer>()->objects.swap(0, 4);
        project.agentTypes.swap(0, 1);
        QVERIFY(recording.edit(project));
        for (const Input input : parseInputLines("40 right\n200"))
            recording.play(input);
        QVERIFY(recording.world().hash() == play(project, inputs).hash());
    }

    void runContinuesFromItsCurrentStateAfterAnEdit() {
        Project project =
            projectFrom({.rows = {"........", "########"}, .objects = "{id: hero, type: platformer, at: [0, 0]}"});
        Recording recording = after(project, "10 right");
        project.levels.editAt(0).layers.editAt(0).as<TileLayer>()->cells.set({4, 0}, Cell(0, 0));
        recording.edit(project);
        project.levels.editAt(0).editObject(ObjectId("hero"))->at.x = 5;
        recording.edit(project);
        QCOMPARE(recording.world().bodies()[0].position.x, 65.0);
        for (int tick = 0; tick < 20; ++tick)
            recording.play(Input().with(Button::Right));
        QCOMPARE(recording.world().bodies()[0].position.x, 96.0);
        // Both edits were made in the same tick, so they are stored as one edit, which holds only what changed.
        QCOMPARE(recording.script().edits.size(), 1U);
        QCOMPARE(recording.script().edits[0].cells[0].size, (Vec2i{1, 1}));
        QVERIFY(recording.script().edits[0].replaces.empty() && recording.script().isAssisted());
    }

    void snapshotsStayWithinTheMemoryLimit() {
        const Project project = referenceScene("nest");
        Recording recording(project, project.levels[0], {.inputs = Inputs(1500)}, 2'000'000);
        recording.seek(1500);
        QVERIFY(recording.snapshotBytes() <= 2'000'000 && recording.snapshotBytes() > 900'000);
    }

    void timelineMarksJumpsDeathsAndTheFinish() {
        const Recording recording =
            after(projectFrom({.rows = {"........", "........", "..^.....", "########"},
                               .objects = "{id: hero, type: platformer, at: [0, 64], jump_speed: 12}, {id: flag, "
                                          "type: goal, at: [200, 64]}"}),
                  "6 right\n1\n1 jump\n99 right");
        QVERIFY(recording.marks() == (std::vector<Recording::Mark>{{6, Event::Kind::Died},
                                                                   {8, Event::Kind::Jumped},
                                                                   {37, Event::Kind::Finished}}));
        QCOMPARE(recording.length(), 37);
    }

    void startPositionIsMovedOutOfWalls() {
        const Project project =
            projectFrom({.rows = {"........", "########"}, .objects = "{id: hero, type: platformer, at: [0, 0]}"});
        const Project replay = recorded(project, project.levels[0], {.start = Vec2{100, 30}, .inputs = Inputs(5)});
        QCOMPARE(startOfReplay(replay, replay.levels[0], *replay.replay).bodies()[0].position, (Vec2{84, 0}));
        QVERIFY(verifies(replay) && replay.replay->isAssisted());
    }

    void lapCountsOnlyAfterAllCheckpointsInOrder() {
        const std::string lap = "60 right\n90 left\n";
        QCOMPARE(play(projectFrom(circuit), "30 left\n90 right").gatesPassed(), 1U);
        const World first = play(projectFrom(circuit), lap + "50 right");
        QVERIFY(first.lap() == 1 && !first.finished());
        QVERIFY(play(projectFrom(circuit), lap + "90 right\n90 left\n50 right").finished());
    }

    void carStopsAtOrSlidesAlongWalls() {
        const auto drive = [](const std::string& fields) {
            return play(projectFrom({.rows = {3, "....#..."},
                                     .objects = "{id: car, type: car, at: [40, 48], " + fields + '}'}),
                        "60 up")
                .cars()[0];
        };
        QVERIFY(drive("collides: false").position.x > 170);
        QCOMPARE(drive("collides: true").position, (Vec2{120, 48}));
        QCOMPARE(drive("collides: true").speed, 0.0);
        QCOMPARE(drive("collides: true, angle: 60").position.y, 88.0);
    }

    void rerunReportsWhereItDiverges() {
        Project today = projectFrom(
            {.rows = {"........", "########"},
             .objects = "{id: hero, type: platformer, at: [0, 0]}, {id: flag, type: goal, at: [200, 0]}"});
        const Project replay = recorded(today, today.levels[0], {.inputs = parseInputLines("50 right")});
        QCOMPARE(rerun(replay, today, LevelId("main")).verdict, Rerun::Verdict::Finishes);
        today.levels.editAt(0).layers.editAt(0).as<TileLayer>()->cells.set({4, 0}, Cell(0, 0));
        QCOMPARE(describeFailure(rerun(replay, today, LevelId("main")), LevelId("main")),
                 "it first differs at tick 17, at 112, 16 px");
        QCOMPARE(traceTrail(replay, today, LevelId("main")).points.back(), (Vec2{112, 16}));
        today.levels.editAt(0).layers.editAt(0).as<TileLayer>()->cells.set({2, 0}, Cell(0, 2));
        const Trail cutShort = traceTrail(replay, today, LevelId("main"));
        QCOMPARE(cutShort.deaths.size(), 1U);
        QCOMPARE(cutShort.points.back(), (Vec2{52, 16}));
    }

    void journalKeepsItsRunUntilItIsRemoved() {
        const ScratchFolder folder;
        const Project project = busyLevel();
        const Project replay =
            recorded(project, project.levels[0], {.inputs = parseInputLines("30 right\n30 jump")});
        {
            Journal journal(folder.path() + "/run");
            journal.writeReplayFile(replay);
            journal.writeInputs(0, parseInputLines("30 right\n90 left"));
            journal.writeInputs(30, parseInputLines("30 jump"));
            QVERIFY(abandonedJournals(folder.path()).isEmpty());
        }
        const Project read = readJournal(abandonedJournals(folder.path()).at(0));
        QVERIFY(recorded(read, read.levels[0], *read.replay) == replay);
        removeJournal(folder.path() + "/run");
        QVERIFY(abandonedJournals(folder.path()).isEmpty());
    }
};

DIORAMA_TEST(RecordingTest);

} // namespace diorama::test

#include "recording_test.moc"
