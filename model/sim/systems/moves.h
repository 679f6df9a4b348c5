#pragma once

#include "model/geometry/swept_path.h"
#include "model/sim/state/state.h"

// The systems that move things note here how each one moved. Later systems of the same tick use the notes to test
// whole paths, and not only where a step ends. The notes are not part of the state.
namespace diorama {

struct PlayerMove {
    EntityId entity = noEntity;
    /// The player's centre at the start of the tick.
    Vec2 centreBefore{};
    /// The way of a body's top-left corner, or of a car's centre. It ends at a hazard that stopped the player. It
    /// is empty in simulation version 1, which tests only where a step ends.
    SweptPath path{};
    /// Where the step ended, unless the player passed right through a hazard. What the player overlaps there is
    /// tested as in simulation version 1, and so does not count if the player has died since.
    std::optional<Vec2> stepEnd{};
    /// For each axis, the direction in which something stopped the player: -1, 1, or 0 if nothing did.
    Vec2i blocked{};
};

struct AgentMove {
    EntityId entity = noEntity;
    /// How far the agent has moved. A jump to the other side of a level that wraps is left out.
    Vec2 moved{};
    Vec2i blocked{};
};

/// All moves of one tick. Both lists are sorted by entity.
struct Moves {
    std::vector<PlayerMove> players{};
    /// This is empty unless the level has rules or contact rules.
    std::vector<AgentMove> agents{};
};

/// Returns whether a run tests whole paths, which is so from simulation version 2 on.
inline bool testsWholePaths(const State& state) {
    return state.scene->options.simulation >= 2;
}

inline bool hasRespawned(const State& state, EntityId player) {
    return std::ranges::any_of(state.events, [&](const Event& event) {
        return event.kind == Event::Kind::Respawned && event.subject == player;
    });
}

} // namespace diorama
