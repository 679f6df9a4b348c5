#pragma once

#include "editor/document/workspace.h"
#include "editor/inspector/lens.h"

// Lenses on whatever is selected at the moment when they are used. A change through a lens keeps the project
// consistent. For example, making a level smaller removes the cells outside it.
namespace diorama {

Lens<Project> projectLens(const Workspace& workspace);
Lens<Level> levelLens(const Workspace& workspace);
Lens<Layer> layerLens(const Workspace& workspace);
Lens<Object> objectsLens(const Workspace& workspace);
Lens<Tileset> tilesetLens(const Workspace& workspace);
Lens<Tile> tileLens(const Workspace& workspace);
Lens<AgentType> agentTypeLens(const Workspace& workspace);

Lens<Clip> clipLens(const Workspace& workspace);
Lens<EntityType> entityTypeLens(const Workspace& workspace);
Lens<Player> playerLens(const Workspace& workspace);

/// Returns the selected agent type, or the type that all selected agents and areas share. Returns null if there is
/// no such type.
const AgentType* inspectedAgentType(const Workspace& workspace);

/// Returns the objects of a level at which a player can arrive. `level` may be null.
std::vector<ArrivalId> arrivalsIn(const Level* level, const ArrivalId& current);

// Each overload returns the ids that a reference field of the selection can be set to.
std::vector<AgentTypeId> candidatesFor(const Workspace& workspace, const AgentTypeId& current);
std::vector<RigId> candidatesFor(const Workspace& workspace, const RigId& current);
std::vector<BoneId> candidatesFor(const Workspace& workspace, const BoneId& current);
std::vector<ClipId> candidatesFor(const Workspace& workspace, const ClipId& current);
std::vector<SkinId> candidatesFor(const Workspace& workspace, const SkinId& current);
/// Returns the parts of the current rig, except the selected one.
std::vector<PartId> candidatesFor(const Workspace& workspace, const PartId& current);

std::vector<LevelId> candidatesFor(const Workspace& workspace, const LevelId& current);
std::vector<ArrivalId> candidatesFor(const Workspace& workspace, const ArrivalId& current);
std::vector<ObjectId> candidatesFor(const Workspace& workspace, const ObjectId& current);
std::vector<PlayerId> candidatesFor(const Workspace& workspace, const PlayerId& current);
std::vector<EntityTypeId> candidatesFor(const Workspace& workspace, const EntityTypeId& current);

} // namespace diorama
