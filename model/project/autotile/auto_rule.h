#pragma once

#include "model/project/autotile/pattern.h"
#include "model/project/ids.h"
#include "model/project/tiles/tile_grid.h"

namespace diorama {

/// One tile, or a small stamp of tiles, from a rule set's tileset. Every cell has slot 0, and may be empty.
struct CellBlock {
    Vec2i size{1, 1};
    /// The cells, row by row. There are always `size.x * size.y` of them.
    std::vector<Cell> cells = std::vector<Cell>(1);

    static CellBlock of(Cell cell) { return {{1, 1}, {cell}}; }

    Cell at(Vec2i cell) const {
        const int index = cell.y * size.x + cell.x;
        return cells[static_cast<std::size_t>(index)];
    }

    bool operator==(const CellBlock&) const = default;
};

/// One of the things that a rule can draw. The rule picks one at random for each cell.
struct AutoVariant {
    CellBlock tiles{};
    int weight = 1;
    Source source{};

    bool operator==(const AutoVariant&) const = default;
};

template <>
struct Schema<AutoVariant> {
    static constexpr std::string_view title = "Variant";
    static constexpr Layout layout = Layout::OneLine;
    static constexpr FieldList fields{
        field(&AutoVariant::tiles, "tiles", "Tiles",
              "One tile, written as in a layer's rows, or a stamp with `/` between its rows. `.` draws nothing.")
            .presence(Presence::AlwaysWritten),
        field(&AutoVariant::weight, "weight", "Weight",
              "How often this variant is chosen, relative to the rule's others.")
            .range(1, 1e6),
    };
};

enum class Checker { None, Horizontal, Vertical };

template <>
struct Choices<Checker> {
    static constexpr std::array all{Choice<Checker>{Checker::None, "none", "None"},
                                    Choice<Checker>{Checker::Horizontal, "horizontal", "Shift every other row"},
                                    Choice<Checker>{Checker::Vertical, "vertical", "Shift every other column"}};
};

/// Draws tiles in the cells of an auto-layer where all its patterns match.
struct AutoRule {
    int id = 1;
    bool isActive = true;
    SharedList<AutoPattern> patterns{};
    SharedList<AutoVariant> variants{};
    bool stops = true;
    bool flipsX = false;
    bool flipsY = false;
    double chance = 1;
    Vec2i modulo{1, 1};
    Vec2i moduloOffset{};
    Checker checker = Checker::None;
    bool hasNoise = false;
    double noiseScale = 0.2;
    int noiseOctaves = 2;
    int noiseSeed = 0;
    Vec2 pivot{};
    Vec2i offset{};
    Vec2i randomOffsetMin{};
    Vec2i randomOffsetMax{};
    double opacity = 1;
    Source source{};

