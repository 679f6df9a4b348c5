#include "model/analysis/forecast.h"

#include <unordered_map>

namespace diorama {

std::vector<AgentPath> forecast(const Project& project, const Level& level, const std::set<ObjectId>& favoured,
                                const std::stop_token& stop) {
    World world(compile(project, level, project.seed, {.posesRigs = false}));
    std::vector<AgentPath> paths;
    std::unordered_map<std::uint64_t, std::size_t> pathOfKey;
    const auto follow = [&](bool onlyFavoured) {
        for (const AgentState& agent : world.agents()) {
            if (paths.size() == maxForecastPaths)
                return;
            const ObjectId& origin = world.objectOf(agent.origin).id;
            if ((!onlyFavoured || favoured.contains(origin)) && pathOfKey.emplace(agent.key, paths.size()).second)
                paths.push_back({origin, world.scene().species[agent.species].type->color});
        }
    };
    for (; !world.state().progress.hasLeftFirstLevel && !stop.stop_requested(); world.step({})) {
        follow(true);
        follow(false);
        for (AgentPath& path : paths)
            path.endsEarly = true;
        for (const AgentState& agent : world.agents())
            if (const auto found = pathOfKey.find(agent.key); found != pathOfKey.end()) {
                paths[found->second].points.push_back(agent.motion.position);
                paths[found->second].endsEarly = false;
            }
        if (world.isOver() || world.tick() == forecastTicks)
            break;
    }
    return paths;
}

} // namespace diorama
