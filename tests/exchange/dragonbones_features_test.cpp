#include "model/exchange/files.h"
#include "model/rig/attachments.h"
#include "tests/support/foreign.h"
#include "tests/support/rigs.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace diorama::test {
namespace {

QString bonesFixture(const QString& name) {
    return fixturePath("dragonbones/" + name);
}

Pose posedAt(const Rig& rig, double tick, std::size_t clip = 0) {
    return ClipPlayer(rig, rig.clips[clip].id, ClipPlayer::Ending::HoldLastPose).poseAfter(tick);
}

/// Returns how far the output of `pose --points` is from the runtime's numbers, in pixels.
double largestPointError(const QString& file, const QString& csv) {
    const QStringList names = csv.split('.');
    const ProgramResult result = runProgram({"pose", file, "--rig", names[0], "--clip", names[1], "--fps",
                                             names[0] == "fish" ? "24" : "30", "--points"});
    const auto pointIn = [](const QString& row) {
        return Vec2{row.section(',', 3, 3).toDouble(), row.section(',', 4, 4).toDouble()};
    };
    QMap<QString, Vec2> ours;
    // A slot whose meshes have different keys becomes two parts, of which one is shown at a time.
    for (const QString& row : QString(result.output).replace(",fin2,", ",fin,").split('\n'))
        ours[row.section(',', 0, 2)] = pointIn(row);
    const QStringList theirs = QString(readFile(bonesFixture(csv))).split('\n', Qt::SkipEmptyParts).mid(1);
    double largest = theirs.size() > 100 ? 0 : 1e9;
    for (const QString& row : theirs)
        largest = std::max(largest, distance(ours.value(row.section(',', 0, 2), {1e9, 0}), pointIn(row)));
    return largest;
}

/// A rig that was exported, and then imported again.
struct RoundTrip {
    explicit RoundTrip(const Rig& rig) : original(rig) {
        Project project;
        project.rigs.append(rig);
        warnings = exportTo(project, {folder.path("out_ske.json")});
        armature = QJsonDocument::fromJson(readFile(folder.path("out_ske.json")))["armature"][0];
        back = importFrom(folder.path("out_ske.json")).project.rigs[0];
    }

    /// Returns the largest distance between the two rigs' bones, on any frame of any clip.
    double largestBoneError() const {
        double largest = 0;
        for (std::size_t clip = 0; clip < original.clips.size(); ++clip)
            for (double tick = 0; tick <= original.clips[clip].length;
                 tick += 60 / armature["frameRate"].toDouble()) {
                const Pose before = posedAt(original, tick, clip);
                const Pose after = posedAt(back, tick, clip);
                for (const Bone& bone : original.bones)
                    for (const Vec2 point : {Vec2{}, Vec2{20, 0}, Vec2{0, 20}})
                        largest = std::max(largest, distance(before.of(original, bone.id).frame.map(point),
                                                             after.of(back, bone.id).frame.map(point)));
            }
        return largest;
    }

    QStringList keyedBones(int clip) const {
        QStringList names;
        for (const auto& timeline : armature["animation"][clip]["bone"].toArray())
            names << timeline.toObject()["name"].toString();
        return names;
    }

    ScratchFolder folder;
    Rig original;
    QString warnings;
    QJsonValue armature;
    Rig back;
};

const std::string armAndTail = R"(
    bones: [{id: body, length: 20}, {id: upper, parent: body, length: 30, angle: 20},
            {id: lower, parent: upper, at: [30, 0], length: 30, angle: 40},
            {id: tail, parent: body, length: 20, angle: 170, max_angle: 200}],)";

} // namespace

class DragonBonesFeaturesTest : public QObject {
    Q_OBJECT

