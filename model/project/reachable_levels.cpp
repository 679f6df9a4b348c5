#include "model/project/reachable_levels.h"

#include "model/project/objects/plays_as.h"
#include "model/project/rules/rule_walk.h"
#include "model/project/schema/walk.h"

#include <algorithm>
#include <set>
#include <utility>

namespace diorama {
namespace {

/// Returns whether a ladder is painted in the level, or a rule could paint one. A tileset that merely has a ladder
/// must not add two buttons to the solver's search.
bool hasLadderTiles(const Project& project, const Level& level) {
    const bool changesTiles = std::ranges::any_of(rulesUsedIn(project, level), [](const Rule* rule) {
        return std::ranges::any_of(rule->actions, isAction<ActionKind::SetTile>);
    });
    bool found = false;
    for (const Layer& layer : level.layers) {
        const TileLayer* tiles = layer.as<TileLayer>();
        std::set<std::pair<std::size_t, int>> ladders;
        for (std::size_t slot = 0; tiles && slot < tiles->tilesets.size(); ++slot)
            if (const Tileset* tileset = project.tilesets.find(tiles->tilesets[slot]))
                for (const Tile& tile : tileset->tiles)
                    if (tile.collision == Collision::Ladder)
                        ladders.emplace(slot, tile.id);
        found = found || (changesTiles && !ladders.empty());
        if (!ladders.empty() && !found)
            tiles->cells.forEachFilled([&](Vec2i /*at*/, Cell cell) {
                found = found || ladders.contains({cell.slot(), cell.tile()});
            });
    }
    return found;
}

/// Returns the buttons that a platformer's options add to those of its kind.
Input optionalButtonsOf(const Platformer& platformer, bool hasLadders) {
    Input buttons;
    if (hasLadders && platformer.climbSpeed > 0)
        buttons = buttons.with(Button::Up).with(Button::Down);
    if (platformer.dropsThrough)
        buttons = buttons.with(Button::Down);
    return platformer.dashSpeed > 0 ? buttons.with(Button::Dash) : buttons;
}

Input buttonsOfRules(const Project& project, const Level& level) {
    Input buttons;
    for (const Rule* rule : rulesUsedIn(project, level))
        if (runsOn<When::Action, When::Button>(*rule))
            buttons = buttons.with(rule->when == When::Action ? Button::Action : rule->button);
    for (const TypeId& id : typesUsedIn(project, level))
        if (const AgentType* type = project.agentTypes.find(AgentTypeId(id.text()));
            type && std::ranges::any_of(type->contacts, happensOn<Contact::Action>))
            buttons = buttons.with(Button::Action);
    return buttons;
}

} // namespace

std::optional<Box> boundsSeenFrom(const Level& level, const Level& other) {
    if (other.id == level.id || !level.worldAt || !other.worldAt || other.world != level.world)
        return std::nullopt;
    return Box::at(*other.worldAt - *level.worldAt, other.bounds().size());
}

std::vector<Neighbour> neighboursOf(const Project& project, const Level& level) {
    std::vector<Neighbour> neighbours;
    if (!level.hasRoomEdges)
        return neighbours;
    for (const Level& other : project.levels)
        if (const std::optional<Box> bounds = boundsSeenFrom(level, other);
            bounds && bounds->grown(1).overlaps(level.bounds()))
            neighbours.push_back({&other, *bounds});
    return neighbours;
}

std::vector<LevelId> exitsOf(const Project& project, const Level& level) {
    std::vector<LevelId> exits;
    const auto add = [&](const LevelId& id) {
        if (std::ranges::count(exits, id) == 0 && project.levels.find(id))
            exits.push_back(id);
    };
    level.forEachObject([&](const Object& object) {
        if (const Door* door = object.as<Door>())
            add(door->level);
    });
    for (const Neighbour& neighbour : neighboursOf(project, level))
        add(neighbour.level->id);
    for (const Rule* rule : rulesUsedIn(project, level))
        for (const RuleAction& action : rule->actions)
            if (action.kind == ActionKind::GoToLevel)
                add(action.level);
    return exits;
}

std::vector<const Level*> levelsReachableFrom(const Project& project, const LevelId& start) {
    std::vector<const Level*> levels;
    if (const Level* first = project.levels.find(start))
        levels.push_back(first);
    // The list grows while it is read, so a range-based loop cannot be used.
    for (std::size_t visited = 0; visited < levels.size();)
        for (const LevelId& id : exitsOf(project, *levels[visited++]))
            if (const Level* level = project.levels.find(id); std::ranges::count(levels, level) == 0)
                levels.push_back(level);
    return levels;
}

Input buttonsUsedFrom(const Project& project, const LevelId& start) {
    const std::vector<const Level*> levels = levelsReachableFrom(project, start);
    const bool hasLadders =
        std::ranges::any_of(levels, [&](const Level* level) { return hasLadderTiles(project, *level); });
    Input buttons;
    for (const Level* level : levels) {
        asPlayed(project, *level).forEachObject([&](const Object& object) {
            buttons = buttons.with(traitsOf(object).buttons);
            if (const Platformer* platformer = object.as<Platformer>())
                buttons = buttons.with(optionalButtonsOf(*platformer, hasLadders));
            if (const Door* door = object.as<Door>();
                door && door->needsAction && project.levels.find(door->level))
                buttons = buttons.with(Button::Action);
        });
        buttons = buttons.with(buttonsOfRules(project, *level));
    }
    return buttons;
}

} // namespace diorama
