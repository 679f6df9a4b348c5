#include "model/edit/keys.h"
#include "model/edit/rigs.h"
#include "tests/support/test.h"

namespace diorama::test {
namespace {

const BoneId upper("bone");
const BoneId lower("bone2");

/// Down from (10, 10), then right to (50, 40).
Rig bentArm() {
    Rig rig;
    addBone(rig, {}, {10, 10}, {10, 40});
    addBone(rig, upper, {10, 40}, {50, 40});
    Part hand;
    hand.id = PartId("hand");
    hand.bone = lower;
    hand.at = {50, 40};
    addPart(rig, poseRig(rig, nullptr, 0), hand);
    return rig;
}

Vec2 handAtRest(const Rig& rig) {
    return poseRig(rig, nullptr, 0).frameOf(rig, rig.parts[0]).origin;
}

} // namespace

class RigEditTest : public QObject {
    Q_OBJECT

private slots:
    void bonesAndPartsAreStoredInTheirCarriersFrame() {
        const Rig rig = bentArm();
        QCOMPARE(rig.bones[1], (Bone{lower, upper, {30, 0}, -90, 40, {}}));
        QCOMPARE(rig.parts[0].at, (Vec2{40, 0}));
    }

    void changingCarrierMovesNothing() {
        Rig rig = bentArm();
        reparentBone(rig, lower, {});
        QVERIFY(rig.bones[1].parent.empty());
        COMPARE_NEAR(handAtRest(rig), Vec2{50, 40});
        attachPart(rig, PartId("hand"), upper);
        QCOMPARE(rig.parts[0].bone, upper);
        COMPARE_NEAR(handAtRest(rig), Vec2{50, 40});
    }

    void cycleIsRefused() {
        Rig rig = bentArm();
        QVERIFY(!canCarry(rig, upper, upper));
        reparentBone(rig, upper, lower);
        QVERIFY(rig == bentArm());
    }

    void removingABoneTakesAllThatHangsOnIt() {
        Rig rig = bentArm();
        rig.clips.append({});
        setKey(rig.clips.editAt(0), lower, BoneProperty::Angle, 5, 1);
        removeBone(rig, upper);
        QVERIFY(rig.bones.empty() && rig.parts.empty() && rig.clips[0].tracks.empty());
    }

    void newTrackStartsAtRestAndALoopStaysClosed() {
        Clip clip;
        clip.loop = true;
        setKey(clip, upper, BoneProperty::Angle, 30, 45);
        QVERIFY(clip.tracks[0].keys == (std::vector<Key>{{0, 0}, {30, 45}, {60, 0}}));
        setKey(clip, upper, BoneProperty::Angle, 0, 1e12);
        QVERIFY(clip.tracks[0].keys == (std::vector<Key>{{0, 1e9}, {30, 45}, {60, 1e9}}));
        setKey(clip, upper, BoneProperty::Angle, 60, 360);
        setKey(clip, upper, BoneProperty::Angle, 0, 5);
        QVERIFY(clip.tracks[0].keys == (std::vector<Key>{{0, 5}, {30, 45}, {60, 360}}));
    }

    void keyingAPoseHoldsItForEveryBone() {
        Clip clip;
        setKey(clip, upper, BoneProperty::X, 40, 8);
        keyPose(bentArm(), clip, 10);
        QCOMPARE(keyedValue(clip, upper, BoneProperty::X, 10), 2.0);
        QVERIFY(keyTicks(clip, upper) == (std::vector<double>{0, 10, 40}));
        QVERIFY(keyTicks(clip, lower) == (std::vector<double>{0, 10}));
    }

    void columnsOfKeysMoveEaseAndGo() {
        Clip clip;
        setKey(clip, upper, BoneProperty::Angle, 10, 1);
        setKey(clip, upper, BoneProperty::Angle, 20, 2);
        setKey(clip, lower, BoneProperty::Angle, 10, 3);
        setEasing(clip, {upper, 10}, Easing::Step);
        moveKeys(clip, {{}, 10}, 20);
        QVERIFY(clip.tracks[0].keys == (std::vector<Key>{{0, 0}, {20, 1, Easing::Step}}));
        QCOMPARE(easingOf(clip, {lower, 20}).value(), Easing::Linear);
        QVERIFY(!easingOf(clip, {{}, 10}));
        removeKeys(clip, {{}, 0});
        removeKeys(clip, {upper, 20});
        QCOMPARE(clip.tracks.size(), 1U);
        QCOMPARE(keyedValue(clip, lower, BoneProperty::Angle, 0), 3.0);
    }
};

DIORAMA_TEST(RigEditTest);

} // namespace diorama::test

#include "rig_edit_test.moc"
