#include "editor/shell/files/recovery.h"
#include "model/analysis/search/solver.h"
#include "model/core/error.h"
#include "model/edit/levels.h"
#include "model/edit/objects/objects.h"
#include "model/exchange/files.h"
#include "model/io/inputs.h"
#include "model/io/project_writer.h"
#include "model/replay/rerun.h"
#include "render/qt_types.h"
#include "tests/editor/driver.h"
#include "tests/support/test.h"

#include <QImageReader>
#include <QTreeWidget>

namespace diorama::test {

class TimeTest : public QObject {
    Q_OBJECT

    static const Run& run(Driver& editor) { return *editor.play().run(); }
    static int tick(Driver& editor) { return run(editor).world().tick(); }
    static const ReplayLibrary& library(Driver& editor) { return editor.play().library(); }

    static bool runFor(Driver& editor, int ticks) {
        const int until = tick(editor) + ticks;
        return QTest::qWaitFor([&] { return tick(editor) >= until; }, 30000);
    }

    static bool runRight(Driver& editor, int ticks) {
        editor.holdKey(Qt::Key_Right);
        const bool ran = QTest::qWaitFor(
            [&, until = tick(editor) + ticks] { return tick(editor) >= until || run(editor).isOver(); }, 30000);
        editor.releaseKey(Qt::Key_Right);
        return ran;
    }

    /// Builds a level with a player at one end of the floor and a goal at the other, and saves the project.
    static void makeTrack(Driver& editor) {
        editor.key(Qt::Key_U);
        editor.clickAt(editor.cell(1, 16));
        editor.key(Qt::Key_G);
        editor.clickAt(editor.cell(14, 16));
        editor.key(Qt::Key_B);
        editor.saveAs(editor.path("game"));
    }

    static void clickRun(Driver& editor, const QString& name, int column) {
        auto* list = qobject_cast<QTreeWidget*>(editor.control("Replays"));
        const QRect row = list->visualItemRect(list->findItems(name, Qt::MatchExactly).at(0));
        editor.click(list->viewport(), {list->columnViewportPosition(column) + 12, row.center().y()});
    }

private slots:
    void runCanBeScrubbedSteppedAndTakenOver() {
        Driver editor("Platformer");
        editor.key(Qt::Key_F5);
        QVERIFY(runRight(editor, 60));
        auto* strip = editor.findWidget<InputStrip>();
        editor.drag(strip, {qRound(strip->xOf(50)), 30}, {qRound(strip->xOf(20)), 30});
        const int scrubbed = tick(editor);
        QVERIFY(editor.play().isPaused() && std::abs(scrubbed - 20) <= 1);
        editor.key(Qt::Key_F7, Qt::ShiftModifier);
        editor.key(Qt::Key_F7, Qt::ShiftModifier);
        editor.key(Qt::Key_F7);
        QCOMPARE(tick(editor), scrubbed - 1);
        QVERIFY(run(editor).recording().length() >= 60);
        editor.click("Take over");
        QVERIFY(runFor(editor, 10));
        QVERIFY(run(editor).recording().script().inputs.at(static_cast<std::size_t>(scrubbed)) == Input());
        QCOMPARE(run(editor).recording().length(), tick(editor));
    }

    void holdingRRewindsAndReleasingItResumes() {
        Driver editor("Platformer");
        editor.key(Qt::Key_F5);
        QVERIFY(runRight(editor, 40));
        editor.holdKey(Qt::Key_R);
        QTRY_COMPARE(tick(editor), 0);
        editor.releaseKey(Qt::Key_R);
        QVERIFY(runFor(editor, 5));
        QCOMPARE(std::ranges::count(run(editor).recording().script().inputs, Input()), tick(editor));
    }

