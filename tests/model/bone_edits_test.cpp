#include "model/edit/naming.h"
#include "model/edit/rigs/copying.h"
#include "model/edit/rigs/keys.h"
#include "model/edit/rigs/mirroring.h"
#include "model/edit/rigs/pins.h"
#include "model/edit/rigs/pose_drag.h"
#include "model/edit/rigs/rig_settings.h"
#include "model/edit/rigs/rigs.h"
#include "model/project/schema/walk.h"
#include "model/rig/skinning.h"
#include "tests/support/rigs.h"
#include "tests/support/test.h"

namespace diorama::test {

namespace {

std::size_t pickBoneOf(const Rig& rig) {
    return static_cast<std::size_t>(pickInt(0, static_cast<int>(rig.bones.size()) - 1));
}

/// Returns the furthest that a few points on one frame are from the same points on another.
double gapBetweenFrames(const Transform& one, const Transform& other) {
    double gap = 0;
    for (const Vec2 point : {Vec2{}, Vec2{20, 0}, Vec2{0, 20}})
        gap = std::max(gap, distance(one.map(point), other.map(point)));
    return gap;
}

/// Adds a clip with random keys on every property of the bones at and below `top`.
void keyBranchAtRandom(Rig& rig, std::size_t top) {
    Clip clip{ClipId("wave")};
    for (const std::size_t bone : Hierarchy(rig).branch(top))
        for (const AnimatedProperty property : boneProperties) {
            const bool isScale = property == AnimatedProperty::ScaleX || property == AnimatedProperty::ScaleY;
            Track track = Track::of({rig.bones[bone].id, property});
            track.keys = {{0, 0.0}, {1.0 * pickInt(1, 60), pickInt(-20, 20) / (isScale ? 100.0 : 1.0)}};
            if (pickBool())
                clip.tracks.append(track);
        }
    rig.clips.append(clip);
}

Rig armedRig() {
    return rigFromYaml(R"(
        bones: [{id: body, length: 30, angle: -90}, {id: left-arm, parent: body, at: [30, 5], angle: 100, length: 20}],
        parts: [{id: left-hand, bone: left-arm, shape: box, at: [20, 0], mask: left-glove},
                {id: left-glove, bone: left-arm, shape: circle, at: [20, 0]},
                {id: shine, bone: body, shape: box, at: [10, 6], mask: left-glove}],
        attachments: [{id: left-fist, type: hit_box, bone: left-arm, at: [22, 0], angle: 10}],
        constraints: [{id: rail, type: path, bone: body, chain: 1, mix: 0, target_bone: left-arm, points: [[0, 0], [9, 3]]},
                      {id: copy, type: transform, bone: body, chain: 1, mix: 0, target_bone: left-arm}],
        clips: [{id: punch, length: 20, layer_bone: left-arm, tracks: [
                    {attachment: left-fist, property: enabled, keys: [[0, false], [5, true]]},
                    {attachment: left-fist, property: box_x, keys: [[0, 0], [20, 6]]},
                    {constraint: rail, property: position, keys: [[0, 0], [20, 0.5]]},
                    {part: left-hand, property: drawn, keys: [[0, true], [9, false]]},
                    {part: shine, property: drawn, keys: [[0, false], [9, true]]}]},
                {id: rest, length: 20}],
        states: [{id: fight, clip: punch, directions: [{direction: up, clip: punch}, {direction: down, clip: rest}]}])");
}

Vec2 fistAt(const Rig& rig, const std::string& name, double tick) {
    const Pose pose = poseRig(rig, &rig.clips[0], tick);
    const std::size_t index = rig.attachments.indexOf(AttachmentId(name)).value();
    return pose.of(rig, rig.attachments[index].bone).frame.map(pose.attachments[index].at);
}

Vec2 endOfRail(const Rig& rig) {
    const PathConstraint& rail = *rig.constraints[0].as<PathConstraint>();
    return restPose(rig).of(rig, rail.targetBone).frame.map(rail.points[1]);
}

/// Returns a rig whose hips sink by `depth` between ticks 0 and 30 and rise again, over a pinned foot.
Rig crouchingRig(double depth, Vec2 ankle) {
    Rig rig = rigFromYaml(R"(
        bones: [{id: hips, at: [0, -198]}, {id: thigh, parent: hips, angle: 82, length: 100},
                {id: shin, parent: thigh, at: [100, 0], angle: 16, length: 100},
                {id: foot, parent: shin, angle: -98, length: 30, pinned: true}],
        clips: [{id: crouch, length: 90},
                {id: kick, length: 30, tracks: [{bone: thigh, property: angle, keys: [[0, 0], [30, -60]]}]}])");
    rig.bones.editAt(3).at = ankle;
    const Armature armature(rig);
    PoseDrag drag(rig, armature.rest(), 0, {});
    drag.moveTo({0, depth - 198});
    Clip& clip = rig.clips.editAt(0);
    keyChanges(armature, clip, 30, drag.localPose());
    keyPose(armature, clip, 60, armature.rest());
    LocalPose step = armature.rest();
    step.bones[1].angle -= 50;
    keyChanges(armature, clip, 90, step);
    return rig;
}

} // namespace

class BoneEditsTest : public QObject {
    Q_OBJECT

private slots:
    void changingWhatABoneInheritsMovesNoBone() {
        VERIFY_PROPERTY(300, [] {
            const Rig before = pickTree();
            Rig rig = before;
            const std::size_t bone = pickBoneOf(rig);
            const bool inheritsRotation = pickBool();
            const bool inheritsScale = pickBool();
            setInheritance(rig, numberedBoneId(bone), inheritsRotation, inheritsScale);
            RC_ASSERT(rig.bones[bone].inheritsRotation == inheritsRotation);
            RC_ASSERT(rig.bones[bone].inheritsScale == inheritsScale);
            for (std::size_t index = 0; index < rig.bones.size(); ++index)
                RC_ASSERT(gapBetweenFrames(restPose(rig).bones[index].frame, restPose(before).bones[index].frame) <
                          0.02);
        });
    }

