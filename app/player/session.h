#pragma once

#include "app/player/lettering.h"
#include "app/player/screen.h"
#include "model/gamepad/gamepads.h"

#include <diorama/game.h>

namespace diorama {

/// A game in its window: controls, score, pause, restart and the end screen.
class Session {
public:
    Session(const runtime::Project& project, const runtime::Game& start, Lettering lettering);

    /// Until the window is closed.
    void play();

private:
    void takeEvents();
    void takeKey(SDL_Scancode key);
    /// Start and Enter pause, or begin again at the end.
    void pressStart();
    void restart();
    runtime::Buttons buttons() const;
    void draw();
    void drawNotice(const std::string& title, const std::string& detail, const std::string& hint);
    /// Places and sizes count hundredths of the view's height.
    void write(const std::string& text, double top, double size, runtime::Text::Align align,
               runtime::Color color = {});

    runtime::Game start_;
    runtime::Game game_;
    Lettering lettering_;
    Screen screen_;
    Gamepads pads_;
    PadState pad_;
    /// Since the last tick, so that a tap between two ticks still counts.
    std::vector<SDL_Scancode> tapped_;
    bool isPaused_ = false;
    bool isOpen_ = true;
};

} // namespace diorama