    bool operator==(const AutoRule&) const;
};

inline bool usesNoise(const AutoRule& rule) {
    return rule.hasNoise;
}

template <>
struct Schema<AutoRule> {
    static constexpr std::string_view title = "Auto-layer rule";
    static constexpr Layout layout = Layout::OneLine;
    static constexpr FieldList fields{
        idField<AutoRule>("The rule's number. It must be unique in its set, and it seeds the rule's chances.")
            .range(0, limits::lastAutoRule)
            .notInInspector(),
        field(&AutoRule::isActive, "active", "Active", "A rule that is not active draws nothing."),
        field(&AutoRule::patterns, "patterns", "Patterns", "The patterns that must all match around a cell.")
            .notInInspector(),
        field(&AutoRule::variants, "variants", "Variants",
              "The tiles or stamps to choose from. A rule that has none never matches.")
            .notInInspector(),
        field(&AutoRule::stops, "stop", "Stop after match",
              "If on, later rules skip the cells that this rule matched. If off, they draw behind its tiles."),
        field(&AutoRule::flipsX, "flip_x", "Flip horizontally",
              "Also tries the patterns mirrored from left to right, and then mirrors the tiles."),
        field(&AutoRule::flipsY, "flip_y", "Flip vertically",
              "Also tries the patterns mirrored from top to bottom, and then mirrors the tiles."),
        field(&AutoRule::chance, "chance", "Chance", "The share of matching cells that are drawn, from 0 to 1.")
            .range(0, 1),
        field(&AutoRule::modulo, "modulo", "Every", "The rule applies only in every nth column and row.")
            .in(Unit::Tiles)
            .range(1, limits::levelSide),
        field(&AutoRule::moduloOffset, "modulo_offset", "Starting at",
              "The first column and row in which the rule applies.")
            .in(Unit::Tiles)
            .range(-limits::levelSide, limits::levelSide),
        field(&AutoRule::checker, "checker", "Checker",
              "Shifts alternate rows or columns by one cell, as on a chessboard."),
        field(&AutoRule::hasNoise, "noise", "Noise", "If on, the rule applies only in irregular patches."),
        field(&AutoRule::noiseScale, "noise_scale", "Noise scale", "A smaller scale makes larger patches.")
            .range(0, 100)
            .onlyIf(usesNoise),
        field(&AutoRule::noiseOctaves, "noise_octaves", "Noise octaves",
              "More octaves make the edges of the patches rougher.")
            .range(1, 8)
            .onlyIf(usesNoise),
        field(&AutoRule::noiseSeed, "noise_seed", "Noise seed",
              "Rules with the same seed, scale and octaves share their patches.")
            .onlyIf(usesNoise),
        field(&AutoRule::pivot, "pivot", "Pivot",
              "The part of a stamp that lies on the matched cell, from 0, 0 (top left) to 1, 1 (bottom right).")
            .range(0, 1),
        field(&AutoRule::offset, "offset", "Offset", "Moves the tiles. It is mirrored with them.")
            .in(Unit::Pixels)
            .range(-limits::tileSide, limits::tileSide),
        field(&AutoRule::randomOffsetMin, "random_offset_min", "Random offset min",
              "The smallest random distance that is added to the offset.")
            .in(Unit::Pixels)
            .range(-limits::tileSide, limits::tileSide),
        field(&AutoRule::randomOffsetMax, "random_offset_max", "Random offset max",
              "The largest random distance that is added to the offset.")
            .in(Unit::Pixels)
            .range(-limits::tileSide, limits::tileSide),
        field(&AutoRule::opacity, "opacity", "Opacity", "The tiles' opacity, from 0 (invisible) to 1 (opaque).")
            .range(0, 1),
    };
};

/// Rules that are switched on and off together.
struct AutoGroup {
    AutoGroupId id;
    bool isActive = true;
    bool isOptional = false;
    std::vector<std::string> biomes{};
    bool needsAllBiomes = false;
    bool marksCells = false;
    SharedList<AutoRule> rules{};
    Source source{};

    bool operator==(const AutoGroup&) const;
};

template <>
struct Schema<AutoGroup> {
    static constexpr std::string_view title = "Rule group";
    static constexpr Layout layout = Layout::Block;
    static constexpr FieldList fields{
        idField<AutoGroup>("The group's name. It must be unique in its set."),
        field(&AutoGroup::isActive, "active", "Active", "A group that is not active draws nothing."),
        field(&AutoGroup::isOptional, "optional", "Optional",
              "An optional group draws only on the auto-layers that switch it on."),
        field(&AutoGroup::biomes, "biomes", "Biomes",
              "If set, the group draws only in levels whose biome property has one of these values."),
        field(&AutoGroup::needsAllBiomes, "all_biomes", "Needs all biomes",
              "If on, the level's biome property must have all of the group's biomes."),
        field(&AutoGroup::marksCells, "mark", "Mark cells",
              "If on, the editor marks the cells that this group draws, because its rules are guesses."),
        field(&AutoGroup::rules, "rules", "Rules", "The rules, in the order in which they are tried.")
            .notInInspector(),
    };
};

/// The rules that auto-layers draw by. One set serves any number of layers and levels.
struct AutoRuleSet {
    AutoRuleSetId id;
    TilesetId tileset{};
    std::string biomeProperty{};
    std::vector<int> opaqueTiles{};
    SharedList<AutoGroup> groups{};
    Source source{};

    /// Returns the group that holds a rule. This function and the next two return null if there is no such rule.
    const AutoGroup* groupOf(int rule) const;
    const AutoRule* findRule(int rule) const;
    AutoRule* editRule(int rule);
    /// Returns a number that no rule of the set has.
    int freeRuleId() const;

    bool operator==(const AutoRuleSet&) const;
};

template <>
struct Schema<AutoRuleSet> {
    static constexpr std::string_view title = "Rule set";
    static constexpr Layout layout = Layout::Block;
    static constexpr FieldList fields{
        idField<AutoRuleSet>(),
        field(&AutoRuleSet::tileset, "tileset", "Tileset", "The tileset that the rules draw from."),
        field(&AutoRuleSet::biomeProperty, "biome_property", "Biome property",
              "The name of the level's property that holds its biomes, as text or as a choice."),
        field(&AutoRuleSet::opaqueTiles, "opaque_tiles", "Opaque tiles",
              "Tiles that hide everything behind them. A rule that draws one with no offset always stops.")
            .range(0, limits::lastTile)
            .notInInspector(),
        field(&AutoRuleSet::groups, "groups", "Groups", "The groups of rules, in the order in which they run.")
            .notInInspector(),
    };
};

} // namespace diorama
