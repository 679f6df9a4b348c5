#pragma once

#include "model/sim/world.h"

// These helpers build small projects for tests.
namespace diorama::test {

/// Parses YAML as a project file in the folder `/game`. The function adds the first line, `diorama: 1`, itself.
Project projectFromYaml(const std::string& yaml);

/// Loads a scene from tests/fixtures/reference by its name, such as "blocks".
Project referenceScene(const std::string& name);

/// A short description of a test level, for `projectFrom`. The level is called `main`, and has a tile layer
/// `ground` and an object layer `actors`.
struct LevelSketch {
    /// Each character is a cell: `#` is solid, `-` is one-way, `^` is a hazard, `o` has no collision, and `.` is
    /// empty. `U` and `D` are 45° slopes up and down. `ab` is a 22.5° slope up, and `cd` is a 22.5° slope down.
    std::vector<std::string> rows{20, std::string(20, '.')};
    /// `objects` and `agentTypes` are YAML flow lists without their square brackets.
    std::string objects{};
    std::string agentTypes{};
    Edges edges = Edges::Solid;
    Vec2i tileSize{32, 32};
};

Project projectFrom(const LevelSketch& sketch);

/// Works like `projectFrom`, and adds top-level YAML such as `variables`, `rules` and `entity_types`. In the
/// sketch, `H` is a ladder, and `R` is a solid tile that has the rules `tileRules`, a YAML flow list.
Project gameFrom(const LevelSketch& sketch, const std::string& yaml, const std::string& tileRules = "[]");

/// Returns the value of a variable of the world's project.
double variableIn(const World& world, const std::string& id);

/// Plays the first level, and returns the resulting world. `inputLines` holds lines such as "30 right" and "1
/// jump".
World play(const Project& project, const std::string& inputLines);

} // namespace diorama::test
