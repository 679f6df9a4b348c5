#include "model/present/scene_visitor.h"

#include "model/present/sight_cones.h"
#include "model/project/objects/object_parts.h"
#include "model/sim/state/rule_queries.h"

#include <algorithm>

namespace diorama {

namespace {

/// A checkpoint of a lap is lit while it is the next one. Any other is lit while a player would return to it.
bool isLit(const World& world, EntityId entity, const Checkpoint& checkpoint) {
    const std::vector<int>& gates = world.scene().gates;
    if (checkpoint.order > 0)
        return world.gatesPassed() < gates.size() && gates[world.gatesPassed()] == checkpoint.order;
    return std::ranges::count(world.bodies(), entity, &BodyState::checkpoint) > 0;
}

/// Returns the entity's object at its current position. A player's picture faces the way that the player does.
Object objectAsShown(const World& world, EntityId entity, Object object) {
    object.at = positionOf(world.state(), entity);
    const BodyState* body = findComponent(world.bodies(), entity);
    if (const Picture* picture = pictureOf(world.scene().project, object); picture && body && body->facing.x < 0) {
        Picture mirrored = *picture;
        mirrored.flipX = !mirrored.flipX;
        object.picture = mirrored;
    }
    return object;
}

/// Returns whether the entity's own rig shows its death, so that it needs no fading and no sparks.
bool hasClipForDeath(const State& state, EntityId entity) {
    const auto isDeath = [](const BoundRig::Exit& exit) { return exit.activity == Activity::Die; };
    const auto hasDeath = [&](const BoundRig::State& each) { return std::ranges::any_of(each.exits, isDeath); };
    const BoundRig* boundRig = boundRigOf(state, entity);
    return boundRig && (std::ranges::any_of(boundRig->anyStateExits, isDeath) ||
                        std::ranges::any_of(boundRig->states, hasDeath));
}

/// An entity blinks while nothing can hurt it, and fades away while it lies dead.
double opacityFromHealth(const State& state, EntityId entity) {
    constexpr int blinkTicks = 4;
    const HealthState* health = findComponent(state.active.healths, entity);
    if (!health)
        return 1;
    if (health->dyingLeft > 0)
        return hasClipForDeath(state, entity)
                   ? 1
                   : 0.1 + 0.6 * health->dyingLeft / (profileOf(state, entity).health.deathPause + 1);
    return health->safeLeft > 0 && health->safeLeft / blinkTicks % 2 == 1 ? 0.3 : 1;
}

/// Shows a ring of sparks that spreads from an entity while it lies dead.
void visitDeathSparks(const State& state, EntityId entity, SceneVisitor& visitor) {
    constexpr int sparks = 8;
    if (!isDying(state, entity) || !visitor.wantsAgentsAndGlows() || hasClipForDeath(state, entity))
        return;
    const double left = 1.0 * findComponent(state.active.healths, entity)->dyingLeft /
                        (profileOf(state, entity).health.deathPause + 1);
    const Box box = touchBoxOf(state, entity);
    const double size = std::max(box.size().x, box.size().y);
    Figure figure{{.origin = box.centre()}, {}};
    for (int spark = 0; spark < sparks; ++spark)
        figure.shapes.push_back(
            {Box::centred(direction(360.0 * spark / sparks) * (size * (1.6 - 1.1 * left * left)),
                          Vec2{size, size} * (0.3 * left)),
             size,
             {0xffd166}});
    visitor.visitFigure(figure);
}

bool isIn(ObjectRange objects, EntityId placed) {
    return objectIndexOf(placed) >= objects.first && objectIndexOf(placed) < objects.end;
}

bool wasSpawnedBy(const AgentState& agent, ObjectRange objects) {
    return !isPlaced(agent.entity) && isIn(objects, agent.origin);
}

void visitAgentIfVisible(const World& world, const AgentState& agent, const Box& visible, SceneVisitor& visitor) {
    const Scene& scene = world.scene();
    const Look& look = lookOf(world.state(), agent.entity);
    if (!visitor.wantsAgentsAndGlows() || !look.isVisible.value_or(true))
        return;
    const Species& species = scene.species[agent.species];
    const Vec2 centre = agent.motion.position;
    if (species.type->showsSight && !isDying(world.state(), agent.entity))
        visitor.visitFigure(sightFigureOf(world, agent, visible));

    const SceneObject& origin = scene.entry(agent.origin);
    const std::optional<CentredPicture> picture =
        pictureOfAgent(scene.project, *species.type, origin.species ? origin.object : nullptr, look.picture.get());
    const double reach = 2 * species.type->radius + (picture ? picture->box.size().x + picture->box.size().y : 0);
    const bool showsRig = boundRigOfAgent(scene, agent) && !look.picture;
    if (!showsRig && !visible.grown(reach).contains(centre))
        return;
    visitor.setOpacity(opacityFromHealth(world.state(), agent.entity));
    if (showsRig)
        visitor.visitRig(world.rigOf(agent.entity).value());
    else if (picture)
        visitor.visitPicture(*picture, centre, agent.facing);
    else
        visitor.visitAgent(*species.type, centre, agent.facing);
    visitor.setOpacity(1);
    visitDeathSparks(world.state(), agent.entity, visitor);
}

/// Returns whether the entity is a marker that the player must see, because it can stop or hurt the player.
bool isShownAsBlock(const World& world, EntityId entity, const Object& object) {
    if (!world.scene().rules.isUsed || !traitsOf(object).isMarker || pictureOf(world.scene().project, object))
        return false;
    const Profile& profile = profileOf(world.state(), entity);
    return profile.isSolid || profile.damage > 0 || isSolid(world.state(), entity);
}

/// `object` is the entity's object with the changes of `look` applied.
void visitAppearance(const World& world, EntityId entity, const Object& object, const Look& look,
                     SceneVisitor& visitor) {
    const Project& project = world.scene().project;
    const CarState* car = findComponent(world.cars(), entity);
    const std::optional<CentredPicture> carPicture =
        car ? pictureOfCar(project, object, look.picture.get()) : std::nullopt;
    if (const std::optional<AnimatedRig> rig = world.rigOf(entity);
        rig && !(look.picture && (car || sizeOf(object) || object.as<PointShape>())))
        visitor.visitRig(*rig);
    else if (carPicture)
        visitor.visitPicture(*carPicture, car->position, direction(car->angle));
    else if (const std::optional<CentredPicture> onPoint = pictureOfPoint(project, object))
        visitor.visitPicture(*onPoint, positionOf(world.state(), entity), {1, 0});
    else if (const std::optional<Figure> figure = figureInPlay(world, entity);
             figure && !pictureOf(project, object))
        visitor.visitFigure(*figure);
    else if (rig || (look.picture && showsRig(*look.picture) && sizeOf(object))) {
        // As an object, a player would be drawn as its own rig again, and a sprite would stand still.
        visitor.visitPicture({look.picture.get(), Box::centred({}, drawnSizeOf(object))},
                             positionOf(world.state(), entity) + drawnSizeOf(object) / 2,
                             isPlayer(object) ? facingOf(world.state(), entity) : Vec2{1, 0});
    } else if (isPlayer(object) || positionOf(world.state(), entity) != object.at)
        visitor.visitObject(objectAsShown(world, entity, object));
    else
        visitor.visitObject(object);
}

} // namespace

void visitEntity(const World& world, EntityId entity, const Box& visible, SceneVisitor& visitor) {
    const State& state = world.state();
    const Look& look = lookOf(state, entity);
    // Most objects look as they were designed, and are not copied.
    std::optional<Object> changed;
    if (look.picture || look.isVisible) {
        changed = world.objectOf(entity);
        changed->visible = look.isVisible.value_or(changed->visible);
        changed->picture = look.picture ? *look.picture : changed->picture;
    }
    const Object& object = changed ? *changed : world.objectOf(entity);
    const bool isBlock = object.visible && isShownAsBlock(world, entity, object);
    if ((!isBlock && !visitor.wantsObject(object)) || !world.isPresent(entity))
        return;
    if (const AgentState* agent = world.agentOf(entity))
        return visitAgentIfVisible(world, *agent, visible, visitor);
    if (const Checkpoint* checkpoint = object.as<Checkpoint>();
        checkpoint && visitor.wantsAgentsAndGlows() && isLit(world, entity, *checkpoint))
        visitor.visitGlow(boxOf(state, entity));

    // An open gate is faint, unless a rule has given it a picture that shows it open.
    constexpr double openOpacity = 0.25;
    const bool isOpen = !look.picture && overridesOf(state, entity).isSolidSwitched && !isSolid(state, entity);
    visitor.setOpacity(opacityFromHealth(state, entity) * (isOpen ? openOpacity : 1));
    if (isBlock)
        visitor.visitBlock(objectAsShown(world, entity, object));
    else
        visitAppearance(world, entity, object, look, visitor);
    visitor.setOpacity(1);
    visitDeathSparks(state, entity, visitor);
}

bool isMarker(const Project& project, const Object& object) {
    return traitsOf(object).isMarker && !isObstacle(object) && !pictureOf(project, object) &&
           !pictureOfPoint(project, object);
}

std::size_t spawnedBy(const World& world, ObjectRange objects) {
    return static_cast<std::size_t>(std::ranges::count_if(
        world.agents(), [&](const AgentState& agent) { return wasSpawnedBy(agent, objects); }));
}

void visitObjects(const World& world, ObjectRange objects, const Box& visible, SceneVisitor& visitor) {
    for (std::size_t index = objects.first; index < objects.end; ++index)
        visitEntity(world, placedEntity(index), visible, visitor);
    for (const CopyState& copy : world.state().active.copies)
        if (isIn(objects, copy.origin))
            visitEntity(world, copy.entity, visible, visitor);
    for (const AgentState& agent : world.agents())
        if (wasSpawnedBy(agent, objects))
            visitAgentIfVisible(world, agent, visible, visitor);
}

} // namespace diorama
