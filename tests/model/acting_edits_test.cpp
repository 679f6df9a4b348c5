#include "model/edit/naming.h"
#include "model/edit/rigs/attachments.h"
#include "model/edit/rigs/rigs.h"
#include "model/edit/rigs/states.h"
#include "model/edit/rule_renames.h"
#include "model/io/problems.h"
#include "model/io/project_reader.h"
#include "model/io/project_writer.h"
#include "model/merge/conflicts/change_summary.h"
#include "model/merge/merge.h"
#include "model/rig/attachments.h"
#include "model/rig/mix.h"
#include "tests/support/test.h"

namespace diorama::test {

class ActingEditsTest : public QObject {
    Q_OBJECT

    const RigId knight_{"knight"};

    static Project duel() {
        return projectFromYaml(R"(
variables: [{id: rage}]
agent_types: [{id: arrow}]
rigs:
  - id: knight
    bones: [{id: body, angle: -90, length: 30}, {id: arm, parent: body, at: [20, 0], length: 20}]
    attachments:
      - {id: sword, type: hit_box, bone: arm, enabled: false}
      - {id: bow, type: point, bone: arm}
    clips:
      - {id: idle, length: 30, loop: true}
      - {id: run, length: 30, loop: true, tracks: [{bone: body, property: angle, keys: [[0, 60]]}]}
      - id: attack
        length: 20
        layer_bone: arm
        layer_fade: 0
        tracks:
          - {bone: body, property: angle, keys: [[0, 5]]}
          - {bone: arm, property: angle, keys: [[0, 90]]}
          - {attachment: sword, property: enabled, keys: [[0, false], [5, true]]}
          - {property: event, keys: [[5, strike]]}
  - id: troll
    clips: [{id: attack, length: 20}]
levels:
  - id: yard
    size: [20, 15]
    layers:
      - id: things
        type: objects
        objects:
          - id: hero
            type: platformer
            at: [64, 64]
            wears: {rig: knight}
            rules:
              - {when: button, then: [{do: play_clip, clip: attack}]}
              - {when: clip_event, event: strike, then: [{do: shoot, type: arrow, point: bow, aim: point}]}
              - {when: clip_ended, clip: attack, then: [{do: play_clip, target: foe, clip: attack}]}
          - {id: foe, type: prop, at: [200, 64], rig: troll}
)");
    }

    static Rules heroRules(const Project& project) {
        return project.levels[0].findObject(ObjectId("hero"))->rules;
    }
    static Rules& editHeroRules(Project& project) {
        return project.levels.editAt(0).editObject(ObjectId("hero"))->rules;
    }
    static Rig& knightOf(Project& project) { return project.rigs.editAt(0); }

    static QString problemsOf(const Project& project) {
        QStringList messages;
        for (const Problem& problem : findProblems(project))
            messages << QString::fromStdString(problem.message.substr(problem.causeStart));
        return messages.join('\n');
    }

    static Project withRage(const std::string& condition) {
        Project project = duel();
        Rig& rig = knightOf(project);
        const TransitionId added = addTransition(rig, {}, addState(rig));
        rig.transitions.edit(added)->condition = {condition};
        return project;
    }

private slots:
    void rulesFollowTheRigThatTheyMean() {
        Project project = duel();
        QCOMPARE(problemsOf(project), "");
        rename(project, knight_, ClipId("attack"), ClipId("slash"));
        rename(project, knight_, AttachmentId("bow"), AttachmentId("hand"));
        const Rules rules = heroRules(project);
        QCOMPARE(rules[0].actions[0].clip.text(), "slash");
        QCOMPARE(rules[1].actions[0].point.text(), "hand");
        QCOMPARE(rules[2].clip.text(), "slash");
        QCOMPARE(rules[2].actions[0].clip.text(), "attack");
        QCOMPARE(problemsOf(project), "");
    }

    void aRuleForTwoRigsKeepsWorkingForBoth() {
        Project project = duel();
        editHeroRules(project).append({When::Hurt});
        editHeroRules(project).editAt(3).actions.append(
            {.kind = ActionKind::PlayClip, .who = Who::Other, .clip = ClipId("attack")});
        rename(project, knight_, ClipId("attack"), ClipId("slash"));
        const Rule rule = heroRules(project)[3];
        QCOMPARE(rule.actions.size(), 2U);
        QCOMPARE(rule.actions[0].clip.text(), "slash");
        QCOMPARE(rule.actions[1].clip.text(), "attack");
    }

    void rulesFollowAnEventOnceItsLastKeyIsRenamed() {
        Project project = duel();
        followRenamedEvent(project, knight_, "strike", "loose");
        QCOMPARE(heroRules(project)[1].event, "strike");
        knightOf(project).clips.editAt(2).tracks.editAt(3).keys[0].value = ClipEvent{"loose"};
        followRenamedEvent(project, knight_, "strike", "loose");
        QCOMPARE(heroRules(project)[1].event, "loose");
    }

