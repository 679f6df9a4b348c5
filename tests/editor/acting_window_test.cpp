#include "editor/acting/graph_layout.h"
#include "editor/canvas/attachment_marks.h"
#include "editor/document/rule_text.h"
#include "editor/rig/canvas_skeleton.h"
#include "model/project/rules/rule_walk.h"
#include "render/qt_types.h"
#include "tests/editor/driver.h"
#include "tests/support/test.h"

#include <QApplication>
#include <QComboBox>
#include <QFile>

namespace diorama::test {

class ActingWindowTest : public QObject {
    Q_OBJECT

    static constexpr const char* duel = R"(diorama: 1
variables: [{id: rage}]
agent_types: [{id: arrow}, {id: guard, wears: {rig: knight}, rules: [{when: clip_event, event: strike}]}]
rigs:
  - id: knight
    bones: [{id: body, angle: -90, length: 60}, {id: arm, parent: body, at: [50, 0], angle: 90, length: 40}]
    parts: [{id: body, bone: body, shape: box, at: [30, 0], size: [120, 140]}]
    clips:
      - {id: idle, length: 30, loop: true}
      - {id: run, length: 30, loop: true, tracks: [{bone: body, property: angle, keys: [[0, 60]]}]}
      - id: attack
        length: 20
        tracks:
          - {bone: arm, property: angle, keys: [[0, 0], [10, 0], [20, 90]]}
          - {property: event, keys: [[5, {name: strike, value: 2}]]}
  - id: slime
    sprite: true
    parts:
      - id: sprite
        shape: image
        image: ":/art/hero-head.png"
        size: [80, 80]
        pivot: [0.5, 1]
        swaps: [{name: a, image: ":/art/hero-head.png"}, {name: b, image: ":/art/hero-torso.png"}]
    clips:
      - {id: bite, length: 18, tracks: [{part: sprite, property: image, keys: [[0, a], [6, b], [12, a]]}]}
levels:
  - id: yard
    size: [20, 15]
    layers:
      - id: things
        type: objects
        objects: [{id: hero, type: top_down, at: [300, 240], wears: {rig: knight}}]
)";

    static void openRig(Driver& editor, const QString& name) {
        QFile file(editor.path("duel.yaml"));
        if (!file.open(QIODevice::WriteOnly) || file.write(duel) < 0)
            throw std::runtime_error("the project could not be written");
        file.close();
        editor.open(file.fileName());
        editor.clickRow("Project", name);
        editor.canvas().setFocus();
    }

    static Rig rigOf(Driver& editor) { return *editor.workspace().tabs().rig(); }

    static void showClip(Driver& editor, const char* clip, double tick) {
        editor.workspace().useClip(ClipId(clip));
        editor.workspace().rigEditing().setPlayhead(tick);
    }

    static Box boxOnCanvas(Driver& editor, std::size_t index = 0) {
        const CanvasSkeleton skeleton(editor.workspace());
        const Box box = Box::around(posedAttachments(skeleton.rig(), skeleton.pose()).at(index).outline);
        return {roundedTo(box.min, 0), roundedTo(box.max, 0)};
    }

    static AttachmentValues valuesAt(Driver& editor, const char* clip, double tick) {
        const Rig rig = rigOf(editor);
        return Armature(rig).localPoseAt(rig.clips.find(ClipId(clip)), tick).attachments.at(0);
    }

    static Canvas* graph(Driver& editor) { return &editor.window().bench().viewport().stateGraph().canvas(); }
    static QPoint inGraph(Driver& editor, Vec2 at) { return toQt(graph(editor)->view().toSurface(at)).toPoint(); }
    static QPoint onNode(Driver& editor, const char* state, Vec2 offset = {}) {
        return inGraph(editor, GraphLayout(rigOf(editor)).find(RigStateId(state))->box.centre() + offset);
    }

