#pragma once

#include "model/project/input.h"

#include <string>

namespace diorama {

/// Lines of `COUNT [BUTTON…]`. Throws ParseError.
Inputs parseInputLines(std::string_view text, int firstLine = 1);

/// One byte for each tick, as in a `.sav`. Throws ParseError.
Inputs parseInputBytes(std::string_view bytes);

std::string inputLines(const Inputs& inputs);

} // namespace diorama
