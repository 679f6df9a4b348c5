#include "model/edit/excerpt.h"
#include "model/edit/import_contents.h"
#include "model/edit/layers.h"
#include "model/edit/levels.h"
#include "model/edit/naming.h"
#include "model/edit/objects/entities.h"
#include "model/edit/objects/objects.h"
#include "model/edit/tiles/tilesets.h"
#include "model/exchange/files.h"
#include "model/io/problems.h"
#include "model/io/project_reader.h"
#include "model/io/project_writer.h"
#include "model/merge/conflicts/settle.h"
#include "model/merge/merge.h"
#include "tests/support/random_rules.h"
#include "tests/support/test.h"

namespace diorama::test {
namespace {

/// Returns the fixture's project after some replacements in its text, given as pairs of old and new.
Project vaultWith(const QStringList& changes = {}) {
    QString text = readFile(fixturePath("rules/vault.diorama.yaml"));
    for (qsizetype index = 0; index < changes.size(); index += 2) {
        if (!text.contains(changes[index]))
            throw std::logic_error("there is no " + changes[index].toStdString());
        text.replace(changes[index], changes[index + 1]);
    }
    return parseProject(text.toStdString(), "/game");
}

QString savedTextOf(const Project& project) {
    return QString::fromStdString(projectText(project, "/game"));
}

const LevelId hall("hall");

const RuleAction& vaultTileAction(const Project& project) {
    return project.levels[0].rules[0].actions[0];
}

} // namespace

class RuleEditsTest : public QObject {
    Q_OBJECT

private slots:
    void everyKindOfRenameFollowsIntoRules() {
        const QStringList exit{"text: Open}",
                               "text: Open}\n          - {do: go_to_level, level: hall, arrive_at: flag}"};
        Project project = vaultWith(exit);
        renameVariable(project, VariableId("keys"), VariableId("coins"));
        rename(project, EntityTypeId("key"), EntityTypeId("coin"));
        rename(project, hall, ObjectId("flag"), ObjectId("end"));
        rename(project, hall, LayerId("ground"), LayerId("floor"));
        rename(project, hall, LevelId("room"));
        const EntityType before = project.entityTypes[0];
        project.entityTypes.editAt(0).properties.editAt(0).id = PropertyId("price");
        updateFieldOverrides(project, before);
        QCOMPARE(savedTextOf(project),
                 savedTextOf(vaultWith(exit + QStringList{"key", "coin", "flag", "end", "ground", "floor", "hall",
                                                          "room", "worth", "price"})));
    }

    void namesCanBeSwappedAndGetBackticks() {
        Project project = vaultWith({"keys - 1", "keys - lives"});
        renameAll(project, NewNames<Variable>{{VariableId("keys"), VariableId("lives")},
                                              {VariableId("lives"), VariableId("my keys")}});
        QCOMPARE(project.entityTypes[1].rules[0].actions[0].to.text, "lives - `my keys`");
    }

    void aFieldRenameLeavesOtherTypesFieldsAlone() {
        Project project = projectFromYaml(R"(entity_types:
- id: a
  fields: [{id: f, type: number}]
  rules: [{when: touched, by: b, if: self.f > other.f, then: [{do: message, text: "{f} {g}"}]}]
- id: b
  fields: [{id: f, type: number}]
  rules: [{when: touched, by: a, if: self.f > other.f}]
)");
        renameAll(project, EntityTypeId("a"), NewNames<Property>{{PropertyId("f"), PropertyId("power")}});
        QCOMPARE(project.entityTypes[0].rules[0].condition.text, "self.power > other.f");
        QCOMPARE(project.entityTypes[0].rules[0].actions[0].text, "{power} {g}");
        QCOMPARE(project.entityTypes[1].rules[0].condition.text, "self.f > other.power");
    }

    void aSharedRuleKeepsWorkingInALevelThatHasTheOldName() {
        Project project = vaultWith({"self.worth}, {do: remove}", "self.worth}, {do: remove, target: gate}"});
        duplicateLevel(project, hall);
        rename(project, hall, ObjectId("gate"), ObjectId("bars"));
        const SharedList<RuleAction>& actions = project.entityTypes[0].rules[0].actions;
        QCOMPARE(actions.size(), 3U);
        QCOMPARE(actions[1].object.text(), "gate");
        QCOMPARE(actions[2].object.text(), "bars");
    }

