#include "editor/document/rule_text.h"
#include "editor/inspector/inspector.h"
#include "model/edit/levels.h"
#include "model/io/problems.h"
#include "model/project/rules/rule_walk.h"
#include "model/project/tiles/layer_cells.h"
#include "render/qt_types.h"
#include "tests/editor/driver.h"
#include "tests/support/test.h"

#include <QApplication>
#include <QComboBox>
#include <QFile>
#include <QLineEdit>
#include <QMenu>
#include <QScrollArea>
#include <QScrollBar>
#include <QTreeWidget>

namespace diorama::test {

class RuleCardsTest : public QObject {
    Q_OBJECT

    static constexpr const char* lockGame = R"(diorama: 1
variables: [{id: keys}, {id: coins, value: 2}]
entity_types:
  - id: lock
    solid: true
    fields: [{id: cost, type: number, value: 1}, {id: opens, type: object}]
    rules:
      - when: touched
        if: keys > 0
        then: [{do: set, variable: keys, to: keys - 1}, {do: remove}]
  - id: mob
    size: [20, 24]
    fields: [{id: path, type: point, list: true}]
levels:
  - id: hall
    size: [20, 15]
    tile_size: [16, 16]
    layers:
      - id: things
        type: objects
        objects:
          - {id: gate, type: rectangle, at: [64, 64], size: [32, 32], entity: lock}
          - {id: flag, type: goal, at: [160, 64]}
  - {id: yard, size: [20, 15], tile_size: [16, 16]}
)";

    static void openText(Driver& editor, const QByteArray& text) {
        QFile file(editor.path("game.yaml"));
        if (!file.open(QIODevice::WriteOnly) || file.write(text) != text.size())
            throw std::runtime_error("the project could not be written");
        file.close();
        editor.open(file.fileName());
    }

    static Rules selectedRules(Driver& editor) {
        return *rulesAt(editor.project(), editor.workspace().selection().place());
    }
    static QString sentence(Driver& editor, std::size_t index = 0) {
        return ruleSummary(selectedRules(editor)[index]);
    }
    static QString textOf(Driver& editor, const QString& field) {
        return qobject_cast<QLineEdit*>(editor.control(field))->text();
    }
    static QString focusedName() {
        return QApplication::focusWidget() ? QApplication::focusWidget()->accessibleName() : QString();
    }
    static QScrollArea& scrollArea(Driver& editor) {
        return *editor.findWidget<Inspector>()->findChild<QScrollArea*>();
    }

    static QStringList completions(Driver& editor) {
        const auto* list = qobject_cast<QTreeWidget*>(editor.control("Completions"));
        QStringList texts;
        for (int row = 0; row < list->topLevelItemCount(); ++row)
            texts << list->topLevelItem(row)->text(0);
        return texts;
    }

    static void runItemCommand(Driver& editor, const QString& button, int index, const QString& command) {
        editor.click(button, index);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        for (QAction* action : menu->actions())
            if (action->text() == command)
                return editor.click(menu, menu->actionGeometry(action).center());
        throw std::runtime_error("the menu lacks a command");
    }

private slots:
    void aLockIsBuiltFromCards() {
        Driver editor("Platformer");
        editor.menu({"Objects", "New Entity Type"});
        editor.click("Solid");
        editor.click("Add rule");
        editor.pickFromMenu("Add action", "Set");
        editor.withDialogs([&] { editor.choose("Variable", "New variable…"); }, {[&] {
                               editor.type("keys");
                               editor.click("OK");
                           }});
        editor.enter("To", "keys - 1");
        editor.enter("Condition", "keys > 0");
        editor.pickFromMenu("Add action", "Remove");
        QCOMPARE(sentence(editor),
                 "When touched by the player · if keys > 0 · Set keys to keys - 1 · Remove self");
        editor.click("Rule 1");
        QVERIFY(editor.labels().contains("if keys > 0\nSet keys to keys - 1\nRemove self"));
        QVERIFY(findProblems(editor.project()).empty());

        editor.saveAs(editor.path("lock.yaml"));
        const Project saved = editor.project();
        editor.open(editor.path("lock.yaml"));
        QVERIFY(editor.project() == saved);
    }

    void everyActionAndEventFitsThePanel() {
        Driver editor;
        openText(editor, lockGame);
        editor.clickRow("Project", "lock");
        editor.click("Rule 1");
        const Project before = editor.project();
        const auto fits = [&] {
            QCoreApplication::processEvents();
            return scrollArea(editor).widget()->minimumSizeHint().width() <=
                   scrollArea(editor).viewport()->width();
        };
        for (const Choice<ActionKind>& choice : Choices<ActionKind>::all) {
            editor.choose("Action", toQt(choice.label), 1);
            QCOMPARE(selectedRules(editor)[0].actions[1].kind, choice.value);
            QVERIFY2(fits(), choice.key.data());
        }
        for (const Choice<When>& choice : Choices<When>::all) {
            editor.choose("Event", toQt(choice.label));
            QCOMPARE(selectedRules(editor)[0].when, choice.value);
            QVERIFY2(fits(), choice.key.data());
        }
        while (editor.document().stepsDone() > 0)
            editor.undo();
        QVERIFY(editor.project() == before);
    }

