#include "model/analysis/search/resolution.h"

#include "model/sim/state/rule_queries.h"
#include "model/sim/state/state_search_key.h"

#include <numeric>

namespace diorama {
namespace {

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

/// Calls `visit(Box)` with the tracking range of each player.
template <class Visitor>
void forEachTrackedZone(const State& state, Visitor visit) {
    const auto visitZone = [&](EntityId player) {
        visit(Box::centred(motionOf(state, player).position,
                           trackingRangeOf(objectOf(state, player), toVec2(state.scene->level->tileSize)) * 2));
    };
    std::ranges::for_each(state.active.bodies, visitZone, &BodyState::entity);
    std::ranges::for_each(state.active.cars, visitZone, &CarState::entity);
}

/// Calls `visit(Motion)` for each platform and agent that could soon matter to a player.
template <class Visitor>
void forEachMoverNear(const State& state, const SearchDetail& detail, Visitor visit) {
    if (state.active.platforms.empty() && state.active.agents.empty())
        return;
    forEachTrackedZone(state, [&](const Box& zone) {
        for (const PlatformState& platform : state.active.platforms)
            if (zone.overlaps(platformRouteBounds(state, platform.entity)))
                visit(motionOf(state, platform.entity));
        if (!detail.tracksAgents)
            return;
        for (const AgentState& agent : state.active.agents)
            if (const ShotState* shot = findComponent(state.active.shots, agent.entity);
                zone.contains(agent.motion.position) && !(shot && shot->isFromPlayer))
                visit(agent.motion);
    });
}

/// Calls `visit(Clip, ticks)` for each actor that runs like a clock, such as a trap whose hit box is keyed.
template <class Visitor>
void forEachTimedClip(const State& state, Visitor visit) {
    for (const ActorState& actor : state.active.actors) {
        if (profileOf(state, actor.entity).isPlayer || findComponent(state.active.agents, actor.entity))
            continue;
        const BoundRig& boundRig = *boundRigOf(state, actor.entity);
        if (const std::optional<ClipIndex> clip = shownClipOf(actor.playback, boundRig).clip)
            visit(*boundRig.clips[*clip].clip, actor.playback.ticks);
    }
}

/// Returns whether a waiting rule was started by a contact with its owner. What such a rule has done to its owner,
/// such as a crumbling block, is likely to pass, and so is not part of the stage.
bool isPassing(const State& state, const RunningRule& running) {
    const SceneRule* rule = state.scene->rules.find(running.call.rule);
    return rule && isAboutContact(*rule->rule);
}

class FactFinder {
public:
    FactFinder(const State& state, const SearchSpace& space, StageFacts& facts)
        : state_(state),
          space_(space),
          facts_(facts),
          level_(state.scene->levelHasher.value()),
          halfTile_(toVec2(state.scene->level->tileSize) / 2) {}

    void find() {
        const Progress& progress = state_.progress;
        facts_.minor.clear();
        facts_.major.clear();
        facts_.progress = 0;
        add(Hasher()
                .word(level_)
                .word(state_.scene->enteringPlayerKey)
                .number(progress.lap)
                .word(progress.gatesPassed),
            0);

        facts_.localKey = facts_.localMajorKey = facts_.key();
        if (!state_.scene->rules.isUsed && !space_.hasRules)
            return;
        for (const NamedNumber& variable : *state_.variables)
            add(Hasher().word(static_cast<std::uint64_t>(variable.name)).number(variable.value), 0.25);
        for (const std::uint64_t collected : progress.collected)
            if (space_.collectables.contains(collected))
                add(Hasher().word(collected), 2);
        if (space_.reads(ExpressionStep::Operation::Score))
            add(Hasher().number(static_cast<double>(progress.score)), 0);
        addEntities();
        addWaves();
        addTiles(*state_.tileChanges, [&](Vec2i cell) {
            return std::ranges::any_of(state_.ruleState->waiting, [&](const RunningRule& running) {
                return running.call.layer && running.call.cell == cell;
            });
        });
        facts_.localMajorKey = facts_.majorKey();
        facts_.localKey = facts_.key();
        for (const SavedLevel& saved : *state_.savedLevels)
            addSavedLevel(saved);
    }

private:
    enum class Change { Removed, Off, Overridden, Moved, Damaged, Wave, Tile };

