#include "editor/safety/data_folder.h"
#include "editor/shell/files/recovery.h"
#include "model/project/tiles/layer_cells.h"
#include "render/qt_types.h"
#include "tests/editor/driver.h"
#include "tests/support/test.h"

#include <QtWidgets>

namespace diorama::test {

class SafetyTest : public QObject {
    Q_OBJECT

    static QString savedGame(Driver& editor) {
        editor.saveAs(editor.path("game.diorama.yaml"));
        return editor.document().path();
    }

    static void save(Driver& editor) { editor.key(Qt::Key_S, Qt::ControlModifier); }

    static QStringList autosaves() { return QDir(dataFolder("autosave")).entryList({"*.yaml"}); }

    static Project renamedOnDisk(const QString& path, const std::string& name) {
        Project project = loadProject(path);
        project.name = name;
        return saveProject(project, path);
    }

    /// Runs `trigger`, clicks `button` in the dialog that opens, and returns the dialog's text.
    static QString answerDialog(Driver& editor, const QString& button, const std::function<void()>& trigger) {
        QString text;
        editor.withDialogs(trigger, {[&] {
                               text = editor.labels();
                               editor.click(button);
                           }});
        return text;
    }

    /// Simulates a crash: paints in a window, waits for the autosave, and destroys the window without closing it.
    /// Returns the painted project.
    static Project crashAfterPainting(const QString& path) {
        Driver editor("Platformer");
        if (!path.isEmpty())
            editor.saveAs(path);
        editor.clickAt(editor.cell(1, 1));
        return QTest::qWaitFor([] { return !autosaves().isEmpty(); }) && abandonedWork().empty() ? editor.project()
                                                                                                 : Project();
    }

    static QString recover(Driver& editor, const QString& button) {
        return answerDialog(editor, button, [&] { offerUnsavedWork(editor.window().files(), &editor.window()); });
    }

private slots:
    void init() { QDir(dataFolder({})).removeRecursively(); }

    void untitledWorkIsRecoveredAfterACrash() {
        const Project painted = crashAfterPainting({});
        Driver editor;
        QVERIFY(recover(editor, "Later").contains("“untitled”"));
        answerDialog(editor, "Recover", [&] { editor.menu({"File", "Recover Unsaved Work…"}); });
        QVERIFY(editor.project() == painted);
        QVERIFY(editor.window().isWindowModified());
        QCOMPARE(autosaves().size(), 1);
        QVERIFY(abandonedWork().empty());
        savedGame(editor);
        QTRY_COMPARE(autosaves(), QStringList());
    }

    void runsOfUntitledWorkAreRecoveredToo() {
        {
            Driver crashed("Platformer");
            crashed.clickAt(crashed.cell(3, 3));
            crashed.key(Qt::Key_F5);
            QTRY_VERIFY(crashed.play().run()->world().tick() > 3);
            crashed.key(Qt::Key_F5);
            QTRY_COMPARE(autosaves().size(), 1);
        }
        Driver editor;
        recover(editor, "Recover");
        QVERIFY(editor.play().replays().find(editor.level().id, ReplayStore::AutoSaved::Last));
    }

    void savingRemovesOutdatedLineNumbersFromProblems() {
        Driver editor;
        const ScratchFolder folder;
        editor.open(folder.write("game.yaml", "diorama: 1\nnmae: x\nlevels: [{id: l, size: [9, 9]}]\n"));
        const ProblemsPanel& problems = editor.window().bench().problems();
        QTRY_VERIFY(problems.topLevelItemCount() > 0);
        QVERIFY(problems.topLevelItem(0)->text(0).endsWith("(line 2)"));
        save(editor);
        QVERIFY(problems.topLevelItem(0)->text(0).contains("nmae"));
        QVERIFY(!problems.topLevelItem(0)->text(0).contains("(line"));
    }

    void recoveryIsAnUndoStepAndLeavesTheFileUnchanged() {
        const ScratchFolder folder;
        const Project painted = crashAfterPainting(folder.path("game.yaml"));
        const Project onDisk = loadProject(folder.path("game.yaml"));
        QVERIFY(onDisk != painted);
        Driver editor;
        recover(editor, "Recover");
        QCOMPARE(editor.document().path(), folder.path("game.yaml"));
        QVERIFY(editor.project() == painted);
        editor.undo();
        QVERIFY(editor.project() == onDisk);
    }