    void expressionsCompleteAndShowErrors() {
        Driver editor;
        openText(editor, lockGame);
        editor.clickRow("Project", "lock");
        editor.click("Add rule");
        QTest::qWait(60);
        const int titleHeight = editor.control("Rule 2")->height();
        editor.click("Condition");
        editor.type("co");
        QCOMPARE(completions(editor), QStringList({"coins", "count("}));
        editor.key(Qt::Key_Tab);
        editor.type(" >");
        QVERIFY(editor.labels().contains("A number or a name is missing at the end."));
        editor.type(" se");
        editor.key(Qt::Key_Tab);
        QCOMPARE(completions(editor).first(), "cost");
        editor.key(Qt::Key_Down);
        editor.key(Qt::Key_Return);
        editor.type(" + count(m");
        editor.key(Qt::Key_Tab);
        QCOMPARE(textOf(editor, "Condition"), "coins > self.cost + count(mob)");
        QVERIFY(!editor.labels().contains("is missing"));

        editor.type(" + gems");
        QVERIFY(editor.labels().contains("There is no variable “gems”."));
        editor.click("Create variable");
        QVERIFY(editor.project().variables.find(VariableId("gems")));
        QCOMPARE(toQt(selectedRules(editor)[1].condition.text), "coins > self.cost + count(mob) + gems");
        QVERIFY(!editor.labels().contains("There is no"));
        QTest::qWait(60);
        QCOMPARE(editor.control("Rule 2")->height(), titleHeight);

        editor.enter("Condition", "cost > 1");
        editor.click("Rule 2");
        QVERIFY(editor.labels().contains("Write self.cost."));
    }

    void targetsSignalsAndLevelsArePicked() {
        Driver editor;
        openText(editor, lockGame);
        editor.clickRow("Project", "lock");
        editor.click("Add rule");
        editor.pickFromMenu("Add action", "Send signal");
        editor.type("open");
        editor.key(Qt::Key_Tab);
        editor.choose("Target", "Its opens");
        editor.pickFromMenu("Add action", "Switch solid");
        editor.choose("On or off", "Off");
        editor.choose("Target", "Every lock", 1);
        editor.pickFromMenu("Add action", "Teleport");
        editor.choose("Place", "Pick on the canvas…");
        editor.clickAt({176, 80});
        editor.pickFromMenu("Add action", "Go to level");
        editor.choose("Level", "hall");
        editor.choose("Arrive at", "gate");
        editor.pickFromMenu("Add action", "Set");
        editor.choose("Variable", "Field cost");
        QCOMPARE(sentence(editor, 1),
                 "When touched by the player · Send “open” to its opens · Make every lock not solid · "
                 "Teleport the other to flag · Go to gate in level hall · Set cost of self to ?");

        editor.click("Add rule");
        editor.choose("Event", "A signal arrives");
        editor.click("Signal");
        QCOMPARE(completions(editor), QStringList("open"));
        editor.click("Completions");
        QCOMPARE(sentence(editor, 2), "When “open” arrives");
    }

