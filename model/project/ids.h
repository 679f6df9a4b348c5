#pragma once

#include "model/core/id.h"

namespace diorama {

using TilesetId = Id<struct Tileset>;
using AgentTypeId = Id<struct AgentType>;
using RigId = Id<struct Rig>;
using BoneId = Id<struct Bone>;
using PartId = Id<struct Part>;
using ClipId = Id<struct Clip>;
using SkinId = Id<struct Skin>;
using ConstraintId = Id<struct Constraint>;
using AttachmentId = Id<struct Attachment>;
using RigStateId = Id<struct RigState>;
using TransitionId = Id<struct Transition>;
using LevelId = Id<struct Level>;
using LayerId = Id<struct Layer>;
using ObjectId = Id<struct Object>;
using PlayerId = Id<struct Player>;
using EntityTypeId = Id<struct EntityType>;
using PropertyId = Id<struct Property>;
using TerrainSetId = Id<struct TerrainSet>;
using TerrainId = Id<struct Terrain>;
using AutoRuleSetId = Id<struct AutoRuleSet>;
using AutoGroupId = Id<struct AutoGroup>;
using PrefabId = Id<struct Prefab>;
using PrefabCopyId = Id<struct PrefabCopy>;
/// The name of a layer or an object inside a prefab. It is a separate type from `LayerId` and `ObjectId`, so that
/// a rename in a level does not change it.
using PrefabPartId = Id<struct PrefabPart>;
using VariableId = Id<struct Variable>;
using SignalId = Id<struct SignalName>;
/// The id of an entity type or of an agent type. Rules name both with the same keys.
using TypeId = Id<struct AnyType>;
/// The id of the object at which a player arrives, in the level that a door leads to. It is a separate type from
/// `ObjectId`, so that renaming an object in the door's own level does not change this id.
using ArrivalId = Id<struct Arrival>;

/// The path of an image. It is absolute in memory, so that undo and Save As cannot break it, and relative in
/// files.
struct ImagePath {
    std::string text;

    bool empty() const { return text.empty(); }
    /// Returns whether the image is built into the program.
    bool isBuiltIn() const { return text.starts_with(":/"); }
    bool operator==(const ImagePath&) const = default;
};

} // namespace diorama
