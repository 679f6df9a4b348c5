#pragma once

#include "model/project/project.h"
#include "model/rig/animator.h"
#include "model/sim/scene/scene_rules.h"

// These structs hold a `Scene`'s agent types and areas, with the ids that they refer to replaced by indices and
// pointers.
namespace diorama {

struct Scene;

/// The target of a behaviour or a contact rule.
struct SceneTarget {
    enum class Kind { None, Object, Species, Player };

    Kind kind = Kind::None;
    /// The target object, if the kind is `Object`.
    EntityId object = noEntity;
    /// The target agent type as an index into `Scene::species`, if the kind is `Species`.
    std::size_t species = 0;
};

struct SceneBehavior {
    const Behavior* behavior = nullptr;
    /// The behaviour's index in `AgentType::behaviors`.
    std::size_t slot = 0;
    SceneTarget target;
    /// The second target of a behaviour that has two.
    SceneTarget other;
};

struct SceneContactRule {
    const ContactRule* rule = nullptr;
    SceneTarget with;
};

/// An `AgentType` that is prepared for play. The simulation calls it a species.
struct Species {
    const AgentType* type = nullptr;
    /// The behaviours whose targets exist, and that are switched on or may be switched on by a rule.
    std::vector<SceneBehavior> behaviors{};
    /// All of the type's contact rules, in their order.
    std::vector<SceneContactRule> rules{};
    /// The longest range among the type's flocking behaviours.
    double flockRange = 0;
    /// Whether a rule may switch some of the behaviours (see `isBehaviorOn`).
    bool hasSwitchedBehaviors = false;
    const Profile* profile = &blankProfile();
    bool followsRoutes = false;
    /// Whether agents of this type need an `AgentMemory`.
    bool needsMemory = false;
    /// The rig that agents of this type show, or null if they show none.
    std::shared_ptr<const BoundRig> boundRig{};
};

/// One of several options that are picked at random by weight.
template <class Value>
struct Weighted {
    Value value{};
    double weight = 1;
};

/// Picks an option, with chances in proportion to the weights. `random` is a random number from 0 up to 1. There
/// must be at least one option. If all weights are 0, the first option is picked.
template <class Value>
Value pickWeighted(const std::vector<Weighted<Value>>& options, double random) {
    double total = 0;
    for (const Weighted<Value>& option : options)
        total += option.weight;
    double upTo = 0;
    for (const Weighted<Value>& option : options) {
        upTo += option.weight;
        if (random * total < upTo)
            return option.value;
    }
    return options.front().value;
}

/// A `SpawnWave` (one group of agents that an area spawns), prepared for play.
struct SceneWave {
    const SpawnWave* settings = nullptr;
    /// The wave's index among all of its area's waves.
    std::uint32_t number = 0;
    /// The agent types that the wave chooses from, as indices into `Scene::species`.
    std::vector<Weighted<std::size_t>> species{};
    /// The wave starts when a player enters this object. If this is empty, the wave starts with the level.
    std::optional<EntityId> trigger{};
};

struct SceneArea {
    EntityId entity = noEntity;
    const Area* area = nullptr;
    /// The waves whose agent types and triggers exist.
    std::vector<SceneWave> waves{};
    /// The areas that routes lead to from this one.
    std::vector<Weighted<EntityId>> next{};
    bool isOnRoute = false;
};

/// Fills in the scene's species, and the waves and route links of its areas. `Scene::objects` must already be
/// filled in.
void linkAgents(Scene& scene);

} // namespace diorama
