#pragma once

#include "model/replay/playback.h"
#include "model/replay/replay_contents.h"

#include <functional>
#include <stop_token>

namespace diorama {

/// A rerun plays a replay's inputs on the current project, which may have been edited since. This struct is the
/// first point at which a player leaves the path that it took in the replay.
struct Divergence {
    int tick = 0;
    /// The level that the player is in at that tick of the rerun, and the position of the player's centre.
    LevelId level;
    Vec2 at;
};

/// The result of playing a replay's inputs on the current project.
struct Rerun {
    enum class Verdict { Finishes, NoLongerFinishes, NeverFinished, WasEdited, HasNoLevel };

    Verdict verdict = Verdict::NeverFinished;
    int ticks = 0;
    std::optional<Divergence> divergence{};
    /// The first player's final position.
    std::optional<Vec2> end{};
    /// The levels of the current project that the run entered.
    LevelIds entered{};
    /// The message about the rule that stopped the rerun, if one did.
    std::string fault{};

    bool fails() const { return verdict == Verdict::NoLongerFinishes || verdict == Verdict::HasNoLevel; }
};

/// Plays a replay's inputs on the current project. If `observe` is given, it is called for each tick, and rigs are
/// posed. The replay's live edits (edits that the user made during play) are not applied.
Rerun rerun(const Project& replay, const Project& current, const LevelId& level, const std::stop_token& stop = {},
            const std::function<void(const World&)>& observe = {}, ThreadPool& threads = ThreadPool::serial());

/// Returns the reason that completes the message "no longer finishes: …".
std::string describeFailure(const Rerun& result, const LevelId& level);

/// The path that the player takes when a replay's inputs are played on the current project. The editor draws over
/// each level the part that lies in it.
struct Trail {
    /// A part of the path that lies in one level, and has no door, teleport or respawn in it.
    struct Stretch {
        LevelId level;
        /// The range of indices into `points`, from `first` up to, but not including, `end`.
        std::size_t first = 0;
        std::size_t end = 0;
    };

    struct Death {
        LevelId level;
        Vec2 at;
    };

    Rerun result;
    /// The main player's centre in each tick, in the coordinates of the level that it is in. The points end when
    /// the player dies after the run has diverged.
    std::vector<Vec2> points{};
    std::vector<Stretch> stretches{};
    /// If the rerun does not finish, the index in `points` at which the player leaves its recorded path.
    std::optional<std::size_t> divergencePoint{};
    std::vector<Death> deaths{};
    /// Snapshots of the world at regular intervals. They are used to draw faint copies of the player along the
    /// trail.
    std::vector<World> poses{};
};

Trail traceTrail(const Project& replay, const Project& current, const LevelId& level,
                 const std::stop_token& stop = {});

/// Returns the centre of the main player (see `mainPlayerOf`), or nothing if the level has no player.
std::optional<Vec2> playerCentre(const World& world);

} // namespace diorama
