#include "editor/prefabs/prefab_tool.h"

#include "editor/document/prefab_operations.h"
#include "model/edit/prefabs/copy_orientation.h"
#include "model/edit/prefabs/prefabs.h"
#include "render/qt_types.h"

namespace diorama {

std::optional<PrefabCopy> PrefabTool::copyUnder(const Pointer& pointer) const {
    const Prefab* prefab = workspace().project().prefabs.find(workspace().palette().prefab());
    if (!prefab)
        return std::nullopt;
    const Level& level = *workspace().tabs().level();
    PrefabCopy copy = unplacedCopyLike(*prefab, workspace().palette().copyToPlace());
    copy.cell = cornerInside(level, cellAt(pointer.at, level.tileSize) - Vec2i{copy.size.x / 2, copy.size.y / 2},
                             copy.size);
    return copy;
}

void PrefabTool::press(const Pointer& pointer) {
    const std::optional<PrefabCopy> copy = copyUnder(pointer);
    if (!copy) {
        workspace().notices().show(hint());
        return;
    }
    PrefabOperations(workspace()).place(*copy);
    if (copy->isOriginal && originalOf(workspace().project(), copy->prefab)) {
        workspace().palette().choosePrefab(copy->prefab);
        PrefabOperations(workspace()).editOriginal(copy->prefab, nullptr);
    }
}

void PrefabTool::paintOverlay(Overlay& overlay) {
    const Project& project = workspace().project();
    if (const std::optional<PrefabCopy> copy = pointer() ? copyUnder(*pointer()) : std::nullopt)
        preview_.paint(overlay, workspace(), orientedPiece(project, *project.prefabs.find(copy->prefab), *copy),
                       copy->cell);
}

QString PrefabTool::hint() const {
    const PrefabCopy& copy = workspace().palette().copyToPlace();
    if (copy.prefab.empty())
        return tr("There are no prefabs yet. Select tiles or objects, and choose Edit › Save as Prefab.");
    return (copy.isOriginal ? tr("Click to place the original of “%1”")
                            : tr("Click to place a linked copy of “%1” · X and Y flip it · Z rotates it"))
        .arg(toQt(copy.prefab));
}

} // namespace diorama
