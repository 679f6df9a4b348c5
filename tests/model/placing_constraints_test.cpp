#include "model/edit/rigs/rigs.h"
#include "model/io/problems.h"
#include "tests/support/rigs.h"
#include "tests/support/test.h"

namespace diorama::test {

namespace {

Rig onPath(Rig rig, const PathConstraint& path, double mix = 1) {
    const std::size_t count = rig.bones.size();
    rig.constraints.append({ConstraintId("path"), path, numberedBoneId(count - 1), static_cast<int>(count), mix});
    return rig;
}

Vec2 posedJoint(const Rig& rig, std::size_t bone, double tick = 0) {
    return poseRig(rig, rig.clips.empty() ? nullptr : &rig.clips[0], tick).bones[bone].frame.origin;
}

Rig copyingRig(const std::string& options) {
    return rigFromYaml(
        "bones: [{id: root, at: [5, 5], angle: 90}, {id: copy, parent: root, length: 10}, "
        "{id: child, parent: copy, at: [10, 0]}, {id: lead, at: [45, 25], angle: 30, scale: [3, 2]}], "
        "constraints: [{id: c, type: transform, bone: copy, chain: 1, target_bone: lead" +
        options + "}]");
}

} // namespace

class PlacingConstraintsTest : public QObject {
    Q_OBJECT

private slots:
    void chainSlidesAlongAnOpenPathAndBeyondItsEnds() {
        for (const double position : {-0.5, 0.0, 0.25, 0.9, 2.0}) {
            const Rig rig =
                onPath(chainOf({30, 20}, {10, 70}), {.points = {{7, 0}, {7, 200}}, .position = position});
            COMPARE_NEAR(posedJoint(rig, 0), Vec2{7, 200 * position});
            COMPARE_NEAR(tipOf(rig, poseRig(rig, nullptr, 0), 1), Vec2{7, 200 * position + 50});
        }
    }

    void positionAndMixCanBeKeyed() {
        const Rig rig =
            rigFromYaml("bones: [{id: b, length: 10}], constraints: [{id: p, type: path, bone: b, position: 0.25, "
                        "points: [[0, "
                        "40], [100, 40]]}], clips: [{id: c, length: 60, tracks: [{constraint: p, property: "
                        "position, keys: [[0, "
                        "0], [20, 0.5]]}, {constraint: p, property: mix, keys: [[20, 0], [40, -1]]}]}]");
        COMPARE_NEAR(posedJoint(rig, 0, 10), Vec2{50, 40});
        COMPARE_NEAR(posedJoint(rig, 0, 30), Vec2{37.5, 20});
        COMPARE_NEAR(posedJoint(rig, 0, 40), Vec2{0, 0});
    }

    void closedPathRepeatsAndIsTravelledAtAnEvenSpeed() {
        const auto at = [](double position) {
            return posedJoint(onPath(chainOf({10}), {.points = {{0, 0}, {20, 0}, {200, 30}, {90, 160}},
                                                     .isClosed = true,
                                                     .position = position}),
                              0);
        };
        COMPARE_NEAR(at(2.3), at(0.3));
        COMPARE_NEAR(at(-0.7), at(0.3));
        for (int step = 1; step < 200; ++step)
            QVERIFY(std::abs(distance(at(step / 200.0), at((step + 1) / 200.0)) / distance(at(0.5), at(0.505)) -
                             1) < 0.05);
    }

    void everyJointLiesOnThePathAndBonesKeepTheirLengths() {
        VERIFY_PROPERTY(300, [] {
            PathConstraint path{.isClosed = true, .position = pickNumber(-200, 200) / 100};
            for (int corner = 0; corner < 5; ++corner)
                path.points.push_back(direction(72 * corner) * pickNumber(150, 300));
            const Rig rig = onPath(pickChain(6), path);
            const Spline spline(path.points, true);
            const Pose pose = poseRig(rig, nullptr, 0);
            for (std::size_t bone = 0; bone < rig.bones.size(); ++bone) {
                const Vec2 tip = tipOf(rig, pose, bone);
                RC_ASSERT(distance(tip, spline.pointAt(spline.nearestPlace(tip))) < 1e-4);
                RC_ASSERT(std::abs(distance(pose.bones[bone].frame.origin, tip) - rig.bones[bone].length) < 1e-6);
            }
        });
    }

    void pathMovesWithItsBoneAndCanLeaveAnglesAlone() {
        const Rig rig = rigFromYaml(
            "bones: [{id: a, angle: 20, length: 10}, {id: b, parent: a, at: [10, 0], length: 10}, {id: rail, at: "
            "[50, 0], angle: 90, scale: [2, 2]}], constraints: [{id: p, type: path, bone: b, target_bone: rail, "
            "rotate: false, position: 0.5, points: [[0, 0], [40, 0]]}]");
        COMPARE_NEAR(posedJoint(rig, 0), Vec2{50, 40});
        COMPARE_NEAR(posedJoint(rig, 1), Vec2{50, 50});
        QCOMPARE(poseRig(rig, nullptr, 0).bones[1].angle(), 20.0);
    }

