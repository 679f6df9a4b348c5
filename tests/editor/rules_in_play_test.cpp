#include "editor/play/rules_panel.h"
#include "editor/play/run_bar.h"
#include "editor/widgets/theme.h"
#include "tests/editor/driver.h"
#include "tests/support/test.h"

#include <QTreeWidget>

namespace diorama::test {

class RulesInPlayTest : public QObject {
    Q_OBJECT

    /// A floor with a key near the player. `rules` are the project's.
    static Project keyGame(const std::string& rules = "[]") {
        return gameFrom({.rows = {std::string(30, '.'), std::string(30, '.'), std::string(30, '#')},
                         .objects = "{id: hero, type: platformer, at: [32, 32], dash_speed: 9, health: {points: "
                                    "3}}, {id: key1, type: rectangle, entity: key, at: [200, 32]}"},
                        "variables: [{id: keys}]\nentity_types: [{id: key, rules: [{when: touched, then: [{do: "
                        "set, variable: keys, to: keys + 1}, {do: remove}]}]}]\nrules: " +
                            rules);
    }

    static void start(Driver& editor, const Project& project) {
        editor.document().reset(project, {});
        editor.workspace().select(project.levels[0].id);
        editor.key(Qt::Key_F5);
    }

    static int tick(Driver& editor) { return editor.play().run()->world().tick(); }
    static QTreeWidget& list(Driver& editor, const QString& name) {
        return *qobject_cast<QTreeWidget*>(editor.control(name));
    }

    static bool hold(Driver& editor, Qt::Key key, int untilTick) {
        editor.holdKey(key);
        const bool hasArrived = QTest::qWaitFor([&] { return tick(editor) >= untilTick; }, 30000);
        editor.releaseKey(key);
        return hasArrived;
    }

    static void clickRule(Driver& editor, int row, int column) {
        QTreeWidget& rules = list(editor, "Rules that ran");
        editor.click(rules.viewport(), rules.visualRect(rules.model()->index(row, column)).center());
    }

private slots:
    void thePanelAppearsOnlyForAGameWithRules() {
        Driver editor("Empty");
        start(editor, projectFrom({}));
        QVERIFY(editor.play().run() && !editor.findWidget<RulesPanel>()->isVisible());
        editor.key(Qt::Key_F5);
        start(editor, keyGame());
        QVERIFY(editor.findWidget<RulesPanel>()->isVisible());
        editor.key(Qt::Key_F6);
        editor.menu({"Play", "Show Variables and Rules"});
        QVERIFY(!editor.findWidget<RulesPanel>()->isVisible());
        editor.menu({"Play", "Show Variables and Rules"});
        QVERIFY(editor.findWidget<RulesPanel>()->isVisible());
        editor.key(Qt::Key_F5);
        QVERIFY(!editor.findWidget<RulesPanel>()->isVisible());
    }

    void aRowAndAMarkGoToTheTickOfTheirRule() {
        Driver editor("Empty");
        start(editor, keyGame());
        QVERIFY(hold(editor, Qt::Key_Right, tick(editor) + 80));
        editor.key(Qt::Key_F6);
        const int ranAt = editor.play().run()->recording().ruleLog().histories().at(0).firstFrom(0).value();
        QTreeWidget& rules = list(editor, "Rules that ran");
        const QTreeWidgetItem& keys = *list(editor, "Variables in play").topLevelItem(0);
        QCOMPARE(rules.topLevelItem(0)->text(RulesPanel::Owner), "key");
        QVERIFY(rules.topLevelItem(0)->text(RulesPanel::Sentence).contains("keys + 1"));
        QCOMPARE(keys.text(1), "1");

        clickRule(editor, 0, RulesPanel::Sentence);
        QCOMPARE(tick(editor), ranAt);
        editor.key(Qt::Key_F7, Qt::ShiftModifier);
        QCOMPARE(keys.text(1), "0");
        QCOMPARE(keys.foreground(1).color(), theme().warning);
        QCOMPARE(rules.topLevelItem(0)->text(RulesPanel::Runs), "later");

        rules.setFocus();
        editor.key(Qt::Key_Return);
        QCOMPARE(tick(editor), ranAt);

        editor.play().seek(0);
        InputStrip* strip = editor.findWidget<InputStrip>();
        editor.click(strip, {qRound(strip->xOf(ranAt)) + 4, qRound(strip->ruleLane().center().y())});
        QCOMPARE(tick(editor), ranAt);

        clickRule(editor, 0, RulesPanel::Open);
        QVERIFY(editor.workspace().selection().place() == Place(EntityTypeId("key")));
        QVERIFY(editor.play().run());
    }

    void repeatsAreFoldedAndAHitIsAMark() {
        Driver editor("Empty");
        start(editor, keyGame("[{when: every, ticks: 1, then: [{do: add_score}]}, {when: every, ticks: 20, if: "
                              "keys == 0, then: [{do: hurt, who: player}, {do: set, variable: keys, to: 5}]}]"));
        QVERIFY(hold(editor, Qt::Key_Left, 40));
        editor.key(Qt::Key_F6);
        QTreeWidget& rules = list(editor, "Rules that ran");
        QCOMPARE(rules.topLevelItemCount(), 2);
        QCOMPARE(rules.topLevelItem(0)->text(RulesPanel::Runs).toInt(), tick(editor));
        InputStrip* strip = editor.findWidget<InputStrip>();
        // The rare rule wins the click over the one that runs on every tick.
        for (const int y : {6, qRound(strip->ruleLane().center().y())}) {
            editor.play().seek(0);
            editor.click(strip, {qRound(strip->xOf(20)) + 4, y});
            QCOMPARE(tick(editor), 20);
        }
    }

