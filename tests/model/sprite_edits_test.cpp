#include "model/edit/excerpt.h"
#include "model/edit/naming.h"
#include "model/edit/objects/give_picture.h"
#include "model/edit/rigs/rig_settings.h"
#include "model/edit/rigs/sprite_frames.h"
#include "model/edit/rigs/sprites.h"
#include "model/io/problems.h"
#include "model/io/project_reader.h"
#include "model/io/project_writer.h"
#include "model/rig/attachments.h"
#include "model/rig/constraints.h"
#include "tests/support/test.h"

namespace diorama::test {
namespace {

SpriteDescription sixFrameSheet() {
    SpriteDescription description{{16, 16}};
    for (int frame = 0; frame < 6; ++frame)
        description.frames.push_back({{"/game/sheet.png"}, {{16 * frame, 0}, {16 * frame + 16, 16}}});
    description.clips = {{"idle", {0, 1}}, {"attack", {2, 3, 4, 5}}};
    description.boxes = {
        {"blade", AttachmentKind::HitBox, {{}, {}, {}, Box{{12, 4}, {20, 8}}, Box{{10, 0}, {30, 8}}}}};
    return description;
}

/// Returns everything that one frame shows and does.
std::string contentOfFrame(const Rig& sprite, const Clip& clip, std::size_t index) {
    const ClipFrame frame = framesOf(sprite, clip).at(index);
    const Pose pose = poseRig(sprite, &clip, frame.start);
    std::string content = pose.parts[0].image;
    if (const AttachmentValues& box = pose.attachments[0]; box.isOn)
        content += " box " + std::to_string(box.at.x) + ' ' + std::to_string(box.size.x);
    for (const ClipEvent& event : eventsInFrame(sprite, clip, index))
        content += ' ' + event.name;
    return content;
}

Project gameWithSprite() {
    Project project = projectFrom({.objects = "{id: hero, type: platformer, at: [32, 32], size: [24, 32]}, "
                                              "{id: flag, type: goal, at: [300, 32], size: [32, 48]}, "
                                              "{id: bat, type: agent, agent_type: a, at: [200, 100]}",
                                   .agentTypes = "{id: a, radius: 8}"});
    project.rigs.append(buildSprite(RigId("knight"), sixFrameSheet()));
    Picture picture;
    picture.rig = RigId("knight");
    for (const char* object : {"hero", "flag", "bat"})
        givePicture(project, LevelId("main"), ObjectId(object), {picture});
    return project;
}

} // namespace

class SpriteEditsTest : public QObject {
    Q_OBJECT

private slots:
    void aSpriteHasOnePartAndStandsOnItsOrigin() {
        const Rig sprite = buildSprite(RigId("knight"), sixFrameSheet());
        QVERIFY(sprite.isSprite && sprite.pixelArt && sprite.bones.empty());
        QCOMPARE(sprite.parts.size(), 1U);
        QCOMPARE(pivotOf(sprite), (Vec2{8, 16}));
        QVERIFY(sprite.clips[0].loop && !sprite.clips[1].loop);
        QCOMPARE(sprite.clips[1].length, 24.0);
        const auto bladeAt = [&](double tick) {
            return posedAttachments(sprite, poseRig(sprite, &sprite.clips[1], tick))[0];
        };
        QVERIFY(!bladeAt(5).isOn && bladeAt(6).isOn && bladeAt(17).isOn && !bladeAt(18).isOn);
        QCOMPARE(Box::around(bladeAt(11).outline), (Box{{4, -12}, {12, -8}}));
        QCOMPARE(Box::around(bladeAt(12).outline), (Box{{2, -16}, {22, -8}}));
    }

    void boxesAndEventsGoWhereverTheirFrameGoes() {
        VERIFY_PROPERTY(150, [] {
            const Rig sprite = buildSprite(RigId("knight"), sixFrameSheet());
            Clip clip = sprite.clips[1];
            setEventsInFrame(sprite, clip, 1, {{"swish"}, {"step"}});
            for (int edit = 0; edit < 3; ++edit) {
                const Clip before = clip;
                std::vector<ClipFrame> frames;
                for (int count = pickInt(1, 7); count > 0; --count) {
                    frames.push_back(pickFrom(framesOf(sprite, before)));
                    frames.back().ticks = 60.0 / pickInt(1, 60);
                }
                setFrames(sprite, clip, frames);
                RC_ASSERT(framesOf(sprite, clip).size() == frames.size());
                for (std::size_t index = 0; index < frames.size(); ++index) {
                    RC_ASSERT(std::abs(framesOf(sprite, clip)[index].ticks - frames[index].ticks) < 0.002);
                    RC_ASSERT(contentOfFrame(sprite, clip, index) ==
                              contentOfFrame(sprite, before, *frames[index].former));
                }
            }
        });
    }

