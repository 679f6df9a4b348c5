#include "editor/document/room_stamp.h"

#include "editor/document/remap.h"
#include "model/project/schema/walk.h"

namespace diorama {
namespace {

/// Returns false if the edit deleted a record that the stamp uses.
template <class Kind>
bool followRenamesIn(Stamp& stamp, const SharedList<Kind>& before, const SharedList<Kind>& after) {
    bool isWhole = true;
    if (before != after)
        changeValuesIf<Id<Kind>>(
            stamp, [&](const Id<Kind>& id) { return before.find(id) && !after.find(id); },
            [&](Id<Kind>& id) {
                id = remapped(before, after, id);
                isWhole = isWhole && !id.empty();
            });
    return isWhole;
}

} // namespace

std::optional<Stamp> remappedRoomStamp(const Project& before, const Project& after, Stamp stamp) {
    const auto isRenumbered = [&](const Tileset& old) {
        const Tileset* now = after.tilesets.find(old.id);
        return now && now->columns != old.columns && containsValue(stamp, old.id);
    };
    const bool isWhole = std::ranges::none_of(before.tilesets, isRenumbered) &&
                         followRenamesIn(stamp, before.tilesets, after.tilesets) &&
                         followRenamesIn(stamp, before.autoRules, after.autoRules) &&
                         followRenamesIn(stamp, before.entityTypes, after.entityTypes) &&
                         followRenamesIn(stamp, before.agentTypes, after.agentTypes) &&
                         followRenamesIn(stamp, before.players, after.players) &&
                         followRenamesIn(stamp, before.rigs, after.rigs);
    // A door may lead to a level that is gone. The Problems panel then says so.
    followRenamesIn(stamp, before.levels, after.levels);
    return isWhole ? std::optional(stamp) : std::nullopt;
}

} // namespace diorama