    void runWithLiveEditsVerifiesButNeverBecomesTheBest() {
        Driver editor("Empty");
        makeTrack(editor);
        editor.key(Qt::Key_F5);
        editor.clickAt(editor.cell(4, 16));
        QVERIFY(runRight(editor, 30));
        QCOMPARE(run(editor).world().bodies()[0].position.x, 96.0);
        editor.undo();
        editor.click("Select Objects");
        editor.drag(editor.cell(3, 16), editor.cell(6, 16));
        QCOMPARE(run(editor).world().bodies()[0].position.x, 192.0);
        editor.enter("Run speed", "12");
        QVERIFY(runRight(editor, 200));
        QVERIFY(editor.play().status().contains("no best time"));
        editor.key(Qt::Key_F5);
        editor.play().replays().finishWriting();
        QCOMPARE(runProgram({"verify", editor.path("game.replays")}).exitCode, 0);
        QVERIFY(loadProject(editor.path("game.replays/level.last.diorama.yaml")).replay->edits.size() >= 3);
        QVERIFY(!QFile::exists(editor.path("game.replays/level.best.diorama.yaml")));
    }

    void playFromHereStartsAtTheCursor() {
        Driver editor("Empty");
        makeTrack(editor);
        editor.moveTo(editor.cell(20, 3));
        editor.key(Qt::Key_F5, Qt::ControlModifier);
        QVERIFY(std::abs(playerCentre(run(editor).world())->x - editor.cell(20, 3).x) <= 2);
        editor.key(Qt::Key_F5, Qt::ShiftModifier);
        QVERIFY(run(editor).recording().script().start);
    }

    void playFromHereWorksInALevelWithoutItsOwnPlayer() {
        Driver editor;
        editor.open(fixturePath("faults/play/powerup.diorama.yaml"));
        editor.clickRow("Project", "tower");
        editor.moveTo(editor.cell(4, 5));
        editor.key(Qt::Key_F5, Qt::ControlModifier);
        const std::optional<Vec2> player = playerCentre(run(editor).world());
        QVERIFY(player && std::abs(player->x - editor.cell(4, 5).x) <= 2);
        QVERIFY(runRight(editor, 5));
        const Project replay = run(editor).recording().toReplay();
        QVERIFY(!findDifference(replay, *defaultLevel(replay), *replay.replay));

        Project slower = editor.project();
        QVERIFY(!rerun(replay, slower, LevelId("tower")).divergence);
        for (std::size_t index = 0; index < slower.levels.size(); ++index)
            editObjects(slower.levels.editAt(index), isPlayer,
                        [](Object& hero) { hero.as<Platformer>()->runSpeed = 0.1; });
        QVERIFY(rerun(replay, slower, LevelId("tower")).divergence);
    }

    void unflaggedAutoRepeatOfRKeepsRewinding() {
        Driver editor("Platformer");
        editor.key(Qt::Key_F5);
        QVERIFY(runRight(editor, 40));
        const int length = run(editor).recording().length();
        const auto send = [&](QEvent::Type type, quint64 time) {
            QKeyEvent event(type, Qt::Key_R, {}, 27, 0, 0);
            event.setTimestamp(time);
            QApplication::sendEvent(&editor.canvas(), &event);
        };
        send(QEvent::KeyPress, 1000);
        QTRY_VERIFY(tick(editor) < length - 5);
        send(QEvent::KeyRelease, 1660);
        send(QEvent::KeyPress, 1660);
        QTRY_COMPARE(tick(editor), 0);
        // If the repeat had counted as a release, the rewound ticks would have been discarded.
        QVERIFY(run(editor).recording().length() >= length);
        send(QEvent::KeyRelease, 3000);
        QVERIFY(runFor(editor, 3));
    }

    void saveAsCopiesTheSavedRuns() {
        Driver editor("Empty");
        makeTrack(editor);
        editor.key(Qt::Key_F5);
        QVERIFY(runRight(editor, 300));
        editor.key(Qt::Key_F5);
        QTRY_COMPARE(library(editor).entries().size(), 2U);
        QVERIFY(QDir().mkdir(editor.path("other")));
        editor.saveAs(editor.path("other/copy"));
        QTRY_VERIFY(library(editor).find(editor.path("other/copy.replays/level.best.diorama.yaml")));
        for (const QString folder : {"game.replays", "other/copy.replays"}) {
            QCOMPARE(replayFilesIn(editor.path(folder)).size(), 2);
            QCOMPARE(runProgram({"verify", editor.path(folder)}).exitCode, 0);
        }
    }

