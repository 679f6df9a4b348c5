#pragma once

#include "model/rig/playback.h"
#include "model/sim/state/entity.h"
#include "model/sim/state/search_key.h"
#include "model/sim/state/state_schema.h"

// An *actor* is an entity whose rig takes part in the simulation. Either the rig has hit boxes, hurt boxes or
// points, or one of the entity's rules listens to its clips. The rigs of all other entities are only drawn.
namespace diorama {

template <>
struct StateSchema<LayerPlayback> {
    static constexpr auto searchTicks = [](SearchKey& key, const LayerPlayback& layer) {
        key.add(key.isExact() ? layer.ticks : std::floor(layer.ticks / 4.0));
    };
    static constexpr FieldList members{
        member<Hash::Yes, OnEdit::Keep>(&LayerPlayback::clip, "clip", searched::exactly),
        member<Hash::Yes, OnEdit::Keep>(&LayerPlayback::ticks, "ticks", searchTicks)};
};

template <>
struct StateSchema<Playback> {
    /// Only an exact search tells the moments of a looping clip apart, because they multiply the states.
    static constexpr auto searchTicks = [](SearchKey& key, const Playback& playback) {
        if (key.isExact())
            key.add(playback.ticks);
    };
    static constexpr auto searchHeading = [](SearchKey& key, const Playback& playback) {
        key.add(key.isExact() ? playback.heading : static_cast<int>(compassOf(playback.heading)));
    };
    static constexpr FieldList members{
        member<Hash::Yes, OnEdit::Keep>(&Playback::state, "state", searched::exactly),
        member<Hash::Yes, OnEdit::Keep>(&Playback::ticks, "ticks", searchTicks),
        member<Hash::Yes, OnEdit::Keep>(&Playback::wanted, "wanted", searched::exactly),
        member<Hash::No, OnEdit::Keep>(&Playback::fade, "fade", searched::no),
        member<Hash::Yes, OnEdit::Keep>(&Playback::heading, "heading", searchHeading),
        member<Hash::Yes, OnEdit::Keep>(&Playback::facesLeft, "faces left", searched::exactly),
        member<Hash::Yes, OnEdit::Keep>(&Playback::wasInAir, "was in air", searched::exactly),
        member<Hash::Yes, OnEdit::Keep>(&Playback::wasHurt, "was hurt", searched::exactly),
        member<Hash::No, OnEdit::Keep>(&Playback::isPaused, "is paused", searched::no),
        member<Hash::Nested, OnEdit::Keep>(&Playback::layers, "layers", searched::nested)};
};

/// Notes that a hit box has hit an entity, so that one swing hits it only once.
struct Strike {
    /// The hit box's index in `Rig::attachments`.
    std::uint32_t box = 0;
    EntityId victim = noEntity;
};

template <>
struct StateSchema<Strike> {
    static constexpr FieldList members{
        member<Hash::Yes, OnEdit::Keep>(&Strike::box, "box", searched::exactly),
        member<Hash::Yes, OnEdit::Keep>(&Strike::victim, "victim", searched::exactly)};
};

struct ActorState {
    EntityId entity = noEntity;
    Playback playback{};
    std::vector<Strike> strikes{};
};

template <>
struct StateSchema<ActorState> {
    static constexpr FieldList members{
        member<Hash::Yes, OnEdit::Keep>(&ActorState::entity, "actor", searched::exactly),
        member<Hash::Nested, OnEdit::Keep>(&ActorState::playback, "playback", searched::nested),
        member<Hash::Nested, OnEdit::Keep>(&ActorState::strikes, "strikes", searched::nested)};
};

} // namespace diorama
