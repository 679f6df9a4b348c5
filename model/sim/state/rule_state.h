#pragma once

#include "model/sim/scene/scene_rules.h"
#include "model/sim/state/state_schema.h"

// These structs hold what rules have changed, and what they are waiting for.
namespace diorama {

template <>
struct StateSchema<NamedNumber> {
    static constexpr FieldList members{
        member<Hash::Yes, OnEdit::Keep>(&NamedNumber::name, "name", searched::exactly),
        member<Hash::Yes, OnEdit::Keep>(&NamedNumber::value, "value", searched::exactly)};
};

/// The settings of an entity that rules have changed. A setting that has its original value again is left out, so
/// that equal situations are equal states.
struct Overrides {
    bool isSolidSwitched = false;
    /// The fields that differ from their start values, sorted by name.
    std::vector<NamedNumber> fields{};
    /// For an agent: one bit for each of its type's first 64 behaviours that has been switched.
    std::uint64_t switchedBehaviors = 0;
    /// For a platform: the number of ticks by which it lags behind the level's time.
    int platformDelay = 0;
    /// For a platform that is stopped: the time on its route at which it stands.
    std::optional<int> platformStop{};

    bool operator==(const Overrides&) const = default;
};

template <>
struct StateSchema<Overrides> {
    static constexpr FieldList members{
        member<Hash::Yes, OnEdit::Keep>(&Overrides::isSolidSwitched, "solid switched", searched::exactly),
        member<Hash::Nested, OnEdit::Keep>(&Overrides::fields, "fields", searched::nested),
        member<Hash::Yes, OnEdit::Keep>(&Overrides::switchedBehaviors, "switched behaviors", searched::exactly),
        member<Hash::Yes, OnEdit::Keep>(&Overrides::platformDelay, "platform delay", searched::approximately),
        member<Hash::Yes, OnEdit::Keep>(&Overrides::platformStop, "platform stop", searched::exactly)};
};

struct OverrideState {
    EntityId entity = noEntity;
    Overrides overrides{};
};

template <>
struct StateSchema<OverrideState> {
    static constexpr FieldList members{
        member<Hash::Yes, OnEdit::Keep>(&OverrideState::entity, "overridden", searched::exactly),
        member<Hash::Nested, OnEdit::Keep>(&OverrideState::overrides, "overrides", searched::nested)};
};

/// How rules have changed an entity's look. It affects only drawing.
struct Look {
    /// If this is empty, `Object::visible` applies.
    std::optional<bool> isVisible{};
    /// The picture that replaces the entity's own, or null.
    std::shared_ptr<const Picture> picture{};
};

template <>
struct StateSchema<Look> {
    static constexpr FieldList members{
        member<Hash::No, OnEdit::Keep>(&Look::isVisible, "is visible", searched::no),
        member<Hash::No, OnEdit::Keep>(&Look::picture, "picture", searched::no)};
};

struct LookState {
    EntityId entity = noEntity;
    Look look{};
};

template <>
struct StateSchema<LookState> {
    static constexpr FieldList members{member<Hash::No, OnEdit::Keep>(&LookState::entity, "entity", searched::no),
                                       member<Hash::No, OnEdit::Keep>(&LookState::look, "look", searched::no)};
};

/// The health of an entity that has been hurt. An entity without this component has its full health.
struct HealthState {
    EntityId entity = noEntity;
    double damage = 0;
    /// The number of ticks for which nothing can hurt the entity.
    int safeLeft = 0;
    /// This is above 0 while the entity lies dead. It counts down to 1, and the entity then respawns or is
    /// removed.
    int dyingLeft = 0;
};

template <>
struct StateSchema<HealthState> {
    static constexpr FieldList members{
        member<Hash::Yes, OnEdit::Keep>(&HealthState::entity, "hurt", searched::exactly),
        member<Hash::Yes, OnEdit::Keep>(&HealthState::damage, "damage", searched::exactly),
        member<Hash::Yes, OnEdit::Keep>(&HealthState::safeLeft, "safe left", searched::asTimer),
        member<Hash::Yes, OnEdit::Keep>(&HealthState::dyingLeft, "dying left", searched::exactly)};
};

/// A push or a fall of something other than a platformer or top-down player. Those keep it in their own velocity.
struct PushState {
    EntityId entity = noEntity;
    Vec2 velocity{};
    /// The number of ticks that a push still lasts. It is 0 for a fall.
    int ticksLeft = 0;
};

template <>
struct StateSchema<PushState> {
    static constexpr FieldList members{
        member<Hash::Yes, OnEdit::Keep>(&PushState::entity, "pushed", searched::exactly),
        member<Hash::Yes, OnEdit::Keep>(&PushState::velocity, "velocity", searched::exactly),
        member<Hash::Yes, OnEdit::Keep>(&PushState::ticksLeft, "ticks left", searched::exactly)};
};

/// The component of an agent that is a projectile.
struct ShotState {
    EntityId entity = noEntity;
    std::optional<EntityId> shooter{};
    bool isFromPlayer = false;
    /// The number of ticks that it has flown. It is counted only if its type has a lifetime.
    int age = 0;
};

template <>
struct StateSchema<ShotState> {
    static constexpr FieldList members{
        member<Hash::No, OnEdit::Keep>(&ShotState::entity, "entity", searched::approximately),
        member<Hash::No, OnEdit::Keep>(&ShotState::shooter, "shooter", searched::approximately),
        member<Hash::Yes, OnEdit::Keep>(&ShotState::isFromPlayer, "from player", searched::approximately),
        member<Hash::Yes, OnEdit::Keep>(&ShotState::age, "age", searched::approximately)};
};

/// One rule, together with the owner that it runs for and the other that caused it.
struct RuleCall {
    RuleKey rule{};
    /// This is empty for a rule of the project, the level or a tile, and after a spawned owner has been removed.
    std::optional<EntityId> owner{};
    std::optional<EntityId> other{};
    /// For a tile's rule: the layer and the cell.
    std::optional<NameKey> layer{};
    Vec2i cell{};
    /// For a rule that a clip's event has called: the event's value.
    double eventValue = 0;

