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

    bool fails() const { return verdict == Verdict::NoLongerFinishes || verdict == Verdict::HasNoLevel; }
};

/// Plays a replay's inputs on the current project. If `observe` is given, it is called for each tick, and rigs are
/// posed. The replay's live edits (edits that the user made during play) are not applied.
Rerun rerun(const Project& replay, const Project& current, const LevelId& level, const std::stop_token& stop = {},
            const std::function<void(const World&)>& observe = {}, ThreadPool& threads = ThreadPool::serial());

/// Returns the reason that completes the message "no longer finishes: …".
std::string describeFailure(const Rerun& result, const LevelId& level);

/// The path that the player takes when a replay's inputs are played on the current version of a level. The editor
/// draws it over the level.
struct Trail {
    Rerun result;
    /// The first player's centre in each tick. The points end when the player leaves the level, or dies after the
    /// run has diverged.
    std::vector<Vec2> points{};
    /// If the rerun does not finish, the index in `points` at which the player leaves its recorded path. The index
    /// is past the end if that happens in another level.
    std::optional<std::size_t> divergencePoint{};
    std::vector<Vec2> deaths{};
    /// Snapshots of the world at regular intervals. They are used to draw faint copies of the player along the
    /// trail.
    std::vector<World> poses{};
};

Trail traceTrail(const Project& replay, const Project& current, const LevelId& level,
                 const std::stop_token& stop = {});

/// Returns the centre of the main player (see `mainPlayerOf`), or nothing if the level has no player.
std::optional<Vec2> playerCentre(const World& world);

} // namespace diorama
