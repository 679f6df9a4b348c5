#pragma once

#include "model/replay/playback.h"
#include "model/replay/replay_contents.h"
#include "model/replay/rule_log.h"

#include <map>

namespace diorama {

/// Returns the script for a new run, with the current simulation version. A script is a `Replay` that only says
/// what to play (see `Recording`).
inline Replay newScript(Seed seed, Inputs inputs = {}) {
    return {.seed = seed, .simulation = simulationVersion, .inputs = std::move(inputs)};
}

/// A run (one play of a level) that records its inputs, its state hashes, and any edits that the user makes during
/// play. It can be rewound to any of its ticks, and continued differently from that tick. Every replay is made by
/// this class. A "script" is a `Replay` that only says what to play: it needs no hashes and no outcome.
class Recording {
public:
    /// The default memory limit, in bytes, for the snapshots that rewinding uses. When they exceed it, every
    /// second snapshot is dropped.
    static constexpr std::size_t defaultMemory = 64U << 20U;

    /// An event, such as a jump, to show on the run bar, which is the editor's timeline during play.
    struct Mark {
        int tick = 0;
        Event::Kind kind = Event::Kind::Jumped;

        bool operator==(const Mark&) const = default;
    };

    /// Starts at tick 0. The script's inputs and edits are not played until `seek` is called.
    Recording(const Project& project, const Level& level, const Replay& script, std::size_t memory = defaultMemory,
              ThreadPool& threads = ThreadPool::serial());

    /// Starts a run that keeps no snapshots for rewinding. It uses the script's seed, start position, simulation
    /// version and edits, but not its inputs. The caller passes each input to `play`.
    static Recording forwardOnly(const Project& project, const Level& level, const Replay& script,
                                 ThreadPool& threads = ThreadPool::serial());

    const World& world() const { return world_; }
    int tick() const { return world_.tick(); }
    /// Returns the number of ticks that have inputs. After a rewind, this is more than `tick`.
    int length() const { return script_.ticks(); }
    /// Returns the script as it is recorded so far. It may have inputs for ticks that have not been simulated yet.
    /// Those ticks have no hashes in the script, and no entries in `marks`.
    const Replay& script() const { return script_; }
    const std::vector<Mark>& marks() const { return marks_; }
    /// Returns when each rule ran. The log is empty in a run that keeps no snapshots.
    const RuleLog& ruleLog() const { return ruleLog_; }
    const Project& startProject() const { return project_; }
    /// Returns true if the run is won or lost, or has reached the limit of ticks.
    bool isOver() const { return world_.isOver() || tick() >= limits::ticks; }

    /// Goes to a tick, or as near to it as the run's length allows.
    void seek(int tick);

    /// Drops everything that was recorded after the current tick.
    void dropFuture();
    /// Calls `dropFuture`, and then plays and records one tick. Does nothing once the run is over.
    void play(Input input);
    /// Calls `dropFuture`, continues the run in an edited project, and records the edit. Returns false, and does
    /// nothing, if the run is over or if the edit changes nothing that affects a run (see `editBetween`).
    bool edit(const Project& project);

    /// Copies the hashes, snapshots and marks from `copy`, so that its ticks need not be simulated again. Does
    /// nothing unless `copy` has the same inputs and edits as this recording, and has been simulated further.
    void learnFrom(const Recording& copy);
    std::size_t snapshotBytes() const { return snapshotBytes_; }

    /// Returns the levels that the run has entered, as far as it has been played.
    LevelIds levelsEntered() const;
    /// Returns the whole run as the contents of a replay file: a project whose `replay` is set. The project holds
    /// only the levels and assets that the run used, as they were at tick 0.
    Project toReplay() const;

private:
    void advance();
    void keepSnapshot();
    void measureSnapshots();
    void addMarks();

    Project project_;
    Replay script_;
    World world_;
    /// The world as it was before the last edit, kept until the next tick. A further edit in the same tick
    /// replaces the last one, so a whole drag during a pause is stored as one edit.
    std::optional<World> unedited_;
    std::vector<Mark> marks_;
    RuleLog ruleLog_;
    /// For each level, the tick at which the run first entered it.
    std::map<LevelId, int> firstEntries_;
    std::size_t memory_;
    int interval_ = 30;
    /// One snapshot for every `interval_` ticks, starting with tick 0.
    std::vector<World> snapshots_;
    std::size_t snapshotBytes_;
};

/// Plays a script to its end, and returns it as a replay.
Project recorded(const Project& project, const Level& level, const Replay& script);

} // namespace diorama
