#include "editor/play/run.h"

namespace diorama {

Run Run::played(const Project& project, const Level& level, const std::optional<Project>& ghost) {
    Run run(Recording(project, level, project.seed));
    if (ghost && ghost->replay && defaultLevel(*ghost)) {
        run.ghost_.emplace(compile(*ghost, *defaultLevel(*ghost), ghost->runSeed()));
        run.ghostInputs_ = ghost->replay->inputs;
    }
    return run;
}

Run Run::watched(const Project& replay) {
    Run run(Recording(replay, *defaultLevel(replay), replay.runSeed()));
    run.replay_ = replay;
    run.compareHash();
    return run;
}

bool Run::isOver() const {
    return recording_.isOver() || (replay_ && world().tick() >= replay_->replay->ticks());
}

void Run::step(Input input) {
    if (isOver())
        return;
    if (ghost_ && static_cast<std::size_t>(world().tick()) < ghostInputs_.size())
        ghost_->step(inputAfter(world().tick(), ghostInputs_));
    else
        ghost_.reset();
    recording_.step(replay_ ? inputAfter(world().tick(), replay_->replay->inputs) : input);
    if (replay_)
        compareHash();
}

void Run::compareHash() {
    const std::vector<ShortHash>& hashes = replay_->replay->hashes;
    const auto tick = static_cast<std::size_t>(world().tick());
    if (!partedAt_ && tick < hashes.size() && hashes[tick] != shortened(world().hash()))
        partedAt_ = world().tick();
}

std::optional<Vec2> Run::playerCentre() const {
    const Scene& scene = world().scene();
    const std::vector<std::size_t>& players = scene.bodies.empty() ? scene.cars : scene.bodies;
    return players.empty() ? std::nullopt : std::optional(world().motionOf(players.front()).position);
}

} // namespace diorama