    void renamingAnythingAddsNoErrorAndCanBeUndone() {
        VERIFY_PROPERTY(30, [] {
            const Project original = pickRuledProject(RuleVariety::Everything);
            Project project = original;
            const auto renameEach = [&](const auto& list, bool goesBack) {
                for (const auto& record : list) {
                    const decltype(record.id) other("new " + record.id.text());
                    rename(project, goesBack ? other : record.id, goesBack ? record.id : other);
                }
            };
            for (const bool goesBack : {false, true}) {
                renameEach(original.variables, goesBack);
                renameEach(original.entityTypes, goesBack);
                renameEach(original.agentTypes, goesBack);
                renameEach(original.levels, goesBack);
                RC_ASSERT(findProblems(project).size() == findProblems(original).size());
            }
            RC_ASSERT(project == original);
        });
    }

    void pastedObjectsBringWhatTheirRulesNeed() {
        const Project vault = vaultWith();
        Project other;
        addExcerptDependencies(other, excerptOf(vault, vault.levels[0], {ObjectId("gate")}));
        QCOMPARE(other.variables.size(), 1U);
        QCOMPARE(other.entityTypes.size(), 2U);
        QVERIFY(!hasErrors(findProblems(other)));
    }

    void copiesReferToEachOther() {
        Project project = vaultWith({"entity: lock}", "rules: [{when: touched, if: gold.x > flag.x}]}"});
        duplicateLayer(project.levels.editAt(0), LayerId("actors"));
        QCOMPARE(project.levels[0].findObject(ObjectId("gate2"))->rules[0].condition.text, "gold2.x > flag2.x");
    }

    void anImportedGamePlaysAsItDid() {
        const Project vault =
            vaultWith({"hud:", "rules: [{when: start, then: [{do: add_score, amount: lives}]}]\nhud:"});
        Project project = projectFromYaml("variables: [{id: keys, value: -9}, {id: other}]\n"
                                          "entity_types: [{id: key, solid: true}]");
        importProjectContents(project, vault);
        QCOMPARE(findProblems(project).size(), 0U);
        const World world = play(project, "80 right");
        QVERIFY(world.finished());
        QCOMPARE(world.score(), 3);
        QCOMPARE(variableIn(world, "keys"), -9.0);
        QCOMPARE(variableIn(world, "keys2"), 1.0);
    }

    void tileActionsFollowTheirLevelAndTilesets() {
        Project project = vaultWith();
        project.rules = project.levels[0].rules;
        resizeLevel(project, hall, {{-2, -1}, {10, 3}});
        removeTileset(project, TilesetId("spare"));
        renumberTiles(project, TilesetId("blocks"), [](int tile) { return tile + 4; });
        QCOMPARE(vaultTileAction(project).cell, (Vec2i{9, 2}));
        QVERIFY(vaultTileAction(project).tile == Cell(0, 5));
        QVERIFY(project.rules == project.levels[0].rules);
        QVERIFY(play(project, "80 right").finished());

        resizeLevel(project, hall, {{10, 0}, {12, 4}});
        QVERIFY(!project.levels[0].cells().contains(vaultTileAction(project).cell));
    }

    void aNewTileSizeScalesThePlayersOptions() {
        Project project =
            vaultWith({"health: 3", "health: {points: 3, knockback: 4}, dash_speed: 8, wall_slide: 2, "
                                    "wall_jump: 6, corner_correction: 6"});
        setTileSize(project, hall, {16, 16});
        const Platformer& hero = *project.levels[0].findObject(ObjectId("hero"))->as<Platformer>();
        QCOMPARE((std::vector<double>{hero.health.knockback, hero.dashSpeed, *hero.wallSlideSpeed,
                                      hero.wallJumpSpeed, hero.climbSpeed, 1.0 * hero.cornerCorrection}),
                 (std::vector<double>{2, 4, 1, 3, 1, 3}));
    }

