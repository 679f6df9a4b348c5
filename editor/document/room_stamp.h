#pragma once

#include "model/project/project.h"

namespace diorama {

/// Updates a stamp of several layers, which the brush holds outside the project, after an edit may have renamed
/// what it uses. Returns nothing if one of those things is gone, or its tiles have got other numbers.
std::optional<Stamp> remappedRoomStamp(const Project& before, const Project& after, Stamp stamp);

} // namespace diorama
