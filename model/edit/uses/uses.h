#pragma once

#include "model/edit/tiles/cell_set.h"
#include "model/edit/uses/use_subject.h"
#include "model/project/project.h"

namespace diorama {

/// The part of a project under which a use is listed.
struct UseOwner {
    enum class Kind { Level, Prefabs, Stamps, RuleSet, Tileset, EntityType, AgentType, Player, Rig, Project };

    Kind kind = Kind::Project;
    /// It is empty for the prefabs, the stamps and the project.
    std::string name{};

    bool operator==(const UseOwner&) const = default;
};

/// One thing that uses a tile, a type or a variable, such as a layer or a rule.
struct Use {
    enum class Kind {
        Cells,
        DrawnTiles,
        /// The objects of one layer that have the type, or whose picture shows the tile.
        Objects,
        Spawn,
        Picture,
        Frames,
        Terrain,
        TileGroup,
        Variant,
        Pattern,
        Stamp,
        Prefab,
        Rule,
        Behavior,
        Contact,
        PlaysAs,
        Transition,
        Hud
    };

    UseOwner owner;
    Kind kind = Kind::Cells;
    /// The name of the layer, object, group or similar, or the description of a rule or a HUD item.
    std::string name{};
    /// What to select in order to see the use.
    Place place{};
    std::size_t count = 1;
    /// The index of a rule in `place`, or the id of a stamp, an animated tile or an auto-layer's rule.
    int number = 0;

    bool operator==(const Use&) const = default;
};

/// Returns every use of the subject, with those of one owner next to each other. A flipped tile counts as the same
/// tile. `columns` is the width of a tile's sheet, which says what blocks of tiles contain it. With 0, only a
/// block's top-left tile is found.
std::vector<Use> findUses(const Project& project, const UseSubject& subject, int columns = 0);

std::size_t totalCountOf(const std::vector<Use>& uses);

/// Returns the cells of the level that a use of the kind `Cells` or `DrawnTiles` stands for.
CellSet cellsOfUse(const Project& project, const Use& use, const TilePlace& tile);

} // namespace diorama
