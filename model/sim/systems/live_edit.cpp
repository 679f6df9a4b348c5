#include "model/sim/systems/live_edit.h"

#include "model/sim/motion/agent_moves.h"
#include "model/sim/scene/scene_cache.h"
#include "model/sim/state/invariants.h"
#include "model/sim/state/state_values.h"
#include "model/sim/systems/animation.h"
#include "model/sim/systems/entities.h"
#include "model/sim/systems/geometry_changes.h"
#include "model/sim/systems/levels.h"
#include "model/sim/systems/routes.h"
#include "model/sim/systems/scene_match.h"

namespace diorama {
namespace {

/// Changes a value of the old state into its value in the edited scene, as the `StateSchema` tables say. Returns
/// false if the value refers to an entity that is gone. The optional or list that holds it then drops it.
template <class Value>
bool carryOver(Value& value, const SceneMatch& match, Vec2 drag) {
    if constexpr (std::is_same_v<Value, EntityId>) {
        const std::optional<EntityId> now = match.entity(value);
        value = now.value_or(noEntity);
        return now.has_value();
    } else if constexpr (isA<Value, std::optional>) {
        if (value && !carryOver(*value, match, drag))
            value.reset();
    } else if constexpr (isA<Value, Shared>) {
        if (!value.isBlank())
            return carryOver(value.edit(), match, drag);
    } else if constexpr (isA<Value, std::vector>) {
        using Item = typename Value::value_type;
        Value kept;
        for (Item& item : value)
            if (carryOver(item, match, drag))
                kept.push_back(std::move(item));
        if constexpr (BelongsToEntity<Item>) {
            // The user may have reordered the objects. Of two objects with one id, the later one is carried over.
            std::ranges::reverse(kept);
            std::ranges::stable_sort(kept, {}, &Item::entity);
            const auto isSame = [](const Item& a, const Item& b) { return a.entity == b.entity; };
            kept.erase(std::unique(kept.begin(), kept.end(), isSame), kept.end());
        }
        value = std::move(kept);
    } else if constexpr (HasStateSchema<Value>) {
        if constexpr (BelongsToEntity<Value>)
            drag = match.drag(value.entity);
        bool isComplete = true;
        forEachStateMember<Value>([&]<class Row>(const Row& row) {
            if constexpr (Row::onEdit == OnEdit::Keep)
                isComplete = carryOver(value.*row.member, match, drag) && isComplete;
            else if constexpr (Row::onEdit == OnEdit::FollowDrag)
                value.*row.member = value.*row.member + drag;
            else
                value.*row.member = Value{}.*row.member;
        });
        return isComplete;
    }
    return true;
}

/// Makes the carried components obey the edited scene: its walls, sizes, agent types, waves and rigs.
class ComponentFitter {
public:
    ComponentFitter(State& state, const State& old, const SceneMatch& match)
        : state_(state), scene_(*state.scene), old_(old), match_(match) {}

    void fitActiveComponents() {
        for (BodyState& body : state_.active.bodies)
            fitBody(body);
        for (AreaState& area : state_.active.areas)
            fitArea(area);
        fitAgents();
        fitAnimations();
    }

private:
    EntityId former(EntityId now) const { return match_.formerEntity(now).value(); }

    void fitBody(BodyState& body) const {
        const Vec2 size = sceneObjectOf(state_, body.entity).size;
        // A body that changes its size keeps its feet where they are.
        const EntityId old = former(body.entity);
        const double shrunk = match_.drag(old) == Vec2{} ? sceneObjectOf(old_, old).size.y - size.y : 0;
        body.position =
            nearestClearCorner(state_.geometry().tiles, Box::at(body.position + Vec2{0, shrunk}, size));
    }

    void fitArea(AreaState& area) const {
        const std::vector<SceneWave>& before = old_.scene->areaOf(originOf(old_, former(area.entity))).waves;
        std::vector<WaveState> waves;
        for (const SceneWave& wave : scene_.areaOf(originOf(state_, area.entity)).waves) {
            const auto same = std::ranges::find(before, wave.number, &SceneWave::number);
            waves.push_back(same == before.end() ? WaveState()
                                                 : area.waves[static_cast<std::size_t>(same - before.begin())]);
        }
        area.waves = std::move(waves);
    }

    void fitAgents() const {
        for (AgentState& agent : std::exchange(state_.active.agents, {})) {
            const std::optional<std::size_t> placedAs = scene_.entry(agent.origin).species;
            const std::optional<std::size_t> species = placedAs ? placedAs : match_.species(agent.species);
            if (!species) {
                removeEntity(state_, setComponent(state_.active.agents, std::move(agent)).entity);
                continue;
            }
            agent.species = *species;
            if (!scene_.species[*species].needsMemory)
                agent.memory = {};
            else if (!scene_.species[*species].followsRoutes)
                agent.memory.edit().route.reset();
            if (const std::optional<RouteProgress>& route = agent.memory->route;
                route && old_.geometry().shapeOf(former(route->area)).rings() !=
                             state_.geometry().shapeOf(route->area).rings())
                headFor(state_, agent, route->area);
            addAgent(state_, std::move(agent));
        }
        dropRemovedEntities(state_);
    }