    static QStringList entriesOf(Driver& editor, const QString& name) {
        const auto* box = qobject_cast<QComboBox*>(editor.control(name));
        QStringList entries;
        for (int index = 0; index < box->count(); ++index)
            entries << box->itemText(index);
        return entries;
    }

private slots:
    void drawsMovesResizesAndTurnsABox() {
        Driver editor;
        openRig(editor, "knight");
        editor.key(Qt::Key_T, Qt::ShiftModifier);
        editor.drag({-10, -30}, {10, 0});
        QCOMPARE(rigOf(editor).attachments[0].bone.text(), "body");
        QVERIFY(isHurtBox(rigOf(editor).attachments[0]));
        QVERIFY(boxOnCanvas(editor) == Box({{-10, -30}, {10, 0}}));
        editor.drag({0, -15}, {20, -15});
        editor.drag({30, 0}, {40, 10});
        QVERIFY(boxOnCanvas(editor) == Box({{10, -30}, {40, 10}}));
        editor.drag({25, -30 - 22 / editor.canvas().view().scale}, {60, -10}, Qt::ShiftModifier);
        editor.key(Qt::Key_Left);
        QVERIFY(boxOnCanvas(editor) == Box({{4, -25}, {44, 5}}));
        editor.choose("Bone", "arm");
        QVERIFY(boxOnCanvas(editor) == Box({{4, -25}, {44, 5}}));
        QCOMPARE(editor.document().stepsDone(), 6U);

        editor.canvas().setFocus();
        editor.key(Qt::Key_T);
        editor.drag({44, 5}, {30, -5});
        QVERIFY(boxOnCanvas(editor, 1) == Box({{30, -5}, {44, 5}}));
        editor.undo();
        editor.clickAt({24, -10});
        QVERIFY(editor.workspace().activeTool().id() == ToolId::HurtBox);
        editor.key(Qt::Key_Q);
        editor.drag({20, -12}, {20, 20});
        QVERIFY(isPoint(rigOf(editor).attachments[1]));
        editor.key(Qt::Key_Delete);
        QCOMPARE(rigOf(editor).attachments.size(), 1U);
        editor.undo();
        QCOMPARE(rigOf(editor).attachments.size(), 2U);
    }

    void aHitBoxDrawnInAClipIsKeyedOnAndOff() {
        Driver editor;
        openRig(editor, "knight");
        showClip(editor, "attack", 4);
        editor.key(Qt::Key_T);
        editor.drag({30, -60}, {60, -40});
        editor.drag({45, -50}, {50, -50});
        QCOMPARE(rigOf(editor).attachments[0].bone.text(), "arm");
        QVERIFY(valuesAt(editor, "idle", 0).at == Vec2({50, 0}));
        QVERIFY(editor.pixelAt({55, -55}).red() > editor.pixelAt({25, -65}).red());
        showClip(editor, "attack", 9);
        editor.key(Qt::Key_V);
        editor.drag({50, -50}, {50, -45});
        for (const int tick : {3, 4, 8, 9})
            QCOMPARE(valuesAt(editor, "attack", tick).isOn, tick == 4 || tick == 8);
        QVERIFY(!valuesAt(editor, "run", 5).isOn);
        QVERIFY(valuesAt(editor, "attack", 9).at == Vec2({50, 5}));
        QVERIFY(valuesAt(editor, "idle", 0).at == Vec2({50, 0}));
        editor.enter("Damage", "3");
        editor.enter("Name", "sword");
        QCOMPARE(rigOf(editor).attachments.find(AttachmentId("sword"))->damage, 3.0);
        editor.saveAs(editor.path("saved.yaml"));
        const Project saved = editor.project();
        editor.open(editor.path("saved.yaml"));
        QVERIFY(editor.project() == saved);
    }

    void aSpritesBoxBelongsToItsFrames() {
        Driver editor;
        openRig(editor, "slime");
        showClip(editor, "bite", 7);
        editor.key(Qt::Key_T);
        editor.drag({0, -40}, {30, -20});
        for (const int tick : {5, 6, 11, 12})
            QCOMPARE(valuesAt(editor, "bite", tick).isOn, tick == 6 || tick == 11);
        showClip(editor, "bite", 12);
        editor.key(Qt::Key_V);
        editor.drag({15, -30}, {25, -30});
        QVERIFY(valuesAt(editor, "bite", 17).isOn);
        QVERIFY(valuesAt(editor, "bite", 11).at == Vec2({15, -30}));
        QVERIFY(valuesAt(editor, "bite", 12).at == Vec2({25, -30}));
        QVERIFY(!editor.labels().contains("bone", Qt::CaseInsensitive));
    }

