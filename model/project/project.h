#pragma once

#include "model/project/agents/agent_type.h"
#include "model/project/autotile/auto_rule.h"
#include "model/project/conflict.h"
#include "model/project/game_settings.h"
#include "model/project/hud.h"
#include "model/project/level.h"
#include "model/project/objects/entity_type.h"
#include "model/project/prefab.h"
#include "model/project/replay.h"
#include "model/project/rigs/rig.h"
#include "model/project/rules/variable.h"
#include "model/project/tiles/stamp.h"
#include "model/project/tiles/tileset.h"

namespace diorama {

inline constexpr int formatVersion = 1;
inline constexpr std::string_view formatKey = "diorama";

/// Everything that the user creates, held as a value. Copies are cheap, and are safe to pass to another thread.
struct Project {
    int format = formatVersion;
    std::string name;
    Seed seed{};
    GameSettings game{};
    SharedList<Tileset> tilesets;
    SharedList<Stamp> stamps;
    SharedList<Player> players;
    SharedList<EntityType> entityTypes;
    SharedList<AgentType> agentTypes;
    SharedList<Rig> rigs;
    SharedList<Level> levels;
    std::optional<Replay> replay;
    SharedList<Conflict> conflicts;
    Source source;
    SharedList<Variable> variables{};
    Rules rules{};
    SharedList<HudItem> hud{};
    SharedList<AutoRuleSet> autoRules{};
    SharedList<Prefab> prefabs{};

    /// Returns the seed for playing a level. If the project is a replay file, this is the replay's seed. Otherwise
    /// it is the project's own.
    Seed runSeed() const { return replay ? replay->seed : seed; }

    bool operator==(const Project&) const;
};

// The code that copies the larger records is compiled once, in compiled_once.cpp.
extern template struct SharedItem<Level>;
extern template struct SharedItem<Layer>;
extern template struct SharedItem<Object>;
extern template struct SharedItem<Property>;
extern template struct SharedItem<Player>;
extern template struct SharedItem<EntityType>;
extern template struct SharedItem<AgentType>;
extern template struct SharedItem<Behavior>;
extern template struct SharedItem<SpawnWave>;
extern template struct SharedItem<Rule>;
extern template struct SharedItem<RuleAction>;
extern template struct SharedItem<Tileset>;
extern template struct SharedItem<Tile>;
extern template struct SharedItem<TerrainSet>;
extern template struct SharedItem<AutoRuleSet>;
extern template struct SharedItem<AutoGroup>;
extern template struct SharedItem<AutoRule>;
extern template struct SharedItem<Stamp>;
extern template struct SharedItem<Prefab>;
extern template struct SharedItem<PrefabCopy>;
extern template struct SharedItem<Rig>;
extern template struct SharedItem<Bone>;
extern template struct SharedItem<Part>;
extern template struct SharedItem<Skin>;
extern template struct SharedItem<Constraint>;
extern template struct SharedItem<Attachment>;
extern template struct SharedItem<RigState>;
extern template struct SharedItem<Transition>;
extern template struct SharedItem<Clip>;
extern template struct SharedItem<Track>;
extern template struct SharedItem<Conflict>;
extern template struct SharedItem<LiveEdit>;

template <>
struct Schema<Project> {
    static constexpr std::string_view title = "Project";
    static constexpr Layout layout = Layout::Block;
    static constexpr FieldList fields{
        field(&Project::format, formatKey, "Format", "The version of the file format.")
            .range(1, formatVersion)
            .presence(Presence::Required)
            .notInInspector(),
        field(&Project::name, "name", "Name", "The game's title."),
        field(&Project::seed, "seed", "Seed",
              "The seed for random numbers, which decides where agents spawn. The same seed gives the same run."),
        field(&Project::game, "game", "Game", "The settings of the game, in the editor and after export."),
        field(&Project::hud, "hud", "HUD", "The hearts, counters and texts that the game shows over the level.")
            .notInInspector(),
        field(&Project::variables, "variables", "Variables", "The numbers that rules can read and set.")
            .notInInspector(),
        rulesField<Project>("The rules that run in every level."),
        field(&Project::tilesets, "tilesets", "Tilesets", "The tilesets, which all levels share."),
        field(&Project::autoRules, "auto_rules", "Rule sets", "The rules of auto-layers, which all levels share.")
            .notInInspector(),
        field(&Project::stamps, "stamps", "Stamps", "The stamps that are saved for painting."),
        field(&Project::players, "players", "Players",
              "Player settings that players in different levels can share."),
        field(&Project::entityTypes, "entity_types", "Entity types", "The entity types, which all levels share."),
        field(&Project::agentTypes, "agent_types", "Agent types", "The agent types, which all levels share."),
        field(&Project::rigs, "rigs", "Rigs", "The rigs, which all levels share."),
        field(&Project::prefabs, "prefabs", "Prefabs", "The prefabs, of which any level can hold linked copies.")
            .notInInspector(),
        field(&Project::levels, "levels", "Levels",
              "The project's levels. Commands use the first level unless you name another."),
        field(&Project::replay, "replay", "Replay", "The recorded run. Only replay files have this key.")
            .notInInspector(),
        field(&Project::conflicts, "merge_conflicts", "Merge conflicts",
              "The merge conflicts that have not been resolved yet.")
            .notInInspector(),
    };
};

/// Returns the level that a replay was recorded in, or otherwise the first level. Returns null if there is no such
/// level.
inline const Level* defaultLevel(const Project& project) {
    if (project.replay && !project.replay->level.empty())
        return project.levels.find(project.replay->level);
    return project.levels.empty() ? nullptr : &project.levels[0];
}

/// Returns the level in which the game starts: the one that its settings name, or else the first. Returns null if
/// the project has no level.
inline const Level* startLevelOf(const Project& project) {
    const Level* named = project.levels.find(project.game.startLevel);
    return named || project.levels.empty() ? named : &project.levels[0];
}

} // namespace diorama
