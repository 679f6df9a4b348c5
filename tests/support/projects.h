#pragma once

#include "model/sim/world.h"

// Short ways to set a scene.
namespace diorama::test {

/// The YAML of a file in `/game`, less its first line, `diorama: 1`.
Project projectFromYaml(const std::string& yaml);

/// One of the reference scenes, such as "blocks".
Project referenceScene(const std::string& name);

/// A level `main` with a tile layer `ground` and an object layer `actors`.
struct LevelSketch {
    /// A character for each cell: `#` solid, `-` one-way, `^` hazard, `o` harmless and `.` empty. Slopes are `U`
    /// and `D` at 45°, and `ab` up and `cd` down at 22.5°.
    std::vector<std::string> rows{20, std::string(20, '.')};
    /// Both are the insides of YAML flow lists.
    std::string objects{};
    std::string agentTypes{};
    Edges edges = Edges::Solid;
    Vec2i tileSize{32, 32};
};

Project projectFrom(const LevelSketch& sketch);

/// The first level after input lines such as "30 right\n1 jump".
World play(const Project& project, const std::string& inputLines);

} // namespace diorama::test
