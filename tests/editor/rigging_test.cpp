#include "editor/rig/canvas_skeleton.h"
#include "editor/timeline/curve_editor.h"
#include "editor/timeline/dope_sheet.h"
#include "editor/timeline/ruler.h"
#include "model/edit/rigs/weights.h"
#include "model/exchange/files.h"
#include "model/rig/skinning.h"
#include "tests/editor/driver.h"
#include "tests/support/test.h"

#include <QApplication>
#include <QDropEvent>
#include <QImageReader>
#include <QMimeData>

namespace diorama::test {

namespace {

Rig shownRig(Driver& editor) {
    return *editor.workspace().tabs().rig();
}

CanvasSkeleton::Line boneLine(Driver& editor, std::size_t bone) {
    return CanvasSkeleton(editor.workspace()).line(bone);
}

Vec2 boneCentre(Driver& editor, std::size_t bone) {
    return (boneLine(editor, bone).joint + boneLine(editor, bone).tip) / 2;
}

QString boneName(Driver& editor, std::size_t bone) {
    return QString::fromStdString(shownRig(editor).bones[bone].id.text());
}

void scrubTo(Driver& editor, double tick) {
    editor.click(editor.findWidget<Ruler>(), {editor.findWidget<DopeSheet>()->pointAt("All keys", tick).x(), 8});
}

std::vector<double> keyedTicks(Driver& editor) {
    std::set<double> ticks;
    for (const KeyRef& key : allKeys(*editor.workspace().tabs().clip()))
        ticks.insert(key.tick);
    return {ticks.begin(), ticks.end()};
}

/// Creates a rig with two bones: one from the origin to (0, -20), and one from there to (10, -40).
void drawArm(Driver& editor) {
    editor.menu({"Rig", "New Rig"});
    editor.drag({0, 0}, {0, -20});
    editor.drag({0, -20}, {10, -40});
}

/// Draws the arm as `drawArm` does, and keys its upper bone rotated by 90° at tick 20.
void animateArm(Driver& editor) {
    drawArm(editor);
    editor.key(Qt::Key_A);
    scrubTo(editor, 20);
    editor.drag({0, -10}, {10, 0}, Qt::ShiftModifier);
}

QString writeSolidImage(Driver& editor, const QString& name, QSize size, const QColor& color) {
    QImage image(size, QImage::Format_ARGB32);
    image.fill(color);
    image.save(editor.path(name));
    return editor.path(name);
}

void attachImage(Driver& editor, Vec2 at, const QString& name, QSize size, const QColor& color) {
    editor.key(Qt::Key_I);
    editor.withDialogs([&] { editor.clickAt(at); },
                       {editor.chooseFile(writeSolidImage(editor, name, size, color))});
}

} // namespace

class RiggingTest : public QObject {
    Q_OBJECT

private slots:
    void bipedCanBeBuiltPosedAndKeyedWithTheMouse() {
        Driver editor("Platformer");
        editor.menu({"Rig", "New Rig"});
        editor.drag({0, -26}, {0, -44});
        for (const double side : {-1.0, 1.0}) {
            editor.drag({0, -26}, {side * 9, -14});
            editor.drag(boneLine(editor, shownRig(editor).bones.size() - 1).tip, {side * 8, 0});
        }
        QCOMPARE(shownRig(editor).bones.size(), 5U);
        QVERIFY(Hierarchy(shownRig(editor)).parents == (std::vector<std::optional<std::size_t>>{{}, 0, 1, 0, 3}));
        editor.menu({"Rig", "Tools", "Attach Box"});
        for (std::size_t bone = 0; bone < 5; ++bone)
            editor.clickAt(boneCentre(editor, bone));
        QCOMPARE(shownRig(editor).parts[4].bone, shownRig(editor).bones[4].id);
        const SharedList<Bone> setUp = shownRig(editor).bones;
        const Vec2 standing = boneLine(editor, 2).tip;

        editor.click("Animate");
        scrubTo(editor, 15);
        editor.drag(boneLine(editor, 4).tip, {16, -12});
        QVERIFY(distance(boneLine(editor, 4).tip, {16, -12}) < 0.5);
        QCOMPARE(boneLine(editor, 2).tip, standing);
        scrubTo(editor, 45);
        editor.drag(boneLine(editor, 2).tip, {-16, -12});
        QVERIFY(distance(boneLine(editor, 2).tip, {-16, -12}) < 0.5);
        QVERIFY(keyedTicks(editor) == (std::vector<double>{0, 15, 45, 60}));
        scrubTo(editor, 15);
        QVERIFY(distance(boneLine(editor, 4).tip, {16, -12}) < 0.5);
        QVERIFY(shownRig(editor).bones == setUp);

        editor.menu({"Rig", "Play as This Rig"});
        QVERIFY(editor.play().run());
        editor.key(Qt::Key_F5);
        QTRY_VERIFY(editor.workspace().tabs().clip());
        QCOMPARE(findProblems(editor.project()).size(), 0U);
        editor.saveAs(editor.path("biped.diorama.yaml"));
        const Project reopened = loadProject(editor.path("biped.diorama.yaml"));
        QVERIFY(reopened.rigs == editor.project().rigs);
        const World world(compile(reopened, reopened.levels[0], {}));
        QVERIFY(world.rigOf(world.bodies().at(0).entity));
    }

