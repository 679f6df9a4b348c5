#include "editor/canvas/agent_marks.h"
#include "editor/panels/encounter_charts.h"
#include "model/exchange/files.h"
#include "model/project/objects/object_parts.h"
#include "tests/editor/driver.h"
#include "tests/support/encounters.h"
#include "tests/support/test.h"

namespace diorama::test {

class EncounterToolsTest : public QObject {
    Q_OBJECT

    static Object object(Driver& editor, const std::string& id) {
        return *editor.level().findObject(ObjectId(id));
    }
    static Area area(Driver& editor, const std::string& id = "area") { return *object(editor, id).as<Area>(); }
    static AgentType type(Driver& editor) { return editor.project().agentTypes[0]; }
    static std::size_t objectCount(Driver& editor) {
        return editor.level().layers[1].as<ObjectLayer>()->objects.size();
    }

    static void drawBox(Driver& editor) {
        editor.key(Qt::Key_V);
        editor.drag({322, 158}, {577, 415});
    }

    static Vec2 forecastEnd(Driver& editor) {
        const std::vector<ForecastView::ShownPath>& paths = editor.window().bench().viewport().forecast().paths();
        return paths.empty() ? Vec2{} : paths[0].path.points.back();
    }

    static bool survivesSaving(Driver& editor) {
        editor.saveAs(editor.path("game.diorama.yaml"));
        return loadProject(editor.path("game.diorama.yaml")) == editor.project();
    }

private slots:
    void areasAndHolesCanBeDrawnAndShowTheirSize() {
        Driver editor("Empty");
        drawBox(editor);
        QVERIFY(editor.labels().contains("8 × 8 tiles, area 64"));
        editor.key(Qt::Key_V);
        editor.drag({384, 224}, {448, 288}, Qt::ShiftModifier);
        QVERIFY(editor.labels().contains("8 × 8 tiles, area 60"));
        editor.key(Qt::Key_H, Qt::ShiftModifier);
        for (const Vec2 point : {Vec2{512, 352}, {640, 352}, {640, 480}, {512, 480}})
            editor.clickAt(point, Qt::ControlModifier);
        editor.key(Qt::Key_Return);
        QVERIFY(editor.labels().contains("area 56"));
        editor.key(Qt::Key_V, Qt::ShiftModifier);
        editor.drag({64, 64}, {192, 128});
        QVERIFY(editor.labels().contains("4 × 2 tiles, area 6.2"));
        QVERIFY(survivesSaving(editor));
        editor.undo();
        editor.undo();
        QCOMPARE(area(editor).holes.size(), 1U);
    }

