#include "editor/rig/canvas_skeleton.h"
#include "model/edit/rigs/pins.h"
#include "model/exchange/files.h"
#include "tests/editor/driver.h"
#include "tests/support/test.h"

#include <QComboBox>
#include <QFile>
#include <QLabel>
#include <QTreeWidget>

namespace diorama::test {

namespace {

/// Two arms and a leg on a body, and three boxes that have no bone.
constexpr const char* puppetYaml = R"(
  - id: puppet
    bones:
      - {id: body, at: [0, -100], angle: -90, length: 60}
      - {id: left, parent: body, at: [60, -20], angle: -90, length: 60}
      - {id: right, parent: body, at: [60, 20], angle: 90, length: 60}
      - {id: thigh, parent: body, at: [-10, 0], angle: 172, length: 45}
      - {id: shin, parent: thigh, at: [45, 0], angle: 16, length: 45, tip_pinned: true}
    skins: [{id: winter}]
    parts:
      - {id: red, shape: box, at: [-120, -60], size: [40, 40], color: "#ff0000"}
      - {id: green, shape: box, at: [-60, -60], size: [40, 40], color: "#00ff00"}
      - {id: blue, shape: box, at: [100, -60], size: [40, 40], color: "#0000ff"}
    clips: [{id: idle, length: 60}, {id: Hero Walk, length: 60}, {id: hurt, length: 10}]
  - {id: coin, sprite: true}
levels:
  - id: field
    layers:
      - id: things
        type: objects
        objects: [{id: hero, type: platformer, at: [64, 64]}]
)";

void openPuppet(Driver& editor) {
    QFile file(editor.path("puppet.diorama.yaml"));
    if (file.open(QIODevice::WriteOnly))
        file.write(QByteArray("diorama: 1\nrigs:") + puppetYaml);
    file.close();
    editor.open(file.fileName());
    editor.clickRow("Project", "puppet");
    editor.canvas().setFocus();
    editor.key(Qt::Key_S);
}

Rig puppetOf(Driver& editor) {
    return editor.project().rigs[0];
}

QString selectedNames(Driver& editor) {
    QStringList names;
    for (const RigItem& item : editor.workspace().selection().rigItems())
        names << QString::fromStdString(std::visit([](const auto& id) { return id.text(); }, item));
    return names.join(' ');
}

QPoint centreOfRow(Driver& editor, const QString& list, const QString& row) {
    const auto* tree = qobject_cast<QTreeWidget*>(editor.control(list));
    const QTreeWidgetItem* item = tree->findItems(row, Qt::MatchStartsWith | Qt::MatchRecursive).at(0);
    return {tree->columnWidth(0) - 10, tree->visualItemRect(item).center().y()};
}

void clickRowWith(Driver& editor, const QString& list, const QString& row, Qt::KeyboardModifiers modifiers) {
    editor.click(qobject_cast<QTreeWidget*>(editor.control(list))->viewport(), centreOfRow(editor, list, row),
                 modifiers);
}

void selectBothArms(Driver& editor) {
    editor.clickAt({-50, -160});
    editor.clickAt({50, -160}, Qt::ControlModifier);
}

} // namespace

class RigSelectionTest : public QObject {
    Q_OBJECT

private slots:
    void ctrlClicksAndBoxesSelectBones() {
        Driver editor;
        openPuppet(editor);
        selectBothArms(editor);
        QCOMPARE(selectedNames(editor), "left right");
        QVERIFY(editor.labels().contains("2 bones"));
        QCOMPARE(qobject_cast<QTreeWidget*>(editor.control("Bones"))->selectedItems().size(), 2);
        editor.clickAt({-50, -160}, Qt::ControlModifier);
        QCOMPARE(selectedNames(editor), "right");
        editor.drag({30, -75}, {-20, -20}, Qt::ControlModifier);
        QCOMPARE(selectedNames(editor), "right thigh shin");
        editor.clickAt({50, -160});
        QCOMPARE(selectedNames(editor), "right");
        editor.key(Qt::Key_A, Qt::ControlModifier);
        QCOMPARE(editor.workspace().selection().bones().size(), 5U);
        editor.clickAt({60, -110});
        QCOMPARE(selectedNames(editor), "");
        QCOMPARE(editor.document().stepsDone(), 0U);
    }

