#include "editor/document/prefab_operations.h"

#include "editor/widgets/question.h"
#include "model/core/error.h"
#include "model/edit/naming.h"
#include "model/edit/prefabs/originals.h"
#include "model/edit/prefabs/prefab_size.h"
#include "model/edit/prefabs/prefabs.h"
#include "model/io/project_reader.h"
#include "model/io/project_writer.h"
#include "render/qt_types.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace diorama {
namespace {

/// This MIME type holds a project with one copy's link, and the `overridesAsPrefabs` of that copy.
constexpr const char* prefabCopyFormat = "application/x-diorama-prefab-copy";

} // namespace

std::optional<PrefabCopyPlace> currentCopyOf(const Workspace& workspace) {
    const Level* level = workspace.tabs().level();
    if (const auto* selected = workspace.selection().as<PrefabCopyPlace>())
        return level && level->id == selected->level ? std::optional(*selected) : std::nullopt;
    const auto* selected = workspace.selection().as<ObjectsPlace>();
    const PrefabCopy* copy =
        level && selected && !selected->objects.empty() ? copyHolding(*level, selected->objects[0]) : nullptr;
    if (!copy || !std::ranges::all_of(selected->objects,
                                      [&](const ObjectId& id) { return copyHolding(*level, id) == copy; }))
        return std::nullopt;
    return PrefabCopyPlace{level->id, copy->id};
}

std::optional<PrefabCopyPlace> originalAroundSelection(const Workspace& workspace) {
    const Level* level = workspace.tabs().level();
    const SharedList<Object> objects = workspace.selection().shownObjects();
    for (const PrefabCopy& copy : objects.empty() ? SharedList<PrefabCopy>() : level->prefabCopies) {
        const auto couldJoin = [&](const Object& object) {
            return boxOf(copy.cells(), level->tileSize).contains(object.at) && !copyHolding(*level, object.id);
        };
        if (copy.isOriginal && std::ranges::all_of(objects, couldJoin))
            return PrefabCopyPlace{level->id, copy.id};
    }
    return std::nullopt;
}

QString copyCountText(const Project& project, const PrefabId& prefab) {
    const std::size_t count = copiesOf(project, prefab).size() - (originalOf(project, prefab) ? 1 : 0);
    return count == 0   ? PrefabOperations::tr("no copies")
           : count == 1 ? PrefabOperations::tr("1 copy")
                        : PrefabOperations::tr("%1 copies").arg(count);
}

std::optional<PrefabCopyPlace> PrefabOperations::current() {
    std::optional<PrefabCopyPlace> place = currentCopyOf(workspace_);
    if (!place)
        workspace_.notices().show(tr("Select a copy of a prefab first: click its label with the Select tool."));
    return place;
}

bool PrefabOperations::mayEdit(const Level& level, const PrefabCopy& copy) {
    const Layer* locked = lockedLayerOf(level, copy);
    if (locked)
        workspace_.notices().show(tr("Part of “%1” belongs on the layer “%2”, which is locked.")
                                      .arg(toQt(copy.prefab), toQt(locked->id)));
    return !locked;
}

bool PrefabOperations::fitsLevel(Vec2i size) {
    const bool fits = workspace_.tabs().level()->cells().contains(size - Vec2i{1, 1});
    if (!fits)
        workspace_.notices().show(tr("The level is too small for %1 × %2 tiles.").arg(size.x).arg(size.y));
    return fits;
}

std::optional<PrefabCopyPlace> PrefabOperations::editableCopy() {
    const std::optional<PrefabCopyPlace> place = current();
    return place && mayEdit(*workspace_.tabs().level(), *findCopy(workspace_.project(), *place)) ? place
                                                                                                 : std::nullopt;
}

void PrefabOperations::place(PrefabCopy copy, const SharedList<Prefab>& changes) {
    const Level before = *workspace_.tabs().level();
    Project placed = workspace_.project();
    const Prefab* prefab = placed.prefabs.find(copy.prefab);
    if (!prefab) {
        workspace_.notices().show(tr("This project has no prefab “%1”.").arg(toQt(copy.prefab)));
        return;
    }
    copy = unplacedCopyLike(*prefab, copy);
    if (!fitsLevel(copy.size))
        return;
    copy.cell = cornerInside(before, copy.cell, copy.size);
    copy.isOriginal = copy.isOriginal && !originalOf(placed, copy.prefab);
    const PrefabCopyPlace place = placeCopy(placed, before.id, copy, changes);
    const Level level = *placed.levels.find(before.id);
    if (!mayEdit(level, *findCopy(placed, place)))
        return;
    workspace_.document().apply(tr("Place prefab"), [&](Project& project) { project = placed; });
    workspace_.select(place);
    QStringList notes;
    for (const Layer& layer : level.layers)
        if (!before.layers.find(layer.id))
            notes << tr("Added the layer “%1”.").arg(toQt(layer.id));
    if (hidesTiles(placed, place))
        notes << tr("The copy covers some tiles. They come back if you move or delete it.");
    if (!notes.empty())
        workspace_.notices().show(notes.join(' '));
}

