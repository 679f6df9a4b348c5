#pragma once

#include "model/sim/players.h"
#include "model/sim/scene.h"

namespace diorama {

struct Motion {
    Vec2 position;
    Vec2 velocity;
};

struct AgentState {
    Motion motion;
    std::uint64_t key = 0;
    std::size_t species = 0;
    /// The scene's object that it is, or the area that spawned it.
    std::size_t origin = 0;
    /// Counts from 1; 0 for an agent that was placed.
    int spawnNumber = 0;
};

/// The one simulation. A copy is a snapshot that can be stepped on its own.
class World {
public:
    /// The state at tick 0.
    explicit World(std::shared_ptr<const Scene> scene);

    /// Does nothing once the run is finished.
    void step(Input input);

    const Scene& scene() const { return *scene_; }
    int tick() const { return tick_; }
    bool finished() const { return finished_; }

    /// In the order of the scene's `platformers` and `cars`.
    const std::vector<PlatformerState>& platformers() const { return platformers_; }
    const std::vector<CarState>& cars() const { return cars_; }
    /// Placed agents, then spawned ones as they appeared.
    const std::vector<AgentState>& agents() const { return agents_; }

    /// Where one of the scene's objects is now, as agents and the camera see it.
    Motion motionOf(std::size_t object) const;

    /// Covers the values that docs/simulation.md lists.
    StateHash hash() const;

private:
    void moveAgents();
    void movePlayers(Input input);
    void spawnAgents();
    bool reachesGoal() const;

    std::shared_ptr<const Scene> scene_;
    int tick_ = 0;
    bool finished_ = false;
    std::vector<PlatformerState> platformers_;
    std::vector<CarState> cars_;
    std::vector<AgentState> agents_;
};

} // namespace diorama
