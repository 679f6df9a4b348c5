#pragma once

#include "model/project/project.h"

namespace diorama {

/// The templates from which a new agent type can be made.
enum class Preset { Blank, Hunter, Prey, Guard, Boid, Creep, Tower, Walker, Sentry, Shot };

template <>
struct Choices<Preset> {
    static constexpr std::array all{
        Choice<Preset>{Preset::Blank, "agent", "Blank"},    Choice<Preset>{Preset::Hunter, "hunter", "Hunter"},
        Choice<Preset>{Preset::Prey, "prey", "Prey"},       Choice<Preset>{Preset::Guard, "guard", "Guard"},
        Choice<Preset>{Preset::Boid, "boid", "Boid"},       Choice<Preset>{Preset::Creep, "creep", "Creep"},
        Choice<Preset>{Preset::Tower, "tower", "Tower"},    Choice<Preset>{Preset::Walker, "walker", "Walker"},
        Choice<Preset>{Preset::Sentry, "sentry", "Sentry"}, Choice<Preset>{Preset::Shot, "shot", "Shot"}};
};

/// Adds an agent type with a free id and with values scaled to the tiles of `level`. Its targets are chosen from
/// the project's existing types. For example, a hunter pursues a type that evades, or the player if there is none.
AgentTypeId addAgentType(Project& project, const Level* level, Preset preset);

/// Returns a behaviour with values that suit the agent type. If the behaviour needs a target, it targets the
/// player.
Behavior newBehavior(const AgentType& type, Steering steering);

} // namespace diorama
