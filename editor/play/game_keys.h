#pragma once

#include "model/project/input.h"

#include <deque>
#include <set>

namespace diorama {

/// Turns key events, which come at any time, into one input for each tick. Every press and release lasts a tick at
/// least, so a tap between two ticks still counts.
class GameKeys {
public:
    // `key` is a Qt::Key.
    static bool isButton(int key);
    /// False if it is no button of the game.
    bool press(int key);
    void release(int key);
    void releaseAll();
    /// True if a button went down since the last call.
    bool holdOnPad(Input buttons);

    Input nextTick();

private:
    void noteChanges();

    std::set<int> held_;
    Input onPad_;
    Input current_;
    /// For each button, the states that ticks have yet to see.
    std::array<std::deque<bool>, Choices<Button>::all.size()> pending_;
};

} // namespace diorama