    static void checkJelly(const Rig& rig) {
        QCOMPARE(rig.parts.find(PartId("fin"))->blend, BlendMode::Multiply);
        const std::size_t glow = rig.parts.indexOf(PartId("glow")).value();
        QCOMPARE(rig.parts[glow].blend, BlendMode::Add);
        QVERIFY(!rig.parts[glow].isShown);
        QCOMPARE(rig.attachments.size(), 3U);
        const Attachment& sting = rig.attachments[0];
        QVERIFY(sting.kind == AttachmentKind::BoundingBox && sting.bone == BoneId("arm") && !sting.isOn);
        QVERIFY(sting.at == (Vec2{60, 0}) && sting.angle == 30 && sting.size == (Vec2{40, 8}));
        QCOMPARE(rig.attachments[1].points, (std::vector<Vec2>{{0, -30}, {60, 0}, {0, 30}}));
        QCOMPARE(Box::around(rig.attachments[2].points).size(), (Vec2{40, 20}));
        for (const double tick : {0, 12, 30}) {
            const Pose pose = posedAt(rig, tick);
            QCOMPARE(pose.parts[glow].isShown, tick == 12);
            QCOMPARE(pose.attachments[0].isOn, tick == 12);
            QCOMPARE(pose.attachments[1].isOn, tick < 20);
            QCOMPARE(pose.attachments[2].isOn, tick >= 20);
        }
        QVERIFY(*eventsAt(rig.clips[0], 0).at(0) == (ClipEvent{"splash", 0, true}));
        QVERIFY(*eventsAt(rig.clips[0], 10).at(0) == (ClipEvent{"sting", 3}));
        QVERIFY(*eventsAt(rig.clips[0], 20).at(0) == (ClipEvent{"push", 0.5}));
    }

private slots:
    void meshPointsMatchTheRuntime_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("csv");
        QTest::newRow("a DragonBones file") << bonesFixture("jelly_ske.json") << "jelly.swim.csv";
        QTest::newRow("a Diorama rig") << bonesFixture("fish.diorama.yaml") << "fish.swim.csv";
    }

    void meshPointsMatchTheRuntime() {
        QFETCH(QString, file);
        QFETCH(QString, csv);
        const ScratchFolder folder;
        QCOMPARE(runProgram({"convert", file, folder.path("saved.yaml")}).exitCode, 0);
        QCOMPARE(runProgram({"convert", folder.path("saved.yaml"), folder.path("again_ske.json")}).exitCode, 0);
        for (const QString& version : {file, folder.path("saved.yaml"), folder.path("again_ske.json")}) {
            const double error = largestPointError(version, csv);
            QVERIFY2(error < 0.5, qPrintable(version + ": " + QString::number(error)));
        }
    }

    void boxesBlendModesHiddenSlotsAndEventsSurviveARoundTrip() {
        const Import read = importFrom(bonesFixture("jelly_ske.json"));
        QCOMPARE(warningsOf(read.losses), "");
        checkJelly(read.project.rigs[0]);
        const RoundTrip trip(read.project.rigs[0]);
        QCOMPARE(trip.warnings, "");
        checkJelly(trip.back);
    }

    void swapsAndSkinsOfAKeyedMeshComeBackAsOnePart() {
        Rig rig = loadProject(bonesFixture("fish.diorama.yaml")).rigs[0];
        rig.skins.append({SkinId("gold")});
        Part& fin = rig.parts.editAt(1);
        fin.swaps.append({"fin", {}, fin.image, {}, {8, 8}, fin.size});
        fin.swaps.append({"", SkinId("gold"), fin.image, {8, 8}, {8, 8}, fin.size});
        const RoundTrip trip(rig);
        QCOMPARE(trip.armature["animation"][0]["ffd"].toArray().size(), 5);
        QCOMPARE(trip.back.parts.size(), 2U);
        QCOMPARE(warningsOf(importFrom(trip.folder.path("out_ske.json")).losses), "");
    }

    void theImagesOfANestedArmatureKeepTheirBlendMode() {
        const QString file = sharedPath("samples/dragonbones/mecha_1502b/mecha_1502b_ske.json");
        SKIP_WITHOUT(file);
        const Import read = importFrom(file);
        QCOMPARE(
            std::ranges::count(read.project.rigs.find(RigId("mecha_1502b"))->parts, BlendMode::Add, &Part::blend),
            2);
        QVERIFY(!warningsOf(read.losses).contains("blend"));
    }

    void otherVersionsAndCurvesOpen() {
        for (const char* name : {"v45", "v56", "orphan_ik"}) {
            const Rig rig = importFrom(bonesFixture(name + QString("_ske.json"))).project.rigs[0];
            COMPARE_NEAR(posedAt(rig, 5).bones[1].frame.origin, Vec2{20, 0});
        }
        QCOMPARE(warningsOf(importFrom(bonesFixture("orphan_ik_ske.json")).losses),
                 "IK constraint \"k\" was not imported, because the armature has no bone \"gone\"\n");
        const Key key = importFrom(bonesFixture("curve8_ske.json")).project.rigs[0].clips[0].tracks[0].keys.at(0);
        QVERIFY(key.easing == Easing::Curve && key.curve == (Bezier{{0.5, 0}, {0.5, 1}}));
    }

    void slotAlphaEmptyPathsAndSoundsAreRead() {
        QCOMPARE(importFrom(bonesFixture("alpha0_ske.json")).project.rigs[0].parts[0].tint.alpha, 0);
        QCOMPARE(importFrom(bonesFixture("emptypath_ske.json")).project.rigs[0].parts.size(), 1U);
        const RoundTrip trip(importFrom(bonesFixture("sound_ske.json")).project.rigs[0]);
        QVERIFY(eventsAt(trip.original.clips[0], 0).at(0)->isSound);
        QCOMPARE(trip.armature["animation"][0]["frame"][0]["sound"].toString(), "boom");
    }

    void aBonesAlphaFadesItsSlotsAndTheirColourKeys() {
        const ScratchFolder folder;
        const Rig rig = importFrom(folder.write("a_ske.json", json(R"({'version': '5.6', 'armature': [{'name': 'a',
            'bone': [{'name': 'root', 'alpha': 0.5}, {'name': 'b', 'parent': 'root'}],
            'slot': [{'name': 's', 'parent': 'b', 'alpha': 0.8}], 'skin': [{'slot': [{'name': 's', 'display': [{'name': 'p'}]}]}],
            'animation': [{'slot': [{'name': 's', 'colorFrame': [{'value': {'aM': 50}}]}]}]}],
            'textureAtlas': [{'SubTexture': [{'name': 'p', 'width': 4, 'height': 4}]}]})")))
                            .project.rigs[0];
        QCOMPARE(rig.parts[0].tint.alpha, 102);
        QCOMPARE(posedAt(rig, 0).parts[0].color.alpha, 51);
    }

    void stretchedIkIsPosedAsInTheRuntime() {
        const Rig rig = importFrom(bonesFixture("ik_stretch_ske.json")).project.rigs[0];
        QCOMPARE(rig.constraints.size(), 1U);
        QVERIFY(std::abs(posedAt(rig, 0).of(rig, BoneId("b")).angle() + 26.9) < 0.05);
        const RoundTrip trip(rig);
        QCOMPARE(trip.keyedBones(0), QStringList{"t"});
        QVERIFY(trip.largestBoneError() < 0.01);
    }

    void aClipThatOverflowsTheRuntimeIsRefused() {
        const ScratchFolder folder;
        const ProgramResult result =
            runProgram({"convert", bonesFixture("long1800.diorama.yaml"), folder.path("a_ske.json")});
        QCOMPARE(result.exitCode, 2);
        QVERIFY(
            result.errors.contains(R"(clip "go" of rig "snake" needs more keys than the DragonBones runtime)"));
        QVERIFY(folder.names().isEmpty());
    }

    void ikThatAimsAtARingStaysIk() {
        const RoundTrip trip(rigFromYaml(armAndTail + R"(
            constraints: [{id: reach, type: ik, bone: lower, target: [40, 20]}],
            clips: [{id: wave, length: 20, tracks: [{constraint: reach, property: target_y, keys: [[0, 0], [20, -30]]}]},
                    {id: still, length: 20}])"));
        QCOMPARE(trip.armature["ik"][0]["target"].toString(), "reach_target");
        QCOMPARE(trip.keyedBones(0), QStringList{"reach_target"});
        QCOMPARE(trip.keyedBones(1), QStringList());
        QVERIFY(trip.largestBoneError() < 0.01);
    }

    void onlyWhatAConstraintOrLimitMovesIsBaked() {
        const RoundTrip trip(rigFromYaml(armAndTail + R"(
            constraints: [{id: reach, type: ik, bone: lower, target: [40, 20]}, {id: wag, type: spring, bone: tail, chain: 1}],
            clips: [{id: still, length: 20},
                    {id: nod, length: 20, tracks: [{bone: body, property: angle, keys: [[0, 0], [20, 30]]}]}])"));
        QCOMPARE(trip.keyedBones(0), QStringList());
        QCOMPARE(trip.keyedBones(1), (QStringList{"body", "tail"}));
        QCOMPARE(trip.armature["ik"].toArray().size(), 1);
        QVERIFY(trip.largestBoneError() < 0.01);
        QVERIFY(trip.warnings.contains(R"(cannot store constraint "wag" and the angle limit of bone "tail")"));
        QVERIFY(trip.warnings.contains(R"(in clip "nod" of rig )") &&
                trip.warnings.contains(R"(keys for bone "tail")"));
        QVERIFY(!trip.warnings.contains("still"));
    }

    void ikIsBakedOnlyInTheClipsThatBendOrStretchItDifferently() {
        const RoundTrip trip(rigFromYaml(armAndTail + R"(
            constraints: [{id: reach, type: ik, bone: lower, target: [40, 20]}],
            clips: [{id: still, length: 20},
                    {id: flip, length: 20, tracks: [{bone: lower, property: angle, keys: [[0, -90]]}]},
                    {id: squash, length: 20, tracks: [{bone: body, property: scale_x, keys: [[0, 0], [20, 1]]}]}])"));
        QCOMPARE(trip.keyedBones(0), QStringList());
        for (const int clip : {1, 2})
            QCOMPARE(trip.armature["animation"][clip]["ik"][0]["frame"][0]["weight"].toDouble(-1), 0.0);
        QVERIFY(trip.warnings.contains(R"(the weight of IK constraint "reach" was set to 0)"));
        QVERIFY(trip.largestBoneError() < 0.01);
    }

    void pathAndTransformConstraintsAreBaked() {
        const RoundTrip trip(rigFromYaml(armAndTail + R"(
            constraints: [{id: rail, type: path, bone: lower, points: [[0, 0], [60, 40], [150, 0]]},
                          {id: copy, type: transform, bone: tail, chain: 1, target_bone: lower, scale_mix: 1}],
            clips: [{id: ride, length: 20, tracks: [{constraint: rail, property: position, keys: [[0, 0], [20, 0.5]]},
                                                    {bone: lower, property: scale_y, keys: [[0, 0], [20, 1]]}]}])"));
        QVERIFY(distance(posedAt(trip.back, 20).of(trip.back, BoneId("tail")).frame.origin, {}) > 50);
        QVERIFY(trip.largestBoneError() < 0.01);
        QVERIFY(trip.warnings.contains(R"(constraint "rail", constraint "copy")"));
    }

    void keyedBoxesAndPointsKeepTheirPlaces() {
        const RoundTrip trip(rigFromYaml(armAndTail + R"(
            attachments: [{id: blade, type: hit_box, bone: lower, at: [9, 2], angle: 10, size: [20, 6]},
                          {id: muzzle, type: point, bone: lower, at: [30, 0]}],
            clips: [{id: cut, length: 20, tracks: [{attachment: blade, property: box_x, keys: [[0, 0], [20, 8]]},
                                                   {attachment: blade, property: box_angle, keys: [[0, 0], [20, 45]]},
                                                   {attachment: blade, property: box_width, keys: [[0, 0], [10, 30]]}]}])"));
        for (const double tick : {0, 5, 20}) {
            const std::vector<PosedAttachment> before =
                posedAttachments(trip.original, posedAt(trip.original, tick));
            const Pose after = posedAt(trip.back, tick);
            for (std::size_t corner = 0; corner < 4; ++corner)
                QVERIFY(distance(before[0].outline[corner],
                                 posedAttachments(trip.back, after).at(0).outline.at(corner)) < 0.01);
            QVERIFY(distance(before[1].frame.origin, after.of(trip.back, BoneId("muzzle")).frame.origin) < 0.01);
        }
        QVERIFY(trip.warnings.contains(R"(without their damage: "blade")"));
    }

    void easingInAndOutAreWrittenAsTheRuntimesExactParabolas() {
        const RoundTrip trip(rigFromYaml(armAndTail + R"(
            clips: [{id: hop, length: 20, tracks: [{bone: body, property: y, keys: [[0, 0, ease_out], [10, -40, ease_in], [20, 0]]}]}])"));
        const QJsonValue frames = trip.armature["animation"][0]["bone"][0]["translateFrame"];
        QVERIFY(frames[0]["tweenEasing"] == 1 && frames[1]["tweenEasing"] == -1);
        QVERIFY(trip.largestBoneError() < 0.01);
    }

    void whatCannotBeStoredIsNamed() {
        const RoundTrip trip(rigFromYaml(armAndTail + R"(
            parts: [{id: window, bone: body, shape: box, drawn: false}, {id: eye, bone: body, shape: circle, mask: window}],
            states: [{id: idle, clip: spin}],
            clips: [{id: spin, length: 20, layer_bone: upper, tracks: [{bone: upper, property: angle, keys: [[0, 0], [20, 720]]}]}])"));
        for (const char* words : {R"(nothing will clip "eye")", "the state machine of rig",
                                  R"(the layer's bone "upper")", R"(the keys of bone "upper" were sampled)"})
            QVERIFY2(trip.warnings.contains(words), words);
        QVERIFY(trip.largestBoneError() < 0.01);
    }

    void anyKeysAndConstraintsSurviveARoundTrip() {
        VERIFY_PROPERTY(40, [&] {
            Rig rig = pickChain(4);
            Clip clip{ClipId("c"), 20};
            for (const Bone& bone : rig.bones)
                for (const AnimatedProperty property :
                     {AnimatedProperty::Angle, AnimatedProperty::X, AnimatedProperty::Y}) {
                    Track track = Track::of({bone.id, property});
                    for (int tick = *rc::gen::inRange(0, 30); tick < 25; tick += *rc::gen::inRange(1, 15))
                        track.keys.push_back(
                            {1.0 * tick, 1.0 * *rc::gen::inRange(-200, 200),
                             *rc::gen::element(Easing::Linear, Easing::Step, Easing::Overshoot, Easing::Smooth)});
                    clip.tracks.append(track);
                }
            rig.clips.append(clip);
            rig.constraints.append({ConstraintId("k"), IkConstraint{{25, 10}, {}},
                                    rig.bones[rig.bones.size() - 1].id, *rc::gen::inRange(1, 4),
                                    *rc::gen::element(0.5, 1.0)});
            RC_ASSERT(RoundTrip(rig).largestBoneError() < 0.2);
        });
    }
};

DIORAMA_TEST(DragonBonesFeaturesTest);

} // namespace diorama::test

#include "dragonbones_features_test.moc"
