#pragma once

#include "model/project/input.h"

namespace diorama {

struct PadState {
    Input buttons{};
    /// Start, Options or +.
    bool start = false;
    /// Whether a gamepad could not be opened or read. SDL_GetError says why.
    bool hasFailed = false;
};

/// All gamepads as one, through SDL. They may be plugged in at any time. Without any, no button is ever down.
class Gamepads {
public:
    Gamepads();
    ~Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;

    /// The cross and the left stick steer. The lower face button is jump, and the left and right ones are action.
    /// The triggers are up and down, for cars.
    PadState poll() const;

private:
    bool isOpen_ = false;
    bool hasFailed_ = false;
};

} // namespace diorama
