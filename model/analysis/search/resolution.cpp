#include "model/analysis/search/resolution.h"

#include "model/project/objects/object_parts.h"
#include "model/project/reachable_levels.h"
#include "model/project/resolve.h"
#include "model/project/schema/walk.h"

namespace diorama {

namespace {

bool isWhole(std::initializer_list<double> numbers) {
    return std::ranges::all_of(numbers, [](double number) { return number == std::floor(number); });
}

bool movesInWholePixels(const Object& player) {
    const Platformer* rules = player.as<Platformer>();
    return rules && rules->acceleration == 0 && rules->friction == 0 && rules->jumpCut == 1 &&
           isWhole({player.at.x, player.at.y, rules->size.x, rules->size.y, rules->runSpeed, rules->jumpSpeed,
                    rules->gravity, rules->terminalSpeed.value_or(0)});
}

bool hasSlopeIn(const Project& project, const Level& level) {
    bool found = false;
    if (const CollisionMap tiles(project, level); tiles.hasSlopes())
        tiles.forEachTile(level.cells(),
                          [&](Vec2i, Collision collision, Flips) { found = found || isSlope(collision); });
    return found;
}

bool canAffectPlayers(const ContactRule& rule) {
    return rule.effect == Effect::Respawn || rule.effect == Effect::Win || rule.effect == Effect::Lose ||
           rule.bounce > 0 ||
           ((rule.type.empty() || !rule.object.empty()) &&
            (rule.effect == Effect::RemoveOther || rule.effect == Effect::RemoveBoth));
}

/// Returns the distance within which the search tracks platforms and agents around a player. The range covers a
/// whole jump, because a jump that left it would lose the timing of those objects.
Vec2 trackingRangeOf(const Object& player, Vec2 tile) {
    const Platformer* rules = player.as<Platformer>();
    const double flight =
        rules && rules->gravity > 0 ? (1 + rules->extraJumps) * rules->jumpSpeed / rules->gravity : 0;
    const Vec2 jump =
        rules ? Vec2{2 * flight * rules->runSpeed, flight * rules->jumpSpeed / 2} + rules->size : Vec2{};
    return Box{tile * 5, tile * 24}.clamp(jump + tile * 2);
}

/// Calls `visit(Motion)` for each platform and agent that could soon matter to a player.
template <class Visitor>
void forEachMoverNear(const World& world, Visitor visit) {
    const State& state = world.state();
    if (state.active.platforms.empty() && state.active.agents.empty())
        return;
    const auto visitNear = [&](EntityId player) {
        const Box zone = Box::centred(world.motionOf(player).position,
                                      trackingRangeOf(world.objectOf(player), toVec2(world.level().tileSize)) * 2);
        for (const PlatformState& platform : state.active.platforms)
            if (zone.overlaps(platformRouteBounds(state, platform.entity)))
                visit(world.motionOf(platform.entity));
        for (const AgentState& agent : world.agents())
            if (zone.contains(agent.motion.position))
                visit(agent.motion);
    };
    std::ranges::for_each(world.bodies(), visitNear, &BodyState::entity);
    std::ranges::for_each(world.cars(), visitNear, &CarState::entity);
}

std::vector<Input> choicesAmong(Input buttons) {
    std::vector<Input> choices;
    for (unsigned bits = 0; bits < 64; ++bits)
        if (const Input input{static_cast<std::uint8_t>(bits)};
            (bits & buttons.bits) == bits && !(input.has(Button::Left) && input.has(Button::Right)) &&
            !(input.has(Button::Up) && input.has(Button::Down)))
            choices.push_back(input);
    return choices;
}

} // namespace

std::uint64_t keyOfState(const World& world, const SearchResolution& resolution) {
    std::uint64_t key = searchKeyOf(world.state(), resolution);
    // The state's own key leaves platforms and agents out. Those near a player are added here, on a coarse grid.
    if (!resolution.isExact())
        forEachMoverNear(world, [&](const Motion& mover) {
            const Vec2 step = toVec2(world.level().tileSize) * 2 / resolution.positionSteps;
            key += Hasher()
                       .number(std::floor(mover.position.x / step.x))
                       .number(std::floor(mover.position.y / step.y))
                       .word((mover.velocity.x > 0 ? 1U : 0U) + (mover.velocity.y > 0 ? 2U : 0U))
                       .value();
        });
    constexpr int moments = 12;
    return resolution.countsTime
               ? key + mixBits(static_cast<std::uint64_t>(world.levelTick() / ticksPerSecond % moments))
               : key;
}

bool isWorthWaiting(const World& world, const SearchResolution& resolution) {
    bool found = resolution.countsTime;
    forEachMoverNear(world, [&](const Motion&) { found = true; });
    return found;
}

SearchSpace::SearchSpace(const Project& whole, const Level& start) : project(whole) {
    const std::vector<const Level*> levels = levelsReachableFrom(whole, start.id);
    std::vector<std::pair<LevelId, LevelId>> doors;
    for (const Level* designed : levels) {
        const Level level = resolved(whole, *designed);
        hasStub = hasStub || isStub(level);
        isEnumerable = isEnumerable && !hasSlopeIn(whole, *designed);
        level.forEachObject([&](const Object& object) {
            isEnumerable = isEnumerable && traitsOf(object).role != ObjectRole::Platform &&
                           (!isPlayer(object) || movesInWholePixels(object));
            hasAgents = hasAgents || (object.as<Area>() &&
                                      (object.as<Area>()->loseAfter > 0 || object.as<Area>()->winsWhenClear));
            if (object.as<Goal>() || (object.as<Area>() && object.as<Area>()->winsWhenClear))
                doorsToGoal[level.id] = 0;
            if (const Door* door = object.as<Door>())
                doors.emplace_back(level.id, door->level);
        });
        for (const AgentType& type : whole.agentTypes)
            for (const ContactRule& rule :
                 containsValue(level, type.id) ? type.contacts : SharedList<ContactRule>()) {
                hasAgents = hasAgents || canAffectPlayers(rule);
                if (rule.effect == Effect::Win)
                    doorsToGoal[level.id] = 0;
            }
    }
    for (int count = 0; count < std::ssize(levels); ++count)
        for (const auto& [from, to] : doors)
            if (doorsToGoal.contains(to) && doorsToGoal[to] == count)
                doorsToGoal.emplace(from, count + 1);
    choices = choicesAmong(buttonsUsedFrom(whole, start.id).with(Button::Left).with(Button::Right));
    isEnumerable = isEnumerable && !hasAgents && !hasStub;
    if (!hasAgents)
        project.agentTypes = {};
}

bool hasFallenOutOfLevel(const World& world) {
    const Scene& scene = world.scene();
    // `Scene::lowest` does not know about entities that have been moved.
    if (!hasOpenEdges(*scene.level) || scene.level->respawnOnFall || world.bodies().empty() ||
        !world.cars().empty() || !world.state().active.moved.empty())
        return false;
    for (const BodyState& state : world.bodies()) {
        const Platformer* rules = world.objectOf(state.entity).as<Platformer>();
        if (!rules || rules->gravity <= 0 || state.velocity.y < 0)
            return false;
        const int jumpsLeft = rules->extraJumps - state.extraJumpsUsed + (state.coyoteLeft > 0 ? 1 : 0);
        if (state.position.y - jumpsLeft * rules->jumpSpeed * rules->jumpSpeed / rules->gravity <= scene.lowest)
            return false;
    }
    return true;
}

} // namespace diorama
