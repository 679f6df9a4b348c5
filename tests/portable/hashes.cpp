#include "model/core/text.h"
#include "model/io/inputs.h"
#include "model/io/project_reader.h"
#include "model/sim/recording.h"

#include <fstream>
#include <iostream>
#include <sstream>

namespace diorama::test {

// Prints the state hash of each example that `pinned.txt` names, after one fixed run. It needs no Qt, so that
// `.ci/portable` can build it in several ways.
namespace {

std::string hashOfExample(const std::string& name) {
    std::stringstream text;
    text << std::ifstream(DIORAMA_SOURCE_DIR "/resources/examples/" + name + ".diorama.yaml").rdbuf();
    const Project project = parseProject(text.str(), "/");
    const Inputs inputs = parseInputLines(
        "50 up right\n20 right jump\n90 up\n30 up left\n15 right jump\n200 right\n60 down action\n435 up");
    return hexText(static_cast<std::uint64_t>(playThrough(project, project.levels[0], Seed{7}, inputs).hash()),
                   16);
}

} // namespace

} // namespace diorama::test

int main() {
    std::ifstream pinned(DIORAMA_SOURCE_DIR "/tests/portable/pinned.txt");
    int checked = 0;
    int wrong = 0;
    for (std::string name, expected; pinned >> name >> expected; ++checked) {
        const std::string hash = diorama::test::hashOfExample(name);
        wrong += hash == expected ? 0 : 1;
        std::cout << name << ' ' << hash << (hash == expected ? "" : " differs") << '\n';
    }
    return checked > 0 && wrong == 0 ? 0 : 1;
}