    /// A rig that is new, or whose settings or contents have changed, starts its animation from the beginning. It
    /// still faces the same way.
    void fitAnimations() const {
        const auto restartIfChanged = [&](EntityId entity, Playback& playback) {
            const BoundRig* now = boundRigOf(state_, entity);
            const BoundRig* before = boundRigOf(old_, former(entity));
            if (now && before && before->rigSettings == now->rigSettings &&
                before->armature->rig() == now->armature->rig())
                return false;
            playback = {.heading = playback.heading, .facesLeft = playback.facesLeft};
            return true;
        };
        for (AnimationState& animation : state_.active.animations)
            if (Playback playback = animation.animator->playback(); restartIfChanged(animation.entity, playback)) {
                animation.animator = {};
                animation.animator.edit().playback() = playback;
            }
        for (ActorState& actor : state_.active.actors)
            if (restartIfChanged(actor.entity, actor.playback))
                actor.strikes.clear();
        const auto fitIfCarried = [&](EntityId entity) {
            if (isPresent(state_, entity) && match_.formerEntity(entity))
                fitRigComponents(state_, entity);
        };
        for (std::size_t index = 0; index < scene_.objects.size(); ++index)
            fitIfCarried(placedEntity(index));
        std::ranges::for_each(state_.active.copies, fitIfCarried, &CopyState::entity);
        std::ranges::for_each(state_.active.agents, fitIfCarried, &AgentState::entity);
    }

    State& state_;
    const Scene& scene_;
    const State& old_;
    const SceneMatch& match_;
};

/// A variable that has only been renamed is still at the same index, and keeps its value.
void followRenamedVariables(State& state, const SharedList<Variable>& before, const SharedList<Variable>& after) {
    if (state.variables->empty() || before.size() != after.size())
        return;
    std::vector<NamedNumber>& values = state.variables.edit();
    for (std::size_t index = 0; index < before.size(); ++index)
        if (!after.find(before[index].id) && !before.find(after[index].id))
            for (NamedNumber& value : values)
                if (value.name == nameKeyOf(before[index].id.text()))
                    value.name = nameKeyOf(after[index].id.text());
    std::ranges::sort(values, {}, &NamedNumber::name);
}

/// Drops the waits and contacts of rules that the edit has taken away.
void fitRuleState(State& state) {
    if (state.ruleState.isBlank())
        return;
    RuleState& rules = state.ruleState.edit();
    std::erase_if(rules.waiting,
                  [&](const RunningRule& running) { return !state.scene->rules.find(running.call.rule); });
    std::erase_if(rules.ongoing, [&](const RuleCall& call) { return !state.scene->rules.find(call.rule); });
    std::sort(rules.ongoing.begin(), rules.ongoing.end());
}

} // namespace

void applyLiveEdit(State& state, const Project& edited) {
    const Level* level = edited.levels.find(state.scene->level->id);
    if (!level)
        return;
    // Entities that are switched off need the same changes as the others, so they are switched on for the edit.
    State old = state;
    const std::vector<EntityId> switchedOff = switchedOffEntities(old);
    for (const EntityId entity : switchedOff)
        switchEntity(old, entity, true);

    const Scene& oldScene = *old.scene;
    const std::shared_ptr<const Scene> scene =
        compile(edited, *level, oldScene.seed, oldScene.options, oldScene.enteringPlayer);
    const SceneMatch match(old, *scene);
    state = old;
    carryOver(state, match, {});
    state.scene = scene;
    state.scenes = std::make_shared<SceneCache>();
    followRenamedVariables(state, oldScene.project.variables, edited.variables);
    fitRuleState(state);
    if (!scene->rules.isUsed) {
        state.active.overrides.clear();
        state.active.healths.clear();
        state.active.pushes.clear();
    }
    if (old.changedGeometry || !state.absences.empty() || !state.active.moved.empty())
        rebuildGeometry(state);
    ComponentFitter(state, old, match).fitActiveComponents();
    std::vector<EntityId> added;

    for (std::size_t index = 0; index < scene->objects.size(); ++index)
        if (!match.formerEntity(placedEntity(index)))
            addPlacedEntity(state, added.emplace_back(placedEntity(index)));
    if (scene->rules.isUsed)
        rebuildSolids(state);
    state.events = eventsWithoutScene(old.events);
    forgetRemovedEntities(state);
    runStartRules(state, added);
    poseNewRigs(state);
    for (const EntityId entity : switchedOff)
        if (const std::optional<EntityId> now = match.entity(entity))
            switchEntity(state, *now, false);
    showSolidsToAgents(state);
    checkInvariants(state);
}

} // namespace diorama
