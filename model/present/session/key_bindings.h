#pragma once

#include "model/project/input.h"

#include <optional>
#include <variant>

namespace diorama {

/// A position on the keyboard, named after the key that a US keyboard has there. On a French keyboard, `W` is
/// therefore the key labelled Z. The values are USB usage ids, which SDL also uses as its scancodes. Every usage
/// id is a valid `PhysicalKey`; only those that the game binds have a name.
enum class PhysicalKey : std::uint16_t {
    A = 4,
    C = 6,
    D = 7,
    R = 21,
    S = 22,
    W = 26,
    X = 27,
    Z = 29,
    Enter = 40,
    Escape = 41,
    Space = 44,
    F11 = 68,
    Right = 79,
    Left = 80,
    Down = 81,
    Up = 82
};

/// The position of a capital letter, from 'A' to 'Z', on a US keyboard.
constexpr PhysicalKey keyOfLetter(char letter) {
    return static_cast<PhysicalKey>(static_cast<int>(PhysicalKey::A) + letter - 'A');
}

/// What a key can ask of the session, apart from the buttons that steer the player.
enum class SessionCommand { Pause, Restart, FullScreen, Quit };

using KeyAction = std::variant<Button, SessionCommand>;

struct KeyBinding {
    PhysicalKey key;
    /// The key's name in hints.
    std::string_view name;
    KeyAction action;
};

/// The keys of every game, in the editor and after export. An action's main key comes before its alternative.
inline constexpr std::array keyBindings{KeyBinding{PhysicalKey::Left, "Left", Button::Left},
                                        KeyBinding{PhysicalKey::Up, "Up", Button::Up},
                                        KeyBinding{PhysicalKey::Right, "Right", Button::Right},
                                        KeyBinding{PhysicalKey::Down, "Down", Button::Down},
                                        KeyBinding{PhysicalKey::A, "A", Button::Left},
                                        KeyBinding{PhysicalKey::W, "W", Button::Up},
                                        KeyBinding{PhysicalKey::D, "D", Button::Right},
                                        KeyBinding{PhysicalKey::S, "S", Button::Down},
                                        KeyBinding{PhysicalKey::Space, "Space", Button::Jump},
                                        KeyBinding{PhysicalKey::X, "X", Button::Action},
                                        KeyBinding{PhysicalKey::C, "C", Button::Dash},
                                        KeyBinding{PhysicalKey::Z, "Z", Button::Attack},
                                        KeyBinding{PhysicalKey::Enter, "Enter", SessionCommand::Pause},
                                        KeyBinding{PhysicalKey::R, "R", SessionCommand::Restart},
                                        KeyBinding{PhysicalKey::F11, "F11", SessionCommand::FullScreen},
                                        KeyBinding{PhysicalKey::Escape, "Esc", SessionCommand::Quit}};

/// Empty if the key is not bound.
constexpr std::optional<KeyAction> actionOf(PhysicalKey key) {
    for (const KeyBinding& binding : keyBindings)
        if (binding.key == key)
            return binding.action;
    return std::nullopt;
}

} // namespace diorama