    void ruleCardsListTheRigsNamesAndPlayShowsTheBoxes() {
        Driver editor;
        openRig(editor, "knight");
        editor.menu({"Rig", "Boxes and Points", "Add Hurt Box"});
        editor.menu({"Rig", "Boxes and Points", "Add Point"});
        editor.type("bow");
        editor.key(Qt::Key_Return);
        editor.workspace().reveal(ObjectsPlace{LevelId("yard"), {ObjectId("hero")}});
        editor.click("Add rule");
        editor.choose("Event", "A clip passes an event");
        QCOMPARE(entriesOf(editor, "Clip event"), QStringList({"Any event", "strike"}));
        editor.choose("Clip event", "strike");
        editor.pickFromMenu("Add action", "Shoot");
        editor.choose("Type", "arrow");
        QVERIFY(!entriesOf(editor, "Direction").contains("As the point faces"));
        editor.choose("Point", "bow");
        editor.choose("Direction", "As the point faces");
        editor.pickFromMenu("Add action", "Play clip");
        QCOMPARE(entriesOf(editor, "Clip to play"), QStringList({"idle", "run", "attack"}));
        editor.choose("Clip to play", "attack");
        const auto rule = [&] { return (*rulesAt(editor.project(), editor.workspace().selection().place()))[0]; };
        QCOMPARE(ruleSummary(rule()),
                 "When a clip passes “strike” · Shoot arrow from “bow” as the point faces · Play “attack”");
        editor.choose("Event", "A clip ends");
        editor.choose("Ended clip", "attack");
        QVERIFY(rule().event.empty());
        QCOMPARE(eventSummary(rule()), "When “attack” ends");

        editor.workspace().selectNothing();
        editor.key(Qt::Key_F7);
        const QColor plain = editor.pixelAt({290, 230});
        editor.menu({"Play", "Show Hit Boxes"});
        QVERIFY(editor.pixelAt({290, 230}) != plain);
    }

    void theGraphIsAutomaticUntilItIsEdited() {
        Driver editor;
        openRig(editor, "knight");
        editor.key(Qt::Key_A);
        const TimelinePanel& timeline = editor.window().bench().timeline();
        const int timelineHeight = timeline.height();
        editor.key(Qt::Key_S, Qt::ShiftModifier);
        QVERIFY(!timeline.isVisible());
        editor.key(Qt::Key_S, Qt::ShiftModifier);
        QVERIFY(timeline.isVisible());
        QCOMPARE(timeline.height(), timelineHeight);
        editor.key(Qt::Key_S, Qt::ShiftModifier);
        editor.click(graph(editor), onNode(editor, "run"));
        QVERIFY(editor.labels().contains("Automatic, from"));
        QCOMPARE(qobject_cast<QComboBox*>(editor.control("Directions"))->currentText(), "One clip");
        QCOMPARE(editor.document().stepsDone(), 0U);

        const Vec2 before = GraphLayout(rigOf(editor)).find(RigStateId("run"))->box.centre();
        editor.drag(graph(editor), onNode(editor, "run"), onNode(editor, "run", {-40, 60}));
        QVERIFY(rigOf(editor).states[1].at == before + Vec2({-40, 60}));
        editor.click("Add state");
        editor.type("angry");
        editor.key(Qt::Key_Return);
        QCOMPARE(rigOf(editor).states.find(RigStateId("angry"))->clip.text(), "attack");
        editor.drag(graph(editor), onNode(editor, "", {44, 0}), onNode(editor, "angry"));
        editor.enter("If", "rage > 1");
        editor.enter("Cross-fade", "12");
        const Transition added = rigOf(editor).transitions[0];
        QVERIFY(added.from.empty() && added.to == RigStateId("angry") && added.fade == 12);
        QCOMPARE(added.condition.text, "rage > 1");
        editor.choose("When", "Runs");
        editor.click("Lower priority");
        QVERIFY(rigOf(editor).transitions[1].activity == Activity::Run &&
                rigOf(editor).transitions[1].id == added.id);

        editor.click(graph(editor), onNode(editor, "run"));
        editor.choose("Directions", "Eight");
        editor.choose("Up and left", "attack");
        QCOMPARE(rigOf(editor).states[1].directions[5].clip.text(), "attack");
        while (editor.document().stepsDone() > 0)
            editor.menu({"Edit", "Undo " + editor.document().undoLabel().toLower()});
        QVERIFY(rigOf(editor).states.empty());
    }

