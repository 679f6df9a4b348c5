#pragma once

#include "model/sim/recording.h"

namespace diorama {

/// One run in the window: played or watched, with the ghost of another beside it.
class Run {
public:
    /// `ghost` is a replay, if there is one to show.
    static Run played(const Project& project, const Level& level, const std::optional<Project>& ghost);
    /// The replay's level must exist.
    static Run watched(const Project& replay);

    /// A watched run takes its own inputs.
    void step(Input input);

    const World& world() const { return recording_.world(); }
    const Recording& recording() const { return recording_; }
    /// Null without a ghost, and once its inputs have ended.
    const World* ghost() const { return ghost_ ? &*ghost_ : nullptr; }
    /// Empty unless it is watched.
    const std::optional<Project>& replay() const { return replay_; }
    bool isOver() const;
    /// The first tick on which a watched run parted from its hashes.
    std::optional<int> partedAt() const { return partedAt_; }
    /// The first player's middle; empty in a level without one.
    std::optional<Vec2> playerCentre() const;

private:
    explicit Run(Recording recording) : recording_(std::move(recording)) {}
    void compareHash();

    Recording recording_;
    std::optional<Project> replay_;
    std::optional<int> partedAt_;
    std::optional<World> ghost_;
    Inputs ghostInputs_;
};

} // namespace diorama
