#include <diorama/game.h>

// A program that was built against the first release passes `Buttons` with six members, and calls these two
// functions by their old linker names. They let it run with this library, without being built again.
#if defined(__ELF__)
namespace diorama::runtime {

struct SixButtons {
    bool left;
    bool up;
    bool right;
    bool down;
    bool jump;
    bool action;
};

DIORAMA_API void stepWithSixButtons(Game& game,
                                    SixButtons buttons) asm("_ZN7diorama7runtime4Game4stepENS0_7ButtonsE");
DIORAMA_API std::vector<SixButtons>
sixButtonInputsOf(const Project& project) asm("_ZNK7diorama7runtime7Project12replayInputsEv");

void stepWithSixButtons(Game& game, SixButtons buttons) {
    game.step({buttons.left, buttons.up, buttons.right, buttons.down, buttons.jump, buttons.action});
}

std::vector<SixButtons> sixButtonInputsOf(const Project& project) {
    std::vector<SixButtons> inputs;
    for (const Buttons buttons : project.replayInputs())
        inputs.push_back({buttons.left, buttons.up, buttons.right, buttons.down, buttons.jump, buttons.action});
    return inputs;
}

} // namespace diorama::runtime
#endif