    void selectedBonesRotateAndMoveTogetherInOneStep() {
        Driver editor;
        openPuppet(editor);
        const Rig before = puppetOf(editor);
        selectBothArms(editor);
        editor.drag({50, -160}, {20, -130}, Qt::ShiftModifier);
        QCOMPARE(puppetOf(editor).bones[1].angle, 0.0);
        QCOMPARE(puppetOf(editor).bones[2].angle, 180.0);
        editor.undo();
        QVERIFY(puppetOf(editor) == before);
        editor.drag({50, -160}, {50, -140}, Qt::ControlModifier);
        QVERIFY(distance(CanvasSkeleton(editor.workspace()).line(1).joint, {-20, -140}) < 1);
        QVERIFY(distance(CanvasSkeleton(editor.workspace()).line(2).joint, {20, -140}) < 1);
        editor.key(Qt::Key_Right);
        QCOMPARE(puppetOf(editor).bones[1].angle, -89.0);
        editor.key(Qt::Key_J);
        editor.drag({50, -140}, {50, -160});
        QVERIFY(distance(CanvasSkeleton(editor.workspace()).line(1).joint, {-20, -160}) < 1);
        editor.enter("Length", "33");
        QCOMPARE(puppetOf(editor).bones[1].length + puppetOf(editor).bones[2].length, 66.0);
    }

