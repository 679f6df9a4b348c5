#include "tests/editor/driver.h"
#include "tests/support/test.h"

namespace diorama::test {

class DeadEndsTest : public QObject {
    Q_OBJECT

private slots:
    void deadEndsAreShadedWatchedAndClearedByAnEdit() {
        Driver editor;
        QVERIFY(QFile::copy(fixturePath("solver/wrong_door.diorama.yaml"), editor.path("game.diorama.yaml")));
        editor.open(editor.path("game.diorama.yaml"));
        const SolverView& solverView = editor.window().bench().viewport().solverView();
        const Vec2 behindWrongDoor{48, 80};
        const Vec2 behindRightDoor{390, 80};
        const QColor plain = editor.pixelAt(behindWrongDoor);
        const QColor plainAtGoal = editor.pixelAt(behindRightDoor);

        editor.menu({"Play", "Find Dead Ends"});
        QCOMPARE(solverView.deadEndsText(), "The player can get stuck in “hall”");
        QVERIFY(editor.pixelAt(behindWrongDoor).red() > plain.red() + 60);
        QCOMPARE(editor.pixelAt(behindRightDoor), plainAtGoal);
        QTRY_COMPARE(editor.play().library().entries().size(), 1U);
        QCOMPARE(editor.play().library().entries()[0]->name, "dead end");

        editor.menu({"Play", "Watch the Dead End"});
        QVERIFY(editor.play().run()->replay()->replay->inputs == solverView.deadEnds()->inputs);
        editor.key(Qt::Key_F5);
        editor.menu({"Play", "Hide Dead Ends"});
        QVERIFY(!solverView.deadEnds());
        QCOMPARE(editor.pixelAt(behindWrongDoor), plain);

        editor.key(Qt::Key_B, Qt::ControlModifier | Qt::AltModifier);
        QVERIFY(solverView.deadEnds());
        editor.key(Qt::Key_S);
        editor.clickAt({112, 60});
        editor.key(Qt::Key_Delete);
        QVERIFY(!solverView.deadEnds());
        editor.key(Qt::Key_B, Qt::ControlModifier | Qt::AltModifier);
        QVERIFY(solverView.deadEndsText().startsWith("There are no dead ends"));
        QVERIFY(!solverView.hasDeadEndRun());
    }

    void aRoomWithoutAPlayerIsSolvedFromTheGamesStart() {
        Driver editor;
        QVERIFY(QFile::copy(fixturePath("solver/two_rooms.diorama.yaml"), editor.path("game.diorama.yaml")));
        editor.open(editor.path("game.diorama.yaml"));
        editor.workspace().select(LevelId("level2"));
        QCOMPARE(editor.workspace().tabs().level()->id, LevelId("level2"));
        editor.key(Qt::Key_B, Qt::ControlModifier);
        QVERIFY(editor.play().run());
        QVERIFY(editor.play().run()->replay()->replay->finished);
        QCOMPARE(editor.play().run()->replay()->replay->level, LevelId("level"));
    }
};

DIORAMA_TEST(DeadEndsTest);

} // namespace diorama::test

#include "dead_ends_test.moc"