    void aFaultLeadsToItsRule() {
        Driver editor("Empty");
        Project project = keyGame("[{when: every, ticks: 3, then: [{do: signal, name: a}]}]");
        project.entityTypes.editAt(0).rules =
            gameFrom({}, "rules: [{when: signal, name: a, then: [{do: signal, name: a}]}]").rules;
        start(editor, project);
        QTRY_VERIFY(editor.play().run()->isOver());
        QVERIFY(editor.play().status().contains("Rule 1 of entity type"));
        editor.click("Open Rule");
        QVERIFY(editor.workspace().selection().place() == Place(EntityTypeId("key")));
    }

    void theGameOwnsCAndZ() {
        Driver editor("Empty");
        start(editor, keyGame());
        const ToolId tool = editor.workspace().activeTool().id();
        QVERIFY(hold(editor, Qt::Key_C, tick(editor) + 3));
        QVERIFY(hold(editor, Qt::Key_Z, tick(editor) + 3));
        Input pressed;
        for (const Input input : editor.play().run()->recording().script().inputs)
            pressed = pressed.with(input);
        QVERIFY(pressed == Input::of({Button::Dash, Button::Attack}));
        QVERIFY(editor.workspace().activeTool().id() == tool);
        QVERIFY(editor.play().hint().contains("C dashes"));
    }

    void anAgentsPictureIsInThePaletteAndOnTheCanvas() {
        Driver editor("Empty");
        const Project project =
            gameFrom({.objects = "{id: b, type: agent, agent_type: bat, at: [100, 100]}",
                      .agentTypes = "{id: bat, color: '#ff0000', picture: {tileset: kinds, tile: 0}}"},
                     "");
        const QColor tileColor(project.tilesets[0].tiles[0].color.rgb);
        editor.document().reset(project, {});
        editor.workspace().select(project.levels[0].id);
        QCOMPARE(editor.pixelAt({88, 88}), tileColor);
        editor.key(Qt::Key_N);
        QCOMPARE(list(editor, "Things to place").topLevelItem(0)->icon(0).pixmap(16).toImage().pixelColor(8, 8),
                 tileColor);
    }

    void aGhostHasItsOwnVariables() {
        Driver editor("Empty");
        start(editor, keyGame());
        QVERIFY(hold(editor, Qt::Key_Right, tick(editor) + 40));
        editor.key(Qt::Key_F5);
        editor.play().replays().finishWriting();
        const int length =
            editor.play().replays().find(LevelId("main"), ReplayStore::AutoSaved::Last).value().replay->ticks();
        editor.key(Qt::Key_F5);
        QVERIFY(hold(editor, Qt::Key_Left, length));
        editor.play().seek(length);
        QCOMPARE(variableIn(*editor.play().run()->ghosts().at(0).at(length), "keys"), 1.0);
        QCOMPARE(variableIn(editor.play().run()->world(), "keys"), 0.0);
    }

    void aTrailIsShownAndUpdatedInTheSecondLevel() {
        Driver editor("Empty");
        start(editor, projectFromYaml(R"(
tilesets: [{id: t, tiles: [{id: 0, color: '#808080', collision: solid}]}]
levels:
- id: a
  size: [12, 4]
  layers:
  - {id: ground, type: tiles, tilesets: [t], rows: ".\n.\n.\n0*12"}
  - {id: things, type: objects, objects: [{id: hero, type: platformer, at: [0, 64]}, {id: door, type: door, at: [60, 48], to: b}]}
- id: b
  size: [12, 4]
  layers:
  - {id: ground, type: tiles, tilesets: [t], rows: "0\n.\n.\n0*12"}
  - {id: things, type: objects, objects: [{id: end, type: goal, at: [300, 64]}]}
)"));
        editor.holdKey(Qt::Key_Right);
        QTRY_VERIFY_WITH_TIMEOUT(editor.play().run()->isOver(), 30000);
        editor.releaseKey(Qt::Key_Right);
        editor.key(Qt::Key_F5);
        QTRY_VERIFY(!editor.play().library().entries().empty());
        editor.workspace().select(LevelId("b"));
        const QColor plain = editor.pixelAt({200, 80});
        editor.key(Qt::Key_T, Qt::ControlModifier | Qt::ShiftModifier);
        const std::optional<Trail>& trail = editor.window().bench().viewport().trail().trail();
        QTRY_VERIFY(trail && trail->result.verdict == Rerun::Verdict::Finishes);
        QVERIFY(editor.pixelAt({200, 80}) != plain);

        editor.key(Qt::Key_B);
        editor.clickAt(editor.cell(4, 2));
        QTRY_VERIFY(trail->result.fails());
        QCOMPARE(trail->result.divergence->level, LevelId("b"));
        QCOMPARE(editor.pixelAt({200, 80}), plain);
    }
};

DIORAMA_TEST(RulesInPlayTest);

} // namespace diorama::test

#include "rules_in_play_test.moc"
