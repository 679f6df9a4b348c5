#pragma once

#include "model/project/agents/agent_type.h"
#include "model/sim/state/entity.h"
#include "model/sim/state/state_schema.h"

namespace diorama {

struct Motion {
    Vec2 position;
    Vec2 velocity;
};

template <>
struct StateSchema<Motion> {
    static constexpr FieldList members{
        member<Hash::Version1, OnEdit::FollowDrag>(&Motion::position, "position", searched::asPosition),
        member<Hash::Version1, OnEdit::Keep>(&Motion::velocity, "velocity", searched::exactly)};
};

/// How far an agent has come on its route from area to area.
struct RouteProgress {
    /// The area that the agent is heading for.
    EntityId area = noEntity;
    /// The agent's own target point inside that area.
    Vec2 point{};
    /// The number of areas that the agent has headed for before this one.
    int leg = 0;
    bool hasArrived = false;
    int waitLeft = 0;
};

template <>
struct StateSchema<RouteProgress> {
    static constexpr FieldList members{
        member<Hash::No, OnEdit::Keep>(&RouteProgress::area, "area", searched::approximately),
        member<Hash::Version1, OnEdit::Keep>(&RouteProgress::point, "point", searched::approximately),
        member<Hash::No, OnEdit::Keep>(&RouteProgress::leg, "leg", searched::approximately),
        member<Hash::No, OnEdit::Keep>(&RouteProgress::hasArrived, "has arrived", searched::approximately),
        member<Hash::Version1, OnEdit::Keep>(&RouteProgress::waitLeft, "wait left", searched::approximately)};
};

/// Where a behaviour last saw its target.
struct TargetMemory {
    Vec2 at{};
    /// The last tick in which the behaviour still remembers the target, counted as `Progress::levelTick` is.
    int until = -1;
};

template <>
struct StateSchema<TargetMemory> {
    static constexpr FieldList members{
        member<Hash::Version1, OnEdit::Keep>(&TargetMemory::at, "at", searched::approximately),
        member<Hash::Version1, OnEdit::Keep>(&TargetMemory::until, "until", searched::approximately)};
};

/// The state that only some types of agent need.
struct AgentMemory {
    /// One entry for each behaviour of the agent's type.
    std::vector<TargetMemory> targets{};
    /// For each contact rule of the agent's type, the first tick in which the rule may act again. It is counted as
    /// `Progress::levelTick` is.
    std::vector<int> ruleReadyAt{};
    std::optional<RouteProgress> route{};
};

template <>
struct StateSchema<AgentMemory> {
    static constexpr FieldList members{
        member<Hash::Nested, OnEdit::Keep>(&AgentMemory::targets, "targets", searched::approximately),
        member<Hash::Version1, OnEdit::Keep>(&AgentMemory::ruleReadyAt, "rule ready at", searched::approximately),
        member<Hash::Nested, OnEdit::Keep>(&AgentMemory::route, "route", searched::approximately)};
};

/// The component (see `Components`) that holds an agent's state. It holds everything that steering reads, so that
/// steering a crowd reads only one array.
struct AgentState {
    Motion motion{};
    /// The direction that the agent faces. The vector can have any length except 0. It does not change while the
    /// agent stands still.
    Vec2 facing{1, 0};
    /// A hash of the agent's name. It identifies the agent in state hashes, and breaks ties (see `keyOf`).
    std::uint64_t key = 0;
    /// The index of the agent's type in `Scene::species`.
    std::size_t species = 0;
    EntityId entity = noEntity;
    /// The level's object that the agent comes from. This is the agent itself if the designer placed it. Otherwise
    /// it is the area that spawned the agent, or the agent that it is a copy of.
    EntityId origin = noEntity;
    /// The agent's number among those that its origin has spawned, counted from 1. It is 0 for an agent that the
    /// designer placed.
    int spawnNumber = 0;
    /// If an area spawned the agent, the index of the `SpawnWave` in that area.
    std::uint32_t wave = 0;
    bool onGround = false;
    /// The number of the last point that the agent has reached on its `Profile::patrol`, counted there and back.
    std::uint16_t patrolLeg = 0;
    /// The extra state that some agent types need (see `Species::needsMemory`). It stays blank for other types.
    Shared<AgentMemory> memory{};
};

template <>
struct StateSchema<AgentState> {
    static constexpr FieldList members{
        member<Hash::Nested, OnEdit::Keep>(&AgentState::motion, "motion", searched::approximately),
        member<Hash::No, OnEdit::Keep>(&AgentState::facing, "facing", searched::approximately),
        member<Hash::Version1, OnEdit::Keep>(&AgentState::key, "key", searched::approximately),
        member<Hash::No, OnEdit::Keep>(&AgentState::species, "species", searched::approximately),
        member<Hash::No, OnEdit::Keep>(&AgentState::entity, "entity", searched::approximately),
        member<Hash::No, OnEdit::Keep>(&AgentState::origin, "origin", searched::approximately),
        member<Hash::No, OnEdit::Keep>(&AgentState::spawnNumber, "spawn number", searched::approximately),
        member<Hash::No, OnEdit::Keep>(&AgentState::wave, "wave", searched::approximately),
        member<Hash::No, OnEdit::Keep>(&AgentState::onGround, "on ground", searched::approximately),
        member<Hash::No, OnEdit::Keep>(&AgentState::patrolLeg, "patrol leg", searched::approximately),
        member<Hash::Nested, OnEdit::Keep>(&AgentState::memory, "memory", searched::approximately)};
};

/// The progress of one wave, which is a group of agents that an area spawns.
struct WaveState {
    /// The first tick in which the wave's next agent may appear, counted as `Progress::levelTick` is. It is empty
    /// until the wave starts.
    std::optional<int> dueAt{};
    int spawned = 0;
    /// The number of attempts so far to find free space for the next agent.
    int attempts = 0;
    /// Whether all of the wave's agents have been spawned and are gone. It is set only if something waits for
    /// that.
    bool isCleared = false;
};

template <>
struct StateSchema<WaveState> {
    static constexpr FieldList members{
        member<Hash::No, OnEdit::Keep>(&WaveState::dueAt, "due at", searched::approximately),
        member<Hash::No, OnEdit::Keep>(&WaveState::spawned, "spawned", searched::approximately),
        member<Hash::No, OnEdit::Keep>(&WaveState::attempts, "attempts", searched::approximately),
        member<Hash::No, OnEdit::Keep>(&WaveState::isCleared, "is cleared", searched::exactly)};
};

/// The state of an area whose polygon is valid.
struct AreaState {
    EntityId entity = noEntity;
    /// One entry for each of the area's waves that can spawn something: see `SceneArea::waves`.
    std::vector<WaveState> waves{};
    /// The number of agents that have left for a next area. With `Branching::InTurn`, it decides which link the
    /// next agent takes.
    std::size_t departed = 0;
    /// The number of agents that were counted here at the end of their route.
    int arrived = 0;
};

template <>
struct StateSchema<AreaState> {
    static constexpr FieldList members{
        member<Hash::No, OnEdit::Keep>(&AreaState::entity, "entity", searched::approximately),
        member<Hash::Nested, OnEdit::Keep>(&AreaState::waves, "waves", searched::approximately),
        member<Hash::No, OnEdit::Keep>(&AreaState::departed, "departed", searched::approximately),
        member<Hash::No, OnEdit::Keep>(&AreaState::arrived, "arrived", searched::approximately)};
};

} // namespace diorama
