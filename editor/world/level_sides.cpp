#include "editor/world/level_sides.h"

#include "model/edit/world_map.h"
#include "render/qt_types.h"

namespace diorama {

QString labelOfSide(Vec2i side) {
    if (side.x != 0)
        return side.x < 0 ? Workspace::tr("Left") : Workspace::tr("Right");
    return side.y < 0 ? Workspace::tr("Above") : Workspace::tr("Below");
}

std::optional<LevelId> addLevelOnSide(Workspace& workspace, const LevelId& neighbour, Vec2i side) {
    const std::optional<std::size_t> index = workspace.project().levels.indexOf(neighbour);
    const std::optional<Box> place = index ? freePlaceBeside(workspace.project(), *index, side) : std::nullopt;
    if (!place) {
        workspace.notices().show(
            Workspace::tr("There is no room for a level on that side of “%1”.").arg(toQt(neighbour)));
        return std::nullopt;
    }
    LevelId added;
    workspace.document().apply(Workspace::tr("Add level"),
                               [&](Project& project) { added = addLevelBeside(project, *index, *place); });
    return workspace.project().levels.find(added) ? std::optional(added) : std::nullopt;
}

} // namespace diorama