    void aCopiedBranchMovesAsTheOriginalOrItsMirrorImage() {
        VERIFY_PROPERTY(300, [] {
            Rig before = pickTree();
            const std::size_t top = pickBoneOf(before);
            const bool mirrors = pickBool();
            // Under an unevenly scaled parent, a mirror image cannot be keyed exactly.
            for (std::size_t bone = 0; bone < before.bones.size(); ++bone)
                if (!Hierarchy(before).isWithin(bone, top)) {
                    before.bones.editAt(bone).scale = {1.5, pickBool() ? 1.5 : -1.5};
                    before.bones.editAt(bone).shear = 0;
                }
            keyBranchAtRandom(before, top);
            Rig rig = before;
            (mirrors ? mirrorBranch : duplicateBranch)(rig, numberedBoneId(top));
            const double axis = restPose(before).of(before, before.bones[top].parent).frame.origin.x;
            const Transform move =
                mirrors ? Transform::place({2 * axis, 0}, 0, {-1, 1}) : Transform::place({8, 0});
            const Pose pose = poseRig(rig, &rig.clips[0], pickNumber(0, 60));
            std::size_t copy = before.bones.size();
            for (const std::size_t bone : Hierarchy(before).branch(top))
                RC_ASSERT(gapBetweenFrames(move * pose.bones[bone].frame, pose.bones[copy++].frame) < 0.1);
        });
    }

    void aMirroredLimbHasKeysForItsIkTarget() {
        Rig rig = chainOf({30, 30}, {20, 40});
        rig.constraints.append({ConstraintId("ik"), IkConstraint{{40, 20}, {}}, numberedBoneId(1)});
        rig.clips.append({ClipId("reach")});
        setKey(Armature(rig), rig.clips.editAt(0), {{ConstraintId("ik"), AnimatedProperty::TargetX}, 10}, -15.0);
        mirrorBranch(rig, numberedBoneId(0));
        QVERIFY(distance(tipOf(rig, poseRig(rig, &rig.clips[0], 10), 3), {-25, 20}) < 0.01);
    }

    void aCopiedBranchHasItsOwnMasksAttachmentsAndKeys() {
        Rig rig = armedRig();
        mirrorBranch(rig, BoneId("left-arm"));
        QCOMPARE(rig.parts.find(PartId("right-hand"))->mask.text(), "right-glove");
        QCOMPARE(rig.parts.find(PartId("left-hand"))->mask.text(), "left-glove");
        QVERIFY(distance(fistAt(rig, "right-fist", 20), scaled(fistAt(rig, "left-fist", 20), {-1, 1})) < 0.01);
        QVERIFY(findKey(rig.clips[0], {{AttachmentId("right-fist"), AnimatedProperty::Enabled}, 5}));
        QVERIFY(findKey(rig.clips[0], {{PartId("right-hand"), AnimatedProperty::Shown}, 9}));
    }

