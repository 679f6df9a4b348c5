#include "model/edit/naming.h"
#include "model/edit/rigs/copying.h"
#include "model/edit/rigs/keys.h"
#include "model/edit/rigs/limbs.h"
#include "model/edit/rigs/rig_settings.h"
#include "model/edit/rigs/rigs.h"
#include "model/edit/rigs/weights.h"
#include "tests/support/rigs.h"
#include "tests/support/test.h"

namespace diorama::test {

namespace {

const BoneId upper("bone");
const BoneId lower("bone2");

/// Returns an arm whose bones go down from (10, 10) and then right to (50, 40).
Rig bentArm() {
    Rig rig;
    addBone(rig, {}, {10, 10}, {10, 40});
    addBone(rig, upper, {10, 40}, {50, 40});
    Part hand;
    hand.id = PartId("hand");
    hand.bone = lower;
    hand.at = {50, 40};
    addPart(rig, restPose(rig), hand);
    return rig;
}

Vec2 handAtRest(const Rig& rig, std::size_t part = 0) {
    return restPose(rig).frameOf(rig, rig.parts[part]).origin;
}

/// Returns a project with a rig in which every kind of bone reference points to the bone `tip`.
Project rigWithBoneReferences() {
    return projectFromYaml(R"(rigs: [{id: r,
        bones: [{id: root}, {id: tip, parent: root, at: [10, 0], length: 5}, {id: other, length: 9}],
        parts: [{id: nail, bone: tip}, {id: skin, bone: root, shape: image, image: a.png, mesh: {
            points: [[0, 0], [1, 0], [0, 1]], outline: 3, triangles: [0, 1, 2],
            weights: [{bone: root, values: [1, 0.5, 0]}, {bone: tip, values: [0, 0.5, 1]}]}}],
        constraints: [{id: own, type: ik, bone: tip}, {id: aimed, type: look_at, bone: other, target: [1, 2], target_bone: tip}],
        clips: [{id: c, tracks: [{bone: tip, property: angle, keys: [[0, 1]]}, {part: nail, property: order, keys: [[0, 1]]},
                                 {constraint: own, property: mix, keys: [[0, -1]]}, {bone: root, property: x, keys: [[0, 1]]}]}]}])");
}

} // namespace

class RigEditTest : public QObject {
    Q_OBJECT

private slots:
    void aWalkersRigIsFlippedAndNeverTurnedUpsideDown() {
        AgentType type;
        QVERIFY(fittedRigSettings(Rig(), type).facing == Facing::Turn);
        type.movement = Movement::Walk;
        QVERIFY(fittedRigSettings(Rig(), type).facing == Facing::Flip);
    }

    void bonesAndPartsAreStoredRelativeToTheirParent() {
        const Rig rig = bentArm();
        QCOMPARE(rig.bones[1], (Bone{lower, upper, {30, 0}, -90, 40}));
        QCOMPARE(rig.parts[0].at, (Vec2{40, 0}));
    }

    void changingTheParentKeepsWorldPositions() {
        Rig rig = bentArm();
        reparentBone(rig, lower, {});
        QVERIFY(rig.bones[1].parent.empty());
        COMPARE_NEAR(handAtRest(rig), Vec2{50, 40});
        attachPart(rig, PartId("hand"), upper);
        QCOMPARE(rig.parts[0].bone, upper);
        COMPARE_NEAR(handAtRest(rig), Vec2{50, 40});
    }

    void reparentingKeepsTheWorldPoseAndMakesNoCycle() {
        VERIFY_PROPERTY(500, [] {
            const Rig before = pickTree();
            const auto pickBone = [&] {
                return static_cast<std::size_t>(pickInt(0, static_cast<int>(before.bones.size()) - 1));
            };
            const std::size_t bone = pickBone();
            const std::size_t parent = pickBone();
            Rig rig = before;
            reparentBone(rig, numberedBoneId(bone), numberedBoneId(parent));
            if (Hierarchy(before).isWithin(parent, bone)) {
                RC_ASSERT(rig == before);
                return;
            }
            RC_ASSERT(rig.bones[bone].parent == numberedBoneId(parent));
            for (std::size_t index = 0; index < rig.bones.size(); ++index)
                for (const Vec2 point : {Vec2{}, Vec2{20, 0}, Vec2{0, 20}})
                    RC_ASSERT(distance(restPose(rig).bones[index].frame.map(point),
                                       restPose(before).bones[index].frame.map(point)) < 0.01);
        });
    }

