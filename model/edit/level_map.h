#pragma once

#include "model/project/project.h"

namespace diorama {

/// Maps a level's old columns to its new ones, or its old rows to its new ones, when some are inserted and others
/// are removed. A "line" is a column or a row.
class LineMap {
public:
    /// For each old line, `targets` holds its new index, or nothing if the line is removed. The indices must
    /// increase.
    LineMap(std::vector<std::optional<int>> targets, int newSize);
    /// Returns the map for a resize that keeps `newSize` lines from the old index `start` on. That range may
    /// extend outside the old lines.
    static LineMap ofResize(int oldSize, int start, int newSize);

    int oldSize() const { return static_cast<int>(targets_.size()); }
    int newSize() const { return newSize_; }
    std::optional<int> target(int line) const { return targets_[static_cast<std::size_t>(line)]; }
    /// Returns how many cells the contents of an old line move: its new index minus its old index. A line that is
    /// removed or outside the level gets the shift of a neighbouring line.
    int shift(int line) const;
    bool movesAny() const;
    /// Returns how far a coordinate of a shape moves, given the line that it lies in and that line's thickness. On
    /// removed lines between kept ones it moves to where the gap closes, so that no shape is turned inside out.
    double shiftOfShapeAt(double coordinate, int line, int thickness) const;

private:
    std::vector<std::optional<int>> targets_;
    std::vector<int> shifts_;
    int newSize_;
};

/// Maps both the columns and the rows of a level to new ones.
struct LevelMap {
    LineMap columns;
    LineMap rows;

    static LevelMap ofResize(Vec2i oldSize, const CellRange& range);
};

/// Returns whether an object grows with the lines that are inserted through it. Polygons, lines, areas and plain
/// rectangles do.
bool isStretchable(const Object& object);

/// Moves the level's cells and objects as the map says. Each point of a shape or a platform's path moves with its
/// own cell. Cells on removed lines are erased, but all objects are kept.
void remapLevel(Level& level, const LevelMap& map);
/// Remaps a level of a project, together with the unresolved merge conflicts in that level.
void remapLevel(Project& project, const LevelId& level, const LevelMap& map);
/// Remaps the unresolved merge conflicts in a level, but not the level itself.
void remapConflicts(Project& project, const LevelId& level, const LevelMap& map);

/// In a merge conflict, a `Strip` is a group of lines that only one side (current or incoming) has. Takes a level
/// of `wholeSize` that contains all the strips, and returns the map that removes the strips which `side` does not
/// have.
LevelMap mapToSide(const SharedList<Strip>& strips, Vec2i wholeSize, Side side);
/// Returns the reverse map, which inserts the lines that `map` removes.
LevelMap inverseOf(const LevelMap& map);

/// Appends a strip for each group of adjacent lines that only one side has. For each line, `owners` holds that
/// side, or nothing if both sides have the line.
void appendStrips(SharedList<Strip>& strips, StripKind lines, const std::vector<std::optional<Side>>& owners);

} // namespace diorama
