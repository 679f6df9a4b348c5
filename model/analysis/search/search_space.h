#pragma once

#include "model/analysis/search/relevance.h"
#include "model/sim/state/state.h"

namespace diorama {

/// What a search knows in advance about one level.
struct LevelFacts {
    /// The number of times that a player must change level to reach one in which the run can be won. It is empty
    /// if there is no such level.
    std::optional<int> exitsToGoal{};
    /// The y coordinate below which there is nothing to touch, not even a neighbouring level.
    double lowest = 0;
    /// Whether a player can die here. If not, it does not matter where the player would respawn.
    bool canKill = false;
    /// Whether the level is a stub, which is an empty placeholder for a level that a replay left out. The real
    /// level may have a goal.
    bool isStub = false;
};

/// The longest time after which all `every` rules may fall due together again, in a game that is searched exactly.
inline constexpr int longestRulePeriod = 36'000;

/// What a search needs to know about a level, and about every level that can be entered from there.
struct SearchSpace : RelevantProject {
    SearchSpace(const Project& whole, const Level& start);

    /// Returns tick 0 of a run in the relevant part of the project.
    State startState(Seed seed) const;
    const LevelFacts& factsOf(const Scene& scene) const { return levels.at(scene.levelHasher.value()); }
    const LevelFacts* findFacts(const LevelId& level) const;
    bool reads(ExpressionStep::Operation operation) const { return operations.contains(operation); }
    /// Returns whether a search can expect to try every state, and so to prove its answer.
    bool isEnumerable() const { return obstacles.empty(); }

    LevelId startLevel;
    /// The facts about each level, by the hash of its id.
    std::map<std::uint64_t, LevelFacts> levels;
    /// The buttons that can have an effect, and those among them that a `button` rule listens for.
    Input buttons;
    Input ruleButtons;
    /// Each item says why the search cannot try every state, and what would change that. It is written for users.
    std::vector<std::string> obstacles;
    /// Whether the exact search's key holds all that can influence the run. If so, its proofs are sound. They may
    /// still be out of reach, because some `obstacles` only make the states too many.
    bool hasExactKey = true;
    /// Whether rules or acting rigs matter, so that the game is more than a way to its goal.
    bool hasRules = false;
    bool hasStub = false;
    /// Whether a player can shoot or strike with a button.
    bool hasWeapon = false;
    /// Whether that weapon is only a hit box, so that the player must come close.
    bool fightsUpClose = false;
    /// The length of the longest clip that a rule plays, in ticks.
    int longestPlayedClip = 0;
    /// Whether a rule can end the run or move a player who touches nothing.
    bool actsFromAfar = false;
    /// These say that a member matters which the state's own search key may leave out.
    bool usesFacing = false;
    bool usesVelocity = false;
    bool usesEnteringPlayer = false;
};

/// Returns how far the players have fallen out of the level, if they are all too far out to jump back.
std::optional<double> depthOfFall(const State& state, const SearchSpace& space);

/// Returns whether the players have fallen out of the level, and no rule can do anything about it.
inline bool hasFallenForGood(const State& state, const SearchSpace& space) {
    return !space.actsFromAfar && depthOfFall(state, space);
}

} // namespace diorama