void PrefabOperations::rename(const PrefabId& prefab, const QString& name) {
    const PrefabId wanted(name.trimmed().toStdString());
    if (wanted != prefab && (wanted.empty() || workspace_.project().prefabs.find(wanted))) {
        workspace_.notices().show(wanted.empty() ? tr("A name cannot be empty.")
                                                 : tr("The name “%1” is already in use.").arg(toQt(wanted)));
        return;
    }
    workspace_.document().apply(tr("Rename"),
                                [&, from = prefab](Project& project) { diorama::rename(project, from, wanted); });
}

void PrefabOperations::removePrefab(const PrefabId& prefab) {
    const PrefabId id = prefab;
    workspace_.document().apply(tr("Delete prefab"),
                                [&](Project& project) { diorama::removePrefab(project, id); });
    workspace_.notices().show(tr("Deleted “%1”. Its copies stay as ordinary tiles and objects.").arg(toQt(id)));
}

void PrefabOperations::editOriginal(const PrefabId& prefab, QWidget* window) {
    // The caller's id may lie in the Palette or the project, which this function changes.
    const PrefabId id(prefab.text());
    if (const std::optional<PrefabCopyPlace> original = originalOf(workspace_.project(), id)) {
        workspace_.reveal(*original);
        workspace_.notices().show(tr("Edits inside this outline change “%1” everywhere.").arg(toQt(id)));
    } else if (!workspace_.project().prefabs.find(id)) {
        workspace_.notices().show(tr("Choose a prefab in the Palette, or select one of its copies."));
    } else if (ask(window, tr("Edit Original"),
                   tr("The original of “%1” is gone. You can place a new one, edit it, and delete it afterwards.")
                       .arg(toQt(id)),
                   {tr("Place an Original")})) {
        workspace_.palette().choosePrefab(id, true);
        workspace_.setTool(ToolId::Prefab);
    }
}

void PrefabOperations::resizeToSelection() {
    const Level level = *workspace_.tabs().level();
    const CellRange cells = workspace_.selection().cells().bounds();
    const SharedList<PrefabCopy> originals = level.prefabCopies.filtered(
        [&](const PrefabCopy& copy) { return copy.isOriginal && !copy.cells().clippedTo(cells).empty(); });
    if (originals.size() != 1) {
        workspace_.notices().show(tr("Select the new outline first. It must overlap the original of one prefab."));
        return;
    }
    const PrefabCopyPlace place{level.id, originals[0].id};
    bool isResized = false;
    workspace_.document().apply(tr("Resize prefab"),
                                [&](Project& project) { isResized = resizePrefab(project, place, cells); });
    if (!isResized)
        workspace_.notices().show(tr("The selection holds nothing of the prefab."));
    else if (findCopy(workspace_.project(), place))
        workspace_.select(place);
}

void PrefabOperations::addSelectedObjects() {
    if (const std::optional<PrefabCopyPlace> original = originalAroundSelection(workspace_))
        workspace_.document().apply(tr("Add to prefab"), [&](Project& project) {
            addToPrefab(project, *original, workspace_.selection().objects());
        });
}

void PrefabOperations::selectNext() {
    const Level level = *workspace_.tabs().level();
    if (level.prefabCopies.empty()) {
        workspace_.notices().show(tr("This level has no copies of prefabs."));
        return;
    }
    const std::optional<PrefabCopyPlace> place = currentCopyOf(workspace_);
    const std::size_t next = place ? level.prefabCopies.indexOf(place->copy).value() + 1 : 0;
    workspace_.reveal(PrefabCopyPlace{level.id, level.prefabCopies[next % level.prefabCopies.size()].id});
}

void PrefabOperations::nudge(Vec2i offset) {
    if (const std::optional<PrefabCopyPlace> place = editableCopy()) {
        const CellRange cells = findCopy(workspace_.project(), *place)->cells();
        const RoomMap map{cells, cornerInside(*workspace_.tabs().level(), cells.min + offset, cells.size())};
        workspace_.document().apply(tr("Nudge"), [&](Project& project) { moveCopy(project, *place, map); });
    }
}

void PrefabOperations::transform(StampTransform transform) {
    const std::optional<PrefabCopyPlace> place = editableCopy();
    if (!place)
        return;
    const RoomMap map = RoomMap::inPlace(findCopy(workspace_.project(), *place)->cells(), transform,
                                         workspace_.tabs().level()->cells());
    if (fitsLevel(map.target().size()))
        workspace_.document().apply(rotates(transform) ? tr("Rotate") : tr("Flip"),
                                    [&](Project& project) { moveCopy(project, *place, map); });
}

