#pragma once

#include <cstddef>

// These are the limits that docs/format.md states. The range of a single field is in that field's `Schema`.
namespace diorama::limits {

inline constexpr int levelSide = 8192;
inline constexpr int tileSide = 4096;
inline constexpr int lastTile = (1 << 20) - 1;
inline constexpr std::size_t tilesetsPerLayer = 256;
inline constexpr std::size_t terrainsPerSet = 64;
/// The limits of auto-layers: the sides of a pattern and of a rule's stamp, the sources of a layer, and a rule's
/// id.
inline constexpr int patternSide = 9;
inline constexpr int ruleStampSide = 32;
inline constexpr int autoSources = 8;
inline constexpr int lastAutoRule = 999'999'999;
/// How many tiles the rules of one layer may have drawn, and how many pixels each may lie from its cell.
inline constexpr int drawnTiles = 1 << 28;
inline constexpr int drawnOffset = 1 << 29;
inline constexpr std::size_t polygonPoints = 2000;
inline constexpr int agents = 1'000'000;
/// The maximum total number of objects, layers and properties in a project.
inline constexpr std::size_t records = 1'000'000;
/// The maximum number of painted chunks (the square blocks of a `TileGrid`) in a project. It is enough to fill 16
/// layers of the largest level.
inline constexpr std::size_t paintedChunks = 1 << 20;
inline constexpr int ticks = 10'000'000;
inline constexpr std::size_t expressionLength = 1000;
inline constexpr int expressionNesting = 32;
/// Every result of an expression is clamped to this size, so that it stays finite.
inline constexpr double expressionValue = 1e15;
/// The maximum number of entities and agents that rules have spawned, and that exist at the same time.
inline constexpr std::size_t ruleSpawns = 10'000;
/// The longest chain of rules in which each starts the next in the same tick, for example through signals.
inline constexpr int ruleChain = 1000;
/// The maximum number of rules that other rules may start in one tick.
inline constexpr int chainedRules = 200'000;
inline constexpr int seeds = 100'000;
inline constexpr double coordinate = 1e9;
inline constexpr std::size_t nesting = 64;
inline constexpr std::size_t aliasedValues = 1'000'000;
inline constexpr std::size_t aliasedBytes = 32'000'000;
inline constexpr std::size_t fileBytes = 1'000'000'000;
inline constexpr int imageSide = 16384;

} // namespace diorama::limits
