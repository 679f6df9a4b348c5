#include "model/project/objects/entering_player.h"

#include "model/project/objects/plays_as.h"
#include "model/project/reachable_levels.h"

#include <map>

namespace diorama {

std::optional<Object> enteringPlayerOf(const Project& project, const Level& level) {
    const auto playerIn = [&](const Level& any) {
        std::optional<Object> first;
        any.forEachObject([&](const Object& object) {
            if (first || (!isPlayer(object) && object.entity.empty()))
                return;
            if (Object played = asPlayed(project, object); isPlayer(played))
                first = std::move(played);
        });
        return first;
    };
    if (playerIn(level))
        return std::nullopt;
    std::multimap<LevelId, const Level*> leadingTo;
    for (const Level& from : project.levels)
        for (const LevelId& to : exitsOf(project, from))
            leadingTo.emplace(to, &from);
    std::vector<const Level*> nearestFirst{&level};
    for (std::size_t next = 0; next < nearestFirst.size(); ++next)
        while (const auto door = leadingTo.extract(nearestFirst[next]->id))
            nearestFirst.push_back(door.mapped());
    for (const Level& any : project.levels)
        nearestFirst.push_back(&any);
    for (const Level* any : nearestFirst)
        if (std::optional<Object> player = playerIn(*any)) {
            player->player = {};
            player->properties = {};
            return player;
        }
    return std::nullopt;
}

} // namespace diorama
