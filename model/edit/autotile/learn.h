#pragma once

#include "model/edit/tiles/cell_set.h"
#include "model/project/project.h"

#include <map>
#include <set>
#include <stop_token>

// Learn from Example turns finished tile layers into auto-layers that look and play the same. docs/learning.md
// describes the method, and the other `learn_` files hold its steps.
namespace diorama {

/// The most cells that an example may have, and that its level may have.
inline constexpr int exampleCellLimit = 512 * 512;
inline constexpr int learntLevelCellLimit = 2048 * 2048;

struct Example {
    LevelId level;
    /// Layers that are not plain tile layers, or that have no tiles in the example, are skipped.
    std::vector<LayerId> layers;
    CellSet cells;
    /// An existing value layer to learn from. If this is empty, a new one is made from the tiles.
    LayerId valueLayer{};
    /// Whether a shape that the example lacks may take its tiles from the blob terrain that the example uses.
    bool usesTerrainTiles = true;
    /// The tiles whose pictures are mostly transparent. Among full tiles, they are taken for decoration.
    std::map<TilesetId, std::set<int>> wispyTiles{};
};

struct LearntValue {
    int number = 0;
    /// The number of the example's cells that have this value.
    int cellCount = 0;
    /// The tile that is commonest in those cells. It is empty if they have none.
    TilesetId tileset{};
    Cell tile{};
};

struct Lesson {
    /// The project after learning.
    Project project;
    LayerId valueLayer{};
    TilesetId valueSet{};
    std::vector<LearntValue> values{};
    /// The layers that became auto-layers, and the rule set of each.
    std::vector<LayerId> layers{};
    std::vector<AutoRuleSetId> ruleSets{};
    /// The number of rules that the example shows, and of those that guess at the shapes that it lacks.
    int ruleCount = 0;
    int guessCount = 0;
    /// The cells of the example in which the rules would draw something else.
    CellSet unexplained{};
    /// These count the whole level: the tiles that stay painted by hand, and the empty cells that stay empty
    /// although a rule would draw in them.
    int keptTiles = 0;
    int keptGaps = 0;
};

enum class LearnError { NoTiles, NoRules, ExampleTooLarge, LevelTooLarge, TooManyValues, Cancelled };

/// Learns rules from the example's cells, and applies them to the whole of its layers. Each tile that the rules
/// can draw is stored as drawn, and every other tile stays painted by hand.
std::variant<Lesson, LearnError> learnFromExample(const Project& project, const Example& example,
                                                  const std::stop_token& stop = {});

/// Returns the lesson's project with a new name for each of `Lesson::values`. The groups that were named after the
/// values are renamed too. An empty name changes nothing.
Project withValueNames(const Lesson& lesson, const std::vector<std::string>& names);

/// Returns whether a layer holds tiles that can be learnt from: it is neither an auto-layer nor a value layer.
bool canLearnFrom(const Project& project, const Layer& layer);

} // namespace diorama
