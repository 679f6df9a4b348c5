#pragma once

#include "model/sim/world.h"

namespace diorama {

/// No button is down past the end.
inline Input inputAfter(int tick, const Inputs& inputs) {
    return static_cast<std::size_t>(tick) < inputs.size() ? inputs[static_cast<std::size_t>(tick)] : Input();
}

/// A run that notes its inputs and hashes as it goes.
class Recording {
public:
    Recording(const Project& project, const Level& level, Seed seed);

    /// Does nothing once the run is over.
    void step(Input input);

    /// Finished, lost, or at the limit of ticks.
    bool isOver() const { return world_.isOver() || world_.tick() >= limits::ticks; }
    const World& world() const { return world_; }

    /// The project as it was played, with the run so far.
    Project toReplay() const;

private:
    World world_;
    Replay replay_;
};

/// Plays the inputs from tick 0 until they end or the run is over.
World playThrough(const Project& project, const Level& level, Seed seed, const Inputs& inputs);

struct ReplayDifference {
    int tick = 0;
    std::string cause;
};

/// Plays a replay again on `level`, and finds the first tick on which it parts from its hashes.
std::optional<ReplayDifference> findDifference(const Project& project, const Level& level, const Replay& replay);

} // namespace diorama
