#pragma once

#include "editor/inspector/editors.h"

namespace diorama {

// Options that many games do not need are grouped in cards. A card starts folded, and then names the options that
// are on.

/// Returns the keys of the fields that the groups edit. These fields need no row of their own.
const FieldKeys& groupedFieldKeys();

/// Adds the group for climbing, dropping through, wall moves, dashing and corner correction.
void addMovesGroup(Form& form, const Lens<Platformer>& player);
void addPlayerHealthGroup(Form& form, const Lens<Health>& health);
void addHealthGroup(Form& form, const Lens<AgentType>& type);
void addHealthGroup(Form& form, const Lens<EntityType>& type);

} // namespace diorama
