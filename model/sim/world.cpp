#include "model/sim/world.h"

#include "model/autotile/auto_layers.h"
#include "model/autotile/plain_layers.h"
#include "model/project/resolve.h"
#include "model/sim/rules/rule_runner.h"
#include "model/sim/state/invariants.h"
#include "model/sim/systems/animation.h"
#include "model/sim/systems/entities.h"
#include "model/sim/systems/geometry_changes.h"
#include "model/sim/systems/live_edit.h"
#include "model/sim/systems/step.h"

namespace diorama {

World::World(std::shared_ptr<const Scene> scene, std::optional<Vec2> playersAt)
    : state_(startState(std::move(scene), playersAt)) {}

void World::step(Input input) {
    stepState(state_, input);
}

void World::applyLiveEdit(const Project& project) {
    diorama::applyLiveEdit(state_, project);
}

void World::finishChange() {
    dropRemovedEntities(state_);
    forgetRemovedEntities(state_);
    showSolidsToAgents(state_);
    poseNewRigs(state_);
    checkInvariants(state_);
}

std::optional<EntityId> World::spawnCopy(EntityId placed, Vec2 at) {
    const std::optional<EntityId> copy = diorama::spawnCopy(state_, placed, at);
    finishChange();
    return copy;
}

void World::move(EntityId entity, Vec2 at) {
    moveEntity(state_, entity, at);
    finishChange();
}

void World::setSwitchedOn(EntityId entity, bool isOn) {
    switchEntity(state_, entity, isOn);
    finishChange();
}

void World::remove(EntityId entity) {
    removeEntity(state_, entity);
    finishChange();
}

bool World::changeTile(const TileChange& change) {
    return diorama::changeTile(state_, change);
}

std::optional<AnimatedRig> World::rigOf(EntityId entity) const {
    const AnimationState* animation = findComponent(state_.active.animations, entity);
    return animation ? std::optional(AnimatedRig{*boundRigOf(state_, entity), *animation->animator})
                     : std::nullopt;
}

const Level& World::shownLevel() const {
    if (state().tileChanges->empty() || !hasAutoLayers(level()))
        return level();
    return geometry().shownLevel.get([&] {
        Level redrawn = level();
        updateAutoLayers(scene().project, *scene().level, redrawn);
        return redrawn;
    });
}

const Level& World::plainLevel() const {
    if (!hasAutoLayers(level()))
        return level();
    return geometry().plainLevel.get(
        [&] { return resolved(scene().project, withPlainLayers(scene().project, shownLevel())); });
}

} // namespace diorama
