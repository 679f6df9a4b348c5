#include "editor/document/room_operations.h"

#include "editor/document/target_layer.h"
#include "model/edit/prefabs/carried_copies.h"
#include "model/project/resolve.h"
#include "render/qt_types.h"

#include <QSettings>

namespace diorama {

void RoomOperations::selectAllLayers() {
    const Tabs& tabs = workspace_.tabs();
    if (!tabs.layer()) {
        workspace_.notices().show(tr("This level has no layers."));
        return;
    }
    std::vector<LayerId> layers;
    for (const Layer& layer : tabs.level()->layers)
        layers.push_back(layer.id);
    layers.push_back(tabs.layer()->id);
    workspace_.selectLayers(layers);
}

void RoomOperations::toggleSelected(const LayerId& layer) {
    std::vector<LayerId> layers = workspace_.tabs().selectedLayers();
    if (std::erase(layers, layer) == 0 || layers.empty())
        layers.push_back(layer);
    workspace_.selectLayers(layers);
}

void RoomOperations::reportLocked(const std::vector<LayerId>& layers) {
    QStringList names;
    for (const LayerId& layer : layers)
        names << tr("“%1”").arg(toQt(layer));
    if (!layers.empty())
        workspace_.notices().show((layers.size() == 1 ? tr("Layer %1 is locked, and is left alone.")
                                                      : tr("Layers %1 are locked, and are left alone."))
                                      .arg(names.join(", ")));
}

std::optional<Region> RoomOperations::editableRegion() {
    const RoomSelection room = roomSelectionOf(workspace_);
    if (!room.isRoom && !TargetLayer(workspace_.tabs(), TileLayer()).allowsEdit(workspace_.notices()))
        return std::nullopt;
    reportLocked(room.locked);
    if (room.region.layers.empty() && room.locked.empty())
        workspace_.notices().show(tr("The selected layers hold no tiles or objects."));
    return room.region.layers.empty() ? std::nullopt : std::optional(room.region);
}

std::optional<Stamp> RoomOperations::capture(const CellSet& cells) {
    const RoomSelection room = roomSelectionOf(workspace_);
    const std::optional<FloatingRoom> floating = FloatingRoom::find(workspace_, {room.region.layers, cells});
    const Level level = floating ? floating->alone() : *workspace_.tabs().level();
    if (!room.isRoom) {
        const Layer* target = TargetLayer(workspace_.tabs(), TileLayer()).existing();
        const Layer* layer = target ? level.layers.find(target->id) : nullptr;
        if (Stamp stamp = layer ? captureStamp(*layer->as<TileLayer>(), cells) : Stamp(); !stamp.tilesets.empty())
            return stamp;
        workspace_.notices().show(tr("The current layer has no tiles there."));
    } else if (const std::optional<Region> region = editableRegion()) {
        const Piece piece = capturePiece(workspace_.project(), level, {region->layers, cells});
        if (!isBlank(piece))
            return stampOf(piece);
        workspace_.notices().show(tr("The selected layers have no tiles or objects there."));
    }
    return std::nullopt;
}

SharedList<PrefabCopy> RoomOperations::captureSelectedLinks() {
    const Region region = roomSelectionOf(workspace_).region;
    const std::optional<FloatingRoom> floating = FloatingRoom::find(workspace_, region);
    return captureLinks(workspace_.project(), floating ? floating->alone() : *workspace_.tabs().level(), region);
}

std::optional<FloatingRoom> RoomOperations::lift() {
    const std::optional<Region> region = editableRegion();
    if (!region)
        return std::nullopt;
    return FloatingRoom::find(workspace_, *region).value_or(FloatingRoom(workspace_, *region));
}

void RoomOperations::show(Gesture& gesture, const FloatingRoom& room) {
    if (!gesture.isOpen())
        return;
    const bool erases = roomSelectionOf(workspace_).isRoom && QSettings().value(roomsEraseSetting).toBool();
    gesture.update([&](Project& project) { project = room.placed(erases); });
    workspace_.selection().selectCells(room.cells());
}

void RoomOperations::move(const QString& label, const FloatingRoom& room) {
    const CellSet before = workspace_.selection().cells();
    Gesture gesture(workspace_.document(), label);
    show(gesture, room);
    gesture.commit();
    workspace_.selection().recordCellMove(before);
    room.remember(workspace_);
}

void RoomOperations::transform(StampTransform transform) {
    const std::optional<FloatingRoom> room = lift();
    if (!room)
        return;
    const CellRange level = workspace_.tabs().level()->cells();
    const RoomMap map = RoomMap::inPlace(room->bounds(), transform, level);
    if (rotates(transform) && map.target().clippedTo(level) != map.target())
        workspace_.notices().show(tr("The rotated selection would not fit in the level."));
    else
        move(rotates(transform) ? tr("Rotate") : tr("Flip"), room->followedBy(map));
}

void RoomOperations::clear(const QString& label) {
    const std::optional<Region> region = editableRegion();
    if (!region)
        return;
    const std::optional<FloatingRoom> floating = FloatingRoom::find(workspace_, *region);
    workspace_.document().apply(label, [&, id = workspace_.tabs().level()->id](Project& project) {
        if (floating)
            project = floating->withoutRoom();
        else
            clearRegion(project, *project.levels.edit(id), *region);
    });
    // An empty room leaves the project as it is, and would shield what lies under it for ever.
    if (floating && FloatingRoom::find(workspace_, *region))
        FloatingRoom::dropAll(workspace_);
}

void RoomOperations::place(Project& project, const Piece& piece, Vec2i corner, const CellSet& covered,
                           const SharedList<PrefabCopy>& links) {
    Level& level = *project.levels.edit(workspace_.tabs().level()->id);
    if (QSettings().value(roomsEraseSetting).toBool())
        for (const auto& [own, target] : matchLayers(project, level, piece))
            if (!resolved(level, *level.layers.find(target)).locked)
                eraseTiles(level, {{target}, covered});
    const Level before = level;
    const PlacedPiece placed = placePiece(project, level, piece, corner);
    std::vector<LayerId> locked;
    for (const LayerId& id : placed.refused)
        if (resolved(level, *level.layers.find(id)).locked)
            locked.push_back(id);
        else
            workspace_.notices().show(
                tr("Layer “%1” is left alone, because it already uses too many tilesets.").arg(toQt(id)));
    reportLocked(locked);
    // A copy that lacks one of its layers would take the level's tiles there for its own.
    if (placed.refused.empty())
        placeLinks(project, before, links, placed, corner);
}

void RoomOperations::reportOverlap(const Project& before) {
    if (const std::optional<LevelId> other =
            newlyOverlapped(before, workspace_.project(), workspace_.tabs().level()->id))
        workspace_.notices().show(
            tr("This level now overlaps “%1”. Move one of them in the world view.").arg(toQt(*other)));
}

void RoomOperations::editLines(const QString& label, Axis axis, std::optional<FixedEdge> fixed,
                               const std::function<void(Project&, const LevelId&)>& edit) {
    const Project before = workspace_.project();
    const Level level = *workspace_.tabs().level();
    workspace_.document().apply(label, [&](Project& project) {
        edit(project, level.id);
        if (fixed)
            keepLevelsJoined(project, level, axis, *fixed);
    });
    reportOverlap(before);
}

void RoomOperations::insertLines(const Lines& lines, LineFill fill, std::optional<FixedEdge> fixed) {
    editLines(lines.axis == Axis::X ? tr("Insert columns") : tr("Insert rows"), lines.axis, fixed,
              [&](Project& project, const LevelId& id) { diorama::insertLines(project, id, lines, fill); });
}

void RoomOperations::deleteLines(const Lines& lines, std::optional<FixedEdge> fixed) {
    editLines(lines.axis == Axis::X ? tr("Delete columns") : tr("Delete rows"), lines.axis, fixed,
              [&](Project& project, const LevelId& id) { diorama::deleteLines(project, id, lines); });
}

} // namespace diorama
