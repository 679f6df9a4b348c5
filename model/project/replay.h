#pragma once

#include "model/core/random.h"
#include "model/project/ids.h"
#include "model/project/input.h"
#include "model/project/live_edit.h"
#include "model/project/schema/source.h"

namespace diorama {

/// The version of the simulation's rules. Increase it for any change that makes something move differently. The
/// code must keep the old rules too, because a replay is always played by the version that it was recorded with.
inline constexpr int simulationVersion = 2;

/// A hash of the simulation's state at one tick. Replays store these hashes to check that they play back exactly.
enum class StateHash : std::uint64_t {};

/// The low 16 bits of a state hash. They are enough to find the tick at which two runs diverge.
enum class ShortHash : std::uint16_t {};

constexpr ShortHash shortened(StateHash hash) {
    return static_cast<ShortHash>(static_cast<std::uint64_t>(hash) & 0xffffU);
}

/// A recorded run, which is one play of a level. It holds how the run started, the buttons of each tick, any edits
/// that the user made during play ("live edits"), and the hashes that verify the playback.
struct Replay {
    LevelId level{};
    Seed seed{};
    int simulation = 1;
    bool finished = false;
    std::optional<StateHash> hash{};
    std::optional<Vec2> start{};
    Inputs inputs{};
    SharedList<LiveEdit> edits{};
    std::vector<ShortHash> hashes{};
    Source source{};
    /// The player that the run used, if it began in a level that has no player of its own.
    std::optional<Object> enteringPlayer{};

    /// Returns whether the run had a custom start position or live edits. Such a run never counts as the best run.
    bool isAssisted() const { return start || !edits.empty(); }
    int ticks() const { return static_cast<int>(inputs.size()); }
    bool operator==(const Replay&) const;
};

template <>
struct Schema<Replay> {
    static constexpr std::string_view title = "Replay";
    static constexpr Layout layout = Layout::Block;
    static constexpr FieldList fields{
        field(&Replay::level, "level", "Level", "The level that was played. If not set, it is the first level."),
        field(&Replay::seed, "seed", "Seed", "The seed that the run used.").presence(Presence::AlwaysWritten),
        field(&Replay::simulation, "simulation", "Simulation",
              "The version of the simulation rules that the run was recorded with.")
            .range(1, simulationVersion)
            .presence(Presence::AlwaysWritten),
        field(&Replay::finished, "finished", "Finished",
              "Whether the run was won, by reaching a goal or through a rule."),
        field(&Replay::hash, "hash", "Hash", "The state hash after the last tick."),
        field(&Replay::start, "start", "Start",
              "The position at which the players' centres started, if they did not start at their own positions.")
            .in(Unit::Pixels),
        field(&Replay::enteringPlayer, "visitor", "Visiting player",
              "The player that was used, if the run began in a level that has no player of its own."),
        field(&Replay::inputs, "inputs", "Inputs", "The buttons that were held in each tick."),
        field(&Replay::edits, "edits", "Edits", "The edits that were made during the run, sorted by tick."),
        field(&Replay::hashes, "hashes", "Hashes",
              "The last four digits of the state hash for each tick, starting at tick 0."),
    };
};

} // namespace diorama
