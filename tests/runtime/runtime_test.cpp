#include "model/exchange/files.h"
#include "model/replay/recording.h"
#include "tests/support/test.h"

#include <diorama/game.h>

namespace diorama::test {

// This is how a program that was built against the first release sees the two functions that take buttons.
using FirstButtons = std::array<bool, 6>;
void stepAsFirstReleased(runtime::Game& game,
                         FirstButtons buttons) asm("_ZN7diorama7runtime4Game4stepENS0_7ButtonsE");
std::vector<FirstButtons>
inputsAsFirstReleased(const runtime::Project& project) asm("_ZNK7diorama7runtime7Project12replayInputsEv");

namespace {

runtime::Project loadedFrom(const QString& path) {
    const runtime::Result<runtime::Project> project = runtime::Project::load(path.toStdString());
    if (!project)
        throw std::runtime_error(project.error().message());
    return *project;
}

runtime::Buttons buttonsDown(Input input) {
    return {input.has(Button::Left), input.has(Button::Up),   input.has(Button::Right),
            input.has(Button::Down), input.has(Button::Jump), input.has(Button::Action)};
}

} // namespace

class RuntimeTest : public QObject {
    Q_OBJECT

private slots:
    void errorsAreReturnedAsValues() {
        const ScratchFolder folder;
        const std::string bad =
            folder.write("bad.yaml", "diorama: 1\nlevels:\n  - {id: a, size: [wide, 2]}\n").toStdString();
        const runtime::Result<runtime::Project> refused = runtime::Project::load(bad);
        QVERIFY(!refused);
        QCOMPARE(refused.error().line, 3);
        QVERIFY(refused.error().message().starts_with(bad + ":3: "));
        for (const QString& path : {folder.path("gone.yaml"), folder.path()})
            QVERIFY(runtime::Project::load(path.toStdString()).error().cause.starts_with("cannot be read"));
        const runtime::Project project = loadedFrom(fixturePath("reference/blocks.diorama.yaml"));
        QVERIFY(runtime::Game::start(project, {"nowhere"}).error().cause.find("nowhere") != std::string::npos);
        QVERIFY(!runtime::Game::startReplay(project));
        QVERIFY(runtime::Game::start(project)->saveReplay(folder.path("no/such/folder.yaml").toStdString()));
    }

    void storedReplaysVerify() {
        for (const char* name : {"circuit.", "flock.", "highlands.", "patrol.", "waves.", ""}) {
            const QString path = fixturePath(QString("format1/%1replay.diorama.yaml").arg(name));
            const runtime::Project replay = loadedFrom(path);
            QVERIFY(!replay.verify());
            runtime::Game game = *runtime::Game::startReplay(replay);
            for (const runtime::Buttons buttons : replay.replayInputs())
                game.step(buttons);
            QVERIFY(readFile(path).contains(hexText(game.hash(), 16).c_str()));
        }
    }

    void aProgramBuiltAgainstTheFirstReleaseStillRuns() {
        const QString path = fixturePath("format1/highlands.replay.diorama.yaml");
        const runtime::Project replay = loadedFrom(path);
        runtime::Game game = *runtime::Game::startReplay(replay);
        for (const FirstButtons buttons : inputsAsFirstReleased(replay))
            stepAsFirstReleased(game, buttons);
        QVERIFY(readFile(path).contains(hexText(game.hash(), 16).c_str()));
    }

    void anyRunMatchesTheEditorAndItsReplayVerifies() {
        const ScratchFolder folder;
        VERIFY_PROPERTY(30, [&] {
            const Project project = pickProject();
            const Inputs inputs = pickInputs();
            saveProject(project, folder.path("game.yaml"));
            runtime::Game game =
                *runtime::Game::start(loadedFrom(folder.path("game.yaml")), {project.levels[0].id.text()});
            for (const Input input : inputs)
                game.step(buttonsDown(input));
            RC_ASSERT(StateHash{game.hash()} ==
                      playThrough(project, project.levels[0], project.seed, inputs).hash());
            game.objects();
            game.draw(game.view(), [](const std::string&) { return runtime::Size{64, 64}; });
            RC_ASSERT(!game.saveReplay(folder.path("run.yaml").toStdString()));
            const Project replay = loadProject(folder.path("run.yaml"));
            RC_ASSERT(!findDifference(replay, *defaultLevel(replay), *replay.replay));
        });
    }

    void aGameReadsTilesObjectsBonesAndEvents() {
        const ScratchFolder folder;
        Project project = projectFrom(
            {.rows = {"......", "......", "######"},
             .objects =
                 "{id: hero, type: platformer, at: [2, 32], size: [20, 32]},"
                 "{id: coin, type: collectable, at: [60, 40], properties: [{id: worth, type: number, value: 3}]},"
                 "{id: vane, type: prop, rig: arm, clip: spin, at: [100, 10]}, {id: flag, type: goal, at: [150, "
                 "32]}"});
        project.rigs =
            projectFromYaml(
                "rigs: [{id: arm, bones: [{id: hand, length: 5}], clips: [{id: spin, length: 90, tracks: ["
                "{bone: hand, property: angle, keys: [[0, 0], [90, 90]]}, {property: event, keys: [[2, "
                "creak]]}]}]}]")
                .rigs;
        saveProject(project, folder.path("game.yaml"));
        runtime::Game game = *runtime::Game::start(loadedFrom(folder.path("game.yaml")));
        const runtime::Game start = game;
        QVERIFY(game.level().size == (runtime::Size{6, 3}));
        QCOMPARE(game.tileAt("ground", 1, 2)->collision, runtime::Collision::Solid);
        QVERIFY(!game.tileAt("ground", 1, 1) && !game.tileAt("ground", -1, 99) && !game.tileAt("actors", 1, 2));
        QVERIFY(game.objects().at(1).properties.at(0).values.at(0) == runtime::Value(3.0));

        QStringList events;
        while (game.outcome() == runtime::Outcome::Running && game.tick() < 90) {
            game.step({.right = true});
            for (const runtime::Event& event : game.events())
                events << QString::fromStdString(event.object + event.name);
        }
        QCOMPARE(events, (QStringList{"vanecreak", "coin", "flag"}));
        QCOMPARE(game.outcome(), runtime::Outcome::Finished);
        QCOMPARE(game.score(), 1);
        QCOMPARE(game.objects().size(), 3U);
        QCOMPARE(game.bones("vane").at(0).angle, 1.0 * game.tick());
        QVERIFY(game.bones("vane").at(0).joint == (runtime::Point{100, 10}));
        QCOMPARE(start.tick(), 0);
    }
};

DIORAMA_TEST(RuntimeTest);

} // namespace diorama::test

#include "runtime_test.moc"
