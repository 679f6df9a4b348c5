#include "model/core/text.h"
#include "model/io/inputs.h"
#include "model/io/project_reader.h"
#include "model/sim/world.h"

#include <fstream>
#include <iostream>
#include <sstream>

// Plays each example that `pinned.txt` names through one fixed run, and compares it with the pinned hashes. The
// program needs no Qt, so that `.ci/portable` can build it in several ways.
namespace diorama::test {
namespace {

std::string inHex(std::uint64_t hash) {
    return hexText(hash, 16);
}

/// Returns three hashes: of the last state, of the state at every tick, and of the events of every tick.
/// `run` is the name of an example, or a name and a level in which the player fights, such as `highlands/den`.
std::string hashesOfExample(const std::string& run) {
    const std::string name = run.substr(0, run.find('/'));
    std::stringstream text;
    text << std::ifstream(DIORAMA_SOURCE_DIR "/resources/examples/" + name + ".diorama.yaml").rdbuf();
    const Project project = parseProject(text.str(), "/");
    const bool fights = name != run;
    std::string lines =
        "50 up right\n20 right jump\n90 up\n30 up left\n15 right jump\n200 right\n60 down action\n435 up";
    if (fights) {
        lines.clear();
        for (int swing = 0; swing < 40; ++swing)
            lines += "3 right attack\n8 right\n10\n";
    }
    const Inputs inputs = parseInputLines(lines);
    const Level& level = fights ? *project.levels.find(LevelId(run.substr(name.size() + 1))) : project.levels[0];

    World world(compile(project, level, Seed{7}, {.simulation = 1}));
    Hasher states;
    Hasher events;
    states.word(static_cast<std::uint64_t>(world.hash()));
    for (const Input input : inputs) {
        if (world.isOver())
            break;
        world.step(input);
        states.word(static_cast<std::uint64_t>(world.hash()));
        for (const Event& event : world.events())
            if (isMilestone(event.kind))
                events.number(world.tick()).number(event.at.x).number(event.at.y);
    }
    return inHex(static_cast<std::uint64_t>(world.hash())) + ' ' + inHex(states.value()) + ' ' +
           inHex(events.value());
}

} // namespace
} // namespace diorama::test

int main() {
    diorama::assertionsEnabled = true;
    std::ifstream pinned(DIORAMA_SOURCE_DIR "/tests/portable/pinned.txt");
    int checked = 0;
    int wrong = 0;
    for (std::string name, expected; pinned >> name >> std::ws && std::getline(pinned, expected); ++checked) {
        const std::string hashes = diorama::test::hashesOfExample(name);
        wrong += hashes == expected ? 0 : 1;
        std::cout << name << ' ' << hashes << (hashes == expected ? "" : " differs") << '\n';
    }
    return checked > 0 && wrong == 0 ? 0 : 1;
}
