#pragma once

#include "model/core/large_variant.h"
#include "model/project/ids.h"

#include <variant>
#include <vector>

// A `Place` is the address of something in a project, such as a layer or a bone. It is not a position in a level.
// The editor uses places to say what is selected, what a tab shows, and what a problem is about. Places hold ids
// rather than pointers, so they are safe to keep across edits.
namespace diorama {

/// The project as a whole.
struct ProjectPlace {
    bool operator==(const ProjectPlace&) const = default;
};

struct LayerPlace {
    LevelId level;
    LayerId layer;

    bool operator==(const LayerPlace&) const = default;
};

struct ObjectsPlace {
    LevelId level;
    std::vector<ObjectId> objects;

    bool operator==(const ObjectsPlace&) const = default;
};

struct PrefabCopyPlace {
    LevelId level;
    PrefabCopyId copy;

    bool operator==(const PrefabCopyPlace&) const = default;
};

struct TilePlace {
    TilesetId tileset;
    int tile = 0;

    bool operator==(const TilePlace&) const = default;
};

struct TerrainPlace {
    TilesetId tileset;
    TerrainSetId set;
    TerrainId terrain;
    bool operator==(const TerrainPlace&) const = default;
};

/// The world view, which shows all levels side by side.
struct WorldPlace {
    bool operator==(const WorldPlace&) const = default;
};

/// The address of a record in one of a rig's lists, such as a bone or a clip.
template <class Kind>
struct RigPlace {
    RigId rig;
    Id<Kind> id;

    bool operator==(const RigPlace&) const = default;
};

using BonePlace = RigPlace<Bone>;
using PartPlace = RigPlace<Part>;
using ClipPlace = RigPlace<Clip>;
using SkinPlace = RigPlace<Skin>;
using ConstraintPlace = RigPlace<Constraint>;
using AttachmentPlace = RigPlace<Attachment>;
using RigStatePlace = RigPlace<RigState>;
using TransitionPlace = RigPlace<Transition>;

using PlaceKinds =
    std::variant<ProjectPlace, LevelId, LayerPlace, ObjectsPlace, TilesetId, TilePlace, AgentTypeId, RigId,
                 BonePlace, PartPlace, ClipPlace, TerrainPlace, EntityTypeId, PlayerId, WorldPlace, SkinPlace,
                 ConstraintPlace, AttachmentPlace, RigStatePlace, TransitionPlace, PrefabCopyPlace>;

using Place = LargeVariant<PlaceKinds>;
extern template struct LargeVariant<PlaceKinds>;

} // namespace diorama
