#pragma once

#include "model/analysis/search/search_space.h"

// A search tries every combination of buttons in every state, so each button that it can leave out halves its
// work.
namespace diorama {

/// Calls `visit(Input)` for each combination of these buttons, in the order of their bits. Opposite directions
/// cancel out, so they are combined only if a rule listens for one of them.
template <class Visitor>
void forEachChoice(Input buttons, const SearchSpace& space, Visitor visit) {
    const auto cancelsOut = [&](Input input, Button first, Button second) {
        return input.has(first) && input.has(second) && !space.ruleButtons.has(first) &&
               !space.ruleButtons.has(second);
    };
    unsigned bits = 0;
    do {
        const Input input{static_cast<std::uint8_t>(bits)};
        if (!cancelsOut(input, Button::Left, Button::Right) && !cancelsOut(input, Button::Up, Button::Down))
            visit(input);
        bits = (bits - buttons.bits) & buttons.bits;
    } while (bits != 0);
}

constexpr Input withoutButtons(Input input, Input buttons) {
    return {static_cast<std::uint8_t>(input.bits & ~buttons.bits)};
}

/// Returns the buttons that may have an effect in the next `ticks` ticks.
Input usefulButtons(const State& state, const SearchSpace& space, int ticks);

/// The simulation remembers whether these buttons were down in the last tick. One of them that has no effect in a
/// tick still matters if it has an effect in the next.
inline constexpr Input latchedButtons = Input::of({Button::Jump, Button::Action});

} // namespace diorama
