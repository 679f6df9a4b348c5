#pragma once

#include "model/present/draw/graphics.h"
#include "model/present/session/game_session.h"

namespace diorama {

/// What a game shows over the level: the HUD's items, the key hints and a rule's message, or else the pause screen
/// or the end screen. Positions count pixels of the game's view.
Graphics hudOf(const GameSession& session);

/// Returns only the message that rules show now, for a view that has no HUD.
Graphics messageGraphicsOf(const World& world, Vec2i viewSize);

/// Returns every line of the designer's own text that the HUD can show, with the size and the alignment that it
/// has there. An exported game has no font, and needs an image of each line that is not plain ASCII.
std::vector<TextGraphic> designerTextsOf(const Project& project);

} // namespace diorama
