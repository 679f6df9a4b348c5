#pragma once

#include "model/analysis/search/search_space.h"

// An approximate search treats similar states as one, and explores only the first of them that it meets.
namespace diorama {

/// Says which states an approximate search tells apart.
struct SearchDetail {
    SearchResolution resolution{};
    /// Whether the positions of the agents near a player count.
    bool tracksAgents = true;
    /// Whether all of the state's own search key counts. If not, only the stage and what is near a player do.
    bool tracksTimers = false;
};

/// A *stage* is the lasting part of a state: the level, the variables, and what has been removed, switched, moved
/// or defeated. It is described by *facts*, each of which is the hash of one such change.
struct StageFacts {
    /// The positions of things that have been moved, and the health of players.
    std::vector<std::uint64_t> minor{};
    std::vector<std::uint64_t> major{};
    /// A guess at how far the changes have brought the player. Removing a lock counts 2.
    double progress = 0;
    /// The sums of the major facts and of all facts, without those about other levels.
    std::uint64_t localMajorKey = 0;
    std::uint64_t localKey = 0;

    std::uint64_t majorKey() const;
    std::uint64_t key() const;
};

/// Fills in the facts of a state's stage. The caller keeps `facts`, so that its lists are allocated only once.
void findStageFacts(const State& state, const SearchSpace& space, StageFacts& facts);

/// Returns a hash that, together with the key of the stage, tells the state from others.
std::uint64_t keyWithinStage(const State& state, const SearchSpace& space, const SearchDetail& detail);

/// Returns for how many ticks it may help to stand still. The first state of a stage waits for longer, because the
/// stage may end by itself.
int longestUsefulWait(const State& state, const SearchSpace& space, const SearchDetail& detail,
                      bool isFirstOfStage);

/// Estimates the memory that a copy of the state takes, without the geometry that many states share.
std::size_t ownBytesOf(State& state);

} // namespace diorama
