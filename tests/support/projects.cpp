#include "tests/support/projects.h"

#include "model/exchange/files.h"
#include "model/io/inputs.h"
#include "model/io/project_reader.h"
#include "model/replay/recording.h"
#include "tests/support/paths.h"

namespace diorama::test {

Project projectFromYaml(const std::string& yaml) {
    return parseProject("diorama: 1\n" + yaml, "/game");
}

Project referenceScene(const std::string& name) {
    return loadProject(fixturePath(QString::fromStdString("reference/" + name + ".diorama.yaml")));
}

Project projectFrom(const LevelSketch& sketch) {
    Project project = projectFromYaml("agent_types: [" + sketch.agentTypes + R"(]
tilesets:
  - id: kinds
    tiles: [{id: 0, collision: solid}, {id: 1, collision: one_way}, {id: 2, collision: hazard}, {id: 3},
            {id: 4, collision: slope_up}, {id: 5, collision: slope_down}, {id: 6, collision: low_up},
            {id: 7, collision: high_up}, {id: 8, collision: high_down}, {id: 9, collision: low_down}]
levels:
  - id: main
    layers:
      - {id: ground, type: tiles, tilesets: [kinds]}
      - {id: actors, type: objects, objects: [)" +
                                      sketch.objects + "]}");
    Level& level = project.levels.editAt(0);
    level.size = {static_cast<int>(sketch.rows.front().size()), static_cast<int>(sketch.rows.size())};
    level.tileSize = sketch.tileSize;
    level.edges = sketch.edges;
    TileGrid& cells = level.layers.editAt(0).as<TileLayer>()->cells;
    for (std::size_t y = 0; y < sketch.rows.size(); ++y)
        for (std::size_t x = 0; x < sketch.rows[y].size(); ++x)
            if (const std::size_t tile = std::string_view("#-^oUDabcdHR").find(sketch.rows[y][x]);
                tile != std::string::npos)
                cells.set({static_cast<int>(x), static_cast<int>(y)}, Cell(0, static_cast<int>(tile)));
    return project;
}

Project gameFrom(const LevelSketch& sketch, const std::string& yaml, const std::string& tileRules) {
    const Project sketched = projectFrom(sketch);
    Project project = projectFromYaml(yaml + "\ntilesets: [{id: more, tiles: [{id: 10, collision: ladder}, " +
                                      "{id: 11, collision: solid, rules: " + tileRules + "}]}]");
    const SharedList<Tile> more = project.tilesets[0].tiles;
    project.tilesets = sketched.tilesets;
    project.tilesets.editAt(0).tiles.appendAll(more);
    project.agentTypes.appendAll(sketched.agentTypes);
    project.levels = sketched.levels;
    return project;
}

double variableIn(const World& world, const std::string& id) {
    return variableValue(world.state(), *world.scene().project.variables.find(VariableId(id)));
}

World play(const Project& project, const std::string& inputLines) {
    return playThrough(project, project.levels[0], project.runSeed(), parseInputLines(inputLines));
}

} // namespace diorama::test