    void theEventsOfAShortenedFrameKeepTicksOfTheirOwn() {
        const Rig sprite = buildSprite(RigId("knight"), sixFrameSheet());
        Clip clip = sprite.clips[1];
        setEventsInFrame(sprite, clip, 0, {{"swish"}, {"step"}});
        std::vector<ClipFrame> frames = framesOf(sprite, clip);
        frames[0].ticks /= 4;
        setFrames(sprite, clip, frames);
        const auto events = std::ranges::find(clip.tracks, AnimatedProperty::Event, &Track::property);
        QVERIFY(events->keys.at(0).tick < events->keys.at(1).tick);
    }

    void switchingABoxChangesOneFrameOnly() {
        VERIFY_PROPERTY(100, [] {
            const Rig sprite = buildSprite(RigId("knight"), sixFrameSheet());
            const Attachment& blade = sprite.attachments[0];
            Clip clip = sprite.clips[1];
            std::array expected{false, true, true, false};
            for (int edit = 0; edit < 6; ++edit) {
                const auto frame = static_cast<std::size_t>(pickInt(0, 3));
                expected[frame] = pickBool();
                setValueInFrame(sprite, clip, frame, {blade.id, AnimatedProperty::Enabled}, expected[frame],
                                blade.isOn);
                for (const ClipFrame& each : framesOf(sprite, clip))
                    RC_ASSERT(isOnInFrame(clip, each, blade) == expected[*each.former]);
            }
        });
    }

    void movingThePivotKeepsBoxesOnThePicture() {
        Rig sprite = buildSprite(RigId("knight"), sixFrameSheet());
        const Vec2 onCanvas = sprite.attachments[0].at + pivotOf(sprite);
        setPivot(sprite, {5, 13});
        QCOMPARE(pivotOf(sprite), (Vec2{5, 13}));
        QCOMPARE(sprite.attachments[0].at + pivotOf(sprite), onCanvas);
    }

    void aPlayerAttacksThroughOneRuleThatLeavesWithTheSprite() {
        Project project = gameWithSprite();
        const auto hero = [&] { return *project.levels[0].findObject(ObjectId("hero")); };
        QCOMPARE(hero().as<Platformer>()->rigSettings.scale, 2.0);
        QCOMPARE(hero().rules.size(), 1U);
        const World world = play(project, "3\n1 attack\n7");
        QCOMPARE(world.rigOf(world.players()[0])->pose().parts[0].image, "4");

        givePicture(project, LevelId("main"), ObjectId("hero"),
                    {Picture{TilesetId("kinds"), 1, false, false, {}}});
        QVERIFY(hero().rules.empty() && hero().picture && !hasRig(hero().as<Platformer>()->rigSettings));
    }

    void picturesFollowTheirSprite() {
        Project project = gameWithSprite();
        const auto flag = [&] { return project.levels[0].findObject(ObjectId("flag"))->picture; };
        QCOMPARE(flag()->scale, 3.0);
        QVERIFY(findProblems(project, {}).empty());
        QVERIFY(parseProject(projectText(project, "/game"), "/game") == project);
        QCOMPARE(excerptOf(project, project.levels[0], {ObjectId("flag")}).rigs.size(), 1U);

        project.levels.editAt(0).editObject(ObjectId("flag"))->picture->clip = ClipId("idle");
        rename(project, RigId("knight"), RigId("squire"));
        rename(project, RigId("squire"), ClipId("idle"), ClipId("wave"));
        QCOMPARE(flag()->rig.text(), "squire");
        QCOMPARE(flag()->clip.text(), "wave");
        replaceInRigUsers(project, RigId("squire"), ClipId("wave"), ClipId());
        QVERIFY(flag()->clip.empty());

        removeRig(project, RigId("squire"));
        QVERIFY(!flag());
        QVERIFY(findProblems(project, {}).empty());
    }
};

DIORAMA_TEST(SpriteEditsTest);

} // namespace diorama::test

#include "sprite_edits_test.moc"
