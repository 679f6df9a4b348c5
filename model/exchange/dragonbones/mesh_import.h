#pragma once

#include "model/exchange/dragonbones/atlas.h"

namespace diorama {

// Any function in this file may throw FileError.

/// A display together with its place in the armature.
struct DisplayPlace {
    const Element& armature;
    const Element& skin;
    std::string slot;
    std::size_t index = 0;
    const Element& display;
};

/// The keys that move the points of one mesh. DragonBones calls them free-form deformation (FFD).
struct MeshKeys {
    /// The mesh's timeline in each animation that has one.
    std::map<const Element*, const Element*> timelines{};
    /// Maps the movements in the keys to the coordinates of the mesh's part.
    Transform toPart{};

    /// Returns whether both move their points in the same way in every animation.
    bool hasSameFramesAs(const MeshKeys& other) const;
    /// Returns the movements in one frame of a timeline.
    MeshOffsets offsetsIn(const Element& frame, std::size_t pointCount) const;
};

/// A part that was made from a display. It has no id yet.
struct DisplayPart {
    Part part;
    MeshKeys keys{};
};

/// Reads a list of numbers as x, y, x, y and so on.
std::vector<Vec2> pairsUnder(const Element& owner, std::string_view key);

/// Returns an image part that shows the texture where `square` puts its unit square. If `square` is sheared, the
/// part gets a mesh of four points, because a plain part cannot be sheared.
Part partShowing(const Texture& texture, const Transform& square);

/// Converts a display of the type "mesh". The part is positioned relative to `bone`.
DisplayPart readMeshDisplay(const DisplayPlace& place, const Texture& texture, const Rig& rig, const BoneId& bone,
                            Losses& losses);

} // namespace diorama
