#include "model/core/error.h"
#include "model/exchange/files.h"
#include "model/io/problems.h"
#include "model/project/rules/rule_names.h"
#include "tests/support/random_rules.h"
#include "tests/support/test.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace diorama::test {
namespace {

QString vaultTextWith(const QString& from, const QString& to) {
    QString text = readFile(fixturePath("rules/vault.diorama.yaml"));
    if (!text.contains(from))
        throw std::logic_error("there is no " + from.toStdString());
    return text.replace(text.indexOf(from), from.size(), to);
}

QString problemsAsText(const QString& yaml) {
    QStringList lines;
    for (const Problem& problem : findProblems(projectFromYaml(yaml.section('\n', 1).toStdString())))
        lines << QString("%1 %2 %3")
                     .arg(problem.line)
                     .arg(problem.severity == Severity::Error ? "error" : "warning",
                          QString::fromStdString(problem.message));
    return lines.join('\n');
}

std::string pickExpressionText() {
    const std::vector<std::string> pieces{"a",   "b", "`a b`", "`",    "self.",  "other.", ".",      "1",    "0.5",
                                          "1e9", " ", " and ", "not ", "+",      "-",      "*",      "<=",   "(",
                                          ")",   ",", "min(",  "é",    "count(", "or",     "time()", "\xff", "#"};
    std::string text;
    for (int count = pickInt(0, 7); count > 0; --count)
        text += pickFrom(pieces);
    return text;
}

} // namespace

