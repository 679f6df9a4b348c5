#include "model/exchange/files.h"
#include "model/rig/constraints.h"
#include "model/rig/skinning.h"
#include "render/painter/graphic_painter.h"
#include "tests/support/foreign.h"
#include "tests/support/rigs.h"
#include "tests/support/test.h"

#include <QPainter>

namespace diorama::test {
namespace {

/// Compares the output of the `pose` command with the CSV file, and describes the first mismatch. Returns an empty
/// string if all rows match within 0.1 px and 0.1°.
QString firstMismatch(const QString& file, const QString& csv) {
    const QStringList names = QFileInfo(csv).fileName().split('.');
    const ProgramResult result = runProgram({"pose", file, "--rig", names[0], "--clip", names[1], "--fps", "24"});
    QMap<QString, QStringList> ours;
    for (const QString& row : result.output.split('\n', Qt::SkipEmptyParts))
        ours[row.section(',', 0, 1)] = row.split(',');
    const QStringList theirs = QString(readFile(csv)).split('\n', Qt::SkipEmptyParts);
    if (ours.size() != theirs.size())
        return "other rows: " + result.errors;
    for (const QString& row : theirs) {
        const QStringList found = ours[row.section(',', 0, 1)];
        const auto off = [&](int column) {
            return found.value(column).toDouble() - row.section(',', column, column).toDouble();
        };
        if (found.isEmpty() || std::hypot(off(2), off(3)) > 0.1 || std::abs(shortestRotation(off(4))) > 0.1)
            return row + " is " + found.join(',');
    }
    return {};
}

Pose poseOf(const Rig& rig, const ClipId& clip, double tick) {
    return ClipPlayer(rig, clip, ClipPlayer::Ending::HoldLastPose).poseAfter(tick);
}

Rig exportAndReimport(const Rig& rig, const ScratchFolder& folder) {
    Project project;
    project.rigs.append(rig);
    exportTo(project, {folder.path("out_ske.json")});
    return importFrom(folder.path("out_ske.json")).project.rigs[0];
}

double maxBoneDistance(const Rig& rig, const Rig& other, const ClipId& clip, double tick) {
    const Pose pose = poseOf(rig, clip, tick);
    const Pose otherPose = poseOf(other, clip, tick);
    double farthest = 0;
    for (const Bone& bone : rig.bones)
        for (const Vec2 point : {Vec2{}, Vec2{10, 0}, Vec2{0, 10}})
            farthest = std::max(farthest, distance(pose.of(rig, bone.id).frame.map(point),
                                                   otherPose.of(other, bone.id).frame.map(point)));
    return farthest;
}

QImage renderRig(const Rig& rig, const ClipId& clip, double tick, const SkinId& skin) {
    QImage picture(200, 200, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.translate(100.13, 100.27);
    ImageStore images;
    drawRig(painter, images, rig, poseOf(rig, clip, tick), {skin});
    return picture;
}

} // namespace

class DragonBonesTest : public QObject {
    Q_OBJECT

private slots:
    void posesMatchTheDragonBonesRuntime_data() {
        QTest::addColumn<QString>("csv");
        for (const char* name :
             {"dragon/Dragon.walk", "dragon/Dragon.stand", "mecha_1406/mecha_1406.walk",
              "mecha_1406/mecha_1406.idle", "mecha_1502b/mecha_1502b.walk", "mecha_1502b/mecha_1502b.death"})
            QTest::newRow(name) << sharedPath(QString("samples/dragonbones/%1.csv").arg(name));
    }

    void posesMatchTheDragonBonesRuntime() {
        QFETCH(QString, csv);
        SKIP_WITHOUT(csv);
        const ScratchFolder folder;
        const QString original = csv.section('.', 0, -3) + "_ske.json";
        QCOMPARE(firstMismatch(original, csv), "");
        QCOMPARE(runProgram({"convert", original, folder.path("rig.yaml")}).exitCode, 0);
        QCOMPARE(runProgram({"convert", folder.path("rig.yaml"), folder.path("again_ske.json")}).exitCode, 0);
        QCOMPARE(firstMismatch(folder.path("again_ske.json"), csv), "");
    }

