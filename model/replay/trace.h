#pragma once

#include "model/sim/world.h"

namespace diorama {

inline constexpr std::string_view traceHeader = "tick,id,x,y,vx,vy,angle\n";

/// Returns the current tick's rows of a trace, which is a CSV log of a run. There is one row for each player,
/// agent and bone.
std::string traceRows(const World& world);

inline constexpr std::string_view poseHeader = "frame,bone,x,y,angle\n";

/// Returns a CSV row for each bone of the pose.
std::string poseRows(const Rig& rig, const Pose& pose, std::int64_t frame);

inline constexpr std::string_view pointHeader = "frame,part,point,x,y\n";

/// Returns a CSV row for each point of each shown mesh, and for each corner of each other shown image.
std::string pointRows(const Rig& rig, const Pose& pose, std::int64_t frame);

} // namespace diorama