    void selectedBonesAreKeyedAndCopiedTogether() {
        Driver editor;
        openPuppet(editor);
        editor.key(Qt::Key_A);
        selectBothArms(editor);
        editor.key(Qt::Key_Period);
        editor.key(Qt::Key_K, Qt::AltModifier);
        QCOMPARE(puppetOf(editor).clips[0].tracks.size(), 2U);
        editor.drag({50, -160}, {20, -130}, Qt::ShiftModifier);
        for (const Track& track : editor.project().rigs[0].clips[0].tracks)
            QCOMPARE(sampleTrack(track, 1), 90.0);
        editor.key(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(selectedNames(editor), "right2 left2");
        QCOMPARE(puppetOf(editor).clips[0].tracks.size(), 4U);
    }

    void panelsSelectRangesAndDeleteThemTogether() {
        Driver editor;
        openPuppet(editor);
        const Rig before = puppetOf(editor);
        clickRowWith(editor, "Bones", "left", {});
        clickRowWith(editor, "Bones", "thigh", Qt::ShiftModifier);
        QCOMPARE(selectedNames(editor), "left right thigh");
        clickRowWith(editor, "Bones", "right", Qt::ControlModifier);
        clickRowWith(editor, "Parts", "green", Qt::ControlModifier);
        QCOMPARE(selectedNames(editor), "left thigh green");
        editor.key(Qt::Key_Delete);
        QCOMPARE(puppetOf(editor).bones.size(), 2U);
        QCOMPARE(puppetOf(editor).parts.size(), 2U);
        editor.undo();
        QVERIFY(puppetOf(editor) == before);

        QWidget* parts = qobject_cast<QTreeWidget*>(editor.control("Parts"))->viewport();
        editor.drag(parts, {20, parts->height() - 2}, centreOfRow(editor, "Parts", "green"));
        QCOMPARE(selectedNames(editor), "red green");
        editor.dragRow("Parts", "red (no bone)", "blue (no bone)", 0.1);
        QCOMPARE(puppetOf(editor).parts[0].id.text(), "blue");
        editor.key(Qt::Key_PageDown);
        QVERIFY(puppetOf(editor) == before);

        clickRowWith(editor, "Bones", "left", {});
        editor.key(Qt::Key_Down, Qt::ShiftModifier);
        editor.dragRow("Bones", "left", "shin", 0.5);
        QVERIFY(puppetOf(editor).bones[1].parent == BoneId("shin") &&
                puppetOf(editor).bones[2].parent == BoneId("shin"));
    }

    void selectedPartsMoveAndTurnAboutTheirCentre() {
        Driver editor;
        openPuppet(editor);
        editor.key(Qt::Key_M);
        editor.drag({-104, -110}, {-50, -50});
        QCOMPARE(selectedNames(editor), "green");
        editor.drag({-118, -110}, {-50, -50});
        QCOMPARE(selectedNames(editor), "red green");
        editor.drag({-60, -60}, {-40, -60});
        QVERIFY(distance(puppetOf(editor).parts[0].at, {-100, -60}) < 1);
        const Vec2 centre = (puppetOf(editor).parts[0].at + puppetOf(editor).parts[1].at) / 2;
        editor.drag(centre - Vec2{0, 20 + 22 / editor.canvas().view().scale}, centre + Vec2{40, 0},
                    Qt::ShiftModifier);
        QCOMPARE(puppetOf(editor).parts[1].angle, 90.0);
        QVERIFY(distance(puppetOf(editor).parts[1].at, centre + Vec2{0, 30}) < 0.01);
        QCOMPARE(puppetOf(editor).parts[1].size, (Vec2{40, 40}));
    }

    void toolsLeaveHiddenAndLockedPartsAlone() {
        Driver editor;
        openPuppet(editor);
        editor.key(Qt::Key_M);
        editor.clickRow("Parts", "red", 1);
        editor.clickRow("Parts", "green", 2);
        QVERIFY(editor.pixelAt({-120, -60}) != Qt::red);
        QCOMPARE(editor.pixelAt({-60, -60}), Qt::green);
        const Rig before = puppetOf(editor);
        editor.drag({-120, -60}, {100, -50});
        QCOMPARE(selectedNames(editor), "blue");
        editor.clickRow("Parts", "green");
        editor.canvas().setFocus();
        editor.key(Qt::Key_Left);
        QVERIFY(editor.status().contains("locked"));
        editor.drag({-60, -60}, {-60, -90});
        QVERIFY(puppetOf(editor) == before);
        editor.saveAs(editor.path("again.diorama.yaml"));
        QVERIFY(loadProject(editor.path("again.diorama.yaml")).rigs[0] == before);
    }

    void untickingInheritRotationKeepsTheBonesInPlace() {
        Driver editor;
        openPuppet(editor);
        selectBothArms(editor);
        editor.click("Inherit rotation");
        QVERIFY(!puppetOf(editor).bones[1].inheritsRotation && !puppetOf(editor).bones[2].inheritsRotation);
        QVERIFY(distance(CanvasSkeleton(editor.workspace()).line(1).tip, {-80, -160}) < 0.01);
        QVERIFY(distance(CanvasSkeleton(editor.workspace()).line(2).tip, {80, -160}) < 0.01);
    }

    void aDriftingPinIsOfferedIk() {
        Driver editor;
        openPuppet(editor);
        editor.key(Qt::Key_A);
        for (int tick = 0; tick < 20; ++tick)
            editor.key(Qt::Key_Period);
        editor.drag({0, -100}, {0, -55});
        QVERIFY(editor.status().contains("drifts"));
        QVERIFY(editor.labels().contains("The pinned tip of “shin” drifts"));
        editor.click("Hold with IK");
        QVERIFY(!furthestPinDrift(puppetOf(editor), puppetOf(editor).clips[0]));
        QVERIFY(!editor.labels().contains("drifts"));
        editor.undo();
        QVERIFY(puppetOf(editor).constraints.empty());
    }

    void swapsFromOneFileGetTheirOwnNamesAndThumbnails() {
        Driver editor;
        openPuppet(editor);
        QImage image(8, 8, QImage::Format_ARGB32);
        image.fill(Qt::magenta);
        image.save(editor.path("face.png"));
        editor.key(Qt::Key_I);
        editor.withDialogs([&] { editor.clickAt({0, -170}); }, {editor.chooseFile(editor.path("face.png"))});
        for (int count = 0; count < 2; ++count)
            editor.withDialogs([&] { editor.click("Add image swaps…"); },
                               {editor.chooseFile(editor.path("face.png"))});
        QCOMPARE(puppetOf(editor).parts[3].swaps[0].name, "face");
        QCOMPARE(puppetOf(editor).parts[3].swaps[1].name, "face2");
        QCOMPARE(qobject_cast<QLabel*>(editor.control("Thumbnail", 1))->pixmap().toImage().pixelColor(4, 4),
                 Qt::magenta);
        editor.enter("Swap name", "face", 1);
        QVERIFY(editor.labels().contains("never shown"));
    }

    void playingAsTheRigUsesTheSkinOnShowAndTheUsualNames() {
        Driver editor;
        openPuppet(editor);
        editor.choose("Preview skin", "winter");
        editor.key(Qt::Key_F5, Qt::ControlModifier);
        QVERIFY(editor.play().run());
        editor.key(Qt::Key_F5);
        QTRY_VERIFY(editor.workspace().tabs().rig());
        const auto settings = [&] {
            return editor.project().levels[0].findObject(ObjectId("hero"))->as<Platformer>()->rigSettings;
        };
        QCOMPARE(settings().skin.text(), "winter");
        editor.clickRow("Project", "field");
        editor.key(Qt::Key_S);
        editor.key(Qt::Key_A, Qt::ControlModifier);
        QVERIFY(editor.labels().contains("Stands still: idle\nRuns: Hero Walk\nIs hurt: hurt"));
        editor.click("Drawn facing left");
        QVERIFY(puppetOf(editor).facesLeft);
        editor.choose("Jump clip", "hurt");
        QCOMPARE(settings().run.text(), "Hero Walk");
        editor.click("Automatic clips");
        QVERIFY(!settings().isAutomatic && !editor.labels().contains("Is hurt"));
    }

    void spritesHaveTheirOwnGroup() {
        Driver editor;
        openPuppet(editor);
        const auto* tree = qobject_cast<QTreeWidget*>(editor.control("Project"));
        QCOMPARE(tree->findItems("coin", Qt::MatchRecursive).at(0)->parent()->text(0), "Sprites");
        QCOMPARE(tree->findItems("puppet", Qt::MatchRecursive).at(0)->parent()->text(0), "Rigs");
    }
};

DIORAMA_TEST(RigSelectionTest);

} // namespace diorama::test

#include "rig_selection_test.moc"
