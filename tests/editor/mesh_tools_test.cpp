#include "editor/rig/canvas_mesh.h"
#include "editor/rig/canvas_path.h"
#include "model/edit/rigs/weights.h"
#include "model/exchange/files.h"
#include "tests/editor/driver.h"
#include "tests/support/test.h"

#include <QAbstractButton>

namespace diorama::test {

namespace {

/// Opens a rig with a green square mesh from (0, 0) to (80, 80), a red box to its left, and three bones.
void openFlagRig(Driver& editor) {
    QImage image(80, 80, QImage::Format_ARGB32);
    image.fill(Qt::green);
    image.save(editor.path("flag.png"));
    writeFiles({{editor.path("flag.diorama.yaml"), R"(diorama: 1
levels: [{id: main}]
rigs:
  - id: flag
    bones:
      - {id: pole, at: [0, 40], length: 40}
      - {id: tip, parent: pole, at: [40, 0], length: 40}
      - {id: lead, at: [-60, -20], length: 20}
    parts:
      - id: cloth
        bone: pole
        shape: image
        image: flag.png
        size: [80, 80]
        at: [40, 0]
        mesh: {points: [[0, 0], [1, 0], [1, 1], [0, 1]], outline: 4, triangles: [0, 1, 2, 0, 2, 3],
               weights: [{bone: pole, values: [1, 0, 0, 1]}, {bone: tip, values: [0, 1, 1, 0]}]}
      - {id: box, shape: box, at: [-50, 60], size: [60, 60], color: "#ff0000"}
      - {id: window, shape: circle, at: [-35, 75], radius: 15, color: "#0000ff", drawn: false}
    clips: [{id: wave, length: 20}]
)"}});
    editor.open(editor.path("flag.diorama.yaml"));
    editor.clickRow("Project", "flag");
}

const Rig& flagOf(Driver& editor) {
    return editor.project().rigs[0];
}

Vec2 clothPoint(Driver& editor, std::size_t point) {
    const CanvasSkeleton skeleton(editor.workspace());
    return CanvasMesh(skeleton, skeleton.rig().parts[0]).points()[point];
}

void stepTicks(Driver& editor, int ticks) {
    for (int step = 0; step < std::abs(ticks); ++step)
        editor.key(ticks > 0 ? Qt::Key_Period : Qt::Key_Comma);
}

/// A drag lands on whole pixels of the screen, so it may miss by a little.
bool isAbout(Vec2 point, Vec2 wanted) {
    return distance(point, wanted) < 1;
}

} // namespace

class MeshToolsTest : public QObject {
    Q_OBJECT

private slots:
    void draggedPointsBendTheMeshAtRestAndAreKeyedInAClip() {
        Driver editor;
        openFlagRig(editor);
        editor.key(Qt::Key_D);
        editor.drag({0, 0}, {10, -10});
        QVERIFY(isAbout(flagOf(editor).parts[0].mesh->offsets.at(0), {10, -10}));
        QVERIFY(flagOf(editor).clips[0].tracks.empty());

        editor.key(Qt::Key_A);
        stepTicks(editor, 10);
        editor.drag({70, -10}, {88, 88});
        editor.drag({80, 0}, {60, 0});
        QCOMPARE(flagOf(editor).clips[0].tracks.size(), 1U);
        QVERIFY(isAbout(clothPoint(editor, 2), {60, 80}));
        QVERIFY(isAbout(clothPoint(editor, 3), {0, 80}));
        editor.key(Qt::Key_Down);
        QVERIFY(isAbout(clothPoint(editor, 2), {60, 81}));
        editor.undo();
        stepTicks(editor, -5);
        QVERIFY(isAbout(clothPoint(editor, 1), {70, 0}));
        stepTicks(editor, 5);

        editor.clickAt(clothPoint(editor, 2), Qt::ControlModifier);
        editor.key(Qt::Key_Delete);
        QVERIFY(isAbout(clothPoint(editor, 1), {80, 0}));
        QVERIFY(isAbout(clothPoint(editor, 2), {60, 80}));
        editor.click("Reset mesh points");
        QVERIFY(isAbout(clothPoint(editor, 2), {80, 80}));
        QVERIFY(isAbout(clothPoint(editor, 0), {10, -10}));
        editor.undo();
        editor.saveAs(editor.path("again.diorama.yaml"));
        QVERIFY(loadProject(editor.path("again.diorama.yaml")).rigs == editor.project().rigs);
    }

    void softRadiusMovesNearbyPointsInPart() {
        Driver editor;
        openFlagRig(editor);
        editor.key(Qt::Key_D);
        editor.enter("Soft radius", QString::number(std::round(100 * editor.canvas().view().scale)));
        editor.drag({0, 0}, {0, -10});
        QVERIFY(clothPoint(editor, 1).y < -0.2 && clothPoint(editor, 1).y > -5);
        QCOMPARE(clothPoint(editor, 2), (Vec2{80, 80}));
    }

    void pointAddedToABentMeshAppearsUnderTheMouseAndIsKeyed() {
        Driver editor;
        openFlagRig(editor);
        editor.key(Qt::Key_D);
        editor.drag({80, 0}, {60, 0});
        editor.key(Qt::Key_A);
        editor.drag({0, 0}, {0, 20});
        editor.key(Qt::Key_E);
        editor.clickAt({30, 0});
        QCOMPARE(flagOf(editor).parts[0].mesh->points.size(), 5U);
        QVERIFY(isAbout(clothPoint(editor, 1), {30, 0}));
        editor.key(Qt::Key_A);
        QVERIFY(isAbout(clothPoint(editor, 1), {30, 10}));
        QVERIFY(isAbout(clothPoint(editor, 2), {60, 0}));

        editor.key(Qt::Key_E);
        editor.click("Finer");
        editor.key(Qt::Key_A);
        QVERIFY(editor.pixelAt({5, 8}) != Qt::green);
        editor.key(Qt::Key_E);
        editor.click("Remove mesh");
        QVERIFY(flagOf(editor).clips[0].tracks.empty());
    }

    void brushHasStrengthAndSmooths() {
        Driver editor;
        openFlagRig(editor);
        editor.key(Qt::Key_W);
        editor.clickRow("Bones", "tip");
        const auto weightAt = [&](std::size_t point) {
            return weightOf(*flagOf(editor).parts[0].mesh, BoneId("tip"), point);
        };
        const std::size_t steps = editor.document().stepsDone();
        editor.enter("Strength", "0.9");
        QCOMPARE(editor.document().stepsDone(), steps);
        editor.clickAt({0, 80});
        QVERIFY(std::abs(weightAt(3) - 0.9) < 0.01);
        editor.undo();
        editor.clickAt({0, 0}, Qt::ControlModifier);
        QVERIFY(std::abs(weightAt(0) - 0.45) < 0.01);
        editor.choose("Brush mode", "Subtract");
        editor.clickAt({80, 0});
        QVERIFY(std::abs(weightAt(1) - 0.1) < 0.01);
        editor.click("Smooth all weights");
        QVERIFY(weightAt(3) > 0.3);
    }

    void shownIsKeyedFromTheInspector() {
        Driver editor;
        openFlagRig(editor);
        editor.key(Qt::Key_A);
        stepTicks(editor, 4);
        editor.clickRow("Parts", "box");
        const auto isLit = [&] {
            return qobject_cast<QAbstractButton*>(editor.control("Key shown"))->isChecked();
        };
        QVERIFY(!isLit());
        editor.click("Shown");
        QVERIFY(isLit());
        QVERIFY(editor.pixelAt({-70, 40}) != Qt::red);
        editor.click("Key shown");
        QVERIFY(!isLit());
        QCOMPARE(editor.pixelAt({-70, 40}), Qt::red);
        editor.click("Key shown");
        QVERIFY(findKey(flagOf(editor).clips[0], {{PartId("box"), AnimatedProperty::Shown}, 4}));
    }

    void maskAndBlendModeAreChosenInTheInspectorAndClicksPassWhereAPartIsClipped() {
        Driver editor;
        openFlagRig(editor);
        editor.clickRow("Parts", "box");
        editor.choose("Clipping mask", "window");
        QCOMPARE(editor.pixelAt({-35, 70}), Qt::red);
        const QColor backdrop = editor.pixelAt({-70, 40});
        QVERIFY(backdrop != Qt::red);
        editor.choose("Blend mode", "Add");
        QCOMPARE(editor.pixelAt({-35, 70}), QColor(255, backdrop.green(), backdrop.blue()));

        editor.clickRow("Parts", "cloth");
        editor.key(Qt::Key_M);
        editor.clickAt({-70, 40});
        QVERIFY(editor.workspace().selection().inRig<Part>() != &flagOf(editor).parts[1]);
        editor.clickAt({-38, 72});
        QCOMPARE(editor.workspace().selection().inRig<Part>()->id.text(), "box");
    }

    void pathIsDrawnEditedAndItsPositionKeyed() {
        Driver editor;
        openFlagRig(editor);
        editor.key(Qt::Key_N);
        editor.clickAt({60, 40});
        editor.drag({-70, 10}, {70, 10});
        const auto path = [&] { return *flagOf(editor).constraints[0].as<PathConstraint>(); };
        const auto joint = [&] { return CanvasSkeleton(editor.workspace()).line(0).joint; };
        QCOMPARE(path().points.size(), 2U);
        QVERIFY(isAbout(joint(), {-70, 10}));

        editor.drag({0, 10}, {0, -10});
        editor.clickAt({80, 60});
        QCOMPARE(path().points.size(), 4U);
        QVERIFY(isAbout(path().points[1], {0, -10}));
        editor.rightDrag({0, -10}, {0, -10});
        editor.rightDrag({80, 60}, {80, 60});
        editor.rightDrag({70, 10}, {70, 10});
        QCOMPARE(path().points.size(), 2U);
        QVERIFY(editor.status().contains("at least two points"));

        editor.key(Qt::Key_A);
        stepTicks(editor, 10);
        editor.clickAt({30, 10});
        const Vec2 slider =
            *CanvasPath(CanvasSkeleton(editor.workspace()), 0).slider(1 / editor.canvas().view().scale);
        editor.drag(slider, slider + Vec2{70, 0});
        QCOMPARE(path().position, 0.0);
        QVERIFY(isAbout(joint(), {0, 10}));
        editor.enter("Position on path", "0.25");
        QVERIFY(isAbout(joint(), {-35, 10}));
        QCOMPARE(flagOf(editor).clips[0].tracks[0].property, AnimatedProperty::PathPosition);

        editor.key(Qt::Key_S);
        editor.drag({-15, 10}, {-15, 50});
        QVERIFY(editor.status().contains("follows the path"));
        QCOMPARE(flagOf(editor).clips[0].tracks.size(), 1U);
    }

    void transformConstraintKeepsItsOffsetUntilItIsSnapped() {
        Driver editor;
        openFlagRig(editor);
        editor.clickRow("Bones", "tip");
        editor.menu({"Rig", "Add Constraint", "Transform"});
        editor.choose("Target bone", "lead");
        const auto joint = [&] { return CanvasSkeleton(editor.workspace()).line(1).joint; };
        QVERIFY(isAbout(joint(), {40, 40}));
        editor.click("Snap to target bone");
        QVERIFY(isAbout(joint(), {-60, -20}));
        editor.key(Qt::Key_A);
        editor.clickRow("Bones", "tip-transform");
        editor.enter("Mix", "0.5");
        QVERIFY(isAbout(joint(), {-10, 10}));
        editor.enter("Copy position", "0");
        QVERIFY(isAbout(joint(), {40, 40}));
    }
};

DIORAMA_TEST(MeshToolsTest);

} // namespace diorama::test

#include "mesh_tools_test.moc"