    void recoveryOpensACopyIfTheFileHasChanged() {
        const ScratchFolder folder;
        const Project painted = crashAfterPainting(folder.path("game.yaml"));
        QTest::qWait(20);
        renamedOnDisk(folder.path("game.yaml"), "pulled");
        Driver editor;
        QVERIFY(recover(editor, "Recover").contains("has changed since"));
        QVERIFY(editor.project() == painted);
        QCOMPARE(editor.document().path(), "");
    }

    void discardedWorkIsNotOfferedForRecovery() {
        crashAfterPainting({});
        {
            Driver editor("Empty");
            recover(editor, "Discard");
            QCOMPARE(autosaves(), QStringList());
            editor.clickAt(editor.cell(1, 1));
            QTRY_COMPARE(autosaves().size(), 1);
            answerDialog(editor, "Discard", [&] { editor.key(Qt::Key_Q, Qt::ControlModifier); });
        }
        QCOMPARE(autosaves(), QStringList());
    }

    void failedAutosaveIsReported() {
        QDir().mkpath(dataFolder({}));
        writeFile(dataFolder("autosave"), "not a folder");
        Driver editor("Empty");
        editor.clickAt(editor.cell(1, 1));
        QTRY_VERIFY(editor.status().startsWith("Autosave failed"));
    }

    void aBackupOpensFromTheMenuWithItsImages() {
        Driver editor("Platformer");
        const QString path = savedGame(editor);
        const Project first = editor.project();
        editor.clickAt(editor.cell(1, 1));
        save(editor);
        editor.menu({"File", "Open Backup", "game  —  " + QFileInfo(path).path()});
        QWidget* versions = QApplication::activePopupWidget();
        QCOMPARE(versions->actions().size(), 1);
        editor.click(versions, versions->rect().center());
        QVERIFY(editor.project() == first);
        QCOMPARE(editor.document().path(), "");
        QVERIFY(loadProject(path) != first);
    }

    void backupsRotateAndKeepTheLastOfEachDay() {
        const ScratchFolder folder;
        const QDateTime noon(QDate(2020, 1, 1), QTime(12, 0));
        for (int version = 0; version < 15 * 20; ++version) {
            QFile file(folder.write("a.yaml", "diorama: 1\nseed: " + std::to_string(version)));
            QVERIFY(file.open(QIODevice::ReadOnly));
            file.setFileTime(noon.addDays(version / 20).addSecs(version % 20), QFile::FileModificationTime);
            backUp(file.fileName());
        }
        QList<int> kept;
        const std::vector<Backup> backups = allBackups().at(0);
        for (const Backup& backup : backups)
            kept << static_cast<int>(backup.load().seed);
        QCOMPARE(kept, (QList<int>{299, 298, 297, 296, 295, 294, 293, 292, 291, 290,
                                   289, 279, 259, 239, 219, 199, 179, 159, 139, 119}));
    }

    void changeOnDiskIsReloadedAsAnUndoStep() {
        Driver editor("Empty");
        const QString path = savedGame(editor);
        for (const char* name : {"first", "second"}) {
            renamedOnDisk(path, name);
            QTRY_COMPARE(editor.project().name, name);
            QVERIFY(!editor.window().isWindowModified());
        }
        editor.undo();
        QCOMPARE(editor.project().name, "first");
        QVERIFY(editor.window().isWindowModified());
    }

    void drawnTilesSurviveRecoveryReloadingAndBackups() {
        const auto artOf = [](const Project& project) {
            return findTiles(project.levels[0], LayerId("art"))->drawn;
        };
        const ScratchFolder folder;
        const QString path = folder.path("game.yaml");
        const Project painted = crashAfterPainting(path);
        const Project first = loadProject(path);
        QVERIFY(artOf(first).at({1, 1}).empty() && !artOf(painted).at({1, 1}).empty());
        Driver editor;
        recover(editor, "Recover");
        QVERIFY(artOf(editor.project()) == artOf(painted));
        save(editor);
        saveProject(first, path);
        QTRY_VERIFY(artOf(editor.project()) == artOf(first));
        editor.undo();
        QVERIFY(artOf(editor.project()) == artOf(painted));
        QVERIFY(artOf(allBackups().at(0).back().load()) == artOf(first));
    }

    void changeOnDiskPromptsIfThereAreUnsavedEdits() {
        for (const QString button : {"Merge Both", "Reload", "Keep Mine"}) {
            Driver editor("Empty");
            const QString path = savedGame(editor);
            editor.clickAt(editor.cell(1, 1));
            const Project mine = editor.project();
            QVERIFY(
                answerDialog(editor, button, [&] { renamedOnDisk(path, "pulled"); }).contains("do not conflict"));
            QCOMPARE(editor.project().name == "pulled", button != "Keep Mine");
            QCOMPARE(editor.project().levels == mine.levels, button != "Reload");
            QCOMPARE(editor.window().isWindowModified(), button != "Reload");
            save(editor);
            QVERIFY(loadProject(path) == editor.project());
        }
    }

