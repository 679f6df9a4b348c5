#pragma once

#include "model/project/input.h"

namespace diorama {

/// The combined state of all gamepads.
struct PadState {
    Input buttons{};
    /// Whether the Start, Options or + button is held.
    bool start = false;
    /// Whether a gamepad could not be opened or read. `SDL_GetError` gives the reason.
    bool hasFailed = false;
};

/// Reads all gamepads through SDL, as if they were one. Gamepads may be plugged in at any time. If there are none,
/// no button is ever down.
class Gamepads {
public:
    Gamepads();
    ~Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;

    /// Returns the buttons that are held now. The D-pad and the left stick steer. The bottom face button is Jump,
    /// and the left and right face buttons are Action. The top face button is Attack, and the right shoulder is
    /// Dash. The right and left triggers are Up and Down, for cars.
    PadState poll() const;

private:
    bool isOpen_ = false;
    bool hasFailed_ = false;
};

} // namespace diorama
