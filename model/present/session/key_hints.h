#pragma once

#include "model/present/session/key_bindings.h"
#include "model/sim/world.h"

namespace diorama {

/// Returns the buttons that can have an effect from the world's current level onwards. They include the buttons of
/// a player that came from another level.
Input buttonsUsedIn(const World& world);

/// Says what some keys do, as in "Space jumps".
struct KeyHint {
    std::string keys;
    /// The keys that do the same, such as "WASD". Empty if there are none.
    std::string alternative;
    /// The rest of the sentence, such as "jumps".
    std::string_view verb;

    /// Such as "Arrows move".
    std::string shortText() const { return keys + ' ' + std::string(verb); }
    /// Such as "Arrows or WASD move".
    std::string longText() const {
        return alternative.empty() ? shortText() : keys + " or " + alternative + ' ' + std::string(verb);
    }
};

/// Hints for those buttons only.
std::vector<KeyHint> keyHintsFor(Input buttons);

/// The name of the main key for an action.
std::string keyNameOf(KeyAction action);

} // namespace diorama
