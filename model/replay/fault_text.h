#pragma once

#include "model/sim/world.h"

#include <string>

namespace diorama {

/// Returns the message for a run that a rule has stopped. It names the rule, and says what the rule did. The world
/// must have a `fault`.
std::string faultMessageOf(const World& world);

} // namespace diorama