    Hasher about(std::uint64_t entity, Change change) const {
        return Hasher().word(level_ + entity + static_cast<std::uint64_t>(change));
    }

    void add(const Hasher& fact, double progress) {
        facts_.major.push_back(fact.value());
        facts_.progress += progress;
    }

    bool isLasting(EntityId entity) const {
        return std::ranges::none_of(state_.ruleState->waiting, [&](const RunningRule& running) {
            // Something spawned that waits is likely to be an effect, such as an explosion, that will remove
            // itself.
            return running.call.owner == entity && (!isPlaced(entity) || isPassing(state_, running));
        });
    }

    void addOverrides(std::uint64_t entity, const Overrides& overrides) {
        Hasher fact = about(entity, Change::Overridden)
                          .word(overrides.switchedBehaviors)
                          .word((overrides.isSolidSwitched ? 1U : 0U) + (overrides.platformStop ? 2U : 0U));
        for (const NamedNumber& field : overrides.fields)
            fact.word(static_cast<std::uint64_t>(field.name)).number(field.value);
        add(fact, overrides.isSolidSwitched ? 2 : 0.25);
    }

    void addPosition(std::uint64_t entity, Vec2 at) {
        facts_.minor.push_back(about(entity, Change::Moved)
                                   .number(std::round(at.x / halfTile_.x))
                                   .number(std::round(at.y / halfTile_.y))
                                   .value());
    }

    void addEntities() {
        const Components& active = state_.active;
        for (const Absence& absence : state_.absences)
            if (isLasting(absence.entity))
                add(about(keyOf(state_, absence.entity), absence.isRemoved ? Change::Removed : Change::Off), 2);
        for (const AgentState& agent : state_.inactive->agents)
            add(about(agent.key, Change::Off), 0);
        for (const std::uint64_t agent : state_.ruleState->removedAgents)
            add(about(agent, Change::Removed), 1);
        for (const OverrideState& changed : active.overrides)
            if (isLasting(changed.entity))
                addOverrides(keyOf(state_, changed.entity), changed.overrides);
        for (const MovedState& moved : active.moved) {
            // A block that slides counts as being where its slide ends, and one that falls as being nowhere.
            const PushState* push = findComponent(active.pushes, moved.entity);
            if ((!push || push->ticksLeft > 0) && isLasting(moved.entity))
                addPosition(keyOf(state_, moved.entity),
                            moved.at + (push ? push->velocity * push->ticksLeft : Vec2{}));
        }
        for (const HealthState& health : active.healths) {
            const Hasher fact = about(keyOf(state_, health.entity), Change::Damaged).number(health.damage);
            if (health.damage > 0 && profileOf(state_, health.entity).isPlayer) {
                facts_.minor.push_back(fact.value());
                facts_.progress -= health.damage;
            } else if (health.damage > 0) {
                add(fact, 0);
            }
        }
    }

    void addWaves() {
        for (const AreaState& area : state_.active.areas)
            for (std::size_t index = 0; index < area.waves.size(); ++index) {
                const WaveState& wave = area.waves[index];
                const EntityId origin = originOf(state_, area.entity);
                const std::uint32_t number = state_.scene->areaOf(origin).waves[index].number;
                const auto alive = std::ranges::count_if(state_.active.agents, [&](const AgentState& agent) {
                    return agent.origin == origin && agent.wave == number;
                });
                if (wave.dueAt)
                    add(about(keyOf(state_, area.entity), Change::Wave)
                            .word(2 * index + (wave.isCleared ? 1 : 0))
                            .number(static_cast<double>(wave.spawned - alive)),
                        1);
            }
    }