    void transitionsFollowRenames() {
        Project project = withRage("rage > count(arrow) + foe.x");
        rename(project, VariableId("rage"), VariableId("fury"));
        rename(project, AgentTypeId("arrow"), AgentTypeId("bolt"));
        rename(project, LevelId("yard"), ObjectId("foe"), ObjectId("ogre"));
        rename(project, knight_, RigStateId("attack"), RigStateId("angry"));
        rename(project, knight_, ClipId("attack"), ClipId("slash"));
        const Transition transition = *project.rigs[0].transitions.find(TransitionId("to-attack"));
        QCOMPARE(transition.condition.text, "fury > count(bolt) + ogre.x");
        QCOMPARE(project.rigs[0].states.find(transition.to)->clip.text(), "slash");
        QCOMPARE(problemsOf(project), "");
    }

    void problemsNameWhatIsMissing() {
        Project project = duel();
        editHeroRules(project).editAt(0).actions.editAt(0).clip = ClipId("atack");
        editHeroRules(project).editAt(1).event = "boom";
        editHeroRules(project).editAt(1).actions.editAt(0).point = AttachmentId("sword");
        const QString found = problemsOf(project);
        QVERIFY2(found.contains(R"(rig "knight" has no clip "atack"; did you mean "attack"?)"), qPrintable(found));
        QVERIFY(found.contains(R"(rig "knight" has no event "boom")"));
        QVERIFY(found.contains(R"(rig "knight" has no point "sword")"));
        QVERIFY(!hasErrors(findProblems(project)));

        QCOMPARE(problemsOf(withRage("rag > 1")), R"(there is no variable "rag"; did you mean "rage"?)");
        QCOMPARE(problemsOf(withRage("self.health < 2")), "");
        QVERIFY(problemsOf(withRage("rage >")).contains("is not valid"));
        QVERIFY(problemsOf(withRage("")).contains(R"(it is never taken, because "to-attack" comes first)"));
    }

    void problemsFindBadStatesAndAttachments() {
        Project project = withRage("rage");
        Rig& rig = knightOf(project);
        rig.transitions.edit(TransitionId("to-attack"))->to = RigStateId("gone");
        rig.states.editAt(0).directions.append({Compass::Up, ClipId("idle_up")});
        rig.attachments.editAt(1).bone = BoneId("leg");
        rig.attachments.editAt(0).bone = BoneId("body");
        rig.attachments.append({.id = AttachmentId("kick"), .isOn = false});
        const QString found = problemsOf(project);
        for (const char* cause :
             {R"(there is no state "gone")", "no transition leads to it", R"(there is no clip "idle_up")",
              R"(there is no bone "leg")", "no key of any clip switches it on",
              R"(as a layer it cannot switch "sword" on)"})
            QVERIFY2(found.contains(cause), qPrintable(found));
    }

    void aSlotThatTheGraphReplacesIsReported() {
        Project project = duel();
        project.levels.editAt(0).editObject(ObjectId("hero"))->as<Platformer>()->rigSettings.jump =
            ClipId("attack");
        QCOMPARE(problemsOf(project), "");
        takeOverStateMachine(knightOf(project));
        QVERIFY(problemsOf(project).startsWith(R"(its clip "attack" never plays)"));
    }

    void aDeathClipNeedsAPause() {
        Project project = duel();
        knightOf(project).clips.append({ClipId("die"), 24});
        QCOMPARE(problemsOf(project), R"(its clip "die" is never seen; set Pause at death to 24 ticks)");
        project.levels.editAt(0).editObject(ObjectId("hero"))->as<Platformer>()->health.deathPause = 24;
        QCOMPARE(problemsOf(project), "");
    }

    void editsOfTheAutomaticMachineMerge() {
        Project ours = duel();
        Project theirs = duel();
        moveState(knightOf(ours), RigStateId("run"), {30, 0});
        rename(ours, knight_, AttachmentId("sword"), AttachmentId("blade"));
        addTransition(knightOf(theirs), RigStateId("run"), addState(knightOf(theirs)));
        knightOf(theirs).attachments.editAt(0).damage = 3;
        const MergeResult merged = mergeProjects({duel(), ours, theirs});
        QVERIFY(merged.newConflicts.empty());
        const Rig& rig = merged.project.rigs[0];
        QCOMPARE(rig.states.size(), 3U);
        QVERIFY(rig.states[1] == ours.rigs[0].states[1]);
        QVERIFY(rig.transitions == theirs.rigs[0].transitions);
        QCOMPARE(rig.attachments.find(AttachmentId("blade"))->damage, 3.0);
    }

