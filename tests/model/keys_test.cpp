#include "model/edit/rigs/keys.h"
#include "model/edit/rigs/mirroring.h"
#include "tests/support/rigs.h"
#include "tests/support/test.h"

namespace diorama::test {

namespace {

const Channel firstAngle{BoneId("b0"), AnimatedProperty::Angle};
const Channel secondAngle{BoneId("b1"), AnimatedProperty::Angle};

bool hasKeys(const Clip& clip, const Channel& channel, const std::vector<Key>& keys) {
    const Track* track = findTrack(clip, channel);
    return track && track->keys == keys;
}

} // namespace

class KeysTest : public QObject {
    Q_OBJECT

    const Armature arm_{chainOf({30, 40})};

private slots:
    void newTrackStartsAtRestAndALoopStaysClosed() {
        Clip clip;
        clip.loop = true;
        setKey(arm_, clip, {firstAngle, 30}, 45.0);
        QVERIFY(hasKeys(clip, firstAngle, {{0, 0.0}, {30, 45.0}, {60, 0.0}}));
        setKey(arm_, clip, {firstAngle, 0}, 1e12);
        QVERIFY(hasKeys(clip, firstAngle, {{0, 1e9}, {30, 45.0}, {60, 1e9}}));
        setKey(arm_, clip, {firstAngle, 60}, 360.0);
        setKey(arm_, clip, {firstAngle, 0}, 5.0);
        QVERIFY(hasKeys(clip, firstAngle, {{0, 5.0}, {30, 45.0}, {60, 360.0}}));
    }

    void keysFrom0To360MakeAFullRotation() {
        Clip clip;
        setKey(arm_, clip, {firstAngle, 60}, 360.0);
        COMPARE_NEAR(tipOf(arm_.rig(), poseRig(arm_.rig(), &clip, 15), 0), Vec2{0, 30});
        COMPARE_NEAR(tipOf(arm_.rig(), poseRig(arm_.rig(), &clip, 30), 0), Vec2{-30, 0});
    }

    void keyingAPoseAddsKeysForEveryBone() {
        Clip clip;
        const Channel x{BoneId("b0"), AnimatedProperty::X};
        setKey(arm_, clip, {x, 40}, 8.0);
        keyPose(arm_, clip, 10, arm_.localPoseAt(&clip, 10));
        QVERIFY(hasKeys(clip, x, {{0, 0.0}, {10, 2.0}, {40, 8.0}}));
        QVERIFY(hasKeys(clip, secondAngle, {{0, 0.0}, {10, 0.0}}));
    }

    void keysCanBeMovedEasedAndRemoved() {
        Clip clip;
        setKey(arm_, clip, {firstAngle, 10}, 1.0);
        setKey(arm_, clip, {firstAngle, 20}, 2.0);
        setKey(arm_, clip, {secondAngle, 10}, 3.0);
        changeKeys(clip, {{firstAngle, 10}}, [](Key& key) { key.easing = Easing::Step; });
        const KeySet moved =
            retimeKeys(clip, {{firstAngle, 10}, {secondAngle, 10}}, [](double tick) { return tick * 2; });
        QVERIFY(moved == (KeySet{{firstAngle, 20}, {secondAngle, 20}}));
        QVERIFY(hasKeys(clip, firstAngle, {{0, 0.0}, {20, 1.0, Easing::Step}}));
        removeKeys(clip, {{firstAngle, 0}, {firstAngle, 20}, {secondAngle, 0}});
        QCOMPARE(clip.tracks.size(), 1U);
        QVERIFY(hasKeys(clip, secondAngle, {{20, 3.0}}));
    }

    void pastedKeysKeepTheirSpacingAndExtendTheClip() {
        Clip clip;
        setKey(arm_, clip, {firstAngle, 10}, 1.0);
        setKey(arm_, clip, {firstAngle, 25}, 2.0);
        pasteKeys(arm_, clip, copyKeys(clip, {{firstAngle, 10}, {firstAngle, 25}}), 55);
        QVERIFY(hasKeys(clip, firstAngle, {{0, 0.0}, {10, 1.0}, {25, 2.0}, {55, 1.0}, {70, 2.0}}));
        QCOMPARE(clip.length, 70.0);
    }

    void aPoseIsPastedReflectedOrWithItsLimbsSwapped() {
        const Armature figure(
            rigFromYaml("bones: [{id: hip}, {id: leg left, parent: hip, at: [-5, 0], angle: 90, length: 20},"
                        "{id: leg right, parent: hip, at: [5, 0], angle: 90, length: 20}]"));
        LocalPose localPose = figure.rest();
        localPose.bones[1].angle += 30;
        for (const auto& [mirroring, angle] :
             {std::pair{Mirroring::Reflect, 60.0}, {Mirroring::SwapLimbs, 120.0}}) {
            Clip clip;
            pasteKeys(figure, clip, mirroredKeys(figure, copyPose(figure, localPose), mirroring), 30);
            QCOMPARE(figure.localPoseAt(&clip, 30).bones[1].angle, 90.0);
            QCOMPARE(figure.localPoseAt(&clip, 30).bones[2].angle, angle);
        }
    }

    void curveMadeFromAnEasingPresetMatchesThePreset() {
        for (const Easing easing :
             {Easing::Linear, Easing::In, Easing::Out, Easing::Anticipate, Easing::Overshoot})
            for (const double part : {0.0, 0.2, 0.5, 0.9, 1.0}) {
                const Key preset{0, 0.0, easing};
                QVERIFY(std::abs(eased(preset, part) - eased({0, 0.0, Easing::Curve, handlesOf(preset)}, part)) <
                        1e-6);
            }
        QVERIFY(eased({0, 0.0, Easing::Anticipate}, 0.15) < 0);
        QVERIFY(eased({0, 0.0, Easing::Overshoot}, 0.85) > 1);
    }

    void partImageColorAndDrawOrderCanBeAnimated() {
        const Rig rig = rigFromYaml("parts: [{id: a}, {id: b}], clips: [{id: c, tracks: [ "
                                    "{part: a, property: image, keys: [[0, ''], [10, blink]]}, {part: a, "
                                    "property: order, keys: [[0, 0], [10, 1]]}, "
                                    "{part: b, property: color, keys: [[0, '#000000'], [10, '#204080']]}]}] ");
        const Pose halfway = poseRig(rig, &rig.clips[0], 5);
        QCOMPARE(halfway.parts[0].image, "");
        QVERIFY(halfway.parts[1].color == (Color{0x102040, 255}));
        QVERIFY(halfway.drawOrder() == (std::vector<std::size_t>{0, 1}));
        const Pose end = poseRig(rig, &rig.clips[0], 10);
        QCOMPARE(end.parts[0].image, "blink");
        QVERIFY(end.drawOrder() == (std::vector<std::size_t>{1, 0}));
    }

    void eventFiresOncePerLoop() {
        const Clip clip =
            rigFromYaml("clips: [{id: c, length: 20, loop: true, loop_start: 5, loop_end: 15, tracks: "
                        "[{property: event, keys: [[0, start], [7.5, step], [18, never]]}]}]")
                .clips[0];
        std::string fired;
        for (int ticks = 0; ticks < 30; ++ticks)
            for (const ClipEvent* event : eventsAt(clip, ticks))
                fired += event->name + std::to_string(ticks) + ' ';
        QCOMPARE(fired, "start0 step8 step18 step28 ");
    }
};

DIORAMA_TEST(KeysTest);

} // namespace diorama::test

#include "keys_test.moc"
