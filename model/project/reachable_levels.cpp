#include "model/project/reachable_levels.h"

#include "model/project/schema/walk.h"

namespace diorama {

std::vector<const Level*> levelsReachableFrom(const Project& project, const LevelId& start) {
    std::vector<const Level*> levels;
    const auto add = [&](const LevelId& id) {
        if (const Level* level = project.levels.find(id); level && std::ranges::count(levels, level) == 0)
            levels.push_back(level);
    };
    add(start);
    // The list grows while it is read, so a range-based loop cannot be used.
    for (std::size_t visited = 0; visited < levels.size();)
        levels[visited++]->forEachObject([&](const Object& object) {
            if (const Door* door = object.as<Door>())
                add(door->level);
        });
    return levels;
}

Input buttonsUsedFrom(const Project& project, const LevelId& start) {
    Input buttons;
    for (const Level* level : levelsReachableFrom(project, start)) {
        level->forEachObject([&](const Object& object) {
            buttons = buttons.with(traitsOf(object).buttons);
            if (const Door* door = object.as<Door>();
                door && door->needsAction && project.levels.find(door->level))
                buttons = buttons.with(Button::Action);
        });
        for (const AgentType& type : project.agentTypes)
            if (std::ranges::any_of(type.contacts, happensOn<Contact::Action>) && containsValue(*level, type.id))
                buttons = buttons.with(Button::Action);
    }
    return buttons;
}

} // namespace diorama
