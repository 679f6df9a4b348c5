#include "model/edit/playable.h"

#include "model/core/text.h"
#include "model/edit/naming.h"
#include "model/edit/objects.h"
#include "model/project/object_parts.h"
#include "model/project/resolve.h"
#include "model/project/walk.h"

#include <map>

namespace diorama {

std::vector<std::pair<LevelId, ObjectId>> likelyStarts(const Project& project,
                                                       const std::vector<LevelId>& levels) {
    constexpr std::size_t most = 20;
    std::vector<std::pair<LevelId, ObjectId>> starts;
    bool hasPlayer = false;
    // The empty word stands for any entity.
    for (const std::string_view word : {"player", "hero", "start", "spawn", ""})
        for (const LevelId& level : levels)
            project.levels.find(level)->forEachObject([&](const Object& object) {
                hasPlayer = hasPlayer || isPlayer(object);
                const std::pair place(level, object.id);
                if (starts.size() < most && !(word.empty() && object.entity.empty()) &&
                    lowerCase(object.id.text() + ' ' + object.entity.text()).find(word) != std::string::npos &&
                    std::ranges::count(starts, place) == 0)
                    starts.push_back(place);
            });
    return hasPlayer ? decltype(starts)() : starts;
}

ObjectId addPlayerAt(Level& level, const ObjectId& marker, const ObjectBody& kind) {
    const Object& place = *level.findObject(marker);
    const Vec2 feet = place.at + (sizeOf(place) ? scaled(*sizeOf(place), {0.5, 1}) : Vec2{});
    Object player{ObjectId("player"), {}, suitedTo(level, kind), {}};
    // Narrower than a tile, so that it drops into a gap of one without having to be lined up.
    *sizeOf(player) = roundedTo(scaled(*sizeOf(player), player.as<Platformer>() ? Vec2{0.75, 1} : Vec2{1, 1}), 0);
    *sizeOf(player) = {std::max(1.0, sizeOf(player)->x), std::max(1.0, sizeOf(player)->y)};
    player.at = roundedTo(feet - scaled(*sizeOf(player), {0.5, 1}), 0);
    return addObject(level, LayerId(level.layerOf(marker)->id), player);
}

std::optional<Object> visitorOf(const Project& project, const Level& level) {
    const auto playerIn = [&](const Level& any) {
        const SharedList<Object> players = allObjects(any).only(isPlayer);
        return players.empty() ? std::nullopt : std::optional(resolved(project, players[0]));
    };
    if (playerIn(level))
        return std::nullopt;
    std::multimap<LevelId, const Level*> leadingTo;
    for (const Level& from : project.levels)
        forEachValue<Door>(from, [&](const Door& door) { leadingTo.emplace(door.level, &from); });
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
            player->id = ObjectNames(level).take(player->id.text());
            return player;
        }
    return std::nullopt;
}

} // namespace diorama