    void draggingABoneInCirclesKeepsFullRotations() {
        Driver editor("Empty");
        animateArm(editor);
        editor.pressAt({10, 0});
        for (int angle = 30; angle <= 420; angle += 30)
            editor.moveTo(direction(angle) * 30);
        editor.releaseAt(direction(60) * 30);
        QVERIFY(std::abs(sampleTrack(editor.workspace().tabs().clip()->tracks[0], 20) - 510) < 1);
        editor.undo();
        QCOMPARE(sampleTrack(editor.workspace().tabs().clip()->tracks[0], 20), 90.0);
    }

    void boneTreeReparentsHidesAndLocksBones() {
        Driver editor("Empty");
        drawArm(editor);
        const Rig before = shownRig(editor);
        editor.dragRow("Bones", "bone", "bone2", 0.5);
        QVERIFY(shownRig(editor) == before);
        QVERIFY(editor.status().contains("cannot be a child of itself"));
        const Vec2 tip = boneLine(editor, 1).tip;
        editor.dragRow("Bones", "bone2", "bone", 0.05);
        QVERIFY(shownRig(editor).bones[1].parent.empty());
        QVERIFY(distance(boneLine(editor, 1).tip, tip) < 0.01);
        editor.key(Qt::Key_S);
        for (const int button : {1, 2}) {
            editor.clickRow("Bones", "bone2", button);
            editor.drag(tip, {20, -20});
            QVERIFY(distance(boneLine(editor, 1).tip, tip) < 0.01);
            editor.undo();
        }
        editor.drag(tip, {20, -20});
        QVERIFY(distance(boneLine(editor, 1).tip, tip) > 10);
    }

    void bonesCanBeMovedMirroredAndSplit() {
        Driver editor("Empty");
        drawArm(editor);
        const Vec2 tip = boneLine(editor, 1).tip;
        editor.key(Qt::Key_J);
        editor.drag({0, -20}, {-10, -20});
        QVERIFY(distance(boneLine(editor, 0).tip, {-10, -20}) < 0.5);
        QVERIFY(distance(boneLine(editor, 1).tip, tip) < 0.01);
        editor.key(Qt::Key_M, Qt::ShiftModifier);
        QVERIFY(distance(boneLine(editor, 2).tip, {-tip.x, tip.y}) < 0.01);
        editor.key(Qt::Key_X);
        QCOMPARE(shownRig(editor).bones.size(), 4U);
        editor.withDialogs([&] { editor.key(Qt::Key_X, Qt::ShiftModifier); }, {[&] {
                               editor.type("3");
                               editor.key(Qt::Key_Return);
                           }});
        QCOMPARE(shownRig(editor).bones.size(), 6U);
    }

    void draggedAngleLimitConstrainsPosing() {
        Driver editor("Empty");
        editor.menu({"Rig", "New Rig"});
        editor.drag({0, 0}, {0, -40});
        editor.key(Qt::Key_L);
        editor.drag({std::min(32.0, 90 / editor.canvas().view().scale), 0}, {20, -20});
        QCOMPARE(shownRig(editor).bones[0].maxAngle.value_or(0), -45.0);
        editor.key(Qt::Key_S);
        editor.drag({0, -40}, {40, 0});
        QCOMPARE(shownRig(editor).bones[0].angle, -45.0);
    }

    void ikTargetCanBeDraggedAndKeyed() {
        Driver editor("Empty");
        drawArm(editor);
        editor.menu({"Rig", "Add Constraint", "IK"});
        editor.key(Qt::Key_A);
        scrubTo(editor, 30);
        editor.drag(boneLine(editor, 1).tip, {25, -10});
        QVERIFY(distance(boneLine(editor, 1).tip, {25, -10}) < 0.5);
        editor.enter("Mix", "0");
        QVERIFY(distance(boneLine(editor, 1).tip, {10, -40}) < 1);
        QCOMPARE(editor.workspace().tabs().clip()->tracks.size(), 3U);
    }

