#pragma once

#include "model/io/problem_list.h"

namespace diorama {

/// Returns whether a tileset has a tile, as far as that is known.
using TileTest = std::function<bool(const Tileset&, int)>;
/// Checks a picture's sprite, image or block. The text is the picture's key.
using PictureCheck = std::function<void(const ProblemSubject&, std::string_view, const Picture&)>;

/// Finds the problems of the project's rules, variables and HUD, and of what its entity types play as.
void findRuleProblems(ProblemList& list, const Project& project, const TileTest& hasTile,
                      const PictureCheck& checkPictureArt);

/// Returns whether a level has a player, or an entity that plays as one.
bool hasOwnPlayer(const Project& project, const Level& level);

} // namespace diorama
