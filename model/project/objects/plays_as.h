#pragma once

#include "model/project/project.h"

// An entity type can *play as* something that the simulation knows, such as an agent or a goal. The objects of
// that type stay as they are in the project, so that an imported level can be exported again. They are converted
// only for play.
namespace diorama {

/// Returns an entity type, then the type that it plays as, and so on. The list is empty if the project has no such
/// type, and it stops where the types form a cycle.
std::vector<const EntityType*> entityTypeChain(const Project& project, const EntityTypeId& id);

/// Returns the object's own picture, or else the icon of its entity type or of a type that this plays as. Returns
/// null if it has neither.
const Picture* ownPictureOrIcon(const Project& project, const Object& object);

/// Returns the object as it is played: `resolved`, and converted as its entity type says. Only shapes are
/// converted.
Object asPlayed(const Project& project, Object object);

/// Returns the level as it is played: `resolved`, and with each object converted as its entity type says.
Level asPlayed(const Project& project, const Level& level);

} // namespace diorama
