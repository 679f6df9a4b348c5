#include "model/exchange/files.h"
#include "tests/support/test.h"

#include <QFile>

namespace diorama::test {

class DeadEndsCommandTest : public QObject {
    Q_OBJECT

    static ProgramResult searchVariant(const ScratchFolder& folder, const char* from, const char* to) {
        writeFile(folder.path("game.yaml"),
                  readFile(fixturePath("solver/wrong_door.diorama.yaml")).replace(from, to).toStdString());
        return runProgram({"solve", "game.yaml", "--dead-ends", "-o", "stuck.yaml", "--budget", "500000"},
                          folder.path());
    }

private slots:
    void exitsWithOneAndWritesAReplayIfItFindsOne() {
        const ScratchFolder folder;
        const ProgramResult result = searchVariant(folder, "id: hall", "id: cellar");
        QCOMPARE(result.exitCode, 1);
        QVERIFY(result.output.startsWith("dead end: ") && result.output.contains("in level cellar"));
        QCOMPARE(runProgram({"verify", "stuck.yaml"}, folder.path()).exitCode, 0);
        QVERIFY(searchVariant(folder, "platformer", "top_down").output.startsWith("probably a dead end: "));
    }

    void exitsWithZeroIfItProvesThatThereIsNone() {
        const ScratchFolder folder;
        const ProgramResult result = searchVariant(folder, "{id: keys}", "{id: keys, value: 1}");
        QCOMPARE(result.exitCode, 0);
        QVERIFY(result.output.startsWith("no dead ends: all"));
        QVERIFY(!QFile::exists(folder.path("stuck.yaml")));
    }

    void exitsWithThreeAndSaysWhyIfItGivesUp() {
        const ScratchFolder folder;
        const ProgramResult result = searchVariant(folder, "if: keys > 0", "if: time() > 0");
        QCOMPARE(result.exitCode, 3);
        QVERIFY(result.output.contains("not exact: ") && result.output.contains("time()"));
    }
};

DIORAMA_TEST(DeadEndsCommandTest);

} // namespace diorama::test

#include "dead_ends_command_test.moc"