class RuleProblemsTest : public QObject {
    Q_OBJECT

private slots:
    void eachMistakeIsReportedOnItsLine_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("end");
        const auto row = [](const char* from, const char* to, const char* start, const char* end) {
            QTest::newRow(to) << from << to << start << end;
        };
        row("keys > 0 and", "(keys > 0 and", "22 error entity type \"lock\", rule 1 (Touched): the expression",
            "a \")\" is missing at the end");
        row("keys > 0", "kyes > kyes", "22 error", R"(there is no variable "kyes"; did you mean "keys"?)");
        row("count(key)", "count(keg)", "22 error", R"(agent type "keg"; did you mean "key"?)");
        row("self.worth", "self.wort", "17 error", R"(type "key" has no field "wort"; did you mean "worth"?)");
        row("self.worth", "worth", "17 error", R"(did you mean "self.worth"?)");
        row("player, flag", "player, flog", R"(33 error level "hall", rule 1)", R"(did you mean "flag"?)");
        row("distance(player, flag)", "flag.worth", "33 error",
            R"("flag" has no field "worth"; did you mean "width"?)");
        row("variable: keys, to: keys - 1", "variable: keys", "24 error", "the new value in `to`");
        row("variable: keys, to: keys - 1", "to: 1", "24 error", "a `variable` or a `field` to set");
        row("variable: keys, to: keys - 1", "field: health, to: 1", "24 error", "teleport or set_solid");
        row("{do: remove}", "{do: remove, link: worth}", "17 error", "does not refer to objects");
        row("{do: remove}", "{do: remove, who: self, all: key}", "17 error", "`link` and `all`");
        row("{do: remove}", "{do: remove, target: gat}", "17 error", R"(did you mean "gate"?)");
        row("{do: remove}", "{do: remove, speed: 1 +}", "17 warning", "this action does not use `speed`");
        row("{do: remove}", "{do: remove, traget: gate}", "17 warning", R"(did you mean "target"?)");
        row("{do: remove}", "{do: teleport, place: {wo: other}}", "17 warning", R"(did you mean "who"?)");
        row("{do: remove}", "{do: signal, name: opend}", "17 warning", R"(did you mean "opened"?)");
        row("{do: remove}", "{do: shoot, type: key}", "17 warning", "does not fly");
        row("{do: remove}", "{do: set_solid, who: player}", "17 warning", "by itself can be");
        row("{do: remove}", "{do: go_to_level, level: hal}", "17 error", R"(did you mean "hall"?)");
        row("{do: remove}", "{do: go_to_level, level: hall, arrive_at: x}", "17 error", R"(no object "x")");
        row("{do: remove}", "{do: set_tile, tile: 0}", "17 error", "a `layer` and a `cell`");
        row("{do: remove}", "{do: set_picture, picture: {tileset: spare, tile: 4}}", "17 error", "has no tile 4");
        row("layer: ground", "layer: actors", "35 error", "is not a tile layer");
        row("[7, 1]", "[10, 1]", "35 error", "whose last cell is 9, 2");
        row("\"1:1\"", "\"2:1\"", "35 error", "has 2 in its `tilesets`");
        row("\"1:1\"", "\"1:5\"", "35 error", R"(tileset "blocks" has no tile 5)");
        row("{do: message, text: Open}", "{do: remove}", "37 warning", "give it a target");
        row("{do: signal, name: opened}", "{do: wait}", "32 warning", R"(no rule sends the signal "opened")");
        row("hud:", "rules: [{when: touched}]\nhud:", "2 warning the project, rule 1", "an object or a type");
        row("[{id: 0}]", "[{id: 0, rules: [{when: every}]}]", "9 warning tile 0", "landed_on and action");
        row("hud:", "rules: [{when: start, enabled: false, if: x1}]\nhud:", "2 warning", R"(no variable "x1")");
        row("hud:", "agent_types: [{id: lock, rules: [{when: touched, by: lock}]}]\nhud:", "2 warning", "of them");
        row("id: lives", "id: keys", "6 error variable", "also on line 5");
        row("counter, variable: keys", "counter, variable: live", "3 error HUD item 1", R"(mean "lives"?)");
        row("health: 3", "health: {point: 3}", "49 warning", R"(did you mean "points"?)");
        row("solid: true", "plays_as: agent", "19 error", "has no `agent_type`");
        row("solid: true", "plays_as: entity\n    like: lock", "20 error", "a cycle of entity types");
        row("size: [10, 3]", "size: [10, 3]\n    room_edges: true", "30 warning", "in the world view");
    }

    void eachMistakeIsReportedOnItsLine() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, start);
        QFETCH(QString, end);
        const QString problems = problemsAsText(vaultTextWith(from, to));
        QVERIFY2(problems.startsWith(start) && problems.endsWith(end) && !problems.contains('\n'),
                 qPrintable(problems));
    }

    void aSharedRuleWarnsOfALevelThatLacksItsObject() {
        const QString yaml = vaultTextWith("hud:", "rules: [{when: start, if: gate.x > 0}]\nhud:");
        QCOMPARE(problemsAsText(yaml), "");
        QCOMPARE(problemsAsText(yaml + "  - {id: yard}\n"),
                 R"(2 warning the project, rule 1 (Starts or spawns): it also runs in level "yard", where there )"
                 R"(is no object "gate")");
    }

    void yamlNeverChangesAnExpressionSilently() {
        for (const std::string condition : {"!a", "! a", "!a or b"})
            QVERIFY_THROWS_EXCEPTION(ParseError, projectFromYaml("rules:\n- when: start\n  if: " + condition));
        QCOMPARE(projectFromYaml("rules: [{when: start, if: '!a'}]").rules[0].condition.text, "!a");
        QVERIFY(problemsAsText(vaultTextWith("keys - 1", "max(0, keys - 1)")).contains("needs quotes around it"));
    }

    void aProblemKnowsItsRule() {
        const std::vector<Problem> problems =
            findProblems(projectFromYaml("rules: [{when: start}, {when: start, then: [{do: spawn}]}]"));
        QCOMPARE(problems.size(), 1U);
        QVERIFY(problems[0].rule == 1U && problems[0].place == Place(ProjectPlace()));
    }

    void gamesWhoseNamesExistHaveNoUnknownNames() {
        VERIFY_PROPERTY(40, [] {
            for (const Problem& problem : findProblems(pickRuledProject(RuleVariety::Finite)))
                if (problem.severity == Severity::Error &&
                    problem.message.find("there is no") != std::string::npos)
                    RC_FAIL(problem.message);
        });
    }

    void anyTextIsParsedOrHasACauseAndRenamesCanBeUndone() {
        VERIFY_PROPERTY(3000, [] {
            const Expression expression{pickExpressionText()};
            const std::variant<ParsedExpression, ExpressionError> result = parseExpression(expression);
            if (const ExpressionError* error = std::get_if<ExpressionError>(&result)) {
                RC_ASSERT(!error->cause.empty() && error->position <= expression.text.size());
                RC_ASSERT(withRenamed(expression, ExpressionName::Kind::Variable, "a", "z") == expression);
                return;
            }
            const ParsedExpression& parsed = std::get<ParsedExpression>(result);
            const std::string other = pickFrom(std::vector<std::string>{"z", "two words", "and", "7", "x`y"});
            for (const ExpressionName& name : parsed.names) {
                const Expression renamed = withRenamed(expression, name.kind, name.text, other);
                RC_ASSERT(renamed != expression);
                const ParsedExpression back =
                    std::get<ParsedExpression>(parseExpression(withRenamed(renamed, name.kind, other, name.text)));
                RC_ASSERT(std::ranges::equal(back.names, parsed.names, {}, &ExpressionName::text,
                                             &ExpressionName::text));
                RC_ASSERT(std::ranges::equal(back.steps, parsed.steps, {}, &ExpressionStep::operation,
                                             &ExpressionStep::operation));
            }
        });
    }

    void runPrintsVariablesAndNamesAnEndlessChain() {
        const ScratchFolder folder;
        folder.write("walk.txt", "80 right");
        const QString vault = fixturePath("rules/vault.diorama.yaml");
        const ProgramResult good =
            runProgram({"run", vault, "--inputs", "walk.txt", "--json", "--record", "won.yaml"}, folder.path());
        const QJsonObject json = QJsonDocument::fromJson(good.output.toUtf8()).object();
        QCOMPARE(json["variables"].toObject(), (QJsonObject{{"keys", 1}, {"lives", 3}}));
        QVERIFY(json["finished"].toBool());
        QVERIFY(!runProgram({"run", fixturePath("reference/blocks.diorama.yaml"), "--json"})
                     .output.contains("variables"));

        folder.write("loop.yaml",
                     vaultTextWith("{do: message, text: Open}", "{do: signal, name: opened}").toStdString());
        const QString cause = R"(level "hall", rule 1 (A signal arrives): it is part of an endless chain)";
        for (const QStringList& extra : {QStringList{"--record", "stopped.yaml"}, QStringList{"--seeds", "2"}}) {
            const ProgramResult stopped =
                runProgram(QStringList{"run", "loop.yaml", "--inputs", "walk.txt"} + extra, folder.path());
            QCOMPARE(stopped.exitCode, 1);
            QVERIFY2(stopped.errors.contains("loop.yaml:31: " + cause), qPrintable(stopped.errors));
        }
        const ProgramResult same = runProgram({"verify", "stopped.yaml"}, folder.path());
        QVERIFY2(same.exitCode == 0 && same.errors.contains("warning: " + cause), qPrintable(same.errors));
        const ProgramResult against = runProgram({"verify", "won.yaml", "--against", "loop.yaml"}, folder.path());
        QVERIFY2(against.exitCode == 1 && against.errors.contains(cause), qPrintable(against.errors));
    }
};

DIORAMA_TEST(RuleProblemsTest);

} // namespace diorama::test

#include "rule_problems_test.moc"