    void oddPathsAndSkeletonsGiveFinitePosesWithinLimits() {
        VERIFY_PROPERTY(500, [] {
            Rig rig = pickTree();
            PathConstraint path{.targetBone = pickFrom(rig.bones).id,
                                .isClosed = pickBool(),
                                .position = pickNumber(-3, 3),
                                .rotates = pickBool()};
            for (int count = pickInt(0, 5); count > 0; --count)
                path.points.push_back({10.0 * pickInt(0, 2), 10.0 * pickInt(0, 1)});
            Bone& last = rig.bones.editAt(rig.bones.size() - 1);
            last.minAngle = last.angle - 10;
            last.maxAngle = last.angle + 10;
            rig.bones.editAt(0).scale.x *= pickInt(0, 3);
            rig = onPath(rig, path, pickNumber(0, 4) / 4);
            if (pickBool())
                rig.constraints.editAt(0).kind = TransformConstraint{.targetBone = path.targetBone, .scaleMix = 1};
            const Armature armature(rig);
            const PosedSkeleton posed = constrained(armature, armature.rest());
            for (std::size_t bone = 0; bone < rig.bones.size(); ++bone) {
                const double angle = posed.localPose().bones[bone].angle;
                RC_ASSERT(std::isfinite(length(posed.tip(bone))) && rig.bones[bone].withinLimits(angle) == angle);
            }
        });
    }

    void transformCopiesPositionRotationAndScale() {
        const Pose whole = poseRig(copyingRig(", scale_mix: 1, target: [1, 0], angle: 60"), nullptr, 0);
        COMPARE_NEAR(whole.bones[1].frame.origin, Vec2{45, 25} + direction(30) * 3);
        COMPARE_NEAR(whole.bones[1].frame.xAxis, withLength(whole.bones[3].frame.mapDirection(direction(60)), 3));
        COMPARE_NEAR(whole.bones[2].frame.origin, whole.bones[1].frame.map({10, 0}));

        const Pose half = poseRig(copyingRig(", mix: 0.5, scale_mix: 1"), nullptr, 0);
        COMPARE_NEAR(half.bones[1].frame.origin, Vec2{25, 15});
        COMPARE_NEAR(half.bones[1].frame.xAxis, direction(60) * 2);

        const Pose turned = poseRig(copyingRig(", position_mix: 0"), nullptr, 0);
        COMPARE_NEAR(turned.bones[1].frame.origin, Vec2{5, 5});
        COMPARE_NEAR(turned.bones[1].frame.xAxis, direction(30));
    }

    void newConstraintsKeepTheRestPose() {
        for (const ConstraintKind& kind :
             {ConstraintKind(PathConstraint()), ConstraintKind(TransformConstraint())}) {
            Rig rig = chainOf({30, 20, 25}, {10, 50, -30});
            rig.bones.append({BoneId("other"), {}, {9, 9}, 70, 5});
            const Pose rest = restPose(rig);
            const ConstraintId added = addConstraint(rig, numberedBoneId(2), kind);
            QVERIFY(distance(tipOf(rig, poseRig(rig, nullptr, 0), 2), tipOf(rig, rest, 2)) < 0.01);
            attachTarget(rig, added, BoneId("other"));
            QVERIFY(distance(tipOf(rig, poseRig(rig, nullptr, 0), 2), tipOf(rig, rest, 2)) < 0.01);
        }
    }

    void badReferencesAreProblems_data() {
        QTest::addColumn<QString>("yaml");
        QTest::addColumn<QString>("message");
        QTest::newRow("short path") << "constraints: [{id: c, type: path, bone: b, points: [[1, 1], [1, 1]]}]"
                                    << "at least two different points";
        QTest::newRow("missing bone") << "constraints: [{id: c, type: transform, bone: b, target_bone: x}]"
                                      << "there is no bone";
        QTest::newRow("own bone") << "constraints: [{id: c, type: transform, bone: b, target_bone: b}]"
                                  << "which it also follows";
        QTest::newRow("position of IK") << "constraints: [{id: c, type: ik, bone: b}], clips: [{id: k, tracks: "
                                           "[{constraint: c, property: position, keys: [[0, 1]]}]}]"
                                        << "is no path";
        QTest::newRow("missing mask") << "parts: [{id: p, mask: x}]"
                                      << "there is no part";
        QTest::newRow("own mask") << "parts: [{id: p, mask: p}]"
                                  << "its own clipping mask";
        QTest::newRow("no mesh") << "parts: [{id: p}], clips: [{id: k, tracks: [{part: p, property: mesh_points, "
                                    "keys: [[0, [[1, 1]]]]}]}]"
                                 << "has no mesh";
    }

    void badReferencesAreProblems() {
        QFETCH(const QString, yaml);
        QFETCH(const QString, message);
        QStringList found;
        for (const Problem& problem :
             findProblems(projectFromYaml("rigs: [{id: r, bones: [{id: b}], " + yaml.toStdString() + "}]")))
            found << QString::fromStdString(problem.message);
        QVERIFY2(found.filter(message).size() == 1, qPrintable(found.join('\n')));
    }
};

DIORAMA_TEST(PlacingConstraintsTest);

} // namespace diorama::test

#include "placing_constraints_test.moc"
