#include "model/sim/systems/overrides.h"

#include "model/sim/state/rule_queries.h"
#include "model/sim/systems/geometry_changes.h"

namespace diorama {
namespace {

Components& componentsHolding(State& state, EntityId entity) {
    return isPresent(state, entity) ? state.active : state.inactive.edit();
}

/// Keeps the list sorted by name, and leaves out a number that has its start value.
void setNumber(std::vector<NamedNumber>& numbers, NamedNumber number, std::optional<double> start) {
    auto found = std::ranges::lower_bound(numbers, number.name, {}, &NamedNumber::name);
    if (found != numbers.end() && found->name == number.name)
        found = numbers.erase(found);
    if (number.value != start)
        numbers.insert(found, number);
}

} // namespace

void setOverrides(State& state, EntityId entity, const Overrides& overrides) {
    if (!exists(state, entity) || overrides == overridesOf(state, entity))
        return;
    const bool changesSolid = overrides.isSolidSwitched != overridesOf(state, entity).isSolidSwitched;
    if (overrides == Overrides())
        eraseComponent(componentsHolding(state, entity).overrides, entity);
    else
        setComponent(componentsHolding(state, entity).overrides, {entity, overrides});
    if (changesSolid)
        updateSolid(state, entity);
}

void setLook(State& state, EntityId entity, const Look& look) {
    if (!exists(state, entity))
        return;
    if (look.picture || (look.isVisible && *look.isVisible != objectOf(state, entity).visible))
        setComponent(componentsHolding(state, entity).looks, {entity, look});
    else
        eraseComponent(componentsHolding(state, entity).looks, entity);
}

void setField(State& state, EntityId entity, NameKey field, double value) {
    if (!exists(state, entity))
        return;
    const std::vector<NamedNumber>& declared = profileOf(state, entity).fields;
    const auto start = std::ranges::find(declared, field, &NamedNumber::name);
    Overrides overrides = overridesOf(state, entity);
    setNumber(overrides.fields, {field, value},
              start == declared.end() ? std::nullopt : std::optional(start->value));
    setOverrides(state, entity, overrides);
}

void setSolid(State& state, EntityId entity, bool solid) {
    if (!exists(state, entity) || !canBeSolid(objectOf(state, entity)))
        return;
    Overrides overrides = overridesOf(state, entity);
    overrides.isSolidSwitched = solid != profileOf(state, entity).isSolid;
    setOverrides(state, entity, overrides);
}

void setPlatformRunning(State& state, EntityId platform, bool isRunning) {
    if (!exists(state, platform) || !sceneObjectOf(state, platform).platformRoute)
        return;
    Overrides overrides = overridesOf(state, platform);
    if (isRunning && overrides.platformStop)
        overrides.platformDelay = state.progress.levelTick - *std::exchange(overrides.platformStop, std::nullopt);
    else if (!isRunning && !overrides.platformStop)
        overrides.platformStop = state.progress.levelTick - overrides.platformDelay;
    setOverrides(state, platform, overrides);
}

void setBehaviorOn(State& state, EntityId agent, Steering kind, bool isOn) {
    const AgentState* component = findAnyComponent(state, &Components::agents, agent);
    if (!component)
        return;
    const SharedList<Behavior>& behaviors = state.scene->species[component->species].type->behaviors;
    Overrides overrides = overridesOf(state, agent);
    for (std::size_t slot = 0; slot < std::min<std::size_t>(behaviors.size(), 64); ++slot) {
        const std::uint64_t bit = std::uint64_t{1} << slot;
        if (behaviors[slot].steering == kind)
            overrides.switchedBehaviors =
                (overrides.switchedBehaviors & ~bit) | (behaviors[slot].enabled == isOn ? 0 : bit);
    }
    setOverrides(state, agent, overrides);
}

void setVariable(State& state, NameKey variable, double start, double value) {
    if (value != variableValue(state, variable, start))
        setNumber(state.variables.edit(), {variable, value}, start);
}

} // namespace diorama
