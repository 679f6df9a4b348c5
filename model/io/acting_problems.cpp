#include "model/io/acting_problems.h"

#include "model/project/objects/plays_as.h"
#include "model/project/rigs/usual_clips.h"
#include "model/project/schema/walk.h"
#include "model/rig/armature.h"
#include "model/rig/placement.h"
#include "model/rig/rule_rigs.h"

#include <set>

namespace diorama {

namespace {

bool isEverSwitchedOn(const Rig& rig, const Attachment& attachment) {
    const auto switchesOn = [&](const Track& track) {
        return track.channel() == Channel{attachment.id, AnimatedProperty::Enabled} &&
               std::ranges::count(track.keys, KeyValue(true), &Key::value) > 0;
    };
    return attachment.isOn || std::ranges::any_of(rig.clips, [&](const Clip& clip) {
               return std::ranges::any_of(clip.tracks, switchesOn);
           });
}

void checkAttachment(ProblemList& list, const ProblemSubject& subject, const Rig& rig,
                     const Attachment& attachment) {
    list.checkName(subject, "bone", attachment.bone, rig.bones);
    if (!affectsPlay(attachment))
        return;
    if (!isEverSwitchedOn(rig, attachment))
        list.add(Severity::Warning, subject, "enabled", "it is off, and no key of any clip switches it on");
    if (isPoint(attachment) || isRectangle(attachment))
        return;
    if (const std::optional<PolygonError> error = findPolygonError(attachment.points))
        list.add(Severity::Warning, subject, "points", "its polygon " + describePolygonError(*error));
}

void checkRigState(ProblemList& list, const ProblemSubject& subject, const Rig& rig, const RigState& state) {
    list.checkName(subject, "clip", state.clip, rig.clips);
    std::set<Compass> seen;
    for (const DirectedClip& directed : state.directions) {
        const ProblemSubject own{subject.name, subject.place,
                                 directed.source.line > 0 ? &directed.source : subject.source};
        list.checkKeys(own, directed);
        list.checkName(own, "clip", directed.clip, rig.clips);
        if (!seen.insert(directed.direction).second)
            list.add(Severity::Warning, own, "direction",
                     "it has the direction `" + std::string(choiceOf(directed.direction).key) +
                         "` twice; keep one");
    }
    const auto leadsHere = [&](const Transition& transition) {
        return transition.to == state.id && transition.from != state.id;
    };
    if (state.id != rig.states[0].id && std::ranges::none_of(rig.transitions, leadsHere))
        list.add(Severity::Warning, subject, idKey, "it never plays, because no transition leads to it");
}

/// Returns whether `earlier` can be taken whenever `later` can.
bool alwaysWinsOver(const Transition& earlier, const Transition& later) {
    return earlier.from == later.from && (!earlier.activity || earlier.activity == later.activity) &&
           (earlier.condition.empty() || earlier.condition == later.condition) &&
           (!earlier.waitsForEnd || later.waitsForEnd);
}

void checkTransition(ProblemList& list, const ProblemSubject& subject, const Rig& rig,
                     const Transition& transition) {
    list.checkName(subject, "from", transition.from, rig.states);
    list.checkName(subject, "to", transition.to, rig.states);
    if (transition.to.empty())
        list.add(Severity::Error, subject, "to", "it needs a state to lead `to`");
    for (const Transition& earlier : rig.transitions) {
        if (&earlier == &transition)
            return;
        if (alwaysWinsOver(earlier, transition))
            return list.add(Severity::Warning, subject, idKey,
                            "it is never taken, because " + inQuotes(earlier.id.text()) +
                                " comes first and holds as well; give that a condition, or a lower priority");
    }
}

void checkClipAsLayer(ProblemList& list, const ProblemSubject& subject, const Rig& rig, const Clip& clip) {
    list.checkName(subject, "layer_bone", clip.layerBone, rig.bones);
    if (clip.layerBone.empty() || rig.attachments.empty())
        return;
    const Armature armature(rig);
    const Armature::BoundClip asLayer = armature.bindAsLayer(clip);
    for (const auto& [track, owner] : armature.bind(clip))
        if (track->property == AnimatedProperty::Enabled && isHitBox(rig.attachments[owner]) &&
            std::ranges::count(asLayer, track, &Armature::BoundTrack::track) == 0)
            list.add(Severity::Warning, subject, "layer_bone",
                     "as a layer it cannot switch " + inQuotes(track->attachment.text()) +
                         " on, because that hit box is not on or below " + inQuotes(clip.layerBone.text()));
}

/// Returns the clip that plays at death. A rig that was made before there were states never had one.
const Clip* deathClipOf(const Rig& rig, const RigSettings& rigSettings) {
    if (!rig.isSprite && rig.states.empty() && !affectsPlay(rig))
        return nullptr;
    const StateMachine machine = stateMachineOf(rig, rigSettings);
    for (const Transition& transition : machine.transitions)
        if (const RigState* state = machine.states.find(transition.to);
            state && transition.activity == Activity::Die)
            return rig.clips.find(state->clip.empty() && !state->directions.empty() ? state->directions[0].clip
                                                                                    : state->clip);
    return nullptr;
}

std::string missingRigNameCause(const RigNameUse& use, const std::vector<const Rig*>& rigs) {
    const std::string noun = use.kind == RigName::Clip    ? "clip "
                             : use.kind == RigName::Event ? "event "
                                                          : "point ";
    if (rigs.empty())
        return "there is no " + noun + inQuotes(use.text) + ", because " +
               (use.action ? "its target" : "its owner") + " has no rig or sprite";
    std::vector<std::string> known;
    for (const Rig* rig : rigs)
        std::ranges::copy(namesIn(*rig, use.kind), std::back_inserter(known));
    return (rigs.size() == 1 ? "rig " + inQuotes(rigs[0]->id.text()) + " has no " : "none of its rigs has the ") +
           noun + inQuotes(use.text) + suggestionFor(use.text, known);
}

} // namespace

void findActingProblems(ProblemList& list, const Rig& rig) {
    const auto inRig = [&]<class Kind>(const Id<Kind>& id) { return Place(RigPlace<Kind>{rig.id, id}); };
    list.checkEach(rig.attachments, inRig, [&](const Attachment& attachment, const ProblemSubject& subject) {
        checkAttachment(list, subject, rig, attachment);
    });
    list.checkEach(rig.states, inRig, [&](const RigState& state, const ProblemSubject& subject) {
        checkRigState(list, subject, rig, state);
    });
    // Without states the rig shows its automatic machine, in which these transitions have no place.
    const auto placeOfTransition = [&](const TransitionId& id) {
        return rig.states.empty() ? Place(rig.id) : inRig(id);
    };
    list.checkEach(rig.transitions, placeOfTransition,
                   [&](const Transition& transition, const ProblemSubject& subject) {
                       checkTransition(list, subject, rig, transition);
                   });
    for (const Clip& clip : rig.clips)
        checkClipAsLayer(list, subjectOf(clip, inRig(clip.id)), rig, clip);
}

void findDeathClipProblems(ProblemList& list, const Project& project) {
    const auto check = [&](const ProblemSubject& subject, const Health& health,
                           const std::optional<RigSettings>& rigSettings) {
        const Clip* clip = rigSettings && health.deathPause == 0
                               ? deathClipOf(*project.rigs.find(rigSettings->rig), *rigSettings)
                               : nullptr;
        if (clip && clip->length > 0)
            list.add(Severity::Warning, subject, "health",
                     "its clip " + inQuotes(clip->id.text()) + " is never seen; set Pause at death to " +
                         numberText(std::ceil(clip->length)) + " ticks");
    };
    if (project.rigs.empty())
        return;
    for (const AgentType& type : project.agentTypes)
        if (hasHealthPoints(type.health))
            check(subjectOf(type, type.id), type.health, rigSettingsOf(project, type));
    for (const EntityType& type : project.entityTypes)
        if (hasHealthPoints(type.health) && type.icon)
            check(subjectOf(type, type.id), type.health, rigSettingsOf(project, *type.icon));
    for (const Level& level : project.levels)
        level.forEachObject([&](const Object& stored) {
            if (!isPlayer(stored))
                return;
            const Object player = asPlayed(project, stored);
            forEachValue<Health>(player, [&](const Health& health) {
                check(subjectOf(stored, ObjectsPlace{level.id, {stored.id}}), health,
                      rigSettingsOf(project, player));
            });
        });
}

void findRigNameProblems(ProblemList& list, const Project& project, const ProblemSubject& subject,
                         const Rule& rule, const std::function<ProblemSubject(std::size_t)>& subjectOfAction) {
    for (std::size_t index = 0; index < rule.actions.size(); ++index) {
        const RuleAction& action = rule.actions[index];
        if (action.kind == ActionKind::PlayClip && action.clip.empty())
            list.add(Severity::Warning, subjectOfAction(index), "clip", "it needs a `clip` to play");
        if (hasAim(action) && action.aim == Aim::Point &&
            (action.kind != ActionKind::Shoot || action.point.empty()))
            list.add(Severity::Warning, subjectOfAction(index), "aim", "it has no `point`, so it aims ahead");
    }
    // A replay lacks the levels and rigs that its run did not use.
    if (project.replay)
        return;
    // These are only warnings, so that deleting a clip which is merely drawn cannot stop a game from running.
    for (const RigNameUse& use : rigNamesIn(rule)) {
        const std::vector<const Rig*> rigs = rigsOfTarget(project, subject.place, rule, use.target);
        if (std::ranges::none_of(rigs, [&](const Rig* rig) { return hasName(*rig, use.kind, use.text); }))
            list.add(Severity::Warning, use.action ? subjectOfAction(*use.action) : subject,
                     use.kind == RigName::Clip    ? "clip"
                     : use.kind == RigName::Event ? "event"
                                                  : "point",
                     missingRigNameCause(use, rigs), ProblemKind::MissingRigName);
    }
}

} // namespace diorama
