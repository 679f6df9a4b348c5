#include "model/analysis/search/heuristic.h"

#include "model/sim/state/rule_context.h"
#include "model/sim/state/rule_queries.h"
#include "model/sim/systems/meetings.h"

namespace diorama {
namespace {

/// Gives the top speed of each kind of player. A new kind of player needs a function here, or the build fails.
struct TopSpeed {
    double operator()(const Platformer& platformer) const { return platformer.runSpeed; }
    double operator()(const TopDown& topDown) const { return topDown.speed; }
    double operator()(const Car& car) const { return car.maxSpeed; }

    template <class Kind>
    requires(!HasRole<Kind, ObjectRole::Player>) double operator()(const Kind& /*notPlayer*/) const { return 0; }
};

double topSpeedOf(const State& state, EntityId player) {
    return std::max(0.01, std::visit(TopSpeed(), objectOf(state, player).body));
}

/// Returns whether a player could start one of these rules by coming near, as far as its condition tells.
bool invitesPlayer(const State& state, const std::vector<RuleIndex>& rules, RuleCall call) {
    return std::ranges::any_of(rules, [&](RuleIndex index) {
        const SceneRule& entry = state.scene->rules.all[index];
        call.rule = entry.key;
        const RunningRule running{call};
        std::uint64_t randomDraws = 0;
        return worksOnTiles(*entry.rule) && !entry.actions.empty() &&
               (!entry.by || profileOf(state, *call.other).hasType(*entry.by)) &&
               RuleContext(state, running, randomDraws).evaluate(entry.condition, 1) != 0;
    });
}

bool isPushable(const State& state, EntityId entity) {
    return isSolid(state, entity) && std::ranges::any_of(profileOf(state, entity).rules, [&](RuleIndex index) {
               return std::ranges::any_of(state.scene->rules.all[index].rule->actions,
                                          isAction<ActionKind::Push, ActionKind::Move>);
           });
}

/// Returns the boxes of the things that may change the stage when the player gets there, each with `isPushable`.
std::vector<std::pair<Box, bool>> invitingThings(const State& state, const SearchSpace& space, EntityId player) {
    const Scene& scene = *state.scene;
    std::vector<std::pair<Box, bool>> things;
    for (const EntityId entity : presentEntities(state)) {
        const Profile& profile = profileOf(state, entity);
        if (profile.isPlayer || findComponent(state.active.agents, entity))
            continue;
        const auto isAwaitedByPlayer = [&](RuleIndex index) {
            const std::optional<NameKey> by = scene.rules.all[index].by;
            return by && profile.hasType(*by);
        };
        if (invitesPlayer(state, profile.rules, {.owner = entity, .other = player}) ||
            std::ranges::any_of(profileOf(state, player).rules, isAwaitedByPlayer) ||
            (space.playersStrike && hasHealthPoints(profile.health)) ||
            (isPlaced(entity) && space.collectables.contains(collectedKey(scene, entity))))
            things.emplace_back(touchBoxOf(state, entity), isPushable(state, entity));
    }
    constexpr int tilesAround = 24;
    const Vec2i tileSize = scene.level->tileSize;
    forEachRuledCell(state, cellsUnder(touchBoxOf(state, player).grown(1.0 * tilesAround * tileSize.x), tileSize),
                     [&](const RuledLayer& layer, Vec2i cell, const std::vector<RuleIndex>& rules) {
                         const Box box = boxOf(CellRange::between(cell, cell), tileSize);
                         if (!invitesPlayer(state, rules, {.other = player, .layer = layer.name, .cell = cell}))
                             return;
                         // A row of such tiles is one target.
                         if (!things.empty() && things.back().first.max == Vec2{box.min.x, box.max.y})
                             things.back().first.max = box.max;
                         else
                             things.emplace_back(box, false);
                     });
    return things;
}

/// Calls `visit(Motion)` for each agent and entity that a player's weapon can hurt.
template <class Visitor>
void forEachEnemy(const State& state, const SearchSpace& space, Visitor visit) {
    const auto isEnemy = [&](EntityId entity, const Profile& profile) {
        return !profile.isPlayer && !profile.isProjectile &&
               (hasHealthPoints(profile.health) || (profile.isAwaited && !space.fightsUpClose)) &&
               isAlive(state, entity);
    };
    for (const AgentState& agent : state.active.agents)
        if (const Profile& profile = profileOfAgent(*state.scene, agent);
            isEnemy(agent.entity, profile) ||
            (!profile.isProjectile && profile.events.hasContact() && !space.fightsUpClose))
            visit(agent.motion);
    for (std::size_t index = 0; index < state.scene->objects.size(); ++index)
        if (const SceneObject& entry = state.scene->objects[index]; !entry.species &&
                                                                    hasHealthPoints(entry.profile->health) &&
                                                                    isEnemy(placedEntity(index), *entry.profile))
            visit(motionOf(state, placedEntity(index)));
}

} // namespace

double SearchTarget::ticksLeft(const State& state) const {
    // This cost is higher than that of any path, so a state from which there is a path always comes first.
    constexpr double noPath = 1e5;
    double estimate = 2 * noPath;
    const auto consider = [&](EntityId player) {
        const double speed = topSpeedOf(state, player);
        const Vec2 at = motionOf(state, player).position;
        if (const std::optional<double> pathDistance = field ? field->pathLength(at) : std::nullopt)
            estimate = std::min(estimate, *pathDistance / speed);
        else
            for (const Box& box : boxes)
                estimate = std::min(estimate, noPath + distance(at, box.clamp(at)) / speed);
    };
    std::ranges::for_each(state.active.bodies, consider, &BodyState::entity);
    std::ranges::for_each(state.active.cars, consider, &CarState::entity);
    return estimate;
}

bool SearchTarget::isReached(const State& state) const {
    const std::optional<EntityId> player = mainPlayerOf(state);
    return player && std::ranges::any_of(boxes, [own = touchBoxOf(state, *player).grown(1)](const Box& box) {
               return box.overlaps(own);
           });
}

SearchTarget SearchHeuristic::targetAt(const State& state, std::vector<Box> boxes) {
    const Scene& scene = *state.scene;
    const std::vector<CarState>& cars = state.active.cars;
    if (state.active.bodies.empty() && !cars.empty() && !objectOf(state, cars[0].entity).as<Car>()->collides)
        return {std::move(boxes)};
    std::vector<Vec2i> cells;
    Hasher key = scene.levelHasher;
    for (const Box& box : boxes) {
        // A box that is a wall itself is reached from the cells around it.
        const bool isWall = state.geometry().tiles.overlaps(box, Collision::Solid);
        const CellRange range =
            cellsUnder(box.grown(isWall ? 1 : 0), scene.level->tileSize).clippedTo(scene.level->cells());
        key.number(range.min.x).number(range.min.y).number(range.max.x).number(range.max.y);
        range.forEach([&](Vec2i cell) { cells.push_back(cell); });
    }
    auto found = fields_.find(key.value());
    constexpr std::size_t maxFieldCells = 16'000'000;
    if (found == fields_.end() && !cells.empty() && fieldCells_ < maxFieldCells) {
        // Obstacles do not block players, so the layers that hold them are left out.
        Level bare = *scene.level;
        bare.layers = {};
        found =
            fields_
                .try_emplace(key.value(), Walls(scene.project, bare, state.geometry().tiles), cells, Vec2i{1, 1})
                .first;
        fieldCells_ += found->second.cellCount();
    }
    return {std::move(boxes), found == fields_.end() ? nullptr : &found->second};
}

std::vector<Box> SearchHeuristic::exitsOfLevel(const State& state, bool onlyTowardsGoal) const {
    const Scene& scene = *state.scene;
    const int here = space_.factsOf(scene).exitsToGoal.value_or(INT_MAX);
    const auto isWanted = [&](const LevelId& level) {
        const LevelFacts* facts = space_.findFacts(level);
        return facts && (!onlyTowardsGoal || facts->exitsToGoal.value_or(INT_MAX) < here);
    };
    std::vector<Box> boxes;
    for (const BoxList::Entry& trigger : scene.triggers.entries())
        if (const Door* door = scene.objects[trigger.owner].object->as<Door>();
            door && isWanted(door->level) && isPresent(state, placedEntity(trigger.owner)))
            boxes.push_back(boxOf(state, placedEntity(trigger.owner)));
    const Box bounds = scene.level->bounds();
    for (const Neighbour& neighbour : scene.neighbours)
        if (const Box edge = neighbour.bounds.grown(1); isWanted(neighbour.level->id))
            boxes.push_back({bounds.clamp(edge.min), bounds.clamp(edge.max)});
    return boxes;
}

std::vector<SearchTarget> SearchHeuristic::targetsIn(const State& state) {
    const Scene& scene = *state.scene;
    const std::size_t gatesPassed = state.progress.gatesPassed;
    const bool needsGate = space_.factsOf(scene).exitsToGoal == 0 && gatesPassed < scene.gates.size();
    std::vector<Box> goals = needsGate || space_.hasRules ? std::vector<Box>() : exitsOfLevel(state, true);
    for (const BoxList::Entry& trigger : scene.triggers.entries()) {
        const Object& object = *scene.objects[trigger.owner].object;
        const Checkpoint* gate = object.as<Checkpoint>();
        if ((needsGate ? gate && gate->order == scene.gates[gatesPassed] : object.as<Goal>() != nullptr) &&
            isPresent(state, placedEntity(trigger.owner)))
            goals.push_back(boxOf(state, placedEntity(trigger.owner)));
    }
    std::vector<SearchTarget> targets;
    if (!goals.empty())
        targets.push_back(targetAt(state, std::move(goals)));
    const std::optional<EntityId> player = mainPlayerOf(state);
    if (!space_.hasRules || !player)
        return targets;

    std::vector<std::pair<Box, bool>> things = invitingThings(state, space_, *player);
    const Box own = touchBoxOf(state, *player);
    const auto isNearer = [&](const std::pair<Box, bool>& left, const std::pair<Box, bool>& right) {
        return gapBetween(own, left.first) < gapBetween(own, right.first);
    };
    constexpr std::size_t maxOfEach = 6;
    std::stable_sort(things.begin(), things.end(), isNearer);
    things.resize(std::min(things.size(), maxOfEach));
    std::vector<Box> exits = exitsOfLevel(state, false);
    exits.resize(std::min(exits.size(), maxOfEach));
    for (const Box& exit : exits)
        things.emplace_back(exit, false);
    for (const auto& [box, canBePushed] : things)
        targets.emplace_back(targetAt(state, {box})).isPushable = canBePushed;
    return targets;
}

double tilesLeftToPush(const State& state) {
    const SceneRules& rules = state.scene->rules;
    double sum = 0;
    for (const EntityId plate : rules.listenersOf(When::Touched)) {
        double nearest = INFINITY;
        for (const RuleIndex index : profileOf(state, plate).rules) {
            const std::optional<NameKey> by = rules.all[index].by;
            if (!by || !rules.placedByType.contains(*by) || !isPresent(state, plate))
                continue;
            for (const EntityId block : rules.placedByType.at(*by))
                if (block != plate && isPresent(state, block) && isPushable(state, block)) {
                    const PushState* push = findComponent(state.active.pushes, block);
                    const Vec2 gap = touchBoxOf(state, block).centre() - touchBoxOf(state, plate).centre() +
                                     (push ? push->velocity * push->ticksLeft : Vec2{});
                    nearest = std::min(nearest, std::abs(gap.x) + std::abs(gap.y));
                }
        }
        sum += std::isinf(nearest) ? 0 : nearest;
    }
    return sum / state.scene->level->tileSize.x;
}

bool isInFight(const State& state, const SearchSpace& space) {
    if (!space.hasWeapon)
        return false;
    bool found = false;
    forEachEnemy(state, space, [&](const Motion&) { found = true; });
    for (const AreaState& area : state.active.areas)
        for (std::size_t index = 0; index < area.waves.size(); ++index) {
            const SpawnWave& wave = *state.scene->areaOf(originOf(state, area.entity)).waves[index].settings;
            // A wave that follows another starts one tick after the last agent of that one has gone.
            const bool hasStarted = area.waves[index].dueAt || (wave.followsPrevious && wave.trigger.empty() &&
                                                                index > 0 && area.waves[index - 1].dueAt);
            found = found || (hasStarted && area.waves[index].spawned < wave.count);
        }
    return found;
}

double costInFight(const State& state, const SearchSpace& space) {
    const std::optional<EntityId> player = mainPlayerOf(state);
    if (!player)
        return 0;
    const double tile = state.scene->level->tileSize.x;
    const Vec2 at = motionOf(state, *player).position;
    std::vector<Motion> enemies;
    forEachEnemy(state, space, [&](const Motion& enemy) { enemies.push_back(enemy); });
    if (enemies.empty())
        return 0;
    double nearest = INFINITY;
    for (const Motion& enemy : enemies)
        nearest = std::min(nearest, distance(at, enemy.position));
    constexpr double rangeOfShots = 4;
    const double offRange =
        space.fightsUpClose ? std::max(nearest - tile, 0.0) : std::abs(nearest - rangeOfShots * tile) / 4;
    double cost = offRange / topSpeedOf(state, *player);
    for (const ShotState& shot : state.active.shots) {
        if (!shot.isFromPlayer)
            continue;
        const Motion own = motionOf(state, shot.entity);
        double miss = INFINITY;
        for (const Motion& enemy : enemies) {
            const Vec2 gap = enemy.position - own.position;
            const Vec2 closing = own.velocity - enemy.velocity;
            if (const double along = dot(gap, closing); along > 0)
                miss = std::min(miss, length(gap - closing * (along / dot(closing, closing))));
        }
        constexpr double worthOfHit = 15;
        cost -= worthOfHit / (1 + miss / tile);
    }
    return cost;
}

double meritOfTick(const State& state) {
    double merit = 0;
    for (const Event& event : state.events) {
        const bool hurtsEnemy = event.kind == Event::Kind::Hurt &&
                                !findComponent(state.active.bodies, event.subject) &&
                                !findComponent(state.active.cars, event.subject);
        merit += hurtsEnemy || event.kind == Event::Kind::Defeated ? 0.5
                 : event.kind == Event::Kind::Died                 ? -1
                                                                   : 0;
    }
    return merit;
}

} // namespace diorama