    void bothSidesKeepTheirWork_data() {
        QTest::addColumn<QStringList>("ours");
        QTest::addColumn<QStringList>("theirs");
        QTest::addColumn<QStringList>("extra");
        const auto row = [](const char* name, const QStringList& ours, const QStringList& theirs,
                            const QStringList& extra = {}) { QTest::newRow(name) << ours << theirs << extra; };
        const QString rules = "solid: true\n    rules:\n";
        row("insert a rule, edit the next", {rules, rules + "      - {when: start}\n"}, {"keys > 0", "keys > 1"});
        row("delete an action, edit the next",
            {"          - {do: spawn, type: key, target: flag, offset: [0, -100]}\n", ""},
            {"text: Open", "text: Shut"});
        row("insert an action, edit the condition", {"[{do: set,", "[{do: shake}, {do: set,"},
            {"keys + self.worth", "keys + 2 * self.worth", "keys > 0", "keys > 1"});
        row("HUD items", {"hud:\n", "hud:\n  - {show: hearts}\n"},
            {"counter, variable: keys}", "counter, variable: keys, text: K}\n  - {show: timer}"});
        row("variables", {"  - {id: keys}\n", "  - {id: a}\n  - {id: keys}\n"},
            {"value: 3}", "value: 4}\n  - {id: b}"});
        row("rename a variable, use it", {"keys", "coins"}, {"{do: message,", "{do: message, ticks: keys,"},
            {"ticks: keys", "ticks: coins"});
        row("rename a field, use it", {"worth", "price"}, {"< 200", "< gold.worth"}, {"gold.worth", "gold.price"});
        row("rename an object, use it", {"flag", "end"}, {"count(key) == 0", "flag.x"}, {"flag.x", "end.x"});
        row("reorder tilesets, use one", {"[spare, blocks]", "[blocks]", "1:0", "0", "\"1:1\"", "1"},
            {"text: Open}", "text: Open}\n          - {do: set_tile, layer: ground, tile: 1:0h}"}, {"1:0h", "0h"});
    }

    void bothSidesKeepTheirWork() {
        QFETCH(QStringList, ours);
        QFETCH(QStringList, theirs);
        QFETCH(QStringList, extra);
        for (const bool isSwapped : {false, true}) {
            const MergeResult merged = mergeProjects(
                {vaultWith(), vaultWith(isSwapped ? theirs : ours), vaultWith(isSwapped ? ours : theirs)});
            QCOMPARE(savedTextOf(merged.project), savedTextOf(vaultWith(ours + theirs + extra)));
        }
    }

    void rulesThatBothSidesAddAreKeptOnceEach() {
        const auto with = [](const std::string& rules) { return projectFromYaml("rules: [" + rules + ']'); };
        QCOMPARE(savedTextOf(mergeProjects({with(""), with("{when: start}, {when: enter}"),
                                            with("{when: start}, {when: every}")})
                                 .project),
                 savedTextOf(with("{when: start}, {when: enter}, {when: every}")));
    }

    void aClashNamesItsRuleAndCanBeSettledEitherWay() {
        const QStringList added{"{do: signal,", "{do: shake}\n          - {do: signal,"};
        const MergeResult merged = mergeProjects(
            {vaultWith(), vaultWith(QStringList{"keys - 1", "0"} + added), vaultWith({"keys - 1", "keys - 2"})});
        QCOMPARE(merged.newConflicts.size(), 1U);
        QCOMPARE(QString::fromStdString(merged.newConflicts[0]),
                 R"(entity type "lock", rule 1 (Touched), action 1 (Set): each side changed `to` in another way)");
        for (const Side side : bothSides) {
            Project project = parseProject(projectText(merged.project, "/game"), "/game");
            QVERIFY(settleConflict(project, 0, side));
            QCOMPARE(
                savedTextOf(project),
                savedTextOf(vaultWith(QStringList{"keys - 1", side == Side::Current ? "0" : "keys - 2"} + added)));
        }
    }

    void deletingWhatTheOtherSideChangedOrUsedIsAConflict() {
        const MergeResult changed =
            mergeProjects({vaultWith(), vaultWith({"          - {do: message, text: Open}\n", ""}),
                           vaultWith({"Open", "Shut"})});
        QCOMPARE(
            QString::fromStdString(changed.newConflicts.at(0)),
            R"(level "hall", rule 1 (A signal arrives), action 3 (Show message): the current side deleted it, )"
            "and the incoming side changed it");
        const MergeResult used = mergeProjects(
            {vaultWith(), vaultWith({"  - {id: lives, value: 3}\n", ""}), vaultWith({"keys > 0", "lives > 0"})});
        QCOMPARE(used.newConflicts.size(), 1U);
        QVERIFY(!hasErrors(findProblems(used.project)));
    }
};

DIORAMA_TEST(RuleEditsTest);

} // namespace diorama::test

#include "rule_edits_test.moc"
