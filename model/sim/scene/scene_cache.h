#pragma once

#include "model/sim/scene/scene.h"

#include <mutex>

namespace diorama {

/// Keeps the scenes that a run has entered, so that going to and fro between levels compiles each only once. All
/// snapshots of a run share one cache, from any thread. Its contents never change the result of the simulation.
class SceneCache {
public:
    /// Returns the scene of another level of the same project, with the same seed and options as `from`.
    std::shared_ptr<const Scene> enter(const Scene& from, const Level& level,
                                       const std::optional<Object>& player) {
        const std::scoped_lock lock(mutex_);
        std::vector<std::shared_ptr<const Scene>>& scenes = scenes_[level.id];
        for (const std::shared_ptr<const Scene>& scene : scenes)
            if (scene->enteringPlayer == player)
                return scene;
        return scenes.emplace_back(compile(from.project, level, from.seed, from.options, player));
    }

private:
    std::mutex mutex_;
    std::map<LevelId, std::vector<std::shared_ptr<const Scene>>> scenes_;
};

} // namespace diorama