    void keysCanBeBoxSelectedMovedScaledAndPasted() {
        Driver editor("Empty");
        animateArm(editor);
        auto* sheet = editor.findWidget<DopeSheet>();
        const QString row = boneName(editor, 0);
        editor.drag(sheet, sheet->pointAt(row, 20), sheet->pointAt(row, 10));
        QVERIFY(keyedTicks(editor) == (std::vector<double>{0, 10, 60}));
        editor.drag(sheet, sheet->pointAt(row, 30) + QPoint(0, 6), sheet->pointAt("All keys", 0) - QPoint(6, 6));
        QCOMPARE(editor.workspace().rigEditing().selectedKeys().size(), 2U);
        const QPoint handle = sheet->scaleHandles().at(1).toPoint();
        editor.drag(sheet, handle, handle + sheet->pointAt(row, 15) - sheet->pointAt(row, 10));
        QVERIFY(keyedTicks(editor) == (std::vector<double>{0, 15, 60}));
        editor.key(Qt::Key_C, Qt::ControlModifier);
        scrubTo(editor, 30);
        editor.key(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(keyedTicks(editor) == (std::vector<double>{0, 15, 30, 45, 60}));
        editor.key(Qt::Key_Delete);
        QVERIFY(keyedTicks(editor) == (std::vector<double>{0, 15, 60}));
        editor.click("Add event");
        editor.enter("Event name", "step");
        const auto events = eventsAt(*editor.workspace().tabs().clip(), 30);
        QVERIFY(events.size() == 1 && events[0]->name == "step");
    }

    void theTimelineFollowsTheSelectionAndExpandsRows() {
        Driver editor("Empty");
        animateArm(editor);
        auto* sheet = editor.findWidget<DopeSheet>();
        const int rowHeight = sheet->pointAt("bone", 0).y() - sheet->pointAt("All keys", 0).y();
        const auto rowCount = [&] { return sheet->minimumHeight() / rowHeight; };
        QCOMPARE(rowCount(), 2);
        // A bone without keys has a row only while it is selected.
        editor.clickRow("Bones", "bone2");
        QCOMPARE(rowCount(), 3);
        editor.clickRow("Bones", "bone");
        QCOMPARE(rowCount(), 2);

        const QPoint arrow(10, sheet->pointAt("bone", 0).y());
        editor.click(sheet, arrow);
        QCOMPARE(rowCount(), 3);
        editor.click(sheet, arrow + QPoint(6, 0));
        QCOMPARE(rowCount(), 2);
    }

    void undoDiscardsAnUnkeyedPoseAndKeepsTheEarlierEdit() {
        Driver editor("Empty");
        animateArm(editor);
        const Project keyed = editor.project();
        const Vec2 keyedTip = boneLine(editor, 1).tip;
        editor.key(Qt::Key_K, Qt::ShiftModifier);
        editor.drag(boneCentre(editor, 0), {0, 10}, Qt::ShiftModifier);
        QVERIFY(distance(boneLine(editor, 1).tip, keyedTip) > 10);
        editor.undo();
        QVERIFY(editor.project() == keyed && boneLine(editor, 1).tip == keyedTip);
        editor.undo();
        QVERIFY(editor.project() != keyed);
    }

    void deleteKeyInAnimateModeKeepsBones() {
        Driver editor("Empty");
        animateArm(editor);
        editor.clickRow("Bones", "bone2");
        editor.key(Qt::Key_Delete);
        QCOMPARE(shownRig(editor).bones.size(), 2U);
        QVERIFY(editor.status().contains("Setup"));
    }

    void boneDrawnFromAPartIsParentedToThatPartsBone() {
        Driver editor("Empty");
        drawArm(editor);
        attachImage(editor, {0, -8}, "body.png", {30, 14}, Qt::red);
        editor.clickRow("Bones", "bone2");
        editor.key(Qt::Key_B);
        editor.drag({-10, -8}, {-25, -8});
        QCOMPARE(shownRig(editor).bones[2].parent.text(), "bone");
    }

    void withoutAutoKeyAPoseIsKeyedOnlyByPressingK() {
        Driver editor("Empty");
        animateArm(editor);
        editor.click("Auto-key");
        const Rig before = shownRig(editor);
        editor.drag({10, 0}, {-10, -10}, Qt::ShiftModifier);
        QVERIFY(shownRig(editor) == before);
        QVERIFY(boneLine(editor, 0).tip.x < -10);
        editor.key(Qt::Key_K);
        QCOMPARE(sampleTrack(editor.workspace().tabs().clip()->tracks[0], 20), -45.0);
    }

    void curveHandleCanBeDragged() {
        Driver editor("Empty");
        animateArm(editor);
        editor.key(Qt::Key_G);
        auto* curves = editor.findWidget<CurveEditor>();
        const QPoint handle = curves->handlePoint(0, &Bezier::first).toPoint();
        editor.drag(curves, handle, {handle.x(), curves->keyPoint(1).toPoint().y()});
        const Track track = editor.workspace().tabs().clip()->tracks[0];
        QCOMPARE(track.keys[0].easing, Easing::Curve);
        QVERIFY(sampleTrack(track, 10) > 60);
    }

    void imageCanBeMeshedWeightPaintedAndDeformed() {
        Driver editor("Empty");
        drawArm(editor);
        attachImage(editor, {0, -19}, "leaf.png", {30, 44}, Qt::green);
        editor.key(Qt::Key_E);
        editor.clickAt({-10, -10});
        const auto mesh = [&] { return shownRig(editor).parts[0].mesh.value(); };
        QCOMPARE(mesh().weights.size(), 2U);
        editor.click("Coarser");
        editor.click("Coarser");
        const std::size_t points = mesh().points.size();
        const Rig rig = shownRig(editor);
        const std::vector<Vec2> shown = skinnedPoints(rig, restPose(rig), restPose(rig), rig.parts[0]);
        const auto offCentre = [&](const MeshTriangle& triangle) {
            return distance((shown[triangle[0]] + shown[triangle[1]] + shown[triangle[2]]) / 3, {0, -8});
        };
        const auto [a, b, c] = std::ranges::min(trianglesOf(mesh()), {}, offCentre);
        const Vec2 gap = (shown[a] + shown[b] + shown[c]) / 3;
        editor.clickAt(gap);
        QCOMPARE(mesh().points.size(), points + 1);

        editor.key(Qt::Key_W);
        editor.clickRow("Bones", "bone2");
        const double before = weightOf(mesh(), BoneId("bone2"), points);
        editor.clickAt(gap);
        QVERIFY(weightOf(mesh(), BoneId("bone2"), points) > before + 0.1);

        editor.key(Qt::Key_A);
        editor.key(Qt::Key_S);
        QVERIFY(editor.pixelAt({18, -24}) != Qt::green);
        editor.drag(boneCentre(editor, 1), {10, -20});
        QCOMPARE(editor.pixelAt({18, -24}), Qt::green);
    }

    void clickSelectsTheFrontPartAndPivotCanBeDragged() {
        Driver editor("Empty");
        drawArm(editor);
        attachImage(editor, {0, -15}, "back.png", {30, 30}, Qt::blue);
        attachImage(editor, {0, -15}, "front.png", {10, 10}, Qt::red);
        editor.key(Qt::Key_M);
        editor.clickAt({-10, -15});
        QCOMPARE(editor.workspace().selection().as<PartPlace>()->id.text(), "back");
        editor.drag({0, -15}, {-12, -3});
        QVERIFY(distance(shownRig(editor).parts[0].pivot, {0.1, 0.9}) < 0.02);
        QCOMPARE(editor.pixelAt({12, -10}), Qt::blue);
        editor.clickAt({-3, -18});
        QCOMPARE(editor.workspace().selection().as<PartPlace>()->id.text(), "front");
        editor.key(Qt::Key_PageDown);
        QCOMPARE(shownRig(editor).parts[0].id.text(), "front");
    }

    void aFolderDroppedOnALevelBecomesARig() {
        Driver editor("Empty");
        QVERIFY(QDir().mkpath(editor.path("knight")));
        writeSolidImage(editor, "knight/arm.png", {8, 20}, Qt::red);
        writeSolidImage(editor, "knight/body.png", {20, 30}, Qt::blue);
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(editor.path("knight"))});
        const QPoint at = editor.canvas().mapTo(&editor.window(), editor.canvas().rect().center());
        QDragEnterEvent enter(at, Qt::CopyAction, &files, Qt::LeftButton, {});
        QApplication::sendEvent(editor.window().windowHandle(), &enter);
        QDropEvent drop(at, Qt::CopyAction, &files, Qt::LeftButton, {});
        QApplication::sendEvent(editor.window().windowHandle(), &drop);
        QTRY_VERIFY(editor.workspace().tabs().rig());
        QCOMPARE(shownRig(editor).id.text(), "knight");
        QCOMPARE(shownRig(editor).parts.size(), 2U);
        QCOMPARE(editor.pixelAt(shownRig(editor).parts.find(PartId("body"))->at + Vec2{4, -4}), Qt::blue);
    }

    void aClipIsExportedAsAGif() {
        Driver editor("Empty");
        animateArm(editor);
        editor.withDialogs(
            [&] {
                editor.menu({"File", "Export", "Clip as Sprites or GIF…"});
            },
            {[&] {
                 editor.choose("Format", "Animated GIF");
                 editor.click("Export…");
             },
             editor.chooseFile(editor.path("arm.gif"))});
        QTRY_COMPARE(QImageReader(editor.path("arm.gif")).imageCount(), 30);
    }
};

DIORAMA_TEST(RiggingTest);

} // namespace diorama::test

#include "rigging_test.moc"
