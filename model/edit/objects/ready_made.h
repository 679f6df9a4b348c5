#pragma once

#include "model/project/project.h"

#include <array>
#include <string_view>

namespace diorama {

/// The things that the Palette offers. Each becomes an ordinary entity type, which the user can open and change.
enum class ReadyMade {
    Key,
    LockedDoor,
    Switch,
    Gate,
    Spring,
    CrumblingBlock,
    PushableBlock,
    Heart,
    Sign,
    Turret,
    Teleporter,
    Conveyor
};

template <>
struct Choices<ReadyMade> {
    static constexpr std::array all{
        Choice<ReadyMade>{ReadyMade::Key, "key", "Key"},
        Choice<ReadyMade>{ReadyMade::LockedDoor, "locked_door", "Locked door"},
        Choice<ReadyMade>{ReadyMade::Switch, "switch", "Switch"},
        Choice<ReadyMade>{ReadyMade::Gate, "gate", "Gate"},
        Choice<ReadyMade>{ReadyMade::Spring, "spring", "Spring"},
        Choice<ReadyMade>{ReadyMade::CrumblingBlock, "crumbling_block", "Crumbling block"},
        Choice<ReadyMade>{ReadyMade::PushableBlock, "pushable_block", "Pushable block"},
        Choice<ReadyMade>{ReadyMade::Heart, "heart", "Heart"},
        Choice<ReadyMade>{ReadyMade::Sign, "sign", "Sign"},
        Choice<ReadyMade>{ReadyMade::Turret, "turret", "Turret"},
        Choice<ReadyMade>{ReadyMade::Teleporter, "teleporter", "Teleporter"},
        Choice<ReadyMade>{ReadyMade::Conveyor, "conveyor", "Conveyor"}};
};

/// The signal that a switch sends along its wires, and that opens a gate.
inline constexpr std::string_view openSignal = "open";

/// Returns the project's entity type for a ready-made thing, or null if it has none. That is the first type that
/// has rules and the thing's id, with or without a number at the end.
const EntityType* findReadyMade(const Project& project, ReadyMade thing);

/// Returns the id of the thing's entity type. If the project has no such type, this adds it together with what it
/// needs, such as its art, a variable or a HUD item. Its sizes and speeds suit the tiles and the player of
/// `level`, which may be null.
EntityTypeId addReadyMade(Project& project, const Level* level, ReadyMade thing);

} // namespace diorama