    void partsAndAttachmentsAreCopiedWithTheirKeys() {
        Rig rig = armedRig();
        const PartId copy = mirrorPart(rig, PartId("shine"));
        QVERIFY(distance(restPose(rig).frameOf(rig, *rig.parts.find(copy)).origin, {-6, -10}) < 0.01);
        QVERIFY(findKey(rig.clips[0], {{copy, AnimatedProperty::Shown}, 9}));
        const AttachmentId fist = duplicateAttachment(rig, AttachmentId("left-fist"));
        QVERIFY(distance(fistAt(rig, fist.text(), 20), fistAt(rig, "left-fist", 20) + Vec2{8, 0}) < 0.01);
    }

    void aCopiedMeshThatIsBentAtRestMovesWithItsCopy() {
        Rig rig =
            rigFromYaml(R"(bones: [{id: arm, angle: 30, length: 20}], parts: [{id: sleeve, bone: arm, shape: image,
            mesh: {points: [[0, 0], [1, 0], [0, 1]], outline: 3, triangles: [0, 1, 2],
                   weights: [{bone: arm, values: [1, 1, 1], bind: [[9, 4], [0, 1], [-1, 0]]}]}}])");
        mirrorPart(rig, PartId("sleeve"));
        const auto cornerOf = [&](std::size_t part) {
            return skinnedPoints(rig, restPose(rig), restPose(rig), rig.parts[part]).at(1);
        };
        QVERIFY(distance(cornerOf(1), scaled(cornerOf(0), {-1, 1})) < 0.01);
    }

    void pastingMirroredKeepsTheKeysOfAttachmentsAndPaths() {
        const Rig rig = armedRig();
        QVERIFY(mirroredKeys(Armature(rig), rig.clips[0], Mirroring::Reflect).tracks == rig.clips[0].tracks);
    }

    void deletingABoneLeavesNothingThatNamesItOrItsParts() {
        const Rig before = armedRig();
        Rig rig = before;
        removeFromRig(rig, BoneId("left-arm"));
        QVERIFY(!containsValue(rig, BoneId("left-arm")));
        QVERIFY(!containsValue(rig, PartId("left-glove")) && !containsValue(rig, PartId("left-hand")));
        QVERIFY(!containsValue(rig, AttachmentId("left-fist")));
        QCOMPARE(rig.clips[0].layerBone.text(), "body");
        QCOMPARE(rig.constraints.size(), 1U);
        QVERIFY(distance(endOfRail(rig), endOfRail(before)) < 0.01);
    }

    void deletingAMaskOrAClipClearsWhatNamesIt() {
        Rig rig = armedRig();
        removeFromRig(rig, PartId("left-glove"));
        QVERIFY(!containsValue(rig, PartId("left-glove")));
        removeFromRig(rig, ClipId("punch"));
        QVERIFY(!containsValue(rig, ClipId("punch")));
        QCOMPARE(rig.states[0].directions.size(), 1U);
    }

    void renamingFollowsIntoEveryReference() {
        Project project;
        project.rigs.append(armedRig());
        AgentType type;
        type.picture = Picture();
        type.picture->rig = RigId("r");
        type.picture->clip = ClipId("punch");
        project.agentTypes.append(type);
        rename(project, RigId("r"), BoneId("left-arm"), BoneId("arm"));
        rename(project, RigId("r"), PartId("left-glove"), PartId("glove"));
        rename(project, RigId("r"), ClipId("punch"), ClipId("jab"));
        QVERIFY(!containsValue(project, BoneId("left-arm")) && !containsValue(project, PartId("left-glove")));
        QVERIFY(!containsValue(project, ClipId("punch")));
        QCOMPARE(project.agentTypes[0].picture->clip.text(), "jab");
        replaceInRigUsers(project, RigId("r"), ClipId("jab"), ClipId());
        QVERIFY(project.agentTypes[0].picture->clip.empty());
    }

    void attachmentsAndPathsStayWhenTheirBoneIsRedrawn() {
        const Rig before = armedRig();
        Rig rig = before;
        moveJoint(rig, {1, true}, {10, 20}, Children::Stay);
        QVERIFY(distance(endOfRail(rig), endOfRail(before)) < 0.01);
        QVERIFY(distance(fistAt(rig, "left-fist", 20), fistAt(before, "left-fist", 20)) < 0.01);
        attachToBone(rig, AttachmentId("left-fist"), BoneId("body"));
        QVERIFY(distance(fistAt(rig, "left-fist", 20), fistAt(before, "left-fist", 20)) < 0.01);
    }

    void aReparentedBoneKeepsItsKeyedPath() {
        Rig rig = chainOf({30, 30}, {35, 40});
        rig.clips.append({ClipId("slide")});
        setKey(Armature(rig), rig.clips.editAt(0), {{numberedBoneId(1), AnimatedProperty::X}, 10}, 12.0);
        const Vec2 before = tipOf(rig, poseRig(rig, &rig.clips[0], 7), 1);
        reparentBone(rig, numberedBoneId(1), {});
        QVERIFY(distance(tipOf(rig, poseRig(rig, &rig.clips[0], 7), 1), before) < 0.01);
    }

    void aNewBoneTakesThePartThatItRunsAlong() {
        VERIFY_PROPERTY(200, [] {
            Rig rig = rigFromYaml(R"(parts: [{id: cape, shape: box, at: [-4, -60], size: [60, 120]},
                                             {id: torso, shape: box, at: [0, -80], size: [40, 70]},
                                             {id: belt, shape: box, at: [0, -78], size: [44, 8]},
                                             {id: arm, shape: box}])");
            Part& arm = rig.parts.editAt(3);
            arm.size = {14, pickNumber(30, 70)};
            arm.at = {pickNumber(-5, 5), pickNumber(-108, -102) + arm.size.y / 2};
            const Vec2 shoulder = arm.at - Vec2{0, arm.size.y * 0.45};
            const Vec2 hand = arm.at + Vec2{0, arm.size.y * 0.45};
            Rig armFirst = rig;
            const Vec2 hips{pickNumber(-4, 4), pickNumber(-55, -45)};
            RC_ASSERT(
                adoptLoosePart(rig, addBone(rig, {}, hips, {pickNumber(-4, 4), pickNumber(-115, -105)})).text() ==
                "torso");
            RC_ASSERT(adoptLoosePart(armFirst, addBone(armFirst, {}, shoulder, hand)).text() == "arm");
        });
    }

    void aNewBoneLeavesHiddenAndLockedPartsAlone() {
        Rig rig = rigFromYaml("parts: [{id: a, shape: box, locked: true}, {id: b, shape: box, visible: false}]");
        QCOMPARE(adoptLoosePart(rig, addBone(rig, {}, {0, 14}, {0, -14})).text(), "bone");
    }

    void ikHoldsAPinnedFootOnlyWhileItShouldStandStill() {
        VERIFY_PROPERTY(20, [] {
            const Rig before = crouchingRig(pickNumber(50, 120), pickBool() ? Vec2{100, 0} : Vec2{96, 3});
            RC_ASSERT(furthestPinDrift(before, before.clips[0]).value().distance > 5);
            Rig rig = before;
            holdPinsWithIk(rig, ClipId("crouch"));
            RC_ASSERT(!furthestPinDrift(rig, rig.clips[0]));
            const auto footAt = [](const Rig& posed, std::size_t clip, double tick) {
                return poseRig(posed, &posed.clips[clip], tick).bones[3].frame;
            };
            for (int tick = 0; tick <= 90; ++tick) {
                RC_ASSERT(gapBetweenFrames(footAt(rig, 0, tick), footAt(before, 0, tick <= 60 ? 0 : tick)) < 1);
                RC_ASSERT(gapBetweenFrames(footAt(rig, 1, tick), footAt(before, 1, tick)) == 0);
            }
            Rig again = rig;
            holdPinsWithIk(again, ClipId("crouch"));
            RC_ASSERT(again == rig);
        });
    }

    void bonesThatMoveTogetherMoveByTheSameOffset() {
        VERIFY_PROPERTY(100, [] {
            const Armature armature(pickTree());
            const std::vector<std::size_t> bones{pickBoneOf(armature.rig()), pickBoneOf(armature.rig())};
            const PosedSkeleton before(armature, armature.rest());
            const PosedSkeleton after(armature, movedTogether(armature, armature.rest(), bones, {30, -12}));
            for (const std::size_t bone : bones)
                RC_ASSERT(distance(after.frame(bone).origin, before.frame(bone).origin + Vec2{30, -12}) < 1);
        });
    }

    void usualNamesLeaveTheFourClipsUnset() {
        const Rig usual = rigFromYaml("clips: [{id: idle}, {id: walk_up}, {id: walk_down}]");
        QVERIFY(!namesAnyClip(fittedRigSettings(usual, 32, Facing::Flip, true)));
        const Rig unusual = rigFromYaml("clips: [{id: idle}, {id: runcycle}]");
        QCOMPARE(fittedRigSettings(unusual, 32, Facing::Flip, true).run.text(), "runcycle");
    }
};

DIORAMA_TEST(BoneEditsTest);

} // namespace diorama::test

#include "bone_edits_test.moc"
