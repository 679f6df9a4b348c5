#include "model/core/error.h"
#include "model/io/inputs.h"
#include "model/io/problems.h"
#include "model/io/project_reader.h"
#include "model/io/project_writer.h"
#include "tests/support/test.h"

namespace diorama::test {
namespace {

/// Runs `read` and returns its parse error as "LINE: cause". Returns an empty string if there is no error.
QString parseErrorOf(const std::function<void()>& read) {
    try {
        read();
    } catch (const ParseError& error) {
        return QString::number(error.line()) + ": " + error.what();
    }
    return {};
}

QString aliasBomb() {
    QString yaml = "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n";
    for (int depth = 1; depth < 12; ++depth)
        yaml += QString("a%1: &a%1 [").arg(depth) + QString("*a%1, ").arg(depth - 1).repeated(10) + "]\n";
    return yaml;
}

} // namespace

class MalformedTest : public QObject {
    Q_OBJECT

private slots:
    void invalidProjectIsRejectedWithLineAndCause_data() {
        QTest::addColumn<QByteArray>("yaml");
        QTest::addColumn<QString>("complaint");
        const auto whole = [](const QByteArray& yaml, const char* complaint) {
            QTest::newRow(complaint) << yaml << complaint;
        };
        const auto body = [&](const QByteArray& yaml, const char* complaint) {
            whole("diorama: 1\n" + yaml, complaint);
        };
        const QByteArray layer =
            "levels:\n- id: a\n  size: [4, 2]\n  layers:\n  - id: b\n    type: tiles\n    tilesets: [t]\n";
        whole("", "1: the file is empty");
        whole("name: x", "1: not a Diorama project");
        whole("# new\ndiorama: 2", "2: format version 2 needs a newer Diorama");
        whole("```yaml\ndiorama: 1\n```", "1: this line is a Markdown code fence");
        body("name:\xC2\xA0x\nseed: 1", "2: this line has a no-break space");
        body("name: a: b", "2: not valid YAML");
        body("name: a\nname: b", "3: duplicate key \"name\"; it is also on line 2");
        body("name: caf\xE9", "2: this text is not UTF-8");
        body("rigs:\n\t- id: a", "3: this line is indented with a tab");
        body("<<<<<<< HEAD\nname: a", "2: this line is a git conflict marker");
        body("---\nname: a", "2: a second YAML document");
        body("loop: &a [*a]", "2: this alias is inside");
        body(aliasBomb().toUtf8(), "7: aliases expand to more than the limit");
        body("deep: " + QByteArray(100, '[') + QByteArray(100, ']'), "2: nested deeper than the limit");
        body("seed: -1", "2: `seed` must be a whole number");
        body("levels: 3", "2: `levels` must be a list, not \"3\"");
        body("levels:\n- size: [1, 1]", "3: this level has no `id`");
        body("levels:\n- id: a\n  size: [0, 1]", "4: `size` must be from 1 to 8192, not \"0\"");
        body("levels:\n- id: a\n  size: [1.5, 1]", "4: `size` must be a whole number");
        body("levels:\n- id: a\n  edges: soft", "4: `edges` must be solid, wrap or open");
        body("levels:\n- id: a\n  background: #ffffff\n  edges: wrap",
             "4: `background` is empty; a colour needs quotes");
        body("levels: [{id: a, layers: [{id: b, type: sound}]}]",
             "2: `type` must be tiles, objects, image or group");
        body("agent_types: [{id: a, radius: nan}]", "2: `radius` must be a finite number");
        body("agent_types: [{id: a, radius: 1,5}]", "2: unexpected \"5\" after a comma");
        body("rigs: [{id: a, bones: [{id: b, at: [1,5, 2]}]}]", "2: `at` must be two numbers");
        body(layer + "    rows: |\n      0\n      0*5", "11: this row is too long");
        body(layer + "    rows: |\n      0\n      0\n      0", "12: too many rows");
        body(layer + "    rows: |\n      0,1", "10: \"0,1\" is not a valid cell");
        body(layer + "    rows: |\n      0\n      1:0", "11: cell \"1:0\" needs tileset number 2");
        body(layer + "    rows: |\n      2000000", "10: tile 2000000 is above the limit");
        body(layer + "    rows:\n      0 0\n      0 0", "10: `rows` must be a block of lines (`rows: |`)");
        body(layer + "    rows: >\n      0 0\n      0 0", "9: `rows` must be a block of lines (`rows: |`)");
        body("replay:\n  inputs: |\n    1 left\n    1 fire", "5: \"fire\" is not a button");
        body("replay: {simulation: 3}", "2: `simulation` must be from 1 to 2");
    }

    void invalidProjectIsRejectedWithLineAndCause() {
        QFETCH(QByteArray, yaml);
        QFETCH(QString, complaint);
        QCOMPARE(parseErrorOf([&] { parseProject(yaml.toStdString(), "/game"); }).left(complaint.size()),
                 complaint);
    }

    void invalidInputsAreRejectedWithLineAndCause() {
        QVERIFY(parseErrorOf([] {
                    parseInputLines("1\n\nright 3");
                }).startsWith("3: \"right\" is not a number of ticks"));
        QVERIFY(parseErrorOf([] { parseInputLines("-1 left"); }).startsWith("1: \"-1\" is not a number of ticks"));
        QVERIFY(parseErrorOf([] { parseInputLines("1\n10000000"); }).startsWith("2: the inputs are longer"));
        QVERIFY(parseInputBytes("\x40\x80") == (Inputs{Input::of({Button::Dash}), Input::of({Button::Attack})}));
    }

    void damagedFileIsRejectedOrSavesAndPlays() {
        VERIFY_PROPERTY(600, [] {
            std::string text = projectText(pickProject(), "/game");
            const auto at = static_cast<std::size_t>(pickInt(0, static_cast<int>(text.size()) - 1));
            const auto cut = static_cast<std::size_t>(pickInt(0, 4));
            text.replace(at, cut,
                         pickFrom(std::array{"", "\n", " ", "-", "9", ",", ":", "[", "}", "\"", "#", "&a ", "? ",
                                             "~", "\\_", "\xFF"}));
            RC_LOG(text);
            Project project;
            if (!parseErrorOf([&] { project = parseProject(text, "/game"); }).isEmpty())
                return;
            RC_ASSERT(bool(parseProject(projectText(project, "/game"), "/game") == project));
            for (const Problem& problem : findProblems(project))
                RC_ASSERT(problem.line > 0);
            if (!project.levels.empty())
                RC_ASSERT(play(project, "3 right").tick() <= 3);
        });
    }
};

DIORAMA_TEST(MalformedTest);

} // namespace diorama::test

#include "malformed_test.moc"
