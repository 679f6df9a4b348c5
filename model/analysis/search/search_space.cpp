#include "model/analysis/search/search_space.h"

#include "model/project/objects/object_parts.h"
#include "model/project/objects/plays_as.h"
#include "model/project/reachable_levels.h"
#include "model/project/rules/rule_walk.h"
#include "model/sim/state/rule_queries.h"
#include "model/sim/systems/step.h"

#include <numeric>

namespace diorama {
namespace {

/// Sums of such fractions are exact in floating point, so a player who walks to and fro meets the same positions.
bool isSimpleFraction(double number) {
    constexpr double smallestPart = 16;
    return number * smallestPart == std::floor(number * smallestPart);
}

template <ActionKind... Kinds>
bool hasActionOfKind(const std::vector<const Rule*>& rules) {
    return std::ranges::any_of(
        rules, [](const Rule* rule) { return std::ranges::any_of(rule->actions, isAction<Kinds...>); });
}

/// Returns whether a rule can end the run or move a player, at a time when that player touches nothing.
bool canActFromAfar(const std::vector<const Rule*>& rules) {
    std::set<SignalId> signals;
    for (std::size_t before = SIZE_MAX; before != signals.size();) {
        before = signals.size();
        for (const Rule* rule : rules) {
            bool isAfar = rule->when == When::Signal                     ? signals.contains(rule->signal)
                          : runsOn<When::Touched, When::LandedOn>(*rule) ? !rule->by.empty()
                          : rule->when == When::Action
                              ? rule->range.has_value()
                              : !runsOn<When::Start, When::Enter, When::Hurt, When::Died>(*rule);
            for (const RuleAction& action : rule->actions) {
                isAfar = isAfar || action.kind == ActionKind::Wait;
                if (isAfar && action.kind == ActionKind::Signal)
                    signals.insert(action.signal);
                if (isAfar && isAction<ActionKind::Win, ActionKind::Lose, ActionKind::GoToLevel,
                                       ActionKind::Teleport, ActionKind::Hurt, ActionKind::Spawn, ActionKind::Push,
                                       ActionKind::Move, ActionKind::Bounce>(action))
                    return true;
                if (isAfar && action.kind == ActionKind::Shoot && action.target().count() > 0)
                    return true;
            }
        }
    }
    return false;
}

class SpaceBuilder {
public:
    explicit SpaceBuilder(SearchSpace& space) : space_(space), project_(space.project) {}

    void build() {
        const std::vector<const Level*> levels = levelsReachableFrom(project_, space_.startLevel);
        // A player takes its rules along into other levels, so the rules of all levels are considered together.
        for (const Level* level : levels) {
            const std::vector<const Rule*> rules = rulesUsedIn(project_, *level);
            rules_.insert(rules_.end(), rules.begin(), rules.end());
        }
        for (const Level* level : levels)
            addLevel(*level);
        countExitsToGoal(levels);
        addRules();
        space_.buttons = buttonsUsedFrom(project_, space_.startLevel).with(Button::Left).with(Button::Right);
        if (space_.hasAgents)
            addGapInKey(
                "Agents can affect the game, and the search does not track every position of theirs. Replace "
                "them with hazard tiles or with entities that stay in place.");
    }

private:
    void addObstacle(const std::string& text) {
        if (std::ranges::count(space_.obstacles, text) == 0)
            space_.obstacles.push_back(text);
    }

    void addGapInKey(const std::string& text) {
        space_.hasExactKey = false;
        addObstacle(text);
    }

    /// A platformer's vertical motion starts afresh at each landing, so its gravity and jump can be any numbers.
    void addPlatformer(const Object& object, const Platformer& rules, bool hasLadders) {
        const std::array<std::pair<std::string, double>, 7> speeds{
            {{"run speed", rules.runSpeed},
             {"acceleration", rules.acceleration},
             {"friction", rules.friction},
             {"climb speed", hasLadders ? rules.climbSpeed : 0},
             {"dash speed", rules.dashSpeed},
             {"wall jump", rules.wallJumpSpeed},
             {"knockback", hasHealthPoints(rules.health) ? rules.health.knockback : 0}}};
        std::string names;
        for (const auto& [name, speed] : speeds)
            if (!isSimpleFraction(speed))
                names += (names.empty() ? "" : " and ") + name;
        if (!names.empty())
            addObstacle(
                "The " + names + " of \"" + object.id.text() +
                "\" can take it to endlessly many positions. Use whole numbers, halves, quarters, eighths or "
                "sixteenths.");
        space_.usesFacing = space_.usesFacing || canDash(rules) || rules.wallJumpSpeed > 0 ||
                            rules.cornerCorrection > 0 || rules.health.knockback > 0;
    }