    template <class IsPassing>
    void addTiles(const std::vector<TileChange>& changes, IsPassing passes) {
        for (const TileChange& change : changes)
            if (!passes(change.cell))
                add(about(0, Change::Tile)
                        .number(change.cell.x)
                        .number(change.cell.y)
                        .number(change.tileset.empty() ? -1 : change.tile),
                    0.5);
    }

    /// A change has the same fact after the player has left its level, so that leaving makes nothing look new.
    void addSavedLevel(const SavedLevel& saved) {
        level_ = static_cast<std::uint64_t>(saved.level);
        for (const SavedEntity& entity : saved.entities) {
            if (std::ranges::count(saved.waiting, std::optional(entity.key), &SavedWait::owner) > 0)
                continue;
            if (entity.isRemoved || entity.isOff)
                add(about(entity.key, entity.isRemoved ? Change::Removed : Change::Off), 2);
            if (entity.overrides != Overrides())
                addOverrides(entity.key, entity.overrides);
            if (entity.at)
                addPosition(entity.key, *entity.at);
        }
        addTiles(saved.tiles, [&](Vec2i cell) {
            return std::ranges::any_of(saved.waiting, [&](const SavedWait& wait) {
                return wait.rule.call.layer && wait.rule.call.cell == cell;
            });
        });
    }