    void jointMovesWithOrWithoutItsChildren() {
        Rig alone = bentArm();
        moveJoint(alone, {1, false}, {20, 10}, Children::Stay);
        COMPARE_NEAR(tipOf(alone, restPose(alone), 0), Vec2{20, 10});
        QVERIFY(distance(tipOf(alone, restPose(alone), 1), {50, 40}) < 0.001);
        QVERIFY(distance(handAtRest(alone), {50, 40}) < 0.001);

        Rig together = bentArm();
        moveJoint(together, {1, false}, {20, 10}, Children::Follow);
        QVERIFY(distance(handAtRest(together), {60, 10}) < 0.001);
    }

    void splittingABoneKeepsWorldPositions() {
        Rig rig = bentArm();
        const BoneId last = divideBone(rig, upper, 3);
        QCOMPARE(rig.bones.size(), 4U);
        QCOMPARE(rig.bones.find(last)->length, 10.0);
        QCOMPARE(rig.bones.find(lower)->parent, last);
        COMPARE_NEAR(handAtRest(rig), Vec2{50, 40});
    }

    void aCopiedBranchHasItsOwnPartsAndConstraints() {
        Rig rig = bentArm();
        addConstraint(rig, lower, IkConstraint{});
        const BoneId copy = duplicateBranch(rig, upper);
        QCOMPARE(rig.bones.size(), 4U);
        QCOMPARE(rig.bones.find(rig.parts[0].bone)->parent, copy);
        QCOMPARE(rig.constraints[1].bone, rig.parts[0].bone);
    }

    void mirroringALimbAlsoMirrorsItsIkAndLimits() {
        VERIFY_PROPERTY(200, [] {
            Rig rig =
                chainOf({pickNumber(10, 50), pickNumber(10, 50)}, {pickNumber(-170, 170), pickNumber(5, 100)});
            rig.bones.editAt(0).at = {15, 4};
            for (std::size_t index = 0; index < 2 && pickBool(); ++index) {
                rig.bones.editAt(index).minAngle = rig.bones[index].angle - pickNumber(0, 90);
                rig.bones.editAt(index).maxAngle = rig.bones[index].angle + pickNumber(0, 60);
            }
            rig.bones.editAt(1).bend = pickFrom(Choices<Bend>::all).value;
            rig.constraints.append({ConstraintId("ik"),
                                    IkConstraint{pickPoint({{-80, -80}, {80, 80}}) + Vec2{0.3, 0.1}, {}},
                                    numberedBoneId(1)});
            mirrorBranch(rig, numberedBoneId(0));
            const Pose pose = poseRig(rig, nullptr, 0);
            for (std::size_t index = 0; index < 2; ++index)
                RC_ASSERT(distance(scaled(tipOf(rig, pose, index), {-1, 1}), tipOf(rig, pose, index + 2)) < 0.01);
        });
    }

    void removingABoneLeavesNoDanglingReferences() {
        Rig rig = rigWithBoneReferences().rigs[0];
        removeFromRig(rig, BoneId("tip"));
        QCOMPARE(rig.bones.size(), 2U);
        QCOMPARE(rig.parts.size(), 1U);
        QCOMPARE(rig.parts[0].mesh->weights.size(), 1U);
        QVERIFY(rig.parts[0].mesh->weights[0].values == (std::vector<double>{1, 1, 1}));
        QCOMPARE(rig.constraints.size(), 1U);
        QVERIFY(*rig.constraints[0].as<LookAtConstraint>() == (LookAtConstraint{{11, 2}, {}}));
        QCOMPARE(rig.clips[0].tracks.size(), 1U);
        QCOMPARE(rig.clips[0].tracks[0].bone.text(), "root");
    }

    void renamingABoneUpdatesAllReferences() {
        Project project = rigWithBoneReferences();
        const BoneId claw("claw");
        rename(project, RigId("r"), BoneId("tip"), claw);
        const Rig& rig = project.rigs[0];
        QCOMPARE(rig.parts[0].bone, claw);
        QCOMPARE(weightOf(*rig.parts[1].mesh, claw, 2), 1.0);
        QCOMPARE(rig.constraints[0].bone, claw);
        QCOMPARE(*targetBoneOf(rig.constraints[1]), claw);
        QCOMPARE(rig.clips[0].tracks[0].bone, claw);
    }
};

DIORAMA_TEST(RigEditTest);

} // namespace diorama::test

#include "rig_edit_test.moc"