    void runIsRecheckedOnlyWhenALevelItUsesChanges() {
        const ScratchFolder folder;
        Project current = loadProject(fixturePath("reference/blocks.diorama.yaml"));
        const LevelId level = current.levels[0].id;
        const LevelId other = duplicateLevel(current, level);
        const Solution solution = solve(current, current.levels[0], current.seed, {});
        // The index reads only the end of the file, so it does not notice the damage at the start until the whole
        // replay is loaded.
        folder.write("run.yaml",
                     "[broken\n" +
                         projectText(recorded(current, current.levels[0], {.inputs = solution.inputs}), {}));
        ReplayIndex index(folder.path());
        const std::shared_ptr<const SavedRun> first = index.update(current, other, {}).runs.at(0);
        QCOMPARE(first->current.verdict, Rerun::Verdict::Finishes);
        QVERIFY_THROWS_EXCEPTION(FileError, first->replay());

        current.levels.edit(other)->layers = {};
        QCOMPARE(index.update(current, other, {}).runs.at(0).get(), first.get());
        current.levels.edit(level)->layers = {};
        QCOMPARE(index.update(current, other, {}).runs.at(0)->current.verdict, Rerun::Verdict::NoLongerFinishes);
    }

    void solutionTrailShowsWhereAnEditBreaksIt() {
        Driver editor("Empty");
        makeTrack(editor);
        editor.key(Qt::Key_B, Qt::ControlModifier);
        QVERIFY(run(editor).replay()->replay->finished);
        editor.key(Qt::Key_F5);
        QTRY_COMPARE(library(editor).entries().size(), 1U);
        editor.key(Qt::Key_T, Qt::ControlModifier | Qt::ShiftModifier);
        const std::optional<Trail>& trail = editor.window().bench().viewport().trail().trail();
        QTRY_VERIFY(trail && trail->result.verdict == Rerun::Verdict::Finishes);

        editor.pressAt(editor.cell(8, 16));
        editor.moveTo(editor.cell(8, 8));
        QTRY_VERIFY(trail->result.fails());
        QCOMPARE(trail->result.divergence->at.x, 240.0);
        editor.releaseAt(editor.cell(8, 8));
        QTRY_COMPARE(editor.window().bench().problems().problems().size(), 1U);
        QVERIFY(toQt(editor.window().bench().problems().problems()[0].message)
                    .contains("no longer finishes: it first differs at tick"));

        editor.key(Qt::Key_B, Qt::ControlModifier);
        QVERIFY(editor.window().bench().viewport().solverView().verdict().contains("cannot be beaten"));
    }

