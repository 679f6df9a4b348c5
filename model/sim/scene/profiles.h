#pragma once

#include "model/sim/scene/scene.h"

namespace diorama {

/// Returns one object for each type that the level's rules spawn or shoot. An object's id is its type's name.
SharedList<Object> prototypesFor(const Project& project, const Level& level);

/// Fills in `Scene::rules`, and gives each object and species its `Profile`. The scene's objects and species must
/// already be filled in.
void linkProfiles(Scene& scene);

} // namespace diorama
