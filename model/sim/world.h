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
    /// Blank unless its type wears a rig.
    Shared<Actor> actor{};
};

/// It must not outlive the world's next step.
struct WornRig {
    const Costume& costume;
    const Actor& actor;

    const Rig& rig() const { return costume.armature->rig(); }
    Pose pose() const { return actor.pose(costume); }
};

/// A named event that a clip has passed.
struct RigEvent {
    /// Named as in a trace.
    std::string wearer;
    std::string name;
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
    /// Since the run came into its present level.
    int levelTick() const { return levelTick_; }
    std::int64_t score() const { return score_; }
    /// For one of the scene's objects.
    bool isCollected(std::size_t object) const;
    bool finished() const { return finished_; }

    /// In the order of the scene's `bodies` and `cars`.
    const std::vector<BodyState>& bodies() const { return bodies_; }
    const std::vector<CarState>& cars() const { return cars_; }
    /// Placed agents, then spawned ones as they appeared.
    const std::vector<AgentState>& agents() const { return agents_; }

    /// Where one of the scene's objects is now, as agents and the camera see it.
    Motion motionOf(std::size_t object) const;

    /// Empty for an object or agent that wears none.
    std::optional<WornRig> rigOf(std::size_t object) const;
    std::optional<WornRig> rigOf(const AgentState& agent) const;
    /// Those of the last step.
    std::vector<RigEvent> events() const;
    /// Its id, or `AREA#NUMBER` if it was spawned.
    std::string nameOf(const AgentState& agent) const;

    /// Covers the values that docs/simulation.md lists.
    StateHash hash() const;

private:
    /// Both are among the scene's objects.
    struct Touch {
        std::size_t trigger = 0;
        std::size_t player = 0;
    };

    void enter(std::shared_ptr<const Scene> scene);
    void moveAgents();
    void moveCars(Input input);
    void spawnAgents();
    void moveBodies(Input input);
    void movePlatformer(std::size_t body, const Platformer& rules, Input input);
    void meetTriggers(Input input);
    void moveActors();
    Conduct conductOfObject(std::size_t index) const;
    std::optional<double> groundBelow(Vec2 from, double depth) const;
    std::optional<Vec2> nearestPlayer(Vec2 to, std::size_t otherThan) const;
    void goThrough(const Touch& touch);
    std::vector<Touch> touches() const;
    const Object& objectAt(std::size_t index) const;
    Box boxOfBody(std::size_t body) const;
    Box boxOfPlatform(std::size_t platform, int tick) const;
    std::optional<Vec2> clearOfTiles(Vec2 at, Vec2 size) const;
    std::uint64_t keyInProject(std::size_t object) const;
    std::uint64_t hashOfBody(std::size_t body) const;

    std::shared_ptr<const Scene> scene_;
    int tick_ = 0;
    bool finished_ = false;
    int levelTick_ = 0;
    bool hasLeftFirstLevel_ = false;
    /// A door opens only as a player comes to it, so that one who arrives in a door does not go straight back.
    bool atDoor_ = false;
    std::int64_t score_ = 0;
    /// In order.
    std::vector<std::uint64_t> collected_;
    std::vector<BodyState> bodies_;
    std::vector<CarState> cars_;
    std::vector<AgentState> agents_;
    /// By object, for the scene's costumes.
    std::map<std::size_t, Actor> actors_;
};

} // namespace diorama