    void reachMapUpdatesAfterEdits() {
        Driver editor("Empty");
        makeTrack(editor);
        const SolverView& solverView = editor.window().bench().viewport().solverView();
        editor.key(Qt::Key_B, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_VERIFY_WITH_TIMEOUT(!solverView.isSearching(), 30000);
        QVERIFY(solverView.reach()->isExact && solverView.reach()->missed.empty());
        const QColor reached = editor.pixelAt(editor.cell(11, 15));
        editor.drag(editor.cell(8, 16), editor.cell(8, 8));
        QTRY_VERIFY_WITH_TIMEOUT(!solverView.isSearching(), 30000);
        QVERIFY(solverView.reach()->missed == std::vector{ObjectId("goal")});
        QVERIFY(editor.pixelAt(editor.cell(11, 15)).green() < reached.green() - 30);
    }

    void ghostsRaceAndTheBestRunAppearsOnlyIfItStillFinishes() {
        Driver editor("Empty");
        makeTrack(editor);
        editor.key(Qt::Key_F5);
        QVERIFY(runRight(editor, 300));
        const int best = tick(editor);
        QTRY_COMPARE(library(editor).entries().size(), 2U);
        editor.key(Qt::Key_F5, Qt::ShiftModifier);
        QVERIFY(runFor(editor, 30));
        QVERIFY(runRight(editor, 300));
        QTRY_COMPARE(run(editor).splitGaps().size(), 2U);
        QCOMPARE(run(editor).splitGaps()[1].ticksBehind, tick(editor) - best);
        QVERIFY(run(editor).world().hash() ==
                playThrough(editor.project(), editor.level(), {}, run(editor).recording().script().inputs).hash());

        editor.key(Qt::Key_F5);
        editor.clickAt(editor.cell(8, 16));
        editor.key(Qt::Key_F5);
        QVERIFY(runFor(editor, 20));
        QVERIFY(run(editor).ghosts().at(0).at(tick(editor)));
        QVERIFY(!run(editor).ghosts().at(1).at(tick(editor)));
    }

    void savFileCanBeImportedRenamedExportedAndDeleted() {
        Driver editor("Ghost");
        editor.saveAs(editor.path("game"));
        const QString sav = fixturePath("reference/ghost.sav");
        editor.withDialogs([&] { editor.menu({"Play", "Import a Ghost…"}); }, {editor.chooseFile(sav)});
        QTRY_COMPARE(library(editor).entries().size(), 1U);
        editor.click("Rename");
        editor.type("../rival");
        editor.key(Qt::Key_Return);
        QTRY_COMPARE(library(editor).entries().at(0)->name, "../rival");
        QCOMPARE(QFileInfo(library(editor).entries()[0]->path).path(), editor.path("game.replays"));
        for (const auto& [entry, file] : {std::pair("Raw", "out.sav"), {"GIF", "out.gif"}})
            editor.withDialogs([&, entry = entry] { editor.pickFromMenu("Export", entry); },
                               {editor.chooseFile(editor.path(file))});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(editor.path("out.gif")), 30000);
        QCOMPARE(readFile(editor.path("out.sav")), readFile(sav));
        QCOMPARE(QImageReader(editor.path("out.gif")).imageCount(),
                 static_cast<int>((readFile(sav).size() + 2) / 3 + 1));

        editor.key(Qt::Key_F7);
        QCOMPARE(run(editor).ghosts().size(), 1U);
        clickRun(editor, "../rival", 4);
        QCOMPARE(run(editor).ghosts().size(), 0U);
        editor.withDialogs([&] { editor.click("Delete run"); }, {[&] { editor.click("Delete"); }});
        QTRY_COMPARE(library(editor).entries().size(), 0U);
    }

    void chaseCameraKeepsItsDistanceAndLagsInTurns() {
        Driver editor("Ghost");
        editor.key(Qt::Key_F5);
        editor.choose("Camera", "Chase");
        editor.holdKey(Qt::Key_Up);
        QVERIFY(runFor(editor, 30));
        QVERIFY(runRight(editor, 8));
        editor.key(Qt::Key_F6);
        const ChaseCamera camera = editor.play().camera().chase().value();
        const CarState car = run(editor).world().cars()[0];
        QCOMPARE(camera.height, 20.0);
        QVERIFY(std::abs(distance(camera.at, car.position) - 15) < 1e-9);
        QVERIFY(shortestRotation(car.angle - angleOf(car.position - camera.at)) > 1);
        const QPointF onScreen = toQt(Perspective(camera, editor.canvas().view().size).toPicture(car.position));
        QVERIFY(editor.canvas().grab().toImage().pixelColor(onScreen.toPoint()).blue() < 100);
    }

    void journalLeftByACrashIsOfferedAsAReplay() {
        QDir(journalFolder()).removeRecursively();
        Driver editor("Platformer");
        editor.key(Qt::Key_F5);
        editor.choose("Speed", "8×");
        QVERIFY(runFor(editor, 1100));
        editor.key(Qt::Key_F6);
        editor.play().replays().finishWriting();
        QVERIFY(abandonedJournals(journalFolder()).isEmpty());
        // Copying the journal's files without their lock simulates what a crash leaves behind.
        for (const QFileInfo& file : QDir(journalFolder()).entryInfoList({"*.sav", "*.yaml"}))
            QFile::copy(file.filePath(), journalFolder() + "/crashed." + file.completeSuffix());
        editor.key(Qt::Key_F5);
        editor.play().replays().finishWriting();
        QCOMPARE(QDir(journalFolder()).entryList(QDir::Files).size(), 2);

        editor.withDialogs([&] { offerInterruptedRun(editor.window().files(), &editor.window()); },
                           {[&] { editor.click("Open Replay"); }});
        editor.key(Qt::Key_F5);
        QCOMPARE(run(editor).recording().length(), 1024);
        QVERIFY(abandonedJournals(journalFolder()).isEmpty());
    }
};

DIORAMA_TEST(TimeTest);

} // namespace diorama::test

#include "time_test.moc"
