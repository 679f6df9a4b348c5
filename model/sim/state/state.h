#pragma once

#include "model/sim/scene/scene.h"
#include "model/sim/state/components.h"
#include "model/sim/state/event.h"
#include "model/sim/state/saved_level.h"

namespace diorama {

/// The part of the state that belongs to the whole run (one play, from start to end), and not to any one entity.
struct Progress {
    int tick = 0;
    /// The ticks since the run entered its current level.
    int levelTick = 0;
    bool finished = false;
    bool lost = false;
    bool hasLeftFirstLevel = false;
    /// Whether a player was at an open door in the last tick. A door leads away only at the moment when a player
    /// reaches it, so a player who arrives on top of a door is not sent straight back.
    bool atDoor = false;
    bool actionWasDown = false;
    std::int64_t score = 0;
    /// The number of agents that contact rules have removed.
    std::int64_t caught = 0;
    /// The number of agents that were counted at the end of a route.
    std::int64_t arrived = 0;
    int respawns = 0;
    /// The number of laps that are done.
    int lap = 0;
    /// How many of `Scene::gates` (the checkpoints that must be passed in order) have been passed in the current
    /// lap.
    std::size_t gatesPassed = 0;
    /// The collectables that have been picked up in all levels, as sorted results of `collectedKey`.
    std::vector<std::uint64_t> collected{};
    /// A sorted list with a hash for each contact that the last tick found. It tells whether a contact in the next
    /// tick is new.
    std::vector<std::uint64_t> contacts{};
    /// The `Input::bits` of the buttons that were down in the last tick, among those that rules listen for.
    std::uint8_t ruleButtons = 0;
    /// This is set if an endless chain of rules has stopped the run, which then counts as lost.
    std::optional<RuleFault> fault{};

    bool isOver() const { return finished || lost; }
};

template <>
struct StateSchema<Progress> {
    static constexpr FieldList members{
        member<Hash::Version1, OnEdit::Keep>(&Progress::tick, "tick", searched::no),
        member<Hash::Version1, OnEdit::Keep>(&Progress::levelTick, "level tick", searched::approximately),
        member<Hash::Version1, OnEdit::Keep>(&Progress::finished, "finished", searched::no),
        member<Hash::Version1, OnEdit::Keep>(&Progress::lost, "lost", searched::no),
        member<Hash::Version1, OnEdit::Keep>(&Progress::hasLeftFirstLevel, "has left first level", searched::no),
        member<Hash::Version1, OnEdit::Keep>(&Progress::atDoor, "at door", searched::exactly),
        member<Hash::No, OnEdit::Keep>(&Progress::actionWasDown, "action was down", searched::exactly),
        member<Hash::Version1, OnEdit::Keep>(&Progress::score, "score", searched::no),
        member<Hash::Version1, OnEdit::Keep>(&Progress::caught, "caught", searched::no),
        member<Hash::Version1, OnEdit::Keep>(&Progress::arrived, "arrived", searched::approximately),
        member<Hash::No, OnEdit::Keep>(&Progress::respawns, "respawns", searched::no),
        member<Hash::Version1, OnEdit::Keep>(&Progress::lap, "lap", searched::exactly),
        member<Hash::Version1, OnEdit::Keep>(&Progress::gatesPassed, "gates passed", searched::exactly),
        member<Hash::Version1, OnEdit::Keep>(&Progress::collected, "collected", searched::no),
        member<Hash::No, OnEdit::Keep>(&Progress::contacts, "contacts", searched::approximately),
        member<Hash::No, OnEdit::Keep>(&Progress::ruleButtons, "rule buttons", searched::exactly),
        member<Hash::No, OnEdit::Keep>(&Progress::fault, "fault", searched::no)};
};

/// Marks an entity that is switched off or has been removed.
struct Absence {
    EntityId entity = noEntity;
    /// A removed entity cannot be switched on again.
    bool isRemoved = false;
};

template <>
struct StateSchema<Absence> {
    static constexpr FieldList members{
        member<Hash::Yes, OnEdit::Keep>(&Absence::entity, "absent", searched::exactly),
        member<Hash::Yes, OnEdit::Keep>(&Absence::isRemoved, "is removed", searched::exactly)};
};

/// Counts the entities that have been spawned from one of the level's objects, so that each gets its own number.
struct SpawnCount {
    EntityId entity = noEntity;
    int count = 0;
};

template <>
struct StateSchema<SpawnCount> {
    static constexpr FieldList members{member<Hash::No, OnEdit::Keep>(&SpawnCount::entity, "entity", searched::no),
                                       member<Hash::No, OnEdit::Keep>(&SpawnCount::count, "count", searched::no)};
};

class SceneCache;

/// Everything that can change during a run. What cannot change is in the `Scene`. A copy of the state is a
/// complete snapshot.
struct State {
    /// The level that is being played. Going through a door, or editing the project during play, replaces the
    /// scene.
    std::shared_ptr<const Scene> scene{};
    Progress progress{};