    void addObject(const Object& object, LevelFacts& facts, bool hasLadders) {
        const std::string name = '"' + object.id.text() + '"';
        if (const Platformer* platformer = object.as<Platformer>())
            addPlatformer(object, *platformer, hasLadders);
        if (const TopDown* topDown = object.as<TopDown>()) {
            addObstacle("The diagonal steps of the top-down player " + name +
                        " can take it to endlessly many positions. Only a platformer has few enough.");
            space_.usesFacing = space_.usesFacing || topDown->health.knockback > 0;
        }
        if (object.as<Car>())
            addObstacle("The car " + name +
                        " can drive to endlessly many positions. Only a platformer has few enough.");
        if (object.as<Platform>())
            addGapInKey(
                "The search does not track every position of a moving platform. Replace such platforms with "
                "tiles.");
        if (object.as<Goal>() || (object.as<Area>() && object.as<Area>()->winsWhenClear))
            facts.exitsToGoal = 0;
    }

    void addTypes(const Level& level, LevelFacts& facts) {
        for (const TypeId& id : typesUsedIn(project_, level)) {
            const AgentType* agent = project_.agentTypes.find(AgentTypeId(id.text()));
            const EntityType* entity = project_.entityTypes.find(EntityTypeId(id.text()));
            if ((agent && std::ranges::count(agent->contacts, Effect::Win, &ContactRule::effect) > 0) ||
                (entity && entity->playsAs == PlaysAs::Goal))
                facts.exitsToGoal = 0;
            facts.canKill = facts.canKill || agent || (entity && entity->damage > 0);
            // A rule may spawn a player whose settings no object of a level has.
            space_.usesFacing =
                space_.usesFacing || (entity && entity->playsAs == PlaysAs::Player &&
                                      hasActionOfKind<ActionKind::Spawn, ActionKind::Shoot>(rules_));
        }
    }

    void addLevel(const Level& level) {
        LevelFacts& facts = space_.levels[Hasher().text(level.id.text()).value()];
        facts.isStub = isStub(level);
        space_.hasStub = space_.hasStub || facts.isStub;
        if (facts.isStub)
            addGapInKey("The level \"" + level.id.text() + "\" is not in this replay. Open the whole project.");
        const CollisionMap tiles(project_, level);
        std::set<Collision> collisions;
        if (tiles.hasSlopes() || tiles.hasHazards() || tiles.hasLadders())
            tiles.forEachTile(level.cells(),
                              [&](Vec2i, Collision collision, Flips) { collisions.insert(collision); });
        if (std::ranges::any_of(collisions, [](Collision collision) { return isSlope(collision); }))
            addObstacle("Slopes can take a player to endlessly many positions. Replace them with steps.");
        facts.canKill = collisions.contains(Collision::Hazard) || respawnsOnFall(level) || space_.othersStrike ||
                        hasActionOfKind<ActionKind::Hurt, ActionKind::Spawn, ActionKind::Shoot>(rules_) ||
                        (tiles.hasHazards() && hasActionOfKind<ActionKind::SetTile>(rules_));
        facts.lowest = level.bounds().max.y;
        for (const Neighbour& neighbour : neighboursOf(project_, level))
            facts.lowest = std::max(facts.lowest, neighbour.bounds.max.y);
        asPlayed(project_, level).forEachObject([&](const Object& object) {
            addObject(object, facts, collisions.contains(Collision::Ladder));
        });
        addTypes(level, facts);
        if (hasActionOfKind<ActionKind::Win>(rulesUsedIn(project_, level)))
            facts.exitsToGoal = 0;
    }

    void countExitsToGoal(const std::vector<const Level*>& levels) {
        std::vector<std::pair<LevelFacts*, const LevelFacts*>> exits;
        for (const Level* level : levels)
            for (const LevelId& to : exitsOf(project_, *level))
                exits.emplace_back(&space_.levels.at(Hasher().text(level->id.text()).value()),
                                   space_.findFacts(to));
        for (int count = 0; count < std::ssize(levels); ++count)
            for (const auto& [from, to] : exits)
                if (to->exitsToGoal == count && !from->exitsToGoal)
                    from->exitsToGoal = count + 1;
    }

    void addAction(const RuleAction& action) {
        space_.usesFacing =
            space_.usesFacing || (hasAim(action) && (action.aim == Aim::Facing || action.aim == Aim::Point));
        for (const Rig& rig : project_.rigs)
            if (const Clip* clip = action.kind == ActionKind::PlayClip ? rig.clips.find(action.clip) : nullptr)
                space_.longestPlayedClip =
                    std::max(space_.longestPlayedClip, static_cast<int>(std::ceil(clip->length)));
    }

    /// Guesses whether players have a weapon other than a hit box. A wrong guess only makes the search slower.
    bool playersShoot() const {
        return !space_.playersStrike || std::ranges::any_of(rules_, [](const Rule* rule) {
            return runsOn<When::Button, When::ClipEvent>(*rule) &&
                   std::ranges::any_of(rule->actions, isAction<ActionKind::Shoot>);
        });
    }

