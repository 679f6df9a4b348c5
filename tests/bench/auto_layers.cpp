// Usage: diorama_bench_auto_layers FILE [plain]
// Times the rules of the project's first level, whose layers must be an auto-layer and its source, in that order.
// It prints "NAME MILLISECONDS" lines, each of which is a median.
#include "model/autotile/auto_layers.h"

#include "model/io/project_file.h"
#include "tests/support/plain_rules.h"

#include <chrono>
#include <functional>
#include <iostream>

namespace diorama::test {
namespace {

void reportMedian(const char* name, int rounds, const std::function<void(int)>& work) {
    std::vector<double> times;
    for (int round = 0; round < rounds; ++round) {
        const auto start = std::chrono::steady_clock::now();
        work(round);
        times.push_back(
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    }
    std::ranges::sort(times);
    std::cout << name << ' ' << times[times.size() / 2] << '\n';
}

bool timeRules(Project project, bool withPlainLoop) {
    reportMedian("redraw", 5, [&](int) {
        Level level = project.levels[0];
        level.layers.editAt(0).as<TileLayer>()->lastLayout = {};
        redrawAutoLayers(project, level);
    });
    reportMedian("step", 501, [&](int round) {
        const Project before = project;
        Level& level = project.levels.editAt(0);
        TileGrid& values = level.layers.editAt(1).as<TileLayer>()->cells;
        const Vec2i cell{round * 37 % level.size.x, round * 101 % level.size.y};
        values.set(cell, values.at(cell).empty() ? Cell(0, 1) : Cell());
        updateAutoLayers(before, project);
    });
    const TileLayer& art = *project.levels[0].layers[0].as<TileLayer>();
    DrawnTiles plain = art.drawn;
    if (withPlainLoop)
        reportMedian("plain", 3, [&](int) { plain = drawnByPlainLoop(project, project.levels[0], art.tiling); });
    return plain == art.drawn;
}

} // namespace
} // namespace diorama::test

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape)
    if (argc >= 2 && diorama::test::timeRules(diorama::readProjectYaml(argv[1]), argc > 2))
        return 0;
    std::cerr << "No file was given, or the plain loop drew other tiles.\n";
    return 1;
}