    void whatIsNotImportedIsNamedInTheUsersTerms() {
        const ScratchFolder folder;
        const Import read = importFrom(
            folder.write("a_ske.json", R"({"version": "5.5", "armature": [{"name": "a", "bone": [{"name": "root"}],
                              "defaultActions": [{"gotoAndPlay": "idle"}]}]})"));
        QCOMPARE(warningsOf(read.losses), "the choice of the animation that plays by default was not imported\n");
    }

    void meshesSkinsAndKeysAreImported() {
        const Import read = importFrom(fixturePath("foreign/flag_ske.json"));
        QCOMPARE(warningsOf(read.losses), "");
        const Rig& rig = read.project.rigs[0];
        const ClipId wave("wave");
        QCOMPARE(rig.skins[0].id, SkinId("plain"));
        const Part& cloth = *rig.parts.find(PartId("cloth"));
        const Pose rest = restPose(rig);
        QVERIFY(distance(skinnedPoints(rig, rest, rest, cloth).at(2), {16, -12}) < 0.001);
        QCOMPARE(cloth.mesh->weights[1].values, (std::vector<double>{0, 1, 0.75, 0}));
        QCOMPARE(cloth.tint.alpha, 204);
        // The pivot is the centre of the untrimmed image.
        QCOMPARE(rig.parts[0].at, (Vec2{11, 0}));

        // The key asks for a clockwise rotation, so the bone goes the long way round to -20°.
        QCOMPARE(poseOf(rig, wave, 20).of(rig, BoneId("mast")).totalAngle, -90.0 + 170);
        COMPARE_NEAR(poseOf(rig, wave, 10).of(rig, BoneId("wind")).frame.origin, Vec2{16, -12});
        QVERIFY(poseOf(rig, wave, 4).of(rig, BoneId("wind")).frame.origin.y < -18.5);
        QCOMPARE(poseOf(rig, wave, 0).drawOrder().back(), rig.parts.indexOf(cloth.id).value());
        QCOMPARE(poseOf(rig, wave, 20).drawOrder().front(), rig.parts.indexOf(cloth.id).value());
        const auto events = eventsAt(rig.clips[0], 20);
        QVERIFY(events.size() == 1 && events[0]->name == "flap");
    }

    void exportedRigLooksTheSame() {
        const ScratchFolder folder;
        const Rig rig = importFrom(fixturePath("foreign/flag_ske.json")).project.rigs[0];
        const Rig back = exportAndReimport(rig, folder);
        const ClipId wave("wave");
        QVERIFY(largestDifference(renderRig(rig, wave, 0, {}), renderRig(rig, wave, 0, SkinId("plain"))) > 50);
        for (const SkinId& skin : {SkinId(), SkinId("plain")})
            for (const double tick : {0, 6, 14, 22, 34})
                QVERIFY(largestDifference(renderRig(rig, wave, tick, skin), renderRig(back, wave, tick, skin)) <=
                        2);
    }

    void springsAndLimitsAreBaked() {
        const ScratchFolder folder;
        for (const char* example : {"highlands", "snake", "beetle", "chain"})
            for (const Rig& rig : loadProject(QString(":/examples/%1.diorama.yaml").arg(example)).rigs) {
                const Rig back = exportAndReimport(rig, folder);
                for (const Clip& clip : rig.clips)
                    for (int tick = 0; tick <= clip.length; tick += 3)
                        QVERIFY2(maxBoneDistance(rig, back, clip.id, tick) < 0.1,
                                 qPrintable(QString("%1 %2 %3").arg(example, clip.id.text().c_str()).arg(tick)));
            }
    }

    void anyBoneTreeSurvivesARoundTrip() {
        const ScratchFolder folder;
        VERIFY_PROPERTY(40, [&] {
            const Rig rig = pickTree();
            RC_ASSERT(maxBoneDistance(rig, exportAndReimport(rig, folder), {}, 0) < 0.01);
        });
    }

    void unsupportedVersionsAreRejectedWithAReason() {
        const ScratchFolder folder;
        QCOMPARE(importErrorOf(folder.write("old_ske.json", json("{'version': '3.0', 'armature': [{}]}"))),
                 "old_ske.json:1: DragonBones format \"3.0\" cannot be read; export it as 5.5");
        QVERIFY(importErrorOf(folder.write("rig.dbbin", "DBDT")).contains("export it as JSON"));
    }
};

DIORAMA_TEST(DragonBonesTest);

} // namespace diorama::test

#include "dragonbones_test.moc"