    void addRules() {
        using Operation = ExpressionStep::Operation;
        std::int64_t period = 1;
        for (const Rule* rule : rules_) {
            if (rule->when == When::Every && period <= longestRulePeriod)
                period = std::lcm(period, std::int64_t{rule->ticks});
            if (rule->when == When::Button)
                space_.ruleButtons = space_.ruleButtons.with(rule->button);
            for (const RuleAction& action : rule->actions)
                addAction(action);
        }
        space_.hasRules = !rules_.empty() || space_.hasActors;
        const bool shoots =
            space_.hasAgents && hasActionOfKind<ActionKind::Shoot, ActionKind::Spawn, ActionKind::Hurt>(rules_);
        space_.hasWeapon = space_.ruleButtons != Input() && (shoots || space_.playersStrike);
        space_.fightsUpClose = space_.hasWeapon && !playersShoot();
        // A hit box can reach below the lowest object of the level.
        space_.actsFromAfar = canActFromAfar(rules_) || space_.playersStrike || space_.othersStrike;
        // A state machine reads the way that its character faces and moves.
        space_.usesFacing = space_.usesFacing || space_.hasActors;
        space_.usesVelocity = space_.fields.contains("vx") || space_.fields.contains("vy") || space_.hasActors;
        space_.usesEnteringPlayer = hasActionOfKind<ActionKind::GoToLevel>(rules_) &&
                                    hasActionOfKind<ActionKind::Remove, ActionKind::SetActive>(rules_);
        if (period > longestRulePeriod)
            addGapInKey(
                "The `every` rules take more than ten minutes to repeat together. Use intervals that divide "
                "each other, such as 30, 60 and 120.");
        if (space_.reads(Operation::Chance) || space_.reads(Operation::Random))
            addGapInKey(
                "A rule that affects the game uses chance() or random(), which differ in every tick. Use a "
                "variable that counts in turn.");
        if (space_.reads(Operation::Time))
            addGapInKey("A rule that affects the game reads time(), which never repeats. Use `wait` or `every`.");
    }

    SearchSpace& space_;
    const Project& project_;
    std::vector<const Rule*> rules_;
};

Project withLevel(Project project, const Level& level) {
    if (Level* own = project.levels.edit(level.id))
        *own = level;
    else
        project.levels.append(level);
    return project;
}

} // namespace

SearchSpace::SearchSpace(const Project& whole, const Level& start)
    : RelevantProject(relevantPartOf(withLevel(whole, start), start.id)), startLevel(start.id) {
    SpaceBuilder(*this).build();
}

State SearchSpace::startState(Seed seed) const {
    return diorama::startState(compile(project, *project.levels.find(startLevel), seed, {.posesRigs = false}), {});
}

const LevelFacts* SearchSpace::findFacts(const LevelId& level) const {
    const auto found = levels.find(Hasher().text(level.text()).value());
    return found == levels.end() ? nullptr : &found->second;
}

std::optional<double> depthOfFall(const State& state, const SearchSpace& space) {
    const Scene& scene = *state.scene;
    const Components& active = state.active;
    if (!hasOpenEdges(*scene.level) || scene.level->respawnOnFall || active.bodies.empty() ||
        !active.cars.empty() || !state.inactive->bodies.empty() || !state.inactive->cars.empty())
        return std::nullopt;
    double top = INFINITY;
    for (const BodyState& body : active.bodies) {
        const Platformer* rules = objectOf(state, body.entity).as<Platformer>();
        if (!rules || rules->gravity <= 0 || body.velocity.y < 0 || isDying(state, body.entity))
            return std::nullopt;
        const int jumpsLeft =
            rules->extraJumps - body.extraJumpsUsed + (body.coyoteLeft > 0 || body.onGround ? 1 : 0);
        top = std::min(top, body.position.y - jumpsLeft * rules->jumpSpeed * rules->jumpSpeed / rules->gravity);
    }
    if (top <= scene.lowest)
        return std::nullopt;
    double lowest = std::max(scene.lowest, space.factsOf(scene).lowest);
    for (const SceneObject& entry : scene.objects)
        if (!entry.isPrototype && !entry.profile->isPlayer)
            lowest = std::max(lowest, entry.bounds.max.y);
    for (const Components* components : {&active, &*state.inactive})
        for (const MovedState& moved : components->moved) {
            const SceneObject& entry = sceneObjectOf(state, moved.entity);
            lowest =
                std::max(lowest, moved.at.y + std::max(entry.size.y, entry.bounds.max.y - entry.object->at.y));
        }
    lowest += scene.rules.events.has(When::Action) ? defaultActionRange : 0;
    const auto isSliding = [](const PushState& push) { return push.ticksLeft > 0; };
    return top > lowest && std::ranges::none_of(active.pushes, isSliding) ? std::optional(top - lowest)
                                                                          : std::nullopt;
}

} // namespace diorama
