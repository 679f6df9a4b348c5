#pragma once

#include "model/geometry/slope.h"
#include "model/project/project.h"

namespace diorama {

/// Adjacent columns, if `axis` is X, or adjacent rows of a level.
struct Lines {
    Axis axis = Axis::X;
    int first = 0;
    int count = 1;
};

/// Returns the cells of the lines in a level of this size.
CellRange cellsOf(const Lines& lines, Vec2i levelSize);

/// Returns the prefab copies whose outlines no longer fit once these lines are deleted. For an insertion, pass a
/// `count` of 0. `insertLines` and `deleteLines` unlink those copies.
SharedList<PrefabCopy> copiesCutBy(const Level& level, const Lines& lines);

/// What inserted lines hold: nothing, or the tiles of the line before or after them.
enum class LineFill { Empty, RepeatBefore, RepeatAfter };

/// Inserts lines, and moves everything from the line `first` on out of their way. The level must stay within the
/// limit on its size.
void insertLines(Project& project, const LevelId& id, const Lines& lines, LineFill fill);

/// Returns the objects that would be deleted with the lines: those whose centres are on them, and shapes that lie
/// wholly within them. Players are never deleted.
std::vector<ObjectId> objectsOnLines(const Level& level, const Lines& lines);
/// Deletes lines with their tiles and objects, and closes the gap. At least one line must remain.
void deleteLines(Project& project, const LevelId& id, const Lines& lines);

} // namespace diorama
