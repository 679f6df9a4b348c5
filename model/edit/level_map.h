#pragma once

#include "model/project/project.h"

namespace diorama {

/// Says where each column of a level goes, or each row, as some are inserted and others are dropped.
class LineMap {
public:
    /// For each old line, `targets` has its new index, or nothing if it is dropped. The indices rise.
    LineMap(std::vector<std::optional<int>> targets, int newSize);
    /// The new lines are those from `start` on, which may lie outside the old ones.
    static LineMap ofResize(int oldSize, int start, int newSize);

    int oldSize() const { return static_cast<int>(targets_.size()); }
    int newSize() const { return newSize_; }
    std::optional<int> target(int line) const { return targets_[static_cast<std::size_t>(line)]; }
    /// How far things on a line move. On a line that is dropped or outside the level, they move with a neighbour.
    int shift(int line) const;
    bool movesAny() const;

private:
    std::vector<std::optional<int>> targets_;
    std::vector<int> shifts_;
    int newSize_;
};

struct LevelMap {
    LineMap columns;
    LineMap rows;

    static LevelMap ofResize(Vec2i oldSize, const CellRange& range);
};

/// Moves cells and objects. Cells on dropped lines go with them, but all objects are kept.
void remapLevel(Level& level, const LevelMap& map);
/// The same for a level of a project, and for the conflicts in that level.
void remapLevel(Project& project, const LevelId& level, const LevelMap& map);
/// Only the conflicts.
void remapConflicts(Project& project, const LevelId& level, const LevelMap& map);

/// From a level of `wholeSize` that has all these strips, to the level as one side has it.
LevelMap mapToSide(const SharedList<Strip>& strips, Vec2i wholeSize, Side side);
/// The way back, which inserts the lines that `map` drops.
LevelMap inverseOf(const LevelMap& map);

/// `owners` has an entry for each line: the one side that has it, or nothing if both do.
void appendStrips(SharedList<Strip>& strips, Lines lines, const std::vector<std::optional<Side>>& owners);

} // namespace diorama