    void unreadableFileIsNotOverwrittenWithoutAsking() {
        Driver editor("Empty");
        const QString path = savedGame(editor);
        writeFile(path, "diorama: 1\n<<<<<<< HEAD\n");
        QTRY_VERIFY(editor.status().contains("game.diorama.yaml:2: this line is a git conflict marker"));
        answerDialog(editor, "Cancel", [&] { save(editor); });
        QVERIFY(readFile(path).contains("HEAD"));
        answerDialog(editor, "Replace", [&] { save(editor); });
        QVERIFY(loadProject(path) == editor.project());
        QVERIFY(readFile(allBackups().at(0).at(0).file).contains("HEAD"));
    }

    void deletedFileMarksTheProjectAsModified() {
        Driver editor("Empty");
        const QString path = savedGame(editor);
        QFile::remove(path);
        QTRY_VERIFY(editor.window().isWindowModified());
        save(editor);
        QVERIFY(loadProject(path) == editor.project());
    }

    void projectReloadsAfterItsFolderIsDeletedAndRestored() {
        Driver editor;
        const ScratchFolder folder;
        editor.open(folder.write("jam/maps/game.yaml", "diorama: 1\nname: first\nlevels: [{id: l}]\n"));
        QVERIFY(QDir(folder.path("jam")).removeRecursively());
        QTRY_VERIFY(editor.window().isWindowModified());
        folder.write("jam/maps/game.yaml", "diorama: 1\nname: second\nlevels: [{id: l}]\n");
        QTRY_COMPARE(editor.project().name, "second");
    }

    void anEditThatRunsOutOfMemoryLosesNoWork() {
        Driver editor("Platformer");
        editor.clickAt(editor.cell(1, 1));
        const Project painted = editor.project();
        const QString message = answerDialog(editor, "OK", [&] {
            editor.document().apply("Fill", [](Project& project) {
                project.levels = {};
                throw std::bad_alloc();
            });
        });
        QVERIFY2(message.contains("not enough memory"), qPrintable(message));
        QVERIFY(editor.project() == painted);
        QTRY_COMPARE(autosaves().size(), 1);
        QVERIFY(loadProject(savedGame(editor)).levels == painted.levels);
    }

    void problemsInAnUnsavedProjectShowTheLevelButNoLine() {
        Driver editor("Top-down arena");
        editor.document().apply("Delete", [](Project& project) { project.agentTypes = {}; });
        const ProblemsPanel& problems = editor.window().bench().problems();
        QTRY_VERIFY(problems.topLevelItemCount() > 0);
        const QString text = problems.topLevelItem(0)->text(0);
        QVERIFY2(text.startsWith("level \"" + toQt(editor.project().levels[0].id)) && !text.contains("line"),
                 qPrintable(text));
    }

    void openingAFileInASecondWindowShowsAWarning() {
        Driver first("Empty");
        const QString path = savedGame(first);
        Driver second;
        const auto open = [&] { second.window().files().open(path); };
        QVERIFY(answerDialog(second, "Cancel", open).contains("open in another Diorama window"));
        QCOMPARE(second.document().path(), "");
        first.menu({"File", "Close Project"});
        second.open(path);
        QCOMPARE(second.document().path(), path);
    }

    void savingWarnsOnceBeforeRemovingComments() {
        Driver editor("Empty");
        const QString path = savedGame(editor);
        writeFile(path, readFile(path).toStdString() + "# mine\nsede: 3\n");
        editor.open(path);
        QTRY_VERIFY(editor.window().bench().problems().problems().size() == 1);
        QVERIFY(editor.window().bench().problems().problems()[0].message.ends_with("did you mean \"seed\"?"));
        answerDialog(editor, "Cancel", [&] { save(editor); });
        QVERIFY(readFile(path).contains("# mine"));
        answerDialog(editor, "Save Without Comments", [&] { save(editor); });
        QVERIFY(readFile(path).endsWith("\nsede: 3\n") && !readFile(path).contains("mine"));
        editor.clickAt(editor.cell(1, 1));
        editor.withDialogs([&] { save(editor); }, {});
        QVERIFY(loadProject(path) == editor.project());
    }
};

DIORAMA_TEST(SafetyTest);

} // namespace diorama::test

#include "safety_test.moc"