    void renamingAnEventReachesItsRule() {
        Driver editor;
        openRig(editor, "knight");
        showClip(editor, "attack", 0);
        editor.key(Qt::Key_Period, Qt::ControlModifier);
        editor.enter("Event name", "loose");
        QCOMPARE(editor.project().agentTypes[1].rules[0].event, "loose");
    }

    void theInspectorFollowsTheClipThatAMixShows() {
        Driver editor;
        openRig(editor, "knight");
        editor.workspace().select(ClipPlace{RigId("knight"), ClipId("attack")});
        editor.key(Qt::Key_L, Qt::ShiftModifier);
        QTRY_VERIFY(editor.workspace().tabs().clip()->id != ClipId("attack"));
        QCOMPARE(editor.workspace().selection().as<ClipPlace>()->id, editor.workspace().tabs().clip()->id);
    }

    void theGraphDoesNotCarryOverToAnotherRig() {
        Driver editor;
        openRig(editor, "knight");
        editor.key(Qt::Key_S, Qt::ShiftModifier);
        QVERIFY(editor.workspace().rigEditing().view().showsStateGraph);
        editor.menu({"Rig", "New Rig"});
        QTRY_VERIFY(!editor.workspace().rigEditing().view().showsStateGraph);
    }

    void theMixBarLayersAndFades() {
        Driver editor;
        openRig(editor, "knight");
        showClip(editor, "attack", 0);
        editor.key(Qt::Key_L, Qt::ShiftModifier);
        editor.choose("Layer bone", "arm");
        QCOMPARE(rigOf(editor).clips[2].layerBone.text(), "arm");
        const auto angleAt = [&](int tick, std::size_t bone) {
            editor.control("Time in the mix")->setFocus();
            editor.key(Qt::Key_End);
            editor.key(Qt::Key_Home);
            for (int step = 0; step < tick; ++step)
                editor.key(Qt::Key_Right);
            return std::round(CanvasSkeleton(editor.workspace()).pose().bones[bone].totalAngle);
        };
        QTRY_VERIFY(editor.labels().contains("Tick "));
        QCOMPARE(angleAt(25, 0), -30.0);
        QCOMPARE(angleAt(25, 1), 105.0);
        QVERIFY(editor.labels().contains("Tick 25 · run + attack"));

        editor.choose("Layer clip", "None");
        editor.click("States");
        editor.click(graph(editor), inGraph(editor, GraphLayout(rigOf(editor)).arrows[0].labelBox.centre()));
        QTRY_COMPARE(qobject_cast<QComboBox*>(editor.control("Fade to clip"))->currentText(), "run");
        QTRY_VERIFY(editor.labels().contains("· idle"));
        QCOMPARE(angleAt(32, 0), -60.0);
        editor.click("Mix");
        QVERIFY(!editor.workspace().rigEditing().view().playing);
    }

    void theGraphWorksByKeyboard() {
        Driver editor;
        openRig(editor, "knight");
        editor.key(Qt::Key_S, Qt::ShiftModifier);
        const auto selected = [&] { return editor.workspace().selection().as<RigStatePlace>()->id.text(); };
        editor.key(Qt::Key_Right);
        QCOMPARE(selected(), "idle");
        editor.key(Qt::Key_Right);
        editor.key(Qt::Key_Right);
        QCOMPARE(selected(), "run");
        editor.key(Qt::Key_Down, Qt::ShiftModifier);
        QCOMPARE(rigOf(editor).states[1].at.y, 10.0);
        editor.key(Qt::Key_T);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Down);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        QVERIFY(rigOf(editor).transitions.find(TransitionId("run-to-idle"))->activity == Activity::Idle);
        editor.key(Qt::Key_PageDown);
        editor.key(Qt::Key_Delete);
        QVERIFY(!rigOf(editor).transitions.find(TransitionId("to-run")));
        editor.key(Qt::Key_N);
        editor.key(Qt::Key_Return);
        editor.key(Qt::Key_Delete);
        QCOMPARE(editor.document().history().last(), "Delete");
        QCOMPARE(rigOf(editor).states.size(), 2U);
        editor.click("Use automatic states again");
        QVERIFY(rigOf(editor).states.empty());
    }
};

DIORAMA_TEST(ActingWindowTest);

} // namespace diorama::test

#include "acting_window_test.moc"
