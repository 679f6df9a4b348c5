#include "model/io/project_reader.h"
#include "model/sim/world.h"
#include "tests/bench/race.h"

namespace diorama::test {

namespace {

/// Sixty ticks of `count` agents that spawn in a square of that side, in a level of 128 × 128 tiles with pillars.
Runner crowd(const std::string& name, int count, double side, const std::string& type) {
    std::string rows;
    for (int y = 0; y < 128; ++y)
        rows += y % 4 == 3 ? "          .*5 0*20 .*5 0*30 .*5 0*30 .*5 0*20\n" : "          .\n";
    const std::string far = std::to_string(side);
    const Project project = parseProject(
        "diorama: 1\ntilesets: [{id: t, tiles: [{id: 0, collision: solid}]}]\nagent_types: [{id: a, radius: 6, " +
            type +
            "}]\nlevels:\n  - id: l\n    size: [128, 128]\n    edges: wrap\n    layers:\n      - id: w\n        "
            "type: tiles\n        tilesets: [t]\n        rows: |\n" +
            rows +
            "      - {id: o, type: objects, objects: [{id: hero, type: top_down, at: [2000, 2000]}, {id: nest, "
            "type: area, points: [[0, 0], [" +
            far + ", 0], [" + far + ", " + far + "], [0, " + far +
            "]], spawn: {agent_type: a, speed: 1, count: " + std::to_string(count) + "}}]}\n",
        "/");
    return {name, [project] {
                World world(compile(project, project.levels[0], {}));
                while (world.tick() < 60)
                    world.step(Input().with(Button::Right));
            }};
}

} // namespace

} // namespace diorama::test

int main() {
    using namespace diorama::test;
    const std::string finder = "moves: slide, behaviors: [{do: pursue, player: true, find_way: true}]";
    const std::string flock =
        "behaviors: [{do: separate, range: 32}, {do: align, range: 32}, {do: cohere, range: 32}]";
    const std::string still = "max_speed: 0, " + flock;
    std::cout << "Sixty ticks\n";
    race(9, {crowd("1 pursuer that finds its way", 1, 4096, finder), crowd("1,000 of them", 1000, 4096, finder),
             crowd("10,000 that pursue straight", 10'000, 4096, "behaviors: [{do: pursue, target: hero}]"),
             crowd("10,000 that flock", 10'000, 4096, flock), crowd("1,000 piled on one pixel", 1000, 1, still),
             crowd("10,000 piled on one pixel", 10'000, 1, still)});
}
