#include "model/core/error.h"
#include "model/edit/levels.h"
#include "model/exchange/files.h"
#include "model/exchange/replay_loading.h"
#include "model/io/problems.h"
#include "model/io/project_reader.h"
#include "model/io/project_writer.h"
#include "model/replay/recording.h"
#include "tests/support/test.h"

namespace diorama::test {

namespace {

Project threeRooms() {
    Project project = loadProject(fixturePath("faults/play/powerup.diorama.yaml"));
    project.tilesets.append(projectFromYaml("tilesets: [{id: unused, tiles: [{id: 0}]}]").tilesets[0]);
    duplicateLevel(project, LevelId("boots"));
    return project;
}

QString levelsIn(const Project& replay) {
    QStringList names;
    for (const Level& level : replay.levels)
        names << QString::fromStdString(level.id.text()) + (isStub(level) ? " (stub)" : "");
    return names.join(", ");
}

Project reopened(const Project& project) {
    return parseProject(projectText(project, "/game"), "/game");
}

bool replaysExactly(const Project& replay) {
    return !findDifference(replay, *defaultLevel(replay), *replay.replay);
}

} // namespace

class ReplayContentsTest : public QObject {
    Q_OBJECT

private slots:
    void replayContainsOnlyTheLevelsAndTilesetsItUses() {
        const Project project = threeRooms();
        const Project standing = reopened(recorded(project, project.levels[0], {.inputs = Inputs(5)}));
        QCOMPARE(levelsIn(standing), "start, boots (stub), tower (stub)");
        QCOMPARE(standing.tilesets.size(), 1U);
        QCOMPARE(findProblems(standing).size(), 0U);
        QVERIFY(replaysExactly(standing));

        const Inputs inputs = loadInputs(fixturePath("faults/play/powerup.inputs"));
        const Project winning = reopened(recorded(project, project.levels[0], {.inputs = inputs}));
        QCOMPARE(levelsIn(winning), "start, boots, tower");
        QVERIFY(winning.replay->finished && replaysExactly(winning));
    }

    void anyTrimmedReplayVerifiesAndHasNoNewProblem() {
        VERIFY_PROPERTY(150, [] {
            const Project project = pickProject();
            Recording recording(project, project.levels[0], {.seed = project.seed});
            for (const Input input : pickInputs())
                recording.play(input);
            if (pickBool())
                recording.edit(pickProject());
            for (const Input input : pickInputs())
                recording.play(input);
            const Project replay = reopened(recording.toReplay());
            RC_ASSERT(replaysExactly(replay));
            // The name that a message suggests may be one that the replay has left out.
            const auto textOf = [](const Problem& problem) {
                return problem.message.substr(0, problem.message.find(didYouMean));
            };
            std::set<std::string> known;
            for (const Problem& problem : findProblems(project))
                known.insert(textOf(problem));
            for (const Problem& problem : findProblems(replay))
                if (!known.contains(textOf(problem)))
                    RC_FAIL(problem.message);
        });
    }

    void aLiveEditStoresOnlyWhatChanged() {
        Project project = threeRooms();
        Recording recording(project, project.levels[0], {});
        recording.play({});
        const std::size_t plain = projectText(recording.toReplay(), "/game").size();
        constexpr std::size_t steps = 96;
        for (std::uint32_t step = 1; step <= steps; ++step) {
            project.levels.editAt(0).background = Color{step};
            project.levels.editAt(1).background = Color{step};
            QVERIFY(recording.edit(project));
            recording.play({});
        }
        const Project replay = reopened(recording.toReplay());
        QCOMPARE(replay.replay->edits.size(), steps);
        const QString text = QString::fromStdString(projectText(replay, "/game"));
        QCOMPARE(text.count("rows:"), 1);
        // Each edit stores only the level's name, size and background, before and after.
        QCOMPARE_LT(static_cast<std::size_t>(text.size()), plain + 400 * steps);
        QVERIFY(replaysExactly(replay));
    }

    void convertingAnUntrimmedReplayKeepsEverything() {
        const ScratchFolder folder;
        Project whole = threeRooms();
        whole.replay = recorded(whole, whole.levels[0], {.inputs = Inputs(5)}).replay;
        saveReplay(whole, folder.path("old.yaml"));
        QCOMPARE(runProgram({"convert", "old.yaml", "new.yaml"}, folder.path()).exitCode, 0);
        QCOMPARE(folder.read("new.yaml"), folder.read("old.yaml"));
    }

    void replayHeaderMatchesTheFullReplay() {
        const QString path = fixturePath("format1/replay.diorama.yaml");
        const Replay whole = *loadReplay(path).replay;
        const Replay head = loadReplaySection(path);
        QVERIFY(head.inputs == whole.inputs && head.seed == whole.seed && head.finished == whole.finished);
        QCOMPARE(head.edits.empty(), whole.edits.empty());
        QVERIFY_THROWS_EXCEPTION(FileError, loadReplaySection(fixturePath("format1/project.diorama.yaml")));
    }
};

DIORAMA_TEST(ReplayContentsTest);

} // namespace diorama::test

#include "replay_contents_test.moc"
