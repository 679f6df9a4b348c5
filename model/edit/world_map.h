#pragma once

#include "model/geometry/slope.h"
#include "model/project/reachable_levels.h"

// Where levels lie in the world view, and the edits that arrange them. A `side` is one step along one axis, such
// as {-1, 0} for the left side.
namespace diorama {

inline constexpr std::array<Vec2i, 4> levelSides{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

/// Gives each level that has no position the one at which the world view shows it. Room edges work only between
/// levels that have a position.
void storeWorldPositions(Project& project);

/// Returns the levels of the same world that lie round this one, nearest first, whether or not they touch it. Only
/// levels that have a position count.
std::vector<Neighbour> levelsAround(const Project& project, const Level& level);

/// Returns the index of the box that one reaches by leaving `from` on a side. A box that faces that side is
/// preferred to one that lies diagonally.
std::optional<std::size_t> boxOnSide(const Box& from, Vec2i side, std::span<const Box> boxes);

/// Returns a place for a level of the same size that touches a side of the level with this index and overlaps no
/// level. If the side is partly taken, the place slides along it. Returns nothing if there is no room.
std::optional<Box> freePlaceBeside(const Project& project, std::size_t level, Vec2i side);

/// Adds a level at `place`. It joins the world of the level `neighbour`, and takes over its room edges and its
/// layers, without their tiles and objects.
LevelId addLevelBeside(Project& project, std::size_t neighbour, const Box& place);

/// The edge of a level that stays where it is in the world: the left or top one, or the right or bottom one.
enum class FixedEdge { First, Last };

/// Places a level whose size along `axis` has changed since it was `before`. The levels beyond its other edge move
/// with that edge, if they touch it or each other, or would be run into.
void keepLevelsJoined(Project& project, const Level& before, Axis axis, FixedEdge fixed);

/// Returns a level that overlaps this one in `after`, and did not in `before`.
std::optional<LevelId> newlyOverlapped(const Project& before, const Project& after, const LevelId& level);

struct LevelSnap {
    Vec2 offset;
    /// A line along each pair of edges that are in line. Each is a box with no width or no height.
    std::vector<Box> guides{};
};

/// Corrects the `offset` by which the box with index `moved` is dragged. Along each axis, an edge that comes
/// within `reach` of a nearby box's edge snaps to it. Otherwise, the box moves by a whole number of `step`s.
LevelSnap snapLevel(std::span<const Box> boxes, std::size_t moved, Vec2 offset, double reach, Vec2 step);

} // namespace diorama
