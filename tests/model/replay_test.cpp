#include "model/core/text.h"
#include "model/exchange/files.h"
#include "model/exchange/journal.h"
#include "model/io/inputs.h"
#include "model/io/project_reader.h"
#include "model/io/project_writer.h"
#include "model/replay/recording.h"
#include "tests/support/test.h"

namespace diorama::test {
namespace {

Project record(const Project& project, const Inputs& inputs) {
    Recording recording(project, project.levels[0], newScript(project.seed));
    for (const Input input : inputs)
        recording.play(input);
    return recording.toReplay();
}

/// Returns the first tick at which playing the replay differs from its recording, or -1 if there is no difference.
int firstDifference(const Project& replay) {
    const std::optional<ReplayDifference> difference =
        findDifference(replay, *defaultLevel(replay), *replay.replay);
    return difference ? difference->tick : -1;
}

std::string hashText(const World& world) {
    return hexText(static_cast<std::uint64_t>(world.hash()), 16);
}

} // namespace

class ReplayTest : public QObject {
    Q_OBJECT

private slots:
    // If these hashes change, every replay that users have saved breaks.
    void hashesArePinned() {
        const auto inputsOf = [](const char* name) {
            return readFile(fixturePath(QString("reference/") + name)).toStdString();
        };
        QCOMPARE(hashText(play(referenceScene("blocks"), inputsOf("blocks.inputs"))), "ef14e431b34724e8");
        QCOMPARE(hashText(play(referenceScene("ghost"), inputsOf("ghost.inputs"))), "9148f412109f86b0");
        QCOMPARE(hashText(play(referenceScene("chase"), "300")), "ace328319cbeb497");
        QCOMPARE(hashText(play(referenceScene("nest"), "")), "fb02bb9784d1ced9");
    }

    void format1ReplayStillVerifies() {
        const Project replay = loadProject(fixturePath("format1/replay.diorama.yaml"));
        QVERIFY(replay.replay.value().finished);
        QVERIFY(replay.replay->ticks() > 100);
        QCOMPARE(firstDifference(replay), -1);
    }

    void replaysWithEncountersRacesAndEditsStillVerify() {
        for (const QString name : {"patrol", "flock", "waves", "circuit"}) {
            const Project replay = loadProject(fixturePath("format1/" + name + ".replay.diorama.yaml"));
            QVERIFY(replay.replay.value().hashes.size() > 200);
            QCOMPARE(firstDifference(replay), -1);
        }
    }

    void savedReplayMatchesItsRun() {
        VERIFY_PROPERTY(150, [] {
            const Project project = pickProject();
            const Inputs inputs = pickInputs();
            const Project recorded = record(project, inputs);
            const Project loaded = parseProject(projectText(recorded, "/game"), "/game");
            RC_ASSERT(bool(loaded == recorded));
            RC_ASSERT(firstDifference(loaded) == -1);
            RC_ASSERT(
                bool(playThrough(project, project.levels[0], project.seed, inputs).hash() == loaded.replay->hash));
        });
    }

    void orderOfObjectsDoesNotMatter() {
        VERIFY_PROPERTY(100, [] {
            const Project project = pickProject();
            Project reversed = project;
            SharedList<Layer>& layers = reversed.levels.editAt(0).layers;
            for (std::size_t layer = 0; layer < layers.size(); ++layer)
                if (ObjectLayer* content = layers.editAt(layer).as<ObjectLayer>())
                    for (std::size_t index = 0; index < content->objects.size() / 2; ++index)
                        content->objects.swap(index, content->objects.size() - 1 - index);
            const std::string inputs = inputLines(pickInputs());
            RC_ASSERT(hashText(play(project, inputs)) == hashText(play(reversed, inputs)));
        });
    }

    void twoHarmfulPlayersHurtEachOtherAtOnce() {
        const Project project =
            gameFrom({.objects = "{id: a, type: point, at: [99, 99], entity: duelist}, "
                                 "{id: b, type: point, at: [109, 99], entity: duelist}"},
                     "players: [{id: slow, type: top_down, health: {points: 1, death_pause: 20}}]\n"
                     "entity_types: [{id: duelist, plays_as: player, player: slow, damage: 1}]");
        QCOMPARE(play(project, "1").state().progress.respawns, 2);
    }

    void copiedWorldRunsIndependently() {
        const World before = play(referenceScene("chase"), "100");
        World copy = before;
        for (int tick = 0; tick < 50; ++tick)
            copy.step({});
        QCOMPARE(hashText(copy), hashText(play(referenceScene("chase"), "150")));
        QCOMPARE(hashText(before), hashText(play(referenceScene("chase"), "100")));
    }

    void visualOnlyObjectsDoNotAffectTheHash() {
        QCOMPARE(hashText(play(referenceScene("chain"), "7")), hashText(play(projectFrom(LevelSketch()), "7")));
    }

    void reportsTheFirstTickThatDiffers() {
        const Project replay = record(referenceScene("blocks"), parseInputLines("40 right"));
        const auto tampered = [&](void (*change)(Replay&)) {
            Project copy = replay;
            change(*copy.replay);
            return firstDifference(copy);
        };
        QCOMPARE(firstDifference(replay), -1);
        QCOMPARE(tampered([](Replay& run) { run.inputs[4] = {}; }), 5);
        QCOMPARE(tampered([](Replay& run) { run.inputs.resize(30); }), 31);
        QCOMPARE(tampered([](Replay& run) { run.inputs.resize(50); }), 41);
        QCOMPARE(tampered([](Replay& run) { run.hash = StateHash{1}; }), 40);
        QCOMPARE(tampered([](Replay& run) { run.finished = true; }), 40);
    }

    void format1JournalStillPlays() {
        const Project journal = readJournal(fixturePath("format1/journal"));
        const Project replay = recorded(journal, *defaultLevel(journal), *journal.replay);
        QCOMPARE(replay.replay->ticks(), 1024);
        QCOMPARE(hexText(static_cast<std::uint64_t>(replay.replay->hash.value()), 16), "76c72659d5791a02");
    }
};

DIORAMA_TEST(ReplayTest);

} // namespace diorama::test

#include "replay_test.moc"