    void rulesAndActionsAreRearranged() {
        Driver editor;
        openText(editor, lockGame);
        editor.clickRow("Project", "lock");
        editor.click("Rule 1");
        editor.key(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(focusedName(), "Rule 2");
        runItemCommand(editor, "Action commands", 1, "Move Up");
        const QString changed = "When touched by the player · if keys > 0 · Remove self · Set keys to keys - 1";
        QCOMPARE(sentence(editor, 1), changed);
        editor.key(Qt::Key_Up, Qt::AltModifier);
        QCOMPARE(sentence(editor, 0), changed);
        QCOMPARE(focusedName(), "Rule 1");

        QStringList stops;
        for (int step = 0; step < 7; ++step) {
            editor.key(Qt::Key_Tab);
            stops << focusedName();
        }
        QCOMPARE(stops, QStringList(
                            {"Rule enabled", "Rule commands", "Event", "Other", "Repeat", "Condition", "Action"}));

        editor.click("Rule enabled", 1);
        QVERIFY(!selectedRules(editor)[1].enabled);
        editor.click("Rule 2");
        editor.key(Qt::Key_Delete);
        QCOMPARE(selectedRules(editor).size(), 1U);
        QCOMPARE(sentence(editor), changed);
        runItemCommand(editor, "Rule commands", 0, "Remove");
        QVERIFY(selectedRules(editor).empty());
        editor.undo();
        QCOMPARE(sentence(editor), changed);
    }

    void anObjectShowsTheRulesOfItsType() {
        Driver editor;
        openText(editor, lockGame);
        editor.key(Qt::Key_S);
        editor.clickAt({80, 80});
        QVERIFY(editor.labels().contains("Set keys to keys - 1"));
        QVERIFY(editor.labels().contains("Yes, as its type says"));
        editor.click("Add rule");
        QCOMPARE(editor.level().findObject(ObjectId("gate"))->rules.size(), 1U);
        editor.click("Rule 1 of the type");
        QVERIFY(editor.workspace().selection().as<EntityTypeId>());
        QCOMPARE(textOf(editor, "Condition"), "keys > 0");
    }

    void aLevelChangesATile() {
        Driver editor("Platformer");
        editor.menu({"Level", "Level Settings"});
        editor.click("Add rule");
        QCOMPARE(qobject_cast<QComboBox*>(editor.control("Event"))->findText("Touched"), -1);
        editor.pickFromMenu("Add action", "Change tile");
        editor.click("Pick the cell on the canvas");
        editor.clickAt(editor.cell(4, 3));
        editor.withDialogs([&] { editor.click("Tile"); }, {[&] { editor.clickTile(2); }});
        const RuleAction action = editor.level().rules[0].actions[0];
        QVERIFY(action.cell == Vec2i({4, 3}));
        QCOMPARE(action.tile.tile(), 2);
        QVERIFY(action.tile.slot() < findTiles(editor.level(), action.layer)->tilesets.size());
        QVERIFY(findProblems(editor.project()).empty());
    }

    void tilesAndAgentTypesHaveRules() {
        Driver editor("Platformer");
        editor.menu({"Objects", "New Agent Type", "Blank: no behaviours yet"});
        editor.click("Add rule");
        editor.pickFromMenu("Add action", "Hurt");
        QCOMPARE(sentence(editor), "When touched by the player · Hurt the other by 1");
        editor.pickFromMenu("Add action", "Shoot");
        editor.click("New projectile type");
        QVERIFY(sentence(editor).endsWith("Shoot shot ahead"));
        QVERIFY(editor.project().agentTypes.find(AgentTypeId("shot"))->isProjectile);
        editor.click("Health and damage options");
        editor.click("Projectile");
        QCOMPARE(editor.project().agentTypes.find(AgentTypeId("agent"))->damage, 1.0);

        editor.key(Qt::Key_T, Qt::ControlModifier);
        editor.clickAt({8, 8});
        QVERIFY(editor.workspace().selection().as<TilePlace>());
        editor.click("Add rule");
        QCOMPARE(qobject_cast<QComboBox*>(editor.control("Event"))->count(), 4);
        editor.pickFromMenu("Add action", "Change tile");
        QCOMPARE(sentence(editor), "When touched by the player · Erase this cell");
    }

    void aLongListKeepsItsFocusAndScrollPosition() {
        QByteArray text = "diorama: 1\nvariables: [{id: keys}]\nlevels: [{id: hall}]\nrules:\n";
        for (int index = 0; index < 30; ++index)
            text += "  - {when: every, if: keys > 0, then: [{do: set, variable: keys, to: keys - 1}]}\n";
        Driver editor;
        openText(editor, text);
        editor.clickRow("Project", "Rules");
        QTRY_VERIFY(scrollArea(editor).verticalScrollBar()->value() > 0);
        editor.click("Rule 20");
        QTest::qWait(60);
        editor.click("Condition");
        const int scrolled = scrollArea(editor).verticalScrollBar()->value();
        editor.key(Qt::Key_End);
        editor.type(".5");
        editor.key(Qt::Key_Tab);
        QTest::qWait(60);
        QCOMPARE(toQt(editor.project().rules[19].condition.text), "keys > 0.5");
        QCOMPARE(focusedName(), "Action");
        QCOMPARE(scrollArea(editor).verticalScrollBar()->value(), scrolled);
    }

    void variablesAreAddedRenamedAndRemoved() {
        Driver editor;
        openText(editor, lockGame);
        editor.clickRow("Project", "Variables");
        editor.click("Add variable");
        editor.type("lives");
        editor.key(Qt::Key_Return);
        editor.enter("Start value", "3", 2);
        QCOMPARE(editor.project().variables.find(VariableId("lives"))->value, 3.0);
        editor.enter("Variable name", "coins");
        QVERIFY(editor.status().contains("already in use"));
        editor.enter("Variable name", "gold keys");
        QCOMPARE(toQt(editor.project().entityTypes[0].rules[0].condition.text), "`gold keys` > 0");
        editor.click("Remove variable");
        QVERIFY(editor.status().contains("still used"));
        QCOMPARE(editor.project().variables.size(), 2U);
    }

    void aProblemOpensItsRule() {
        Driver editor;
        openText(editor, QByteArray(lockGame)
                             .replace("    rules:\n", "    rules:\n      - {when: start}\n")
                             .replace("keys > 0", "kees > 0"));
        QTRY_VERIFY(!editor.window().bench().problems().problems().empty());
        auto* list = qobject_cast<QTreeWidget*>(editor.control("Problems"));
        editor.clickRow("Problems", list->findItems("kees", Qt::MatchContains).at(0)->text(0));
        QCOMPARE(textOf(editor, "Condition"), "kees > 0");
    }

    void theHudIsAListOfCards() {
        Driver editor;
        openText(editor, lockGame);
        editor.menu({"Level", "HUD"});
        editor.click("Standard time and score");
        QVERIFY(editor.project().game.hasOwnHud);
        QVERIFY(editor.labels().contains("shows nothing"));
        editor.pickFromMenu("Add HUD item", "Hearts");
        editor.pickFromMenu("Add HUD item", "Counter");
        editor.choose("Variable", "coins");
        editor.choose("Corner", "Top right");
        runItemCommand(editor, "HUD item commands", 0, "Move Up");
        QVERIFY(
            editor.project().hud[0] ==
            HudItem({.kind = HudKind::Counter, .variable = VariableId("coins"), .corner = HudCorner::TopRight}));
        QCOMPARE(editor.project().hud[1].kind, HudKind::Hearts);
    }

    void onlyALaterWaveCanFollowThePrevious() {
        Driver editor;
        openText(editor, R"(diorama: 1
agent_types: [{id: bat}]
levels:
  - id: hall
    layers:
      - id: things
        type: objects
        objects:
          - {id: nest, type: area, at: [64, 64], points: [[0, 0], [200, 0], [0, 200]], spawn: {agent_type: bat}}
)");
        editor.key(Qt::Key_S);
        editor.clickAt({94, 94});
        QVERIFY(editor.labels().contains("Count") && !editor.labels().contains("After previous"));
        editor.click("Add wave");
        editor.click("After previous");
        QVERIFY(editor.level().findObject(ObjectId("nest"))->as<Area>()->wave(1).followsPrevious);
    }

    void roomEdgesPlaceEveryLevel() {
        Driver editor;
        openText(editor, lockGame);
        const Project before = editor.project();
        editor.click("Room edges");
        for (std::size_t index = 0; index < before.levels.size(); ++index)
            QVERIFY(editor.project().levels[index].worldAt == worldLayout(before)[index].min);
        editor.click("Use room edges in all levels");
        QVERIFY(editor.project().levels[1].hasRoomEdges);
        editor.undo();
        editor.undo();
        QVERIFY(editor.project() == before);
    }

    void playsAsCreatesWhatItNeeds() {
        Driver editor;
        openText(editor, lockGame);
        const Project before = editor.project();
        const auto mob = [&] { return *editor.project().entityTypes.find(EntityTypeId("mob")); };
        editor.clickRow("Project", "mob");
        editor.choose("Plays as", "New agent: Walker");
        QCOMPARE(toQt(mob().patrol), "path");
        QCOMPARE(editor.project().agentTypes.find(mob().agentType)->radius, 10.0);
        editor.undo();
        QVERIFY(editor.project() == before);

        editor.choose("Plays as", "Ready-made: Key");
        QVERIFY(!editor.project().entityTypes.find(mob().like)->rules.empty());
        editor.choose("Plays as", "Entity: lock");
        QVERIFY(editor.labels().contains("Set keys to keys - 1"));

        editor.choose("Plays as", "Player");
        QVERIFY(mob().like.empty());
        QTRY_VERIFY(editor.control("Player settings")->height() >= editor.control("Plays as")->height());
        const auto player = [&] {
            return std::get<Platformer>(editor.project().players.find(mob().player)->body);
        };
        QCOMPARE(player().size.y, 16.0);
        editor.click("Edit what it plays as");
        editor.click("Moves options");
        for (const char* option : {"Use wall slide", "Use wall jump", "Use dash", "Use corner correction"})
            editor.click(option);
        QVERIFY(player().wallSlideSpeed > 0 && player().wallJumpSpeed > 0 && player().cornerCorrection > 0);
        QVERIFY(player().dashSpeed > player().runSpeed);
        editor.click("Use dash");
        QVERIFY(!canDash(player()));
        editor.click("Health options");
        editor.click("Use health");
        QVERIFY(player().health.points == 3 && player().health.safeTime > 0);
    }
};

DIORAMA_TEST(RuleCardsTest);

} // namespace diorama::test

#include "rule_cards_test.moc"
