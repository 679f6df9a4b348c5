#pragma once

#include "model/project/project.h"

namespace diorama {

/// Adds a set that has no values yet, and returns its id.
TilesetId addValueSet(Project& project, Vec2i tileSize);
/// Adds a set with the values that most games start with: ground, platform, hazard and ladder.
TilesetId addUsualValueSet(Project& project, Vec2i tileSize);

/// Adds a value after the last one, in a colour that the set does not use yet. Returns its number, which is at
/// least 1. If the name is taken, it gets a number at its end.
int addValue(Tileset& values, const std::string& name, Collision collision);
/// Returns the value's name, or its number if it has no name.
std::string valueName(const Tileset& values, int value);
/// Removes a value from its set and the set's groups, and clears the cells and stamps' cells that hold it. Rules
/// that ask for the value are kept.
void removeValue(Project& project, const TilesetId& values, int value);

/// Adds an empty group, and returns its id. If the name is taken, it gets a number at its end.
int addValueGroup(Tileset& values, const std::string& name);
void setInGroup(TileGroup& group, int value, bool isMember);

} // namespace diorama
