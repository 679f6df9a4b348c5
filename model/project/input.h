#pragma once

#include "model/project/schema/schema.h"

#include <cstdint>

namespace diorama {

inline constexpr int ticksPerSecond = 60;

/// Each value is the number of the button's bit in an input byte. Files store those bytes, so the values are
/// fixed.
enum class Button : std::uint8_t {
    Left = 0,
    Up = 1,
    Right = 2,
    Down = 3,
    Jump = 4,
    Action = 5,
    Dash = 6,
    Attack = 7
};

template <>
struct Choices<Button> {
    static constexpr std::array all{
        Choice<Button>{Button::Left, "left", "Left"},    Choice<Button>{Button::Up, "up", "Up"},
        Choice<Button>{Button::Right, "right", "Right"}, Choice<Button>{Button::Down, "down", "Down"},
        Choice<Button>{Button::Jump, "jump", "Jump"},    Choice<Button>{Button::Action, "action", "Action"},
        Choice<Button>{Button::Dash, "dash", "Dash"},    Choice<Button>{Button::Attack, "attack", "Attack"}};
};

/// The buttons that are held during one tick.
struct Input {
    std::uint8_t bits = 0;

    static constexpr unsigned bitOf(Button button) { return 1U << static_cast<unsigned>(button); }

    static constexpr Input of(std::initializer_list<Button> buttons) {
        Input input;
        for (const Button button : buttons)
            input = input.with(button);
        return input;
    }

    constexpr bool has(Button button) const { return (bits & bitOf(button)) != 0; }
    constexpr Input with(Button button) const { return {static_cast<std::uint8_t>(bits | bitOf(button))}; }
    constexpr Input with(Input other) const { return {static_cast<std::uint8_t>(bits | other.bits)}; }
    /// Returns 1 for right, -1 for left, and 0 for both or neither.
    constexpr int horizontal() const {
        return static_cast<int>(has(Button::Right)) - static_cast<int>(has(Button::Left));
    }

    /// Returns 1 for down, -1 for up, and 0 for both or neither.
    constexpr int vertical() const {
        return static_cast<int>(has(Button::Down)) - static_cast<int>(has(Button::Up));
    }

    bool operator==(const Input&) const = default;
};

/// The input for each tick of a run (one play of a level). Item n advances the run from tick n to tick n + 1.
using Inputs = std::vector<Input>;

} // namespace diorama
