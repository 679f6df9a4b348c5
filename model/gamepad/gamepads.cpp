#include "model/gamepad/gamepads.h"

#include <SDL.h>

namespace diorama {

namespace {

void addPad(PadState& state, SDL_GameController* pad) {
    constexpr int deadZone = 12000;
    const auto held = [&](SDL_GameControllerButton button) {
        return SDL_GameControllerGetButton(pad, button) != 0;
    };
    const auto pushed = [&](SDL_GameControllerAxis axis, int sign) {
        return SDL_GameControllerGetAxis(pad, axis) * sign > deadZone;
    };
    const auto add = [&](Button button, bool isDown) {
        state.buttons = isDown ? state.buttons.with(button) : state.buttons;
    };
    add(Button::Left, held(SDL_CONTROLLER_BUTTON_DPAD_LEFT) || pushed(SDL_CONTROLLER_AXIS_LEFTX, -1));
    add(Button::Right, held(SDL_CONTROLLER_BUTTON_DPAD_RIGHT) || pushed(SDL_CONTROLLER_AXIS_LEFTX, 1));
    add(Button::Up, held(SDL_CONTROLLER_BUTTON_DPAD_UP) || pushed(SDL_CONTROLLER_AXIS_LEFTY, -1) ||
                        pushed(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1));
    add(Button::Down, held(SDL_CONTROLLER_BUTTON_DPAD_DOWN) || pushed(SDL_CONTROLLER_AXIS_LEFTY, 1) ||
                          pushed(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1));
    add(Button::Jump, held(SDL_CONTROLLER_BUTTON_A));
    add(Button::Action, held(SDL_CONTROLLER_BUTTON_X) || held(SDL_CONTROLLER_BUTTON_B));
    add(Button::Dash, held(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER));
    add(Button::Attack, held(SDL_CONTROLLER_BUTTON_Y));
    state.start = state.start || held(SDL_CONTROLLER_BUTTON_START);
}

} // namespace

Gamepads::Gamepads() {
    // Without this hint, SDL would turn Ctrl+C into an event that the editor never reads.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    isOpen_ = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    hasFailed_ = !isOpen_ || SDL_JoystickEventState(SDL_IGNORE) < 0;
}

Gamepads::~Gamepads() {
    if (isOpen_)
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

PadState Gamepads::poll() const {
    PadState state{.hasFailed = hasFailed_};
    if (!isOpen_)
        return state;
    SDL_GameControllerUpdate();
    const int devices = SDL_NumJoysticks();
    state.hasFailed = state.hasFailed || devices < 0;
    for (int device = 0; device < devices; ++device) {
        SDL_GameController* pad = SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
        if (!pad && SDL_IsGameController(device) == SDL_TRUE) {
            pad = SDL_GameControllerOpen(device);
            state.hasFailed = state.hasFailed || !pad;
        }
        if (pad)
            addPad(state, pad);
    }
    return state;
}

} // namespace diorama
