#pragma once

#include "model/sim/state/rule_state.h"

// When the player leaves a level, these structs keep what rules have changed there. They name entities by their
// keys (see `keyOf`), because an `EntityId` is valid only in the current level.
namespace diorama {

/// A cell whose tile has been changed during play.
struct TileChange {
    LayerId layer{};
    Vec2i cell{};
    /// The new tile's tileset. The id is empty if the cell has been erased.
    TilesetId tileset{};
    int tile = 0;
    Flips flips{};
};

template <>
struct StateSchema<TileChange> {
    static constexpr FieldList members{
        member<Hash::Yes, OnEdit::Keep>(&TileChange::layer, "layer", searched::exactly),
        member<Hash::Yes, OnEdit::Keep>(&TileChange::cell, "cell", searched::exactly),
        member<Hash::Yes, OnEdit::Keep>(&TileChange::tileset, "tileset", searched::exactly),
        member<Hash::Yes, OnEdit::Keep>(&TileChange::tile, "tile", searched::exactly),
        member<Hash::Yes, OnEdit::Keep>(&TileChange::flips, "flips", searched::exactly)};
};

struct SavedEntity {
    std::uint64_t key = 0;
    /// For a spawned entity: the key of the object that it is a copy of.
    std::optional<std::uint64_t> origin{};
    bool isRemoved = false;
    bool isOff = false;
    /// The entity's position, if it was moved or spawned.
    std::optional<Vec2> at{};
    double damage = 0;
    Overrides overrides{};
    Look look{};
};

template <>
struct StateSchema<SavedEntity> {
    static constexpr FieldList members{
        member<Hash::Yes, OnEdit::Keep>(&SavedEntity::key, "key", searched::exactly),
        member<Hash::Yes, OnEdit::Keep>(&SavedEntity::origin, "origin", searched::exactly),
        member<Hash::Yes, OnEdit::Keep>(&SavedEntity::isRemoved, "is removed", searched::exactly),
        member<Hash::Yes, OnEdit::Keep>(&SavedEntity::isOff, "is off", searched::exactly),
        member<Hash::Yes, OnEdit::Keep>(&SavedEntity::at, "at", searched::asPosition),
        member<Hash::Yes, OnEdit::Keep>(&SavedEntity::damage, "damage", searched::exactly),
        member<Hash::Nested, OnEdit::Keep>(&SavedEntity::overrides, "overrides", searched::nested),
        member<Hash::No, OnEdit::Keep>(&SavedEntity::look, "look", searched::no)};
};

/// A rule that was waiting when the player left, or whose contact was going on.
struct SavedWait {
    /// The rule's `RuleCall::owner` and `RuleCall::other` are empty. The members below replace them.
    RunningRule rule{};
    std::optional<std::uint64_t> owner{};
    std::optional<std::uint64_t> other{};
    bool isOtherPlayer = false;
};

template <>
struct StateSchema<SavedWait> {
    static constexpr FieldList members{
        member<Hash::Nested, OnEdit::Keep>(&SavedWait::rule, "rule", searched::nested),
        member<Hash::Yes, OnEdit::Keep>(&SavedWait::owner, "owner", searched::exactly),
        member<Hash::Yes, OnEdit::Keep>(&SavedWait::other, "other", searched::exactly),
        member<Hash::Yes, OnEdit::Keep>(&SavedWait::isOtherPlayer, "other is player", searched::exactly)};
};

struct SavedLevel {
    NameKey level{};
    /// The entities that have changed, sorted by key.
    std::vector<SavedEntity> entities{};
    std::vector<TileChange> tiles{};
    /// These rules go on waiting when the player comes back.
    std::vector<SavedWait> waiting{};
    /// These contacts do not begin a second time, so a block that stands on a plate is not counted twice.
    std::vector<SavedWait> ongoing{};
};

template <>
struct StateSchema<SavedLevel> {
    static constexpr FieldList members{
        member<Hash::Yes, OnEdit::Keep>(&SavedLevel::level, "level", searched::exactly),
        member<Hash::Nested, OnEdit::Keep>(&SavedLevel::entities, "entities", searched::nested),
        member<Hash::Nested, OnEdit::Keep>(&SavedLevel::tiles, "tiles", searched::nested),
        member<Hash::Nested, OnEdit::Keep>(&SavedLevel::waiting, "waiting", searched::nested),
        member<Hash::No, OnEdit::Keep>(&SavedLevel::ongoing, "ongoing", searched::nested)};
};

} // namespace diorama
