#pragma once

#include "model/project/agents/agent_type.h"
#include "model/project/autotile/auto_rule.h"
#include "model/project/level.h"
#include "model/project/objects/entity_type.h"
#include "model/project/rigs/rig.h"
#include "model/project/rules/variable.h"
#include "model/project/tiles/tileset.h"

namespace diorama {

struct Project;

// A live edit is an edit that the user made to the project during a run (one play of a level). A replay stores its
// live edits in these structs.

/// Replaces the cells in one rectangle of a tile layer.
struct CellPatch {
    LevelId level;
    LayerId layer;
    Vec2i at;
    Vec2i size;
    std::vector<TilesetId> tilesets{};
    TileGrid cells{};
    Source source{};

    bool operator==(const CellPatch&) const = default;
};

template <>
struct Schema<CellPatch> {
    static constexpr std::string_view title = "Cell patch";
    static constexpr Layout layout = Layout::Block;
    static constexpr FieldList fields{
        field(&CellPatch::level, "level", "Level", "The level that changed."),
        field(&CellPatch::layer, "layer", "Layer", "The tile layer that changed."),
        field(&CellPatch::at, "at", "Corner", "The top-left cell of the rectangle that is replaced.")
            .in(Unit::Tiles)
            .range(0, limits::levelSide),
        field(&CellPatch::size, "size", "Size", "The size of the rectangle.")
            .in(Unit::Tiles)
            .range(0, limits::levelSide),
        field(&CellPatch::tilesets, "tilesets", "Tilesets", "The layer's tilesets. Any new ones come last."),
        field(&CellPatch::cells, "rows", "Rows", "The new cells of the rectangle."),
    };
};

/// Removes, replaces and adds objects on one object layer.
struct ObjectPatch {
    LevelId level;
    LayerId layer;
    std::vector<ObjectId> removed{};
    SharedList<Object> objects{};
    Source source{};

    bool operator==(const ObjectPatch&) const = default;
};

template <>
struct Schema<ObjectPatch> {
    static constexpr std::string_view title = "Object patch";
    static constexpr Layout layout = Layout::Block;
    static constexpr FieldList fields{
        field(&ObjectPatch::level, "level", "Level", "The level that changed."),
        field(&ObjectPatch::layer, "layer", "Layer", "The object layer that changed."),
        field(&ObjectPatch::removed, "removed", "Removed", "The ids of the objects that are removed."),
        field(&ObjectPatch::objects, "objects", "Objects",
              "The changed and new objects. Each replaces the object that has the same id, or is added in front "
              "if there is none."),
    };
};

/// The lists of a project that a live edit can replace completely.
enum class ProjectList { Tilesets, Players, EntityTypes, AgentTypes, Rigs, Levels, Variables, Rules, AutoRules };

template <>
struct Choices<ProjectList> {
    static constexpr std::array all{Choice<ProjectList>{ProjectList::Tilesets, "tilesets", "Tilesets"},
                                    Choice<ProjectList>{ProjectList::Players, "players", "Players"},
                                    Choice<ProjectList>{ProjectList::EntityTypes, "entity_types", "Entity types"},
                                    Choice<ProjectList>{ProjectList::AgentTypes, "agent_types", "Agent types"},
                                    Choice<ProjectList>{ProjectList::Rigs, "rigs", "Rigs"},
                                    Choice<ProjectList>{ProjectList::Levels, "levels", "Levels"},
                                    Choice<ProjectList>{ProjectList::Variables, "variables", "Variables"},
                                    Choice<ProjectList>{ProjectList::Rules, "rules", "Rules"},
                                    Choice<ProjectList>{ProjectList::AutoRules, "auto_rules", "Rule sets"}};
};

/// All the changes that were made to the project at one tick of a run.
struct LiveEdit {
    int tick = 0;
    std::vector<ProjectList> replaces{};
    SharedList<Tileset> tilesets{};
    SharedList<Player> players{};
    SharedList<EntityType> entityTypes{};
    SharedList<AgentType> agentTypes{};
    SharedList<Rig> rigs{};
    SharedList<Level> levels{};
    SharedList<Variable> variables{};
    Rules rules{};
    SharedList<AutoRuleSet> autoRules{};
    SharedList<CellPatch> cells{};
    SharedList<ObjectPatch> objects{};
    /// The changes that the members above do not cover, stored as the `from` and `to` of a `ProjectChange`.
    Shared<Project> before{};
    Shared<Project> after{};
    Source source{};

    bool empty() const { return replaces.empty() && cells.empty() && objects.empty() && before == after; }
    bool operator==(const LiveEdit&) const;
};

template <>
struct Schema<LiveEdit> {
    static constexpr std::string_view title = "Live edit";
    static constexpr Layout layout = Layout::Block;
    static constexpr std::string_view listHelp = "The new list. It is used only if `replaces` names it.";
    static constexpr FieldList fields{
        field(&LiveEdit::tick, "tick", "Tick", "The edit is applied at the end of this tick.")
            .range(0, limits::ticks)
            .presence(Presence::Required),
        field(&LiveEdit::replaces, "replaces", "Replaces",
              "The keys of the project's lists that the edit replaces completely."),
        field(&LiveEdit::tilesets, "tilesets", "Tilesets", listHelp),
        field(&LiveEdit::players, "players", "Players", listHelp),
        field(&LiveEdit::entityTypes, "entity_types", "Entity types", listHelp),
        field(&LiveEdit::agentTypes, "agent_types", "Agent types", listHelp),
        field(&LiveEdit::rigs, "rigs", "Rigs", listHelp),
        field(&LiveEdit::levels, "levels", "Levels", listHelp),
        field(&LiveEdit::variables, "variables", "Variables", listHelp),
        field(&LiveEdit::rules, "rules", "Rules", listHelp),
        field(&LiveEdit::autoRules, "auto_rules", "Rule sets", listHelp),
        field(&LiveEdit::cells, "cells", "Cells", "Changes to tile layers."),
        field(&LiveEdit::objects, "objects", "Objects", "Changes to object layers."),
        field(&LiveEdit::before, "before", "Before",
              "The old values of everything else that changed. They are written as a project that contains only "
              "those records and fields."),
        field(&LiveEdit::after, "after", "After", "The new values of the records and fields in `before`."),
    };
};

} // namespace diorama
