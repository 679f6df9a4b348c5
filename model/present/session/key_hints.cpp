#include "model/present/session/key_hints.h"

#include "model/project/reachable_levels.h"

namespace diorama {

namespace {

/// The name of an action's main key if `rank` is 0, or of its alternative if `rank` is 1. Empty if it has none.
std::string nameOfBoundKey(KeyAction action, int rank) {
    for (const KeyBinding& binding : keyBindings)
        if (binding.action == action && rank-- == 0)
            return std::string(binding.name);
    return {};
}

KeyHint hintForButtons(std::initializer_list<Button> buttons, std::string_view verb) {
    KeyHint hint{{}, {}, verb};
    for (const Button button : buttons) {
        const std::string separator = hint.keys.empty() ? "" : "/";
        hint.keys += separator + nameOfBoundKey(button, 0);
        hint.alternative += separator + nameOfBoundKey(button, 1);
    }
    return hint;
}

} // namespace

Input buttonsUsedIn(const World& world) {
    Input buttons = buttonsUsedFrom(world.scene().project, world.level().id);
    for (const EntityId player : world.players())
        buttons = buttons.with(traitsOf(world.objectOf(player)).buttons);
    return buttons;
}

std::vector<KeyHint> keyHintsFor(Input buttons) {
    std::vector<KeyHint> hints;
    // Only a car uses Up without Down.
    const bool drives = buttons.has(Button::Up) && !buttons.has(Button::Down);
    if (drives)
        hints.push_back(hintForButtons({Button::Up}, "drives"));
    if (buttons.has(Button::Down)) {
        KeyHint& hint = hints.emplace_back(KeyHint{"Arrows", {}, "move"});
        for (const Button button : {Button::Up, Button::Left, Button::Down, Button::Right})
            hint.alternative += nameOfBoundKey(button, 1);
    } else if (buttons.has(Button::Left) || buttons.has(Button::Right)) {
        hints.push_back(hintForButtons({Button::Left, Button::Right}, drives ? "steer" : "move"));
    }
    if (buttons.has(Button::Jump))
        hints.push_back(hintForButtons({Button::Jump}, "jumps"));
    if (buttons.has(Button::Action))
        hints.push_back(hintForButtons({Button::Action}, "acts"));
    if (buttons.has(Button::Dash))
        hints.push_back(hintForButtons({Button::Dash}, "dashes"));
    if (buttons.has(Button::Attack))
        hints.push_back(hintForButtons({Button::Attack}, "attacks"));
    return hints;
}

std::string keyNameOf(KeyAction action) {
    return nameOfBoundKey(action, 0);
}

} // namespace diorama