    bool hasOwnerOf(const RuleCall& call) const {
        return owner == call.owner && layer == call.layer && cell == call.cell;
    }
    bool operator==(const RuleCall&) const = default;
    bool operator<(const RuleCall& call) const {
        return std::tie(rule, owner, layer, cell.y, cell.x, other, eventValue) <
               std::tie(call.rule, call.owner, call.layer, call.cell.y, call.cell.x, call.other, call.eventValue);
    }
};

template <>
struct StateSchema<RuleCall> {
    static constexpr FieldList members{
        member<Hash::Yes, OnEdit::Keep>(&RuleCall::rule, "rule", searched::exactly),
        member<Hash::Yes, OnEdit::Keep>(&RuleCall::owner, "owner", searched::exactly),
        member<Hash::Yes, OnEdit::Keep>(&RuleCall::other, "other", searched::exactly),
        member<Hash::Yes, OnEdit::Keep>(&RuleCall::layer, "layer", searched::exactly),
        member<Hash::Yes, OnEdit::Keep>(&RuleCall::cell, "cell", searched::exactly),
        member<Hash::Yes, OnEdit::Keep>(&RuleCall::eventValue, "event value", searched::exactly)};
};

/// A rule that has begun to run. It is in the state only while it waits.
struct RunningRule {
    RuleCall call{};
    /// The index of the action that runs next.
    std::uint32_t nextAction = 0;
    int ticksLeft = 0;
    /// Where the owner's centre was, if the owner has been removed.
    std::optional<Vec2> lastPosition{};
};

template <>
struct StateSchema<RunningRule> {
    static constexpr FieldList members{
        member<Hash::Nested, OnEdit::Keep>(&RunningRule::call, "call", searched::nested),
        member<Hash::Yes, OnEdit::Keep>(&RunningRule::nextAction, "next action", searched::exactly),
        member<Hash::Yes, OnEdit::Keep>(&RunningRule::ticksLeft, "ticks left", searched::asTimer),
        member<Hash::Yes, OnEdit::Keep>(&RunningRule::lastPosition, "last position", searched::asPosition)};
};

/// What rules keep for the current level.
struct RuleState {
    /// The rules that are waiting, in the order in which they began to wait.
    std::vector<RunningRule> waiting{};
    /// The contacts, sightings and wall hits of the last tick, sorted. They tell whether one in the next tick is
    /// new.
    std::vector<RuleCall> ongoing{};
    /// The sorted keys of the placed agents that were removed by a rule or by death. They stay away when the
    /// player comes back to the level.
    std::vector<std::uint64_t> removedAgents{};
};

template <>
struct StateSchema<RuleState> {
    static constexpr FieldList members{
        member<Hash::Nested, OnEdit::Keep>(&RuleState::waiting, "waiting", searched::nested),
        member<Hash::No, OnEdit::Keep>(&RuleState::ongoing, "ongoing", searched::nested),
        member<Hash::Yes, OnEdit::Keep>(&RuleState::removedAgents, "removed agents", searched::unlessEmpty)};
};

/// The message and the camera shake that rules have asked for. They affect only drawing. Times are counted as
/// `Progress::tick` is.
struct ScreenEffects {
    std::string message{};
    /// The first tick in which the message is no longer shown.
    int messageEnd = 0;
    double shakePixels = 0;
    int shakeStart = 0;
    int shakeEnd = 0;
};

template <>
struct StateSchema<ScreenEffects> {
    static constexpr FieldList members{
        member<Hash::No, OnEdit::Keep>(&ScreenEffects::message, "message", searched::no),
        member<Hash::No, OnEdit::Keep>(&ScreenEffects::messageEnd, "message end", searched::no),
        member<Hash::No, OnEdit::Keep>(&ScreenEffects::shakePixels, "shake pixels", searched::no),
        member<Hash::No, OnEdit::Keep>(&ScreenEffects::shakeStart, "shake start", searched::no),
        member<Hash::No, OnEdit::Keep>(&ScreenEffects::shakeEnd, "shake end", searched::no)};
};

/// Says which rule stopped the run, by starting other rules without end.
struct RuleFault {
    /// The rule's number in the project: see `ruleAddressOf`.
    std::uint32_t rule = 0;
    /// The rule's line in the file that it was read from, or 0 if it was made in the editor.
    int line = 0;
};

} // namespace diorama