    void conflictsSayWhatEachSideDid() {
        const Project base = withRage("rage");
        MergeResult merged = mergeProjects({base, withRage("rage > 1"), withRage("rage > 2")});
        QCOMPARE(merged.newConflicts.size(), 1U);
        QCOMPARE(merged.newConflicts[0],
                 R"(rig "knight", transition "to-attack": each side changed `if` in another way)");
        const ChangeSummary summary = summarize(merged.project.conflicts[0]);
        QCOMPARE(summary.incoming.at(0), "If: rage > 2");
        QVERIFY(summary.place == Place(TransitionPlace{knight_, TransitionId("to-attack")}));

        Project ours = base;
        Project theirs = base;
        removeFromRig(knightOf(ours), RigStateId("run"));
        addTransition(knightOf(theirs), RigStateId("attack"), RigStateId("run"));
        merged = mergeProjects({base, ours, theirs});
        QCOMPARE(merged.newConflicts.size(), 1U);
        QVERIFY2(merged.newConflicts[0].find(R"(there is no state "run")") != std::string::npos,
                 merged.newConflicts[0].c_str());

        ours = theirs = duel();
        removeFromRig(knightOf(ours), ClipId("run"));
        editHeroRules(theirs).editAt(0).actions.editAt(0).clip = ClipId("run");
        merged = mergeProjects({duel(), ours, theirs});
        QCOMPARE(merged.newConflicts.size(), 1U);
        QVERIFY2(merged.newConflicts[0].find(R"(has no clip "run")") != std::string::npos,
                 merged.newConflicts[0].c_str());
    }

    void randomGraphEditsLeaveAValidMachine() {
        VERIFY_PROPERTY(40, [] {
            Project project = duel();
            Rig& rig = knightOf(project);
            for (int step = pickInt(1, 14); step > 0; --step) {
                const StateMachine machine = shownStateMachine(rig);
                const RigStateId state = pickFrom(machine.states).id;
                const RigStateId from = pickBool() ? RigStateId() : pickFrom(machine.states).id;
                const TransitionId transition =
                    machine.transitions.empty() ? TransitionId() : pickFrom(machine.transitions).id;
                const std::array<std::function<void()>, 8> edits{
                    [&] { addState(rig); },
                    [&] { addTransition(rig, from, state); },
                    [&] { removeFromRig(rig, state); },
                    [&] { removeFromRig(rig, transition); },
                    [&] { makeFirstState(rig, state); },
                    [&] { shiftTransition(rig, transition, pickBool() ? 1 : -1); },
                    [&] { moveState(rig, from, -pickFrom(machine.states).at); },
                    [&] { arrangeStates(rig); }};
                pickFrom(edits)();
            }
            RC_ASSERT(!hasErrors(findProblems(project)));
            RC_ASSERT(rig.states.empty() || shownStateMachine(rig).states == rig.states);
            RC_ASSERT(parseProject(projectText(project, "/game"), "/game") == project);
        });
    }

    void aBoxStaysWhereItIsDrawnOnAnyBone() {
        VERIFY_PROPERTY(60, [] {
            Rig rig = duel().rigs[0];
            rig.bones.editAt(1).angle = pickNumber(-180, 180);
            const double scale = pickNumber(0.5, 3);
            rig.bones.editAt(1).scale = {pickBool() ? scale : -scale, scale};
            const Box box =
                Box::at({pickNumber(-50, 50), pickNumber(-50, 50)}, {pickNumber(1, 50), pickNumber(1, 50)});
            Attachment attachment{.id = AttachmentId("new"), .bone = BoneId("arm")};
            placeAttachment(attachment, box, restPose(rig).bones[1].frame);
            addAttachment(rig, attachment, {}, 0);
            const Box posed = Box::around(posedAttachments(rig, restPose(rig)).back().outline);
            RC_ASSERT(distance(posed.min, box.min) + distance(posed.max, box.max) < 0.1);
        });
    }

    void aMixFadesAndLayersAsPlayDoes() {
        MixPlayer player(duel().rigs[0], {ClipId("idle"), ClipId("run"), 6, ClipId("attack"), 10});
        const auto angleAt = [&](int tick, std::size_t bone) {
            player.advanceTo(tick);
            return std::round(player.pose().bones[bone].totalAngle);
        };
        QCOMPARE(angleAt(9, 1), -90.0);
        QCOMPARE(angleAt(16, 0), -90.0);
        QCOMPARE(angleAt(16, 1), 0.0);
        QVERIFY(player.pose().attachments[0].isOn);
        QCOMPARE(angleAt(player.fadeStart() + 2, 0), -60.0);
        QCOMPARE(angleAt(player.fadeStart() + 5, 0), -30.0);
        QCOMPARE(angleAt(player.period() + 9, 1), -90.0);
        QCOMPARE(angleAt(16, 1), 0.0);
    }
};

DIORAMA_TEST(ActingEditsTest);

} // namespace diorama::test

#include "acting_edits_test.moc"
