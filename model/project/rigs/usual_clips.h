#pragma once

#include "model/project/rigs/rig.h"
#include "model/project/rigs/rig_settings.h"

namespace diorama {

/// What a clip's name says about when it plays. For example, "Hero Walk Up" is for running upwards.
struct UsualClip {
    Activity activity = Activity::Idle;
    std::optional<Compass> direction{};
    /// Of two names for one activity, such as "run" and "walk", the one with the lower rank is used.
    std::size_t rank = 0;
};

/// Returns nothing if the name is not one of the usual names.
std::optional<UsualClip> usualClipNamed(std::string_view name);

struct StateMachine {
    SharedList<RigState> states{};
    SharedList<Transition> transitions{};
};

/// Returns the state machine that follows from the names of the rig's clips. If the settings name any of their
/// four clips, those four replace the usual names for standing, running, jumping and falling.
StateMachine usualStateMachine(const Rig& rig, const RigSettings& settings = {});

/// Returns the state machine that plays: the rig's own, or else the usual one. It has at least one state.
StateMachine stateMachineOf(const Rig& rig, const RigSettings& settings);

/// Returns the clip that a character shows before play starts, or null for the rest pose.
const Clip* idleClipOf(const Rig& rig, const RigSettings& settings);

} // namespace diorama
