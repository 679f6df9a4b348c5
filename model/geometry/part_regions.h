#pragma once

#include "model/core/convex_pieces.h"
#include "model/rig/pose.h"

// These functions return the regions that a rig's parts cover in a pose. A part is given by its index.
namespace diorama {

/// Returns the inside of the part's circle, box or mesh outline. Transparent pixels count as inside.
ConvexPieces regionOfPart(const Rig& rig, const Pose& pose, std::size_t part, const SkinId& skin = {});

/// Returns the region that the part is clipped to, or nothing if it has no clipping mask.
std::optional<ConvexPieces> maskOfPart(const Rig& rig, const Pose& pose, std::size_t part,
                                       const SkinId& skin = {});

/// Returns what is drawn of the part's region. It is empty while the part is not shown.
ConvexPieces shownRegionOfPart(const Rig& rig, const Pose& pose, std::size_t part, const SkinId& skin = {});

/// Returns whether the part is not shown, or its clipping mask cuts it away at the point.
bool isHiddenAt(const Rig& rig, const Pose& pose, std::size_t part, Vec2 point, const SkinId& skin = {});

} // namespace diorama
