#include "model/analysis/search/dead_ends.h"
#include "model/analysis/search/solver.h"
#include "model/io/project_reader.h"
#include "model/replay/recording.h"
#include "tests/bench/race.h"

#include <fstream>
#include <sstream>

namespace diorama::test {

namespace {

Project resource(const std::string& name) {
    std::stringstream text;
    text << std::ifstream(DIORAMA_SOURCE_DIR "/resources/" + name + ".diorama.yaml").rdbuf();
    return parseProject(text.str(), "/");
}

TileGrid& groundOf(Project& project) {
    return project.levels.editAt(0).layers.editAt(0).as<TileLayer>()->cells;
}

/// Returns the Blocks example, extended to 300 tiles with walls, pits and towers. The player must turn back to
/// climb the steps to each tower.
Project longLevel(const Platformer& player) {
    Project project = resource("examples/blocks");
    Tile spikes;
    spikes.id = 1;
    spikes.collision = Collision::Hazard;
    project.tilesets.editAt(0).tiles.append(spikes);
    Level& level = project.levels.editAt(0);
    level.size = {300, 14};
    level.editObject(ObjectId("hero"))->body = player;
    level.editObject(ObjectId("flag"))->at = {297 * 32, 384};
    TileGrid& cells = groundOf(project) = {};
    cells.fill({{0, 13}, {300, 14}}, Cell(0, 0));
    for (int x = 4; x < 280; x += 28) {
        cells.fill({{x, 10}, {x + 1, 13}}, Cell(0, 0));
        cells.fill({{x + 4, 13}, {x + 7, 14}}, Cell(0, 1));
        for (const Vec2i step : {Vec2i{18, 10}, {13, 7}, {18, 5}})
            cells.fill({{x + step.x, step.y}, {x + step.x + 2, step.y + 1}}, Cell(0, 0));
        cells.fill({{x + 23, 3}, {x + 24, 13}}, Cell(0, 0));
    }
    return project;
}

Benchmark solverBenchmark(const std::string& name, const Project& project, Solution::Answer expected) {
    return {name, [=] {
                if (solve(project, project.levels[0], project.seed).answer != expected)
                    throw std::logic_error(name + ": the wrong answer");
            }};
}

void benchmarkSolver() {
    Project walledIn = resource("examples/blocks");
    groundOf(walledIn).fill({{7, 4}, {10, 7}}, Cell(0, 0));
    groundOf(walledIn).set({8, 5}, {});
    runBenchmarks(
        5, {solverBenchmark("blocks, solved", resource("examples/blocks"), Solution::Answer::Found),
            solverBenchmark("blocks with its goal walled in, proved impossible", walledIn,
                            Solution::Answer::Impossible),
            solverBenchmark("300 × 14, the default player", longLevel({}), Solution::Answer::Found),
            solverBenchmark("300 × 14, the template's player",
                            longLevel(std::get<Platformer>(resource("templates/platformer").players[0].body)),
                            Solution::Answer::Found)});
}

/// Returns a level of one screen with two keys, two locks, and a switch that opens a gate for some ticks.
Project keysAndTimedGate(int ticks) {
    std::stringstream text;
    text << std::ifstream(DIORAMA_SOURCE_DIR "/tests/fixtures/solver/timed_gate.diorama.yaml").rdbuf();
    Project project = parseProject(text.str(), "/");
    project.variables.edit(VariableId("open_time"))->value = ticks;
    return project;
}

Benchmark deadEndBenchmark(const std::string& name, const Project& project, bool needsProof) {
    return {name, [=] {
                const DeadEnds::Answer answer = findDeadEnds(project, project.levels[0], project.seed).answer;
                if (needsProof ? answer != DeadEnds::Answer::None
                               : answer == DeadEnds::Answer::Found || answer == DeadEnds::Answer::Probable)
                    throw std::logic_error(name + ": the wrong answer");
            }};
}

void benchmarkRules() {
    for (const std::string name : {"castle", "dungeon", "shooter"})
        runBenchmarks(1,
                      {solverBenchmark(name + ", solved", resource("examples/" + name), Solution::Answer::Found)});
    runBenchmarks(
        1, {solverBenchmark("keys and a gate of 1 s, proved impossible", keysAndTimedGate(60),
                            Solution::Answer::Impossible),
            deadEndBenchmark("keys and a gate of 3 s, proved free of dead ends", keysAndTimedGate(180), true),
            deadEndBenchmark("castle, searched for dead ends", resource("examples/castle"), false)});
}

void benchmarkSeeking() {
    constexpr int hour = 3600 * ticksPerSecond;
    const Project project = resource("examples/highlands");
    RandomStream random(1);
    Inputs inputs;
    while (inputs.size() < hour)
        for (const Button moveButton : {Button::Right, Button::Left, Button::Left})
            inputs.insert(inputs.end(), 30,
                          random.next() < 0.5 ? Input().with(moveButton)
                                              : Input().with(moveButton).with(Button::Jump));
    Recording recording(project, project.levels[0], {.inputs = inputs});
    runBenchmarks(1, {{"an hour of Highlands, played from tick 0", [&] { recording.seek(hour); }}});
    runBenchmarks(200, {{"any tick of it, from snapshots",
                         [&] { recording.seek(static_cast<int>(random.next() * hour)); }}});
    std::cout << recording.length() << " ticks; snapshots take about " << recording.snapshotBytes() / 1024
              << " KiB\n";
}

} // namespace

} // namespace diorama::test

int main() {
    diorama::test::benchmarkSolver();
    diorama::test::benchmarkRules();
    diorama::test::benchmarkSeeking();
}
