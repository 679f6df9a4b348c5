#pragma once

#include "editor/play/ghost.h"

namespace diorama {

/// One run in the window: played or watched, with the ghosts of others beside it.
class Run {
public:
    static Run played(const Project& project, const Level& level, std::optional<Vec2> start);
    /// The replay's level must exist.
    static Run watched(const Project& replay);

    /// Takes `input` only past what is recorded, and never while it is watched.
    void step(Input input);
    void seek(int tick);
    /// Drops what comes after the present tick, and makes the run a played one.
    void takeOver();
    /// False if the run shows nothing of the change, is over, or has lost its level.
    bool edit(const Project& project) { return timeline_.edit(project); }

    const World& world() const { return timeline_.world(); }
    const Timeline& timeline() const { return timeline_; }
    /// Empty unless it is watched.
    const std::optional<Project>& replay() const { return replay_; }
    bool isOver() const { return timeline_.isOver() || (replay_ && !isRetracing()); }
    /// Whether the next tick is one that is recorded already.
    bool isRetracing() const { return timeline_.tick() < timeline_.length(); }
    /// The first tick on which a watched run parted from its hashes.
    std::optional<int> partedAt() const { return partedAt_; }

    const std::vector<Ghost>& ghosts() const { return ghosts_; }
    void setGhosts(std::vector<Ghost> ghosts);
    /// Copies of its ghosts, and of its own timeline, that have been played to their ends.
    void learnFrom(const std::vector<Ghost>& ghosts, const Timeline& own);

    struct Lead {
        const Ghost* ghost = nullptr;
        /// Negative if the run was there first.
        int ticksBehind = 0;
    };

    /// How it stood against each ghost at the last checkpoint; empty if that was a while ago.
    std::vector<Lead> leads() const;

private:
    explicit Run(Timeline timeline) : timeline_(std::move(timeline)) {}
    void keepUp();

    Timeline timeline_;
    std::optional<Project> replay_;
    std::optional<int> partedAt_;
    std::size_t hashesCompared_ = 0;
    std::vector<Ghost> ghosts_;
    /// Its key and its tick.
    std::optional<std::pair<std::uint64_t, int>> lastSplit_;
};

} // namespace diorama
