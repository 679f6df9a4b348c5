#pragma once

#include "model/project/place.h"

namespace diorama {

/// Something whose uses can be found. A value is a tile.
using UseSubject = std::variant<TilePlace, EntityTypeId, AgentTypeId, VariableId>;

} // namespace diorama
