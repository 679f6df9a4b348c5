#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace diorama {

// The HUD is laid out without a font, from estimates of the letters' widths. Its lines therefore break in the same
// places in the editor and in an exported game.

/// Returns about how wide one line of UTF-8 text is, in multiples of the font size. All digits count as equally
/// wide, so that a changing number does not move its neighbours.
double estimatedWidthOf(std::string_view line);

/// Breaks text into lines that are at most `width` times the font size wide. It breaks at line feeds and spaces,
/// and inside a word only if that word is wider than a line.
std::vector<std::string> wrappedLines(std::string_view text, double width);

} // namespace diorama
