#include "editor/canvas/prefab_marks.h"
#include "editor/document/prefab_operations.h"
#include "editor/tools/select_tool.h"
#include "model/edit/prefabs/prefabs.h"

namespace diorama {

// This file has the parts of the Select tool that work on whole copies of prefabs.

std::optional<PrefabCopyPlace> SelectTool::copyToDragAt(const Pointer& pointer) const {
    const Level& level = *workspace().tabs().level();
    if (const PrefabCopy* labelled = copyLabelledAt(level, pointer))
        return PrefabCopyPlace{level.id, labelled->id};
    const auto* selected = workspace().selection().as<PrefabCopyPlace>();
    const PrefabCopy* copy =
        selected && selected->level == level.id ? level.prefabCopies.find(selected->copy) : nullptr;
    if (copy && copy->cells().contains(cellAt(pointer.at, level.tileSize)) && !objectUnder(pointer))
        return *selected;
    return std::nullopt;
}

void SelectTool::selectCopyAt(const Pointer& pointer) {
    const Level& level = *workspace().tabs().level();
    const PrefabCopy* labelled = copyLabelledAt(level, pointer);
    if (const PrefabCopy* copy = labelled ? labelled : copyAt(level, pointer.at))
        workspace().select(PrefabCopyPlace{level.id, copy->id});
}

void SelectTool::dragCopy(const PrefabCopyPlace& place, const Pointer& start) {
    workspace().select(place);
    if (!PrefabOperations(workspace()).editableCopy())
        return;
    const CellRange cells = findCopy(workspace().project(), place)->cells();
    const bool duplicates = start.control();
    startDragFrom(start, duplicates ? tr("Duplicate") : tr("Move"),
                  [this, place, start, cells, duplicates](const Pointer& now) {
                      const Level& level = *workspace().tabs().level();
                      const Vec2i offset = cellAt(now.at - start.at + toVec2(level.tileSize) / 2, level.tileSize);
                      const Vec2i corner = cornerInside(level, cells.min + offset, cells.size());
                      PrefabCopyPlace dragged = place;
                      gesture().update([&](Project& project) {
                          if (!duplicates)
                              moveCopy(project, place, {cells, corner});
                          else if (corner != cells.min)
                              dragged = duplicateCopy(project, place, corner);
                      });
                      if (findCopy(workspace().project(), dragged))
                          workspace().select(dragged);
                  });
}

} // namespace diorama
