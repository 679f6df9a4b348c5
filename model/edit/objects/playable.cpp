#include "model/edit/objects/playable.h"

#include "model/core/text.h"
#include "model/edit/naming.h"
#include "model/edit/objects/objects.h"
#include "model/project/objects/entering_player.h"
#include "model/project/objects/object_parts.h"
#include "model/project/objects/plays_as.h"

namespace diorama {

std::vector<std::pair<LevelId, ObjectId>> likelyStarts(const Project& project,
                                                       const std::vector<LevelId>& levels) {
    constexpr std::size_t maxStarts = 20;
    std::vector<std::pair<LevelId, ObjectId>> starts;
    bool hasPlayer = false;
    // The empty word matches any object that has an entity type.
    for (const std::string_view word : {"player", "hero", "start", "spawn", ""})
        for (const LevelId& level : levels)
            project.levels.find(level)->forEachObject([&](const Object& object) {
                hasPlayer = hasPlayer || isPlayer(asPlayed(project, object));
                const std::pair place(level, object.id);
                if (starts.size() < maxStarts && !(word.empty() && object.entity.empty()) &&
                    lowerCase(object.id.text() + ' ' + object.entity.text()).find(word) != std::string::npos &&
                    std::ranges::count(starts, place) == 0)
                    starts.push_back(place);
            });
    return hasPlayer ? decltype(starts)() : starts;
}

ObjectId addPlayerAt(Level& level, const ObjectId& marker, const ObjectBody& kind) {
    const Object& place = *level.findObject(marker);
    const Vec2 feet = place.at + (sizeOf(place) ? scaled(*sizeOf(place), {0.5, 1}) : Vec2{});
    Object player{ObjectId("player"), {}, scaledToTileSize(level, kind), {}};
    // A platformer is made narrower than a tile, so that it drops into a gap one tile wide without exact aiming.
    *sizeOf(player) = roundedTo(scaled(*sizeOf(player), player.as<Platformer>() ? Vec2{0.75, 1} : Vec2{1, 1}), 0);
    *sizeOf(player) = {std::max(1.0, sizeOf(player)->x), std::max(1.0, sizeOf(player)->y)};
    player.at = roundedTo(feet - scaled(*sizeOf(player), {0.5, 1}), 0);
    return addObject(level, LayerId(level.layerOf(marker)->id), player);
}

void playAsPlayer(Project& project, const Level* level, EntityType& type, const ObjectBody& kind) {
    const ObjectBody body = level ? scaledToTileSize(*level, kind) : kind;
    Player player{freeId(project.players, "player"), {}, {}, type.icon};
    if (const TopDown* topDown = std::get_if<TopDown>(&body)) {
        player.body = *topDown;
    } else {
        // A platformer is made narrower than a tile, so that it drops into a gap one tile wide.
        Platformer platformer = std::get<Platformer>(body);
        platformer.size.x = std::max(1.0, std::round(platformer.size.x * 0.75));
        player.body = platformer;
    }
    type.playsAs = PlaysAs::Player;
    type.player = player.id;
    project.players.append(player);
}

std::optional<Object> playerOf(const Project& project, const Level& level) {
    std::optional<Object> player;
    asPlayed(project, level).forEachObject([&](const Object& object) {
        if (!player && isPlayer(object))
            player = object;
    });
    if (!player)
        player = enteringPlayerOf(project, level);
    return player ? std::optional(asPlayed(project, *player)) : std::nullopt;
}

std::optional<Object> enteringPlayerForStart(const Project& project, const Level& level) {
    std::optional<Object> player = enteringPlayerOf(project, level);
    if (player)
        player->id = ObjectNames(level).take(player->id.text());
    return player;
}

} // namespace diorama