void PrefabOperations::duplicate() {
    const std::optional<PrefabCopyPlace> source = editableCopy();
    if (!source)
        return;
    PrefabCopy copy = *findCopy(workspace_.project(), *source);
    const bool fitsOnRight = copy.cells().max.x + copy.size.x <= workspace_.tabs().level()->size.x;
    copy.cell.x += fitsOnRight ? copy.size.x : -copy.size.x;
    copy.isOriginal = false;
    place(copy, overridesAsPrefabs(workspace_.project(), *source));
}

void PrefabOperations::remove(const QString& label) {
    if (const std::optional<PrefabCopyPlace> place = editableCopy())
        workspace_.document().apply(label, [&](Project& project) { deleteCopy(project, *place); });
}

void PrefabOperations::apply() {
    const std::optional<PrefabCopyPlace> place = current();
    if (!place)
        return;
    if (overridesOf(workspace_.project(), *place).empty()) {
        workspace_.notices().show(tr("This copy has no overrides to apply."));
        return;
    }
    bool isApplied = false;
    workspace_.document().apply(tr("Apply to prefab"),
                                [&](Project& project) { isApplied = applyToPrefab(project, *place); });
    if (!isApplied)
        workspace_.notices().show(tr("A copy cannot be applied while it is empty or partly outside its level."));
}

void PrefabOperations::revert() {
    if (const std::optional<PrefabCopyPlace> place = editableCopy())
        workspace_.document().apply(tr("Revert copy"), [&](Project& project) { revertCopy(project, *place); });
}

void PrefabOperations::revert(const PrefabOverride& change) {
    if (const std::optional<PrefabCopyPlace> place = editableCopy();
        place && std::ranges::count(overridesOf(workspace_.project(), *place), change) > 0)
        workspace_.document().apply(tr("Revert override"),
                                    [&](Project& project) { revertOverride(project, *place, change); });
}

void PrefabOperations::unlink() {
    if (const std::optional<PrefabCopyPlace> place = current()) {
        workspace_.document().apply(tr("Unlink copy"), [&](Project& project) { unlinkCopy(project, *place); });
        workspace_.notices().show(tr("The copy is now ordinary tiles and objects."));
    }
}

void PrefabOperations::copyToClipboard() {
    const std::optional<PrefabCopyPlace> place = current();
    if (!place)
        return;
    Level level;
    level.id = place->level;
    level.prefabCopies.append(*findCopy(workspace_.project(), *place));
    Project copied;
    copied.levels.append(level);
    copied.prefabs = overridesAsPrefabs(workspace_.project(), *place);
    auto data = std::make_unique<QMimeData>();
    data->setData(prefabCopyFormat, QByteArray::fromStdString(projectText(copied, "/")));
    QGuiApplication::clipboard()->setMimeData(data.release());
}

bool PrefabOperations::paste(std::optional<Vec2> point) {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (!data || !data->hasFormat(prefabCopyFormat))
        return false;
    try {
        const Project copied = parseProject(data->data(prefabCopyFormat).toStdString(), "/");
        if (copied.levels.empty() || copied.levels[0].prefabCopies.empty())
            return false;
        PrefabCopy copy = copied.levels[0].prefabCopies[0];
        if (point)
            copy.cell =
                cellAt(*point, workspace_.tabs().level()->tileSize) - Vec2i{copy.size.x / 2, copy.size.y / 2};
        workspace_.setTool(ToolId::Select);
        place(copy, copied.prefabs);
    } catch (const ParseError& error) {
        workspace_.notices().show(tr("The clipboard cannot be pasted: %1").arg(QString::fromUtf8(error.what())));
    }
    return true;
}

void PrefabOperations::reportChanges(const Project& before, const Project& after) {
    for (const Prefab& prefab : after.prefabs) {
        const Prefab* old = before.prefabs.find(prefab.id);
        // Renaming a tileset or a type changes prefabs too, but nothing that the user would see.
        if (old && old != &prefab && *old != prefab && before.tilesets == after.tilesets &&
            before.entityTypes == after.entityTypes && before.variables == after.variables)
            workspace_.notices().show(tr("Changed the prefab “%1”, which has %2.")
                                          .arg(toQt(prefab.id), copyCountText(after, prefab.id)));
    }
    const Level* level = workspace_.tabs().level();
    const Level* old = level ? before.levels.find(level->id) : nullptr;
    for (const PrefabCopy& copy : old ? old->prefabCopies : SharedList<PrefabCopy>())
        if (copy.isOriginal && after.prefabs.find(copy.prefab) && !originalOf(after, copy.prefab))
            workspace_.notices().show(
                tr("“%1” has no original now. The prefab and its copies are unchanged.").arg(toQt(copy.prefab)));
}

} // namespace diorama