    void freehandLoopThatOvershootsMakesAValidArea() {
        Driver editor("Empty");
        editor.key(Qt::Key_F, Qt::ShiftModifier);
        const auto onLoop = [](int angle) {
            return Vec2{480, 270} +
                   direction(angle) * (150 + 25 * direction(3.0 * angle).x - std::abs(angle - 30) / 40.0);
        };
        editor.pressAt(onLoop(0));
        for (int angle = 0; angle <= 385; angle += 5)
            editor.moveTo(onLoop(angle));
        editor.releaseAt(onLoop(385));
        QVERIFY(!findPolygonError(area(editor).points));
        QVERIFY(area(editor).points.size() < 40);
        QVERIFY(std::abs(signedArea(area(editor).points)) > 60'000);
    }

    void areaPointsCanBeSelectedAndMovedTogether() {
        Driver editor("Empty");
        drawBox(editor);
        editor.drag({700, 60}, {540, 500});
        editor.drag({576, 160}, {640, 160}, Qt::ControlModifier);
        QVERIFY(editor.labels().contains("10 × 8 tiles, area 80"));
        editor.clickAt({640, 160}, Qt::ShiftModifier);
        editor.clickAt({320, 416}, Qt::ShiftModifier);
        editor.key(Qt::Key_Down, Qt::ShiftModifier);
        QVERIFY(editor.labels().contains("10 × 9 tiles, area 90"));
        editor.key(Qt::Key_Delete);
        QVERIFY(editor.status().contains("cannot have fewer"));
    }

    void routesAreLinkedByDraggingAndUnlinkedByRightClick() {
        Driver editor("Empty");
        drawBox(editor);
        editor.key(Qt::Key_Q);
        editor.drag({448, 288}, {800, 96});
        editor.drag({448, 288}, {800, 448});
        QVERIFY(!spawnsAny(area(editor, "waypoint2").spawn));
        editor.clickAt({448, 288});
        editor.choose("Choose next", "By weight");
        editor.enter("Weight", "3", 1);
        QCOMPARE(area(editor).next[1].to, ObjectId("waypoint2"));
        QCOMPARE(area(editor).next[1].weight, 3.0);
        QVERIFY(survivesSaving(editor));
        editor.rightDrag({624, 192}, {624, 192});
        QCOMPARE(area(editor).next.size(), 1U);
        editor.clickAt({800, 448});
        editor.key(Qt::Key_Delete);
        QCOMPARE(area(editor).next.size(), 0U);
    }

    void wavesCanMixTypesHaveTriggersAndBeRemoved() {
        Driver editor("Waves");
        editor.key(Qt::Key_S);
        editor.clickAt({64, 80});
        editor.click("Wave 2 · 30 × creep");
        editor.click("Add type to mix");
        editor.choose("Starts", "Player in keep");
        QCOMPARE(area(editor, "gate").waves[0].mix[0].type, AgentTypeId("tower"));
        QCOMPARE(area(editor, "gate").waves[0].trigger, ObjectId("keep"));
        QVERIFY(survivesSaving(editor));
        editor.click("Wave 1 · 12 × creep");
        editor.click("Remove wave");
        QCOMPARE(area(editor, "gate").waveCount(), 1U);
        QCOMPARE(area(editor, "gate").spawn.count, 30);
    }

    void behaviorsCanBeAddedReorderedDisabledAndWeighted() {
        Driver editor("Empty");
        editor.menu({"Objects", "New Agent Type", "Blank: no behaviours yet"});
        editor.pickFromMenu("Add behaviour", "Wander");
        editor.pickFromMenu("Add behaviour", "Evade");
        QVERIFY(type(editor).behaviors[1].fullSpeed && type(editor).behaviors[1].player);
        editor.click("Move behaviour up");
        editor.enter("Field of view", "120");
        QCOMPARE(type(editor).behaviors[0].fieldOfView, 120.0);
        editor.click("Enabled", 1);
        QVERIFY(!type(editor).behaviors[1].enabled);
        editor.drag(editor.control("Weight", 1), {10, 10}, {40, 10});
        QCOMPARE(type(editor).behaviors[1].weight, 2.0);
        editor.choose("Behaviour", "Separate");
        QVERIFY(type(editor).behaviors[0].range && !type(editor).behaviors[0].player);
        editor.click("Add contact rule");
        editor.choose("By", "Any agent");
        editor.choose("Effect", "Remove both");
        QVERIFY(type(editor).contacts[0] ==
                (ContactRule{.type = AgentTypeId("agent"), .effect = Effect::RemoveBoth}));
        QVERIFY(survivesSaving(editor));
        editor.click("Remove behaviour");
        QCOMPARE(type(editor).behaviors[0].steering, Steering::Wander);
    }

    void scatterStrokeIsOneUndoStepAndAvoidsWalls() {
        Driver editor("Patrol");
        const std::size_t before = objectCount(editor);
        editor.key(Qt::Key_N, Qt::ShiftModifier);
        editor.drag({100, 200}, {800, 300});
        QVERIFY(objectCount(editor) > before + 12);
        const CollisionMap tiles(editor.project(), editor.level());
        editor.level().forEachObject([&](const Object& placed) {
            QVERIFY(!placed.as<Agent>() || !tiles.overlaps(Box{placed.at, placed.at}.grown(12), Collision::Solid));
        });
        const Project scattered = editor.project();
        editor.drag({100, 200}, {800, 300}, Qt::ShiftModifier);
        QVERIFY(objectCount(editor) <= before);
        editor.undo();
        QVERIFY(editor.project() == scattered);
        editor.undo();
        QCOMPARE(objectCount(editor), before);
    }

    void agentPathUpdatesAfterADragOrAFieldEdit() {
        Driver editor("Patrol");
        const auto played = [&] { return agentPosition(test::play(editor.project(), "300"), "guard"); };
        QTRY_COMPARE(forecastEnd(editor), played());
        const Vec2 first = played();
        editor.key(Qt::Key_S);
        editor.pressAt(editor.cell(10, 2));
        editor.moveTo(editor.cell(2, 5));
        QVERIFY(played() != first);
        QTRY_COMPARE(forecastEnd(editor), played());
        editor.releaseAt(editor.cell(2, 5));
        editor.enter("Max speed", "5");
        QTRY_COMPARE(forecastEnd(editor), played());
        editor.menu({"View", "Agent Paths"});
        QCOMPARE(forecastEnd(editor), Vec2{});
    }

    void clickedAgentShowsItsViewConeWhilePaused() {
        Driver editor("Patrol");
        editor.key(Qt::Key_F7);
        const Vec2 guard = agentPosition(editor.play().run()->world(), "guard2");
        const QColor plain = editor.pixelAt(guard + Vec2{140, 60});
        editor.clickAt(guard);
        QCOMPARE(editor.play().watchedAgent(), &agentNamed(editor.play().run()->world(), "guard2"));
        QVERIFY(editor.pixelAt(guard + Vec2{140, 60}).red() > plain.red() + 15);
        QVERIFY(editor.control("Pursue · player"));
        editor.key(Qt::Key_F8);
        QVERIFY(!editor.play().watchedAgent());
        editor.key(Qt::Key_F8);
        QCOMPARE(editor.play().watchedAgent(), &agentNamed(editor.play().run()->world(), "guard"));
    }

    void seedsCanBeTriedAndPickedFromTheChart() {
        Driver editor("Flock");
        const RunAnalysis& analysis = editor.play().analysis();
        editor.key(Qt::Key_F9);
        editor.click("Cancel");
        QVERIFY(!analysis.seedsDone() && analysis.outcomes().empty());
        editor.enter("Run length (s)", "4");
        editor.click("Try 100 seeds");
        QTRY_COMPARE_WITH_TIMEOUT(analysis.outcomes().size(), 100U, 60000);

        const OutcomeHistograms::Bar bar = editor.findWidget<OutcomeHistograms>()->bars().back();
        editor.click(editor.findWidget<OutcomeHistograms>(), bar.slot.center().toPoint());
        QCOMPARE(test::play(editor.project(), "240").caught(), spreadOf(analysis.outcomes(), *bar.measure).max);
        editor.menu({"View", "Agent Paths"});
        const QColor plain = editor.pixelAt({420, 270});
        editor.click("Heat map");
        QVERIFY(editor.pixelAt({420, 270}).red() > plain.red() + 30);
    }
};

DIORAMA_TEST(EncounterToolsTest);

} // namespace diorama::test

#include "encounter_tools_test.moc"
