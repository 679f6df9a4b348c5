#include "editor/document/palette.h"

#include "editor/document/remap.h"
#include "editor/document/room_stamp.h"
#include "model/edit/prefabs/copy_orientation.h"

namespace diorama {
namespace {

template <class Kind>
void chooseFirstIfEmpty(Id<Kind>& id, const SharedList<Kind>& list) {
    if (id.empty() && !list.empty())
        id = list[0].id;
}

} // namespace

void Palette::chooseRigToPlace(const RigId& rig) {
    editPlaceables().rig = rig;
    emitChanges();
}

void Palette::choosePrefab(const PrefabId& prefab, bool placesOriginal) {
    editPlaceables().copy = {.prefab = prefab, .isOriginal = placesOriginal};
    emitChanges();
}

void Palette::transformPrefab(StampTransform transform) {
    transformOrientation(editPlaceables().copy, transform);
    emitChanges();
}

void Palette::chooseThing(ReadyMade thing) {
    editPlaceables().thing = thing;
    emitChanges();
}

void Palette::chooseEmptyAreas() {
    editPlaceables().areasSpawn = false;
    emitChanges();
}

PaintSettings& Palette::editPaintSettings() {
    paintSettingsTracker_.forget();
    return paintSettings_;
}

Palette::Placeables& Palette::editPlaceables() {
    placeablesTracker_.forget();
    return placeables_;
}

void Palette::reset() {
    editPaintSettings() = {};
    editPlaceables() = {};
}

void Palette::updateAfterEdit(const Project& before, const Project& after) {
    paintSettings_.updateAfterEdit(before, after);
    if (!paintSettings_.stamp().layers.empty()) {
        if (const std::optional<Stamp> kept = remappedRoomStamp(before, after, paintSettings_.stamp()))
            paintSettings_.choose(*kept);
        else
            paintSettings_.choose(TilePlace(paintSettings_.tile()));
    }
    placeables_.entityType = remapped(before.entityTypes, after.entityTypes, placeables_.entityType);
    placeables_.agentType = remapped(before.agentTypes, after.agentTypes, placeables_.agentType);
    placeables_.rig = remapped(before.rigs, after.rigs, placeables_.rig);
    placeables_.copy.prefab = remapped(before.prefabs, after.prefabs, placeables_.copy.prefab);
}

void Palette::chooseDefaults(const Project& project, const Tabs& tabs) {
    if (tabs.tileset() && paintSettings_.tile().tileset != tabs.tileset()->id)
        paintSettings_.choose(TilePlace{tabs.tileset()->id, 0});
    // A stamp of several layers finds its own layers, so it stays whichever layer is current.
    if (paintSettings_.stamp().layers.empty())
        paintSettings_.chooseDefaults(project, tabs.layer());
    chooseFirstIfEmpty(placeables_.entityType, project.entityTypes);
    chooseFirstIfEmpty(placeables_.agentType, project.agentTypes);
    chooseFirstIfEmpty(placeables_.rig, project.rigs);
    chooseFirstIfEmpty(placeables_.copy.prefab, project.prefabs);
}

void Palette::emitChanges() {
    // Listeners do not need to know which layer the stamp was last fitted to.
    PaintSettings chosen = paintSettings_;
    chosen.forgetLayer();
    if (paintSettingsTracker_.update(chosen))
        emit paintSettingsChanged();
    if (placeablesTracker_.update(placeables_))
        emit placeablesChanged();
}

} // namespace diorama
