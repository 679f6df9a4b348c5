#pragma once

#include "model/rig/animator.h"
#include "model/sim/state/actor_state.h"
#include "model/sim/state/agent_components.h"
#include "model/sim/state/player_components.h"
#include "model/sim/state/rule_state.h"

namespace diorama {

/// Marks an entity as a moving platform. The platform's position is not stored, because it is computed from
/// `Progress::levelTick`.
struct PlatformState {
    EntityId entity = noEntity;
};

template <>
struct StateSchema<PlatformState> {
    static std::optional<PlatformState> start(const Object& object) {
        return traitsOf(object).role == ObjectRole::Platform ? std::optional(PlatformState()) : std::nullopt;
    }

    static constexpr FieldList members{
        member<Hash::No, OnEdit::Keep>(&PlatformState::entity, "entity", searched::no)};
};

/// The animation of an entity that shows a rig. It affects only drawing.
struct AnimationState {
    EntityId entity = noEntity;
    Shared<Animator> animator{};
};

template <>
struct StateSchema<AnimationState> {
    static constexpr FieldList members{
        member<Hash::No, OnEdit::Keep>(&AnimationState::entity, "entity", searched::no),
        member<Hash::No, OnEdit::Keep>(&AnimationState::animator, "animator", searched::no)};
};

/// The position of an entity that has been moved from where the designer placed its object. Players and agents do
/// not need this component, because their own components hold their positions.
struct MovedState {
    EntityId entity = noEntity;
    /// The current position, which is used instead of `Object::at`.
    Vec2 at{};
};

template <>
struct StateSchema<MovedState> {
    static constexpr FieldList members{
        member<Hash::Yes, OnEdit::Keep>(&MovedState::entity, "moved", searched::exactly),
        member<Hash::Yes, OnEdit::FollowDrag>(&MovedState::at, "at", searched::asPosition)};
};

/// Marks an entity that was spawned as a copy of one of the level's objects, which is its `origin`. Agents hold
/// the same facts in their `AgentState` instead.
struct CopyState {
    EntityId entity = noEntity;
    EntityId origin = noEntity;
    /// The copy's number among the copies of its origin, counted from 1.
    int spawnNumber = 0;
    /// Where the copy appeared. A player returns here when it dies.
    Vec2 start{};
};

template <>
struct StateSchema<CopyState> {
    static constexpr FieldList members{
        member<Hash::Yes, OnEdit::Keep>(&CopyState::entity, "copy", searched::exactly),
        member<Hash::Yes, OnEdit::Keep>(&CopyState::origin, "origin", searched::exactly),
        member<Hash::Yes, OnEdit::Keep>(&CopyState::spawnNumber, "spawn number", searched::exactly),
        member<Hash::Yes, OnEdit::Keep>(&CopyState::start, "start", searched::asPosition)};
};

/// A component is a struct that holds one part of the changing state of one entity (see `EntityId`). This struct
/// has one array for each type of component, sorted by entity. An entity that never changes has no components.
struct Components {
    std::vector<BodyState> bodies{};
    std::vector<CarState> cars{};
    std::vector<AgentState> agents{};
    std::vector<AreaState> areas{};
    std::vector<PlatformState> platforms{};
    std::vector<AnimationState> animations{};
    std::vector<MovedState> moved{};
    std::vector<CopyState> copies{};
    std::vector<OverrideState> overrides{};
    std::vector<LookState> looks{};
    std::vector<HealthState> healths{};
    std::vector<PushState> pushes{};
    std::vector<ShotState> shots{};
    std::vector<ActorState> actors{};
};

template <>
struct StateSchema<Components> {
    static constexpr FieldList members{
        member<Hash::Nested, OnEdit::Keep>(&Components::bodies, "bodies", searched::nested),
        member<Hash::Nested, OnEdit::Keep>(&Components::cars, "cars", searched::nested),
        member<Hash::Nested, OnEdit::Keep>(&Components::agents, "agents", searched::nested),
        member<Hash::Nested, OnEdit::Keep>(&Components::areas, "areas", searched::nested),
        member<Hash::Nested, OnEdit::Keep>(&Components::platforms, "platforms", searched::nested),
        member<Hash::Nested, OnEdit::Keep>(&Components::animations, "animations", searched::nested),
        member<Hash::Nested, OnEdit::Keep>(&Components::moved, "moved", searched::nested),
        member<Hash::Nested, OnEdit::Keep>(&Components::copies, "copies", searched::nested),
        member<Hash::Nested, OnEdit::Keep>(&Components::overrides, "overrides", searched::nested),
        member<Hash::Nested, OnEdit::Keep>(&Components::looks, "looks", searched::nested),
        member<Hash::Nested, OnEdit::Keep>(&Components::healths, "healths", searched::nested),
        member<Hash::Nested, OnEdit::Keep>(&Components::pushes, "pushes", searched::nested),
        member<Hash::Nested, OnEdit::Keep>(&Components::shots, "shots", searched::nested),
        member<Hash::Nested, OnEdit::Keep>(&Components::actors, "actors", searched::nested)};
};

/// Calls `visit` with a pointer to each member of `Components`.
template <class Visitor>
void forEachComponentArray(Visitor&& visit) {
    forEachStateMember<Components>([&](const auto& row) { visit(row.member); });
}

} // namespace diorama
