#include "model/edit/rigs/curves.h"
#include "model/edit/rigs/onion_skin.h"
#include "model/edit/rigs/timing.h"
#include "tests/support/rigs.h"
#include "tests/support/test.h"

namespace diorama::test {

namespace {

const Channel timedAngle{BoneId("b0"), AnimatedProperty::Angle};

Clip loopOf(const Channel& channel, const std::vector<Key>& keys, double length = 60) {
    Clip clip{ClipId("loop"), length, true};
    editTrack(clip, channel).keys = keys;
    return clip;
}

/// Returns a loop of 60 ticks whose one track ends where it starts. Its values rise and fall by turns.
Clip pickClosedLoop() {
    std::vector<Key> keys;
    for (int tick = 0; tick < 60; tick += pickInt(3, 25)) {
        const double size = pickNumber(1, 90);
        keys.push_back({1.0 * tick, keys.size() % 2 == 0 ? size : -size, pickFrom(Choices<Easing>::all).value});
        if (keys.back().easing == Easing::Curve)
            keys.back().curve = {{pickNumber(0.1, 0.9), pickNumber(0.1, 0.9)},
                                 {pickNumber(0.1, 0.9), pickNumber(0.1, 0.9)}};
    }
    keys.push_back({60, keys[0].value});
    return loopOf(timedAngle, keys);
}

std::vector<double> ticksOfTrack(const Clip& clip) {
    std::vector<double> ticks;
    for (const Key& key : clip.tracks[0].keys)
        ticks.push_back(key.tick);
    return ticks;
}

std::set<double> onionTicks(const Clip& clip, double playhead, const OnionSkin& settings, bool isBefore) {
    std::set<double> ticks;
    for (const OnionPose& pose : onionPoses(clip, playhead, settings))
        if (pose.isBefore == isBefore)
            ticks.insert(pose.tick);
    return ticks;
}

double slopeAround(const Track& track, double tick, double step) {
    return (sampleTrack(track, tick + step) - sampleTrack(track, tick)) / step;
}

} // namespace

class TimingTest : public QObject {
    Q_OBJECT

private slots:
    void anOffsetDelaysTheMotionAndKeepsItsShape() {
        VERIFY_PROPERTY(300, [] {
            const Clip before = pickClosedLoop();
            const double delay = pickInt(-240, 240) / 2.0;
            Clip after = before;
            offsetTracks(after, {timedAngle}, delay);
            RC_ASSERT(after.length == 60.0);
            RC_ASSERT(lastKeyTick(after) == 60.0);
            for (int tick = 0; tick < 60; ++tick)
                RC_ASSERT(std::abs(sampleTrack(after.tracks[0], std::fmod(tick + 0.25 + delay + 600, 60)) -
                                   sampleTrack(before.tracks[0], tick + 0.25)) < 0.02);
        });
    }

    void repeatedOffsetsDoNotPileUpKeys() {
        for (const Easing easing : {Easing::Linear, Easing::Step, Easing::InOut, Easing::Smooth}) {
            Clip clip = loopOf(timedAngle, {{0, 0.0, easing}, {30, 45.0, easing}, {60, 0.0}});
            for (int step = 0; step < 7; ++step)
                offsetTracks(clip, {timedAngle}, 1);
            QVERIFY(ticksOfTrack(clip) == (std::vector<double>{0, 7, 37, 60}));
            QCOMPARE(clip.tracks[0].keys[1].easing, easing);
        }
    }

    void anOffsetKeepsFullRotationsJumpsAndEvents() {
        Clip wheel = loopOf(timedAngle, {{0, 0.0}, {60, 360.0}});
        offsetTracks(wheel, {timedAngle}, 15);
        QVERIFY(wheel.tracks[0].keys == (std::vector<Key>{{0, -90.0}, {60, 270.0}}));

        const Channel x{BoneId("b0"), AnimatedProperty::X};
        Clip saw = loopOf(x, {{0, 0.0}, {60, 60.0}});
        offsetTracks(saw, {x}, 10);
        QVERIFY(std::abs(sampleTrack(saw.tracks[0], 9) - 59) < 0.01);
        QCOMPARE(sampleTrack(saw.tracks[0], 11), 1.0);

        Clip events = loopOf({}, {{0, ClipEvent{"a"}}, {55, ClipEvent{"b"}}, {60, ClipEvent{"c"}}});
        offsetTracks(events, {Channel()}, 10);
        QCOMPARE(eventsAt(events, 5).at(0)->name, "b");
        QCOMPARE(eventsAt(events, 10).size(), 2U);
    }

