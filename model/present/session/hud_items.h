#pragma once

#include "model/present/session/game_session.h"
#include "model/present/session/hud_builder.h"

namespace diorama {

/// The font size of the items, in the units of `HudBuilder`.
inline constexpr double hudFontUnits = 4.5;

/// How much of the view's height the HUD's rows take, in pixels from the top and from the bottom.
struct HudInsets {
    double top = 0;
    double bottom = 0;
};

/// Adds the items that the designer has chosen, each corner's in a column. The standard HUD gets hearts too, if
/// the designer has chosen none. `reserved` is the room that is taken already.
HudInsets addHudItems(HudBuilder& hud, const GameSession& session, HudInsets reserved);

/// Returns the text of an item as one line, which is drawn with `singleLineText` and left alignment.
std::string hudLabelOf(const HudItem& item);

/// Returns a time such as "12.35 s".
std::string hudTime(int ticks);

} // namespace diorama
