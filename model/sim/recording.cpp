#include "model/sim/recording.h"

#include "model/core/text.h"

namespace diorama {

Recording::Recording(const Project& project, const Level& level, Seed seed)
    : world_(compile(project, level, seed)) {
    replay_.level = level.id;
    replay_.seed = seed;
    replay_.simulation = simulationVersion;
    replay_.hashes.push_back(shortened(world_.hash()));
}

void Recording::step(Input input) {
    if (isOver())
        return;
    world_.step(input);
    replay_.inputs.push_back(input);
    replay_.hashes.push_back(shortened(world_.hash()));
}

Project Recording::toReplay() const {
    Project project = world_.scene().project;
    project.replay = replay_;
    project.replay->finished = world_.finished();
    project.replay->hash = world_.hash();
    return project;
}

World playThrough(const Project& project, const Level& level, Seed seed, const Inputs& inputs) {
    World world(compile(project, level, seed));
    while (!world.isOver() && static_cast<std::size_t>(world.tick()) < inputs.size())
        world.step(inputAfter(world.tick(), inputs));
    return world;
}

std::optional<ReplayDifference> findDifference(const Project& project, const Level& level, const Replay& replay) {
    const auto mismatch = [](const auto now, const auto recorded) {
        const std::size_t digits = 2 * sizeof(now);
        return "the state hash is " + hexText(static_cast<std::uint64_t>(now), digits) + ", but " +
               hexText(static_cast<std::uint64_t>(recorded), digits) + " was recorded";
    };
    World world(compile(project, level, replay.seed));
    for (const ShortHash& recorded : replay.hashes) {
        if (&recorded != replay.hashes.data()) {
            if (world.isOver() || world.tick() == replay.ticks())
                return ReplayDifference{world.tick() + 1, "the run has ended, but the recording goes on"};
            world.step(inputAfter(world.tick(), replay.inputs));
        }
        if (const ShortHash now = shortened(world.hash()); now != recorded)
            return ReplayDifference{world.tick(), mismatch(now, recorded)};
    }
    if (world.tick() < replay.ticks())
        return ReplayDifference{world.tick() + 1, "the recording has ended, but the inputs go on"};
    if (replay.hash && world.hash() != *replay.hash)
        return ReplayDifference{world.tick(), mismatch(world.hash(), *replay.hash)};
    if (world.finished() != replay.finished)
        return ReplayDifference{world.tick(), replay.finished
                                                  ? "the goal is not reached, but it was in the recording"
                                                  : "the goal is reached, but it was not in the recording"};
    return std::nullopt;
}

} // namespace diorama