    const State& state_;
    const SearchSpace& space_;
    StageFacts& facts_;
    std::uint64_t level_;
    Vec2 halfTile_;
};

/// Returns a hash of the rules that wait within two tiles of a player.
std::uint64_t keyOfWaitsNear(const State& state) {
    const std::optional<EntityId> player = mainPlayerOf(state);
    if (!player || state.ruleState->waiting.empty())
        return 0;
    const Vec2i tileSize = state.scene->level->tileSize;
    const Box zone = touchBoxOf(state, *player).grown(2.0 * tileSize.x);
    std::uint64_t key = 0;
    for (const RunningRule& running : state.ruleState->waiting) {
        const RuleCall& call = running.call;
        const std::optional<Vec2> at = call.layer
                                           ? boxOf(CellRange::between(call.cell, call.cell), tileSize).centre()
                                       : call.owner ? centreOf(state, *call.owner)
                                                    : std::nullopt;
        if (at && zone.contains(*at) && isPassing(state, running))
            key += Hasher().word(running.nextAction).number(at->x).number(at->y).value();
    }
    return key;
}

std::uint64_t keyOfPlayers(const State& state, const SearchSpace& space, const SearchResolution& resolution) {
    const Vec2 tile = toVec2(state.scene->level->tileSize);
    Hasher key = Hasher().word(state.progress.atDoor ? 1 : 0).word(state.active.pushes.size());
    for (BodyState body : state.active.bodies) {
        // Each height at which a player can cross a room's edge gives another respawn point.
        const std::optional<Vec2> respawn = std::exchange(body.respawn, std::nullopt);
        if (respawn && space.factsOf(*state.scene).canKill)
            key.number(std::floor(respawn->x / tile.x / 4)).number(std::floor(respawn->y / tile.y / 8));
        key.word(searchKeyOfBody(state, body, resolution));
        if (const HealthState* health = findComponent(state.active.healths, body.entity))
            key.word((health->safeLeft > 0 ? 1U : 0U) + (health->dyingLeft > 0 ? 2U : 0U));
    }
    return key.value();
}

} // namespace

std::uint64_t StageFacts::majorKey() const {
    return std::accumulate(major.begin(), major.end(), std::uint64_t{0});
}

std::uint64_t StageFacts::key() const {
    return std::accumulate(minor.begin(), minor.end(), majorKey());
}

void findStageFacts(const State& state, const SearchSpace& space, StageFacts& facts) {
    FactFinder(state, space, facts).find();
}

std::uint64_t keyWithinStage(const State& state, const SearchSpace& space, const SearchDetail& detail) {
    const SearchResolution& resolution = detail.resolution;
    std::uint64_t key = detail.tracksTimers || !state.active.cars.empty()
                            ? searchKeyOf(state, resolution)
                            : keyOfPlayers(state, space, resolution) + keyOfWaitsNear(state);
    if (detail.tracksTimers) {
        for (const SceneRule& entry : state.scene->rules.all)
            if (const int quarter = 4 * resolution.holdTicks; entry.rule->when == When::Every)
                key = mixBits(key +
                              static_cast<std::uint64_t>(state.progress.levelTick % entry.rule->ticks / quarter));
        forEachTimedClip(state, [&](const Clip& clip, double ticks) {
            key =
                Hasher().word(key).number(std::floor(clipTime(clip, ticks) / (4 * resolution.holdTicks))).value();
        });
        for (const BodyState& body : state.active.bodies)
            key += space.usesFacing ? Hasher().number(3 * body.facing.x + body.facing.y).value() : 0;
    }
    // The state's own key leaves platforms and agents out. Those near a player are added here, on a coarse grid.
    forEachMoverNear(state, detail, [&](const Motion& mover) {
        const Vec2 step = toVec2(state.scene->level->tileSize) * 2 / std::max(1, resolution.positionSteps);
        key += Hasher()
                   .number(std::floor(mover.position.x / step.x))
                   .number(std::floor(mover.position.y / step.y))
                   .word((mover.velocity.x > 0 ? 1U : 0U) + (mover.velocity.y > 0 ? 2U : 0U))
                   .value();
    });
    constexpr int moments = 12;
    return resolution.countsTime
               ? key + mixBits(static_cast<std::uint64_t>(state.progress.levelTick / ticksPerSecond % moments))
               : key;
}

int longestUsefulWait(const State& state, const SearchSpace& space, const SearchDetail& detail,
                      bool isFirstOfStage) {
    constexpr int usualLimit = 10 * ticksPerSecond;
    constexpr int firstLimit = 120 * ticksPerSecond;
    int ticks = detail.resolution.countsTime ? usualLimit : 0;
    forEachMoverNear(state, detail, [&](const Motion&) { ticks = usualLimit; });
    // One attack may have to end before the next can start.
    ticks = std::max(ticks, 2 * space.longestPlayedClip);
    if (detail.tracksTimers)
        forEachTimedClip(state, [&](const Clip& clip, double played) {
            ticks = std::max(ticks, static_cast<int>(std::ceil(clip.loop ? clip.length : clip.length - played)));
        });
    for (const HealthState& health : state.active.healths)
        ticks = std::max(ticks, health.dyingLeft);
    for (const PushState& push : state.active.pushes)
        ticks = std::max(ticks, push.ticksLeft);
    for (const RunningRule& running : state.ruleState->waiting)
        if (isFirstOfStage || !running.call.owner || !profileOf(state, *running.call.owner).isPlayer)
            ticks = std::max(ticks, running.ticksLeft);
    for (const SceneRule& entry : state.scene->rules.all)
        if (entry.rule->when == When::Every &&
            !std::ranges::all_of(entry.rule->actions, isAction<ActionKind::Shoot>))
            ticks = std::max(ticks, isFirstOfStage && space.reads(ExpressionStep::Operation::Time)
                                        ? firstLimit
                                        : entry.rule->ticks);
    return std::min(ticks, isFirstOfStage ? firstLimit : usualLimit);
}

std::size_t ownBytesOf(State& state) {
    std::shared_ptr<const Geometry> geometry = std::move(state.changedGeometry);
    const std::size_t bytes = roughBytesOf(state);
    state.changedGeometry = std::move(geometry);
    return bytes;
}

} // namespace diorama