    void everyKindOfTrackCanBeOffset() {
        const auto check = [](const Channel& channel, const KeyValue& first, const KeyValue& second) {
            const Clip before = loopOf(channel, {{0, first}, {40, second}, {60, first}});
            Clip after = before;
            offsetTracks(after, {channel}, 10);
            for (const double tick : {0.0, 20.0, 40.0, 50.0})
                QVERIFY(sampleValue(after.tracks[0], std::fmod(tick + 10, 60)) ==
                        sampleValue(before.tracks[0], tick));
        };
        check({AttachmentId("a"), AnimatedProperty::Enabled}, false, true);
        check({PartId("p"), AnimatedProperty::Image}, std::string("a"), std::string("b"));
        check({PartId("p"), AnimatedProperty::Color}, Color{0x000000}, Color{0x204060});
        check({PartId("p"), AnimatedProperty::MeshPoints}, MeshOffsets{{0, 0}}, MeshOffsets{{8, 4}});
    }

    void retimingLosesNoKeyAndKeepsTheLoopClosed() {
        VERIFY_PROPERTY(300, [] {
            Clip clip = pickClosedLoop();
            clip.loopStart = pickFrom(clip.tracks[0].keys).tick;
            const Clip before = clip;
            const double length = pickInt(1, 200);
            retimeClip(clip, length, pickBool() ? std::optional(pickFrom(frameRates)) : std::nullopt);
            RC_ASSERT(
                std::ranges::equal(clip.tracks[0].keys, before.tracks[0].keys, {}, &Key::value, &Key::value));
            RC_ASSERT(lastKeyTick(clip) == length);
            RC_ASSERT(findKey(clip, {timedAngle, clip.loopStart}) != nullptr);
        });
    }

    void retimingSnapsToFramesWhereThereIsRoom() {
        Clip clip = loopOf(timedAngle, {{0, 0.0}, {11, 1.0}, {40, 2.0}, {41, 3.0}, {60, 0.0}});
        retimeClip(clip, 30, FrameRate{12});
        QVERIFY(ticksOfTrack(clip) == (std::vector<double>{0, 5, 20, 20.5, 30}));
    }

    void aTrimmedClipPlaysAsBefore() {
        VERIFY_PROPERTY(200, [] {
            Clip before = pickClosedLoop();
            before.length = pickInt(1, 59);
            Clip after = before;
            trimClip(after);
            RC_ASSERT(keysAfterEnd(after).empty());
            for (int tick = 0; tick <= before.length; ++tick)
                RC_ASSERT(std::abs(sampleTrack(after.tracks[0], tick) - sampleTrack(before.tracks[0], tick)) <
                          0.02);
        });
    }

    void linkedHandlesLeaveNoCorner() {
        const Clip straight = loopOf(timedAngle, {{0, 0.0}, {20, 30.0}, {60, 0.0}});
        Clip clip = straight;
        moveHandle(clip, {{timedAngle, 20}, &Bezier::first}, {30, 35}, HandleLink::Linked);
        for (const double step : {-1e-3, 1e-3})
            QVERIFY(std::abs(slopeAround(clip.tracks[0], 20, step) - 0.5) < 0.01);
        moveHandle(clip, {{timedAngle, 0}, &Bezier::first}, {5, 10}, HandleLink::Linked);
        QVERIFY(std::abs(slopeAround(clip.tracks[0], 60, -1e-3) - 2) < 0.01);
        clip = straight;
        moveHandle(clip, {{timedAngle, 20}, &Bezier::first}, {30, 35}, HandleLink::Separate);
        QCOMPARE(clip.tracks[0].keys[0].easing, Easing::Linear);
    }

    void aKeyAddedToASmoothTrackIsSmooth() {
        Clip clip = loopOf(timedAngle, {{0, 0.0}, {30, 45.0}, {60, 0.0}});
        setEasing(clip, allKeys(clip), Easing::Smooth);
        setKey(Armature(chainOf({10})), clip, {timedAngle, 10}, 30.0);
        QVERIFY(std::abs(slopeAround(clip.tracks[0], 10, -1e-3) - slopeAround(clip.tracks[0], 10, 1e-3)) < 0.01);
    }

    void theOnionSkinFollowsItsSettings() {
        Clip clip = loopOf(timedAngle, {{0, 0.0}, {10, 1.0}, {25, 2.0}, {50, 3.0}, {60, 0.0}});
        QVERIFY(onionTicks(clip, 5, {3, 1, 4}, true) == (std::set<double>{1, 53, 57}));
        QVERIFY(onionTicks(clip, 5, {3, 1, 4}, false) == std::set<double>{9});
        QVERIFY(onionTicks(clip, 10, {2, 1, 4, true}, true) == (std::set<double>{0, 50}));
        QVERIFY(onionTicks(clip, 10, {2, 1, 4, true}, false) == std::set<double>{25});
        QCOMPARE(onionPoses(clip, 10, {10, 10, 4, true}).size(), 3U);
        clip.loop = false;
        QVERIFY(onionTicks(clip, 5, {3, 0, 4}, true) == std::set<double>{1});
    }
};

DIORAMA_TEST(TimingTest);

} // namespace diorama::test

#include "timing_test.moc"
