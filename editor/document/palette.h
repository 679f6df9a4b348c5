#pragma once

#include "editor/document/change_tracker.h"
#include "editor/document/paint_settings.h"
#include "editor/document/tabs.h"
#include "model/edit/objects/ready_made.h"
#include "model/edit/tiles/stamps.h"

namespace diorama {

/// What the tools paint with and place. An id is empty if the project has nothing of that kind. The paint settings
/// and the types are changed through `Workspace`, because the selection and the tool can change with them.
class Palette : public QObject {
    Q_OBJECT

public:
    const PaintSettings& paintSettings() const { return paintSettings_; }
    const EntityTypeId& entityType() const { return placeables_.entityType; }
    ReadyMade thing() const { return placeables_.thing; }
    void chooseThing(ReadyMade thing);
    const AgentTypeId& agentType() const { return placeables_.agentType; }
    const RigId& rigToPlace() const { return placeables_.rig; }
    void chooseRigToPlace(const RigId& rig);
    const PrefabId& prefab() const { return placeables_.copy.prefab; }
    /// Returns the prefab to place with its flips and rotation, and whether it becomes the original.
    const PrefabCopy& copyToPlace() const { return placeables_.copy; }
    void choosePrefab(const PrefabId& prefab, bool placesOriginal = false);
    void transformPrefab(StampTransform transform);
    /// Returns true if new areas spawn the current agent type, and false if they spawn nothing.
    bool areasSpawn() const { return placeables_.areasSpawn; }
    void chooseEmptyAreas();

signals:
    /// Emitted when the paint settings change, or when the same settings are chosen again.
    void paintSettingsChanged();
    /// Emitted when the entity type, thing, agent type, rig or prefab to place changes, or when one is chosen
    /// again.
    void placeablesChanged();

private:
    friend class Workspace;

    struct Placeables {
        EntityTypeId entityType;
        AgentTypeId agentType;
        bool areasSpawn = true;
        RigId rig;
        ReadyMade thing = ReadyMade::Key;
        PrefabCopy copy;

        bool operator==(const Placeables&) const = default;
    };

    // After a call of either of these functions, `emitChanges` emits the matching signal.
    PaintSettings& editPaintSettings();
    Placeables& editPlaceables();

    void reset();
    void updateAfterEdit(const Project& before, const Project& after);
    /// Chooses the first of each kind where nothing is chosen. In a tileset's tab, it chooses that tileset.
    void chooseDefaults(const Project& project, const Tabs& tabs);
    void emitChanges();

    PaintSettings paintSettings_;
    Placeables placeables_;
    ChangeTracker<PaintSettings> paintSettingsTracker_;
    ChangeTracker<Placeables> placeablesTracker_;
};

} // namespace diorama