    /// The components of the entities that are switched on. The simulation's systems see only these components.
    Components active{};
    /// The components of the entities that are switched off. They do not change until their entity is switched on
    /// again.
    Shared<Components> inactive{};
    /// The entities that are switched off or removed, sorted by entity. Agents are not listed, because an agent is
    /// present exactly while it has an `AgentState` in `active`.
    std::vector<Absence> absences{};
    /// The counts are sorted by entity.
    std::vector<SpawnCount> spawnCounts{};
    /// The number of entities that have been spawned in this level.
    std::uint32_t spawnedEntities = 0;
    /// The sorted entities that `dropRemovedEntities` will remove. This is empty between two steps.
    std::vector<EntityId> removals{};

    /// The tiles that have changed in this level, sorted by layer and cell. Copies of the state share the list.
    Shared<std::vector<TileChange>> tileChanges{};
    /// The level's geometry, if tiles, obstacles or areas have changed. While this is null, `Scene::geometry` is
    /// used.
    std::shared_ptr<const Geometry> changedGeometry{};

    /// The events of the last step, in the order in which they happened. The next step clears them.
    std::vector<Event> events{};

    /// The variables that differ from their start values, sorted by name.
    Shared<std::vector<NamedNumber>> variables{};
    Shared<RuleState> ruleState{};
    /// What rules have changed in the levels that the player has left, sorted by `SavedLevel::level`.
    Shared<std::vector<SavedLevel>> savedLevels{};
    Shared<ScreenEffects> screenEffects{};
    /// The solids, if any has moved, appeared or gone. While this is null, `SceneRules::solids` is used.
    std::shared_ptr<const BoxList> changedSolids{};
    std::shared_ptr<SceneCache> scenes{};

    const Geometry& geometry() const { return changedGeometry ? *changedGeometry : scene->geometry; }
};

template <>
struct StateSchema<State> {
    static constexpr auto searchScene = [](SearchKey& key, const State& state) {
        key.addBits(state.scene->levelHasher.value());
        key.addBits(state.scene->enteringPlayerKey);
        if (state.scene->rules.usesFacing)
            for (const BodyState& body : state.active.bodies)
                key.add(3 * body.facing.x + body.facing.y);
    };

    static constexpr FieldList members{
        member<Hash::Version1, OnEdit::Rebuild>(&State::scene, "scene", searchScene),
        member<Hash::Nested, OnEdit::Keep>(&State::progress, "progress", searched::nested),
        member<Hash::Nested, OnEdit::Keep>(&State::active, "active", searched::nested),
        member<Hash::Nested, OnEdit::Keep>(&State::inactive, "inactive", searched::nested),
        member<Hash::Nested, OnEdit::Keep>(&State::absences, "absences", searched::nested),
        member<Hash::Nested, OnEdit::Keep>(&State::spawnCounts, "spawn counts", searched::nested),
        member<Hash::No, OnEdit::Keep>(&State::spawnedEntities, "spawned entities", searched::no),
        member<Hash::No, OnEdit::Rebuild>(&State::removals, "removals", searched::no),
        member<Hash::Nested, OnEdit::Keep>(&State::tileChanges, "tile changes", searched::nested),
        member<Hash::No, OnEdit::Rebuild>(&State::changedGeometry, "changed geometry", searched::no),
        member<Hash::No, OnEdit::Rebuild>(&State::events, "events", searched::no),
        member<Hash::Nested, OnEdit::Keep>(&State::variables, "variables", searched::nested),
        member<Hash::Nested, OnEdit::Keep>(&State::ruleState, "rule state", searched::nested),
        member<Hash::Nested, OnEdit::Keep>(&State::savedLevels, "saved levels", searched::nested),
        member<Hash::No, OnEdit::Keep>(&State::screenEffects, "screen effects", searched::no),
        member<Hash::No, OnEdit::Rebuild>(&State::changedSolids, "changed solids", searched::no),
        member<Hash::No, OnEdit::Rebuild>(&State::scenes, "scenes", searched::no)};
};

// The next three functions are derived from the `StateSchema` tables.

/// Returns the hash that replays store. It covers the values that docs/simulation.md lists.
StateHash hashOf(const State& state);

/// Returns the hash by which the solver recognises a state. States that differ by less than `resolution` can get
/// the same hash, and the solver then treats them as one.
std::uint64_t searchKeyOf(const State& state, const SearchResolution& resolution);

/// Estimates the memory that a copy of the state takes.
std::size_t roughBytesOf(const State& state);

} // namespace diorama
